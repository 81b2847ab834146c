"""A game's rules in words."""

import textwrap
from dataclasses import dataclass
from itertools import groupby

from . import _abi
from .enums import Topic
from .pieces import PieceType


@dataclass(frozen=True, slots=True)
class Paragraph:
    """One rule, in plain English. The wording may improve in any release. Since 1.1."""

    topic: Topic
    title: str
    text: str
    piece_type: PieceType | None
    """The type whose moves it describes, if it does."""


class Rulebook(tuple[Paragraph, ...]):
    """The paragraphs of a game's rules, which print under their headings. Since 1.1."""

    __slots__ = ()

    def __str__(self) -> str:
        blocks = []
        for topic, paragraphs in groupby(self, lambda paragraph: paragraph.topic):
            lines = [
                textwrap.fill(
                    f"{each.title}. {each.text}", 80, initial_indent="  ", subsequent_indent="    "
                )
                for each in paragraphs
            ]
            blocks.append("\n".join([_abi.topic_heading(topic), *lines]))
        return "\n\n".join(blocks)


def write_rulebook(
    variant: _abi.Variant, base: _abi.Variant | None, types: tuple[PieceType, ...]
) -> Rulebook:
    """Only what differs from `base`, if there is one."""
    book = _abi.rulebook_new(variant, base)
    return Rulebook(
        Paragraph(
            Topic(_abi.rulebook_topic(book, index)),
            _abi.rulebook_title(book, index),
            _abi.rulebook_text(book, index),
            (None, *types)[_abi.rulebook_piece_type(book, index)],
        )
        for index in range(_abi.rulebook_count(book))
    )
