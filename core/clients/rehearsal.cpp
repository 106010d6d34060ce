#include "clients/rehearsal.h"

#include "base/files.h"
#include "base/paths.h"
#include "clients/earlier_data.h"
#include "clients/findings.h"
#include "clients/launch_words.h"
#include "clients/start_check.h"
#include "clients/workspace.h"
#include "install/catalogue.h"
#include "install/trial_grants.h"
#include "plan/named_programs.h"
#include "secrets/mask.h"
#include "secrets/ordinary_text.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace glovebox {
namespace {

using Kind = Grant::Kind;

bool reachesOutside(const Grant &grant)
{
    return grant.kind == Kind::Socket || (grant.isNetwork() && grant.kind != Kind::Never);
}

QStringList ownCodeOf(const Recipe &recipe, const QString &home)
{
    QStringList folders;
    for (const QString &path : recipe.codePaths) {
        const QString file = resolvedPath(path);
        const QString folder = workspaceAround(QFileInfo(file).isDir() ? file : parentOf(file), home);
        folders.append(isWithin(file, recipe.source) ? recipe.source
                       : isWithin(home, folder)      ? file
                                                     : folder);
    }
    folders.removeDuplicates();
    return folders;
}

QStringList pathsNamedBy(const Entry &entry, const QString &home)
{
    QStringList paths;
    for (const QString &word : plainWordsOf(entry.arguments) + entry.variables.values()) {
        if (QDir::fromNativeSeparators(word).contains(u'/'))
            paths.append(entry.pathOf(word.section(u'=', -1), home));
    }
    paths.removeAll(QString());
    return paths;
}

QString projectOf(const Entry &entry, const QString &home)
{
    const QString start = entry.pathOf(u"."_s, home);
    return QFileInfo(start).isDir() && !isWithin(home, resolvedPath(start)) ? resolvedPath(start) : QString();
}

class Rehearsal {
public:
    enum class Reach : std::uint8_t { Nothing, GrantedHosts };

    Rehearsal(const Store &store, Proposal &proposal, const Progress &progress, Reach reach)
        : m_store(store)
        , m_proposal(proposal)
        , m_progress(progress)
        , m_reach(reach)
    {
    }

    /// The result is that of the last start. The findings are in the proposal either way.
    Result<> carryOut()
    {
        constexpr int mostRounds = 16;
        TRY(prepare());
        Result<> started;
        for (int round = 0; round < mostRounds; ++round) {
            m_progress.report(Tr::tr("Trying it out"), m_proposal.call.tool);
            const Policy given = provisional();
            const QList<DataPlace> data = m_found.data;
            started = tryOnce(given);
            TRY(m_progress.carryOn());
            // A profile is narrower than what a server can be seen to try.
            if (started && m_hasProfile)
                break;
            learn(started.has_value());
            if (provisional() == given && m_found.data == data)
                break;
        }
        if (!started || !m_hasProfile)
            findHosts(m_found, m_subject, m_attempts);
        conclude();
        return started;
    }

    /// Whether the trial lacked something that the tool will have.
    [[nodiscard]] bool wasHandicapped() const
    {
        const QList<Grant> grants = m_subject.tool.wholePolicy().grants + m_proposal.grants.grants;
        return !m_couldWrite || m_proposal.isEquivalent || !m_proposal.withheld().isEmpty()
               || std::ranges::any_of(grants, reachesOutside);
    }

private:
    Result<> prepare()
    {
        const Locations &locations = m_store.locations();
        const Recipe &recipe = m_proposal.recipe;
        m_subject = {.locations = locations,
                     .names = {m_proposal.entry.name, nameOf(recipe.package)},
                     .ownCode = ownCodeOf(recipe, locations.home),
                     .named = pathsNamedBy(m_proposal.entry, locations.home),
                     .project = projectOf(m_proposal.entry, locations.home)};
        TRY_ASSIGN(m_subject.protectedPaths, m_store.protectedPaths());
        TRY_ASSIGN(m_subject.tool, toolOf(m_store, m_proposal));
        if (recipe.isOwnCode())
            m_subject.names << nameOf(m_subject.ownCode.first());
        m_hasProfile = catalogueEntryOfSource(recipe.source) != nullptr;
        const QString empty = resolvedPath(m_emptyProject.path());
        m_launch = EntryLaunch::of(m_proposal.entry, recipe.launcherWords, locations.home, empty);
        if (m_launch.workingFolder.isEmpty()) {
            m_launch.workingFolder = m_subject.project = empty;
            m_subject.isProjectMadeUp = true;
        }
        if (m_proposal.staged) {
            for (const auto &[key, value] : m_proposal.staged->secrets().asKeyValueRange())
                m_launch.variables.insert(
                    m_subject.tool.manifest.environment.key(u"${user_config.%1}"_s.arg(key), key), value);
        }
        if (!m_hasProfile && !recipe.isImage())
            m_inherited = inheritedVariablesOf(m_subject, m_proposal.entry.arguments);
        m_inherited.removeIf([this](const QString &name) { return m_launch.variables.contains(name); });
        Entry filledIn{.arguments = m_launch.arguments, .variables = m_launch.variables};
        for (const QString &name : std::as_const(m_inherited))
            filledIn.variables.insert(name, qEnvironmentVariable(qUtf8Printable(name)));
        for (const Token &token : tokensIn(filledIn))
            m_hidden.append(token.value);
        m_hidden = distinctiveAmong(m_hidden);
        findVariables(m_found, m_subject, m_inherited);
        if (recipe.isImage())
            m_found.evident.add(m_subject.tool.manifest.request.wanted);
        // Nothing tells there which programs it starts.
        if (recipe.launch.needsArguments && !m_subject.protectedPaths.isBrokered())
            m_found.evident.add(Grant{Kind::Subprocess});
        return {};
    }

    [[nodiscard]] ReviewItem reviewOf(const Grant &grant) const
    {
        ReviewItem item = review({{{grant}}}, m_subject.protectedPaths).constFirst();
        item.needsOwnConsent &= !isOwnDotenv(item.grant, m_proposal, m_subject.locations.home);
        return item;
    }

    [[nodiscard]] bool isSystemProgram(const Grant &grant) const
    {
        const Tool &tool = m_subject.tool;
        const QString path =
            isAbsolute(grant.value)
                ? grant.value
                : QStandardPaths::findExecutable(grant.value,
                                                 searchPathOf(tool.runtime, tool.options.launch.searchPath));
        return grant.kind == Kind::Program && isWithinAny(path, {u"/usr"_s, u"/bin"_s})
               && isWithin(resolvedPath(path), u"/usr");
    }

    /// What the trial has beside the tool's own grants.
    [[nodiscard]] Policy provisional() const
    {
        Policy given;
        for (const Grant &grant : m_found.evident.grants) {
            const ReviewItem item = reviewOf(grant);
            const bool givesNoData = grant.kind == Kind::Program || grant.kind == Kind::Subprocess;
            if (!item.obstacle && !item.needsOwnConsent && !isSystemProgram(grant)
                && (m_reach == Reach::Nothing || givesNoData))
                given.add(item.grant);
        }
        const Policy held = m_subject.tool.wholePolicy();
        if (!m_proposal.recipe.launch.needsArguments && held.grantsOf(Kind::Program).isEmpty()
            && m_found.evident.grantsOf(Kind::Program).isEmpty())
            return given;
        // Whole folders of programs, so that one start shows all that it executes.
        QStringList folders = m_subject.ownCode + QStringList{u"/usr"_s};
        if (m_subject.tool.isLinked())
            folders << m_subject.tool.source;
        for (const Grant &grant : given.grantsOf(Kind::Read))
            folders << grant.resolved;
        for (const QString &folder : std::as_const(folders))
            given.add(Grant{Kind::Program, folder});
        return given;
    }

    Result<> tryOnce(const Policy &provisional)
    {
        const Locations &locations = m_store.locations();
        Tool tool = m_subject.tool;
        Policy policy = tool.wholePolicy();
        policy.add(provisional);
        policy.add(Grant{Kind::NeverAsk});
        // They are not yet its secrets.
        for (const Token &token : m_proposal.tokens()) {
            if (token.argument < 0)
                policy.add(Grant{Kind::Env, token.key});
        }
        for (const QString &name : tool.manifest.environment.keys()) {
            if (m_launch.variables.contains(name) && !m_proposal.entry.variables.contains(name))
                policy.add(Grant{Kind::Env, name});
        }
        if (m_reach == Reach::Nothing)
            policy.grants.removeIf(reachesOutside);
        tool.setWholePolicy(policy);
        tool.recordFiles = !policy.usesGvisor() && !m_subject.protectedPaths.rules().requiresGvisor;
        tool.disabled = false;

        m_attempts.clear();
        m_folder.reset();
        TRY_ASSIGN(ClaimedFolder folder, ClaimedFolder::create(locations.staging()));
        TRY_ASSIGN(const QString trial, m_store.addTrial(tool, m_folder.emplace(std::move(folder))));
        m_subject.privateHome = locations.privateHome(trial);
        m_couldWrite = copyGrantsForTrial(locations, trial, policy);
        Proposal withData = m_proposal;
        withData.call.tool = trial;
        withData.data += m_found.data;
        TRY(carryDataOver(locations, withData));
        TRY(writePrivateFile(AttemptLog::pathOf(locations, trial), {}, Durability::UntilShutdown));

        const bool mayCall =
            m_reach == Reach::Nothing && !m_hasProfile && m_subject.protectedPaths.isBrokered();
        const Result<> started =
            checkStart(locations, trial, m_launch, mayCall ? Calls::MadeUp : Calls::None, m_progress);
        m_attempts = AttemptLog::read(AttemptLog::pathOf(locations, trial));
        m_attempts.removeIf(
            [this](const Attempt &attempt) { return withoutValues(attempt.subject) != attempt.subject; });
        return started.map_error([&](const Error &error) {
            const auto forUser = [&](const QString &text) {
                return withoutValues(text).replace(trial, m_proposal.call.tool);
            };
            return makeError(error.code, forUser(messageOf(error)), forUser(remedyOf(error)));
        });
    }

    /// The trial has the real tokens, and no mask.
    [[nodiscard]] QString withoutValues(QString text) const
    {
        for (const QString &value : m_hidden)
            text.replace(value, hiddenToken.toString(), Qt::CaseInsensitive);
        return text;
    }

    void learn(bool hasStarted)
    {
        m_subject.hasStarted = hasStarted;
        // What it still misses it has reached for again, and so with each of the system's programs.
        m_found.doubtful = {};
        // An image has its own files and programs, and is given no variable that its entry does not name.
        if (m_proposal.recipe.isImage()) {
            if (std::ranges::count(m_attempts, Attempt::Kind::Fork, &Attempt::kind) > 0)
                m_found.evident.add(Grant{Kind::Subprocess});
            return;
        }
        if (!m_found.evident.allows({Kind::Subprocess}))
            m_found.evident.grants.removeIf([this](const Grant &grant) { return isSystemProgram(grant); });
        findFiles(m_found, m_subject, m_attempts);
        findPrograms(m_found, m_subject, m_attempts);
        findVariables(m_found, m_subject, m_inherited);
    }

    [[nodiscard]] bool isNeedless(const Grant &grant, const Policy &all) const
    {
        if (grant.kind == Kind::Program) {
            const bool isOwn = grant.value == Grant::ownProgram;
            const bool isInFolder = presenceOf(grant.value) == Presence::Folder;
            return all.allows({Kind::Subprocess}) ? isOwn || isInFolder || isSystemProgram(grant)
                                                        || isWithinAny(grant.value, m_subject.ownCode)
                                                  : isOwn && all.grantsOf(Kind::Program).size() > 1;
        }
        Policy others = all;
        if (!m_subject.tool.wholePolicy().allows(grant))
            others.remove(grant);
        return suggestions({{grant}}, others, {}).isEmpty();
    }

    void conclude()
    {
        constexpr qsizetype mostOffered = 40;
        constexpr qsizetype mostDoubtful = 8;
        Policy all = m_subject.tool.wholePolicy();
        all.add(m_found.evident);
        const auto offer = [&](const Grant &grant, bool isEvident) {
            ReviewItem item = reviewOf(grant);
            if (!isEvident && !item.needsOwnConsent)
                item.warnings << Tr::tr("The server reached for this, and nothing says that it is its own.");
            item.needsOwnConsent |= !isEvident;
            if (!item.obstacle && !isNeedless(grant, all))
                m_proposal.offer(item);
        };
        for (const Grant &grant : m_found.evident.grants.mid(0, mostOffered))
            offer(grant, true);
        for (const Grant &grant : m_found.doubtful.grants.mid(0, mostDoubtful))
            offer(grant, false);
        for (const DataPlace &place : std::as_const(m_found.data)) {
            if (!m_proposal.data.contains(place) && m_reach == Reach::Nothing)
                m_proposal.data.append(place);
        }
        if (m_proposal.inEachProject.isEmpty())
            m_proposal.inEachProject = m_found.inEachProject;
    }

    const Store &m_store;
    Proposal &m_proposal;
    const Progress &m_progress;
    Reach m_reach;
    QTemporaryDir m_emptyProject;
    std::optional<ClaimedFolder> m_folder;
    Subject m_subject;
    EntryLaunch m_launch;
    QStringList m_inherited;
    QStringList m_hidden;
    QList<Attempt> m_attempts;
    Findings m_found;
    bool m_hasProfile = false;
    bool m_couldWrite = true;
};

} // namespace

Result<> rehearse(const Store &store, Proposal &proposal, const Progress &progress)
{
    if (proposal.recipe.isRemote())
        return {};
    Rehearsal rehearsal(store, proposal, progress, Rehearsal::Reach::Nothing);
    const Result<> started = rehearsal.carryOut();
    TRY(progress.carryOn());
    if (!started && !rehearsal.wasHandicapped())
        return doesNotStart(started.error());
    if (!started)
        proposal.remarks << Tr::tr(
            "It did not start in a trial that could reach nothing, so it may ask for more.");
    return {};
}

Result<bool> rehearseWithHosts(const Store &store, Proposal &proposal, const Progress &progress)
{
    proposal.answered = proposal.review.size();
    static_cast<void>(Rehearsal(store, proposal, progress, Rehearsal::Reach::GrantedHosts).carryOut());
    TRY(progress.carryOn());
    return proposal.review.size() > proposal.answered;
}

bool isOwnDotenv(const Grant &grant, const Proposal &proposal, const QString &home)
{
    const QString &path = grant.value;
    const bool isDotenv = nameOf(path).startsWith(u".env") || path.endsWith(u".env");
    return grant.kind == Kind::Read && isDotenv && grant.resolved == path && proposal.recipe.isOwnCode()
           && (isWithinAny(path, ownCodeOf(proposal.recipe, home))
               || parentOf(path) == projectOf(proposal.entry, home));
}

Result<Tool> toolOf(const Store &store, const Proposal &proposal)
{
    const bool isNew = proposal.toolUse == Proposal::ToolUse::New && proposal.staged;
    TRY_ASSIGN(Tool tool, isNew ? proposal.staged->tool() : store.load(proposal.call.tool));
    if (!isNew && proposal.staged) {
        tool.previous = tool.release();
        tool.release() = proposal.staged->tool().release();
    }
    if (tool.manifest.request.inEachProject.isEmpty())
        tool.options.launch.inEachProject = proposal.inEachProject;
    tool.settings.insert(proposal.settings);
    tool.grant({proposal.grants.grants});
    tool.approve({.limits = proposal.grants.limits});
    return tool;
}

} // namespace glovebox
