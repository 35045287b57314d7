"""Train a masked policy for Battle of the Gods with REINFORCE, and measure it on seeds that it has never seen.

    python examples/train_policy.py [--quick] [--seed N]

It needs the extra `pettingzoo`, and learns with NumPy alone.
"""

import argparse
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import mythtable
from mythtable.lab.pettingzoo import Encoder, Environment, env

Array = NDArray[Any]

PLAYERS = 3
SEEN = ("phase", "island", "margin", "hand_types", "victor", "battling", "praying", "hand_size")
BATCH = 10  # games
STEP = 0.25
DISCOUNT = 0.93  # for each of the policy's decisions


class Decision(NamedTuple):
    features: Array
    legal: Array
    slope: Array  # of the choice's log-probability, by the score of each legal action
    lead: float  # in Followers, over the mean of the rivals


class Policy:
    """An action's score is a weight of its own, plus a linear function of the table that its group shares."""

    def __init__(self, encoder: Encoder, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.slices = encoder.slices
        self.inputs = np.concatenate([np.arange(encoder.low.size)[encoder.slices[name]] for name in SEEN])
        # A group is a kind of move, aimed at oneself or not: "equip[Greek: Aegis on +0]" is in "equip True".
        names = map(encoder.action_name, range(encoder.action_count))
        groups = [f"{name.partition('[')[0]} {name.endswith('+0]')}" for name in names]
        self.groups = np.unique(groups, return_inverse=True)[1]
        self.own = np.zeros(encoder.action_count)
        self.shared = np.zeros((self.groups.max() + 1, self.inputs.size + 3))
        self.squares = [np.full_like(self.own, 100), np.full_like(self.shared, 100)]

    def act(self, observation: Array, mask: Array) -> tuple[int, Decision]:
        margin = observation[self.slices["margin"]]
        features = np.concatenate([np.arcsinh(observation[self.inputs]) / 3, margin > 0, margin < 0, [1]])
        legal = np.flatnonzero(mask)
        scores = self.own[legal] + (self.shared @ features)[self.groups[legal]]
        odds = np.exp(scores - scores.max())
        odds /= odds.sum()
        choice = min(odds.cumsum().searchsorted(self.rng.random()), legal.size - 1)
        slope = (np.arange(legal.size) == choice) - odds
        return int(legal[choice]), Decision(features, legal, slope, self.lead(observation))

    def lead(self, observation: Array) -> float:
        own, *rivals = observation[self.slices["reserve"]].tolist()
        return float(own - sum(rivals) / len(rivals))

    def learn(self, decisions: list[Decision], returns: list[float]) -> None:
        """One AdaGrad step towards the choices that did better than a linear fit expects."""
        features = np.array([decision.features for decision in decisions])
        advantages = returns - features @ np.linalg.lstsq(features, returns, rcond=None)[0]
        own, shared = np.zeros_like(self.own), np.zeros_like(self.shared)
        for (seen, legal, slope, _), advantage in zip(decisions, advantages, strict=True):
            own[legal] += advantage * slope
            shared += np.outer(np.bincount(self.groups[legal], advantage * slope, len(shared)), seen)
        for weights, gradient, squares in zip((self.own, self.shared), (own, shared), self.squares, strict=True):
            squares += gradient**2
            weights += STEP * gradient / np.sqrt(squares)


def play(table: Environment, policy: Policy, rivals: str, seed: int) -> tuple[float, list[Decision], list[float]]:
    """One game against bots, in a seat that moves on with the seed: the share of the win, decisions and returns."""
    table.reset(seed=seed)
    learner, bot = table.possible_agents[seed % PLAYERS], mythtable.new_bot(rivals, seed)
    decisions = []
    while not (table.terminations[learner] or table.truncations[learner]):
        if table.agent_selection == learner:
            shown = table.observe(learner)
            action, decision = policy.act(shown["observation"], shown["action_mask"])
            decisions.append(decision)
        else:
            action = table.action_of(bot.choose(table.view()))
        table.step(action)
    # A win comes too late to teach much, so each change of the lead is a reward too.
    rewards = np.diff([*(decision.lead for decision in decisions), policy.lead(table.observe(learner)["observation"])])
    returns = [table.rewards[learner]]
    for reward in rewards[::-1]:
        returns.append(reward + DISCOUNT * returns[-1])
    winners = table.game.winners
    return (1 / len(winners) if seed % PLAYERS in winners else 0.0), decisions, returns[:0:-1]


def wilson_interval(wins: float, games: int, z: float = 1.96) -> tuple[float, float]:
    centre, spread = wins + z * z / 2, z * (wins * (games - wins) / games + z * z / 4) ** 0.5
    return (centre - spread) / (games + z * z), (centre + spread) / (games + z * z)


def measure(table: Environment, policy: Policy, label: str, rivals: str, seeds: range) -> None:
    wins = sum(play(table, policy, rivals, seed)[0] for seed in seeds)
    low, high = wilson_interval(wins, len(seeds))
    rate = f"{wins / len(seeds):.1%} (95% interval {low:.1%} to {high:.1%})"
    print(f"{label} against two {rivals} bots: {wins:g} wins in {len(seeds)} games, {rate}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a masked policy for Battle of the Gods, and measure it.")
    parser.add_argument("--quick", action="store_true", help="few games, and one measurement")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    lessons, trials = (300, 120) if given.quick else (4000, 600)
    table = env("gods", players=PLAYERS)
    policy = Policy(table.encoder, abs(given.seed))
    fresh = range(given.seed * 10**6, given.seed * 10**6 + trials)
    print(f"A fair share of the wins is {1 / PLAYERS:.1%}. Training takes {lessons} games.", flush=True)
    if not given.quick:
        measure(table, policy, "Untrained", "random", fresh)
    for first in range(fresh.stop, fresh.stop + lessons, BATCH):
        games = [play(table, policy, "random", seed) for seed in range(first, first + BATCH)]
        policy.learn([one for game in games for one in game[1]], [one for game in games for one in game[2]])
    for rivals in ["random"] if given.quick else ["random", "novice"]:
        measure(table, policy, "Trained", rivals, fresh)


if __name__ == "__main__":
    main()
