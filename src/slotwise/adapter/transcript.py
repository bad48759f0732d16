"""The conversation as an attachment for the agent, with sensitive values masked."""

from collections.abc import Sequence

from slotwise.adapter.clock import message_time
from slotwise.adapter.conversation import Conversation, RasaEvent, is_external, message_from
from slotwise.declarations.utterance import Utterance
from slotwise.engine.masking import MASK, masked_text, scrubbed, secrets_in
from slotwise.message import MAX_MESSAGE_LENGTH, Message
from slotwise.records import TranscriptLine

MAX_LINES = 200


def transcript_of(conversation: Conversation) -> list[TranscriptLine]:
    sensitive = {slot.name for form in conversation.forms for slot in form.slots if slot.sensitive}
    lines: list[TranscriptLine] = []
    buttons: dict[str, str] = {}
    asked = None
    for event in conversation.tracker.events:
        at = message_time(event.get("timestamp")).isoformat()
        if event["event"] == "slot" and event["name"] == "requested_slot":
            asked = event["value"]
        elif event["event"] == "bot" and event.get("text"):
            buttons |= {str(button.get("payload")): str(button.get("title")) for button in _buttons(event)}
            by_agent = (event.get("metadata") or {}).get("slotwise") == "agent"
            lines.append({"speaker": "agent" if by_agent else "bot", "text": event["text"], "at": at})
        elif event["event"] == "user" and not is_external(event):
            message = message_from(event)
            # An answer to a sensitive question is hidden whole, since a mistyped secret matches no parser.
            text = (
                MASK if asked in sensitive else buttons.get(message.text) or safe_text(conversation, message)
            )
            lines.append({"speaker": "customer", "text": text, "at": at})
    return lines[-MAX_LINES:]


def safe_text(conversation: Conversation, message: Message) -> str:
    """A customer's message with whatever could be a sensitive value masked, and its attachments named."""
    text = message.text
    for form in conversation.forms:
        if not any(slot.sensitive for slot in form.slots):
            continue
        pieces = [
            text[start : start + MAX_MESSAGE_LENGTH] for start in range(0, len(text), MAX_MESSAGE_LENGTH)
        ]
        entities = message.entities if text == message.text and len(pieces) == 1 else ()
        text = "".join(
            masked_text(form, Utterance(piece, message.at, form.locale, entities)) for piece in pieces
        )
        if state := conversation.state_of(form):
            held = {name: slot.value for name, slot in state.slots.items() if slot.value is not None}
            text = scrubbed(text, secrets_in(form, held))
    return " ".join([text, *(f"[{kind}]" for kind in message.media)]).strip()


def _buttons(event: RasaEvent) -> Sequence[RasaEvent]:
    return (event.get("data") or {}).get("buttons") or ()
