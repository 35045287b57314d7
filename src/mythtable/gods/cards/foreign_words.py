"""What to tell a designer whose word comes from another game, and has no one meaning in this one."""

import re
from collections.abc import Collection
from typing import Final

from mythtable.core.messages import joined, tr
from mythtable.core.words import nearest

# Each of our words, and those that it might replace.
_OURS: Final = {
    "rival": "enemy enemies foe",
    "Entity": "creature minion unit character",
    "Accessory": "equipment artifact item",
    "Faith": "power strength attack health life point",
    "deck": "library",
    "sacrifice": "pay",
    "destroy": "exile banish trash remove",
    "On Play": "battlecry fanfare etb",
    "Defeat": "deathrattle",
    "Constant": "passive ongoing aura",
    "Active": "tap exhaust action",
}
# The words, and what to say.
_ADVICE: Final = {
    _OURS["rival"]: tr("A 'rival' is in the battle; an 'opponent' is any other player."),
    _OURS["Entity"]: tr("An Entity goes by its player: 'a chosen rival', 'your Entity'."),
    "deal damage": tr("There is no damage. Lower Faith: 'A chosen rival gets -3 Faith.'"),
    "heal restore": tr("There is no healing. Raise Faith: 'You get +2 Faith.'"),
    "gain take": tr("Say 'gain 2 Faith', or where Followers come from: 'convert' (the Island), 'steal' or 'revive'."),
    "until turn": tr("A change lasts for the round, not the turn. Say 'this round', or nothing."),
    "instead": tr("Effects add up, so give the difference: '+2 Faith. If you trail, +2 Faith.'"),
    "unless otherwise else": tr("Give each case a sentence that starts with 'If'."),
    "if": tr("Put the condition first: 'If you lead, draw 1 card.' It covers that sentence."),
    "do": tr("To make one thing the price of another: 'You may discard 1 card and ...' or 'Active (discard 1 card):'."),
    "when whenever after": tr(
        "An ability is 'On Play:', 'Active:', 'Victory:', 'Defeat:' or 'At the end of the round:'."
    ),
    "win lose": tr("For after the battle, use the heading 'Victory:' or 'Defeat:'."),
    "then": tr("Join it to the sentence before with ', then' if it depends on that one. If not, leave 'Then' out."),
    "winning ahead": tr("Say 'If you lead,'."),
    "losing behind": tr("Say 'If you trail,'."),
    "up": tr("An effect does as much as it can, so give the number alone. 'You may' makes it optional."),
    "sacrifice spend": tr("That is a cost, as in 'Active (sacrifice 1 Follower): +2 Faith.'"),
    "cannot": tr("Say who cannot play what: 'Each rival cannot cast Spells.' Against being chosen, say 'shield'."),
    "once": tr("Say 'Once per round,' or 'Active:'."),
    "choose target": tr("Choose within the effect: 'A chosen rival gets -1 Faith.' Later say 'that rival'."),
    "it they them their": tr("Name who: 'that rival', 'that player', 'the wearer' or 'this Entity'."),
    "or": tr("A card cannot offer a choice of effects. Give each its own 'Active:', or say 'you may'."),
    "search tutor": tr("Say 'Fetch a Spell from your deck.'"),
    "counter negate": tr("Nobody responds to a card. Try 'silence', or 'Each rival cannot cast Spells.'"),
    "hexproof stealth immune": tr("Say 'Shield this Entity.'"),
    "scry mill top shuffle": tr("A deck has no order to look at or change. Try 'draw' or 'fetch'."),
    "graveyard": tr("The Graveyard holds Followers. Cards go to 'your discard pile'."),
    "double half x every per": tr("An amount is a number, or so much 'for each' single thing."),
    ":": tr("A cost goes in brackets: 'Active (discard 1 card): +2 Faith.'"),
    "(": tr("Only a cost or a limit goes in brackets. Put reminders in the flavor column."),
}
_BY_PAIR: Final = {
    "discard your": tr("To discard a whole hand, say 'Discard 99 cards.'"),
    "of each": tr("A card is in play for one round only. Say 'At the end of the round:'."),
    **dict.fromkeys(("rival accessory", "opponent accessory"), tr("Say 'a chosen Accessory on a rival'.")),
    **dict.fromkeys(("an opponent", "a rival"), tr("Try 'a chosen rival', or 'a chosen Accessory on a rival'.")),
    **dict.fromkeys(("followers .", "follower ."), tr("Say where: kill 'on the Island'; steal 'from an opponent'.")),
}
_MEANT: Final = {word: ours for ours, words in _OURS.items() for word in words.split()}
_BY_WORD: Final = {word: advice for words, advice in _ADVICE.items() for word in words.split()}


def advise(before: str, key: str, fitting: Collection[str], signed: bool) -> tuple[str, str]:
    """What might replace a word that does not fit, and what to say about it. `signed`: +2 would have fitted."""
    if advice := _BY_PAIR.get(f"{before} {key.removesuffix('s')}"):
        return "", advice
    if signed and re.fullmatch(r"\d+", key):
        return f"+{key}", tr("Say '+{number}' or '-{number}'.", number=key)
    word = key if key in _MEANT or key in _BY_WORD else key.removesuffix("s")
    meant, advice = _MEANT.get(word, ""), _BY_WORD.get(word, "")
    if advice and meant not in fitting:
        return "", advice
    meant = meant or "".join(nearest(key, fitting, 1, 0.7))
    return meant, joined([tr("Did you mean '{word}'?", word=meant), advice]) if meant else ""
