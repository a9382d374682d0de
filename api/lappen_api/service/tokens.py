"""Ids and secrets."""

import re
import secrets
from base64 import b32encode
from hashlib import sha256

_ID = re.compile(r"[a-z2-7]{22}")


def new_id() -> str:
    return _as_id(secrets.token_bytes(16))


def _as_id(entropy: bytes) -> str:
    """110 bits, short enough for a link on one line, in letters that survive a chat message."""
    return b32encode(entropy).decode().lower()[:22]


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def rematch_id(table_id: str) -> str:
    """Derived, so that everyone who asks to play again comes to the same table."""
    return _as_id(sha256(f"rematch/{table_id}".encode()).digest())


def new_token() -> str:
    return secrets.token_hex(24)


def hashed(secret: str) -> str:
    """A fast hash is enough for a long random secret, and comparing hashes leaks none of it."""
    return sha256(secret.encode()).hexdigest()
