#!/usr/bin/env bash
# in_namespace.sh BUILD_FOLDER [TEST...], as root: tests the privileged helper with a system bus and a polkit of
# its own. /usr and /etc are overlaid, and /run, /sys and /tmp replaced, so the machine sees none of it.
set -euo pipefail

if (($$ != 1)); then
    exec timeout --foreground --signal=KILL 10m \
        unshare --mount --pid --net --ipc --uts --fork --kill-child --mount-proc "$0" "$@"
fi

build=$1
shift
umask 022
mount -t tmpfs -o mode=755 tmpfs /run
# Before /tmp is covered, since the checkout may lie there.
DESTDIR=/run/staged cmake --install "$build" >/dev/null
cp -r "$(dirname "$0")" /run/tests
cd /run/tests

mount -t tmpfs tmpfs /tmp
mount -t tmpfs tmpfs /sys
for folder in usr etc; do
    mkdir -p "/run/layers/$folder"/{upper,work}
    mount -t overlay overlay "/$folder" \
        -o "lowerdir=/$folder,upperdir=/run/layers/$folder/upper,workdir=/run/layers/$folder/work"
done
# shellcheck source=tests/system/install.sh
source ./install.sh /run/staged

ip link set lo up
mkdir /run/dbus
dbus-uuidgen --ensure
dbus-daemon --system --fork --nopidfile --nosyslog >/run/bus.log 2>&1
# Not as process 1, which must be left to collect the launchers that outlive the helper.
env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 /usr/bin/python3 -B -m unittest --verbose "${@:-helper_test}"
exit
