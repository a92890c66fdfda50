"""Trials of the limits of servers and their guests, all on loopback."""

import json

from playing import line
from trial import Case, Outcome, Trial, cut, names, probe, refused, slow


def served(**rules: int) -> Case:
    return Case(
        options=["--serve", "127.0.0.1:0"],
        prepare=lambda folder: (folder / "server.json").write_text(json.dumps(rules)),
    )


def said_characters(outcome: Outcome) -> int:
    return str(outcome.reply()["messages"][-1]).count("я")


def guest(name: str, far: int, says: str, slack: int = 0) -> Trial:
    return refused(probe("network", name), far, says, slack)


TRIALS = {
    "players": cut(probe("network", "players"), 600),
    "`max_players`": slow(lambda n: served(max_players=n), 10**15),
    "the `horizon` of a server": slow(lambda n: served(horizon=n), 10**15),
    "names that a save knows": guest("names", 200_000, "net.full"),
    "protected areas": refused(
        lambda n: line(*[f"protect {name} 0,0,0 1,1,1" for name in names(n)]),
        20_000,
        "protected areas",
    ),
    "a line of chat": cut(lambda n: line("say " + "я" * n, "messages"), 2000, said_characters),
    "lines of chat at once": cut(probe("network", "chat"), 500),
    "connections from one address that have not logged in": cut(probe("network", "calls"), 250),
    "a packet": guest("packet", 400_000, "a packet of .* is past the limit"),
    "a frame from a guest": guest("frame_up", 64 << 20, "a message is past the limit"),
    "a frame from a server": guest("frame_down", 1 << 40, "a message is past the limit"),
    "a guest's commands that wait": guest("commands", 30_000, "it floods"),
    "how far a guest may fall behind": guest("backlog", 1 << 40, "MB behind", slack=1 << 20),
    "mods as they are sent": guest("bundle_bytes", 4 << 30, "past the limit of 2 GB"),
    "files among them": guest("bundle_files", 2_000_000, "200,000 files"),
    "servers that are remembered": cut(probe("files", "servers"), 200_000),
}
