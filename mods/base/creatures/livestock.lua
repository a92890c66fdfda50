-- What is had from living animals: wool, milk and eggs. How they feed and breed is in entities/.
local hand = require("lib.hand")
local places = require("lib.places")

local FLEECE_SECONDS, MILK_SECONDS = 300, 60
local LAY_SECONDS, LAY_CHANCE, LAY_RANGE = 30, 0.1, 48 -- An egg in five minutes, while someone is about.
local CLUTCH, NEST = 4, 5 -- No hen lays with so many stacks of eggs within so many blocks.

local function grown(ref)
  local entity = game.entity(ref)
  return entity and not entity.components.animal.young and entity or nil
end

local function dress(sheep, name)
  game.change(sheep, {
    puppet_spawner = {rig = "base.rig." .. name}, damageable = {loot = "base.loot." .. name},
  })
end

game.on("use", "base.entity.sheep", function(event)
  local sheep = game.is(event.stack and event.stack.id, "base.item.shears") and grown(event.entity)
  if not sheep or sheep.components.puppet_spawner.rig == "base.rig.shorn_sheep" then return end
  dress(sheep.ref, "shorn_sheep")
  game.timer("fleece", FLEECE_SECONDS, sheep.ref)
  game.drop(places.moved(sheep.position, 0, 1, 0), "base.item.wool", math.random(2, 3))
  game.play("snip", sheep.position)
  hand.wear(event.player)
  return false
end)

game.on("timer", "fleece", function(event) dress(event.entity, "sheep") end)

game.on("use", "base.entity.cow", function(event)
  local cow = game.is(event.stack and event.stack.id, "base.item.bucket") and grown(event.entity)
  if not cow then return end
  local now = game.time()
  if now < (game.data(cow.ref) or {milk_at = 0}).milk_at then
    game.say("base.cow.dry", event.player)
  else
    game.set_data(cow.ref, {milk_at = now + MILK_SECONDS})
    hand.exchange(event.player, "base.item.milk_bucket")
    game.play("bucket_fill", cow.position)
  end
  return false
end)

game.on("eat", "base.item.milk_bucket", function(event) game.effect(event.player, "base.effect.venom", 0) end)

local function eggs_near(hen)
  local count = 0
  for _, ref in ipairs(game.near(hen.position, NEST)) do
    local item = game.entity(ref).components.item
    if item and item.id == "base.item.egg" then count = count + 1 end
  end
  return count
end

-- What is dropped lies for good, so wild hens lay nothing, and a forgotten coop does not fill up.
local function lay(ref)
  local hen = game.entity(ref)
  if hen.base ~= "base.entity.hen" or hen.components.wild or not grown(ref) then return end
  if eggs_near(hen) >= CLUTCH then return end
  game.drop(hen.position, "base.item.egg")
  game.play("hen_idle", hen.position)
end

-- Luck is tried first, since looking at an entity costs more.
local function lay_eggs()
  local tried = {}
  for _, player in ipairs(game.players()) do
    for _, ref in ipairs(game.near(player, LAY_RANGE)) do
      if not tried[ref] and math.random() < LAY_CHANCE then lay(ref) end
      tried[ref] = true
    end
  end
  game.timer("lay", LAY_SECONDS)
end

game.on("timer", "lay", lay_eggs)
game.on("start", function() game.timer("lay", LAY_SECONDS) end)

-- The young are not worth killing.
for _, kind in ipairs({"sheep", "cow", "pig", "hen", "deer"}) do
  game.on("death", "base.entity." .. kind, function(event)
    if not grown(event.entity) then game.change(event.entity, {damageable = {loot = ""}}) end
  end)
end
