"""Whatever the grammar can say, a player is told: in words, in each picture, and by the coach."""

import io
import json
import random
import re
from xml.etree import ElementTree

from rich.console import Console

import mythtable
from mythtable.gods.game_type import GodsGameType
from mythtable.gods.rules import flow
from tests.gods.cards.invention import SCALE, table
from tests.gods.scene import accessory, entity, spell
from tests.states import inner_state

RULES = GodsGameType()
# Bred decks change with the grammar and seldom ask some questions, so this one asks them all.
ASKING = (
    "Choose one: summon up to 2 Followers; or +3 Faith next round. You may draw 2 cards, then discard 1 card.",
    "Fetch a card from your deck. Fetch a card from your discard pile. +1 Faith until the end of the turn.",
    "Play an Accessory from your hand. Replace your Entity.",
    "+1 Faith. A chosen battler gets -1 Faith. Destroy a chosen Accessory.",
)


def asking_deck(name):
    rows = [entity("Ajax", 3), accessory("Ewer", "+1 Faith.")]
    rows += [spell(f"Hymn {number}", text) for number, text in enumerate(ASKING)]
    return {"name": name, "cards": [row | {"copies": 2 if row["type"] == "Spell" else 5} for row in rows]}


def check_words(*texts):
    for text in texts:
        assert text.strip()
        assert not re.search(r'[{}]|\bNone\b|""|“”|  |^\W*$', text), text


def check_question(known, moves):
    asked, s = known.aids()["decision"], known.table
    check_words(known.question(), asked["question"], *asked["hand"].values(), known.why_not("pray now"))
    if s.setup.eventful and asked["step"] not in ("turn", "mulligan") and "you may keep only" not in asked["question"]:
        assert asked["asker"]["card"] in asked["question"]
    hand = known.to_dict()["players"][known.seat]["hand"]
    buttons = {(active["place"], active["ability"]) for active in asked["actives"] if not active["refusal"]}
    shown = {token["place"] for token in known.aids()["tokens"]}
    for move in moves:
        check_words(known.explain(move).aim)
        assert known.explain(move).meaning or move.kind == "equip"
        if move.kind == "use":
            assert (move.source, move.ability) in buttons
            assert s.table[move.source].status == "in play" or move.source in shown
        elif move.card_name:
            assert move.card_name in (asked["offer"]["cards"] if asked["offer"] else hand)


def check_pictures(known):
    console = Console(file=io.StringIO(), width=4000)
    console.print(known.picture((4000, 100), brief=True))
    drawn = " ".join(ElementTree.fromstring(RULES.draw(known)).itertext())
    for token in known.aids()["tokens"]:
        check_words(token["text"], token["note"])
        assert token["text"] in console.file.getvalue()
        assert token["note"].split()[-1] in drawn


def test_every_question_move_and_note_has_words_a_picture_and_a_reason():
    met = set()
    for seed in range(-3, 10 * SCALE):
        decks = table(seed) if seed >= 0 else [asking_deck(name) for name in "ABC"]
        game, rng = mythtable.new_game("gods", decks=decks, seed=abs(seed), max_rounds=3, goal=30), random.Random(seed)
        while not game.over:
            known, moves = game.view(game.to_move)._knowledge, game.moves()
            move = rng.choice([one for one in moves if one.kind not in ("end", "pray")] or moves)
            check_question(known, moves)
            asked = known.aids()["decision"]
            new = {(asked["step"], move.kind), *(("token", token["term"]) for token in known.aids()["tokens"])} - met
            if new or SCALE > 1:  # these cost the most
                reason = known.reason(move)
                check_words(reason.deed, reason.why)
                check_pictures(known)
                for state in RULES.snapshots(inner_state(game), [move]):
                    json.dumps([RULES.knowledge(state, known.seat).to_dict(), RULES.knowledge(state, None).aids()])
            met |= new
            game.play(move)
        check_words(*(event.text for seat in range(game.players) for event in game.view(seat).history))
    assert {step for step, _ in met} == {"turn", "token", *flow.CHOICES}
