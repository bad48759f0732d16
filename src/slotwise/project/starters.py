"""The first NLU examples and tests for a new form. They are the project's to change from then on."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime, timezone
from itertools import takewhile

import phonenumbers

from slotwise.declarations.form import CONFIRMATION, Form
from slotwise.declarations.slot import Slot
from slotwise.message import Message
from slotwise.parsers import Code, Integer, Phone
from slotwise.reading import Focus, read

_REQUESTS = (
    "I want to {}", "{}", "{} please", "I'd like to {}", "can I {}", "I need to {}", "help me {}", "how do I {}",
)  # fmt: skip
_CORRECTIONS = ("{}", "actually {}", "sorry, make it {}", "change it to {}", "{} instead", "I meant {}")
_YES = ["yes", "yes please", "yeah", "yep", "that's right", "go ahead", "ok", "sure", "correct"]
_NO = ["no", "no thanks", "nope", "that's wrong", "not that one", "that is not right"]
_LEADS = {"date": "on", "time": "at"}
_MOST_VALUES = 3
_ANSWERS = {
    "date": "friday",
    "time": "7pm",
    "email": "sam@example.com",
    "yes_no": "yes",
    "text": "It is a surprise gift",
    "entity": "Sam Lee",
}


def trigger_examples(form: Form) -> list[str]:
    """From `book_table`: "I want to book a table", "book table please" and so on."""
    first, *rest = form.trigger.removesuffix("_start").replace("_", " ").replace("-", " ").split() or [""]
    phrases = [" ".join([first, *rest])]
    if rest:
        article = "an" if rest[0][0] in "aeiou" else "a"
        phrases.insert(0, " ".join([first, article, *rest]))
    requests = [request.format(phrase) for phrase in phrases for request in _REQUESTS]
    # Without these, a request that comes with its values looks more like `inform`.
    answers = _unprompted_answers([form])[:_MOST_VALUES]
    values = [f"{_LEADS.get(slot.parser.kind, 'for')} {answer}" for slot, answer in answers]
    endings = [*values, " ".join(values), " ".join(reversed(values))]
    with_values = [
        f"{request.format(phrases[0])} {ending}" for request in _REQUESTS[:2] for ending in endings if ending
    ]
    return list(dict.fromkeys(requests + with_values))


def late_examples(forms: Sequence[Form]) -> dict[str, list[str]]:
    answers = dict.fromkeys([*(answer for _, answer in _unprompted_answers(forms)), "tomorrow"])
    corrections = [correction.format(answer) for answer in answers for correction in _CORRECTIONS]
    return {"affirm": _YES, "deny": _NO, "inform": corrections}


def story_test(form: Form, examples: Sequence[str]) -> str:
    user = f"user: {_quoted(examples[0])}\n        " if examples else ""
    return f"""\
version: "3.1"

# `rasa test core --stories tests` runs this. It checks the intent and the rule, and runs no custom action.
stories:
  - story: start {form.name}
    steps:
      - {user}intent: {form.trigger}
      - action: {form.name}
      - active_loop: {form.name}
"""


def conversation_test(form: Form, examples: Sequence[str]) -> str:
    """Conversations that pass whatever the validators hold true, and that never submit."""
    opening = _quoted(next((text for text in examples if _says_nothing(form, text)), f"/{form.trigger}"))
    turns = "".join(f"    - {{{turn}}}\n" for turn in _questions_and_answers(form, opening))
    return f"""\
# `slotwise test` runs these. Add the ones that know your data: a value to refuse, a correction, a yes.
- name: {form.name} asks its questions
  turns:
{turns}
- name: {form.name} can be cancelled
  start: [{opening}]
  turns:
    - {{user: cancel, status: cancelled, bookings: 0}}

- name: {form.name} hands over to a person
  start: [{opening}]
  turns:
    - {{user: I want to talk to a person, status: handed_over, bookings: 0}}
"""


def _questions_and_answers(form: Form, opening: str) -> Iterator[str]:
    """Goes as far as the table alone says what happens next."""
    wanted = [slot for slot in form.slots if not slot.optional]
    certain = list(takewhile(lambda slot: not (slot.initial or slot.when), wanted))
    said = opening
    for slot in certain:
        yield f"user: {said}, asks: {slot.name}"
        answer = _answer(form, slot)
        if slot.validate or answer is None or (slot is wanted[-1] and not form.confirm):
            return
        said = _quoted(answer)
    if certain == wanted and form.confirm:
        yield f"user: {said}, asks: {CONFIRMATION}, bookings: 0"
    elif not certain:
        yield f"user: {opening}, status: active"


def _unprompted_answers(forms: Sequence[Form]) -> list[tuple[Slot, str]]:
    answers = (
        (slot, _answer(form, slot))
        for form in forms
        for slot in form.slots
        if slot.parser.kind not in ("yes_no", "text", "entity") and not slot.sensitive
    )
    return [(slot, answer) for slot, answer in answers if answer]


def _answer(form: Form, slot: Slot) -> str | None:
    """Words that fill this slot and no other."""
    text = _sample(form, slot)
    if text is None:
        return None
    decisions = read(form, Message(text, datetime.now(timezone.utc)), Focus(slot.name)).decisions
    return text if list(decisions) == [slot.name] and len(decisions[slot.name].values) == 1 else None


def _sample(form: Form, slot: Slot) -> str | None:
    parser = slot.parser
    if isinstance(parser, Code):
        return parser.pattern.translate(str.maketrans("#@*", "4K7"))
    if isinstance(parser, Integer):
        number = 2 if parser.minimum is None else max(2, parser.minimum)
        number = number if parser.maximum is None else min(number, parser.maximum)
        return " ".join([str(number), *parser.units[:1]])
    if isinstance(parser, Phone):
        example = phonenumbers.example_number(parser.region or form.locale.rpartition("_")[2])
        national = phonenumbers.PhoneNumberFormat.NATIONAL
        return phonenumbers.format_number(example, national) if example else None
    return _ANSWERS.get(parser.kind) or next(map(str, parser.options()), None)


def _says_nothing(form: Form, text: str) -> bool:
    reading = read(form, Message(text, datetime.now(timezone.utc), intent=form.trigger), Focus())
    return not (reading.decisions or reading.ties or reading.moves)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
