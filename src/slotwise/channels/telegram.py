"""Telegram."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from rasa.core.channels import telegram as stock
from sanic import Blueprint
from sanic.request import Request
from sanic.response import HTTPResponse

from slotwise.channels.choices import Button, payload_of, within
from slotwise.channels.connector import Connector, Credentials, OnMessage, events_before, in_thread, matches
from slotwise.channels.history import follow_edit
from slotwise.channels.incoming import Incoming, from_telegram
from slotwise.channels.texts import ELLIPSIS, split
from slotwise.outbound.errors import DeliveryError
from slotwise.outbound.service import Service

_API_URL = "https://api.telegram.org"
_MAX_TEXT = 4096
_MAX_PAYLOAD = 64
# A phone shows about this many characters in one row of buttons, and hides the rest.
_ROW_WIDTH = 24
_SECRET = re.compile(r"[A-Za-z0-9_-]{1,256}")
_SECRET_MEANING = "a secret of your own, of up to 256 letters, digits, _ and -"
_TOKEN = re.compile(r"[0-9]+:[A-Za-z0-9_-]+")
_TOKEN_MEANING = "the token from BotFather, such as 123456:ABC-DEF"


class TelegramInput(Connector, stock.TelegramInput):  # type: ignore[misc]
    @classmethod
    def from_credentials(cls, credentials: Credentials) -> "TelegramInput":
        return cls(credentials)

    def __init__(self, credentials: Credentials) -> None:
        token = self._formatted_setting(credentials, "access_token", _TOKEN_MEANING, _TOKEN)
        webhook_url = self.url_setting(credentials, "webhook_url", "the public address for Telegram to call")
        super().__init__(token, verify=None, webhook_url=webhook_url)
        self.secret_token = self._formatted_setting(credentials, "secret_token", _SECRET_MEANING, _SECRET)
        api_url = self.url_setting(credentials, "api_url", "the address of a Bot API server", _API_URL)
        self._api = Service(
            "Telegram", f"{api_url.rstrip('/')}/bot{token}", secrets=[token, self.secret_token]
        )
        self._output = TelegramOutput(token, self._api)

    def blueprint(self, on_new_message: OnMessage) -> Blueprint:
        webhook = {
            "url": self.webhook_url,
            "secret_token": self.secret_token,
            "allowed_updates": ["message", "edited_message", "callback_query"],
        }
        try:
            self._api.json("POST", "/setWebhook", json=webhook)
        except DeliveryError as error:
            raise self.misconfigured(f"the webhook could not be registered. {error}") from None
        return super().blueprint(on_new_message)

    def is_authentic(self, request: Request) -> bool:
        return matches(request.headers.get("X-Telegram-Bot-Api-Secret-Token"), self.secret_token)

    def messages_in(self, request: Request) -> list[Incoming]:
        return from_telegram(json.loads(request.body))

    async def interpret(self, message: Incoming, request: Request) -> Incoming | None:
        if message.edit_of:
            return follow_edit(message, await events_before(message, request))
        return await super().interpret(message, request)

    async def acknowledge(self, request: Request) -> HTTPResponse:
        if query := request.json.get("callback_query"):
            # This stops the button's spinner. Telegram refuses it for a tap that it has delivered before.
            with suppress(DeliveryError):
                await self._output.answer_callback_query(query["id"])
        return await super().acknowledge(request)

    def get_output_channel(self) -> "TelegramOutput":
        return self._output

    def _formatted_setting(
        self, credentials: Credentials, name: str, meaning: str, form: re.Pattern[str]
    ) -> str:
        value = self.setting(credentials, name, meaning)
        if not form.fullmatch(value):
            raise self.misconfigured(f"`{name}` must be {meaning}.")
        return value


class TelegramOutput(stock.TelegramOutput):  # type: ignore[misc]
    def __init__(self, access_token: str, api: Service) -> None:
        super().__init__(access_token)
        self._api = api

    async def request(self, method: str, data: dict[str, Any] | None = None, *_: Any, **__: Any) -> Any:
        """Every call of aiogram's comes here, and so gets a timeout and errors that hide the token."""
        return (await in_thread(self._api.json, "POST", f"/{method}", data=data))["result"]

    async def send_text_message(self, recipient_id: str, text: str, **_: Any) -> None:
        for piece in split(text, _MAX_TEXT):
            await self.send_message(recipient_id, piece)

    async def send_text_with_buttons(
        self,
        recipient_id: str,
        text: str | None,
        buttons: Sequence[Button],
        button_type: str | None = None,
        **_: Any,
    ) -> None:
        *earlier, last = split(text or "", _MAX_TEXT) or [ELLIPSIS]
        for piece in earlier:
            await self.send_message(recipient_id, piece)
        keys = [
            {"title": str(each["title"]), "payload": within(payload_of(each), _MAX_PAYLOAD)}
            for each in buttons
        ]
        fits_a_row = len(keys) <= 3 and sum(len(key["title"]) for key in keys) <= _ROW_WIDTH
        layout = button_type or ("inline" if fits_a_row else "vertical")
        await super().send_text_with_buttons(recipient_id, last, keys, layout)
