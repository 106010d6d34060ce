#include "update/update.h"

#include "audit/incidents.h"
#include "base/json.h"
#include "base/paths.h"
#include "base/text.h"
#include "model/remote_server.h"
#include "store/lifecycle.h"
#include "store/stored_code.h"
#include "update/awaited_secrets.h"
#include "update/outdated.h"
#include "update/trial.h"

#include "install/node_compiler.h"
#include "install/release_age.h"
#include <QFileInfo>
#include <QScopeGuard>

namespace glovebox {
namespace {

using Functions = QMap<QString, QString>;

FunctionChanges differences(const Functions &before, const Functions &after)
{
    FunctionChanges changes{.compared = true};
    for (const auto &[name, definition] : after.asKeyValueRange()) {
        if (!before.contains(name))
            changes.added.append(name);
        else if (before.value(name) != definition)
            changes.changed.append(name);
    }
    changes.removed = before.keys();
    changes.removed.removeIf([&](const QString &name) { return after.contains(name); });
    return changes;
}

/// The user may have bound it with "configure --runtime".
bool keepsRuntime(const Release &before, const Release &after)
{
    const QString &command = after.manifest.command;
    return command == before.manifest.command && !command.contains(u'/')
           && QFileInfo::exists(before.runtime.path);
}

/// Waiting takes nobody back from a fresh version, or a fresh dependency, that they have chosen.
bool wouldGoBack(const Release &current, const Release &old)
{
    const Standing &standing = old.provenance.standing;
    if (!standing.newer.isEmpty() && isEarlierVersion(old.manifest.version, current.manifest.version))
        return true;
    const bool mayBeFresh = current.provenance.standing.wait != Standing::Wait::Waited
                            && parseTime(current.installedAt) > cutoffFor(standing.ageMillis);
    return mayBeFresh && standing.wait == Standing::Wait::Waited && hasDatedReleases(current.provenance.kind)
           && !isEarlierVersion(current.manifest.version, old.manifest.version);
}

} // namespace

QStringList FunctionChanges::describe() const
{
    if (!compared)
        return {Tr::tr("The two versions' functions could not be compared.")};
    QStringList lines;
    for (const auto &[names, text] :
         {std::pair{added, Tr::tr("New functions: %1")}, std::pair{changed, Tr::tr("Changed functions: %1")},
          std::pair{removed, Tr::tr("Functions that are gone: %1")}}) {
        if (!names.isEmpty())
            lines << text.arg(visibleLine(names.join(u", "), 2000));
    }
    return lines.isEmpty() ? QStringList{Tr::tr("Its functions are the same.")} : lines;
}

Update::Update(Store store, Tool current, std::optional<StagedRelease> staged)
    : m_store(std::move(store))
    , m_staged(std::move(staged))
    , m_current(std::move(current))
    , m_next(m_current)
{
    if (!m_staged)
        return;
    m_next.release() = m_staged->release();
    m_standing = m_next.provenance.standing;
    m_next.manifest = awaiting(m_next.manifest, awaitedSecretsOf(m_current.manifest));
    if (keepsRuntime(m_current, m_next))
        m_next.runtime = m_current.runtime;
    // Reading them is also what has the store replace files whose content changed and whose metadata did not.
    m_isRepair =
        !isNew() && !m_current.isLinked() && !StoredCode(m_current.codeFolder(m_store.locations())).verify();
}

Result<Update> Update::toNewest(const Store &store, const Tool &tool, const Source &source,
                                const InstallOptions &options, const Progress &progress)
{
    Result<StagedRelease> staged = StagedRelease::fetch(store, source, options, {}, progress);
    const bool couldStay = staged ? wouldGoBack(tool, staged->release())
                                  : isTooFresh(staged.error()) && hasDatedReleases(source.kind);
    const Result<Newest> newest = couldStay ? Newest::of(store, tool.name, progress) : Newest();
    TRY(newest);
    if (!couldStay || newest->standing.withdrawn) {
        if (!staged)
            return fail(staged.error());
        return Update(store, tool, std::move(*staged));
    }

    std::optional<StagedRelease> mending;
    if (!StoredCode(tool.codeFolder(store.locations())).verify()) {
        TRY_ASSIGN(Source same, Source::parse(addressOfVersion(source, newest->installed), options,
                                              store.locations().home));
        same.takesFresh = true;
        TRY_ASSIGN(StagedRelease again, StagedRelease::fetch(store, same, options, {}, progress));
        mending.emplace(std::move(again));
    }
    Update staying(store, tool, std::move(mending));
    staying.m_next.source = tool.source;
    staying.m_standing = newest->standing;
    return staying;
}

Result<Update> Update::prepare(const Store &store, const UpdateRequest &request, const Progress &progress)
{
    const QString &home = store.locations().home;
    TRY_ASSIGN(const Tool tool, store.load(request.name));
    InstallOptions options = tool.options;
    options.rights.scripts |= request.rights.scripts;
    options.rights.hosts.add(request.rights.hosts);
    TRY_ASSIGN(Source source,
               Source::parse(request.source.isEmpty() ? tool.source : request.source, options, home));
    if (request.source.isEmpty()) {
        TRY_ASSIGN(source, Source::parse(source.newest, options, home));
    }

    source.takesFresh = request.takesFresh;
    const auto named = [&]() -> Result<Update> {
        TRY_ASSIGN(StagedRelease staged,
                   StagedRelease::fetch(store, source, options, request.sha256, progress));
        return Update(store, tool, std::move(staged));
    };
    const bool waits = request.source.isEmpty() && request.sha256.isEmpty() && !request.takesFresh;
    TRY_ASSIGN(Update update, waits ? toNewest(store, tool, source, options, progress) : named());
    if (RemoteServer::siteOf(tool) != RemoteServer::siteOf(update.m_next)) {
        return fail(ErrorCode::Refused,
                    Tr::tr("That would move “%1”, and its secrets, to another site.").arg(tool.name),
                    Tr::tr("Install it as a tool of its own."));
    }
    TRY(update.assign(source.settings + request.settings));
    return update;
}

Result<> Update::assign(QStringList assignments)
{
    m_secrets.insert(takeSecrets(assignments, m_next.manifest));
    TRY_ASSIGN(m_next.settings,
               assignSettings(m_next.settings, assignments, m_next.manifest, m_store.locations().home));
    return {};
}

bool Update::isNew() const
{
    const Locations &locations = m_store.locations();
    return m_next.codeFolder(locations) != m_current.codeFolder(locations)
           || *m_next.manifest.document != *m_current.manifest.document;
}

bool Update::isDowngrade() const
{
    return isEarlierVersion(m_next.manifest.version, m_current.manifest.version);
}

QString Update::noteOnWhatWaits() const
{
    return m_standing.newer == m_next.manifest.version ? QString() : m_standing.whatWaits();
}

Request Update::growth() const
{
    if (!m_current.approved)
        return {};
    const QString &home = m_store.locations().home;
    const Policy before = m_current.request(home).wanted;
    const Limits asked = applied({}, before.limits);
    const Limits held = applied({}, m_current.policy.limits);
    Request grown = m_next.request(home);
    grown.wanted.grants.removeIf(
        [&](const Grant &grant) { return before.allows(grant) || m_current.policy.allows(grant); });
    grown.wanted.limits.removeIf([&](const auto &limit) {
        const auto member = findLimitKind(limit.key())->member;
        return !isLooser(limit.value(), asked.*member) || !isLooser(limit.value(), held.*member);
    });
    return grown;
}

Policy Update::surplus() const
{
    const QString &home = m_store.locations().home;
    const Policy after = m_next.request(home).wanted;
    Policy dropped{m_current.request(home).wanted.grants};
    dropped.grants.removeIf(
        [&](const Grant &grant) { return after.allows(grant) || !m_current.policy.allows(grant); });
    return dropped;
}

QStringList Update::warnings() const
{
    QStringList warnings;
    for (const QString &folder : m_next.runtime.folders) {
        // Every tool can read the system's programs.
        if (!m_current.runtime.folders.contains(folder) && !isWithin(folder, u"/usr"))
            warnings << Tr::tr("It now runs on %1, and can read %2.")
                            .arg(visibleLine(m_next.runtime.name), visibleLine(folder));
    }
    const Signer &before = m_current.provenance.signer;
    const Signer &after = m_next.provenance.signer;
    // A publisher's certificate is renewed from time to time.
    const bool renewed = before.isTrusted() && after.isTrusted() && before.name == after.name;
    if (!before.name.isEmpty() && before.fingerprint != after.fingerprint && !renewed)
        warnings << Tr::tr("%1 signed the version that you have, and did not sign this one.")
                        .arg(visibleLine(before.name));
    return warnings;
}

bool Update::needsConsent() const
{
    return m_current.approved && (!growth().wanted.isEmpty() || !warnings().isEmpty());
}

Result<FunctionChanges> Update::tryOut(const Policy &accepted, NewSecrets &secrets,
                                       const Progress &progress) const
{
    // A remote server is the same whatever is stored about it.
    if (!isNew() || !m_current.approved || m_next.isRemote())
        return FunctionChanges();
    // Afresh, as the user may have taken something away while the review was open.
    TRY_ASSIGN(const Tool current, m_store.load(m_current.name));
    TRY(checkMayStart(current));
    TRY(Incidents(m_store.locations(), current.name).checkNotQuarantined());
    Tool candidate = current;
    switchOver(candidate, accepted);
    secrets.giveTo(candidate);
    progress.report(Tr::tr("Trying"), Tr::tr("Starting the new version"));
    TRY_ASSIGN(const Trial trial, Trial::of(m_store, candidate, progress));
    const Result<Functions> &after = trial.functions;
    // Of a linked folder there is no earlier version left to ask.
    const bool canCompare =
        !m_current.isLinked() && m_current.manifest.httpPort == 0 && m_next.manifest.httpPort == 0;
    // A tool that has to write as it starts fails such a trial in every version, which says nothing of this
    // one.
    if (!after && !trial.couldWrite) {
        TRY_ASSIGN(const Trial control, Trial::of(m_store, current, progress));
        if (!control.functions && !control.couldWrite)
            return FunctionChanges();
    }
    if (!after) {
        return fail(after.error().code,
                    Tr::tr("The new version did not answer “initialize”. %1").arg(messageOf(after.error())),
                    (Tr::tr("Version %1 stays in use. ").arg(visibleLine(m_current.manifest.version))
                     + (after.error().code == ErrorCode::Protocol ? QString() : remedyOf(after.error())))
                        .trimmed());
    }
    if (!canCompare)
        return FunctionChanges();
    progress.report(Tr::tr("Trying"), Tr::tr("Comparing its functions with the old version's"));
    TRY_ASSIGN(const Trial before, Trial::of(m_store, current, progress));
    return before.functions ? differences(*before.functions, *after) : FunctionChanges();
}

void Update::switchOver(Tool &tool, const Policy &accepted) const
{
    const Release before = std::exchange(tool.release(), m_next.release());
    if (!tool.approved) {
        // Or a rollback would start, on the new version's approval, one that nobody has reviewed.
        tool.previous.reset();
    } else if (isNew()) {
        tool.previous = before;
        // It keeps its grants, so all that a rollback has to give back is the limits that are replaced.
        tool.previous->gained = {.limits = tool.policy.limits};
        tool.previous->gained.limits.removeIf(
            [&](const auto &limit) { return !accepted.limits.contains(limit.key()); });
    } else {
        tool.gained = before.gained;
        tool.provenance.pinned |= before.provenance.pinned;
    }
    tool.gained.add(accepted);
    tool.policy.add(accepted);
    if (m_next.settings != m_current.settings)
        tool.settings = m_next.settings;
}

Result<FunctionChanges> Update::apply(const Policy &accepted, const Progress &progress) const
{
    const Locations &locations = m_store.locations();
    // Whichever version is left over goes. Linking and unlinking change the metadata of the files that two
    // versions share, so the check spares the next start from reading them.
    const auto tidy = qScopeGuard([&] {
        m_store.sweep();
        if (const Result<Tool> tool = m_store.load(m_current.name); tool && !tool->isLinked())
            static_cast<void>(StoredCode(tool->codeFolder(locations)).check());
    });
    if (m_staged)
        m_staged->shareWith(m_current, locations);
    TRY_ASSIGN(const std::optional<FolderLock> held, m_staged ? m_staged->moveInto(m_store) : std::nullopt);
    compileForNode(m_store, m_next, progress);
    NewSecrets secrets(locations);
    TRY(secrets.keep(m_next, m_secrets));
    TRY_ASSIGN(const FunctionChanges changes, tryOut(accepted, secrets, progress));

    TRY(m_store.modify(m_current.name, [&](Tool &tool) -> Result<> {
        if (tool.installedAt != m_current.installedAt || tool.approved != m_current.approved) {
            return fail(ErrorCode::Conflict,
                        Tr::tr("“%1” was updated or approved in the meantime.").arg(tool.name),
                        Tr::tr("Update it again."));
        }
        switchOver(tool, accepted);
        secrets.giveTo(tool);
        return {};
    }));
    secrets.commit();
    return changes;
}

QString whatRollbackLeaves(const Tool &tool, const Locations &locations)
{
    return Tr::
        tr("Only its code and what was granted for it go back. Whatever version %1 changed stays changed: in "
           "the private home (%2), in granted folders, and at the services that it could reach. Settings "
           "and secrets stay as they are now.")
            .arg(visibleLine(tool.previous->manifest.version), locations.privateHome(tool.name));
}

Result<Tool> rollBack(const Store &store, const QString &name)
{
    TRY_ASSIGN(const Tool returned, store.modify(name, [&](Tool &tool) -> Result<> {
        if (!tool.previous) {
            return fail(ErrorCode::NotFound, Tr::tr("“%1” has no earlier version to return to.").arg(name),
                        Tr::tr("Name the one that you want: glovebox update %1 SOURCE").arg(name));
        }
        if (!tool.previous->isLinked())
            TRY(StoredCode(tool.previous->codeFolder(store.locations())).check());
        std::swap(tool.release(), *tool.previous);

        // Only what is taken away now can come back, so nothing that the user has revoked does.
        Policy &lost = tool.previous->gained;
        lost.grants.removeIf([&](const Grant &grant) { return !tool.policy.remove(grant); });
        const auto isUsersOwn = [&](const auto &limit) {
            return tool.policy.limits.value(limit.key(), -1) != lost.limits.value(limit.key(), -1);
        };
        tool.gained.limits.removeIf(isUsersOwn);
        lost.limits.removeIf(isUsersOwn);
        for (const QString &key : lost.limits.keys())
            tool.policy.limits.remove(key);
        tool.policy.add(tool.gained);
        return {};
    }));
    return returned;
}

} // namespace glovebox
