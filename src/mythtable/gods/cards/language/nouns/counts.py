"""How many of something there are."""

from dataclasses import replace
from typing import Literal

from mythtable.core.messages import tr
from mythtable.gods.cards.language.grammar import rule, same, table
from mythtable.gods.cards.language.mistakes import Unfit, misworded
from mythtable.gods.cards.language.nouns import amounts
from mythtable.gods.cards.language.nouns.amounts import ROLL, THAT_MANY, Bound
from mythtable.gods.cards.language.nouns.players import Players, anyone, counted, settled
from mythtable.gods.cards.language.nouns.things import FOES, Things, described_on_table, role_of, singles_out_a_foe
from mythtable.gods.cards.language.scope import THIS, Scope, all_of, is_one_of
from mythtable.gods.cards.language.trees import found, merged, only, said
from mythtable.gods.cards.statements import VICTORY, Effect, May, Modes
from mythtable.gods.cards.terms import (
    ACCESSORY,
    ANY_CARD,
    EVERYONE,
    SPELL,
    THEM,
    WEARER,
    YOU,
    Count,
    Event,
    Sort,
    Which,
    Who,
)

_ALIKE = (
    {"kill", "sacrifice"},
    {"kill", "lose-followers"},
    {"convert", "gain-followers"},
    {"steal", "gain-followers"},
    {"draw", "fetch"},
)


def count_of(s: Scope, things: Things | Players, having: Players | None = None) -> Count:
    """How many there are, or how many somebody is `having`."""
    if isinstance(things, Players):
        if having:
            raise Unfit
        return counted(s, things)
    if things.this_way:
        things.only("this_way", "sort", "different", "event", "holder", "place")
        return _dealt_with(s, things)
    if things.event:
        if singles_out_a_foe(s):  # it would count what all of them did
            raise Unfit
        return _happened(s, things)
    if things.noun == "counter":
        things.only("name", "card")
        bearer = Things(on=having) if having and having.named and having.named.kind != "wearer" else None
        if bearer:
            raise Unfit
        return Count("counters", which=things.card or THIS, name=things.name)
    if things.noun == "follower":
        things.only("place", "holder")
        if things.place in ("island", "graveyard") and not having:
            return Count("island" if things.place == "island" else "graveyard")
        if things.place not in ("", "reserve") or not (things.holder or having or things.place):
            raise Unfit
        return Count("reserve", _holder(s, things.holder, having))
    if things.place in ("those", "picked"):
        things.only("place", "holder", "sort", "different")
        return Count("those-cards", sort=things.sort, different=things.different)
    place = things.place or (
        "hand" if things.sort == ANY_CARD and not things.on and (having or things.holder) else "play"
    )
    if place in ("hand", "deck", "discards"):
        things.only("place", "holder", "sort", "different", "other")  # this card is on the table
        kind: Literal["hand", "deck", "discards"] = place
        return Count(kind, _holder(s, things.holder, having), things.sort, different=things.different)
    return _in_play(s, things, having)


def _holder(s: Scope, named: Players | None, having: Players | None) -> Who:
    if named and having and named.named != having.named:
        word = "your" if named.named == YOU else "their"
        raise misworded(word, tr("'{word}' does not fit the player who has the cards. Leave it out.", word=word))
    players = named or having
    return s.actor if players is None else summed(s, players)


def summed(s: Scope, players: Players) -> Who:
    """Over whom a count runs. Unlike a target, they are not what a later "they" means."""
    if players.named or players.determiner.kind == "each" or players.plural:
        return anyone(s, players)
    return settled(s, players)


def _each_had_another_way(s: Scope) -> bool:
    """Whether several players have just chosen between discarding and something else, which must not be counted."""
    if not s.open or not {"they", "their"}.isdisjoint(s.sentence_keys()):
        return False
    last = s.open.sentences[-1:]
    discards = [(one.source, one.destination) == ("hand", "discards") for one in found(last, Effect)]
    asked = [one.who for one in found(last, Modes)] + [one.who for one in found(last, May)]
    return any(map(is_one_of, asked)) and any(discards) and not all(discards)


def _dealt_with(s: Scope, things: Things) -> Count:
    if things.event and THEM in (things.event.who, things.event.by):
        raise Unfit  # the rules remember what all of them dealt with, and not each
    if things.holder and (s.deed in ("destroy", "return") or is_one_of(things.holder.named or YOU)):
        raise s.refusal(tr("What an effect dealt with is counted for all players together. Leave out whose it was."))
    s.recall("number")
    if things.event and things.event.kind == "discard" and _each_had_another_way(s):
        if things.sort != ANY_CARD or things.different:
            raise Unfit
        return Count("result", EVERYONE, name="cards")
    if (
        things.noun == "card"
        and things.event
        and s.deed == "change"
        and things.event.kind == s.deed_before
        and s.peek("hidden")
    ):
        return Count("those-cards", sort=things.sort, different=things.different)
    kinds = {things.event.kind if things.event else s.deed, s.deed}
    if (
        len(kinds) > 1
        and kinds not in _ALIKE
        and not (things.noun == "card" and kinds <= {"look", "draw", "discard", "send"} and s.deed == "change")
    ):
        raise amounts.not_the_last_effect(s)
    if (
        things.noun == "card"
        and s.peek("hidden")
        and s.deed not in ("destroy", "return")
        and (things.sort != ANY_CARD or things.different)
    ):
        return Count("those-cards", sort=things.sort, different=things.different)
    if things.different or things.sort not in (ANY_CARD, Sort(ACCESSORY)):
        raise Unfit
    return THAT_MANY


def _happened(s: Scope, things: Things) -> Count:
    things.only("event", "period", "sort", "other", "holder", "different", *["place"] * (things.noun == "follower"))
    assert things.event
    event = merged(things.event, Event(things.event.kind, sort=things.sort))
    if event == Event("collect", YOU) and s.open and s.open.when == VICTORY and not things.holder:
        return Count("island")  # the winner collects them once all abilities have acted
    if things.holder:
        side = "on" if event.kind in ("steal", "kill") else "who"
        event = merged(event, Event(event.kind, **{side: anyone(s, things.holder)}))  # type: ignore[arg-type]
    elif things.place == "island" and event.kind == "kill":
        event = replace(event, on_island=True)
    elif things.place:
        raise Unfit
    if things.period is None:
        if s.peek("number") and s.waiting_for != "turn-end" and not things.other and event.kind not in ("play", "use"):
            return _dealt_with(s, things)
        ends_a_turn = s.waiting_for == "turn-end" or (s.refers_back and _is_at_a_turns_end(s))
        things = replace(things, period="turn" if ends_a_turn else "round")
    count = happened(s, event, things.period or "round")
    count = replace(count, different=things.different)
    if things.other:  # this card is among them
        only(event.sort, "type", "tag")
        if event.kind != "play" or event.who not in (YOU, EVERYONE):
            raise Unfit
        if event.sort.type not in ("", s.role) or event.sort.tag not in ("", *s.source.tags):
            return count
        return Count("difference", parts=(count, amounts.number(1)), name=BUT_THIS)
    return count


def happened(s: Scope, event: Event, period: str) -> Count:
    if period == "game":
        raise s.refusal(tr("Nothing is counted over a whole game. Count this round, or a discard pile."))
    if (
        event.kind == "play"
        and event.sort.type == SPELL
        and period == "round"
        and said(event).keys() <= {"kind", "who", "sort"}
    ):
        return Count("spells", event.who, replace(event.sort, type=""))
    return Count("happened", event=event, period="turn" if period == "turn" else "round")


def _in_play(s: Scope, things: Things, having: Players | None) -> Count:
    if having and not (things.on and things.on.named and things.on.named == having.named):
        worn = having.entity or (not things.place and role_of(s, things.sort) == ACCESSORY)
        things = merged(things, Things(on=having) if worn else Things(holder=having))
    if things.on == replace(FOES, battling=True) and "a" in s.said():
        place = s.start + len(s.said()) - 1 - s.said()[::-1].index("a")
        raise s.two_meanings("each rival", "a chosen rival", place, place + 2)
    which = described_on_table(s, replace(things, different=""), any_of=not singles_out_a_foe(s))
    if which.kind != "each" or which.extreme:
        raise Unfit
    if said(which).keys() <= {"kind", "tag", "on"}:
        return Count("accessories", which.on, Sort(tag=which.tag), different=things.different)
    return Count("cards", which=which, different=things.different)


same("kind", "<card_kind>", "<follower_kind>", "<counter_kind>")

same("counted", "<kind>", "<person>")


@rule("count", "<counted>")
@rule("count", "[of] <counted:owned_cards>", "[of] <counted:owned_followers>", "of <counted:card_pronoun>")
@rule("count", "of the <counted>", "of your <counted:person>")
def count(s: Scope, counted: Things | Players) -> Count:
    if isinstance(counted, Players) and counted.named:
        raise Unfit
    if isinstance(counted, Things) and counted.noun == "follower" and counted.place in ("island", "graveyard"):
        s.mention("followers", counted)
    elif isinstance(counted, Things) and (counted.place == "discards" or (counted.on and counted.on.named)):
        s.mention("counted", counted)
    is_own = s.role != SPELL and s.subject in (None, WEARER) and s.said()[0] in ("equipped", "attached")
    if is_own and isinstance(counted, Things) and said(counted).keys() <= {"sort", "plural", "place"}:
        counted = replace(counted, on=Players(WEARER, entity=True)) if len(s.said()) == 2 else counted
    _check_where(s, counted)
    return count_of(s, counted)


def _check_where(s: Scope, counted: Things | Players) -> None:
    """ "For each Weapon" does not say where they are."""
    if isinstance(counted, Players):
        is_bare = counted.entity and len(s.said()) == 1
    else:
        is_bare = counted.noun == "card" and said(counted).keys() <= {"sort", "plural", "other"}
    hidden, said_at = s.mentions.get("hidden", (None, 0))
    at_hand = hidden and said_at <= s.clause_start and (hidden.several or s.deed != "draw")
    if is_bare and (at_hand or s.peek("pile")):
        s.object_to(s.two_meanings(f"{s.typed()} among them", f"{s.typed()} in play"))
    elif is_bare and isinstance(counted, Things) and role_of(s, counted.sort) == ACCESSORY:
        bearer = "the wearer" if s.role == ACCESSORY else "your Entity"
        s.object_to(s.two_meanings(f"{s.typed()} on {bearer}", f"{s.typed()} in play"))


@rule("count", "<sorts> (in it | there | among them)", doubt=-1)
def in_the_open_hand(s: Scope, sorts: Sort) -> Count:
    if not s.peek("pile") or s.peek("pile").place != "hand":
        raise Unfit
    s.refers_back = True
    return Count("those-cards", sort=sorts)


@rule("count", "[point of] FAITH <who> have", "point of <who:whose> FAITH")
def points_of_faith(s: Scope, who: Players) -> Count:
    return Count("faith", summed(s, who))


@rule("counts", "<head:card_head> <first:card_detail> (or/and) <second:card_detail>", doubt=1)
@rule("counts", "<head:follower_head> <first:follower_detail> (or/and) <second:follower_detail>", doubt=1)
def in_both_places(s: Scope, head: Things, first: Things, second: Things) -> Count:
    if not first.place or not second.place or first.place == second.place:
        raise Unfit
    return Count("sum", parts=tuple(count_anywhere(s, merged(head, one)) for one in (first, second)))


def count_anywhere(s: Scope, things: Things) -> Count:
    """Beside a pile, "in play" takes in Entities, which otherwise go by their players."""
    if things.place == "play" and things.sort.tag and not things.sort.type:
        things.only("place", "sort")
        return Count("cards", which=Which("each", things.sort.tag, role="", sort=replace(things.sort, tag="")))
    return count_of(s, things)


@rule("count", "<head:card_head> (fewer/less than | below/under) <number> <details:card_details>")
@rule("count", "<head:follower_head> (fewer/less than | below/under) <number> <details:follower_details>")
def short_of(s: Scope, head: Things, number: int, details: Things) -> Count:
    return Count("difference", parts=(amounts.number(number), count_of(s, merged(head, details))))


@rule("counts", "<first:count> and [for] [each] <second:count>", doubt=1)
def count_of_both(s: Scope, first: Count, second: Count) -> Count:
    keys = s.said()
    if first.kind in ("cards", "accessories") and keys.index("and") < 3 and "each" not in keys:
        raise Unfit  # in "each Spell and Accessory in your discard pile", both are there
    return Count("sum", parts=(first, second))


same("counts", "<count>")

table("count", {"round (played|so far|that has passed) [so far]": Count("round")})


@rule("count", "(point|pip) (rolled | on the die)")
def pips(s: Scope) -> Count:
    return ROLL


def about(measure: Count, who: Who) -> Count:
    """The same count of other players."""
    if measure.kind == "happened" and measure.event:
        count = replace(measure, event=replace(measure.event, who=who))
    elif measure.kind == "cards" and measure.which:
        side = "on" if measure.which.owner == EVERYONE else "owner"
        count = replace(measure, which=replace(measure.which, **{side: who}))  # type: ignore[arg-type]
    elif measure.kind in ("reserve", "hand", "deck", "discards", "accessories", "spells", "faith", "printed-faith"):
        return replace(measure, who=who)
    else:
        raise Unfit
    if all_of(who).kind == "each":
        raise Unfit  # it could only be added up
    return count


BUT_THIS = "but this card"


def compared(
    s: Scope, relation: Literal["more", "less", "equal", "at-least", "at-most"], own: Count, who: Players
) -> Bound:
    """With the same count of others. "More than a rival" is more than one of them, and "than any rival" than all."""
    whom = anyone(s, who)
    than = about(own, whom)
    if whom.kind == "each":
        if relation == "equal":
            raise Unfit
        only(than, "kind", "who", "sort", "different")
        one_will_do = who.determiner.kind in ("a", "some") and "any" not in s.said()
        than = replace(than, fold="most" if (relation in ("more", "at-least")) != one_will_do else "least")
    if relation in ("more", "less") and whom != THEM and own.who != THEM:
        s.mention("number", Count("difference", parts=(own, than) if relation == "more" else (than, own)))
    return Bound(relation, than)


def _is_at_a_turns_end(s: Scope) -> bool:
    return s.open is not None and [event.kind for event in s.open.events] == ["turn-end"]
