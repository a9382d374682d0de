"""Starts a match: a new one, or one from its record."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from lappen.engine.chance import new_seed
from lappen.engine.layouts import read_layout
from lappen.errors import IllegalMove, PluginError, RecordError, SetupError
from lappen.game import Game, Origin
from lappen.language.spelling import fold_name, quoted
from lappen.plugin.declarations import Rules
from lappen.plugin.discovery import PluginSource
from lappen.plugin.registry import Registry, registry
from lappen.plugin.ruleset import RuleSet
from lappen.records import RecordSource, read_record

Versioned = TypeVar("Versioned", bound=Rules)
_LONGEST_SEED = 200


def new_game(
    name: str,
    players: int,
    *,
    variants: Iterable[str] = (),
    options: Mapping[str, Any] | None = None,
    seed: int | str | None = None,
    layout: Mapping[str, Any] | None = None,
    plugins: Iterable[PluginSource] = (),
) -> Game:
    """A whole match. `plugins` adds ones that are not installed. Raises `SetupError`."""
    known = registry(plugins)
    game = known.game(name)
    rules = known.rule_set(game, known.variants(game, variants), players, options)
    return _start(known, rules, new_seed() if seed is None else seed, layout)


def _start(known: Registry, rules: RuleSet, seed: int | str, layout: object) -> Game:
    text = str(seed).strip() if isinstance(seed, int | str) and not isinstance(seed, bool) else ""
    if not (text and text.isprintable() and len(text) <= _LONGEST_SEED):
        message = f"A seed is a whole number or a short text, not {quoted(seed)}."
        raise SetupError(message, "bad-seed")
    return Game(known, rules, Origin(text, None if layout is None else read_layout(rules, layout)))


def replay(record: RecordSource, *, plugins: Iterable[PluginSource] = ()) -> Game:
    """The game that a record makes, under the rules that it was played by. Raises `RecordError`."""
    record = read_record(record)
    known = registry(plugins)
    versions = {fold_name(key): version for key, version in record.rules.items()}
    try:
        plugin = known.game(record.game)
        variants = [
            _as_played(v, plugin.name, versions) for v in known.variants(plugin, record.variants)
        ]
        rules = known.rule_set(
            _as_played(plugin, plugin.name, versions), variants, record.players, record.options
        )
        game = _start(known, rules, record.seed, record.layout)
    except SetupError as error:
        missing = error.code in ("unknown-game", "unknown-variant")
        reason = "needs a plugin that is not installed" if missing else "cannot be set up"
        raise RecordError(
            f"The record {reason}. {error}", "missing-plugin" if missing else None
        ) from error
    for number, move in enumerate(record.moves, 1):
        try:
            game.play(move)
        except (IllegalMove, PluginError) as error:
            message = f"Move {number} of the record, {quoted(move)}, cannot be played. {error}"
            raise RecordError(message) from error
    return game


def _as_played(plugin: Versioned, game: str, versions: Mapping[str, int]) -> Versioned:
    key = plugin.key(game)
    if key not in versions:
        raise RecordError(f"The record is damaged: it has no rules version for {key}.")
    for each in (plugin, *plugin.earlier):
        if each.version == versions[key]:
            return each
    raise RecordError(
        f"The record was played by version {versions[key]} of {key}, "
        f"which the installed version {plugin.version} cannot replay.",
        "unknown-rules-version",
    )
