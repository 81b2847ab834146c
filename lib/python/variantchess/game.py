"""Refereeing: play and undo, outcomes and clocks."""

import operator
import random
from collections.abc import Iterable
from contextlib import suppress
from ctypes import byref
from typing import Any, Self

from . import _abi, _epd
from .clock import Clock, TimeControl, milliseconds
from .enums import Reason
from .errors import ArgumentError, StateError
from .move import Move
from .outcome import WINNERS, Chances, Outcome
from .pieces import Piece
from .position import Position
from .variant import Variant, as_variant, saved_variant, variant_of

# Calls that skip ctypes' checks, for speed. position.py says how they are used.
_play = _abi.game_play.unchecked()
_undo = _abi.game_undo.unchecked()
_last_move = _abi.game_last_move.unchecked()
_history = _abi.game_history.unchecked()
_list_moves = _abi.game_legal_moves.unchecked()
_occurrences = _abi.game_occurrences.unchecked()
_slice = _abi.game_slice.unchecked()
_judge = _abi.game_outcome.unchecked()

_BLANK_OUTCOME = bytes(_abi.Outcome())
_STALEMATES = (Reason.STALEMATE, Reason.NO_MOVES)

_DEEPEST_PERFT = 64
_PATHS_PER_CALL = 1 << 26


class Game(Position):
    """A start, the moves since, clocks and an outcome.

    It begins from `fen`, which may be an SFEN, or from a numbered `start`. With neither, a
    shuffled variant draws its start from `seed`, or else from the `random` module.

    Whatever takes a move takes its text too, in any notation. Games are equal when their variants,
    starts, moves, settings and clocks are.
    """

    __slots__ = ()

    def __init__(
        self,
        variant: Variant | str = "chess",
        fen: str | None = None,
        *,
        start: int | None = None,
        seed: int | None = None,
        strict: bool = False,
        fide_draws: bool = False,
    ) -> None:
        self._variant = variant = as_variant(variant)
        if fen is not None and start is not None:
            raise ArgumentError("a game begins from a FEN or from a numbered start, not both")
        if fen is not None:
            self._handle = _abi.game_from_fen(variant._handle, fen)
        elif start is not None:
            self._handle = _abi.game_from_start(variant._handle, start)
        else:
            if seed is None:
                seed = random.getrandbits(64) if variant.starts > 1 else 0
            self._handle = _abi.game_new(variant._handle, seed)
        if strict:
            self.strict = True
        if fide_draws:
            self.fide_draws = True

    @classmethod
    def _wrap(cls, handle: _abi.Game, variant: Variant) -> Self:
        self = cls.__new__(cls)
        self._handle = handle
        self._variant = variant
        return self

    @classmethod
    def from_epd(
        cls, text: str, variant: Variant | str = "chess"
    ) -> tuple[Self, dict[str, _epd.Operand]]:
        """A game that begins from a line of EPD, and the line's operations. Since 1.1.

        `bm`, `am` and `pv` are lists of moves. `hmvc` and `fmvn` also set the counters.
        """
        opcodes, variant = _epd.opcodes(text), as_variant(variant)
        # The library tells EPD from FEN by a semicolon, which the last operation may lack.
        game = cls._wrap(_abi.game_from_fen(variant._handle, f"{text};"), variant)
        return game, {opcode: _epd.read_operand(game, text, opcode) for opcode in opcodes}

    # Beginning again. The settings stay; the moves and the clocks go.

    def reset(self) -> None:
        """Begins again from the variant's usual start. `root` has this game's own. Since 1.1."""
        self._begin(_abi.game_from_start(self._variant._handle, self._variant.default_start))

    def set_fen(self, fen: str) -> None:
        """Begins again from a FEN or SFEN. Since 1.1."""
        self._begin(_abi.game_from_fen(self._variant._handle, fen))

    def set_epd(self, text: str) -> dict[str, _epd.Operand]:
        """Begins again from a line of EPD, and returns its operations. Since 1.1."""
        game, operations = Game.from_epd(text, self._variant)
        self._begin(game._handle)
        return operations

    def _begin(self, handle: _abi.Game) -> None:
        self._handle = self._with_settings(handle)

    def _with_settings(self, handle: _abi.Game) -> _abi.Game:
        for option in _abi.GameOption:
            if value := _abi.game_get(self._handle, option):
                _abi.game_set(handle, option, value)
        return handle

    # Copying and saving

    def copy(self, *, stack: bool | int = True) -> Self:
        """An independent game with the same history, settings and clocks.

        Since 1.1, with a `stack` of False or a number it has only so many of the last moves, and no
        clocks.
        """
        if stack is True:
            return self._like(_abi.game_copy(self._handle))
        if (kept := operator.index(stack)) < 0:
            raise ArgumentError(f"a copy cannot keep {kept} moves")
        plies = _history(self._handle, None, 0)
        return self._slice(plies - kept if kept < plies else 0, plies)

    def root(self) -> Self:
        """A new game at this one's start, with its settings. Since 1.1."""
        return self._slice(0, 0)

    def _slice(self, first: int, last: int) -> Self:
        handle = _abi.Game.owned()
        if _slice(self._handle, first, last, byref(handle), None):
            handle = _abi.game_slice(self._handle, first, last)
        return self._like(handle)

    def _flipped(self, flips: int) -> Self:
        # Unlike `fen`, a start's FEN is written to be read back, with every right to castle.
        setup = _read_setup(self._variant, self.copy(stack=False).start_fen())
        _abi.setup_flip(setup, flips)
        return self._like(self._with_settings(_abi.game_from_setup(setup)))

    def _like(self, handle: _abi.Game) -> Self:
        game = self._wrap(handle, self._variant)
        if hasattr(self, "__dict__"):
            vars(game).update(vars(self))
        return game

    def save(self) -> bytes:
        """The whole game, with its variant's definition, for `restore`."""
        return _abi.game_save.raw(self._handle)

    @classmethod
    def restore(cls, saved: bytes) -> Self:
        """The game that `save` wrote."""
        data = bytes(memoryview(saved))
        with suppress(ValueError):  # The plain call then restores the game, or says what is wrong.
            variant = saved_variant(data)
            return cls._wrap(_abi.game_restore_as(variant._handle, data, len(data)), variant)
        handle = _abi.game_restore(None, data, len(data))
        return cls._wrap(handle, variant_of(handle))

    def __copy__(self) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).restore, (self.save(),), getattr(self, "__dict__", None)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self.save() == other.save()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._variant.name!r}, {self.fen()!r})"

    # Settings

    @property
    def strict(self) -> bool:
        """Whether moves are refused after a draw by rule, as a referee would."""
        return bool(_abi.game_get(self._handle, _abi.GameOption.STRICT))

    @strict.setter
    def strict(self, value: bool) -> None:
        _abi.game_set(self._handle, _abi.GameOption.STRICT, value)

    @property
    def fide_draws(self) -> bool:
        """Whether 50 moves and threefold are claims, and 75 and fivefold end the game."""
        return bool(_abi.game_get(self._handle, _abi.GameOption.FIDE_DRAWS))

    @fide_draws.setter
    def fide_draws(self, value: bool) -> None:
        _abi.game_set(self._handle, _abi.GameOption.FIDE_DRAWS, value)

    # Text

    def shredder_fen(self) -> str:
        """FEN that names each right to castle by its rook's file: `HAha`. Since 1.1."""
        return _abi.game_fen_as(self._handle, _abi.FenFlag.SHREDDER)

    def epd(
        self, *, shredder: bool = False, **operations: _epd.Operand | Iterable[Move | str]
    ) -> str:
        """The position as EPD, with any operations: `epd(bm="Nf3", id="one")`. Since 1.1."""
        if options := sorted(operations.keys() & {"en_passant", "promoted"}):
            # These are options in python-chess, and here would silently become operations.
            raise TypeError(f"epd() has no option {options[0]}")
        flags = _abi.FenFlag.EPD | (_abi.FenFlag.SHREDDER if shredder else 0)
        return _epd.write(self, _abi.game_fen_as(self._handle, flags), operations)

    def lan(self, move: Move | str) -> str:
        """A legal move in long algebraic notation: `Ng1-f3`, `e5xd6+`. Since 1.1."""
        return _abi.game_move_text(self._handle, self._legal(move)._value, _abi.Notation.LAN)

    def variation_san(self, moves: Iterable[Move | str]) -> str:
        """A line from this position, with its numbers: `37...Bg6 38. fxg6`. Since 1.1."""
        game, words, number = self.copy(stack=False), [], None
        for move in moves:
            prefix = ""
            if game.fullmove_number != number:
                number = game.fullmove_number
                prefix = f"{number}..." if game.turn else f"{number}. "
            words.append(prefix + game.san(move))
            game.push(move)
        return " ".join(words)

    # The moves played

    def start_fen(self) -> str:
        """The position that the game began from."""
        return _abi.game_start_fen(self._handle)

    @property
    def start_number(self) -> int | None:
        """The number of the start; None if the game began from any other position."""
        try:
            return _abi.game_start_number(self._handle)
        except StateError:
            return None

    def _picture(self, *, marks: bool) -> _abi.Picture:
        if marks:
            return _abi.picture_from_game(self._handle)
        return _abi.picture_from_setup(_read_setup(self._variant, self.fen()))

    def push(self, move: Move | str) -> None:
        """Plays a legal move, the null move, or an event from a `move_stack`.

        Otherwise it raises `MoveError` and changes nothing.
        """
        if (
            type(move) is Move
            and move._variant is self._variant
            and not _play(self._handle, move._argument, None)
        ):
            return
        if isinstance(move, str):
            _abi.game_play_text(self._handle, move)
        else:
            _abi.game_replay(self._handle, self._own(move)._value)

    def pop(self) -> Move:
        """Takes back the last move, the time spent on it and since, and any declared ending."""
        move = self.peek()
        if _undo(self._handle, None):
            _abi.game_undo(self._handle)
        return move

    def peek(self) -> Move:
        """The last move. Raises IndexError at the start."""
        if not (value := _last_move(self._handle)):
            _abi.game_history(self._handle)  # for its exception, if the call failed
            raise IndexError("no move has been played")
        return self._variant._moves[value]

    @property
    def move_stack(self) -> list[Move]:
        """A new list of the moves played."""
        return list(map(self._variant._moves.__getitem__, _abi.game_history(self._handle)))

    def perft(self, depth: int) -> int:
        """The number of paths of legal moves of a length."""
        game = self.copy()
        game.strict = False
        with suppress(StateError):
            game.retract()
        return game._count_paths(depth)

    def _count_paths(self, depth: int) -> int:
        """Splits a long count into short calls, between which Ctrl-C is heard."""
        moves = self.legal_moves
        if not 1 < depth <= _DEEPEST_PERFT or max(len(moves), 32) ** depth <= _PATHS_PER_CALL:
            return _abi.game_perft(self._handle, depth).value
        count = 0
        for move in moves:
            self.push(move)
            count += self._count_paths(depth - 1)
            _abi.game_undo(self._handle)
        return count

    # Events: steps of the history that take no turn. `pop` takes one back, and PGN cannot hold it.

    def set_piece_at(self, square: int | str, piece: Piece | str | None) -> None:
        """Puts a piece on a square, or clears it, as an event. The position must stay valid.

        Since 1.1.
        """
        code = 0 if piece is None else self._variant._piece_code(piece)
        _abi.game_set_piece(self._handle, self._variant.square(square), code)

    def add_to_hand(self, piece: Piece | str, count: int = 1) -> None:
        """Adds to the hand of the piece's seat, or takes from it, as an event. Since 1.1."""
        _abi.game_add_to_hand(self._handle, self._variant._piece_code(piece), count)

    # Outcomes

    def _standing(self) -> _abi.Outcome:
        outcome = _abi.Outcome.from_buffer_copy(_BLANK_OUTCOME)
        if _judge(self._handle, byref(outcome)):
            return _abi.game_outcome(self._handle)
        return outcome

    def outcome(self) -> Outcome | None:
        """How the game has ended, or None if it goes on."""
        standing = self._standing()
        if not standing.result:
            return None
        return Outcome(Reason(standing.reason), WINNERS.get(standing.result))

    def is_game_over(self) -> bool:
        """Whether there is an outcome."""
        return bool(self._standing().result)

    def is_checkmate(self) -> bool:
        """Whether the game has ended in checkmate. Since 1.1."""
        is_stuck = not _list_moves(self._handle, None, 0)
        return is_stuck and self._standing().reason == Reason.CHECKMATE

    def is_stalemate(self) -> bool:
        """Whether the seat to move has no move and is not in check, whoever that wins for.

        Since 1.1.
        """
        is_stuck = not _list_moves(self._handle, None, 0)
        return is_stuck and self._standing().reason in _STALEMATES and not self.is_check()

    def is_repetition(self, count: int = 3) -> bool:
        """Whether the position has stood so many times, this one included. Since 1.1."""
        return _occurrences(self._handle) >= count

    def result(self) -> str:
        """`1-0`, `0-1`, `1/2-1/2`, or `*` if the game goes on."""
        return _abi.result_name(self._standing().result)

    def status_text(self) -> str:
        """How the game stands, in a sentence or two for people. Since 1.1."""
        return _abi.game_status_text(self._handle)

    def chances(self, score: int) -> Chances:
        """An estimate for players at full strength, from a score for the side to move.

        Since 1.1.
        """
        chances = _abi.game_chances(self._handle, score)
        return Chances(chances.win / 1000, chances.draw / 1000, chances.loss / 1000)

    def claimable(self) -> Reason | None:
        """An ending that the seat to move may `declare`."""
        reason = self._standing().claimable
        return Reason(reason) if reason else None

    def declare(self, reason: Reason, loser: int | None = None) -> None:
        """Ends the game by the players' or the host's word. Moves are refused until `retract`.

        `reason` is time, resignation, agreement, adjudication, forfeit or what is `claimable`.
        `loser` is a seat, or None for a draw or a claim.
        """
        _abi.game_declare(self._handle, reason, self._any_seat(loser))

    def retract(self) -> None:
        """Takes back a declared ending."""
        _abi.game_retract(self._handle)

    # Clocks

    def set_time_control(self, control: TimeControl | None, seat: int | None = None) -> None:
        """Starts a seat's clock afresh, or every seat's. None removes the clock."""
        packed = None if control is None else control._pack()
        _abi.game_set_time_control(self._handle, self._any_seat(seat), packed)

    def time_control(self, seat: int) -> TimeControl | None:
        """A seat's time control, if it has one."""
        try:
            control = _abi.game_time_control(self._handle, self._variant._seat(seat))
        except StateError:
            return None
        return TimeControl._unpack(control)

    def spend_time(self, seconds: float) -> None:
        """Runs the clock of the seat to move, and ends the game if its flag falls."""
        _abi.game_spend_time(self._handle, milliseconds(seconds))

    def clock(self, seat: int) -> Clock | None:
        """A seat's clock, if it has one."""
        try:
            clock = _abi.game_clock(self._handle, self._variant._seat(seat))
        except StateError:
            return None
        return Clock(clock.remaining / 1000, clock.until_flag / 1000, clock.moves_to_go or None)


def _read_setup(variant: Variant, fen: str) -> _abi.Setup:
    setup = _abi.setup_new(variant._handle)
    _abi.setup_read_fen(setup, fen)
    return setup
