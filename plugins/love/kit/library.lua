-- Finds and loads the native library for this system.
local ffi = require("ffi")
local prefix = (...):gsub("library$", "")
local api = require(prefix .. "api")

local NAMES = {Windows = "foecraft.dll", OSX = "libfoecraft.dylib", Linux = "libfoecraft.so"}
local SYSTEMS = {Windows = "windows", OSX = "macos", Linux = "linux"}
local PROCESSORS = {x64 = "x86_64", arm64 = "arm64"}

local platform = (SYSTEMS[ffi.os] or ffi.os) .. "-" .. (PROCESSORS[ffi.arch] or ffi.arch)
local name = NAMES[ffi.os] or NAMES.Linux
local file = prefix:gsub("%.", "/") .. "lib/" .. platform .. "/" .. name

local function exists(path)
  local opened = io.open(path, "rb")
  return opened and opened:close()
end

local function find()
  if not (love and love.filesystem) then
    local source = debug.getinfo(1, "S").source
    return source:match("^@(.-)library%.lua$") .. "lib/" .. platform .. "/" .. name
  end
  local folder = love.filesystem.getRealDirectory(file)
  if not folder then
    error(("Foecraft has no library for %s. Build the runtime there, and put it at %s.")
      :format(platform, file), 0)
  end
  if exists(folder .. "/" .. file) then return folder .. "/" .. file end

  -- A system loads no library from within a .love archive. Another copy of the game may have this
  -- one open, so each version has a name of its own and is written once.
  local bytes = love.filesystem.read(file)
  local copy = love.data.encode("string", "hex", love.data.hash("md5", bytes)) .. "-" .. name
  if (love.filesystem.getInfo(copy) or {}).size ~= #bytes then
    assert(love.filesystem.write(copy, bytes))
  end
  return love.filesystem.getSaveDirectory() .. "/" .. copy
end

-- A game that reloads its modules must not declare them twice.
if not pcall(ffi.typeof, "foe_vec3") then ffi.cdef(api.declarations) end
return ffi.load(find())
