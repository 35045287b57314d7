"""Importing this registers `mythtable_delphi` and `mythtable_gods`. docs/openspiel.md shows how to use them."""

from mythtable.lab.extras import extra

with extra("openspiel", "pyspiel", "numpy"):
    from mythtable.lab.openspiel.bot import Bot
    from mythtable.lab.openspiel.game import register

__all__ = ["Bot"]

register()
