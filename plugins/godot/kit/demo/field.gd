extends Control
## Draws an encounter's ground and units from above.

const SIDES = [Color("56b4e9"), Color("e69f00")]

var _fight: FoecraftEncounter
var _ground := Rect2()
var _is_on_map := false
## The tiles that are not plain: a rectangle in metres, and a colour.
var _tiles := {}
## For each unit that speaks: its line, and the tick at which that ends.
var _barks := {}


func follow(fight: FoecraftEncounter) -> void:
	_fight = fight
	_tiles.clear()
	_barks.clear()
	_is_on_map = fight.battle.mode() not in [Foecraft.Mode.TURN, Foecraft.Mode.ATB]
	if not _is_on_map:
		return
	var ground := {battle = fight.battle}
	var extent := Foecraft.ground_extent(ground)
	_ground = Rect2(Vector2.ZERO, Vector2(extent.columns, extent.rows) * extent.tile_size)
	for row: int in extent.rows:
		for column: int in extent.columns:
			var tile := Rect2(Vector2(column, row) * extent.tile_size, Vector2.ONE * extent.tile_size)
			var middle := Vector3(tile.get_center().x, 0, tile.get_center().y)
			var colour := _colour_of(Foecraft.ground_at(ground, middle, 0).role)
			if colour.a > 0:
				_tiles[tile] = colour


func say(unit: int, line: String, seconds: float) -> void:
	_barks[unit] = {line = line, until = _fight.clock.tick + 60 * seconds}


func _colour_of(role: Dictionary) -> Color:
	if role.opens:
		return Color("b9803c")
	if role.hurts:
		return Color("d0563a")
	if role.blocks_movement and role.blocks_sight:
		return Color("5b6272")
	if role.cover > 0:
		return Color("8d7a55")
	if role.blocks_movement:
		return Color("27465e")
	return Color("3f6b4b") if role.movement_cost > 1 else Color.TRANSPARENT


func _process(_seconds: float) -> void:
	queue_redraw()


func _draw() -> void:
	draw_rect(Rect2(Vector2.ZERO, size), Color("1f2229"))
	if _fight == null:
		return
	var view := _fight.battle.view()
	var units := view.unit_ids().map(view.get_unit)
	var shown := _ground if _is_on_map else Rect2()
	for unit: Dictionary in [] if _is_on_map else units:
		shown = shown.merge(Rect2(unit.position.x, unit.position.z, 0, 0).grow(1.2))
	var zoom := size / shown.size
	if _is_on_map:
		zoom = Vector2.ONE * minf(zoom.x, zoom.y)
	var to_page := Transform2D(0, zoom, 0, size / 2 - shown.get_center() * zoom)
	if _is_on_map:
		draw_rect(to_page * _ground, Color("262a33"))
	for tile: Rect2 in _tiles:
		draw_rect((to_page * tile).grow(-0.5), _tiles[tile])
	if _fight.is_in_action():
		for telegraph in _fight.battle.telegraphs():
			_draw_telegraph(telegraph, SIDES[mini(view.get_unit(telegraph.unit).side, 1)], to_page)
	for unit: Dictionary in units:
		_draw_unit(unit, to_page * Vector2(unit.position.x, unit.position.z))
	for unit: Dictionary in units if _fight.is_in_action() else []:
		if unit.is_standing:
			_draw_agent(unit.id, to_page * Vector2(unit.position.x, unit.position.z))


## It fills from its source, and lands as it is full.
func _draw_telegraph(telegraph: Dictionary, colour: Color, to_page: Transform2D) -> void:
	var origin := Vector2(telegraph.origin.x, telegraph.origin.z)
	var aim := Vector2(telegraph.aim.x, telegraph.aim.z)
	var heading := (aim - origin).angle()
	for share: float in [1.0, maxf(0.05, 1 - telegraph.seconds_left / telegraph.seconds)]:
		var reach: float = share * (3.0 if telegraph.shape == Foecraft.Shape.EVERYWHERE else telegraph.reach)
		var points := PackedVector2Array()
		if telegraph.shape == Foecraft.Shape.LINE:
			for corner: Vector2 in [Vector2(0, -1), Vector2(1, -1), Vector2(1, 1), Vector2(0, 1)]:
				points.append(origin + (corner * Vector2(reach, maxf(telegraph.width / 2, 0.05))).rotated(heading))
		else:
			var is_cone: bool = telegraph.shape == Foecraft.Shape.CONE and telegraph.angle < 359
			var angle := deg_to_rad(telegraph.angle) if is_cone else TAU * 24 / 25
			var centre := aim if telegraph.shape == Foecraft.Shape.CIRCLE else origin
			if is_cone:
				points.append(centre)
			for i in 25:
				points.append(centre + Vector2.from_angle(heading + angle * (i / 24.0 - 0.5)) * reach)
		draw_colored_polygon(to_page * points, Color(colour, 0.25))


func _draw_agent(id: int, place: Vector2) -> void:
	if _fight.battle.get_agent(id).token != Foecraft.Token.NONE:
		draw_arc(place, 15, 0, TAU, 32, FoecraftOverlay.TEXT, 2, true)
	if id in _barks and _barks[id].until > _fight.clock.tick:
		draw_string(get_theme_default_font(), place + Vector2(-120, -28), '"%s"' % _barks[id].line,
				HORIZONTAL_ALIGNMENT_CENTER, 240, 14, Color("ffe9a8"))


func _draw_unit(unit: Dictionary, place: Vector2) -> void:
	if unit.flags & Foecraft.UNIT_FLED:
		return
	if not unit.is_standing:
		draw_arc(place, 9, 0, TAU, 24, FoecraftOverlay.MUTED, 1, true)
		return
	var colour: Color = SIDES[mini(unit.side, 1)]
	draw_circle(place, 11, colour, true, -1, true)
	if _fight.turn.get("unit") == unit.id:
		draw_arc(place, 15, 0, TAU, 32, colour, 1.5, true)
	var bar := Rect2(place + Vector2(-15, -22), Vector2(30, 4))
	draw_rect(bar, Color("101216"))
	bar.size.x *= unit.hp / unit.max_hp
	draw_rect(bar, FoecraftOverlay.TEXT)
	# A crowd's names would hide it.
	if _fight.is_in_action() and unit.side != Foecraft.SIDE_PARTY:
		return
	draw_string(get_theme_default_font(), place + Vector2(-70, 29), unit.name,
			HORIZONTAL_ALIGNMENT_CENTER, 140, 12, FoecraftOverlay.TEXT)
