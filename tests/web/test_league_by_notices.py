"""Four members, each with a laptop and a phone, play a league's game. Nobody opens it until a notice says so."""

import csv
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest
from openskill.models import BradleyTerryFull

from tests.server.harness import eventually
from tests.server.notices.receivers import MailServer, PushService, links_in
from tests.web.expecting import expect
from tests.web.harness import PHONE
from tests.web.pushes import Pushes
from tests.web.site import Site
from tests.web.stories import button, link_in_dialog, play

NAMES = ("Ada", "Bo", "Cy", "Dee")
TURN, TIMEOUT, END = "Your turn: Winter", "Your time has run out: Winter", "The game is over: Winter"


@pytest.fixture
def host(tmp_path):
    with PushService() as push, MailServer() as mail:
        site = Site(tmp_path, "--push-service", push.url, "--mail", mail.url)
        yield SimpleNamespace(site=site, push=push, mail=mail, database=tmp_path / "tables.sqlite")
        site.close()


def hurry(host, which="lease IS NULL"):
    """As if the seconds had passed for which a notice waits."""
    with closing(sqlite3.connect(host.database, timeout=60)) as database, database:
        database.execute(f"UPDATE outbox SET due = '2000-01-01 00:00:00.000000' WHERE {which}")


def put_away(device):
    device.page.goto("about:blank")


class Member:
    """Mail is read on the laptop, and pushes come to the phone."""

    def __init__(self, name, host, visit):
        self.name, self.address, self._host, self._visit = name, f"{name.lower()}@example.org", host, visit
        self.laptop, self._read = visit(site=host.site), (0, 0)
        self.buy_phone()

    def buy_phone(self):
        self.phone = self._visit(site=self._host.site, size=PHONE)
        self.pushes = Pushes(self.phone, self._host.push)

    def set_up(self):
        """From the club's page on the laptop."""
        page = self.laptop.page
        button(page, "Notices").click()
        page.get_by_label("Your email address").fill(self.address)
        button(page, "Confirm it").click()
        expect(page.get_by_text("open the link in your mail")).to_be_visible()
        self.laptop.check_fit()
        page.goto(links_in(self._host.mail.wait_for(self.address))[0])
        button(page, "Confirm").click()
        expect(page.get_by_text("The address is confirmed")).to_be_visible()
        page.goto("/profile")
        button(page, "Make a recovery code").click()
        self.code = page.locator(".recovery-code").inner_text()
        page.keyboard.press("Escape")
        button(page, "Link a device").click()
        self.phone.page.goto(link_in_dialog(page))
        self.sign_in_on_phone()
        put_away(self.laptop)
        put_away(self.phone)
        self.mark_read()

    def sign_in_on_phone(self):
        page = self.phone.page
        button(page, "This is my profile").click()
        expect(profile := page.get_by_role("link", name="Profile")).to_be_visible()
        self.phone.check_fit()
        profile.click()
        button(page, "Turn on notices").click()
        expect(page.get_by_text("Notices are on.")).to_be_visible()
        self.phone.check_fit()

    def mark_read(self):
        self._read = len(self.pushes.device.notices), len(self._host.mail.to(self.address))

    def unread(self, title):
        """The push and the mail with this title, once both have come."""
        pushes = [one for one in self.pushes.device.notices[self._read[0] :] if one["title"] == title]
        mails = [one for one in self._host.mail.to(self.address)[self._read[1] :] if one["subject"] == title]
        return pushes and mails and (pushes[-1], mails[-1])

    def follow(self, title, by_phone):
        """The device on which the notice's link has been opened."""
        push, mail = eventually(lambda: hurry(self._host) or self.unread(title))
        if by_phone:
            assert self.pushes.show(push)["title"] == title
            self.pushes.tap()
        else:
            self.laptop.page.goto(links_in(mail)[0])
        device = self.phone if by_phone else self.laptop
        expect(device.page.locator("main[data-shown]:not([data-seat=none])")).to_be_visible()
        self.seat = int(device.page.locator("main").get_attribute("data-seat"))
        assert device.table()["seats"][self.seat]["name"] == self.name
        return device

    def see(self, device):
        """The table as this member's seat sees it."""
        address = f"/api/tables/{device.table_id}"
        tied = device.context.request.post(
            "/api/profile/games", data={"tables": [{"id": device.table_id, "tokens": []}]}
        )
        [key] = tied.json()[device.table_id]
        return device.context.request.get(address, headers={"authorization": f"Bearer {key}"}).json()

    def take_turn(self, device):
        """Until the game passes to somebody else."""
        device.check_fit()
        while (table := self.see(device))["moves"]:
            self.mark_read()
            play(device, device.shows(table), "keep", "end", "place", "decline")
            if device.wait_for(lambda now, before=table: now["version"] > before["version"])["to_move"] != self.seat:
                break
        put_away(device)


def found_league(members):
    ada, *others = members
    page = ada.laptop.page
    page.goto("/clubs")
    page.get_by_label("The club's name").fill("Owls")
    page.get_by_label("Your name").fill(ada.name)
    button(page, "Start the club").click()
    button(page, "Invite").click()
    invitation, club = link_in_dialog(page), page.url
    page.keyboard.press("Escape")
    for member in others:
        member.laptop.page.goto(invitation)
        member.laptop.page.get_by_label("Your name").fill(member.name)
        member.laptop.check_fit()
        button(member.laptop.page, "Join the club").click()
    for member in members:
        member.set_up()
    page.goto(club)
    button(page, "Start a league").click()
    form = page.get_by_role("dialog")
    form.get_by_label("The league's name").fill("Winter")
    form.get_by_role("combobox", name="Game").select_option(label="Battle of the Gods")
    form.get_by_role("radio", name="4").check()
    form.get_by_text("Options").click()
    form.get_by_label("Round limit").fill("1")
    form.get_by_label("Rounds of the league").fill("1")
    ada.laptop.check_fit()
    button(form, "Start the first round").click()
    expect(page.get_by_text("Round 1 of 1")).to_be_visible()
    ada.laptop.check_fit()
    put_away(ada.laptop)
    return club


def recover_on_a_new_phone(member):
    """The mail's link leads a browser that knows nobody to the way back in."""
    (_, mail), lost = member.unread(TURN), member.phone
    member.buy_phone()
    page = member.phone.page
    page.goto(links_in(mail)[0])
    expect(page.locator("main[data-seat=none]")).to_be_visible()
    member.phone.check_fit()
    page.get_by_role("link", name="Sign in").click()
    page.get_by_label("Recovery code").fill(member.code)
    member.phone.check_fit()
    button(page, "Sign in").click()
    member.sign_in_on_phone()
    devices = page.get_by_role("region", name="Devices").get_by_role("listitem")
    expect(devices).to_have_count(3)
    button(devices.nth(1), "Sign out").click()
    button(page, "Sign it out").click()
    expect(devices).to_have_count(2)
    lost.page.goto(links_in(mail)[0])
    expect(lost.page.locator("main[data-seat=none]")).to_be_visible()
    put_away(lost)
    page.goto(links_in(mail)[0])
    expect(page.locator(f"main[data-seat='{member.seat}']")).to_be_visible()
    return member.phone


def run_out_and_return(member, site, table_id):
    def seat():
        return site.call("GET", f"tables/{table_id}")["seats"][member.seat]

    member.mark_read()
    site.run_out(table_id)
    eventually(lambda: seat()["stand_in_moves"])
    device = member.follow(TIMEOUT, by_phone=True)
    expect(device.page.get_by_text("The clock has run out. A bot is playing for you.")).to_be_visible()
    device.check_fit()
    button(device.page, "Take your seat back").click()
    device.wait_for(lambda _: not seat()["stand_in"])
    return device


def resign(device):
    button(device.page, "Table", exact=True).click()
    button(device.page, "Resign").click()
    expect(device.page.get_by_text("It is rated, and you will come last.")).to_be_visible()
    button(device.page.get_by_role("dialog", name="Are you sure?"), "Resign").click()
    expect(device.page.get_by_text("You have resigned, and a bot plays on")).to_be_visible()
    device.check_fit()
    put_away(device)


@pytest.mark.slow
def test_four_members_play_a_league_game_by_notices_alone(host, visit):
    members = [Member(name, host, visit) for name in NAMES]
    club, site = found_league(members), host.site
    [first] = eventually(lambda: hurry(host) or [one for member in members for one in member.pushes.device.notices])
    table_id = first["table"]

    def table():
        return site.call("GET", f"tables/{table_id}")

    # Each keeps a hand in turns 0 to 3, and enters the first battle in turns 4 to 7.
    for turn in count():
        if not (member := next_told(host, members, table)):
            break
        last = member
        if turn == 4:
            lost_pushes = member.pushes.device.notices
            before, device = len(lost_pushes), recover_on_a_new_phone(member)
        elif turn == 5:
            late, device = member, run_out_and_return(member, site, table_id)
        else:
            device = member.follow(TURN, by_phone=(turn + turn // 4) % 2)
        if turn == 7:
            quitter = member
            resign(device)
            member.mark_read()
        else:
            member.take_turn(device)
        if turn == 1:
            site.kill()
            hurry(host, "lease IS NOT NULL")
            site.start()

    ended = table()
    assert turn > 7
    places = places_of(members, quitter, ended["view"])
    winners = {name for name, place in zip(NAMES, places, strict=True) if place == 1}
    assert [seat["timeouts"] for seat in ended["seats"]] == [seat == late.seat for seat in range(4)]
    *others, final = (one for one in members if one not in (quitter, last))  # the last to move may have seen the end
    for member in (*others, final):
        device = member.follow(END, by_phone=member is final)
        assert {name for name in NAMES if name in member.unread(END)[0]["text"]} == winners
        expect(device.page.get_by_role("dialog", name="Game over")).to_be_visible()
        device.check_fit()
    assert (len(lost_pushes), quitter.unread(END)) == (before, [])
    device.page.get_by_role("dialog", name="Game over").get_by_role("link", name="Club").click()
    expect(device.page).to_have_url(club)
    check_club(device, members, places)
    device.check_fit()
    members[0].laptop.page.goto(club)
    check_club(members[0].laptop, members, places)


def next_told(host, members, table):
    """Whoever has been told that it is their turn, and not merely again of their last. None if the game ends first."""

    def look():
        hurry(host)
        if (now := table())["over"]:
            return [None]
        awaited = now["seats"][now["to_move"]]
        return [one for one in members if one.unread(TURN) and one.name == awaited["name"] and not awaited["stand_in"]]

    [member] = eventually(look)
    return member


def places_of(members, quitter, view):
    """By Followers, which decide at the round limit. Whoever resigned is last, whatever their bot made of it."""
    followers = [player["reserve"] for player in view["players"]]
    keys = [(member is not quitter, followers[member.seat]) for member in members]
    return [1 + sum(other > key for other in keys) for key in keys]


def check_club(device, members, places):
    page, model = device.page, BradleyTerryFull()
    ratings = [round(skill.mu * 60) for [skill] in model.rate([[model.rating()] for _ in members], places)]
    points = [
        round((sum(place < other for other in places) + (places.count(place) - 1) / 2) / 3, 2) for place in places
    ]
    expect(page.get_by_role("region", name="Leagues")).to_contain_text("Finished")
    with page.expect_download() as saved:
        button(page, "Standings as CSV").click()
    sheet = Path(saved.value.path()).read_text(encoding="utf-8-sig").splitlines()
    _, *rows = csv.reader(sheet, quoting=csv.QUOTE_NONNUMERIC)
    assert [row[0] for row in rows] == sorted(places)
    for name, place, rating, gained in zip(NAMES, places, ratings, points, strict=True):
        row = [place, name, gained, 1, int(place == 1), 0]
        assert row in rows
        for title, cells in [
            ("Standings", [place, name, f"{gained:g}", 1, int(place == 1)]),
            ("Battle of the Gods", [place, name, f"{rating}?", 1]),
        ]:
            shown = page.get_by_role("table", name=title).get_by_role("row").filter(has_text=name)
            expect(shown.get_by_role("cell")).to_have_text([str(cell) for cell in cells])
