"""`mythtable serve` as a process. Every run has a free port and a home folder of its own."""

import os
import signal
import subprocess
import sys
import webbrowser

import pytest
from typer.testing import CliRunner

import mythtable
from mythtable import cli
from mythtable.cli.commands.serve import _greeting, open_browser
from mythtable.server.http import network
from mythtable.server.storage.database import open_to_serve
from tests.server.harness import PATIENCE, command, environment, eventually, game_in, ok
from tests.server.test_sockets import close_code


def test_it_opens_the_browser_keeps_its_games_and_stops_at_ctrl_c(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "$1" > opening && mv opening opened\n')
    browser.chmod(0o755)
    with command(tmp_path, BROWSER=str(browser), MYTHTABLE_COMMAND="./run") as site:
        eventually((tmp_path / "opened").exists)
        assert (tmp_path / "opened").read_text() == f"{site.url}\n"
        sharing = ok(site.call("GET", "/api/server"))["sharing"]
        assert sharing["command"] == f"./run serve --host 0.0.0.0 --port {site.port}"
        table = site.table(seats=["novice", "human"])
        with table.watch() as feed:
            feed.until(lambda seen: seen["to_move"] == 1)
            os.killpg(site.process.pid, signal.SIGINT)
            output, errors = site.process.communicate(timeout=PATIENCE)
    assert (site.process.returncode, errors, "Every game is saved" in output) == (0, "", True)
    assert {path.name for path in tmp_path.rglob("tables.db*")} - {"tables.db.lock"} == {"tables.db"}


@pytest.mark.slow
def test_a_killed_server_loses_nothing_and_its_bots_carry_on(tmp_path):
    flags = ("--no-browser", "--database", "sqlite:///tables.db")
    with command(tmp_path, *flags) as site:
        people = site.table("gods")
        people.play_until(lambda seen: seen["version"] == 9)
        ok(people.call("POST", "/chat", people.host, {"text": "Back soon"}))
        before = people.everything()
        bots, undisturbed = (
            site.table(seats=["novice"] * 2, options={"max_rounds": 3}, pace=pace) for pace in (0.02, 0)
        )
        with bots.watch() as feed:
            shown = feed.until(lambda seen: seen["version"] >= 3)
            site.process.kill()
        site.process.communicate(timeout=PATIENCE)  # the pipes close only when its workers have gone too
    with command(tmp_path, *flags, port=site.port) as site:
        people.site = site
        assert people.everything() == before
        ok(people.move(people.turn()))
        asked = {"tables": [{"id": bots.id}, {"id": undisturbed.id}]}  # a summary wakes nobody
        eventually(lambda: {one["stage"] for one in ok(site.call("POST", "/api/summaries", body=asked))} == {"over"})
        records = [game_in(ok(site.call("GET", f"/api/tables/{table.id}/record"))) for table in (bots, undisturbed)]
        assert not shown["over"]
        assert records[0] == records[1]


def test_a_busy_port_says_what_to_do(tmp_path):
    with network.listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        arguments = [sys.executable, "-m", "mythtable", "serve", "--port", str(port)]
        done = subprocess.run(arguments, env=environment(tmp_path), capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert done.stderr.startswith(f"Port {port} is busy.")
    assert "--port" in done.stderr


@pytest.mark.slow
def test_a_second_server_is_refused_the_database_by_any_path_but_upkeep_is_not(tmp_path):
    def upkeep(*words, name="tables.db"):
        arguments = ["database", *map(str, words), "--database", f"sqlite:///{tmp_path / name}"]
        return CliRunner().invoke(cli.app, arguments, catch_exceptions=False).output

    with command(tmp_path, "--no-browser", "--database", "sqlite:///tables.db") as site:
        table = site.table()
        (tmp_path / "soft.db").symlink_to("tables.db")
        (tmp_path / "folder").symlink_to(".")
        (tmp_path / "hard.db").hardlink_to(tmp_path / "tables.db")
        with pytest.raises(AssertionError, match="Another Mythtable server is using the database"):  # noqa: SIM117
            with command(tmp_path, "--no-browser", "--database", "sqlite:///tables.db"):
                pass
        for name in ("soft.db", "folder/tables.db", "folder/../tables.db", "hard.db"):
            with (
                pytest.raises(mythtable.Error, match="Another Mythtable"),
                open_to_serve(f"sqlite:///{tmp_path}/{name}"),
            ):
                pass
        with pytest.raises(mythtable.Error, match="hard link"):
            upkeep("backup", tmp_path / "backup", name="hard.db")
        with pytest.raises(mythtable.Error, match="hard link"):
            upkeep("restore", tmp_path / "hard.db", name="new.db")
        assert upkeep("backup", tmp_path / "backup").startswith("Saved 1 table")
        assert upkeep("prune", "--days", 1, "--yes") == "Removed 0 tables.\n"
        ok(table.move(table.turn()))
        site.process.terminate()
        site.process.communicate(timeout=PATIENCE)
    with open_to_serve(f"sqlite:///{tmp_path}/hard.db") as engine, engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT version FROM tables").all() == [(1,)]


def test_locking_makes_no_mistyped_folder(tmp_path):
    with pytest.raises(mythtable.Error, match="folder exists"), open_to_serve(f"sqlite:///{tmp_path}/no/tables.db"):
        pass
    assert list(tmp_path.iterdir()) == []


def test_a_bad_host_says_what_to_do():
    with pytest.raises(mythtable.Error, match=r"not an address of this machine\. Use --host 0\.0\.0\.0"):
        network.listen("no..name", 0)  # refused before any name server is asked


def test_plain_mythtable_serves_by_the_environment_logs_no_secret_and_stops_when_told(tmp_path):
    settings = {"PORT": "0", "DATABASE": "sqlite:///club.db", "VERBOSE": "1", "PUBLIC_URL": "https://Club.test:443/"}
    with command(tmp_path, plain=True, **{f"MYTHTABLE_{name}": value for name, value in settings.items()}) as site:
        assert ok(site.call("GET", "/api/health", headers={"host": "club.test"})) == {"status": "ok"}
        table = site.table(seats=["human", "friend"]).start()
        site.call("GET", f"/t/{table.id}/{table.host}?token={table.host}")
        with table.watch(table.tokens[1]) as feed:
            ok(table.move(table.turn()))
            site.process.terminate()
            assert close_code(feed.socket) == 1012
        output, log = site.process.communicate(timeout=PATIENCE)
    assert (site.process.returncode, "Every game is saved" in output) == (0, True)
    assert {path.name for path in tmp_path.rglob("*.db*")} - {"club.db.lock"} == {"club.db"}
    assert "INFO 127.0.0.1 POST /api/tables/{id}/moves 200 " in log
    assert not [secret for secret in (table.id, table.host, *table.tokens, table.invitations[1]) if secret in log]


@pytest.mark.parametrize(
    "flag", ["--public-url=club.test", "--public-url=https://club.test/?a", "--proxy=*", "--proxy=10.0.0.1/8"]
)
def test_a_bad_address_of_a_proxy_says_what_is_taken(flag):
    refusal = CliRunner().invoke(cli.app, ["serve", flag, "--host", "no..name"]).exception
    assert str(refusal).startswith(f"{flag.partition('=')[0]} takes an address")


def test_a_shared_server_prints_its_addresses(monkeypatch):
    monkeypatch.setattr(network, "_own_addresses", lambda: [network.ipaddress.ip_address("192.168.1.5")])
    first, second, _ = _greeting(network.Listening("0.0.0.0", 8642, "")).splitlines()
    assert (first.split()[-1], second.split()[-1]) == ("http://127.0.0.1:8642", "http://192.168.1.5:8642")


def test_a_browser_that_would_take_the_terminal_is_not_opened(monkeypatch):
    browser, opened = webbrowser.GenericBrowser("/usr/bin/w3m"), []
    monkeypatch.setattr(browser, "open", opened.append)
    monkeypatch.setattr(webbrowser, "get", lambda: browser)
    monkeypatch.setenv("BROWSER", "w3m")
    open_browser("http://127.0.0.1:1")
    assert opened == []


def test_other_commands_do_not_import_the_server():
    heavy = {"mythtable.server.app", "fastapi", "sqlalchemy"}
    check = f"import sys, mythtable.cli; sys.exit(bool({heavy} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", check], timeout=PATIENCE).returncode == 0
