"""Records for the storage and desk tests."""

import hashlib
from datetime import datetime, timedelta, timezone

from slotwise.records import Run, SubmissionRecord

START = datetime(2026, 10, 5, 8, 12, tzinfo=timezone.utc)
RUN = Run("whatsapp:+447700900123", "reschedule_form", "run-1")

# Text that some renderer would act on.
MARKUP = [
    "<script>alert(1)</script> & <img src=x>",
    "**bold** _it_ `code` [link](http://example.test) ![i](http://example.test/i.png)",
    "{{contact.email}} {{ticket.requester.email}} {% if true %}yes{% endif %}",
    "[@boss](mention://user/1/boss) </code> # heading -- (c) 'quoted' \\",
]


class Clock:
    def __init__(self):
        self.time = START

    def __call__(self):
        return self.time

    def advance(self, **duration):
        self.time += timedelta(**duration)


def submission(key="key-1", **fields):
    defaults = {"run": RUN, "revision": 1, "message_id": "yes-1", "values": {"order_id": "WG-48312"}}
    return SubmissionRecord(key=key, **defaults | fields)


def slot(name, label, shown=None, **fields):
    return {
        "name": name,
        "label": label,
        "status": "filled" if shown else "missing",
        "value": shown,
        "shown": shown or "",
        "source": "given" if shown else None,
        "sensitive": False,
        "exhausted": False,
        "history": [],
        "rejected": [],
        **fields,
    }


def handover(name="first", said="WG-11111", **fields):
    """The customer has typed `said` for their order."""
    rejected = [{"value": said, "shown": said, "reason": "not_found"}]
    rejected.append({"value": None, "shown": "", "reason": "no_candidate"})
    history = [{"value": "2026-10-08", "shown": "Thursday 8 October"}]
    return {
        "version": 1,
        "id": hashlib.sha256(name.encode()).hexdigest()[:32],
        "created_at": START.isoformat(),
        "customer_id": RUN.conversation,
        "channel": "twilio",
        "form": RUN.form,
        "reason": "exhausted",
        "explanation": "No order was found in 2 attempts.",
        "opening_line": "Hello, I can move your delivery. Which order is it?",
        "slots": [
            slot("order_id", "order", exhausted=True, rejected=rejected),
            slot("delivery_date", "date", "Friday 9 October", history=history),
            slot("time_window", "time", status="skipped"),
        ],
        "submission": None,
        "transcript": [
            {"speaker": "bot", "text": "Which order, please?", "at": START.isoformat()},
            {"speaker": "customer", "text": said, "at": START.isoformat()},
        ],
        **fields,
    }


def add_handover(store, name="first", **fields):
    payload = handover(name, **fields)
    store.add_handover(payload)
    return payload["id"]
