#pragma once

#include <string_view>

/// How the lines of glovebox-probe begin.
namespace glovebox::probe {

constexpr std::string_view allowedWord = "allowed";
constexpr std::string_view refusedWord = "refused";
/// On standard error, where it gives up without a verdict.
constexpr std::string_view complaintPrefix = "glovebox-probe: ";

} // namespace glovebox::probe
