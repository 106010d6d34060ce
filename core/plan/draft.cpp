#include "plan/draft.h"

#include "base/account.h"
#include "base/module.h"
#include "base/paths.h"
#include "model/gvisor.h"
#include "model/network_policy.h"
#include "model/remote_server.h"
#include "plan/git_identity.h"
#include "plan/named_programs.h"
#include "plan/runtime_finder.h"
#include "secrets/token_forms.h"
#include <span>

namespace glovebox {
namespace {

std::vector<std::string> toStdStrings(const QStringList &texts)
{
    std::vector<std::string> converted;
    for (const QString &text : texts)
        converted.push_back(text.toStdString());
    return converted;
}

/// They grant nothing, and dates, sorting and messages would differ without them.
bool describesLocale(const QString &variable)
{
    static const QStringList names =
        u"TZ LANG LANGUAGE LC_ALL LC_COLLATE LC_CTYPE LC_MESSAGES LC_MONETARY LC_NUMERIC LC_TIME LC_PAPER LC_MEASUREMENT"_s
            .split(u' ');
    return names.contains(variable);
}

/// Nor do these, by which programs on Windows find the processor and one another.
bool describesWindows(const QString &variable)
{
    static const QStringList names =
        u"OS COMPUTERNAME NUMBER_OF_PROCESSORS PROCESSOR_ARCHITECTURE ProgramData ProgramFiles ProgramFiles(x86) ProgramW6432"_s
            .split(u' ');
    return names.contains(variable, Qt::CaseInsensitive);
}

} // namespace

std::vector<Control> Planner::Draft::acceptedGaps() const
{
    std::vector<Control> gaps;
    for (const Grant &grant : policy.grants) {
        if (const std::optional<Control> gap = grant.gap())
            gaps.push_back(*gap);
    }
    return gaps;
}

void Planner::Draft::setVariable(const QString &name, const QString &value)
{
    environment.insert(isBridge ? RemoteServer::variablePrefix.toString() + name : name, value);
}

void Planner::Draft::obey(const AdminPolicy &rules)
{
    policy.grants.removeIf([&](const Grant &grant) {
        const Result<> allowed = rules.checkGrant(grant);
        if (!allowed)
            warnings << Tr::tr("%1 This run goes without “%2”.")
                            .arg(messageOf(allowed.error()), grant.asArguments());
        return !allowed;
    });
    policy.add(Policy{rules.forbiddenHosts});
    policy.permittedRequests = rules.requests;
}

Result<> Planner::Draft::addNetwork(const NetworkSettings &settings)
{
    TRY_ASSIGN(proxy, settings.parseProxy());
    // A variable that names no usable file is a warning for other programs too.
    const Result<QByteArray> bundle = settings.certificateBundle();
    if (!bundle)
        warnings << describe(bundle.error());
    if (bundle && !settings.authorities.isEmpty())
        trust(addOwnFile(u"authorities.pem"_s, *bundle));
    return {};
}

Result<> Planner::Draft::intercept(const QList<BoundSecret> &secrets, const NetworkSettings &settings,
                                   const Locations &locations)
{
    if (secrets.isEmpty() && !policy.hasRequestRules())
        return {};
    const QByteArray trusted = settings.allCertificates();
    TRY_ASSIGN(const InterceptModule *module, loadModule<InterceptModule>(locations));
    TRY_ASSIGN(interceptor, module->create(secrets, trusted));
    trust(addOwnFile(u"run-authorities.pem"_s, trusted + interceptor->authority()));
    // Node adds these to a list of its own, and takes its time over each.
    if (settings.authorities.isEmpty())
        environment.insert(u"NODE_EXTRA_CA_CERTS"_s,
                           addOwnFile(u"run-authority.pem"_s, interceptor->authority()));
    return {};
}

void Planner::Draft::addSystem(const Runtime &runtime, const QStringList &searchPath,
                               const Locations &locations)
{
    if (image) {
        home.path = image->image().home;
        addOwnPlaces(view, home.path, subprocess());
        return;
    }
    environment.insert(home.variables);
    environment.insert(u"HOME"_s, home.path);
    addBaseline(view, home.path, subprocess());
    for (const QString &folder : runtime.folders)
        view.expose(folder);
    for (const QString &place : surroundingsOf(runtime.path, locations.home))
        view.exposeThroughLinks(place);
    for (const Route::Link &link : traceRoute(runtime.path).links)
        view.link(link.path, link.target);
    exposeNamedPrograms(view, policy, searchPath, protectedPaths, locations);
}

Result<QStringList> Planner::Draft::prepareImage(Placeholders &placeholders, const Caller &caller)
{
    if (!image)
        return QStringList();
    placeholders.leaveVariablesAlone();
    TRY_ASSIGN(const auto variables, image->variablesFromFiles(caller.environment));
    environment.insert(variables);
    QStringList tokens;
    for (const auto &[name, value] : variables.asKeyValueRange()) {
        if (hasFormOfToken(name, value))
            tokens.append(value);
    }
    return tokens;
}

Result<> Planner::Draft::enterImage(LaunchPlan &plan) const
{
    if (!image)
        return {};
    plan.image = image->root().toStdString();
    plan.workingFolder = image->workingFolder().toStdString();
    TRY_ASSIGN(plan.view, image->around(plan.view));
    // The broker opens a single file by itself, whatever its mount allows.
    for (FileGrant &grant : plan.files ? std::span(plan.files->rules.grants) : std::span<FileGrant>()) {
        grant.writable &=
            grant.shape != FileGrant::Shape::File
            || std::ranges::none_of(plan.view, [&](const ViewEntry &entry) {
                   return entry.movedFrom == grant.path && entry.access == ViewEntry::Access::Read;
               });
    }
    TRY_ASSIGN(const QString program,
               programInImage(image->root(),
                              plan.command.empty() ? QString() : toQString(plan.command.front()),
                              environment.value(u"PATH"_s), image->workingFolder()));
    plan.command.front() = program.toStdString();
    return {};
}

QString Planner::Draft::addOwnFile(const QString &name, const QByteArray &text)
{
    const QString file = sandbox_paths::own.toString() + u'/' + name;
    view.add(View::Kind::Text, file, QString::fromLatin1(text));
    return file;
}

void Planner::Draft::trust(const QString &certificates)
{
    for (const char *name :
         {"NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "GIT_SSL_CAINFO"})
        environment.insert(QLatin1String(name), certificates);
}

QString Planner::Draft::enterWorkingFolder(const QString &callers)
{
    const auto holdsIt = [&](const Grant &grant) {
        return grant.isPath() && isWithin(callers, grant.resolved);
    };
    const bool isThere = isSameMachine ? placeWorkingFolder(view, callers)
                                       : std::ranges::any_of(policy.grants, holdsIt) && view.shows(callers);
    if (isThere || callers.isEmpty() || hasNamespaces(protectedPaths.system()))
        return isThere ? callers : home.path;
    // A relative path is then refused, and does not lead into the private home. On macOS a process cannot
    // learn the name of a folder that it may not read.
    return protectedPaths.system() == System::Windows && !isBridge ? callers : sandbox_paths::own.toString();
}

std::optional<FileBrokering> Planner::Draft::brokering() const
{
    if (!protectedPaths.isBrokered() || !gvisor.isEmpty())
        return std::nullopt;
    return FileBrokering{files.rules(), home.isPrivate ? home.path.toStdString() : std::string(),
                         toStdStrings(home.usersNames)};
}

Result<PlannedRun> Planner::Draft::finish(const QStringList &command, const Limits &limits,
                                          const Caller &caller)
{
    const System system = protectedPaths.system();
    for (const QString &name :
         caller.workingFolder.isEmpty() || image ? QStringList() : caller.environment.keys()) {
        if ((describesLocale(name) || (system == System::Windows && describesWindows(name)))
            && (name == u"LANG" ? environment.value(name) == u"C.UTF-8" : !environment.contains(name)))
            environment.insert(name, caller.environment.value(name));
    }
    for (const Grant &grant : policy.grantsOf(Grant::Kind::Env)) {
        if (caller.environment.contains(grant.value))
            setVariable(grant.value, caller.environment.value(grant.value));
    }
    const Limits inForce = protectedPaths.rules().capped(applied(limits, policy.limits));
    if (!gvisor.isEmpty() && inForce.opens > 0 && !policy.grantsOf(Grant::Kind::Read).isEmpty())
        return failUnderGvisor(whyGvisorRecordsNoFiles());
    tellMemoryLimit(environment, command.value(0), inForce.memoryBytes);
    QStringList variables;
    for (const auto &[name, value] : environment.asKeyValueRange())
        variables.append(name + u'=' + value);

    if (policy.allows({Grant::Kind::GitIdentity})) {
        const bool maySign = !policy.grantsOf(Grant::Kind::Socket).isEmpty();
        view.generate(u"/etc/gitconfig"_s, gitIdentity(caller, maySign));
    }

    // There the user's files belong to user 0, which has no capability.
    if (!gvisor.isEmpty()) {
        const QString user = Account::current().name;
        view.add(View::Kind::Text, u"/etc/passwd"_s, u"%1:x:0:0::%2:/bin/sh\n"_s.arg(user, home.path));
        view.add(View::Kind::Text, u"/etc/group"_s, user + u":x:0:\n"_s);
    }

    const QString workingFolder = enterWorkingFolder(caller.workingFolder);
    PlannedRun planned{{.command = toStdStrings(command + caller.arguments),
                        .environment = toStdStrings(variables),
                        .workingFolder = workingFolder.toStdString(),
                        .view = view.entries(),
                        .subprocess = subprocess() || !programs.isEmpty(),
                        .programs = toStdStrings(programs),
                        .files = brokering(),
                        .recordFiles = inForce.opens > 0,
                        .loopbackPorts = NetworkPolicy(policy).loopbackPorts(),
                        .limits = inForce,
                        .required = protectedPaths.rules().enforced,
                        .gvisor = gvisor.toStdString(),
                        .acceptedGaps = acceptedGaps(),
                        .names = system == System::MacOs ? files.rules() : FileRules(),
                        .hasNoContainer = isBridge && system == System::Windows},
                       policy,
                       warnings,
                       privateFolder,
                       protectedPaths,
                       proxy,
                       interceptor,
                       caller.places()};
    TRY(enterImage(planned.plan));
    return planned;
}

} // namespace glovebox
