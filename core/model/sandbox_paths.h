#pragma once

#include <QStringView>

/// Where a tool finds what Glovebox gives it. They lie apart from the host's paths, so that every grant can
/// appear at its own path without a mount point being made in any of them.
namespace glovebox::sandbox_paths {

constexpr QStringView own = u"/.glovebox";
constexpr QStringView code = u"/.glovebox/tool";
constexpr QStringView home = u"/.glovebox/home";
constexpr QStringView workspace = u"/.glovebox/workspace";

} // namespace glovebox::sandbox_paths
