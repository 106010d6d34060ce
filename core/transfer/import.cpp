#include "transfer/import.h"

#include "base/text.h"
#include "gateway/gateway_store.h"
#include "transfer/reproduction.h"

#include "install/node_compiler.h"
#include "model/gvisor.h"
#include "store/lifecycle.h"
#include <QScopeGuard>

namespace glovebox {
namespace {

using ImportState = ImportOutcome::State;

/// One by one, as another version of the tool or of the catalogue may lack some.
SettingValues settingsFor(const Tool &tool, const SettingValues &wanted, const QString &home,
                          QStringList &leftOut)
{
    SettingValues settings;
    for (const auto &[key, values] : wanted.asKeyValueRange()) {
        QStringList assignments;
        for (const QString &value : values)
            assignments.append(key + u'=' + value);
        if (const Result<SettingValues> assigned = assignSettings(settings, assignments, tool.manifest, home))
            settings = *assigned;
        else
            leftOut.append(visibleLine(messageOf(assigned.error()), 500));
    }
    return settings;
}

/// A file may bind a secret, and may not loosen the binding that the tool comes with.
Bindings bindingsFor(const Tool &tool, Bindings wanted, QStringList &leftOut)
{
    for (const QString &key : wanted.keys()) {
        const Binding offered = tool.bindingOf(key);
        const QStringList &hosts = wanted[key].hosts;
        const auto isOffered = [&](const QString &host) { return offered.hosts.contains(host); };
        if (!offered.isBound() || (!hosts.isEmpty() && std::ranges::all_of(hosts, isOffered)))
            continue;
        wanted[key] = offered;
        leftOut.append(
            Tr::tr("A wider binding for the secret %1. %2").arg(visibleLine(key), offered.describe()));
    }
    return wanted;
}

/// Only what was reviewed, as it was vetted, whatever `consent` holds beside that.
Policy grantsFor(const ImportRequest &request, const ImportConsent &consent, const QString &home,
                 QStringList &leftOut)
{
    Policy granted;
    for (const ReviewItem &item : request.items) {
        const QString what = item.grant.describe(home);
        if (item.obstacle)
            leftOut.append(what + u": "_s + visibleLine(messageOf(*item.obstacle), 500));
        else if (consent.grants.allows(item.grant))
            granted.add(item.grant);
        else if (item.needsOwnConsent)
            leftOut.append(Tr::tr("%1. That takes your own consent: glovebox grant %2 %3")
                               .arg(what, request.name, item.grant.asArguments()));
    }
    return granted;
}

/// In one step: a tool that a kill had left without its rules would pass for installed at the next import.
Result<> storeImported(const Store &store, Tool tool, const ExportedTool &exported, const Policy &grants)
{
    tool.policy.limits = exported.policy.limits;
    for (const auto &[project, policy] : exported.projects.asKeyValueRange())
        tool.projects[project].limits = policy.limits;
    tool.grant(grants);
    tool.approved = exported.approved;
    TRY(checkHoldsUnderGvisor(tool.wholePolicyInEffect()));
    return store.add(tool, [&](const Locations &apart) -> Result<> {
        const GatewayStore gateway(apart, tool.name);
        TRY(gateway.changeSettings([&](GatewaySettings &settings) -> Result<> {
            settings = exported.gateway;
            return {};
        }));
        return gateway.changePins([&](Pins &pins) -> Result<> {
            pins = exported.pins;
            return {};
        });
    });
}

QString summaryOfImport(const ExportedTool &exported, const ImportOutcome &outcome)
{
    if (!outcome.differences.isEmpty())
        return Tr::tr("Imported, although its code is not what the file says.");
    if (outcome.hasSameDigest)
        return Tr::tr("Imported, with the same digest.");
    if (exported.packages.isEmpty())
        return Tr::tr("Imported.");
    return Tr::tr("Imported, with the same files in every package. Its digest differs only by what the "
                  "installer notes of this computer and its registry.");
}

Result<> installImported(const Store &store, const ImportRequest &request, const ImportConsent &consent,
                         const Progress &progress, ImportOutcome &outcome)
{
    const ExportedTool &exported = request.tool;
    const QString &home = store.locations().home;
    TRY(progress.carryOn());
    TRY(store.checkFree(request.name));
    // Code that has reached the store goes again if no record follows it.
    const auto takeBack = qScopeGuard([&] { store.sweep(); });
    TRY_ASSIGN(const Reproduction fetched, Reproduction::of(store, exported, progress));
    outcome.differences = fetched.differences;
    if (!outcome.differences.isEmpty() && !consent.changes) {
        outcome.state = ImportState::Differs;
        outcome.summary = Tr::tr("Not imported: its code is not what the file says.");
        return {};
    }

    Tool tool;
    tool.release() = fetched.staged.release();
    outcome.hasSameDigest = !tool.isLinked() && tool.digest == exported.digest;
    // Updates go by what the file says, and not by the one version that was fetched.
    tool.source = exported.source;
    const QStringList headers = std::exchange(tool.options, exported.options).headers;
    tool.options.headers = headers;
    tool.provenance.pinned |= outcome.hasSameDigest;
    tool.name = request.name;
    tool.settings = settingsFor(tool, exported.settings, home, outcome.leftOut);
    tool.manifest = awaiting(tool.manifest, bindingsFor(tool, exported.secrets, outcome.leftOut));
    tool.disabled = exported.disabled;
    tool.recordFiles = exported.recordFiles;
    tool.readOnly = exported.readOnly;
    tool.personalData = exported.personalData;

    TRY(progress.carryOn());
    TRY_ASSIGN(const std::optional<FolderLock> held, fetched.staged.moveInto(store));
    TRY(storeImported(store, tool, exported, grantsFor(request, consent, home, outcome.leftOut)));
    outcome.state = ImportState::Imported;
    outcome.summary = summaryOfImport(exported, outcome);
    if (fetched.isAtAnyAge)
        outcome.summary += u' ' + Tr::tr("Its dependencies are in the file's versions, whatever their age.");
    TRY(exported.caution.adopt(store.locations()));
    // As it is stored, with its limits.
    if (const Result<Tool> stored = store.load(tool.name); stored && checkMayStart(*stored))
        compileForNode(store, *stored, progress);
    return {};
}

} // namespace

QString idOf(ImportOutcome::State state)
{
    constexpr std::array<std::string_view, 5> ids{"imported", "already-installed", "needs-consent", "differs",
                                                  "failed"};
    return toQString(ids.at(static_cast<std::size_t>(state)));
}

ImportOutcome ImportRequest::carryOut(const Store &store, const ImportConsent &consent,
                                      const Progress &progress) const
{
    ImportOutcome outcome{.name = name};
    if (isInstalled) {
        outcome.state = ImportState::AlreadyInstalled;
        outcome.summary = Tr::tr("Installed already, and left as it is.");
    } else if (obstacle) {
        outcome.error = obstacle;
    } else if ((!scripts.isEmpty() && !consent.scripts) || (!folder.isEmpty() && !consent.folder)) {
        outcome.state = ImportState::NeedsConsent;
        outcome.summary = scripts.isEmpty() || consent.scripts
                              ? Tr::tr("Not imported: its folder needs your own consent.")
                              : Tr::tr("Not imported: its install scripts need your own consent.");
    } else if (const Result<> done = installImported(store, *this, consent, progress, outcome); !done) {
        outcome.error = done.error();
    }

    if (outcome.error)
        outcome.summary = Tr::tr("Not imported. %1").arg(describe(*outcome.error));
    if (outcome.isInstalled()) {
        const Tool stored = store.load(name).value_or(Tool());
        // Of a tool that was there, only those that it waits for: the file's bindings were not reviewed.
        outcome.secrets = stored.manifest.document ? awaitedSecretsOf(stored.manifest).keys() : QStringList();
        outcome.secrets.removeIf([&](const QString &key) { return stored.secrets.contains(key); });
    }
    return outcome;
}

} // namespace glovebox
