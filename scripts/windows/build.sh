#!/usr/bin/env bash
# build.sh CACHE: builds every program for Windows into build/windows, with the libraries in CACHE.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/../.."
readonly cache=${1:?Usage: build.sh CACHE} build=build/windows

scripts/windows/libraries.sh "$cache"
[[ -f $build/build.ninja ]] || cmake -S . -B "$build" -G Ninja --log-level=WARNING --toolchain cmake/windows/mingw.cmake \
    -DCMAKE_{FIND_ROOT,PREFIX}_PATH="$cache/prefix" -DQT_HOST_PATH=/usr \
    -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(c++ -print-multiarch)/cmake" -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_CXX_FLAGS_RELEASE="${OPTIMISATION:--O0} -DNDEBUG" -DCMAKE_CXX_LINKER_LAUNCHER="$PWD/scripts/windows/link.sh" \
    -DCMAKE_AR="$(command -v llvm-ar-19)" -DCMAKE_RANLIB="$(command -v llvm-ranlib-19)" \
    -DCMAKE_CROSSCOMPILING_EMULATOR=wine -DGLOVEBOX_WERROR=ON
cmake --build "$build" --parallel "$(nproc)"
scripts/windows/deploy.sh "$cache/prefix" "$build/bin"
