"""What "it" means when the nearest noun is not the thing that is meant."""

from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import Final

from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import Determiner
from mythtable.gods.cards.language.nouns.players import Players
from mythtable.gods.cards.language.nouns.things import Things
from mythtable.gods.cards.language.scope import THIS, Scope, Topic
from mythtable.gods.cards.language.tokens import forms
from mythtable.gods.cards.language.trees import only
from mythtable.gods.cards.terms import ACCESSORY, ANY_CARD, ENTITY, EVERYONE, THEM, WEARER, YOU, Count, Which, Who

_OF_A_PERSON: Final = ("he", "she", "him", "her", "his", "himself", "herself")
_PERSONS: Final = ("rival", "opponent", "player", "battler", "winner", "entity", "enemy", "anyone", "someone")
_AUXILIARIES: Final = ("is", "gets", "would", "can", "not", "never", "be")
_GIVING_UP: Final = ("sacrifice", "discard", "spend")
_FOR_CARDS_IN_PLAY: Final = ("destroy", "return", "move", "sacrifice", "discard", "lose", "spend")
_FOR_CARDS_IN_PILES: Final = ("return", "discard", "put", "fetch", "take", "play", "cast", "shuffle", "add")


def follows(s: Scope, verbs: Collection[str] = _FOR_CARDS_IN_PLAY) -> bool:
    """Whether this pronoun is the object of one of the verbs, also in "destroy one of them"."""
    return not forms(s.key(s.start - 1 - 2 * (s.key(s.start - 1) == "of"))).isdisjoint(verbs)


def is_later(s: Scope, topic: Topic, *others: Topic) -> bool:
    """Whether this sentence has spoken of it, and of none of the others since."""
    place, *places = (s.mentions.get(one, (None, -1))[1] for one in (topic, *others))
    return place > s.sentence_start and place >= max(places)


def means_the_chosen_entity(s: Scope) -> bool:
    """After "Choose a rival", "silence it" means that rival's Entity, and not this card."""
    chosen: Who | None = s.peek("that")
    if not chosen or not chosen.tag or s.latest is not None or s.said() != ["it"]:
        return False
    return follows(s, ("destroy", "return", "silence", "shield", "defeat"))


def other_than_yours(s: Scope) -> Who | None:
    """The chosen Entity, where "it" cannot be your own: "Choose a rival. If your Entity has more Faith than it"."""
    chosen: Who | None = s.peek("that")
    if not chosen or not chosen.tag or s.said()[0] not in ("it", "its"):
        return None
    if s.latest is None:
        return chosen if chosen.tag != "event" and s.role != ACCESSORY else None
    is_measure = s.key(s.start - 1) in ("than", "as", "to", "becomes", "equals", "with", "half", "twice")
    of_faith = s.key(s.end) in ("faith", "printed", "current", "base") or s.key(s.start - 1) in ("than", "as", "with")
    yours = s.peek("entity") in (YOU, WEARER) and is_later(s, "entity", "table", "hidden")
    return chosen if is_measure and of_faith and yours and s.peek("table") in (None, THIS) else None


def is_this_entity(s: Scope) -> bool:
    """On an Entity, "he" or "she" is the card itself. But it may be a rival who has been named, if it does harm."""
    if s.role != ENTITY or s.said()[0] not in _OF_A_PERSON:
        return False
    other = any(s.peek(topic) not in (None, YOU, WEARER) for topic in ("player", "entity"))
    other &= any(not forms(word.key).isdisjoint(_PERSONS) for word in s.source.words[: s.start])
    if other and s.said()[0] not in ("she", "her", "herself") and _is_harmed(s):
        theirs, own = ("their", "your") if s.said()[0] == "his" else ("that player", "this Entity")
        s.object_to(s.two_meanings(theirs, own))
    return True


def _is_harmed(s: Scope) -> bool:
    verb = s.end + (s.key(s.end) in ("must", "may", "also", "then"))
    if s.said()[0] == "his":
        return s.key(s.end) in ("hand", "deck", "discard", "reserve", "entity", "follower", "followers", "turn", "next")
    if s.said()[0] != "he":
        return follows(s, ("silence", "from")) or s.key(s.end) == "-"
    return not forms(s.key(verb)).isdisjoint(("lose", "discard", "draw", "sacrifice", "reveal")) or (
        s.key(verb + 1) in ("-", "silenced") or (s.key(verb + 1) == "not" and s.key(verb + 2) in ("cast", "play"))
    )


def is_removed(s: Scope) -> bool:
    """Whether this pronoun is what leaves the table, as in "destroy it" or "it cannot be destroyed"."""
    if s.key(s.start - 1) in ("on", "to", "from"):
        return False
    after = list(takewhile(lambda key: key in _AUXILIARIES, map(s.key, range(s.end, s.end + 4))))
    return follows(s) or s.key(s.end + len(after)) in ("destroyed", "returned", "leaves", "breaks")


def means_this_accessory(s: Scope) -> bool:
    """Of the two that "it" can be on an Accessory, only the card is given up, or is there without being named."""
    if s.role != ACCESSORY or s.said() != ["it"] or not is_removed(s):
        return False
    check_one_is_meant(s)
    return s.peek("entity") is None or (s.peek("entity") == WEARER and follows(s, _GIVING_UP))


def check_one_is_meant(s: Scope) -> None:
    """Once an Accessory has named its wearer, "destroy it" means the wearer only if that is all it has spoken of."""
    if s.peek("entity") != WEARER or s.peek("table") not in (None, THIS) or is_later(s, "table", "entity"):
        return
    if s.latest in ("hidden", "counters") and not follows(s, ("destroy",)):
        return
    if not is_removed(s) or follows(s, (*_GIVING_UP, "move", "lose")):
        return
    before = [word.key for word in s.source.words[: s.start]]
    named = any(key == "this" and after not in ("round", "turn", "way") for key, after in pairwise([*before, ""]))
    is_bought = s.key(s.start - 2) == "to"
    is_over = s.waiting_for in ("victor", "defeated") and "would" not in before  # then either can be taken back
    if not follows(s) and "this" in s.sentence_keys()[s.end - s.sentence_start :]:
        return  # "if it would be destroyed, destroy this instead" tells them apart
    by_itself = s.subject == WEARER and follows(s)
    if named or is_bought or is_over or by_itself or s.mentions["entity"][1] <= s.sentence_start:
        s.object_to(s.two_meanings("this card", "the wearer"))


def mention_had(s: Scope, count: Count | None) -> None:
    """After "each rival with a Weapon", "destroy it" means that Weapon."""
    if count and count.kind in ("accessories", "cards", "discards", "hand"):
        s.mention("had", count)


def means_what_is_had(s: Scope) -> bool:
    if not is_later(s, "had", "table", "hidden"):
        return False
    count: Count = s.peek("had")
    if count.kind in ("hand", "discards"):
        return count.sort != ANY_CARD and follows(s, _FOR_CARDS_IN_PILES)
    return follows(s) and (count.which is None or count.which.role == ACCESSORY)


def what_is_had(s: Scope, determiner: Determiner) -> Things:
    count: Count = s.recall("had")

    def players(who: Who) -> Players | None:
        whose: Who = s.recall("player") if who == THEM else who
        return None if who == EVERYONE else Players(replace(whose, kind="each") if whose.kind == "chosen" else whose)

    if count.kind == "hand" or count.kind == "discards":
        if count.who.kind == "each" or (count.who == THEM and s.peek("player").kind == "chosen"):
            raise Unfit
        return Things(determiner=determiner, sort=count.sort, place=count.kind, holder=players(count.who))
    which = count.which or Which("each", count.sort.tag, count.who)
    only(which, "kind", "tag", "on", "owner", "sort")
    sort = replace(which.sort, type=ACCESSORY, tag=which.tag)
    return Things(determiner=determiner, sort=sort, place="play", on=players(which.on), holder=players(which.owner))


def passes_over_a_price(s: Scope) -> bool:
    """In "when a rival casts a Spell, discard a card to copy it", what is given up is only the price."""
    which = s.peek("table")
    if which == THIS and s.role == ACCESSORY and s.peek("entity") is None and s.said() in (["it"], ["that", "card"]):
        return is_later(s, "table", "entity") and follows(s, ("destroy", "move"))
    if not which or which == THIS or s.key(s.start) not in ("it", "that") or s.key(s.start + 1).startswith("follower"):
        return False
    paid = s.deed in ("discard", "discard-at-random", "kill", "draw")
    return follows(s, ("destroy", "move", "silence")) or (
        paid and which.tag == "event" and follows(s, ("copy", "return"))
    )
