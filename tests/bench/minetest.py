"""Debian's Minetest, standing on a hill in a new world and facing each heading in turn.

It cannot be asked whether it has finished loading, so a heading is measured over the first QUIET_S
seconds in which its map generator and mesher threads were idle.
"""

import math
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path
from statistics import fmean

from frames import FOV, HEADINGS, VIEW_BLOCKS, Span, View, first_swap_after, frame_rate
from stage import HEIGHT, TIMEOUT_S, WIDTH, BenchError, Home, Stage, peak_memory_mb

PROGRAM = Path("/usr/games/minetest")
QUIET_S = 6.0  # Well above the 2 s that its server rests between scans for unsent blocks.
SETTLE_S = 1.0  # The turn and the last uploads land in the start of a quiet stretch.
POLL_S = 0.25
BUSY_SHARE = 0.02  # Loader threads that use more of one core than this are still loading.

WORLDMOD = """
local dir, heading = core.get_worldpath(), nil
core.register_on_joinplayer(function() core.safe_file_write(dir .. "/joined", "") end)
core.register_globalstep(function()
    local player, file = core.get_connected_players()[1], io.open(dir .. "/heading")
    local wanted = file and tonumber(file:read("*a"))
    if file then file:close() end
    if player and wanted and wanted ~= heading then
        heading = wanted
        player:set_look_horizontal(math.rad(heading))
        player:set_look_vertical(0)
    end
end)
"""

# Whole map chunks, which are 80 blocks each way, round the place where the view is measured.
GENERATED = ((1008, -112, -672), (1407, 287, -273))
GENERATING_MOD = """
local low, high = {x = %d, y = %d, z = %d}, {x = %d, y = %d, z = %d}
core.after(0, core.emerge_area, low, high, function(_, _, remaining)
    if remaining == 0 then core.safe_file_write(core.get_worldpath() .. "/generated", "") end
end)
""" % (*GENERATED[0], *GENERATED[1])

NO_OUTSIDE_CONTACT: dict[str, object] = {
    "update_information_url": "", "update_last_checked": "disabled", "contentdb_url": "",
    "serverlist_url": "", "server_announce": "false", "enable_remote_media_server": "false",
    "bind_address": "127.0.0.1", "enable_ipv6": "false",
}
CLIENT = {
    "screen_w": WIDTH, "screen_h": HEIGHT, "vsync": "false", "fps_max": 10000,
    "fps_max_unfocused": 10000, "fov": FOV, "viewing_range": VIEW_BLOCKS, "smooth_lighting": "true",
    "enable_clouds": "false", "enable_sound": "false",
}
WORLD = {
    "fixed_map_seed": 42, "mg_name": "v7", "num_emerge_threads": 1, "enable_damage": "false",
    "static_spawnpoint": "1200,19,-440", "time_speed": 0, "world_start_time": 12000,
    "max_block_send_distance": VIEW_BLOCKS // 16, "max_block_generate_distance": VIEW_BLOCKS // 16,
}


def prepare(folder: Path, script: str) -> None:
    mod = folder / "world/worldmods/bench"
    mod.mkdir(parents=True)
    (mod / "mod.conf").write_text("name = bench\n")
    (mod / "init.lua").write_text(script)
    (folder / "world/world.mt").write_text("gameid = minetest\nbackend = sqlite3\n")
    settings = {**NO_OUTSIDE_CONTACT, **CLIENT, **WORLD}
    lines = [f"{key} = {value}\n" for key, value in settings.items()]
    (folder / "minetest.conf").write_text("".join(lines))


def loader_cpu_s(pid: int) -> float:
    """CPU seconds used so far by the threads that generate and mesh the map."""
    tasks = [task for task in Path(f"/proc/{pid}/task").iterdir()
             if (task / "comm").read_text().startswith(("Emerge", "MeshUpdate"))]
    if not tasks:
        raise BenchError("Minetest has no Emerge or MeshUpdate thread")
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def pause(home: Home, game: subprocess.Popen[bytes], seconds: float, deadline: float) -> None:
    time.sleep(seconds)
    if game.poll() is not None:
        raise home.failure(f"Minetest exited with status {game.returncode}")
    if time.monotonic() > deadline:
        raise home.failure(f"Minetest was still loading after {TIMEOUT_S:.0f} s")


def quiet_stretch(home: Home, game: subprocess.Popen[bytes]) -> Span:
    start, used = time.monotonic(), loader_cpu_s(game.pid)
    deadline = start + TIMEOUT_S
    while time.monotonic() - start < QUIET_S:
        pause(home, game, POLL_S, deadline)
        before, used = used, loader_cpu_s(game.pid)
        if used - before > BUSY_SHARE * POLL_S:
            start = time.monotonic()
    return Span(start, time.monotonic())


def measure_view(stage: Stage) -> View:
    home = stage.new_home()
    prepare(home.folder, WORLDMOD)
    world = home.folder / "world"
    command = [str(PROGRAM), "--go", "--config", "minetest.conf", "--world", str(world)]
    launched = time.monotonic()
    with home.run(command) as game:
        while not (world / "joined").exists():
            pause(home, game, 0.02, launched + TIMEOUT_S)
        joined = time.monotonic()
        quiet = []
        for heading in HEADINGS:
            (world / "heading").write_text(str(heading))
            quiet.append(quiet_stretch(home, game))
            stage.photograph(f"minetest_{heading}")
        memory = peak_memory_mb(game.pid)
    swaps = home.swaps()
    return View(rates=[frame_rate(swaps, Span(start + SETTLE_S, end)) for start, end in quiet],
                peak_mb=memory, first_frame_s=first_swap_after(swaps, joined) - launched,
                complete_s=quiet[0].start - launched)


def generate(stage: Stage) -> tuple[Path, float]:
    """In a server with no players. Its world, and the CPU seconds of its one generating thread."""
    home = stage.new_home()
    prepare(home.folder, GENERATING_MOD)
    world = home.folder / "world"
    command = [str(PROGRAM), "--server", "--config", "minetest.conf", "--world", str(world)]
    deadline = time.monotonic() + TIMEOUT_S
    with home.run(command) as game:
        while not (world / "generated").exists():
            pause(home, game, POLL_S, deadline)
        return world, loader_cpu_s(game.pid)


def measure_block_bytes(stage: Stage) -> tuple[float, float]:
    """The mean size of its map blocks: all of them, and those from y = -16 to 31."""
    world, _ = generate(stage)
    with closing(sqlite3.connect(world / "map.sqlite")) as saved:
        sizes = [((((place + 2048) >> 12) + 2048) % 4096 - 2048, size)
                 for place, size in saved.execute("SELECT pos, length(data) FROM blocks")]
    (_, bottom, _), (_, top, _) = GENERATED
    return (fmean(size for y, size in sizes if bottom <= y * 16 <= top),
            fmean(size for y, size in sizes if -1 <= y <= 1))


def measure_generation(stage: Stage) -> float:
    """Blocks for each CPU second."""
    _, seconds = generate(stage)
    return math.prod(high - low + 1 for low, high in zip(*GENERATED)) / seconds
