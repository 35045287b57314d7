"""The main journeys in each real browser, over plain HTTP under a name that is not localhost."""

import pytest

import mythtable
from tests.browsers.conftest import ENGINES
from tests.browsers.home_network import ADDRESS
from tests.web.stories import HANDS
from tests.web.test_lessons import IN_SIGHT

if not ENGINES:
    pytest.skip("Firefox and WebKit are left out: .ci/browsers plays in them", allow_module_level=True)

LOST = "The connection is lost"
# As when the answer to the last keystroke arrives between a press and its release.
REDRAW_IN_MID_PRESS = """() => addEventListener("mousedown",
    () => document.querySelector("#field-copies").dispatchEvent(new Event("input")), { once: true })"""


def play(person, table, *kinds):
    moves = [move for kind in kinds for move in table["moves"] if move["kind"] == kind] or table["moves"]
    HANDS[table["game"]].click_move(person, moves[0])
    person.until(lambda: person.table()["version"] > table["version"], moves[0]["text"])
    return moves[0]


def test_the_browser_withholds_what_a_home_network_does(phone, desktop):
    features = """() => [navigator.clipboard, crypto.randomUUID, crypto.subtle, navigator.serviceWorker,
        navigator.share, navigator.wakeLock, navigator.locks, isSecureContext].filter(Boolean).map(String)"""
    for person in (phone, desktop):
        person.open("/")
        person.button("Learn to play").wait()
        assert person.run(features) == []
        assert person.run("() => ({ width: innerWidth, height: innerHeight })") == person.viewport_size
        person.photograph("home")


def learn(person, game):
    """Read each page of the lesson and do what it asks, and then make a move of one's own."""
    person.open("/")
    person.locator(f"[aria-labelledby=title-{game}] button", has_text="Learn to play").click()
    person.take_note_of_seat()
    person.call("PATCH", person.path, person.token, {"pace": 0})
    table, asked = None, True
    while asked:
        table = person.turn(after=table)
        for page in table["lesson"]["pages"]:
            person.locator(".lesson h2", has_text=page["title"]).wait()
            if asked := page["move"]:
                person.until(lambda: person.run(IN_SIGHT), "the ringed thing")
            if page["number"] in (2, 7):
                person.check_fit(f"{game}-lesson-{page['number']}")
            if asked:
                HANDS[game].click_move(person, next(move for move in table["moves"] if move["text"] == asked["text"]))
            else:
                person.locator(".lesson .primary").click()
    assert page["number"] == table["lesson"]["length"]
    person.locator(".lesson").wait_gone()
    play(person, table, "heal", "pray")


def test_delphi_is_learnt(phone):
    learn(phone, "delphi")


def test_the_card_game_is_learnt(desktop):
    learn(desktop, "gods")


def test_a_friend_is_invited_and_both_play_with_animations(desktop, phone):
    host, friend = desktop, phone
    for person in (host, friend):
        person.store("tempo", None)
    host.open("/new/gods")
    host.locator("[aria-label='Seat 2: player']").select("friend")
    host.locator("label", has_text="Instant").click()
    host.locator("#field-seed").fill("1")
    host.button("Invite friends").click()
    host.locator("label", has_text="By the host").click()
    host.locator("[role=status]", has_text="Waiting for a friend.").wait()
    host.button("Invitation").click()
    host.locator(".qr svg").wait()
    host.button("Copy").click()
    host.locator("[role=alert]", has_text="The link is copied.").wait()
    host.check_fit("invitation")
    host.browser.press("Escape")
    message = host.locator("[aria-label=Message]")
    message.click()
    host.browser.press("Control+v")
    link = host.until(lambda: message.wait()["value"], "the pasted link")
    assert link.startswith(f"{ADDRESS}/t/")

    friend.open(link)
    friend.locator("#field-your-name").fill("Bia")
    friend.button("Take the seat").click()
    friend.locator("[aria-label=Message]").fill("Hello")
    friend.browser.press("Enter")
    host.locator("[role=log]", has_text="Hello").wait()
    friend.check_fit("waiting-room")
    host.button("Start the game").click()
    for person in (host, friend):
        person.take_note_of_seat()

    def decider():
        return next(((one, table) for one in (host, friend) if (table := one.table())["moves"]), None)

    in_battle = set()
    while len(in_battle) < 2:
        person, table = host.until(decider, "somebody's turn")
        if play(person, person.shows(table), "keep", "place", "end")["kind"] == "place":
            in_battle.add(person)
    for person in (host, friend):
        person.until(lambda one=person: one.locator(f"main[data-shown='{one.table()['version']}']").count(), "the end")
        person.check_fit("friends")


def test_a_move_outlasts_a_restart_of_the_server(desktop, site):
    desktop.sit(site.new_table("delphi", ["human", "novice"]))
    table = desktop.turn()
    desktop.check_fit("delphi")
    move = next(move for move in table["moves"] if move["kind"] == "sail")
    site.kill()
    try:
        desktop.locator("[role=alert]", has_text=LOST).wait()
        HANDS["delphi"].click_move(desktop, move)
        desktop.locator("[role=alert]", has_text="Your move is kept").wait()
    finally:
        site.start()
    after = desktop.turn(after=table)
    assert (after["version"], after["view"]["players"][0]["hex"]) == (table["version"] + 1, move["hex"])
    desktop.locator("[role=alert]", has_text=LOST).wait_gone()
    desktop.forgive("WebSocket", "Failed to load resource", "establish a connection", "interrupted")


def test_a_page_that_sleeps_wakes_to_its_turn(phone, site):
    made = site.new_table("gods", ["human"] * 3)
    phone.sit(made, seat=1)
    phone.shows(phone.table())
    with phone.asleep():
        site.call("POST", f"{phone.path}/moves", made["seats"][0]["token"], {"version": 0, "move": "keep"})
    table = phone.turn()
    assert "Your turn" in phone.run("() => document.title")
    play(phone, table, "mulligan")
    phone.shows(phone.table())
    assert phone.table()["version"] == 2
    phone.forgive("WebSocket", "409")


def test_a_card_is_written_mended_kept_and_played(desktop):
    you = desktop
    you.open("/workshop")
    you.locator("button", has_text="A blank deck").click()
    you.locator("#field-name").fill("Tupi")
    text = you.locator("#field-abilities")
    text.fill("On Play: drw 2 cards. vic")
    for words in ("Victory:", "summon", "2 Followers"):
        you.locator("[aria-busy=false] > [role=option]", has_text=words).click()
    you.until(lambda: "Followers" in text.wait()["value"], "the picked words")
    you.browser.type(".")
    you.locator(".marks mark", has_text="drw").wait()
    you.check_fit("workshop")
    you.open(you.run("() => location.pathname"))
    you.button("Use “draw").click()
    you.locator(".preview", has_text="draw 2 cards").wait()
    you.locator("#field-copies").fill("12")
    you.run(REDRAW_IN_MID_PRESS)
    you.button("Save").click()
    you.locator(".state", has_text="Saved on the server").wait()
    you.button("Play").click()
    you.take_note_of_seat()
    [card] = you.table()["view"]["decks"][0]["cards"]
    assert (card["name"], card["copies"]) == ("Tupi", 12)
    assert card["text"] == "On Play: draw 2 cards. Victory: summon 2 Followers."


def test_a_line_is_studied_and_its_link_opens_on_a_phone(desktop, phone, site):
    game = mythtable.new_game("gods", seed=1, first=0, goal=3)
    for _ in range(3):
        game.play("keep")
    desktop.open(f"/t/{site.call('POST', 'records', body=game.record())['id']}/replay?moment=1")
    desktop.shows({"version": 1})
    desktop.button("Study").click()
    desktop.locator("[data-advice]").wait()
    HANDS["gods"].click_move(desktop, {"kind": "mulligan", "text": "mulligan"})
    desktop.locator(".latest-step", has_text="mulligan").wait()
    desktop.locator("[aria-label='Note on this step']").fill("Bold")
    desktop.locator(".variation .note", has_text="Bold").wait()
    desktop.locator(".study-saving", has_text="Saved").wait()
    desktop.check_fit("study")

    phone.open(desktop.run("() => location.pathname + location.search"))
    phone.locator(".latest-step", has_text="mulligan").wait()
    phone.locator(".chances[data-pass]").wait()
    phone.check_fit("study")
    phone.button("Back a move").click()
    phone.locator(".latest-step", has_text="mulligan").wait_gone()
