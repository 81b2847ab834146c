"""The chessmen, drawn in a square of 100 units.

Each is an outline, filled in its seat's colour, and some lines on top in the contrasting one.
"""

_BASE = "M24 88v-5q0-6 6-6h40q6 0 6 6v5z"

_PAWN = "M33 77q11-11 11-26h-6q-2-6 5-8a13 13 0 1 1 14 0q7 2 5 8h-6q0 15 11 26z"
_ROOK = "M32 77l4-8 2-29-9-7v-17h10v8h6v-8h10v8h6v-8h10v17l-9 7 2 29 4 8z"
_KNIGHT = (
    "M31 77q0-12 10-20q7-6 7-12q-5 5-13 7q-4 7-9 6q-8-2-8-9q6-8 10-19q3-6 10-8l1-11 9 8"
    "q27 4 26 38q0 11-3 20z"
)
_BISHOP = "M36 77l5-13q-9-4-9-15q0-14 15-26a6 6 0 1 1 6 0q15 12 15 26q0 11-9 15l5 13z"
_QUEEN = (
    "M31 77l-3-12-11-31a4.5 4.5 0 1 1 4-2l13 19 0-27a4.5 4.5 0 1 1 4.5-1l8.5 25 1-29"
    "a4.5 4.5 0 1 1 4 0l1 29 8.5-25a4.5 4.5 0 1 1 4.5 1l0 27 13-19a4.5 4.5 0 1 1 4 2l-11 31-3 12z"
)
_KING = (
    "M31 77l-1-12q-14-10-12-20q3-12 16-10q7 1 12 6v-15h-8v-8h8v-8h8v8h8v8h-8v15"
    "q5-5 12-6q13-2 16 10q2 10-12 20l-1 12z"
)

FIGURES: dict[str, tuple[str, str]] = {
    "pawn": (_PAWN + _BASE, "M33 77h34"),
    "rook": (_ROOK + _BASE, "M40 40h20M39 68h22M33 77h34"),
    "knight": (_KNIGHT + _BASE, "M36 33l2-1M55 27q13 9 12 35M33 77h34"),
    "bishop": (_BISHOP + _BASE, "M57 37l-8 13M43 64h14M36 77h28"),
    "queen": (_QUEEN + _BASE, "M33 66q17-6 34 0M33 77h34"),
    "king": (_KING + _BASE, "M50 45v17M33 66q17-6 34 0M33 77h34"),
}
"""Outline and details, by the type's name."""

COMPOUNDS = {"BN": "bishop", "RN": "rook", "QN": "queen"}
"""The figure that stands behind a knight, by the type's movement."""

WEDGE = "M50 8l28 12 8 70h-72l8-70z"
"""A shogi piece."""
