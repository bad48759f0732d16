"""Playing through a running Rasa."""

import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from scripts.servers import ROOT
from slotwise.testing import Bot, CannotRun, Chat, RasaChat

FILE = """
- name: it books
  sender: web-remote-test
  turns:
    - {user: move order 48213 to friday morning, asks: confirmation, bookings: 0}
    - {tap: "Yes", bookings: 1}
- name: it waits
  turns:
    - {user: hello, wait: 1h}
"""


@pytest.fixture
def guarded_url():
    """Answers as a Rasa that was started with `--auth-token sesame` does, and always says hello."""

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            is_webhook = self.path.startswith("/webhooks")
            body = [{"text": "Hello"}] if is_webhook else {"slots": {}, "events": [], "active_loop": {}}
            self.send_response(200 if is_webhook or self.path.endswith("?token=sesame") else 401)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        do_GET = do_POST = answer

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize(
    ("token", "code", "said"), [("sesame", 0, "1 passed"), ("hunter2", 2, "Set RASA_TOKEN")]
)
def test_the_token_is_sent_and_never_shown(project, guarded_url, token, code, said):
    conversation = "- {name: n, turns: [{user: hi, says: hello}]}"
    result = project.test(conversation, "--url", guarded_url, env={"RASA_TOKEN": token})
    assert result.exit_code == code
    assert said in result.output
    assert token not in result.output


def test_pytest_takes_a_url_too(project, guarded_url, monkeypatch):
    monkeypatch.setenv("RASA_TOKEN", "sesame")
    conversations = (
        "- {name: a, turns: [{user: hi, says: hello}]}\n- {name: b, turns: [{user: hi, wait: 1h}]}"
    )
    project.write("tests/conversations/hello.yml", conversations)
    command = [sys.executable, "-m", "pytest", f"--slotwise-url={guarded_url}"]
    assert "1 passed, 1 skipped" in subprocess.run(command, capture_output=True, text=True).stdout


def test_a_sender_that_rasa_cannot_address_is_refused(guarded_url):
    with pytest.raises(CannotRun, match="cannot address"):
        RasaChat(guarded_url, sender="a/../b")


@pytest.mark.rasa
def test_a_sender_starts_afresh_and_what_needs_the_clock_is_left_out(project, bot):
    for _ in range(2):
        assert "1 passed, 0 failed, 1 left out" in project.test(FILE, "--url", bot.url).output


@pytest.mark.rasa
def test_the_stand_in_says_what_rasa_says(bot):
    real, stand_in = RasaChat(bot.url), Chat(Bot.from_project(ROOT))
    for text in [
        "move order 48213 to thursday",
        "is there a fee",
        "dunno",
        "/restart",
        "track ABC12345",
        "yes",
        "I want to talk to a person",
        "hello",
    ]:
        answers = [(chat.send(text).text, chat.asks, chat.status) for chat in (real, stand_in)]
        assert answers[0] == answers[1], text
