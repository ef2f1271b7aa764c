-- The demo's worlds: you walk a player among the agents that an arena's spawners place.
local world = {}

local LOUDNESS = 12
local TOLD = {
  spotted = "%s spots someone", heard = "%s hears a noise", raised_alarm = "%s raises the alarm",
  fell = "%s falls", said = "%s: %s",
}

-- The arenas in which anyone lives.
function world.arenas_of(runtime)
  local lively = {}
  for _, arena in ipairs(runtime:assets("arenas")) do
    if #runtime:create_world({arena = arena.id}):view():unit_ids() > 0 then
      table.insert(lively, arena)
    end
  end
  return lively
end

-- The arena's own player, or else a new one. It stands up again if it falls.
function world.spawn_player(game)
  for _, id in ipairs(game.view:unit_ids()) do
    local is_agent, agent = pcall(game.battle.get_resident, game.battle, id)
    if is_agent and agent.archetype == "" then
      return game.battle:spawn({id = agent.id, starts_anew = not game.view:get_unit(id).is_standing})
    end
  end
  return game.battle:spawn({id = "player"})
end

-- A line for an event; nothing for one that is not worth a line.
function world.line_of(game, event)
  if event.unit == 0 then return nil end
  local name = game.view:get_unit(event.unit).name
  if event.kind == "changed_state" then
    return ("%s > %s: %s"):format(name, event.subject, event.text)
  elseif event.kind == "ordered" then
    return ("%s: %s %s"):format(name, event.subject, event.text == "" and "" or "(" .. event.text .. ")")
  elseif event.kind == "damaged" then
    return ("   %s takes %d"):format(name, event.amount + 0.5)
  end
  return TOLD[event.kind] and TOLD[event.kind]:format(name, event.text)
end

local function order(game, kind, target, marker)
  local own_side = game.view:get_unit(game.player).side
  for _, id in ipairs(game.view:unit_ids()) do
    local is_agent = pcall(game.battle.get_resident, game.battle, id)
    if is_agent and id ~= game.player and game.view:get_unit(id).side == own_side then
      game.battle:give_order(
        {kind = kind, giver = game.player, receiver = id, target = target, marker = marker})
    end
  end
end

local function unit_at(game, place)
  for _, id in ipairs(game.view:unit_ids()) do
    local unit = game.view:get_unit(id)
    local across, down = unit.position.x - place.x, unit.position.z - place.z
    if unit.is_standing and across * across + down * down < 1 then return id end
  end
end

function world.click(game, place, button)
  if not game.view:get_unit(game.player).is_standing then return end
  if button ~= 2 then return game.battle:send(game.player, place, 0) end
  local target = unit_at(game, place)
  order(game, target and "attack" or "move", target, place)
end

function world.press(game, key)
  if key == "space" then
    local place = game.view:get_unit(game.player).position
    game.battle:make_noise({place = place, loudness = LOUDNESS, source = game.player})
  end
  if key == "f" or key == "c" then order(game, key == "f" and "follow" or "cancel") end
end

return world
