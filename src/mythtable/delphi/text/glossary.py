"""What each god, ship tile, card and action does, in the rule set in use."""

from typing import Final

from mythtable.core.words import series
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.components import COLOURS, GODS, colour_names

GUIDE: Final = """\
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
round the Titan may injure you, and too many injuries cost a turn."""
NOTATION: Final = "Moves read: sail blue F7, sail blue>yellow F7 (recoloured), load card:red G4."

POWERS: Final = (
    "Discard all your injuries.",
    "Defeat an adjacent monster without rolling.",
    "Next to any city: load a statue from any city.",
    "Put your ship on any sea space, or on Zeus once your tasks are done.",
    "Draw an Oracle card. This turn your dice and your one card are any colour.",
    "Explore any face-down island, at any distance.",
)
POWERS_IN_BRIEF: Final = (
    "heals all",
    "slays a monster",
    "loads any statue",
    "sails anywhere",
    "dice are any colour",
    "explores anywhere",
)

SHIP_TEXTS: Final = (
    "Start with shield 2.",
    "Your gods start above the clouds, and return there after use.",
    "Range +2.",
    "Every gain of favor is 1 greater.",
    "Return a Zeus tile of your choice at the start.",
    "Each recolouring costs 1 less in all.",
    "Start with an equipment card and an Oracle card.",
    "Recolour in either direction. The hold takes 4.",
)

LETTER_REWARDS: Final = ("2 Oracle cards", "4 favor", "3 god steps", "shield +1 and one colour healed")

ACTIONS: Final = {
    "sail": "Up to 3 sea spaces, and 1 more for each favor, to another space of the die's colour.",
    "fight": "Roll the battle die (0 to 9) against 9 minus your shield. After a miss, 1 favor lowers that by 1 "
    "and rolls again. A missed 0 draws an injury.",
    "explore": "Turn up an adjacent island by its border colour. If you need a shrine there, you build it; "
    "otherwise take its letter's reward.",
    "build": "Put a shrine on an adjacent face-up island of yours, by its border colour. Earns a god step.",
    "load": "Take an adjacent offering or statue aboard, if there is room and an open tile for it.",
    "offer": "Deliver an offering to the adjacent temple of its colour. Earns 3 favor.",
    "raise": "Put a statue on a free site of its colour on an adjacent island. Earns a companion.",
    "heal": "Discard all your injuries of the die's colour.",
    "advance": "Move the god of the die's colour one step. On the top row (6) a god can be used, without a die.",
    "draw": "Any die: draw an Oracle card. One card a turn works as a fourth die.",
    "favor": "Any die: take 2 favor. Favor recolours dice, lengthens voyages and prolongs fights.",
    "look": "Any die: look at 2 face-down islands anywhere.",
    "trade": "Use a god on the top row for an Oracle card instead of its power.",
    "titan": "After each round: on a 6 all draw 2 injuries, otherwise those whose shield is below the roll draw 1.",
    "shield": "From 0 to 5. It lowers a monster's strength and wards off the Titan.",
}
DRAFT: Final = "In a draft, one tile more than there are players is laid out, and the last player picks first."
SAILING: Final = {
    "range": "How many spaces a die sails you for free: 3, and more with the Swift ship, the Oars or a creature.",
    "reach": "An island is in reach when it is next to your ship. With the Skiff, Crane or Gangway some kinds are in "
    "reach from two hexes away, across a sea space.",
}


def companion_text(companion: int) -> str:
    colour = COLOURS[companion // 3]
    return (
        f"Hero: shield +2, and {colour} injuries are discarded, now and later.",
        f"Demigod: draw an Oracle card, and {colour} dice count as any colour.",
        f"Creature: sailing with {colour} has range +3 and may end on any colour.",
    )[companion % 3]


def equipment_text(card: int, rulebook: bool) -> str:
    if card in box.AMULETS:
        colour = box.AMULETS[card]
        return f"A new {COLOURS[colour]} action: 1 favor, an Oracle card and a step for {GODS[colour].title()}."
    if card in box.LAURELS:
        return f"Take 2 favor whenever your roll shows {COLOURS[box.LAURELS[card]]}."
    if card in box.MARBLES:
        return f"At once: you may load a {series(colour_names(box.MARBLES[card]), 'or')} statue from its city."
    if card in box.AMPHORAE:
        return f"At once: you may load a {series(colour_names(box.AMPHORAE[card]), 'or')} offering from any island."
    return {
        box.OARS: "Range +1.",
        box.ALTAR: "A god step with each later offering, statue or monster.",
        box.SKIFF: "Fight, explore, build and use Ares from two hexes away, across sea.",
        box.CRANE: "Load and raise statues and use Hermes from two hexes away, across sea.",
        box.GANGWAY: "Load and make offerings from two hexes away, across sea.",
        box.SALVE: f"You lose a turn only at 8 injuries, not 6, or at 4 alike{', not 3' if rulebook else ''}.",
        box.FLAT_KEEL: "You may cross shallows, and they count as no space.",
        box.BRONZE_HULL: "Hold +1. At once: shield +1.",
        box.WATER_CLOCK: "Once a turn, 3 favor buys an extra action of any colour.",
        box.HYMN: "At once: Poseidon, Hermes, Artemis or Aphrodite goes to the top row.",
        box.SEA_CHART: "At once: look at 2 face-down islands and explore one of them.",
        box.CORNUCOPIA: "At once: 3 favor, an Oracle card and 2 god steps.",
    }[card]


def injuries_text(rulebook: bool) -> str:
    limit, favor = (3, 2) if rulebook else (4, 1)
    return (
        f"Starting a turn with {limit} of a colour, or 6 in all, you discard 3 and lose the turn. "
        f"With none, take {favor} favor or a god step."
    )


def glossary(rulebook: bool) -> dict[str, str]:
    return {
        "win (the goal)": "Finish your Zeus tiles and be first back at Zeus. That round is played out. In a tie, more "
        "Oracle cards wins, and then more favor.",
        **ACTIONS,
        **SAILING,
        "draft (ship tiles)": f"Each player has a ship tile, which is dealt or drafted. {DRAFT}",
        "injuries": injuries_text(rulebook),
        **{f"{god.title()} ({COLOURS[n]} god)": POWERS[n] for n, god in enumerate(GODS)},
        **{f"{ship} ship": text for ship, text in zip(box.SHIPS, SHIP_TEXTS, strict=True)},
        **{
            f"{box.GREEK_LETTERS[n]} {letter} island": f"Exploring it earns {LETTER_REWARDS[n]}."
            for n, letter in enumerate(box.LETTERS)
        },
        **{name: equipment_text(card, rulebook) for card, name in enumerate(box.EQUIPMENT)},
        **{name.title(): companion_text(n) for n, name in enumerate(box.COMPANIONS)},
    }
