"""Keeps the names that `Entity` guesses at from hiding what the words mean: "go ahead", "start over"."""

from collections.abc import Sequence
from dataclasses import replace

from slotwise.declarations.form import Form, Move
from slotwise.declarations.utterance import Utterance
from slotwise.parsers import Entity
from slotwise.reading.mentions import Find, Mention
from slotwise.reading.result import Focus
from slotwise.reading.terms import Term, any_of, classes_of, find_terms

_DIALOGUE = any_of("yes no good bad unsure thanks greeting staff change deleting carry_out slot_word") | {
    name for move in Move for name in (move.value, f"{move.value}_alone")
}


def without_wild_guesses(
    form: Form, utterance: Utterance, mentions: Sequence[Mention], focus: Focus
) -> list[Mention]:
    for mention in mentions:
        mention.finds = [
            find
            for find in mention.finds
            if not _is_guess(find, utterance) or _is_likely(form, utterance, find, focus)
        ]
    return [mention for mention in mentions if mention.finds]


def _is_guess(find: Find, utterance: Utterance) -> bool:
    parser = find.slot.parser
    return isinstance(parser, Entity) and all(e.get("entity") != parser.name for e in utterance.entities)


def _is_likely(form: Form, utterance: Utterance, find: Find, focus: Focus) -> bool:
    """Whether its slot was asked for or named, and the words are not just something said to the bot."""

    def terms_of(text: str) -> list[Term]:
        return find_terms(form, replace(utterance, text=text), ())

    start, end = find.candidate.start, find.candidate.end
    lead = terms_of(utterance.text[:start])
    if find.slot.name != focus.open and not any(find.slot.name in term.cues for term in lead):
        return False
    typed = utterance.text[start:end]
    terms = terms_of(typed)
    # "Kay" and "Ty" are names before they are short for "OK" and "thank you".
    is_only_shorthand = typed.istitle() and typed.isalpha() and terms[0].text != typed.lower()
    classes = classes_of(terms)
    return is_only_shorthand or "unknown" in classes or classes.isdisjoint(_DIALOGUE)
