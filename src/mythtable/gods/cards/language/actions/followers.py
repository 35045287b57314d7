"""Moving Followers. Every wording comes down to a number, a source and a destination."""

from dataclasses import replace
from typing import Final

from mythtable.core.messages import tr
from mythtable.gods.cards.language.facts.events import OF_FOLLOWERS
from mythtable.gods.cards.language.grammar import rule, same, table
from mythtable.gods.cards.language.mistakes import Unfit, misworded
from mythtable.gods.cards.language.nouns.amounts import (
    ALL,
    ROLL,
    THAT_MANY,
    Amount,
    Determiner,
    fraction,
    not_the_last_effect,
)
from mythtable.gods.cards.language.nouns.counts import count_of
from mythtable.gods.cards.language.nouns.players import Players, settled
from mythtable.gods.cards.language.nouns.things import Things
from mythtable.gods.cards.language.scope import Scope, is_one_of, one_of
from mythtable.gods.cards.statements import Effect, Statements
from mythtable.gods.cards.terms import ACCESSORY, WEARER, YOU, Count, Who
from mythtable.gods.cards.verbs import Instruction

_RESERVE: Final = Things(place="reserve")
_ISLAND: Final = Things(place="island")
_GRAVEYARD: Final = Things(place="graveyard")
# After these the rules no longer remember how many Followers "them" were.
_WITH_ANOTHER_NUMBER: Final = (
    "change", "draw", "discard", "look", "shuffle", "destroy", "return", "move", "add-counters", "remove-counters",
)  # fmt: skip


def _moved(s: Scope, followers: Things, source: str, to: Things, verb: str = "") -> Statements:
    """`source` is where they come from if the words do not say."""
    if followers.event and followers.period and followers.is_all:  # "each Follower you sacrificed this round"
        followers = Things("follower", Determiner("a", Amount(per=count_of(s, followers))))
    followers.only("place", "holder", "this_way")
    if followers.this_way and not followers.place:
        raise s.refusal(tr("That Follower could be in more than one place. Say where it is, and where it goes."))
    place = followers.place or source
    if not place:
        start = s.start + next((n for n, key in enumerate(s.said()) if key.startswith(("follower", "meeple"))), 1)
        typed = s.typed(start, start + 1)
        raise s.two_meanings(f"{typed} on the Island", f"{typed} in a chosen opponent's reserve", start, start + 1)
    holder = (settled(s, followers.holder, s.actor) if followers.holder else s.actor) if place == "reserve" else None
    taker = (settled(s, to.holder, s.actor) if to.holder else s.actor) if to.place == "reserve" else None
    if place == to.place and (holder == taker or (s.role != ACCESSORY and {holder, taker} == {YOU, WEARER})):
        if verb == "steal":
            raise misworded("you", tr("'you' does not fit after 'from': Followers are stolen from an opponent."))
        raise Unfit
    verbs: dict[tuple[str, str], Instruction] = {
        ("supply", "island"): "summon",
        ("island", "reserve"): "convert",
        ("island", "graveyard"): "kill-on-island",
        ("graveyard", "island"): "revive",
        ("graveyard", "reserve"): "revive-to-reserve",
    }
    if verb == "kill":
        verbs["reserve", "graveyard"] = "kill-in-reserve"
    if taker == YOU:
        verbs["reserve", "reserve"] = "steal"
    if named := verbs.get((place, to.place)):
        effect = Effect(named, holder or taker or YOU)
    else:
        second = taker if holder else None
        effect = Effect("transfer", holder or taker or YOU, to=second, source=place, destination=to.place)  # type: ignore[arg-type]
    left = Players(one_of(taker) if taker and taker.kind == "each" else taker) if taker else None
    if place in ("island", "graveyard"):
        s.mention("source", Things("follower", place="island" if place == "island" else "graveyard"))
    s.mention("followers", Things("follower", place=to.place, holder=left, this_way=True))
    return (_how_many(s, followers, place, holder).of(effect),)


def _how_many(s: Scope, followers: Things, place: str, holder: Who | None) -> Amount:
    share = followers.determiner.amount.share
    if followers.this_way and followers.determiner == Determiner():
        is_price = s.waiting_for and (s.modal or s.key(s.start - 1) == "to" or "do" in s.sentence_keys())
        if s.deed in _WITH_ANOTHER_NUMBER and not is_price:
            s.object_to(not_the_last_effect(s))
        return Amount(per=THAT_MANY)
    if followers.this_way and not followers.is_all and s.deed in OF_FOLLOWERS and followers.amount.per is None:
        amount = followers.amount  # as in "one of them", of which there may be none
        return replace(amount, number=1, per=Count("least", parts=(Amount(amount.number).count, THAT_MANY)))
    if not followers.is_all or followers.determiner.kind == "bare":
        return followers.amount
    if place == "supply":
        raise Unfit
    if share == 1:
        return ALL
    everyone = Count("reserve", one_of(holder) if holder.kind == "each" else holder) if holder else Count(place)  # type: ignore[arg-type]
    return Amount(per=fraction(everyone, share, followers.determiner.amount.rounding))


same("follower_goal", "[back] TO <follower_place>")


@rule("follower_goal", "to <who>")
def to_player(s: Scope, who: Players) -> Things:
    return Things(place="reserve", holder=who)


def _only(followers: Things, to: Things, sources: tuple[str, ...], destinations: tuple[str, ...]) -> None:
    if followers.place not in ("", *sources) or to.place not in destinations:
        raise Unfit


@rule("action", "summon <followers> [<to:follower_goal>]")
def summon(s: Scope, followers: Things, to: Things = _ISLAND) -> Statements:
    _only(followers, to, ("supply",), ("island", "reserve"))
    return _moved(s, followers, "supply", to)


@rule("action", "convert/recruit/collect/claim <followers> [<to:follower_goal> | and PLACE it/them <to:follower_goal>]")
def convert(s: Scope, followers: Things, to: Things = _RESERVE) -> Statements:
    _only(followers, to, ("island", "reserve", "graveyard", "supply"), ("reserve",))
    if (
        s.said()[0].startswith("collect")
        and not followers.place
        and {"extra", "additional", "more", "bonus"} & set(s.said())
    ):
        return _moved(s, followers, "supply", to)  # the winner has all of the Island's already
    return _moved(s, followers, "island", to)


@rule("action", "steal <followers> [<to:follower_goal>]", "(gain|take) control of <followers>")
def steal(s: Scope, followers: Things, to: Things = _RESERVE) -> Statements:
    if not followers.place:
        victim = Players(s.recall("player")) if s.peek("player") and s.actor == YOU else None
        if victim and victim.named and is_one_of(victim.named) and s.refers_back:
            raise s.two_meanings(f"{s.typed()} from each of them", f"{s.typed()} from a chosen opponent")
        followers = replace(followers, place="reserve", holder=victim or Players(determiner=Determiner("a"), foe=True))
        if s.actor != YOU:
            raise Unfit
    if s.said()[-2:] in (["from", "opponents"], ["from", "rivals"]):
        noun = s.said()[-1].removesuffix("s")
        raise s.two_meanings(f"each {noun}", f"a chosen {noun}", s.end - 1)
    return _moved(s, followers, "", to, "steal")


@rule("action", "kill all but <number> [of the] <follower_kind>")
def kill_all_but(s: Scope, number: int, follower_kind: Things) -> Statements:
    if follower_kind.place != "island":
        raise Unfit
    rest = Amount(per=Count("difference", parts=(Count("island"), Amount(number).count)))
    return kill(s, replace(follower_kind, determiner=Determiner("a", rest)))


@rule("action", "kill/destroy/slay/eat/devour <followers> [and PLACE it/them TO GRAVEYARD]")
def kill(s: Scope, followers: Things) -> Statements:
    _only(followers, Things(), ("island", "reserve"), ("",))
    return _moved(s, followers, "reserve" * (s.actor != YOU), Things(place="graveyard"), "kill")


@rule("action", "sacrifice/pay/spend/lose/tribute/offer <followers> [<to:follower_goal>]")
def sacrifice(s: Scope, followers: Things, to: Things = _GRAVEYARD) -> Statements:
    if s.said()[0].startswith("sacrifice") and to.place == "reserve":
        if not (to.holder and to.holder.entity):
            raise Unfit
        to = _GRAVEYARD  # an Entity has no reserve, and is only honoured
    return _moved(s, followers, "reserve", to)


@rule(
    "action",
    "(revive/resurrect/raise/rescue | bring back) <followers> [<to:follower_goal> "
    "| and PLACE it/them <to:follower_goal>]",
)
@rule("action", "revive/resurrect <to:follower_goal> <followers>")
def revive(s: Scope, followers: Things, to: Things = _ISLAND) -> Statements:
    _only(followers, to, ("graveyard",), ("island", "reserve"))
    s.doubt -= to is not _ISLAND and "and" in s.said()  # it is one move, and not two
    return _moved(s, followers, "graveyard", to)


@rule("action", "gain/get/receive/take <followers> [<to:follower_goal> | and PLACE it/them <to:follower_goal>]")
def gain(s: Scope, followers: Things, to: Things = _RESERVE) -> Statements:
    s.doubt -= to is not _RESERVE and "and" in s.said()
    if s.said()[0].startswith("take") and not followers.place:
        rest = s.typed(s.start + 1)
        raise s.two_meanings(f"convert {rest}", f"take {rest} from the supply")
    return _moved(s, followers, "supply", to)


@rule("action", "+ <amount> FOLLOWER [<to:follower_goal>]")
def plus(s: Scope, amount: Amount, to: Things = _RESERVE) -> Statements:
    return _moved(s, Things("follower", Determiner("a", amount)), "supply", to)


table("PLACE", {"put/place/add/move/send/return/bring": None})


@rule("action", "PLACE <followers> <to:follower_goal>", "give/pay <followers> <to:follower_goal>")
def place(s: Scope, followers: Things, to: Things) -> Statements:
    verb = s.said()[0].removesuffix("s")
    fresh = (
        verb in ("put", "place", "add")
        and to.place in ("island", "reserve", "graveyard")
        and (s.actor == YOU or to.place != "graveyard")
    )
    if fresh and to.place == "graveyard" and verb != "add":
        return _moved(s, followers, "", to, "kill")
    return _moved(
        s,
        followers,
        "supply" if fresh else "reserve" * (s.actor != YOU or verb in ("give", "pay", "return")),
        to,
        "kill" * (s.actor == YOU),
    )


@rule("action", "give/pay <who> <followers>")
def give(s: Scope, who: Players, followers: Things) -> Statements:
    return _moved(s, followers, "reserve", to_player(s, who))


@rule("action", "remove <followers>")
def remove(s: Scope, followers: Things) -> Statements:
    return _moved(s, followers, "", Things(place="supply"))


@rule("whole_clause", "<followers> (go/return/move | is placed/put/moved/sent/returned/added) <to:follower_goal>")
@rule("whole_clause", "<followers> (is killed | die)", to=Things(place="graveyard"))
def are_moved(s: Scope, followers: Things, to: Things) -> Statements:
    is_new = not (followers.place or followers.holder or followers.this_way or followers.event)
    if to.place == "island" and is_new and not {"placed", "put", "added"}.isdisjoint(s.said()):
        return summon(s, followers)
    return _moved(s, followers, "", to, "kill")


@rule("action", "double the [number of] <follower_kind>")
def double(s: Scope, follower_kind: Things) -> Statements:
    if follower_kind.place != "island":
        raise Unfit
    return (Effect("summon", amount=1, per=Count("island")),)


@rule(
    "action",
    "summon/add FOLLOWER [TO ISLAND] until (there is <number> [on ISLAND | there] | (ISLAND | it) have/hold <number>)",
)
def fill_the_island(s: Scope, number: int) -> Statements:
    lacking = Count("difference", parts=(Amount(number).count, Count("island")))
    return summon(s, Things("follower", Determiner("a", Amount(per=lacking))))


@rule("action", "add ROLLED TO ISLAND")
def add_the_roll(s: Scope) -> Statements:
    return summon(s, Things("follower", Determiner("a", Amount(per=ROLL))))


@rule(
    "action",
    "(PLACE|revive|take) <followers> ,/:/— <some:number> <first:follower_goal> "
    "[,] and <rest:number> <second:follower_goal>",
)
def share_out(s: Scope, followers: Things, some: int, first: Things, rest: int, second: Things) -> Statements:
    if followers.amount != Amount(some + rest):
        raise Unfit
    source = "graveyard" * (s.key(s.start) == "revive")
    parts = (
        (replace(followers, determiner=Determiner("a", Amount(n))), to) for n, to in ((some, first), (rest, second))
    )
    return tuple(effect for part, to in parts for effect in _moved(s, part, source, to))


@rule("action", "remove/take <followers> and PLACE it/them <to:follower_goal>", doubt=-2)
def takes_to(s: Scope, followers: Things, to: Things) -> Statements:
    if not followers.place:
        raise Unfit
    return _moved(s, followers, "", to, "kill" * (s.actor == YOU))


@rule("action", "set the number of FOLLOWER on ISLAND to <number>")
def set_the_island(s: Scope, number: int) -> Statements:
    over = Count("difference", parts=(Count("island"), Amount(number).count))
    return Effect("transfer", YOU, 1, over, source="island", destination="supply"), *fill_the_island(s, number)
