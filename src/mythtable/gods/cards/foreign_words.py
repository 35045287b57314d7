"""What to tell a designer whose word comes from another game, and has no one meaning in this one."""

import re
from collections.abc import Collection
from typing import Final

from mythtable.core.words import nearest

# The words, what might replace them, and what to say.
_ADVICE: Final = (
    ("enemy enemies foe", "rival", "A 'rival' is in the battle; an 'opponent' is any other player."),
    ("creature minion unit character", "Entity", "An Entity goes by its player: 'a chosen rival', 'your Entity'."),
    ("equipment artifact item", "Accessory", ""),
    ("power strength attack health life point", "Faith", ""),
    ("library", "deck", ""),
    ("pay", "sacrifice", ""),
    ("exile banish trash remove", "destroy", ""),
    ("battlecry fanfare etb", "On Play", ""),
    ("deathrattle", "Defeat", ""),
    ("passive ongoing aura", "Constant", ""),
    ("tap exhaust action", "Active", ""),
    ("deal damage", "", "There is no damage. Lower Faith: 'A chosen rival gets -3 Faith.'"),
    ("heal restore", "", "There is no healing. Raise Faith: 'You get +2 Faith.'"),
    ("gain take", "", "Say 'gain 2 Faith', or where Followers come from: 'convert' (the Island), 'steal' or 'revive'."),
    ("until turn", "", "A change lasts for the round, not the turn. Say 'this round', or nothing."),
    ("instead", "", "Effects add up, so give the difference: '+2 Faith. If you trail, +2 Faith.'"),
    ("unless otherwise else", "", "Give each case a sentence that starts with 'If'."),
    ("if", "", "Put the condition first: 'If you lead, draw 1 card.' It covers that sentence."),
    (
        "do",
        "",
        "To make one thing the price of another: 'You may discard 1 card and ...' or 'Active (discard 1 card):'.",
    ),
    (
        "when whenever after",
        "",
        "An ability is 'On Play:', 'Active:', 'Victory:', 'Defeat:' or 'At the end of the round:'.",
    ),
    ("win lose", "", "For after the battle, use the heading 'Victory:' or 'Defeat:'."),
    ("then", "", "Join it to the sentence before with ', then' if it depends on that one. If not, leave 'Then' out."),
    ("winning ahead", "", "Say 'If you lead,'."),
    ("losing behind", "", "Say 'If you trail,'."),
    ("up", "", "An effect does as much as it can, so give the number alone. 'You may' makes it optional."),
    ("sacrifice spend", "", "That is a cost, as in 'Active (sacrifice 1 Follower): +2 Faith.'"),
    ("cannot", "", "Say who cannot play what: 'Each rival cannot cast Spells.' Against being chosen, say 'shield'."),
    ("once", "", "Say 'Once per round,' or 'Active:'."),
    ("choose target", "", "Choose within the effect: 'A chosen rival gets -1 Faith.' Later say 'that rival'."),
    ("it they them their", "", "Name who: 'that rival', 'that player', 'the wearer' or 'this Entity'."),
    ("or", "", "A card cannot offer a choice of effects. Give each its own 'Active:', or say 'you may'."),
    ("search tutor", "", "Say 'Fetch a Spell from your deck.'"),
    ("counter negate", "", "Nobody responds to a card. Try 'silence', or 'Each rival cannot cast Spells.'"),
    ("hexproof stealth immune", "", "Say 'Shield this Entity.'"),
    ("scry mill top shuffle", "", "A deck has no order to look at or change. Try 'draw' or 'fetch'."),
    ("graveyard", "", "The Graveyard holds Followers. Cards go to 'your discard pile'."),
    ("double half x every per", "", "An amount is a number, or so much 'for each' single thing."),
    (":", "", "A cost goes in brackets: 'Active (discard 1 card): +2 Faith.'"),
    ("(", "", "Only a cost or a limit goes in brackets. Put reminders in the flavor column."),
)
_BY_PAIR: Final = {
    "discard your": "To discard a whole hand, say 'Discard 99 cards.'",
    "of each": "A card is in play for one round only. Say 'At the end of the round:'.",
    **dict.fromkeys(("rival accessory", "opponent accessory"), "Say 'a chosen Accessory on a rival'."),
    **dict.fromkeys(("an opponent", "a rival"), "Try 'a chosen rival', or 'a chosen Accessory on a rival'."),
    **dict.fromkeys(("followers .", "follower ."), "Say where: kill 'on the Island'; steal 'from an opponent'."),
}
_BY_WORD: Final = {word: (meant, advice) for words, meant, advice in _ADVICE for word in words.split()}


def advise(before: str, key: str, fitting: Collection[str], signed: bool) -> tuple[str, str]:
    """What might replace a word that does not fit, and what to say about it. `signed`: +2 would have fitted."""
    if advice := _BY_PAIR.get(f"{before} {key.removesuffix('s')}"):
        return "", advice
    if signed and re.fullmatch(r"\d+", key):
        return f"+{key}", f"Say '+{key}' or '-{key}'."
    meant, advice = _BY_WORD.get(key) or _BY_WORD.get(key.removesuffix("s")) or ("", "")
    if advice and meant not in fitting:
        return "", advice
    meant = meant or "".join(nearest(key, fitting, 1, 0.7))
    return meant, f"Did you mean '{meant}'? {advice}".strip() if meant else ""
