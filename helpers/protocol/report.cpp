#include "protocol/report.h"

#include <algorithm>

namespace glovebox {

void Report::set(Finding finding)
{
    const auto place = std::ranges::lower_bound(findings, finding.control, {}, &Finding::control);
    if (place != findings.end() && place->control == finding.control)
        *place = std::move(finding);
    else
        findings.insert(place, std::move(finding));
}

const Finding *Report::find(Control control) const
{
    const auto found = std::ranges::find(findings, control, &Finding::control);
    return found == findings.end() ? nullptr : &*found;
}

ControlStatus Report::status(Control control) const
{
    const Finding *finding = find(control);
    return finding ? finding->status : ControlStatus::Unavailable;
}

std::string_view idOf(Control control)
{
    return controlIds.at(static_cast<std::size_t>(control));
}

std::string_view idOf(ControlStatus status)
{
    return statusIds.at(static_cast<std::size_t>(status));
}

} // namespace glovebox
