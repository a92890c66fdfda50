-- Arithmetic on the places of blocks.
local places = {}

places.LEVEL_SIDES = {"north", "east", "south", "west"}
places.SIDES = {"north", "east", "south", "west", "up", "down"}
places.STEPS = {
  north = {0, 0, -1}, east = {1, 0, 0}, south = {0, 0, 1}, west = {-1, 0, 0},
  up = {0, 1, 0}, down = {0, -1, 0},
}

function places.moved(at, x, y, z)
  return {x = at.x + x, y = at.y + y, z = at.z + z, world = at.world}
end

function places.beside(at, side)
  return places.moved(at, table.unpack(places.STEPS[side]))
end

-- The block that a position is in.
function places.block_of(point)
  return {x = math.floor(point.x), y = math.floor(point.y), z = math.floor(point.z), world = point.world}
end

-- Where a body stands in that block.
function places.floor_of(at)
  return places.moved(at, 0.5, 0, 0.5)
end

function places.cell_of(at)
  return {x = (at.x + 64) // 128, z = (at.z + 64) // 128, world = at.world}
end

-- Its path, which also serves as a key in tables.
function places.path(at)
  return ("%s/%d,%d,%d"):format(at.world, at.x, at.y, at.z)
end

return places
