"""A referee and an opponent for chess and its variants.

>>> import variantchess
>>> game = variantchess.Game("chess")
>>> for move in "f3 e5 g4 Qh4".split():
...     game.push(move)
>>> print(game.outcome())
0-1 (checkmate)

The API is the names listed in `__all__`, and the module `pettingzoo`. The other modules are not
part of it. What release 1.0 lacks says `Since 1.1`.
"""

from . import _abi
from .batch import Batch
from .board import Board
from .book import Book, BookEntry
from .clicks import Selection
from .clock import Clock, TimeControl
from .commands import Arrow, Evaluation
from .engine import Engine
from .enums import (
    BLACK,
    WHITE,
    Caveat,
    Direction,
    EffectKind,
    Fault,
    Mark,
    MoveKind,
    Notation,
    PlayStyle,
    Reason,
    Refusal,
    Right,
    Style,
    Topic,
)
from .errors import (
    AmbiguousMoveError,
    ArgumentError,
    DataError,
    DefinitionError,
    Error,
    FenError,
    GameOverError,
    IllegalMoveError,
    LimitError,
    MalformedMoveError,
    MoveError,
    PgnError,
    PositionError,
    StateError,
    UnsupportedError,
    VariantError,
)
from .game import Game
from .match import Match, MatchGame, PlayedGame, Player, Standing
from .move import Effect, Move, MoveList, Sprite
from .network import Network
from .outcome import Chances, Outcome
from .pgn import parse_pgn, read_pgn
from .pieces import Piece, PieceType, Seat
from .record import Node, Record
from .report import Report
from .review import Review
from .rulebook import Paragraph, Rulebook
from .searcher import Line, Searcher, Settings
from .setup import Setup
from .shard import read_shard
from .solver import Census, Solution, Solver
from .squares import SquareSet
from .training import Epoch, Trainer, selfplay
from .variant import Catalog, Variant

__version__ = _abi.version()

__all__ = [
    "BLACK",
    "WHITE",
    "AmbiguousMoveError",
    "ArgumentError",
    "Arrow",
    "Batch",
    "Board",
    "Book",
    "BookEntry",
    "Catalog",
    "Caveat",
    "Census",
    "Chances",
    "Clock",
    "DataError",
    "DefinitionError",
    "Direction",
    "Effect",
    "EffectKind",
    "Engine",
    "Epoch",
    "Error",
    "Evaluation",
    "Fault",
    "FenError",
    "Game",
    "GameOverError",
    "IllegalMoveError",
    "LimitError",
    "Line",
    "MalformedMoveError",
    "Mark",
    "Match",
    "MatchGame",
    "Move",
    "MoveError",
    "MoveKind",
    "MoveList",
    "Network",
    "Node",
    "Notation",
    "Outcome",
    "Paragraph",
    "PgnError",
    "Piece",
    "PieceType",
    "PlayStyle",
    "PlayedGame",
    "Player",
    "PositionError",
    "Reason",
    "Record",
    "Refusal",
    "Report",
    "Review",
    "Right",
    "Rulebook",
    "Searcher",
    "Seat",
    "Selection",
    "Settings",
    "Setup",
    "Solution",
    "Solver",
    "Sprite",
    "SquareSet",
    "Standing",
    "StateError",
    "Style",
    "TimeControl",
    "Topic",
    "Trainer",
    "UnsupportedError",
    "Variant",
    "VariantError",
    "parse_pgn",
    "read_pgn",
    "read_shard",
    "selfplay",
]
