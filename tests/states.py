"""Arranging a position by hand."""


def inner_state(game):
    """The state itself, which `game.state` keeps users from changing. Ask for it anew at each change."""
    game._course.legal = None
    return game._state
