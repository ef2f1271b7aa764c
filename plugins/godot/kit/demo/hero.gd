extends Node
## Lets the player drive the first of the party in an action battle. The brain drives the others.

const KEYS = "Arrows or WASD: run\nJ: attack\nK: dodge\nL: block"
const UNIT = 1

var fight: FoecraftEncounter
var is_driven := false

var _fighter := FoecraftFighter.new()
var _was_running := false


func _ready() -> void:
	_fighter.encounter = fight
	_fighter.unit = UNIT
	add_child(_fighter)


func _process(_seconds: float) -> void:
	if not is_driven or not _fighter.own_turn():
		return
	var way := Vector3(
			_axis(KEY_LEFT, KEY_A, KEY_RIGHT, KEY_D), 0, _axis(KEY_UP, KEY_W, KEY_DOWN, KEY_S))
	var me := fight.battle.view().get_unit(UNIT)
	var back := Vector3(-cos(me.facing), 0, sin(me.facing))
	if _is_down(KEY_K) and _order(Foecraft.ActionKind.DODGE, me.position, back if way == Vector3.ZERO else way):
		return
	if _is_down(KEY_L) and _order(Foecraft.ActionKind.GUARD, me.position, Vector3.ZERO):
		return
	if _is_down(KEY_J) and _fighter.attack():
		return
	if way != Vector3.ZERO:
		_was_running = _order(Foecraft.ActionKind.MOVE, me.position, way)
	elif _was_running:
		_was_running = not _order(Foecraft.ActionKind.WAIT, me.position, Vector3.ZERO)


func _is_down(key: Key) -> bool:
	return Input.is_physical_key_pressed(key)


func _axis(less: Key, less_too: Key, more: Key, more_too: Key) -> float:
	return float(_is_down(more) or _is_down(more_too)) - float(_is_down(less) or _is_down(less_too))


## A dodge goes as far as the rules allow. A run is aimed just ahead, so that it follows the keys.
func _order(kind: int, from: Vector3, way: Vector3) -> bool:
	for metres: float in [2.0, 1.0, 0.3] if kind == Foecraft.ActionKind.DODGE else [0.3]:
		if fight.command({unit = UNIT, kind = kind, position = from + way.normalized() * metres}):
			return true
	return false
