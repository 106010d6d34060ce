"""Checks the code that a cross-compiler cannot build for want of Qt: syntax.py BUILD_FOLDER

Clang reads every source that CMake chose for that system, with that system's headers and this one's Qt, and with
warnings as errors. So it does moc's output, which instantiates templates that no source does. clang-tidy then checks
the helpers, and the sources that Linux does not have.
"""

import dataclasses
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import tidy
from tidy import CACHE, ROOT, Unit

CLANG = "clang++-19"
MOC = "/usr/lib/qt6/libexec/moc"
WARNINGS: tuple[str, ...] = ("-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Werror", "-Wno-missing-field-initializers", "-Wno-sign-conversion")
# GCC 12's library uses what it deprecates itself, in a way that only clang sees.
WARNINGS += ("-Wno-deprecated-declarations",)
COMMON = ("QCoreApplication", "QDir", "QProcess", "QRegularExpression", "QTimer", "nlohmann/json.hpp", "tl/expected.hpp")


def needs_qt(source: Path) -> bool:
    return source.relative_to(ROOT).parts[0] in ("app", "core")


def is_foreign(source: Path) -> bool:
    return needs_qt(source) and source.parent.name in ("macos", "windows", "macos_windows")


def run_clang(unit: Unit, *arguments: str | Path) -> bool:
    command = [CLANG, *unit.flags, *tidy.target_flags(unit.compiler), *WARNINGS, *arguments]
    return subprocess.run(command, check=False).returncode == 0


def precompile(unit: Unit, build: Path) -> Path:
    """Most of the time would go into these headers, for each unit anew."""
    header = build / "common.h"
    header.write_text("".join(f"#include <{name}>\n" for name in COMMON))
    # A unit may define more than the header was compiled with, and not less.
    flags = tuple(flag for flag in unit.flags if not flag.startswith("-D") or flag.startswith(("-DQT_NO_", "-D_WIN32", "-DUNICODE")))
    if not run_clang(dataclasses.replace(unit, flags=flags), "-xc++-header", "-fpch-instantiate-templates", header, "-o", header.with_suffix(".pch")):
        sys.exit(1)
    return header.with_suffix(".pch")


def write_with_moc(unit: Unit, build: Path) -> Path:
    """The unit, and then moc's output for its sources' own headers."""
    path = tidy.write_unit(unit, build)
    path = path.with_stem(f"{path.stem}-moc")
    text = "".join(f'#include "{source}"\n' for source in unit.sources)
    for header in (source.with_suffix(".h") for source in unit.sources):
        if header.exists() and "Q_OBJECT" in header.read_text():
            output = path.with_name(f"moc-{'-'.join(header.relative_to(ROOT).parts)}")
            subprocess.run([MOC, "--no-notes", header, "-o", output], check=True)
            text += f'#include "{output}"\n'
    path.write_text(text)
    return path


def read_all(build: Path) -> bool:
    # A system's own subfolders stand apart, as they do in a build.
    units = tidy.find_units(build, lambda source: needs_qt(source) and not is_foreign(source)) + tidy.find_units(build, is_foreign, 1)
    paths = [write_with_moc(unit, build) for unit in units]
    setup = subprocess.run([CLANG, "--version"], check=True, capture_output=True).stdout + Path(__file__).read_bytes()
    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        marks = pool.map(lambda unit, path: CACHE / tidy.fingerprint(unit, path, setup), units, paths)
        unread = [(unit, path, mark) for unit, path, mark in zip(units, paths, marks) if not mark.exists()]
        common = precompile(unread[0][0], build) if unread else build

        def read(unit: Unit, path: Path, mark: Path) -> bool:
            if run_clang(unit, "-fsyntax-only", "-include-pch", common, path):
                mark.touch()
            return mark.exists()

        failed = sum(not result for result in pool.map(lambda each: read(*each), unread))
    print(f"clang: {len(units) - failed} of {len(units)} units, with {sum(len(unit.sources) for unit in units)} sources, are clean", flush=True)
    return bool(units) and not failed


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    if not read_all(build):
        return 1
    units = tidy.find_units(build, lambda source: not needs_qt(source)) + tidy.find_units(build, is_foreign, 1)
    return 0 if tidy.check_all(units, build) else 1


if __name__ == "__main__":
    sys.exit(main())
