"""A web service on loopback that records its requests and fails when told to."""

import threading
from dataclasses import dataclass, field

from flask import Flask, Response, g, request
from werkzeug.serving import WSGIRequestHandler, make_server


@dataclass
class Fault:
    status: int = 503
    body: str = "unavailable"
    headers: dict = field(default_factory=dict)
    # The request takes effect, and then its answer is lost.
    after_acting: bool = False


@dataclass
class Received:
    # As on the wire: not decoded, and with the query.
    target: str
    headers: dict
    body: bytes


class _Handler(WSGIRequestHandler):
    def make_environ(self):
        # Werkzeug drops headers with underscores, and Chatwoot's token is one.
        kept = {f"HTTP_{name.upper()}": value for name, value in self.headers.items() if "_" in name}
        return super().make_environ() | kept

    def log(self, *_):
        pass


class FakeServer:
    def __init__(self):
        self.app = Flask(type(self).__name__)
        self.app.before_request(self._before)
        self.app.after_request(self._after)
        self.received = []
        # By the number of the request, from 0.
        self.faults = {}
        self.port = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def fail_next(self, **fault):
        self.faults[len(self.received)] = Fault(**fault)

    def start(self):
        self._server = make_server("127.0.0.1", self.port, self.app, request_handler=_Handler)
        self.port = self._server.server_port
        self._thread = threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True)
        self._thread.start()
        return self

    def stop(self):
        self._server.shutdown()
        self._thread.join()

    def _before(self):
        g.fault = self.faults.pop(len(self.received), None)
        self.received.append(Received(request.environ["RAW_URI"], dict(request.headers), request.get_data()))
        return "" if g.fault and not g.fault.after_acting else None

    def _after(self, response):
        return Response(g.fault.body, g.fault.status, g.fault.headers) if g.fault else response


class Recorder(FakeServer):
    """Accepts any POST."""

    def __init__(self):
        super().__init__()
        self.answer = {}
        self.app.post("/<path:_path>")(lambda _path: self.answer)
