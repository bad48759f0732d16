"""Choosing a desk with environment variables."""

import importlib
import os

from slotwise.desks.desk import Desk

# A variable's prefix: the desk, and its required and optional arguments.
_DESKS = {
    "SLOTWISE_WEBHOOK_": ("Webhook", ["url", "secret"], []),
    "SLOTWISE_CHATWOOT_": (
        "Chatwoot",
        ["url", "token", "account_id", "inbox_id"],
        ["webhook_secret", "team_id"],
    ),
    "SLOTWISE_ZENDESK_": ("Zendesk", ["url", "client_id", "client_secret"], ["group_id"]),
    "SLOTWISE_RT_": ("RequestTracker", ["url", "token"], ["queue"]),
}


def desk_from_env() -> Desk | None:
    """The desk that the SLOTWISE_* variables describe, or None if they describe none."""
    chosen = [prefix for prefix in _DESKS if _variable(prefix, "url")]
    if not chosen:
        return None
    if len(chosen) > 1:
        raise ValueError(f"Handovers go to one desk: set only one of {', '.join(f'{p}URL' for p in chosen)}.")
    [prefix] = chosen
    name, required, optional = _DESKS[prefix]
    given = {argument: value for argument in required + optional if (value := _variable(prefix, argument))}
    if missing := [prefix + argument.upper() for argument in required if argument not in given]:
        raise ValueError(f"{prefix}URL is set, so set {' and '.join(missing)} too.")
    desk: Desk = getattr(importlib.import_module("slotwise.desks"), name)(**given)
    return desk


def _variable(prefix: str, argument: str) -> str:
    return os.environ.get(prefix + argument.upper(), "").strip()
