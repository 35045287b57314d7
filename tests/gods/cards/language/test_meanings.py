"""Pronouns, the reach of a condition, and what is left unsaid: each is read as a designer means it, or refused."""

import pytest

from mythtable.gods.cards.rows import RowReading, known_in
from mythtable.gods.text.reading.outline import reading
from tests.gods.cards.language.test_wordings import mistake_in, program
from tests.gods.scene import ANN, BLESS, BOB, accessory, battle, casting, entity, spell, worn

TYPES = {"S": "Spell", "E": "Entity", "A": "Accessory"}


def rows(table):
    """Each begins with the initial of its card's type. Its further parts are indented."""
    found = [row.split("|") for row in table.strip().replace("\n    ", "|").split("\n")]
    return [(TYPES[first[0]], first[2:], *rest) for first, *rest in found]


PRONOUNS = """
E On Play: Choose a rival. That player loses 1 Faith, and she gains 1.
    On Play: Choose a rival. That player loses 1 Faith, and this Entity gains 1 Faith.
E On Play: Silence a rival. He gets +2 Faith.
    On Play: Silence a rival. This Entity gets +2 Faith.
A At the end of your turn, destroy it.
    At the end of your turn, destroy this card.
A +2 Faith. When it is destroyed, draw a card.
    +2 Faith. When this card is destroyed, draw a card.
A The wearer gets +2 Faith. You may sacrifice it to draw 2 cards.
    The wearer gets +2 Faith. Active (destroy this card): draw 2 cards.
A The wearer gets +2 Faith. When Thor is destroyed, return it to its owner's hand.
    The wearer gets +2 Faith. When this card is destroyed, return this card to its owner's hand.
A Thor enters with two counters on it. At the start of your turn, remove a counter from it.
    On Play: put 2 counters on this card. At the start of your turn, remove a counter from this card.
A Whenever the wearer casts a Spell, they may move it to another Entity of their choice.
    Whenever the wearer casts a Spell, they may move this card to another Entity.
A When played, destroy another Accessory on the wearer. It gets +2 Faith.
    When played, destroy another Accessory on the wearer. The wearer gets +2 Faith.
S Choose a rival. If your Entity has more Faith than it, draw a card.
    Choose a rival. If your Entity has more Faith than that rival, draw a card.
S Choose a rival. That rival draws a card if they have less Faith than you.
    Choose a rival. That rival draws a card if that rival's Entity has less Faith than you.
S Destroy an Accessory on your Entity. Its owner draws a card.
    Destroy an Accessory on your Entity. That card's owner draws a card.
S Look at an opponent's hand. Pick one card from it, and they must discard it.
    Look at an opponent's hand. Choose a card from their hand. They discard it.
S This round, if your Entity would be destroyed, return it to your hand instead.
    This round, if your Entity would be destroyed, return your Entity to your hand instead.
S Steal an Accessory from a rival. They draw a card.
    Choose a rival and steal an Accessory on that rival. That rival draws a card.
E Whenever a rival casts a Spell, draw a card and copy it.
    Whenever a rival casts a Spell, draw a card and copy that Spell.
S Discard a card. Draw a card if it was a Spell.
    Discard a card. If it was a Spell, draw a card.
A The wearer gets +1 Faith. If it would be destroyed, destroy this card instead.
    The wearer gets +1 Faith. If the wearer would be destroyed, destroy this card instead.
E Each rival discards a card at the start of their turn.
    At the start of each rival's turn, that player discards a card.
S Draw until you have as many cards as the opponent with the most.
    Draw until you have as many cards as the opponent with the most cards in hand.
"""
REACH = """
S If you lead, draw a card. If you don't, gain 2 Faith.
    If you lead, draw a card. Otherwise, gain 2 Faith.
S A chosen rival gets -2 Faith, or -4 Faith if you trail.
    A chosen rival gets -2 Faith. If you trail, that rival gets -4 Faith instead.
S A chosen rival gets -2 Faith. If you have 3 or more Followers, -1 Faith.
    A chosen rival gets -2 Faith. If you have at least 3 Followers, -1 Faith.
S For each rival, flip a coin. If heads, +1 Faith.
    For each rival, flip a coin and if heads, +1 Faith.
S If you lead, draw a card, and if you trail, gain 2 Faith.
    If you lead, draw a card. If you trail, gain 2 Faith.
S A rival discards a card and loses 2 Faith unless they sacrifice a Follower.
    A rival may sacrifice a Follower. Otherwise, they discard a card and lose 2 Faith.
S Destroy an Accessory. If you can't, gain 2 Faith instead.
    Destroy an Accessory. If you can't, gain 2 Faith.
S Destroy an Accessory. If there are none, gain 2 Faith instead.
    Destroy an Accessory. If there are none, gain 2 Faith.
E If Thor wins, draw a card. If the round ends in a tie, draw 2 cards instead.
    If Thor wins, draw a card. If the round ends in a tie, draw 2 cards.
S A rival loses 3 Faith and cannot cast Spells this turn.
    A rival loses 3 Faith. That player cannot cast Spells this turn.
S Flip a coin. If you win, draw a card. If you lose, discard a card.
    Flip a coin. If heads, draw a card. If tails, discard a card.
E If a Spell would destroy Thor, he loses 3 Faith instead.
    If a Spell would destroy Thor, this Entity loses 3 Faith instead.
E Whenever a rival gains Faith, you may discard a card to prevent it.
    If a rival would gain Faith, you may discard a card to prevent it.
A +2 Faith. Discard this to draw 2 cards.
    +2 Faith. Active (destroy this card): draw 2 cards.
E You may discard 2 cards to shield Thor. You may discard 3 cards to silence a rival.
    Active (discard 2 cards): shield Thor. Active (discard 3 cards): silence a rival.
E Active: Gain 3 Faith. Destroy this Entity at the end of the round.
    Active: Gain 3 Faith, then destroy this Entity at the end of the round.
A At the end of the round, sacrifice a Follower, win or lose.
    At the end of the round, sacrifice a Follower.
A If the wearer is defeated, draw a card at the end of the round.
    Defeat: draw a card.
"""
UNSAID = """
A +2 Faith, but cannot play Spells.
    +2 Faith. The wearer cannot play Spells.
E +1 Faith for each equipped Accessory.
    +1 Faith for each Accessory on this Entity.
S +2 Faith for each card in your hand, up to 3 cards.
    +2 Faith for each card in your hand, up to 6.
S +1 Faith for each Spell and Accessory in your discard pile.
    +1 Faith for each Spell or Accessory in your discard pile.
S Gain 4 Faith. At the end of your turn, discard a card.
    Gain 4 Faith. At the end of this turn, discard a card.
S Constant: at the start of your turn, +2 Faith.
    Constant: at the start of each of your turns, +2 Faith.
E On Play: sacrifice one of your Followers to it.
    On Play: sacrifice 1 Follower.
A Put this on a rival's Entity, and it gets -3 Faith.
    Play this only on a rival. The wearer gets -3 Faith.
A Discard a card: Attach Thor to target Entity.
    Active (discard 1 card): move this card to a chosen battler.
"""
ORDINARY = """
E +1 Faith per Follower in the Graveyard. Max +4.
    +1 Faith for each Follower in the Graveyard, up to 4.
A The wearer gets +1 Faith for each rival. It cannot get more than +2 this way.
    The wearer gets +1 Faith for each rival, up to 2.
A Prevent the first Faith loss to the wearer each round.
    The first time the wearer would lose Faith each round, prevent it.
E Discard a card: Draw a card. Activate only during your turn and no more than twice each round.
    Active (discard 1 card, twice a round): draw 1 card.
E Thor enters with a counter on it for each rival.
    On Play: put a counter on this card for each rival.
E Activated abilities of Entities your opponents control can't be activated.
    Each rival Entity's Active abilities cannot be used.
A When enchanted Entity's controller is defeated, you draw two cards.
    When the wearer is defeated, draw 2 cards.
E If one or more Followers would be summoned, that many plus one are summoned instead.
    If one or more Followers would be summoned, summon that many plus 1 Followers instead.
E At the start of your turn, put a counter on her. She has 1 extra Faith for every one of them.
    At the start of your turn, put a counter on her. Constant: she gets +1 Faith for each counter on this card.
E He gets +1 Faith for each Follower in the Graveyard. When he wins, revive one of them and place it in your reserve.
    He gets +1 Faith for each Follower in the Graveyard. Victory: revive 1 Follower to your reserve.
S Each rival may discard a card. Anyone who does not gets -2 Faith.
    Each rival may discard a card. Each rival who does not gets -2 Faith.
E You may play him as an Accessory instead of as an Entity. If you do, whoever wears him gets +2 Faith.
    As an Accessory: the wearer gets +2 Faith.
E The first time she would be destroyed, she survives instead. When that happens, she gets +2 Faith.
    The first time this Entity would be destroyed, it gets +2 Faith instead.
E Whenever you draw a card, +1 Faith. This can happen no more than three times in a round.
    Whenever you draw a card, +1 Faith (3 times a round).
S Choose a rival. They must decide whether their Entity loses 4 Faith or you draw a card.
    Choose a rival. They choose one: they lose 4 Faith; or you draw a card.
S Every player draws a card, even those who are praying.
    Each player draws 1 card.
S Nobody may cast Spells. That includes you.
    Each player cannot cast Spells.
S Choose a rival and swap your Faith with theirs.
    Swap Faith with a chosen rival.
S Each player who has five or more in their reserve must sacrifice one of them.
    Each player with at least 5 Followers sacrifices 1 Follower.
S Destroy the rival whose Entity has the least Faith.
    Destroy a chosen rival with the lowest Faith.
S Return a rival's Entity to their hand.
    Return a chosen rival's Entity to its owner's hand.
E Whenever an opponent steals a Follower from you, steal one back.
    Whenever an opponent steals a Follower from you, steal 1 Follower from that player.
S Draw 2 cards unless you trail, in which case gain 3 Faith.
    If you trail, gain 3 Faith. Otherwise, draw 2 cards.
S If you have 3 Followers or fewer, draw a card.
    If you have at most 3 Followers, draw a card.
E Draw a card when defeated.
    When this Entity is defeated, draw a card.
"""


@pytest.mark.parametrize(("card_type", "text", "plain"), rows(PRONOUNS) + rows(REACH) + rows(UNSAID) + rows(ORDINARY))
def test_a_text_means_what_the_plain_one_does(card_type, text, plain):
    assert program(text, card_type) == program(plain, card_type)


TWO_MEANINGS = """
E Whenever a rival casts a Spell, he discards a card.
E Whenever a rival plays an Accessory, it gets -1 Faith.
A The wearer gets +3 Faith. When it is destroyed, draw a card.
A The wearer gets -2 Faith. Its controller may discard 2 cards to destroy it.
A Whenever you cast a Spell, draw a card. The wearer gets +2 Faith.
E If you prayed last round, this Entity gets +2 Faith. It is also shielded.
E Active: Gain 2 Faith. At the end of your turn, discard a card.
E Active: Gain 4 Faith. If you lose this round, sacrifice a Follower.
A When the wearer wins, return it to its owner's hand.
E On Play: Choose a rival. Draw a card. If it is a Spell, it gets -2 Faith.
E +1 Faith per Accessory.
S Reveal the top 2 cards of your deck. Gain 2 Faith for each Entity.
S A rival gets -2 Faith and cannot play Accessories next round.
S You and a rival each roll a die. If you win, draw a card.
S If you have 1 card in hand, draw 2 cards.
S If your Entity has 5 Faith, draw a card.
S A chosen rival discards a card. If you trail, discard 2 instead.
S Each opponent discards a card. Steal a Follower.
S Steal 1 Follower from opponents.
S Destroy a Weapon and a "Relic" on a chosen rival.
S Draw a card and gain 2 Faith unless you lead.
S Gain 2 Faith and shield your Entity until your next turn.
S A chosen rival may discard a card and you draw a card.
E When you would draw a card, gain 1 Faith.
E If you would be defeated, gain 3 Faith.
"""


@pytest.mark.parametrize(("card_type", "text"), rows(TWO_MEANINGS))
def test_both_meanings_are_offered_and_differ(card_type, text):
    mistake = mistake_in(text, card_type)
    start, end = mistake.span
    first, second = (program(text[:start] + fix + text[end:], card_type) for fix in mistake.fixes)
    assert first != second


REFUSED = """
S Draw 2 cards. If either is an Entity, discard it.
    several cards
E Whenever a rival draws a card, you may discard a card. If you do, they discard it.
    the last effect
S Discard a card. Draw a card. If the discarded card was a Spell, +2 Faith.
    the last effect
S Discard up to 3 cards. Summon 1 Follower. Draw that many cards.
    the last effect
S Discard a card and sacrifice a Follower. If you do, gain 5 Faith.
    asks about one effect
S Each rival rolls a die. If the result is 6, draw a card.
    several rolls
S Choose a rival. Draw a card.
    not clear who
E Whenever a rival plays an Accessory, draw a card. If it is a Weapon, destroy it.
    the last effect
E Whenever a rival uses an Active ability, copy it.
    no meaning
S Destroy an Accessory. Draw a card. If that Accessory was a Weapon, +2 Faith.
    the last effect
S Discard your hand. Each rival loses 1 Faith. Draw that many cards.
    the last effect
E Draw a card each turn.
    At the start of your turn
S Draw 3, keep 1 and discard the rest.
    Look at the top 3 cards
"""


@pytest.mark.parametrize(("card_type", "text", "advice"), rows(REFUSED))
def test_what_would_go_astray_is_refused_with_its_reason(card_type, text, advice):
    assert advice in mistake_in(text, card_type).message


def test_an_empty_hand_is_no_way_out_of_a_choice_of_losses():
    tax = spell("Tax", "A chosen rival discards a card or loses 2 Faith.")
    scene = battle([3, tax], [5], [5, BLESS]).play("cast Tax on Bob")
    while scene.to_move == BOB:
        (only,) = scene.moves
        scene.play(only)
    assert scene.faiths[BOB] == 3
    assert len(battle([3, tax], [5], [5, BLESS]).play("cast Tax on Cat").moves) == 2


@pytest.mark.parametrize(("cost", "usable"), [("99 cards", False), ("your hand", True)])
def test_99_cards_are_not_the_whole_hand(cost, usable):
    scene = battle([entity("Miser", 3, f"Active (discard {cost}): +2 Faith."), BLESS], [5])
    assert bool(scene.ways("use")) == usable


def test_otherwise_belongs_to_the_last_if():
    text = "If you trail, draw a card. If it is an Entity, +5 Faith. Otherwise, +1 Faith."
    assert casting(text).play("cast Test").faiths[ANN] == 4
    assert casting(text, ann=9).play("cast Test").faiths[ANN] == 9


def test_a_second_verb_falls_on_those_whom_the_first_did():
    proud = entity("Proud", 4, "+2 Faith.")
    scene = casting("Each rival with 5 or more Faith loses 3 Faith and is silenced.", bob=proud, cat=4)
    assert scene.play("cast Test").faiths == [3, 1, 4]


@pytest.mark.parametrize(("own", "faith", "hand"), [(3, 6, 2), (9, 9, 2)])
def test_both_options_are_taken_only_if_the_condition_holds(own, faith, hand):
    scene = casting("Choose one: draw 2 cards; or gain 3 Faith. If you trail, choose both.", ann=own).play("cast Test")
    while "end" not in scene.moves:
        scene.play(scene.moves[0])
    assert (scene.faiths[ANN], scene.hand_sizes[ANN]) == (faith, hand)


def test_what_all_drew_is_counted_though_the_last_declines():
    scene = casting("Each rival may draw 2 cards. You gain 1 Faith for each card drawn this way.")
    assert scene.play("cast Test", "accept", "decline").faiths[ANN] == 5


@pytest.mark.parametrize("words", ["If you can't", "If there are none"])
def test_a_spell_that_says_what_happens_without_a_target_can_be_cast_without(words):
    assert casting(f"Destroy an Accessory. {words}, gain 2 Faith instead.").play("cast Test").faiths[ANN] == 5
    assert not casting("Destroy an Accessory. If you do, gain 2 Faith.").ways("cast")


def test_an_accessory_of_their_choice_is_chosen_by_them():
    rust = spell("Rust", "Choose a rival. Destroy an Accessory on them of their choice.")
    scene = battle([9, accessory("Pin", "+1 Faith."), accessory("Nail", "+1 Faith."), rust], [3])
    assert scene.play("equip Pin on Bob", "equip Nail on Bob", "cast Rust on Bob").to_move == BOB


def test_an_accessory_counts_down_its_own_counters():
    text = (
        "This enters with two time counters on it. At the end of your turn, remove a time counter from it. "
        "When the last is removed, destroy equipped Entity."
    )
    scene = worn(accessory("Hourglass", text), wearer=BOB).play("end", "end")
    assert scene.battlers == [ANN, BOB]
    assert BOB not in scene.play("end").battlers


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("On Play: put a +1 Faith counter on this.", "Each gives +1 Faith while it is there."),
        ("If you would lose Faith, you may discard a card instead.", "It happens after all."),
        ("If you would lose Faith, prevent it.", "Nothing happens."),
        ("If a rival would draw cards, they draw one fewer.", "with X as its number"),
        ("On Play: a rival discards a card of your choice.", "to the discard pile of that player."),
    ],
)
def test_the_reading_leaves_out_nothing_that_the_rules_do(text, words):
    cells = {"name": "Thor", "type": "Entity", "faith": "3", "copies": "1", "tags": "", "text": text, "flavor": ""}
    assert any(words in line.text for line in reading(RowReading(1, cells, known_in([cells])).card))
