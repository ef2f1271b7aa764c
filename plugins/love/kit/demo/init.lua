-- A playable fight: you command the party, and the brain the enemies. While it runs, the studio can
-- connect to it, and change a profile. W leaves the fights for the worlds in which agents live.
local root = (...):gsub("%.init$", ""):gsub("%.demo$", "")
local foecraft = require(root)
local drawing = require(root .. ".demo.drawing")
local world = require(root .. ".demo.world")

local SECONDS_A_STEP = 0.45
local MOST_CHOICES, MOST_LINES = 9, 8
local TOLD = {
  damaged = "%s takes %d", healed = "%s regains %d", missed = "%s is missed", fell = "%s falls",
  fled = "%s flees", joined = "%s joins", guarded = "%s guards",
}

local demo = {}
local game = {encounter = 1, arena = 0, seed = 0, is_watching = false, names = {}}

local function say(line)
  table.insert(game.lines, line)
  if #game.lines > MOST_LINES then table.remove(game.lines, 1) end
end

local function label_of(action)
  local name = game.names[action.action] or action.kind:gsub("^%l", string.upper)
  if action.target == 0 then return name end
  return name .. " > " .. game.view:get_unit(action.target).name
end

local function tell_of_world()
  for _, event in ipairs(game.battle:events()) do
    local line = world.line_of(game, event)
    if line then say(line) end
  end
  if not game.view:get_unit(game.player).is_standing then game.player = world.spawn_player(game) end
end

local function tell()
  if game.player then return tell_of_world() end
  for _, command in ipairs(game.battle:commands()) do
    if game.battle:mode() ~= "action" or command.action ~= "" then
      say(game.view:get_unit(command.unit).name .. ": " .. label_of(command))
    end
  end
  for _, event in ipairs(game.battle:events()) do
    if TOLD[event.kind] then
      say("   " .. TOLD[event.kind]:format(game.view:get_unit(event.unit).name, event.amount + 0.5))
    elseif event.kind == "banner" or event.kind == "line" or event.kind == "barked" then
      say('"' .. event.text .. '"')
    end
  end
end

-- The best place for each action and target, best first.
local function offer_choices()
  game.battle:best_action({unit = game.turn.unit})
  local seen = {}
  for position, option in ipairs(game.view:options()) do
    local label = label_of(option)
    if not seen[label] and #game.choices < MOST_CHOICES then
      seen[label] = true
      table.insert(game.choices, {label = label, position = position})
    end
  end
  if #game.choices == 0 then game.battle:command({unit = game.turn.unit, kind = "wait"}) end
end

local function claim()
  local is_watched = game.is_watching or game.battle:mode() == "action"
  local change = is_watched and game.battle.release_side or game.battle.claim_side
  change(game.battle, foecraft.SIDE_PARTY, "player")
  game.choices = {}
end

local function start()
  game.view, game.lines, game.choices, game.wait = game.battle:view(), {}, {}, 0
  game.turn, game.player = nil, nil
  game.field = drawing.field_of(foecraft, game.battle)
end

local function begin()
  game.seed = game.seed + 1
  game.title = game.encounters[game.encounter].name
  game.battle = game.runtime:create_refereed_battle(
    {encounter = game.encounters[game.encounter].id, seed = game.seed})
  start()
  claim()
end

local function begin_world()
  game.title = game.arenas[game.arena].name
  game.battle = game.runtime:create_world({arena = game.arenas[game.arena].id})
  start()
  game.player = world.spawn_player(game)
end

-- An action battle goes by the clock, and here the brain plays both sides.
local function tick(seconds)
  game.wait = game.wait + math.min(seconds, 0.25) * 60
  local ticks = math.floor(game.wait)
  game.wait = game.wait - ticks
  local clock = game.battle:tick(ticks)
  game.turn = clock.is_over and {unit = 0, winner = clock.winner, round = 0} or nil
  tell()
end

local function update(seconds)
  if not game.battle or #game.choices > 0 or game.runtime:is_paused() then return end
  if game.battle:mode() == "action" then return tick(seconds) end
  game.wait = game.wait - seconds
  if game.wait > 0 then return end
  game.wait = SECONDS_A_STEP
  game.turn = game.battle:step()
  tell()
  if game.turn.is_claimed then offer_choices() end
end

local function choose(number)
  local choice = game.choices[number]
  if not choice then return end
  game.battle:choose(choice.position)
  game.choices, game.wait = {}, SECONDS_A_STEP
  tell()
end

local function press(key)
  if key == "escape" then love.event.quit() end
  if not game.battle then return end
  if key == "w" and #game.arenas > 0 then
    game.arena = game.arena % #game.arenas + 1
    return begin_world()
  end
  if game.player and key == "r" then return begin_world() end
  if game.player and (key ~= "n" or #game.encounters == 0) then return world.press(game, key) end
  if key == "n" then game.encounter = game.encounter % #game.encounters + 1 end
  if key == "n" or key == "r" then begin() end
  if key == "a" then
    game.is_watching = not game.is_watching
    claim()
  end
  choose(tonumber(key))
end

-- Takes over LÖVE's callbacks. `name` is that of the pack.
function demo.run(name)
  if love.window then love.window.setTitle("Foecraft demo") end
  game.agreed = foecraft.verify(name)
  game.runtime = foecraft.load(name, {build = "LÖVE demo"})
  local is_listening, port = pcall(game.runtime.link_start, game.runtime)
  game.port = is_listening and port
  for _, kind in ipairs({"abilities", "items"}) do
    for _, asset in ipairs(game.runtime:assets(kind)) do game.names[asset.id] = asset.name end
  end
  game.encounters = game.runtime:assets("encounters")
  game.arenas = world.arenas_of(game.runtime)
  if #game.encounters > 0 then
    begin()
  elseif #game.arenas > 0 then
    game.arena = 1
    begin_world()
  end
  love.update, love.keypressed = update, press
  love.draw = function() drawing.draw(game) end
  love.mousepressed = function(x, y, button)
    if game.player then return world.click(game, drawing.ground_at(game.field, x, y), button) end
    if game.battle then choose(drawing.choice_at(x, y)) end
  end
  return game
end

return demo
