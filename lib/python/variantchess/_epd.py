"""The operands of EPD's operations, as Python's values."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from ctypes import byref, c_int32
from typing import TYPE_CHECKING, TypeAlias

from . import _abi
from .errors import ArgumentError, MoveError, StateError
from .move import Move

if TYPE_CHECKING:
    from .game import Game

Operand: TypeAlias = str | int | float | Move | list[Move] | None

_MOVE_SETS, _VARIATION, _SINGLE_MOVES = ("am", "bm"), "pv", ("pm", "sm")


def opcodes(epd: str) -> list[str]:
    """Those of a line, whose form this checks."""
    found: list[str] = []
    with suppress(StateError):
        while True:
            found.append(_abi.epd_opcode(epd, len(found)))
    return found


def read_operand(game: "Game", epd: str, opcode: str) -> Operand:
    """Moves are read in the game's position."""
    is_string = c_int32()
    text = _abi.epd_operands(epd, opcode, byref(is_string))
    if opcode in (*_MOVE_SETS, _VARIATION):
        return list(_read_moves(game, text, is_variation=opcode == _VARIATION))
    return text if is_string else _read_word(game, opcode, text)


def _read_word(game: "Game", opcode: str, text: str) -> Operand:
    if not text:
        return None
    if re.fullmatch(r"[+-]?\d{1,100}", text):
        return int(text)
    if re.fullmatch(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?", text):
        return float(text)
    try:
        return game.parse_move(text)
    except MoveError:
        if opcode in _SINGLE_MOVES:
            raise
        return text


def _read_moves(game: "Game", text: str, *, is_variation: bool) -> Iterator[Move]:
    game = game.copy(stack=False)
    for word in text.split():
        yield (move := game.parse_move(word.rstrip(",")))
        if is_variation:
            game.push(move)


def write(game: "Game", line: str, operations: Mapping[str, Operand | Iterable[Move | str]]) -> str:
    """The line of the game's position, with the operations added."""
    for opcode, operand in operations.items():
        if isinstance(operand, str) and opcode not in (*_MOVE_SETS, _VARIATION, *_SINGLE_MOVES):
            line = _abi.epd_add(line, opcode, operand, True)
        else:
            line = _abi.epd_add(line, opcode, " ".join(_words(game, opcode, operand)), False)
    return line


def _words(game: "Game", opcode: str, operand: Operand | Iterable[Move | str]) -> list[str]:
    if operand is None:
        return []
    if isinstance(operand, int | float):
        if not math.isfinite(operand):
            raise ArgumentError(f"EPD has no way to write {operand}")
        return [str(operand + 0)]  # which makes a bool a number
    moves = operand.split() if isinstance(operand, str) else operand
    game, words = game.copy(stack=False), []
    for move in [moves] if isinstance(moves, Move) else moves:
        words.append(game.san(move))
        if opcode == _VARIATION:
            game.push(move)
    return sorted(words) if opcode in _MOVE_SETS else words
