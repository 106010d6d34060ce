#include "profiles/proof.h"

#include "profiles/access_list.h"
#include "protocol/probe_output.h"

#include <algorithm>
#include <sstream>

namespace glovebox {
namespace {

struct Verdicts {
    std::size_t allowed = 0;
    std::size_t refused = 0;
    std::string complaint; ///< The probe's, if it gave up, with a space before it.
};

Verdicts verdictsIn(const std::string &output)
{
    Verdicts verdicts;
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);) {
        verdicts.allowed += line.starts_with(probe::allowedWord) ? 1U : 0U;
        verdicts.refused += line.starts_with(probe::refusedWord) ? 1U : 0U;
        if (line.starts_with(probe::complaintPrefix))
            verdicts.complaint = ' ' + line.substr(0, line.find('\r'));
    }
    return verdicts;
}

Finding unavailable(Control control, const std::string &evidence)
{
    return {control, ControlStatus::Unavailable, {}, evidence, "Do not rely on it on this machine."};
}

} // namespace

Proof::Proof(const LaunchPlan &plan, Targets targets, Prober prober)
    : m_plan(plan)
    , m_targets(std::move(targets))
    , m_prober(std::move(prober))
{
}

Finding Proof::show(Control control, const std::string &mechanism, const LaunchPlan &plan,
                    const Trials &trials) const
{
    const std::string trial = "The trial “" + trials.front() + "” ";
    const Verdicts outside = verdictsIn(m_prober(nullptr, trials).value_or(""));
    if (outside.allowed == 0 || outside.refused > 0)
        return unavailable(control, trial + "failed outside the sandbox too, so nothing was shown."
                                        + outside.complaint);

    Trials withSignOfLife{"nothing"};
    withSignOfLife.insert(withSignOfLife.end(), trials.begin(), trials.end());
    const Result<std::string> output = m_prober(&plan, withSignOfLife);
    if (!output)
        return unavailable(control, output.error().message);
    const Verdicts inside = verdictsIn(*output);
    if (inside.allowed > 1)
        return unavailable(control, trial + "was allowed inside the sandbox.");
    if (inside.allowed == 0 || inside.refused != outside.allowed)
        return unavailable(control, trial + "did not run to its end inside the sandbox, so nothing was shown."
                                        + inside.complaint);
    return {control,
            ControlStatus::Enforced,
            mechanism,
            trial + "worked outside the sandbox, and was refused inside.",
            {}};
}

Finding Proof::files(const std::string &mechanism) const
{
    // A command line on Windows has room for 32,767 characters.
    constexpr std::size_t mostAtOnce = 16'000;
    std::vector<Trials> rounds{{"may-read", m_targets.file, "may-write", m_targets.file}};
    std::size_t length = 0;
    for (const auto &[path, access] : accessListOf(m_plan.view)) {
        if (access != FileAccess::Hidden && access != FileAccess::ReadOnly)
            continue;
        const std::string trial = access == FileAccess::Hidden ? "may-read" : "may-write";
        if (length > mostAtOnce) {
            rounds.emplace_back();
            length = 0;
        }
        rounds.back().insert(rounds.back().end(), {trial, path});
        length += trial.size() + path.size() + std::string_view(R"( "" "")").size();
    }
    Finding finding;
    for (const Trials &trials : rounds) {
        finding = show(Control::Filesystem, mechanism, m_plan, trials);
        if (finding.status != ControlStatus::Enforced)
            break;
    }
    return finding;
}

Finding Proof::names(const std::string &mechanism, const std::string &folder) const
{
    if (std::ranges::any_of(m_plan.names.grants, &FileGrant::writable)) {
        return {
            Control::ProtectedNames,
            ControlStatus::Unavailable,
            {},
            "Names are refused by their patterns, but a folder that the tool moves takes its content along.",
            "Grant writing only where you will look at what the tool has added."};
    }
    LaunchPlan granted = m_plan;
    granted.view.push_back({ViewEntry::Kind::Host, folder, folder, ViewEntry::Access::Write, false, true});
    granted.names.grants.push_back({folder, folder, FileGrant::Shape::Folder, true});
    // Or the refusals would say nothing of names.
    if (verdictsIn(m_prober(&granted, {"may-write", folder}).value_or("")).allowed == 0)
        return unavailable(Control::ProtectedNames, "A folder for the trials could not be granted.");
    return show(Control::ProtectedNames, mechanism, granted,
                {"may-read", folder + '/' + trialKey, "may-write", folder + '/' + trialHooks});
}

Finding Proof::network(const std::string &mechanism, const LaunchPlan &plan) const
{
    return show(Control::Network, mechanism, plan, dialling());
}

Finding Proof::subprocess(const std::string &mechanism) const
{
    LaunchPlan without = m_plan;
    without.subprocess = false;
    without.programs.clear();
    return show(Control::Subprocess, mechanism, without, {"fork"});
}

Finding Proof::otherProcesses(const std::string &mechanism) const
{
    return show(Control::ProcessIsolation, mechanism, m_plan,
                {"see-process", std::to_string(m_targets.process)});
}

bool Proof::reachesLoopback() const
{
    return verdictsIn(m_prober(&m_plan, dialling()).value_or("")).allowed > 0;
}

Finding hostFilterBehind(Finding network)
{
    network.control = Control::HostFilter;
    if (network.status == ControlStatus::Enforced)
        network.mechanism += ", the broker's proxy";
    return network;
}

Result<> checkShown(const LaunchPlan &plan, const Report &report)
{
    std::vector<Control> needed = plan.required;
    for (const Control control : {Control::Filesystem, Control::Network}) {
        if (!plan.hasNoContainer && std::ranges::count(plan.acceptedGaps, control) == 0)
            needed.push_back(control);
    }
    for (const Control control : needed) {
        if (report.status(control) == ControlStatus::Enforced)
            continue;
        const Finding finding = report.find(control) ? *report.find(control) : Finding();
        const std::string id(idOf(control));
        const std::string howToAccept = " To go on all the same, a tool or command takes “--accept-gap " + id
                                        + "”, and installs take “glovebox settings --accept-gaps”.";
        return fail({ErrorCode::Refused,
                     "The control “" + id + "” was not shown to hold on this machine. " + finding.evidence,
                     finding.remedy + (std::ranges::count(plan.required, control) == 0 ? howToAccept : "")});
    }
    return {};
}

} // namespace glovebox
