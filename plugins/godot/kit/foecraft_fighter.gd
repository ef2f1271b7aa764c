class_name FoecraftFighter
extends Node
## A character as a behaviour tree sees it. Each method is one node, and says whether it succeeded.
##
## Outside a battle they all fail but [method start_battle]. In a networked game only the host acts.

## In a battle that the game runs: carry it out, and call [method FoecraftBattle.report_result].
signal action_requested(action: Dictionary)

## Where it fights. For a battle that the game runs, set [member battle] instead.
@export var encounter: FoecraftEncounter
## In an encounter, units count from 1, the party first.
@export var unit := 1

var battle: FoecraftBattle:
	get:
		return encounter.battle if encounter != null else battle
## The blackboard: kind, ability, item, target, place, door, score, threat and distance.
var action := {}
var telegraph := {}


func in_battle() -> bool:
	return Foecraft.node_in_battle(battle, unit)


func own_turn() -> bool:
	return Foecraft.node_own_turn(battle, unit)


func has_status(status: String) -> bool:
	return Foecraft.node_has_status(battle, unit, status)


## A formula, such as [code]a.hp < a.max_hp / 2[/code], or a rule's condition as JSON.
func test_condition(condition: String, target := 0) -> bool:
	return Foecraft.node_test_condition(battle, unit, target, condition)


## [param options] are the game's own, if it has its own rules.
func pick_best_action(options: Variant = null) -> bool:
	return _take(Foecraft.node_pick_best_action(battle, {unit = unit, options = options}))


func execute() -> bool:
	return _take(Foecraft.node_execute(battle, unit))


## By default, its profile's preferred distance from the nearest foe.
func keep_range(target := 0, metres := 0.0, options: Variant = null) -> bool:
	return _take(Foecraft.node_keep_range(battle, {unit = unit, options = options}, target, metres))


## Its best attack on [param target], or by default on any foe that it may attack. In an action
## battle it claims a token, and without one it fails and waits in line.
func attack(target := 0, options: Variant = null) -> bool:
	return _take(Foecraft.node_attack(battle, {unit = unit, options = options}, target))


func use_ability(ability: String, target := 0, options: Variant = null) -> bool:
	return _take(Foecraft.node_use_ability(battle, {unit = unit, options = options}, ability, target))


## By default, whether any of its attacks reaches its own target.
func target_in_reach(target := 0, ability := "") -> bool:
	return Foecraft.node_target_in_reach(battle, unit, target, ability)


## Whether it has noticed an attack that would hit it, which is then [member telegraph].
func incoming_telegraph() -> bool:
	telegraph = Foecraft.node_incoming_telegraph(battle, unit)
	return telegraph.get("unit", 0) != 0


## Dodges that attack, or else blocks it. This needs no result to be reported.
func react_to_threat() -> bool:
	return _take(Foecraft.node_react_to_threat(battle, unit))


## Begins its [member encounter], and claims its side for "tree" unless that is the player's.
func start_battle(more := {}) -> bool:
	if encounter == null:
		push_error("Foecraft: %s has no encounter to start." % name)
		return false
	var started := Foecraft.node_start_battle(
			encounter.runtime(), battle, unit, encounter.definition(more))
	if not encounter.adopt(started):
		return false
	started.claim_side(started.view().get_unit(unit).get("side", 0), "tree")
	return true


func _take(answer: Dictionary) -> bool:
	if not answer.get("succeeded", false):
		return false
	action = answer
	if action.is_for_game:
		action_requested.emit(action)
	return true
