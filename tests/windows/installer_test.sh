#!/usr/bin/env bash
# installer_test.sh FOLDER, under Wine: installs the installer in FOLDER, uses what it put there, and uninstalls it.
set -euo pipefail
installer=$(find "$1" -name 'Glovebox-*-preview.exe' | sort --version-sort | tail -n 1)
readonly installed="$WINEPREFIX/drive_c/Program Files/Glovebox" key='HKLM\Software\Microsoft\Windows\CurrentVersion\Uninstall\Glovebox'
readonly shortcut="$WINEPREFIX/drive_c/ProgramData/Microsoft/Windows/Start Menu/Programs/Glovebox.lnk"
state=$(mktemp -d -p "$WINEPREFIX/drive_c")
trap 'rm -rf "$state"' EXIT
# Only what it brought is within reach.
unset WINEPATH
GLOVEBOX_HOME=$(winepath --windows "$state")
export GLOVEBOX_HOME

within() {
    for _ in {1..120}; do
        ! "$@" || return 0
        sleep 0.5
    done
    echo "This never held: $*" >&2
    return 1
}
glovebox() { wine "$installed/bin/glovebox.exe" "$@"; }
has_window() { [[ $(xwininfo -root -tree) == *'Glovebox": ("glovebox-gui.exe"'* ]]; }
# It goes on in the background, and refuses until Windows has let go of the window's program.
uninstalls() {
    [[ ! -f $installed/uninstall.exe ]] || { wine "$installed/uninstall.exe" /S && sleep 2; }
    [[ ! -e $installed && ! -e $shortcut ]] && ! wine reg query "$key" >/dev/null
}

set -x
wine "$installer" /S
[[ -f $shortcut && $(wine reg query "$key" /v DisplayName) == *Glovebox* ]]
[[ -z $(find "$installed" -iname '*test*') ]]
[[ $(glovebox exec --accept-gap filesystem --accept-gap network -- 'C:\Program Files\Glovebox\bin\glovebox-probe.exe' nothing) == allowed* ]]
# This takes libpsl, which is loaded by its name.
[[ $(glovebox exec --net '*.co.uk' -- cmd 2>&1) == *anybody* ]]
[[ $(glovebox settings --language de) == *Sprache* ]]

wine "$installed/bin/glovebox-gui.exe" &
within has_window
if wine "$installer" /S; then
    echo "It installed over a running program." >&2
    exit 1
fi
kill $!
wait $! || true
within uninstalls
[[ -f $state/preferences.json ]]
