-- Turns Lua values into those of the C API and back, by the descriptions in api.lua.
local ffi = require("ffi")
local bit = require("bit")
local api = require((...):gsub("marshal$", "") .. "api")

local marshal = {}
local NONE = 0xFFFFFFFF
local RANGES = {
  uint32_t = {0, 2 ^ 32 - 1},
  int32_t = {-2 ^ 31, 2 ^ 31 - 1},
  uint64_t = {0, 2 ^ 53},
  size_t = {0, 2 ^ 53},
  int64_t = {-2 ^ 53, 2 ^ 53},
}

local enum_words = {}
for name, values in pairs(api.enums) do
  enum_words[name] = {}
  for word, value in pairs(values) do enum_words[name][value] = word end
end

local members_by_name = {}
for name, members in pairs(api.structs) do
  members_by_name[name] = {}
  for _, member in ipairs(members) do members_by_name[name][member.name] = member end
end

local function listed(keyed)
  local keys = {}
  for key in pairs(keyed) do keys[#keys + 1] = key end
  table.sort(keys)
  return table.concat(keys, ", ")
end

local function expect(holds, path, wanted, value)
  if holds then return end
  local found = type(value) == "string" and ("%q"):format(value) or tostring(value)
  error(("%s is %s. Give %s."):format(path, found, wanted), 0)
end

-- The C type of one item of an array, or of what a parameter points to.
function marshal.type_of(slot)
  if slot.kind == "text" then return "const char*" end
  return slot.kind == "handle" and slot.type .. "*" or slot.type
end

-- Each takes a description, a value, its path for messages, and a list that keeps memory alive.
local lower = {}

function marshal.lower(slot, value, path, kept)
  return lower[slot.kind](slot, value, path, kept)
end

function lower.whole(slot, value, path)
  if ffi.istype("uint64_t", value) or ffi.istype("int64_t", value) then return value end
  local least, most = unpack(RANGES[slot.type])
  expect(type(value) == "number" and value % 1 == 0 and value >= least and value <= most, path,
    ("a whole number from %.0f to %.0f"):format(least, most), value)
  return value
end

function lower.number(_, value, path)
  expect(type(value) == "number", path, "a number", value)
  return value
end

function lower.flag(_, value, path)
  expect(type(value) == "boolean", path, "true or false", value)
  return value and 1 or 0
end

function lower.index(_, value, path)
  expect(type(value) == "number" and value % 1 == 0 and value >= 1 and value <= NONE, path,
    "a position, counted from 1", value)
  return value - 1
end

function lower.enum(slot, value, path)
  local number = value == nil and 0 or api.enums[slot.type][value]
  if not number then expect(false, path, "one of: " .. listed(api.enums[slot.type]), value) end
  return number
end

function lower.text(_, value, path, kept)
  expect(value == nil or type(value) == "string", path, "a string", value)
  kept[#kept + 1] = value
  return value
end

function lower.bytes(slot, value, path, kept)
  return lower.text(slot, value, path, kept), value and #value or 0
end

function lower.vector(_, value, path)
  local wanted = "{x = ..., y = ..., z = ...} in metres, with y up"
  expect(type(value) == "table", path, wanted, value)
  local x, y, z = value.x or value[1], value.y or value[2] or 0, value.z or value[3]
  expect(type(x) == "number" and type(y) == "number" and type(z) == "number", path, wanted, value)
  return ffi.new("foe_vec3", x, y, z)
end

function lower.handle(slot, value, path, kept)
  if value == nil then return nil end
  expect(type(value) == "table" and value._type == slot.type, path, "a " .. slot.type:sub(5), value)
  kept[#kept + 1] = value
  return value:_pointer()
end

function lower.array(slot, value, path, kept)
  expect(type(value) == "table" and (#value > 0 or next(value) == nil), path, "a list", value)
  local item_type = marshal.type_of(slot.item)
  -- An empty list is not the same as none, so it too points somewhere.
  local items = ffi.new(item_type .. "[?]", #value + 1)
  for i = 1, #value do
    items[i - 1] = marshal.lower(slot.item, value[i], path .. "[" .. i .. "]", kept)
  end
  kept[#kept + 1] = items
  return ffi.new("foe_array", items, #value, ffi.sizeof(item_type))
end

function lower.struct(slot, value, path, kept)
  expect(value == nil or type(value) == "table", path, "a table", value)
  local made = ffi.new(slot.type, ffi.sizeof(slot.type))
  local flags = 0
  for key, given in pairs(value or {}) do
    local member = members_by_name[slot.type][key]
    if not member then
      error(("%s has no %q. It has: %s."):format(path, tostring(key),
        listed(members_by_name[slot.type])), 0)
    end
    local lowered, size = marshal.lower(member, given, path .. "." .. key, kept)
    made[key] = lowered
    if size then made[key .. "_size"] = size end
    flags = bit.bor(flags, member.flag or 0)
  end
  if flags ~= 0 then made.flags = bit.bor(made.flags, flags) end
  return made
end

local raise = {}

function marshal.raise(slot, value)
  return raise[slot.kind](slot, value)
end

-- One that a Lua number cannot hold, such as a hash, stays a 64-bit integer.
function raise.whole(_, value)
  return value > 2 ^ 53 and value or tonumber(value)
end

function raise.number(_, value)
  return value
end

function raise.flag(_, value)
  return value ~= 0
end

function raise.index(_, value)
  return value ~= NONE and value + 1 or nil
end

function raise.enum(slot, value)
  return enum_words[slot.type][value] or value
end

function raise.text(_, value)
  return value ~= nil and ffi.string(value) or nil
end

raise.chars = raise.text

function raise.vector(_, value)
  return {x = value.x, y = value.y, z = value.z}
end

function raise.struct(slot, value)
  local made = {}
  for _, member in ipairs(api.structs[slot.type]) do
    if not member.flag or bit.band(value.flags, member.flag) ~= 0 then
      made[member.name] = marshal.raise(member, value[member.name])
    end
  end
  return made
end

return marshal
