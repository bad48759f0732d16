"""Actions that do the least that Rasa accepts: any form is at least this slow."""

from rasa_sdk import Action
from rasa_sdk.events import ActionExecuted, SessionStarted, SlotSet


class EmptyForm(Action):
    def name(self):
        return "validate_reschedule_form"

    async def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="What is the order number?")
        # Rasa rejects a turn that sets nothing but `requested_slot`.
        return [SlotSet("order_id", None), SlotSet("requested_slot", "order_id")]


class EmptySessionStart(Action):
    def name(self):
        return "action_session_start"

    async def run(self, dispatcher, tracker, domain):
        return [SessionStarted(), ActionExecuted("action_listen")]
