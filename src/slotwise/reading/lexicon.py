"""A language's word classes and a form's own words, compiled for look-up."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timezone
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from slotwise.declarations.form import Form
from slotwise.declarations.utterance import Token, Utterance
from slotwise.languages import words

_CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")
_ANY_TIME = datetime.min.replace(tzinfo=timezone.utc)
_SHORTEST_SLIP = 5
_SHORTEST_STEM = 4
_SMALL_WORDS = frozenset({"glue", "to", "than", "no", "filler", "request", "different"})


@dataclass
class Phrases:
    """A tree of phrases, one word to a level, with what the phrase that ends here means."""

    following: dict[str, "Phrases"] = field(default_factory=dict)
    classes: frozenset[str] = frozenset()
    # The slots that it names, and those that it points to. A name is also a cue.
    names: frozenset[str] = frozenset()
    cues: frozenset[str] = frozenset()

    def add(self, phrase: Sequence[str]) -> "Phrases":
        node = self
        for word in phrase:
            if word not in node.following:
                node.following[word] = Phrases()
            node = node.following[word]
        return node

    def classes_at(self, texts: Sequence[str], index: int) -> frozenset[str]:
        """The classes of one word by itself."""
        node = self.following.get(texts[index]) if index < len(texts) else None
        return node.classes if node else frozenset()

    def starting(self, texts: Sequence[str], start: int) -> list["Match"]:
        """The phrases that start at a word, shortest first."""
        found, node = [], self
        for index in range(start, len(texts)):
            if texts[index] not in node.following:
                break
            node = node.following[texts[index]]
            if node.classes or node.cues:
                found.append(Match(index + 1, node))
        return found


class Match(NamedTuple):
    end: int
    meaning: Phrases


class Lexicon:
    def __init__(self, locale: str) -> None:
        data = words(locale, "dialogue")
        self._locale = locale
        self._clitics: dict[str, str] = data["clitics"]
        self._spellings = {
            typed: tuple(word.split())
            for word, entry in data["spellings"].items()
            for typed in phrases(entry)
        }
        self._forgiven = list(phrases(data["forgiven"]))
        self._known = set(phrases(data["not_slips"]))
        self.places = {word: place for place, entry in data["places"].items() for word in phrases(entry)}
        self.phrases = Phrases()
        self.phrases.add([","]).classes = frozenset({"pause", "comma"})
        self.phrases.add(["\n"]).classes = frozenset({"stop"})
        for name, entry in data["classes"].items():
            self._learn(name, entry)
        # The days that each phrase may move a date by.
        self.shifts: dict[str, list[int]] = {}
        for days, entry in data["shifts"].items():
            for phrase in self._learn("shift", entry):
                self.shifts.setdefault(phrase, []).append(days)
        self._respell = lru_cache(maxsize=512)(self._respelt)

    def spell_out(self, tokens: Sequence[Token]) -> list[Token]:
        """The tokens in standard spelling, with contractions written out."""
        spelt = []
        for token in tokens:
            stem, _, clitic = token.text.partition("'")
            if clitic in self._clitics and self._listed(token.text) == (stem + clitic,):
                middle = token.start + len(stem)
                spelt += [Token(text, token.start, middle) for text in self._respell(stem)]
                spelt.append(Token(self._clitics[clitic], middle, token.end))
            else:
                spelt += [Token(text, token.start, token.end) for text in self._respell(token.text)]
        return spelt

    def split(self, phrase: str) -> list[str]:
        return [token.text for token in self.spell_out(self._tokens(phrase))]

    def _learn(self, word_class: str, entry: str) -> set[str]:
        learnt = set()
        for phrase in phrases(entry):
            # Most phrases are plain words, and tokenising them all would slow the first message.
            is_plain = phrase.replace(" ", "").isalpha()
            typed = phrase.split() if is_plain else [token.text for token in self._tokens(phrase)]
            texts = [text for word in typed for text in self._listed(word)]
            self._known.update(texts)
            self.phrases.add(texts).classes |= {word_class}
            learnt.add(" ".join(texts))
        return learnt

    def _tokens(self, phrase: str) -> Sequence[Token]:
        return Utterance(phrase, _ANY_TIME, self._locale).tokens

    def _listed(self, word: str) -> tuple[str, ...]:
        bare = word.replace("'", "") or word
        return self._spellings.get(word) or self._spellings.get(bare) or (bare,)

    def _respelt(self, word: str) -> tuple[str, ...]:
        for attempt in (word, _STRETCHED.sub(r"\1\1", word), _STRETCHED.sub(r"\1", word)):
            listed = self._listed(attempt)
            if listed[0] in self._known:
                return listed
        if len(word) >= _SHORTEST_SLIP:
            meant = process.extractOne(word, self._forgiven, scorer=OSA.distance, score_cutoff=1)
            if meant:
                return (meant[0],)
        return self._listed(word)


def phrases(entry: str) -> Iterator[str]:
    """Every phrase that an entry of the language file stands for."""
    for pattern in entry.split(","):
        yield from _expanded(pattern)


def _expanded(pattern: str) -> Iterator[str]:
    parts = _CHOICE.split(pattern)
    if len(parts) == 1:
        yield pattern.strip()
        return
    for chosen in product(*(part.split("|") if odd % 2 else [part] for odd, part in enumerate(parts))):
        yield from _expanded("".join(chosen))


@cache
def lexicon_for(locale: str) -> Lexicon:
    return Lexicon(locale)


@lru_cache(maxsize=256)
def slot_words(form: Form) -> Phrases:
    """The words that name each of a form's slots, or point to it."""
    lexicon, data, tree = lexicon_for(form.locale), words(form.locale, "dialogue"), Phrases()
    own = {name.lower() for slot in form.slots for name in (slot.label, *slot.aliases)}
    for slot in form.slots:
        # A noun of the language gives way to a slot that the project has called by it.
        nouns = [
            noun for noun in phrases(data["nouns"].get(slot.parser.kind, "")) if noun and noun not in own
        ]
        names = [slot.label, *slot.aliases, *nouns]
        for name in names:
            tree.add(lexicon.split(name)).names |= {slot.name}
        for cue in (*names, *slot.cues, *phrases(data["cues"].get(slot.parser.kind, ""))):
            tree.add(lexicon.split(cue)).cues |= {slot.name}
        for cue in slot.cues:
            for inflected in _inflected(lexicon.split(cue), data["endings"]):
                tree.add(inflected).cues |= {slot.name}
    return tree


@lru_cache(maxsize=256)
def slot_hints(form: Form) -> dict[str, str]:
    """Each word that is in the label, aliases or cues of one slot and no other, with that slot's name."""
    lexicon, owners = lexicon_for(form.locale), defaultdict(set)
    for slot in form.slots:
        for word in lexicon.split(" ".join((slot.label, *slot.aliases, *slot.cues))):
            if lexicon.phrases.classes_at([word], 0).isdisjoint(_SMALL_WORDS):
                owners[word].add(slot.name)
    return {word: names.pop() for word, names in owners.items() if len(names) == 1}


def _inflected(cue: Sequence[str], endings: str) -> Iterator[list[str]]:
    if cue and len(cue[0]) >= _SHORTEST_STEM:
        word, *rest = cue
        for stem, ending in product((word, word[:-1], word + word[-1]), phrases(endings)):
            yield [stem + ending, *rest]
