"""A PostgreSQL server of the tests' own, on loopback, that they may stop and restart."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


class Postgres:
    def __init__(self):
        self.port = free_port()
        self._programs = _programs()
        self._home = Path(tempfile.mkdtemp(prefix="slotwise-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._home, self._user)
        self._run(
            "initdb", "-D", "data", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"
        )

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self._home} -c fsync=off"
        self._run("pg_ctl", "start", "-D", "data", "-w", "-l", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-D", "data", "-w", "-m", "fast")

    def remove(self):
        self.stop()
        shutil.rmtree(self._home)

    def new_database(self):
        name = f"test_{uuid.uuid4().hex}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "test", name)
        return f"postgresql://test@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(command, cwd=self._home, user=self._user, check=True, stdout=subprocess.DEVNULL)


def _programs():
    found = shutil.which("pg_ctl") or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)
    assert found, "These tests need PostgreSQL's server programs: install it, or put pg_ctl on the PATH."
    return Path(found).resolve().parent
