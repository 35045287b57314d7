"""What is sent, to whom and when, as a real push service and mail server get it."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from mythtable.core.errors import BadOption
from mythtable.server import limits
from mythtable.server.model.table import now
from mythtable.server.notices.channels import Channels, channels_from
from mythtable.server.storage import maintenance
from mythtable.server.storage.notices import outbox
from mythtable.server.storage.store import Store
from tests.server.databases import database_at
from tests.server.harness import command, eventually, ok, refused, running
from tests.server.notices.people import make_due, pass_turn, seated, send_due, settle, waiting
from tests.server.notices.receivers import links_in
from tests.server.test_clocks import CLOCK, let_pass


def test_each_device_of_the_player_to_move_gets_one_push_that_holds_no_secret(site, person):
    ann, bea = person(), person()
    anns, laptop, phone = ann.subscribe(site.push), bea.subscribe(site.push), bea.link(person()).subscribe(site.push)
    table = seated(site, ann, bea, clock=CLOCK)
    pass_turn(table)
    send_due(site, table)
    assert anns.notices == []  # she moved before hers was due
    [notice] = laptop.notices
    assert phone.notices == [notice]
    assert (notice["title"], notice["table"]) == ("Your turn: The Oracle of Delphi", table.id)
    assert notice["text"].endswith("11 hours are left.")
    assert not any(token in str(notice) for token in [table.host, *table.tokens])
    assert table.id not in str(laptop.requests[0])
    assert laptop.server_key == ok(ann.call("POST", "/api/profile/push/key"))["key"]
    assert waiting(site.engine, table) == []


def test_a_turn_its_warning_its_timeout_and_the_end_are_each_told_under_one_topic(site, person):
    ann, bea = person(), person()
    anns, beas = ann.subscribe(site.push), bea.subscribe(site.push)
    table = seated(site, ann, bea, clock=CLOCK)
    for hours, kind in [(0, "turn"), (8, "warning"), (3, "timeout")]:
        let_pass(site.database, hours, table)
        eventually(lambda kind=kind: kind in [row.kind for row in waiting(site.engine, table)])
        send_due(site, table)
    ok(table.call("POST", "/resign", table.tokens[1]))
    send_due(site, table)
    assert anns.kinds() == ["turn", "warning", "timeout", "end"]
    loser, winner = (table.see()["seats"][number]["title"] for number in (1, 0))
    assert anns.notices[-1]["text"] == f"{loser} has resigned. The winner is {winner}."
    assert "end" not in beas.kinds()
    assert len({request["topic"] for request in anns.requests}) == 1


def test_somebody_who_looks_is_told_only_if_they_leave_without_moving(site, person):
    ann, bea = person(), person()
    phone = ann.subscribe(site.push)
    table = seated(site, ann, bea)
    assert (ann.look(table), bea.look(table), person().look(table)) == (True, False, False)
    send_due(site, table)
    assert phone.notices == []
    with ann.watch(table, table.tokens[0]) as feed:  # a hidden tab keeps its socket
        feed.until()
        send_due(site, table, seconds=6000)
    assert phone.kinds() == ["turn"]
    ok(table.call("POST", "/resign", table.tokens[1]))
    assert not ann.look(table)
    send_due(site, table, seconds=6000)
    assert phone.kinds() == ["turn"]


def test_nobody_is_called_to_a_game_against_bots_unless_it_has_a_clock(site, person):
    phone = (ann := person()).subscribe(site.push)
    for clock in (None, CLOCK):
        table = site.table(seats=["human", "novice"], clock=clock)
        ann.sit(table, table.tokens[0])
        table.turn()
        send_due(site, table)
    assert [notice["table"] for notice in phone.notices] == [table.id]


def test_a_move_and_its_notice_are_stored_together_or_not_at_all(site, person, monkeypatch):
    ann, bea = person(), person()
    bea.subscribe(site.push)
    table = seated(site, ann, bea)

    def fail(*_, **__):
        raise OSError("the disk is full")

    monkeypatch.setattr(outbox, "put", fail)
    with pytest.raises(AssertionError, match="cannot write"):
        pass_turn(table)
    assert table.see()["to_move"] == 0


def test_a_push_service_that_hangs_holds_up_no_move_and_no_mail_and_loses_no_later_news(site, person):
    ann, bea = person(), person()
    phone, address = ann.subscribe(site.push), ann.confirmed_address(site.mail)
    phone.answering.clear()
    table = seated(site, ann, bea)
    make_due(site.engine, table)
    eventually(lambda: phone.requests)
    site.mail.wait_for(address, 2)
    pass_turn(table)
    ok(table.call("POST", "/resign", table.tokens[1]))
    phone.answering.set()
    eventually(lambda: phone.notices)
    send_due(site, table)
    assert phone.kinds() == ["turn", "end"]


def test_a_failure_is_tried_again_ever_later_and_a_redirect_is_not_followed(site, person, caplog):
    phone = (ann := person()).subscribe(site.push)
    phone.refusals = [503, 307]
    table = seated(site, ann, person())
    for tries in (1, 2):
        send_due(site, table)
        [row] = waiting(site.engine, table)
        assert (len(phone.requests), round((row.due - now()).total_seconds() / 1000)) == (tries, tries)
    send_due(site, table)
    assert phone.kinds() == ["turn"]
    assert "answered 503" in caplog.text
    assert "/push/" not in caplog.text


def test_a_notice_is_given_up_in_the_end(site, person, monkeypatch):
    monkeypatch.setattr(limits, "NOTICE_TRIES", 1)
    (ann := person()).subscribe(site.push).refusals.append(500)
    send_due(site, table := seated(site, ann, person()))
    assert (waiting(site.engine, table), ann.notices().devices) == ([], 1)


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_dropped(site, person, status):
    (ann := person()).subscribe(site.push).refusals.append(status)
    send_due(site, table := seated(site, ann, person()))
    assert (waiting(site.engine, table), ann.notices().devices) == ([], 0)


def test_a_device_that_stops_or_is_signed_out_gets_nothing_that_was_waiting(site, person):
    ann = person().with_profile()
    lost = ann.link(person())
    devices = [ann.subscribe(site.push), lost.subscribe(site.push)]
    table = seated(site, ann, person())
    assert len(waiting(site.engine, table)) == 2
    ok(ann.call("DELETE", "/api/profile/push"))
    ok(ann.sign_out(lost))
    send_due(site, table)
    assert [device.requests for device in devices] == [[], []]


@pytest.mark.slow
def test_a_killed_server_loses_no_notice_and_keeps_its_key(site, person, tmp_path):
    database = database_at(tmp_path / "tables.db")
    flags = "--database", database, "--push-service", site.push.url
    with command(tmp_path, *flags) as first, maintenance.opened(database) as engine:
        phone = (ann := person(first)).subscribe(site.push)
        key = ok(ann.call("POST", "/api/profile/push/key"))["key"]
        phone.answering.clear()
        phone.refusals = [500]
        make_due(engine, table := seated(first, ann, person(first)))
        eventually(lambda: phone.requests)
        first.process.kill()
        first.process.wait()
        phone.answering.set()
        make_due(engine, table)  # its lease runs out
    with running(tmp_path / "tables.db", channels=channels_from(None, [], [site.push.url])) as second:
        settle(second.engine)
    assert (phone.kinds(), phone.server_key) == (["turn"], key)


def test_senders_never_lease_the_same_notice(tmp_path):
    with maintenance.opened(database_at(tmp_path / "tables.db")) as engine:
        store = Store(engine)
        with store.writing() as connection:
            for number in range(40):
                outbox.add(connection, "mail", f"{number}@example.org", now())
        with ThreadPoolExecutor(8) as threads:
            leased = list(threads.map(lambda _: outbox.Outbox(store).lease("mail", 3), range(20)))
    assert sorted(one.target for some in leased for one in some) == sorted(f"{n}@example.org" for n in range(40))


def test_mail_keeps_names_as_text_and_stops_at_one_click_but_not_at_a_look(site, person):
    ann, name = person(), "=?utf-8?q?x=0ABcc:_a?= <b>é"
    address = ann.confirmed_address(site.mail)
    table = seated(site, ann, person(), "<i>Bea</i>")
    ok(table.call("PATCH", "", table.host, {"name": name}))
    send_due(site, table)
    message = site.mail.wait_for(address, 2)
    assert message["subject"].replace("\u200b", "") == f"Your turn: {name}"
    assert (message.get_content_type(), site.mail.received[-1][0]) == ("text/plain", [address])
    assert "<i>Bea</i>" in message.get_content()
    assert message["list-unsubscribe-post"] == "List-Unsubscribe=One-Click"
    stop, scanner = message["list-unsubscribe"].strip("<>"), person()
    page = scanner.call("GET", stop, follow_redirects=True)
    assert links_in(message) == [f"{site.url}/t/{table.id}", str(page.url)]
    assert ann.notices().email.notices
    ok(scanner.http.post(stop, data={"List-Unsubscribe": "One-Click"}))
    ok(table.call("POST", "/resign", table.tokens[1]))
    send_due(site, table)
    assert (len(site.mail.to(address)), ann.notices().email.confirmed, scanner.profile()) == (2, True, None)
    ok(ann.call("DELETE", "/api/profile/email"))
    refused(scanner.call("POST", stop), 404)


def test_mail_that_is_refused_or_past_the_allowance_of_its_address_waits(site, person, monkeypatch):
    monkeypatch.setattr(limits, "MAILS_AN_HOUR", 2)
    address = (ann := person()).confirmed_address(site.mail)
    site.mail.refusals.append("451 Try later")
    table = seated(site, ann, person())
    for count in (1, 2):
        send_due(site, table)
        assert len(site.mail.to(address)) == count
    ok(table.call("POST", "/resign", table.tokens[1]))
    send_due(site, table)
    assert (len(site.mail.to(address)), len(waiting(site.engine, table))) == (2, 1)


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-am3p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org\\.push.apple.com/a", False),
        ("https://notpush.apple.com/a", False),
        ("https://web.push.apple.com/a\n", False),
    ],
)
def test_only_the_browsers_push_services_are_allowed(endpoint, allowed):
    assert Channels().may_push_to(endpoint) == allowed


def test_a_bad_subscription_is_refused_and_changes_nothing(site, person):
    good = (ann := person()).subscribe(site.push).subscription
    for change in [{"endpoint": f"{site.chat.url}/hook"}, {"p256dh": "B" * 87}, {"auth": "abc"}, {"auth": "é"}]:
        refused(ann.call("PUT", "/api/profile/push", body=good | change), 422)
    refused(person().call("PUT", "/api/profile/push", body=good), 401)
    assert ann.notices().endpoint == good["endpoint"]


@pytest.mark.parametrize(
    "options",
    [
        ("smtp://me:hunter2@example.org", [], []),
        (None, ["discord://a/hunter2"], []),
        (None, ["a=discord://a/hunter2"] * 2, []),
        (None, [], ["https://example.org/hunter2"]),
    ],
)
def test_a_bad_option_is_refused_without_quoting_its_secret(options):
    with pytest.raises(BadOption, match=r"^--") as refusal:
        channels_from(*options)
    assert "hunter2" not in str(refusal.value)


def test_the_server_starts_without_the_libraries_that_send():
    check = "import sys, mythtable.server.app; assert not {'apprise', 'pywebpush', 'cryptography'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_rematches_that_somebody_ignores_soon_stop_calling_them(site, person):
    pest, bea, told = person(), person(), []
    bea.subscribe(site.push)
    table = seated(site, pest, bea)
    for _ in range(4):
        ok(table.call("POST", "/resign", table.tokens[0]))
        told.append(bool(waiting(site.engine, table)))
        table = table.rematch()
    assert told == [True, True, False, False]
    pass_turn(table)
    pass_turn(table)
    pass_turn(table)
    assert [notice.kind for notice in waiting(site.engine, table)] == ["turn"]
