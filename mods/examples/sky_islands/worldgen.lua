-- This file runs on the workers, apart from init.lua. A painter is called once for each column of 16x16
-- blocks, in any order, so all that it paints follows from the place and the seed.
local TREES = {"base.feature.oak", "base.feature.cherry", "base.feature.birch", "base.feature.maple"}
local COVER = {"base.block.tall_grass", "base.block.tall_grass", "base.block.daisy", "base.block.lavender"}
local TREE_REACH = 12

-- Each square of the grid has one island, somewhere in it.
local function island_in(canvas, spacing, i, k)
  return {
    x = (i + 0.25 + canvas:chance(i, k, 1) / 2) * spacing,
    z = (k + 0.25 + canvas:chance(i, k, 2) / 2) * spacing,
    y = math.floor(canvas:chance(i, k, 3) * 44),
    radius = 9 + canvas:chance(i, k, 4) * 12,
    tree = TREES[1 + math.floor(canvas:chance(i, k, 5) * #TREES)],
  }
end

-- The y of its turf and of its underside, or nothing off its edge.
local function island_at(canvas, island, x, z)
  local away = math.sqrt((x - island.x) ^ 2 + (z - island.z) ^ 2) / island.radius
  local inward = 1 - away + canvas:noise(x, z, 16, 2) * 0.35
  if inward <= 0 then return end
  local top = island.y + math.floor(math.sqrt(inward) * 3 + canvas:noise(x, z, 24, 1, 7) * 2)
  return top, top - 2 - math.floor(inward * island.radius * (1 + canvas:noise(x, z, 5, 1, 9) * 0.7))
end

local function paint_rock(canvas, island)
  for x = canvas.x, canvas.x + 15 do
    for z = canvas.z, canvas.z + 15 do
      local top, bottom = island_at(canvas, island, x, z)
      if top then
        canvas:fill(x, bottom, z, x, top, z, "base.block.limestone")
        canvas:fill(x, top - 1, z, x, top, z, "base.block.dirt")
        canvas:set(x, top, z, "base.block.grass")
        local roll = canvas:chance(x, z, 6)
        if roll < 0.14 then canvas:set(x, top + 1, z, COVER[1 + math.floor(roll * 1000) % #COVER]) end
      end
    end
  end
end

local function plant_trees(canvas, island)
  for n = 1, math.floor(island.radius / 6) do
    local x = math.floor(island.x + (canvas:chance(island.x, island.z, n) - 0.5) * island.radius)
    local z = math.floor(island.z + (canvas:chance(island.z, island.x, n) - 0.5) * island.radius)
    local top = island_at(canvas, island, x, z)
    if top then canvas:place(x, top + 1, z, island.tree) end
  end
end

game.paint("islands", function(canvas)
  local spacing, near = canvas.settings.spacing, {}
  for i = canvas.x // spacing - 1, canvas.x // spacing + 1 do
    for k = canvas.z // spacing - 1, canvas.z // spacing + 1 do
      local island = island_in(canvas, spacing, i, k)
      local gap = math.max(math.abs(island.x - canvas.x - 8), math.abs(island.z - canvas.z - 8))
      if gap < island.radius + 8 + TREE_REACH then near[#near + 1] = island end
    end
  end
  for _, island in ipairs(near) do paint_rock(canvas, island) end
  for _, island in ipairs(near) do plant_trees(canvas, island) end
end)

-- A feature's places are from its foot.
game.paint("arch", function(canvas)
  local block = canvas.settings.block
  for x = -6, 6 do
    for y = 0, 9 do
      local across = math.sqrt(x * x + math.max(y - 3, 0) ^ 2)
      if across > 4.4 and across < 6.2 then canvas:fill(x, y, -1, x, y, 1, block) end
    end
  end
end)
