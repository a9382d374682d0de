"""The Rich console, with colours that read on light and dark terminals alike."""

from rich.console import Console, RenderableType
from rich.markdown import Markdown
from rich.theme import Theme

_WIDEST = 100
# Cards and felt bring their own background. The rest keeps to the terminal's palette.
_THEME = Theme(
    {
        "card.black": "color(16) on color(231)",
        "card.red": "color(160) on color(231)",
        "card.edge": "color(245) on color(231)",
        "card.back": "color(25) on color(231)",
        "shaded.black": "color(236) on color(251)",
        "shaded.red": "color(124) on color(251)",
        "shaded.edge": "color(244) on color(251)",
        "felt": "color(231) on color(23)",
        "felt.faint": "color(152)",
        "felt.gold": "bold color(221)",
        "qr": "color(231) on color(16)",
        "good": "bold green",
        "refusal": "bold red",
        "name": "bold cyan",
        "markdown.code": "cyan",
        "markdown.h1": "bold",
        "markdown.h2": "bold underline",
        "markdown.h3": "bold",
    }
)
# Where there are only 16 colours, the nearest ones would make a card's edge white on white.
_BASIC_THEME = Theme(
    {
        **dict.fromkeys(("card.black", "card.edge"), "black on bright_white"),
        **dict.fromkeys(("shaded.black", "shaded.edge"), "black on white"),
        "card.red": "red on bright_white",
        "card.back": "blue on bright_white",
        "shaded.red": "red on white",
        "felt": "bright_white on blue",
    },
    inherit=False,
)


def new_console() -> Console:
    """It reads no markup and no emoji codes, so a name is shown as it is spelt."""
    console = Console(theme=_THEME, markup=False, emoji=False, highlight=False)
    if console.color_system in ("standard", "windows"):
        console.push_theme(_BASIC_THEME)
    return console


def width_of(console: Console) -> int:
    return min(console.width, _WIDEST)


def markdown(text: str) -> RenderableType:
    return Markdown(text, hyperlinks=False)


def as_text(console: Console, block: RenderableType) -> str:
    """What the console would print, less the spaces that Rich pads lines with."""
    with console.capture() as capture:
        console.print(block, width=width_of(console))
    return "".join(line.rstrip() + "\n" for line in capture.get().splitlines())


def print_block(console: Console, block: RenderableType) -> None:
    print(as_text(console, block), end="", flush=True)
