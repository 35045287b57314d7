"""The rules and every piece, as one table's options have them."""

from typing import Final

from mythtable.core.abilities.reference import Article, Chapter, with_keywords
from mythtable.core.messages import capitalised, joined, series, tr
from mythtable.delphi.rules import components as box
from mythtable.delphi.rules.components import COLOURS
from mythtable.delphi.rules.setup import SEAT_NAMES, DelphiSetup
from mythtable.delphi.text import glossary, names
from mythtable.delphi.text.keywords import OTHER_WORDS
from mythtable.delphi.text.names import COLOUR_NAMES

# The actions, each with its title and the colour that it needs.
_ACTIONS: Final = {
    "sail": (tr("Sail"), tr("Colour of the space")),
    "explore": (tr("Explore"), tr("Colour of the cloud's border")),
    "build": (tr("Build"), tr("Colour of the island's border")),
    "load": (tr("Load"), tr("Colour of the cargo")),
    "offer": (tr("Offer"), tr("Colour of the offering")),
    "raise": (tr("Raise"), tr("Colour of the statue")),
    "fight": (tr("Fight"), tr("Colour of the monster")),
    "heal": (tr("Heal"), tr("Colour of the injuries")),
    "advance": (tr("Advance"), tr("Colour of the god")),
    "draw": (tr("Draw"), ""),
    "favor": (tr("Favor"), ""),
    "look": (tr("Look"), ""),
}


def _piece(name: str, text: str, *picture: str) -> Article:
    return Article(name, text, picture=("piece", *picture))


def reference(setup: DelphiSetup) -> list[Chapter]:
    play = [_course(setup), _tasks(setup), _actions(), _dangers(setup), _sea()]
    return with_keywords([*play, _gods(setup), _companions(), _equipment(setup), _ships(setup)], OTHER_WORDS)


def _course(setup: DelphiSetup) -> Chapter:
    tasks = setup.options["tasks"]
    goal = tr("Finish the {tasks} tasks on your Zeus tiles, in any order, then sail back to Zeus.", tasks=tasks)
    start = tr(
        "The ships start at Zeus. The first player has 3 favor, and each later one 1 more. Everybody rolls their "
        "dice and draws an injury, whose colour's god leaves the bottom row."
    )
    turn = tr(
        "First your injuries are checked. Then use each of your 3 dice for one action, at most one Oracle card, "
        "and any god on your top row, in any order. Last, your dice are rolled for your next turn. A die that "
        "you did not use is lost."
    )
    cards = tr(
        "A card works as a die of its colour, and is then discarded. You may play one a turn, even one that you "
        "have just drawn, and hold any number."
    )
    favor = tr(
        "Each favor turns a die or card one step round the wheel: red, black, pink, blue, yellow, green, and red "
        "again. Favor also lengthens a voyage and prolongs a fight."
    )
    end = tr(
        "With no task left, sail onto Zeus with a die of any colour. The round is played to its end. Of the "
        "ships at Zeus, the one with the most Oracle cards wins, then the one with the most favor. Equal ones "
        "share the win."
    )
    if last := setup.max_rounds:
        limit = tr("This table stops after round {round}, with no winner if nobody is home by then.", round=last)
        end = joined([end, limit])
    articles = [
        _piece(tr("The goal"), goal, "zeus"),
        _piece(tr("Setting up"), start, "ship", "green"),
        _piece(tr("Your turn"), turn, "die", "blue"),
        _piece(tr("Oracle cards"), cards, "card", "pink"),
        _piece(tr("Favor and recolouring"), favor, "favor"),
        _piece(tr("The end, and ties"), end, "ship", "red"),
    ]
    return Chapter(tr("How to play"), articles)


def _tasks(setup: DelphiSetup) -> Chapter:
    where = tr("any of the three islands of your colour") if setup.rulebook else tr("the island whose letter it shows")
    shrines = tr(
        "A shrine tile needs {island}. Your islands start under clouds. Explore one and its shrine is built at "
        "once; if a rival has turned it up, go there and build. The reward is a god step.",
        island=where,
    )
    statues = tr(
        "Load a statue at a city, and raise it on a free building site of its colour. The reward is a companion "
        "of that colour."
    )
    offerings = tr(
        "Load an offering at an island that has one, and deliver it to the temple of its colour. The reward is 3 favor."
    )
    monsters = tr(
        "Win a fight from a space next to the monster's island. The reward is an equipment card from the display."
    )
    white = tr(
        "A white tile takes any colour that your other tiles of its kind do not show and have not used. You "
        "cannot fight a monster or load cargo that no open tile of yours is waiting for."
    )
    hold = tr("Your ship carries 2 items, statues and offerings together. Cargo leaves it only when it is delivered.")
    articles = [
        _piece(tr("Shrines"), shrines, "shrine", "red"),
        _piece(tr("Statues"), statues, "statue", "green"),
        _piece(tr("Offerings"), offerings, "offering", "yellow"),
        _piece(tr("Monsters"), monsters, "monster-red", "red"),
        _piece(tr("White tiles"), white, "statue", "white"),
        _piece(tr("The hold"), hold, "ship", "yellow"),
    ]
    return Chapter(tr("Tasks"), articles, tr("Each of your Zeus tiles is one task."))


def _actions() -> Chapter:
    articles = [Article(title, glossary.ACTIONS[action], colour) for action, (title, colour) in _ACTIONS.items()]
    preface = tr("Each takes one die or Oracle card. You act on the islands next to your ship.")
    return Chapter(tr("Actions"), articles, preface)


def _dangers(setup: DelphiSetup) -> Chapter:
    articles = [
        _piece(tr("Injuries and recovery"), glossary.injuries_text(setup.rulebook), "wound", "red"),
        _piece(tr("The Titan"), glossary.TITAN, "titan"),
        _piece(tr("Shield"), glossary.SHIELD, "shield"),
    ]
    for name, colour, word in zip(names.MONSTER_NAMES, COLOURS, COLOUR_NAMES, strict=False):
        text = tr("Fight it with {colour}. Like every monster it has strength 9, less your shield.", colour=word)
        note = capitalised(tr("{colour} monster", colour=word))
        articles.append(Article(name, text, note, ("piece", f"monster-{colour}", colour)))
    return Chapter(tr("Dangers"), articles)


def _sea() -> Chapter:
    texts = {
        tr("Sea spaces"): tr("Each has a colour. Ships may share a space, and never block each other."),
        tr("Range"): glossary.RANGE,
        tr("Reach"): glossary.REACH,
        tr("Shallows"): tr("No ship may enter them, nor the gaps in the map. Zeus' space is closed until you finish."),
        tr("Clouds"): tr(
            "Each of the 12 hides an island tile with a player's colour and a letter. Exploring one where "
            "you need no shrine earns its letter's reward. Rivals see where you look, but not what you find."
        ),
        tr("Cities"): tr("There is one of each colour, with 3 statues of that colour."),
        tr("Building sites"): tr("A statue island has three, in different colours. Each takes one statue, for good."),
        tr("Temples"): tr("There is one of each colour. It takes any number of offerings of that colour."),
    }
    articles = [Article(name, text) for name, text in texts.items()]
    for n, (letter, reward) in enumerate(zip(box.LETTERS, glossary.LETTER_REWARDS, strict=True)):
        owners = series(SEAT_NAMES[tile // 3] for tile, found in enumerate(box.ISLAND_LETTERS) if found == n)
        text = tr("Exploring it earns {reward}, unless you build there. {seats} have one.", reward=reward, seats=owners)
        title = tr("{sign} ({letter})", sign=box.GREEK_LETTERS[n], letter=names.LETTER_NAMES[n])
        articles.append(Article(title, text, tr("Island tile"), ("piece", letter)))
    return Chapter(tr("The sea"), articles)


def _gods(setup: DelphiSetup) -> Chapter:
    steps = tr(
        "A god's first step leaves the bottom row for row {row}, as there are {players} players. It is then {steps} "
        "steps from the top row.",
        row=setup.first_row,
        players=setup.players,
        steps=box.TOP_ROW - setup.first_row,
    )
    free = tr(
        "Whenever a rival rolls at the end of a turn, you may step one god whose colour came up, unless it is on "
        "the bottom or the top row."
    )
    calling = tr(
        "In your turn, a god on the top row gives you its power or an Oracle card, and takes no die. Then it "
        "drops to the bottom row."
    )
    rules = {tr("God steps"): steps, tr("Free steps"): free, tr("Calling on a god"): calling}
    articles = [Article(name, text) for name, text in rules.items()]
    for n, god in enumerate(box.GODS):
        note = capitalised(tr("{colour} god", colour=COLOUR_NAMES[n]))
        articles.append(Article(names.GOD_NAMES[n], glossary.POWERS[n], note, ("piece", god, COLOURS[n])))
    return Chapter(tr("Gods"), articles)


def _companions() -> Chapter:
    articles = [Article(tr("Companions"), tr("Raising a statue earns one of its colour. Each joins only one player."))]
    for n, companion in enumerate(box.COMPANIONS):
        note = capitalised(tr("{colour} companion", colour=COLOUR_NAMES[n // 3]))
        articles.append(Article(names.COMPANION_NAMES[n], glossary.companion_text(n), note, ("companion", companion)))
    return Chapter(tr("Companions"), articles)


def _equipment(setup: DelphiSetup) -> Chapter:
    articles = [Article(tr("Equipment cards"), tr("Beating a monster earns one of the 6 cards on display."))]
    for n, card in enumerate(box.EQUIPMENT):
        name, text = capitalised(names.EQUIPMENT_NAMES[n]), glossary.equipment_text(n, setup.rulebook)
        note = tr("Lasting equipment") if n < box.HYMN else tr("One-time equipment")
        articles.append(Article(name, text, note, ("equipment", card)))
    return Chapter(tr("Equipment"), articles)


def _ships(setup: DelphiSetup) -> Chapter:
    how = tr("Here they are drafted.") if setup.options["ships"] == "draft" else tr("Here they are dealt by chance.")
    articles = [Article(tr("Ship tiles"), joined([tr("Each player has one for the whole game."), how, glossary.DRAFT]))]
    for name, text, ship in zip(names.SHIP_NAMES, glossary.SHIP_TEXTS, box.SHIPS, strict=True):
        articles.append(Article(capitalised(name), text, tr("Ship tile"), ("ship", ship)))
    return Chapter(tr("Ships"), articles)
