#include "FoecraftFighterComponent.h"

#include "Engine/GameInstance.h"
#include "Engine/World.h"
#include "FoecraftSubsystem.h"
#include "GameFramework/Controller.h"
#include "GameFramework/Pawn.h"

UFoecraftFighterComponent* UFoecraftFighterComponent::Of(const AActor* Actor)
{
	if (const AController* Controller = Cast<AController>(Actor)) Actor = Controller->GetPawn();
	return Actor != nullptr ? Actor->FindComponentByClass<UFoecraftFighterComponent>() : nullptr;
}

UFoecraftSubsystem& UFoecraftFighterComponent::Subsystem() const
{
	return *GetWorld()->GetGameInstance()->GetSubsystem<UFoecraftSubsystem>();
}

bool UFoecraftFighterComponent::Holds(const FFoecraftCheck& Check) const
{
	foe_battle* Battle = Subsystem().GetBattle();
	const FTCHARToUTF8 Text(*Check.Text);
	foe_bool Answer = 0;
	Foecraft::FCall Call;
	switch (Check.Kind)
	{
	case EFoecraftCheckKind::InBattle:
		return foe_node_in_battle(Battle, Unit) != 0;
	case EFoecraftCheckKind::OwnTurn:
		return foe_node_own_turn(Battle, Unit) != 0;
	case EFoecraftCheckKind::HasStatus:
		return Call.Ok(foe_node_has_status(Battle, Unit, Text.Get(), &Answer, Call)) && Answer != 0;
	case EFoecraftCheckKind::TargetInReach:
		return Call.Ok(foe_node_target_in_reach(Battle, Unit, 0, Text.Get(), &Answer, Call)) && Answer != 0;
	case EFoecraftCheckKind::IncomingTelegraph:
	{
		auto Incoming = Foecraft::Sized<foe_telegraph>();
		return Call.Ok(foe_node_incoming_telegraph(Battle, Unit, &Incoming, Call)) && Incoming.unit != 0;
	}
	default:
		return Call.Ok(foe_node_test_condition(Battle, Unit, LastAction.Target, Text.Get(), &Answer, Call)) && Answer != 0;
	}
}

bool UFoecraftFighterComponent::StartBattle(const FFoecraftTask& Task)
{
	const FTCHARToUTF8 Id(*Task.Encounter);
	auto Def = Foecraft::Sized<foe_referee_def>();
	Def.encounter = Id.Get();
	Def.seed = Task.Seed;
	foe_battle* Started = nullptr;
	Foecraft::FCall Call;
	Call.Ok(foe_node_start_battle(Subsystem().GetRuntime(), Subsystem().GetBattle(), Unit, &Def, &Started, Call));
	if (Started == nullptr) return false;
	Subsystem().Adopt(Started);
	auto State = Foecraft::Sized<foe_unit_state>();
	return Call.Ok(foe_view_unit(foe_battle_view(Started), Unit, &State, Call)) &&
		Subsystem().ClaimSide(State.side, TEXT("tree"));
}

bool UFoecraftFighterComponent::Run(const FFoecraftTask& Task)
{
	if (Subsystem().GetRuntime() == nullptr) return false;
	if (Task.Kind == EFoecraftTaskKind::StartBattle) return StartBattle(Task);

	foe_battle* Battle = Subsystem().GetBattle();
	auto Request = Foecraft::Sized<foe_request>();
	Request.unit = Unit;
	Request.options = OwnOptions;
	const FTCHARToUTF8 Ability(*Task.Ability);
	auto Done = Foecraft::Sized<foe_node_action>();
	Foecraft::FCall Call;
	const foe_status Status =
		Task.Kind == EFoecraftTaskKind::PickBestAction ? foe_node_pick_best_action(Battle, &Request, &Done, Call)
		: Task.Kind == EFoecraftTaskKind::Execute ? foe_node_execute(Battle, Unit, &Done, Call)
		: Task.Kind == EFoecraftTaskKind::Attack ? foe_node_attack(Battle, &Request, 0, &Done, Call)
		: Task.Kind == EFoecraftTaskKind::UseAbility ? foe_node_use_ability(Battle, &Request, Ability.Get(), 0, &Done, Call)
		: Task.Kind == EFoecraftTaskKind::ReactToThreat ? foe_node_react_to_threat(Battle, Unit, &Done, Call)
		: foe_node_keep_range(Battle, &Request, 0, Task.Range / Foecraft::Centimetres, &Done, Call);
	if (!Call.Ok(Status) || Done.succeeded == 0) return false;

	LastAction.Kind = static_cast<EFoecraftActionKind>(Done.kind);
	LastAction.Ability = UTF8_TO_TCHAR(Done.ability);
	LastAction.Item = UTF8_TO_TCHAR(Done.item);
	LastAction.Target = Done.target;
	LastAction.Place = Foecraft::ToUnreal(Done.place);
	LastAction.bMoves = true;
	LastAction.Aim = Foecraft::ToUnreal(Done.aim);
	LastAction.bAims = true;
	LastAction.Door = Foecraft::ToUnreal(Done.door);
	LastAction.Score = Done.score;
	LastAction.Threat = Done.threat;
	LastAction.Distance = Done.distance * Foecraft::Centimetres;
	if (Done.is_for_game != 0) OnActionRequested.Broadcast(LastAction);
	return true;
}
