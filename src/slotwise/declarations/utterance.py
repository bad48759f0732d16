"""A message prepared once for all the parsers that read it."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, TypeVar, cast

_LOOKALIKES = {**dict.fromkeys("‘’‛ʼ`´′", "'"), **dict.fromkeys("“”„", '"'), **dict.fromkeys("‐‑‒–—―−", "-")}
_TOKEN = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?|[0-9]+|\n|\S")

_Result = TypeVar("_Result")


class Token(NamedTuple):
    """A word, a run of digits, a line break, or any other single character."""

    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Utterance:
    text: str
    # The message's time, in the form's time zone.
    now: datetime
    locale: str
    entities: Sequence[Mapping[str, Any]] = ()

    @cached_property
    def folded(self) -> str:
        """The text in lower case with plain punctuation. Offsets into it are offsets into `text`."""
        return fold(self.text)

    @cached_property
    def tokens(self) -> tuple[Token, ...]:
        return tuple(Token(match[0], *match.span()) for match in _TOKEN.finditer(self.folded))

    def once(self, work: Callable[["Utterance"], _Result]) -> _Result:
        """`work(self)`, done once however many slots ask for it. The result is shared, so never change it."""
        if work not in self._done:
            self._done[work] = work(self)
        return cast(_Result, self._done[work])

    @cached_property
    def _done(self) -> dict[object, object]:
        return {}


def fold(text: str) -> str:
    """The text in lower case with plain punctuation, character for character."""
    if text.isascii():
        return text.lower().replace("`", "'")
    return "".join(map(_fold, text))


@lru_cache(maxsize=1024)
def _fold(character: str) -> str:
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    if unicodedata.category(character) == "Cf" or character == "\ufe0f":
        return " "
    return unicodedata.normalize("NFKC", character).lower()[0]
