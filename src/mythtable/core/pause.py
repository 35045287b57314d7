"""Never compiled: compiled code answers no signal and keeps other threads waiting until it calls plain Python."""


def pause() -> None:
    """Let Ctrl-C and other threads in. A search calls this at each position."""
