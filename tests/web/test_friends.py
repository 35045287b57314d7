"""Several browsers at one table."""

from tests.web.expecting import expect
from tests.web.harness import PHONE
from tests.web.stories import button, finished_table, join, link_in_dialog, play, two_friends

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_friend_is_invited_chooses_a_deck_talks_and_plays(visit):
    host, friend = visit(), visit(size=PHONE)
    host.page.goto("/new/gods")
    host.page.get_by_label("Seat 2: player").select_option("friend")
    host.page.get_by_role("radio", name="Instant").check()
    button(host.page, "Invite friends").click()
    expect(button(host.page, "Start the game")).to_be_disabled()
    host.page.get_by_role("radio", name="By the host").click()  # `check` would not wait for the server
    expect(host.page.get_by_role("status")).to_have_text("Waiting for a friend.")
    button(host.page, "Invitation").click()
    link = link_in_dialog(host.page)
    expect(host.page.get_by_role("dialog")).to_contain_text("--host")
    host.check_accessibility()

    join(friend, link, MARKUP)
    expect(host.page.get_by_role("dialog")).to_be_hidden()
    expect(host.page.get_by_text(MARKUP)).to_be_visible()
    friend.page.get_by_label("Seat 2: Deck").select_option("norse")
    expect(host.page.get_by_label("Seat 2: Deck")).to_have_value("norse")
    expect(host.page.get_by_label("Seat 2: Deck")).to_be_disabled()
    host.page.get_by_label("Seat 3: level").get_by_role("radio", name="5").click()
    expect(friend.page.get_by_label("Seat 3: player")).to_have_value("level5")
    friend.page.get_by_role("textbox", name="Message").fill("<b>hello</b>")
    friend.page.keyboard.press("Enter")
    expect(host.page.get_by_role("log")).to_contain_text("<b>hello</b>")
    for visitor in (host, friend):
        visitor.check_accessibility()
        visitor.check_fit()
    button(friend.page, "Rules").click()
    friend.page.get_by_role("searchbox").fill("mjolnir")
    expect(friend.page.get_by_role("dialog").get_by_role("listitem").first).to_contain_text("Norse deck")
    button(friend.page, "Close", exact=True).click()
    host.page.get_by_role("textbox", name="Message").fill("Ready?")
    host.page.keyboard.press("Enter")
    expect(friend.page.get_by_role("alert")).to_contain_text("Ready?")  # the chat is out of sight

    button(host.page, "Start the game").click()
    first = host.turn(0)
    assert first["seats"][1]["title"] == "Norse"
    expect(friend.page.locator("main[data-shown]")).to_be_visible()
    assert "Your turn" not in friend.page.title()
    play(host, first, "keep")
    play(friend, friend.turn(1), "mulligan")
    expect(host.page.get_by_role("group", name="Events")).to_contain_text("Norse shuffles the opening hand back")
    assert host.page.locator("img[src=x], b:text-is('hello')").count() == 0


def test_the_host_reshapes_the_waiting_room(visit, site):
    made = site.new_table("delphi", ["novice", "human", "friend"])
    host, friend = visit().sit(made), visit()
    button(host.page, "Invitation").click()
    join(friend, link_in_dialog(host.page), "Guest")
    button(host.page, "Remove seat 1").click()
    expect(friend.page.get_by_label("Seat 2: name")).to_have_value("Guest")
    host.page.get_by_role("radio", name="Rulebook").click()
    expect(friend.page.get_by_role("radio", name="Rulebook")).to_be_checked()
    button(host.page, "Add a seat").click()
    expect(button(host.page, "Start the game")).to_be_disabled()
    host.page.get_by_label("Seat 3: player").select_option(label="A bot")
    button(host.page, "Start the game").click()
    table = host.turn(0)
    assert [seat["player"] for seat in table["seats"]] == ["human", "friend", "level1"]
    friend.shows(friend.table(1))


def test_an_invitation_works_once_and_then_lets_one_watch(visit, site):
    made = site.new_table("delphi", ["human", "friend"])
    link = f"/t/{made['id']}#join={made['seats'][1]['invitation']}"
    friend, late = visit(), visit()
    join(friend, link, "Guest")
    friend.page.goto("/")
    friend.page.goto(link)
    expect(friend.page.get_by_label("Seat 2: name")).to_have_value("Guest")
    late.page.goto(link)
    expect(late.page.get_by_role("heading")).to_have_text("This invitation no longer works")
    late.check_accessibility()
    button(late.page, "Just watch").click()
    site.call("POST", f"tables/{made['id']}/start", made["host"])
    late.shows(late.table())
    button(late.page, "Chat").click()
    expect(late.page.get_by_role("textbox", name="Message")).to_be_disabled()


def test_a_seat_moves_to_another_device(visit, site):
    _, friend = two_friends(visit, site, "delphi", ["human", "friend"])
    button(friend.page, "Table", exact=True).click()
    friend.check_accessibility()
    button(friend.page.get_by_role("dialog"), "Move").click()
    phone = visit(size=PHONE)
    phone.page.goto(link_in_dialog(friend.page))
    button(phone.page, "Take the seat").click()
    expect(phone.page.locator("main[data-seat='1']")).to_be_visible()
    expect(friend.page.locator("main[data-seat='none']")).to_be_visible()
    assert phone.table()["seats"][1]["name"] == "Guest"


def test_a_bot_stands_in_for_a_friend_who_left_until_they_return(visit, site):
    host, friend = two_friends(visit, site, "gods", ["human", "friend", "novice"])
    address = friend.page.url
    friend.page.goto("/")
    first = host.turn(0)
    play(host, first, "keep")
    expect(host.page.get_by_text("who is away")).to_be_visible()
    button(host.page, "Table", exact=True).click()
    host.page.get_by_label(f"Who plays for {first['seats'][1]['title']}").select_option("level5")
    host.page.keyboard.press("Escape")
    assert host.turn(0, after=first)["seats"][1]["stand_in"] == "level5"
    friend.page.goto(address)
    button(friend.page, "Take your seat back").click()
    host.wait_for(lambda table: table["seats"][1]["stand_in"] is None)


def test_a_message_is_announced_while_the_log_is_showing(visit, site):
    host, friend = two_friends(visit, site, "delphi", ["human", "friend"])
    button(friend.page, "Chat").click()
    friend.page.get_by_role("textbox", name="Message").fill("Good luck")
    button(friend.page, "Send").click()
    expect(host.page.get_by_role("alert")).to_have_text("Guest: Good luck")
    expect(button(host.page, "Chat new message")).to_be_visible()


def test_both_players_meet_again_at_the_rematch(visit, site):
    made, tokens = finished_table(site, "delphi", ["human", "friend"])
    host = visit().sit(made)
    friend = visit(size=PHONE).sit({"id": made["id"], "host": tokens[1], "seats": []})
    for visitor in (host, friend):
        expect(visitor.page.get_by_role("dialog", name="Game over")).to_contain_text(host.table()["result"])
        visitor.check_accessibility()
    button(friend.page, "Rematch").click()
    button(host.page, "Join the rematch").click()
    for seat, visitor in enumerate((host, friend)):
        visitor.page.wait_for_url(lambda url: made["id"] not in url)
        assert visitor.shows(visitor.table(seat))["round"] == 1
    assert host.table_id == friend.table_id


def test_a_shared_server_invites_by_its_network_address_and_a_qr_code(visit, site):
    host = visit().sit(site.new_table("delphi", ["human", "friend"]))
    # The page only prints these; the server itself stays on loopback.
    sharing = {"shared": True, "addresses": ["http://one.invalid:8642", "http://two.invalid:8642"], "command": ""}
    about = site.call("GET", "server") | {"sharing": sharing}
    host.page.route("**/api/server", lambda route: route.fulfill(json=about))
    button(host.page, "Invitation").click()
    assert link_in_dialog(host.page).startswith(f"http://one.invalid:8642/t/{host.table_id}#join=")
    host.page.get_by_label("Network").select_option("http://two.invalid:8642")
    link = link_in_dialog(host.page)
    assert link.startswith("http://two.invalid:8642/t/")
    rows = site.call("POST", "qr", body={"text": link})["rows"]
    squares = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, bit in enumerate(row) if bit == "1")
    expect(host.page.get_by_role("img", name="QR code").locator("path")).to_have_attribute("d", squares)
    host.check_accessibility()


def test_a_rematch_made_in_ones_absence_is_listed_and_its_link_gives_the_seat(visit, site):
    made, tokens = finished_table(site, "delphi", ["human", "friend"])
    at_home, by_link = (visit().sit({"id": made["id"], "host": token, "seats": []}) for token in tokens)
    for visitor in (at_home, by_link):
        visitor.page.goto("about:blank")
    again = site.call("POST", f"tables/{made['id']}/rematch", made["host"])["id"]
    by_link.page.goto(f"/t/{again}")
    expect(by_link.page.locator("main[data-shown]")).to_have_attribute("data-seat", "1")

    page = at_home.page
    page.goto("/")
    going = page.get_by_role("region", name="Your games")
    expect(going.get_by_role("link")).to_have_attribute("href", f"/t/{again}")
    button(going, "off the list").click()
    button(page, "Resign and leave").click()
    expect(going).to_be_hidden()
    page.reload()
    expect(page.get_by_role("region", name="Finished")).to_be_visible()
    expect(going).to_be_hidden()


def test_a_host_who_opens_a_friends_link_is_warned_and_every_tab_then_hands_over(visit, site):
    made = site.new_table("gods", ["human", "friend", "novice"], names=["Ann", None, None])
    host = visit().sit(made)
    host.page.get_by_label("Seat 1: name").fill("Anna")
    host.page.keyboard.press("Enter")
    tab = host.context.new_page()
    tab.goto(f"/t/{made['id']}#join={made['seats'][1]['invitation']}")
    expect(tab.get_by_text("You already sit at this table")).to_be_visible()
    expect(tab.get_by_label("Your name")).to_have_value("")
    tab.get_by_label("Your name").fill("Ben")
    button(tab, "Take the seat").click()
    expect(host.page.get_by_label("Seat 2: name")).to_have_value("Ben")
    button(host.page, "Start the game").click()
    for page in (host.page, tab):
        expect(button(page, "I am Anna")).to_be_visible()
        expect(page.locator("main")).to_have_attribute("data-seat", "none")
    assert tab.evaluate("localStorage['mythtable:name']") == '"Anna"'


def test_a_seat_that_moves_to_another_tab_stays_in_both(visit, site):
    made = site.new_table("delphi", ["human", "novice"])
    you = visit().sit(made)
    turn = you.turn(0)
    link = site.call("POST", f"tables/{made['id']}/seats/0/invitation", you.token(0))
    token = site.call("POST", f"tables/{made['id']}/join", body=link)["token"]
    expect(you.page.locator("main[data-seat='none']")).to_be_visible()
    # The slowest that the other tab could be in keeping its new token.
    tab = you.context.new_page()
    tab.goto("/")
    keyring = "import(new URL('shell/keyring.js', document.querySelector('[type=module]').src))"
    tab.evaluate(f"([id, token]) => {keyring}.then((k) => k.hold(id, [token]))", [made["id"], token])
    you.page.bring_to_front()
    play(you, you.shows(turn), "sail")
    you.turn(0, after=turn)


def test_changes_made_faster_than_the_server_answers_are_each_made_once(visit, site):
    host = visit().sit(site.new_table("delphi", ["human", "novice", "friend"]))
    page = host.page
    button(page, "Remove seat 2").evaluate("(button) => { button.click(); button.click() }")
    expect(page.locator(".seat")).to_have_count(2)
    button(page, "Add a seat").evaluate("(button) => { button.click(); button.click() }")
    page.evaluate("""() => {
        const limit = document.querySelector("[name=max_rounds]");
        limit.value = 9;
        limit.dispatchEvent(new Event("change"));
        document.querySelector("[value=rulebook]").click();
    }""")
    table = host.wait_for(lambda table: table["options"]["rules"] == "rulebook")
    assert table["options"]["max_rounds"] == 9
    assert [seat["player"] for seat in table["seats"]] == ["human", "friend", "friend"]
    button(page, "Invitation").last.click()
    body = {"invitation": link_in_dialog(page).split("=")[1]}
    assert site.call("POST", f"tables/{table['id']}/join", body=body)["seat"] == 2


def test_the_keyboard_stays_in_the_list_when_its_seat_is_removed(visit, site):
    page = visit().sit(site.new_table("delphi", ["human", "friend", "novice"])).page
    button(page, "Remove seat 3").press("Enter")
    expect(page.locator(".seat")).to_have_count(2)
    expect(page.locator(".seats :focus")).to_have_count(1)


def test_a_friend_who_is_away_is_invited_again_in_the_waiting_room(visit, site):
    made = site.new_table("gods", ["human", "friend", "novice"])
    host = visit().sit(made)
    site.call("POST", f"tables/{made['id']}/join", body=made["seats"][1])
    expect(host.page.get_by_text("a friend is away")).to_be_visible()
    button(host.page, "Invite again").click()
    button(host.page, "Go on").click()
    button(host.page, "Invitation").click()
    join(visit(), link_in_dialog(host.page), "Guest")
    expect(host.page.get_by_text("Everybody is here")).to_be_visible()


def test_a_message_below_the_edge_of_the_waiting_room_is_announced_until_it_is_seen(visit, site):
    made = site.new_table("gods", ["human", "friend", "novice"])
    page = visit(size=PHONE).sit(made).page
    page.evaluate("scrollBy(0, document.querySelector('.chat').getBoundingClientRect().top - innerHeight + 4)")
    site.call("POST", f"tables/{made['id']}/chat", made["host"], {"text": "Ready?"})
    expect(page.get_by_role("alert")).to_contain_text("Ready?")
    button(page, "New message").click()
    expect(page.get_by_role("log").get_by_text("Ready?")).to_be_in_viewport(ratio=1)
    expect(button(page, "New message")).to_be_hidden()
