"""Why to play a card, use an ability, or answer what one asks."""

from collections.abc import Sequence

from mythtable.core.abilities.judge import Drawback
from mythtable.core.messages import in_english, joined, series, tr
from mythtable.gods.cards.card import BLANK, Card, Face
from mythtable.gods.cards.own_words import name_of
from mythtable.gods.cards.statements import DEFEAT, Timing
from mythtable.gods.cards.verbs import ONLY_CONSTANT
from mythtable.gods.coach.effects import Claim, effects, name
from mythtable.gods.coach.outcome import Imagine, Outcome, round_ends
from mythtable.gods.rules import faith
from mythtable.gods.rules.moves import ACCEPT, DECLINE, END, NOTHING, GodsMove
from mythtable.gods.rules.state import BATTLE, GodsState
from mythtable.gods.text import asking, explanations, nouns
from mythtable.gods.text.card_text import one_line, sentence, sentences, worn_text

Line = Sequence[GodsMove]


def why(s: GodsState, move: GodsMove, line: Line, imagine: Imagine) -> str:
    outcome = Outcome(imagine, move, line)
    claims = effects(s, outcome)
    if outcome.winners == (s.to_move,):
        return joined([joined(words for words, _ in claims) or tr("It ends the round."), tr("You win the game.")])
    if outcome.winners and s.to_move not in outcome.winners:
        return Drawback(tr("It lets {player} win the game.", player=series(name(s, seat) for seat in outcome.winners)))
    claims += _after_the_battle(s, move, line, imagine)
    if move == ACCEPT and _penalty(s, imagine):
        claims.append(Claim(tr("It avoids what the card does if you refuse.")))
    if not any(gain for _, gain in claims):
        claims += _side_effects(s, move, outcome)
    gains_first = joined(words for words, _ in sorted(claims, key=lambda claim: not claim.gain))
    told, last = joined([gains_first or _nothing_yet(s, move), _standing(s, outcome)]), outcome.last_margin
    helps = any(gain for _, gain in claims) or (last is not None and last > faith.margin(s, s.to_move))
    return told if helps else Drawback(told)


def gains(s: GodsState, move: GodsMove, line: Line, imagine: Imagine) -> str:
    return joined(words for words, gain in effects(s, Outcome(imagine, move, line)) if gain)


def _penalty(s: GodsState, imagine: Imagine) -> list[str]:
    """The harm that is sure to come of refusing an offer."""
    asked = asking.asking(s)
    if asked is None or not asked.has_a_penalty:
        return []
    return [words for words, gain in effects(s, Outcome(imagine, DECLINE, ())) if not gain]


def why_not(s: GodsState, move: GodsMove, imagine: Imagine) -> str:
    """The reason to decline or pass is what accepting would cost."""
    step = s.queue[-1][0]
    if len(s.moves()) == 1:
        unfit = tr("It is all you can do, since you have no card that fits.")
        return tr("It is all you can do.") if step in ("play", "choose-option") else unfit
    if step != "may":
        stop = tr("It leaves the other cards where they are.") if step == "pick" else tr("It takes no further option.")
        return joined([stop, gains(s, move, (), imagine)])
    outcome = Outcome(imagine, ACCEPT, ())
    if outcome.always("replace", s.to_move):
        return tr("It keeps {card} in the battle.", card=name_of(s.setup.cards[s.table[s.entities[s.to_move]].card]))
    if costs := [words for words, gain in effects(s, outcome) if not gain]:
        penalty = _penalty(s, imagine)
        return joined([tr("Accepting has a price."), *costs, tr("So has refusing.") if penalty else "", *penalty])
    return Drawback(tr("It turns down {text}.", text=_asked(s)))


def _asked(s: GodsState) -> str:
    asked = asking.asking(s)
    assert asked is not None
    card, words = s.setup.cards[asked.piece.card], asked.effect.sentence
    return quoted(in_english(words, sentence(card, words)) if words else one_line(card))


def quoted(text: str) -> str:
    return tr("“{text}”", text=in_english(text.removesuffix("."), text))


def _face(s: GodsState, move: GodsMove) -> Face:
    """What the move puts on the table."""
    if move.kind not in ("equip", "cast"):
        return BLANK
    card = s.setup.cards[move.card]
    return (card.worn or BLANK) if move.kind == "equip" else card.face


def _after_the_battle(s: GodsState, move: GodsMove, line: Line, imagine: Imagine) -> list[Claim]:
    face, won = _face(s, move), s.victor == s.to_move
    texts = [
        _timed(s.setup.cards[move.card], when, [step.sentence for step in face.abilities[index].program])
        for _, when, index in face.final
        if not (won and when == DEFEAT)
    ]
    if not texts:
        return []
    gain = not won or _pays(s.to_move, round_ends(imagine, move, line), round_ends(imagine, END))
    return [Claim(tr("It sets up {text}.", text=quoted(joined(texts))), gain)]


def _timed(card: Card, when: Timing, parts: list[str]) -> str:
    translated = joined([nouns.TIMINGS[when], sentences(card, parts)], ": ")
    return in_english(f"{when}: {' '.join(dict.fromkeys(parts))}", translated)


def _pays(seat: int, tables: list[GodsState], otherwise: list[GodsState]) -> bool:
    """Whether the round can end better in Followers or cards, the player's own or the others'."""

    def measures(s: GodsState) -> tuple[int, ...]:
        hands = [len(hand.cards) for hand in s.hands]
        return s.reserves[seat], s.reserves[seat] - sum(s.reserves), hands[seat], hands[seat] - sum(hands)

    def best(ends: list[GodsState]) -> list[int]:
        return [max(column) for column in zip(*map(measures, ends), strict=True)]

    return any(now > was for now, was in zip(best(tables), best(otherwise), strict=True))


def _side_effects(s: GodsState, move: GodsMove, outcome: Outcome) -> list[Claim]:
    """What can make a play worth it when its effects do not."""
    if _face(s, move).actives:
        return [Claim(tr("It puts an Active ability into play."))]
    if standing := _standing_by(s, move):
        return [Claim(tr("It sets up {text}.", text=quoted(standing)))]
    if move.kind in ("equip", "cast") and len(s.hands[s.to_move].cards) > faith.hand_limit(s, s.to_move):
        return [Claim(tr("It uses a card of a hand that is over the limit."))]
    if not s.queue and s.phase == BATTLE and explanations.ending(s) == "tie" and outcome.margin is not None:
        return [Claim(tr("It keeps the battle going, where ending the turn would tie it."))]
    return []


def _standing_by(s: GodsState, move: GodsMove) -> str:
    """Its sentences that wait for an event, or that change a rule."""
    face = _face(s, move)
    steps = [step for index in (*face.triggers, *face.replacements) for step in face.abilities[index].program]
    steps += [step for step in face.constants if step.verb in ONLY_CONSTANT]
    return sentences(s.setup.cards[move.card], (step.sentence for step in steps)) if steps else ""


def _standing(s: GodsState, outcome: Outcome) -> str:
    margin, last, island = outcome.margin, outcome.last_margin, outcome.after(lambda table: table.island)
    if ("victor", s.to_move, ()) in outcome.notes:
        return tr("That wins you the round.")
    if margin is None:
        return ""
    battle = tr("the battle") if island is None else tr("the battle for {followers}", followers=nouns.followers(island))
    if last is not None and last > margin:
        names = {"margin": abs(last), "battle": battle}
        if last > 0:
            return tr("With the plays that follow you lead by {margin} in {battle}.", **names)
        if last < 0:
            return tr("With the plays that follow you trail by {margin} in {battle}.", **names)
        return tr("With the plays that follow you are level in {battle}.", **names)
    names = {"margin": abs(margin), "battle": battle}
    if margin == faith.margin(s, s.to_move):
        return tr("You still trail by {margin} in {battle}.", **names) if margin < 0 else ""
    if margin > 0:
        return tr("Then you lead by {margin} in {battle}.", **names)
    if margin < 0:
        return tr("Then you trail by {margin} in {battle}.", **names)
    return tr("Then you are level in {battle}.", **names)


def _nothing_yet(s: GodsState, move: GodsMove) -> str:
    if move.kind == "choose":
        if move.seat == NOTHING:
            return tr("It picks the card on {entity}.", entity=nouns.entity(s, s.table[move.target].host))
        held = {
            "followers": nouns.followers(s.reserves[move.seat]),
            "cards": nouns.cards(len(s.hands[move.seat].cards)),
        }
        return tr("It picks {player}, with {followers} and {cards}.", player=name(s, move.seat), **held)
    if move.kind == "option" and (asked := asking.asking(s)):
        return tr("It takes up {text}.", text=quoted(asking.option(s, asked, move.number)))
    if move.kind == "number":
        return tr("It names {number} for {text}.", number=move.number, text=_asked(s))
    if move.card == NOTHING:
        return tr("It takes up {text}.", text=_asked(s))
    if s.victor == s.to_move:
        return tr("It gains nothing certain, since the round is already won.")
    card = s.setup.cards[move.card]
    if text := worn_text(card) if move.kind == "equip" else one_line(card):
        return tr("It has no certain effect yet from {text}.", text=quoted(text))
    return tr("It changes nobody's Faith.")
