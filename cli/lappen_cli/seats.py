"""Who sits where: `you`, `human:Anna`, a bot's name, or `open`."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

import lappen
from lappen import Game, GameInfo, Text
from lappen.language.spelling import fold_name, quoted, unknown
from lappen.language.text import Language
from lappen_cli.errors import Mistake
from lappen_cli.household import Household
from lappen_cli.printing import clean

HUMAN, OPEN = "human", "open"
_USUAL_PLAYERS = 4


class Seat(NamedTuple):
    kind: str
    """`human`, `open` or a bot's name."""
    name: str = ""

    @property
    def is_bot(self) -> bool:
        return self.kind not in (HUMAN, OPEN)

    def __str__(self) -> str:
        if self.kind != HUMAN:
            return self.kind
        return f"{HUMAN}:{self.name}" if self.name else "you"


def _parse(text: str) -> Seat:
    kind, _colon, name = normalize("NFC", clean(text)).partition(":")
    kind = fold_name(kind)
    return Seat(HUMAN if kind == "you" else kind, name.strip())


def read_seats(texts: Sequence[str], game: GameInfo, *, may_be_open: bool = False) -> list[Seat]:
    known = ["you", HUMAN, *[OPEN] * may_be_open, *(bot.name for bot in game.bots)]
    seats = [_parse(text) for text in texts]
    for text, seat in zip(texts, seats, strict=True):
        if seat.kind == OPEN and not may_be_open:
            raise Mistake("An open seat needs `lappen host`. Give --seats to play here.")
        if seat.kind not in known:
            example = " A person with a name is written human:Anna."
            raise Mistake(unknown("seat", text.partition(":")[0], known) + example)
        if seat.name and seat.kind != HUMAN:
            raise Mistake(f"Only a human's seat takes a name, so {quoted(text)} is no seat.")
    return seats


def recorded_seats(texts: Sequence[str], game: GameInfo) -> list[Seat]:
    """A record may say who sat where in any words. What is no kind of seat is a name."""
    kinds = {HUMAN, OPEN, *(bot.name for bot in game.bots)}
    seats = map(_parse, texts)
    return [
        seat if seat.kind in kinds else Seat(HUMAN, clean(text).strip())
        for seat, text in zip(seats, texts, strict=True)
    ]


def start_match(setup: Household, plugins: Sequence[Path], others: str) -> tuple[Game, list[Seat]]:
    """`others` fills the seats beside yours, if the set-up names none."""
    info = lappen.game_info(setup.game, plugins=plugins)
    texts = setup.seats or usual_seats(info, others, setup.players)
    seats = read_seats(texts, info, may_be_open=others == OPEN)
    match = lappen.new_game(
        info.name,
        len(seats),
        variants=setup.variants,
        options=setup.options,
        seed=setup.seed,
        layout=setup.layout,
        plugins=plugins,
    )
    return match, seats


def usual_seats(game: GameInfo, others: str, players: int | None) -> list[str]:
    """You and the others: four in all, or as near to that as the game allows."""
    usual = min(max(_USUAL_PLAYERS, game.min_players), game.max_players)
    return ["you"] + [others] * ((players or usual) - 1)


def names_of(seats: Sequence[Seat], language: Language) -> list[str]:
    """A different name for each seat: namesakes are numbered."""
    names = [
        seat.name
        or (seat.kind.capitalize() if seat.is_bot else "")
        or language.say(Text("Player {number}", number=number))
        for number, seat in enumerate(seats, 1)
    ]
    return [
        f"{name} {names[: index + 1].count(name)}" if names.count(name) > 1 else name
        for index, name in enumerate(names)
    ]
