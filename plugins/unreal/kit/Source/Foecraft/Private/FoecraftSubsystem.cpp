#include "FoecraftSubsystem.h"

#include "Engine/World.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"

TArray<uint8> UFoecraftSubsystem::Read(const TCHAR* Extension) const
{
	TArray<uint8> Bytes;
	FFileHelper::LoadFileToArray(Bytes, *(FPaths::ProjectContentDir() / TEXT("Foecraft") / (PackName + Extension)));
	return Bytes;
}

bool UFoecraftSubsystem::LoadPack(const FString& Name)
{
	Adopt(nullptr);
	foe_runtime_destroy(Runtime);
	Runtime = nullptr;
	bWasClient = false;
	PackName = Name;
	const TArray<uint8> Bytes = Read(TEXT(".foepack"));
	auto Def = Foecraft::Sized<foe_runtime_def>();
	Def.pack = Bytes.GetData();
	Def.pack_size = Bytes.Num();
	Foecraft::FCall Call;
	return Call.Ok(foe_runtime_create(&Def, &Runtime, Call));
}

int32 UFoecraftSubsystem::VerifyPack()
{
	const TArray<uint8> Bytes = Read(TEXT(".foeref"));
	uint32_t Agreed = 0;
	Foecraft::FCall Call;
	return Call.Ok(foe_check_reference(Runtime, Bytes.GetData(), Bytes.Num(), &Agreed, Call)) ? Agreed : 0;
}

bool UFoecraftSubsystem::StartLink()
{
	Foecraft::FCall Call;
	return Call.Ok(foe_link_start(Runtime, nullptr, nullptr, Call));
}

foe_runtime* UFoecraftSubsystem::GetRuntime() const
{
	const bool bIsClient = GetWorld() != nullptr && GetWorld()->GetNetMode() == NM_Client;
	if (bIsClient != bWasClient) foe_set_host(Runtime, !bIsClient, nullptr);
	bWasClient = bIsClient;
	return Runtime;
}

void UFoecraftSubsystem::Adopt(foe_battle* Next)
{
	foe_battle_destroy(Battle);
	Battle = Next;
	bHasEnded = false;
}

bool UFoecraftSubsystem::StartBattle(const FString& Encounter, int64 Seed)
{
	const FTCHARToUTF8 Id(*Encounter);
	auto Def = Foecraft::Sized<foe_referee_def>();
	Def.encounter = Id.Get();
	Def.seed = Seed;
	foe_battle* Started = nullptr;
	Foecraft::FCall Call;
	if (!Call.Ok(foe_referee_create(GetRuntime(), &Def, &Started, Call))) return false;
	Adopt(Started);
	return true;
}

int32 UFoecraftSubsystem::Step()
{
	auto Turn = Foecraft::Sized<foe_turn>();
	Foecraft::FCall Call;
	if (GetRuntime() == nullptr || bHasEnded || !Call.Ok(foe_referee_step(Battle, &Turn, Call))) return 0;
	bHasEnded = Turn.unit == 0;
	TellEvents();
	if (Turn.unit == 0) OnEnded.Broadcast(static_cast<EFoecraftWinner>(Turn.winner));
	return Turn.unit;
}

void UFoecraftSubsystem::Advance(float Seconds)
{
	// After a hitch, it does not try to catch up all at once.
	OwedTicks += FMath::Clamp(Seconds, 0.0f, 0.25f) * 60;
	const uint32_t Ticks = static_cast<uint32_t>(OwedTicks);
	OwedTicks -= Ticks;
	auto Clock = Foecraft::Sized<foe_clock>();
	Foecraft::FCall Call;
	if (Ticks == 0 || GetRuntime() == nullptr || bHasEnded || !Call.Ok(foe_tick(Battle, Ticks, &Clock, Call))) return;
	bHasEnded = Clock.is_over != 0;
	TellEvents();
	if (Clock.is_over != 0) OnEnded.Broadcast(static_cast<EFoecraftWinner>(Clock.winner));
}

bool UFoecraftSubsystem::SetDrivenByGame(int32 Unit, bool bByGame)
{
	Foecraft::FCall Call;
	return Call.Ok(foe_set_driver(Battle, Unit, bByGame ? FOE_DRIVER_GAME : FOE_DRIVER_BRAIN, Call));
}

bool UFoecraftSubsystem::ClaimSide(int32 Side, const FString& Claimant)
{
	Foecraft::FCall Call;
	return Call.Ok(foe_claim_side(Battle, Side, TCHAR_TO_UTF8(*Claimant), Call));
}

bool UFoecraftSubsystem::ReleaseSide(int32 Side, const FString& Claimant)
{
	Foecraft::FCall Call;
	return Call.Ok(foe_release_side(Battle, Side, TCHAR_TO_UTF8(*Claimant), Call));
}

bool UFoecraftSubsystem::Command(int32 Unit, const FFoecraftAction& Action, FString& Refusal)
{
	const FTCHARToUTF8 Id(Action.Kind == EFoecraftActionKind::Item ? *Action.Item : *Action.Ability);
	auto Given = Foecraft::Sized<foe_command>();
	Given.unit = Unit;
	Given.kind = static_cast<foe_action_kind>(Action.Kind);
	Given.target = Action.Target;
	Given.action = Id.Get();
	Given.flags = (Action.bMoves ? FOE_HAS_POSITION : 0) | (Action.bAims ? FOE_HAS_AIM : 0);
	Given.position = Foecraft::ToFoecraft(Action.Place);
	Given.aim = Foecraft::ToFoecraft(Action.Aim);
	Foecraft::FCall Call;
	const bool bIsDone = Call.Ok(foe_referee_command(Battle, &Given, Call));
	Refusal = UTF8_TO_TCHAR(Call.Error.message);
	if (bIsDone && foe_battle_mode(Battle) != FOE_MODE_ACTION) TellEvents();
	return bIsDone;
}

// They are copied first, since a listener may run the battle on.
void UFoecraftSubsystem::TellEvents()
{
	TArray<FFoecraftEvent> Events;
	auto One = Foecraft::Sized<foe_event>();
	for (uint32_t Position = 0; foe_get_event(Battle, Position, &One, nullptr) == FOE_OK; ++Position)
	{
		FFoecraftEvent& Event = Events.AddDefaulted_GetRef();
		Event.Kind = One.kind;
		Event.Unit = One.unit;
		Event.Source = One.source;
		Event.Amount = One.amount;
		Event.Subject = UTF8_TO_TCHAR(One.subject);
		Event.Text = UTF8_TO_TCHAR(One.text);
		Event.Place = Foecraft::ToUnreal(One.place);
	}
	TArray<TPair<int32, FFoecraftAction>> Commands;
	auto Given = Foecraft::Sized<foe_command>();
	for (uint32_t Position = 0; foe_get_command(Battle, Position, &Given, nullptr) == FOE_OK; ++Position)
	{
		FFoecraftAction Action;
		Action.Kind = static_cast<EFoecraftActionKind>(Given.kind);
		(Given.kind == FOE_ACTION_ITEM ? Action.Item : Action.Ability) = UTF8_TO_TCHAR(Given.action);
		Action.Target = Given.target;
		Action.Place = Foecraft::ToUnreal(Given.position);
		Action.bMoves = true;
		Action.Aim = Foecraft::ToUnreal(Given.aim);
		Action.bAims = (Given.flags & FOE_HAS_AIM) != 0;
		Commands.Emplace(static_cast<int32>(Given.unit), Action);
	}
	for (const auto& Done : Commands) OnCommanded.Broadcast(Done.Key, Done.Value);
	for (const FFoecraftEvent& Event : Events) OnHappened.Broadcast(Event);
}

void UFoecraftSubsystem::Deinitialize()
{
	Adopt(nullptr);
	foe_runtime_destroy(Runtime);
	Runtime = nullptr;
	Super::Deinitialize();
}
