"""Bots at the table."""

import asyncio
import os
import pickle
import signal
import threading

import psutil

import mythtable
from mythtable.core.luck import Luck
from mythtable.server import limits
from mythtable.server.tables.bot_turns import pause
from tests.server.harness import FEWEST, PATIENCE, SHORT, eventually, game_in, ok

MARK = {"tasks": 9}  # of a test's own tables, since the bots of earlier tests may still be moving


def is_marked(view):
    return MARK.items() <= pickle.loads(view).to_dict()["options"].items()


def test_bots_finish_with_nobody_there_and_play_as_they_do_in_python(site, game):
    levels = ["adept", "random", "novice"][: FEWEST[game]]
    table = site.table(game, levels, options=SHORT[game], seed=5)
    mirror = mythtable.new_game(game, len(levels), seed=5, **SHORT[game])
    bots = [mythtable.Bot(level, Luck.from_seed(5, f"seat {seat}")) for seat, level in enumerate(levels)]
    while not mirror.over:
        mirror.play(bots[mirror.to_move].choose(mirror.view(mirror.to_move)))
    eventually(lambda: site.manager.store.table(table.id).stage == "over")
    assert game_in(ok(table.call("GET", "/record"))) == mirror.record()
    again = table.rematch()
    eventually(lambda: site.manager.store.table(again.id).stage == "over")


def test_a_bot_waits_longer_after_much_has_happened():
    assert [pause(1, events) for events in (0, 2, 5, 50)] == [1, 1, 1.5, 2]
    assert pause(0, 50) == 0


def test_a_bot_is_sent_its_own_view_and_a_late_answer_is_dropped(site, monkeypatch):
    table = site.table("gods", seed=2)
    seen = table.turn()
    seat, views, moved, choose = seen["to_move"], [], threading.Event(), site.bot_workers.choose

    async def slowly(level, luck, view):
        if pickle.loads(view).to_dict() == seen["view"]:
            views.append(pickle.loads(view))
            await asyncio.to_thread(moved.wait, PATIENCE)
        return await choose(level, luck, view)

    monkeypatch.setattr(site.bot_workers, "choose", slowly)
    ok(table.change_seat(seat, table.tokens[seat], stand_in="novice"))
    hands = eventually(lambda: views)[0]._knowledge.table.hands
    assert [min(hand.cards) >= 0 for hand in hands] == [number == seat for number in range(3)]
    assert ok(table.move(seen, "keep"))["to_move"] != seat
    moved.set()
    eventually(lambda: not site.manager._bots.at_work(site.manager._rooms[table.id]))
    assert table.see()["version"] == 1


def test_masters_who_play_among_themselves_think_one_at_a_time_and_hold_no_person_up(site, monkeypatch):
    thinking, go_on, choose = [], threading.Event(), site.bot_workers.choose

    async def slowly(level, luck, view):
        if is_marked(view):
            thinking.append(level)
            await asyncio.to_thread(go_on.wait, PATIENCE)
        return await choose("random", luck, view)

    monkeypatch.setattr(site.bot_workers, "choose", slowly)
    crowd = [site.table(seats=["master"] * 2, options=MARK | {"max_rounds": 1}) for _ in range(3)]
    assert site.table(seats=["master", "human"], options=SHORT["delphi"]).turn()["to_move"] == 1
    assert eventually(lambda: thinking) == ["master"]
    go_on.set()
    eventually(lambda: all(table.see()["over"] for table in crowd))


def test_a_dead_worker_is_replaced(site):
    site.table(seats=["novice", "human"]).turn()
    worker = site.bot_workers._quick.submit(os.getpid).result()
    os.kill(worker, signal.SIGKILL)
    eventually(lambda: not psutil.pid_exists(worker))
    assert site.table(seats=["novice", "human"]).turn()["to_move"] == 1


def test_a_bot_that_fails_is_moved_for_by_adept_and_the_table_is_told(site, monkeypatch, caplog):
    choose, chosen = site.bot_workers.choose, []

    async def fail(level, luck, view):
        if not is_marked(view):
            return await choose(level, luck, view)
        if level == "novice":
            raise ZeroDivisionError
        chosen.append((level, await choose(level, luck, view)))
        return chosen[-1][1]

    monkeypatch.setattr(site.bot_workers, "choose", fail)
    seen = site.table(seats=["novice", "human"], options=MARK).turn()
    assert [level for level, _ in chosen] == ["adept"] * seen["version"]
    assert [seat["faults"] for seat in seen["seats"]] == [seen["version"], 0]
    assert "The bot novice failed" in caplog.text


def test_bots_among_themselves_go_far_only_while_somebody_watches(site, monkeypatch):
    monkeypatch.setattr(limits, "UNWATCHED_ROUNDS", 1)
    table = site.table(seats=["random", "random"], options={"max_rounds": 3})
    eventually(lambda: not site.manager._bots.at_work(site.manager._rooms[table.id]))
    assert (table.see()["round"], table.see()["over"]) == (2, False)
    with table.watch() as feed:
        feed.until(lambda seen: seen["over"])
    assert site.table(seats=["random", "human"], options={"max_rounds": 3}).play_until()["over"]
