"""Players and their Entities as a text describes them, and whom that means in an effect, an event or a count."""

from dataclasses import dataclass, replace
from typing import Final

from mythtable.gods.cards.language.grammar import rule
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import ONE, Determiner
from mythtable.gods.cards.language.scope import Scope, is_one_of
from mythtable.gods.cards.language.tokens import singulars
from mythtable.gods.cards.language.trees import found, merged, negated, only
from mythtable.gods.cards.statements import May
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, THEM, YOU, Condition, Count, Extreme, Group, Who

ENTITY_TAGS: Final = ("angel", "beast", "giant", "god", "hero", "monster", "orisha", "saint")

ACCESSORY_TAGS: Final = ("armour", "curse", "relic", "weapon")

BARE: Final = Determiner()

_MOST_CHOSEN: Final = 4
_CHANGED_BY: Final = {
    "hand": ("draw", "discard", "shuffle"),
    "reserve": ("convert", "steal", "kill", "transfer", "revive"),
    "faith": ("change",),
    "accessories": ("destroy", "return", "move"),
}


@dataclass(frozen=True)
class Players:
    """Somebody `named`, or those whom the other fields describe."""

    named: Who | None = None
    determiner: Determiner = BARE
    entity: bool = False  # the words speak of the Entity, and not of its player
    by_player: bool = False  # as in "each opponent's Entity"
    by_entity: bool = False  # as in "the controller of target Entity"
    face_down: bool = False
    plural: bool = False
    foe: bool = False
    battling: bool = False
    praying: bool = False
    other: bool = False
    tag: str = ""
    extreme: Extreme = ""
    measure: Count | None = None
    where: Condition | None = None
    enemy_at: int | None = None  # the place of "enemy", which may or may not take in those who pray

    @property
    def group(self) -> Group:
        if self.praying and not self.foe and not self.other:
            return "praying"
        if self.battling or (self.entity and not self.by_player):
            return "rival" if self.foe else "battler"
        return "opponent" if self.foe else "player"


ANYBODY: Final = Players()


def described(s: Scope, players: Players) -> Who:
    """All who fit the description."""
    if players.named:
        only(players, "named", "entity", "by_player", "face_down", "plural", "determiner")
        return players.named
    if players.where == Condition("defeated", THEM):  # "each losing battler" is no longer in the battle
        players = replace(players, battling=False, by_player=True)
    other = players.other
    of_entities = players.entity and not players.by_player
    last: Who | None = s.peek("player")
    if other and of_entities and last and is_one_of(last) and last.tag and not players.tag and not s.peek("that"):
        players, other = merged(players, Players(where=not_the_last(s))), False
    elif other and not players.foe and not ((of_entities or players.battling) and s.peek("that")):
        but_wearer = Players(where=Condition("wearing", THEM, negated=True))
        players = merged(players, but_wearer if of_entities and s.role == ACCESSORY else Players(foe=True))
        other = False
    elif other and not s.peek("that"):
        players, other = merged(players, Players(where=not_the_last(s))), False
    if players.praying and players.group != "praying":
        players = merged(players, Players(where=Condition("praying", THEM)))
    if players.face_down:
        players = merged(players, Players(where=Condition("before-reveal")))
    if players.determiner.nth:
        raise Unfit
    return Who("each", players.group, players.tag, players.extreme, players.measure, players.where, other)


def not_the_last(s: Scope) -> Condition | None:
    """What leaves out those whom the text last spoke of."""
    last: Who | None = s.peek("player")
    if last is None or last == THEM:
        return None
    tests = [Condition("tag", THEM, last.tag)] * bool(last.tag) + ([last.where] if last.where else [])
    if last.kind in ("winner", "wearer"):
        tests = [Condition("won" if last.kind == "winner" else "wearing", THEM)]
    changed = any(s.deed in _CHANGED_BY.get(count.kind, ()) for count in found(last.where, Count))
    if len(tests) != 1 or last.extreme or changed:  # by then others would fit
        raise Unfit
    return negated(tests[0])


def meant(s: Scope, players: Players, chooser: Who = YOU) -> Who:
    """Whom an effect falls on. "A rival" is one who is chosen."""
    who, kind, amount = described(s, players), players.determiner.kind, players.determiner.amount
    if players.named:
        return who
    if kind in ("no", "some") or amount.share > 1:
        raise Unfit
    if kind == "each" or (kind in ("bare", "the") and players.plural):
        return _without_doubt(s, players, who)
    if kind == "bare" or (kind == "the" and not who.extreme):
        raise Unfit
    if kind == "random":
        return replace(who, kind="random")
    # In "Next round, a chosen opponent's Entity ...", there is only the player to choose as yet.
    as_entity = players.by_entity or (players.entity and not (players.by_player and "next" in s.sentence_keys()))
    return replace(who, kind="chosen", chooser=None if chooser == YOU else chooser, as_entity=as_entity)


def _without_doubt(s: Scope, players: Players, who: Who) -> Who:
    if (place := players.enemy_at) is not None and who.group == "opponent" and not players.entity:
        ending = "s" * bool(singulars(s.key(place)))
        raise s.two_meanings(f"rival{ending}", f"opponent{ending}", place, place + 1)
    return who


def settled(s: Scope, players: Players, chooser: Who = YOU) -> Who:
    """As `meant`, with any choice made."""
    who, amount = meant(s, players, chooser), players.determiner.amount
    if players.named or amount == ONE:
        return s.resolved(who, players.entity)
    number = _MOST_CHOSEN + 1 if amount.up_to and amount.number > _MOST_CHOSEN else amount.number
    if amount.per or not 0 < number <= _MOST_CHOSEN + amount.up_to or s.peek("that"):
        raise Unfit
    for n in range(number):
        s.resolved(replace(who, other=who.other or n > 0))
        if amount.up_to:
            s.choices = (*s.choices[:-1], May(s.choices[-1:], who=chooser))
    return s.resolved(Who("those"), players.entity)


def anyone(s: Scope, players: Players) -> Who:
    """Whom an event or a test is about. "A rival" is any of them."""
    if players.determiner.kind in ("chosen", "random"):
        return settled(s, players)
    if players.determiner.amount != ONE or players.determiner.kind == "no":
        raise Unfit
    if not players.named and players.determiner.kind == "the" and not players.extreme and not players.plural:
        raise Unfit
    return described(s, players)


def counted(s: Scope, players: Players) -> Count:
    if players.named:
        raise Unfit
    out = players.where is not None and players.where.kind == "defeated"
    players = replace(players, by_player=out, battling=players.battling and not out)
    return Count("players", _without_doubt(s, players, described(s, players)))


rule("anyone", "<players:who>")(anyone)


@rule("target", "<who>")
def target(s: Scope, who: Players) -> Who:
    return settled(s, who, s.actor)


@rule("target_entity", "<who>")
def target_entity(s: Scope, who: Players) -> Who:
    """For a verb that only an Entity can suffer, "each enemy" has one meaning."""
    whom = settled(s, replace(who, enemy_at=None, battling=who.battling or who.enemy_at is not None), s.actor)
    return s.resolved(whom, entity=True)


def tag_types(s: Scope, tag: str) -> set[str]:
    """The types of card that bear the tag, as far as is known."""
    known = {card.type for card in s.source.deck if tag in card.tags}
    return known or ({ENTITY} if tag in ENTITY_TAGS else {ACCESSORY} if tag in ACCESSORY_TAGS else {ENTITY, ACCESSORY})


def mention_place(s: Scope, count: Count) -> None:
    """After "each player with 5 Followers", "one of them" is one of that player's."""
    if count.kind in ("reserve", "hand"):
        s.mention("own", count.kind)
