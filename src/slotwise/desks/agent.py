"""The way back: what a person at a desk does to a conversation."""

import logging
import os
import re
from collections.abc import Sequence
from typing import Any

from slotwise.engine import taps
from slotwise.outbound.errors import DeliveryError
from slotwise.outbound.service import Service
from slotwise.storage import HandoverMessage, Store, StoredHandover, UnknownHandover

logger = logging.getLogger(__name__)

# The channels of Rasa that implement `get_output_channel`. For any other, Rasa answers 200 and sends nothing.
PUSH_CHANNELS = frozenset(
    {"callback", "facebook", "rocketchat", "slack", "socketio", "telegram", "twilio", "webexteams"}
)

# Rasa does not percent-decode ids, so one that needs encoding would reach another conversation.
FITS_IN_A_URL = re.compile(r"(?!\.+$)(?:[A-Za-z0-9_.~!$&'()*+,;=:@-]|%[0-9A-Fa-f]{2})+")


class Agent:
    """Everything is stored before Rasa is told, so nothing is lost when Rasa cannot be reached."""

    def __init__(self, store: Store, rasa_url: str | None = None, token: str | None = None) -> None:
        self._handovers = store.handovers
        self._token = token or os.environ.get("RASA_TOKEN")
        rasa_url = rasa_url or os.environ.get("SLOTWISE_RASA_URL") or "http://127.0.0.1:5005"
        self._rasa = Service("Rasa", rasa_url, secrets=[self._token])
        own_channels = os.environ.get("SLOTWISE_PUSH_CHANNELS", "").replace(",", " ").split()
        self._push_channels = PUSH_CHANNELS.union(own_channels)

    def can_push(self, channel: str | None) -> bool:
        """Whether Rasa can write on this channel unprompted."""
        return channel in self._push_channels

    def reply(self, handover_id: str, text: str, *, message_id: str | None = None) -> HandoverMessage:
        """Send a reply, once for each `message_id`. Unless its status is "pushed", the bot says it later."""
        if not text.strip():
            raise ValueError("A reply needs some text.")
        reply = self._handovers.add_reply(handover_id, text, message_id)
        handover = self._get(handover_id)
        # Earlier replies that are still waiting go first.
        if self._is_reachable(handover) and (waiting := self._handovers.hold_replies(handover_id)):
            self._handovers.release_replies(waiting, pushed=self._push(handover, waiting))
        return self._handovers.messages(handover_id, after=reply.id - 1)[0]

    def set_slot(self, handover_id: str, slot: str, text: str) -> None:
        """The form reads and checks `text` once it has the conversation back. Blank text withdraws it."""
        slots = {each["name"]: each for each in self._get(handover_id).payload["slots"]}
        if slot not in slots:
            raise ValueError(f"The form has no slot {slot!r}. It has: {', '.join(slots) or 'none'}.")
        if slots[slot]["sensitive"]:
            raise ValueError(
                f"{slot!r} is sensitive and would be stored in the clear. Hand back, and the bot asks."
            )
        self._handovers.set_slot(handover_id, slot, text)

    def hand_back(self, handover_id: str) -> bool:
        """Give the conversation back. True if the bot resumed now; else it does when the customer writes."""
        handover = self._get(handover_id)
        if not self._handovers.hand_back(handover_id) or not self._is_reachable(handover):
            return False
        return self._post(handover, "trigger_intent", {"name": taps.INTENT}) is not None

    def _get(self, handover_id: str) -> StoredHandover:
        handover = self._handovers.get(handover_id)
        if handover is None:
            raise UnknownHandover(handover_id)
        return handover

    def _is_reachable(self, handover: StoredHandover) -> bool:
        payload = handover.payload
        return self.can_push(payload["channel"]) and bool(FITS_IN_A_URL.fullmatch(payload["customer_id"]))

    def _push(self, handover: StoredHandover, replies: Sequence[HandoverMessage]) -> bool:
        events = [{"event": "bot", "text": each.text, "metadata": {"slotwise": "agent"}} for each in replies]
        tracker = self._post(handover, "tracker/events", events, execute_side_effects="true")
        # The customer may have moved to another channel, or Rasa may have forgotten the conversation.
        return tracker is not None and self.can_push(
            tracker.get("latest_input_channel", handover.payload["channel"])
        )

    def _post(self, handover: StoredHandover, endpoint: str, body: Any, **query: str) -> Any:
        """Rasa's answer, or None if the call failed."""
        query |= {"output_channel": "latest", "include_events": "NONE"}
        if self._token:
            query["token"] = self._token
        path = f"/conversations/{handover.payload['customer_id']}/{endpoint}"
        try:
            return self._rasa.json("POST", path, params=query, json=body)
        except DeliveryError as error:
            logger.warning("Handover %s waits for the customer's next message: %s", handover.id, error)
            return None
