#pragma once

#include "FoecraftTypes.h"
#include "Subsystems/GameInstanceSubsystem.h"
#include "FoecraftSubsystem.generated.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FFoecraftCommanded, int32, Unit, const FFoecraftAction&, Action);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FFoecraftHappened, const FFoecraftEvent&, Event);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FFoecraftEnded, EFoecraftWinner, Winner);

/** Holds a pack's runtime and the battle in hand. C++ reaches the rest of the C API through those. */
UCLASS()
class FOECRAFT_API UFoecraftSubsystem : public UGameInstanceSubsystem
{
	GENERATED_BODY()

public:
	/** Loads Content/Foecraft/Name.foepack. Any battle ends. */
	UFUNCTION(BlueprintCallable, Category = "Foecraft")
	bool LoadPack(const FString& Name);

	/** Proves that this build decides as the studio did: how many decisions agree, or 0. */
	UFUNCTION(BlueprintCallable, Category = "Foecraft")
	int32 VerifyPack();

	/** Lets the studio connect on this computer. A shipping build has no link. */
	UFUNCTION(BlueprintCallable, Category = "Foecraft")
	bool StartLink();

	/** Stages an encounter for the referee. Units count from 1, the party first. */
	UFUNCTION(BlueprintCallable, Category = "Foecraft")
	bool StartBattle(const FString& Encounter, int64 Seed = 1);

	/** Lets the brain act, unless that side is claimed. It gives whose command is awaited, or 0. */
	UFUNCTION(BlueprintCallable, Category = "Foecraft")
	int32 Step();

	/** Lets an action battle go on, in place of Step. Call it each frame on the host, with the frame's seconds. */
	UFUNCTION(BlueprintCallable, Category = "Foecraft")
	void Advance(float Seconds);

	/** Gives one unit to the game, to command or to drive by a tree; or back to the brain. */
	UFUNCTION(BlueprintCallable, Category = "Foecraft")
	bool SetDrivenByGame(int32 Unit, bool bByGame);

	/** The party is side 0, and the enemies side 1. It fails while another claimant has the side. */
	UFUNCTION(BlueprintCallable, Category = "Foecraft")
	bool ClaimSide(int32 Side, const FString& Claimant);

	UFUNCTION(BlueprintCallable, Category = "Foecraft")
	bool ReleaseSide(int32 Side, const FString& Claimant);

	/** Carries out a command, unless the referee refuses it. */
	UFUNCTION(BlueprintCallable, Category = "Foecraft")
	bool Command(int32 Unit, const FFoecraftAction& Action, FString& Refusal);

	/** A command has been carried out. A host sends it to its clients, which call Step and Command. */
	UPROPERTY(BlueprintAssignable, Category = "Foecraft")
	FFoecraftCommanded OnCommanded;

	UPROPERTY(BlueprintAssignable, Category = "Foecraft")
	FFoecraftHappened OnHappened;

	UPROPERTY(BlueprintAssignable, Category = "Foecraft")
	FFoecraftEnded OnEnded;

	/** Null until a pack is loaded. It follows Unreal's networking; with other networking, call foe_set_host. */
	foe_runtime* GetRuntime() const;
	foe_battle* GetBattle() const { return Battle; }
	/** Takes over a battle, such as one that the game runs, and destroys the last. */
	void Adopt(foe_battle* Next);

	virtual void Deinitialize() override;

private:
	TArray<uint8> Read(const TCHAR* Extension) const;
	void TellEvents();

	FString PackName;
	foe_runtime* Runtime = nullptr;
	foe_battle* Battle = nullptr;
	bool bHasEnded = false;
	/** The part of a tick that Advance still owes. */
	float OwedTicks = 0;
	mutable bool bWasClient = false;
};
