#!/usr/bin/env bash
# fuzz.sh [SECONDS [TARGET...]]: runs libFuzzer, with sanitizers, on each of tests/fuzz/targets.h.
set -euo pipefail

seconds=${1:-60}
shift || true
(($# > 0)) || set -- dns tls host proxy

mkdir -p build/fuzz
read -ra qt < <(pkg-config --cflags --libs Qt6Core)
clang++-19 -std=c++20 -O1 -g -fPIC -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
    -Icore -Ihelpers/protocol/include tests/fuzz/main.cpp \
    core/network/{address,host,http_proxy,name_service,rule,tls_hello}.cpp "${qt[@]}" -o build/fuzz/fuzzer

for target; do
    mkdir -p "build/fuzz/$target"
    FUZZ_TARGET=$target build/fuzz/fuzzer -max_total_time="$seconds" -max_len=1024 -verbosity=0 -print_final_stats=1 \
        -artifact_prefix=build/fuzz/ "build/fuzz/$target"
done
