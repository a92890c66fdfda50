-- A mod that does too much at once is stopped (docs/lua.md), and players can build any number of furnaces,
-- fires and wires. So those keep an account here, and wait their turn while it is overdrawn.
local pace = {}

pace.RELIGHT = 21000 -- The work of changing a block's light.

-- Half of what the mod earns, and a fifth of what it can hold.
local EACH_SECOND, MOST_SAVED = 20000000, 10000000
local balance, counted_at = MOST_SAVED, 0

function pace.spend(work)
  balance = balance - work
end

-- Whether there is time for that block now, and its ground can be changed. If not, its timer is set to retry.
-- What finishes other work may go on past that, as far as its `overdraft`.
function pace.ready(timer, at, overdraft)
  local now = game.time()
  balance, counted_at = math.min(balance + (now - counted_at) * EACH_SECOND, MOST_SAVED), now
  local loaded = game.loaded(at)
  if loaded and balance + (overdraft or 0) > 0 then return true end
  if game.get(at) then game.timer(timer, loaded and 0.1 or 2, at) end
  return false
end

return pace
