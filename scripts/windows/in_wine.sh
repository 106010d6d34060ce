#!/usr/bin/env bash
# in_wine.sh RUNTIMES COMMAND...: runs the command with a new Windows of Wine's, a screen of its own, and no network but
# loopback. RUNTIMES has Node and Python for Windows.
set -euo pipefail
runtimes=$(cd "${1:?Usage: in_wine.sh RUNTIMES COMMAND...}" && pwd)

if [[ ! -v WINEPREFIX_OF_TESTS ]]; then
    WINEPREFIX_OF_TESTS=$(mktemp -d)
    export WINEPREFIX_OF_TESTS
    trap 'rm -rf "$WINEPREFIX_OF_TESTS"' EXIT
    # All that is left of the command ends with these namespaces. Without capabilities, files' permissions count.
    unshare --map-root-user --net --pid --mount-proc --fork --kill-child sh -c \
        'ip link set lo up && setpriv --inh-caps=-all --bounding-set=-all xvfb-run --auto-servernum --server-args="-screen 0 1280x900x24" "$@" || exit' \
        sh "$0" "$@"
    exit
fi
shift

export HOME=$WINEPREFIX_OF_TESTS WINEPREFIX=$WINEPREFIX_OF_TESTS/wine USER='Zoë Müller' LC_ALL=C.UTF-8
# Wine passes on no variable of Qt's but under this prefix.
export WINEQT_FORCE_STDERR_LOGGING=1 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME DBUS_SESSION_BUS_ADDRESS WAYLAND_DISPLAY
mkdir "$WINEPREFIX"
# Or each test would start Wine's services anew, and wait for them to close its streams.
wineserver --persistent
openbox >/dev/null 2>&1 &
wineboot --init >/dev/null 2>&1
wine winecfg -v win10 >/dev/null 2>&1
# The same for Wine's desktop, which lasts as long as a program has it open.
wine start /min notepad >/dev/null 2>&1

mkdir "$WINEPREFIX/drive_c/Temp"
for name in TEMP TMP; do
    wine reg add 'HKCU\Environment' /v "$name" /d 'C:\Temp' /f >/dev/null
done
folders=("$runtimes"/{node,python,python/Library/bin})
WINEPATH=$(winepath --windows "${folders[@]}" | paste --serial --delimiters=';')
export WINEPATH
"$@"
