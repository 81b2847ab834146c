"""One PGN game: its tags and its tree of moves."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, MutableMapping
from contextlib import suppress
from copy import copy
from ctypes import c_int32
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, Self, cast

from . import _abi, commands
from ._header import Format, Notation, Strip
from ._native import NO_TEXT, as_int32, exception_of, member
from .clock import milliseconds
from .commands import Arrow, Evaluation
from .errors import Error, PgnError, StateError
from .game import Game
from .move import Move
from .variant import Variant, variant_of


class Record:
    """A PGN game, which `str` writes out. A new one has a game's start, moves, times and result."""

    error: Error | None = None
    """What was wrong with a broken game. The record has its tags and the moves that were legal."""

    _is_tags_only = False

    def __init__(self, game: Game | None = None) -> None:
        game = Game() if game is None else game
        self._handle = _abi.record_from_game(game._handle)
        self.variant = game.variant

    @classmethod
    def _wrap(cls, handle: _abi.Record) -> Self:
        self = cls.__new__(cls)
        self._handle = handle
        return self

    @cached_property
    def variant(self) -> Variant:
        """The rules of the game."""
        return variant_of(_abi.record_game(self._handle, _abi.ROOT))

    @cached_property
    def warnings(self) -> list[PgnError]:
        """What was doubtful in a game that was read, such as a result that the moves contradict.

        Since 1.1.
        """
        return [cast(PgnError, exception_of(each)) for each in _abi.record_warnings(self._handle)]

    @property
    def tags(self) -> MutableMapping[str, str]:
        """The tags, to read and change. `Variant`, `FEN` and `SetUp` follow from the game."""
        return _Tags(self._handle)

    def result(self) -> str:
        """`1-0`, `0-1` or `1/2-1/2`, as recorded; or `*`."""
        # The tag may be missing or oddly spelt, but written PGN always ends with the result.
        return _abi.record_pgn(self._handle).rsplit(maxsplit=1)[-1]

    @property
    def root(self) -> Node:
        """The node of the starting position."""
        return Node(self, _abi.ROOT)

    def end(self) -> Node:
        """The last node of the main line."""
        return Node(self, _abi.record_end(self._handle))

    def mainline(self) -> Iterator[Node]:
        """The nodes of the main line, after the root."""
        return self.root.mainline()

    def walk(self, *, variations: bool = False) -> Iterator[tuple[Node, Game]]:
        """Each node from the root on, with the game as it stands there. Since 1.1.

        It is one game throughout, so `copy` it to keep a position, and take back any move that you
        try on it. With `variations`, each line is followed to its end before the next.
        """
        game = self.root.game()
        waiting, depth = [(self.root, 0)], 0
        while waiting:
            node, node_depth = waiting.pop()
            if (move := node.move) is not None:
                for _ in range(depth - node_depth + 1):
                    game.pop()
                game.push(move)
            depth = node_depth
            yield node, game
            children = node.variations
            waiting += [
                (child, depth + 1) for child in (children[::-1] if variations else children[:1])
            ]

    def pgn(
        self, *, comments: bool = True, variations: bool = True, notation: Notation | str = "san"
    ) -> str:
        """The record as PGN. Without `comments` it has no glyphs or clock times either.

        Since 1.1.
        """
        return self._write(Format.PGN, member(Notation, notation), comments, variations)

    def text(
        self,
        form: Literal["pgn", "kif", "ki2", "csa"],
        *,
        comments: bool = True,
        variations: bool = True,
    ) -> str:
        """The record in one of its game's formats. A line `/` goes between games in CSA.

        Since 1.1.
        """
        return self._write(member(Format, form), Notation.SAN, comments, variations)

    def _write(self, form: Format, notation: Notation, comments: bool, variations: bool) -> str:
        self._check_moves()
        parts = Strip.COMMENTS * (not comments) | Strip.VARIATIONS * (not variations)
        record = copy(self) if parts else self
        _abi.record_strip(record._handle, parts)
        return _abi.record_write(record._handle, form, notation)

    def _check_moves(self) -> None:
        if self._is_tags_only and not self.root.variations:
            raise StateError("a game read with tags_only has no moves to write; read it without")

    def mainline_moves(self) -> list[Move]:
        """The moves of the main line."""
        return self.game().move_stack

    def game(self) -> Game:
        """A new game with the main line played."""
        return self.end().game()

    def __reduce__(self) -> tuple[Any, ...]:
        from .pgn import revive  # noqa: PLC0415 (the reader is built on this module)

        try:
            variant = self.variant
        except Error:
            variant = None
        state = {
            "error": self.error,
            "warnings": self.warnings,
            "_is_tags_only": self._is_tags_only,
        }
        return revive, (_abi.record_pgn(self._handle), variant), state

    def __str__(self) -> str:
        self._check_moves()
        return _abi.record_pgn(self._handle)

    def __repr__(self) -> str:
        return f"<Record {self.tags.get('White', '?')} - {self.tags.get('Black', '?')}>"


class _Tags(MutableMapping[str, str]):
    def __init__(self, record: _abi.Record) -> None:
        self._record = record

    def __getitem__(self, name: str) -> str:
        if (value := _abi.record_tag.get(self._record, name)) is None:
            raise KeyError(name)
        return value

    def __setitem__(self, name: str, value: str) -> None:
        _abi.record_set_tag(self._record, name, value)

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        _abi.record_set_tag(self._record, name, NO_TEXT)

    def __iter__(self) -> Iterator[str]:
        return iter([_abi.record_tag_name(self._record, index) for index in range(len(self))])

    def __len__(self) -> int:
        return _abi.record_tag_count(self._record)

    def __repr__(self) -> str:
        return repr(dict(self))


@dataclass(unsafe_hash=True, slots=True, repr=False)
class Node:
    """A position in a record, reached by one move from its parent."""

    record: Record
    _number: int

    @property
    def _place(self) -> tuple[_abi.Record, int]:
        return self.record._handle, self._number

    @property
    def parent(self) -> Node | None:
        """None for the root."""
        if self._number == _abi.ROOT:
            return None
        return Node(self.record, _abi.record_parent(*self._place))

    @property
    def variations(self) -> list[Node]:
        """The children: the main continuation, then the alternatives."""
        return [Node(self.record, child) for child in _abi.record_children(*self._place)]

    def next(self) -> Node | None:
        """The main continuation. Since 1.1."""
        children = _abi.record_children(*self._place)
        return Node(self.record, children[0]) if children else None

    def mainline(self) -> Iterator[Node]:
        """The main continuation, its own, and so on. Since 1.1."""
        node = self.next()
        while node:
            yield node
            node = node.next()

    def end(self) -> Node:
        """The last node of this line. Since 1.1."""
        return [self, *self.mainline()][-1]

    def is_end(self) -> bool:
        """Whether no move follows. Since 1.1."""
        return self.next() is None

    def is_main_variation(self) -> bool:
        """Whether this is its parent's main continuation, or the root. Since 1.1."""
        parent = self.parent
        return parent is None or parent.next() == self

    def is_mainline(self) -> bool:
        """Whether this is on the record's main line. Since 1.1."""
        node = self
        while (parent := node.parent) and parent.next() == node:
            node = parent
        return parent is None

    @property
    def move(self) -> Move | None:
        """The move that leads here; None for the root."""
        value = _abi.record_move(*self._place).value
        return self.record.variant._moves[value] if value else None

    def san(self) -> str:
        """That move in standard algebraic notation."""
        parent, move = self.parent, self.move
        if parent is None or move is None:
            raise StateError("no move leads to the root of a record")
        return parent.game().san(move)

    def game(self) -> Game:
        """A new game with the moves that lead here played."""
        return Game._wrap(_abi.record_game(*self._place), self.record.variant)

    def add_variation(self, move: Move | str) -> Node:
        """Adds a legal move, or the null move, as the last child."""
        if not isinstance(move, Move) or move._variant != self.record.variant:
            move = self.game()._own(move)
        return Node(self.record, _abi.record_add(*self._place, move._value))

    def add_main_variation(self, move: Move | str) -> Node:
        """Adds a legal move, or the null move, as the first child. Since 1.1."""
        node = self.add_variation(move)
        node.promote()
        return node

    def add_line(self, moves: Iterable[Move | str], *, comment: str = "") -> Node:
        """Adds a line of moves, or none if one is illegal, and returns its last node. Since 1.1.

        `comment` is added to that node's.
        """
        game, node = self.game(), self
        line = []
        for move in moves:
            game.push(move)
            line.append(game.peek())
        for move in line:
            node = node.add_variation(move)
        if comment:
            node.comment = f"{node.comment} {comment}"
        return node

    def promote(self) -> None:
        """Makes this its parent's main continuation."""
        _abi.record_promote(*self._place)

    def demote(self) -> None:
        """Moves this one place down among its parent's children. Since 1.1."""
        if (parent := self.parent) is None:
            raise StateError("the root is no move, so it cannot be demoted")
        order = parent.variations
        place = order.index(self)
        for node in reversed(order[:place] + order[place + 1 : place + 2]):
            node.promote()

    def delete(self) -> None:
        """Removes this node and all that follows it."""
        _abi.record_delete(*self._place)

    @property
    def comment(self) -> str:
        """The comment after the move; for the root, before the game."""
        return _abi.record_comment(*self._place, _abi.CommentPlace.AFTER)

    @comment.setter
    def comment(self, text: str) -> None:
        _abi.record_set_comment(*self._place, _abi.CommentPlace.AFTER, text or NO_TEXT)

    @property
    def starting_comment(self) -> str:
        """The comment before the move, when it is the first of a variation."""
        return _abi.record_comment(*self._place, _abi.CommentPlace.BEFORE)

    @starting_comment.setter
    def starting_comment(self, text: str) -> None:
        _abi.record_set_comment(*self._place, _abi.CommentPlace.BEFORE, text or NO_TEXT)

    @property
    def nags(self) -> tuple[int, ...]:
        """The numeric annotation glyphs, each from 0 to 255."""
        return tuple(_abi.record_nags(*self._place))

    @nags.setter
    def nags(self, nags: Iterable[int]) -> None:
        numbers = [as_int32(nag) for nag in nags]
        _abi.record_set_nags(*self._place, (c_int32 * len(numbers))(*numbers), len(numbers))

    @property
    def clock(self) -> float | None:
        """The mover's seconds left, if they are recorded."""
        time = _abi.record_clock(*self._place).value
        return None if time < 0 else time / 1000

    @clock.setter
    def clock(self, seconds: float | None) -> None:
        _abi.record_set_clock(*self._place, -1 if seconds is None else milliseconds(seconds))

    def commands(self, name: str) -> list[str]:
        """The argument of each `[%name ...]` in the comment. Since 1.1."""
        arguments: list[str] = []
        with suppress(StateError):
            while True:
                arguments.append(_abi.record_command(*self._place, name, len(arguments)))
        return arguments

    def set_command(self, name: str, argument: str | None) -> None:
        """Replaces each `[%name ...]` with one, or with None removes them. Since 1.1."""
        _abi.record_set_command(*self._place, name, NO_TEXT if argument is None else argument)

    @property
    def emt(self) -> float | None:
        """The seconds spent on the move, from the comment's `[%emt]`. Since 1.1."""
        return next(map(commands.read_elapsed, self.commands("emt")), None)

    @emt.setter
    def emt(self, seconds: float | None) -> None:
        self.set_command("emt", None if seconds is None else commands.write_elapsed(seconds))

    @property
    def eval(self) -> Evaluation | None:
        """The comment's `[%eval]`. Since 1.1."""
        return next(map(commands.read_evaluation, self.commands("eval")), None)

    @eval.setter  # noqa: A003 (it is the command's name)
    def eval(self, evaluation: Evaluation | None) -> None:
        self.set_command("eval", commands.write_evaluation(evaluation) if evaluation else None)

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        """The comment's `[%csl]` and `[%cal]`. Pairs of squares may be assigned too. Since 1.1."""
        listed = ",".join(self.commands("csl") + self.commands("cal"))
        return tuple(commands.read_arrows(listed, self.record.variant))

    @arrows.setter
    def arrows(self, arrows: Iterable[Arrow | tuple[int | str, int | str]]) -> None:
        listed = [Arrow(*arrow) for arrow in arrows]
        for name, argument in commands.write_arrows(listed, self.record.variant).items():
            self.set_command(name, argument)

    def __repr__(self) -> str:
        return f"<Node {self._number} of {self.record!r}>"
