#!/usr/bin/env bash
# in_guest.sh [TEST...]: what the guest of scripts/guest.sh runs once it has booted.
set -euo pipefail
exec >/dev/ttyS1 2>&1

cd /opt/system
# shellcheck source=tests/system/install.sh
source ./install.sh /opt/staged
systemctl start dbus systemd-user-sessions systemd-logind

(($# > 0)) || set -- cgroup_test helper_test prepare_test confinement_test
echo "Linux $(uname -r), $(systemctl --version | sed -n 1p)"
# One at a time, so that a failure is explained without waiting for the rest.
failures=0
for name; do
    LANG=C.UTF-8 python3 -B -m unittest --verbose "$name" || failures=$((failures + 1))
done
if ((failures == 0)); then
    echo "The guest passed."
else
    journalctl --no-pager --lines=200 >/dev/console
fi
# Lets the serial port drain before the power goes.
sleep 1
