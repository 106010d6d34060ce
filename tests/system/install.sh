# shellcheck shell=bash
# source install.sh STAGED: installs Glovebox, and two users, on a machine that will be thrown away.

cp -r "$1/usr/." /usr
# Older releases of Debian let the group "staff" write here, and the helper trusts nobody but root.
chmod go-w /usr/local
mkdir -p /etc/polkit-1/rules.d
systemd-sysusers --inline 'u glovebox-alice 41000' 'u glovebox-bob 41001' 'm glovebox-alice users' 2>/dev/null
touch /run/glovebox-disposable
