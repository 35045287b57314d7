"""Words that point back mean something when the card runs, or it is refused."""

import pytest

from mythtable.gods.cards.compiler import compile_paragraphs
from mythtable.gods.cards.language.mistakes import Misworded
from mythtable.gods.cards.statements import (
    ACTIVE,
    ON_PLAY,
    TO_PLAY,
    WHENEVER,
    Cost,
    Effect,
    If,
    May,
    Modes,
    Paragraph,
    Sentence,
)
from mythtable.gods.cards.terms import ACCESSORY, THAT, Condition, Count, Event, Which, Who
from tests.gods.rules.abilities.scenes import battle, hero, trick
from tests.gods.scene import ANN, BOB, PEBBLE, accessory

CHOOSE = Effect("choose", Who("chosen", "rival"))
DRAW = Effect("draw", THAT, 1)
DESTROY = Effect("destroy", which=Which("it"))
BY_THE_ROLL = Effect("draw", amount=1, per=Count("roll"))
DISCARD = Cost(price=(Effect("discard-at-random", amount=1),))


def paragraph(when, *statements, **heading):
    return Paragraph(when, (Sentence(statements),), **heading)


@pytest.mark.parametrize(
    "written",
    [
        [paragraph(ACTIVE, DESTROY, cost=DISCARD)],
        [paragraph(ACTIVE, BY_THE_ROLL, cost=DISCARD)],
        [Paragraph(TO_PLAY, cost=DISCARD), paragraph(ON_PLAY, DESTROY)],
        [paragraph(ON_PLAY, If(Condition("lead"), (CHOOSE, DRAW), (DRAW,)))],
        [paragraph(ON_PLAY, May((CHOOSE, DRAW), (DRAW,)))],
        [paragraph(ON_PLAY, Modes((Sentence((CHOOSE, DRAW)), Sentence((DRAW,)))))],
        [paragraph(WHENEVER, Effect("draw", amount=1, per=Count("their-faith")), events=(Event("kill"),))],
    ],
)
def test_what_nothing_could_bind_is_refused(written):
    with pytest.raises(Misworded) as refused:
        compile_paragraphs(written, ACCESSORY)
    assert "points back" in refused.value.mistakes[0].message


def test_a_wearer_pays_to_destroy_only_the_copy_that_they_wear():
    burden = accessory(
        "Burden",
        "Constant: Whenever the wearer's controller plays a card, the wearer gets -1 Faith. "
        "Any rival wearing Burden may discard 2 cards on their turn to destroy it.",
        faith=-1,
    )
    scene = battle([8, burden, burden], [9, PEBBLE, PEBBLE], [9, PEBBLE, PEBBLE])
    scene.play("equip Burden on Cat", "equip Burden on Bob", "end")
    (use,) = scene.ways("use")
    scene.play(use)
    while "end" not in scene.moves:
        scene.play(scene.moves[0])
    assert (scene.faiths, scene.hand_sizes) == ([8, 9, 8], [0, 0, 2])


@pytest.mark.parametrize(("faith", "after"), [(2, [5, 0]), (7, [8, 2])])
def test_that_much_is_the_faith_that_was_lost(faith, after):
    scene = battle([3, trick("A chosen rival loses 5 Faith. You gain that much Faith.")], [faith])
    assert scene.play("cast Trick on Bob").faiths[:2] == after


@pytest.mark.parametrize(("faith", "is_offered"), [(6, True), (7, False)])
def test_an_offer_needs_a_target(faith, is_offered):
    fox = hero("On Play: You may exchange Hero's Faith with that of a rival Entity with 6 Faith or less.", 1)
    assert ("accept" in battle([fox], [faith]).moves) == is_offered


def test_a_bonus_for_the_next_round_ends_with_it():
    text = "Return your Entity to your hand. Next round, your Entity gets +3 Faith."
    scene = battle([3, trick(text), 2], [4, 4, 4], [1, 1, 1]).play("cast Trick")
    assert scene.next_battle("Plain 4", "Plain 1", "Plain 3").faiths[ANN] == 6
    assert scene.next_battle("Plain 1", "Plain 2", "Plain 4").faiths[: BOB + 1] == [2, 4]
