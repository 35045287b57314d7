"""The study board in the page."""

import json

import mythtable
from tests.web import gods_hands
from tests.web.expecting import expect
from tests.web.harness import PHONE, SIDEWAYS
from tests.web.pseudo import bypassing
from tests.web.stories import button


def steps(page, within=".variations"):
    return page.locator(f"{within} .step.move")


def shows(page, words):
    """Wait until the board stands at the step that has these words."""
    expect(page.locator(".latest-step")).to_contain_text(words)
    expect(page.locator(".chances[data-pass]")).to_be_attached()


def test_a_replay_is_studied_shared_and_copied(visit, site):
    game = mythtable.new_game("gods", seed=1, first=0, goal=3)
    for _ in range(3):
        game.play("keep")
    owner = visit()
    page = owner.page
    page.goto(f"/t/{site.call('POST', 'records', body=game.record())['id']}/replay?moment=1")
    page.wait_for_selector("main[data-shown='1']")
    button(page, "Study", exact=True).click()
    expect(page.locator("[data-advice]")).to_have_count(2)
    gods_hands.click_move(page, {"kind": "mulligan", "text": "mulligan"})
    shows(page, "mulligan")
    page.get_by_label("Note on this step").fill("<b>Bold</b>")
    expect(page.locator(".variation .note")).to_have_text("<b>Bold</b>")
    drawn = page.locator(".variation .step.chance")
    page.get_by_label("Whose view").select_option("0")
    expect(drawn.first).to_have_text("hidden")
    page.get_by_label("Whose view").select_option("everything")
    button(page, "Promote", exact=True).click()
    expect(steps(page, ".variation")).to_have_text(["keep", "keep"])
    page.keyboard.press("ArrowDown")
    expect(page.locator(".variation [aria-current]")).to_have_text("keep")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".forks button")).to_have_text(["mulligan", "keep"])
    button(page, "Roll out", exact=True).click()
    expect(page.locator(".rolled b")).to_have_count(2)
    owner.check_accessibility()
    button(page, "Add to the note").click()
    page.keyboard.press("Escape")
    expect(page.locator(".note").first).to_contain_text("mulligan: ")
    expect(page.locator(".study-saving")).to_have_text("Saved")
    owner.check_fit()
    owner.check_accessibility()

    # A second page of the owner's has stored a line meanwhile.
    path = "/api" + page.url.removeprefix(site.url).split("?")[0]
    stored = page.request.get(path).json()
    nodes = [*stored["nodes"], {"id": 500, "parent": 0, "step": "mulligan", "note": "Elsewhere"}]
    assert page.request.put(path, data={"version": stored["version"], "name": "Hands", "nodes": nodes}).ok
    page.get_by_label("Note on this step").fill("Here")
    expect(page.locator(".note")).to_have_text(["Here", "Elsewhere", "<b>Bold</b>"])
    expect(page.locator(".study-saving")).to_have_text("Saved")
    owner.forgive("409")
    button(page, "Share", exact=True).click()
    link = page.get_by_label("Link", exact=True)
    expect(link).to_have_value(page.url)

    reader = visit().page
    reader.goto(link.input_value())
    expect(reader.get_by_role("heading", name="Hands")).to_be_visible()
    reader.locator(".variation .step.move", has_text="keep").first.click()
    button(reader, "Delete from here").click()
    button(reader, "Delete", exact=True).click()
    expect(reader.locator(".study-saving")).to_contain_text("make a copy")
    button(reader, "Make a copy").click()
    expect(button(reader, "Make a copy")).to_have_count(0)
    expect(steps(reader)).to_have_text(["keep", "mulligan", "mulligan"])
    assert [node["step"] for node in page.request.get(path).json()["nodes"]].count("keep") == 3
    button(reader, "More", exact=True).click()
    with reader.expect_download() as download:
        button(reader, "Export", exact=True).click()
    assert json.loads(download.value.path().read_text())["name"] == "Hands"
    reader.get_by_role("link", name="Your studies").click()
    expect(reader.get_by_role("link", name="Hands")).to_be_visible()
    reader.locator("[type=file]").set_input_files(download.value.path())
    expect(steps(reader)).to_have_text(["keep", "mulligan", "mulligan"])


def test_a_new_move_s_figure_is_asked_for_before_its_board_has_come(visit):
    page, body = visit().page, {"position": mythtable.new_game("gods", seed=1).position()}
    page.goto(f"/studies/{page.request.post('/api/studies', data=body).json()['id']}")
    expect(page.locator(".chances[data-pass]")).to_be_attached()
    held = []
    page.route("**/scene", lambda route: held.append(route))
    with page.expect_response(lambda one: one.url.endswith("/analysis") and one.request.post_data_json["steps"]):
        gods_hands.click_move(page, {"kind": "keep", "text": "keep"})
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    shows(page, "keep")
    page.unroute("**/scene")


def test_on_a_sideways_phone_the_whole_sea_is_between_the_bars(visit):
    page, body = visit(size=SIDEWAYS).page, {"position": mythtable.new_game("delphi", seed=1).position()}
    page.goto(f"/studies/{page.request.post('/api/studies', data=body).json()['id']}")
    expect(page.locator(".best-move")).not_to_be_empty()
    page.evaluate("scrollTo(0, 0); new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    sea, bar = (page.locator(part).bounding_box() for part in (".d-main", ".study-bar"))
    assert 0 < sea["y"] < sea["y"] + 250 < sea["y"] + sea["height"] <= bar["y"] + 1


def test_long_notes_from_two_pages_are_both_kept_and_pasted_text_is_saved(visit):
    visitor, theirs, ours = visit(), "there " * 300, "here " * 300
    page, body = visitor.page, {"position": mythtable.new_game("gods", seed=1).position()}
    path = f"/studies/{page.request.post('/api/studies', data=body).json()['id']}"
    page.goto(path)
    note = page.get_by_label("Note on this step")
    expect(note).to_be_visible()
    nodes = [{"id": 0, "note": theirs}]
    assert page.request.put(f"/api{path}", data={"version": 1, "name": None, "nodes": nodes}).ok
    note.fill(f"{ours}\vpasted")
    expect(page.locator(".study-saving")).to_have_text("Saved")
    visitor.forgive("409")
    assert page.request.get(f"/api{path}").json()["nodes"][0]["note"] == f"{ours} pasted\n{theirs}"


def test_a_real_table_is_followed_on_a_phone_in_another_language(pseudo_visit):
    game = mythtable.new_game("delphi", seed=1)
    while game.moves()[-1].text != "end":
        game.play(game.moves()[0])
    visitor = pseudo_visit(size=PHONE)
    page, body = visitor.page, {"position": game.position(), "seat": game.to_move, "steps": ["end"]}
    opened = page.request.post("/api/studies", data=body).json()
    page.goto(f"/studies/{opened['id']}?at=1")
    dice = page.locator(".study-question .dice button")
    for die in (3, 0):
        dice.nth(die).tap()
    expect(page.locator(".prompt")).to_be_hidden()
    visitor.check_fit()
    visitor.check_accessibility()
    dice.nth(3).tap()
    expect(dice.first).to_be_hidden()
    expect(page.locator(".prompt")).to_be_visible()
    expect(page.locator("[data-advice]").first).to_be_attached()
    expect(page.locator(".best-move")).to_be_in_viewport(ratio=1)
    page.locator(".bot-moves").tap()
    expect(steps(page)).to_have_count(2)
    page.locator(".top-bar nav > :has([href='#more'])").tap()
    expect(page.locator(".study-seats")).to_be_visible()
    assert bypassing(page) == []
    expect(page.locator(".study-saving")).not_to_contain_text("…")
    stored = page.request.get(f"/api/studies/{opened['id']}").json()["nodes"]
    assert stored[2]["step"] == "roll red blue blue"
