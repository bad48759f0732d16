"""The sending APIs of Twilio, Telegram and Messenger on loopback. Each refuses what breaks a documented limit."""

import base64
import json
import re
import threading
from collections import defaultdict
from dataclasses import dataclass, field

from flask import Flask, request
from werkzeug.serving import make_server

TWILIO_SID, TWILIO_TOKEN = "AC" + "0" * 32, "twilio-test-token"
SMS_NUMBER, WHATSAPP_NUMBER = "+447700900000", "whatsapp:+447700900001"
TELEGRAM_TOKEN = "123456:telegram-test-token"
PAGE_TOKEN = "page-test-token"


@dataclass
class Sent:
    text: str
    # Payloads, by title.
    buttons: dict = field(default_factory=dict)
    quick: bool = False
    image: str | None = None


class Refusal(Exception):
    pass


def require(condition, rule):
    if not condition:
        raise Refusal(rule)


def units(text):
    return len(text.encode("utf-16-le")) // 2


class Providers:
    def __init__(self):
        self.sent = defaultdict(list)
        self.broken_rules = []
        self.webhook = None
        self.answered_taps = []
        # By recipient: a status to fail with, and an event that a call waits for.
        self.failing, self.gates = {}, {}
        self.waiting = set()
        app = Flask(__name__)
        app.post(f"/twilio/2010-04-01/Accounts/{TWILIO_SID}/Messages.json")(self.twilio)
        app.post("/telegram/bot<token>/<method>")(self.telegram)
        app.post("/graph/me/messages")(self.messenger)
        app.register_error_handler(Refusal, self.refuse)
        self._server = make_server("127.0.0.1", 0, app, threaded=True)
        self.url = f"http://127.0.0.1:{self._server.port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()

    def refuse(self, refusal):
        self.broken_rules.append(str(refusal))
        return {"ok": False, "message": str(refusal)}, 400

    def deliver(self, recipient, sent, answer):
        if gate := self.gates.get(recipient):
            self.waiting.add(recipient)
            gate.wait(60)
        if status := self.failing.get(recipient):
            return {"ok": False, "message": f"Failed at {request.url}"}, status
        self.sent[recipient].append(sent)
        return answer

    def twilio(self):
        login = base64.b64encode(f"{TWILIO_SID}:{TWILIO_TOKEN}".encode()).decode()
        require(request.headers["Authorization"] == f"Basic {login}", "credentials")
        to, body, image = request.form["To"], request.form.get("Body", ""), request.form.get("MediaUrl")
        own_number = WHATSAPP_NUMBER if to.startswith("whatsapp:") else SMS_NUMBER
        require(request.form["From"] == own_number, "From and To on one channel")
        require((body.strip() or image) and units(body) <= 1600, "a body of 1 to 1,600 characters")
        return self.deliver(to, Sent(body, image=image), ({"sid": "SM1"}, 201))

    def telegram(self, token, method):
        if token != TELEGRAM_TOKEN:
            return {"ok": False, "error_code": 401, "description": "Unauthorized"}, 401
        data = request.get_json(silent=True) or request.form
        if method == "setWebhook":
            require(re.fullmatch(r"[\w-]{1,256}", data["secret_token"], re.ASCII), "the secret's alphabet")
            self.webhook = data
            return {"ok": True, "result": True}
        if method == "answerCallbackQuery":
            if data["callback_query_id"] in self.answered_taps:
                return {"ok": False, "error_code": 400, "description": "Bad Request: query is too old"}, 400
            self.answered_taps.append(data["callback_query_id"])
            return {"ok": True, "result": True}
        answer = {"ok": True, "result": {"message_id": 1}}
        if method == "sendPhoto":
            return self.deliver(data["chat_id"], Sent("", image=data["photo"]), answer)
        require(method == "sendMessage", "a known method")
        require(data["text"].strip() and units(data["text"]) <= 4096, "text of 1 to 4,096 characters")
        rows = json.loads(data.get("reply_markup", "{}")).get("inline_keyboard", [])
        buttons = {key["text"]: key["callback_data"] for row in rows for key in row}
        require(all(1 <= len(each.encode()) <= 64 for each in buttons.values()), "data of 1 to 64 bytes")
        return self.deliver(data["chat_id"], Sent(data["text"], buttons), answer)

    def messenger(self):
        require(request.args["access_token"] == PAGE_TOKEN, "credentials")
        recipient, message = request.json["recipient"]["id"], request.json["message"]
        attachment = message.get("attachment", {})
        if attachment.get("type") == "image":
            return self.deliver(recipient, Sent("", image=attachment["payload"]["url"]), {"message_id": "m"})
        if attachment:
            text, buttons = attachment["payload"]["text"], attachment["payload"]["buttons"]
            require(1 <= len(buttons) <= 3 and 1 <= units(text) <= 640, "1 to 3 buttons, 640 characters")
            require(all(each["type"] == "postback" for each in buttons), "a type for each button")
        else:
            text, buttons = message["text"], message.get("quick_replies", [])
            require(len(buttons) <= 13 and 1 <= units(text) < 2000, "13 quick replies, 2,000 characters")
            require(all(each["content_type"] == "text" for each in buttons), "a type for each quick reply")
        require(all(units(each["title"]) <= 20 for each in buttons), "titles of 20 characters")
        require(all(len(each["payload"]) <= 1000 for each in buttons), "payloads of 1,000 characters")
        sent = Sent(text, {each["title"]: each["payload"] for each in buttons}, quick=not attachment)
        return self.deliver(recipient, sent, {"message_id": "m"})
