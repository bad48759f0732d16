"""Fits text into a provider's limits."""

ELLIPSIS = "…"
_BREAKS = ("\n\n", "\n", ". ", " ")


def length(text: str) -> int:
    """In UTF-16 units, where an emoji is two: no provider counts more than that."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def split(text: str, limit: int) -> list[str]:
    """As few messages as reasonably hold the text, none blank, each ending at a natural break if there is one."""
    pieces = []
    rest = text.strip()
    while rest:
        piece = rest if length(rest) <= limit else _up_to_a_break(_start_of(rest, limit))
        pieces.append(piece.rstrip())
        rest = rest[len(piece) :].lstrip()
    return pieces


def shorten(text: str, limit: int) -> str:
    return text if length(text) <= limit else _start_of(text, limit - 1).rstrip() + ELLIPSIS


def _start_of(text: str, limit: int) -> str:
    start = text[:limit]
    while length(start) > limit:
        start = start[:-1]
    return start


def _up_to_a_break(text: str) -> str:
    for mark in _BREAKS:
        # An early break would leave a scrap of a message, though any space is better than cutting a word.
        earliest = 0 if mark == " " else len(text) // 2
        if (place := text.rfind(mark, earliest)) > 0:
            return text[: place + len(mark)]
    return text
