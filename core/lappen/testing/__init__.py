"""Tests for a plugin: the promises that every game must keep, and worked examples."""

from lappen.testing.checks import BrokenPromise, check
from lappen.testing.scenarios import Scenario, load_scenarios

__all__ = ["BrokenPromise", "Scenario", "check", "load_scenarios"]
