"""`action_session_start`, changed so that a new session ends neither a form nor a handover."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import ActionExecuted, ActiveLoop, SessionStarted, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from slotwise.adapter.conversation import Conversation
from slotwise.adapter.form_action import forms_beside
from slotwise.adapter.names import HANDOVER_ACTION, HANDOVER_SLOT
from slotwise.adapter.outcome import Events
from slotwise.declarations.form import OUTCOME_SLOTS


class SessionStartAction(Action, ABC):  # type: ignore[misc]
    """Subclass it, and have `name` return "action_session_start".

    During a form, Rasa counts a session's age from the message that started the form. When the session
    expires, it drops the active loop, and the bot's rules would answer in place of the form or the agent.
    """

    @abstractmethod
    def name(self) -> str: ...

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Mapping[str, Any]
    ) -> Events:
        conversation = Conversation(tracker, domain, forms_beside(self, domain))
        loop = _loop_to_keep(conversation)
        # The form has its own expiry, and needs its state for that.
        kept = {HANDOVER_SLOT, *(form.state_slot for form in conversation.forms), *OUTCOME_SLOTS}
        if loop:
            kept |= {"requested_slot", *(slot.name for form in conversation.forms for slot in form.slots)}
        carries_over = (domain.get("session_config") or {}).get("carry_over_slots_to_new_session", True)
        slots = [
            SlotSet(name, value)
            for name, value in tracker.slots.items()
            if value is not None and (name in kept or (carries_over and name != "requested_slot"))
        ]
        return [
            SessionStarted(),
            *slots,
            *([ActiveLoop(loop)] if loop else []),
            ActionExecuted("action_listen"),
        ]


def _loop_to_keep(conversation: Conversation) -> str | None:
    if conversation.slot(HANDOVER_SLOT):
        return HANDOVER_ACTION
    latest = conversation.latest_form()
    is_running = latest and conversation.tracker.active_loop.get("name") == latest[0].name
    return latest[0].name if latest and is_running else None
