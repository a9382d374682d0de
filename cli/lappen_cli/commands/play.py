"""`lappen play` and `lappen resume`."""

# ruff: noqa: PLC0415
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import lappen
from lappen import Game, PluginError, Text
from lappen.language.text import Language
from lappen_cli import saves
from lappen_cli.commands.flags import AutoCall
from lappen_cli.errors import Mistake
from lappen_cli.household import split_names
from lappen_cli.language import Lang, read_language
from lappen_cli.printing import clean
from lappen_cli.seats import Seat, read_seats, usual_seats
from lappen_cli.setup import GAME_HELP, Options, Plugins, Seed, Variants, read_setup

if TYPE_CHECKING:
    from lappen_cli.terminal.display import Display

Seats = Annotated[
    str | None,
    typer.Option(metavar="you,smart,smart", help="Each seat is you, human:NAME or a bot's name."),
]
Pace = Annotated[
    float,
    typer.Option(min=0, max=10, metavar="SECONDS", help="A bot's pause, on a real terminal."),
]
_PACE = 0.8
_OPPONENT = "smart"


def play(
    game: Annotated[
        str | None, typer.Argument(help=f"{GAME_HELP} Left out, you are asked.")
    ] = None,
    variants: Variants = None,
    options: Options = None,
    plugins: Plugins = None,
    seats: Seats = None,
    seed: Seed = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save here, not in your data folder.")
    ] = None,
    auto_call: AutoCall = False,
    pace: Pace = _PACE,
    lang: Lang = None,
) -> None:
    """Play a match in the terminal. It is saved after every move."""
    from lappen_cli.terminal.questions import ask_setup
    from lappen_cli.terminal.start import open_display

    language, plugins = read_language(lang), plugins or []
    display = open_display(language)
    if game is None:
        game, variants = ask_setup(display, language, variants, plugins)
    setup = read_setup(game, variants, options, seats, seed)
    info = lappen.game_info(setup.game, plugins=plugins)
    seated = read_seats(setup.seats or usual_seats(info, _OPPONENT, setup.players), info)
    match = lappen.new_game(
        info.name,
        len(seated),
        variants=setup.variants,
        options=setup.options,
        seed=setup.seed,
        layout=setup.layout,
        plugins=plugins,
    )
    if save and (kept := saves.make_room(save)):
        moved = Text("The game that was saved there is now in {path}.", path=clean(str(kept)))
        display.say(language.say(moved))
    path = save or saves.new_path(info.name)
    _sit_down(match, seated, path, plugins, display, language, auto_call, pace)


def resume(
    file: Annotated[
        Path | None, typer.Argument(help="A saved game. Left out, the last unfinished one.")
    ] = None,
    plugins: Plugins = None,
    seats: Seats = None,
    auto_call: AutoCall = False,
    pace: Pace = _PACE,
    lang: Lang = None,
) -> None:
    """Go on with a saved match."""
    from lappen_cli.terminal.start import open_display

    language, plugins = read_language(lang), plugins or []
    path = file or saves.last_unfinished()
    record, match = saves.load(path, plugins)
    info = lappen.game_info(match.name, plugins=plugins)
    texts = split_names(seats or "") or record.seats or usual_seats(info, _OPPONENT, match.players)
    if len(texts) != match.players:
        raise Mistake(f"The match has {match.players} players, and --seats names {len(texts)}.")
    try:
        seated = read_seats(texts, info)
    except Mistake as error:
        advice = "" if seats else f" That seat is in {path}: add its --plugin, or give --seats."
        raise Mistake(f"{error}{advice}") from None
    _sit_down(match, seated, path, plugins, open_display(language), language, auto_call, pace)


def _sit_down(
    match: Game,
    seats: Sequence[Seat],
    path: Path,
    plugins: Sequence[Path],
    display: "Display",
    language: Language,
    auto_call: bool,
    pace: float,
) -> None:
    from lappen_cli.tables.local import LocalTable
    from lappen_cli.terminal.session import Session

    table = LocalTable(
        match, seats, saves.Save(path), language, plugins=plugins, pace=pace * display.is_live
    )
    words = [path, *(word for plugin in plugins for word in ("--plugin", plugin))]
    arguments = clean(shlex.join(map(str, words)))
    try:
        is_over = Session(table, display, language, auto_call=auto_call).run()
    except PluginError as error:
        advice = f"The match is saved as it was before. To go on: lappen resume {arguments}"
        raise PluginError(f"{error}\n{advice}", error.code) from error
    if is_over:
        print(language.gettext("To see the match again:"), f"lappen replay {arguments}", sep="\n  ")
    else:
        print(language.gettext("Saved. To go on:"), f"lappen resume {arguments}", sep="\n  ")
