"""Reads what a turn needs from Rasa's tracker, going no further back than it must."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import dropwhile, islice, takewhile
from typing import Any

from rasa_sdk import Tracker

from slotwise.adapter.clock import message_time
from slotwise.adapter.names import FORM_SLOT, HANDOVER_ACTION, HANDOVER_SLOT
from slotwise.declarations.calls import Context
from slotwise.declarations.form import CONFIRMATION, Form
from slotwise.engine.view import loaded
from slotwise.message import Message
from slotwise.state import State, UnreadableState
from slotwise.wording.sentences import Sentences

logger = logging.getLogger(__name__)

RasaEvent = Mapping[str, Any]
MAX_EARLIER_MESSAGES = 10
_REDELIVERY_WINDOW = 50


@dataclass(frozen=True)
class Conversation:
    tracker: Tracker
    domain: Mapping[str, Any]
    # Every form of this bot.
    forms: Sequence[Form]

    @cached_property
    def message(self) -> Message:
        return replace(message_from(self._latest), is_late=self._is_late())

    @property
    def id(self) -> str:
        return str(self.tracker.sender_id)

    @property
    def channel(self) -> str:
        return str(self._latest.get("input_channel") or "")

    @property
    def is_external(self) -> bool:
        return is_external(self._latest)

    def slot(self, name: str) -> Any:
        return self.tracker.slots.get(name)

    def state_of(self, form: Form) -> State | None:
        data = self.slot(form.state_slot)
        if data is None:
            return None
        try:
            return _fitted(form, State.from_json(data))
        except UnreadableState as error:
            logger.error("The state of %s in conversation %r cannot be read: %s.", form.name, self.id, error)
            return None

    def latest_form(self) -> tuple[Form, State] | None:
        """The form that set `form_status` and the other shared slots."""
        latest = (form for form in self.forms if form.name == self.slot(FORM_SLOT))
        return next(((form, state) for form in latest if (state := self.state_of(form))), None)

    def context(self, form: Form) -> Context:
        slots = {name: value for name, value in self.tracker.slots.items() if name not in self._state_slots}
        return Context({}, self.message.at.astimezone(form.timezone), self.id, self.channel, slots)

    def sentences(self, form: Form | None) -> Sentences:
        locale = next((each.locale for each in (form, *self.forms) if each), "en_GB")
        return Sentences(
            locale, form.name if form else None, self.domain.get("responses") or {}, self.channel
        )

    def has_yielded(self) -> bool:
        """Whether this is the second call for one message, after a rule has answered a side question."""
        return any(event["event"] == "action_execution_rejected" for event in self._this_turn())

    def was_passed_on(self) -> bool:
        return any(event["event"] == "followup" for event in self._this_turn())

    def has_tried_handover(self) -> bool:
        return any(map(_is_handover, self._this_turn()))

    def handover_request(self) -> str:
        """The id of the first message to lead to this handover. A try that failed may still have stored it."""
        request, has_tried = self.message.id, False
        for event in reversed(self.tracker.events):
            if event["event"] in ("session_started", "restart") or event.get("name") == HANDOVER_SLOT:
                break
            if event["event"] == "user" and has_tried:
                request, has_tried = message_from(event).id, False
            has_tried |= _is_handover(event)
        return request

    def earlier_messages(self, form: Form) -> list[Message]:
        """The messages since any form last had a turn, oldest first."""
        events = takewhile(lambda event: not self._is_boundary(event), reversed(self.tracker.events))
        messages = (message_from(event) for event in events if event["event"] == "user")
        earlier = islice((each for each in messages if each.id != self.message.id), MAX_EARLIER_MESSAGES)
        return [each for each in earlier if self.message.at - each.at <= form.expires_after][::-1]

    @cached_property
    def _latest(self) -> RasaEvent:
        return next((event for event in reversed(self.tracker.events) if event["event"] == "user"), {})

    @cached_property
    def _state_slots(self) -> set[str]:
        return {form.state_slot for form in self.forms}

    def _this_turn(self) -> Iterator[RasaEvent]:
        return takewhile(lambda event: event["event"] != "user", reversed(self.tracker.events))

    def _is_late(self) -> bool:
        """A form's state knows only the messages that it took, not those to an agent or to another form."""
        channel_id = _channel_id(self._latest)
        before = dropwhile(lambda event: event["event"] != "user", reversed(self.tracker.events))
        remembered = takewhile(lambda event: event["event"] != "restart", before)
        # Since the last turn, a delivery may have been lost to an outage, and this one is its second chance.
        events = dropwhile(lambda event: not self._is_boundary(event), remembered)
        said = islice((event for event in events if event["event"] == "user"), _REDELIVERY_WINDOW)
        return channel_id is not None and any(_channel_id(event) == channel_id for event in said)

    def _is_boundary(self, event: RasaEvent) -> bool:
        if event["event"] == "slot":
            return event["name"] in self._state_slots or event["name"] == HANDOVER_SLOT
        return event["event"] in ("session_started", "restart")


def message_from(event: RasaEvent) -> Message:
    parsed, media = event.get("parse_data") or {}, _metadata(event).get("media")
    attachments = [each for each in media if isinstance(each, Mapping)] if isinstance(media, list) else []
    return Message(
        text=str(event.get("text") or ""),
        at=message_time(event.get("timestamp")),
        # A message that the HTTP API made has no id of its own.
        id=str(event.get("message_id") or event.get("timestamp")),
        channel_id=_channel_id(event),
        intent=(parsed.get("intent") or {}).get("name"),
        entities=parsed.get("entities") or (),
        media=[str(each.get("type") or "file") for each in attachments],
    )


def _metadata(event: RasaEvent) -> Mapping[str, Any]:
    metadata = event.get("metadata")
    return metadata if isinstance(metadata, Mapping) else {}


def _channel_id(event: RasaEvent) -> str | None:
    given = _metadata(event).get("message_id")
    return None if given in (None, "") else str(given)


def _is_handover(event: RasaEvent) -> bool:
    return bool(event["event"] == "action" and event["name"] == HANDOVER_ACTION)


def is_external(event: RasaEvent) -> bool:
    """Whether a `user` event came from Rasa's HTTP API, and not from the customer."""
    return bool(_metadata(event).get("is_external"))


def _fitted(form: Form, state: State) -> State:
    """Drops what refers to slots that the form no longer has, and rejects values that no longer parse."""
    state.slots = {name: held for name, held in state.slots.items() if name in form}
    state.ties = [tie for tie in state.ties if all(name in form for name in tie[1])]
    question = state.question
    if (
        question
        and question.slot != CONFIRMATION
        and (question.slot not in form or question.kind == "which_slot")
    ):
        state.question = question if question.slot in form and state.ties else None
    try:
        loaded(form, {name: held.value for name, held in state.slots.items()})
    except (TypeError, ValueError) as error:
        raise UnreadableState("a value does not fit its slot") from error
    return state
