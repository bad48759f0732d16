from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from slotwise.records import AgentUpdate
from slotwise.storage import HandedBack, UnknownHandover
from tests.storage.samples import add_handover, handover


def said(store, handover_id):
    return [(each.speaker, each.text, each.status) for each in store.handovers.messages(handover_id)]


def test_storing_again_changes_nothing(store):
    first = add_handover(store)
    store.handovers.hand_back(first)
    add_handover(store, reason="requested")
    [stored] = store.handovers.list()
    assert (stored.payload, stored.open) == (handover(), False)


def test_listing_filters_orders_and_pages(store, clock):
    ids = []
    for name in "abc":
        ids.append(add_handover(store, name))
        clock.advance(seconds=1)
    a, b, c = ids
    store.handovers.hand_back(b)

    def listed(**filters):
        return [each.id for each in store.handovers.list(**filters)]

    assert listed() == [c, b, a]
    assert listed(open=True, oldest_first=True) == [a, c]
    assert listed(open=False) == listed(limit=1, offset=1) == listed(id_prefix=b[:6]) == [b]
    assert listed(id_prefix="%") == listed(delivery="failed") == []


def test_unstorable_characters_lose_nothing_else(store):
    first = add_handover(store, said="a\x00b\udc00", customer_id="c\x00")
    store.relay(first, "m\x00", "d\ud800e")
    assert store.handovers.get(first).payload == handover(said="a\ufffdb\ufffd", customer_id="c\ufffd")
    assert said(store, first) == [("customer", "d\ufffde", "waiting")]


def test_relay_gives_each_reply_once_and_repeats_its_answer(store):
    first = add_handover(store)
    store.handovers.add_reply(first, "Hello")
    store.handovers.add_reply(first, "Which order?")
    answer = store.relay(first, "m1", "anyone there?")
    assert answer == AgentUpdate(("Hello", "Which order?"))

    store.handovers.add_reply(first, "Still there?")
    assert store.relay(first, "m1", "anyone there?") == answer
    assert store.relay(first, "m2", None) == AgentUpdate(("Still there?",))
    assert [text for speaker, text, _ in said(store, first) if speaker == "customer"] == ["anyone there?"]


def test_messages_with_no_id_are_not_repeats(store):
    first = add_handover(store)
    assert not store.relay(first, "", None).handed_back
    store.handovers.hand_back(first)
    assert store.relay(first, "", None).handed_back


def test_racing_messages_share_out_the_replies(store):
    first = add_handover(store)
    store.handovers.add_reply(first, "Hello")
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda number: store.relay(first, f"m{number % 3}", "hi"), range(12)))
    assert sorted(answer.replies for answer in answers) == [()] * 8 + [("Hello",)] * 4
    assert len(said(store, first)) == 4


def test_a_reply_is_stored_once_for_each_id(store):
    first = add_handover(store)
    reply = store.handovers.add_reply(first, "Hello", "r1")
    assert store.handovers.add_reply(first, "Hello", "r1") == reply
    later = store.handovers.add_reply(first, "Hello")
    assert store.handovers.messages(first, after=reply.id) == [later]


def test_a_reply_being_pushed_is_relayed_only_if_the_pusher_dies(store, clock):
    first = add_handover(store)
    store.handovers.add_reply(first, "Hello")
    store.handovers.hold_replies(first)
    assert store.relay(first, "m1", None).replies == ()
    clock.advance(seconds=61)
    assert store.relay(first, "m2", None).replies == ("Hello",)


def test_handing_back_brings_the_last_changes_and_keeps_later_messages_for_the_bot(store):
    first = add_handover(store)
    for name, text in [
        ("order_id", "1"),
        ("time_window", "am"),
        ("order_id", " 48312 "),
        ("time_window", ""),
    ]:
        store.handovers.set_slot(first, name, text)
    assert [store.handovers.hand_back(first) for _ in range(2)] == [True, False]
    assert store.relay(first, "m1", "yes") == AgentUpdate((), True, {"order_id": "48312"})
    assert said(store, first) == []
    with pytest.raises(HandedBack):
        store.handovers.set_slot(first, "order_id", "48213")


def test_an_unknown_handover(store):
    assert store.relay("nope", "m1", "hello") is None
    assert store.handovers.get("nope") is None
    with pytest.raises(UnknownHandover):
        store.handovers.add_reply("nope", "Hello")


def test_racing_couriers_each_lease_different_handovers(store):
    ids = [add_handover(store, name) for name in "abcde"]
    with ThreadPoolExecutor(8) as pool:
        leases = list(pool.map(lambda _: store.outbox.take(), range(16)))
    assert sorted(lease.handover.id for lease in leases if lease) == sorted(ids)


def test_a_lease_lasts_while_renewed_and_then_passes_on(store, clock):
    first = add_handover(store)
    stale = store.outbox.take()
    for _ in range(3):
        clock.advance(seconds=15)
        store.outbox.renew([stale])
        assert store.outbox.take() is None
        assert not store.handovers.send_again(first)
    clock.advance(seconds=21)
    assert store.outbox.take().handover.attempts == 2

    store.outbox.give_up(stale, "too late")
    assert store.outbox.next_message(stale) is None
    assert store.handovers.get(first).delivery == "pending"


def test_a_new_message_does_not_cut_a_back_off_short(store):
    first = add_handover(store)
    store.outbox.retry_later(store.outbox.take(), "busy", timedelta(minutes=1))
    store.relay(first, "m1", "hello?")
    assert store.outbox.take() is None


def test_one_handed_back_before_delivery_needs_no_ticket(store):
    store.handovers.hand_back(add_handover(store))
    assert store.outbox.take() is None
