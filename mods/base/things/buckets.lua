-- Buckets, and filling bottles. A liquid may be a block of its own, or held in a wet one such as a fence.
local blocks = require("lib.blocks")
local farming = require("things.farming")
local hand = require("lib.hand")
local places = require("lib.places")

local REACH = 5
local bucket_of = {} -- By liquid.

-- The source that a player is looking at, and its place.
local function aimed_source(player)
  local hit = game.ray(player, nil, REACH, true)
  local block = blocks.describe(hit and hit.block)
  if block.source and game.loaded(hit.at) then return block, hit.at end
end

-- What a block becomes when the liquid is poured in, or nil if it has no room.
local function filled(block, liquid)
  if block.replaceable then return liquid end
  local wet = block.properties.wet == false and game.state(block.state, {wet = true})
  return wet and game.block(wet).fluid == liquid and wet or nil
end

local function slosh(cue, at, liquid)
  game.play(cue, at)
  game.particles(game.block(liquid).hurts and "base.particle.flame" or "base.particle.splash", at)
  farming.water_changed(at)
end

-- Lets the empty bucket take up that liquid and become that item. Both are full ids.
local function bucket(item, liquid)
  bucket_of[liquid] = item
  hand.on_use(item, function(event)
    for _, at in ipairs(event.face and {event.at, places.beside(event.at, event.face)} or {}) do
      local state = game.loaded(at) and filled(blocks.at(at), liquid)
      if state and game.may_change(event.player, at) then
        game.set(at, state)
        if not hand.is_creative(event.player) then hand.exchange(event.player, "base.item.bucket") end
        slosh("base.cue.bucket_empty", at, liquid)
        return true
      end
    end
  end)
end

bucket("base.item.water_bucket", "base.block.water")
bucket("base.item.lava_bucket", "base.block.lava")

hand.on_use("base.item.bucket", function(event)
  local source, at = aimed_source(event.player)
  if not source or not bucket_of[source.fluid] or not game.may_change(event.player, at) then return end
  if source.liquid then game.set(at, "base.block.air") else blocks.change(at, {wet = false}) end
  hand.exchange(event.player, bucket_of[source.fluid])
  slosh("base.cue.bucket_fill", at, source.fluid)
  return true
end)

hand.on_use("base.item.bottle", function(event)
  local source, at = aimed_source(event.player)
  if not source or source.fluid ~= "base.block.water" then return end
  hand.exchange(event.player, "base.item.water_bottle")
  game.play("bucket_fill", at)
  return true
end)

return bucket
