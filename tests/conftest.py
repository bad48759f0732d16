"""The example bot on a real Rasa and a real action server, started once for all the tests that need it."""

from dataclasses import dataclass
from pathlib import Path

import pytest

from scripts.servers import Server, action_server, free_port, rasa_server, trained_model, write_endpoints

NOW = "2026-10-05T09:12:00+01:00"


@dataclass
class Bot:
    rasa: Server
    actions: Server
    folder: Path
    database_url: str

    @property
    def url(self):
        return self.rasa.url


@pytest.fixture(scope="session")
def model():
    return trained_model()


@pytest.fixture(scope="session")
def bot(model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("bot")
    database_url = f"sqlite:///{folder / 'slotwise.db'}"
    env = {
        "SLOTWISE_NOW": NOW,
        "SLOTWISE_DATABASE_URL": database_url,
        "SHOP_DATABASE": str(folder / "shop.db"),
    }
    with action_server(free_port(), log=folder / "actions.log", env=env) as actions:
        endpoints = write_endpoints(folder / "endpoints.yml", actions.port)
        with rasa_server(free_port(), model, "--endpoints", endpoints, log=folder / "rasa.log") as rasa:
            yield Bot(rasa.wait(), actions.wait(), folder, database_url)
