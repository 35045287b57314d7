"""What the card game's `master` learns of a hidden hand from its holder's choices, and the factors that fit best."""

import argparse
from collections.abc import Iterator

import numpy as np
from timing.compiling import run_compiled

import mythtable
from mythtable.core.learning.network import Floats
from mythtable.gods.bots.master.belief import Belief
from mythtable.gods.bots.master.card_profiles import SORTS
from mythtable.gods.bots.master.inference import FACTORS, Evidence, read_evidence
from mythtable.gods.rules.hand import less
from mythtable.gods.rules.state import SETUP, GodsState

BOTS = ("master@0.1", "adept", "master@0.1")
EVERY = 4  # decisions
WIDTH = len(SORTS.split())


def hands_of(seed: int) -> Iterator[list[float]]:
    """For each hand: the odds of each sort by counting cards alone, the cards held of each, and the evidence."""
    game, number = mythtable.new_game("gods", seed=seed), 0
    bots = [mythtable.new_bot(name, seed) for name in BOTS]
    while (seat := game.to_move) is not None:
        s, view, number = game._state, game.view(seat), number + 1
        assert isinstance(s, GodsState)
        if number % EVERY == 0 and s.phase != SETUP:
            for holder, evidence in enumerate(read_evidence(view.history, [len(hand.cards) for hand in s.hands])):
                belief = Belief(s, holder, seat, Evidence())
                if holder != seat and (unseen := less(s.hands[holder].cards, belief.known)):
                    sorts = [profile.sort for profile in belief.deck_profile(s).profiles]
                    held = np.bincount([sorts[card - belief.first_card] for card in unseen], minlength=WIDTH)
                    shares = [evidence.shares.get(choice, 0.0) for choice in FACTORS]
                    yield [*np.bincount(sorts, belief.odds, WIDTH), *held, *shares]
        game.play(bots[seat].choose(view))


def odds_and_terms(hands: Floats, factors: Floats) -> tuple[Floats, Floats]:
    terms = 1 + hands[:, 2 * WIDTH :, None] * (factors - 1)
    odds = hands[:, :WIDTH] * terms.prod(axis=1)
    return odds / odds.sum(axis=1, keepdims=True), terms


def bits(hands: Floats, factors: Floats) -> float:
    """That it takes to tell the sort of one hidden card."""
    held = hands[:, WIDTH : 2 * WIDTH]
    return float(-(held * np.log2(odds_and_terms(hands, factors)[0] + 1e-9)).sum() / held.sum())


def fitted(hands: Floats) -> Floats:
    """The likeliest factors, drawn a little towards 1."""
    logs, held, shares = np.zeros((len(FACTORS), WIDTH)), hands[:, WIDTH : 2 * WIDTH], hands[:, 2 * WIDTH :, None]
    for _ in range(200):
        odds, terms = odds_and_terms(hands, np.exp(logs))
        expected, slopes = odds * held.sum(axis=1, keepdims=True), shares * np.exp(logs) / terms
        gradient = ((held - expected)[:, None] * slopes).sum(axis=0) - 40 * logs
        logs += 0.25 * gradient / ((expected[:, None] * slopes * slopes).sum(axis=0) + 40)
    return np.exp(logs)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench inference", description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    parser.add_argument("--plain", action="store_true", help="use plain Python, not the compiled build")
    asked = parser.parse_args()
    if not asked.plain:
        run_compiled()
    hands = np.array([hand for seed in range(asked.seed, asked.seed + asked.games) for hand in hands_of(seed)])
    used, best = np.array(list(FACTORS.values())), fitted(hands)
    print(f"Bits to tell a hidden card's sort, in {len(hands):,} hands of {asked.games} games:")
    for title, factors in (("counting cards", used**0), ("the factors in use", used), ("those below", best)):
        print(f"{bits(hands, factors):.3f} with {title}")
    print(SORTS)
    for choice, row in zip(FACTORS, best.round(2).tolist(), strict=True):
        print(f'    "{choice}": {row},')


if __name__ == "__main__":
    main()
