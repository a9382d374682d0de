"""A match in play."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from pydantic_core import to_jsonable_python

from lappen.engine.knowledge import Knowledge
from lappen.engine.layouts import Layout, laid_out_table, layout_of
from lappen.engine.referee import find_move
from lappen.engine.rounds import Verdict, finish_round, first_table
from lappen.engine.table import Table
from lappen.engine.turns import legal_moves, make_move
from lappen.errors import IllegalMove, LappenError, PluginError, RecordError, SetupError
from lappen.language.spelling import quoted
from lappen.language.text import Text
from lappen.moves import Move
from lappen.plugin.manager import blame, blaming
from lappen.plugin.registry import Registry
from lappen.plugin.ruleset import RuleSet
from lappen.records import Record
from lappen.sight import Sight
from lappen.views import Event, View, events_of, view_of

_SAMPLE_TRIES = 1000


class Origin(NamedTuple):
    seed: str
    layout: Layout | None


class Game:
    """Made by `new_game` or `replay`. One game is for one thread at a time; clones are not."""

    __slots__ = (
        "_borrowed",
        "_knowledge",
        "_legal",
        "_moves",
        "_origin",
        "_registry",
        "_table",
        "_verdict",
        "is_over",
        "version",
    )

    def __init__(self, registry: Registry, rules: RuleSet, origin: Origin) -> None:
        self._registry = registry
        self._origin: Origin | None = origin
        with blaming(rules.plugins, rules.game.name):
            self._begin(rules, origin)

    def _begin(self, rules: RuleSet, origin: Origin) -> None:
        seed, layout = origin
        self._table = laid_out_table(rules, seed, layout) if layout else first_table(rules, seed)
        self._legal = legal_moves(self._table)
        self._verdict: Verdict | None = None
        self._knowledge: dict[int | None, Knowledge] = {}
        self._moves: list[Move] = []
        # A clone borrows the earlier moves, as (what that game borrowed, its list, how many).
        self._borrowed: tuple[Any, ...] = ()
        self.is_over = False
        self.version = 0
        if not self._legal:
            if layout:
                raise SetupError("Bad layout. First hand has no legal move.", "bad-layout")
            raise self._stuck()

    @property
    def name(self) -> str:
        return self._table._rules.game.name

    @property
    def players(self) -> int:
        return self._table.players

    @property
    def variants(self) -> list[str]:
        return [variant.name for variant in self._table._rules.variants]

    @property
    def options(self) -> dict[str, Any]:
        """Every option, with the value that is played."""
        options: dict[str, Any] = to_jsonable_python(vars(self._table.options))
        return options

    @property
    def turn(self) -> int | None:
        return None if self.is_over else self._table.turn

    @property
    def round(self) -> int:
        return self._table.round

    @property
    def scores(self) -> list[int]:
        return list(self._table.scores)

    @property
    def winners(self) -> list[int]:
        return list(self._verdict.winners) if self._verdict else []

    @property
    def losers(self) -> list[int]:
        return list(self._verdict.losers) if self._verdict else []

    @property
    def last_event(self) -> int:
        """The number of the newest event."""
        number: int = self._table._log[1]
        return number

    def legal_moves(self) -> list[Move]:
        return self._legal.copy()

    def read_move(self, move: Move | str) -> Move:
        """The legal move that this stands for, without playing it. Raises `IllegalMove`."""
        if self.is_over:
            raise IllegalMove(Text("The match is over."), "match-over")
        with blaming(self._table._rules.plugins, self.name):
            return find_move(self._table, self._legal, str(move))

    def play(self, move: Move | str) -> None:
        """Make a move. On `IllegalMove` or `PluginError` the game is as it was."""
        if move not in self._legal:
            move = self.read_move(move)
        table = self._table
        try:
            if make_move(table, move):
                self._legal = legal_moves(table)
            else:
                self._finish_round()
            if not (self._legal or self.is_over):
                raise self._stuck()
        except Exception as error:
            self._take_back()
            if isinstance(error, PluginError):
                raise
            raise blame(table._rules.plugins, error, self.name) from error
        self._moves.append(move)
        self.version += 1

    def _finish_round(self) -> None:
        result = finish_round(self._table)
        if isinstance(result, Table):
            self._table, self._legal = result, legal_moves(result)
        else:
            self._verdict, self._legal, self.is_over = result, [], True

    def _stuck(self) -> PluginError:
        plugins = " + ".join([self.name, *self.variants])
        return PluginError(
            f"{plugins} leaves seat {self.turn} with no legal move.", "no-legal-move"
        )

    def _take_back(self) -> None:
        """Undo half a move by playing the rest again, which spares every good move a backup."""
        if origin := self._origin:
            moves = self._played()
            self._origin = None  # If they fail too, do not try again.
            try:
                self._begin(self._table._rules, origin)
                for move in moves:
                    self.play(move)
            finally:
                self._origin = origin

    def _played(self) -> list[Move]:
        stretches, link = [self._moves], self._borrowed
        while link:
            link, moves, count = link
            stretches.append(moves[:count])
        return [move for stretch in reversed(stretches) for move in stretch]

    def bot_move(self, name: str, rng: Random | None = None) -> Move:
        """The move that a bot would make now. Without `rng`, the same one every time."""
        bot = self._registry.bot(self._table._rules.game, name)
        if self.is_over:
            raise IllegalMove(Text("The match is over."), "match-over")
        try:
            move = bot.choose(Sight(self, rng))
        except Exception as error:
            reason = error if isinstance(error, LappenError) else f"{type(error).__name__}: {error}"
            raise PluginError(f"The bot {bot.name} failed: {reason}", "bot-failed") from error
        try:
            return move if isinstance(move, Move) and move in self._legal else self.read_move(move)
        except IllegalMove as error:
            message = f"The bot {bot.name} chose the illegal move {quoted(move)}: {error}"
            raise PluginError(message, "bot-failed") from error

    def view(self, seat: int | None) -> View:
        """What a seat sees now. `None` is a spectator."""
        self._check_seat(seat)
        with blaming(self._table._rules.plugins, self.name):
            return view_of(self._table, seat, self._legal, self._verdict, self.version)

    def events(self, seat: int | None, after: int = 0, *, limit: int | None = None) -> list[Event]:
        """The events numbered above `after`, as a seat saw them."""
        self._check_seat(seat)
        return events_of(self._table, seat, after, limit)

    def _check_seat(self, seat: int | None) -> None:
        # A negative index would show the last seat's hand.
        if seat is not None and not (isinstance(seat, int) and 0 <= seat < self._table.players):
            raise ValueError(f"There is no seat {seat!r}: they are 0 to {self.players - 1}.")

    def clone(self) -> Game:
        return self._with(self._table._copy())

    def __copy__(self) -> Game:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Game:
        return self.clone()

    def _with(self, table: Table) -> Game:
        twin = object.__new__(Game)
        twin._table = table
        twin._registry = self._registry
        twin._origin = self._origin
        twin._legal = self._legal
        twin._verdict = self._verdict
        twin._knowledge = {}
        twin._moves = []
        twin._borrowed = (self._borrowed, self._moves, len(self._moves))
        twin.is_over = self.is_over
        twin.version = self.version
        return twin

    def sample(self, seat: int | None, rng: Random) -> Game:
        """A copy with all that the seat cannot see dealt anew, under a fresh seed."""
        self._check_seat(seat)
        if seat not in self._knowledge:
            self._knowledge[seat] = Knowledge(seat)
        for _ in range(_SAMPLE_TRIES):
            twin = self._with(self._knowledge[seat].imagine(self._table, rng))
            twin._origin, twin._borrowed = None, ()
            twin._legal = [] if self.is_over else legal_moves(twin._table)
            # Everyone knows that the seat to move has a move.
            if twin._legal or self.is_over:
                return twin
        raise self._stuck()

    def layout(self) -> Layout:
        """Where all the cards are now, for referees and tests. It is not a saved game."""
        return layout_of(self._table)

    def record(self, seats: Sequence[str] | None = None) -> Record:
        """The set-up and the moves, and optionally who sat where."""
        if self._origin is None:
            raise RecordError("A sample has no record: its cards were never dealt or played so.")
        if seats is not None and len(seats) != self.players:
            raise ValueError(f"There are {self.players} seats to name, not {len(seats)}.")
        rules = self._table._rules
        return Record(
            format=1,
            game=self.name,
            players=self.players,
            variants=self.variants,
            options=self.options,
            seed=self._origin.seed,
            layout=to_jsonable_python(self._origin.layout),
            rules={p.key(self.name): p.version for p in (rules.game, *rules.variants)},
            moves=[str(move) for move in self._played()],
            seats=None if seats is None else list(seats),
        )

    def __repr__(self) -> str:
        return f"<Game {self.name}, round {self.round}, {self.version} moves, scores {self.scores}>"
