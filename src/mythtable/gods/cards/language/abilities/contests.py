"""Contests: "whoever rolls higher", "if your card has the higher Faith", "on a tie"."""

from dataclasses import replace
from typing import Final, Literal

from mythtable.core.messages import tr
from mythtable.gods.cards.language.abilities.layout import change_last
from mythtable.gods.cards.language.abilities.results import compared, gives_a_result
from mythtable.gods.cards.language.grammar import rule, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.players import Players
from mythtable.gods.cards.language.scope import Scope, all_of, one_of
from mythtable.gods.cards.language.trees import found
from mythtable.gods.cards.statements import Effect, If, Lasting, May, Statements
from mythtable.gods.cards.terms import EVERYONE, THEM, YOU, Condition, Count, Who

# Which end wins, and whether it must differ from the other end, as "higher" must and "highest" need not.
Rank = tuple[Literal["most", "fewest"], bool]
Contest = tuple[str, Rank]  # with the name of its results

_TOOK_PART: Final = Condition("has-result", THEM)
# Any card is higher than none.
_ALONE: Final = Condition("at-most", count=Count("players", Who("each", "player", where=_TOOK_PART)), bound=1)
_OTHERS: Final = Who("each", "opponent")

table(
    "rank",
    {
        "higher/greater/larger/bigger/more": ("most", True),
        "highest/greatest/largest/biggest/most/high": ("most", False),
        "lower/smaller/less/fewer": ("fewest", True),
        "lowest/smallest/least/fewest/low": ("fewest", False),
    },
)

synonyms(
    A_ROLL="roll/result/number/total",
    ITS_FAITH="[printed/base] FAITH",
    TURNS_UP="reveal~/show~/discard~/flip~",
    WHOEVER="whoever | (the [one] | whichever) player/battler/one [of you] (who|THAT) | whichever of you",
    ON_A_TIE=(
        "(if ((there | it) is a | [you | they | the (roll/result/card/FAITH)] [is]) (tie~ | equal | the same) "
        "| (in case of | in the event of | on | in) a tie | tie~ :) [,/:]"
    ),
)


@rule("placing", "roll~ [the/a] <rank> [A_ROLL]", "(have/get~) the/a <rank> roll/result", name="roll")
@rule("placing", "TURNS_UP [the/a (card/entity/one) with] [the/a] <rank> ITS_FAITH [card]", name="faith")
@rule("placing", "TURNS_UP [the] <rank> card", name="")
def placing(s: Scope, rank: Rank, name: str) -> Contest:
    counts_cards = {"more", "most", "less", "least", "fewer", "fewest"} & set(s.said())
    return name or ("cards" if counts_cards else "faith"), rank


def _ranked(name: str, rank: Rank) -> Players:
    result, where = Count("result", THEM, name=name), _TOOK_PART
    if rank[1]:
        top, bottom = (Count("result", EVERYONE, fold=fold, name=name) for fold in ("most", "least"))
        differs = Condition("more", count=top, than=bottom)
        if name == "faith" and rank[0] == "most":
            differs = Condition("any", parts=(differs, _ALONE))
        where = Condition("all", parts=(where, differs))
    return Players(Who("each", "player", extreme=rank[0], measure=result, where=where))


def _after_cards(s: Scope) -> bool:
    last = found(s.open.sentences[-1:], Effect) if s.open else []
    return any(gives_a_result(one, "faith") for one in last)


@rule("named", "WHOEVER <contest:placing>", doubt=-1)
def whoever(s: Scope, contest: Contest) -> Players:
    if contest[0] == "cards" and not (s.peek("contest") or _after_cards(s)):
        raise Unfit  # it may mean in the whole round
    s.mention("contest", contest)
    s.refers_back = True
    return _ranked(*contest)


@rule("named", "[the] [player/battler/one with the] <rank> (roll/roller/result)", name="roll", doubt=-1)
@rule("named", "(the player/battler/one whose | whoever 's) roll/result is [the] <rank>", name="roll")
@rule("named", "(the player/battler/one whose | whoever 's) card (have [the] <rank> ITS_FAITH)", name="faith")
@rule("named", "(the player/battler/one with | whoever have) the <rank> [ITS_FAITH] card", name="faith", doubt=1)
def the_one_with(s: Scope, rank: Rank, name: str) -> Players:
    if (
        name == "faith"
        and "card" in s.said()[-1]
        and {"more", "most", "less", "least", "fewer", "fewest"} & {*s.said()}
    ):
        raise Unfit  # the size of a hand
    return whoever(s, (name, rank))


@rule("named", "the other [player/one]", "the loser", doubt=-1)
def the_other(s: Scope) -> Players:
    """Of two, so after "higher" or "lower"."""
    name, (end, of_two) = s.recall("contest")
    if not of_two:
        raise Unfit
    return _ranked(name, ("fewest" if end == "most" or "loser" in s.said() else "most", True))


@rule("test", "<who:named> <contest:placing> [than <other:named>]", doubt=-1)
def comes_first(s: Scope, who: Players, contest: Contest, other: Players | None = None) -> Condition:
    name, (end, _) = contest
    if name == "cards" or not who.named or (other and not other.named):
        raise Unfit
    one, rest = who.named, other.named if other else _OTHERS if who.named == YOU else YOU
    assert rest
    if one.kind not in ("you", "that") or rest == one or (other and rest.kind not in ("you", "that")):
        raise Unfit
    s.mention("contest", contest)
    s.refers_back = True
    own, fold = Count("result", one, name=name), "most" if end == "most" else "least"
    best = Count("result", rest, fold=fold if rest == _OTHERS else "sum", name=name)  # type: ignore[arg-type]
    wins = Condition("more", count=own, than=best) if end == "most" else Condition("more", count=best, than=own)
    if name != "faith":
        return wins
    opposed = Condition("has-result", rest)
    if end == "most":
        return Condition(
            "all", parts=(Condition("has-result", one), Condition("any", parts=(wins, replace(opposed, negated=True))))
        )
    return Condition("all", parts=(Condition("has-result", one), opposed, wins))


@rule("test", "(yours | your roll/result/card) is [the] <rank>", doubt=1)
@rule("test", "(yours | your card) have [the] <rank> ITS_FAITH")
def yours_is(s: Scope, rank: Rank, theirs: bool = False) -> Condition:
    rolled = any(word.key.startswith("roll") for word in s.source.words[: s.end])
    name = "roll" if rolled and not {"card", "faith"} & set(s.said()) else "faith"
    if name == "faith" and not (s.peek("contest") or _after_cards(s)):
        raise Unfit
    return comes_first(s, Players(s.recall("that") if theirs else YOU), (name, rank))


rule("test", "(theirs | their roll/result/card) is [the] <rank>", theirs=True, doubt=1)(yours_is)
rule("test", "(theirs | their card) have [the] <rank> ITS_FAITH", theirs=True)(yours_is)


@rule("level", "ON_A_TIE")
def level(s: Scope) -> Who:
    """Those who share the place that the contest is for. "You both" is then you and the player whom you chose."""
    name, (end, _) = s.recall("contest")
    tied = _ranked(name, (end, False)).named
    assert tied
    s.mention("player", s.peek("that") or one_of(tied))
    return tied


@rule("named", "(each|all|both|the) tied player/battler | both [player/battler]", doubt=-2)
def the_tied(s: Scope) -> Players:
    if not {"tie", "tied", "ties"} & {word.key for word in s.source.words[s.sentence_start : s.end]}:
        raise Unfit
    name, (end, of_two) = s.recall("contest")
    if "both" in s.said() and not (of_two or s.peek("that")):
        raise Unfit
    return replace(_ranked(name, (end, False)), plural=s.said()[0] != "each")


@rule("rider", "[a] (card | spell) (without | with no) [a] ITS_FAITH [value] count as 0/zero")
def counts_as_zero(s: Scope) -> None:
    """They always do."""


@rule("rider", "<level> <body>", doubt=-2)
@rule("rider", "<level> (nobody | no one | neither [player | of you]) (do | win~ | get anything)", body=(), doubt=-3)
def on_a_tie(s: Scope, level: Who, body: Statements) -> None:
    """It takes the place of what the last sentence gives."""
    if not s.open:
        raise Unfit
    ranks = {all_of(who) for who in found(s.open, Who) if who.measure and compared(who) and who.where == _TOOK_PART}
    if len(ranks) > 1 or (ranks and ranks & {all_of(who) for who in found(s.open.sentences[:-1], Who)}):
        raise s.refusal(tr("It is not clear which of the results this tie is between. Reward only one of them."))
    if "you" in s.said() and {"both", "each"} & set(s.said()) and not s.peek("that"):
        raise Unfit
    tie = Condition("at-least", count=Count("players", level), bound=2)

    def change(old: Statements) -> Statements:
        start = next((n for n, one in enumerate(old) if compared(one)), None)
        if start is None:
            raise Unfit
        first = old[start]
        if isinstance(first, Lasting | May) or any(gives_a_result(one, "roll") for one in found(first, Effect)):
            raise Unfit
        return (*old[:start], If(tie, body, old[start:]))

    change_last(s, change)
