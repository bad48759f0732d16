"""The names that the actions and a project's domain must agree on."""

HANDOVER_ACTION = "action_handover"
SESSION_START_ACTION = "action_session_start"
# Holds the handover's id for as long as a person has the conversation.
HANDOVER_SLOT = "slotwise_handover"
# Holds the name of the form that `form_status` and the other outcome slots describe.
FORM_SLOT = "form_name"
