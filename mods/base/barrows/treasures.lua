-- What the unique things in a barrow's vault do, beyond their numbers.
local DAWN_HEALING = 3

local function has(player, slot, item)
  slot.ref = player
  local stack = game.slot(slot)
  return stack and game.is(stack.id, item)
end

game.on("death", function(event)
  local killer = event.cause == "blow" and event.by and game.entity(event.by)
  if not (killer and killer.components.player) then return end
  if not has(killer.ref, {slot = "hand"}, "base.item.dawnblade") then return end
  local health = killer.components.health
  if health.current <= 0 then return end
  game.change(killer.ref, {health = {current = math.min(health.max, health.current + DAWN_HEALING)}})
  game.particles("base.particle.sparkle", killer.ref)
end)

game.on("hurt", "base.entity.player", function(event)
  local is_trap = event.cause == "spikes" or (event.cause == "shot" and not event.by)
  if is_trap and has(event.player, {slot = 0, inventory = "armour"}, "base.item.warden_helm") then
    return false
  end
end)
