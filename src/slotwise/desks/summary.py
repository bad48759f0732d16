"""A handover in words, the same for every desk and for the terminal. Each escapes it in its own way."""

import json
import re
from dataclasses import dataclass

from slotwise.records import HandoverPayload, RejectedValue, SlotSummary, SubmissionSummary

# Control characters drive terminals, and direction overrides reorder the text around them.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LONGEST_MESSAGE = 8000


@dataclass(frozen=True)
class Section:
    title: str
    # A label and its text, each on one line.
    rows: list[tuple[str, str]]


@dataclass(frozen=True)
class Attachment:
    name: str
    media_type: str
    content: bytes


def one_line(text: str) -> str:
    """Text that cannot start a line of its own or drive a terminal."""
    return _CONTROLS.sub(lambda control: ascii(control[0])[1:-1], " ".join(text.split()))


def message_line(text: str) -> str:
    """A customer's message, short enough for any desk however it is escaped."""
    line = one_line(text) or "(a message with no text)"
    if len(line) > _LONGEST_MESSAGE:
        return f"{line[:_LONGEST_MESSAGE]} (cut short: `slotwise handovers` has the rest)"
    return line


def subject(handover: HandoverPayload) -> str:
    """It holds nothing that the customer wrote."""
    return one_line(f"Handover from {handover['form'] or 'the bot'} ({handover['id']})")


def sections(handover: HandoverPayload) -> list[Section]:
    slots = [slot for slot in handover["slots"] if slot["status"] != "not_needed"]
    rows_by_title = {
        f"Form {handover['form']}": [(slot["label"], _value(slot)) for slot in slots],
        "Rejected": [(slot["label"], _rejection(each)) for slot in slots for each in slot["rejected"]],
        "Submission": _submission(handover["submission"]),
        "Handover": [
            ("why", handover["explanation"]),
            ("suggested opening", handover["opening_line"]),
            ("customer", handover["customer_id"]),
            ("channel", handover["channel"]),
            ("made", handover["created_at"]),
            ("id", handover["id"]),
        ],
    }
    return [
        Section(one_line(title), [(one_line(label), one_line(text)) for label, text in rows])
        for title, rows in rows_by_title.items()
        if rows
    ]


def plain_text(parts: list[Section]) -> str:
    return "\n\n".join(
        "\n".join([part.title, *(f"  {label}: {text}" for label, text in part.rows)]) for part in parts
    )


def transcript(handover: HandoverPayload) -> str:
    return "".join(
        one_line(f"{line['at']} {line['speaker']}: {line['text']}") + "\n" for line in handover["transcript"]
    )


def attachments(handover: HandoverPayload) -> list[Attachment]:
    form = {field: value for field, value in handover.items() if field != "transcript"}
    return [
        Attachment("form.json", "application/json", json.dumps(form, indent=2).encode()),
        # Desks refuse an empty file.
        Attachment("transcript.txt", "text/plain", (transcript(handover) or "No messages.\n").encode()),
    ]


def _value(slot: SlotSummary) -> str:
    notes = []
    if slot["source"] in ("inferred", "default"):
        notes.append(
            "from an earlier message or the channel" if slot["source"] == "inferred" else "a default"
        )
    if slot["history"]:
        notes.append("was " + ", then ".join(earlier["shown"] for earlier in slot["history"]))
    if slot["exhausted"]:
        notes.append("attempts used up")
    value = slot["shown"] if slot["status"] == "filled" else slot["status"]
    return f"{value} ({'; '.join(notes)})" if notes else value


def _rejection(rejected: RejectedValue) -> str:
    return f"{rejected['shown'] or 'no value'} ({rejected['reason']})"


def _submission(submission: SubmissionSummary | None) -> list[tuple[str, str]]:
    if submission is None:
        return []
    if submission["status"] == "unknown":
        return [("outcome", "unknown: check before submitting again"), ("key", submission["key"])]
    result = json.dumps(submission["result"], ensure_ascii=False)
    return [("outcome", "done"), ("key", submission["key"]), ("result", result)]
