#!/bin/sh
# Unpacks Debian's PostgreSQL and Redis into .tools/databases, for the tests marked `services`.
# They are unpacked rather than installed, which needs no root and starts no system service.
set -eu

target="$(cd "$(dirname "$0")/.." && pwd)/.tools/databases"
[ -f "$target/ready" ] && exit 0

if ! command -v apt-get >/dev/null; then
    command -v pg_ctl >/dev/null && command -v redis-server >/dev/null && exit 0
    echo "Put pg_ctl and redis-server on the PATH (conda-forge has postgresql and redis-server)." >&2
    exit 1
fi

echo "Unpacking PostgreSQL and Redis into $target"
rm -rf "$target"
mkdir -p "$target/download/lists/partial"
cd "$target/download"

# Package lists of our own, so that the system's are neither needed nor changed.
apt() { apt-get -qq -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)" "$@"; }
apt update
version=$(apt-cache -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" depends postgresql |
    sed -n 's/.*Depends: postgresql-\([0-9]*\)$/\1/p')
programs="postgresql-$version postgresql-client-$version redis-server redis-tools"
# The libraries that this machine lacks, but for those of PostgreSQL's query compiler, which is left off.
# shellcheck disable=SC2086  # one argument for each package
libraries=$(apt --simulate install --no-install-recommends $programs |
    awk '/^Inst lib/ && $3 !~ /^\[/ { print $2 }' | grep -vE 'llvm|libz3|perl' || true)
# shellcheck disable=SC2086
apt download $programs $libraries

for package in ./*.deb; do
    dpkg -x "$package" "$target"
done
cd "$target"
rm -rf download usr/share/doc usr/share/locale usr/lib/postgresql/*/lib/bitcode
touch ready
