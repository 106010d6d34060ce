#include "install/python/relocation.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/units.h"
#include <QDir>
#include <QRegularExpression>

namespace glovebox {
namespace {

/// On its bytes. A build may have put links there, which are left alone.
Result<> replaceIn(const QString &path, const QRegularExpression &old, const QString &replacement)
{
    constexpr qint64 largest = 16 * mebibyte;
    if (presenceOf(path) != Presence::File || resolvedPath(path) != path || QFileInfo(path).size() > largest)
        return {};
    TRY_ASSIGN(const QByteArray bytes, readFile(path, largest));
    const QByteArray changed = QString::fromLatin1(bytes).replace(old, replacement).toLatin1();
    if (changed == bytes)
        return {};
    const QFile::Permissions permissions = QFile::permissions(path);
    TRY(writePrivateFile(path, changed));
    if (permissions.testFlag(QFile::ExeOwner) && thisSystem() != System::Windows)
        QFile::setPermissions(path, permissions);
    return {};
}

Result<> relocateScript(const QString &path, System system)
{
    // pip's launcher reads this line from before the archive.
    static const QRegularExpression inLauncher(uR"(#![^\0\n]+[\\/]Scripts[\\/]python\.exe"?(?=[\r\n]+PK))"_s);
    // A path that is long or has a space is behind a shell, in lines that Python takes for a string.
    static const QRegularExpression firstLines(
        uR"(\A#!(/bin/sh\n'''exec' .*/\.venv/bin/python.*\n' '''|.*/\.venv/bin/python\S*)\n)"_s);
    if (system == System::Windows)
        return replaceIn(path, inLauncher, uR"(#!<launcher_dir>\python.exe)"_s);
    return replaceIn(path, firstLines, u"#!/bin/sh\n'''exec' \"${0%/*}/python\" \"$0\" \"$@\"\n' '''\n"_s);
}

} // namespace

Result<> makeRelocatable(const VirtualEnvironment &environment)
{
    static const QRegularExpression command(uR"(^command = .*\n)"_s, QRegularExpression::MultilineOption);
    static const QRegularExpression digestOfScript(uR"(^("?\.\./.*),sha256=[\w-]*,\d*)"_s,
                                                   QRegularExpression::MultilineOption);
    TRY(replaceIn(environment.folder + u"/pyvenv.cfg"_s, command, {}));
    const QDir programs(environment.programs());
    for (const QString &name :
         resolvedPath(programs.path()) == programs.path() ? programs.entryList(QDir::Files) : QStringList()) {
        if (name.section(u'.', 0, 0).compare(u"activate", Qt::CaseInsensitive) == 0)
            QFile::remove(programs.filePath(name));
        else
            TRY(relocateScript(programs.filePath(name), environment.system));
    }
    for (const QFileInfo &package :
         QDir(environment.sitePackages()).entryInfoList({u"*.dist-info"_s}, QDir::Dirs))
        TRY(replaceIn(package.filePath() + u"/RECORD"_s, digestOfScript, uR"(\1,,)"_s));
    return {};
}

} // namespace glovebox
