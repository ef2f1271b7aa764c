class_name FoecraftEncounter
extends Node
## Plays an encounter with Foecraft's referee, a step at a time, and tells of it by signals.
##
## The brain plays every side that is not claimed. In a networked game only the server does: send
## what [signal commanded] gives to the clients, and call [method replay] there.
##
## An action battle goes by the clock instead, on the server alone, and awaits nobody: command a
## claimed unit at any time.

signal began
## A command has been carried out. Its events follow.
signal commanded(command: Dictionary)
signal happened(event: Dictionary)
## A unit of a claimed side is to act: call [method command] or [method choose], or let a tree.
signal awaiting(turn: Dictionary)
signal ended(winner: Foecraft.Winner)
## The brain has just decided, and the battle's view has the options.
signal decided(view: FoecraftView)

@export var pack: FoecraftPack
## The id of one of its encounters.
@export var encounter: String
## The same seed and the same commands give the same battle.
@export var battle_seed := 1
@export var begins_when_ready := false
## Claims the party for "player".
@export var player_commands_party := true
@export_range(0, 5, 0.05, "suffix:s") var seconds_a_step := 0.5
## Stops the steps, as while an animation plays.
@export var is_held := false

var battle: FoecraftBattle
## As the last step left it.
var turn := {}
## In an action battle, as the last ticks left it.
var clock := {}

var _wait := 0.0
var _is_new := false


func _ready() -> void:
	if begins_when_ready:
		begin()


func _process(seconds: float) -> void:
	if is_in_action():
		# After a hitch, it does not try to catch up all at once.
		_wait += 0.0 if is_held or not pack.runtime().is_host() else minf(seconds, 0.25) * 60
		var ticks := floori(_wait)
		_wait -= ticks
		if ticks > 0:
			tick(ticks)
		return
	_wait -= seconds
	if _wait <= 0 and not is_held and is_running():
		_wait = seconds_a_step
		step()


## The pack's runtime, which knows whether this peer is the host.
func runtime() -> FoecraftRuntime:
	if pack == null:
		push_error("Foecraft: %s has no pack. Give it one from res://foecraft/." % name)
		return null
	if is_inside_tree():
		pack.follow(multiplayer)
	return pack.runtime()


## What [method FoecraftRuntime.create_refereed_battle] is given, with [param more] laid over it.
func definition(more := {}) -> Dictionary:
	var whole := {encounter = encounter, seed = battle_seed}
	whole.merge(more, true)
	return whole


func begin(more := {}) -> bool:
	return runtime() != null and adopt(runtime().create_refereed_battle(definition(more)))


## Goes on with a refereed battle that was made elsewhere.
func adopt(made: FoecraftBattle) -> bool:
	if made == null:
		return false
	battle = made
	turn = {}
	clock = {}
	_wait = 0
	if player_commands_party:
		battle.claim_side(Foecraft.SIDE_PARTY, "player")
	began.emit()
	return true


func is_running() -> bool:
	return battle != null and turn.get("unit", -1) != 0 and not clock.get("is_over", false)


func is_in_action() -> bool:
	return battle != null and battle.mode() == Foecraft.Mode.ACTION


## Lets an action battle go on for some sixtieths of a second.
func tick(ticks := 1) -> void:
	if not is_running():
		return
	clock = battle.tick(ticks)
	if clock.is_empty():
		is_held = true
		return
	_tell()
	if clock.is_over:
		ended.emit(clock.winner)


## It does nothing before [method begin], or after the end.
func step() -> void:
	if not is_running():
		return
	var before := turn
	turn = battle.step()
	if turn.is_empty():
		is_held = true
		return
	var now := turn
	if battle.view().option_count() > 0:
		decided.emit(battle.view())
	_tell()
	if now.unit == 0:
		ended.emit(now.winner)
	elif now.is_claimed and (_is_new or now != before):
		_is_new = false
		awaiting.emit(now)


## False if the referee refuses it, and [method Foecraft.last_error] then says why.
func command(given: Dictionary) -> bool:
	return battle != null and battle.command(given) and (is_in_action() or _tell())


## What the awaited unit may do, best first; nothing if none is awaited.
func choices() -> Array[Dictionary]:
	if turn.get("unit", 0) == 0:
		return []
	battle.best_action({unit = turn.unit})
	return battle.view().options()


## Carries out one of [method choices].
func choose(position: int) -> bool:
	return not choices().is_empty() and battle.choose(position) and (is_in_action() or _tell())


## On a client: carries out a command of the server's.
func replay(given: Dictionary) -> bool:
	step()
	return command(given)


func _tell() -> bool:
	var events := battle.events()
	for one in battle.commands():
		_is_new = true
		commanded.emit(one)
	for event in events:
		happened.emit(event)
	return true
