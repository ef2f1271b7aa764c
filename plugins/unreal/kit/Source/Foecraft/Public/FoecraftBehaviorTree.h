#pragma once

#include "BehaviorTree/BTDecorator.h"
#include "BehaviorTree/BTTaskNode.h"
#include "FoecraftTypes.h"
#include "FoecraftBehaviorTree.generated.h"

/** In battle, own turn, has status, test a condition, target in reach, or incoming telegraph. The pawn needs a Foecraft Fighter. */
UCLASS(meta = (DisplayName = "Foecraft Check"))
class FOECRAFT_API UBTDecorator_FoecraftCheck : public UBTDecorator
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, Category = "Foecraft", meta = (ShowOnlyInnerProperties))
	FFoecraftCheck Check;

	virtual FString GetStaticDescription() const override;

protected:
	virtual bool CalculateRawConditionValue(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory) const override;
};

/** Pick best action, execute it, keep preferred range, start a battle, attack, use an ability, or react to a threat. */
UCLASS(meta = (DisplayName = "Foecraft Task"))
class FOECRAFT_API UBTTask_Foecraft : public UBTTaskNode
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, Category = "Foecraft", meta = (ShowOnlyInnerProperties))
	FFoecraftTask Task;

	/**
	 * The action goes to those blackboard keys that exist of this and: Kind, Target (integers);
	 * Ability, Item (strings); Place, Door (vectors); Score, Threat, Distance (floats).
	 */
	UPROPERTY(EditAnywhere, Category = "Foecraft")
	FString KeyPrefix = TEXT("Action");

	virtual FString GetStaticDescription() const override;
	virtual EBTNodeResult::Type ExecuteTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory) override;
};
