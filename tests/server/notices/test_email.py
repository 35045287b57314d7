"""Confirming an address, coming back by it, and what a stranger can make the server send."""

from datetime import timedelta

import pytest

from mythtable.server.model.table import now
from mythtable.server.storage import schema
from mythtable.server.storage.notices import emails
from tests.server.harness import ok, refused, running
from tests.server.notices.people import new_address, seated, secret_in, send_due, settle


def stored(site):
    with site.engine.connect() as connection:
        return str([connection.execute(table.select()).all() for table in schema.metadata.sorted_tables])


def expire_links(site):
    with site.engine.begin() as connection:
        connection.execute(schema.email_links.update().values(ends=now()))


def test_an_address_gets_notices_only_once_its_link_is_used_which_works_once(site, person):
    ann, address, elsewhere = person(), new_address(), person()
    ok(ann.propose(f" {address.upper()}"))
    link = secret_in(site.mail.wait_for(address))
    send_due(site, seated(site, ann, person()))
    ok(person().recover(address))
    settle(site.engine)
    assert len(site.mail.to(address)) == 1
    assert link not in stored(site)
    refused(elsewhere.sign_in(email_link=link), 404)
    ok(elsewhere.confirm(link))
    assert (ann.notices().email.notices, elsewhere.profile()) == (True, None)
    refused(elsewhere.confirm(link), 404, "has been used")
    refused(ann.propose(new_address()), 409, "Remove")


def test_a_mailed_link_brings_the_profile_back_once(site, person):
    ann, found = person(), person()
    address, table = ann.confirmed_address(site.mail), seated(site, ann, person())
    assert ok(found.recover(address)) == ok(found.recover(unknown := new_address()))
    link = secret_in(site.mail.wait_for(address, 2))
    ok(found.sign_in(email_link=link))
    refused(person().sign_in(email_link=link), 404)
    ok(found.sign_out(ann))
    assert (found.ids(), found.notices().email.address) == ([table.id], address)
    settle(site.engine)
    assert site.mail.to(unknown) == []


def test_an_address_goes_with_the_lost_device_that_gave_it(site, person):
    ann = person().with_profile()
    lost = ann.link(person())
    ok(lost.recover(address := lost.confirmed_address(site.mail)))
    link = secret_in(site.mail.wait_for(address, 2))
    ok(ann.sign_out(lost))
    refused(lost.sign_in(email_link=link), 404)
    assert ann.notices().email is None


def test_strangers_get_one_mail_to_a_mailbox_and_ever_longer_waits(site, person):
    name = new_address().partition("@")[0]
    spellings = [f"{name}@example.org", f"{name}+1@example.org", f"{name}+2@example.org"]
    for count, days in enumerate([1, 7, 30, 30], 1):
        for address in spellings:
            ok((stranger := person()).propose(address))
            settle(site.engine)
            ok(stranger.call("DELETE", "/api/profile"))
        assert sum(len(site.mail.to(address)) for address in spellings) == count
        with site.engine.connect() as connection:
            links = connection.execute(schema.email_links.select().where(schema.email_links.c.unanswered == count))
            assert round((max(row.ends for row in links) - now()) / timedelta(days=1)) == days
        expire_links(site)
    assert name not in stored(site)


def test_a_stranger_can_neither_repeat_a_recovery_mail_nor_shut_its_owner_out(site, person):
    ann, address = person(), new_address()
    ok((stranger := person()).propose(address))
    ok(ann.propose(address))
    ok(ann.confirm(secret_in(site.mail.wait_for(address))))
    assert (ann.notices().email.confirmed, stranger.notices().email.confirmed) == (True, False)
    for _ in range(3):
        ok(stranger.recover(address))
        ok(stranger.propose(address))
        settle(site.engine)
    [_, recovery] = site.mail.to(address)
    refused(stranger.confirm(secret_in(recovery)), 409)
    ok(person().sign_in(email_link=secret_in(recovery)))
    assert len(ann.profile()["devices"]) == 2


def test_a_link_runs_out(site, person):
    ok(person().propose(address := new_address()))
    link = secret_in(site.mail.wait_for(address))
    expire_links(site)
    refused(person().confirm(link), 404, "run out")


def test_a_merge_keeps_the_confirmed_address_an_export_has_it_and_a_deletion_leaves_none(site, person):
    ann, phone = person(), person()
    ok(ann.propose(new_address()))
    address, device = phone.confirmed_address(site.mail), phone.subscribe(site.push)
    ann.link(phone)
    exported = ok(ann.call("GET", "/api/profile/export"))["notices"]
    assert (exported["email"]["address"], len(exported["push"])) == (address, 1)
    seated(site, ann, person())
    settle(site.engine)
    ok(ann.call("DELETE", "/api/profile"))
    assert address not in stored(site)
    assert device.subscription["endpoint"] not in stored(site)


@pytest.mark.parametrize(
    "address", ["", "ann", "a@b", "a@example.org\nBcc: b@example.org", "a@example.org,b@example.org", "A <a@b.org>"]
)
def test_what_is_not_one_address_is_refused(person, address):
    refused((ann := person()).propose(address), 422, "email address")
    assert ann.notices().email is None


def test_a_server_with_no_mail_says_so(person, tmp_path):
    with running(tmp_path / "tables.db") as plain:
        refused((ann := person(plain)).propose(new_address()), 409, "sends no email")
        assert not ann.notices().can_mail


@pytest.mark.parametrize("tag", ["", "+1"])
def test_a_stranger_who_gives_your_address_first_neither_gets_it_nor_keeps_it_from_you(site, person, tag):
    ann, stranger, address = person(), person(), new_address()
    ok(stranger.propose(spelling := address.replace("@", f"{tag}@")))
    link = secret_in(site.mail.wait_for(spelling))
    refused(ann.with_profile().confirm(link), 409, "browser in which you gave")
    ok(ann.propose(address))
    refused(person().confirm(link), 409, "browser in which you gave")
    ok(ann.confirm(link))
    assert (ann.notices().email.confirmed, stranger.notices().email.confirmed) == (True, False)


def test_a_new_address_never_takes_over_the_confirmation_of_the_last(site, person, monkeypatch):
    """As when another process confirms the one just after this one has looked."""
    (ann := person()).confirmed_address(site.mail)
    with monkeypatch.context() as patch:
        patch.setattr(emails, "_first", lambda *_: None)
        ok(ann.propose(new_address()))
    assert not ann.notices().email.confirmed


def test_an_address_that_was_removed_while_its_link_was_out_can_be_confirmed_again(site, person):
    ok(person().recover(address := (ann := person()).confirmed_address(site.mail)))
    site.mail.wait_for(address, 2)
    ok(ann.call("DELETE", "/api/profile/email"))
    ok(ann.propose(address))
    ok(ann.confirm(secret_in(site.mail.wait_for(address, 3))))
