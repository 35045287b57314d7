"""The guided first game: a battle won, a battle given up, and a Prayer."""

from functools import cache
from typing import Final

from mythtable.core.abilities.lesson import LEARNER, Lesson, Rehearsal
from mythtable.core.game_type import GameType
from mythtable.core.messages import tr
from mythtable.gods.rules.faith import faiths
from mythtable.gods.rules.phases import HAND_LIMIT, PRAYER_DRAW
from mythtable.gods.rules.state import GodsState
from mythtable.gods.text import nouns

_NORSE: Final = 1
_CHRISTIAN: Final = 2
_IDLE: Final = ("end", "pass", "decline")


@cache
def lesson(rules: GameType[GodsState]) -> Lesson:
    r = Rehearsal(rules, 0, {"decks": ["greek", "norse", "christian"], "first": LEARNER})
    _opening(r)
    _battle_won(r)
    _battle_given_up(r)
    _prayer(r)
    return r.lesson()


def _draw(r: Rehearsal[GodsState], *cards: str) -> None:
    r.then(*(f"draw {card}" for card in cards))


def _pass_time(r: Rehearsal[GodsState], until: str = "") -> None:
    """The rivals do no more than they must, until the learner decides or this step can be taken."""
    while r.state.to_move != LEARNER and until not in (steps := [step.text for step in r.possible()]):
        r.then(next((step for step in steps if step in _IDLE), r.luck.pick(steps)))
    if until:
        r.then(until)


def _opening(r: Rehearsal[GodsState]) -> None:
    _draw(r, "Herakles", "Pegasus", "Ash Spear", "Ash Spear", "Thunderbolt")
    _draw(r, "Freyja", "Valkyrie", "Mjolnir", "Raid", "Runestone")
    _draw(r, "Saint Peter", "Desert Hermit", "Mustard Seed", "Rosary", "Shepherd's Crook")

    text = tr(
        "You lead the Greek gods. Each round, Followers come to the Island, and the gods battle for them. The "
        "first with {goal} in their reserve wins.",
        goal=r.state.setup.goal,
    )
    r.tell(tr("Win the Followers"), text, "island", "reserve")

    text = tr(
        "An Entity, like Herakles, is your champion for one round. The number in its corner is its strength, "
        "called Faith. Accessories, like the spear, and Spells, like Thunderbolt, help it."
    )
    cards = "card:Herakles", "card:Ash Spear", "card:Thunderbolt"
    r.ask(tr("Three kinds of card"), text, tr("Press “Keep this hand”."), "keep", *cards)
    r.then("keep", "keep", "first Greek", "roll 3")


def _battle_won(r: Rehearsal[GodsState]) -> None:
    s = r.state

    text = tr(
        "The die has brought {followers}, its highest roll. They are worth a battle. To enter it, place an Entity "
        "face down.",
        followers=nouns.followers(s.island),
    )
    r.ask(tr("Enter the battle"), text, tr("Pick Herakles, then press “Place”."), "place Herakles")

    text = tr(
        "Your rivals see only the back of your card. Some Spells can be cast now, blind, but most are better kept "
        "until you see what you are up against."
    )
    r.ask(tr("Keep them guessing"), text, tr("Press “Wait for the reveal”."), "end")
    r.then("place Freyja", "end", "pray")
    _pass_time(r)

    text = tr(
        "Christian prays, and so sits this round out. Norse has Freyja, with {theirs} Faith to your {yours}. Now "
        "you take turns, and whoever ends a turn behind is defeated.",
        theirs=faiths(s)[_NORSE],
        yours=faiths(s)[LEARNER],
    )
    r.tell(tr("The reveal"), text, f"faith:{LEARNER}", f"faith:{_NORSE}")

    text = tr("You are behind, so you must act. An Accessory adds its Faith to the Entity that wears it.")
    task = tr("Pick an Ash Spear, then press “Put on your Entity”.")
    r.ask(tr("Arm your champion"), text, task, "equip Ash Spear on Greek")

    text = tr(
        "With the spear, and Herakles' own bonus for it, you have {yours} Faith to Freyja's {theirs}; touch the "
        "number to see its sum. Being level is enough to stay in. Every card played is gone after the round, so "
        "save the rest.",
        yours=faiths(s)[LEARNER],
        theirs=faiths(s)[_NORSE],
    )
    r.ask(tr("Do just enough"), text, tr("Press “End turn and stay in”."), "end", f"faith:{LEARNER}")
    _pass_time(r, "equip Mjolnir on Norse")
    _pass_time(r)

    text = tr(
        "Norse has armed Freyja: {theirs} Faith to your {yours}. You always get to answer. A Spell acts at once, "
        "and this one lowers a rival's Faith.",
        theirs=faiths(s)[_NORSE],
        yours=faiths(s)[LEARNER],
    )
    task = tr("Pick Thunderbolt, then press “Cast on Norse”.")
    r.ask(tr("Answer with a Spell"), text, task, "cast Thunderbolt on Norse")

    text = tr(
        "Freyja is down to {faith}. Norse must now spend more cards, or give up. (If you were level and both did "
        "nothing, the round would be a tie, and the Followers would wait for the next.)",
        faith=faiths(s)[_NORSE],
    )
    r.ask(tr("Their move"), text, tr("Press “End turn and stay in”."), "end")
    _pass_time(r)

    text = tr(
        "Norse gave up, and the last one in wins the round. You get one more turn, but have no need to spend anything."
    )
    r.ask(tr("Victory"), text, tr("Press “Collect the Followers”."), "end")
    _pass_time(r, "roll 1")


def _battle_given_up(r: Rehearsal[GodsState]) -> None:
    s = r.state
    r.then("pray")
    _pass_time(r, "place Saint Peter")
    _pass_time(r)

    text = tr(
        "You have {followers}, and only {island} has come for this round. A weak Entity costs little, and face "
        "down it looks as strong as any.",
        followers=nouns.followers(s.reserves[LEARNER]),
        island=s.island,
    )
    r.ask(tr("Try a bluff"), text, tr("Pick Pegasus, then press “Place”."), "place Pegasus")

    text = tr("The First Player changes each round. This time you chose last, and could see who had entered.")
    r.ask(tr("Who goes first"), text, tr("Press “Wait for the reveal”."), "end")
    _pass_time(r, "equip Shepherd's Crook on Christian")
    _pass_time(r, "equip Rosary on Christian")
    _pass_time(r)

    text = tr(
        "Christian has spent two cards to reach {theirs} Faith, and you have {yours}. Your spear would not be "
        "enough, so keep it for a richer round. Defeat costs you no Followers.",
        theirs=faiths(s)[_CHRISTIAN],
        yours=faiths(s)[LEARNER],
    )
    r.ask(tr("Know when to give up"), text, tr("Press “Give up this battle”."), "end")
    _pass_time(r, "roll 2")


def _prayer(r: Rehearsal[GodsState]) -> None:
    r.then("place Desert Hermit", "end")

    text = tr(
        "Cards do not come by themselves. To get more, pray: you draw {cards} and sit the round out. Pray when "
        "your hand is thin or the prize is small. You can keep {limit}.",
        cards=PRAYER_DRAW,
        limit=HAND_LIMIT,
    )
    r.ask(tr("Pray for cards"), text, tr("Press “Pray”."), "pray")
    _draw(r, "Zeus", "Odysseus", "Perseus", "Nemean Pelt", "Winged Sandals")
    _pass_time(r, "place Valkyrie")
    _pass_time(r, "roll 2")

    text = tr(
        "Most cards have an ability. On Play acts when the card is shown, Constant all the time, and Victory or "
        "Defeat after the battle. Active is a button on the card, for your turn. Pick up a card to read it."
    )
    r.tell(tr("Read your cards"), text, "card:Zeus", "card:Odysseus")

    text = tr(
        "From here the luck is real, and your rivals play to win. Weigh the prize against the cards that it will "
        "cost. In your turn, Hint (the lamp) suggests a move and says why. Rules (the book) has every card."
    )
    r.tell(tr("The battle is yours"), text, "hint")
