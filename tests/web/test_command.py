import re
import socket

import httpx
import pytest
from click.testing import CliRunner

from scripts.servers import BIN, HOST, Server, free_port
from slotwise.cli import main


@pytest.fixture
def run(store, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(main, ["desk", "--database", store.url, *arguments])


def test_in_an_empty_folder_it_prints_an_address_that_signs_in(tmp_path):
    port = free_port()
    with Server(
        [BIN / "slotwise", "desk", "--port", port], port=port, log=tmp_path / "log", cwd=tmp_path
    ) as desk:
        printed = desk.wait().log.read_text()
        address = re.search(rf"http://127\.0\.0\.1:{port}/\?token=\S{{20,}}", printed)[0]
        assert "Nobody is waiting" in httpx.get(address, follow_redirects=True, trust_env=False).text
        assert httpx.get(desk.url, trust_env=False).status_code == 401
    assert "No forms were loaded" in printed


def test_a_port_in_use(run):
    with socket.create_server((HOST, 0)) as taken:
        result = run("--port", str(taken.getsockname()[1]))
    assert (result.exit_code, "cannot listen on 127.0.0.1" in result.output) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["--public-url", "desk.test"], "write it as https://"),
        (["--public-url", "https://desk.test/desk"], "with no path"),
        (["--actions", "missing"], "no such package"),
        (["--database", "sqlite:///missing/test.db"], "unable to open"),
    ],
)
def test_a_bad_option_is_named(run, arguments, problem):
    result = run(*arguments)
    assert (result.exit_code > 0, problem in result.output) == (True, True)
