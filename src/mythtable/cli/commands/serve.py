"""`mythtable serve`, which is also plain `mythtable`."""

import logging
import os
import shlex
import signal
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Final

import typer

from mythtable.cli.program import program
from mythtable.core.errors import BadOption
from mythtable.core.words import quote
from mythtable.server.limits import PICTURE_STORAGE
from mythtable.user_bots.entrants import OWN_FORMS, enter, names_own_bot

if TYPE_CHECKING:
    from mythtable.server.http.network import Listening

HOST: Final = "127.0.0.1"
PORT: Final = 8642
_TEXT_BROWSERS: Final = ("www-browser", "links", "links2", "elinks", "lynx", "w3m", "browsh")

Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="MYTHTABLE_DATABASE",
        help="As in sqlite:///tables.db or postgresql:///mythtable.",
        show_default="a file in your data folder",
    ),
]


def serve(
    host: Annotated[
        str, typer.Option(metavar="H", envvar="MYTHTABLE_HOST", help="0.0.0.0 shares the table on the local network.")
    ] = HOST,
    port: Annotated[
        int, typer.Option(metavar="P", envvar="MYTHTABLE_PORT", min=0, max=65535, help="0 picks a free one.")
    ] = PORT,
    database: Database = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="MYTHTABLE_NO_BROWSER", help="Do not open the browser.")
    ] = False,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FILE.py:CLASS", envvar="MYTHTABLE_BOT", help="Offer your own bot too. It can be repeated."
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="MYTHTABLE_PUBLIC_URL", help="What people open, behind a reverse proxy."),
    ] = None,
    proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS", envvar="MYTHTABLE_PROXY", help="A reverse proxy on another machine. It can be repeated."
        ),
    ] = None,
    mail: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="MYTHTABLE_MAIL", help="Send email through this Apprise mailtos:// URL."),
    ] = None,
    chat: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=URL",
            envvar="MYTHTABLE_CHAT",
            help="A chat channel for a club, by its Apprise URL. It can be repeated.",
        ),
    ] = None,
    push_service: Annotated[
        list[str] | None,
        typer.Option(
            metavar="URL",
            envvar="MYTHTABLE_PUSH_SERVICE",
            help="Push here too, beside the browsers' services. It can be repeated.",
        ),
    ] = None,
    picture_storage: Annotated[
        int,
        typer.Option(
            metavar="MB",
            envvar="MYTHTABLE_PICTURE_STORAGE",
            min=0,
            help="The most that cards' pictures may fill. A photograph takes about half of one.",
        ),
    ] = PICTURE_STORAGE,
    verbose: Annotated[
        bool, typer.Option("--verbose", envvar="MYTHTABLE_VERBOSE", help="Log every request too.")
    ] = False,
) -> None:
    """Play in the browser, with friends and bots."""
    # These take most of a second to import, which no other command should pay.
    from mythtable.server.app import make_app
    from mythtable.server.garbage import collect_seldom
    from mythtable.server.http.connections import make_server
    from mythtable.server.http.network import (
        Listening,
        allow_many_sockets,
        listen,
        names_of,
        public_address,
        trusted_proxies,
    )
    from mythtable.server.notices.channels import channels_from
    from mythtable.server.storage.database import open_to_serve, without_password
    from mythtable.server.storage.store import Store
    from mythtable.server.tables.table_manager import TableManager
    from mythtable.server.work.bot_workers import BotWorkers

    if levels := [name for name in bot or () if not names_own_bot(name)]:
        raise BadOption(f"--bot takes {OWN_FORMS}, not {quote(levels[0])}. The levels are always offered.")
    public, proxies = public_url and public_address(public_url), trusted_proxies(proxy or ())
    channels = channels_from(mail, chat or (), push_service or ())
    bot_workers = BotWorkers([enter(name) for name in bot or ()])
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    # Only our own: at this level the libraries would log tables' addresses.
    logging.getLogger("mythtable").setLevel(logging.INFO if verbose else logging.NOTSET)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a service manager's stop is as clean as Ctrl-C
    allow_many_sockets()
    with listen(host, port) as listener, open_to_serve(database) as engine:
        address, port = listener.getsockname()[:2]
        to_share = _command_to_share(port, database and without_password(database), bot or [])
        listening = Listening(address, port, to_share, public or None, names_of(host, address))

        def ready() -> None:
            collect_seldom()
            print(_greeting(listening), flush=True)
            if not no_browser:
                threading.Thread(target=open_browser, args=[listening.url], daemon=True).start()

        with suppress(KeyboardInterrupt):  # uvicorn raises it again, once it has stopped
            manager = TableManager(Store(engine), bot_workers, picture_storage)
            make_server(make_app(manager, listening, ready, channels), proxies).run([listener])
    print("\nStopped. Every game is saved.")


def open_browser(url: str) -> None:
    """Open the user's browser, unless it is one that would take over this terminal."""
    windowed = sys.platform in ("win32", "darwin") or "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ
    if windowed or os.environ.get("BROWSER"):
        with suppress(webbrowser.Error, OSError):
            browser = webbrowser.get()
            if os.path.basename(getattr(browser, "name", "")) not in _TEXT_BROWSERS:  # noqa: PTH119
                browser.open(url)


def _command_to_share(port: int, database: str | None, bots: list[str]) -> str:
    flags = ["--host", "0.0.0.0"] + ["--port", str(port)] * (port != PORT)
    flags += ["--bot", "FILE.py:CLASS"] * bool(bots)  # no answer tells a path
    return f"{program()} serve {shlex.join([*flags, '--database', database] if database else flags)}"


def _greeting(listening: "Listening") -> str:
    lines = [f"Mythtable is ready at {listening.url}"]
    if listening.public:
        lines += [f"Through your proxy, people open {listening.public}"]
    elif listening.shared:
        lines += [f"Friends on your network can open {address}" for address in listening.addresses()] or [
            "This machine is on no network, so no friend can reach it yet."
        ]
    return "\n".join([*lines, "Press Ctrl-C to stop. Games are saved as they go."])
