"""The link of a table: `http://HOST:PORT/t/ID#INVITE`."""

import re
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from lappen_cli.errors import Mistake

_AROUND_A_PASTED_LINK = " \t\r\n<>()\"'.,!\u200b\ufeff\u201c\u201d"


class Link(NamedTuple):
    server: str
    """With the path that a proxy may have put the server under."""
    table: str
    invite: str = ""

    @classmethod
    def at(cls, host: str, port: int, table: str = "", invite: str = "") -> "Link":
        return cls(f"http://{f'[{host}]' if ':' in host else host}:{port}", table, invite)

    @property
    def is_nearby(self) -> bool:
        """Whether it leads to this machine or its own network, which no web proxy can reach."""
        host = urlsplit(self.server).hostname or ""
        try:
            return not ip_address(host).is_global
        except ValueError:
            return "." not in host or host.endswith(".local")

    def __str__(self) -> str:
        return f"{self.server}/t/{self.table}#{self.invite}".removesuffix("#")


def read_link(text: str) -> Link:
    """Also as a chat or a mail hands it on: in brackets, without `http://`, or with `%23`."""
    text = text.strip(_AROUND_A_PASTED_LINK).replace("%23", "#")
    try:
        url = urlsplit(text if "://" in text else f"http://{text}")
        is_address = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        is_address = False
    if not (is_address and (path := re.fullmatch(r"(.*)/t/([\w-]+)/?", url.path, re.ASCII))):
        # The text is not repeated, as it may hold an invite.
        raise Mistake("That is not a table's link. One looks like http://HOST:PORT/t/ID#INVITE.")
    return Link(f"{url.scheme}://{url.netloc.lower()}{path[1]}", path[2], unquote(url.fragment))
