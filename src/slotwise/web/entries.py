"""Reads what an agent types for a slot, as the form will at hand-back."""

from collections.abc import Callable, Sequence
from datetime import datetime

from slotwise.declarations.form import Form
from slotwise.message import MAX_MESSAGE_LENGTH, Stored
from slotwise.reading import read_value
from slotwise.records import SlotSummary
from slotwise.wording.sentences import Sentences
from slotwise.wording.values import ValueWords


class BadEntry(ValueError):
    """The message is for the agent."""


class Entries:
    """For a form that it was not given, it takes any text, and the form has the only say."""

    def __init__(self, forms: Sequence[Form], clock: Callable[[], datetime]) -> None:
        self._forms = {form.name: form for form in forms}
        self._clock = clock

    def to_store(self, form_name: str | None, slot: SlotSummary, typed: str) -> str:
        """The text to keep for hand-back. Raises BadEntry."""
        if slot["sensitive"]:
            raise BadEntry(f"Only the customer can give the {slot['label']}.")
        if len(typed) > MAX_MESSAGE_LENGTH:
            raise BadEntry(f"Keep this to {MAX_MESSAGE_LENGTH} characters.")
        form = self._form_with(form_name, slot["name"])
        if form is None or not typed:
            return typed
        value = self._read(form, slot["name"], typed)
        if value is None:
            raise BadEntry(f"This cannot be read as one {slot['label']}.")
        # The form may resume days later, when "tomorrow" would be another day.
        exact = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
        return exact if self._read(form, slot["name"], exact) == value else typed

    def read_as(self, form_name: str | None, slot_name: str, text: str) -> str | None:
        """The value in the words that the customer will see."""
        form = self._form_with(form_name, slot_name)
        if form is None or (value := self._read(form, slot_name, text)) is None:
            return None
        return ValueWords(form, Sentences(form.locale)).show(form[slot_name], value)

    def options(self, form_name: str | None, slot_name: str) -> Sequence[Stored]:
        form = self._form_with(form_name, slot_name)
        return form[slot_name].parser.options() if form else ()

    def _form_with(self, form_name: str | None, slot_name: str) -> Form | None:
        form = self._forms.get(form_name or "")
        return form if form is not None and slot_name in form else None

    def _read(self, form: Form, slot_name: str, text: str) -> Stored:
        return read_value(form, slot_name, text, self._clock())
