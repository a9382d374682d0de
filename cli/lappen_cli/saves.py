"""Saved games. Each is a record in a file of its own."""

import os
from collections.abc import Sequence
from datetime import datetime
from itertools import count
from pathlib import Path

import lappen
from lappen import Game, Record, RecordError
from lappen_cli.errors import Mistake
from lappen_cli.files import data_folder, file_for, read_file, write_file

# Each game that is not over has a bookmark here: a file that holds the path of its save.
_BOOKMARKS = "unfinished"


class Save:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._content = self._read()
        self._is_bookmarked = False

    def write(self, record: Record, *, is_over: bool) -> None:
        if self._read() != self._content:
            raise Mistake(f"{self.path} was changed by another program, and is left as it is.")
        content = (record.model_dump_json(indent=1) + "\n").encode()
        write_file(self.path, content)
        self._content = content
        if is_over:
            _bookmark(self.path).unlink(missing_ok=True)
        elif not self._is_bookmarked:
            write_file(_bookmark(self.path), os.fsencode(self.path))
            self._is_bookmarked = True

    def _read(self) -> bytes:
        return read_file(self.path) if os.path.exists(self.path) else b""  # noqa: PTH110 - never raises


def load(path: Path, plugins: Sequence[Path]) -> tuple[Record, Game]:
    try:
        record = lappen.read_record(read_file(path))
        return record, lappen.replay(record, plugins=plugins)
    except RecordError as error:
        advice = " If it is in a file, add --plugin FILE.py." * (error.code == "missing-plugin")
        raise Mistake(f"{path}: {error}{advice}") from None


def new_path(game: str) -> Path:
    return _claim(data_folder("saves") / f"{game}-{datetime.now():%Y%m%d-%H%M}.json")


def make_room(path: Path) -> Path | None:
    """Free a path for a new game. An earlier save there gets another name, which is returned."""
    path = path.resolve()
    if not os.path.exists(path):  # noqa: PTH110 - never raises
        return None
    if not path.is_file():
        raise Mistake(f"{path} is not a file. Give --save the name of one.")
    if not (content := read_file(path)):
        return None
    try:
        lappen.read_record(content)
    except RecordError:
        raise Mistake(f"{path} is there already, and is no saved game. Save elsewhere.") from None
    kept = _claim(path)
    path.replace(kept)
    if _bookmark(path).exists():
        write_file(_bookmark(kept), os.fsencode(kept))
    return kept


def last_unfinished() -> Path:
    """The unfinished game that was saved last."""
    paths = [Path(os.fsdecode(read_file(each))) for each in data_folder(_BOOKMARKS).glob("[!.]*")]
    if saves := [path for path in paths if os.path.isfile(path)]:  # noqa: PTH113 - never raises
        return max(saves, key=lambda path: path.stat().st_mtime_ns)
    raise Mistake("There is no unfinished game. Start one with `lappen play`, or name a file.")


def _bookmark(path: Path) -> Path:
    return file_for(str(path), _BOOKMARKS)


def _claim(wish: Path) -> Path:
    """A new, empty file by this name, or else by this name and a number."""
    numbers, path = count(2), wish
    while True:
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            path = wish.with_stem(f"{wish.stem}-{next(numbers)}")
        except OSError as error:
            raise Mistake(f"Cannot write {path}: {error.strerror}.") from None
        else:
            return path
