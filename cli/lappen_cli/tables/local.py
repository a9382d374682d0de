"""A game in this process, with its bots and its save."""

from collections.abc import Sequence
from pathlib import Path
from time import monotonic

import lappen
from lappen import Game, IllegalMove, Narrator
from lappen.language.text import Language
from lappen_cli.saves import Save
from lappen_cli.seats import Seat, names_of
from lappen_cli.tables.protocol import Scene, Told


class LocalTable:
    """`pace` is the seconds that a bot lets pass before its turn, while a human is in the round."""

    def __init__(
        self,
        game: Game,
        seats: Sequence[Seat],
        save: Save,
        language: Language,
        *,
        plugins: Sequence[Path] = (),
        pace: float = 0,
    ) -> None:
        self.own_seats = [number for number, seat in enumerate(seats) if not seat.is_bot]
        self._game = game
        self._seats = seats
        self._names = names_of(seats, language)
        self._save = save
        self._lang = language.code
        self._plugins = plugins
        self._pace = pace
        self._bot_moves_at = monotonic() + pace
        if not game.is_over:
            self._write()

    def look(self, seat: int | None) -> Scene:
        game, captions = self._game, self._narrator(seat).captions()
        view = game.view(seat)
        return Scene(self._seats, self._names, view, captions, game.variants, game.last_event)

    def events(self, seat: int | None, after: int) -> list[Told]:
        narrator = self._narrator(seat)
        return [Told(**dict(e), text=narrator.event(e)) for e in self._game.events(seat, after)]

    def rules(self) -> str:
        game = self._game
        return lappen.rules_text(
            game.name,
            game.players,
            variants=game.variants,
            options=game.options,
            lang=self._lang,
            plugins=self._plugins,
        )

    def play(self, move: str) -> None:
        seat = self._game.turn
        try:
            self._game.play(move)
        except IllegalMove as error:
            raise IllegalMove(self._narrator(seat).error(error), error.code) from None
        self._write()
        if self._pace and self._game.turn != seat and self._is_watched():
            self._bot_moves_at = monotonic() + self._pace

    def ask_bot(self, name: str) -> str:
        return str(self._game.bot_move(name))

    def is_due(self) -> bool:
        return self._game.turn not in self.own_seats and monotonic() >= self._bot_moves_at

    def advance(self) -> None:
        seat = self._game.turn
        if seat is not None and seat not in self.own_seats:
            self.play(self.ask_bot(self._seats[seat].kind))

    def _is_watched(self) -> bool:
        """Humans who are out need not sit through the rest. With none, watching is the point."""
        return not self.own_seats or bool({*self.own_seats} & {*self._game.view(None).active})

    def _narrator(self, seat: int | None) -> Narrator:
        return Narrator(self._game, seat, lang=self._lang, names=self._names)

    def _write(self) -> None:
        record = self._game.record(seats=[str(seat) for seat in self._seats])
        self._save.write(record, is_over=self._game.is_over)
