"""The whole table: fitted to a screen, or as plain lines."""

from collections.abc import Iterable

from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.segment import Segment
from rich.text import Text as Styled

from lappen import Text
from lappen.language.text import Language
from lappen_cli.tables.protocol import Scene
from lappen_cli.terminal import cards, felt
from lappen_cli.terminal.choices import abridged, offered_moves
from lappen_cli.terminal.console import width_of
from lappen_cli.terminal.hand import hand, hand_in_line
from lappen_cli.terminal.story import Story, lines_of

Lines = list[list[Segment]]
_STORY_LINES = 12
_FEWEST_STORY_LINES = 2
_MOST_NEWS = 20


def render(console: Console, block: RenderableType, margin: int = 1) -> Lines:
    options = console.options.update(width=width_of(console), height=None)
    return console.render_lines(Padding(block, (0, margin)), options, pad=False)


def board(
    console: Console, scene: Scene, story: Story, message: Styled, language: Language, height: int
) -> Lines:
    """The story takes the room that is left, so the hand stays in its place from turn to turn."""
    top = render(console, heading(scene, language))
    top += render(console, felt.felt(scene, story, language), margin=0)
    # Its line is kept free, so that the hand stays put, unless the seats crowd the story.
    said = render(console, message) if message or not felt.is_crowded(scene) else []
    own = render(console, hand(scene, width_of(console) - 2))
    if len(top) + _FEWEST_STORY_LINES + len(own) + len(said) > height:
        own = render(console, hand_in_line(scene))
    room = max(min(height - len(top) - len(own), _STORY_LINES) - len(said), 0)
    return (top + _story(console, story, room) + own + said)[-height:]


def plain_board(scene: Scene, language: Language, width: int) -> Group:
    piles = Styled("   ").join(felt.pile_in_line(pile, scene) for pile in felt.shared_piles(scene))
    label = language.gettext("Moves") + ": "
    moves = Styled(label + abridged(offered_moves(scene), 2 * width - len(label) - 20))
    parts = [piles, felt.notes(scene), hand_in_line(scene), moves]
    return Group(
        "", heading(scene, language), felt.seat_list(scene, language), *filter(None, parts)
    )


def heading(scene: Scene, language: Language) -> Styled:
    this_round = language.say(Text("Round {number}", number=scene.view.round))
    rest = filter(None, [this_round, ", ".join(scene.variants), *scene.remarks])
    return Styled.assemble(
        (scene.captions.title, "bold"), *((f" · {each}", "dim") for each in rest)
    )


def sentences(lines: Iterable[str], style: str = "") -> Group:
    return Group(*(cards.with_colours(line, style) for line in lines))


def _story(console: Console, story: Story, room: int) -> Lines:
    """All since the viewer's last move and, faintly, as much as fits of what came before."""
    since = max(story.last_move, story.round_began)
    lines = _news(console, list(lines_of(story.between(since))), room)
    for earlier in reversed(list(lines_of(story.between(story.round_began, since)))):
        more = render(console, sentences([earlier], "dim"))
        if len(more) + len(lines) > room - 2:  # Keep a blank line above and below.
            break
        lines = more + lines
    below = min(room - len(lines), 1)
    return [[]] * (room - len(lines) - below) + lines + [[]] * below


def _news(console: Console, news: list[str], room: int) -> Lines:
    """A line each if there is room, or else run together, and at worst without the oldest."""
    if len(news) <= room and len(lines := render(console, sentences(news))) <= room:
        return lines
    for first in range(max(len(news) - _MOST_NEWS, 0), len(news)):
        lines = render(console, sentences([" ".join(["…"] * bool(first) + news[first:])]))
        if len(lines) <= room:
            return lines
    return lines[len(lines) - room :]
