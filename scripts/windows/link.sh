#!/bin/sh
# link.sh GCC ARGUMENTS...: links as that compiler would, with lld. MinGW's GCC can start only GNU ld, which takes minutes
# for each of our programs.
libraries=$(dirname "$("$1" -print-libgcc-file-name)")
shift
exec clang++-19 --target=x86_64-w64-mingw32 -fuse-ld=lld -Wno-unused-command-line-argument -L"$libraries" "$@" -lpthread
