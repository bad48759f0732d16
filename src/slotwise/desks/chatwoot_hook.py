"""Chatwoot's webhook: agents' public replies go to the customer, and resolving hands back."""

import hashlib
import hmac
import json
import logging
import re
import time
from collections.abc import Mapping
from concurrent import futures
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from slotwise.desks.agent import Agent
from slotwise.storage import UnknownHandover

logger = logging.getLogger(__name__)

# How our conversations, contacts and messages are marked in Chatwoot.
HANDOVER_ATTRIBUTE = "slotwise_handover"
SOURCE_PREFIX = "slotwise-"

_TOLERANCE_SECONDS = 300
# Chatwoot waits five seconds, then shows the reply as failed. Slower work goes on after we have answered.
_ANSWER_WITHIN_SECONDS = 3
_workers = futures.ThreadPoolExecutor(max_workers=16, thread_name_prefix="slotwise-chatwoot")


def is_signed(headers: Mapping[str, str], body: bytes, secret: str) -> bool:
    by_name = {name.lower(): value for name, value in headers.items()}
    timestamp = by_name.get("x-chatwoot-timestamp", "")
    signature = by_name.get("x-chatwoot-signature", "")
    if not re.fullmatch(r"[0-9]{1,12}", timestamp) or abs(time.time() - int(timestamp)) > _TOLERANCE_SECONDS:
        return False
    digest = hmac.new(secret.encode(), f"{timestamp}.".encode() + body, hashlib.sha256).hexdigest()
    return signature.isascii() and hmac.compare_digest(signature, f"sha256={digest}")


def handle(body: bytes, inbox_id: int, agent: Agent) -> HTTPStatus:
    try:
        event = json.loads(body)
    except ValueError:
        return HTTPStatus.BAD_REQUEST
    if not isinstance(event, dict):
        return HTTPStatus.BAD_REQUEST
    with suppress(futures.TimeoutError):
        return _workers.submit(_act_or_log, event, inbox_id, agent).result(_ANSWER_WITHIN_SECONDS)
    return HTTPStatus.OK


def _act_or_log(event: dict[str, Any], inbox_id: int, agent: Agent) -> HTTPStatus:
    try:
        _act(event, inbox_id, agent)
    except UnknownHandover as error:
        logger.warning("Chatwoot wrote about a handover that is not stored here: %s", error)
        return HTTPStatus.NOT_FOUND
    except Exception:
        logger.exception("An event from Chatwoot could not be handled.")
        return HTTPStatus.INTERNAL_SERVER_ERROR
    return HTTPStatus.OK


def _act(event: dict[str, Any], inbox_id: int, agent: Agent) -> None:
    # An event about a conversation has its fields at the top level.
    conversation = event.get("conversation") or event
    handover_id = _handover_id(conversation)
    if not handover_id or conversation.get("inbox_id") != inbox_id:
        return
    if _is_public_reply(event) and (text := _reply_text(event)):
        agent.reply(handover_id, text, message_id=f"chatwoot-{event['id']}")
    elif _gives_back(event):
        agent.hand_back(handover_id)


def _handover_id(conversation: dict[str, Any]) -> str | None:
    # The source id comes first, because any integration can replace the attributes.
    source_id: str = (conversation.get("contact_inbox") or {}).get("source_id") or ""
    if source_id.startswith(SOURCE_PREFIX):
        return source_id.removeprefix(SOURCE_PREFIX)
    return (conversation.get("custom_attributes") or {}).get(HANDOVER_ATTRIBUTE)


def _is_public_reply(event: dict[str, Any]) -> bool:
    return (
        event.get("event") == "message_created"
        and event.get("message_type") == "outgoing"
        and event.get("private") is False
    )


def _reply_text(event: dict[str, Any]) -> str:
    links = [file["data_url"] for file in event.get("attachments") or [] if file.get("data_url")]
    return "\n".join([event.get("content") or "", *links]).strip()


def _gives_back(event: dict[str, Any]) -> bool:
    is_about_status = event.get("event") in ("conversation_status_changed", "conversation_resolved")
    return is_about_status and event.get("status") in ("resolved", "pending")
