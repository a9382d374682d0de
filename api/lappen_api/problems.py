"""The errors that a caller can get."""

from functools import cache
from pathlib import Path
from typing import Any

from lappen import LappenError, Text
from lappen.language.text import Language

_LOCALE = Path(__file__).parent / "locale"


@cache
def language_of(code: str, *more_catalogues: Path) -> Language:
    return Language(code, [_LOCALE, *more_catalogues])


class Problem(LappenError):
    """`members` are added to the problem document."""

    def __init__(
        self,
        status: int,
        code: str,
        text: Text | str,
        *,
        retry_after: int | None = None,
        **members: Any,
    ) -> None:
        super().__init__(text, code)
        self.status = status
        self.retry_after = retry_after
        self.members = members


def no_such_table() -> Problem:
    return Problem(404, "no-such-table", Text("There is no such table. It may have expired."))


def match_over(version: int) -> Problem:
    return Problem(409, "match-over", Text("The match is over."), version=version)


def match_not_over() -> Problem:
    return Problem(409, "match-not-over", Text("The match is not over yet."))


def database_down() -> Problem:
    text = Text("The server cannot reach its database. Try again in a moment.")
    return Problem(503, "database-unavailable", text, retry_after=1)
