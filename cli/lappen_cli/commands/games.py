"""`lappen games`."""

import json
from typing import Annotated

import typer

import lappen
from lappen_cli.language import Lang, read_language
from lappen_cli.setup import Plugins


def games(
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    plugins: Plugins = None,
    lang: Lang = None,
) -> None:
    """List the games, with their house rules, options and bots."""
    found = lappen.games(lang=read_language(lang).code, plugins=plugins or ())
    if as_json:
        print(json.dumps([game.model_dump(mode="json") for game in found], indent=2))
        return
    for game in found:
        print(game.name, game.summary)
