-- Scorers, conditions and policies in Lua, as methods of a runtime.
local ffi = require("ffi")
local prefix = (...):gsub("callbacks$", "")
local calls = require(prefix .. "calls")
local library = require(prefix .. "library")
local marshal = require(prefix .. "marshal")

-- By the number that is passed as `user`. Each runtime holds its own entries.
local entries = setmetatable({}, {__mode = "v"})
local last_number = 0

-- An error must not unwind through the library, so it is kept, and raised by the call that asked.
local function ask(user, pointer, body)
  local entry = entries[tonumber(ffi.cast("intptr_t", user))]
  local view = setmetatable({_handle = pointer}, calls.classes.foe_view)
  calls.depth = calls.depth + 1
  local is_ok, answer = pcall(body, entry, view)
  calls.depth = calls.depth - 1
  view._handle = nil
  if is_ok then return answer end
  calls.fault = calls.fault or {answer}
  return 0
end

-- LuaJIT has room for few callbacks and never frees one, so these three serve all.
local trampolines = {
  scorer = ffi.cast("foe_scorer", function(user, pointer)
    return ask(user, pointer, function(entry, view)
      return marshal.lower({kind = "number"}, entry.body(view), "The answer of " .. entry.name)
    end)
  end),

  condition = ffi.cast("foe_condition", function(user, pointer, subject)
    return ask(user, pointer, function(entry, view) return entry.body(view, subject) and 1 or 0 end)
  end),

  policy = ffi.cast("foe_policy", function(user, pointer, pick)
    ask(user, pointer, function(entry, view)
      local option, target = entry.body(view, pick.option + 1)
      local path = "The answer of " .. entry.name
      pick.option = marshal.lower({kind = "index"}, option or pick.option + 1, path)
      if pick.option >= view:option_count() then error(path .. " is past the last option.", 0) end
      pick.target = marshal.lower({kind = "whole", type = "uint32_t"}, target or 0, path)
    end)
  end),
}

-- runtime:add_scorer(name, function(view) return value end)
-- runtime:add_condition(name, function(view, subject) return holds end)
-- runtime:add_policy(name, function(view, drawn) return option, target end); nil keeps the draw.
for kind, trampoline in pairs(trampolines) do
  calls.classes.foe_runtime["add_" .. kind] = function(self, name, body)
    if type(name) ~= "string" or type(body) ~= "function" then
      error(("foecraft: add_%s: Give a name and a function."):format(kind), 2)
    end
    self._entries = self._entries or {}
    local entry = self._entries[kind .. " " .. name]
    if entry then
      entry.body = body
      return
    end
    last_number = last_number + 1
    local callback = ffi.new("foe_callback", ffi.sizeof("foe_callback"), name)
    callback[kind], callback.user = trampoline, ffi.cast("void*", last_number)
    local failure = ffi.new("foe_error", ffi.sizeof("foe_error"))
    if library.foe_add_callback(self:_pointer(), callback, failure) ~= 0 then
      error(("foecraft: add_%s: %s"):format(kind, ffi.string(failure.message)), 2)
    end
    entry = {name = name, body = body}
    entries[last_number], self._entries[kind .. " " .. name] = entry, entry
  end
end
