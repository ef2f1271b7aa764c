#pragma once

#include "Components/ActorComponent.h"
#include "FoecraftTypes.h"
#include "FoecraftFighterComponent.generated.h"

class UFoecraftSubsystem;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FFoecraftActionRequested, const FFoecraftAction&, Action);

/** Makes a pawn one unit of the subsystem's battle. The trees' nodes all come here. */
UCLASS(ClassGroup = AI, meta = (BlueprintSpawnableComponent))
class FOECRAFT_API UFoecraftFighterComponent : public UActorComponent
{
	GENERATED_BODY()

public:
	/** In an encounter, units count from 1, the party first. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Foecraft")
	int32 Unit = 1;

	/** What it last picked or did. */
	UPROPERTY(VisibleInstanceOnly, BlueprintReadOnly, Category = "Foecraft")
	FFoecraftAction LastAction;

	/** In a battle that the game runs: carry it out, and call foe_report_result. */
	UPROPERTY(BlueprintAssignable, Category = "Foecraft")
	FFoecraftActionRequested OnActionRequested;

	/** A game with its own rules points this at the unit's foe_option list before its turn. */
	foe_array OwnOptions{};

	UFUNCTION(BlueprintPure, Category = "Foecraft")
	bool Holds(const FFoecraftCheck& Check) const;

	UFUNCTION(BlueprintCallable, Category = "Foecraft")
	bool Run(const FFoecraftTask& Task);

	/** That of an actor, or of a controller's pawn. */
	UFUNCTION(BlueprintPure, Category = "Foecraft")
	static UFoecraftFighterComponent* Of(const AActor* Actor);

private:
	UFoecraftSubsystem& Subsystem() const;
	bool StartBattle(const FFoecraftTask& Task);
};
