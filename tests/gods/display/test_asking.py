"""A player sees which card asks, what each answer does, and what goes on apart from the cards."""

import io
from xml.etree import ElementTree

import pytest
from rich.console import Console

from mythtable.cli.terminal.menu import offers
from mythtable.gods.game_type import GodsGameType
from tests.gods.scene import ANN, BLESS, BOB, BOLT, SWORD, Seat, accessory, battle, casting, entity, spell, table


def known(scene, seat=None):
    return scene.game.view(scene.to_move if seat is None else seat)._knowledge


def decision(scene):
    return known(scene).aids()["decision"]


def meanings(scene):
    return {move.text: known(scene).explain(move).meaning for move in scene.state.moves()}


def reason(scene, text):
    return known(scene).reason(next(move for move in scene.state.moves() if move.text == text))


def pictures(scene, seat):
    console = Console(file=io.StringIO(), width=400)
    console.print(known(scene, seat).picture((400, 100), brief=True))
    drawn = ElementTree.fromstring(GodsGameType().draw(known(scene, seat)))
    return console.file.getvalue(), " ".join(" ".join(drawn.itertext()).split())


def log(scene, *moves):
    game = scene.live()
    for move in moves:
        game.play(move)
    return [event.text for event in game.view(None).history]


def test_an_offer_to_another_player_names_its_owner_and_its_price():
    toll = spell("Toll", "Each rival gets -3 Faith unless they discard 1 card.")
    scene = battle([3, toll], [4, BOLT, BLESS]).play("cast Toll")
    quoted = 'Ann\'s Toll says: "Each rival gets -3 Faith unless they discard 1 card."'
    assert decision(scene)["question"] == f"{quoted} Will you pay?"
    assert meanings(scene)["accept"] == "Discard a card."
    assert "It avoids what the card does if you refuse." in reason(scene, "accept").why
    assert "So has refusing. It lowers your Faith from 4 to 1." in reason(scene, "decline").why
    assert decision(scene.play("accept"))["question"] == f"{quoted} Discard 1 card."


def test_a_price_with_two_ways_to_pay_is_not_told_as_one_of_them():
    maw = spell("Maw", "You get -3 Faith unless you sacrifice a Follower or discard two cards.")
    scene = battle(Seat([3, maw, BOLT, BLESS], reserve=1), [4]).play("cast Maw")
    assert meanings(scene)["accept"] == "Give what the card asks."


@pytest.mark.parametrize(("cost", "step"), [("a Spell", "pick"), ("1 card", "discard")])
def test_a_cost_is_called_one(cost, step):
    priest = entity("Priest", 3, f"Active (discard {cost}): +2 Faith. Whenever you pray, draw 1 card.")
    asked = decision(battle([priest, BOLT, BLESS, SWORD], [4]).play("use Priest"))
    assert (asked["step"], asked["source"], asked["offer"]) == (step, 0, None)
    assert asked["question"].startswith("Pay what Priest asks.")
    assert list(asked["hand"]) == ["Sword"] * (step == "pick")


def test_typing_a_number_at_the_terminals_menu_names_that_number():
    scene = casting("Summon up to 3 Followers.").play("cast Test")
    menu = {offer.number: offer.explanation.aim for offer in offers(scene.game.view(ANN))}
    assert menu == {1: "number 1", 2: "number 2", 3: "number 3", 4: "number 0"}


def test_options_say_what_they_do():
    scene = casting("Choose two: draw 2 cards; summon 1 Follower; or +3 Faith.").play("cast Test")
    assert decision(scene)["question"] == "Test: Choose 2 options, one at a time."
    assert list(meanings(scene).values()) == ["Draw 2 cards", "Summon 1 Follower", "+3 Faith"]
    assert reason(scene, "option 3").deed == "Take option 3"
    assert decision(scene.play("option 1"))["question"] == "Test: Choose another option."


@pytest.mark.parametrize(
    ("text", "outcome", "told"),
    [("Roll a d6.", "roll 4", "The die shows 4."), ("Flip a coin.", "flip heads", "The coin shows heads.")],
)
def test_a_question_repeats_the_luck_that_led_to_it(text, outcome, told):
    scene = casting(f"{text} You may draw 1 card.").play("cast Test", outcome)
    assert told in decision(scene)["question"]


def test_cards_that_were_looked_at_lie_before_the_looker_alone():
    scry = spell("Scry", "Look at the top card of your deck. You may put it on the bottom of your deck.")
    scene = battle(Seat([3, scry], deck=[SWORD]), [4]).play("cast Scry", "draw Sword")
    assert decision(scene)["offer"]["cards"] == ["Sword"]
    scene.play("decline")
    assert all("on top of the deck: Sword" in picture for picture in pictures(scene, ANN))
    assert all("Sword" not in picture for picture in pictures(scene, BOB))


def test_a_hand_that_is_picked_from_shows_what_does_not_fit():
    spy = spell("Spy", "A chosen opponent reveals their hand. Choose a Spell from it. They discard it.")
    scene = battle([3, spy], [4, BOLT, BLESS, SWORD]).play("cast Spy on Bob")
    offer = decision(scene)["offer"]
    assert (offer["deck"], sorted(offer["cards"]), list(offer["refusals"])) == (
        BOB,
        ["Bless", "Bolt", "Sword"],
        ["Sword"],
    )
    assert reason(scene, "pick Bolt").why.startswith("It sends this card to Bob's discard pile.")


def test_an_effect_waits_on_the_table_and_goes_when_it_has_acted():
    scene = casting("At the start of the next round, draw 2 cards. A chosen rival cannot draw cards this round.")
    scene.play("cast Test", "choose Bob")
    assert [(token["term"], token["text"], token["note"]) for token in known(scene, BOB).aids()["tokens"]] == [
        ("next-round", "At the start of the next round, draw 2 cards.", "It waits for the next round."),
        ("lasting", "A chosen rival cannot draw cards this round.", "It holds in this round. It is about Bob."),
    ]
    assert all("It waits for the next round." in picture for picture in pictures(scene, BOB))
    assert known(scene.finish()).aids()["tokens"] == []


def test_counters_and_a_designers_own_words_are_drawn():
    drum = accessory("Drum", "On Play: put 2 rage counters on this card.") | {"printed": "Tambor da ira"}
    terminal, notebook = pictures(battle([3, drum], [4]).play("equip Drum on Ann"), BOB)
    assert "[2 rage counters]" in terminal
    assert "Tambor da ira 2 rage counters" in notebook


def test_a_long_name_in_the_hand_wraps_under_itself():
    scene = battle([3, spell("The Very Long Name of Some Mighty Miracle", "+1 Faith.")], [4])
    first, second = pictures(scene, ANN)[0].rstrip().splitlines()[-2:]
    assert first.index("The Very") == second.index("Some Mighty")


def test_the_log_quotes_what_acts_unasked():
    raven = entity("Raven", 4, "Whenever a rival casts a Spell, draw 1 card. This Entity cannot lose Faith.")
    lines = log(battle([3, BOLT], [raven]), "cast Bolt on Bob")
    assert 'Bob\'s Raven stops an effect: "This Entity cannot lose Faith."' in lines
    assert 'Bob\'s Raven acts: "Whenever a rival casts a Spell, draw 1 card."' in lines


def test_a_refusal_names_the_card_that_forbids():
    warden = entity("Warden", 4, "Rivals cannot play Weapon Accessories.")
    assert decision(battle([3, SWORD], [warden]))["hand"] == {
        "Sword": "The text of Bob's Warden does not allow it now."
    }
    proud = entity("Proud", 9, "Play this card only if you have at least 3 Followers.")
    asked = decision(table([proud]))
    assert asked["hand"] == {"Proud": "The text of Proud does not allow it now."}
    assert "None of your Entities may enter" in asked["question"]


def test_another_players_ability_has_a_button_for_those_who_may_use_it():
    well = entity("Well", 3, "On their turn, each rival may discard 1 card to draw 2 cards.")
    scene = battle([well], [4, BOLT])
    assert decision(scene)["actives"] == []
    scene = battle([well], [3, BOLT]).play("end")
    assert decision(scene)["actives"] == [{"place": 0, "ability": 0, "left": 1, "refusal": ""}]
    assert reason(scene, "use Ann's Well").deed == "Use Ann's Well"
    assert "used as often as" in scene.play("use Ann's Well").refusal("use Ann's Well")


@pytest.mark.parametrize(
    ("text", "faith", "ending", "why"),
    [
        ("At the end of your turn, +2 Faith.", 3, "behind", "It stays in the battle"),
        ("You win ties.", 4, "level", "It wins you the round"),
    ],
)
def test_an_ending_that_a_card_changes_is_not_called_giving_up_or_a_tie(text, faith, ending, why):
    scene = battle([4], [entity("Odd", faith, text)]).play("end")
    assert decision(scene)["ending"] == ending
    assert reason(scene, "end").why.startswith(why)
