#pragma once

#include "CoreMinimal.h"
#include "foecraft/foecraft.h"
#include "FoecraftTypes.generated.h"

/** In the order of foe_action_kind. */
UENUM(BlueprintType)
enum class EFoecraftActionKind : uint8 { Ability, Item, Guard, Wait, Move, Flee, Open, Dodge };

/** In the order of foe_winner. */
UENUM(BlueprintType)
enum class EFoecraftWinner : uint8 { Nobody, Party, Enemies };

/** What a unit picked, did, or is told to do. Lengths are in centimetres. */
USTRUCT(BlueprintType)
struct FOECRAFT_API FFoecraftAction
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Foecraft")
	EFoecraftActionKind Kind = EFoecraftActionKind::Wait;
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Foecraft")
	FString Ability;
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Foecraft")
	FString Item;
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Foecraft")
	int32 Target = 0;
	/** Where it stands when it acts. In a command this counts only with bMoves. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Foecraft")
	FVector Place = FVector::ZeroVector;
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Foecraft")
	bool bMoves = false;
	/** The middle of its area, or its door. In a command this counts only with bAims. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Foecraft")
	FVector Aim = FVector::ZeroVector;
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Foecraft")
	bool bAims = false;
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Foecraft")
	FVector Door = FVector::ZeroVector;
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Foecraft")
	double Score = 0;
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Foecraft")
	double Threat = 0;
	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Foecraft")
	double Distance = 0;
};

/** Something that happened to a unit. See foe_event. */
USTRUCT(BlueprintType)
struct FOECRAFT_API FFoecraftEvent
{
	GENERATED_BODY()

	/** A foe_event_kind. */
	UPROPERTY(BlueprintReadOnly, Category = "Foecraft")
	int32 Kind = 0;
	UPROPERTY(BlueprintReadOnly, Category = "Foecraft")
	int32 Unit = 0;
	UPROPERTY(BlueprintReadOnly, Category = "Foecraft")
	int32 Source = 0;
	UPROPERTY(BlueprintReadOnly, Category = "Foecraft")
	double Amount = 0;
	UPROPERTY(BlueprintReadOnly, Category = "Foecraft")
	FString Subject;
	UPROPERTY(BlueprintReadOnly, Category = "Foecraft")
	FString Text;
	UPROPERTY(BlueprintReadOnly, Category = "Foecraft")
	FVector Place = FVector::ZeroVector;
};

UENUM(BlueprintType)
enum class EFoecraftCheckKind : uint8 { InBattle, OwnTurn, HasStatus, TestCondition, TargetInReach, IncomingTelegraph };

/** A node that only asks. */
USTRUCT(BlueprintType)
struct FOECRAFT_API FFoecraftCheck
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Foecraft")
	EFoecraftCheckKind Kind = EFoecraftCheckKind::OwnTurn;
	/** A status's id; a formula, whose b is the target of the last action; or an ability's id, if any. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Foecraft")
	FString Text;
};

UENUM(BlueprintType)
enum class EFoecraftTaskKind : uint8 { PickBestAction, Execute, KeepRange, StartBattle, Attack, UseAbility, ReactToThreat };

/** A node that acts, which only the host does. */
USTRUCT(BlueprintType)
struct FOECRAFT_API FFoecraftTask
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Foecraft")
	EFoecraftTaskKind Kind = EFoecraftTaskKind::PickBestAction;
	/** From the nearest foe. At 0 it is the profile's preferred distance. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Foecraft",
		meta = (Units = "cm", EditCondition = "Kind == EFoecraftTaskKind::KeepRange", EditConditionHides))
	double Range = 0;
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Foecraft",
		meta = (EditCondition = "Kind == EFoecraftTaskKind::UseAbility", EditConditionHides))
	FString Ability;
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Foecraft",
		meta = (EditCondition = "Kind == EFoecraftTaskKind::StartBattle", EditConditionHides))
	FString Encounter;
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Foecraft",
		meta = (EditCondition = "Kind == EFoecraftTaskKind::StartBattle", EditConditionHides))
	int64 Seed = 1;
};

namespace Foecraft
{
	constexpr double Centimetres = 100;

	/** Foecraft's space is in metres, Y up, right-handed. Swapping two axes makes it Unreal's. */
	inline FVector ToUnreal(const foe_vec3& Place) { return FVector(Place.x, Place.z, Place.y) * Centimetres; }
	inline foe_vec3 ToFoecraft(const FVector& Place)
	{
		return {Place.X / Centimetres, Place.Z / Centimetres, Place.Y / Centimetres};
	}

	/** A struct of the C API, with its size set. */
	template <class T>
	T Sized()
	{
		T Made{};
		Made.size = sizeof(T);
		return Made;
	}

	/** Give it where a call takes an error, and that call's status to Ok, which logs a failure. */
	struct FOECRAFT_API FCall
	{
		foe_error Error = Sized<foe_error>();

		operator foe_error*() { return &Error; }
		bool Ok(foe_status Status) const;
	};
}
