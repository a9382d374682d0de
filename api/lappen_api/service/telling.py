"""What one viewer is told of a table. All of it comes from that seat's view and events."""

from bisect import bisect_right
from datetime import UTC, datetime
from heapq import merge
from itertools import islice

from lappen import Game, Narrator, Text, _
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
        notices = bisect_right(table.stored.notices, past.last_event, key=_follows)
        last_event = past.last_event + notices
    teller = Narrator(game, seat, lang=lang, names=names(table, lang))
    return TableReply(
        id=table.id,
        status=table.status,
        setup=_setup(table.stored.charter),
        seats=[
            SeatInfo(seat=number, kind=each.kind, name=name)
            for number, (each, name) in enumerate(zip(state.seats, _seat_names(table), strict=True))
        ],
        seat=seat,
        last_event=last_event,
        deadline=None if state.deadline is None else datetime.fromtimestamp(state.deadline, UTC),
        next_table=state.next_table,
        view=game.view(seat) if state.started else None,
        captions=teller.captions() if state.started else None,
    )


def narrator(table: Table, seat: int | None, lang: str) -> Narrator:
    return Narrator(table.game, seat, lang=lang, names=names(table, lang))


def names(table: Table, lang: str) -> list[str]:
    return [name or language_of(lang).player(n) for n, name in enumerate(_seat_names(table))]


def _seat_names(table: Table) -> list[str | None]:
    """A namesake of an earlier seat is told apart by its number."""
    given = [_name(number, seat) for number, seat in enumerate(table.seats)]
    return [f"{name} ({n})" if name and name in given[:n] else name for n, name in enumerate(given)]


def events(table: Table, seat: int | None, lang: str, after: int, limit: int) -> list[TableEvent]:
    """The game's events with the table's notices among them, in one unbroken numbering."""
    notices = table.stored.notices
    told = bisect_right(notices, after, key=_number)
    teller, played = narrator(table, seat, lang), []
    if table.game_events:
        played = table.game.events(seat, after - told, limit=limit)
    of_game = (
        TableEvent(
            number=each.number + bisect_right(notices, each.number - 1, key=_follows),
            type=each.type,
            seat=each.seat,
            data=each.data,
            text=teller.event(each),
        )
        for each in played
    )
    of_table = (_told(table, each, seat, lang) for each in notices[told : told + limit])
    return list(islice(merge(of_game, of_table, key=lambda event: event.number), limit))


def _follows(notice: Notice) -> int:
    return notice.follows


def _number(notice: Notice) -> int:
    return notice.follows + notice.ordinal + 1


def _told(table: Table, notice: Notice, viewer: int | None, lang: str) -> TableEvent:
    data = {"kind": notice.kind, "name": _name(notice.seat, Seat(notice.kind, notice.name))}
    sentence = Text(_SENTENCES[notice.type], seat=notice.seat, **data)
    # Among the names, so that one which opens the sentence keeps its small letter.
    text = language_of(lang).say(sentence, [*names(table, lang), notice.name or ""], viewer)
    return TableEvent(
        number=_number(notice), type=notice.type, seat=notice.seat, data=data, text=text
    )


def _name(number: int, seat: Seat) -> str | None:
    return f"{seat.kind.capitalize()} {number}" if seat.is_bot else seat.name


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
