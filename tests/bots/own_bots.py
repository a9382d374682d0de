"""A user's bots, as `--plugin` loads them."""

import os
import sys
import threading

from lappen import BotPlugin


def lowest(sight):
    return sight.legal_moves[0]


def chatty(sight):
    print("thinking")
    return lowest(sight)


def stuck(sight):
    """Plays on, until a deal gives it an ace of spades to lead."""
    if sight.view.version == 0 and "AS" in sight.view.hand:
        print("stuck", file=sys.stderr, flush=True)
        threading.Event().wait(120)
    return lowest(sight)


lowest_bot = BotPlugin("lowest", lowest)
chatty_bot = BotPlugin("chatty", chatty)
stuck_bot = BotPlugin("stuck", stuck)
raises = BotPlugin("raises", lambda sight: 1 / 0)
illegal = BotPlugin("illegal", lambda sight: "red-joker")
silent = BotPlugin("silent", lambda sight: None)
exits = BotPlugin("exits", lambda sight: sys.exit(3))
dies = BotPlugin("dies", lambda sight: os._exit(3))
