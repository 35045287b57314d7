"""Each lesson is played through, and what its pages claim is held against what happens."""

import dataclasses

import pytest

import mythtable
from mythtable.core.abilities.lesson import LEARNER
from mythtable.core.luck import Luck
from mythtable.registry import GAMES

NAMES = pytest.mark.parametrize("name", GAMES)


def played_through(name, seed=1):
    """The game at the lesson's end, and by title each page with the learner's view of it and the game then."""
    lesson = GAMES[name].lesson()
    game, pages = lesson.begin(Luck.from_seed(seed)), {}
    while True:
        assert lesson.leads(game)
        assert bool(lesson.open_pages(game)) == (game.to_move == LEARNER)
        for page in lesson.open_pages(game):
            pages[page.title] = Seen(page, game.copy())
        if not (step := lesson.next_step(game)):
            assert len(pages) == len(lesson.pages)
            return game, pages
        lesson.play(game, step)


class Seen:
    def __init__(self, page, game):
        self.page, self.game, self.text = page, game, page.text
        self.view = game.view(LEARNER).to_dict()
        self.players = self.view["players"]
        self.you = self.players[LEARNER]
        self.aids = game.view(LEARNER)._knowledge.aids()

    def heard(self, words):
        return any(words in event.text for event in self.game.view(LEARNER).history)


@NAMES
def test_a_lesson_goes_on_as_an_ordinary_game_with_its_own_luck(name, tmp_path):
    lesson, ends = GAMES[name].lesson(), [played_through(name, seed)[0] for seed in (1, 2)]
    assert ends[0].position() == ends[1].position()
    for game in ends:
        bot = mythtable.new_bot("novice", seed=1)
        last_pages, last_round = lesson.open_pages(game), game.round
        while game.round == last_round:
            assert lesson.leads(game)
            assert lesson.open_pages(game) == last_pages
            lesson.play(game, bot.choose(game.view(game.to_move)).text)
        assert not lesson.leads(game)
        while not game.over:
            game.play(bot.choose(game.view(game.to_move)))
    assert ends[0].position() != ends[1].position()
    ends[0].save(tmp_path / "game.json")
    assert mythtable.load(tmp_path / "game.json").winners == ends[0].winners


@NAMES
def test_pages_are_short_and_no_asked_move_draws_a_warning(name):
    for seen in played_through(name)[1].values():
        page = seen.page
        assert len(page.text) <= 210, page.title
        assert bool(page.task) == bool(page.move)
        assert not page.move or not seen.game.view(LEARNER)._knowledge.explain(page.move).caution


@NAMES
def test_another_legal_move_changes_nothing(name):
    lesson = GAMES[name].lesson()
    game = lesson.begin(Luck.from_seed(1))
    before, wanted = game.record(private=True), lesson.next_step(game)
    with pytest.raises(mythtable.IllegalMove, match=f"goes on with '{wanted}'"):
        lesson.play(game, next(move.text for move in game.moves() if move.text != wanted))
    assert game.record(private=True) == before


@NAMES
def test_at_every_page_each_move_and_its_undo_keep_the_lesson(name):
    lesson, undone = GAMES[name].lesson(), 0
    for seen in played_through(name)[1].values():
        pages = lesson.open_pages(seen.game)
        asked = pages[-1].move
        for move in seen.game.moves():
            game = seen.game.copy()
            if asked not in (None, move):
                with pytest.raises(mythtable.IllegalMove, match="goes on with"):
                    lesson.play(game, move.text)
            else:
                lesson.play(game, move.text)
                assert lesson.leads(game), (seen.page.title, move)
                if not game.can_undo(LEARNER):
                    continue
                game.undo()
                undone += 1
            assert lesson.leads(game)
            assert lesson.open_pages(game) == pages
    assert undone > 10


def test_a_game_begun_under_another_version_of_the_lesson_is_let_go():
    lesson = GAMES["delphi"].lesson()
    game = lesson.begin(Luck.from_seed(1))
    done = lesson.steps[: lesson.pages[0].step]
    assert not dataclasses.replace(lesson, steps=("display hymn", *lesson.steps[1:])).leads(game)
    assert not dataclasses.replace(lesson, steps=(*done, "sail red A1")).leads(game)


def test_delphi_tells_the_truth():
    pages = played_through("delphi")[1]
    left = {title: seen.aids["players"][LEARNER]["tasks_left"] for title, seen in pages.items()}
    done = [8 - left[title] for title in ("Your first task is done", "Fight a monster", "Take your prize", "Half way")]
    assert done == [1, 2, 3, 4]
    tiles = pages["Half way"].aids["players"][LEARNER]["tiles"]
    assert len({tile["kind"] for tile in tiles if tile["state"] == "done"}) == 4

    tiles = pages["A race for Zeus"].aids["players"][LEARNER]["tiles"]
    assert {("offering", "yellow"), ("monster", "red")} < {(tile["kind"], tile["colour"]) for tile in tiles}
    assert [tile["kind"] for tile in tiles].count("shrine") == 2
    assert pages["A card is a fourth die"].you["cards"] == ["pink"]
    assert pages["A card is a fourth die"].view["board"]["I11"] == "cloud pink"
    assert not pages["End your turn"].you["dice"]
    for title in ("Your rival's roll helps you", "Poseidon reaches the top"):
        assert "blue" in pages[title].players[1]["dice"]
    assert pages["The Titan strikes"].heard("The Titan rolls 4")
    assert len(pages["The Titan strikes"].you["injuries"]) == len(pages["Call on a god"].you["injuries"]) == 2

    before, turned, offered = (pages[t] for t in ("The Titan strikes", "Deliver the offering", "Fight a monster"))
    assert "green" not in before.you["dice"]
    assert (before.you["favor"] - turned.you["favor"], offered.you["favor"] - turned.you["favor"]) == (2, 3)
    assert "7 or more" in offered.text
    assert pages["A miss is not the end"].heard("shows 4, against 7")
    assert pages["Take your prize"].heard("shows 8, against 6")
    assert pages["A good turn"].aids["players"][LEARNER]["range"] == 4
    assert (pages["Call on a god"].you["gods"]["poseidon"], pages["Load a statue"].you["gods"]["poseidon"]) == (6, 0)
    assert pages["Half way"].you["shield"] > before.you["shield"]
    assert "heal black" in pages["Heal in good time"].view["moves"]


def test_the_card_game_tells_the_truth():
    pages = played_through("gods")[1]

    def lead(title, rival=1):
        seen = pages[title]
        assert all(f"{player['faith']}" in seen.text for player in (seen.you, seen.players[rival]))
        return seen.you["faith"] - seen.players[rival]["faith"]

    cards = {card.name: card for card in pages["Victory"].game._setup.decks[LEARNER].cards}
    assert [cards[name].type for name in ("Herakles", "Ash Spear", "Thunderbolt")] == ["Entity", "Accessory", "Spell"]
    assert pages["Enter the battle"].view["island"] == max(pages["Enter the battle"].view["options"]["die"])
    assert pages["The reveal"].heard("Christian prays")
    assert lead("The reveal") < 0 < lead("Do just enough")
    assert lead("Answer with a Spell") < 0
    assert pages["Their move"].you["faith"] > pages["Their move"].players[1]["faith"]
    assert pages["Victory"].aids["decision"]["ending"] == "collect"
    assert (pages["Try a bluff"].you["reserve"], pages["Try a bluff"].view["island"]) == (3, 1)
    assert cards["Pegasus"].faith < cards["Herakles"].faith

    behind = pages["Know when to give up"]
    assert lead("Know when to give up", rival=2) < 0
    assert behind.you["hand"] == ["Ash Spear"]
    armed = behind.game.copy()
    armed.play("equip Ash Spear on Greek")
    assert armed.view(LEARNER)._knowledge.aids()["decision"]["ending"] == "give-up"
    assert pages["Pray for cards"].you["reserve"] == behind.you["reserve"]
    assert len(pages["Read your cards"].you["hand"]) == len(pages["Pray for cards"].you["hand"]) + 5
    assert ("On Play" in cards["Zeus"].text, "Active" in cards["Odysseus"].text) == (True, True)
    assert len(pages["The battle is yours"].view["moves"]) > 1, "there is no Hint button to point at"
