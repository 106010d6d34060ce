#include "base/files.h"
#include "base/paths.h"
#include "clients/findings.h"
#include "clients/tokens.h"
#include "secrets/ordinary_text.h"

#include "model/virtual_environment.h"
#include <QDir>
#include <QProcessEnvironment>
#include <QRegularExpression>

namespace glovebox {
namespace {

/// The others describe the desktop, the shell or the network outside the sandbox.
QStringList passableVariables()
{
    static const QRegularExpression ofMachine(
        uR"(\A(?:(?:XDG|LC|LD|DYLD|SSH|DBUS|QT|GTK|GPG|GLOVEBOX|GIT|TERM|SSL|WAYLAND|VSCODE|BASH|LS)_|NODE_(?:OPTIONS|PATH|EXTRA))|_PROXY\z|_CA_BUNDLE\z|cache|prefix|config\z|\A_)"_s,
        QRegularExpression::CaseInsensitiveOption);
    QStringList names = QProcessEnvironment::systemEnvironment().keys();
    names.removeIf([](const QString &name) {
        return name.contains(ofMachine)
               || (!name.contains(u'_') && !name.startsWith(u"GO") && !name.startsWith(u"PG"));
    });
    return names;
}

/// A server chooses its own name, so no token is evidently its own. Nor can all be told by their form.
bool isPlainSetting(const QString &name)
{
    const QString value = qEnvironmentVariable(qUtf8Printable(name));
    return !looksLikeToken(name, value) && std::ranges::all_of(value.split(u','), couldBeOrdinaryText);
}

/// Its own files, nearest to the top first, and not its dependencies'.
QByteArray ownTextOf(const Subject &subject)
{
    static const QRegularExpression readable(uR"(\.([cm]?[jt]s|py|go|rb|java|sh|md|json)\z)"_s);
    constexpr qsizetype mostBytes = 32 << 20;
    constexpr int mostFolders = 500;
    const Tool &tool = subject.tool;
    QStringList folders = subject.ownCode;
    if (folders.isEmpty())
        folders << tool.codeFolder(subject.locations) + u'/' + tool.packageFolder;
    for (const QFileInfo &package :
         QDir(VirtualEnvironment{folders.first() + u"/.venv"_s}.sitePackages()).entryInfoList(QDir::Dirs)) {
        if (subject.isNamedLike(package.fileName()))
            folders << package.filePath();
    }
    QByteArray text;
    for (int left = mostFolders; left > 0 && !folders.isEmpty(); --left) {
        for (const QFileInfo &info :
             QDir(folders.takeFirst())
                 .entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
            if (info.isDir() && info.fileName() != u"node_modules")
                folders << info.filePath();
            else if (info.isFile() && info.fileName().contains(readable))
                text += readFile(info.filePath(), mostBytes - text.size()).value_or("") + '\n';
        }
    }
    return text;
}

bool hasWord(const QByteArray &text, const QByteArray &word)
{
    const auto isOfWord = [&](qsizetype at) {
        return at >= 0 && at < text.size()
               && (std::isalnum(static_cast<unsigned char>(text.at(at))) != 0 || text.at(at) == '_');
    };
    for (qsizetype at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
        if (!isOfWord(at - 1) && !isOfWord(at + word.size()))
            return true;
    }
    return false;
}

} // namespace

QStringList inheritedVariablesOf(const Subject &subject, const QStringList &arguments)
{
    QStringList names = passableVariables();
    const QByteArray text =
        names.isEmpty() ? QByteArray() : arguments.join(u' ').toUtf8() + '\n' + ownTextOf(subject);
    names.removeIf([&](const QString &name) { return !hasWord(text, name.toUtf8()); });
    return names;
}

void findVariables(Findings &findings, const Subject &subject, const QStringList &inCode)
{
    for (const QString &name : inCode)
        findings.add({Grant::Kind::Env, name}, isPlainSetting(name));
    if (!subject.tool.options.launch.needsArguments)
        return;

    // A toolchain's begin with its name, as do UV_INDEX, npm_config_registry and GOPROXY.
    static const QRegularExpression runner(uR"(x\z)"_s);
    QStringList programs{subject.tool.options.command.value(0)};
    for (const Grant &grant : findings.evident.grantsOf(Grant::Kind::Program))
        programs.append(grant.value);
    for (const QString &program : std::as_const(programs)) {
        const QString name = nameOf(program) == u"npx" ? u"npm"_s : nameOf(program).remove(runner);
        const QString prefix = name == u"go" ? name : name + (name == u"npm" ? u"_config_"_s : u"_"_s);
        for (const QString &variable : passableVariables()) {
            if (variable.startsWith(prefix, Qt::CaseInsensitive)
                && (name != u"go" || !variable.contains(u'_')))
                findings.add({Grant::Kind::Env, variable}, isPlainSetting(variable));
        }
    }
}

} // namespace glovebox
