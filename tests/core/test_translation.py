"""Real messages come out grammatical in German and Portuguese, and a faulty catalogue is caught."""

import io
import json

import pytest
from babel.messages.pofile import read_po

import mythtable
from building import catalogues
from mythtable.cli.language import chosen_language, with_the_flag_first
from mythtable.core.language import reader_language, worded
from mythtable.core.messages import joined, localised, message_of, restored, series, stored, tr, trc
from mythtable.delphi.text import names
from mythtable.gods.cards import deck
from mythtable.gods.cards.own_words import TITLES, flavor_of, name_of, title_of
from mythtable.gods.rules.setup import open_deck
from mythtable.gods.text.card_text import one_line
from mythtable.gods.text.narration import verdict
from mythtable.gods.workshop.printing.wording import paragraphs


def both(message):
    kept = restored(json.loads(json.dumps(stored(message))))
    return worded(kept, "de"), worded(kept, "pt-BR")


def card(text, kind="Spell", **cells):
    row = {"name": "Test", "type": kind, "faith": 1 if kind == "Entity" else "", "copies": 1, "text": text} | cells
    data = deck.built_in("greek").to_dict()
    return open_deck(data | {"cards": [*data["cards"][:1], *data["cards"][2:], row]}).cards[-1]


@pytest.mark.parametrize(
    ("message", "german", "portuguese"),
    [
        (names.role_name(0), "roter Held", "herói vermelho"),
        (names.role_name(2), "rote Kreatur", "criatura vermelha"),
        (names.cargo_name(True, 0b11), "rote oder schwarze Statue", "estátua vermelha ou preta"),
        (tr("Used {die}", die=names.source_name(0)), "Roter Würfel benutzt", "Dado vermelho usado"),
        (
            tr("Fight {monster}", monster=series(names.THE_MONSTERS[0:3:2])),
            "Mit dem roten Zyklopen und der rosa Hydra kämpfen",
            "Dar combate ao Ciclope vermelho e à Hidra rosa",
        ),
        (tr("Fight {monster}", monster="o rei @m {x}"), "Mit o rei @m {x} kämpfen", "Dar combate a o rei @m {x}"),
        (joined([trc("of a card", "Copy"), trc("to the clipboard", "Copy")]), "Kopie Kopieren", "Cópia Copiar"),
        (joined([localised(0.125, ".1%"), localised(1234.5, ",.2f")]), "12,5\xa0% 1.234,50", "12,5% 1.234,50"),
    ],
)
def test_agreement_cases_contexts_and_numbers(hard, message, german, portuguese):
    assert both(message) == (german, portuguese)


@pytest.mark.parametrize(
    ("text", "kind", "german", "portuguese"),
    [
        (
            "Silence a chosen Monster rival.",
            "Spell",
            "Banne einen Rivalen deiner Wahl (Ungeheuer).",
            "Silencie um rival à sua escolha (Monstro).",
        ),
        (
            "Destroy a random Accessory.",
            "Spell",
            "Zerstöre eine Ausrüstung (zufällig).",
            "Destrua um Acessório sorteado.",
        ),
        (
            "Defeat: kill 2 Followers in the winner's reserve.",
            "Entity",
            "Niederlage: Töte 2 Anhänger in der Reserve des Siegers.",
            "Derrota: Mate 2 Seguidores na reserva do vencedor.",
        ),
        (
            "Fetch an Entity from your discard pile.",
            "Spell",
            "Hole ein Wesen aus deinem Ablagestapel.",
            "Busque uma Entidade no seu descarte.",
        ),
        (
            "+1 Faith for each Accessory on the wearer, up to 4.",
            "Accessory",
            "+1 Glaube für jede Ausrüstung am Träger, höchstens 4.",
            "+1 de Fé para cada Acessório no portador, até 4.",
        ),
    ],
)
def test_a_card_is_worded_from_its_meaning(hard, text, kind, german, portuguese):
    line = one_line(card(text, kind))
    assert (line, *both(line)) == (text, german, portuguese)


def test_a_condition_shows_how_far_it_reaches(hard):
    texts = "If you lead, draw 2 cards and +1 Faith.", "If you lead, draw 2 cards. +1 Faith."
    read = [worded(one_line(card(text)), "de") for text in texts]
    assert read == ["If you lead: [Draw 2 cards. +1 Faith.]", "If you lead: Draw 2 cards. +1 Faith."]


def test_the_five_decks_are_translated_and_a_designers_words_are_not(hard):
    athena, namesake = deck.built_in("greek").cards[1], card("", "Entity", name="Athena", flavor="Mine.")
    assert worded([name_of(athena), flavor_of(athena)], "pt-BR") == ["Atena", "Já nasceu pronta."]
    assert worded([name_of(namesake), flavor_of(namesake)], "pt-BR") == ["Athena", "Mine."]
    assert all(title_of(deck.built_in(name)) is title for name, title in TITLES.items())
    setup = mythtable.new_game("gods", decks=["greek", "norse", "yoruba"]).state.setup
    assert both(verdict(setup, (0, 1), 10)) == (
        "Hellas und Norden gewinnen mit 10 Anhängern.",
        "Grego e Nórdico vencem com 10 Seguidores.",
    )


def test_moves_views_and_facts_are_alike_in_every_language(pseudo):
    game, bot = mythtable.new_game("gods", seed=1, goal=4), mythtable.new_bot("novice", 1)
    while not game.over:
        game.play(move := bot.choose(game.view(game.to_move)))
        assert worded(move.to_dict()) == move.to_dict()
    data = [game.view(0).to_dict(), *(event.to_dict().get("facts") for event in game.view(0).history)]
    assert worded(data[1:]) == json.loads(json.dumps(data[1:]))
    assert {part: worded(data[0][part]) for part in ("decks", "players")} == json.loads(
        json.dumps({part: data[0][part] for part in ("decks", "players")})
    )


def test_a_printed_cell_wins_in_print(hard):
    text, before = "Fetch an Entity from your discard pile.", reader_language.set("de")
    printed = [paragraphs(one)[0][0][0] for one in (card(text), card(text, printed="Meine Worte"))]
    reader_language.reset(before)
    assert printed == ["Hole ein Wesen aus deinem Ablagestapel.", "Meine Worte"]


@pytest.mark.parametrize(
    ("header", "types", "foreign"),
    [
        ("Nome;Tipo;Fé;Cópias;Texto", ("Entidade", "Feitiço"), "Compre 2 cartas."),
        ("Name;Typ;Glaube;Anzahl;Kartentext", ("Wesen", "Zauber"), "Ziehe 2 Karten."),
    ],
)
def test_a_sheet_in_another_language(tmp_path, header, types, foreign):
    def opened(text):
        (tmp_path / "a.csv").write_text(f"{header}\nA;{types[0]};3;9;\nB;{types[1]};;1;{text}\n", "utf-8")
        return deck.from_file(tmp_path / "a.csv")

    assert [(one.type, one.faith) for one in opened("Draw 2 cards.").cards] == [("Entity", 3), ("Spell", None)]
    for text, told in ((foreign, True), ("Drew 2 cards.", False)):
        with pytest.raises(mythtable.BadDeck) as refused:
            opened(text)
        assert ("does not seem to be English" in message_of(refused.value)) is told


def test_the_terminal_follows_the_flag_and_then_the_locale(hard, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "pt_PT.UTF-8")
    assert [chosen_language(None), chosen_language("de_AT"), chosen_language("en")] == ["pt-BR", "de", "en"]
    with pytest.raises(mythtable.BadOption, match="Choose en, de or pt-BR"):
        chosen_language("tlh")
    assert with_the_flag_first(["play", "gods", "--language", "de"]) == ["--language", "de", "play", "gods"]


def test_every_shipped_language_is_whole():
    assert catalogues.all_faults() == []
    for path in catalogues.TEMPLATE.parent.glob("*.po"):
        assert path.with_suffix(".glossary.md").exists()


HEADER = 'msgid ""\nmsgstr "Language: de\\nContent-Type: text/plain; charset=utf-8\\n"\n\n'
WINS, CARDS = 'msgid "{who} wins."\n', 'msgid "{count} card"\nmsgid_plural "{count} cards"\n'
GOOD = WINS + 'msgstr "{^who} gewinnt."\n\n' + CARDS + 'msgstr[0] "eine Karte @f"\nmsgstr[1] "{count} Karten"\n'


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("", "", None),
        ("{^who} gewinnt.", "", "is missing"),
        (WINS, "#, fuzzy\n" + WINS, "is fuzzy"),
        (WINS, 'msgid "Gone"\nmsgstr "Weg"\n\n' + WINS, "is obsolete"),
        (WINS, '#~ msgid "Gone"\n#~ msgstr "Weg"\n\n' + WINS, "is obsolete"),
        (WINS, "#: web/old.js\n" + WINS, "has changed or moved in the source"),
        ('msgstr[1] "{count} Karten"\n', "", "needs 2 plural forms"),
        ("{^who} gewinnt.", "Er gewinnt.", "lacks {who}"),
        ("{count} Karten", "{count} Karten @dat=Karten", "lacks {count}"),
        ("gewinnt.", "gewinnt {what}.", "has {what}, which the English lacks"),
        ("gewinnt.", "gewinnt {.", "has a brace that is no placeholder"),
        ("{^who}", "{who.akk}", "asks for the form akk, which no phrase has"),
        ("gewinnt", "{who?fem:siegt|gewinnt}", "asks for the trait fem, which no phrase has"),
    ],
)
def test_a_faulty_catalogue_is_caught(old, new, fault):
    template, language = (read_po(io.StringIO(HEADER + text)) for text in (GOOD, GOOD.replace(old, new)))
    found = list(catalogues.faults(language, template))
    assert [text.rpartition("' ")[2] for text in found] == ([fault] if fault else [])
