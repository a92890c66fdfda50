"""Finds places by their blocks alone, so that none is chosen for how fast it draws."""

from itertools import product

from ninefold import AIR, Block, Game
from stage import BenchError

LOW, HIGH = 0, 128  # From the sea to above the highest tree.
PLOT, REACH = 48, 96
WOODS = ("jungle", "oak_forest", "pine_forest", "birch_wood", "maple_wood")
TURF = ("base.block.grass", "base.block.forest_floor", "base.block.snowy_grass")


def amount(counts: dict[str, int], *kinds: str) -> int:
    return sum(count for block, count in counts.items() if any(kind in block for kind in kinds))


def leafiest_plot(game: Game) -> tuple[int, int]:
    def leaves(corner: tuple[int, ...]) -> int:
        x, z = corner
        return amount(game.count((x, LOW, z), (x + PLOT - 1, HIGH, z + PLOT - 1)), "leaves")

    woods = [game.run(f"locate {wood}")["path"].rsplit("/", 1)[1].split(",") for wood in WOODS]
    x, z = max(((int(wood[0]) + east, int(wood[2]) + south) for wood in woods
                for east, south in product(range(-REACH, REACH, PLOT), repeat=2)), key=leaves)
    return x + PLOT // 2, z + PLOT // 2


def forest_floor(game: Game) -> Block:
    """A place to stand near the middle of the most leaves, with no tree right before the eyes."""
    middle_x, middle_z = leafiest_plot(game)
    steps = product(range(-PLOT // 2, PLOT // 2), repeat=2)
    for dx, dz in sorted(steps, key=lambda step: step[0] ** 2 + step[1] ** 2):
        x, z = middle_x + dx, middle_z + dz
        if not amount(game.count((x, LOW, z), (x, HIGH, z)), *TURF):
            continue
        y = 1 + next(y for y in range(LOW, HIGH + 1)
                     if amount(game.count((x, y, z), (x, y, z)), *TURF))
        if not amount(game.count((x - 2, y, z - 2), (x + 2, y + 2, z + 2)), "leaves", "log"):
            return x, y, z
    raise BenchError("found nowhere to stand in a forest")


def clear_altitude(game: Game, east: int) -> int:
    """A little above all that lies along z = 0, from the origin's cell to x = `east`."""
    y = LOW
    for x in range(-64, east, 64):
        while set(game.count((x, y, -1), (x + 63, y + HIGH, 1))) != {AIR}:
            y += 4
    return y + 4
