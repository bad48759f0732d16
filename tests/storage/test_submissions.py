from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest
import sqlalchemy as sa

from slotwise.storage import StorageError
from slotwise.storage.tables import submissions
from tests.storage.samples import RUN, handover, submission


def test_a_retry_keeps_the_message_that_confirmed(store):
    assert store.begin_submission(submission(), handover()) == submission()
    assert store.begin_submission(submission(message_id="yes-2"), handover()) == submission()


def test_racing_confirmations_agree_on_one_message(store):
    def confirm(number):
        return store.begin_submission(submission(message_id=f"yes-{number}"), handover()).message_id

    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(confirm, range(16)))) == 1


def test_of_racing_revisions_that_know_nothing_of_each_other_one_is_recorded(store):
    def confirm(number):
        run = replace(RUN, id=str(number // 8))
        with suppress(StorageError):
            return store.begin_submission(
                submission(str(number), run=run, revision=number), handover()
            ).run.id

    with ThreadPoolExecutor(8) as pool:
        assert [run for run in pool.map(confirm, range(80)) if run] == list("0123456789")


def test_a_key_never_stands_for_other_values(store):
    store.begin_submission(submission(), handover())
    with pytest.raises(StorageError):
        store.begin_submission(submission(values={"order_id": "WG-48213"}), handover())


def test_a_refused_submission_needs_no_replacing(store):
    store.begin_submission(submission(), handover())
    store.finish_submission("key-1", "refused", None)
    assert store.begin_submission(submission("key-2", revision=2), handover()).status == "pending"


def test_a_settled_submission_stays_as_it_is(store):
    store.begin_submission(submission(), handover())
    store.finish_submission("key-1", "done", {"reference": "R1"})
    store.finish_submission("key-1", "refused", None)
    settled = submission(status="done", result={"reference": "R1"})
    assert store.begin_submission(submission(), handover()) == settled


def test_the_latest_is_the_highest_revision_of_that_run(store):
    assert store.latest_submission(RUN) is None
    second = submission("b", revision=10, replaces="a")
    for record in [
        submission("a", revision=9),
        second,
        submission("c", run=replace(RUN, id="2"), revision=11),
    ]:
        store.begin_submission(record, handover())
    assert store.latest_submission(RUN) == second


def test_any_character_comes_back_unchanged(store):
    odd = "nul \x00 half \ud83d whole 📦"
    record = submission(values={"note": odd}, run=replace(RUN, conversation=odd))
    store.begin_submission(record, handover(said=odd))
    store.finish_submission(record.key, "done", [odd])
    stored = store.latest_submission(record.run)
    assert (stored.values, stored.result) == ({"note": odd}, [odd])


def test_a_result_that_is_not_json_still_settles(store):
    store.begin_submission(submission(), handover())
    store.finish_submission("key-1", "done", {"day": date(2026, 10, 9), "fee": Decimal("1.50")})
    assert store.latest_submission(RUN).result == {"day": "2026-10-09", "fee": "1.50"}


def test_an_abandoned_submission_becomes_one_handover(store, clock):
    store.begin_submission(submission(), handover())
    clock.advance(seconds=119)
    assert store.hand_over_abandoned() == 0
    clock.advance(seconds=2)
    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(lambda _: store.hand_over_abandoned(), range(4))) == 1
    store.add_handover(handover())
    assert [each.payload for each in store.handovers.list()] == [handover()]
    assert store.latest_submission(RUN).status == "pending"


def test_a_form_that_handed_over_itself_is_not_doubled(store, clock):
    store.begin_submission(submission(), handover(reason="abandoned"))
    store.add_handover(handover())
    clock.advance(minutes=3)
    assert store.hand_over_abandoned() == 0
    assert [each.payload for each in store.handovers.list()] == [handover()]


def test_trying_again_postpones_abandonment(store, clock):
    for _ in range(2):
        store.begin_submission(submission(), handover())
        clock.advance(seconds=100)
    assert store.hand_over_abandoned() == 0


def test_settling_forgets_the_standby_handover(store, clock):
    store.begin_submission(submission(), handover())
    store.finish_submission("key-1", "refused", None)
    clock.advance(hours=1)
    assert store.hand_over_abandoned() == 0
    with store.connect() as connection:
        assert connection.scalar(sa.select(submissions.c.if_abandoned.is_(None)))
