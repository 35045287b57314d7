"""The rules and every piece, as one table's options have them."""

from typing import Final

from mythtable.core.abilities.reference import Article, Chapter, with_keywords
from mythtable.core.words import plural, series
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.components import COLOURS
from mythtable.delphi.rules.setup import DelphiSetup
from mythtable.delphi.text import glossary
from mythtable.delphi.text.glossary import ACTIONS
from mythtable.delphi.text.keywords import OTHER_WORDS

# The actions, each with the colour that it needs.
_COLOUR_NEEDED: Final = {
    "sail": "Colour of the space",
    "explore": "Colour of the cloud's border",
    "build": "Colour of the island's border",
    "load": "Colour of the cargo",
    "offer": "Colour of the offering",
    "raise": "Colour of the statue",
    "fight": "Colour of the monster",
    "heal": "Colour of the injuries",
    "advance": "Colour of the god",
    **dict.fromkeys(("draw", "favor", "look"), ""),
}


def reference(setup: DelphiSetup) -> list[Chapter]:
    chapters = [
        _course(setup),
        _tasks(setup),
        _actions(),
        _dangers(setup),
        _sea(),
        _gods(setup),
        _companions(),
        _equipment(setup),
        _ships(setup),
    ]
    return with_keywords(chapters, OTHER_WORDS)


def _course(setup: DelphiSetup) -> Chapter:
    limit = f" This table stops after round {setup.max_rounds}, with no winner if nobody is home by then."
    articles = [
        Article(
            "The goal",
            f"Finish the {setup.options['tasks']} tasks on your Zeus tiles, in any order, then sail back to Zeus.",
            picture=("piece", "zeus"),
        ),
        Article(
            "Setting up",
            "The ships start at Zeus. The first player has 3 favor, and each later one 1 more. Everybody rolls their "
            "dice and draws an injury, whose colour's god leaves the bottom row.",
            picture=("piece", "ship", "green"),
        ),
        Article(
            "Your turn",
            "First your injuries are checked. Then use each of your 3 dice for one action, at most one Oracle card, "
            "and any god on your top row, in any order. Last, your dice are rolled for your next turn. A die that "
            "you did not use is lost.",
            picture=("piece", "die", "blue"),
        ),
        Article(
            "Oracle cards",
            "A card works as a die of its colour, and is then discarded. You may play one a turn, even one that you "
            "have just drawn, and hold any number.",
            picture=("piece", "card", "pink"),
        ),
        Article(
            "Favor and recolouring",
            f"Each favor turns a die or card one step round the wheel: {', '.join(COLOURS)}, and {COLOURS[0]} again. "
            "Favor also lengthens a voyage and prolongs a fight.",
            picture=("piece", "favor"),
        ),
        Article(
            "The end, and ties",
            "With no task left, sail onto Zeus with a die of any colour. The round is played to its end. Of the "
            "ships at Zeus, the one with the most Oracle cards wins, then the one with the most favor. Equal ones "
            f"share the win.{limit if setup.max_rounds else ''}",
            picture=("piece", "ship", "red"),
        ),
    ]
    return Chapter("How to play", articles)


def _tasks(setup: DelphiSetup) -> Chapter:
    where = "any of the three islands of your colour" if setup.rulebook else "the island whose letter it shows"
    articles = [
        Article(
            "Shrines",
            f"A shrine tile needs {where}. Your islands start under clouds. Explore one and its shrine is built at "
            "once; if a rival has turned it up, go there and build. The reward is a god step.",
            picture=("piece", "shrine", "red"),
        ),
        Article(
            "Statues",
            "Load a statue at a city, and raise it on a free building site of its colour. The reward is a companion "
            "of that colour.",
            picture=("piece", "statue", "green"),
        ),
        Article(
            "Offerings",
            "Load an offering at an island that has one, and deliver it to the temple of its colour. The reward is "
            "3 favor.",
            picture=("piece", "offering", "yellow"),
        ),
        Article(
            "Monsters",
            "Win a fight from a space next to the monster's island. The reward is an equipment card from the display.",
            picture=("piece", "monster-red", "red"),
        ),
        Article(
            "White tiles",
            "A white tile takes any colour that your other tiles of its kind do not show and have not used. You "
            "cannot fight a monster or load cargo that no open tile of yours is waiting for.",
            picture=("piece", "statue", "white"),
        ),
        Article(
            "The hold",
            "Your ship carries 2 items, statues and offerings together. Cargo leaves it only when it is delivered.",
            picture=("piece", "ship", "yellow"),
        ),
    ]
    return Chapter("Tasks", articles, "Each of your Zeus tiles is one task.")


def _actions() -> Chapter:
    articles = [Article(action.title(), ACTIONS[action], colour) for action, colour in _COLOUR_NEEDED.items()]
    return Chapter("Actions", articles, "Each takes one die or Oracle card. You act on the islands next to your ship.")


def _dangers(setup: DelphiSetup) -> Chapter:
    monsters = [
        Article(
            name,
            f"Fight it with {colour}. Like every monster it has strength {box.MONSTER_STRENGTH}, less your shield.",
            f"{colour.title()} monster",
            ("piece", f"monster-{colour}", colour),
        )
        for colour, name in zip(COLOURS, box.MONSTERS, strict=True)
    ]
    articles = [
        Article("Injuries and recovery", glossary.injuries_text(setup.rulebook), picture=("piece", "wound", "red")),
        Article("The Titan", ACTIONS["titan"], picture=("piece", "titan")),
        Article("Shield", ACTIONS["shield"], picture=("piece", "shield")),
    ]
    return Chapter("Dangers", articles + monsters)


def _sea() -> Chapter:
    articles = [
        Article("Sea spaces", "Each has a colour. Ships may share a space, and never block each other."),
        *(Article(word.title(), text) for word, text in glossary.SAILING.items()),
        Article("Shallows", "No ship may enter them, nor the gaps in the map. Zeus' space is closed until you finish."),
        Article(
            "Clouds",
            f"Each of the {box.CLOUDS} hides an island tile with a player's colour and a letter. Exploring one where "
            "you need no shrine earns its letter's reward. Rivals see where you look, but not what you find.",
        ),
        Article("Cities", f"There is one of each colour, with {box.STATUES_A_COLOUR} statues of that colour."),
        Article("Building sites", "A statue island has three, in different colours. Each takes one statue, for good."),
        Article("Temples", "There is one of each colour. It takes any number of offerings of that colour."),
    ]
    for n, letter in enumerate(box.LETTERS):
        owners = [tile.split()[0].title() for tile in box.ISLAND_TILES if tile.endswith(letter)]
        text = f"Exploring it earns {glossary.LETTER_REWARDS[n]}, unless you build there. {series(owners)} have one."
        articles.append(Article(f"{box.GREEK_LETTERS[n]} ({letter})", text, "Island tile", ("piece", letter)))
    return Chapter("The sea", articles)


def _gods(setup: DelphiSetup) -> Chapter:
    articles = [
        Article(
            "God steps",
            f"A god's first step leaves the bottom row for row {setup.first_row}, as there are {setup.players} "
            f"players. It is then {plural(box.TOP_ROW - setup.first_row, 'step')} from the top row.",
        ),
        Article(
            "Free steps",
            "Whenever a rival rolls at the end of a turn, you may step one god whose colour came up, unless it is on "
            "the bottom or the top row.",
        ),
        Article(
            "Calling on a god",
            "In your turn, a god on the top row gives you its power or an Oracle card, and takes no die. Then it "
            "drops to the bottom row.",
        ),
    ]
    articles += [
        Article(god.title(), power, f"{colour.title()} god", ("piece", god, colour))
        for god, colour, power in zip(box.GODS, COLOURS, glossary.POWERS, strict=True)
    ]
    return Chapter("Gods", articles)


def _companions() -> Chapter:
    articles = [
        Article(name.title(), glossary.companion_text(n), f"{COLOURS[n // 3].title()} companion", ("companion", name))
        for n, name in enumerate(box.COMPANIONS)
    ]
    rule = Article("Companions", "Raising a statue earns one of its colour. Each joins only one player.")
    return Chapter("Companions", [rule, *articles])


def _equipment(setup: DelphiSetup) -> Chapter:
    articles = [
        Article(
            name.replace("-", " ").capitalize(),
            glossary.equipment_text(card, setup.rulebook),
            "Lasting equipment" if card < box.HYMN else "One-time equipment",
            ("equipment", name),
        )
        for card, name in enumerate(box.EQUIPMENT)
    ]
    rule = Article("Equipment cards", f"Beating a monster earns one of the {box.DISPLAY_SIZE} cards on display.")
    return Chapter("Equipment", [rule, *articles])


def _ships(setup: DelphiSetup) -> Chapter:
    articles = [
        Article(f"{ship.title()} ship", text, "Ship tile", ("ship", ship))
        for ship, text in zip(box.SHIPS, glossary.SHIP_TEXTS, strict=True)
    ]
    how = "drafted" if setup.options["ships"] == "draft" else "dealt by chance"
    rule = Article("Ship tiles", f"Each player has one for the whole game. Here they are {how}. {glossary.DRAFT}")
    return Chapter("Ships", [rule, *articles])
