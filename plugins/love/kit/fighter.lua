-- A character as a behaviour tree sees it. Each method is one node, and returns whether it
-- succeeded. `action` is the blackboard: what was last picked or done.
local foe = require((...):gsub("fighter$", "") .. "calls").classes[""]

local Fighter = {}
Fighter.__index = Fighter

-- In a battle that the game runs, `perform(action)` carries an action out, and reports its result.
function Fighter.new(runtime, unit, perform)
  return setmetatable({runtime = runtime, unit = unit, perform = perform}, Fighter)
end

-- A battle that has been destroyed is as none.
local function live(self)
  return self.battle and self.battle._handle ~= nil and self.battle or nil
end

local function take(self, action)
  if not action.succeeded then return false end
  self.action = action
  if action.is_for_game and self.perform then self.perform(action) end
  return true
end

function Fighter:join(battle, unit)
  self.battle, self.unit, self.action = battle, unit or self.unit, nil
end

function Fighter:in_battle()
  return foe.node_in_battle(live(self), self.unit)
end

function Fighter:own_turn()
  return foe.node_own_turn(live(self), self.unit)
end

function Fighter:has_status(status)
  return foe.node_has_status(live(self), self.unit, status)
end

function Fighter:test_condition(condition, target)
  return foe.node_test_condition(live(self), self.unit, target or 0, condition)
end

-- `options` are the game's own, if it has its own rules.
function Fighter:pick_best_action(options)
  return take(self, foe.node_pick_best_action(live(self), {unit = self.unit, options = options}))
end

function Fighter:execute()
  return take(self, foe.node_execute(live(self), self.unit))
end

-- By default, its profile's preferred distance from the nearest foe.
function Fighter:keep_range(target, metres, options)
  local request = {unit = self.unit, options = options}
  return take(self, foe.node_keep_range(live(self), request, target or 0, metres or 0))
end

-- Its best attack on `target`, or by default on any foe that it may attack. In an action battle it
-- claims a token, and without one it fails and waits in line.
function Fighter:attack(target, options)
  return take(self, foe.node_attack(live(self), {unit = self.unit, options = options}, target or 0))
end

function Fighter:use_ability(ability, target, options)
  local request = {unit = self.unit, options = options}
  return take(self, foe.node_use_ability(live(self), request, ability, target or 0))
end

-- By default, whether any of its attacks reaches its own target.
function Fighter:target_in_reach(target, ability)
  return foe.node_target_in_reach(live(self), self.unit, target or 0, ability or "")
end

-- Whether it has noticed an attack that would hit it, which is then `telegraph`.
function Fighter:incoming_telegraph()
  self.telegraph = foe.node_incoming_telegraph(live(self), self.unit)
  return self.telegraph.unit ~= 0
end

-- Dodges that attack, or else blocks it. This needs no result to be reported.
function Fighter:react_to_threat()
  return take(self, foe.node_react_to_threat(live(self), self.unit))
end

-- `def` is as for runtime:create_refereed_battle. Its side is then claimed for "tree".
function Fighter:start_battle(def)
  local started = foe.node_start_battle(self.runtime, live(self), self.unit, def)
  if not started then return false end
  started:claim_side(started:view():get_unit(self.unit).side, "tree")
  self:join(started)
  return true
end

return Fighter
