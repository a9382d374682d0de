"""What a caller can do. Each check comes in the order 404, 401, 409, 422."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import lappen
from lappen import IllegalMove, Record, Text
from lappen.language.spelling import quoted
from lappen_api.bots.driver import Driver
from lappen_api.models import CreatedSeat, CreatedTable, Hint, Join, Joined, NewMove, NewTable
from lappen_api.problems import Problem, match_not_over, match_over
from lappen_api.service import seating, telling
from lappen_api.service.catalogue import Catalogue
from lappen_api.service.table import Table
from lappen_api.service.tables import Tables
from lappen_api.service.tokens import hashed, new_id, new_token, rematch_id
from lappen_api.settings import Settings
from lappen_api.store.rows import HUMAN, Charter
from lappen_api.store.store import Store


class Service:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.settings = settings
        self.store = store
        self.catalogue = Catalogue(settings.plugins)
        self.tables = Tables(store, settings)
        self.bots = Driver(self.tables, settings)

    async def create(self, wish: NewTable) -> CreatedTable:
        _check_option_sizes(wish.options or {}, self.settings.max_option_value)
        game = await asyncio.to_thread(
            lappen.new_game,
            wish.game,
            len(wish.seats),
            variants=wish.variants or (),
            options=wish.options,
            seed=wish.seed,
            layout=wish.layout,
            plugins=self.settings.plugins,
        )
        bots, longest_name = self.catalogue.bots(game.name), self.settings.max_name_length
        seats = [seating.read_seat(text, bots, longest_name) for text in wish.seats]
        tokens = {n: new_token() for n, seat in enumerate(seats) if seat.kind == HUMAN}
        for number, token in tokens.items():
            seats[number] = seats[number]._replace(token_hash=hashed(token))
        created = CreatedTable(
            id=new_id(),
            host_token=new_token(),
            invite=new_id(),
            seats=[
                CreatedSeat(seat=n, kind=s.kind, token=tokens.get(n)) for n, s in enumerate(seats)
            ],
        )
        charter = Charter(
            record=game.record([seat.recorded for seat in seats]),
            turn_seconds=wish.turn_seconds,
            fixed_shuffle=wish.seed is not None,
            maker_seats=list(tokens),
            host_hash=hashed(created.host_token),
            invite_hash=hashed(created.invite),
        )
        await self.tables.add(Table.new(created.id, charter, seats, game))
        return created

    async def rematch(self, table_id: str, token: str | None) -> Table:
        """The same rules, seats and secrets with new cards. Everyone who asks gets one table."""
        old = await self.tables.get(table_id)
        if old.viewer(token) is None and not old.is_host(token):
            raise _token_needed()
        if old.status != "over":
            raise match_not_over()
        game = lappen.new_game(
            old.game.name,
            old.game.players,
            variants=old.game.variants,
            options=old.game.options,
            plugins=self.settings.plugins,
        )
        changed = {notice.seat for notice in old.stored.notices if notice.type in seating.CHANGES}
        news = {
            "record": game.record([seat.recorded for seat in old.seats]),
            "fixed_shuffle": False,
            "maker_seats": [seat for seat in old.stored.charter.maker_seats if seat not in changed],
        }
        table = Table.new(
            rematch_id(table_id), old.stored.charter.model_copy(update=news), old.seats, game
        )
        await self.tables.add(table)
        await self.tables.change(table_id, lambda now: now.after_rematch(table.id))
        return await self.tables.get(table.id)

    async def join(self, table_id: str, wish: Join) -> Joined:
        token, longest_name = wish.token or new_token(), self.settings.max_name_length
        table = await self.tables.change(
            table_id, lambda now: seating.join(now, wish.invite, wish.name, token, longest_name)
        )
        seat = table.seat_holding(token)
        assert seat is not None
        return Joined(seat=seat, token=token)

    async def hand_over(self, table_id: str, token: str | None, seat: int, kind: str) -> Table:
        def decide(table: Table) -> Table:
            return seating.hand_over(table, token, seat, kind, self.catalogue.bots(table.game.name))

        return await self.tables.change(table_id, decide)

    async def move(self, table_id: str, token: str | None, wish: NewMove, lang: str) -> Table:
        try:
            return await self.tables.change(table_id, lambda now: _play(now, token, wish, lang))
        except Problem as problem:
            if problem.code in ("stale-version", "match-over"):
                table = await self.tables.recent(table_id)
                if await self._is_repeat(table, table.viewer(token), wish):
                    return table
            raise

    async def _is_repeat(self, table: Table, seat: int | None, wish: NewMove) -> bool:
        moves = table.stored.moves
        if wish.version >= len(moves) or moves[wish.version].seat != seat:
            return False
        played = moves[wish.version].move
        if wish.move == played:
            return True
        # What a short form such as "5 5" meant depends on the cards at the time.
        then = await self.tables.game_at(table, wish.version)
        with suppress(IllegalMove):
            return str(then.read_move(wish.move)) == played
        return False

    async def hint(self, table_id: str, token: str | None, bot: str) -> Hint:
        table = await self.tables.get(table_id)
        seat = _seat_in_turn(table, token, table.game.version)
        kind = seating.read_choice("bot", bot, self.catalogue.bots(table.game.name))
        return Hint(move=await self.bots.suggest(table, seat, kind), version=table.game.version)

    async def wait_for_turn(self, table: Table, token: str | None) -> Table:
        give_up = time.monotonic() + self.settings.wait_seconds
        while True:
            seat = table.viewer(token)
            if table.status == "over" or (seat is not None and table.turn == seat):
                return table
            later = await self.tables.successor(table, give_up - time.monotonic())
            if later is None:
                return table
            table = later

    async def record(self, table_id: str, token: str | None) -> Record:
        table = await self.tables.get(table_id)
        table.viewer(token)
        if table.status != "over":
            raise match_not_over()
        return table.game.record([seat.recorded for seat in table.seats])


def _seat_in_turn(table: Table, token: str | None, seen_version: int) -> int:
    seat, version = table.viewer(token), table.game.version
    if seat is None:
        raise _token_needed()
    if table.status == "over":
        raise match_over(version)
    if table.status == "waiting":
        raise Problem(409, "not-started", Text("Play starts when every seat is taken."), version=0)
    if seen_version != version:
        text = Text("The table has moved on. Look again before you move.")
        raise Problem(409, "stale-version", text, version=version)
    if table.turn != seat:
        raise Problem(409, "not-your-turn", Text("It is not your turn."), version=version)
    return seat


def _play(table: Table, token: str | None, wish: NewMove, lang: str) -> Table:
    seat = _seat_in_turn(table, token, wish.version)
    try:
        return table.after_moves([wish.move])
    except IllegalMove as error:
        reason = telling.narrator(table.game, table.seats, seat, lang).error(error)
        candidates = getattr(error, "candidates", None) or None
        raise Problem(422, error.code, reason, candidates=candidates) from None


def _token_needed() -> Problem:
    return Problem(401, "token-needed", Text("Only a player at the table can do that."))


def _check_option_sizes(options: Mapping[str, Any], largest: int) -> None:
    """A plugin states its own ranges. This stands in for one that forgot to."""
    for name, value in options.items():
        with suppress(TypeError, ValueError):
            if not abs(value if isinstance(value, int) else float(value)) <= largest:
                message = f"The option {quoted(name)} must be from -{largest} to {largest}."
                raise Problem(422, "bad-option", message)
