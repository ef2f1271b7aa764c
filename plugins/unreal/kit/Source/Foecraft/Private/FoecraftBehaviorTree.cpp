#include "FoecraftBehaviorTree.h"

#include "BehaviorTree/BlackboardComponent.h"
#include "FoecraftFighterComponent.h"

FString UBTDecorator_FoecraftCheck::GetStaticDescription() const
{
	return UEnum::GetDisplayValueAsText(Check.Kind).ToString() + TEXT(" ") + Check.Text;
}

bool UBTDecorator_FoecraftCheck::CalculateRawConditionValue(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory) const
{
	const UFoecraftFighterComponent* Fighter = UFoecraftFighterComponent::Of(OwnerComp.GetOwner());
	return Fighter != nullptr && Fighter->Holds(Check);
}

FString UBTTask_Foecraft::GetStaticDescription() const
{
	return UEnum::GetDisplayValueAsText(Task.Kind).ToString();
}

EBTNodeResult::Type UBTTask_Foecraft::ExecuteTask(UBehaviorTreeComponent& OwnerComp, uint8* NodeMemory)
{
	UFoecraftFighterComponent* Fighter = UFoecraftFighterComponent::Of(OwnerComp.GetOwner());
	if (Fighter == nullptr || !Fighter->Run(Task)) return EBTNodeResult::Failed;
	if (UBlackboardComponent* Board = OwnerComp.GetBlackboardComponent())
	{
		const FFoecraftAction& Action = Fighter->LastAction;
		const auto Key = [this](const TCHAR* Name) { return FName(KeyPrefix + Name); };
		Board->SetValueAsInt(Key(TEXT("Kind")), static_cast<int32>(Action.Kind));
		Board->SetValueAsInt(Key(TEXT("Target")), Action.Target);
		Board->SetValueAsString(Key(TEXT("Ability")), Action.Ability);
		Board->SetValueAsString(Key(TEXT("Item")), Action.Item);
		Board->SetValueAsVector(Key(TEXT("Place")), Action.Place);
		Board->SetValueAsVector(Key(TEXT("Door")), Action.Door);
		Board->SetValueAsFloat(Key(TEXT("Score")), static_cast<float>(Action.Score));
		Board->SetValueAsFloat(Key(TEXT("Threat")), static_cast<float>(Action.Threat));
		Board->SetValueAsFloat(Key(TEXT("Distance")), static_cast<float>(Action.Distance));
	}
	return EBTNodeResult::Succeeded;
}
