"""Keeps the values of sensitive slots out of everything that is shown, logged or stored."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from slotwise.declarations.form import Form
from slotwise.declarations.slot import Slot
from slotwise.declarations.utterance import Utterance
from slotwise.message import Stored

MASK = "••••"


def masked(slot: Slot, value: Stored) -> Stored:
    return MASK if slot.sensitive and value is not None else value


def is_masked(value: Stored) -> bool:
    return MASK in str(value)


def secrets_in(form: Form, values: Mapping[str, Stored]) -> list[str]:
    held = [values[slot.name] for slot in form.slots if slot.sensitive and slot.name in values]
    return [str(item) for value in held for item in (value if isinstance(value, list) else [value])]


def masked_values(form: Form, values: Mapping[str, Stored]) -> dict[str, Stored]:
    """Also masks a secret that the customer repeated inside a free-text slot."""
    secrets = secrets_in(form, values)
    return {
        name: scrubbed(value, secrets) if form[name].parser.kind == "text" else masked(form[name], value)
        for name, value in values.items()
        if name in form
    } | {slot.name: MASK for slot in form.slots if slot.sensitive and slot.name in values}


def scrubbed(data: Any, secrets: Iterable[str]) -> Any:
    """JSON data with each secret masked wherever it stands as a word of its own."""
    for secret in secrets:
        data = _replace(data, re.compile(rf"(?<![\w-]){re.escape(secret)}(?!-?\w)", re.IGNORECASE))
    return data


def masked_text(form: Form, utterance: Utterance) -> str:
    """The text without anything that could be a sensitive value, whether or not the form took it."""
    text = utterance.text
    spans = {
        (candidate.start, candidate.end)
        for slot in form.slots
        if slot.sensitive and slot.parser.kind != "text"
        for candidate in slot.parser.find(utterance)
    }
    limit = len(text)
    for start, end in sorted(spans, reverse=True):
        text, limit = text[:start] + MASK + text[min(end, limit) :], start
    return text


def _replace(data: Any, secret: re.Pattern[str]) -> Any:
    if isinstance(data, dict):
        return {key: _replace(value, secret) for key, value in data.items()}
    if isinstance(data, list):
        return [_replace(item, secret) for item in data]
    if isinstance(data, int | str) and secret.search(str(data)):
        return secret.sub(MASK, str(data))
    return data
