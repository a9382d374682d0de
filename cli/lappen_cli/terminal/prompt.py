"""What is asked at the table, and what becomes of the answer."""

from contextlib import suppress

from rich.text import Text

import lappen
from lappen import IllegalMove
from lappen.language.spelling import fold
from lappen.language.text import Language
from lappen_cli.tables.protocol import Scene, Table
from lappen_cli.terminal import choices
from lappen_cli.terminal.board import sentences
from lappen_cli.terminal.commands import COMMANDS, Leave, command_in, help_page
from lappen_cli.terminal.console import markdown, width_of
from lappen_cli.terminal.display import Display, Question
from lappen_cli.terminal.scores import match_sheet
from lappen_cli.terminal.story import Story, lines_of

_HINTS_FROM, _AUTO_IS = "search", "smart"


class Prompt:
    def __init__(self, table: Table, display: Display, language: Language, auto_call: bool) -> None:
        self._table = table
        self._display = display
        self._language = language
        self._auto_call = auto_call

    def question(self, scene: Scene) -> Question:
        view, language = scene.view, self._language
        if view.turn is not None and not view.legal_moves:
            waiting = lappen.Text("Waiting for {name}", name=scene.names[view.turn])
            return Question(language.say(waiting), commands=list(COMMANDS))
        name = "" if view.seat is None else scene.seats[view.seat].name
        is_forced = choices.forced_word(scene)
        return Question(
            name or language.gettext("Your move"),
            choices.offered_moves(scene),
            list(COMMANDS),
            language.gettext("(just press Enter)") if is_forced else "(help)",
        )

    def is_for_the_turn(self, line: str, scene: Scene) -> bool:
        """Whether the line must wait until it is the player's turn."""
        return _command(line, scene) in (None, "hint", "auto")

    def answer(self, line: str, scene: Scene, story: Story) -> Text:
        """Do what the line says. Returns what there is to say to that, often nothing."""
        if not self.is_for_the_turn(line, scene):
            self._obey(_command(line, scene), scene, story)
        elif scene.view.legal_moves:
            try:
                return self._take_turn(line, scene)
            except IllegalMove as refusal:
                return Text(str(refusal), "refusal")
        elif line.strip():
            return Text(self._language.gettext("It is not your turn."), "refusal")
        return Text()

    def _take_turn(self, line: str, scene: Scene) -> Text:
        command = _command(line, scene)
        if command == "hint":
            return Text(self._hint(scene), "good")
        if command == "auto":
            self._table.play(self._table.ask_bot(_AUTO_IS))
        elif line.strip():
            self._play(line, scene)
        elif self._display.is_live and (word := choices.forced_word(scene)):
            self._table.play(word)
        return Text()

    def _play(self, line: str, scene: Scene) -> None:
        # A refusal changes nothing, so the table can be left to find which calls are due.
        for calls in choices.calls_due(scene) if self._auto_call else ():
            with suppress(IllegalMove):
                return self._table.play(f"{line} {calls}")
        return self._table.play(line)

    def _hint(self, scene: Scene) -> str:
        move = choices.without_calls(self._table.ask_bot(_HINTS_FROM), scene)
        hint = self._language.say(lappen.Text("Hint: {move}.", move=move))
        if scene.captions.calls and not self._auto_call:  # Whether one is due or not.
            return f"{hint} {self._language.gettext('A hint never includes a call.')}"
        return hint

    def _obey(self, command: str | None, scene: Scene, story: Story) -> None:
        display, language = self._display, self._language
        match command:
            case "quit":
                raise Leave
            case "help":
                display.page(help_page(scene, language))
            case "rules":
                display.page(markdown(self._table.rules()))
            case "scores":
                results = list(story.results.values())
                display.page(match_sheet(results, scene, language, width_of(display.console)))
            case "log":
                display.page(sentences(lines_of(story.between(story.round_began))))


def _command(line: str, scene: Scene) -> str | None:
    """A game's own move word comes first."""
    return None if fold(line).strip() in scene.captions.words else command_in(line)
