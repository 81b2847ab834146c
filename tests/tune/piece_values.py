"""What each piece is worth, by the results of self-play: piece_values.py VARIANT SHARD...

A logistic regression of White's result on White's lead in each type, over the calm positions.
"""

import sys

import numpy as np
from numpy.typing import NDArray

import variantchess

Numbers = NDArray[np.float64]

CALM, LAST = 1, 4
BLACK = 32  # added to the type, on a shard's board
LARGEST_LEAD = 3  # in pieces of one type; beyond it, games are won whatever the values


def fit(leads: Numbers, results: Numbers, games: NDArray[np.int64]) -> tuple[Numbers, Numbers]:
    """The weights and their covariance, which allows for a game's positions being alike."""
    weights = np.zeros(leads.shape[1])
    for _ in range(8):
        expected = 1 / (1 + np.exp(-leads @ weights))
        spread = np.linalg.inv(leads.T @ (leads * (expected * (1 - expected))[:, None]))
        slopes = leads * (results - expected)[:, None]
        weights += spread @ slopes.sum(axis=0)
    by_game = np.stack([np.bincount(games, column) for column in slopes.T], axis=1)
    return weights, spread @ by_game.T @ by_game @ spread


def in_pawns(weights: Numbers, covariance: Numbers, index: int) -> str:
    """With its 95% interval. The first weight is the pawn's."""
    value = weights[index] / weights[0]
    slope = np.zeros(len(weights))
    slope[index] += 1 / weights[0]
    slope[0] -= value / weights[0]
    return f"{value:.2f} ± {1.96 * np.sqrt(slope @ covariance @ slope):.2f}"


def main(name: str, *paths: str) -> None:
    records = np.concatenate([variantchess.read_shard(path) for path in paths])
    is_last = records["flags"] & LAST > 0
    results = (records["result"] * np.where(records["turn"] % 2, -1, 1) + 1) / 2
    margin = 1.96 * results[is_last].std() / np.sqrt(is_last.sum())
    print(f"White scores {results[is_last].mean():.1%} ± {margin:.1%} in {is_last.sum()} games\n")

    types = [each for each in variantchess.Variant(name).piece_types if each.name != "king"]
    boards = records["board"].reshape(len(records), -1)
    white, black = (
        np.stack([(boards == seat + each.number).sum(axis=1) for each in types], axis=1)
        for seat in (0, BLACK)
    )
    used = (records["flags"] & CALM > 0) & (abs(white - black).max(axis=1) <= LARGEST_LEAD)
    games: NDArray[np.int64] = (np.cumsum(is_last) - is_last)[used]
    leads = (white - black)[used].astype(float)
    tempo = np.where(records["turn"][used] % 2, -1.0, 1.0)[:, None]
    plain = fit(np.hstack([leads, tempo]), results[used], games)

    # A type's last piece may be worth more than the others, as an ally to emulate.
    pairs = [index for index in range(1, len(types)) if np.mean(white[:, index] > 1) > 0.1]
    survivors = ((white > 0).astype(float) - (black > 0))[used][:, pairs]
    split = fit(np.hstack([leads, survivors, tempo]), results[used], games)

    print("| piece | pawns | the last of its type, over the others |\n|---|---|---|")
    for index, each in enumerate(types[1:], start=1):
        extra = in_pawns(*split, len(types) + pairs.index(index)) if index in pairs else ""
        print(f"| {each.name} | {in_pawns(*plain, index)} | {extra} |")
    print(f"\nA pawn multiplies the odds of winning by {np.exp(plain[0][0]):.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
