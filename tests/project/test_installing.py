"""The package as users get it: built, installed into a new environment, and run outside the checkout."""

import os
import pty
import select
import shutil
import subprocess
import sys
import time

import pytest

from scripts.servers import HOST, QUIET, ROOT, START_TIMEOUT, action_server, free_port, write_endpoints
from tests.project.bots import contents, paste_files, run

pytestmark = pytest.mark.services

UV = ROOT / ".tools" / "uv" / "bin" / "uv"


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """uv builds the sdist, and the wheel from that."""
    folder = tmp_path_factory.mktemp("dist")
    run(UV, "build", ROOT, "--python", sys.executable, "--out-dir", folder, cwd=folder)
    return folder


@pytest.fixture
def wheel(dist):
    return next(dist.glob("*.whl"))


@pytest.fixture
def git_url(dist, tmp_path):
    """A repository of today's files, whether or not they are committed."""
    shutil.unpack_archive(next(dist.glob("*.tar.gz")), tmp_path / "source")
    [clone] = (tmp_path / "source").iterdir()
    (clone / "PKG-INFO").unlink()
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    for command in (["init"], ["add", "."], [*author, "commit", "--message", "Release"]):
        run("git", *command, cwd=clone)
    return f"git+{clone.as_uri()}"


def install(requirement, folder):
    """By the ranges in pyproject.toml, not by our pins. Gives the new environment's programs."""
    run(UV, "venv", "--python", sys.executable, "env", cwd=folder)
    run(UV, "pip", "install", "--python", "env", requirement, cwd=folder)
    return folder / "env" / "bin"


@pytest.mark.parametrize("source", ["wheel", "git_url"])
def test_a_new_project_passes_with_no_rasa(source, request, tmp_path, slotwise):
    programs, bot = install(request.getfixturevalue(source), tmp_path), tmp_path / "bot"
    assert not (programs / "rasa").exists()
    run(programs / "slotwise", "init", "bot", cwd=tmp_path)
    slotwise("init", "from_the_checkout")
    assert contents(bot) == contents(tmp_path / "from_the_checkout")
    assert "No faults found" in run(programs / "slotwise", "check", cwd=bot)
    assert " passed, 0 failed" in run(programs / "slotwise", "test", cwd=bot)

    paste_files("getting-started.md", bot)
    assert "+ form book_table_form" in run(programs / "slotwise", "sync", cwd=bot)


def test_with_the_rasa_extra_it_trains_and_chats_in_rasa_shell(wheel, tmp_path):
    programs, bot = install(f"{wheel}[rasa]", tmp_path), tmp_path / "bot"
    run(programs / "slotwise", "init", "bot", cwd=tmp_path)
    run(programs / "rasa", "train", cwd=bot)
    with action_server(
        free_port(), log=tmp_path / "actions.log", python=programs / "python", cwd=bot
    ) as actions:
        write_endpoints(bot / "endpoints.yml", actions.wait().port)
        with Terminal(
            [programs / "rasa", "shell", "--interface", HOST, "--port", str(free_port())], bot
        ) as shell:
            shell.wait_for("Your input")
            shell.say("need to move my delivery to thursday", then="What is the order number?")
            shell.say("48312, in the morning, and make it friday", then="Move order WG-48312 to Friday")
            shell.say("yes", then="Your reference is R-")


class Terminal:
    """`rasa shell` reads from a terminal only."""

    def __init__(self, command, cwd):
        self.screen, keyboard = pty.openpty()
        env = {**os.environ, **QUIET, "PROMPT_TOOLKIT_NO_CPR": "1"}
        self.process = subprocess.Popen(
            command, cwd=cwd, env=env, stdin=keyboard, stdout=keyboard, stderr=keyboard
        )
        os.close(keyboard)
        self.unread = b""

    def say(self, text, then):
        os.write(self.screen, f"{text}\r".encode())
        self.wait_for(then)
        self.wait_for("Your input")

    def wait_for(self, text):
        deadline = time.monotonic() + START_TIMEOUT
        while text.encode() not in self.unread:
            assert time.monotonic() < deadline, self.unread.decode(errors="replace")
            if select.select([self.screen], [], [], 1)[0]:
                self.unread += os.read(self.screen, 4096)
        self.unread = self.unread.partition(text.encode())[2]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.screen)
