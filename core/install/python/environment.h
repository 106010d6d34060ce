#pragma once

#include "install/python/python_choice.h"
#include "install/source.h"

/// Makes ".venv" in a tool's code: with uv where the user has it, and otherwise with venv and pip. They run
/// in a sandbox, which shows the code at the path that it will have in a run.
namespace glovebox {

/// What the tool's package manager would install, if it has one. Otherwise the newest version that is wanted,
/// on another Python if that on PATH is too old for it.
Result<> installPackage(const Fetch &fetch, const Requirement &wanted);

/// Installs what the code's pyproject.toml depends on; with uv, in the versions that its uv.lock names.
Result<> installProject(const Fetch &fetch);

/// Within `code`: the environment's folder of packages.
QString sitePackagesOf(const QString &code);

} // namespace glovebox
