"""President, the climbing game in which the loser pays the winner."""

from lappen_president.rules import plugin

__all__ = ["plugin"]
