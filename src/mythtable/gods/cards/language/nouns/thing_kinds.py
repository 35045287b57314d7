"""Wordings for a kind of card, Follower or counter."""

from dataclasses import replace
from typing import Literal

from mythtable.gods.cards.language.grammar import rule, same, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import Amount, Bound, Determiner
from mythtable.gods.cards.language.nouns.players import Players, settled
from mythtable.gods.cards.language.nouns.things import FOES, MINE, Things, entity_card, on_table
from mythtable.gods.cards.language.scope import THIS, Scope
from mythtable.gods.cards.language.tokens import singulars
from mythtable.gods.cards.language.trees import merged
from mythtable.gods.cards.terms import ACCESSORY, ENTITY, SPELL, WEARER, CardType, Event, Sort, Which, Who

table("type", {"entity/creature/minion": ENTITY, "accessory/equipment/artifact/item": ACCESSORY, "spell": SPELL})


@rule("sort", "[<tag>] <kind:type> [card]", "<tag> card", "card")
@rule("sort", "<tag>", doubt=1)
def sort(s: Scope, tag: str = "", kind: Literal[CardType, ""] = "") -> Sort:
    a_name = any(card.name == tag for card in s.source.deck) and not any(tag in card.tags for card in s.source.deck)
    if a_name and s.said()[-1] == '"':
        raise Unfit
    return Sort(kind, tag)


@rule("sort", "non (<tag>|<but:type>) [<kind:type>] [card]")
def sort_but_not(s: Scope, tag: str = "", but: Literal[CardType, ""] = "", kind: Literal[CardType, ""] = "") -> Sort:
    return Sort(kind, but_not=Sort(but, tag))


@rule("sort", "[copy of] <other_name>", "(card|<kind:type>) named/called <other_name>", doubt=2)
def sort_by_name(s: Scope, other_name: str, kind: Literal[CardType, ""] = "") -> Sort:
    s.doubt += 4 * (other_name == s.source.name)
    return Sort(kind, name=other_name)


same("sorts", "<sort>")


@rule("sorts", r"<sort> (, | [,] or | and \/ or) [a] <sorts>")
@rule("sorts", "<sort> [,] and <sorts>", doubt=1)
def either_sort(s: Scope, sort: Sort, sorts: Sort) -> Sort:
    if s.key(s.start + 1) == "," and not sorts.either:
        raise Unfit
    is_counted = s.key(s.start - 1) in ("each", "every", "per")
    if "and" in s.said() and "or" not in s.said() and not singulars(s.key(s.end - 1)) and not is_counted:
        raise Unfit  # "an Entity and a Spell" are two cards
    rest = sorts.either or (sorts,)
    if rest[-1].tag and not sort.type:  # in "Beast or Hero Entity" the noun belongs to both
        return Sort(rest[-1].type or sorts.type, either=tuple(replace(one, type="") for one in (sort, *rest)))
    return Sort(either=(sort, *rest))


@rule("card_head", "<sorts>")
def card_head(s: Scope, sorts: Sort) -> Things:
    return Things(sort=sorts, plural=bool(singulars(s.key(s.end - 1))))


table(
    "card_adjective",
    {
        "other": Things(other=True),
        "enemy/opposing/opponent/hostile": Things(holder=FOES),
        "rival": Things(holder=replace(FOES, battling=True)),
        "friendly/allied | own": Things(holder=MINE),
        "strongest | highest FAITH": Things(extreme="highest"),
        "weakest | lowest FAITH": Things(extreme="lowest"),
        "last/latest/previous | most recent | most recently played/cast": Things(last=True),
        "different/unique/distinct | differently named": Things(different="name"),
        "equipped/attached/installed | face up": Things(place="play"),
        "revealed/excavated": Things(this_way=True, event=Event("look")),
        "drawn": Things(this_way=True, event=Event("draw")),
        "discarded/milled": Things(this_way=True, event=Event("discard")),
        "destroyed": Things(this_way=True, event=Event("destroy")),
    },
)

table("card_head", {"[different] card type | [different] type of card": Things(different="type")})

table("card_head", {"[different/unique] tag": Things(different="tag")})


@rule("card_head", "<first:card_adjective> <second:card_head>")
@rule("card_kind", "<first:card_head> [<second:card_details>]")
@rule("card_details", "<first:card_detail> [<second:card_details>]")
@rule("follower_kind", "<first:follower_head> [<second:follower_details>]")
@rule("follower_details", "<first:follower_detail> [<second:follower_details>]")
def both(s: Scope, first: Things, second: Things | None = None) -> Things:
    if second and second.on and first.different == "tag" and not first.place:
        raise Unfit  # those are the Entity's own tags, which no count reads
    if second and second.extreme and first.on:
        s.doubt += 1  # the Faith may be the wearer's
    return merged(first, second)


same("card_detail", "FROM <card_place>")

table(
    "card_detail",
    {
        "[THAT is] IN_PLAY | from play | IN_BATTLE": Things(place="play"),
        (
            r"[,] including (this [one/card/spell/accessory] | itself | yours | your own) [,] "
            r"| \( including this [one/card/spell/accessory] \)"
        ): Things(),
        "RANDOMLY": Things(determiner=Determiner("random")),
        "YOU_LIKE": Things(picker=MINE),
        "[THAT] you find/found": Things(this_way=True),
        "of THEIR choice/choosing | [THAT] they choose": Things(picker=Players(Who("them"))),
        "(of|with) different names": Things(different="name"),
        "(of|with) different types": Things(different="type"),
        "[THAT] you do not control/own": Things(holder=FOES),
        "(other than|except|besides) this [one/card/accessory/spell] | (other than|except|besides) OWN_NAME": Things(
            other=True
        ),
    },
)


@rule("card_detail", "[THAT is [NOW]] ON <who>")
def worn_by(s: Scope, who: Players) -> Things:
    if who.extreme in ("highest", "lowest") and who.determiner.kind == "a":
        s.doubt += 2  # in "an Accessory on a rival with the highest Faith" it is the Accessory's
    return Things(on=who)


rule("card_detail", "[THAT] <who> (wear/carry | is wearing/carrying | have equipped/attached)")(worn_by)

rule("card_detail", "(THAT target/choose/affect | targeting | aimed at) [only] <who>")(worn_by)


@rule("card_detail", "(from/off | off of) <who>")
def taken_from(s: Scope, who: Players) -> Things:
    s.doubt += 3 * (s.said()[1:] == ["it"] and bool(s.peek("pile")))
    return Things(on=who) if who.entity or who.battling else Things(holder=who)


@rule("card_detail", "[THAT] <who> (control/own | have [IN_PLAY])", "(controlled/owned by | belonging to) <who>")
def controlled_by(s: Scope, who: Players) -> Things:
    in_play = s.said()[-1] not in ("have", "has", "own", "owns")
    return Things(on=who) if who.entity else Things(holder=who, place="play" if in_play else "")


@rule("card_detail", "of <who> 's", doubt=1)
def of_whose(s: Scope, who: Players) -> Things:
    return Things(holder=who)


@rule("card_detail", "[THAT] <who> (hold | is holding)")
def held_by(s: Scope, who: Players) -> Things:
    return Things(holder=who, place="hand")


@rule("card_detail", "(from|among|from among) <cards:card_pronoun>")
def from_those(s: Scope, cards: Things) -> Things:
    if cards.card:
        raise Unfit
    s.doubt += bool(s.peek("pile"))
    return Things(place=cards.place, holder=cards.holder)


@rule("card_detail", "from it/there/them", "in it", "there")
def from_that_pile(s: Scope) -> Things:
    if s.latest == "hidden" and s.mentions["hidden"][1] > s.mentions.get("pile", (None, -1))[1]:
        raise Unfit
    pile: Things = s.recall("pile")
    return pile


@rule("card_detail", "(with | THAT give/grant/provide | giving | worth) the <superlative> [printed/base] FAITH")
def with_the_highest(s: Scope, superlative: str) -> Things:
    return Things(extreme="highest" if superlative == "most" else "lowest")


@rule("card_detail", "(with | THAT have | worth | giving | THAT give) <faith_bound>", "worth <faith_bound:bound>")
@rule("card_detail", "(THAT give | giving | worth) <faith_bound:signed_bound>")
def with_faith(s: Scope, faith_bound: Bound) -> Things:
    if faith_bound.than.kind != "number" or faith_bound.than.name:
        raise Unfit
    value = faith_bound.than.value
    least = {"at-least": value, "more": value + 1, "equal": value}.get(faith_bound.kind)
    most = {"at-most": value, "less": value - 1, "equal": value}.get(faith_bound.kind)
    return Things(sort=Sort(least_faith=least, most_faith=most))


@rule("signed_bound", "+ <number> [FAITH] [<relation:or_beyond>] [FAITH]")
def signed_bound(s: Scope, number: int, relation: Literal["at-least", "at-most", "equal"] = "equal") -> Bound:
    return Bound(relation, Amount(number).count)


@rule("card_detail", "(with|THAT have) the <tag> tag", "tagged <tag>", "THAT is [a] <tag>")
def with_tag(s: Scope, tag: str) -> Things:
    return Things(sort=Sort(tag=tag))


# Followers and counters


@rule("follower_head", "FOLLOWER")
def followers(s: Scope) -> Things:
    return Things("follower", plural=bool(singulars(s.key(s.end - 1))))


table(
    "follower_head",
    {
        "island FOLLOWER": Things("follower", place="island"),
        "graveyard FOLLOWER": Things("follower", place="graveyard"),
    },
)

table("follower_head", {"dead/killed/slain FOLLOWER": Things("follower", place="graveyard")})

same("follower_detail", "[THAT is] [NOW] [left/remaining] FROM <follower_place>")

same("follower_detail", "from/of <holder>", "belonging to <holder>", "[THAT] <holder> have/own/control")

table("follower_detail", {"of your/their choice": Things()})


@rule("follower_detail", "there")
def there(s: Scope) -> Things:
    return Things(place=s.recall("followers").place)


@rule("holder", "<who>")
def holder(s: Scope, who: Players) -> Things:
    return Things(place="reserve", holder=who)


synonyms(COUNTER="counter/token/marker/charge")

same("counter_name", "<word>")


@rule("counter_name", "<sign> <number> [FAITH]")
def faith_counter(s: Scope, sign: int, number: int) -> str:
    return f"{sign * number:+} faith"


@rule("counter_head", "[hosted] [<counter_name>] COUNTER")
def counter_head(s: Scope, counter_name: str = "") -> Things:
    if counter_name in (
        "follower",
        "player",
        "a",
        "the",
        "each",
        "all",
        "any",
        "more",
        "no",
        "hosted",
        "extra",
        "additional",
    ):
        raise Unfit
    name = counter_name or "charge" * s.key(s.end - 1).startswith("charge")
    return Things("counter", name=name, plural=bool(singulars(s.key(s.end - 1))))


@rule("counter_kind", "<counter_head> [on/upon/from <counter_bearer> | here]")
def counter_kind(s: Scope, counter_head: Things, counter_bearer: Which | None = None) -> Things:
    return replace(counter_head, card=counter_bearer)


@rule("counter_bearer", "<cards>")
def on_card(s: Scope, cards: Things) -> Which:
    return on_table(s, cards)


@rule("counter_bearer", "<who>")
def on_entity(s: Scope, who: Players) -> Which:
    counters: Things | None = s.peek("counters")
    if (
        s.said() == ["it"]
        and who.named == WEARER
        and (counters.card in (None, THIS) if counters else not s.peek("entity"))
    ):
        return THIS  # where the text has put them, or all that it has spoken of
    return entity_card(s, settled(s, replace(who, entity=True)))


@rule("card_detail", "of THE_TYPE")
def of_the_named_type(s: Scope) -> Things:
    return Things(sort=s.recall("type"))


@rule("card_head", "(match | matching card | THE_TYPE [of card])")
def matching(s: Scope) -> Things:
    return replace(of_the_named_type(s), this_way=s.said()[0].startswith("match"), plural=True)


@rule("card_kind", "[different/unique] (tag | [card] type | name) among [the | all] <card_kind>")
@rule("card_kind", "[different/unique] (tag | [card] type | name) among <card_kind:owned_cards>")
def differences_among(s: Scope, card_kind: Things) -> Things:
    noun = s.said()[s.said().index("among") - 1].removesuffix("s")
    return merged(card_kind, Things(different="tag" if noun == "tag" else "type" if noun == "type" else "name"))


@rule("card_detail", "(other than | except | not named/called) <sort:named_card>", "THAT is not [a] <sort>", doubt=1)
def but_not(s: Scope, sort: Sort) -> Things:
    return Things(sort=Sort(but_not=sort))


@rule("card_detail", "(other than | except | not named/called) <own_name>", doubt=3)
def but_its_copies(s: Scope, own_name: str) -> Things:
    return but_not(s, Sort(name=s.source.name))


table("card_detail", {"(except | other than | but) (yours | your own)": Things(holder=FOES)}, doubt=1)
