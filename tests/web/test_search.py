"""The rules search finds what a player means, however it is spelt."""

from dataclasses import asdict
from typing import get_args

import pytest

import mythtable
from mythtable.delphi.rules.kinds import MoveKind, OutcomeKind
from mythtable.gods.text.legend import KEYWORDS, TERMS
from tests.gods.scene import DECKS

# For an article, the queries that must bring it among the first five.
WANTED = {
    "delphi": {
        "Ship tiles": "draft, drafting, drafted, boat, special ability, pick a ship",
        "Reach": "reach, reaches, in reach, adjacent, next to, two hexes away",
        "Range": "range, speed, how far can I sail, distance",
        "Favor and recolouring": "favour, favor, favours, recolor, recolour, recoloring, recolored, money, coins, "
        "change color, wheel, tokens, currency",
        "Armoured ship": "armored, armoured, armor, armour",
        "Favored ship": "favoured, favored",
        "The goal": "win, winning, how do I win, objective, victory, quests",
        "The end, and ties": "tie, tied, tiebreak, tie-breaker, game end, last round, round limit",
        "Your turn": "dice, die, reroll, consult the oracle, end turn, pass",
        "Injuries and recovery": "injury, injured, wounds, damage, hurt, recover, recovering, lose a turn, uninjured",
        "Heal": "healing, healed, cure",
        "Fight": "fighting, fought, combat, attack, battle, retreat, fight on, strength",
        "Sail": "sailing, move, movement, travel, travelling, voyage",
        "Explore": "exploring, exploration, flip, reveal, discover",
        "Look": "peek, looking, scout",
        "Build": "built, building",
        "Load": "loading, pick up",
        "Offerings": "cubes, deliver, delivery, goods",
        "The hold": "cargo, capacity, storage",
        "Shield": "defence, defense, shields",
        "The Titan": "titans, titan die",
        "Calling on a god": "trade, god power, top row, use a god",
        "God steps": "god track, exalt, advancing gods",
        "Free steps": "omen, rival's roll, opponent roll",
        "Monsters": "slay, kill, beast, lair",
        "Clouds": "face-down, face down islands, hidden, fog",
        "Sea spaces": "hex, hexes, water, map, board",
        "Shallows": "shallow, blocked",
        "White tiles": "wild, joker, any color",
        "Equipment cards": "equipment, items, gear, upgrade, display",
        "Companions": "companion, ally, allies, recruit",
        "Setting up": "setup, set up, first player, starting",
        "Herakles": "Heracles, Hercules",
        "Hektor": "Hector",
        "Kirke": "Circe",
        "Aias": "Ajax",
        "Sea chart": "sea-chart, chart",
        "Warm amphora": "amphorae, amphoras",
    },
    "gods": {
        "The goal": "win, winning, how do I win, objective, points, score, game end, round limit",
        "Your first hand": "mulligan, redraw, starting hand, opening hands, setup",
        "A round begins": "dice, die, roll, rolling, turn order",
        "Prayer": "pray, praying, prayed, draw cards, hand limit, hand size",
        "Entering the battle": "face-down, place, placing, bluff, blind",
        "The battle": "fight, combat, attack, reveal, interrupt, respond",
        "Staying in": "give up, fold, concede, pass, end turn, lose, losing, level",
        "A tie": "tie, ties, tied, stalemate",
        "The round ends": "cleanup, clean up, collect",
        "Faith": "strength, power",
        "Entity": "entities, creature, champion",
        "Accessory": "accessories, equip, equipped, equipment, item, wearer, worn",
        "Spell": "spells, cast, casting, magic",
        "Silence": "silenced, silencing",
        "Shield": "shielded, protection, protect, immune",
        "Steal": "stolen, stole, stealing",
        "Revive": "resurrect, reviving",
        "Convert": "converted, conversion",
        "Rival": "enemy, enemies",
        "Fetch": "search, tutor",
        "Constant": "passive, ongoing",
        "Active": "activate, activated, abilities",
        "The Graveyard": "dead, cemetery",
        "Deck": "reshuffle, shuffle, empty deck",
        "No Spells": "forbid, forbidden, barred",
        "Counting": "swap, swapping, up to",
        "Tags": "tag, tribe, keyword",
        "Herakles": "Heracles",
        "Ṣàngó": "Shango, sango",
        "Èṣù": "Eshu",
        "Mjolnir": "Mjölnir, Mjollnir",
        "Ploughshares": "plowshares",
    },
}
SEARCH = """async ([chapters, queries]) => {
  const main = document.querySelector("script[type=module]").src;
  const { search } = await import(new URL("shell/reference/search.js", main));
  return queries.map((query) => search(chapters, query).map(({ name }) => name));
}"""


def shown_words(name, game):
    """What the product itself calls things."""
    if name == "gods":
        return [*KEYWORDS, *(term for term, _ in TERMS.values()), *(tag for c in game._setup.cards for tag in c.tags)]
    options = [option for option in game._rules.options if option.name != "rules"]  # the page adds the rule set
    moves = [kind for kind in get_args(MoveKind) if kind not in get_args(OutcomeKind)]
    return [*moves, *(o.label for o in options), *(choice.label for o in options for choice in o.choices)]


@pytest.mark.parametrize(("name", "options"), [("delphi", {}), ("gods", {"decks": list(DECKS)})])
def test_a_players_words_find_the_article(visit, name, options):
    game, page = mythtable.new_game(name, seed=1, **options), visit().page
    chapters = [asdict(chapter) for chapter in game._rules.reference(game._setup)]
    page.goto("/")

    def search(queries):
        return dict(zip(queries, page.evaluate(SEARCH, [chapters, queries]), strict=True))

    wanted = {query: article for article, queries in WANTED[name].items() for query in queries.split(", ")}
    found = search(list(wanted))
    missed = [query for query, article in wanted.items() if article not in found[query][:5]]
    assert not missed, f"{len(missed)} of {len(wanted)}: {missed}"
    assert [word for word, articles in search(shown_words(name, game)).items() if not articles] == []
    assert search(["zzz", "?", "how do I zzz"]) == {"zzz": [], "?": [], "how do I zzz": []}
