from itertools import islice

from tests.api.clients import LAST_CARD, LAYOUT, ok, problem


def test_a_stream_cut_again_and_again_has_no_gap_or_repeat(api):
    table = api.table("open", "open", "smart", seed=2, options={"limit": 40})
    ok(table.join("Anna"))
    heard, changes = [], [(1, "smart"), (0, "random"), (1, "open"), (1, "random")]
    while not heard or heard[-1]["type"] != "match-end":
        if changes:
            table.hand_over(table.host, *changes.pop(0))
        resume = {"Last-Event-ID": str(heard[-1]["number"])} if heard else {}
        with table.stream(headers=resume, after=0) as events:
            heard += islice(events, 1 if changes else 23)
    assert [event["number"] for event in heard] == list(range(1, table.look()["last_event"] + 1))
    assert heard == table.events()


def test_every_page_of_moves_mixed_with_seat_changes_is_a_slice_of_the_whole(api):
    table = api.table("human", "open", layout=LAYOUT)
    ok(table.join("Bo"))
    ok(table.hand_over(table.host, 1, "open"))
    ok(table.move(0, "7H", 0))
    ok(table.move(ok(table.join("Åse"))["token"], "3H", 1))
    ok(table.hand_over(table.host, 1, "open"))
    whole = table.events(0)
    assert [event["number"] for event in whole] == list(range(1, len(whole) + 1))
    assert [e["type"] for e in whole[-5:]] == [
        "seat-opened",
        "play",
        "seat-taken",
        "play",
        "seat-opened",
    ]
    for after in range(len(whole) + 2):
        page = ok(table.get(0, "/events", after=after, limit=2))
        assert (page["events"], page["more"]) == (whole[after : after + 2], after + 2 < len(whole))
    assert table.events(0, after=10**30) == []


def test_a_stream_tells_of_joins_and_the_start(api):
    table = api.table("human", "open", layout=LAYOUT)
    with table.stream(0) as events:
        ok(table.join("Bo"))
        assert [event["type"] for event in islice(events, 2)] == ["seat-taken", "round-start"]
        assert next(events)["data"]["cards"] == LAYOUT["hands"][0]


def test_a_stream_ends_with_the_match_and_then_gives_204(api):
    table = api.table("human", "human", **LAST_CARD)
    with table.stream(1) as events:
        ok(table.move(0, "7H", 0))
        heard = list(events)
    assert heard == table.events(1)
    with table.stream(1, after=len(heard) - 1) as events:
        assert list(events) == heard[-1:]
    assert table.get(1, "/stream", after=len(heard)).status_code == 204
    bad_resume = api.get(f"{table.path}/stream", headers={"Last-Event-ID": "x"})
    assert problem(bad_resume) == (422, "bad-request")
