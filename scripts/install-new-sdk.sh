#!/bin/sh
# Builds .tools/new-sdk: Slotwise on Python 3.13 with the newest rasa-sdk and SQLAlchemy 2, and no Rasa.
# To move the pins on:
#   echo pytest | .tools/uv/bin/uv pip compile --upgrade --python-version 3.13 --no-header --no-annotate \
#       --extra postgres pyproject.toml - --output-file tests/services/new-sdk.txt
set -eu

cd "$(dirname "$0")/.."
uv=.tools/uv/bin/uv
target=.tools/new-sdk
[ -x "$uv" ] || python3 scripts/install.py

if [ ! -x "$target/bin/python" ]; then
    # pyenv's shims offer only the version in .python-version. With no 3.13 at all, uv downloads one.
    if command -v pyenv >/dev/null; then
        for programs in "$(pyenv root)"/versions/3.13*/bin; do PATH="$programs:$PATH"; done
    fi
    "$uv" venv --quiet --clear --python 3.13 "$target"
fi
"$uv" pip install --quiet --python "$target" --requirement tests/services/new-sdk.txt --editable .
