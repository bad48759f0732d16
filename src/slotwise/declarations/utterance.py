"""A message prepared once for all the parsers that read it."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

_LOOKALIKES = {**dict.fromkeys("‘’‛ʼ`´′", "'"), **dict.fromkeys("“”„", '"'), **dict.fromkeys("‐‑‒–—―−", "-")}
_TOKEN = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)?|[0-9]+|\n|\S")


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
        if self.text.isascii():
            return self.text.lower().replace("`", "'")
        return "".join(map(_fold, self.text))

    @cached_property
    def tokens(self) -> tuple[Token, ...]:
        return tuple(Token(match[0], *match.span()) for match in _TOKEN.finditer(self.folded))


@lru_cache(maxsize=1024)
def _fold(character: str) -> str:
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    if unicodedata.category(character) == "Cf" or character == "\ufe0f":
        return " "
    return unicodedata.normalize("NFKC", character).lower()[0]
