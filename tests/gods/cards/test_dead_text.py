"""Text that can never do anything is refused in a sheet, and a deck that was stored with it still plays."""

import csv
from functools import cache
from itertools import product

import pytest

import mythtable
from mythtable.gods.cards import dead_text
from mythtable.gods.cards.card import BLANK, Face
from mythtable.gods.cards.compiler import compile_text, is_blind
from mythtable.gods.cards.language.mistakes import Misworded
from mythtable.gods.cards.statements import ACTIVE, AFTER_THE_BATTLE, CONSTANT, ON_PLAY, TIMINGS
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL, TYPES
from mythtable.gods.rules import battlefield, faith, flow
from mythtable.gods.rules.piece import Piece
from mythtable.gods.rules.state import FINAL, INITIAL
from mythtable.registry import WORKSHOP
from tests.core.games import play_on
from tests.gods.scene import ANN, BLESS, BOB, CAT, DAN, NAMES, Seat, accessory, battle, entity, spell, table

SUBJECTS = (
    *("you", "this Entity", "the wearer", "the winner", "each rival", "each opponent", "each battler"),
    *("each praying player", "each Beast opponent", "a chosen rival", "a chosen opponent", "a chosen player"),
)
OF_A_SUBJECT = (
    *("{} gets +2 Faith", "set {}'s Faith to 1", "swap Faith with {}", "{} converts 1 Follower", "{} draws 1 card"),
    *("steal 1 Follower from {}", "kill 1 Follower in {}'s reserve", "{} discards 1 card", "destroy {}", "return {}"),
    *("silence {}", "shield {}", "{} cannot cast Spells", "{} cannot play Accessories", "look at {}'s hand"),
    *("look at {}'s face-down Entity", "destroy each Accessory on {}", "move this card to {}"),
    *("move a chosen Accessory to {}", "if {} leads, summon 1 Follower", "if {} trails, summon 1 Follower"),
)
CLAUSES = (
    *(verb.format(subject) for verb, subject in product(OF_A_SUBJECT, SUBJECTS)),
    *("summon 1 Follower", "revive 1 Follower", "kill 1 Follower on the Island", "fetch a card from your deck"),
    *("replace your Entity", "destroy this card", "return this card", "destroy a chosen Accessory on a rival"),
    *("draw 0 cards", "+0 Faith", "draw 1 card for each rival", "+1 Faith for each battler, up to 0"),
    *("move each Accessory on you to you", "if there are at least 2 battlers, summon 1 Follower"),
    *("if there are no Spells cast this round, +1 Faith", "if there are no Accessories on you, shield you"),
)
TEST = {
    ENTITY: entity("Test", 5, tags="Beast"),
    ACCESSORY: accessory("Test", "+0 Faith."),
    SPELL: spell("Test", "+0 Faith."),
}
CHARM = accessory("Charm", "+0 Faith.")


def foe(faith_value, seat):
    """Cat's defeat upsets a tie, in which all are level until then."""
    text = "Defeat: each Giant rival gets +1 Faith." if seat == CAT else ""
    return [entity("Foe", faith_value, text, "Beast, Giant"), CHARM, CHARM, BLESS, 1] if faith_value else []


def arranged(role, host, bob, cat):
    """Ann has played Test, against Entities of this Faith."""
    own = [TEST[role]] if role == ENTITY else [entity("Own", 5, tags="Beast"), TEST[role]]
    hands = [[*own, CHARM, CHARM, 1], foe(bob, BOB), foe(cat, CAT), []]
    scene = battle(*(Seat(hand, reserve=1) for hand in hands), island=2, graveyard=2)
    return scene.play(*{ENTITY: [], SPELL: ["cast Test"], ACCESSORY: [f"equip Test on {NAMES[host]}"]}[role])


def decisions(scene, plays):
    """The table at the end of each turn of the round. Everybody makes those of these plays that they can."""
    while scene.round == 1:
        for play in plays:
            scene.play(*scene.ways(play))
        yield scene.state.copy()
        scene.play("end")


@cache
def moments(role):
    """From rounds that Ann, or the wearer, wins, loses or ties, with Accessories and without."""
    found, charms = [], ["equip Charm on Ann", "equip Charm on Bob"]
    for (bob, cat), plays in product(((0, 0), (3, 3), (9, 9), (5, 3), (3, 5)), ([], charms, [*charms, "cast Bless"])):
        for host in (ANN, BOB) if role == ACCESSORY and bob else (ANN,):
            found += decisions(arranged(role, host, bob, cat), plays)
    if role == ACCESSORY:
        scene = battle([5, TEST[role]], [3], foe(3, CAT), foe(5, DAN), first=CAT).play("end", "end")
        found += decisions(scene.play("equip Test on Bob"), [])
    if role == ENTITY:  # its On Play acts in a last turn too, if it comes in as a replacement
        scene = battle([TEST[role], CHARM, spell("Doom", "Destroy each rival.")], [3], island=2)
        found.append(scene.play("equip Charm on Bob", "cast Doom").state)
    if role == SPELL:
        for first, before in ((ANN, []), (2, ["pray", "place Plain 3", "end"])):
            scene = table([5, TEST[role]], [3], [], [3], island=2, first=first)
            found.append(scene.play(*before, "place Plain 5", "cast Test").state)
    return found


def ends_the_round(s):
    s = s.copy()
    s.apply(s.moves()[-1])
    return s.phase == FINAL


def what_matters(s):
    """Nothing is played after the battle, and no Faith decides anything then."""
    cards = [(p.status, p.host) for p in s.table if p.role != SPELL]
    seen = [(hand.cards, hand.glimpses) for hand in s.hands]
    lasting = [s.island, s.graveyard, s.reserves, seen, cards, faith.silenced(s), faith.shielded(s)]
    playing = ~s.praying if s.phase == INITIAL else s.battling
    bans = [faith.forbidden_spells(s) & playing, faith.forbidden_accessories(s) & playing]
    return lasting if s.phase == FINAL else [*lasting, faith.faiths(s), bans]


def results(s):
    """Of every way to answer the questions."""
    if not s.queue:
        yield what_matters(s)
        return
    for move in s.moves() or [s.chance_outcomes()[0][0]]:
        then = s.copy()
        then.apply(move)
        yield from results(then)


def piece_tested(s):
    return next((n, p) for n, p in enumerate(s.table) if p.card >= 0 and s.setup.cards[p.card].name == "Test")


def outcomes(s, when, face):
    s = s.copy()
    place, old = piece_tested(s)
    s.table[place] = Piece(old.card, ANN, old.role, old.host, Face(face.abilities, old.face.faith))
    s.kinds |= s.table[place].face.kinds
    if when == ON_PLAY:
        battlefield.trigger_on_play(s, place)
        flow.settle(s)
    elif when == ACTIVE and (uses := [move for move in s.moves() if move.kind == "use"]):
        for use in uses:
            then = s.copy()
            then.apply(use)
            yield from results(then)
        return
    elif when not in (ACTIVE, CONSTANT):
        s.apply(s.moves()[-1])
    yield from results(s)


@pytest.mark.parametrize("when", TIMINGS[:6])
@pytest.mark.parametrize("role", TYPES)
@pytest.mark.slow
def test_a_clause_is_refused_exactly_if_the_engine_makes_nothing_of_it(role, when, monkeypatch):
    tables = moments(role)
    for step in ("collect", "clean-up"):
        monkeypatch.setitem(flow.AUTOMATIC, step, lambda *_: None)
    if when in (ON_PLAY, ACTIVE):
        tables = [s for s in tables if s.turn == ANN and (when == ACTIVE or s.battling >> piece_tested(s)[1].host & 1)]
    elif when != CONSTANT:
        tables = [s for s in tables if s.phase != INITIAL and ends_the_round(s)]
    idle = [(s, next(outcomes(s, when, BLANK))) for s in tables]
    wrong, verdicts = [], set()
    for clause in CLAUSES:
        text = f"{when}: {clause}."
        try:
            abilities, _ = compile_text(text, role, ["beast"])
        except Misworded:
            continue
        if not abilities[0].plain or clause.startswith("if a chosen"):  # beyond what these tables can show
            continue
        fitting = [(s, plain) for s, plain in idle if s.phase != INITIAL or is_blind(abilities)]
        acts = any(result != plain for s, plain in fitting for result in outcomes(s, when, Face(abilities)))
        verdicts.add(acts)
        if acts == bool(dead_text.in_text(text, role, abilities, None)):
            wrong.append((clause, acts))
    assert not wrong, str(wrong)
    assert verdicts == {True, False}


@pytest.mark.parametrize("when", AFTER_THE_BATTLE)
@pytest.mark.parametrize("bob", [3, 5, 9])
def test_faith_and_bans_after_the_battle_leave_the_next_round_as_it_was(when, bob):
    clauses = "each battler gets +9 Faith. Set your Faith to 0. Everyone cannot cast Spells."
    rounds = [battle([entity("Test", 5, text)], [bob], island=2).finish() for text in ("", f"{when}: {clauses}")]
    assert rounds[0].game.position()["state"] == rounds[1].game.position()["state"]


def deck_with(row):
    return {"name": "Mine", "cards": [row | {"copies": 5}, entity("Filler", 1) | {"copies": 10}]}


@pytest.mark.parametrize(
    ("row", "sentence", "advice"),
    [
        (entity("Test", 1, "Victory: +2 Faith."), "+2 Faith.", "'On Play:' or 'Constant:'"),
        (entity("Test", 1, "+2 Faith. Victory: draw 1 card.\n+2 Faith."), "+2 Faith.", "holds until the next one"),
        (entity("Test", 1, "As an Accessory: Defeat: you lose 1 Faith."), "you lose 1 Faith.", "after the battle"),
        (spell("Test", "When you win, each rival discards a card."), "each rival discards a card.", "Say 'opponent'"),
        (entity("Test", 1, "Active (spend this card): +2 Faith."), "+2 Faith.", "Choose another cost"),
        (entity("Test", 1, "Active (0 times a round): +2 Faith."), "+2 Faith.", "at least once"),
        (spell("Test", "Destroy a chosen rival. That rival gets -1 Faith."), "That rival gets -1 Faith.", "earlier"),
        (
            spell("Test", "If there are at least 5 rivals, +1 Faith."),
            "If there are at least 5 rivals, +1 Faith.",
            "3 to 5",
        ),
        (
            spell("Test", "Set your Faith to 5. Look at each rival's face-down Entity."),
            "Look at each rival's face-down Entity.",
            "before the reveal",
        ),
    ],
)
def test_the_refusal_marks_the_sentence_and_says_what_to_do(row, sentence, advice):
    with pytest.raises(mythtable.BadDeck) as refused:
        WORKSHOP.open(deck_with(row))
    [mistake] = refused.value.mistakes
    assert (mistake.row, mistake.column, mistake.span) == (
        1,
        "text",
        (len(row["text"]) - len(sentence), len(row["text"])),
    )
    assert sentence in mistake.message
    assert advice in mistake.message


@pytest.mark.parametrize(
    ("role", "text", "advice"),
    [
        (ENTITY, "Whenever an opponent prays, draw 1 card.", "over before it is in play"),
        (SPELL, "Whenever you pray, draw 1 card.", "over before it is in play"),
        (ACCESSORY, "When the battle begins, +1 Faith.", "over before it is in play"),
        (ENTITY, "When this Entity is destroyed, +2 Faith.", "left the battle"),
        (ENTITY, "When the battle ends in a tie, +1 Faith.", "after the battle"),
        (ENTITY, "Victory: you win ties.", "no turns left"),
        (ENTITY, "Defeat: cast a Spell from your discard pile.", "no turns left"),
        (ENTITY, "Victory: each Accessory gives no Faith.", "after the battle"),
        (ENTITY, "Victory: choose one: draw 1 card; or +2 Faith.", "after the battle"),
        (ENTITY, "On Play: reveal each rival's face-down Entity.", "before the reveal"),
        (ENTITY, "On Play: move a chosen Accessory to the wearer.", "another Entity"),
        (SPELL, "Roll a d6. If the result is at least 7, draw 1 card.", "never shows"),
        (SPELL, "Put the top card of your deck on top of your deck.", "where they are"),
        (SPELL, "Look at the top 0 cards of your deck.", "comes to 0"),
    ],
)
def test_triggers_chance_and_hidden_cards_can_do_nothing_too(role, text, advice):
    [mistake] = dead_text.in_text(text, role, *compile_text(text, role, []))
    assert advice in mistake.message


@pytest.mark.parametrize(
    ("role", "text"),
    [
        (SPELL, "Whenever an opponent prays, draw 1 card."),
        (ENTITY, "On Play: next round, whenever you pray, draw 1 card."),
        (ENTITY, "When the battle begins, +1 Faith."),
        (ENTITY, "Defeat: your Entity gets +3 Faith next round."),
        (ENTITY, "Victory: +2 Faith. Convert Followers equal to your Faith."),
        (ENTITY, "When this Entity is destroyed, return it to your hand."),
        (ENTITY, "If this Entity would be destroyed, draw 1 card instead. On Play: destroy each battler. +1 Faith."),
        (SPELL, "Roll a d6. If the result is at least 6, draw 1 card."),
    ],
)
def test_text_that_only_looks_idle_is_accepted(role, text):
    assert not dead_text.in_text(text, role, *compile_text(text, role, []))


def test_faith_that_the_card_goes_on_to_compare_after_a_tie_is_not_refused():
    row = entity("Test", 3, "At the end of the round: +1 Faith. If you lead, convert 1 Follower.")
    assert battle([row], [3], island=1).finish().reserves[ANN] == 1
    assert WORKSHOP.open(deck_with(row))


@pytest.mark.parametrize("name", [*WORKSHOP.built_in, "starter"])
def test_the_built_in_decks_have_none(name):
    assert WORKSHOP.open(WORKSHOP.starter() if name == "starter" else WORKSHOP.open(name))


def test_a_sheet_is_refused_and_a_stored_game_plays_on(tmp_path):
    deck = deck_with(entity("Test", 1, "Victory: +2 Faith."))
    with (tmp_path / "mine.csv").open("w", newline="") as sheet:
        writer = csv.DictWriter(sheet, deck["cards"][0])
        writer.writeheader()
        writer.writerows(deck["cards"])
    with pytest.raises(mythtable.BadDeck, match=r"Row 2, column text: .\+2 Faith.. does nothing under 'Victory:'"):
        mythtable.new_game("gods", decks=[tmp_path / "mine.csv", "greek", "norse"])
    game = play_on(mythtable.new_game("gods", decks=[WORKSHOP.open(deck, kept=True), "greek", "norse"], seed=1), 10)
    game.save(tmp_path / "game.json")
    assert play_on(mythtable.load(tmp_path / "game.json")).over
    assert play_on(mythtable.from_position(game.position(), seed=1)).over
