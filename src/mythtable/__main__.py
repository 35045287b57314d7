"""Where `mythtable` and `python -m mythtable` start."""

import gc
import os
import signal


def main() -> None:
    # Nothing needs saving yet, and an import may wrap a KeyboardInterrupt in another error, or swallow it.
    usual = signal.getsignal(signal.SIGINT)
    if usual is signal.default_int_handler:
        signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    gc.disable()  # what imports make is there to stay, and sifting it took a seventh of a command's start
    from mythtable import cli

    gc.freeze()
    gc.enable()
    signal.signal(signal.SIGINT, usual)
    cli.main()


if __name__ == "__main__":
    main()
