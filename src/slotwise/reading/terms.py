"""Turn the message into terms. A term is a value, a phrase of the lexicon or an unknown word."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from slotwise.declarations.form import Form
from slotwise.declarations.utterance import Token, Utterance
from slotwise.reading.lexicon import Match, Phrases, lexicon_for, slot_words
from slotwise.reading.mentions import Mention

VALUE, UNKNOWN, SYMBOL, SLOT_WORD = (
    frozenset({name}) for name in ("value", "unknown", "symbol", "slot_word")
)
# Phrases that hide a value inside them: "good morning", "one moment", "the first one".
_HIDING = frozenset(
    {"greeting", "idiom", "place", "wait", "original", "repeat_alone", "skip", "repeat", "shift"}
)
# What a word stops meaning once a project has made it a cue, as "out" does in "check out".
_OVERRULED_BY_CUE = frozenset({"away", "story", "concern"})
# Phrases whose words can name the slot that they are aimed at: "any time".
_AIMED = frozenset({"skip", "original", "change", "wh", "same"})


@dataclass(eq=False, slots=True)
class Term:
    text: str
    start: int
    end: int
    classes: frozenset[str]
    names: frozenset[str] = frozenset()
    cues: frozenset[str] = frozenset()
    mention: Mention | None = None

    def __contains__(self, word_class: str) -> bool:
        return word_class in self.classes

    def among(self, classes: frozenset[str]) -> bool:
        return not self.classes.isdisjoint(classes)


def classes_of(terms: Iterable[Term]) -> frozenset[str]:
    return frozenset().union(*[term.classes for term in terms])


@cache
def any_of(names: str) -> frozenset[str]:
    return frozenset(names.split())


def tells_a_story(terms: Sequence[Term]) -> bool:
    """Whether what follows these words is past or unreal. After "I said" or "I told you" it still stands."""
    is_past = any("story" in term and not term.among(any_of("binder request")) for term in terms)
    return is_past or any("modal" in first and "having" in second for first, second in pairwise(terms))


def find_terms(form: Form, utterance: Utterance, mentions: Sequence[Mention]) -> list[Term]:
    terms = _Scanner(form, utterance, mentions).terms()
    for term, following in pairwise(terms):
        if "none_of" in term and _can_be_left_out(form, following):
            term.classes = any_of("negator")  # "no eggs", "no breakfast"
    return terms


def _can_be_left_out(form: Form, term: Term) -> bool:
    if term.mention:
        return not term.mention.weak and term.mention.find.slot.many
    return any(form[name].parser.kind == "yes_no" for name in term.names)


class _Scanner:
    def __init__(self, form: Form, utterance: Utterance, mentions: Sequence[Mention]) -> None:
        lexicon = lexicon_for(form.locale)
        self.language, self.own = lexicon.phrases, slot_words(form)
        self.words = lexicon.spell_out(utterance.tokens)
        self.texts = [word.text for word in self.words]
        self.inside = _mention_of_each(self.words, mentions)

    def terms(self) -> list[Term]:
        terms, index = [], 0
        while index < len(self.words):
            term, index = self._phrase(index) or self._value(index) or self._stray(index)
            terms.append(term)
        return terms

    def _phrase(self, start: int) -> tuple[Term, int] | None:
        general, own = self._longest(self.language, start), self._longest(self.own, start)
        if general and "story" in general.meaning.classes and self._ends_in_a_name(start, general.end):
            return self._shorter(start, start + 1)  # "an email", in a form that asks for one
        if own and (not general or own.end >= general.end):
            classes = general.meaning.classes if general and general.end == own.end else frozenset()
            term = self._term(start, own.end, (classes - _OVERRULED_BY_CUE) | SLOT_WORD)
            term.names, term.cues = own.meaning.names, own.meaning.cues
            return term, own.end
        if not general:
            return None
        term = self._term(start, general.end, general.meaning.classes)
        for index in range(start, general.end if general.end > start + 1 else start):
            for inner in self.own.starting(self.texts, index)[-1:]:
                # A cue may start inside a phrase of the language and run on: "need to check" and "check in".
                if inner.end > general.end and index > start:
                    return self._shorter(start, index)
                term.cues |= inner.meaning.cues
                term.names |= (
                    inner.meaning.names if term.among(_AIMED) and "idiom" not in term else frozenset()
                )
        return term, general.end

    def _ends_in_a_name(self, start: int, end: int) -> bool:
        is_article = "determiner" in self.language.classes_at(self.texts, start)
        return is_article and any(
            m.end == end and m.meaning.names for m in self.own.starting(self.texts, start + 1)
        )

    def _shorter(self, start: int, limit: int) -> tuple[Term, int] | None:
        for match in reversed(self.language.starting(self.texts, start)):
            if match.end <= limit and self._fits(match, start):
                return self._term(start, match.end, match.meaning.classes), match.end
        return None

    def _longest(self, phrases: Phrases, start: int) -> Match | None:
        if self.texts[start] not in phrases.following:
            return None
        for match in reversed(phrases.starting(self.texts, start)):
            if self._fits(match, start):
                return match
        return None

    def _fits(self, match: Match, start: int) -> bool:
        if "yes" in match.meaning.classes and self._is_negated_verb(match.end - 1):
            return False  # "please do" in "please don't"
        if "same" in match.meaning.classes and self._has_object(match.end - 1):
            return False  # "no change" in "no change it back"
        if not any(self.inside[start : match.end]):
            return True
        last = self.inside[match.end - 1]
        cuts_a_value = last is not None and last.end > self.words[match.end - 1].end
        return not cuts_a_value and not _HIDING.isdisjoint(match.meaning.classes)

    def _is_negated_verb(self, index: int) -> bool:
        verb, following = (self.language.classes_at(self.texts, at) for at in (index, index + 1))
        return "auxiliary" in verb and "negator" in following

    def _has_object(self, index: int) -> bool:
        verb, following = (self.language.classes_at(self.texts, at) for at in (index, index + 1))
        return "change" in verb and not following.isdisjoint(any_of("it determiner owner to"))

    def _value(self, start: int) -> tuple[Term, int] | None:
        mention, end = self.inside[start], start
        if mention is None:
            return None
        while end < len(self.words) and self.inside[end] is mention:
            end += 1
        term = self._term(start, end, VALUE)
        term.mention = mention
        for match in self.language.starting(self.texts, start):
            if match.end == end:
                term.classes |= match.meaning.classes & {"habit", "salutation", "adverb", "weekday"}
        return term, end

    def _stray(self, index: int) -> tuple[Term, int]:
        return self._term(index, index + 1, UNKNOWN if self.texts[index].isalnum() else SYMBOL), index + 1

    def _term(self, start: int, end: int, classes: frozenset[str]) -> Term:
        return Term(
            " ".join(self.texts[start:end]), self.words[start].start, self.words[end - 1].end, classes
        )


def _mention_of_each(words: Sequence[Token], mentions: Sequence[Mention]) -> list[Mention | None]:
    inside: list[Mention | None] = []
    waiting = list(reversed(mentions))
    for word in words:
        while waiting and waiting[-1].end <= word.start:
            waiting.pop()
        inside.append(waiting[-1] if waiting and waiting[-1].start < word.end else None)
    return inside
