"""What each verb does to one player or one card."""

from typing import assert_never

from mythtable.core.state import OVER
from mythtable.gods.cards.statements import ON_PLAY, Effect, Pile
from mythtable.gods.cards.terms import ENTITY, SPELL
from mythtable.gods.cards.verbs import WAITING, PlayerVerb
from mythtable.gods.rules import battlefield, faith, piles
from mythtable.gods.rules.abilities import acts, looking
from mythtable.gods.rules.events import tokens
from mythtable.gods.rules.followers import move_followers
from mythtable.gods.rules.hand import without
from mythtable.gods.rules.hidden_cards import memory
from mythtable.gods.rules.moves import NOTHING
from mythtable.gods.rules.piece import COPY, GONE, Token
from mythtable.gods.rules.queries import place_of_this
from mythtable.gods.rules.reading.counts import LARGEST_AMOUNT
from mythtable.gods.rules.running.references import holder_of, meant_by
from mythtable.gods.rules.running.run import Run
from mythtable.gods.rules.state import SUPPLY, GodsState, NoteKind


def resolve(s: GodsState, effect: Effect, run: Run) -> None:
    """Do a whole effect at once, with nothing to prevent or replace it, or put the steps that will in the queue."""
    source = s.table[run.place]
    found = acts.acts_of(s, effect, source, run)
    if effect.verb in WAITING:
        found.reverse()
    for seat, number, other in found:
        if s.to_move != OVER and acts.is_possible(s, effect, source.owner, seat, number, other):
            perform(s, effect, run, source.owner, seat, number, other)


def perform(s: GodsState, effect: Effect, run: Run, you: int, seat: int, number: int, other: int) -> None:
    """Do one act that is possible. The run's `at` is past the effect."""
    verb = effect.verb
    match verb:
        case "change":
            _on_player(s, verb, you, seat, number)
        case "draw":
            s.queue.append(("start-drawing", seat, (number,)))
        case (
            "summon"
            | "convert"
            | "steal"
            | "kill-on-island"
            | "kill-in-reserve"
            | "revive"
            | "revive-to-reserve"
            | "transfer"
        ):
            why, mover, source, destination = acts.route(effect, you, seat, other)
            move_followers(s, why, mover, source, destination, number)
        case "discard":
            s.push("start-discarding", seat, number)
        case "discard-at-random":
            s.push("start-losing", seat, number)
        case "fetch-from-deck" | "fetch-from-discards":
            s.push(verb, seat, run.place, run.ability, run.at - 1, run.that, run.it)
        case "replace":
            s.push(verb, seat)
        case "destroy" | "destroy-entity":
            battlefield.remove(s, other, "destroy")
        case "spend":
            battlefield.remove(s, other, "spend")
        case "return" | "return-entity":
            _return(s, seat, number, other, effect.destination)  # type: ignore[arg-type]
        case "move":
            s.table[other] = s.table[other].with_host(seat)
            s.note(verb, s.table[other].owner, s.table[other].card, seat)
        case "add-counters":
            _add_counters(s, other, effect.name, number)
        case "remove-counters":
            due = s.table[run.place].face.abilities[run.ability].program[run.at : effect.skip_to]
            _remove_counters(s, other, effect.name, number, due)
        case "swap":
            _on_player(s, "set", you, seat, number)
        case "defeat":
            battlefield.defeat(s, seat)
        case "copy":
            _copy(s, effect, run, seat, number, other)
        case "gain-abilities":
            token = Token(s.entities[seat], copied=True)
            tokens.add(s, number, seat, ENTITY, seat, s.table[other].face, COPY, token)
            s.note(verb, seat, number)
        case "look-at-top" | "reveal-top" | "reveal-until":
            s.push("look-at-deck", seat, number, you if other == NOTHING else other)
        case "reveal-hand":
            looking.reveal_hand(s, seat)
        case "reveal-entity":
            looking.reveal_entity(s, seat)
        case "shuffle":
            piles.shuffle(s, seat)
        case "send":
            references = [one for one in meant_by(effect, run.cards) if holder_of(one) == seat]
            if number:
                s.push("start-sending", seat, seat, seat if other == NOTHING else other, number, *references)
        case (
            "prevent"
            | "grant-tag"
            | "win-ties"
            | "hand-limit"
            | "boost"
            | "multiply"
            | "silence-card"
            | "floor"
            | "ceiling"
            | "negate"
        ):
            raise AssertionError(f"'{verb}' is only ever read.")
        case (
            "roll-follower-die" | "roll-die" | "flip-coin" | "choose-number" | "proceed" | "if" | "may" | "choose"
            | "choose-card" | "jump" | "for-each" | "next-player" | "repeat" | "next-time" | "modes" | "choose-option"
            | "option" | "reveal-those" | "last" | "paid" | "unpaid" | "note-result" | "keep-roll"
        ):  # fmt: skip
            raise AssertionError(f"'{verb}' steers a program, and is no act.")
        case _:
            _on_player(s, verb, you, seat, number)


def _on_player(s: GodsState, verb: PlayerVerb, you: int, seat: int, number: int) -> None:
    match verb:
        case "change":
            _modify(s, seat, number)
            s.note(verb, seat, number)
        case "set":
            _modify(s, seat, number - faith.unbounded(s, seat))
            s.note(verb, seat, number)
        case "cleanse":
            lost = s.losses[seat]
            s.modifiers[seat] = s.modifiers[seat] - lost if number < 0 else lost if number > 0 else 0
            s.losses = (*s.losses[:seat], lost if number > 0 else 0, *s.losses[seat + 1 :])
            s.note(verb, seat, number)
        case "silence":
            s.silenced |= 1 << seat
            s.note(verb, seat)
        case "unsilence":
            s.silenced &= ~(1 << seat)
            s.note(verb, seat)
        case "shield":
            s.shielded |= 1 << seat
            s.note(verb, seat)
        case "expose":
            s.shielded &= ~(1 << seat)
            s.note(verb, seat)
        case "forbid-spells":
            s.no_spells |= 1 << seat
            s.note(verb, seat)
        case "forbid-accessories":
            s.no_accessories |= 1 << seat
            s.note(verb, seat)
        case "look-at-hand":
            looking.look_at_hand(s, you, seat)
            if s.setup.eventful:
                looking.remember_hand(s, you, seat)
        case "look-at-entity":
            memory.saw_face_down(s, you, seat)
            s.note(verb, you, seat)
            s.note("see-entity", you, seat, s.hands[seat].face_down)
        case "take-marker":
            s.next_first = seat
            s.note(verb, seat)
        case "win-game":
            s.note(verb, seat)  # and the reserve is filled, so that the scores tell of a win like any other
            move_followers(s, "transfer", seat, SUPPLY, seat, s.setup.goal - s.reserves[seat])
        case _:
            assert_never(verb)


def _modify(s: GodsState, seat: int, change: int) -> None:
    s.modifiers[seat] = s.modifiers[seat] + change
    if change < 0 and s.setup.eventful:
        s.losses = (*s.losses[:seat], s.losses[seat] + change, *s.losses[seat + 1 :])


def _return(s: GodsState, seat: int, card: int, place: int, destination: Pile) -> None:
    if place == NOTHING and destination in piles.INTO_THE_DECK:
        s.discards[seat] = without(s.discards[seat], card)
        piles.put_in_deck(s, seat, card, "discards", destination)
    elif place == NOTHING:
        piles.fetch_from_discards(s, seat, (), s.setup.notation.fetch[card])
    elif s.table[place].status == GONE:
        battlefield.recover(s, place, destination)
    else:
        battlefield.remove(s, place, "return", destination)


def _add_counters(s: GodsState, place: int, name: str, number: int) -> None:
    if number:
        _set_counters(s, place, name, min(LARGEST_AMOUNT, dict(s.table[place].counters).get(name, 0) + number))


def _remove_counters(s: GodsState, place: int, name: str, number: int, due: tuple[Effect, ...]) -> None:
    """Without a name, any counters go, in the order of their names. Those that the rest of a price names go last."""
    for sparing in (due, ()):
        for kind, held in s.table[place].counters:
            spared = sum([one.amount for one in sparing if one.verb == "remove-counters" and one.name == kind])
            gone = min(number, held - (0 if name else spared))
            if gone > 0 and name in ("", kind):
                _set_counters(s, place, kind, held - gone)
                number -= gone


def _set_counters(s: GodsState, place: int, name: str, total: int) -> None:
    piece = s.table[place]
    counters = dict(piece.counters)
    change, counters[name] = total - counters.get(name, 0), total
    s.table[place] = piece.with_counters(tuple(sorted([pair for pair in counters.items() if pair[1]])))
    kind: NoteKind = "add-counters" if change >= 0 else "remove-counters"
    s.note(kind, piece.owner, piece.card, s.setup.counters.index(name), abs(change), total)


def _copy(s: GodsState, effect: Effect, run: Run, seat: int, card: int, place: int) -> None:
    """In a copy, "this card" is the one that copies. A Spell is copied whole, and another card in part."""
    source = s.table[run.place]
    face = s.setup.cards[card].face if place == NOTHING else s.table[place].face
    origin, host = place_of_this(s, source), source.host if seat == source.owner else seat
    if effect.timing == ON_PLAY and s.setup.cards[card].type == SPELL:
        copy = tokens.add(s, card, seat, SPELL, seat, face, COPY, Token(origin, copied=True))
    else:
        copy = tokens.passing(s, card, seat, host, face, origin, copied=True)
    s.note("copy", seat, card)
    for index in reversed(face.timed(effect.timing)):
        s.push("ability", seat, copy, index, 0, NOTHING, NOTHING)
