import os

import pytest

from slotwise.desks import Agent
from slotwise.storage import Store
from tests.desks.fakes.server import Recorder
from tests.storage.samples import Clock


@pytest.fixture(autouse=True)
def _no_settings(monkeypatch):
    for name in list(os.environ):
        if name.startswith("SLOTWISE_") or name == "RASA_TOKEN":
            monkeypatch.delenv(name)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def store(tmp_path, clock):
    store = Store(f"sqlite:///{tmp_path}/test.db", clock=clock)
    yield store
    store.close()


@pytest.fixture
def serve():
    servers = []

    def start(server):
        servers.append(server.start())
        return server

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def rasa(serve):
    return serve(Recorder())


@pytest.fixture
def agent(store, rasa):
    return Agent(store, rasa.url, "rasa-token")
