"""What holds for every message, however its words are thrown together."""

from hypothesis import given, settings
from hypothesis import strategies as st

from slotwise.message import Message
from slotwise.reading import read
from tests.reading.test_messages import MONDAY, STAGES, meaning_of, rows

WORDS = sorted({word for row in rows() for word in row.values[1].split()})
messages = st.lists(st.sampled_from(WORDS), max_size=25).map(" ".join)
stages = st.sampled_from(sorted(STAGES))
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def reading_of(stage, text):
    form, focus = STAGES[stage]
    return read(form, Message(text, MONDAY), focus)


@seeded
@given(stages, messages | st.text(max_size=60))
def test_no_value_is_both_taken_and_refused(stage, text):
    for name, decision in reading_of(stage, text).decisions.items():
        assert name in STAGES[stage][0]
        assert not set(decision.values) & set(decision.refused)


@seeded
@given(st.sampled_from(["yes ", "ok, ", "perfect. "]), messages)
def test_consent_changes_nothing(agreement, rest):
    held = STAGES["confirming"][1].values

    reading = reading_of("confirming", agreement + rest)

    if reading.answer == "yes":
        assert [*reading.moves, *reading.named, *reading.ties] == []
        for name, decision in reading.decisions.items():
            assert decision.values in ((), (held[name],))
            assert held[name] not in decision.refused


@seeded
@given(messages.filter(str.isascii))
def test_capitals_and_curly_quotes_make_no_difference(text):
    plain, styled = reading_of("date", text.lower()), reading_of("date", text.upper().replace("'", "’"))

    assert (meaning_of(styled), styled.answer) == (meaning_of(plain), plain.answer)
