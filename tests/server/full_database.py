"""A database with rows in every table of the schema, all made through the routes."""

from contextlib import ExitStack, contextmanager
from typing import NamedTuple

import pytest

import mythtable
from mythtable.practice.puzzle import shipped
from mythtable.registry import WORKSHOP
from mythtable.server import limits
from mythtable.server.notices.channels import channels_from
from mythtable.server.storage import schema
from tests.gods.workshop.photographs import saved
from tests.server.clubs.members import DAYS, Club
from tests.server.harness import Site, Table, eventually, ok, running
from tests.server.notices.people import Person, new_address, pass_turn, seated
from tests.server.notices.receivers import MailServer, PushService
from tests.server.people.test_practice import mend, solve
from tests.server.test_drafts import Designer


class Filled(NamedTuple):
    site: Site
    mail: MailServer
    people: list[Site]  # two players, a designer, and the club's members
    club: Club
    timed: Table
    reviewed: Table
    balance_run: str
    prunable: set[str]  # the ids of tables


def fill(site, browser, designer, push, mail):
    first, second = browser(), browser()
    second.subscribe(push)
    ok(second.propose(address := new_address()))
    mail.wait_for(address)
    ok(second.call("POST", "/api/profile/push/key"))
    pass_turn(seated(site, first, second, clock=DAYS))
    solve(first, "gods", next(iter(shipped("gods").values())))
    reviewed = mend(first)
    club = Club(browser, "Ada", "Βο")
    rated = club.beat(*club.people)
    ok(club.league())
    timed, untimed = site.table(clock=DAYS), site.table("gods")
    ok(timed.move(timed.turn()))
    ok(timed.call("POST", "/chat", timed.host, {"text": "Ἄλφα"}))
    ok(designer.edit({"pa": 1}, key="draft-kept"))
    ok(designer.edit({"pa": 1}))
    ok(designer.edit({"pa": 2}, None))
    designer.keep()
    ok(first.call("POST", "/api/studies", body={"position": mythtable.new_game("gods").position(), "name": "Ἄλφα"}))
    ok(site.call("POST", "/api/workshop/pictures", body=saved()))
    balance = ok(designer.call("POST", "/api/workshop/runs", body={"deck": WORKSHOP.starter(), "games": 1}))["id"]
    eventually(lambda: ok(site.call("GET", f"/api/workshop/runs/{balance}"))["status"] == "done")
    with site.engine.connect() as connection:
        eventually(lambda: connection.execute(schema.uptime.select()).all())
    people = [first, second, designer, *club.people]
    return Filled(site, mail, people, club, timed, reviewed, balance, {rated, untimed.id, reviewed.id})


@contextmanager
def filled(database):
    """Its server runs meanwhile, and sends notices only to receivers on loopback."""
    with ExitStack() as stack:
        stack.enter_context(pytest.MonkeyPatch.context()).setattr(limits, "NOTICE_DELAY_SECONDS", 1000)
        push, mail = stack.enter_context(PushService()), stack.enter_context(MailServer())
        site = stack.enter_context(running(database, channels=channels_from(mail.url, [], [push.url])))

        def opened(client):
            stack.callback(client.http.close)
            return client

        yield fill(site, lambda: opened(Person(site.url)), opened(Designer(site)), push, mail)
