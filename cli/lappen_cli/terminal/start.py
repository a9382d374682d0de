"""Opens the display that suits the terminal."""

import signal
import threading

from lappen.language.text import Language
from lappen_cli.terminal.console import new_console
from lappen_cli.terminal.display import Display, is_real_terminal
from lappen_cli.terminal.screen import Screen
from lappen_cli.terminal.transcript import Transcript


def open_display(language: Language) -> Display:
    console = new_console()
    if not is_real_terminal(console):
        return Transcript(console, language)
    if threading.current_thread() is threading.main_thread():
        # Leave as on Ctrl-C, which gives the terminal back as it was.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
    return Screen(console, language)
