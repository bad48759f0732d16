#!/bin/sh
# Unpacks Debian 12's Request Tracker into .tools/request-tracker, for the tests marked `services`.
# It is unpacked rather than installed, which needs no root and keeps out a mail server.
set -eu

target="$(cd "$(dirname "$0")/.." && pwd)/.tools/request-tracker"
[ -f "$target/ready" ] && exit 0

if ! command -v apt-get >/dev/null; then
    echo "The Request Tracker tests need Debian 12: apt-get was not found." >&2
    exit 1
fi

echo "Unpacking Request Tracker into $target"
rm -rf "$target"
mkdir -p "$target/download/lists/partial" "$target/root"
cd "$target/download"

# Package lists of our own, so that the system's are neither needed nor changed.
apt() { apt-get -qq -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD" -o APT::Sandbox::User="$(id -un)" "$@"; }
apt update
packages=$(apt --simulate install --no-install-recommends request-tracker5 rt5-db-sqlite rt5-standalone |
    awk '/^Inst/ { print $2 }' | grep -vE 'exim|fonts-|perl-doc')
# shellcheck disable=SC2086  # one argument for each package
apt download request-tracker5 $packages

root="$target/root"
for package in ./*.deb; do
    dpkg -x "$package" "$root"
done
sed -i "s#'/usr/#'$root/usr/#; s#'/etc/#'$root/etc/#; s#'/var/#'$root/var/#" \
    "$root/usr/share/request-tracker5/lib/RT/Generated.pm"
mkdir -p "$root/var/cache/request-tracker5/mason_data" "$root/var/cache/request-tracker5/session_data"
# It would log to /var/log.
rm "$root/etc/request-tracker5/RT_SiteConfig.d/60-logging.pm"

cd "$target"
rm -rf download
touch ready
