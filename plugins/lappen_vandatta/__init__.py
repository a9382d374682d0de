"""Vändåtta, the Swedish game of eights."""

from lappen_vandatta.rules import is_ordinary, owes_follow_up, plugin

__all__ = ["is_ordinary", "owes_follow_up", "plugin"]
