from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from slotwise.declarations.utterance import Utterance

MONDAY = datetime(2026, 10, 5, 9, 12, tzinfo=ZoneInfo("Europe/London"))


@pytest.fixture(scope="session")
def find():
    """The candidates in a message sent on Monday 5 October 2026."""

    def find(parser, text, *, now=MONDAY, locale="en_GB", entities=()):
        return list(parser.find(Utterance(text, now, locale, entities)))

    return find


@pytest.fixture(scope="session")
def sure(find):
    """The stored values of the candidates that need no open question."""

    def sure(parser, text, **setting):
        found = find(parser, text, **setting)
        return [parser.dump(one.value) for one in found if not one.weak and not one.problem]

    return sure
