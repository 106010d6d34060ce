#!/usr/bin/env bash
# cross.sh: builds the helpers for Windows and macOS, checks them and all other code for those systems, and tests
# what is built for Windows under Wine.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

readonly top=$PWD/build/cross

build() {
    local name=$1
    shift
    [[ -f $top/$name/build.ninja ]] || cmake -S . -B "$top/$name" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_CXX_FLAGS_RELEASE=-O0 -DGLOVEBOX_WERROR=ON -DGLOVEBOX_HEADERS="$top/include" "$@"
    cmake --build "$top/$name" --target helpers/all tests/cross/all
    /usr/bin/python3 -B scripts/syntax.py "$top/$name"
}

# Of this system's headers, a cross-compiler may see only the portable ones.
mkdir -p "$top/include"
native=/usr/include/$(c++ -print-multiarch)
portable_headers "$top/include"
ln -sf /usr/include/{archive.h,archive_entry.h,libpsl.h,qt6keychain,re2,yaml.h} "$native/qt6" "$top/include"
[[ ! -d /usr/include/absl ]] || ln -sf /usr/include/absl "$top/include"
mkdir -p "$top/include/openssl"
ln -sf /usr/include/openssl/* "$native"/openssl/* "$top/include/openssl"

build windows --toolchain cmake/windows/mingw.cmake

# zig and actionlint are not in Debian.
if [[ ! -x $top/tools/bin/zig ]] && command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$top/tools" --override-channels --channel conda-forge zig=0.15 actionlint
fi
if [[ -x $top/tools/bin/zig ]]; then
    "$top/tools/bin/actionlint"
    export ZIG_GLOBAL_CACHE_DIR=$top/zig-cache ZIG_LOCAL_CACHE_DIR=$top/zig-cache
    for tool in 'c++ -target aarch64-macos' ar ranlib; do
        printf '#!/bin/sh\nexec %q %s "$@"\n' "$top/tools/bin/zig" "$tool" >"$top/zig-${tool%% *}"
        chmod +x "$top/zig-${tool%% *}"
    done
    build macos -DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_CXX_COMPILER="$top/zig-c++" -DCMAKE_AR="$top/zig-ar" \
        -DCMAKE_RANLIB="$top/zig-ranlib" -DCMAKE_INSTALL_NAME_TOOL=/bin/false
else
    echo "Skipped macOS and the workflow: zig and actionlint come from conda-forge, and there is no micromamba." >&2
fi

WINEPREFIX=$(mktemp -d)
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8 HOME=$WINEPREFIX
trap 'wineserver --kill --wait || true; rm -rf "$WINEPREFIX"' EXIT
# Or each test would start Wine's services anew, and wait for them to close its streams.
wineserver --persistent
wineboot --init >/dev/null 2>&1
/usr/bin/python3 -B tests/cross/launcher_test.py "$top/windows/bin" "$@"
