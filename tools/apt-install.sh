#!/usr/bin/env bash
# Installs those of the named Debian packages that are missing.
set -euo pipefail
if ! dpkg --status "$@" >/dev/null 2>&1; then
    [ "$(id -u)" = 0 ] && as_root=() || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "$@" >/dev/null
fi
