#!/usr/bin/env bash
# build.sh BUILD_FOLDER PREFIX: makes an installer of that cross-build in build/package. PREFIX has its libraries.
set -euo pipefail
build=$(cd "${1:?Usage: build.sh BUILD_FOLDER PREFIX}" && pwd)
prefix=$(cd "${2:?Usage: build.sh BUILD_FOLDER PREFIX}" && pwd)
cd "$(dirname "$0")/../.."

staged=$(mktemp -d)
trap 'rm -rf "$staged"' EXIT
cmake --install "$build" --prefix "$staged" >/dev/null
scripts/windows/deploy.sh "$prefix" "$staged/bin"
find "$staged" \( -name '*.exe' -o -name '*.dll' \) -exec x86_64-w64-mingw32-strip {} +

cp -r "$prefix/share/licenses" "$staged/share"
# What is compiled in from this system's headers, or comes with MinGW.
for package in nlohmann-json3-dev libexpected-dev libcli11-dev libtomlplusplus-dev libboost-dev libspdlog-dev libfmt-dev \
    publicsuffix libz-mingw-w64 mingw-w64-common gcc-mingw-w64-base; do
    cp "/usr/share/doc/$package/copyright" "$staged/share/licenses/$package.txt"
done

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=\([0-9.]*\).*/\1/p' "$build/CMakeCache.txt")
readonly installer=$PWD/build/package/Glovebox-$version-preview.exe
mkdir -p build/package
makensis -V2 -WX -DVERSION="$version" -DSTAGED="$staged" -DOUTPUT="$installer" installers/windows/glovebox.nsi
echo "$installer"
