extends SceneTree
## Runs the errand that follows "--". shipped.cpp has what the tour must print.

var pack: FoecraftPack = load("res://foecraft/emberfall.tres")


func _initialize() -> void:
	await process_frame
	await call(OS.get_cmdline_user_args()[0])
	quit()


func say(line: String) -> void:
	print("> ", line)


func encounter_of(id: String) -> FoecraftEncounter:
	var fight := FoecraftEncounter.new()
	fight.pack = pack
	fight.encounter = id
	fight.battle_seed = 7
	fight.player_commands_party = false
	fight.is_held = true
	root.add_child(fight)
	return fight


func fighter_in(fight: FoecraftEncounter, unit: int) -> FoecraftFighter:
	var fighter := FoecraftFighter.new()
	fighter.encounter = fight
	fighter.unit = unit
	root.add_child(fighter)
	return fighter


func health_in(battle: FoecraftBattle) -> Array:
	return Array(battle.view().unit_ids()).map(func(id: int) -> float: return battle.view().get_unit(id).hp)


func tour() -> void:
	say("reference %d" % pack.verify())
	var host := encounter_of("crypt_raid")
	var commands := []
	host.commanded.connect(commands.append)
	host.begin()
	while host.is_running():
		host.step()
	say("fight %d" % (host.turn.hash & 0x7fffffff))

	var by_tree := encounter_of("crypt_raid")
	var fighter := fighter_in(by_tree, 1)
	fighter.start_battle()
	while by_tree.is_running():
		by_tree.step()
		fighter.unit = by_tree.turn.unit
		if by_tree.turn.is_claimed and fighter.own_turn() and fighter.pick_best_action():
			fighter.execute()
	say("tree %d" % (by_tree.turn.hash & 0x7fffffff))

	var client := encounter_of("crypt_raid")
	pack.runtime().set_host(false)
	client.begin()
	client.step()
	var picks := fighter_in(client, client.turn.unit).pick_best_action()
	for command: Dictionary in commands:
		client.replay(bytes_to_var(var_to_bytes(command)))
	client.step()
	if health_in(client.battle) == health_in(host.battle) and not picks:
		say("client follows, and picks nothing")
	pack.runtime().set_host(true)

	if not by_tree.battle.claim_side(Foecraft.SIDE_PARTY, "player"):
		say(Foecraft.last_error())
	var idle := fighter_in(null, 3)
	if not (idle.in_battle() or idle.own_turn() or idle.pick_best_action() or idle.execute()):
		say("out of battle: nothing")
	keep_range()
	own_rules(idle)
	action_battle()
	parts_alone()
	kennels()
	if pack.runtime().create_refereed_battle({encounter = "miror"}) == null and "mirror" in Foecraft.last_error():
		say("bad id: explained")


func keep_range() -> void:
	var fight := encounter_of("mirror")
	fight.begin({mode = Foecraft.Mode.GRID})
	fight.step()
	var view := fight.battle.view()
	var unit: int = fight.turn.unit
	var foe := 9 - unit
	var before: float = view.get_unit(unit).position.distance_to(view.get_unit(foe).position)
	if fighter_in(fight, unit).keep_range(foe, 1):
		if view.get_unit(unit).position.distance_to(view.get_unit(foe).position) < before:
			say("keeps range")


func own_rules(fighter: FoecraftFighter) -> void:
	var runtime := pack.runtime()
	var battle := runtime.create_battle()
	battle.set_units([
		{id = 1, hp = 90, max_hp = 100, position = Vector3(1.5, 2, -3)},
		{id = 2, hp = 90, max_hp = 100},
		{id = 3, side = Foecraft.SIDE_ENEMIES, hp = 20, max_hp = 100, profile = "coded",
				intelligence = 1, statuses = [{id = "burning"}]},
	])
	var place: Vector3 = battle.view().get_unit(1).position
	say("position %.1f %d %d" % [place.x, place.y, place.z])
	var options := [
		{action = "stab", target = 1, damage = 30},
		{action = "stab", target = 2, damage = 10},
		{kind = Foecraft.ActionKind.GUARD},
		{kind = Foecraft.ActionKind.WAIT},
	]
	fighter.battle = battle
	if fighter.has_status("burning") and not fighter.has_status("stunned"):
		if fighter.test_condition("a.hp < b.hp", 1) and not fighter.test_condition("a.hp > 20"):
			say("has status, and condition holds")
	fighter.action_requested.connect(func(action: Dictionary) -> void:
		say("game is to %s %d" % [action.ability, action.target]))
	battle.begin_turn(3)
	fighter.pick_best_action(options)
	fighter.execute()
	battle.report_result({unit = 3})

	var request := {unit = 3, options = options}
	runtime.add_scorer("likes_two", func(view: FoecraftView) -> float:
		return 5.0 if view.get_option(0).target == 2 else 0.0)
	say("scorer %d" % battle.decide(request).target)
	runtime.add_policy("last_word", func(view: FoecraftView, _drawn: int) -> int:
		return view.options().find_custom(func(one: Dictionary) -> bool: return one.kind == Foecraft.ActionKind.WAIT))
	say("policy " + Foecraft.ActionKind.find_key(battle.decide(request).kind).to_lower())
	runtime.add_condition("is_afraid", func(view: FoecraftView, subject: int) -> bool:
		return view.get_value(subject, "hp") < 25)
	say("condition " + Foecraft.ActionKind.find_key(battle.decide(request).kind).to_lower())


func action_battle() -> void:
	var fight := encounter_of("goblin_rush")
	fight.begin()
	while fight.is_running():
		fight.tick(7)
	say("action %d" % (fight.clock.hash & 0x7fffffff))

	fight.begin({party_intelligence = 1})
	fight.battle.set_driver(1, Foecraft.Driver.GAME)
	var knight := fighter_in(fight, 1)
	var deeds := {}
	while fight.is_running():
		if knight.incoming_telegraph() and knight.react_to_threat():
			deeds.reacts = true
		elif knight.target_in_reach() and knight.use_ability("shield_bash"):
			deeds.bashes = true
		elif knight.target_in_reach() and knight.attack():
			deeds.attacks = true
		fight.tick()
	say("knight does %d things" % deeds.size())


func parts_alone() -> void:
	var battle := pack.runtime().create_battle({mode = Foecraft.Mode.ACTION, encounter = "goblin_rush"})
	battle.set_units([
		{id = 1, hp = 9, max_hp = 9, position = Vector3(9, 0, 6)},
		{id = 2, side = 1, hp = 9, max_hp = 9, position = Vector3(11, 0, 6), profile = "raider"},
		{id = 3, side = 1, hp = 9, max_hp = 9, position = Vector3(7, 0, 6)},
	])
	var granted := [2, 3].map(func(unit: int) -> bool: return battle.claim_token(unit, Foecraft.Token.MELEE))
	battle.add_threat(2, 1, 20)
	battle.add_stress(1, 0.9)
	var shown := battle.begin_telegraph({unit = 2, target = 1, seconds = 0.1, reach = 3})
	battle.tick(1)
	var barks := battle.events().filter(func(one: Dictionary) -> bool: return one.kind == Foecraft.EventKind.BARKED)
	var agent := battle.get_agent(2)
	if granted == [true, false] and agent.has_slot and agent.role == Foecraft.GroupRole.ATTACKER:
		if agent.tier == Foecraft.Tier.NEAR and battle.get_director().pace == Foecraft.Pace.SUSTAIN:
			say("parts: threat %.0f, %d telegraph of %.1f s, %d bark" % [
					agent.threat, battle.telegraphs().size(), shown.seconds, barks.size()])


func kennels() -> void:
	var world := pack.runtime().create_world({arena = "kennels"})
	var hound := world.find_resident("hound")
	world.give_order({kind = Foecraft.OrderKind.MOVE, receiver = hound, marker = Vector3(10, 0, 2)})
	var ordered: String = world.get_resident(hound).state
	world = pack.runtime().create_world({saved = world.save_world()})
	world.tick(300)
	say("world: %s, then %s" % [ordered, world.get_resident(hound).state])


func habits() -> void:
	var fight := encounter_of("mirror")
	fight.ended.connect(func(_winner: int) -> void: say("ended"))
	fight.step()
	say("%d choices" % fight.choices().size())
	fight.begin()
	fight.runtime().trace_start({path = "user://a.foetrace"})
	for i in 1000:
		fight.step()
	fight.runtime().trace_stop()
	say("traced: %s" % FileAccess.file_exists("user://a.foetrace"))

	var battle := fight.runtime().create_battle()
	battle.set_units([{id = 1, hp = 1, max_hp = 1, profile = "coded"}])
	fight.runtime().add_policy("last_word", func(_view: FoecraftView, _drawn: int) -> int: return 99)
	battle.decide({unit = 1, options = [{kind = Foecraft.ActionKind.WAIT}]})


func guide() -> void:
	root.add_child(load("res://first.gd").new())


func open_demo() -> Control:
	var page: Control = load("res://addons/foecraft/demo/demo.tscn").instantiate()
	root.add_child(page)
	page.fight.seconds_a_step = 0
	return page


func demo() -> void:
	var page := open_demo()
	var presses := 0
	while page.fight.is_running():
		await process_frame
		if page.choices.get_child_count() > 0:
			page.choices.get_child(0).pressed.emit()
			presses += 1
	if presses > 3:
		say("played to the end")


func open_action_demo() -> Control:
	var page := open_demo()
	var picker: OptionButton = page.find_children("*", "OptionButton", true, false)[0]
	for position in picker.item_count:
		if picker.get_item_metadata(position) == "goblin_rush":
			picker.select(position)
			picker.item_selected.emit(position)
	page.fight.is_held = true
	return page


func hold(key: Key, page: Control, ticks: int) -> void:
	for is_down: bool in [true, false]:
		var event := InputEventKey.new()
		event.physical_keycode = key
		event.pressed = is_down
		Input.parse_input_event(event)
		Input.flush_buffered_events()
		for i in ticks if is_down else 1:
			await process_frame
			page.fight.tick()


func action_demo() -> void:
	var page := open_action_demo()
	var deeds := {}
	page.fight.happened.connect(func(event: Dictionary) -> void:
		if event.unit == 1:
			deeds[event.kind] = true)
	var before: Vector3 = page.fight.battle.view().get_unit(1).position
	await hold(KEY_D, page, 30)
	say("ran %.1f m" % (page.fight.battle.view().get_unit(1).position.x - before.x))
	await hold(KEY_K, page, 3)
	await hold(KEY_J, page, 300)
	if Foecraft.EventKind.BEGAN_DODGE in deeds and Foecraft.EventKind.TELEGRAPHED in deeds:
		say("dodged and attacked")


func action_picture() -> void:
	var page := open_action_demo()
	page.fight.tick(240)
	while page.fight.battle.telegraphs().size() < 2:
		page.fight.tick()
	page.fight.tick(8)
	for i in 10:
		await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png("res://action.png")


func picture() -> void:
	open_demo()
	for i in 10:
		await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png("res://demo.png")


func live() -> void:
	say("port %d" % pack.runtime().link_start({port = Foecraft.ANY_PORT}))
	var fight := encounter_of("mirror")
	fight.seconds_a_step = 0.05
	fight.is_held = false
	while fight.begin():
		await fight.ended
