"""Learns to play a small game from nothing, by self-play with NumPy, and plots its progress.

The policy is a network with one hidden layer, trained by REINFORCE with a learnt baseline. The
curve, written as SVG, is its score against random moves.
"""

import argparse
import time
from html import escape
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import variantchess

GAMES, STEPS, UNITS = 128, 12, 96  # games at once, steps between updates, and the hidden layer
LEARNING_RATE, DISCOUNT = 0.002, 0.95
CURIOSITY = 0.1  # the weight of entropy, which keeps the policy from settling on one line

Floats = NDArray[np.float32]


class Policy:
    def __init__(self, batch: variantchess.Batch, seed: int) -> None:
        self.random = np.random.default_rng(seed)
        inputs = batch.observations[0].size
        self.weights = [
            self.random.normal(0, 0.1, (inputs, UNITS)).astype(np.float32),
            np.zeros((UNITS, batch.action_count + 1), np.float32),  # the last output is the value
        ]
        self.squares = list(map(np.zeros_like, self.weights))

    def think(self, inputs: Floats, mask: NDArray[np.bool_]) -> tuple[Floats, Floats, Floats]:
        """The hidden layer, each action's probability, and the value for the mover."""
        units = np.maximum(inputs @ self.weights[0], 0)
        outputs = units @ self.weights[1]
        logits = np.where(mask, outputs[:, :-1], -np.inf)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return units, odds / odds.sum(axis=1, keepdims=True), outputs[:, -1]

    def act(self, batch: variantchess.Batch) -> NDArray[np.intp]:
        sums = self.think(inputs_of(batch), batch.legal_mask)[1].cumsum(axis=1)
        draws = self.random.random((len(batch), 1)) * sums[:, -1:]
        return np.asarray((sums > draws).argmax(axis=1))

    def learn(
        self, inputs: Floats, mask: NDArray[np.bool_], actions: NDArray[np.intp], returns: Floats
    ) -> None:
        units, probabilities, values = self.think(inputs, mask)
        advantage = (returns - values)[:, None]
        surprise = -np.log(probabilities + 1e-9)
        entropy = (probabilities * surprise).sum(axis=1, keepdims=True)
        slopes = probabilities * (CURIOSITY * (surprise - entropy) - advantage)
        slopes[np.arange(len(actions)), actions] += advantage[:, 0]
        slopes = np.hstack([slopes, advantage])
        self.climb(0, inputs.T @ (slopes @ self.weights[1].T * (units > 0)))
        self.climb(1, units.T @ slopes)

    def climb(self, layer: int, gradient: Floats) -> None:
        """A step of RMSProp."""
        self.squares[layer] += 0.05 * (gradient**2 - self.squares[layer])
        self.weights[layer] += LEARNING_RATE * gradient / (np.sqrt(self.squares[layer]) + 0.1)


def inputs_of(batch: variantchess.Batch) -> Floats:
    return np.minimum(batch.observations, 1).reshape(len(batch), -1).astype(np.float32)


def train_once(policy: Policy, batch: variantchess.Batch) -> None:
    seen, outcomes = [], []
    for _ in range(STEPS):
        seen.append((inputs_of(batch), batch.legal_mask.copy(), actions := policy.act(batch)))
        teams = batch.turns % 2
        batch.step(actions)
        # What the next position's value counts for: nothing, or as the mover's or the opponent's.
        carry = DISCOUNT * ~batch.done * np.where(batch.turns % 2 == teams, 1, -1)
        outcomes.append((batch.rewards.copy(), carry.astype(np.float32)))
    returns = [policy.think(inputs_of(batch), batch.legal_mask)[2]]
    for rewards, carry in reversed(outcomes):
        returns.insert(0, rewards + carry * returns[0])
    inputs, masks, chosen = map(np.concatenate, zip(*seen, strict=True))
    policy.learn(inputs, masks, chosen, np.concatenate(returns[:-1]))


def score_against_random(policy: Policy, variant: variantchess.Variant) -> float:
    """From 0 to 1, over the first game in each place of a new batch, half of them as each team."""
    batch = variantchess.Batch(variant, 200, max_plies=200)
    playing, total = np.ones(len(batch), bool), 0.0
    while playing.any():
        is_ours = batch.turns % 2 == np.arange(len(batch)) % 2
        best = policy.think(inputs_of(batch), batch.legal_mask)[1].argmax(axis=1)
        batch.step(np.where(is_ours, best, batch.random_actions()))
        total += float((batch.rewards * np.where(is_ours, 1, -1))[playing].sum())
        playing &= ~batch.done
    return (total / len(batch) + 1) / 2


def plot(title: str, curve: list[tuple[float, float]]) -> str:
    seconds = curve[-1][0] or 1
    points = " ".join(
        f"{60 + 520 * at / seconds:.0f},{340 - 300 * score:.0f}" for at, score in curve
    )
    grid = "".join(
        f'<path d="M60 {340 - 3 * n}h520" stroke="#ddd"/><text x="35" y="{345 - 3 * n}">{n}%</text>'
        for n in range(0, 101, 25)
    )
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 620 380" text-anchor="middle"
font-family="sans-serif" font-size="14"><rect width="620" height="380" fill="white"/>{grid}
<text x="320" y="24">{escape(title)}: score against random moves</text>
<text x="60" y="362">0 s</text><text x="580" y="362">{seconds:.0f} s</text>
<polyline points="{points}" fill="none" stroke="#2f5591" stroke-width="3"/></svg>
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variant", nargs="?", default="dobutsu", type=variantchess.Variant)
    parser.add_argument(
        "--rounds", type=int, default=40, help="each of 25 updates, and about a second"
    )
    parser.add_argument("--plot", type=Path, default="curve.svg")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    batch = variantchess.Batch(arguments.variant, GAMES, seed=arguments.seed, max_plies=200)
    policy, start = Policy(batch, arguments.seed), time.monotonic()
    curve = [(0.0, score_against_random(policy, batch.variant))]
    for _ in range(arguments.rounds):
        print(f"{curve[-1][0]:5.1f} s  {curve[-1][1]:.0%}", flush=True)
        for _ in range(25):
            train_once(policy, batch)
        curve.append((time.monotonic() - start, score_against_random(policy, batch.variant)))
    arguments.plot.write_text(plot(batch.variant.title, curve), encoding="utf-8")
    print(f"{curve[-1][0]:5.1f} s  {curve[-1][1]:.0%}; the curve is in {arguments.plot}")


if __name__ == "__main__":
    main()
