name: Confinement

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      # Ubuntu lets only programs with an AppArmor profile use user namespaces, and these are not installed.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: ./dev test -R 'sandbox|network|doctor'

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: >
          brew install ninja pkgconf boost cli11 libarchive libpsl libyaml nlohmann-json openssl@3 qt qtkeychain re2
          spdlog tl-expected tomlplusplus
      - run: cmake -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH="$(brew --prefix libarchive)"
      - run: cmake --build build
      - run: python3 tests/cross/launcher_test.py build/libexec/glovebox -v
      - run: python3 tests/cross/product_test.py build/bin/glovebox build/libexec/glovebox/glovebox-probe -v

  windows:
    runs-on: windows-2022
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p python:p boost:p cli11:p libarchive:p libpsl:p libyaml:p nlohmann-json:p openssl:p
            qt6-base:p qt6-charts:p qt6-tools:p qtkeychain-qt6:p re2:p spdlog:p tl-expected:p tomlplusplus:p
      - run: cmake -B build -G Ninja -DCMAKE_BUILD_TYPE=Release
      - run: cmake --build build
      - run: python tests/cross/launcher_test.py build/bin -v
      # The exemption for loopback, which the doctor's run with hosts needs.
      - run: build/bin/glovebox doctor --fix --yes
      - run: python tests/cross/product_test.py build/bin/glovebox.exe build/bin/glovebox-probe.exe -v
