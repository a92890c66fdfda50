-- Putting down a boat or a lift, and getting it back. Their components do the rest.
local blocks = require("lib.blocks")
local hand = require("lib.hand")
local places = require("lib.places")

local REACH = 5

local function has_room(point, width, height)
  local low = places.block_of(places.moved(point, -width / 2, 0, -width / 2))
  local high = places.block_of(places.moved(point, width / 2, height, width / 2))
  for x = 0, high.x - low.x do
    for y = 0, high.y - low.y do
      for z = 0, high.z - low.z do
        local at = places.moved(low, x, y, z)
        if not game.loaded(at) or blocks.at(at).solid then return false end
      end
    end
  end
  return true
end

-- The corner of that block nearest to the point, of those where the thing fits.
local function roomy_corner(at, point, width, height)
  local best, least = nil, math.huge
  for corner = 0, 3 do
    local tried = places.moved(at, corner % 2, 0, corner // 2)
    local distance = (tried.x - point.x) ^ 2 + (tried.z - point.z) ^ 2
    if distance < least and has_room(tried, width, height) then best, least = tried, distance end
  end
  return best
end

-- `choose` gives the place and the yaw, from the ray's hit and the player's yaw.
local function vehicle(name, choose)
  hand.on_use("base.item." .. name, function(event)
    local hit = game.ray(event.player, nil, REACH, true)
    if not hit or not hit.at then return end
    local place, yaw = choose(hit, game.entity(event.player).components.player.yaw)
    if not place then
      game.say("base." .. name .. ".no_room", event.player)
      return true
    end
    local made = game.spawn("base.entity." .. name, place)
    game.move(made, place, yaw)
    game.play("base.cue.wood_place", made)
    hand.spend(event.player)
    if name == "lift" then game.say("base.lift.placed", event.player) end
    return true
  end)

  game.on("death", "base.entity." .. name, function(event)
    game.drop(game.entity(event.entity).position, "base.item." .. name)
  end)
end

vehicle("boat", function(hit, yaw)
  local at = places.beside(hit.at, blocks.at(hit.at).liquid and "up" or hit.face)
  local point = {x = hit.point.x, y = at.y, z = hit.point.z, world = at.world}
  return has_room(point, 1.3, 0.5) and point or roomy_corner(at, point, 1.3, 0.5), yaw
end)

vehicle("lift", function(hit)
  local at = blocks.at(hit.at).replaceable and hit.at or places.beside(hit.at, hit.face)
  return roomy_corner(at, hit.point, 1.94, 1.5), 0
end)
