-- Draws the demo, on a page of 800 by 600.
local drawing = {}

local BACK, PANEL, GROUND = {0.09, 0.10, 0.12}, {0.12, 0.13, 0.16}, {0.15, 0.16, 0.20}
local TEXT, MUTED = {0.90, 0.91, 0.94}, {0.60, 0.63, 0.70}
local SIDES = {[0] = {0.34, 0.71, 0.91}, {0.90, 0.62, 0.00}}
local FIELD = {x = 16, y = 48, width = 768, height = 320}
local LIST_TOP, LINE = 404, 18
local ALERTS = {
  calm = MUTED, suspicious = {0.94, 0.89, 0.26}, searching = SIDES[1], fighting = {0.84, 0.37, 0.00},
}
local KEYS = "1-9 or a click: act      A: let the brain play the party      N: next encounter      "
  .. "R: again      W: worlds"
local WORLD_KEYS = "Click: walk    Space: noise    Right click, F, C: order, follow, cancel    "
  .. "W: next world    R: again    N: fights"
local ENDS = {party = "The party wins.", enemies = "The enemies win.", nobody = "A draw."}

local function colour_of(role)
  if role.opens then return {0.73, 0.50, 0.24} end
  if role.hurts then return {0.82, 0.34, 0.23} end
  if role.blocks_movement and role.blocks_sight then return {0.36, 0.38, 0.45} end
  if role.cover > 0 then return {0.55, 0.48, 0.33} end
  if role.blocks_movement then return {0.15, 0.27, 0.37} end
  return role.movement_cost > 1 and {0.25, 0.42, 0.29} or nil
end

-- The size of a battle's ground in metres, and its tiles that are not plain; nothing in rows.
function drawing.field_of(foecraft, battle)
  if battle:mode() == "turn" or battle:mode() == "atb" then return nil end
  local extent = foecraft.ground_extent({battle = battle})
  local side = extent.tile_size
  local field = {width = extent.columns * side, depth = extent.rows * side, side = side}
  for row = 0, extent.rows - 1 do
    for column = 0, extent.columns - 1 do
      local middle = {x = (column + 0.5) * side, z = (row + 0.5) * side}
      local _, role = foecraft.ground_at({battle = battle}, middle, 0)
      if colour_of(role) then
        table.insert(field, {x = column * side, z = row * side, colour = colour_of(role)})
      end
    end
  end
  return field
end

local function write(text, x, y, colour, width, align)
  love.graphics.setColor(colour or TEXT)
  love.graphics.printf(text, math.floor(x), math.floor(y), width or 768, align)
end

local function box(colour, x, y, width, height)
  love.graphics.setColor(colour)
  love.graphics.rectangle("fill", x, y, width, height)
end

-- Pixels a metre, and where the ground's corner is.
local function lens_of(field)
  local scale = math.min(FIELD.width / field.width, FIELD.height / field.depth)
  return scale, FIELD.x + (FIELD.width - field.width * scale) / 2,
    FIELD.y + (FIELD.height - field.depth * scale) / 2
end

function drawing.ground_at(field, x, y)
  local scale, left, top = lens_of(field)
  return {x = (x - left) / scale, z = (y - top) / scale}
end

-- Draws the ground, and gives a function from metres to the page.
local function draw_ground(field, units)
  if not field then
    local reach = {x = 1, z = 1}
    for _, unit in ipairs(units) do
      for axis in pairs(reach) do reach[axis] = math.max(reach[axis], math.abs(unit.position[axis])) end
    end
    return function(x, z)
      return FIELD.x + FIELD.width * (0.5 + x / reach.x * 0.36),
        FIELD.y + FIELD.height * (0.48 + z / reach.z * 0.34)
    end
  end
  local scale, left, top = lens_of(field)
  box(GROUND, left, top, field.width * scale, field.depth * scale)
  for _, tile in ipairs(field) do
    box(tile.colour, left + tile.x * scale, top + tile.z * scale, field.side * scale,
      field.side * scale)
  end
  return function(x, z) return left + x * scale, top + z * scale end
end

-- The start of its sight cone, and its state.
local function draw_mind(game, unit, x, y)
  local is_agent, agent = pcall(game.battle.get_resident, game.battle, unit.id)
  if not is_agent then return end
  local colour, half = ALERTS[agent.alert], math.rad(agent.sight_width / 2)
  love.graphics.setColor(colour[1], colour[2], colour[3], 0.25)
  love.graphics.arc("fill", x, y, math.min(agent.sight_range, 4) * lens_of(game.field),
    -unit.facing - half, -unit.facing + half)
  write(unit.name .. (agent.state == "" and "" or ": " .. agent.state), x - 100, y + 13, TEXT, 200,
    "center")
end

local function draw_field(game)
  local units = {}
  for i, id in ipairs(game.view:unit_ids()) do units[i] = game.view:get_unit(id) end
  box(PANEL, FIELD.x, FIELD.y, FIELD.width, FIELD.height)
  local place = draw_ground(game.field, units)
  for _, unit in ipairs(units) do
    local x, y = place(unit.position.x, unit.position.z)
    if game.player and unit.is_standing then draw_mind(game, unit, x, y) end
    local is_acting = game.turn and game.turn.unit == unit.id
    love.graphics.setColor(unit.is_standing and SIDES[math.min(unit.side, 1)] or MUTED)
    love.graphics.circle(unit.is_standing and "fill" or "line", x, y, 9)
    if is_acting then love.graphics.circle("line", x, y, 13) end
    if unit.is_standing then
      box(BACK, x - 12, y - 16, 24, 3)
      box(TEXT, x - 12, y - 16, 24 * unit.hp / unit.max_hp, 3)
    end
    if is_acting or not game.field then write(unit.name, x - 70, y + 13, TEXT, 140, "center") end
  end
end

function drawing.choice_at(x, y)
  return x < 400 and math.floor((y - LIST_TOP) / LINE) + 1 or nil
end

function drawing.draw(game)
  love.graphics.clear(BACK)
  if not game.battle then
    return write("The pack has no encounter. Make one in the studio, and export again.", 16, 16)
  end
  local link = game.port and "The studio can connect on port " .. game.port or "The link is off"
  if game.runtime:get_recording().is_connected then link = "The studio is connected" end
  if game.runtime:is_paused() then link = "Paused by the studio" end
  write(game.title .. (game.turn and game.turn.round > 0 and ", round " .. game.turn.round or ""), 16, 16)
  write(("%d reference decisions agree. %s."):format(game.agreed, link), 16, 16, MUTED, 768, "right")
  draw_field(game)
  if #game.choices > 0 then
    write(game.view:get_unit(game.turn.unit).name .. "'s turn", 16, LIST_TOP - 22, SIDES[0])
  elseif game.turn and game.turn.unit == 0 then
    write(ENDS[game.turn.winner], 16, LIST_TOP - 22)
  end
  for i, choice in ipairs(game.choices) do
    write(i .. "   " .. choice.label, 16, LIST_TOP + (i - 1) * LINE)
  end
  local left = game.player and 16 or 410
  for i, line in ipairs(game.lines) do write(line, left, LIST_TOP + (i - 1) * LINE, MUTED, 784 - left) end
  write(game.player and WORLD_KEYS or KEYS, 16, 576, MUTED)
end

return drawing
