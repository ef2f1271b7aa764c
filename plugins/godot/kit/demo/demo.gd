extends Control
## A playable fight: you command the party, and the brain the enemies. While it runs, the studio can
## connect to it, and change a profile.

const Field = preload("field.gd")
const Hero = preload("hero.gd")
const PACKS = "res://foecraft/"
const TOLD = {
	Foecraft.EventKind.DAMAGED: "%s takes {amount}",
	Foecraft.EventKind.HEALED: "%s regains {amount}",
	Foecraft.EventKind.MISSED: "%s is missed",
	Foecraft.EventKind.DODGED: "%s dodges",
	Foecraft.EventKind.BLOCKED: "%s blocks",
	Foecraft.EventKind.FELL: "%s falls",
	Foecraft.EventKind.FLED: "%s flees",
	Foecraft.EventKind.JOINED: "%s joins",
	Foecraft.EventKind.BANNER: "%s: {text}",
	Foecraft.EventKind.LINE: '%s: "{text}"',
}
const ENDS = ["A draw.", "The party wins.", "The enemies win."]

var fight := FoecraftEncounter.new()
var choices := VBoxContainer.new()

var _field := Field.new()
var _hero := Hero.new()
var _encounters := OptionButton.new()
var _watching := CheckButton.new()
var _prompt := Label.new()
var _story := RichTextLabel.new()


func _ready() -> void:
	for file in DirAccess.get_files_at(PACKS):
		# An exported game lists a resource under another name.
		if fight.pack == null and file.trim_suffix(".remap").ends_with(".tres"):
			fight.pack = load(PACKS + file.trim_suffix(".remap")) as FoecraftPack
	_hero.fight = fight
	add_child(_hero)
	add_child(fight)
	_lay_out()
	fight.commanded.connect(_on_commanded)
	fight.happened.connect(_on_happened)
	fight.awaiting.connect(_offer_choices)
	fight.ended.connect(func(winner: int) -> void: _prompt.text = ENDS[winner])
	for asset in fight.runtime().assets("encounters"):
		_encounters.add_item(asset.name)
		_encounters.set_item_metadata(-1, asset.id)
	_encounters.item_selected.connect(func(_position: int) -> void: _begin())
	_watching.toggled.connect(func(_is_on: bool) -> void: _claim())
	_begin()


func _lay_out() -> void:
	RenderingServer.set_default_clear_color(Color("30343f"))
	var again := Button.new()
	again.text = "Fight again"
	again.pressed.connect(_begin)
	_watching.text = "The brain plays the party too"
	var agreed := Label.new()
	agreed.text = "%d reference decisions agree" % fight.pack.verify()
	agreed.modulate = FoecraftOverlay.MUTED
	var overlay := FoecraftOverlay.new()
	overlay.encounter = fight
	fight.began.connect(func() -> void: overlay.visible = not fight.is_in_action())
	_story.scroll_following = true
	_story.add_theme_font_size_override("normal_font_size", 14)
	_story.custom_minimum_size.y = 130

	var left := _box(VBoxContainer.new(),
			[_box(HBoxContainer.new(), [_encounters, again, _watching]), _field, _story], _field)
	var right := _box(VBoxContainer.new(), [agreed, overlay, _prompt, choices], choices)
	var page := _box(HBoxContainer.new(), [left, right], left)
	add_child(page)
	page.set_anchors_and_offsets_preset(PRESET_FULL_RECT, PRESET_MODE_MINSIZE, 14)


func _box(box: BoxContainer, parts: Array, stretched: Control = null) -> BoxContainer:
	box.add_theme_constant_override("separation", 10)
	for part: Control in parts:
		box.add_child(part)
	if stretched != null:
		stretched.size_flags_horizontal = SIZE_EXPAND_FILL
		stretched.size_flags_vertical = SIZE_EXPAND_FILL
	return box


func _begin() -> void:
	_story.clear()
	if _encounters.item_count == 0:
		_story.add_text("The pack has no encounter. Make one in the studio, and export again.")
		return
	fight.encounter = _encounters.get_selected_metadata()
	fight.battle_seed += 1
	if fight.begin():
		_field.follow(fight)
		_claim()


func _claim() -> void:
	_clear_choices()
	if fight.battle == null:
		return
	_hero.is_driven = fight.is_in_action() and not _watching.button_pressed
	if fight.is_in_action():
		fight.battle.release_side(Foecraft.SIDE_PARTY, "player")
		fight.battle.set_driver(Hero.UNIT, Foecraft.Driver.GAME if _hero.is_driven else Foecraft.Driver.BRAIN)
		_prompt.text = "You are %s\n%s" % [fight.battle.view().get_unit(Hero.UNIT).name, Hero.KEYS] if _hero.is_driven else ""
		# The keys would otherwise go to whichever control was clicked last.
		get_viewport().gui_release_focus()
	elif _watching.button_pressed:
		fight.battle.release_side(Foecraft.SIDE_PARTY, "player")
	else:
		fight.battle.claim_side(Foecraft.SIDE_PARTY, "player")
		# So that it says again whose command it awaits.
		fight.turn = fight.turn if not fight.is_running() else {}


func _clear_choices() -> void:
	_prompt.text = ""
	for button in choices.get_children():
		choices.remove_child(button)
		button.queue_free()


func _offer_choices(turn: Dictionary) -> void:
	_clear_choices()
	var view := fight.battle.view()
	_prompt.text = "%s's turn" % view.get_unit(turn.unit).name
	if fight.choices().is_empty():
		fight.command({unit = turn.unit, kind = Foecraft.ActionKind.WAIT})
		return
	for option in FoecraftOverlay.distinct_options(view, 9):
		var button := Button.new()
		button.text = option.label
		button.alignment = HORIZONTAL_ALIGNMENT_LEFT
		button.pressed.connect(fight.choose.bind(option.index))
		choices.add_child(button)
	choices.get_child(0).grab_focus()


func _on_commanded(command: Dictionary) -> void:
	if not fight.is_in_action():
		_clear_choices()
	elif command.action == "":
		return
	var view := fight.battle.view()
	_story.add_text("\n%s: %s." % [view.get_unit(command.unit).name, FoecraftOverlay.label_of(view, command)])


func _on_happened(event: Dictionary) -> void:
	if event.kind == Foecraft.EventKind.BARKED:
		_field.say(event.unit, event.text, event.amount)
	if event.kind in TOLD:
		var line: String = TOLD[event.kind] % fight.battle.view().get_unit(event.unit).name
		line = line.format({amount = roundi(event.amount), text = event.text})
		# In real time, a result may be of any action under way.
		var gap := "\n    " if fight.is_in_action() else " "
		_story.add_text(gap + line + "." if event.text == "" else "\n" + line)
