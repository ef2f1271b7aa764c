class_name FoecraftOverlay
extends Control
## Shows the last decision's best options, and the link to the studio. F9 hides and shows it.
##
## For a battle that the game runs, give it the pack, and call [method show_decision] after each.

const MOST_OPTIONS = 7
const LINE = 20.0
const TEXT = Color("e6e8ef")
const MUTED = Color("99a0b2")

## Whose decisions it follows.
@export var encounter: FoecraftEncounter
## By default the encounter's.
@export var pack: FoecraftPack
## In a debug build, lets the studio connect on this computer.
@export var starts_link := true
@export var port := Foecraft.DEFAULT_PORT
@export var toggle_key := KEY_F9

var _heading := "No decision yet"
var _options: Array[Dictionary] = []
var _open_port := 0


func _ready() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	custom_minimum_size = Vector2(320, LINE * (MOST_OPTIONS + 3))
	if encounter != null:
		pack = pack if pack != null else encounter.pack
		encounter.decided.connect(show_decision)
	if starts_link and OS.is_debug_build() and pack != null and pack.runtime() != null:
		# A second copy of the game finds the port taken, which is no error.
		var opened: Variant = FoecraftNative.invoke("foe_link_start", [pack.runtime(), {port = port}])
		_open_port = opened if opened != null else 0


func _exit_tree() -> void:
	if _open_port != 0:
		pack.runtime().link_stop()
		_open_port = 0
		request_ready()


func _process(_seconds: float) -> void:
	queue_redraw()


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_pressed() and not event.is_echo() and event.keycode == toggle_key:
		visible = not visible


## "Fireball > Knight", for an option or a command.
static func label_of(view: FoecraftView, option: Dictionary) -> String:
	var action: String = option.action if option.action != "" else Foecraft.ActionKind.find_key(option.kind)
	var target: String = view.get_unit(option.target).name if option.target != 0 else ""
	return action.to_lower().capitalize() + (" > " + target if target != "" else "")


## The best of the view's options for each action and target, each with its label and its index.
static func distinct_options(view: FoecraftView, most: int) -> Array[Dictionary]:
	var found := {}
	for index in view.option_count():
		var option := view.get_option(index)
		option.merge({label = label_of(view, option), index = index})
		found.get_or_add(option.label, option)
		if found.size() == most:
			break
	var all: Array[Dictionary] = []
	all.assign(found.values())
	return all


func show_decision(view: FoecraftView) -> void:
	var actor := view.get_unit(view.actor())
	_heading = "%s: %s at %.2f" % [actor.name, actor.profile, actor.intelligence]
	if actor.phase != "":
		_heading += ", " + actor.phase
	_options = distinct_options(view, MOST_OPTIONS)


func link_text() -> String:
	var recording := pack.runtime().get_recording() if pack != null else {}
	if not recording.get("is_connected", false):
		return "The studio can connect on port %d" % _open_port if _open_port != 0 else "The link is off"
	if pack.runtime().is_paused():
		return "Paused by the studio"
	return "Studio: %d decisions, %d dropped" % [recording.decisions, recording.dropped]


func _draw() -> void:
	draw_rect(Rect2(Vector2.ZERO, size), Color(0.12, 0.13, 0.16, 0.92))
	_write(_heading, 0, TEXT)
	var most := 1e-9
	for option in _options:
		most = maxf(most, absf(option.score))
	for i in _options.size():
		var score: float = _options[i].score
		var bar := Rect2(6, LINE * (i + 1.5), (size.x - 12) * absf(score) / most, LINE - 2)
		draw_rect(bar, Color("56b4e955") if score >= 0 else Color("d55e0055"))
		_write(_options[i].label, i + 1.2, TEXT)
		_write("%.3f" % score, i + 1.2, TEXT, HORIZONTAL_ALIGNMENT_RIGHT)
	_write(link_text(), MOST_OPTIONS + 1.5, MUTED)


func _write(text: String, line: float, colour: Color, alignment := HORIZONTAL_ALIGNMENT_LEFT) -> void:
	var place := Vector2(10, LINE * (line + 1))
	draw_string(get_theme_default_font(), place, text, alignment, size.x - 20, 13, colour)
