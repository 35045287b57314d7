"""Combinations that are given as paragraphs, so that their rules are tested whatever their wording."""

import pytest

from mythtable.gods.cards import compiler
from mythtable.gods.cards.language.mistakes import Misworded
from mythtable.gods.cards.statements import MOST_FIRINGS, Cost, Effect, Lasting, Paragraph, Sentence
from mythtable.gods.cards.terms import WEARER, Count, Event, Which
from tests.gods.rules.abilities.scenes import battle, cast, hero
from tests.gods.scene import ANN, BOB, RING, SWORD, accessory

THIS = Which("this")
RETURN = Effect("return", which=THIS)


def ability(when, *statements, **heading):
    return Paragraph(when, (Sentence(statements, "A sentence."),), **heading)


def lasting(duration, when, event, *statements):
    waiting = ability(when, *statements, cost=Cost(uses=MOST_FIRINGS), events=(event,))
    return ability("On Play", Lasting(duration, (waiting,)))


@pytest.fixture
def text_of(monkeypatch, request):
    """Gives a text that means these paragraphs."""
    meanings, read = {}, compiler.paragraphs
    monkeypatch.setattr(compiler, "paragraphs", lambda text, *rest: meanings.get(text) or read(text, *rest))

    def text_of(*paragraphs):
        text = f"{request.node.name} {len(meanings)}"
        meanings[text] = (paragraphs, None)
        return text

    return text_of


def test_another_player_can_use_an_ability_that_says_so_and_pays_for_it(text_of):
    throw_off = ability("Active", Effect("destroy", which=THIS), cost=Cost(discard=1), who=WEARER)
    yoke = accessory("Yoke", text_of(ability("Constant", Effect("change", WEARER, -3)), throw_off))
    scene = battle([4, yoke, RING], [4, SWORD]).play("equip Yoke on Bob")
    assert scene.ways("use") == set()
    assert (scene.play("end", "use Ann's Yoke").faiths[BOB], scene.hand_sizes[:2]) == (4, [1, 0])


def test_the_rounds_roll_can_proceed_with_more_after_it_or_with_another_number(text_of):
    again = (Effect("proceed"), Effect("roll-follower-die"), Effect("summon", amount=1, per=Count("roll")))
    twice = text_of(lasting("next-round", "Instead", Event("roll"), *again))
    assert cast(twice, cat=()).play("end", "end", "roll 2", "roll 3").island == 5
    doubled = text_of(lasting("next-round", "Instead", Event("roll"), Effect("proceed", amount=2, per=Count("roll"))))
    assert cast(doubled, cat=()).play("end", "end", "roll 3").island == 6


def test_a_lasting_effect_finds_its_card_on_the_table_or_in_the_discard_pile(text_of):
    at_the_end = ability("Defeat", Lasting("round", (ability("At the end of the round", RETURN),)))
    assert battle([hero(text_of(at_the_end), 1)], [4]).finish().hand(ANN) == ["Hero"]
    next_round = lasting("next-round", "Whenever", Event("round-start"), RETURN)
    assert cast(text_of(next_round)).finish().hand(ANN) == ["Trick"]


def test_a_card_that_was_played_cannot_wait_for_its_own_discard():
    waiting = lasting("round", "Whenever", Event("discard", which=THIS), Effect("draw", amount=1))
    with pytest.raises(Misworded, match="discarded from the hand"):
        compiler.compile_paragraphs([waiting], "Spell")
