"""One exception for each way that a call can fail."""

from .enums import Fault, Refusal


class Error(Exception):
    """The base of the library's exceptions. Its text names the cause and the place."""

    line: int | None = None
    """The line of the input at fault, from 1."""

    column: int | None = None
    """The byte of that line, from 1."""

    square: int | None = None
    """The square to blame: an attacker, a blocker, a misplaced piece."""


class ArgumentError(Error, ValueError):
    """A number or a name is out of range."""


class StateError(Error, RuntimeError):
    """The call makes no sense now."""


class VariantError(Error, ValueError, KeyError):
    """There is no such variant, or its rules cannot be played."""

    # KeyError lets a catalog be a mapping, but would print the message in quotes.
    __str__ = Exception.__str__


class DefinitionError(VariantError):
    """Definition text is malformed."""


class FenError(Error, ValueError):
    """FEN, SFEN or EPD text is malformed."""


class PositionError(Error, ValueError):
    """A position breaks the rules."""

    fault: Fault | None = None


class MoveError(Error, ValueError):
    """A move cannot be played."""

    from_square: int | None = None
    to_square: int | None = None


class MalformedMoveError(MoveError):
    """The text is not a move."""


class IllegalMoveError(MoveError):
    """The move is not legal here."""

    refusal: Refusal = Refusal.OTHER


class AmbiguousMoveError(MoveError):
    """More than one legal move fits."""


class GameOverError(MoveError):
    """The game has ended."""


class PgnError(Error, ValueError):
    """A record's text, PGN or other, is malformed."""


class DataError(Error, ValueError):
    """A saved game, shard, network, book or table is damaged, or from a later release."""


class LimitError(Error, ValueError):
    """Input is past one of the library's limits."""


class UnsupportedError(Error, NotImplementedError):
    """This build of the library leaves the feature out."""
