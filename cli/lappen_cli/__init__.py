"""The `lappen` command. It has no public Python names but `main`."""

from lappen_cli.app import main

__all__ = ["main"]
