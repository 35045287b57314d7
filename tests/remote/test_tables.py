"""`mythtable join` at a table."""

import subprocess

import pytest

import mythtable
from mythtable.remote.connection import Connection, Unreachable
from mythtable.remote.link import Link
from mythtable.remote.seat import Seat
from tests.cli.command import COMMAND, run
from tests.remote.guests import Thinker, joining, link_to
from tests.server.harness import FEWEST, PATIENCE, command, eventually, ok, refused, running


def against_bots(site, game="gods", **fields):
    seats = ["friend", *["random"] * (FEWEST[game] - 1)]
    return site.table(game, seats, **{"auto_start": True, "options": {"max_rounds": 3}} | fields)


@pytest.mark.parametrize("game", ["delphi", "gods"])
def test_under_a_sub_path_the_bot_gets_the_views_that_it_would_get_at_home(tmp_path, game):
    with running(tmp_path / "tables.db", public="http://club.test/our/games") as site:
        table, bot = against_bots(site, game), Thinker()
        assert "/our/games/t/" in link_to(table, 0)
        joining(link_to(table, 0), bot).result(PATIENCE)
        assert [seat["remote_bot"] for seat in table.see()["seats"][:2]] == [True, False]
        record = ok(table.call("GET", "/record", table.host))
    local, views = mythtable.new_game(game, FEWEST[game], seed=1, max_rounds=3), []
    for seat, move in record["steps"]:
        if seat == 0:
            views.append(local.view(0))
        if seat is not None:
            local.play(move)
    assert len(bot.views) == len(views) > 5
    for sent, own in zip(bot.views, views, strict=True):
        assert (sent.to_dict(), sent.history, sent.moves) == (own.to_dict(), own.history, own.moves)
        assert sent.sample(3).position() == own.sample(3).position()


def test_it_outlives_lost_answers_and_is_asked_once_for_each_decision(site, monkeypatch):
    call, calls = Connection.call, []

    def lossy(self, method, path, *more, **named):
        calls.append(method)
        if method == "POST" and calls.count(method) == 4:
            raise Unreachable("The request was lost.")
        answer = call(self, method, path, *more, **named)
        if method == "POST" and calls.count(method) in (1, 3):
            raise Unreachable("The answer was lost.")
        return answer

    monkeypatch.setattr(Connection, "call", lossy)
    table, bot = against_bots(site), Thinker()
    joining(link_to(table, 0), bot).result(PATIENCE)
    assert len(bot.views) == sum(seat == 0 for seat, _ in ok(table.call("GET", "/record", table.host))["steps"])


@pytest.mark.slow
def test_the_command_outlives_the_server_and_itself(home):
    def start(link):
        return subprocess.Popen([*COMMAND, "join", link, "--bot", "mine.py:Seeded"], stdout=subprocess.PIPE, text=True)

    database = ("--no-browser", "--database", f"sqlite:///{home}/tables.db")
    with command(home, *database) as site:
        table = site.table("delphi", ["human", "friend"], auto_start=True, options={"max_rounds": 3})
        with start(link := link_to(table, 1)) as first:
            assert "is playing seat 1" in first.stdout.readline()
            first.kill()
        second = start(link)
        assert "is playing seat 1" in second.stdout.readline()
        assert "already playing" in str(joining(link, Thinker()).exception(PATIENCE))
    try:
        with command(home, *database, port=site.port) as again:
            assert table.at(again).play_until()["over"]
            assert ("The game is over" in second.communicate(timeout=PATIENCE)[0], second.returncode) == (True, 0)
    finally:
        second.kill()
    (key,) = (home / "data").rglob("*.json")
    assert key.stat().st_mode & 0o077 == 0


def test_a_bot_that_crashes_resigns_with_a_report(site, home):
    table = against_bots(site)
    done = run(home, "join", link_to(table, 0), "--bot", "mine.py:Crashes")
    assert (done.returncode, "in seat 0, round 1, it ended its process (status 7)" in done.stderr) == (1, True)
    assert table.see()["seats"][0]["resigned"]


def test_it_lets_a_friend_end_the_game_and_stays_for_the_rematch(site):
    table = site.table("delphi", ["human", "friend"], auto_start=True, options={"max_rounds": 1})
    joined = joining(link_to(table, 1), bot := Thinker(), stay=True)
    eventually(lambda: table.see()["seats"][1]["present"])
    ok(table.call("POST", "/end", table.tokens[0], {"agree": True}))
    eventually(lambda: table.see()["abandoned"])
    rematch = table.rematch()
    assert rematch.play_until()["seats"][1]["remote_bot"]
    assert not joined.done()

    # It must leave in the end: its socket's pings draw on the global `random`, which later tests seed.
    bot.entrant = Thinker(("gods",)).entrant
    rematch.rematch()
    assert "plays only 'gods'" in str(joined.exception(PATIENCE))


def test_it_takes_its_seat_back_from_a_stand_in(site):
    table = site.table("delphi", ["human", "friend"], auto_start=True, options={"max_rounds": 1})
    body = {"invitation": table.invitations[1], "bot": True}
    token = ok(table.call("POST", "/join", body=body))["token"]
    ok(table.change_seat(1, table.tokens[0], stand_in="random"))
    table.invitations[1] = ok(table.call("POST", "/seats/1/invitation", token))["invitation"]
    joined = joining(link_to(table, 1), Thinker())
    eventually(lambda: not table.see()["seats"][1]["stand_in"])
    table.play_until()
    joined.result(PATIENCE)


def test_the_wrong_game_does_not_use_up_the_invitation(site):
    table = against_bots(site)
    assert "plays only 'delphi'" in str(joining(link_to(table, 0), Thinker(("delphi",))).exception(PATIENCE))
    refused(table.call("GET", "/sample", table.host), 403)
    table.join(0)
    assert not table.see()["seats"][0]["remote_bot"]
    assert "used or withdrawn" in str(joining(link_to(table, 0), Thinker()).exception(PATIENCE))


@pytest.mark.parametrize("text", ["", "t/ab#join=x", "ftp://h/t/ab#join=x", "http://h:x/t/ab#join=x", "http://h/t/ab"])
def test_a_link_that_is_no_invitation_is_refused(text):
    with pytest.raises(mythtable.BadOption, match="invitation"):
        Link.read(text)


def test_a_bots_luck_repeats_but_follows_from_nothing_that_rivals_know():
    first, again, other = (Seat(None, "table", token, None, print).seed for token in ("mine", "mine", "another"))
    assert first == again != other
