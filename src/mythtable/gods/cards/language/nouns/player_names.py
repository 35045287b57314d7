"""Wordings that name players: "you", "the wearer", "that rival", "they"."""

from dataclasses import replace

from mythtable.core.messages import tr
from mythtable.gods.cards.language.grammar import rule, same, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit, misworded
from mythtable.gods.cards.language.nouns.amounts import Determiner
from mythtable.gods.cards.language.nouns.antecedents import (
    follows,
    is_later,
    is_this_entity,
    means_the_chosen_entity,
    means_this_accessory,
    means_what_is_had,
    other_than_yours,
)
from mythtable.gods.cards.language.nouns.players import Players, described
from mythtable.gods.cards.language.scope import THIS, Scope
from mythtable.gods.cards.language.tokens import number_of, singulars
from mythtable.gods.cards.language.trees import found
from mythtable.gods.cards.statements import DEFEAT, VICTORY
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, EVERYONE, SPELL, THEM, WEARER, YOU, Which, Who

table("who", {"your face down entity": Players(YOU, entity=True)})

table(
    "named",
    {
        "you/yourself": Players(YOU),
        "your champion | one of your entities | a entity you control": Players(YOU, entity=True),
        "your [own/current] entity/creature/minion | (a|target) friendly/allied entity | (a|target) ally": Players(
            YOU, entity=True
        ),
        "the [round/battle] ['s] winner/victor | the winner/victor of FIGHT | the winning player": Players(
            Who("winner")
        ),
        "whoever win~ [FIGHT] | the player (who|THAT) win~ [FIGHT]": Players(Who("winner")),
        "the winning entity": Players(Who("winner"), entity=True),
        "the first player | the player with MARKER | whoever have/hold MARKER": Players(Who("first")),
        "the active/current player | the player whose turn it is": Players(Who("current")),
    },
)


@rule(
    "named",
    "the winner/victor of FIGHT | (whoever | the player (who|THAT)) wins [FIGHT] | this round 's winner",
    doubt=-1,
)
def the_winner_to_be(s: Scope) -> Players:
    s.later = True
    return Players(Who("winner"))


table("side", {"left": "left", "right": "right"})


@rule("named", "the [next] <person_head> (to|on) your <side>", "your <side> [hand] (neighbor/neighbour|<person_head>)")
@rule("named", "the next <person_head> [clockwise | in turn order]", side="left")
def neighbour(s: Scope, side: str, person_head: Players | None = None) -> Players:
    players = replace(person_head or Players(), foe=True)
    return Players(replace(described(s, players), kind="left" if side == "left" else "right"), entity=players.entity)


@rule("named", "the wearer/bearer/wielder/host/holder", "its wearer/bearer/wielder/host", "wearer/bearer/wielder/host")
@rule("named", "[the] equipped/enchanted/attached/cursed/host entity/creature/minion/player")
@rule(
    "named",
    "(the entity/one [(THAT|who) is] | whoever is) (wearing/carrying/holding/bearing | equipped with) THIS_CARD",
)
@rule("named", "(the entity/one (THAT|who) | whoever) wear/carry/hold THIS_CARD")
@rule("named", "the entity (to|on) which THIS_CARD is attached/equipped/played")
@rule("named", "the entity [THAT] THIS_CARD is (on | attached/equipped to)")
def wearer(s: Scope) -> Players:
    if s.said()[0] == "its" and s.latest == "table" and s.recall("table").kind == "it":
        return Players(Who("host", tag=s.peek("table").tag), entity=True)
    if s.role != ACCESSORY:
        if s.peek("table") and s.recall("table").kind == "it":
            return Players(Who("host", tag=s.peek("table").tag), entity=True)
        raise misworded("wearer", tr("'wearer' fits only on an Accessory, or after 'As an Accessory'. Try 'you'."))
    return Players(WEARER, entity=True)


synonyms(THIS_CARD="this [card/accessory] | it/he/she/him/her | OWN_NAME")


@rule("named", "this entity/creature/minion")
def this_entity(s: Scope) -> Players:
    if s.role == "Spell":
        raise misworded("this Entity", tr("'this Entity' fits only on an Entity. Try 'your Entity' or 'the wearer'."))
    return Players(WEARER, entity=True)


@rule("named", "this card", doubt=2)
@rule("named", "this | me/i/self")
@rule("named", "<own_name>", doubt=1)
def this_card(s: Scope, own_name: str = "") -> Players:
    if s.role != ENTITY:
        raise Unfit
    return Players(WEARER, entity=True)


@rule("named", "the new/replacement (one | entity) | the replacement/newcomer")
def the_new_one(s: Scope) -> Players:
    who: Who = s.recall("newcomer")
    s.refer_back(s.mentions["newcomer"][1])
    return Players(who, entity=True)


@rule("named", "that/said [same] <person_noun>", "the chosen/same/targeted/target <person_noun>")
@rule("named", "that/the target", person_noun=Players(entity=True))
@rule("named", "the <person_noun>", doubt=1)
def that_player(s: Scope, person_noun: Players) -> Players:
    if person_noun.tag or person_noun.where or singulars(s.key(s.end - 1)):
        raise Unfit
    if person_noun.entity and s.peek("entity") and not (s.peek("that") and s.peek("entity") in (YOU, WEARER)):
        return Players(s.recall("entity"), entity=True)
    if s.peek("that") or s.peek("player") not in (None, None if s.role == ACCESSORY else WEARER):
        return Players(s.recall("that" if s.peek("that") else "player"), entity=person_noun.entity)
    if s.role == ACCESSORY and s.said() == ["that", "player"] and not s.waiting_for and _is_about_the_wearer(s):
        return Players(WEARER)
    if person_noun.entity and s.role == ACCESSORY:
        return Players(WEARER, entity=True)
    if s.said()[0] != "that":
        raise Unfit
    raise misworded("that", tr("'that' points back to a chosen player, and this ability has chosen none."))


def _is_about_the_wearer(s: Scope) -> bool:
    """A Victory or a Defeat is the wearer's, so it needs no other player if the card has spoken of no other."""
    before = [word.key for word in s.source.words[: s.start]]
    alone = not {"wearer", "equipped"}.isdisjoint(before) and all(who.kind in ("you", "wearer") for who in _named(s))
    return not s.open or (s.open.when in (VICTORY, DEFEAT) and alone)


def _named(s: Scope) -> list[Who]:
    return [who for who in found(s.done, Who) if who != EVERYONE]


@rule("named", "they/them/themselves | he or she | him or her | each [one] of them | [each of] those [<person_noun>]")
def they(s: Scope, person_noun: Players | None = None) -> Players:
    if s.peek("player") is None and s.role == ACCESSORY and person_noun is None:
        s.doubt += 2
        return Players(WEARER)
    who = s.recall("player")
    if who == WEARER and s.role != ACCESSORY and s.waiting_for:
        raise Unfit
    if who == WEARER and s.said() == ["they"] and _names_two_players(s):
        s.object_to(s.two_meanings("that player", "the wearer's player"))
    s.doubt += s.said()[0] in ("them", "each") and s.latest in ("table", "hidden", "followers", "counters")
    return Players(who, plural=s.said()[0] in ("they", "those"), entity=bool(person_noun and person_noun.entity))


def _names_two_players(s: Scope) -> bool:
    """As in "Whenever a rival casts a Spell, the wearer gets +1 Faith and they discard a card"."""
    as_entity = s.key(s.mentions["player"][1] - 1) not in ("player", "controller", "owner", "they", "their", "them")
    return as_entity and s.peek("that") not in (None, WEARER)


@rule("named", "it/itself/he/she/him/her/himself/herself")
def it(s: Scope) -> Players:
    if means_what_is_had(s) or means_this_accessory(s):
        raise Unfit
    if is_this_entity(s):
        is_replaced = s.peek("newcomer") == YOU and s.said()[0] in ("he", "she")
        return the_new_one(s) if is_replaced else Players(WEARER, entity=True)
    if s.said() == ["it"] and is_later(s, "somebody", "entity", "table", "hidden"):
        loses = s.key(s.end) == "loses" or s.key(s.end + 1) == "-"
        if follows(s, ("destroy", "return", "silence", "defeat")) or (
            loses and not s.peek("entity") and s.role != ACCESSORY
        ):
            return Players(s.recall("somebody"), entity=True)
        if loses:
            raise s.two_meanings("their Entity", "the wearer" if s.role == ACCESSORY else "your Entity")
    if means_the_chosen_entity(s):
        return Players(s.recall("that"), entity=True)
    if other_than_yours(s):
        return Players(s.resolved(s.recall("that"), entity=True), entity=True)
    before = {word.key for word in s.source.words[s.sentence_start : s.start]}
    if s.said() == ["it"] and before & {"he", "she"} and s.peek("table") not in (None, THIS):
        raise Unfit
    if s.peek("entity") == THEM and s.key(s.start - 1) in ("than", "as"):  # nobody is compared with themselves
        if s.peek("earlier entity") in (None, THEM):
            raise Unfit
        return Players(s.recall("earlier entity"), entity=True)
    if s.said() == ["it"] and _follows_another_subject(s):
        s.object_to(s.two_meanings("their Entity", "the wearer" if s.role == ACCESSORY else "your Entity"))
    if s.peek("entity"):
        if s.peek("entity").is_new and s.peek("newcomer"):
            s.refer_back(s.mentions["newcomer"][1])
        elif s.deed == "replace":
            s.refer_back(s.mentions["entity"][1])
        s.guess(2 * (s.latest != "entity" and s.said()[0].startswith("it")))
        return Players(s.recall("entity"), entity=True)
    if s.peek("that") and s.latest == "table" and s.peek("table").role == SPELL:
        s.guess(2)
        return Players(s.recall("that"), entity=True)
    if s.role == "Spell" or (s.role == ACCESSORY and s.latest == "hidden"):
        raise Unfit
    is_a_card = s.peek("table") not in (None, THIS) or (s.latest == "hidden" and follows(s, ("discard",)))
    if s.said() == ["it"] and is_a_card and follows(s):
        raise Unfit
    if s.said() == ["it"] and s.latest == "hidden" and s.peek("that") and s.peek("that").tag != "event":
        s.object_to(s.two_meanings("that Entity", "this Entity"))
    s.doubt += 3
    s.guess(s.latest is not None and s.peek("table") != THIS and s.said()[0].startswith("it"))
    return Players(WEARER, entity=True)


def _follows_another_subject(s: Scope) -> bool:
    """As in "When a rival chooses this Entity, that rival loses 1 Faith and it gains 1"."""
    other = s.subject is not None and s.subject.kind == "that" and not s.about_entity and s.peek("entity") == s.subject
    gains = s.key(s.end) == "gains" or s.key(s.end + 1) == "+"
    return other and gains and s.key(s.start - 1) in ("and", "but") and s.peek("earlier entity") in (YOU, WEARER)


@rule("named", "its owner/controller/player/caster", "that [card/spell/accessory] 's owner/controller/caster")
@rule("named", "the [spell/card 's] caster/owner/controller", "their owner/controller")
def its_owner(s: Scope) -> Players:
    s.doubt += s.key(s.end) == "'s"  # "its owner's hand" is a stock phrase
    if s.latest == "followers":
        raise Unfit
    if s.peek("causer"):
        if not {"caster", "spell", "card"} & set(s.said()):
            raise s.two_meanings("that player", "the wearer's controller" if s.role == ACCESSORY else "you")
        return Players(s.recall("causer"))
    beside = s.latest == "entity" and (s.peek("entity") == YOU or s.peek("entity").kind in ("wearer", "host"))
    named = not {"accessory", "spell", "caster"}.isdisjoint(s.said())
    if ((beside or named) and (s.peek("table") or THIS).kind == "it") or (
        s.latest == "table" and s.peek("table") != THIS
    ):
        which: Which = s.recall("table")
        if which.kind == "each" and which.on.kind == "that" and s.said()[0] == "its":
            return Players(which.on)
        if which.kind != "it":
            raise Unfit
        return Players(Who("owner", tag=which.tag))
    if s.latest == "hidden":
        if s.role == ACCESSORY and s.peek("hidden").holder == YOU and s.peek("entity") and s.key(s.end) != "'s":
            s.object_to(s.two_meanings("you", "the wearer's player"))
        return Players(s.recall("hidden").holder)
    if s.latest == "table" or (s.role == ACCESSORY and not s.peek("entity")):
        raise s.two_meanings("you", "the wearer")
    entity = it(s)
    if entity.named == YOU and s.role == ACCESSORY and s.key(s.end) != "'s":
        s.object_to(s.two_meanings("you", "the wearer's player"))
    return replace(entity, entity=False)


@rule("named", "(that | this | the | [the] equipped/enchanted/attached/cursed) entity 's owner/controller/player")
@rule("named", "the/its wearer/bearer/host 's owner/controller/player")
def owner_of_that(s: Scope) -> Players:
    if s.role == ACCESSORY and not s.peek("entity"):
        s.mention("entity", WEARER)
    return Players(
        s.recall("entity") if s.said()[0] == "that" else (this_entity if s.role == ENTITY else wearer)(s).named
    )


@rule("named", "the owner/controller of <who>")
def owner_of(s: Scope, who: Players) -> Players:
    return replace(who, entity=False, battling=not who.named, by_entity=who.entity and not who.named)


@rule("named", "THEIR [own] entity")
def their_entity(s: Scope) -> Players:
    return replace(they(s), entity=True, plural=False)


@rule("whose", "your")
def your(s: Scope) -> Players:
    verb = s.start - 4 - (s.key(s.start - 5) == "must")
    if _discards_from_hand(s) and s.key(s.start - 4) == "discard" and s.source.words[verb].opens_line:
        return Players(s.doer)  # at the start of a line, 0.1.0 read "your hand" as that of whoever discards
    return Players(s.your or YOU)


def _discards_from_hand(s: Scope) -> bool:
    verb, _, noun, *rest = (s.key(place) for place in range(s.start - 4, s.end + 1))
    return verb in ("discard", "discards") and noun[:4] == "card" and rest[::2] == ["from", "hand"]


same("whose", "<who> 's")


@rule("whose", "their | his or her")
def their(s: Scope) -> Players:
    if _discards_from_hand(s):
        return Players(s.doer)  # whoever discards, as it has always been read
    if s.subject == WEARER and s.key(s.start - 1) == "in" and _is_a_number(s.key(s.start - 3)):
        return Players(WEARER)  # and so has "if this Entity has 3 cards in their hand"
    return replace(they(s), plural=False)


def _is_a_number(key: str) -> bool:
    return key in ("no", "more", "fewer", "less") or number_of(key) is not None


@rule("whose", "its/his/her/my")
def its(s: Scope) -> Players:
    if s.said()[0] == "my":
        return this_card(s)
    is_amount = (s.key(s.start - 2) == "equal" or s.key(s.start - 1) in ("gains", "copies", "matches")) and s.peek(
        "entity"
    ) in (s.subject, s.last_change and s.last_change.who)
    if is_amount and s.peek("earlier entity") and s.peek("entity") in (YOU, WEARER):  # it does not gain its own Faith
        return Players(s.recall("earlier entity"), entity=True)
    sets_yours = s.key(s.start - 1) in ("becomes", "to") and s.key(s.start - 2) != "equal"
    if sets_yours and s.said() == ["its"] and s.peek("hidden") and s.peek("entity") in (YOU, WEARER):
        s.object_to(s.two_meanings("that card's", "the wearer's" if s.peek("entity") != YOU else "your Entity's"))
    if s.peek("entity") is None and s.peek("player") and s.said()[0] != "its" and not is_this_entity(s):
        return their(s)
    return it(s)


table(
    "person_detail",
    {r"\( you/yourself included \) | , you/yourself included [,] | (friend or foe | , friend or foe [,])": Players()},
)

table(
    "who",
    {
        (
            "any entity [,] (friendly|ally|allied|yours) or (enemy|opposing|a opponent 's | a rival 's) "
            "| a ally or a opponent/enemy/rival | you/yourself or a/any rival/opponent"
        ): Players(determiner=Determiner("a"), battling=True)
    },
)
