"""TOML as people save it."""

import tomllib
from typing import Any

from lappen.language.spelling import decode

_AS_TYPED = str.maketrans("\r\u00a0\u202f\u201c\u201d\u2018\u2019", "\n  \"\"''")


def read_toml(data: bytes) -> dict[str, Any]:
    """Only a file that is not valid as it stands is cleared of what word processors put in."""
    text = decode(data)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(text.replace("\r\n", "\n").translate(_AS_TYPED))
