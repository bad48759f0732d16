"""Keeps a day that another is counted from out of a reading: "the day after my birthday, which is the 14th"."""

from dataclasses import replace

from slotwise.declarations.form import Form
from slotwise.declarations.utterance import fold
from slotwise.languages import pattern
from slotwise.reading.result import Reading


def without_anchors(form: Form, text: str, reading: Reading) -> Reading:
    """The form then asks for the day, unless a language model works it out."""
    anchors = [
        name
        for name, decision in reading.decisions.items()
        if form[name].parser.kind == "date" and decision.values and _is_anchor(form, text, decision.text)
    ]
    if not anchors or reading.answer == "yes":
        return reading
    decisions = {
        name: replace(decision, values=()) if name in anchors else decision
        for name, decision in reading.decisions.items()
        if name not in anchors or decision.refused
    }
    return replace(reading, decisions=decisions, unexplained=True)


def _is_anchor(form: Form, text: str, words: str) -> bool:
    before = fold(text[: max(text.rfind(words), 0)]).rstrip(" (")
    return pattern(form.locale, "offsets", "leads_to_anchor").search(before) is not None
