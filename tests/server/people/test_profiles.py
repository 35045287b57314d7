"""Profiles and their devices."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from websockets.exceptions import ConnectionClosed

from mythtable.registry import WORKSHOP
from mythtable.server import limits
from mythtable.server.people.device_labels import label_for
from mythtable.server.storage import schema
from tests.server.databases import POSTGRES
from tests.server.harness import SHORT, ok, refused, running
from tests.server.test_limits import stranger
from tests.server.test_upkeep import run

DECK = WORKSHOP.starter()


def keep_deck(browser):
    return ok(browser.call("POST", "/api/decks", body={"deck": DECK}))


def keep_draft(browser, name, key="draft-1"):
    body = {"history": {"page": 1}, "edited": 1, "draft": {"name": name, "cards": [{}]}}
    ok(browser.call("PUT", f"/api/workshop/drafts/{key}", body=body))


def own(browser, *tokens):
    return ok(browser.call("POST", "/api/workshop/own", body={"tokens": tokens}))


def change(browser, **fields):
    return browser.call("PATCH", "/api/profile", body=fields)


def everything_stored(site):
    with site.engine.connect() as connection:
        return str([connection.execute(table.select()).all() for table in schema.metadata.sorted_tables])


def closed_with(feed):
    with pytest.raises(ConnectionClosed) as closed:
        feed.until(lambda table: False)
    return closed.value.rcvd.code


def test_a_profile_is_made_by_the_first_seat_or_deck_and_not_by_looking(site, browser):
    table, player, designer = site.table(), browser(), browser()
    looks = [player.call("GET", path) for path in ("/", "/api/profile", "/api/profile/games")]
    for answer in (*looks, player.tie(table, "nonsense"), player.call("POST", "/api/workshop/own", body={})):
        assert (answer.status_code, answer.headers.get("set-cookie")) == (200, None)
    refused(change(player, name="Ann"), 401, "no profile")
    assert player.sit(table, table.tokens[0]).ids() == [table.id]
    deck = keep_deck(designer)
    assert own(designer, deck["token"])["decks"] == own(designer)["decks"] == {deck["id"]: 1}


def test_a_seat_opens_on_each_device_of_its_profile_and_on_no_other(site, browser):
    table = site.table("gods")
    laptop, rival = browser().sit(table, table.tokens[0]), browser().sit(table, table.tokens[1])
    phone = laptop.link(browser())
    [key] = phone.keys(table)
    assert table.at(phone).see(key) == table.see(table.tokens[0])
    with phone.watch(table, key) as feed:
        assert feed.until()["you"]["seat"] == 0
    for other in (rival, browser()):
        other.tie(table, key)
        refused(table.at(other).call("GET", "", key), 401)
    assert table.at(phone).see()["you"]["seat"] is None  # the cookie alone acts for nobody
    ok(table.call("POST", "/join", body=ok(table.call("POST", "/seats/0/invitation", table.tokens[0]))))
    refused(table.at(phone).call("GET", "", key), 401)
    assert phone.games() == []


def test_no_other_site_can_use_or_replace_the_cookie(site, browser):
    table, you = site.table(), browser()
    attributes = you.tie(table, table.tokens[0]).headers["set-cookie"].lower().split("; ")
    assert {"httponly", "samesite=strict", "max-age=34560000"} <= set(attributes)
    for method, path in (("DELETE", ""), ("POST", "/link"), ("GET", "/export"), ("POST", "/devices")):
        answer = you.call(method, f"/api/profile{path}", headers={"origin": "http://127.0.0.1:1"})
        refused(answer, 403, "another site")
        assert "set-cookie" not in answer.headers


def test_behind_tls_the_cookie_is_for_that_host_alone(tmp_path):
    with running(tmp_path / "tables.db", public="https://games.example.org") as site:
        cookie = site.call("POST", "/api/profile", headers={"host": "games.example.org"}).headers["set-cookie"]
        assert cookie.startswith("__Host-")
        assert "Secure" in cookie.split("; ")
        assert "Secure" not in site.call("POST", "/api/profile").headers["set-cookie"]  # at the machine itself


def test_a_link_works_once_and_not_for_long(site, browser, monkeypatch):
    you, others = browser(), [browser() for _ in range(4)]
    ok(you.call("POST", "/api/profile"))
    ok(change(you, name="Ann"))
    replaced, link = you.secret("link"), you.secret("link")
    refused(others[0].sign_in(link=replaced), 404, "has been used")
    for asker, yours in ((you, True), (others[0], False)):
        assert ok(asker.call("POST", "/api/profile/offer", body={"link": link})) == {"name": "Ann", "yours": yours}
    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(lambda one: one.sign_in(link=link).status_code, others)) == [200, 404, 404, 404]
    assert len(you.profile()["devices"]) == 2
    monkeypatch.setattr(limits, "LINK_SECONDS", -1)
    refused(browser().sign_in(link=you.secret("link")), 404, "run out")
    for way_in in ({"link": ""}, {"recovery_code": ""}):
        refused(browser().sign_in(**way_in), 404)
    for way_in in ({}, {"link": "a", "recovery_code": "b"}):
        refused(browser().sign_in(**way_in), 422, "either")


def test_a_recovery_code_forgives_its_typing_until_it_is_replaced_or_withdrawn(site, browser):
    table, new = site.table(), browser()
    lost = browser().sit(table, table.tokens[0])
    first, code = lost.secret("recovery-code"), lost.secret("recovery-code")
    refused(new.sign_in(recovery_code=first), 404, "not a recovery code")
    ok(new.sign_in(recovery_code=code.lower().replace("-", " ").replace("0", "o").replace("1", "l")))
    assert new.ids() == [table.id]
    ok(new.call("DELETE", "/api/profile/recovery-code"))
    refused(browser().sign_in(recovery_code=code), 404)


def test_guesses_are_limited(browser, monkeypatch):
    monkeypatch.setitem(limits.ALLOWANCES, "codes", replace(limits.ALLOWANCES["codes"], most=2))
    address, guess = stranger(), {"recovery_code": "0000"}
    tries = [
        browser().call("POST", f"/api/profile/{to}", body=guess, headers=address) for to in ["offer", "devices"] * 2
    ]
    assert [answer.status_code for answer in tries] == [404, 404, 429, 429]


def test_only_digests_are_stored_and_no_answer_has_the_profiles_id(tmp_path, browser):
    with running(tmp_path / "tables.db") as site:
        table = site.table()
        you = browser(site).sit(table, table.host, table.tokens[0])
        code = you.secret("recovery-code")
        secrets = [code, code.replace("-", ""), you.secret("link"), you.http.cookies["mythtable"], table.tokens[0]]
        assert [secret for secret in secrets if secret in everything_stored(site)] == []
        profile = site.manager.store.table(table.id).seats[0].profile
        shown = table.everything(), you.profile(), you.games(), you.call("GET", "/api/profile/export").text
        assert profile not in str(shown)


def test_settings_are_changed_one_by_one_within_a_limit(browser):
    you = browser()
    ok(you.call("POST", "/api/profile"))
    ok(change(you, name=" <b>Ann</b> ", settings={"chime": "off", "plan:gods": {"pace": 1}}))
    ok(change(you, settings={"chime": None, "learnt:gods": True}))
    refused(change(you, name="Bo", settings={"big": "x" * limits.SETTINGS}), 413, "64 kB")
    refused(change(you, name="A\0"), 422)
    profile = you.profile()
    assert (profile["name"], profile["settings"]) == ("<b>Ann</b>", {"plan:gods": {"pace": 1}, "learnt:gods": True})


def test_linking_two_profiles_loses_nothing(site, browser):
    shared, first, second, left = (site.table() for _ in range(4))
    laptop = browser().sit(shared, shared.tokens[0]).sit(first, first.host)
    phone = browser().sit(shared, shared.tokens[1]).sit(second, second.tokens[0]).sit(left, left.host)
    tablet, code = phone.link(browser()), phone.secret("recovery-code")
    ok(phone.call("DELETE", f"/api/profile/games/{left.id}"))
    ok(change(laptop, settings={"chime": "on"}))
    ok(change(phone, name="Ann", settings={"chime": "off", "learnt:gods": True}))
    decks = {keep_deck(one)["id"] for one in (laptop, phone)}
    for one, name in ((laptop, "Mine"), (phone, "Also mine")):
        keep_draft(one, name)
        keep_draft(one, "The same", "draft-2")
    laptop.link(phone)
    profile = tablet.profile()
    assert (profile["name"], profile["settings"]) == ("Ann", {"chime": "on", "learnt:gods": True})
    assert len(profile["devices"]) == 3
    assert {game["id"]: game["holds"] for game in tablet.games()} == {
        shared.id: [0, 1],
        first.id: ["host"],
        second.id: [0],
    }
    assert set(own(tablet)["decks"]) == decks
    drafts = [ok(tablet.call("GET", f"/api/workshop/drafts/{key}"))["draft"]["name"] for key in own(tablet)["drafts"]]
    assert sorted(drafts) == ["Also mine", "Mine", "The same"]
    assert second.see(second.tokens[0])["you"]["seat"] == 0
    ok(browser().sign_in(recovery_code=code))


def test_a_device_that_is_signed_out_keeps_no_way_in(site, browser):
    table = site.table("gods", ["human", "friend", "friend"]).start()
    lost = browser().sit(table, table.host, table.tokens[0])
    kept, deck, keys = lost.link(browser()), keep_deck(lost), lost.keys(table)
    link, code = lost.secret("link"), lost.secret("recovery-code")
    move = ok(table.call("POST", "/seats/0/invitation", table.tokens[0]))
    refused(browser().sit(table, table.tokens[1]).sign_out(lost), 404, "no such device")
    with table.watch(table.tokens[0]) as by_token, lost.watch(table, keys[0]) as by_cookie:
        assert by_token.until()["you"] == by_cookie.until()["you"]
        ok(kept.sign_out(lost))
        assert closed_with(by_token) == closed_with(by_cookie) == 4401
    assert (lost.profile(), own(lost, deck["token"])["decks"]) == (None, {})
    for token in (table.host, table.tokens[0], *keys, *kept.keys(table)):
        refused(table.at(lost).call("GET", "", token), 401)
    refused(lost.call("DELETE", f"/api/decks/{deck['id']}?version=1", deck["token"]), 403)
    for answer in (lost.sign_in(link=link), lost.sign_in(recovery_code=code), table.call("POST", "/join", body=move)):
        refused(answer, 404)
    assert [table.at(kept).see(key)["you"]["seat"] for key in kept.keys(table)] == [0, None]
    assert table.see(table.tokens[1])["you"]["seat"] == 1
    ok(kept.call("DELETE", f"/api/decks/{deck['id']}?version=1", deck["token"]))


def test_whoever_signs_themselves_out_comes_back_by_the_code(site, browser):
    table = site.table()
    you = browser().sit(table, table.tokens[0])
    code = you.secret("recovery-code")
    ok(you.sign_out(you))
    assert you.games() == []
    ok(you.sign_in(recovery_code=code))
    assert you.ids() == [table.id]


def test_the_export_has_what_is_yours_and_no_rivals_secret(site, browser):
    going, over = site.table("gods"), site.table(options=SHORT["delphi"])
    over.play_until()
    you = browser().sit(going, going.tokens[0]).sit(over, over.tokens[1])
    for seat, text in enumerate(["Mine", "Theirs"]):
        ok(going.call("POST", "/chat", going.tokens[seat], {"text": text}))
    deck = keep_deck(you)
    keep_draft(you, "Draft")
    data = ok(you.call("GET", "/api/profile/export"))
    games = {game["id"]: game for game in data["games"]}
    assert ([said["text"] for said in games[going.id]["chat"]], games[going.id]["record"]) == (["Mine"], None)
    assert games[over.id]["record"] == ok(over.call("GET", "/record"))
    assert (data["decks"], data["drafts"][0]["name"]) == ([{"id": deck["id"], "deck": deck["deck"]}], "Draft")
    assert data["profile"] == you.profile()


def test_a_deleted_profile_leaves_no_trace_and_holds_nobody_up(tmp_path, browser):
    with running(tmp_path / "tables.db") as site:
        names = ["Zenobia", None, None]
        alone = site.table("gods", ["human", "novice", "novice"], names=names)
        going = site.table("gods", ["human", "friend", "friend"], names=names).start()
        waiting = site.table("gods", ["human", "friend", "friend"])
        you = browser(site).sit(waiting, waiting.join(1, "Zenobia"))
        for table in (alone, going):
            you.sit(table, table.host, table.tokens[0])
            ok(table.call("POST", "/chat", table.tokens[0], {"text": "Zenobia here"}))
        ok(going.call("POST", "/chat", going.tokens[1], {"text": "Hello"}))
        ok(change(you, name="Zenobia"))
        keep_draft(you, "Zenobia")
        deck, profile = keep_deck(you), site.manager.store.table(going.id).host_profile
        ok(you.call("DELETE", "/api/profile"))
        assert [word for word in ("Zenobia", profile, deck["id"], alone.id) if word in everything_stored(site)] == []
        refused(going.call("GET", "", going.tokens[0]), 401)
        assert (going.see()["stage"], going.see()["seats"][0]["resigned"]) == ("playing", True)
        assert [said["text"] for said in ok(going.call("GET", "/chat"))] == ["Hello"]
        assert waiting.see()["seats"][1]["open"]


def test_a_backup_carries_profiles(tmp_path, browser):
    with running(tmp_path / "old") as site:
        table = site.table()
        you = browser(site).sit(table, table.tokens[0])
        code, profile = you.secret("recovery-code"), you.profile()
        run(tmp_path / "old", "backup", tmp_path / "backup")
    run(tmp_path / "new", "restore", tmp_path / "backup")
    with running(tmp_path / "new") as site:
        you.http.base_url = site.url
        assert (you.profile(), you.ids()) == (profile, [table.id])
        ok(browser(site).sign_in(recovery_code=code))


@pytest.mark.skipif(not POSTGRES, reason="Only PostgreSQL is served by several processes.")
def test_signing_out_and_deleting_reach_another_process(tmp_path, browser):
    with running(tmp_path / "shared") as one, running(tmp_path / "shared") as other:
        table = one.table()
        lost = browser(one).sit(table, table.host, *table.tokens)
        kept = lost.link(browser(other))
        with table.watch(table.tokens[0]) as feed, table.watch() as spectator:
            feed.until()
            ok(kept.sign_out(lost))
            assert closed_with(feed) == 4401
            ok(table.at(kept).call("DELETE", "", kept.keys(table)[0]))
            assert closed_with(spectator) == 4404


@pytest.mark.parametrize(
    ("agent", "label"),
    [
        ("Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0", "Firefox, Android"),
        ("Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Safari/604.1", "Safari, iPhone"),
        ("Mozilla/5.0 (Windows NT 10.0) Chrome/126.0 Safari/537.36 Edg/126.0", "Edge, Windows"),
        ("<script>", ""),
    ],
)
def test_a_device_is_labelled_in_known_words_only(agent, label):
    assert label_for(agent) == label


def test_chat_is_its_writers_whoever_has_the_seat_now(site, browser):
    table, ann, bo = site.table("gods", ["human", "friend", "friend"]), browser(), browser()

    def sit_and_say(person, text):
        table.invitations[1] = ok(table.call("POST", "/seats/1/invitation", table.host))["invitation"]
        person.sit(table, table.join(1))
        ok(table.call("POST", "/chat", table.tokens[1], {"text": text}))

    for person, text in ((ann, "Ann's"), (browser(), "Somebody's")):
        sit_and_say(person, text)
        ok(person.call("DELETE", f"/api/profile/games/{table.id}"))
    sit_and_say(bo, "Bo's")
    assert [said["text"] for said in ok(bo.call("GET", "/api/profile/export"))["games"][0]["chat"]] == ["Bo's"]
    with table.watch() as feed:
        feed.until()
        for person in (ann, bo):
            ok(person.call("DELETE", "/api/profile"))
        ok(table.call("POST", "/chat", table.host, {"text": "Later"}))
        assert [said["text"] for said in ok(table.call("GET", "/chat"))] == ["Somebody's", "Later"]
        while [said["text"] for said in feed.chat[-1:]] != ["Later"]:
            feed.read()


def test_a_rematch_does_not_wait_for_a_deleted_profile(site, browser):
    table = site.table(seats=["human", "friend"]).start()
    ok(browser().sit(table, table.tokens[1]).call("DELETE", "/api/profile"))
    assert [seat["player"] for seat in table.rematch().see()["seats"]] == ["human", "adept"]
