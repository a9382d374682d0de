"""President, the climbing game in which the loser pays the winner."""

from lappen_president.rules import plugin, strength

__all__ = ["plugin", "strength"]
