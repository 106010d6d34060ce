# shellcheck shell=bash
# The package installs without a compiler, serves an ordinary user, and is purged without a trace.
set -euo pipefail
# shellcheck source=tests/packaging/in_tree/common.sh
source ./common.sh

readonly prepared=/usr/share/glovebox/prepared
readonly profile=/etc/apparmor.d/glovebox-launcher drop_in=/etc/systemd/system/user@.service.d/glovebox.conf

apt_get() {
    apt-get --yes -qq --no-install-recommends -o Dpkg::Options::=--force-unsafe-io "$@" >/run/apt.log 2>&1 ||
        fail "apt-get $*: $(tail -n 30 /run/apt.log)"
}

# expect TEXT COMMAND...: the command succeeds, and prints the text.
expect() {
    local wanted=$1 output
    shift
    output=$("$@" 2>&1) || fail "$*: $output"
    [[ $output == *"$wanted"* ]] || fail "$* did not print '$wanted': $output"
}

# Every name but users' own and the package manager's records, and the content of what a script might edit.
snapshot() {
    find / -xdev \( -path /home/user -o -path /var/log -o -path /var/cache/apt -o -path /var/lib/dpkg \) -prune \
        -o -printf '%p %y %m %U %l\n' | sort
    find /etc /usr/share/mime -type f -exec cksum {} + | sort
    dpkg --get-selections
}

use_a_server() {
    as_user mkdir Notes Private
    as_user sh -c 'echo granted >Notes/a.txt && echo withheld >Private/b.txt'
    as_user glovebox install npm:@modelcontextprotocol/server-filesystem --yes
    as_user glovebox grant files --write /home/user/Notes
    expect granted as_user glovebox call files read_text_file --args '{"path": "/home/user/Notes/a.txt"}'
    as_user glovebox call files write_file --args '{"path": "/home/user/Notes/c.txt", "content": "written"}'
    expect written cat /home/user/Notes/c.txt
    # The server would refuse this by itself, so another program shows that the sandbox does.
    expect withheld as_user glovebox exec --read Private -- cat /home/user/Private/b.txt
    expect "No such file" as_user sh -c '! glovebox exec --read Notes -- cat /home/user/Private/b.txt'
}

use_what_is_loaded_late() {
    expect "anybody can get a name there" as_user sh -c '! glovebox grant files --net "*.co.uk"'
    echo token-for-a-test | as_user glovebox secret set files TOKEN --host api.example.co.uk
    as_user glovebox configure files --personal-data hide
    as_user sh -c 'echo someone@example.com >Notes/d.txt'
    expect @glovebox.invalid as_user glovebox call files read_text_file --args '{"path": "/home/user/Notes/d.txt"}'
    local plugin
    for plugin in platforms/libqxcb tls/libqopensslbackend; do
        compgen -G "/usr/lib/*/qt6/plugins/$plugin.so" >/dev/null || fail "Qt's $plugin is missing."
    done
}

has_polkit() {
    dbus-send --system --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.NameHasOwner \
        string:org.freedesktop.PolicyKit1 | grep -q true
}

prepare_by_hand() {
    cp "$prepared/glovebox-launcher" "$profile"
    install -D -m 644 "$prepared/glovebox.conf" "$drop_in"
}

# On the tree's own bus.
use_the_helper() {
    local bus polkit rule=/etc/polkit-1/rules.d/50-trial.rules
    echo 'polkit.addRule(function (action) { if (/^org.glovebox/.test(action.id)) return "yes"; });' >"$rule"
    mkdir -p /run/dbus
    bus=$(dbus-daemon --system --fork --print-pid --nopidfile --nosyslog 2>/run/bus.log)
    /usr/lib/polkit-1/polkitd --no-debug &
    polkit=$!
    await 30 polkit has_polkit

    as_user sh -c "mkdir helped && echo '{\"helper\": \"always\"}' >helped/settings.json"
    expect confined as_user glovebox --home helped exec -- echo confined
    expect '"privileged helper"' as_user glovebox --home helped audit export

    # Undo takes only files that are, to the byte, what Prepare writes.
    prepare_by_hand
    as_user glovebox doctor --undo --yes >/dev/null
    [[ ! -e $profile && ! -e $drop_in ]] || fail "The files in $prepared are not what Prepare writes."
    kill "$polkit" "$bus"
    rm "$rule"
}

# Each finds its file by itself, and offers the tool that was installed.
# shellcheck disable=SC2016 # the inner shells expand these
use_the_shells() {
    expect files as_user bash -c 'source /usr/share/bash-completion/bash_completion
        __load_completion glovebox
        COMP_WORDS=(glovebox grant fi) COMP_CWORD=2
        _glovebox glovebox fi
        echo "${COMPREPLY[@]}"'
    expect files as_user fish -c 'complete --do-complete "glovebox grant fi"'
    # zsh completes only at a terminal.
    expect "grant files" as_user timeout 60 zsh -fc 'zmodload zsh/zpty
        zpty shell zsh -f
        zpty -w shell "autoload compinit; compinit -D"
        zpty -w -n shell $'\''glovebox grant fi\t'\''
        zpty -r shell seen "*files*"
        print -r -- $seen'
}

step "Installing the package, with nothing that it only recommends"
apt_get update
# What the dependencies bring is not Glovebox's, so the comparison begins after them.
apt_get satisfy "$(dpkg-deb --field /run/glovebox.deb Depends)"
mkdir -p "${profile%/*}"
snapshot >/run/before
apt_get install /run/glovebox.deb
require_no_compiler

step "An ordinary user installs and runs a server"
use_a_server
use_what_is_loaded_late
as_user glovebox doctor
try_window 60 glovebox-gui

step "Purging leaves nothing but the user's own data, on a machine that was prepared too"
prepare_by_hand
echo '# Glovebox also created this folder.' >>"$drop_in"
apt_get purge glovebox
snapshot | diff /run/before - || fail "The tree is not as it was."
[[ -f /home/user/.local/share/glovebox/tools/files/tool.json ]] || fail "The user's tool is gone."

step "The privileged helper"
apt_get install /run/glovebox.deb dbus polkitd bash-completion fish zsh man-db
use_the_helper

step "The man page and the completions"
expect "glovebox grant [OPTIONS] NAME" as_user man glovebox
use_the_shells

step "Purging leaves a file that an administrator has edited"
prepare_by_hand
echo '# Edited' >>"$profile"
apt_get purge glovebox
[[ -f $profile && ! -e $drop_in ]] || fail "The wrong files were removed."
