"""How a bout stands."""

from lappen import Card, Table

MOST_ATTACKS = 6


def next_opponent(table: Table, seat: int) -> int:
    return next(other for other in table.others(seat) if other not in table.team(seat))


def defends(table: Table) -> bool:
    return bool(table.turn == table.facts["defender"])


def unbeaten(table: Table) -> list[Card]:
    return table.pile[len(table.pile_named("defence")) :]


def beats(table: Table, card: Card, attack: Card) -> bool:
    if card.suit == attack.suit:
        return table.card_strength(card) > table.card_strength(attack)
    return bool(card.suit == table.facts["trumps"])


def cards(table: Table) -> list[Card]:
    return table.pile + table.pile_named("defence")


def ranks_in_bout(table: Table) -> list[str]:
    return list(dict.fromkeys(c.rank for c in sorted(cards(table), key=table.card_strength)))


def has_room(table: Table) -> bool:
    held = len(table.hands[table.facts["defender"]])
    return len(table.pile) < MOST_ATTACKS and len(unbeaten(table)) < held


def attackers(table: Table) -> list[int]:
    """From the first attacker on. The defender's partners sit the bout out."""
    first, defenders = table.facts["attacker"], table.team(table.facts["defender"])
    return [seat for seat in (first, *table.others(first)) if seat not in defenders]


def may_throw_in(table: Table) -> list[int]:
    is_open = table.pile and has_room(table)
    return [seat for seat in attackers(table) if table.hands[seat]] if is_open else []
