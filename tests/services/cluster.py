"""Two Rasa servers, each with an action server, on one Redis and two PostgreSQL servers."""

import subprocess
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

from scripts.servers import HOST, Server, action_server, free_port, is_free, rasa_server, write_endpoints
from tests.conftest import NOW
from tests.desks.helpers import eventually
from tests.services.shop import TABLES, Shop, sql
from tests.storage.postgres import DatabaseServer, Postgres

STORES = """
lock_store: {{type: redis, url: {host}, port: {redis_port}}}
tracker_store: {{type: SQL, dialect: postgresql, url: "{tracker_url}"}}
"""


class Redis(DatabaseServer):
    def start(self):
        command = [self._find("redis-server"), "--bind", HOST, "--port", str(self.port), "--save", ""]
        self._process = subprocess.Popen(command, cwd=self._home, env=self._env, stdout=subprocess.DEVNULL)
        eventually(lambda: not is_free(self.port))

    def stop(self):
        self._process.terminate()
        self._process.wait()


@dataclass
class Cluster:
    rasas: list[Server]
    actions: list[Server]
    redis: Redis
    # Slotwise's database has a server to itself, so that it can fail while the conversations go on.
    slotwise_postgres: Postgres
    slotwise_url: str
    # Holds Rasa's trackers and the shop's records.
    rasa_postgres: Postgres
    shop: Shop
    gates: Path
    http: httpx.Client


@contextmanager
def running_cluster(model, folder):
    with ExitStack() as stack:
        redis, ours, theirs = (stack.enter_context(kind()) for kind in (Redis, Postgres, Postgres))
        slotwise_url, shop = ours.new_database(), Shop(theirs.new_database())
        sql(shop.url, TABLES)
        stores = STORES.format(host=HOST, redis_port=redis.port, tracker_url=theirs.new_database())
        (gates := folder / "gates").mkdir()
        env = {
            "SLOTWISE_NOW": NOW,
            "SLOTWISE_DATABASE_URL": slotwise_url,
            "SHOP_URL": shop.url,
            "SHOP_GATES": str(gates),
        }
        # Nothing waits for anything: all four start together, on empty databases.
        actions = [stack.enter_context(_actions(folder, number, env)) for number in (0, 1)]
        rasas = [stack.enter_context(_rasa(folder, model, server.port, stores)) for server in actions]
        for server in (*actions, *rasas):
            server.wait()
        limits = httpx.Limits(max_keepalive_connections=0)
        http = stack.enter_context(httpx.Client(timeout=70, limits=limits, trust_env=False))
        yield Cluster(rasas, actions, redis, ours, slotwise_url, theirs, shop, gates, http)


def _actions(folder, number, env):
    log = folder / f"actions-{number}.log"
    return action_server(free_port(), log=log, actions="tests.services.faulty_actions", env=env)


def _rasa(folder, model, action_port, stores):
    endpoints = write_endpoints(folder / f"endpoints-{action_port}.yml", action_port, stores)
    return rasa_server(free_port(), model, "--endpoints", endpoints, log=folder / f"rasa-{action_port}.log")
