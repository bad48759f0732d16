"""What the connectors share: the way from a provider's webhook to Rasa, and the answer that the provider gets."""

import asyncio
import hmac
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from rasa.core.channels.channel import InputChannel, OutputChannel, UserMessage
from rasa.shared.exceptions import RasaException
from sanic import Blueprint, response
from sanic.request import Request
from sanic.response import HTTPResponse

from slotwise.channels.choices import is_reference
from slotwise.channels.history import Event, follow_command, follow_reference, is_command
from slotwise.channels.incoming import Incoming
from slotwise.outbound.errors import DeliveryError

logger = logging.getLogger(__name__)

Credentials = Mapping[str, Any] | None
OnMessage = Callable[[UserMessage], Awaitable[Any]]
Result = TypeVar("Result")

# asyncio's own pool has six threads on a small machine, which one slow provider would fill.
_senders = ThreadPoolExecutor(64, "slotwise-channel")


async def in_thread(call: Callable[..., Result], *arguments: Any, **options: Any) -> Result:
    return await asyncio.get_running_loop().run_in_executor(_senders, partial(call, *arguments, **options))


def matches(given: str | None, secret: str) -> bool:
    return hmac.compare_digest((given or "").encode(errors="replace"), secret.encode())


class Connector(InputChannel, ABC):  # type: ignore[misc]
    """Goes before one of Rasa's input channels in a class's bases, and replaces its routes."""

    @abstractmethod
    def is_authentic(self, request: Request) -> bool: ...

    @abstractmethod
    def messages_in(self, request: Request) -> list[Incoming]: ...

    async def interpret(self, message: Incoming, request: Request) -> Incoming | None:
        """The message as Rasa should get it, or None if it should not."""
        if is_reference(message.text):
            return follow_reference(message, await events_before(message, request))
        return message

    async def acknowledge(self, request: Request) -> HTTPResponse:
        return response.text("success")

    @classmethod
    def setting(cls, credentials: Credentials, name: str, meaning: str, default: str | None = None) -> str:
        value = (credentials or {}).get(name) or default
        if not isinstance(value, str) or not value.strip():
            # YAML reads +447700900000 as a number, and drops the plus.
            raise cls.misconfigured(
                f"set `{name}` to {meaning}. Put quotes around one that looks like a number."
            )
        return value.strip()

    @classmethod
    def url_setting(
        cls, credentials: Credentials, name: str, meaning: str, default: str | None = None
    ) -> str:
        url = cls.setting(credentials, name, meaning, default)
        if not url.startswith(("https://", "http://")):
            raise cls.misconfigured(f"`{name}` must be {meaning}, starting with https://.")
        return url

    @classmethod
    def misconfigured(cls, remedy: str) -> Exception:
        error: Exception = RasaException(f"{cls.__module__}.{cls.__name__} in credentials.yml: {remedy}")
        return error

    def blueprint(self, on_new_message: OnMessage) -> Blueprint:
        async def health(_request: Request) -> HTTPResponse:
            return response.json({"status": "ok"})

        async def receive(request: Request) -> HTTPResponse:
            return await self._receive(request, on_new_message)

        routes = Blueprint(f"{self.name()}_webhook")
        routes.add_route(health, "/", methods=["GET"])
        routes.add_route(receive, "/webhook", methods=["POST"])
        return routes

    async def _receive(self, request: Request, on_new_message: OnMessage) -> HTTPResponse:
        if not self.is_authentic(request):
            logger.warning("Refused a %s webhook: it does not match credentials.yml.", self.name())
            return response.text("The signature or secret is wrong.", status=403)
        try:
            messages = self.messages_in(request)
        except (AttributeError, KeyError, TypeError, ValueError):
            return response.text(f"This is not a {self.name()} webhook.", status=400)
        by_sender: dict[str, list[Incoming]] = {}
        for message in messages:
            by_sender.setdefault(message.sender, []).append(message)
        turns = [self._take_turns(each, request, on_new_message) for each in by_sender.values()]
        # Sanic cancels this handler when the provider hangs up, which could lose a turn that has booked.
        if all(await asyncio.shield(asyncio.gather(*turns))):
            return await self.acknowledge(request)
        return response.text("Please deliver this again.", status=503)

    async def _take_turns(self, messages: Sequence[Incoming], request: Request, handle: OnMessage) -> bool:
        """Gives Rasa one customer's messages in order. False if they should be delivered again."""
        if not request.app.ctx.agent.is_ready():
            return False
        output = _TurnOutput(self.get_output_channel())
        try:
            for each in messages:
                message = await self.interpret(each, request)
                if message and is_command(message.text):
                    message = follow_command(message, await events_before(message, request))
                if message:
                    await handle(self._for_rasa(message, output))
        except Exception:
            logger.exception("Rasa could not handle a %s message.", self.name())
            return False
        return not output.worth_retrying

    def _for_rasa(self, message: Incoming, output: OutputChannel) -> UserMessage:
        # Media alone skips the NLU pipeline: some pipelines raise on empty text, and others guess an intent.
        unread = {"text": "", "intent": {"name": "nlu_fallback", "confidence": 1.0}, "entities": []}
        return UserMessage(
            message.text,
            output,
            message.sender,
            parse_data=None if message.text.strip() else unread,
            input_channel=self.name(),
            metadata=message.metadata,
        )


async def events_before(message: Incoming, request: Request) -> list[Event]:
    agent = request.app.ctx.agent
    # Rasa sends a reply before it saves the turn, so a quick answer has to wait for the save.
    async with agent.lock_store.lock(message.sender):
        tracker = await agent.tracker_store.retrieve_full_tracker(message.sender)
    return [event.as_dict() for event in tracker.events] if tracker else []


class _TurnOutput(OutputChannel):  # type: ignore[misc]
    """Rasa forgets a turn whose reply raises. What the customer said, a correction above all, must be kept."""

    def __init__(self, output: OutputChannel) -> None:
        self._output = output
        self.worth_retrying = False

    def name(self) -> str:
        return str(self._output.name())

    async def send_response(self, recipient_id: str, message: dict[str, Any]) -> None:
        try:
            await self._output.send_response(recipient_id, message)
        except Exception as error:
            logger.error("A reply was not sent on %s: %s", self.name(), error)
            self.worth_retrying |= isinstance(error, DeliveryError) and not error.permanent
