import json
from importlib.resources import files
from typing import get_args, get_origin, get_type_hints

import pytest
from jsonschema import Draft202012Validator

from slotwise import records
from tests.storage.samples import handover, slot

SCHEMA = json.loads((files("slotwise.desks") / "handover.schema.json").read_text())
VALIDATOR = Draft202012Validator(SCHEMA)


@pytest.mark.parametrize(
    ("record", "definition"),
    [
        (records.HandoverPayload, SCHEMA),
        (records.ShownValue, SCHEMA["$defs"]["value"]),
        (records.RejectedValue, SCHEMA["$defs"]["rejected"]),
        (records.SlotSummary, SCHEMA["$defs"]["slot"]),
        (records.SubmissionSummary, SCHEMA["$defs"]["submission"]),
        (records.TranscriptLine, SCHEMA["$defs"]["line"]),
    ],
)
def test_the_schema_has_the_fields_and_choices_of_the_python_types(record, definition):
    hints = get_type_hints(record)
    inherited = SCHEMA["$defs"]["value"]["required"] if "$ref" in definition else []
    assert {*definition["required"], *inherited} == {*definition["properties"], *inherited} == set(hints)
    for name, hint in hints.items():
        if get_origin(hint) is records.Literal:
            assert definition["properties"][name]["enum"] == list(get_args(hint))


def test_whole_handovers_fit():
    Draft202012Validator.check_schema(SCHEMA)
    VALIDATOR.validate(handover(version=records.HANDOVER_VERSION))
    VALIDATOR.validate(
        handover(form=None, slots=[], submission={"key": "k", "status": "unknown", "result": None})
    )


@pytest.mark.parametrize(
    "wrong",
    [
        {"version": 2},
        {"id": "short"},
        {"created_at": "2026-10-05T08:12:00"},
        {"slots": [slot("a", "a", status="lost")]},
        {"slots": [slot("a", "a", rejected=[{"reason": "not_found"}])]},
        {"transcript": "one string"},
    ],
)
def test_broken_ones_do_not(wrong):
    assert not VALIDATOR.is_valid(handover(**wrong))
