-- Makes a Lua function of each one in the C API, and a class of each kind of handle.
local ffi = require("ffi")
local prefix = (...):gsub("calls$", "")
local api = require(prefix .. "api")
local library = require(prefix .. "library")
local marshal = require(prefix .. "marshal")

-- `classes[""]` holds the functions that belong to no handle. `depth` counts the callbacks that are
-- running, and `fault` is an error in one, which waits until the library has returned.
local calls = {classes = {[""] = {}}, depth = 0, fault = nil}

local function pointer_of(self)
  if self._battle then return library.foe_battle_view(self._battle:_pointer()) end
  if self._handle == nil then
    error(self._type == "foe_view" and "A callback's view lasts only for the call."
      or ("The %s has been destroyed."):format(self._type:sub(5)), 0)
  end
  return self._handle
end

-- Frees it now, and not when it is collected.
local function destroy(self)
  assert(calls.depth == 0, "A callback may only read its view.")
  if self._handle ~= nil then library[self._type .. "_destroy"](ffi.gc(self._handle, nil)) end
  self._handle = nil
end

for _, described in pairs(api.functions) do
  local owner = described.owner
  if not calls.classes[owner] then
    local class = {_type = owner, _pointer = pointer_of}
    class.destroy = owner ~= "foe_view" and destroy or nil
    class.__index = class
    calls.classes[owner] = class
  end
end

-- `parent` is kept alive, since a runtime holds the callbacks of its battles.
local function wrap(type_name, pointer, parent)
  local class = calls.classes[type_name]
  -- A battle's view is fetched at each use, so that it is never stale.
  if type_name == "foe_view" then return setmetatable({_battle = parent}, class) end
  if pointer == nil then return nil end
  local handle = ffi.gc(pointer, library[type_name .. "_destroy"])
  return setmetatable({_handle = handle, _parent = parent}, class)
end

local function result_of(slot, value, parent)
  if slot.kind == "handle" then return wrap(slot.type, value, parent) end
  return marshal.raise(slot, value)
end

-- Gives the C arguments with their count, and those of them that are to be filled in.
local function arguments_for(described, given, kept)
  local words, outputs, count, next_given = {}, {}, 0, 0
  for _, slot in ipairs(described) do
    local word, size
    if slot.passed == "out" or slot.passed == "error" then
      word = ffi.new(marshal.type_of(slot) .. "[1]")
      if slot.kind == "struct" then word[0].size = ffi.sizeof(slot.type) end
      outputs[slot.passed == "out" and #outputs + 1 or "error"] = {slot = slot, box = word}
    else
      next_given = next_given + 1
      local value = given[next_given]
      if slot.passed == "pointer" and slot.kind == "number" then
        word = value and ffi.new("double[1]", marshal.lower(slot, value, slot.name, kept))
      else
        word, size = marshal.lower(slot, value, slot.name, kept)
      end
    end
    words[count + 1], words[count + 2] = word, size
    count = count + (size and 2 or 1)
  end
  return words, count, outputs
end

-- Gives the outputs, or true if there are none; or false and the reason for a refusal.
local function invoke(name, ...)
  local described, given, kept = api.functions[name], {...}, {}
  local words, count, outputs = arguments_for(described, given, kept)
  local answer = library[name](unpack(words, 1, count))
  if calls.fault and calls.depth == 0 then
    local fault = calls.fault
    calls.fault = nil
    error(fault[1], 0)
  end
  if described.result then return result_of(described.result, answer, given[1]) end
  if answer ~= api.enums.foe_status.ok then
    local message = ffi.string(outputs.error.box[0].message)
    if answer == api.enums.foe_status.refused then return false, message end
    error(message, 0)
  end
  if #outputs == 0 then return true end
  local results = {}
  for i, output in ipairs(outputs) do results[i] = result_of(output.slot, output.box[0], given[1]) end
  return unpack(results, 1, #outputs)
end

-- Compiled code must not call what may call back.
jit.off(invoke)

-- Puts the caller's line before a message, and not one of ours.
local function finish(name, is_ok, first, ...)
  if is_ok then return first, ... end
  error(type(first) == "string" and ("foecraft: %s: %s"):format(name, first) or first, 2)
end

local function define(owner, name, body)
  calls.classes[owner][name] = function(...)
    if owner ~= "" and getmetatable((...)) ~= calls.classes[owner] then
      error(("foecraft: %s: Call it with a colon, as in %s:%s()."):format(name, owner:sub(5), name), 2)
    end
    return finish(name, pcall(body, ...))
  end
end

for name, described in pairs(api.functions) do
  if described.name then
    define(described.owner, described.name, function(...) return invoke(name, ...) end)
  end
end

for name, listing in pairs(api.listings) do
  local getter = api.functions[listing.get]
  -- The getter starts with some of the counter's arguments, and then takes a position.
  local shared = 0
  while getter[shared + 1].kind ~= "index" do shared = shared + 1 end
  define(getter.owner, name, function(...)
    local all, given = {}, {...}
    for i = 1, invoke(listing.count, ...) do
      given[shared + 1] = i
      all[i] = invoke(listing.get, unpack(given, 1, shared + 1))
    end
    return all
  end)
end

return calls
