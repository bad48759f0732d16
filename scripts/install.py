"""Builds .venv with Python 3.10 and the pinned packages. Runs on any Python 3, with the standard library alone."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
UV_VERSION = "0.13.15"
UV = ROOT / ".tools" / "uv" / "bin" / "uv"
VENV = ROOT / ".venv"
STAMP = VENV / "installed"
NO_PYTHON = """Rasa 3.6 needs Python 3.10, and none could be found or downloaded.
Install it (for example with `pyenv install 3.10`, or conda-forge's python=3.10), put python3.10 on PATH,
and run this again."""


def run(command, failure):
    done = subprocess.run([str(part) for part in command], cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}\n{failure}")


def install_uv():
    if UV.exists():
        return
    print("Getting uv...", flush=True)
    UV.parent.mkdir(parents=True, exist_ok=True)
    if shutil.which("uv"):
        UV.symlink_to(shutil.which("uv"))
        return
    remedy = "uv could not be installed. Install Python's venv module (python3-venv on Debian), or uv itself."
    run([sys.executable, "-m", "venv", UV.parent.parent], remedy)
    run([UV.parent / "pip", "install", f"uv=={UV_VERSION}"], remedy)


def main():
    install_uv()
    inputs = b"".join((ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml"))
    wanted = hashlib.sha256(inputs + bytes(ROOT)).hexdigest()
    if STAMP.exists() and STAMP.read_text() == wanted:
        return
    if not (VENV / "lib" / "python3.10").exists():
        print("Looking for Python 3.10...", flush=True)
        run([UV, "venv", "--clear", "--python", "3.10", VENV], NO_PYTHON)
    print("Installing Rasa and Slotwise into .venv (a minute or two)...", flush=True)
    install = [UV, "pip", "install", "--python", VENV, "--requirement", "requirements.txt", "--editable", "."]
    run(install, "The packages could not be installed; the cause is above.")
    STAMP.write_text(wanted)


if __name__ == "__main__":
    main()
