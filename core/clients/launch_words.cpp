#include "clients/launch_words.h"

#include "base/paths.h"

#include <QDir>
#include <QRegularExpression>

namespace glovebox {

namespace {

QString launcherIn(const QString &command, System system)
{
    static const QRegularExpression extension(uR"(\.(exe|cmd)\z)"_s);
    const QString name = nameOf(QDir::fromNativeSeparators(command));
    return (system == System::Windows ? name.toLower() : QString(name)).remove(extension);
}

} // namespace

bool isOneOf(QStringView word, QStringView choices)
{
    return choices.split(u' ').contains(word);
}

bool isShellScript(const QStringList &arguments, qsizetype index)
{
    static const QRegularExpression option(uR"(\A(-[eilux]*c|-S|/[cC]|-Command)\z)"_s);
    return arguments.value(index - 1).contains(option) && arguments.at(index).contains(u' ');
}

QStringList plainWordsOf(const QStringList &arguments)
{
    static const QRegularExpression word(uR"re((?:"[^"]*"|'[^']*'|[^\s"';&|<>()])+)re"_s);
    QStringList words;
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        if (!isShellScript(arguments, index)) {
            words.append(arguments.at(index));
            continue;
        }
        static const QRegularExpression dotCommand(uR"((?:\A|[;&|(\n])\s*\K\.(?=\s))"_s);
        const QString script = QString(arguments.at(index)).replace(dotCommand, u"source"_s);
        for (const QRegularExpressionMatch &match : word.globalMatch(script))
            words.append(match.captured().remove(u'"').remove(u'\'').replace(u"$HOME/"_s, u"~/"_s));
    }
    return words;
}

LaunchWords::LaunchWords(const Entry &entry, System system)
    : m_arguments(entry.arguments)
    , m_launcher(launcherIn(entry.command, system))
{
    // On Windows npx is a script, which clients can start only in this way. People start others so too.
    if (system == System::Windows && m_launcher == u"cmd" && next().toLower() == u"/c"
        && isOneOf(launcherIn(m_arguments.value(1), system), u"npx pnpm pnpx yarn bunx uvx pipx")
        && !m_arguments.at(1).contains(QRegularExpression(uR"([\\/])"_s))) {
        takeAny();
        m_launcher = launcherIn(takeAny(), system);
    }
}

QString LaunchWords::takeAny()
{
    return m_taken < m_arguments.size() ? m_arguments[m_taken++] : QString();
}

std::optional<QString> LaunchWords::takeOption(QStringView names)
{
    if (!isOneOf(next().section(u'=', 0, 0), names))
        return std::nullopt;
    const QString word = takeAny();
    return word.contains(u'=') ? word.section(u'=', 1) : takeAny();
}

} // namespace glovebox
