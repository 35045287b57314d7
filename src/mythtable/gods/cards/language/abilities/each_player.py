"""Loops over several players, where "they" means each of them."""

from dataclasses import replace

from mythtable.core.messages import tr
from mythtable.gods.cards.language.abilities.tidying import inside
from mythtable.gods.cards.language.mistakes import misworded
from mythtable.gods.cards.language.scope import all_of, is_one_of
from mythtable.gods.cards.language.trees import found, merged, rewritten, substituted
from mythtable.gods.cards.statements import Effect, ForEach, If, Statements
from mythtable.gods.cards.terms import THEM, Condition, Count, Who
from mythtable.gods.cards.verbs import VERBS


def distributed(statements: Statements) -> Statements:
    """Where a run of statements speaks of each of some players as "they", it becomes a loop over them if it must."""
    one = next((who for who in found(statements, Who) if is_one_of(who)), None)
    if one is None:
        return statements
    each = all_of(one)

    def speaks(node: object) -> bool:
        return one in found(node, Who)

    def marked(effect: Effect) -> Effect:
        """In a count, the same words mean all of them together."""
        return replace(substituted(replace(effect, per=None), each, one), per=effect.per)

    statements = rewritten(statements, Effect, marked)

    places = [n for n, statement in enumerate(statements) if speaks(statement)]
    first, last = places[0], places[-1] + 1
    run = statements[first:last]
    if (plain := _at_once(run, one)) is not None:
        run = plain
    elif len(run) == 1 and not speaks(inside(run[0], lambda _: ())) and not isinstance(run[0], Effect):
        run = (inside(run[0], distributed),)
    else:
        if any(
            not speaks(part)
            and not (isinstance(part, Effect) and part.verb.startswith(("choose", "roll", "flip", "reveal-those")))
            and not isinstance(part, If)
            for part in run
        ):
            raise misworded("each", tr("This mixes what each player does with what is done once. Use two sentences."))
        that = Who("that", tag="each")
        body = tuple(
            part for item in run for part in (item.body if isinstance(item, ForEach) and item.who == one else (item,))
        )
        run = (ForEach(each, substituted(body, one, that)),)
    return distributed(statements[:first] + run + statements[last:])


def _at_once(run: Statements, one: Who) -> Statements | None:
    """The run without a loop, if each effect can fall on all of them before the next."""
    each = all_of(one)
    test = run[0]
    if len(run) == 1 and isinstance(test, If) and one in found(test.condition, Who) and not test.otherwise:
        if (
            test.condition.kind == "did"
            or each.extreme
            or not all(one in found(part, Who) or each in found(part, Who) for part in test.then)
        ):
            return None
        narrow = merged(one, Who("them", where=substituted(test.condition, one, THEM)))
        return _at_once(substituted(substituted(test.then, each, one), one, narrow), narrow)
    effects = [part for part in run if isinstance(part, Effect)]
    if len(effects) < len(run) or any(part.verb.startswith(("roll", "flip")) for part in effects):
        return None
    theirs = [part for part in effects if one in found(part, Who) or each in found(part, Who)]
    if len(theirs) > 1 and _changes_who_fits(theirs[:-1], each):
        return None
    if len(theirs) > 1 and not all(VERBS[part.verb].lasting for part in theirs):
        remembers = any(
            count.kind in ("that-many", "those-cards", "their-faith", "roll")
            for count in found(tuple(theirs[1:]), Count)
        )
        if each.where or each.extreme or remembers or any(part.source in ("those", "picked") for part in theirs):
            return None
    done = []
    for effect in effects:
        if effect.who in (one, each) and effect.verb != "choose":
            effect = replace(effect, who=each, per=substituted(effect.per, one, THEM))
        if effect.event:
            effect = replace(effect, event=substituted(effect.event, one, each))
        if effect.which and effect.which.kind == "each":
            effect = replace(effect, which=substituted(effect.which, one, each))
        if one in found(effect, Who):
            return None
        done.append(effect)
    return tuple(done)


def _changes_who_fits(effects: list[Effect], each: Who) -> bool:
    """In "Each rival with at least 5 Faith loses 3 Faith and is silenced", both fall on the same ones."""
    asked = {one.kind for one in found(each, Count)} | {one.kind for one in found(each, Condition)}
    by_faith = each.extreme in ("highest", "lowest") or not asked.isdisjoint(("faith", "lead", "trail", "level"))
    return by_faith and any(one.verb == "change" for one in effects)
