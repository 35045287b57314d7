"""Words that a text leaves out, and pronouns, mean what a reader takes them to."""

import pytest

from tests.gods.cards.language.test_wordings import mistake_in, program
from tests.gods.scene import ANN, BLESS, BOB, HEX, RING, SWORD, accessory, battle, casting, entity, spell

SPELLS = (
    ("Choose a rival. Silence it.", "Choose a rival. Silence their Entity."),
    ("Choose a rival. Destroy it.", "Choose a rival. Destroy their Entity."),
    ("Summon 2 Followers, or 3 if you lead.", "If you lead, summon 3 Followers. Otherwise, summon 2 Followers."),
    ("Draw a card, and each rival does the same.", "Draw 1 card and each rival draws 1 card."),
    ("Draw a card for each rival, up to two more.", "Draw 1 card for each rival, up to 2."),
    ("Revive all Followers in the Graveyard, up to 4.", "Revive 4 Followers."),
    ("The player with the fewest Followers converts 1.", "The player with the fewest Followers converts 1 Follower."),
    (
        "A chosen rival picks sun or moon. Sun: they lose 3 Faith. Moon: you draw a card.",
        "A chosen rival chooses one: they lose 3 Faith; or you draw a card.",
    ),
    (
        "Draw 2 cards. If either is a Spell, +1 Faith.",
        "Draw 2 cards. If there is a Spell among them, +1 Faith.",
    ),
    (
        "If your discard pile holds an Entity and a Spell, draw a card.",
        "If there is an Entity in your discard pile and there is a Spell in your discard pile, draw a card.",
    ),
    (
        "Steal 1 Follower from an opponent who has at least 3 more than you.",
        "Steal 1 Follower from an opponent who has at least 3 more Followers than you.",
    ),
    ("If a rival is a Beast, destroy it.", "If a rival is a Beast, destroy them."),
    (
        "If you have a Spell in your discard pile, return it to your hand.",
        "If you have a Spell in your discard pile, fetch a Spell from your discard pile.",
    ),
    (
        "Silence a rival. If it was already silenced, draw a card.",
        "Choose a rival. If that rival is silenced, silence them and draw a card. Otherwise, silence them.",
    ),
    (
        "Discard a card. If it was an Entity, draw a card. If it was a Spell, +1 Faith.",
        "Discard a card. If it was an Entity, draw a card. Otherwise, if it was a Spell, +1 Faith.",
    ),
    ("Reveal your hand. If it has no Spells, +1 Faith.", "Reveal your hand. If it contains no Spells, +1 Faith."),
    (
        "If you lead, draw a card. If you also prayed last round, +1 Faith.",
        "If you lead, draw a card and if you prayed last round, +1 Faith.",
    ),
    (
        "Destroy an Accessory on a rival. That rival loses 1 Faith.",
        "Destroy an Accessory on a rival. Its wearer loses 1 Faith.",
    ),
    # As 0.1.0 read them.
    ("Everyone\ndiscard a card from your hand.", "Everyone discards 1 card."),
    ("A chosen rival\nmust discard 2 cards from your hand at random.", "A chosen rival discards 2 cards at random."),
    ("Each opponent\n• discard a card from your hand.", "Each opponent discards 1 card."),
    ("If you lead,\n• +2 cards.", "If you lead, draw 2 cards."),
)
ENTITIES = (
    (
        "When a rival plays an Accessory, you may discard a card to destroy it.",
        "When a rival plays an Accessory, you may discard a card to destroy that Accessory.",
    ),
    (
        "When a rival plays an Accessory, you may sacrifice a Follower to move it to Thor.",
        "When a rival plays an Accessory, you may sacrifice a Follower to move that Accessory to Thor.",
    ),
    (
        "When a rival plays an Accessory, draw a card, then destroy it.",
        "When a rival plays an Accessory: you draw 1 card and destroy that Accessory.",
    ),
    (
        "Thor gets +1 Faith for each rival with more Accessories than he does.",
        "Thor gets +1 Faith for each rival with more Accessories than Thor.",
    ),
    (
        "When a Follower is killed, put a counter on Thor. At 3 counters, remove them all.",
        "When a Follower is killed, put a counter on Thor. If he has 3 counters, remove all counters from Thor.",
    ),
    (
        "Thor gets +2 Faith if he has a Weapon and +1 if he is a Hero.",
        "Thor gets +2 Faith if he has a Weapon. Thor gets +1 Faith if he is a Hero.",
    ),
    (
        "Heroes get +1 Faith. Other Entities get -1 Faith.",
        "Heroes get +1 Faith. Non-Hero Entities get -1 Faith.",
    ),
    (
        "When an opponent steals from you, they discard a card.",
        "When an opponent steals a Follower from you, they discard a card.",
    ),
    (
        "When an Accessory on a rival is destroyed, that rival loses 1 Faith.",
        "When an Accessory on a rival is destroyed, its wearer loses 1 Faith.",
    ),
    (
        "If Thor would lose Faith, a chosen rival loses it instead.",
        "If Thor would lose Faith, a chosen rival loses that much Faith instead.",
    ),
    ("Victory: each losing battler discards a card.", "Victory: each defeated player discards a card."),
)
ACCESSORIES = (
    (
        "A Hero wearer gets +4 Faith. Any other wearer gets -2 Faith.",
        "If the wearer is a Hero, the wearer gets +4 Faith. Otherwise, the wearer gets -2 Faith.",
    ),
)


@pytest.mark.parametrize(
    ("card_type", "text", "plain"),
    [
        (card_type, *pair)
        for card_type, pairs in {"Spell": SPELLS, "Entity": ENTITIES, "Accessory": ACCESSORIES}.items()
        for pair in pairs
    ],
)
def test_a_short_text_means_what_the_full_one_does(card_type, text, plain):
    assert program(text, card_type) == program(plain, card_type)


@pytest.mark.parametrize(
    "text",
    [
        "+1 Faith for each different tag on the wearer.",
        "While another Hero is in the battle, both get +2 Faith.",
        "On Play: if you did not pray or win last round, draw a card.",
        "On Play: each rival with no cards in hand draws 2 cards. Each other rival discards a card.",
        "On Play: if a rival has a Spell, they discard it.",
        "On Play: each rival discards 2 cards. If anyone does, draw a card.",
    ],
)
def test_what_would_be_misread_is_refused(text):
    assert "no meaning" in mistake_in(text, "Accessory").message


@pytest.mark.parametrize(
    ("answers", "island"), [(("accept", "accept"), 1), (("accept", "decline"), 0), (("decline", "decline"), 2)]
)
def test_those_who_take_an_offer_are_counted(answers, island):
    def played(question):
        offer = spell("Test", f"Each rival may discard 2 cards. {question}")
        return battle([3, offer], [4, BLESS, BLESS], [5, BLESS, BLESS]).play("cast Test", *answers).island

    assert played("If at least two of them do, summon 1.") + played("If no one does, summon 2.") == island


@pytest.mark.parametrize(("target", "island"), [("Ann", 0), ("Bob", 1)])
def test_a_text_can_ask_who_was_chosen(target, island):
    scene = casting("A chosen battler gets +3 Faith. If it isn't you, summon 1 Follower.")
    assert scene.play(f"cast Test on {target}").island == island


@pytest.mark.parametrize(("faith", "island"), [(2, 0), (3, 1), (6, 0)])
def test_to_be_given_the_lead_is_not_to_have_had_it(faith, island):
    scene = casting("+3 Faith. If this gives you the lead, summon 1 Follower.", ann=faith)
    assert scene.play("cast Test").island == island


def test_raising_and_lowering_go_only_one_way():
    assert casting("Raise each battler's Faith to 4.").play("cast Test").faiths == [4, 4, 5]
    assert casting("Lower each battler's Faith to 4.").play("cast Test").faiths == [3, 4, 4]
    assert casting("Raise your Faith to match the leader's, by at most 3.", cat=9).play("cast Test").faiths[ANN] == 6


def test_an_accessory_on_each_rival_is_one_for_each():
    scene = battle([3, SWORD, RING, spell("Test", "Destroy an Accessory on each rival.")], [4], [5])
    scene.play("equip Sword on Bob", "equip Ring on Cat", "cast Test")
    while scene.ways("choose"):
        scene.play(*scene.ways("choose"))
    assert scene.faiths == [3, 4, 5]


def test_a_delayed_it_is_the_accessory_that_was_played_then():
    loan = spell("Loan", "Equip a Weapon from your hand to your Entity. Destroy it at the end of your turn.")
    scene = battle([9, loan, SWORD, RING], [4], [5]).play(
        "cast Loan", "pick Sword", "equip Sword on Ann", "equip Ring on Ann", "end"
    )
    assert scene.bonus(ANN) == 1


def test_the_printed_faith_of_a_destroyed_accessory_is_read():
    idol = accessory("Idol", "", faith=4)
    scene = battle([3, idol, spell("Test", "Destroy an Accessory. Summon Followers equal to its printed Faith.")], [4])
    assert scene.play("equip Idol on Bob", "cast Test on Ann's Idol").island == 4


def test_only_your_own_accessories_on_your_entity_come_to_your_hand():
    recall = spell("Recall", "Return all Accessories on your Entity to your hand.")
    scene = battle([9, SWORD, recall], [20, HEX], first=BOB).play("equip Hex on Ann", "end", "equip Sword on Ann")
    assert (scene.play("cast Recall").hand(ANN), scene.bonus(ANN)) == (["Sword"], -2)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Victory: leave 1 of the Followers on the Island.", 2),
        ("Victory: instead of taking the Followers on the Island, draw a card.", 0),
        ("Victory: if you were the only battler, summon 2 Followers.", 3),
    ],
)
def test_what_the_winner_collects(text, kept):
    assert battle([entity("Test", 9, text)], [4], island=3).finish().reserves[ANN] == kept


def test_plays_beyond_the_first_are_counted_for_each_turn():
    warden = entity("Warden", 5, "Whenever a rival plays a card beyond their first in a turn, summon 1 Follower.")
    scene = battle([warden], [5, BLESS, BLESS, BLESS], [5, BLESS]).play("end", *["cast Bless"] * 3, "end", "cast Bless")
    assert scene.island == 2


def test_a_turn_without_a_play_is_that_players_own():
    warden = entity("Warden", 7, "Whenever a rival ends their turn without playing a card, summon 1 Follower.")
    scene = battle([warden], [5, BLESS], [7]).play("end", "cast Bless", "end")
    assert scene.island == 0
    assert scene.play("end").island == 1


def test_a_second_turn_comes_once():
    slow = entity("Slow", 5, "At the start of your second turn, summon 1 Follower.")
    scene = battle([slow], [5, spell("Wait", "+0 Faith.")])
    assert scene.island == 0
    assert scene.play("end", "cast Wait", "end").island == 1


def test_a_card_can_destroy_itself_to_destroy_another():
    trap = accessory("Trap", "+1 Faith. When a rival plays a Weapon, destroy this to destroy that Weapon.")
    scene = battle([9, trap], [4, SWORD]).play("equip Trap on Ann", "end", "equip Sword on Bob")
    assert scene.faiths[:2] == [9, 4]


def test_an_entity_that_curses_do_not_affect_loses_nothing_by_them():
    scene = battle([9, HEX], [entity("Pure", 5, "Pure is unaffected by Curses.")])
    assert scene.play("equip Hex on Bob").bonus(BOB) == 0


def test_an_x_that_only_a_condition_has_is_refused():
    assert "Say what X is" in mistake_in("If you have at least X Followers, draw a card.").message


def test_a_sentence_that_lacks_only_its_subject_is_refused():
    assert "no meaning" in mistake_in("Give no Faith.").message


def test_a_second_verb_after_make_must_say_whose_it_is():
    assert "two meanings" in mistake_in("Make each rival reveal their hand and discard a Spell.").message


@pytest.mark.parametrize(("who", "hands"), [("that rival", [2, 1]), ("that player", [2, 1])])
def test_that_rival_of_a_destroyed_accessory_is_its_wearer(who, hands):
    tablet = accessory("Tablet", f"Attach to a rival. When this is destroyed, {who} discards a card at random.")
    scene = battle([9, tablet, spell("Break", "Destroy a chosen Accessory."), BLESS, BLESS], [4, BLESS, BLESS])
    assert scene.play("equip Tablet on Bob", "cast Break on Ann's Tablet").hand_sizes[:2] == hands


def test_a_count_after_when_you_play_this_keeps_counting():
    load = accessory("Load", "When you play this, draw a card. The wearer gets -2 Faith for each Accessory it wears.")
    assert battle([9, load, SWORD], [8]).play("equip Load on Bob", "equip Sword on Bob").bonus(BOB) == -2


@pytest.mark.parametrize(("plays", "gains"), [(("end",), False), (("cast Leave",), True)])
def test_a_ban_for_as_long_as_an_entity_is_in_play_ends_with_it(plays, gains):
    hag = entity("Hag", 9, "On Play: choose a rival. While Hag is in play, their Entity can't gain Faith from Spells.")
    scene = battle([hag, spell("Leave", "Destroy your Entity.")], [4, BLESS]).play(*plays, "cast Bless")
    assert (scene.bonus(BOB) > 0) == gains
