"""Tests for a plugin: the promises of every game, worked examples, and translations."""

from lappen.testing.checks import BrokenPromise, check
from lappen.testing.scenarios import Scenario, load_scenarios
from lappen.testing.translations import untranslated

__all__ = ["BrokenPromise", "Scenario", "check", "load_scenarios", "untranslated"]
