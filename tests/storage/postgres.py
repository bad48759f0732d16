"""A PostgreSQL server of the tests' own, on loopback, that they may stop and restart."""

import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

from scripts.servers import HOST, ROOT, free_port, is_free

UNPACKED = ROOT / ".tools" / "databases"


class DatabaseServer:
    """Runs inside a `with` block, from what scripts/install-databases.sh unpacked or else from the PATH."""

    def __init__(self):
        self.port = free_port()
        self._home = Path(tempfile.mkdtemp(prefix="slotwise-database-"))
        # A copy, because the user that PostgreSQL runs as may have no way into the checkout.
        self._programs = self._home / "programs"
        if UNPACKED.exists():
            shutil.copytree(UNPACKED, self._programs, symlinks=True)
        libraries = [*self._programs.glob("usr/lib/*-linux-*"), *self._programs.glob("lib/*-linux-*")]
        self._env = {**os.environ, "LD_LIBRARY_PATH": os.pathsep.join(map(str, libraries))}

    def _find(self, program):
        found = next(self._programs.glob(f"usr/**/bin/{program}"), None) or shutil.which(program)
        assert found, f"{program} was not found: run scripts/install-databases.sh."
        return found

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        if not is_free(self.port):
            self.stop()
        shutil.rmtree(self._home)


class Postgres(DatabaseServer):
    def __init__(self):
        super().__init__()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._home, self._user)
        self._run("initdb", "-D", "data", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")

    def start(self):
        options = f"-h {HOST} -p {self.port} -k {self._home} -c fsync=off -c jit=off -c max_connections=200"
        self._run("pg_ctl", "start", "-D", "data", "-w", "-l", "log", "-o", options)

    def stop(self, mode="fast"):
        """The mode "immediate" is a crash: the next start has to recover."""
        self._run("pg_ctl", "stop", "-D", "data", "-w", "-m", mode)

    def new_database(self):
        name = f"test_{uuid.uuid4().hex}"
        self._run("createdb", "-h", HOST, "-p", str(self.port), "-U", "test", name)
        return f"postgresql://test@{HOST}:{self.port}/{name}"

    def _run(self, program, *arguments):
        options = {"cwd": self._home, "env": self._env, "user": self._user, "stdout": subprocess.DEVNULL}
        subprocess.run([self._find(program), *arguments], check=True, **options)
