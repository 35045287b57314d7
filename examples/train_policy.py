"""Teach MaskablePPO to beat two `novice` bots at Battle of the Gods, and measure it on games that it has never seen.

pip install ".[gymnasium]" sb3-contrib
python examples/train_policy.py [--steps N] [--games N] [--seed N]
"""

import argparse
from typing import Any

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import mythtable
from mythtable.lab.gymnasium import Encoder

ENCODER = Encoder("gods")
# A short run learns more from the table's few numbers than from a count of every card in every pile.
SEEN = (
    *("phase", "prompt", "island", "graveyard", "acted", "quiet_turns", "margin", "hand_types", "first", "victor"),
    *("praying", "battling", "defeated", "silenced", "shielded", "reserve", "faith", "hand_size", "decks", "hand"),
)
INPUTS = np.concatenate([np.arange(ENCODER.low.size)[ENCODER.slices[name]] for name in SEEN])


def features(observation: Any) -> Any:
    margin = observation[ENCODER.slices["margin"]]
    return np.concatenate([np.arcsinh(observation[INPUTS]), margin > 0, margin < 0])


def against_novices() -> gymnasium.Env[Any, Any]:
    env = gymnasium.make("mythtable/Gods-v0", opponents=["novice", "novice"], shaping=3.0)
    inputs = gymnasium.spaces.Box(-np.inf, np.inf, (INPUTS.size + 2,))
    return gymnasium.wrappers.TransformObservation(env, features, inputs)


def share_of_the_win(model: MaskablePPO, seed: int) -> float:
    """In an ordinary game, where the policy gets only its seat's view, as any bot does."""
    game, novice, seat = mythtable.new_game("gods", seed=seed), mythtable.new_bot("novice", seed), seed % 3
    while game.to_move is not None:
        view = game.view(game.to_move)
        if view.seat == seat:
            shown, mask = features(ENCODER.observation(view)), ENCODER.mask(view)
            action, _ = model.predict(shown, action_masks=mask, deterministic=True)
            game.play(ENCODER.moves(view)[int(action)])
        else:
            game.play(novice.choose(view))
    return (seat in game.winners) / len(game.winners)


def wilson_interval(wins: float, games: int, z: float = 1.96) -> tuple[float, float]:
    centre, spread = wins + z * z / 2, z * (wins * (games - wins) / games + z * z / 4) ** 0.5
    return (centre - spread) / (games + z * z), (centre + spread) / (games + z * z)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train MaskablePPO against two novices, and measure it.")
    parser.add_argument("--steps", type=int, default=250_000, help="decisions to learn from")
    parser.add_argument("--games", type=int, default=600, help="to measure it on")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    torch.set_num_threads(1)  # more do not help so small a network
    torch.distributions.Distribution.set_default_validate_args(False)
    envs = make_vec_env(against_novices, n_envs=64)
    settings = {"n_steps": 64, "batch_size": 512, "n_epochs": 3, "gae_lambda": 0.85, "ent_coef": 0.005}
    model = MaskablePPO("MlpPolicy", envs, lambda left: 0.004 * left, seed=given.seed, **settings)
    print(f"Learning from {given.steps:,} decisions. A fair share of the wins is a third.", flush=True)
    model.learn(given.steps)
    wins = sum(share_of_the_win(model, given.seed + 10**6 + game) for game in range(given.games))
    low, high = wilson_interval(wins, given.games)
    print(f"{wins:g} wins in {given.games} games: {wins / given.games:.1%} (95% interval {low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
