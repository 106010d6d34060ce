#include "sandbox/refusal_reporter.h"

#include "base/json.h"
#include "base/paths.h"
#include "model/sandbox_paths.h"
#include "plan/named_programs.h"
#include "sandbox/sandbox.h"

#include <QDateTime>

namespace glovebox {
namespace {

/// What every runtime reads, or looks for, as it starts.
bool isRoutine(const QString &path)
{
    return isWithinAny(path, {u"/usr"_s, u"/lib"_s, u"/lib64"_s, u"/bin"_s, u"/etc"_s, u"/proc"_s, u"/sys"_s,
                              u"/dev"_s, sandbox_paths::code.toString()});
}

} // namespace

RefusalReporter::RefusalReporter(const Store &store, QString tool, const PlannedRun &run, Sandbox &sandbox)
    : m_store(store)
    , m_tool(std::move(tool))
    , m_run(run)
    , m_sandbox(sandbox)
    , m_explainer(run.plan, run.protectedPaths)
    , m_mask(distinctiveAmong(run.secrets))
{
    connect(&sandbox, &Sandbox::attempted, this, &RefusalReporter::takeAttempt);
}

void RefusalReporter::takeAttempt(const AccessAttempt &attempt)
{
    std::optional<Grant> lacking;
    if (attempt.kind == AccessAttempt::Kind::Subprocess)
        lacking = Grant{Grant::Kind::Subprocess};
    else if (attempt.kind == AccessAttempt::Kind::Execute)
        lacking = grantToStart(toQString(attempt.path), m_run.plan);
    else if (attempt.kind == AccessAttempt::Kind::Loopback)
        lacking = Grant{Grant::Kind::Net, u"localhost:%1"_s.arg(attempt.port)};
    else
        takeFileAttempt(attempt);
    if (lacking)
        takeLack(*lacking);
}

void RefusalReporter::takeLack(const Grant &grant)
{
    note(noteAbout(grant));
    refuse(grant, m_function());
}

void RefusalReporter::takeFileAttempt(const AccessAttempt &attempt)
{
    using enum AccessAttempt::Kind;
    const QString path = toQString(attempt.path);
    const bool writes = attempt.kind != Look && attempt.kind != Read;
    if (isRoutine(path) || attempt.error == EEXIST)
        return;
    if (attempt.error != 0) {
        refusePath(path, writes, m_function());
        return;
    }

    const auto holdsIt = [&](const Grant &grant) {
        return grant.isPath() && (isWithin(path, grant.value) || isWithin(path, grant.resolved));
    };
    const qint64 budget = m_run.plan.limits.opens;
    const bool opens = attempt.kind == Read || attempt.kind == Write;
    if (opens && std::ranges::any_of(m_run.policy.grants, holdsIt) && ++m_opens > budget && budget > 0)
        emit exceeded(EndReason::OpenBudget);

    using Action = events::File::Action;
    const Action action = attempt.kind == Read     ? Action::Read
                          : attempt.kind == Remove ? Action::Delete
                          : attempt.kind == Rename ? Action::Rename
                                                   : Action::Write;
    const events::File file{action, path, m_function(),
                            action == Action::Rename ? std::optional(toQString(attempt.target))
                                                     : std::nullopt};
    if (isNews(m_reportedFiles, toIndentedJson(toJson(file)), tr("No more files are recorded for this run.")))
        emit happened(file);
}

void RefusalReporter::consider(const Json &mentions)
{
    for (const QString &path : Explainer::pathsIn(mentions))
        refusePath(path, false, {});
}

void RefusalReporter::refusePath(const QString &path, bool toWrite, const QString &function)
{
    const std::optional<Grant> lacking = m_explainer.lacks(path, toWrite);
    if (!lacking)
        return;
    if (const std::optional<Grant> grant = m_explainer.grantable(*lacking)) {
        refuse(scoped(*grant), function);
    } else if (m_explainer.isOutOfBounds(*lacking) && isNews(m_reportedCredentials, lacking->asArguments())) {
        // There is nothing to review, and all the more to record.
        emit happened(events::Refusal{*lacking, function});
    }
}

Grant RefusalReporter::scoped(Grant grant) const
{
    for (const QString &project : m_projects) {
        if (isWithin(grant.value, project))
            grant.project = project;
    }
    return grant;
}

QString RefusalReporter::explainFailure(const QString &function, std::chrono::steady_clock::time_point begun,
                                        const Json &arguments, const Json &error)
{
    constexpr qsizetype maxNotes = 4;
    // What the launcher has yet to say happened during this call, which is no longer among those in flight.
    const auto inFlight = std::exchange(m_function, [&] { return function; });
    m_sandbox.catchUp();
    m_function = inFlight;
    QStringList texts;
    for (const Note &each : std::as_const(m_notes)) {
        if (each.time >= begun)
            texts.append(each.text);
    }

    // The arguments are the client's words. The error is the tool's, which gets no advice put in Glovebox's
    // mouth.
    const bool toWrite = Explainer::meansToWrite(function, toIndentedJson(error));
    QStringList fromClient = Explainer::pathsIn(arguments);
    fromClient.removeIf([&](const QString &path) { return !m_explainer.lacks(path, toWrite); });
    for (const QString &path : fromClient.isEmpty() ? Explainer::pathsIn(error) : fromClient) {
        const std::optional<Grant> lacking = m_explainer.lacks(path, toWrite);
        if (!lacking)
            continue;
        texts.append(fromClient.isEmpty()
                         ? tr("Glovebox lets this tool see only the files that were granted. The user can "
                              "review what it was refused with: glovebox suggest %1")
                               .arg(m_tool)
                         : noteAbout(scoped(toWrite && !m_projects.contains(path)
                                                ? Grant{lacking->kind, parentOf(path)}
                                                : *lacking)));
        refusePath(path, toWrite, function);
    }
    texts.removeDuplicates();
    return texts.mid(0, maxNotes).join(u'\n');
}

QString RefusalReporter::noteAbout(const Grant &grant) const
{
    return tr("Glovebox has not granted this tool “%1”. The user can allow it in the Glovebox window, or "
              "with: glovebox grant %2 %3")
        .arg(grant.describe({}), m_tool, grant.asArguments());
}

void RefusalReporter::note(const QString &text)
{
    constexpr qsizetype notesKept = 32;
    m_notes.removeIf([&](const Note &each) { return each.text == text; });
    m_notes.append({std::chrono::steady_clock::now(), text});
    if (m_notes.size() > notesKept)
        m_notes.removeFirst();
}

bool RefusalReporter::isNews(QSet<std::size_t> &reported, const QString &key, const QString &atTheLast)
{
    constexpr qsizetype maxReported = 20'000;
    if (reported.size() >= maxReported || reported.contains(qHash(key, QHashSeed::globalSeed())))
        return false;
    reported.insert(qHash(key, QHashSeed::globalSeed()));
    if (reported.size() == maxReported)
        emit happened(events::Warning{atTheLast});
    return true;
}

void RefusalReporter::refuse(const Grant &grant, const QString &function)
{
    const bool isCredential =
        grant.isPath() && m_run.protectedPaths.namesCredentials({grant.kind, grant.value, grant.value});
    if (!isNews(isCredential ? m_reportedCredentials : m_reportedRefusals,
                grant.asArguments() + u'\n' + function))
        return;
    emit happened(events::Refusal{grant, function});
    // A flood of one kind hides no other.
    if (m_refused.grantsOf(grant.kind).size() < Tool::maxRefusals)
        m_refused.add(grant);
    // Each one is a write to the disk, so a run gets only so many. None may store a secret in the open.
    if (m_tool.isEmpty() || m_mask.masked(grant.value) != Json(grant.value)
        || ++m_requestsFiled > Tool::maxRefusals)
        return;
    static_cast<void>(m_store.modify(m_tool, [&](Tool &tool) -> Result<> {
        tool.noteRefusal({grant, function, formatTime(QDateTime::currentMSecsSinceEpoch())});
        return {};
    }));
}

} // namespace glovebox
