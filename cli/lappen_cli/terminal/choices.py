"""What a player is offered. Remembering a call is part of the game, so none is ever in it."""

from collections.abc import Iterable, Sequence

from lappen_cli.tables.protocol import Scene


def without_calls(move: str, scene: Scene) -> str:
    return " ".join(word for word in move.split() if word not in scene.captions.calls)


def offered_moves(scene: Scene) -> list[str]:
    return list(dict.fromkeys(without_calls(move, scene) for move in scene.view.legal_moves))


def words_in_moves(scene: Scene) -> set[str]:
    """The cards and numbers that some legal move uses, among other words."""
    return {word.partition("=")[0] for move in offered_moves(scene) for word in move.split()}


def forced_word(scene: Scene) -> str | None:
    """The only move, if that is a bare word such as `pass`."""
    moves = scene.view.legal_moves
    return moves[0] if len(moves) == 1 and moves[0] in scene.captions.words else None


def calls_due(scene: Scene) -> list[str]:
    """Each set of calls that some legal move makes, the largest first. Only for `--auto-call`."""
    calls = scene.captions.calls
    sets = {
        tuple(word for word in move.split() if word in calls) for move in scene.view.legal_moves
    }
    return [" ".join(each) for each in sorted(sets, key=lambda s: (-len(s), s)) if each]


def matching(typed: str, choices: Iterable[str]) -> list[str]:
    """The choices in which each typed word begins a word: `5 5` finds `5C 5D`."""
    beginnings = sorted(typed.casefold().replace(",", " ").split(), key=len, reverse=True)
    return [choice for choice in choices if _has_all(beginnings, choice.casefold().split())]


def _has_all(beginnings: Sequence[str], words: list[str]) -> bool:
    for beginning in beginnings:
        word = next((each for each in words if each.startswith(beginning)), None)
        if word is None:
            return False
        words.remove(word)
    return True


def abridged(choices: Sequence[str], width: int, separator: str = ", ") -> str:
    """As many as fit in a line, and how many more there are."""
    line = separator.join(choices)
    for shown in range(min(len(choices), width) - 1, 0, -1):
        if len(line) <= width:
            break
        line = separator.join([*choices[:shown], f"+{len(choices) - shown}"])
    return line
