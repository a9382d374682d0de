"""Ids and secrets."""

import re
import secrets
from hashlib import sha256

_ID = re.compile(r"[0-9a-f]{32}")


def new_id() -> str:
    """128 bits, in letters that survive a chat message and a command line."""
    return secrets.token_hex(16)


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def rematch_id(table_id: str) -> str:
    """Derived, so that everyone who asks to play again comes to the same table."""
    return hashed(f"rematch/{table_id}")[:32]


def new_token() -> str:
    return secrets.token_hex(24)


def hashed(secret: str) -> str:
    """A fast hash is enough for a long random secret, and comparing hashes leaks none of it."""
    return sha256(secret.encode()).hexdigest()
