"""The custom actions. This is the only part that knows rasa-sdk."""

from slotwise.adapter.form_action import FormAction
from slotwise.adapter.handover_action import HandoverAction
from slotwise.adapter.session_action import SessionStartAction

__all__ = ["FormAction", "HandoverAction", "SessionStartAction"]
