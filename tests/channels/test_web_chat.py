"""On REST and socket.io, the client supplies `metadata.message_id`."""

import asyncio
from uuid import uuid4

import pytest
import socketio

pytestmark = pytest.mark.services

# The second "thursday" and the second "yes" are sent again under their first ids.
MESSAGES = [
    ("1", "I want to move order 48312 to another day"),
    ("2", "thursday"),
    ("3", "sorry, friday morning"),
    ("2", "thursday"),
    ("4", "yes"),
    ("5", "no, saturday"),
    ("4", "yes"),
]


def over_rest(site, sender, message):
    answer = site.http.post("/webhooks/rest/webhook", json={"sender": sender, **message})
    return answer.json()[0]["text"]


def over_socketio(transport):
    async def exchange(site, sender, message):
        """Each message goes over a new connection, as after a dropped one."""
        client, inbox = socketio.AsyncClient(), asyncio.Queue()
        client.on("session_confirm", inbox.put)
        client.on("bot_uttered", inbox.put)
        await client.connect(site.url, transports=[transport], wait_timeout=30)
        try:
            await client.emit("session_request", {"session_id": sender})
            assert await asyncio.wait_for(inbox.get(), 30) == sender
            await client.emit("user_uttered", {"session_id": sender, **message})
            return (await asyncio.wait_for(inbox.get(), 30))["text"]
        finally:
            await client.disconnect()

    return lambda *arguments: asyncio.run(exchange(*arguments))


@pytest.mark.parametrize("send", [over_rest, over_socketio("websocket")], ids=["rest", "socketio"])
def test_messages_sent_again_change_nothing_and_book_nothing(site, send):
    sender, before = uuid4().hex, site.bookings()
    replies = [send(site, sender, {"message": text, "metadata": {"message_id": id}}) for id, text in MESSAGES]
    assert replies[4].startswith("Done. Order WG-48312 will arrive on Friday 9 October")
    assert "Move order WG-48312 to Saturday 10 October" in replies[6]
    assert site.bookings() == before + 1
