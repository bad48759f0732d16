"""Getting a handover to a person, and the conversation back."""

import importlib
from typing import TYPE_CHECKING, Any

from slotwise.desks.desk import Desk
from slotwise.desks.environment import desk_from_env
from slotwise.outbound.errors import DeliveryError

if TYPE_CHECKING:
    from slotwise.desks.agent import Agent
    from slotwise.desks.chatwoot import Chatwoot
    from slotwise.desks.request_tracker import RequestTracker
    from slotwise.desks.webhook import Webhook
    from slotwise.desks.zendesk import Zendesk

__all__ = [
    "Agent",
    "Chatwoot",
    "DeliveryError",
    "Desk",
    "RequestTracker",
    "Webhook",
    "Zendesk",
    "desk_from_env",
]

# These need an HTTP client, which an action server with no external desk should not have to load.
_LOADED_ON_USE = {
    "Agent": "agent",
    "Chatwoot": "chatwoot",
    "RequestTracker": "request_tracker",
    "Webhook": "webhook",
    "Zendesk": "zendesk",
}


def __getattr__(name: str) -> Any:
    if name not in _LOADED_ON_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_LOADED_ON_USE[name]}"), name)
