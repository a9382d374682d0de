"""Flags that several commands have, beside those of SETUP."""

from typing import Annotated

import typer

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
AutoCall = Annotated[bool, typer.Option("--auto-call", help="Have your calls made for you.")]
