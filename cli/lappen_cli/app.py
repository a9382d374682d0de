"""Joins the commands into one program."""

import sys
import warnings

import typer

from lappen import LappenError, PluginWarning
from lappen_cli.commands import plugin
from lappen_cli.commands.games import games

app = typer.Typer(
    name="lappen",
    help="Shedding card games, with your own house rules.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(games)
app.add_typer(plugin.app, name="plugin")


@app.callback()
def _group() -> None:
    """Keeps the commands under their names, however few they are."""


def main() -> None:
    _show_plugin_warnings_plainly()
    try:
        app(prog_name="lappen")
    except LappenError as error:
        print(f"lappen: {error}", file=sys.stderr)
        sys.exit(2)


def _show_plugin_warnings_plainly() -> None:
    usual = warnings.formatwarning

    def plain(message: Warning | str, category: type[Warning], *where: object) -> str:
        if issubclass(category, PluginWarning):
            return f"lappen: warning: {message}\n"
        return usual(message, category, *where)  # type: ignore[arg-type]

    warnings.formatwarning = plain  # type: ignore[assignment]
