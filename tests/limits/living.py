"""Trials of the limits of a world in play, which mostly cut short rather than refuse."""

from loading import BREAD, STONE, TEXTURE, many
from playing import lua
from trial import Case, Outcome, Trial, cut, refused

FALLING = {"texture": TEXTURE, "falls": True, "opacity": 0}


def after(case: Case, files: dict[str, object], *lines: str) -> Case:
    """With more files, and these lines before its own."""
    return Case(case.files | files, [*lines, *case.lines])


def on_plain(case: Case) -> Case:
    """The flat preset has no creatures, so the default one is made as flat."""
    plain = {"type": "layers", "layers": [{"block": STONE, "top": -1}]}
    case.files["dimensions/plain.json"] = {"generators": {"default": plain}}
    case.files["patches/base/game.json"] = {"dimension": "plain"}
    case.options = ["--preset", "default"]
    return case


def sheets(count: int, edge: int, y: int) -> list[str]:
    """Lines that set so many of the mod's block in cell 0,0, with air under each."""
    lines, far = [], edge // 2 - 1
    for y in range(y, y + 2 * (count // edge**2), 2):
        lines.append(f"fill {-far - 1},{y},{-far - 1} {far},{y},{far} @.block.b")
    return lines + [f"set {x},{y + 2},0 @.block.b" for x in range(count % edge**2)]


def settlement(buildings: int) -> Case:
    middle = {"paving": STONE, "radius": 64, "roads": False}
    hut = {"palette": {"#": "b"}, "layers": [["#"]]}
    parts = {
        f"structures/hut{left}.json": hut
        | {"part_of": {"settlement": "town", "count": [min(left, 8)] * 2}}
        for left in range(buildings, 0, -8)
    }
    case = lua(
        """
        local at = assert(game.address({structure = "@.structure.town", marker = "m"}))
        local from, to = {at.x - 70, -128, at.z - 70}, {at.x + 70, 255, at.z + 70}
        game.load(from, to, function() huts = game.count(from, to)["@.block.b"] end)
        return {count = huts}
        """
    )
    town = {
        "palette": {"#": STONE},
        "layers": [["#"]],
        "markers": [{"name": "m", "at": [0, 0, 0]}],
        "settlement": middle,
        "spacing": 2048,
        "near_start": [300, 600],
    }
    files = {"structures/town.json": town, "blocks/b.json": {"texture": TEXTURE}} | parts
    case = after(case, files, "@", "wait 1")
    case.options = ["--preset", "default", "--seed", "3"]
    return case


def toppled(count: int) -> Case:
    """A row of blocks that each hang on the one before, and the first is taken away."""
    row = f"0,5,0 {count - 1},5,0"
    return Case(
        {"blocks/b.json": {"texture": TEXTURE, "support": "west", "stacks": True}},
        [f"fill {row} @.block.b", "set 0,5,0 air", f"count {row}"],
    )


def fences(count: int) -> Case:
    return after(
        lua('assert(game.get({5, 5, 5}):find("north=true"), "not joined")'),
        {},
        f"fill 0,0,0 63,{(count >> 12) - 1},63 fence",
    )


def waiting_updates(count: int) -> Case:
    return Case({"blocks/b.json": FALLING}, [*sheets(count, 128, 2), "stats"])


def falling(count: int) -> Case:
    census = f"""
        local flying = #game.near({{0, 0, 0}}, 200) - 1
        local landed = game.count({{-8, 0, -8}}, {{7, 30, 7}})["@.block.b"] or 0
        assert(flying + landed == {count}, "some are neither")
        return {{count = flying}}
    """
    return after(lua(census), {"blocks/b.json": FALLING}, *sheets(count, 16, 60), "wait 1")


def random_ticks(count: int) -> Case:
    """A chunk has 14 picks in its turn, and columns in this pattern have theirs together."""
    columns = [(x, z) for x in range(-6, 7) for z in range(-6, 7) if (3 * x + z) % 8 == 0]
    chunks = [(16 * x, y, 16 * z) for y in range(-128, 256, 16) for x, z in columns]
    listening = """
        now, most = 0, 0
        game.on("tick", function() most, now = math.max(most, now), 0 end)
        game.define("block", "b", {
          texture = "base.texture.stone", on_random_tick = function() now = now + 1 end})
    """
    fills = [f"fill {x},{y},{z} {x + 15},{y + 15},{z + 15} @.block.b" for x, y, z in chunks]
    return after(
        lua("return {count = most}", listening), {}, *fills[: -(-count // 14)], "wait 0.5"
    )


def effects(count: int) -> Case:
    body = f"""
        local acting = 0
        for i = 0, {count - 1} do game.effect(event.player, "n" .. i, 100 + i) end
        for i = {count - 1}, 0, -1 do
          if game.effect(event.player, "n" .. i) == 0 then break end
          acting = acting + 1
        end
        return {{count = acting}}
    """
    return after(lua(body), many("effects", count, {"texture": TEXTURE}))


def riders(count: int) -> Case:
    """Of two towers, one is built from its foot up and one from its top down."""
    building = f"""
        local last = game.spawn("base.entity.pig", {{0, 0, 0}})
        local upward, tower = #towers == 0, {{last}}
        for _ = 1, {count} do
          local new = game.spawn("base.entity.pig", {{0, 0, 0}})
          if upward then pcall(game.attach, new, last) else game.attach(last, new) end
          table.insert(tower, new)
          last = new
        end
        table.insert(towers, tower)
    """
    measuring = """
        local function under(ref)
          local rider = game.entity(ref).components.rider
          return rider and 1 + under(rider.on) or 0
        end
        local function tallest(tower)
          local most = 0
          for _, ref in ipairs(tower) do most = math.max(most, under(ref)) end
          return most
        end
        assert(tallest(towers[1]) == tallest(towers[2]), "the order matters")
        return {count = tallest(towers[1])}
    """
    case = lua(f"if #towers < 2 then {building} else {measuring} end", "towers = {}")
    return after(case, {}, "@", "@", "wait 0.1")


def wild(count: int) -> Case:
    rule = {"entity": "e", "group": [1, 16], "seconds": 1, "distance": [60, 96]}
    rules = {f"spawns/s{left}.json": rule | {"cap": min(left, 64)} for left in range(count, 0, -64)}
    return on_plain(
        after(
            lua("return {count = #game.near({0, 0, 0}, 200) - 1}"),
            {"entities/e.json": {"components": {"puppet_spawner": {"rig": "base.rig.pig"}}}}
            | rules,
            "difficulty peaceful",
            "wait 30",
        )
    )


def nested_loot(depth: int) -> Case:
    tables: dict[str, object] = {
        f"loot/n{i}.json": {"always": [{"item": BREAD}] + [{"table": f"n{i + 1}"}] * (i < depth)}
        for i in range(depth + 1)
    }
    return after(lua('return {count = #game.roll_loot("n0") - 1}'), tables)


def long_roll(count: int) -> Case:
    """Each entry and each stack is one. The limit falls within the first entry."""
    entries = [{"item": "i", "count": min(left - 1, 9999)} for left in range(count, 1, -10_000)]
    return after(
        lua('return {count = #game.roll_loot("l") + 1}'),
        {"items/i.json": {"texture": TEXTURE, "stack": 1}, "loot/l.json": {"always": entries}},
    )


def in_batches(count: int, attempt: str, loading: str = "") -> Case:
    """Counts each `i` for which that is true, with a command's work for each few hundred."""
    body = f"""
        for i = tried + 1, math.min(tried + 500, {count}) do
          tried, kept = i, kept + ({attempt} and 1 or 0)
        end
        return {{count = kept}}
    """
    return Case(lua(body, f"tried, kept = 0, 0 {loading}").files, ["@"] * -(-count // 500))


def quests(count: int) -> Case:
    return in_batches(
        count,
        'game.begin_quest(event.player, "q" .. i)',
        f'for i = 1, {count} do game.define("quest", "q" .. i, '
        '{title = "Q", steps = {s = {text = "x"}}}) end',
    )


def flags(count: int) -> Case:
    return in_batches(
        count,
        "set(event.player, 'f' .. i)",
        "local function set(player, name) "
        "game.apply({{flag = name}}, player) return game.flag(player, name) == 1 end",
    )


def nested_signals(depth: int) -> Case:
    again = f'heard = heard + 1 if heard < {depth} then game.signal("s") end'
    return lua(
        'game.signal("s") return {count = heard}',
        f'heard = 0 game.on("signal", "s", function() {again} end)',
    )


def wide_condition(count: int) -> Case:
    """Each part holds, so the whole fails only if some are dropped."""
    condition = {"all": [{"time": [0, 24]}] * (count - 1)}
    quest = {"title": "Q", "requires": condition, "steps": {"s": {"text": "x"}}}
    return Case({"quests/q.json": quest}, ["quest @.quest.q begin"])


def emptied(outcome: Outcome) -> int:
    return int(outcome.reply()["counts"]["base.block.air"])


def pending(outcome: Outcome) -> int:
    return int(outcome.reply()["updates_pending"])


TRIALS: dict[str, Trial] = {
    "buildings in a settlement": cut(settlement, 1000),
    "blocks that follow from one change": cut(toppled, 1000, emptied),
    "a fill whose fences and panes are joined": refused(fences, 1 << 20, "not joined", 1 << 12),
    "updates that wait in a cell": cut(waiting_updates, 1 << 20, pending),
    "blocks falling in sight": cut(falling, 2048),
    "random ticks in a tick": cut(random_ticks, 7000, slack=4),
    "effects on one entity": cut(effects, 1000),
    "riders, one on another": cut(riders, 100),
    "wild creatures, for each player": cut(wild, 10_000),
    "loot tables within tables": cut(nested_loot, 5000),
    "entries and stacks in one roll": cut(long_roll, 10_000_000),
    "a player's quests": cut(quests, 30_000),
    "a player's flags": cut(flags, 100_000),
    "conditions, effects and signals within one another": cut(nested_signals, 10**15),
    "all of those from one cause": refused(wide_condition, 500_000, "cannot begin"),
}
