#include "install/python/uv_command.h"

#include "base/json.h"
#include "formats/made_manifest.h"
#include "formats/version_range.h"
#include "install/python/pyproject.h"
#include "model/manifest_fields.h"

#include "model/virtual_environment.h"
#include <QFileInfo>
#include <QRegularExpression>

namespace glovebox {
namespace {

QStringList writtenArguments(const Manifest &manifest)
{
    const Json &config = member(member(*manifest.document, "server"), "mcp_config");
    const Json &overriding =
        member(member(member(config, "platform_overrides"), GLOVEBOX_MCPB_PLATFORM), "args");
    return manifest_fields::list(overriding.is_null() ? member(config, "args") : overriding, {})
        .value_or(QStringList());
}

/// Python's arguments for one of the project's scripts. To have a file made for it, the project would have to
/// be built. Empty if it has none of that name.
QStringList callOfScript(const QString &folder, const QString &name)
{
    static const QRegularExpression reference(uR"(\A\s*([\w.]+)\s*:\s*((\w+)[\w.]*))"_s);
    const QRegularExpressionMatch match =
        reference.match(PyProject::read(folder).value_or(PyProject()).scripts.value(name));
    if (!match.hasMatch())
        return {};
    return {u"-c"_s,
            u"import sys; sys.path[:] = filter(None, sys.path); del sys.argv[0]; from %1 import %2; "
            u"sys.exit(%3())"_s.arg(match.captured(1), match.captured(3), match.captured(2)),
            name};
}

} // namespace

UvCommand UvCommand::of(const Manifest &manifest)
{
    static const QStringList withValue =
        u"--directory --project --package -p --python -w --with --extra --group --no-group --env-file "
        u"--index "
        u"--default-index --index-url --cache-dir --link-mode --color --python-preference --prerelease"_s
            .split(u' ');
    UvCommand command;
    QStringList words = writtenArguments(manifest);
    const auto isUvs = [](const QString &word) {
        return word == u"run" || (word.startsWith(u'-') && word != u"-m" && word != u"--module");
    };
    while (isUvs(words.value(0))) {
        const QString word = words.takeFirst();
        const QString option = word.section(u'=', 0, 0);
        const bool valueFollows = withValue.contains(word) && !words.isEmpty();
        const QString value = valueFollows ? words.takeFirst() : word.section(u'=', 1);
        if (option == u"-p" || option == u"--python")
            command.python = pythonVersionsIn(value);
        else if (option == u"-w" || option == u"--with")
            command.with.append(value);
        else if (option == u"--extra")
            command.extras.append(value);
    }
    if (words.value(0) == u"--module")
        words.first() = u"-m"_s;
    else if (words.value(0) == u"python" || words.value(0) == u"python3")
        words.removeFirst();
    command.words = words;
    return command;
}

Result<Manifest> UvCommand::startIn(const QString &folder, const Manifest &manifest) const
{
    const QString first = words.value(0);
    if (first.isEmpty() || first.endsWith(manifest.entryPoint))
        return manifest;
    QStringList arguments;
    for (const QString &word : words)
        arguments.append(word.endsWith(u".py") ? anchoredIn(folder, word) : word);
    const QString installed = u'/' + VirtualEnvironment().program(first);
    if (const QStringList call = callOfScript(folder, first); !call.isEmpty())
        arguments = call + arguments.sliced(1);
    else if (!first.contains(u'/') && QFileInfo(folder + installed).isFile())
        arguments.first() = u"${__dirname}"_s + installed;
    else if (!first.startsWith(u'-') && !first.endsWith(u".py"))
        return manifest;

    QMap<QString, QString> environment = manifest.environment;
    // The working folder is the client's, and may have modules of the same names.
    if (words.contains(u"-m"))
        environment.insert(u"PYTHONSAFEPATH"_s, u"1"_s);
    Json document = *manifest.document;
    document["server"]["type"] = "python";
    document["server"]["mcp_config"] = {
        {"command", manifest.command}, {"args", arguments}, {"env", environment}};
    return Manifest::parse(document);
}

} // namespace glovebox
