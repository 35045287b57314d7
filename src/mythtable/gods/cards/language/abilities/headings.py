"""The top of the grammar: headings, with their costs, and the sentences that go under them."""

from dataclasses import replace
from typing import Final

from mythtable.core.messages import tr
from mythtable.gods.cards.language.abilities import continuing, costs, layout, placing
from mythtable.gods.cards.language.abilities.costs import FREE
from mythtable.gods.cards.language.facts.numbers import KICKED
from mythtable.gods.cards.language.grammar import rule, same, synonyms, table
from mythtable.gods.cards.language.mistakes import Unfit, misworded
from mythtable.gods.cards.language.nouns.amounts import Amount
from mythtable.gods.cards.language.nouns.players import Players, anyone
from mythtable.gods.cards.language.nouns.things import Things
from mythtable.gods.cards.language.scope import THIS, Scope
from mythtable.gods.cards.language.sentences.offers import is_price, purchase
from mythtable.gods.cards.language.sentences.statements import split_choices
from mythtable.gods.cards.language.trees import found, merged, rewritten
from mythtable.gods.cards.statements import (
    ACTIVE,
    AFTER_THE_BATTLE,
    CONSTANT,
    DEFEAT,
    MOST_FIRINGS,
    ON_PLAY,
    ROUND_END,
    TO_PLAY,
    VICTORY,
    WHENEVER,
    WHOLE_HAND,
    Cost,
    Effect,
    If,
    May,
    Paragraph,
    Statements,
    Timing,
)
from mythtable.gods.cards.terms import (
    ACCESSORY,
    ENTITY,
    SPELL,
    THEM,
    WEARER,
    YOU,
    Condition,
    Count,
    Event,
    Period,
    Sort,
    Who,
)

rule("line", "[• | then [,]] <heading> [<line>]", "[•] <line:sentence>", "[•] <line:rider>", "<line:bullet>")(
    lambda s, **parts: None
)


table(
    "timing_name",
    {
        (
            "(on/upon) play/reveal/cast/equip/entry/enter/summon/arrival "
            "| battlecry/fanfare/etb/arrival/deploy/play/reveal/flip"
        ): ON_PLAY,
        (
            "constant/ongoing/passive/aura/continuous/static/response/forced/reaction/interrupt/trigger/triggered"
        ): CONSTANT,
        "[on/upon] victory | [on [a]] win | when you win": VICTORY,
        (
            "[on/upon] defeat | [on [a]] loss/lose | when defeated | when you lose | deathrattle "
            "| last breath/words/gasp"
        ): DEFEAT,
        "[at] END_OF_ROUND | round end | final phase": ROUND_END,
    },
)


@rule("heading", "<timing:timing_name> [ability/effect] :/—", r"\( <timing:timing_name> \) [:]")
@rule("heading", "<timing:timing_name> ,", doubt=2)
def heading(s: Scope, timing: Timing) -> None:
    if s.said()[-1] == "," and s.said()[0] not in ("on", "upon"):
        raise Unfit
    if s.said()[:2] == ["when", "you"] and s.role == ACCESSORY:
        raise Unfit  # an Accessory wins with its wearer, so this is a trigger
    layout.begin(s, Paragraph(timing))


# These read as triggers too, but what follows them on the same line stays under them.
synonyms(ITSELF="this [card/entity/accessory/spell]", ROUND="[a/the/this battle/round]")


@rule("heading", "when (played | you play ITSELF | ITSELF (is played/revealed | enters [play])) ,/:", timing=ON_PLAY)
@rule("heading", "while ITSELF is in play ,/:", timing=CONSTANT, doubt=-1)
@rule("heading", "when/whenever you win ROUND ,/:", timing=VICTORY)
@rule("heading", "when/whenever you (lose ROUND | are defeated) ,/:", timing=DEFEAT)
@rule("heading", "[at] [the] end of [the/this] round ,", timing=ROUND_END)
def opening_words(s: Scope, timing: Timing) -> None:
    if timing in (VICTORY, DEFEAT) and s.role == ACCESSORY:
        raise Unfit
    if "defeated" in s.said() and s.open and s.open.when == CONSTANT and not s.open.sentences:
        raise Unfit  # it is a trigger, and acts at once
    if s.open and not s.open.sentences and s.open.when not in (CONSTANT, timing):
        raise Unfit
    layout.begin(
        s, Paragraph(timing), "heading" if s.said() == ["at", "the", "end", "of", "the", "round", ","] else "line"
    )


@rule("heading", "(when|once|upon being) revealed/cast/equipped ,/:", "(as|when) you cast/equip ITSELF ,/:")
def when_revealed(s: Scope) -> None:
    layout.begin(s, Paragraph(ON_PLAY), "topic")


@rule("sentence", "kicker —/: <price>")
def kicker(s: Scope, price: Statements) -> None:
    """A counter remembers that it was paid."""
    placing.add(s, (May((*price, Effect("add-counters", amount=1, which=THIS, name=KICKED))),), None)


@rule("heading", "(destroyed | (when|if|on) destroyed) :/,")
def when_destroyed(s: Scope) -> None:
    layout.begin(s, Paragraph(WHENEVER, cost=Cost(uses=MOST_FIRINGS), events=(Event("destroy", which=THIS),)), "line")


@rule("heading", r"(victory (or|and|\/) defeat | defeat (or|and|\/) victory) :/—")
def victory_or_defeat(s: Scope) -> None:
    """Tied players get neither."""
    outcome = Condition("any", parts=(Condition("won", WEARER), Condition("defeated", WEARER)))
    layout.begin(s, Paragraph(ROUND_END, only_if=outcome))


@rule("heading", "spellburst :")
def spellburst(s: Scope) -> None:
    layout.begin(s, Paragraph(WHENEVER, events=(Event("play", YOU, sort=Sort(SPELL)),)))


@rule("opening", "combo : <body>")
def combo(s: Scope, body: Statements) -> Statements:
    played = Count("happened", event=Event("play", YOU), period="turn")
    return (If(Condition("at-least", count=played, bound=2), body),)


@rule(
    "line",
    "(threshold/overload/landfall/delirium/morbid/hellbent/metalcraft/raid/revolt/constellation/magecraft) —/: <line>",
)
@rule("line", "<label> —/: <line>", doubt=9)
def labelled(s: Scope, line: None, label: str = "") -> None:
    """These only name the rule that follows them."""


synonyms(PLAYED="played/used/equipped/cast", AS_ACCESSORY="as a accessory [card] [instead]")


@rule("heading", r"\( [as a] accessory \) [:]")
@rule("heading", "[when/if/while [PLAYED]] as a accessory ,/:/—", "accessory :")
@rule("heading", "(when/if/while) (<own_name> | ITSELF | it) is PLAYED as a accessory ,/:")
@rule("heading", "MAY_BE_WORN [,] (: | to | for | with | that | . if you do ,)")
def as_accessory(s: Scope, own_name: str = "") -> None:
    if s.own is not None and not s.done and not s.open and s.announced:
        s.announced = False
        return
    if s.role != ENTITY:
        raise misworded("As an Accessory", tr("'As an Accessory' stands once, and only on an Entity."))
    layout.turn_over(s)


synonyms(SELF="ITSELF | it | OWN_NAME")


same("OWN_NAME", "<own_name>")


synonyms(
    MAY_BE_WORN=(
        "([SELF] can/may [also] be (PLAYED | attached) [(to|on) (a|any|another|your) entity] "
        "| [you may/can] [also] play/use/equip SELF [from your hand] [(to|on) (a|any|your) entity]) "
        "AS_ACCESSORY"
    )
)


@rule("rider", "MAY_BE_WORN")
def may_be_worn(s: Scope) -> None:
    if s.role != ENTITY:
        raise misworded("As an Accessory", tr("'As an Accessory' stands once, and only on an Entity."))
    layout.turn_over(s)
    s.announced = True


# Active abilities


@rule(
    "limit",
    "[only | no more than | up to | at most | max [.] | maximum | limit [:]] <times> (EACH "
    "| during your | in a | on each of your | on your | this) <period>",
)
@rule("limit", "(no more than | at most | up to | only) <times>", period="round", doubt=2)
@rule(
    "limit",
    "(max [.] | maximum [of] | limit [:]) <times:amount> [use/trigger/card] EACH <period>",
    r"<times:amount> \/ <period>",
)
def limit(s: Scope, times: Amount, period: Period) -> Cost:
    if times.per:
        raise Unfit
    return Cost(uses=times.number, period=period)


@rule("how_often", "<number> [time]")
def how_often(s: Scope, number: int) -> Cost:
    return Cost(uses=number)


@rule("cost_term", "<price:clause>")
def cost_of(s: Scope, price: Statements) -> tuple[tuple[str, object], ...]:
    if not is_price(price) or not all(isinstance(one, Effect) for one in price) or not split_choices(price)[1]:
        raise Unfit
    if any(one.verb == "move" and one.which == THIS for one in found(price, Effect)) and not s.open:
        raise Unfit  # "Put it on a rival:" says who wears it
    return costs.cost_terms(price)


# Elsewhere the largest number means all that there are. In these two costs it has been exact since 0.1.0.
table(
    "cost_term",
    {
        f"{verb} {WHOLE_HAND} {noun}": ((verb, WHOLE_HAND),)
        for verb, noun in (("discard", "card"), ("sacrifice", "FOLLOWER"))
    },
    doubt=-1,
)

table("limit", {"once [only]": Cost()}, doubt=2)


@rule("cost_term", "<limit>")
def limit_term(s: Scope, limit: Cost) -> tuple[tuple[str, object], ...]:
    return (("uses", limit.uses), ("period", limit.period))


@rule("cost_term", "<number> [use] per <period>")
def uses_term(s: Scope, number: int, period: Period) -> tuple[tuple[str, object], ...]:
    return limit_term(s, Cost(uses=number, period=period))


@rule("cost_term", "<things>", "<things:counters>", doubt=3)
def bare_cost(s: Scope, things: Things) -> tuple[tuple[str, object], ...]:
    """Only the price is named, as in "Active (2 Followers):"."""
    things.only("name")
    if things.noun == "counter":
        return (("price", things.amount.of(Effect("remove-counters", which=THIS, name=things.name))),)
    if things.amount != Amount(things.amount.number) or not things.noun.startswith(s.said()[-1][:4]):
        raise Unfit
    return (("discard" if things.noun == "card" else "sacrifice", things.amount.number),)


table("cost_term", {"tap/exhaust [SELF] | free": ()})

same("cost_terms", "<cost_term>")


@rule("cost_terms", "<first:cost_term> (, | [,] and) <second:cost_terms>")
def more_terms(s: Scope, first: tuple[object, ...], second: tuple[object, ...]) -> tuple[object, ...]:
    return first + second


Terms = tuple[tuple[str, object], ...]


@rule(
    "heading",
    r"(active/action/activate/order | when activated) [ability] [\( [cost :] <terms:cost_terms> \) "
    r"| , [at the cost of] <terms:cost_terms>] :/—",
)
@rule("heading", r"\( active/action [, <terms:cost_terms>] \) [\( <terms:cost_terms> \)] [:]")
def active(s: Scope, terms: Terms = ()) -> None:
    layout.begin(s, Paragraph(ACTIVE, cost=costs.cost_from(terms)), keep_mentions=True)


@rule("heading", "tap/exhaust SELF to", terms=())
@rule("heading", "<terms:cost_terms> :", doubt=1)
def cost_and_colon(s: Scope, terms: Terms) -> None:
    if s.role == SPELL and not s.open and not any(kind == "uses" for kind, _ in terms):
        layout.require(s, Paragraph(TO_PLAY, cost=costs.cost_from(terms)))
        layout.begin(s, Paragraph(ON_PLAY), keep_mentions=True)
    else:
        costs.activate(s, costs.cost_from(terms), keep_mentions=True)


@rule("heading", r"\( <limit> \) [:]")
@rule("heading", "<limit> [, | :] [(on|during) your turn ,/:]", "<limit> (on|during) your turn ,/:")
@rule("heading", "(on|during) your turn ,/: [<limit> ,]", doubt=1)
def so_often(s: Scope, limit: Cost = FREE) -> None:
    if (
        "per" not in s.said()
        and "a" not in s.said()
        and s.said()[0] in ("on", "during")
        and s.key(s.end + 1) not in ("may", "can")
    ):
        raise Unfit
    costs.activate(s, limit)
    s.offered = True


@rule("user", "<who>")
def user(s: Scope, who: Players) -> Who:
    """In an ability that others may use, the rules' "you" is whoever uses it."""
    users = anyone(s, who)
    if (
        s.role == SPELL
        or users == YOU
        or (users == WEARER and s.role != ACCESSORY)
        or (s.open and not s.open.sentences and s.open.when != ACTIVE)
    ):
        raise Unfit
    if users.kind == "each" and who.determiner.kind != "a" and "turn" not in [word.key for word in s.source.words]:
        raise Unfit
    s.mention("player", YOU)
    return users


@rule(
    "user",
    "<who> ([who is] (wearing/carrying | equipped with) | who wear/carry) (this [card/accessory] | OWN_NAME)",
    doubt=-3,
)
def user_who_wears_it(s: Scope, who: Players) -> Who:
    """Its own name means this copy."""
    s.forget(s.start)
    users = user(s, who)
    if s.role != ACCESSORY or users.kind != "each":
        raise Unfit
    s.resolved_card(THIS)
    return merged(users, Who("each", where=Condition("wearing", THEM)))


synonyms(THEIR_TURN="(on|during) (their | its owner/controller 's | the wearer 's) turn")


rule("purchase_in_turn", "<price> THEIR_TURN to <body>")(purchase)


@rule(
    "line",
    "[<limit> ,] [THEIR_TURN ,] <user> may/can (<body:purchase> [THEIR_TURN] | <body:purchase_in_turn>)",
    doubt=-1,
)
def used_by_others(s: Scope, user: Who, body: Statements, limit: Cost = FREE) -> None:
    continues = s.open and s.open.sentences and s.open.when != CONSTANT and s.reach != "sentence"
    if {"you", "your"} & set(s.said()) or user.kind not in ("each", "wearer") or (continues and "turn" not in s.said()):
        raise Unfit
    costs.activate(s, limit)
    placing.add(s, body, None)
    s.open, s.reach = replace(s.open, who=user) if s.open else None, "topic"


@rule("rider", "only <anyone> can/may use/activate this [ability]", "<anyone> can/may use/activate this ability")
def used_by(s: Scope, anyone: Who) -> None:
    if not s.open or s.open.when != ACTIVE:
        raise Unfit
    s.open = replace(s.open, who=None if anyone == YOU else anyone)


# Sentences


@rule("sentence", "[also/additionally/finally/next/afterward ,] <body> [\\( <limit> \\) | , [but] <limit> | <limit>]")
@rule("sentence", r"<body> \( (max [.] | maximum) <limit:how_often> \)", doubt=2)
@rule("sentence", "in addition , <body>", "and/but/plus <body>")
@rule("sentence", "(either way | regardless | in either case) , <body>")
def sentence(s: Scope, body: Statements, limit: Cost | None = None) -> None:
    placing.add(s, body, limit)


@rule("sentence", '[SELF have/gain] " <body> [.] "')
def quoted(s: Scope, body: Statements) -> None:
    placing.add(s, body, None)


@rule("sentence", "then [,] <body>", "after that , <body>")
def then(s: Scope, body: Statements) -> None:
    placing.add_next(s, body)


@rule("other_case", "OTHERWISE")
def other_case(s: Scope) -> None:
    """A card that the first case drew or showed is not there in this one."""
    if s.tested and s.peek("hidden"):
        s.mentions = s.mentions | {"hidden": s.tested}


@rule("sentence", "<subject:other_case> [,/:] <body>", "<subject:other_wearer> <body>")
def otherwise(s: Scope, body: Statements, subject: None = None) -> None:
    continuing.add_otherwise(s, body)


@rule("bullet", "(•/— | or | <number> \\)/. | \\( <number> \\)) <body>")
def bullet(s: Scope, body: Statements, number: int = 0) -> None:
    continuing.add_option(s, body)
    s.doubt -= 1


@rule("bullet", "•/— <price> : <body>")
def bullet_with_a_price(s: Scope, price: Statements, body: Statements) -> None:
    modes = continuing.open_modes(s)
    if modes is None or (len(modes.options) > 1 and not s.listing):
        raise Unfit
    bullet(s, purchase(s, price, body))


@rule("sentence", r"<keyword> \( <body> [.] \)", r"<word:reminded> [<number>] \( <body> [.] \)")
def reminder(s: Scope, body: Statements, keyword: str = "", word: str = "", number: int = 0) -> None:
    """A keyword means what its reminder says."""
    s.doubt += bool(word)
    placing.add(s, body, None)


@rule("sentence", r"\( <body> [.] \)", doubt=2)
def in_brackets(s: Scope, body: Statements) -> None:
    """A reminder may only say again what holds already."""
    said = {one.verb for one in found(s.open and s.open.sentences[-1:], Effect)}
    if not body or not all(isinstance(one, Effect) and said & _FOLLOWS_FROM.get(_gist(one), set()) for one in body):
        raise s.refusal(tr("Only a cost or a limit goes in brackets. Put reminders in the flavor column."))


def _gist(effect: Effect) -> str:
    by_opponents = effect.event and effect.event.kind == "choose" and effect.event.by and effect.event.by.group
    return "shield" if by_opponents in ("opponent", "rival") else effect.verb


_FOLLOWS_FROM: Final[dict[str, set[str]]] = {
    "defeat": {"destroy-entity", "return-entity"},
    "shield": {"shield"},
    "silence": {"silence"},
}


@rule("line", '<who:named> [also] have/gain/get [:] " <heading> <line> [.] "')
def granted(s: Scope, who: Players, heading: None, line: None) -> None:
    """In an ability that an Accessory gives to its wearer, "you" is the wearer's player."""
    if who.named != WEARER or s.role != ACCESSORY or not s.open:
        raise Unfit
    if s.open.when == ACTIVE:
        s.open = replace(s.open, who=WEARER)
    elif s.open.when in AFTER_THE_BATTLE and all(_is_anybodys(one) for one in found(s.open, Effect)):
        s.open = rewritten(s.open, Effect, lambda one: replace(one, who=WEARER))
    else:
        raise s.refusal(tr("Only an Active ability can be given so. Write it as the Accessory's own."))
    s.reach = "sentence"


def _is_anybodys(effect: Effect) -> bool:
    return (
        effect.verb in ("draw", "convert", "transfer", "summon") and effect.who == YOU and not (effect.per or effect.to)
    )
