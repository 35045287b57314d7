"""Why to play a card, use an ability, or answer what one asks."""

from collections.abc import Sequence

from mythtable.core.abilities.judge import Drawback
from mythtable.core.messages import joined, series, tr
from mythtable.gods.cards.card import BLANK, DEFEAT, Face
from mythtable.gods.coach.effects import Claim, effects, name
from mythtable.gods.coach.outcome import Imagine, Outcome, round_ends
from mythtable.gods.rules import faith
from mythtable.gods.rules.abilities.effects import instruction
from mythtable.gods.rules.moves import ACCEPT, END, NOTHING, GodsMove
from mythtable.gods.rules.phases import HAND_LIMIT
from mythtable.gods.rules.state import BATTLE, GodsState
from mythtable.gods.text import explanations, nouns
from mythtable.gods.text.glossary import one_line, worn_text

Line = Sequence[GodsMove]


def why(s: GodsState, move: GodsMove, line: Line, imagine: Imagine) -> str:
    outcome = Outcome(imagine, move, line)
    claims = effects(s, outcome)
    if outcome.winners == (s.to_move,):
        return joined([joined(words for words, _ in claims) or tr("It ends the round."), tr("You win the game.")])
    if outcome.winners and s.to_move not in outcome.winners:
        return Drawback(tr("It lets {player} win the game.", player=series(name(s, seat) for seat in outcome.winners)))
    claims += _after_the_battle(s, move, line, imagine)
    if not any(gain for _, gain in claims):
        claims += _side_effects(s, move, outcome)
    gains_first = joined(words for words, _ in sorted(claims, key=lambda claim: not claim.gain))
    told, last = joined([gains_first or _nothing_yet(s, move), _standing(s, outcome)]), outcome.last_margin
    helps = any(gain for _, gain in claims) or (last is not None and last > faith.margin(s, s.to_move))
    return told if helps else Drawback(told)


def why_not(s: GodsState, imagine: Imagine) -> str:
    """The reason to decline or pass is what accepting would cost."""
    if ACCEPT not in s.moves():
        return tr("It is all you can do, since you have no card that fits.")
    outcome = Outcome(imagine, ACCEPT, ())
    if outcome.always("replace", s.to_move):
        return tr("It keeps {card} in the battle.", card=s.setup.cards[s.table[s.entities[s.to_move]].card].name)
    if costs := [words for words, gain in effects(s, outcome) if not gain]:
        return joined([tr("Accepting has a price."), *costs])
    return Drawback(tr("It turns down {text}.", text=_asked(s)))


def _asked(s: GodsState) -> str:
    return quoted(instruction(s, s.queue[-1][2])[1].sentence)


def quoted(text: str) -> str:
    return tr("“{text}”", text=text.removesuffix("."))


def _face(s: GodsState, move: GodsMove) -> Face:
    """What the move puts on the table."""
    if move.kind not in ("equip", "cast"):
        return BLANK
    card = s.setup.cards[move.card]
    return (card.worn or BLANK) if move.kind == "equip" else card.face


def _after_the_battle(s: GodsState, move: GodsMove, line: Line, imagine: Imagine) -> list[Claim]:
    face, won = _face(s, move), s.victor == s.to_move
    texts = [
        f"{when}: {' '.join(dict.fromkeys(step.sentence for step in face.abilities[index].program))}"
        for _, when, index in face.final
        if not (won and when == DEFEAT)
    ]
    if not texts:
        return []
    gain = not won or _pays(s.to_move, round_ends(imagine, move, line), round_ends(imagine, END))
    return [Claim(tr("It sets up {text}.", text=quoted(" ".join(texts))), gain)]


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
    if move.kind in ("equip", "cast") and len(s.hands[s.to_move].cards) > HAND_LIMIT:
        return [Claim(tr("It uses a card of a hand that is over the limit."))]
    if not s.queue and s.phase == BATTLE and explanations.ending(s) == "tie" and outcome.margin is not None:
        return [Claim(tr("It keeps the battle going, where ending the turn would tie it."))]
    return []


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
    if move.card == NOTHING:
        return tr("It takes up {text}.", text=_asked(s))
    if s.victor == s.to_move:
        return tr("It gains nothing certain, since the round is already won.")
    card = s.setup.cards[move.card]
    if text := worn_text(card) if move.kind == "equip" else one_line(card):
        return tr("It has no certain effect yet from {text}.", text=quoted(text))
    return tr("It changes nobody's Faith.")
