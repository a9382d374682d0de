"""One pluggy manager for each set of plugins."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from inspect import signature
from pathlib import Path
from traceback import walk_tb

import pluggy

from lappen.errors import LappenError, PluginError
from lappen.language.spelling import unknown
from lappen.plugin import hookspecs
from lappen.plugin.declarations import Toolkit

HOOKS = {name: spec for name, spec in vars(hookspecs).items() if hasattr(spec, "lappen_spec")}


def manager_of(plugins: Iterable[Toolkit]) -> pluggy.PluginManager:
    """pluggy asks the last of `plugins` first."""
    manager = pluggy.PluginManager(hookspecs.PROJECT)
    manager.add_hookspecs(hookspecs)
    for index, plugin in enumerate(plugins):
        _check_hook_arguments(plugin)
        # A variant may share its name with a toolkit.
        manager.register(plugin._hooks, f"{plugin.name} ({index})")
    try:
        manager.check_pending()
    except pluggy.PluginValidationError:
        misspelt = next(name for name in vars(manager.hook) if name not in HOOKS)
        raise ValueError(unknown("hook", misspelt, HOOKS)) from None
    return manager


def _check_hook_arguments(plugin: Toolkit) -> None:
    for name, function in vars(plugin._hooks).items():
        if name in HOOKS:
            offered = signature(HOOKS[name]).parameters
            for argument in signature(function).parameters.values():
                if argument.name not in offered and argument.default is argument.empty:
                    problem = unknown(f"argument of the hook {name}:", argument.name, offered)
                    advice = " A rule that needs the table is a restriction or an effect."
                    raise ValueError(problem + advice * (argument.name == "table"))


def blame(plugins: Sequence[Toolkit], error: Exception, otherwise: str) -> PluginError:
    """Name the plugin, and the line, that was running when `error` was raised."""
    owners = {
        getattr(function, "__code__", None): plugin.name
        for plugin in plugins
        for function in plugin._functions
    }
    culprit = otherwise
    for frame, line in walk_tb(error.__traceback__):
        if frame.f_code in owners:
            culprit = f"{owners[frame.f_code]} ({Path(frame.f_code.co_filename).name}, line {line})"
    return PluginError(f"The plugin {culprit} failed: {type(error).__name__}: {error}")


@contextmanager
def blaming(plugins: Sequence[Toolkit], otherwise: str) -> Iterator[None]:
    try:
        yield
    except LappenError:
        raise
    except Exception as error:
        raise blame(plugins, error, otherwise) from error
