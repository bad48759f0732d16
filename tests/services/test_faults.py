"""One long run of faults, judged by the shop's records and by what the customers heard. `-s` shows the counts."""

import signal
from collections import Counter, defaultdict

import pytest

from tests.services.customers import (
    BOOKED,
    CANCELLED,
    DAYS,
    HANDED_OVER,
    NOT_BOOKED,
    STILL_TRYING,
    UNKNOWN,
    YES,
)
from tests.services.fault_run import HANDOVER_MOMENTS, MOMENTS, RACES, FaultRun
from tests.services.shop import sql

pytestmark = pytest.mark.services


@pytest.fixture(scope="module")
def run(cluster):
    run = FaultRun(cluster).play()
    for table in ("calls", "bookings", "deliveries", "faults"):
        rows = defaultdict(list)
        for row in cluster.shop.rows(table):
            rows[row.customer].append(row)
        for customer in run.customers:
            setattr(customer, table, rows[customer.name])
    return run


def nobody(run, is_wronged):
    wronged = [customer for customer in run.customers if is_wronged(customer)]
    shown = [f"{each}\n  {each.calls}\n  {each.bookings}\n  {each.deliveries}" for each in wronged[:10]]
    assert not wronged, "\n\n".join([f"{len(wronged)} of {len(run.customers)}:", *shown])


def keys_in_doubt(customer):
    """Those for which no call to the shop ever came back."""
    return {call.key for call in customer.calls} - {call.key for call in customer.calls if call.answered}


def test_every_fault_struck(run):
    def was_spared(customer):
        if customer.fault in RACES:
            first, second = customer.exchanges[1:3]
            return max(first.sent, second.sent) > min(first.answered, second.answered)
        servers = [row.server for row in customer.faults if row.fault == customer.fault]
        if customer.scene.startswith("kill") or customer.fault in HANDOVER_MOMENTS:
            return [run.killed.get(server) for server in servers] != [-signal.SIGKILL]
        return customer.fault and not servers

    assert len(run.customers) >= 500
    nobody(run, was_spared)
    nobody(run, lambda each: each.scene != "race" and any(exchange.hung for exchange in each.exchanges))
    assert {each.fault for each in run.customers if each.scene == "kill"} == set(MOMENTS)
    assert any(each.heard("nothing has been done") for each in run.customers if each.scene == "restart")
    assert any("OperationalError" in log or "connection" in log for log in run.rasa_logs())

    counts = Counter(f"{each.scene}: {each.fault}" for each in run.customers)
    for each in run.customers:
        counts.update({table: len(getattr(each, table)) for table in ("exchanges", "calls", "bookings")})
        counts.update(
            handovers=len({row.handover for row in each.deliveries}), deliveries=len(each.deliveries)
        )
        counts.update(messages_that_hung_in_rasa=sum(exchange.hung for exchange in each.exchanges))
        counts.update(conversations=1, outcomes_left_unknown=len(keys_in_doubt(each)))
    print("", *(f"{count:5} {name}" for name, count in sorted(counts.items())), sep="\n")


def test_nobody_is_booked_twice(run):
    def is_double_booked(customer):
        days = [booking.details["delivery_date"] for booking in customer.bookings]
        standing = [booking for booking in customer.bookings if booking.replaced_by is None]
        return len(standing) > 1 or len(days) > len(set(days))

    nobody(run, is_double_booked)
    assert any(len(customer.bookings) == 2 for customer in run.customers), "nobody corrected a booking"


def test_nobody_hears_of_a_booking_that_the_shop_does_not_have(run):
    def is_true(claim, booking):
        has_reference = "reference" not in claim.reply or claim.claims(f"R-{booking.reference}.")
        return (
            booking.at < claim.answered
            and claim.claims(DAYS[booking.details["delivery_date"]])
            and has_reference
        )

    def was_misled(customer):
        claims = customer.heard(*BOOKED)
        return not all(any(is_true(claim, booking) for booking in customer.bookings) for claim in claims)

    nobody(run, was_misled)


def test_nobody_hears_that_nothing_was_booked_when_it_was(run):
    def was_misled(customer):
        first_booked = min(booking.at for booking in customer.bookings)
        return customer.heard(CANCELLED) or any(
            first_booked < each.sent for each in customer.heard(*NOT_BOOKED)
        )

    nobody(run, lambda customer: customer.bookings and was_misled(customer))


def test_each_booking_has_exactly_one_confirming_message(run):
    def is_confirmed(customer, booking):
        yeses = {each.id for each in customer.exchanges if each.text == YES and each.sent < booking.at}
        named = {call.message_id for call in customer.calls if call.key == booking.key}
        return named == {booking.message_id} <= yeses

    nobody(run, lambda each: not all(is_confirmed(each, booking) for booking in each.bookings))
    nobody(run, lambda each: len({booking.message_id for booking in each.bookings}) < len(each.bookings))


def test_no_handover_is_lost(run):
    nobody(run, lambda each: each.heard(HANDED_OVER, STILL_TRYING) and not each.deliveries)
    delivered = {row.handover for row in run.shop.rows("deliveries")}
    assert {row.id for row in sql(run.cluster.slotwise_url, "SELECT id FROM slotwise_handovers")} == delivered


def test_a_handover_that_had_to_be_tried_again_still_has_the_form(run):
    names = [each.name for each in run.customers if each.scene == "handover"]
    query = "SELECT payload::json ->> 'form' FROM slotwise_handovers WHERE conversation = ANY(%s)"
    assert sql(run.cluster.slotwise_url, query, names) == [("reschedule_form",)] * len(names)


def test_no_handover_is_doubled(run):
    def was_sent_again_without_cause(customer):
        earlier = sorted(customer.deliveries, key=lambda row: row.at)[:-1]
        return not all(run.was_disrupted_soon_after(row.at) for row in earlier)

    nobody(run, lambda each: len({row.handover for row in each.deliveries}) > 1)
    nobody(run, was_sent_again_without_cause)
    # Their courier was killed while the desk had the request, so it is sent again under the same id.
    nobody(run, lambda each: each.name.startswith("slow-desk") and len(each.deliveries) != 2)


def test_an_unknown_outcome_reaches_a_person(run):
    def reached_nobody(customer):
        return keys_in_doubt(customer) - {
            r.submission for r in customer.deliveries if r.reason == "outcome_unknown"
        }

    nobody(run, reached_nobody)
    silent = [each for each in run.customers if each.habit == "never writes again" and each.scene == "kill"]
    assert any(keys_in_doubt(customer) for customer in silent), "no submission was abandoned"


def test_an_unknown_outcome_is_told_to_whoever_writes_again(run):
    def was_not_told(customer):
        return (
            keys_in_doubt(customer) and customer.habit != "never writes again" and not customer.heard(UNKNOWN)
        )

    nobody(run, was_not_told)


def test_whoever_keeps_trying_gets_their_wish_or_a_person(run):
    nobody(run, lambda customer: not (customer.is_away or customer.is_content))
