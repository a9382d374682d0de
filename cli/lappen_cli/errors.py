"""A user's mistake, which ends the command with a message and exit status 2."""

from lappen import LappenError


class Mistake(LappenError):
    code = "mistake"
