-- Runs the errand that ERRAND names. shipped.cpp has what the tour must print.
local foecraft = require("foecraft")
local runtime = foecraft.load("emberfall")
local errands = {}

local RAID = {encounter = "crypt_raid", seed = 7}
local OPTIONS = {
  {action = "stab", target = 1, damage = 30},
  {action = "stab", target = 2, damage = 10},
  {kind = "guard"},
  {kind = "wait"},
}
local REQUEST = {unit = 3, options = OPTIONS}

local function say(line, ...)
  print("> " .. line:format(...))
  io.stdout:flush()
end

local function health_in(battle)
  local all = {}
  for i, id in ipairs(battle:view():unit_ids()) do all[i] = battle:view():get_unit(id).hp end
  return table.concat(all, " ")
end

local function fighter_in(battle, unit, perform)
  local fighter = foecraft.fighter(runtime, unit, perform)
  fighter:join(battle)
  return fighter
end

local function own_battle()
  local battle = runtime:create_battle()
  battle:set_units({
    {id = 1, hp = 90, max_hp = 100, position = {x = 1.5, y = 2, z = -3}},
    {id = 2, hp = 90, max_hp = 100},
    {id = 3, side = foecraft.SIDE_ENEMIES, hp = 20, max_hp = 100, profile = "coded",
      intelligence = 1, statuses = {{id = "burning"}}},
  })
  return battle
end

local function keep_range()
  local battle = runtime:create_refereed_battle({encounter = "mirror", mode = "grid", seed = 7})
  local unit = battle:step().unit
  local function gap()
    local a, b = battle:view():get_unit(unit).position, battle:view():get_unit(9 - unit).position
    return (a.x - b.x) ^ 2 + (a.z - b.z) ^ 2
  end
  local before = gap()
  if fighter_in(battle, unit):keep_range(9 - unit, 1) and gap() < before then say("keeps range") end
end

local function own_rules()
  local battle = own_battle()
  local place = battle:view():get_unit(1).position
  say("position %g %g %g", place.x, place.y, place.z)
  local fighter = fighter_in(battle, 3, function(action)
    say("game is to %s %d", action.ability, action.target)
  end)
  if fighter:has_status("burning") and not fighter:has_status("stunned")
      and fighter:test_condition("a.hp < b.hp", 1) and not fighter:test_condition("a.hp > 20") then
    say("has status, and condition holds")
  end
  battle:begin_turn(3)
  fighter:pick_best_action(OPTIONS)
  fighter:execute()
  battle:report_result({unit = 3})

  runtime:add_scorer("likes_two", function(view) return view:get_option(1).target == 2 and 5 or 0 end)
  say("scorer %d", battle:decide(REQUEST).target)
  runtime:add_policy("last_word", function(view)
    for position, option in ipairs(view:options()) do
      if option.kind == "wait" then return position end
    end
  end)
  say("policy %s", battle:decide(REQUEST).kind)
  runtime:add_condition("is_afraid", function(view, subject) return view:get_value(subject, "hp") < 25 end)
  say("condition %s", battle:decide(REQUEST).kind)
end

local function action_battle()
  local battle, clock = runtime:create_refereed_battle({encounter = "goblin_rush", seed = 7}), nil
  repeat clock = battle:tick(7) until clock.is_over
  say("action %d", tonumber(clock.hash % 0x80000000))

  battle = runtime:create_refereed_battle({encounter = "goblin_rush", seed = 7, party_intelligence = 1})
  battle:set_driver(1, "game")
  local knight, deeds = fighter_in(battle, 1), {0, 0, 0}
  repeat
    if knight:incoming_telegraph() and knight:react_to_threat() then
      deeds[1] = 1
    elseif knight:target_in_reach() and knight:use_ability("shield_bash") then
      deeds[2] = 1
    elseif knight:target_in_reach() and knight:attack() then
      deeds[3] = 1
    end
  until battle:tick(1).is_over
  say("knight does %d things", deeds[1] + deeds[2] + deeds[3])
end

local function parts_alone()
  local battle = runtime:create_battle({mode = "action", encounter = "goblin_rush"})
  battle:set_units({
    {id = 1, hp = 9, max_hp = 9, position = {x = 9, z = 6}},
    {id = 2, side = 1, hp = 9, max_hp = 9, position = {x = 11, z = 6}, profile = "raider"},
    {id = 3, side = 1, hp = 9, max_hp = 9, position = {x = 7, z = 6}},
  })
  local is_granted_once = battle:claim_token(2, "melee") and not battle:claim_token(3, "melee")
  battle:add_threat(2, 1, 20)
  battle:add_stress(1, 0.9)
  local shown, barks = battle:begin_telegraph({unit = 2, target = 1, seconds = 0.1, reach = 3}), 0
  battle:tick(1)
  for _, event in ipairs(battle:events()) do barks = barks + (event.kind == "barked" and 1 or 0) end
  local agent = battle:get_agent(2)
  if is_granted_once and agent.has_slot and agent.role == "attacker" and agent.tier == "near"
      and battle:get_director().pace == "sustain" then
    say("parts: threat %.0f, %d telegraph of %.1f s, %d bark", agent.threat, #battle:telegraphs(),
      shown.seconds, barks)
  end
end

local function kennels()
  local world = runtime:create_world({arena = "kennels"})
  local hound = world:find_resident("hound")
  world:give_order({kind = "move", receiver = hound, marker = {x = 10, z = 2}})
  local ordered = world:get_resident(hound).state
  world = runtime:create_world({saved = world:save_world()})
  world:tick(300)
  say("world: %s, then %s", ordered, world:get_resident(hound).state)
end

function errands.tour()
  say("reference %d", foecraft.verify("emberfall"))
  local host, commands, turn = runtime:create_refereed_battle(RAID), {}, nil
  repeat
    turn = host:step()
    for _, command in ipairs(host:commands()) do table.insert(commands, command) end
  until turn.unit == 0
  say("fight %d", tonumber(turn.hash % 0x80000000))

  local fighter = foecraft.fighter(runtime, 1)
  fighter:start_battle(RAID)
  repeat
    turn = fighter.battle:step()
    fighter.unit = turn.unit
    if turn.is_claimed and fighter:own_turn() and fighter:pick_best_action() then fighter:execute() end
  until turn.unit == 0
  say("tree %d", tonumber(turn.hash % 0x80000000))

  local client = runtime:create_refereed_battle(RAID)
  runtime:set_host(false)
  local picks = fighter_in(client, client:step().unit):pick_best_action()
  for _, command in ipairs(commands) do
    assert(client:command(command))
    client:step()
  end
  if health_in(client) == health_in(host) and not picks then say("client follows, and picks nothing") end
  runtime:set_host(true)

  say("%s", select(2, fighter.battle:claim_side(foecraft.SIDE_PARTY, "player")))
  local idle = fighter_in(client, 3)
  client:destroy()
  if not (idle:in_battle() or idle:own_turn() or idle:pick_best_action() or idle:execute()) then
    say("out of battle: nothing")
  end
  keep_range()
  own_rules()
  action_battle()
  parts_alone()
  kennels()
  local _, message = pcall(runtime.create_refereed_battle, runtime, {encounter = "miror"})
  if message:find("mirror") then say("bad id: explained") end
end

function errands.callbacks()
  local battle, calls = own_battle(), 0
  for _ = 1, 3000 do
    runtime:add_policy("last_word", function() calls = calls + 1 end)
    battle:decide(REQUEST)
  end
  say("asked %d times", calls)
  runtime:add_policy("last_word", function() error("of its own") end)
  if select(2, pcall(battle.decide, battle, REQUEST)):find("of its own") then say("error came out") end
end

function errands.demo()
  local game, presses = require("foecraft.demo").run("emberfall"), 0
  repeat
    love.update(1)
    presses = presses + math.min(#game.choices, 1)
    love.keypressed("1")
  until game.turn.unit == 0
  while game.battle:mode() ~= "action" do love.keypressed("n") end
  repeat love.update(1) until game.turn
  if presses > 3 then say("played to the end") end
end

-- Walks the player into the sight of the agent `turret`, after keeping clear of it.
function errands.turret()
  local game = require("foecraft.demo").run("emberfall")
  repeat love.keypressed("w") until game.title == "Range"
  local turret = game.battle:find_resident("turret")
  local home = game.view:get_unit(turret).position
  local function play_after_click(x)
    love.mousepressed(x, 208, 1)
    for _ = 1, 24 do love.update(0.25) end
    local player = game.view:get_unit(game.player)
    say("%s, player %s", game.battle:is_in_state(turret, "engage") and "engaged" or "scanning",
      player.hp < player.max_hp and "hurt" or "whole")
  end
  play_after_click(200)
  play_after_click(450)
  if game.view:get_unit(turret).position.x == home.x then say("it has not moved") end
end

function errands.picture()
  require("foecraft.demo").run("emberfall")
  love.update(1)
  love.draw()
  love.graphics.captureScreenshot(function(image)
    local file = assert(io.open(love.filesystem.getSource() .. "/demo.png", "wb"))
    file:write(image:encode("png"):getString())
    file:close()
  end)
  love.graphics.present()
end

function errands.live()
  say("port %d", runtime:link_start({port = foecraft.ANY_PORT}))
  while true do
    local battle = runtime:create_refereed_battle({encounter = "mirror"})
    while battle:step().unit ~= 0 do love.timer.sleep(0.05) end
  end
end

errands[os.getenv("ERRAND")]()
love.event.quit()
