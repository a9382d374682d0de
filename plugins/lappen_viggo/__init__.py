"""Viggo, the Norwegian climbing game."""

from lappen_viggo.rules import plugin

__all__ = ["plugin"]
