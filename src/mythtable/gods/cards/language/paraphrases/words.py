"""Single words: those that stand for one of ours, those that add nothing, and those that go without saying."""

import re
from functools import cache
from typing import Final

NEEDLESS: Final = frozenset((
    "also", "still", "simply", "actually", "really", "instantly", "immediately", "straight", "directly", "currently",
    "automatically", "entirely", "completely", "successfully", "whole", "entire", "personal", "respective", "please",
    "flat",
))  # fmt: skip
UNDERSTOOD: Final = ("the", "a")

# Each of our words, and those that can only mean the same in this game.
_VERBS: Final = {
    "discard": "bin dump ditch pitch toss chuck shed",
    "destroy": "wreck smash crush shatter demolish obliterate vaporize disintegrate melt nuke dismantle",
    "kill": "slay drown murder execute slaughter eat devour bury massacre",
    "steal": "rob swipe nick pinch pilfer poach filch kidnap abduct yoink",
    "take": "grab seize snatch claim scoop pluck nab pull lure",
    "summon": "spawn",
    "convert": "recruit",
    "revive": "resurrect reanimate",
    "gain": "earn obtain acquire receive get",
    "get": "receive",
    "lose": "forfeit",
    "give": "grant hand award confer bestow provide",
    "put": "place set lay drop stick slide tuck slip throw toss send",
    "move": "shift transfer relocate reattach",
    "return": "recall bounce",
    "choose": "pick select nominate designate",
    "reveal": "show display expose",
    "look at": "inspect examine view check see",
    "look": "peek glance peep",
    "silence": "mute muzzle hush",
    "increase": "raise boost improve",
    "reduce": "lower cut diminish lessen decrease",
    "swap": "switch trade exchange",
    "copy": "duplicate mimic imitate replicate echo",
    "equip": "attach",
    "play": "cast",
    "have": "possess contain",
    "wear": "bear carry wield",
    "sacrifice": "sac",
    "begin": "start commence",
    "end": "finish conclude",
    "forbid": "prohibit bar",
    "remove": "strip clear erase",
}
_NOUNS: Final = {
    "entity": "guy dude deity fighter",
    "accessory": "gear attachment",
    "follower": "worshiper devotee disciple",
    "opponent": "adversary",
    "rival": "contender challenger",
    "player": "person",
    "battler": "participant fighter contestant",
    "wearer": "bearer carrier",
    "winner": "victor",
    "reserve": "stash flock",
    "battle": "duel clash showdown conflict",
    "ability": "skill",
    "loss": "reduction decrease",
    "die": "dice",
}
_OTHERS: Final = {
    "until": "till til",
    "while": "whilst",
    "among": "amongst between",
    "afterward": "afterwards",
    "players": "people",
    "if": "providing assuming",
    "when": "upon",
    "whenever": "everytime",
    "each": "every",
    "a": "one 1",
    "any more": "anymore",
    "who": "that which",
    "that": "who which",
    "to": "into onto toward towards unto",
    "on": "atop in at",
    "in": "inside within on during",
    "from": "off",
    "more": "additional extra further",
    "fewer": "less",
    "fewest": "least",
    "and": "plus",
    "with": "having",
    "at random": "randomly blindly",
    "maximum": "max",
    "deck": "library",
    "discard pile": "trash discards",
    "can not": "cant",
    "do not": "dont doesnt",
    "previous": "prior preceding",
    "next": "following coming upcoming",
    "whoever": "whomever",
    "you": "u",
    "your": "ur",
}
_PAST: Final = {
    "steal": "stolen", "take": "taken", "get": "got", "lose": "lost", "give": "given", "put": "put", "have": "had",
    "choose": "chosen", "wear": "worn", "begin": "began",
}  # fmt: skip


def _with_s(word: str) -> str:
    stem = re.sub("(?<=[^aeou])y$", "ie", re.sub("(sh|ch|ss|x)$", r"\1e", word))
    return "has" if word == "have" else f"{stem}s"


def _with_ed(word: str) -> str:
    return _PAST.get(word) or f"{re.sub('(?<=[^aeou])y$', 'i', word).removesuffix('e')}ed"


@cache
def _index() -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for table in (_VERBS, _NOUNS, _OTHERS):
        for ours, others in table.items():
            first, _, rest = ours.partition(" ")
            for other in others.split():
                pairs = [(other, first)]
                if table is not _OTHERS:
                    pairs.append((_with_s(other), _with_s(first)))
                if table is _VERBS:
                    pairs += [(past, _with_ed(first)) for past in (_with_ed(other), f"{other}{other[-1]}ed")]
                for key, meant in pairs:
                    index.setdefault(key, []).append(f"{meant} {rest}")
    return index


def other_words(key: str) -> list[str]:
    return _index().get(key, [])
