"""Where cards listen to events, each act is a step: it can be prevented, or replaced, before it is done."""

from typing import Final

from mythtable.gods.cards.card import FAITH_BOUNDS, PREVENTIONS
from mythtable.gods.cards.statements import Effect
from mythtable.gods.cards.terms import EventKind
from mythtable.gods.cards.verbs import OF_CARDS, OF_FOLLOWERS, OF_HIDDEN_CARDS, Instruction
from mythtable.gods.rules import faith
from mythtable.gods.rules.abilities import acts, verbs
from mythtable.gods.rules.events import faith_changes, replacements, triggers
from mythtable.gods.rules.moves import NOTHING
from mythtable.gods.rules.piece import IN_PLAY, Piece
from mythtable.gods.rules.queries import seats_of
from mythtable.gods.rules.reading import counts, frames, occasions
from mythtable.gods.rules.running.acts import OF_A_CARD, RULES, Act
from mythtable.gods.rules.running.occasion import Occasion
from mythtable.gods.rules.running.references import APART, left
from mythtable.gods.rules.running.run import NO_RUN, Run
from mythtable.gods.rules.state import BATTLE, GodsState, Numbers

# The other events are heard where Followers and cards move, since costs and the game's own course move them too.
_HEARD_HERE: Final[set[EventKind]] = {
    "gain-faith", "lose-faith", "silence", "shield", "move", "add-counters", "remove-counters", "look",
}  # fmt: skip
_OF_A_HAND: Final[dict[Instruction, EventKind]] = {
    "draw": "draw", "discard": "discard", "discard-at-random": "discard",
    "fetch-from-deck": "fetch", "fetch-from-discards": "fetch", "shuffle": "shuffle",
}  # fmt: skip
_DEALING_WITH_CARDS: Final[set[Instruction]] = {*_OF_A_HAND, *OF_HIDDEN_CARDS, "look-at-hand"} - {"shuffle"}
_SENT: Final[dict[tuple[str, str], EventKind]] = {
    ("hand", "discards"): "discard", ("deck", "hand"): "fetch", ("discards", "hand"): "fetch",
}  # fmt: skip


def is_cost(s: GodsState, effect: Effect, source: Piece, run: Run) -> bool:
    if effect.giver is None:
        return False
    payer = seats_of(s, effect.payer, source, run)
    return payer != 0 and seats_of(s, effect.giver, source, run) == payer


def schedule(s: GodsState, effect: Effect, run: Run) -> None:
    """Put the ability in the queue, and above it the acts of this effect."""
    source = s.table[run.place]
    found = acts.acts_of(s, effect, source, run)
    if effect.verb in acts.LEAVING and len(found) > 1:
        # They leave together, so a card that guards or watches the others must not go before them.
        watching = [one for one in found if one[2] != NOTHING and _watches(s.table[one[2]])]
        found = [one for one in found if one not in watching] + watching
    if effect.verb == "swap" and (stopper := _stopper_of_any(s, effect, source, found)) is not None:
        s.note("prevented", stopper.owner, stopper.card)
        found = []  # half of a swap is no swap
    run.mark, run.short = run.tally, max(1, len(found))
    if effect.verb in _DEALING_WITH_CARDS and effect.source != "picked":
        run.card, run.cards = -1, (APART, *left(run.cards)) if effect.source == "those" else ()
    for seat, _, _ in found if effect.verb == "draw" else ():
        s.hands[seat].mark((), 0)
    s.push("ability", source.owner, *run.frame())
    for seat, number, other in reversed(found):
        s.push("act", seat, OF_A_CARD, number, other)


def _stopper_of_any(s: GodsState, effect: Effect, source: Piece, found: list[Act]) -> Piece | None:
    events = [one for seat, number, other in found for one in events_of(s, effect, source.owner, seat, number, other)]
    return faith.preventer(s, [occasions.caused(s, one, source) for one in events])


def _watches(piece: Piece) -> bool:
    return bool(piece.face.triggers or piece.face.replacements or piece.face.kinds & PREVENTIONS)


def act(s: GodsState, seat: int, numbers: Numbers) -> None:
    origin, number, other = numbers
    run, effect = frames.resolving(s) if origin == OF_A_CARD else (NO_RUN, RULES[origin])
    you = s.table[run.place].owner if origin == OF_A_CARD else seat
    if not acts.is_possible(s, effect, you, seat, number, other):
        return
    wanted = number
    if s.kinds & FAITH_BOUNDS and effect.verb in ("change", "set", "swap"):
        start = 0 if effect.verb == "change" else faith.sums(s)[seat]
        change, bound = faith.allowed(s, seat, number - start)
        if bound is not None and not change:
            s.note("prevented", bound.owner, bound.card)
            return
        number = start + change
    done = acts.extent(s, effect, you, seat, number, other)
    found = events_of(s, effect, you, seat, number, other)
    if (stopper := faith.preventer(s, found)) is not None:
        s.note("prevented", stopper.owner, stopper.card)
        return
    in_full = acts.is_in_full(effect, wanted, done)
    paying = origin == OF_A_CARD and is_cost(s, effect, s.table[run.place], run)
    if not paying and (instead := replacements.oldest(s, found)) is not None:
        if instead[1]:
            frames.report(s, short=1 if in_full else 2)
            s.push("act", seat, origin, done - 1, other)
            number = 1
        instead[0].pending = (seat, origin, number, other)
        replacements.start(s, instead[0])
        return
    counted_later = effect.verb in OF_HIDDEN_CARDS or effect.verb in ("fetch-from-deck", "fetch-from-discards")
    about = s.table[other].card if other >= 0 and effect.to is None else -1
    if effect.verb == "change" and number < 0 and s.phase == BATTLE:
        done = min(done, faith.faiths(s)[seat])  # "that much" is what there was to lose
    frames.report(s, 0 if counted_later else done, -1 if in_full else 0, about)
    if s.setup.watches_faith and effect.verb == "change":
        found = faith_changes.of_a_change(s, seat, number)
    triggers.hear(s, [one for one in found if one.kind in _HEARD_HERE])
    before = faith.sums(s) if s.setup.watches_faith and effect.verb in faith_changes.INDIRECT else None
    verbs.perform(s, effect, run, you, seat, number, other)
    if before is not None:
        faith_changes.hear_since(s, before, s.table[run.place])


def proceed(s: GodsState, run: Run, effect: Effect) -> None:
    """The act that was to be replaced happens after all, as its own ability's doing. The rest of this one waits."""
    source = s.table[run.place]
    seat, origin, number, other = run.pending
    if effect.amount:
        wanted = counts.amount(s, effect, source, run)
        verb = frames.resolving(s)[1].verb if origin == OF_A_CARD else RULES[origin].verb
        if verb == "set" or verb == "swap":
            now = faith.faiths(s)[seat]
            number = max(0, now + wanted if number > now else now - wanted)
        elif verb not in OF_CARDS or verb in ("add-counters", "remove-counters"):
            number = -wanted if number < 0 else wanted
    run.at += 1
    s.push("replacing", source.owner, *run.frame())
    s.push("act", seat, origin, number, other)


def events_of(s: GodsState, effect: Effect, you: int, seat: int, number: int, other: int) -> list[Occasion]:
    """Those that a possible act would be."""
    verb, done = effect.verb, acts.extent(s, effect, you, seat, number, other)
    if verb in OF_FOLLOWERS:
        why, mover, source, destination = acts.route(effect, you, seat, other)
        return occasions.of_followers(s, why, mover, source, destination, done)
    looker = other if other != NOTHING else you if verb == "look-at-top" else seat
    is_look = verb == "look-at-top" or (verb == "send" and effect.source in ("hand", "deck") and not effect.at_random)
    looks = [occasions.occasion(s, "look", looker, seat)] if is_look and done and looker != seat else []
    if verb in _OF_A_HAND or (verb == "send" and (effect.source, effect.destination) in _SENT):
        kind = _SENT[effect.source, effect.destination] if verb == "send" else _OF_A_HAND[verb]
        done = min(done, len(s.hands[seat].cards)) if kind == "discard" else done
        return [occasions.occasion(s, kind, seat, seat, done), *looks] if done else looks
    match verb:
        case "change":
            return occasions.of_faith(s, seat, number)
        case "set" | "swap":
            return occasions.of_faith(s, seat, number - faith.faiths(s)[seat])
        case "silence" | "shield":
            return occasions.of_entity(s, verb, seat)
        case "defeat":
            return occasions.of_defeat(s, seat)
        case "replace":
            return occasions.of_entity(s, verb, seat)
        case "look-at-hand" | "look-at-entity":
            return [occasions.occasion(s, "look", you, seat)]
        case "destroy" | "destroy-entity" | "return" | "return-entity" | "spend":
            if other == NOTHING or s.table[other].status != IN_PLAY:
                return []
            return occasions.of_leaving(
                s, "spend" if verb == "spend" else "destroy" if "destroy" in verb else "return", other
            )
        case "move":
            return [occasions.occasion(s, verb, s.table[other].owner, seat, 1, other)]
        case "add-counters" | "remove-counters":
            return occasions.of_card(s, verb, other, done) if done else []
    return looks


def is_prevented(s: GodsState, found: list[Occasion], cause: Piece) -> bool:
    return faith.preventer(s, [occasions.caused(s, one, cause) for one in found]) is not None
