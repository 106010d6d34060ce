# shellcheck shell=bash disable=SC2034
# The Debian packages that ./dev needs, and how it gets them.
# "a|b" means the first that this release has; "a|" means that releases without it do not need it.

build_packages=(
    g++ cmake ninja-build ccache mold pkgconf git python3
    qt6-base-dev qt6-charts-dev 'libqt6opengl6-dev|' libgl-dev
    nlohmann-json3-dev libexpected-dev libcli11-dev libseccomp-dev libpsl-dev librapidcheck-dev
    qtkeychain-qt6-dev libarchive-dev libssl-dev libre2-dev libtomlplusplus-dev libyaml-dev
    libboost-dev libspdlog-dev libsystemd-dev 'libkf6auth-dev|libkf5auth-dev' qt6-l10n-tools qt6-tools-dev
)
run_packages=(qt6-qpa-plugins qt6-translations-l10n fonts-dejavu-core ca-certificates)
test_packages=(python3 python3-venv make curl faketime openssl dbus gnome-keyring iproute2 openssh-client postgresql chromium golang-go
    default-jre-headless xvfb xdotool x11-utils openbox trayer dunst
    runsc docker-registry skopeo umoci zstd bubblewrap busybox-static etcd-server)
lint_packages=(clang-format-19 clang-tidy-19 shellcheck python3-mypy)
cross_packages=(python3 g++-mingw-w64-x86-64-posix wine wine64)
windows_packages=(dpkg-dev make perl clang-19 lld-19 llvm-19 publicsuffix unicode-data python3-six libz-mingw-w64-dev nsis iproute2 xvfb xauth x11-utils openbox)
fuzz_packages=(clang-19 libclang-rt-19-dev)
bench_packages=(python3 curl bubblewrap firejail socat ripgrep time xvfb runsc podman runc uidmap)
stress_packages=(python3 time)
package_packages=(dpkg-dev lintian desktop-file-utils appstream)
clean_packages=(git mmdebstrap debian-archive-keyring)
helper_test_packages=(python3 dbus polkitd iproute2)
vm_packages=(mmdebstrap debian-archive-keyring e2fsprogs qemu-system-x86)
# Within the guest, beside those for building and running.
guest_packages=(
    linux-image-amd64 systemd-sysv udev dbus dbus-user-session libpam-systemd polkitd apparmor procps python3 nodejs git
)

# A Node from elsewhere, such as nvm, serves as well as Debian's.
command -v npm >/dev/null || run_packages+=(nodejs npm)

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        su -c "$(printf '%q ' "$@")"
    fi
}

# Debian's mirror in apt's configuration. It prints nothing if there is none, and mmdebstrap then has a default.
debian_mirror() {
    # shellcheck disable=SC2016 # apt fills this in
    apt-get indextargets --no-release-info --format '$(REPO_URI) $(COMPONENT)' |
        awk '$2 == "main" && $1 ~ /\/debian\/?$/ && !seen++ { print $1 }'
}

# Links the libraries that are only headers, and so serve any system, into the folder $1.
portable_headers() {
    ln -sf /usr/include/{boost,CLI,fmt,nlohmann,spdlog,tl,toml++} "$1"
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

is_available() {
    [[ $(LC_ALL=C apt-cache policy "$1" 2>/dev/null) == *Candidate:\ [0-9]* ]]
}

# Prints the packages among the arguments that still have to be installed.
missing_packages() {
    local wanted first second
    for wanted; do
        IFS='|' read -r first second <<<"$wanted"
        if is_installed "$first"; then
            continue
        elif [[ $wanted != *'|'* ]] || is_available "$first"; then
            echo "$first"
        elif [[ -n $second ]] && ! is_installed "$second"; then
            echo "$second"
        fi
    done
}

require() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so nothing is installed. It needs the equivalents of: $*" >&2
        return
    fi
    local missing
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}" >&2
    as_root apt-get update -qq
    # Again, now that apt knows what this release has.
    mapfile -t missing < <(missing_packages "$@")
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes -qq --no-install-recommends "${missing[@]}"
}
