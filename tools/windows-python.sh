#!/usr/bin/env bash
# Runs Windows CPython under Wine, with the game's dependencies: windows-python.sh -m pytest
# The first run sets it up in .venv/windows, which takes Debian, micromamba and 2 GB.
set -euo pipefail
cd "$(dirname "$0")/.."
folder=$PWD/.venv/windows
python=$folder/python
wine=/usr/lib/wine/wine64

unset DISPLAY WAYLAND_DISPLAY
export WINEPREFIX=$folder/prefix WINEDEBUG=-all LANG=C.UTF-8
export WINEPATH="Z:$python;Z:$python/Library/bin"
# Wine would otherwise offer to download .NET and a browser, and add entries to the desktop's menu.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
# The tests' own processes find the game here, and a network folder there.
export PYTHONPATH="Z:$PWD" TEST_NETWORK_FOLDER='\\school\share'
trap '/usr/lib/wine/wineserver -k || true' EXIT

set_up() {
    tools/apt-install.sh wine wine64 binutils
    rm -rf "$folder"
    MAMBA_ROOT_PREFIX=$folder/downloads micromamba create --quiet --yes --prefix "$python" \
        --platform win-64 --channel conda-forge python=3.11 >/dev/null
    rm -rf "$folder/downloads"

    local install=("${PYTHON:-python3}" -m pip install --quiet --no-compile)
    install+=(--target "$python/Lib/site-packages")
    # pip reads markers for this system, so it misses that pytest needs colorama on Windows.
    "${PYTHON:-python3}" tools/requirements.py | grep -v odfpy >"$folder/requirements.txt"
    "${install[@]}" --platform win_amd64 --python-version 3.11 --only-binary :all: \
        --requirement "$folder/requirements.txt" colorama
    # It has no wheel, but is pure Python.
    "${install[@]}" odfpy

    # Rust's libraries need one function of a DLL that Wine 8 lacks. Another DLL has it.
    echo 'LIBRARY bcryptprimitives EXPORTS ProcessPrng = advapi32.SystemFunction036' >"$folder/dll.def"
    ld -m i386pep --shared --entry 0 "$folder/dll.def" -o "$python/bcryptprimitives.dll"

    $wine wineboot --init
    $wine winecfg -v win10
    mkdir -p "$WINEPREFIX/dosdevices/unc/school/share"
    touch "$folder/ready"
}

if [ ! "$folder/ready" -nt pyproject.toml ]; then
    set_up
fi
# Under Wine, Python can fail with "Invalid handle" unless all three of its streams are pipes.
true | $wine "$python/python.exe" "$@" 2>&1 | cat
