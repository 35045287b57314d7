"""People who take notices, and ways to make the outbox's time pass."""

import secrets
from datetime import timedelta

import sqlalchemy as sa

from mythtable.server.model.table import now
from mythtable.server.routes.people import answers
from mythtable.server.storage.schema import outbox
from tests.server.harness import eventually, ok
from tests.server.notices.receivers import links_in
from tests.server.people.browsers import Browser


class Person(Browser):
    def with_profile(self):
        ok(self.call("POST", "/api/profile"))
        return self

    def notices(self):
        return answers.Notices.model_validate(ok(self.call("GET", "/api/profile/notices")))

    def subscribe(self, service):
        device = service.device()
        ok(self.with_profile().call("PUT", "/api/profile/push", body=device.subscription))
        return device

    def propose(self, address):
        return self.with_profile().call("PUT", "/api/profile/email", body={"address": address})

    def confirm(self, link):
        return self.call("POST", "/api/profile/email/confirmation", body={"email_link": link})

    def confirmed_address(self, mail):
        ok(self.propose(address := new_address()))
        ok(self.confirm(secret_in(mail.wait_for(address))))
        return address

    def recover(self, address):
        return self.call("POST", "/api/profile/email/recovery", body={"address": address})

    def look(self, table):
        return ok(self.call("POST", f"/api/tables/{table.id}/looking"))["held"]


def new_address():
    return f"{secrets.token_hex(4)}@example.org"


def secret_in(message):
    return links_in(message)[-1].partition("=")[2]


def seated(site, first, second, name="Bea", **more):
    """A game of Delphi under way, in which `first` decides first."""
    table = site.table(seats=["human", "friend"], **more)
    first.sit(table, table.tokens[0])
    second.sit(table, table.join(1, name))
    assert table.start().see()["to_move"] == 0
    return table


def pass_turn(table):
    mover = table.see()["to_move"]
    table.play_until(lambda seen: seen["to_move"] != mover)


def waiting(engine, table):
    with engine.connect() as connection:
        return connection.execute(outbox.select().where(outbox.c.table_id == table.id)).all()


def make_due(engine, table, seconds=4000):
    """As if this long had passed for the table's notices."""
    soon = outbox.c.table_id == table.id, outbox.c.due < now() + timedelta(seconds=seconds)
    with engine.begin() as connection:
        connection.execute(outbox.update().where(*soon).values(due=now()))


def settle(engine):
    """Wait until nothing is due or on its way."""
    busy = sa.select(sa.exists().where(outbox.c.due < now() + timedelta(seconds=40)))

    def idle():
        with engine.connect() as connection:
            return not connection.scalar(busy)

    eventually(idle)


def send_due(site, table, seconds=4000):
    make_due(site.engine, table, seconds)
    settle(site.engine)
