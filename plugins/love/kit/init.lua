-- Foecraft's runtime, for LÖVE and any other LuaJIT.
--
--   local foecraft = require("foecraft")
--   local runtime = foecraft.load("my_game")
--   local battle = runtime:create_refereed_battle({encounter = "ambush", seed = 1})
--   while battle:step().unit ~= 0 do show(battle:events()) end
--
-- Each function of the C API is here without its prefix, as a method of its first argument. Structs
-- are tables, enums are words, and positions count from 1. A failure raises an error, but a refusal
-- by the referee returns false and the reason.
local prefix = (...):gsub("%.init$", "") .. "."
local foecraft = require(prefix .. "calls").classes[""]
require(prefix .. "callbacks")

for name, value in pairs(require(prefix .. "api").constants) do foecraft[name] = value end

foecraft.fighter = require(prefix .. "fighter").new

local function read(path)
  if love and love.filesystem then return assert(love.filesystem.read(path)) end
  local file = assert(io.open(path, "rb"))
  local bytes = file:read("*a")
  file:close()
  return bytes
end

-- A runtime for `name`.foepack. `def` may give `game` and `build`, for the studio.
function foecraft.load(name, def)
  local whole = {pack = read(name .. ".foepack")}
  for key, value in pairs(def or {}) do whole[key] = value end
  return foecraft.create_runtime(whole)
end

-- Proves that this library makes the decisions in `name`.foeref, as the studio did. It gives how
-- many those are, and raises an error at the first that differs.
function foecraft.verify(name)
  return foecraft.load(name):check_reference(read(name .. ".foeref"))
end

return foecraft
