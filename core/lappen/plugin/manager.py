"""One pluggy manager for each set of plugins."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from traceback import walk_tb

import pluggy

from lappen.errors import LappenError, PluginError
from lappen.language.spelling import unknown
from lappen.plugin import hookspecs
from lappen.plugin.declarations import Toolkit


def manager_of(plugins: Iterable[Toolkit]) -> pluggy.PluginManager:
    """pluggy asks the last of `plugins` first."""
    manager = pluggy.PluginManager(hookspecs.PROJECT)
    manager.add_hookspecs(hookspecs)
    for index, plugin in enumerate(plugins):
        # A variant may share its name with a toolkit.
        manager.register(plugin._hooks, f"{plugin.name} ({index})")
    try:
        manager.check_pending()
    except pluggy.PluginValidationError:
        hooks = vars(manager.hook)
        misspelt = next(name for name, hook in hooks.items() if not hook.has_spec())
        known = [name for name, hook in hooks.items() if hook.has_spec()]
        raise ValueError(unknown("hook", misspelt, known)) from None
    return manager


def blame(plugins: Sequence[Toolkit], error: Exception, otherwise: str) -> PluginError:
    """Name the plugin whose function was running when `error` was raised."""
    owners = {
        getattr(function, "__code__", None): plugin.name
        for plugin in plugins
        for function in plugin._functions
    }
    names = [owners.get(frame.f_code) for frame, _ in walk_tb(error.__traceback__)]
    name = next(filter(None, reversed(names)), otherwise)
    return PluginError(f"The plugin {name} failed: {type(error).__name__}: {error}")


@contextmanager
def blaming(plugins: Sequence[Toolkit], otherwise: str) -> Iterator[None]:
    try:
        yield
    except LappenError:
        raise
    except Exception as error:
        raise blame(plugins, error, otherwise) from error
