"""What one viewer is told of a table. All of it comes from that seat's view and events."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from heapq import merge
from itertools import islice

from lappen import Event, Game, Narrator, Text, _
from lappen_api.models import SeatInfo, Setup, TableEvent, TableReply
from lappen_api.problems import language_of
from lappen_api.service.table import Table
from lappen_api.store.rows import Charter, Notice, Seat

_SENTENCES = {
    "seat-taken": _("{name} sat down."),
    "seat-opened": _("Seat {seat} is open."),
    "seat-to-bot": _("The bot {kind} took over seat {seat}."),
    "turn-timeout": _("Time ran out, so a bot played for {seat:to_player}."),
    "bot-failed": _("The bot at seat {seat} could not move. The host can hand it to another."),
}


def reply(table: Table, seat: int | None, lang: str, past: Game | None = None) -> TableReply:
    """With `past`, the view, the captions and the last event are those of that earlier game."""
    state, game, last_event = table.stored.state, past or table.game, table.last_event
    if past:
        notices = bisect_right(table.stored.notices, past.last_event, key=_place)
        last_event = past.last_event + notices
    teller = narrator(game, table.seats, seat, lang)
    return TableReply(
        id=table.id,
        status=table.status,
        setup=_setup(table.stored.charter),
        seats=[
            SeatInfo(seat=number, kind=each.kind, name=name)
            for number, (each, name) in enumerate(
                zip(state.seats, _seat_names(state.seats), strict=True)
            )
        ],
        seat=seat,
        last_event=last_event,
        deadline=None if state.deadline is None else datetime.fromtimestamp(state.deadline, UTC),
        next_table=state.next_table,
        view=game.view(seat) if state.started else None,
        captions=teller.captions() if state.started else None,
    )


def narrator(game: Game, seats: Sequence[Seat], viewer: int | None, lang: str) -> Narrator:
    return Narrator(game, viewer, lang=lang, names=_names(seats, lang))


def _names(seats: Sequence[Seat], lang: str) -> list[str]:
    return [name or language_of(lang).player(n) for n, name in enumerate(_seat_names(seats))]


def _seat_names(seats: Sequence[Seat]) -> list[str | None]:
    """A namesake of an earlier seat is told apart by its number."""
    names: list[str | None] = []
    for number, seat in enumerate(seats):
        name = f"{seat.kind.capitalize()} {number}" if seat.is_bot else seat.name
        while name and name in names:
            name += f" ({number})"
        names.append(name)
    return names


def events(table: Table, seat: int | None, lang: str, after: int, limit: int) -> list[TableEvent]:
    """The game's events with the table's notices among them, in one unbroken numbering."""
    notices = table.stored.notices
    told = bisect_right(notices, after, key=_number)
    played = table.game.events(seat, after - told, limit=limit) if table.game_events else []
    seats = _seats_after(table, told)
    teller = narrator(table.game, seats, seat, lang)
    page: list[TableEvent] = []
    # A notice comes after the game's event that it follows.
    merged: Iterable[Event | Notice] = merge(played, notices[told : told + limit], key=_place)
    for number, each in enumerate(islice(merged, limit), after + 1):
        if isinstance(each, Notice):
            seats[each.seat] = Seat(each.kind, each.name)
            teller = narrator(table.game, seats, seat, lang)
            page.append(_told(each, seats, seat, lang))
        else:
            text = teller.event(each)
            page.append(
                TableEvent(number=number, type=each.type, seat=each.seat, data=each.data, text=text)
            )
    return page


def _seats_after(table: Table, notices: int) -> list[Seat]:
    """Who sat where after that many notices, so that an old event keeps its player's name."""
    first = table.stored.charter.record.seats
    if first is None or notices == len(table.stored.notices):
        return list(table.seats)
    seats = [Seat.from_record(text) for text in first]
    for notice in table.stored.notices[:notices]:
        seats[notice.seat] = Seat(notice.kind, notice.name)
    return seats


def _place(each: Event | Notice) -> int:
    return each.follows if isinstance(each, Notice) else each.number


def _number(notice: Notice) -> int:
    return notice.follows + notice.ordinal + 1


def _told(notice: Notice, seats: Sequence[Seat], viewer: int | None, lang: str) -> TableEvent:
    data = {"kind": notice.kind, "name": _seat_names(seats)[notice.seat]}
    sentence = Text(_SENTENCES[notice.type], seat=notice.seat, **data)
    text = language_of(lang).say(sentence, _names(seats, lang), viewer)
    return TableEvent(
        number=_number(notice), type=notice.type, seat=notice.seat, data=data, text=text
    )


def _setup(charter: Charter) -> Setup:
    record = charter.record
    return Setup(
        game=record.game,
        players=record.players,
        variants=record.variants,
        options=record.options,
        turn_seconds=charter.turn_seconds,
        fixed_shuffle=charter.fixed_shuffle,
        fixed_deal=record.layout is not None,
        maker_seats=charter.maker_seats,
    )
