"""What "it" means when the nearest noun is not the thing that is meant."""

from collections.abc import Collection
from dataclasses import replace
from typing import Final

from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import Determiner
from mythtable.gods.cards.language.nouns.players import Players
from mythtable.gods.cards.language.nouns.things import Things
from mythtable.gods.cards.language.scope import THIS, Scope, Topic
from mythtable.gods.cards.language.tokens import forms
from mythtable.gods.cards.language.trees import only
from mythtable.gods.cards.terms import ACCESSORY, ANY_CARD, EVERYONE, THEM, Count, Which, Who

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
    if not which or which == THIS or s.key(s.start) not in ("it", "that") or s.key(s.start + 1).startswith("follower"):
        return False
    paid = s.deed in ("discard", "discard-at-random", "kill")
    return follows(s, ("destroy", "move", "silence")) or (
        paid and which.tag == "event" and follows(s, ("copy", "return"))
    )
