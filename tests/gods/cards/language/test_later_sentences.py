"""A later sentence attaches to what its designer meant: a price, a branch, a roll or a player."""

import pytest

from mythtable.gods.cards.language.mistakes import Misworded
from tests.gods.cards.language.test_wordings import TAGS, mistake_in, program
from tests.gods.scene import ANN, BLESS, BOB, DOOM, RING, SWORD, Seat, accessory, battle, casting, entity, spell

CARD_TYPES = {"E": "Entity", "S": "Spell", "A": "Accessory"}
# Each text is followed by one that means the same.
SAME = """
S You may discard a card. If you do, gain 2 Faith. If you trail, gain 4 Faith instead.
  You may discard a card. If you do, gain 2 Faith, or 4 if you trail.
S Flip a coin. If heads, gain 3 Faith. If you trail, gain 5 instead.
  Flip a coin. If heads, gain 3 Faith, or 5 if you trail.
S If you trail, you may discard a card to gain 2 Faith. If you prayed last round, gain 4 instead.
  If you trail, you may discard a card to gain 2 Faith, or 4 if you prayed last round.
S Discard a card. If it is a Spell, a chosen rival loses 3 Faith. Otherwise, they lose 1 Faith.
  Discard a card. If it is a Spell, a chosen rival loses 3 Faith. Otherwise, a chosen rival loses 1 Faith.
E On Play: Choose a rival. Thor gets +1 Faith for each card in their hand.
  On Play: Choose a rival. Thor gets +1 Faith for each card in that player's hand.
E On Play: A chosen rival discards a card. Thor gets +1 Faith. Then they draw a card.
  On Play: A chosen rival discards a card. Thor gets +1 Faith. That player draws a card.
S Choose a rival. If they are a Beast, silence them. If they are a Hero, they lose 2 Faith.
  Choose a rival. If that rival is a Beast, silence that rival. If that rival is a Hero, that rival loses 2 Faith.
S Choose a rival. If you trail, they discard a card. Either way, they lose 1 Faith.
  Choose a rival. If you trail, that rival discards a card. That rival loses 1 Faith.
E Active: Put a rage counter on Thor. Thor gets +1 Faith for each rage counter on him.
  Active: Put a rage counter on Thor. Constant: Thor gets +1 Faith for each rage counter on him.
A On Play — Draw a card. Equipped Entity has +2 Faith.
  On Play: Draw a card. Constant: The wearer gets +2 Faith.
A Whenever a rival plays an Accessory, the wearer gets +1 Faith. If it is a Weapon, draw a card.
  Whenever a rival plays an Accessory, the wearer gets +1 Faith. If that card is a Weapon, draw a card.
E At the end of each rival's turn, they lose 1 Faith. If they played 2 or more cards, you draw a card.
  At the end of each rival's turn, they lose 1 Faith. If they played 2 or more cards this turn, you draw a card.
E Active (3 per round): Roll the die: target rival loses Faith equal to the result.
  Active (3 times a round): Roll the Follower die. Target rival loses Faith equal to the result.
A The wearer gets -1 Faith. Defeat: That player sacrifices a Follower.
  The wearer gets -1 Faith. Defeat: The wearer's player sacrifices a Follower.
S Choose one: • Sacrifice a Follower: gain 5 Faith. • Draw 2 cards.
  Choose one: sacrifice a Follower to gain 5 Faith; or draw 2 cards.
S Revive a Follower. If there are none in the Graveyard, draw a card instead.
  If there are no Followers in the Graveyard, draw a card. Otherwise, revive a Follower.
S Send all Accessories on one rival back to their owners' hands.
  Send all Accessories on a chosen rival back to their owners' hands.
S Destroy all of an opponent's Accessories.
  Destroy all of a chosen opponent's Accessories.
S Destroy all Accessories a single opponent controls.
  Destroy all Accessories a chosen opponent controls.
S Gain 1 Faith for each Accessory on one rival.
  Gain 1 Faith for each Accessory on a chosen rival.
""".strip().splitlines()


@pytest.mark.parametrize(("text", "plain"), list(zip(SAME[::2], SAME[1::2], strict=True)))
def test_it_means_what_the_plain_text_does(text, plain):
    assert program(text[2:], CARD_TYPES[text[0]]) == program(plain[2:], CARD_TYPES[text[0]])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("S A chosen rival loses 3 Faith unless they replace your Entity.", "Only its own player"),
        ("S A chosen rival chooses one: you replace your Entity; or you draw a card.", "Only its own player"),
        ("S Take control of target Accessory.", "keeps control"),
        ("S A rival loses 2 Faith unless they discard a card. If they can't, draw a card.", "After 'unless'"),
        ("S You may discard a card to gain 3 Faith. If you have no cards in hand, gain 1 instead.", "still paid"),
        ("S Reveal the top card of your deck. Draw a card. If the revealed card is a Spell, +3 Faith.", "last effect"),
        ("S Destroy an Accessory and discard a card. If the destroyed card was a Weapon, +2 Faith.", "last effect"),
        ("S Gain 1 Faith for each Spell one rival has cast this round.", "no meaning"),
        ("S Gain 4 Faith. At the end of your next turn, lose it.", "no meaning"),
        ("E Whenever a rival casts a Spell, +1 Faith. Whenever they play a card, draw a card.", "second trigger"),
    ],
)
def test_what_would_run_wrongly_is_refused(text, cause):
    assert cause in mistake_in(text[2:], CARD_TYPES[text[0]]).message


@pytest.mark.parametrize(
    "text",
    [
        "S Choose a rival. If you trail, they discard a card. They lose 1 Faith.",
        "A The wearer gets +3 Faith until the end of your next turn. Then destroy this card.",
        "A Whenever a rival casts a Spell, the wearer gets +1 Faith and they discard a card.",
        "A On Play: The wearer gets +1 Faith. Draw a card. Its player discards a card.",
    ],
)
def test_each_of_two_meanings_can_be_had(text):
    card_type, text = CARD_TYPES[text[0]], text[2:]
    mistake = mistake_in(text, card_type)
    start, end = mistake.span
    first, second = (program(text[:start] + fix + text[end:], card_type) for fix in mistake.fixes)
    assert first != second


def test_tags_without_commas_are_pointed_out():
    with pytest.raises(Misworded, match="'God Storm' is one tag"):
        program("If your Entity is a Storm, draw a card.", tags=(*TAGS, "god storm"))


def test_instead_does_not_waive_the_price():
    deal = spell("Deal", "You may discard a card. If you do, gain 2 Faith. If you trail, gain 4 Faith instead.")
    assert battle([3, deal, RING], [9]).play("cast Deal", "decline").faiths[ANN] == 3


@pytest.mark.parametrize(("answer", "faith", "cards"), [("accept", 4, 1), ("decline", 2, 0)])
def test_if_they_do_asks_about_the_offer_of_an_unless(answer, faith, cards):
    toll = spell("Toll", "A chosen rival loses 2 Faith unless they sacrifice a Follower. If they do, draw a card.")
    scene = battle([3, toll], Seat([4], reserve=1)).play("cast Toll on Bob", answer)
    assert (scene.faiths[BOB], scene.hand_sizes[ANN]) == (faith, cards)


@pytest.mark.parametrize(("roll", "faith"), [(1, 4), (2, 5), (3, 7)])
def test_otherwise_comes_after_all_the_rolls(roll, faith):
    scene = casting("Roll the Follower die. On a 1, +1 Faith. On a 2, +2 Faith. Otherwise, +4 Faith.")
    assert scene.play("cast Test", f"roll {roll}").faiths[ANN] == faith


def test_a_later_roll_reaches_the_player_of_an_earlier_one():
    scene = casting("Roll the Follower die. On a 1, a chosen rival loses 1 Faith. On a 2, they lose 3 Faith.")
    assert scene.play("cast Test", "roll 2", "choose Bob").faiths[BOB] == 1


@pytest.mark.parametrize("whom", ["that rival gets", "they get"])
def test_the_lead_is_asked_for_again_after_catching_up(whom):
    scene = casting(f"If you trail, a chosen rival gets -3 Faith. If you lead, {whom} -1 Faith.", bob=5, cat=None)
    assert scene.play("cast Test").faiths[BOB] == 1


def test_a_coin_that_was_not_flipped_is_not_tails():
    scene = casting("If you trail, flip a coin. If heads, gain 5 Faith. If tails, lose 1 Faith.", ann=9)
    assert scene.play("cast Test").faiths[ANN] == 9


def test_for_each_counts_what_a_roll_really_killed():
    scene = casting("Roll the Follower die. Kill that many Followers on the Island and draw a card for each.", island=1)
    assert scene.play("cast Test", "roll 3").hand_sizes[ANN] == 1


def test_the_second_trigger_does_not_wait_for_the_first():
    text = "Choose a rival. Whenever they cast a Spell, +1 Faith. Whenever they play an Accessory, +2 Faith."
    scene = battle([9, spell("Watch", text)], [4, SWORD]).play("cast Watch on Bob", "end", "equip Sword on Bob")
    assert scene.faiths[ANN] == 11


def test_otherwise_after_a_win_and_a_loss_is_a_tie():
    text = "If you win this round, draw a card. If you lose, discard a card. Otherwise, gain 1 Follower."
    assert [casting(text, ann, 4, None).play("cast Test").finish().reserves[ANN] for ann in (9, 4)] == [0, 1]


@pytest.mark.parametrize(
    ("price", "means"),
    [
        ("sacrifice a Follower", {"reserve": 1}),
        ("discard 2 cards", {"hand": [RING, RING]}),
        ("discard a Spell", {"hand": [BLESS]}),
    ],
)
def test_a_loss_saves_instead_only_if_it_can_be_suffered(price, means):
    hydra = entity("Hydra", 4, f"If Hydra would be destroyed, {price} instead.")

    def survives(hand=(RING,), reserve=0):
        scene = battle([3, DOOM], Seat([hydra, *hand], reserve=reserve), [5]).play("cast Doom on Bob")
        while scene.to_move == BOB:
            scene.play(scene.moves[0])
        return BOB in scene.battlers

    assert (survives(**means), survives()) == (True, False)


def test_the_last_counter_saves_for_the_last_time():
    text = "On Play: Put a soul counter on Lich. Constant: If Lich would be destroyed, remove a soul counter instead."
    scene = battle([3, DOOM, DOOM], [entity("Lich", 4, text)], [5])
    assert [BOB in scene.play("cast Doom on Bob").battlers for _ in range(2)] == [True, False]


@pytest.mark.parametrize(("reserve", "options"), [(1, ["option 2"]), (2, ["option 1", "option 2"])])
def test_an_option_is_offered_only_if_its_price_can_be_paid(reserve, options):
    pact = spell("Pact", "Choose one: sacrifice 2 Followers to gain 5 Faith; or draw a card.")
    scene = battle(Seat([3, pact], reserve=reserve), [4]).play("cast Pact")
    assert scene.moves == options
    scene.play(options[0])
    assert (scene.faiths[ANN], scene.reserves[ANN]) == ((8, 0) if reserve == 2 else (3, 1))


@pytest.mark.parametrize(
    ("text", "reached"),
    [
        ("You cannot be chosen by opponents.", False),
        ("You cannot be chosen by Spells.", False),
        ("Your Entity cannot be chosen by Spells.", True),
        ("This Entity cannot be chosen by rivals.", True),
    ],
)
def test_a_player_who_cannot_be_chosen_keeps_their_hand_too(text, reached):
    scene = battle([3, spell("Rob", "A chosen opponent discards a card.")], [entity("Shy", 4, text)])
    assert ("cast Rob on Bob" in scene.moves) == reached


def test_a_cursed_winner_collects_one_fewer():
    copper = accessory("Copper", "Victory: The wearer's player takes one fewer Follower from the Island.")
    scene = battle([3, copper], [9], island=3).play("equip Copper on Bob").finish()
    assert scene.reserves[BOB] == 2


@pytest.mark.parametrize(("cat", "gained"), [([], 0), ([2], 1)])
def test_the_winner_has_beaten_all_who_battled(cat, gained):
    hero = entity("Hero", 9, "Victory: If you beat two or more rivals, gain 1 Follower.")
    assert battle([hero], [4], cat).finish().reserves[ANN] == gained
