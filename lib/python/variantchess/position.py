"""What can be asked of a game's position: its rights, its tactics and its legal moves."""

from collections.abc import Mapping
from ctypes import c_int32, c_uint64
from functools import reduce
from operator import and_

from . import _abi
from ._header import NO_SEAT, NO_SQUARE, MoveFlag
from ._native import as_int32, member, square_or_none
from .board import Board
from .enums import EffectKind, MoveKind, Notation, Right
from .errors import ArgumentError, MoveError, StateError
from .move import Effect, Move, MoveList, Sprite
from .pieces import Piece, PieceType
from .squares import SquareSet, square_set

# Scripts spend their time on these, so they skip ctypes' checks and plain numbers stand in for
# enumerations. Where one fails, which changes nothing, the checked call is made for its exception.
_turn = _abi.game_turn.unchecked()
_move_number = _abi.game_move_number.unchecked()
_quiet_plies = _abi.game_quiet_plies.unchecked()
_piece = _abi.game_piece.unchecked()
_king = _abi.game_king.unchecked()
_crossed_square = _abi.game_crossed_square.unchecked()
_squares_with_right = _abi.game_squares_with_right.unchecked()
_castling_wings = _abi.game_castling_wings.unchecked()
_can_win = _abi.game_can_win.unchecked()
_squares_of = _abi.game_squares_of.unchecked()
_attacks = _abi.game_attacks.unchecked()
_attackers = _abi.game_attackers.unchecked()
_checkers = _abi.game_checkers.unchecked()
_pinners = _abi.game_pinners.unchecked()
_list_moves = _abi.game_legal_moves.unchecked()
_move_flags = _abi.game_move_flags.unchecked()

_CASTLING = int(Right.CASTLING)
_KINGSIDE, _QUEENSIDE = int(_abi.Wing.KINGSIDE), int(_abi.Wing.QUEENSIDE)
_CAPTURES, _EN_PASSANT = int(MoveFlag.CAPTURES), int(MoveFlag.EN_PASSANT)
_CHECKS, _ZEROES = int(MoveFlag.CHECKS), int(MoveFlag.ZEROES)

_USUAL_MOVES, _USUAL_SQUARES = 256, 32
_MoveBuffer, _SquareBuffer = c_uint64 * _USUAL_MOVES, c_int32 * _USUAL_SQUARES


class Position(Board):
    """The part of `Game` that asks about the position, and changes nothing."""

    __slots__ = ("_handle",)

    _handle: _abi.Game

    def fen(self) -> str:
        """The position as FEN."""
        return _abi.game_fen(self._handle)

    def sfen(self) -> str:
        """The position as SFEN, in a variant that `has_sfen`."""
        if not self._variant.has_sfen:
            raise StateError(f"{self._variant.name} has no SFEN")
        return _abi.game_sfen(self._handle)

    def key(self) -> int:
        """A hash of what the repetition rule compares, the same on every platform and release."""
        return _abi.game_key(self._handle).value

    def polyglot_key(self) -> int:
        """The hash that Polyglot's books use, in a game with the board and pieces of chess.

        Since 1.1.
        """
        return _abi.game_polyglot_key(self._handle).value

    @property
    def turn(self) -> int:
        """The seat to move, from 0."""
        return _turn(self._handle)

    @property
    def fullmove_number(self) -> int:
        """The move number, as in FEN."""
        return _move_number(self._handle)

    @property
    def halfmove_clock(self) -> int:
        """The fifty-move count, as in FEN."""
        return _quiet_plies(self._handle)

    def ply(self) -> int:
        """The turns before this one, going by the move number and the seat to move. Since 1.1."""
        return len(self._variant.seats) * (_move_number(self._handle) - 1) + _turn(self._handle)

    def checks_remaining(self, seat: int) -> int:
        """The checks that a seat still needs to win; 0 where checks are not counted."""
        return _abi.game_checks_remaining(self._handle, self._variant._seat(seat))

    def living_allies(self, seat: int) -> list[PieceType]:
        """The types that a seat's pieces may emulate now. Empty outside Anarch."""
        numbers = _abi.game_living_allies(self._handle, self._variant._seat(seat))
        return [self._variant.piece_types[number - 1] for number in numbers]

    def has_insufficient_material(self, seat: int) -> bool:
        """Whether a seat's team is too weak to win, even on time. Since 1.1."""
        return not _can_win(self._handle, self._variant._seat(seat))

    def is_insufficient_material(self) -> bool:
        """Whether both teams are too weak to win. Since 1.1."""
        return not (_can_win(self._handle, 0) or _can_win(self._handle, 1))

    # Pieces

    def piece_at(self, square: int | str) -> Piece | None:
        """The piece on a square."""
        variant = self._variant
        return variant._pieces.get(_piece(self._handle, variant.square(square)))

    def pieces(self, piece_type: PieceType | str | int, seat: int) -> SquareSet:
        """Where a seat has pieces of a type. Since 1.1."""
        variant, buffer = self._variant, _SquareBuffer()
        code = variant._seat(seat) << 16 | variant._types[piece_type].number
        count = _squares_of(self._handle, code, buffer, _USUAL_SQUARES)
        fits = 0 <= count <= _USUAL_SQUARES
        return square_set(
            variant, buffer[:count] if fits else _abi.game_squares_of(self._handle, code)
        )

    def king(self, seat: int) -> int | None:
        """The square of a seat's king, or of its first royal piece. Since 1.1."""
        square = _king(self._handle, self._variant._seat(seat))
        return square if square >= 0 else None

    def _code_at(self, square: int) -> int:
        return _abi.game_piece(self._handle, square)

    def _codes(self) -> list[int]:
        return _abi.game_board(self._handle)

    def _in_hand(self, code: int) -> int:
        return _abi.game_hand(self._handle, code)

    def _any_seat(self, seat: int | None) -> int:
        return NO_SEAT if seat is None else self._variant._seat(seat)

    def _any_square(self, square: int | str | None) -> int:
        return NO_SQUARE if square is None else self._variant.square(square)

    # Rights

    @property
    def ep_square(self) -> int | None:
        """The square that a double step has just crossed, even if no pawn can capture there.

        Since 1.1.
        """
        square = _crossed_square(self._handle)
        return square if square >= 0 else None

    def has_legal_en_passant(self) -> bool:
        """Whether some legal move captures en passant. Since 1.1."""
        return self.ep_square is not None and bool(self._moves_with(_EN_PASSANT))

    @property
    def castling_rights(self) -> SquareSet:
        """The squares of the rooks that may still castle. Since 1.1."""
        buffer = _SquareBuffer()
        count = _squares_with_right(self._handle, _CASTLING, buffer, _USUAL_SQUARES)
        return square_set(self._variant, buffer[:count])

    def has_castling_rights(self, seat: int) -> bool:
        """Whether a seat may still castle. Since 1.1."""
        return _castling_wings(self._handle, self._variant._seat(seat)) > 0

    def has_kingside_castling_rights(self, seat: int) -> bool:
        """Whether a seat may still castle toward the later files. Since 1.1."""
        return _castling_wings(self._handle, self._variant._seat(seat)) & _KINGSIDE > 0

    def has_queenside_castling_rights(self, seat: int) -> bool:
        """Whether a seat may still castle toward the a-file. Since 1.1."""
        return _castling_wings(self._handle, self._variant._seat(seat)) & _QUEENSIDE > 0

    # Attacks

    def attacks(self, square: int | str) -> SquareSet:
        """The squares that the piece on a square attacks or defends, pinned or not. Since 1.1."""
        variant, buffer = self._variant, _SquareBuffer()
        count = _attacks(self._handle, square := variant.square(square), buffer, _USUAL_SQUARES)
        fits = 0 <= count <= _USUAL_SQUARES
        return square_set(
            variant, buffer[:count] if fits else _abi.game_attacks(self._handle, square)
        )

    def attackers(self, seat: int | None, square: int | str) -> list[int]:
        """The squares of a seat's pieces, or with None anyone's, that attack a square."""
        variant, buffer = self._variant, _SquareBuffer()
        square, seat = variant.square(square), NO_SEAT if seat is None else variant._seat(seat)
        count = _attackers(self._handle, square, seat, buffer, _USUAL_SQUARES)
        fits = 0 <= count <= _USUAL_SQUARES
        return buffer[:count] if fits else _abi.game_attackers(self._handle, square, seat)

    def is_attacked_by(self, seat: int, square: int | str) -> bool:
        """Whether any of a seat's pieces attacks a square. Since 1.1."""
        variant = self._variant
        return _attackers(self._handle, variant.square(square), variant._seat(seat), None, 0) > 0

    def is_check(self) -> bool:
        """Whether the seat to move is in check."""
        return _checkers(self._handle, None, 0) > 0

    def checkers(self) -> SquareSet:
        """The pieces that give check to the seat to move. Since 1.1."""
        buffer = _SquareBuffer()
        count = _checkers(self._handle, buffer, _USUAL_SQUARES)
        fits = 0 <= count <= _USUAL_SQUARES
        return square_set(
            self._variant, buffer[:count] if fits else _abi.game_checkers(self._handle)
        )

    def checked_kings(self) -> list[int]:
        """The squares of the kings that are in check, whoever is to move."""
        return _abi.game_checked_kings(self._handle)

    def is_pinned(self, seat: int, square: int | str) -> bool:
        """Whether the piece on a square is all that shields a seat's king from some enemy.

        Since 1.1.
        """
        variant = self._variant
        return _pinners(self._handle, variant.square(square), variant._seat(seat), None, 0) > 0

    def pinners(self, seat: int, square: int | str) -> SquareSet:
        """The enemies that pin the piece on a square to a seat's king. Since 1.1."""
        variant = self._variant
        squares = _abi.game_pinners(self._handle, variant.square(square), variant._seat(seat))
        return square_set(variant, squares)

    def pinned_by(self, square: int | str) -> SquareSet:
        """The enemy pieces that the piece on a square pins. Since 1.1."""
        variant = self._variant
        return square_set(variant, _abi.game_pinned_by(self._handle, variant.square(square)))

    def pin(self, seat: int, square: int | str) -> SquareSet:
        """The line of a pin, from edge to edge; every square if the piece is not pinned. Since 1.1.

        Where a piece blocks a leap, as of xiangqi's horse, it is that piece and the pinner.
        """
        variant = self._variant
        square, seat = variant.square(square), variant._seat(seat)
        if not _pinners(self._handle, square, seat, None, 0):
            return square_set(variant, variant.squares)
        king, lines = self.king(seat), []
        for pinner in self.pinners(seat, square):
            line = variant._line(square, *variant._offset(square, pinner))
            lines.append(line if king in line else SquareSet(variant, (square, pinner)))
        return reduce(and_, lines)

    def premoves(self, square: int | str) -> SquareSet:
        """Where a waiting seat's piece might go on its next turn. Since 1.1."""
        variant = self._variant
        return square_set(variant, _abi.game_premoves(self._handle, variant.square(square)))

    # Moves

    @property
    def legal_moves(self) -> MoveList:
        """The legal moves of the position, as it is now."""
        moves = MoveList()
        moves._moves = self._variant._moves
        moves._values = buffer = _MoveBuffer()
        moves._count = count = _list_moves(self._handle, buffer, _USUAL_MOVES)
        if not 0 <= count <= _USUAL_MOVES:
            moves._values = _abi.game_legal_moves(self._handle)
            moves._count = len(moves._values)
        return moves

    def legal_moves_from(self, square: int | str | None) -> list[Move]:
        """The legal moves from a square, or with None the drops and passes."""
        values = _abi.game_legal_moves_from(self._handle, self._any_square(square))
        return [self._variant._moves[value] for value in values]

    def legal_captures(self) -> list[Move]:
        """The legal moves that take a piece off the board. Since 1.1."""
        return self._moves_with(_CAPTURES)

    def legal_checks(self) -> list[Move]:
        """The legal moves that give check. Since 1.1."""
        return self._moves_with(_CHECKS)

    def _moves_with(self, flags: int) -> list[Move]:
        values = _abi.game_legal_moves_with(self._handle, flags)
        return list(map(self._variant._moves.__getitem__, values))

    def find_move(
        self,
        from_square: int | str | None,
        to_square: int | str,
        piece_type: PieceType | str | None = None,
    ) -> Move:
        """The legal move between two squares, from None for a drop; or why there is none.

        `piece_type` is the type promoted to or dropped.
        """
        variant = self._variant
        number = 0 if piece_type is None else variant.piece_type(piece_type).number
        squares = self._any_square(from_square), variant.square(to_square)
        return variant._moves[_abi.game_find_move(self._handle, *squares, number).value]

    def parse_move(self, text: str, notation: Notation | str | None = None) -> Move:
        """The legal move that a text names; or why it is malformed, illegal or ambiguous.

        Only `iccs` and `xboard` need naming as the `notation` (since 1.1): their moves may mean
        others in SAN.
        """
        if notation is None:
            return self._variant._moves[_abi.game_parse_move(self._handle, text).value]
        value = _abi.game_parse_move_as(self._handle, text, member(Notation, notation)).value
        return self._variant._moves[value]

    def is_legal(self, move: Move | str) -> bool:
        """Whether a move, or a text, is exactly one of the legal moves."""
        try:
            move = self._own(move)
            return bool(move) and _move_flags(self._handle, move._argument) >= 0
        except MoveError:
            return False

    def san(self, move: Move | str) -> str:
        """A legal move in standard algebraic notation."""
        return _abi.game_move_text(self._handle, self._legal(move)._value, _abi.Notation.SAN)

    def move_text(self, move: Move | str, notation: Notation | str) -> str:
        """A legal move in a `Notation`, such as shogi's `japanese` or xiangqi's `wxf`.

        Since 1.1.
        """
        move, notation = self._legal(move), member(Notation, notation)
        try:
            return _abi.game_move_text(self._handle, move._value, notation)
        except ArgumentError:
            raise ArgumentError(f"{self._variant.name} has no {notation} notation") from None

    def is_capture(self, move: Move | str) -> bool:
        """Whether a legal move takes a piece off the board. False for the null move."""
        return self._flags(move) & _CAPTURES > 0

    def is_en_passant(self, move: Move | str) -> bool:
        """Whether a legal move captures en passant. Since 1.1."""
        return self._flags(move) & _EN_PASSANT > 0

    def is_castling(self, move: Move | str) -> bool:
        """Whether a move castles. Since 1.1."""
        return self._own(move).rook_square is not None

    def is_zeroing(self, move: Move | str) -> bool:
        """Whether a legal move starts the fifty-move count again. Since 1.1."""
        return self._flags(move) & _ZEROES > 0

    def gives_check(self, move: Move | str) -> bool:
        """Whether a legal move gives check. Since 1.1."""
        return self._flags(move) & _CHECKS > 0

    def _flags(self, move: Move | str) -> int:
        if (
            type(move) is Move
            and move._variant is self._variant
            and (flags := _move_flags(self._handle, move._argument)) >= 0
        ):
            return flags
        return _abi.game_move_flags(self._handle, self._legal(move)._value)

    def exchange(
        self, move: Move | str, values: Mapping[PieceType | str, int] | None = None
    ) -> int:
        """The material that a legal move wins, if both sides recapture for as long as it pays.

        `values` replaces some of the variant's `piece_values`, which are in hundredths of a pawn.
        Since 1.1.
        """
        variant, table = self._variant, None
        if values is not None:
            given = variant.piece_values | {variant.piece_type(k): v for k, v in values.items()}
            table = (c_int32 * len(given))(*map(as_int32, given.values()))
        return _abi.game_exchange(
            self._handle, self._legal(move)._value, table, len(table or ())
        ).value

    def effects(self, move: Move | str) -> list[Effect]:
        """What a legal move, or an event, would do to each piece, for animation."""
        pieces, move = self._variant._pieces, self._own(move)
        if move.kind != MoveKind.EVENT:
            self._legal(move)
        return [
            Effect(
                EffectKind(effect.kind),
                pieces[effect.piece],
                pieces.get(effect.becomes),
                square_or_none(effect.from_),
                square_or_none(effect.to),
            )
            for effect in _abi.game_move_effects(self._handle, move._value)
        ]

    def sprites(self, move: Move | str | None = None, progress: float = 0) -> list[Sprite]:
        """What to draw, in order, at rest or at a moment from 0 to 1 of a legal move. Since 1.1."""
        value = _abi.NO_MOVE if move is None else self._legal(move)._value
        return [
            Sprite(self._variant._pieces[each.piece], each.file, each.rank, each.opacity)
            for each in _abi.game_sprites(self._handle, value, progress)
        ]

    def _own(self, move: Move | str) -> Move:
        """A move of this variant. Another variant's numbers mean nothing here, but its text may."""
        if type(move) is Move and move._variant is self._variant:
            return move
        if not isinstance(move, Move | str):
            kind = f"{type(move).__module__}.{type(move).__name__}".removeprefix("builtins.")
            raise TypeError(f"expected a Move or its text, not {kind}")
        if isinstance(move, Move) and move._variant == self._variant:
            return move
        return self.parse_move(str(move))

    def _legal(self, move: Move | str) -> Move:
        """Says why a move is illegal, for the calls that would only say that it is."""
        own = self._own(move)
        if _move_flags(self._handle, own._argument) < 0:
            _abi.game_play(_abi.game_copy(self._handle), own._value)
        return own
