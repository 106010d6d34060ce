#!/usr/bin/env bash
# libraries.sh CACHE: builds Qt and the other libraries for Windows from Debian's source packages, into CACHE/prefix.
# What is there already is kept, and a build that was interrupted goes on. OPTIMISATION is the compiler's -O flag.
set -euo pipefail
project=$(dirname "$(readlink -f "$0")")/../..
# shellcheck source=scripts/packages.sh
source "$project/scripts/packages.sh"

mkdir -p "${1:?Usage: libraries.sh CACHE}"
cache=$(cd "$1" && pwd)
readonly cache prefix=$cache/prefix triplet=x86_64-w64-mingw32 optimisation=${OPTIMISATION:--O0}

# With lists of its own, so that the system needs no deb-src lines.
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$cache/apt" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

fetch() {
    [[ ! -d $cache/sources/$1 ]] || return 0
    mkdir -p "$cache/apt/partial" "$cache/sources"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(debian_mirror)" \
        "$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release) main" >"$cache/sources.list"
    source_apt update
    local download
    download=$(mktemp -d "$cache/download.XXXXXX")
    (cd "$download" && source_apt source "$1" >/dev/null)
    mv "$download"/*/ "$cache/sources/$1"
    rm -r "$download"
}

# library PACKAGE RECIPE [ARGUMENT...]: calls the recipe in a build folder, with the sources' folder first.
library() {
    local name=$1 recipe=$2
    shift 2
    [[ ! -e $cache/built/$name ]] || return 0
    echo "Building $name for Windows. Its output is in $cache/$name.log" >&2
    fetch "$name"
    mkdir -p "$cache/builds/$name" "$cache/built" "$prefix"/{bin,include,share/licenses}
    (cd "$cache/builds/$name" && "$recipe" "$cache/sources/$name" "$@") >"$cache/$name.log" 2>&1
    cp "$cache/sources/$name/debian/copyright" "$prefix/share/licenses/$name.txt"
    touch "$cache/built/$name"
    rm -r "$cache/builds/$name" "$cache/sources/$name"
}

with_cmake() {
    cmake -S "$@" -B . -G Ninja --toolchain "$project/cmake/windows/mingw.cmake" -DCMAKE_STAGING_PREFIX="$prefix" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE="$optimisation -DNDEBUG" --no-warn-unused-cli &&
        cmake --build . --parallel "$(nproc)" && cmake --install .
}

with_qt() {
    with_cmake "$@" -DBUILD_SHARED_LIBS=ON -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(c++ -print-multiarch)/cmake" \
        -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF
}

with_openssl() {
    CC=gcc-posix perl "$1/Configure" mingw64 --cross-compile-prefix="$triplet-" --prefix="$prefix" --libdir=lib \
        --openssldir='C:/Program Files/Common Files/SSL' no-tests no-module no-legacy no-engine no-autoload-config "$optimisation" &&
        make -j"$(nproc)" build_libs && make install_dev
}

with_bzip2() {
    make -C "$1" libbz2.a CC="$triplet-gcc-posix" AR="$triplet-ar" RANLIB="$triplet-ranlib" CFLAGS="$optimisation" &&
        cp "$1/libbz2.a" "$prefix/lib" && cp "$1/bzlib.h" "$prefix/include"
}

with_zstd() {
    with_cmake "$1/build/cmake" -DZSTD_BUILD_{PROGRAMS,SHARED}=OFF
}

# Debian leaves out the tables that are generated.
with_re2() {
    PATH=/usr/bin:$PATH make -C "$1" REBUILD_TABLES=1 re2/{perl_groups,unicode_casefold,unicode_groups}.cc &&
        with_cmake "$1" -DRE2_BUILD_TESTING=OFF
}

# Its own build would need Meson or autotools for two files. Glovebox gives it names in ASCII, so it needs no IDNA library.
with_libpsl() {
    python3 "$1/src/psl-make-dafsa" --output-format=cxx+ /usr/share/publicsuffix/public_suffix_list.dat suffixes_dafsa.h &&
        cp /usr/include/libpsl.h "$prefix/include" &&
        "$triplet-gcc-posix" -shared "$optimisation" -I. -I"$prefix/include" -DENABLE_BUILTIN -DBUILDING_PSL -DPACKAGE_VERSION='""' \
            "$1"/src/*.c -lws2_32 -o "$prefix/bin/libpsl-5.dll"
}

# Glovebox uses none of these, and wintab.h, which tablets need, is not in Debian's source.
unused=(sql dbus printsupport xml concurrent vulkan tabletevent pkg_config androiddeployqt windeployqt
    ico gif textodfwriter textmarkdownwriter pdf mdiarea wizard fontdialog colordialog columnview undoview lcdnumber)
unused=("${unused[@]/#/-DFEATURE_}")
library qt6-base with_qt -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=no -DINPUT_openssl=no "${unused[@]/%/=OFF}"
library qt6-charts with_qt
library qtkeychain with_qt -DBUILD_WITH_QT6=ON -DBUILD_TRANSLATIONS=OFF -DBUILD_TEST_APPLICATION=OFF
library openssl with_openssl
library xz-utils with_cmake
library bzip2 with_bzip2
library libzstd with_zstd
# Its build runs a program to learn whether zlib wants ZLIB_WINAPI. With `false` to run it, the answer is no.
library libarchive with_cmake -DENABLE_{TEST,TAR,CPIO,CAT,OPENSSL,WERROR,LIBXML2,EXPAT,ICONV}=OFF -DCMAKE_CROSSCOMPILING_EMULATOR=false
library re2 with_re2
library libyaml with_cmake -DINSTALL_CMAKE_DIR=lib/cmake/yaml
library libpsl with_libpsl
library rapidcheck with_cmake -DRC_ENABLE_RTTI=ON

# These need no build.
portable_headers "$prefix/include"
