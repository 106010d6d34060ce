#include "formats/hub_manifest.h"

#include "formats/made_manifest.h"
#include "model/host.h"
#include "model/manifest_fields.h"
#include "model/request_block.h"

#include <QSysInfo>

namespace glovebox {
namespace {

using namespace manifest_fields;

/// What the two dialects say, in one form.
struct HubStart {
    QStringList command;
    Json environment;
    Json workingFolder = ".";
    Json request = Json::object();
};

/// A limit of zero is one that was not set. A fraction of a percent is rounded up.
void addLimit(Json &request, const char *key, const Json &amount, const char *unit = "", double divisor = 1)
{
    constexpr double beyondEveryLimit = 1e15;
    const QString text = scalar(amount, {}).value_or(QString());
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (isNumber && number > 0) {
        const double whole = std::min(std::ceil(number / divisor), beyondEveryLimit);
        request["limits"][key] = std::to_string(static_cast<qint64>(whole)) + unit;
    } else if (!isNumber && !text.isEmpty()) {
        request["limits"][key] = text;
    }
}

/// A relative path lies in the bundle, which a run can read anyway and can never change.
Result<QStringList> hostPathsIn(const Json &paths, const QString &where)
{
    TRY_ASSIGN(QStringList texts, list(paths, where));
    texts.removeIf([](const QString &path) {
        const bool anchored = path.startsWith(u'/') || path.startsWith(u'~') || path.startsWith(u"${");
        return !anchored && !path.split(u'/').contains(u"..");
    });
    return texts;
}

Result<const Json *> entrypointForThisSystem(const Json &entrypoints)
{
    const QString processor = QSysInfo::currentCpuArchitecture().replace(u"x86_64"_s, u"amd64"_s);
    const QString system = QSysInfo::kernelType().replace(u"winnt"_s, u"windows"_s);
    for (const Json &each : entrypoints) {
        if (textAt(each, "os") == system && textAt(each, "arch") == processor)
            return &each;
    }
    return fail(ErrorCode::Unsupported,
                Tr::tr("The package has no entry point for %1 on %2.").arg(system, processor),
                Tr::tr("Ask its publisher for a build for this system."));
}

Result<HubStart> readDialectA(const Json &document)
{
    HubStart start;
    TRY_ASSIGN(const Json *entrypoint, entrypointForThisSystem(member(document, "entrypoints")));
    TRY_ASSIGN(start.command, list(member(*entrypoint, "command"), u"entrypoints.command"_s));
    TRY_ASSIGN(const QStringList arguments, list(member(*entrypoint, "args"), u"entrypoints.args"_s));
    if (!start.command.isEmpty())
        start.command += arguments;

    const Json &asked = member(document, "permissions_requested");
    TRY(requireObject(asked, u"permissions_requested"_s));
    start.request = {{"net", member(asked, "network")},
                     {"env", member(asked, "environment")},
                     {"subprocess", member(asked, "subprocess")}};
    TRY_ASSIGN(start.request["write"], hostPathsIn(member(asked, "filesystem"), u"filesystem"_s));
    TRY_ASSIGN(start.request["read"], hostPathsIn(member(asked, "filesystem_read"), u"filesystem_read"_s));

    const Json &limits = member(document, "limits_recommended");
    addLimit(start.request, "cpu", member(limits, "max_cpu"), "%", 10);
    addLimit(start.request, "memory", member(limits, "max_memory"));
    addLimit(start.request, "pids", member(limits, "max_pids"));
    addLimit(start.request, "fds", member(limits, "max_fds"));
    addLimit(start.request, "timeout", member(limits, "timeout"), "s");
    return start;
}

Result<HubStart> readDialectB(const Json &document)
{
    const Json &entrypoint = member(document, "entrypoint");
    HubStart start{.environment = member(entrypoint, "env")};
    TRY_ASSIGN(start.command, list(member(entrypoint, "command"), u"entrypoint.command"_s));
    TRY_ASSIGN(const QStringList arguments, list(member(entrypoint, "args"), u"entrypoint.args"_s));
    if (!start.command.isEmpty())
        start.command += arguments;
    // An absolute one is where a container would have had the bundle.
    if (const QString folder = textAt(entrypoint, "workdir"); !folder.isEmpty() && !folder.startsWith(u'/'))
        start.workingFolder = folder;

    const Json &asked = member(document, "permissions");
    TRY(requireObject(asked, u"permissions"_s));
    const Json &files = member(asked, "filesystem");
    const Json &execute = member(files, "execute");
    start.request = {{"net", member(member(asked, "network"), "outbound")},
                     {"env", member(asked, "env_vars")},
                     {"subprocess", execute.is_boolean() ? execute.get<bool>() : !execute.empty()}};
    TRY_ASSIGN(start.request["write"], hostPathsIn(member(files, "write"), u"filesystem.write"_s));
    TRY_ASSIGN(start.request["read"], hostPathsIn(member(files, "read"), u"filesystem.read"_s));
    // A bare "true" names no port, and so asks for none.
    if (const Json &inbound = member(member(asked, "network"), "inbound"); inbound.is_array())
        start.request["listen"] = inbound;

    const Json &resources = member(document, "resources");
    addLimit(start.request, "cpu", member(resources, "cpu_millicores"), "%", 10);
    addLimit(start.request, "memory", member(resources, "memory_mb"), "M");
    addLimit(start.request, "timeout", member(resources, "timeout_seconds"), "s");
    return start;
}

/// Zero for standard input and output.
Result<int> httpPortOf(const Json &transport)
{
    const QString type = textAt(transport, "type");
    if (type.isEmpty() || type == u"stdio")
        return 0;
    if (type != u"http")
        return invalid(u"transport.type"_s, Tr::tr("stdio or http"));
    return scalar(member(transport, "port"), u"transport.port"_s).and_then(parsePort);
}

} // namespace

bool isHubManifest(const Json &document)
{
    return document.contains("schema_version") && document.contains("package");
}

QString bundleDigestOf(const Json &document)
{
    return textAt(member(document, "bundle"), "digest");
}

Result<Manifest> manifestFromHub(const Json &document, const QString &folder)
{
    const Json &package = member(document, "package");
    MadeManifest made{textAt(package, "id"), textAt(package, "version"), textAt(package, "description")};
    if (made.name.isEmpty())
        return invalid(u"package.id"_s, Tr::tr("present, as text"));
    made.author = made.name.section(u'/', 0, -2);
    TRY_ASSIGN(HubStart start,
               document.contains("runtime") ? readDialectB(document) : readDialectA(document));
    if (start.command.isEmpty())
        return invalid(u"command"_s, Tr::tr("present"));
    // Its arguments stay relative, as it starts in its own folder.
    made.command = start.command;
    made.command.first() = anchoredIn(folder, start.command.first());

    TRY_ASSIGN(const int port, httpPortOf(member(document, "transport")));
    if (port != 0)
        start.request["listen"].push_back(port);
    Json converted = made.document();
    converted["server"]["mcp_config"]["env"] = start.environment;
    converted["_meta"] = {{requestBlockKey, start.request},
                          {launchBlockKey, {{"cwd", start.workingFolder}, {"httpPort", port}}}};
    return Manifest::parse(converted);
}

} // namespace glovebox
