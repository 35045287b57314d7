"""What each god, ship tile, card and action does, in the rule set in use."""

from typing import Final

from mythtable.core.messages import joined, tr
from mythtable.delphi.rules import components as box
from mythtable.delphi.text.names import COLOUR_NAMES, COMPANION_NAMES, GOD_NAMES, LETTER_NAMES, SHIP_NAMES, cargo_name

GUIDE: Final = tr("""\
Finish your Zeus tiles (the tasks below), then sail back to Zeus.

On your turn use each of your 3 dice once, at most one Oracle card, and any
god on the top row. Most actions need a die of the right colour. Each favor
turns a die one step: red > black > pink > blue > yellow > green > red.

  Sail       up to 3 spaces (1 more a favor), to sea of the die's colour.
  Shrines    explore face-down islands to find yours. Others give rewards.
  Statues    load at a city, raise on a site of that colour: a companion.
  Offerings  load at an offering island, take to its temple: 3 favor.
  Monsters   fight one from beside its island: an equipment card.

You act on islands next to your ship, and its hold takes 2 items. A white
tile takes any colour that your other tiles of that kind do not use. Each
round the Titan may injure you, and too many injuries cost a turn.""")
NOTATION: Final = tr("Moves read: sail blue F7, sail blue>yellow F7 (recoloured), load card:red G4.")

POWERS: Final = (
    tr("Discard all your injuries."),
    tr("Defeat an adjacent monster without rolling."),
    tr("Next to any city: load a statue from any city."),
    tr("Put your ship on any sea space, or on Zeus once your tasks are done."),
    tr("Draw an Oracle card. This turn your dice and your one card are any colour."),
    tr("Explore any face-down island, at any distance."),
)
POWERS_IN_BRIEF: Final = (
    *(tr("Aphrodite heals all."), tr("Ares slays a monster."), tr("Hermes loads any statue.")),
    *(tr("Poseidon sails anywhere."), tr("Apollo makes dice any colour."), tr("Artemis explores anywhere.")),
)

SHIP_TEXTS: Final = (
    tr("Start with shield 2."),
    tr("Your gods start above the clouds, and return there after use."),
    tr("Range +2."),
    tr("Every gain of favor is 1 greater."),
    tr("Return a Zeus tile of your choice at the start."),
    tr("Each recolouring costs 1 less in all."),
    tr("Start with an equipment card and an Oracle card."),
    tr("Recolour in either direction. The hold takes 4."),
)

LETTER_REWARDS: Final = (tr("2 Oracle cards"), tr("4 favor"), tr("3 god steps"), tr("shield +1 and one colour healed"))

ACTIONS: Final = {
    "sail": tr("Up to 3 sea spaces, and 1 more for each favor, to another space of the die's colour."),
    "fight": tr(
        "Roll the battle die (0 to 9) against 9 minus your shield. After a miss, 1 favor lowers that by 1 "
        "and rolls again. A missed 0 draws an injury."
    ),
    "explore": tr(
        "Turn up an adjacent island by its border colour. If you need a shrine there, you build it; "
        "otherwise take its letter's reward."
    ),
    "build": tr("Put a shrine on an adjacent face-up island of yours, by its border colour. Earns a god step."),
    "load": tr("Take an adjacent offering or statue aboard, if there is room and an open tile for it."),
    "offer": tr("Deliver an offering to the adjacent temple of its colour. Earns 3 favor."),
    "raise": tr("Put a statue on a free site of its colour on an adjacent island. Earns a companion."),
    "heal": tr("Discard all your injuries of the die's colour."),
    "advance": tr("Move the god of the die's colour one step. On the top row (6) a god can be used, without a die."),
    "draw": tr("Any die: draw an Oracle card. One card a turn works as a fourth die."),
    "favor": tr("Any die: take 2 favor. Favor recolours dice, lengthens voyages and prolongs fights."),
    "look": tr("Any die: look at 2 face-down islands anywhere."),
    "trade": tr("Use a god on the top row for an Oracle card instead of its power."),
}
TITAN: Final = tr(
    "After each round: on a 6 all draw 2 injuries, otherwise those whose shield is below the roll draw 1."
)
SHIELD: Final = tr("From 0 to 5. It lowers a monster's strength and wards off the Titan.")
DRAFT: Final = tr("In a draft, one tile more than there are players is laid out, and the last player picks first.")
RANGE: Final = tr("How many spaces a die sails you for free: 3, and more with the Swift ship, the Oars or a creature.")
REACH: Final = tr(
    "An island is in reach when it is next to your ship. With the Skiff, Crane or Gangway some kinds are in "
    "reach from two hexes away, across a sea space."
)


def companion_text(companion: int) -> str:
    colour = COLOUR_NAMES[companion // 3]
    return (
        tr("Hero: shield +2, and {colour} injuries are discarded, now and later.", colour=colour),
        tr("Demigod: draw an Oracle card, and {colour} dice count as any colour.", colour=colour),
        tr("Creature: sailing with {colour} has range +3 and may end on any colour.", colour=colour),
    )[companion % 3]


def equipment_text(card: int, rulebook: bool) -> str:
    if card in box.AMULETS:
        colour, god = COLOUR_NAMES[box.AMULETS[card]], GOD_NAMES[box.AMULETS[card]]
        return tr("A new {colour} action: 1 favor, an Oracle card and a step for {god}.", colour=colour, god=god)
    if card in box.LAURELS:
        return tr("Take 2 favor whenever your roll shows {colour}.", colour=COLOUR_NAMES[box.LAURELS[card]])
    if card in box.MARBLES:
        return tr("At once: you may load a {statue} from its city.", statue=cargo_name(True, box.MARBLES[card]))
    if card in box.AMPHORAE:
        return tr("At once: you may load a {offering} from any island.", offering=cargo_name(False, box.AMPHORAE[card]))
    if card == box.SALVE and rulebook:
        return tr("You lose a turn only at 8 injuries, not 6, or at 4 alike, not 3.")
    return {
        box.OARS: tr("Range +1."),
        box.ALTAR: tr("A god step with each later offering, statue or monster."),
        box.SKIFF: tr("Fight, explore, build and use Ares from two hexes away, across sea."),
        box.CRANE: tr("Load and raise statues and use Hermes from two hexes away, across sea."),
        box.GANGWAY: tr("Load and make offerings from two hexes away, across sea."),
        box.SALVE: tr("You lose a turn only at 8 injuries, not 6, or at 4 alike."),
        box.FLAT_KEEL: tr("You may cross shallows, and they count as no space."),
        box.BRONZE_HULL: tr("Hold +1. At once: shield +1."),
        box.WATER_CLOCK: tr("Once a turn, 3 favor buys an extra action of any colour."),
        box.HYMN: tr("At once: Poseidon, Hermes, Artemis or Aphrodite goes to the top row."),
        box.SEA_CHART: tr("At once: look at 2 face-down islands and explore one of them."),
        box.CORNUCOPIA: tr("At once: 3 favor, an Oracle card and 2 god steps."),
    }[card]


def injuries_text(rulebook: bool) -> str:
    limit, favor = (3, 2) if rulebook else (4, 1)
    return tr(
        "Starting a turn with {alike} of a colour, or 6 in all, you discard 3 and lose the turn. "
        "With none, take {favor} favor or a god step.",
        alike=limit,
        favor=favor,
    )


def glossary(rulebook: bool) -> dict[str, str]:
    """Actions and equipment go by the words that are typed for them."""
    gods = (tr("{god} ({colour} god)", god=god, colour=COLOUR_NAMES[n]) for n, god in enumerate(GOD_NAMES))
    islands = (tr("{sign} {letter} island", sign=box.GREEK_LETTERS[n], letter=LETTER_NAMES[n]) for n in range(4))
    return {
        tr("win (the goal)"): tr(
            "Finish your Zeus tiles and be first back at Zeus. That round is played out. In a tie, more "
            "Oracle cards wins, and then more favor."
        ),
        **ACTIONS,
        tr("titan"): TITAN,
        tr("shield"): SHIELD,
        tr("range"): RANGE,
        tr("reach"): REACH,
        tr("draft (ship tiles)"): joined([tr("Each player has a ship tile, which is dealt or drafted."), DRAFT]),
        tr("injuries"): injuries_text(rulebook),
        **dict(zip(gods, POWERS, strict=True)),
        **dict(zip(SHIP_NAMES, SHIP_TEXTS, strict=True)),
        **{name: tr("Exploring it earns {reward}.", reward=LETTER_REWARDS[n]) for n, name in enumerate(islands)},
        **{name: equipment_text(card, rulebook) for card, name in enumerate(box.EQUIPMENT)},
        **{name: companion_text(n) for n, name in enumerate(COMPANION_NAMES)},
    }
