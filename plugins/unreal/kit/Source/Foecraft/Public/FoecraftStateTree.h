#pragma once

#include "FoecraftTypes.h"
#include "StateTreeConditionBase.h"
#include "StateTreeTaskBase.h"
#include "FoecraftStateTree.generated.h"

USTRUCT()
struct FOECRAFT_API FFoecraftConditionData
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, Category = "Context")
	TObjectPtr<AActor> Actor = nullptr;
	UPROPERTY(EditAnywhere, Category = "Parameter")
	FFoecraftCheck Check;
};

/** In battle, own turn, has status, or test a condition. The actor needs a Foecraft Fighter. */
USTRUCT(meta = (DisplayName = "Foecraft Check"))
struct FOECRAFT_API FFoecraftStateTreeCondition : public FStateTreeConditionCommonBase
{
	GENERATED_BODY()

	using FInstanceDataType = FFoecraftConditionData;

	virtual const UStruct* GetInstanceDataType() const override { return FInstanceDataType::StaticStruct(); }
	virtual bool TestCondition(FStateTreeExecutionContext& Context) const override;
};

USTRUCT()
struct FOECRAFT_API FFoecraftTaskData
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, Category = "Context")
	TObjectPtr<AActor> Actor = nullptr;
	UPROPERTY(EditAnywhere, Category = "Parameter")
	FFoecraftTask Task;
	UPROPERTY(EditAnywhere, Category = "Output")
	FFoecraftAction Action;
};

/** Pick best action, execute it, keep preferred range, or start a battle. It ends as it begins. */
USTRUCT(meta = (DisplayName = "Foecraft Task"))
struct FOECRAFT_API FFoecraftStateTreeTask : public FStateTreeTaskCommonBase
{
	GENERATED_BODY()

	using FInstanceDataType = FFoecraftTaskData;

	virtual const UStruct* GetInstanceDataType() const override { return FInstanceDataType::StaticStruct(); }
	virtual EStateTreeRunStatus EnterState(
		FStateTreeExecutionContext& Context, const FStateTreeTransitionResult& Transition) const override;
};
