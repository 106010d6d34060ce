#include "plan/git_identity.h"

#include "base/files.h"
#include "base/paths.h"
#include "plan/view.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace glovebox {
namespace {

/// Asked of git itself, in the project, because a setting may depend on the folder. Only the user's own files
/// are read.
QMap<QString, QString> usersGitSettings(const Caller &caller)
{
    constexpr int timeoutMillis = 3000;
    QProcess git;
    git.setWorkingDirectory(caller.places().first());
    git.setStandardInputFile(QProcess::nullDevice());
    // On Windows, git is not among the system's programs.
    git.start(QStandardPaths::findExecutable(
                  u"git"_s, thisSystem() == System::Windows ? QStringList() : systemProgramFolders()),
              {u"config"_s, u"--global"_s, u"--includes"_s, u"--null"_s, u"--get-regexp"_s,
               uR"(^(user|gpg|commit|tag)\.)"_s});
    git.waitForFinished(timeoutMillis);
    QMap<QString, QString> settings;
    for (const QString &entry : QString::fromUtf8(git.readAllStandardOutput()).split(QChar::Null))
        settings.insert(entry.section(u'\n', 0, 0),
                        entry.contains(u'\n') ? entry.section(u'\n', 1) : u"true"_s);
    return settings;
}

/// The key's file is out of the tool's sight, so its public half stands in the setting itself.
QString publicKeyOf(const QString &setting)
{
    if (setting.startsWith(u"key::") || setting.startsWith(u"ssh-"))
        return setting;
    const QString path =
        absolutePath(setting.endsWith(u".pub") ? setting : setting + u".pub"_s, QDir::homePath());
    const QString key = QString::fromUtf8(readFile(path, 16'384).value_or("")).trimmed();
    return key.isEmpty() ? key : u"key::"_s + key;
}

} // namespace

QString gitIdentity(const Caller &caller, bool maySign)
{
    QMap<QString, QString> settings = usersGitSettings(caller);
    QStringList keys{u"user.name"_s, u"user.email"_s};
    if (maySign && settings.value(u"gpg.format"_s) == u"ssh") {
        keys << u"gpg.format"_s << u"user.signingkey"_s << u"commit.gpgsign"_s << u"tag.gpgsign"_s;
        settings[u"user.signingkey"_s] = publicKeyOf(settings.value(u"user.signingkey"_s));
    }
    QString text;
    for (const QString &key : std::as_const(keys)) {
        QString value = settings.value(key);
        value.replace(u'\\', uR"(\\)"_s).replace(u'"', uR"(\")"_s).replace(u'\n', uR"(\n)"_s);
        if (!value.isEmpty())
            text += u"[%1]\n\t%2 = \"%3\"\n"_s.arg(key.section(u'.', 0, 0), key.section(u'.', 1), value);
    }
    return text;
}

} // namespace glovebox
