#!/usr/bin/env bash
# deploy.sh PREFIX FOLDER: copies beside the programs in FOLDER all that they load from the libraries' PREFIX and from MinGW.
set -euo pipefail
readonly prefix=${1:?Usage: deploy.sh PREFIX FOLDER} folder=${2:?} triplet=x86_64-w64-mingw32

put() {
    mkdir -p "$2"
    cp --update --preserve=timestamps "$1" "$2"
}

# No program names these among its imports.
put "$prefix/bin/libpsl-5.dll" "$folder"
for plugin in platforms/qwindows styles/qwindowsvistastyle imageformats/qjpeg tls/qschannelbackend; do
    put "$prefix/plugins/$plugin.dll" "$folder/plugins/${plugin%/*}"
done
for catalogue in /usr/share/qt6/translations/qtbase_{de,es,zh_CN}.qm; do
    put "$catalogue" "$folder/translations"
done
# Or Qt would look in the folder that it was built for.
printf '[Paths]\nPrefix = .\n' >"$folder/qt.conf"

places=("$prefix/bin" "/usr/$triplet/lib" "$(dirname "$("$triplet-g++-posix" -print-file-name=libstdc++-6.dll)")")
mapfile -t pending < <(find "$folder" -name '*.exe' -o -name '*.dll')
declare -A seen
while ((${#pending[@]} > 0)); do
    mapfile -t imports < <("$triplet-objdump" -p "${pending[@]}" | sed -n 's/^\tDLL Name: //p' | sort -u)
    pending=()
    for name in "${imports[@]}"; do
        for place in "${places[@]}"; do
            if [[ -f $place/$name && ! -v seen[$name] ]]; then
                seen[$name]=1
                put "$place/$name" "$folder"
                pending+=("$folder/$name")
            fi
        done
    done
done
