"""Raising and lowering Faith."""

from dataclasses import replace

from mythtable.gods.cards.language.grammar import rule, same, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit
from mythtable.gods.cards.language.nouns.amounts import SO_MUCH, THAT_MANY, UNSAID, Amount, amount_of, last_number
from mythtable.gods.cards.language.nouns.players import Players, target_entity
from mythtable.gods.cards.language.scope import THIS, Scope, one_of
from mythtable.gods.cards.statements import Effect, Statements
from mythtable.gods.cards.terms import ENTITY, WEARER, YOU, Count, Who

table("sign", {"+": 1, "-": -1})

table("changing", {"increase/raise/boost/strengthen/buff": 1, "decrease/reduce/lower/weaken/damage/debuff": -1})

table("changed", {"increased/raised/boosted": 1, "decreased/reduced/lowered": -1})

table("gaining", {"gain/get/receive/add": 1, "lose/pay/subtract/spend/sacrifice": -1})

synonyms(MORE="[a] EXTRA | another")


@rule("signed", "[MORE] <sign> [<amount>] [EXTRA] FAITH [more]")
@rule("signed", "[MORE] <sign> <amount> [more]", doubt=2)
def signed(s: Scope, sign: int, amount: Amount = SO_MUCH) -> Amount:
    if amount.per == UNSAID and "faith" not in s.said():
        raise Unfit
    return replace(amount, number=sign * amount.number)


@rule("unsigned", "[MORE] [<amount>] [EXTRA] [point of] FAITH", "a amount of FAITH")
def unsigned(s: Scope, amount: Amount = SO_MUCH) -> Amount:
    return amount


@rule("unsigned", "as much FAITH as <value:as_many_as>")
def as_much_as(s: Scope, value: Count) -> Amount:
    return Amount(per=value)


def changed(s: Scope, who: Who, amount: Amount, sign: int = 1) -> tuple[Effect]:
    if (who != WEARER or s.subject) and not (who == YOU == s.subject and not s.about_entity and s.peek("entity")):
        s.mention("entity", one_of(who) if who.kind == "each" else who)
    return (replace(amount, number=sign * amount.number).of(Effect("change", who)),)


@rule("action", "[get/gain/receive/take/suffer] <amount:signed>")
@rule("action", "(have | is worth | worth | (start/begin [the BATTLE | play] | ENTERS) with) <amount:signed>")
@rule("action", "<sign:gaining> <amount:unsigned>", "(is worth | worth) <amount:unsigned>")
@rule("gift", "<amount:signed>", "<amount:unsigned>")
def change(s: Scope, amount: Amount, sign: int = 1) -> Statements:
    s.static |= s.said()[0] in ("has", "have", "is", "are", "worth")
    s.on_entering |= "with" in s.said()[1:4] and s.role == ENTITY
    if s.subject is None and s.said()[0] in "+-" and s.last_change and _amends(s, s.last_change, amount):
        return changed(s, s.last_change.who, amount)
    unnamed = s.carried and s.subject == YOU and not s.bearer.is_new
    return changed(s, WEARER if unnamed else s.bearer, amount, sign)


def _amends(s: Scope, last: Effect, amount: Amount) -> bool:
    """As in "A rival gets -2 Faith, or -4 Faith if you trail", where the second change is the rival's too."""
    if "faith" not in s.said() or (s.key(s.start - 1) == "or" and s.key(s.start - 2) not in (",", ";", ".")):
        return True
    adds = not {"more", "extra", "additional"}.isdisjoint(s.said())
    return last.amount * amount.number > 0 and (adds or s.key(s.start - 1) == "or" or "instead" in s.sentence_keys())


@rule("action", "have <amount> <sign:more_or_less> FAITH", "get <amount> <sign:more_or_less> FAITH")
def has_more(s: Scope, amount: Amount, sign: int) -> Statements:
    return change(s, amount, sign)


table("more_or_less", {"EXTRA": 1, "less/fewer": -1})


@rule("action", "(is worth | get) <amount> <sign:more_or_less>", doubt=2)
def worth_more(s: Scope, amount: Amount, sign: int) -> Statements:
    if s.said()[0] != "is" and not s.last_change:
        raise Unfit
    return change(s, amount, sign)


@rule(
    "action",
    "take away <amount> of <who:faith_owner>",
    "take <amount:unsigned> (away from | off) <who:target_entity>",
    "take away <amount:unsigned> from <who:target_entity>",
)
def takes_away(s: Scope, amount: Amount, who: Who) -> Statements:
    return changed(s, who, amount, -1)


@rule(
    "action",
    "(get/gain) [just] enough FAITH to (tie [with] | match/equal) (the leader | whoever is in the lead "
    "| the highest FAITH)",
)
def draws_level(s: Scope) -> Statements:
    best = Count("faith", Who("each", "battler"), fold="most")
    return changed(s, s.bearer, Amount(per=Count("difference", parts=(best, Count("faith", s.bearer)))))


@rule(
    "action",
    "<sign:gaining> ((the same | that | a equal) amount [of FAITH] | [just] as much [FAITH] "
    "| the (amount | FAITH) [it/they] lost)",
    doubt=1,
)
def as_much(s: Scope, sign: int) -> Statements:
    if s.deed not in ("change", "gain-faith", "lose-faith") and "faith" not in s.said():
        raise Unfit
    return change(s, Amount(per=last_number(s)), sign)


@rule("action", "gain/get/lose (it | that FAITH)")
def takes_it_over(s: Scope) -> Statements:
    if s.deed not in ("gain-faith", "lose-faith"):
        raise Unfit
    return change(s, Amount(per=last_number(s)), -1 if s.said()[0].startswith("lose") else 1)


@rule("action", "gain <value:term>", doubt=3)
def gains_a_cards_faith(s: Scope, value: Count) -> Statements:
    if value.kind not in ("their-faith", "gift", "faith", "printed-faith") or value.who == s.bearer:
        raise Unfit
    if value.which == THIS and s.role == ENTITY:
        raise Unfit  # an Entity's Faith goes by its player
    return change(s, Amount(per=value))


@rule("action", "lose <amount:signed>")
def loses(s: Scope, amount: Amount) -> Statements:
    return change(s, replace(amount, number=-abs(amount.number)))


@rule("action", "<sign:gaining> <amount> [EXTRA]", doubt=3)
def gains_so_much(s: Scope, sign: int, amount: Amount) -> Statements:
    before = [word.key for word in s.source.words[: s.start]]
    if not (
        s.about_entity or s.deed == "change" or ("faith" in before and not s.peek("followers") and not s.peek("own"))
    ):
        raise Unfit
    return change(s, amount, sign)


@rule("faith_owner", "<who:whose> [current/total/own] FAITH", "the [current/total] FAITH of <who>")
@rule("faith_owner", "<who> 's | yours", doubt=3, who=Players(YOU))
@rule("faith_owner", "FAITH", who=Players(WEARER), doubt=1)
def faith_owner(s: Scope, who: Players) -> Who:
    return target_entity(s, who)


@rule("by_amount", "<value>", "<value:number_of_faith>")
def by_amount(s: Scope, value: Count) -> Amount:
    return amount_of(value)


same("by_amount", "[MORE] <unsigned>")


@rule("number_of_faith", "MORE <number>", "<number> EXTRA", "+ <number>")
def number_of_faith(s: Scope, number: int) -> Count:
    return Amount(number).count


@rule("action", "<sign:changing> <who:faith_owner> by <amount:by_amount>")
@rule("action", "<sign:changing> <who:target_entity> by <amount:by_amount>")
@rule("whole_clause", "<who:faith_owner> (is <sign:changed> | <sign:changing>) by <amount:by_amount>")
@rule(
    "action",
    "add (<amount:signed> | <amount:unsigned> | <amount:by_amount>) to (<who:faith_owner> | <who:target_entity>)",
)
@rule("action", "(subtract/remove/deduct/knock) <amount:unsigned> from/off <who:target_entity>", sign=-1)
@rule("action", "(subtract/deduct) <amount:by_amount> from <who:faith_owner>", sign=-1)
@rule("action", "(give/grant) <amount:signed> to <who:target_entity>", "<amount:signed> to <who:target_entity>")
@rule("action", "<amount:signed> for <who:target_entity>", doubt=4)
@rule("action", "(give/grant) <amount:unsigned> to <who:target_entity>")
@rule("action", "afflict/curse <who:target_entity> with <amount:signed>")
def change_of(s: Scope, who: Who, amount: Amount, sign: int = 1) -> Statements:
    return changed(s, who, amount, sign)


@rule("action", "(go up | grow) by <amount:by_amount>", sign=1)
@rule("action", "(go down | shrink) by <amount:by_amount>", sign=-1)
@rule("action", "have THEIR FAITH <sign:changed> by <amount:by_amount>")
def has_faith_changed(s: Scope, sign: int, amount: Amount) -> Statements:
    return change(s, amount, sign)


@rule("recipient", "<who>")
def recipient(s: Scope, who: Players) -> tuple[Who | None, bool]:
    """What is given is said of them, as if they were the subject."""
    before = s.subject, s.carried
    whom = target_entity(s, who)
    s.subject, s.carried, s.about_entity = one_of(whom) if whom.kind == "each" else whom, False, True
    return before


@rule("action", "(give/grant) <recipient> <gifts>")
@rule("whole_clause", "SELF [also] (give/grant) <recipient> <gifts>")
def give(s: Scope, recipient: tuple[Who | None, bool], gifts: Statements) -> Statements:
    s.subject, s.carried = recipient
    return gifts


same("gifts", "<gift>")

same("gift", '" <body> [.] "')


@rule("gifts", "<first:gift> and <second:gifts>")
def gifts(s: Scope, first: Statements, second: Statements) -> Statements:
    return first + second


@rule("action", "(give/grant/provide) (<amount:signed> | <amount:unsigned>)")
def gives(s: Scope, amount: Amount) -> Statements:
    if s.subject not in (None, WEARER):
        raise Unfit
    s.static = True
    return change(s, amount)


@rule("action", "(steal/drain/take/siphon) <amount:unsigned> from <who:target_entity>")
def steal_faith(s: Scope, amount: Amount, who: Who) -> Statements:
    if s.said()[0].startswith("take"):
        raise s.two_meanings("steal", "remove", end=s.start + 1)
    return changed(s, who, amount, -1) + changed(s, s.bearer, Amount(per=THAT_MANY))


def each_alone(who: Who) -> Who:
    return one_of(who) if who.kind == "each" else who


@rule("action", "(lose/pay/spend | give up) (up to <number> | any amount of) FAITH")
def pays_any_amount(s: Scope, number: int = 0) -> Statements:
    own = Count("faith", s.bearer)
    most = Count("least", parts=(own, Amount(number).count)) if number else own
    return Effect("choose-number", s.actor, 1, most), *change(s, Amount(per=THAT_MANY), -1)


@rule("action", "move/transfer <amount:unsigned> from <giver:target_entity> to <who:target_entity>")
def move_faith(s: Scope, amount: Amount, giver: Who, who: Who) -> Statements:
    if "each" in (giver.kind, who.kind):
        raise Unfit
    return changed(s, giver, amount, -1) + changed(s, who, Amount(per=THAT_MANY))


@rule(
    "action",
    "(zap/hit/blast/strike/burn/drain) <who:target_entity> for/with (<amount:signed> | <amount:unsigned>)",
)
def hits(s: Scope, who: Who, amount: Amount) -> Statements:
    if "+" in s.said():
        raise Unfit
    return changed(s, who, replace(amount, number=-abs(amount.number)))
