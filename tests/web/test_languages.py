"""People at one server each read their own language, and load no other."""

import pytest

from building.catalogues import PSEUDO
from mythtable.core.language import catalogue_files
from tests.web.clipping import clipped
from tests.web.english import in_english
from tests.web.expecting import expect
from tests.web.harness import PHONE
from tests.web.site import Site
from tests.web.stories import finished_table

SENT = """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""
SQUEEZE = """() => {
    Object.assign(document.querySelector("h2").style, { width: "20px", overflow: "hidden" });
    Object.assign(document.querySelector(".game-card .button").style, { maxWidth: "20px", whiteSpace: "nowrap" });
}"""
# The same sentences as in tests/core/test_translation.py, from the client's own code and the server's names.
SENTENCES = """async (table) => {
    const base = document.querySelector("script[type=module]").src;
    const words = await import(new URL("kit/words.js", base));
    const modules = ["delphi/words.js", "delphi/seat/holdings.js", "gods/board/close-up.js"];
    await Promise.all(modules.map((path) => import(new URL(path, base))));
    const { legend } = await (await fetch(`/api/tables/${table}/legend`)).json();
    words.learnPhrases(legend.phrases);
    const { foe, source } = legend.names;
    return [
        words.tr("Fight {monster}", { monster: words.series([foe.red, foe.pink]) }),
        words.tr("Fight {monster}", { monster: "o rei @m {x}" }),
        ...[Object.values(source)[0], Object.values(source)[6]].map((die) => words.tr("Used {die}", { die })),
        ...[1, 1001].map((count) => words.trn("{count} copy", "{count} copies", count)),
    ];
}"""


@pytest.fixture(scope="module")
def hard_site(tmp_path_factory, hard_folder):
    running = Site(tmp_path_factory.mktemp("site"), MYTHTABLE_LOCALE=str(hard_folder))
    yield running
    running.close()


@pytest.mark.parametrize("language", ["en", PSEUDO, *catalogue_files()])
def test_the_first_page_is_light(visit, browser, language):
    page = visit(browser=browser, locale=language).page
    page.goto("/", wait_until="networkidle")
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator(".game-card")).to_have_count(2)
    assert 30_000 < page.evaluate(SENT) < 70_000


@pytest.mark.slow
@pytest.mark.parametrize("language", catalogue_files())
def test_no_words_are_clipped_on_a_phone(visit, site, language):
    you = visit(size=PHONE, locale=language)
    for name in ("delphi", "gods"):
        you.sit(site.call("POST", "tables", body={"game": name, "lesson": True})).turn(0)
        you.check_fit()
        assert clipped(you.page) == []
    for path, shown in [("/new/gods", ".seat"), ("/learn/delphi", ".learn-buttons"), ("/", ".table-row")]:
        you.page.goto(path)
        expect(you.page.locator(shown).first).to_be_visible()
        you.check_fit()
        assert clipped(you.page) == []

    you.page.evaluate(SQUEEZE)
    assert len(clipped(you.page)) == 2


def test_english_is_told_from_a_translation():
    english = ["Hint", "Keep this hand", "Rot draws 2 Karten."]
    assert in_english([*english, "Jetzt spielen", "Start", "Zeus", "3/8"], "de") == english


def test_the_workshop_shows_faces_in_the_language_and_fields_as_typed(visit):
    page = visit(size=PHONE, locale="pt-BR").page
    page.goto("/workshop")
    page.locator(".tile", has_text="Nórdico").click()
    expect(page.locator(".faces")).to_contain_text("Freia")
    expect(page.locator(".faces")).not_to_contain_text("Faith")
    text = page.locator("textarea").first
    text.fill("On Play: Draw 7 cards.")
    expect(page.locator(".face").first).to_contain_text("Compre 7 cartas.")
    text.fill("On Play: Dance.")
    expect(page.locator(".face").first).to_contain_text("On Play: Dance.")


def test_the_switch_the_profile_and_the_grammar(visit, hard_site):
    table = finished_table(hard_site, "delphi", ["human", "human"])[0]
    page = visit(site=hard_site, locale="de-AT").page
    page.goto("/")
    expect(page.get_by_role("button", name="Jetzt spielen")).to_have_count(2)
    assert page.evaluate(SENTENCES, table["id"]) == [
        "Mit dem roten Zyklopen und der rosa Hydra kämpfen",
        "Mit o rei @m {x} kämpfen",
        "Roter Würfel benutzt",
        "Rote Karte benutzt",
        "ein Exemplar",
        "1.001 Exemplare",
    ]

    page.evaluate("fetch('/api/profile', { method: 'POST' })")
    page.reload()
    page.get_by_label("Sprache").select_option("pt-BR")
    expect(page.get_by_role("button", name="Jogar agora")).to_have_count(2)
    assert page.evaluate(SENTENCES, table["id"]) == [
        "Dar combate ao Ciclope vermelho e à Hidra rosa",
        "Dar combate a o rei @m {x}",
        "Dado vermelho usado",
        "Carta vermelha usada",
        "uma cópia",
        "1.001 cópias",
    ]

    # Another device of this profile has only the profile's cookie.
    other = visit(site=hard_site, locale="en-US")
    other.context.add_cookies([one for one in page.context.cookies() if one["name"] == "mythtable"])
    other.page.goto("/")
    expect(other.page.get_by_role("button", name="Jogar agora")).to_have_count(2)
