"""Runs `model-server.sh serve` for the tests and the benchmark."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx

from scripts.servers import ROOT, Server, free_port


@contextmanager
def model_server(log: Path) -> Iterator[Server]:
    port = free_port()
    with Server(["sh", ROOT / "scripts" / "model-server.sh", "serve", port], port=port, log=log) as server:
        # llama.cpp answers 503 until the model has loaded.
        while httpx.get(f"{server.wait().url}/health", timeout=30, trust_env=False).status_code == 503:
            time.sleep(0.2)
        yield server
