#pragma once

#include "clients/recipe.h"
#include "clients/survey.h"

namespace glovebox {

/// Makes a package's recipe name what the entry's launcher would run: a copy on this computer, which is
/// linked, or one version from one registry. It asks the package manager, which takes seconds.
Result<> settleOnSameCode(Recipe &recipe, const Server &server, const Locations &locations);

/// For a proposal: where the code comes from, and its version. Empty unless that has been settled.
QStringList describeCode(const Recipe &recipe);

} // namespace glovebox
