#!/bin/sh
# Installs Debian's Chromium, which the browser tests find on the PATH.
set -eu

command -v chromium >/dev/null && exit 0

if ! command -v apt-get >/dev/null; then
    echo "The browser tests need Chromium: install it, and put it on the PATH as \`chromium\`." >&2
    exit 1
fi

echo "Installing Chromium"
[ "$(id -u)" = 0 ] && as_root=env || as_root=sudo
$as_root apt-get -qq update
$as_root apt-get -qq install --yes --no-install-recommends chromium fonts-liberation >/dev/null
