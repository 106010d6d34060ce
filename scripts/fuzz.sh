#!/usr/bin/env bash
# fuzz.sh [SECONDS [TARGET...]]: runs libFuzzer, with sanitizers, on each target in tests/fuzz.
set -euo pipefail

seconds=${1:-60}
shift || true
(($# > 0)) || set -- json dns tls host proxy manifest hub registry signature events challenge request argument image

mkdir -p build/fuzz
for data in protected-names services; do
    printf 'R"json(%s)json"\n' "$(<"resources/$data.json")" >"build/fuzz/$data.inc"
done
read -ra qt < <(pkg-config --cflags --libs Qt6Core)
# As one source: most of the compiler's time goes into the libraries' headers.
printf '#include "%s"\n' tests/fuzz/main.cpp core/base/{files,json,json_tokenizer,later_format,paths,posix/{account,routes},linux/{locations,variants},text,units}.cpp \
    core/model/{address,address_forms,admin_policy,approval,binding,host,host_rule,limits,manifest,manifest_fields,manifest_settings}.cpp \
    core/model/{network_policy,placeholders,policy,posix/root_file,protected_names,protected_paths,public_suffix,request_block}.cpp \
    core/model/{argument_rule,glob,gvisor,image,request_path,request_policy,request_rule,services,standing}.cpp core/gateway/{argument_policy,value_pattern}.cpp \
    core/network/{http_proxy,name_service,tls_hello}.cpp helpers/protocol/{file_rules,linux/broker_support,report,posix/{descriptor,system_error}}.cpp \
    core/base/posix/rename.cpp core/base/std_filesystem.cpp core/model/virtual_environment.cpp helpers/protocol/git_settings.cpp \
    core/bridge/event_stream.cpp core/model/remote_server.cpp core/http/challenge.cpp core/secrets/{ordinary_text,token_forms}.cpp \
    core/formats/{hub_manifest,image_documents,image_reference,made_manifest,platform_names,registry_entry,remote_manifest,runner_line,signature_trailer,version_range}.cpp >build/fuzz/all.cpp
clang++-19 -std=c++20 -O1 -g -fPIC -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -Wno-deprecated-declarations \
    -DGLOVEBOX_MCPB_PLATFORM='"linux"' \
    -I. -Icore -Ibuild/fuzz -Ihelpers/protocol/include build/fuzz/all.cpp "${qt[@]}" \
    -ffunction-sections -Wl,--gc-sections -o build/fuzz/fuzzer

for target; do
    mkdir -p "build/fuzz/$target"
    [[ ! -d tests/fixtures/seeds/$target ]] || cp "tests/fixtures/seeds/$target"/* "build/fuzz/$target"
    FUZZ_TARGET=$target build/fuzz/fuzzer -max_total_time="$seconds" -max_len=1024 -verbosity=0 -print_final_stats=1 \
        -artifact_prefix=build/fuzz/ "build/fuzz/$target"
done
