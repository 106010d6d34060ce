#include "support/packing.h"

#include "store/tree_listing.h"

#include <QDir>

namespace glovebox::testing {

QString pack(const TestHome &home, const QString &relative, const Json &entries)
{
    home.makeFolder(relative + u"/.."_s);
    const Ran packed =
        home.run(thisSystem() == System::Windows ? u"python"_s : u"/usr/bin/python3"_s,
                 {built(u"tests/fixtures/pack.py"_s), home.path(relative)}, toJsonLine(entries));
    if (packed.status != 0)
        qFatal("Could not pack %s: %s", qPrintable(relative), qPrintable(packed.errors));
    return home.path(relative);
}

Json entriesOf(const QString &folder, const QString &prefix)
{
    Json entries = Json::array();
    for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files))
        entries.push_back({{"name", QString(prefix + file.fileName())}, {"file", file.filePath()}});
    return entries;
}

QString sha256Of(const QString &path)
{
    return sha256OfFile(path).value();
}

Ran mcpb(const TestHome &home, const QString &line)
{
    return home.run(u"node"_s,
                    QStringList{built(u"tests/node/node_modules/@anthropic-ai/mcpb/dist/cli/cli.js"_s)}
                        + home.words(line));
}

QString toyVersion(const TestHome &home, const QString &version, Json patch)
{
    patch["version"] = version;
    return pack(home, u"toy.mcpb"_s, entriesOf(home.toyBundle(u"toy"_s, {}, patch)));
}

} // namespace glovebox::testing
