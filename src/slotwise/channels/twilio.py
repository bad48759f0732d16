"""WhatsApp and SMS through Twilio."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from rasa.core.channels import twilio as stock
from sanic import response
from sanic.request import Request
from sanic.response import HTTPResponse
from twilio.base.exceptions import TwilioRestException
from twilio.request_validator import RequestValidator

from slotwise.channels.choices import Button, as_text
from slotwise.channels.connector import Connector, Credentials, events_before, in_thread
from slotwise.channels.history import follow_number, is_list_number
from slotwise.channels.incoming import Incoming, from_twilio, is_whatsapp
from slotwise.channels.texts import split
from slotwise.outbound.errors import DeliveryError

_API_URL = "https://api.twilio.com"
_MAX_TEXT = 1600
_TIMEOUT = 20


class TwilioInput(Connector, stock.TwilioInput):  # type: ignore[misc]
    @classmethod
    def from_credentials(cls, credentials: Credentials) -> "TwilioInput":
        return cls(credentials)

    def __init__(self, credentials: Credentials) -> None:
        super().__init__(
            self.setting(credentials, "account_sid", "the account's SID"),
            self.setting(credentials, "auth_token", "the account's auth token, which signs its webhooks"),
            self.setting(credentials, "twilio_number", "the number that the bot writes from"),
        )
        self.whatsapp_number = self.setting(credentials, "whatsapp_number", "a number", self.twilio_number)
        self.api_url = self.url_setting(credentials, "api_url", "the address of Twilio's API", _API_URL)
        # Twilio signs the address that it calls. Behind a proxy, the request does not show that address.
        url = urlsplit(self.url_setting(credentials, "webhook_url", "the public address that Twilio calls"))
        self.signed_url = url._replace(netloc=url.netloc.rpartition("@")[2], fragment="").geturl()

    def is_authentic(self, request: Request) -> bool:
        signature = request.headers.get("X-Twilio-Signature", "")
        return bool(RequestValidator(self.auth_token).validate(self.signed_url, _form(request), signature))

    def messages_in(self, request: Request) -> list[Incoming]:
        return from_twilio(_form(request))

    async def interpret(self, message: Incoming, request: Request) -> Incoming:
        if is_list_number(message.text):
            return follow_number(message, await events_before(message, request))
        return message

    async def acknowledge(self, request: Request) -> HTTPResponse:
        # Twilio would send any text in this answer to the customer.
        return response.empty()

    def get_output_channel(self) -> "TwilioOutput":
        return TwilioOutput(self)


class TwilioOutput(stock.TwilioOutput):  # type: ignore[misc]
    def __init__(self, channel: TwilioInput) -> None:
        super().__init__(channel.account_sid, channel.auth_token, channel.twilio_number)
        self.whatsapp_number = channel.whatsapp_number
        self.api.base_url = channel.api_url
        self.http_client.timeout = _TIMEOUT

    async def send_text_message(self, recipient_id: str, text: str, **_: Any) -> None:
        for piece in split(text, _MAX_TEXT):
            await self._send_message({"to": recipient_id, "from_": self.twilio_number, "body": piece})

    async def send_text_with_buttons(
        self, recipient_id: str, text: str | None, buttons: Sequence[Button], **_: Any
    ) -> None:
        await self.send_text_message(recipient_id, as_text(text or "", buttons))

    async def _send_message(self, message_data: dict[str, Any]) -> Any:
        if message_data.get("from_") == self.twilio_number:
            message_data = {**message_data, "from_": self._address_for(message_data["to"])}
        try:
            return await in_thread(self.messages.create, **message_data)
        except TwilioRestException as error:
            refused = error.status < 500 and error.status != 429
            raise DeliveryError(f"Twilio answered {error.status}: {error.msg}", permanent=refused) from None
        except OSError as error:
            raise DeliveryError(f"Twilio did not answer: {type(error).__name__}") from None

    def _address_for(self, recipient: str) -> str:
        """Twilio refuses a message whose two ends are on different channels."""
        prefix, colon, _ = recipient.rpartition(":")
        number: str = self.whatsapp_number if is_whatsapp(recipient) else self.twilio_number
        return prefix + colon + number.rpartition(":")[2]


def _form(request: Request) -> dict[str, str]:
    """Sanic's own `request.form` drops empty fields, which the signature covers."""
    return dict(parse_qsl(request.body.decode(errors="replace"), keep_blank_values=True))
