# Generated from variantchess.h by `python3 tools/bindings`. Do not edit.
"""The constants, enumerations and structs of the C API."""

import ctypes as c
from enum import IntFlag

from ._bases import Named, Sized

NO_SQUARE = -1
NO_SEAT = -1
PIECE_WAS_PAWN = 16777216
WALL = 33554432
NO_MOVE = 0
PASS = 4194303
USUAL_COLOUR = -1
ROOT = 0
NO_ACTION = -1


class StatusCode(Named):
    """What went wrong."""

    OK = 0
    ERROR_NULL = -1
    ERROR_ARGUMENT = -2
    ERROR_MEMORY = -3
    ERROR_STATE = -4
    ERROR_VARIANT = -5
    ERROR_DEFINITION = -6
    ERROR_FEN = -7
    ERROR_POSITION = -8
    ERROR_MALFORMED_MOVE = -9
    ERROR_ILLEGAL_MOVE = -10
    ERROR_AMBIGUOUS_MOVE = -11
    ERROR_GAME_OVER = -12
    ERROR_PGN = -13
    ERROR_DATA = -14
    ERROR_LIMIT = -15
    ERROR_CALLBACK = -16
    ERROR_SYSTEM = -17
    ERROR_UNSUPPORTED = -18


class CatalogOption(Named):
    """Keys of vc_catalog_set(). They apply to the variants made afterwards."""

    PORTABLE = 1
    GRID = 2


class VariantProperty(Named):
    """Keys of vc_variant_get()."""

    FILES = 1
    RANKS = 2
    SEATS = 3
    PIECE_TYPES = 4
    REGIONS = 5
    STARTS = 6
    DEFAULT_START = 7
    HAS_HANDS = 8
    CHECKS_TO_WIN = 9
    HAS_ALLIES = 10
    HAS_SFEN = 11
    HAS_DECLARATION = 12
    STYLE = 13
    HAS_WALLS = 14
    """1 if a square may hold VC_WALL. Since 1.1."""
    PLACES_WALLS = 15
    """1 if a move may go on to place one. Since 1.1."""
    HAS_PASSES = 16
    """1 if a legal move may move no piece. Since 1.1."""
    HAS_GATING = 17
    """1 if a move may bring in a piece behind it. Since 1.1."""
    HAS_FREE_DROPS = 18
    """1 if the hands never run out. Since 1.1."""


class Style(Named):
    """The tradition that a game is drawn in. Draw an unknown one as chess."""

    CHESS = 0
    SHOGI = 1
    XIANGQI = 2
    COUNTERS = 3


class Direction(Named):
    """The way that a seat's pawns go."""

    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3


class PieceSquares(Named):
    """Keys of vc_variant_piece_squares(). Since 1.1."""

    MOBILITY = 1
    DROP = 2
    PROMOTION = 3
    MUST_PROMOTE = 4
    DOUBLE_STEP = 5
    TRIPLE_STEP = 6
    EN_PASSANT = 7


class MoveKind(Named):
    """Kinds of move. Every legal move is standard, except in Anarch."""

    STANDARD = 0
    EMULATION = 1
    JUMP = 2
    DIAGONAL_STEP = 3
    TRAMPLE = 4
    EVENT = 5
    """No move, but a host's change to `to`, or to a hand. Since 1.1."""


class Notation(Named):
    """Ways to write a move."""

    UCI = 0
    SAN = 1
    UCI_960 = 2
    USI = 3
    WESTERN = 4
    """Shogi: `P-7f`, `Bx2b+`, `S*5e`. Since 1.1."""
    JAPANESE = 5
    """Shogi: `▲７六歩`, `△同銀左`. Since 1.1."""
    ICCS = 6
    """Xiangqi, with ranks from 0: `H2-E2`. Since 1.1."""
    WXF = 7
    """Xiangqi: `C2=5`, `R++1`. Since 1.1."""
    CHINESE = 8
    """Xiangqi, in simplified characters: `马二进三`. Since 1.1."""
    TRADITIONAL = 9
    """The same in traditional ones: `馬二進三`. Since 1.1."""
    FAIRY = 10
    """Fairy-Stockfish's shogi and xiangqi: `Bxh8=H`. Since 1.1."""
    XBOARD = 11
    """XBoard's SAN: `+` promotes; ten ranks count from 0. Since 1.1."""
    LAN = 12
    """Long algebraic: `Ng1-f3`, `e5xd6+`. Since 1.1."""


class Fault(Named):
    """Why a setup is not a position: the `detail` of VC_ERROR_POSITION."""

    MISSING_KING = 1
    EXTRA_KING = 2
    MISPLACED_PIECE = 3
    WAITING_IN_CHECK = 4
    HAND = 5
    TWO_WINNERS = 6


class SetupField(Named):
    """Keys of vc_setup_set() and vc_setup_get()."""

    TURN = 1
    QUIET_PLIES = 2
    MOVE_NUMBER = 3
    WHITE_CHECKS = 4
    BLACK_CHECKS = 5


class Right(IntFlag):
    """Rights that belong to a square. One that cannot be used is left out of the game."""

    CASTLING = 1
    EN_PASSANT = 2


class Flip(Named):
    """Ways to turn a position over, which vc_setup_flip() applies in this order. Since 1.1."""

    DIAGONAL = 1
    VERTICAL = 2
    HORIZONTAL = 4
    SIDES = 8


class Refusal(Named):
    """Why a move is illegal: the `detail` of VC_ERROR_ILLEGAL_MOVE."""

    OTHER = 0
    NO_PIECE = 1
    NOT_YOURS = 2
    PATTERN = 3
    BLOCKED = 4
    REGION = 5
    KING_ATTACKED = 6
    ADDS_ATTACKER = 7
    GIVES_CHECK = 8
    NO_ALLY = 9
    CASTLING_RIGHT = 10
    PROMOTION = 11
    MUST_CAPTURE = 12
    MUST_DROP = 13
    DOUBLED = 14
    DROP_MATE = 15
    SELF_DESTRUCTION = 16
    """It destroys the royal piece on `square`. Since 1.1."""
    IMMUNE = 17
    """The piece on `square` cannot be taken so. Since 1.1."""
    WALL = 18
    """The wall is missing, or cannot go on `square`. Since 1.1."""
    GATE = 19
    """No piece can enter on `square`. Since 1.1."""
    PASS = 20
    """The seat may not pass. Since 1.1."""
    FROZEN = 21
    """The piece on `square` holds it still. Since 1.1."""


class GameOption(Named):
    """Keys of vc_game_set() and vc_game_get(). Both start at 0."""

    STRICT = 1
    FIDE_DRAWS = 2


class EffectKind(Named):
    """Kinds of vc_effect."""

    MOVE = 1
    REMOVE = 2
    ADD = 3
    CHANGE = 4
    DESTROY = 5
    """`piece` goes from `from` to `to`, and is destroyed. Since 1.1."""
    CREATE = 6
    """`piece` appears on `to`, from no hand. Since 1.1."""


class FenFlag(Named):
    """Ways for vc_game_fen_as() to differ from vc_game_fen(). Since 1.1."""

    SHREDDER = 1
    EPD = 2


class Wing(Named):
    """The ways to castle. Since 1.1."""

    KINGSIDE = 1
    QUEENSIDE = 2


class Result(Named):
    """A game's result."""

    NONE = 0
    WHITE_WINS = 1
    BLACK_WINS = 2
    DRAW = 3


class Reason(Named):
    """Why a game ended."""

    KING_CAPTURED = 1
    KING_OF_THE_HILL = 2
    THREE_CHECKS = 3
    LINE = 4
    FLAG = 5
    EXTINCTION = 6
    CHECKMATE = 7
    ZUGZWANG_MATE = 8
    NO_MOVES = 9
    STALEMATE = 10
    INSUFFICIENT_MATERIAL = 11
    FIFTY_MOVES = 12
    REPETITION = 13
    PERPETUAL_CHECK = 14
    PERPETUAL_CHASE = 15
    TIME = 16
    RESIGNATION = 17
    AGREEMENT = 18
    ADJUDICATION = 19
    FORFEIT = 20
    DECLARATION = 21
    PASSES = 22
    """Both sides have passed in turn. Since 1.1."""
    BIKJANG = 23
    """Janggi: the kings were left facing. Since 1.1."""
    FULL_BOARD = 24
    """No square is empty. Since 1.1."""
    COUNTING = 25
    """Makruk's count has run out. Since 1.1."""
    CASTLING = 26
    """A side has castled, or lost the right. Since 1.1."""
    MOVE_REPETITION = 27
    """Janggi: one move came too often. Since 1.1."""
    CONNECTION = 28
    """Pieces have made the winning shape. Since 1.1."""
    MOVE_LIMIT = 29
    """A side has not won in the moves that it had. Since 1.1."""


class MoveFlag(Named):
    """What a move does. vc_game_move_flags() returns a sum of these. Since 1.1."""

    CAPTURES = 1
    EN_PASSANT = 2
    CHECKS = 4
    ZEROES = 8


class Click(Named):
    """What can be clicked besides a vc_square. Since 1.1."""

    PASS = 65536
    TYPE = 131072


class Topic(Named):
    """What a paragraph is about. A rulebook lists them in this order. Since 1.1."""

    OVERVIEW = 0
    WINNING = 1
    DRAWING = 2
    PIECE = 3
    SPECIAL = 4
    ABSENT = 5


class PictureOption(Named):
    """Keys of vc_picture_set(). Since 1.1."""

    SEAT = 1
    HANDS = 2
    MARGIN = 3
    WIDTH = 4
    COLUMNS = 5
    COLOUR = 6
    FIGURINES = 7


class Highlight(Named):
    """Ways to highlight a square. Since 1.1."""

    TINT = 1
    CHECK = 2
    TARGET = 3
    CIRCLE = 4


class SearcherOption(Named):
    """Keys of vc_searcher_set() and vc_searcher_get(). A limit of 0 is none, and the first limit
    reached ends the search. With no limit, a search budgets its time from the game's clock, and
    with no clock it takes a second at most."""

    LEVEL = 1
    DEPTH = 2
    NODES = 3
    TIME = 4
    INFINITE = 5
    SEED = 6
    HASH = 7
    THREADS = 8
    LINES = 9
    OVERHEAD = 10
    NETWORKS = 11
    VARIETY = 12
    """0 at first, and at most 500. The searcher picks by chance among the moves that it scores
    within so many hundredths of a pawn of the best; see VC_USUAL_VARIETY. Each search draws anew,
    so a rematch differs, until setting VC_SEARCH_SEED starts the draws again. A search for several
    lines does not vary. Since 1.1."""
    STYLE = 13
    """A vc_play_style; balanced at first. Since 1.1."""
    ELO = 14
    """0 at first; or a rating from VC_ELO_LOWEST to VC_ELO_HIGHEST to play at, in place of the
    level. The ratings were measured in chess; other games get the same handicaps. Since 1.1."""


class Level(Named):
    """The levels with names."""

    BEGINNER = 2
    INTERMEDIATE = 8
    HARD = 20


class PlayStyle(Named):
    """Which moves a searcher prefers, of those that score nearly alike. Since 1.1."""

    BALANCED = 0
    BOLD = 1
    SOLID = 2


class SearcherValue(Named):
    """Values for a searcher's options. A later release may take ratings past these. Since 1.1."""

    USUAL_VARIETY = 20
    ELO_LOWEST = 600
    ELO_HIGHEST = 2150


class ReaderOption(Named):
    """Keys of vc_reader_set()."""

    TAGS_ONLY = 1
    OFFSETS = 2
    """1, before reading begins, allows vc_reader_offset(). Since 1.1."""


class CommentPlace(Named):
    """Where a comment stands."""

    AFTER = 0
    BEFORE = 1


class Format(Named):
    """The forms of a record as text. A reader tells them apart by itself. Since 1.1."""

    PGN = 0
    KIF = 1
    KI2 = 2
    CSA = 3


class Strip(Named):
    """What vc_record_strip() removes. Since 1.1."""

    COMMENTS = 1
    VARIATIONS = 2


class SolverOption(Named):
    """Keys of vc_solver_set(). Since 1.1."""

    THREADS = 1
    MEMORY = 2


class Caveat(IntFlag):
    """Flags for the rules that a solution ignores, and that could change it. Since 1.1."""

    MOVE_COUNT = 1
    REPETITION = 2


class EngineState(Named):
    """What an engine wants of its host after a step. Since 1.1."""

    FINISHED = 0
    BUSY = 1
    WAITING = 2


class Mark(Named):
    """How good a move was."""

    BEST = 0
    GOOD = 1
    INACCURACY = 2
    MISTAKE = 3
    BLUNDER = 4


class MatchOption(Named):
    """Keys of vc_match_set()."""

    GAMES = 1
    THREADS = 2
    SEED = 3
    RANDOM_PLIES = 4
    MAX_PLIES = 5
    SEQUENTIAL = 6
    ELO_LOW = 7
    ELO_HIGH = 8
    RESIGN_SCORE = 9


class ReportOption(Named):
    """Keys of vc_report_set(). Since 1.1."""

    TIME = 1
    THREADS = 2
    SEED = 3


class SelfplayOption(Named):
    """Keys of vc_selfplay_set(). A step or a resume fixes the network, and all but the first
    two."""

    POSITIONS = 1
    THREADS = 2
    SEED = 3
    NODES = 4
    RANDOM_PLIES = 5
    FORMAT = 6
    """The format of a new shard: 2, as at first, or the 1 that release 1.0 reads. A shard that is
    resumed keeps its own. Since 1.1."""


class TrainerOption(Named):
    """Keys of vc_trainer_set(). They are fixed by the first step."""

    UNITS = 1
    EPOCHS = 2
    SEED = 3
    THREADS = 4
    """1 at first; 0 is one for each processor. The network does not depend on it. Since 1.1."""
    FORM = 5
    """A vc_network_form. Since 1.1."""
    KING_BUCKETS = 6
    """Sets of weights, chosen by the king's square: up to 16; 0 suits the data. Since 1.1."""
    STEP_POSITIONS = 7
    """A step returns after about so many positions, or with 0, as at first, at the end of its pass.
    The network does not depend on it. Since 1.1."""


class NetworkForm(Named):
    """How a network relates to the hand-written evaluation. Since 1.1."""

    AUTOMATIC = 0
    CORRECTING = 1
    STANDALONE = 2


class BatchOption(Named):
    """Keys of vc_batch_get(). vc_batch_set() takes the first three. Since 1.1."""

    THREADS = 1
    MAX_PLIES = 2
    MASK = 3
    GAMES = 4
    PLANES = 5
    ACTIONS = 6
    ENCODING = 7


class Array(Named):
    """A batch's arrays. Each has one item, or one row, to a game. Since 1.1."""

    OBSERVATIONS = 1
    LEGAL_MASK = 2
    LEGAL_COUNTS = 3
    TURNS = 4
    REWARDS = 5
    DONE = 6
    TRUNCATED = 7


class ErrorRecord(c.Structure):
    _fields_ = (
        ("status", c.c_int32),
        ("detail", c.c_int32),
        ("from_", c.c_int32),
        ("to", c.c_int32),
        ("square", c.c_int32),
        ("column", c.c_int32),
        ("line", c.c_int64),
        ("message", c.c_char * 480),
    )


class Allocator(Sized):
    _fields_ = (
        ("size", c.c_uint32),
        ("reserved", c.c_uint32),
        ("allocate", c.c_void_p),
        ("release", c.c_void_p),
        ("user", c.c_void_p),
    )


class MoveParts(Sized):
    _fields_ = (
        ("size", c.c_uint32),
        ("from_", c.c_int32),
        ("to", c.c_int32),
        ("rook", c.c_int32),
        ("promotion", c.c_int32),
        ("drop", c.c_int32),
        ("kind", c.c_int32),
        ("emulated", c.c_int32),
        ("wall", c.c_int32),
        ("gate", c.c_int32),
        ("gated", c.c_int32),
    )


class Effect(c.Structure):
    _fields_ = (
        ("kind", c.c_int32),
        ("piece", c.c_int32),
        ("becomes", c.c_int32),
        ("from_", c.c_int32),
        ("to", c.c_int32),
    )


class Outcome(Sized):
    _fields_ = (
        ("size", c.c_uint32),
        ("result", c.c_int32),
        ("reason", c.c_int32),
        ("claimable", c.c_int32),
    )


class TimeControl(Sized):
    _fields_ = (
        ("size", c.c_uint32),
        ("moves_per_period", c.c_int32),
        ("base", c.c_int64),
        ("increment", c.c_int64),
        ("delay", c.c_int64),
        ("byoyomi", c.c_int64),
    )


class Clock(Sized):
    _fields_ = (
        ("size", c.c_uint32),
        ("moves_to_go", c.c_int32),
        ("remaining", c.c_int64),
        ("until_flag", c.c_int64),
    )


class Selection(Sized):
    _fields_ = (
        ("size", c.c_uint32),
        ("count", c.c_int32),
        ("first", c.c_int32),
        ("last", c.c_int32),
        ("move", c.c_uint64),
    )


class Sprite(c.Structure):
    _fields_ = (
        ("piece", c.c_int32),
        ("file", c.c_float),
        ("rank", c.c_float),
        ("opacity", c.c_float),
    )


class SearchResult(Sized):
    _fields_ = (
        ("size", c.c_uint32),
        ("depth", c.c_int32),
        ("selective_depth", c.c_int32),
        ("score", c.c_int32),
        ("mate", c.c_int32),
        ("hash_full", c.c_int32),
        ("move", c.c_uint64),
        ("nodes", c.c_int64),
        ("microseconds", c.c_int64),
    )


class Chances(Sized):
    _fields_ = (
        ("size", c.c_uint32),
        ("win", c.c_int32),
        ("draw", c.c_int32),
        ("loss", c.c_int32),
    )


class BookEntry(c.Structure):
    _fields_ = (
        ("move", c.c_uint64),
        ("weight", c.c_int64),
    )


class Solution(Sized):
    _fields_ = (
        ("size", c.c_uint32),
        ("value", c.c_int32),
        ("plies", c.c_int32),
        ("caveats", c.c_int32),
    )


class Census(Sized):
    _fields_ = (
        ("size", c.c_uint32),
        ("longest_win", c.c_int32),
        ("wins", c.c_int64),
        ("draws", c.c_int64),
        ("losses", c.c_int64),
        ("caveats", c.c_int32),
        ("reserved", c.c_int32),
    )


class Review(Sized):
    _fields_ = (
        ("size", c.c_uint32),
        ("mark", c.c_int32),
        ("loss", c.c_int32),
        ("score", c.c_int32),
        ("mate", c.c_int32),
        ("best_score", c.c_int32),
        ("best", c.c_uint64),
    )


class MatchReport(Sized):
    _fields_ = (
        ("size", c.c_uint32),
        ("wins", c.c_int32),
        ("draws", c.c_int32),
        ("losses", c.c_int32),
        ("white_wins", c.c_int32),
        ("verdict", c.c_int32),
        ("plies", c.c_int64),
        ("score", c.c_double),
        ("score_low", c.c_double),
        ("score_high", c.c_double),
        ("elo", c.c_double),
        ("elo_low", c.c_double),
        ("elo_high", c.c_double),
        ("log_likelihood", c.c_double),
        ("distinct_games", c.c_int64),
    )


class TrainerReport(Sized):
    _fields_ = (
        ("size", c.c_uint32),
        ("units", c.c_int32),
        ("epoch", c.c_int32),
        ("epochs", c.c_int32),
        ("positions", c.c_int64),
        ("held_out", c.c_int64),
        ("training_loss", c.c_double),
        ("validation_loss", c.c_double),
        ("best_loss", c.c_double),
        ("baseline_loss", c.c_double),
    )
