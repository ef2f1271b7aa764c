#include "FoecraftStateTree.h"

#include "FoecraftFighterComponent.h"
#include "StateTreeExecutionContext.h"

bool FFoecraftStateTreeCondition::TestCondition(FStateTreeExecutionContext& Context) const
{
	const FInstanceDataType& Data = Context.GetInstanceData(*this);
	const UFoecraftFighterComponent* Fighter = UFoecraftFighterComponent::Of(Data.Actor);
	return Fighter != nullptr && Fighter->Holds(Data.Check);
}

EStateTreeRunStatus FFoecraftStateTreeTask::EnterState(
	FStateTreeExecutionContext& Context, const FStateTreeTransitionResult& Transition) const
{
	FInstanceDataType& Data = Context.GetInstanceData(*this);
	UFoecraftFighterComponent* Fighter = UFoecraftFighterComponent::Of(Data.Actor);
	if (Fighter == nullptr || !Fighter->Run(Data.Task)) return EStateTreeRunStatus::Failed;
	Data.Action = Fighter->LastAction;
	return EStateTreeRunStatus::Succeeded;
}
