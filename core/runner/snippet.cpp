#include "runner/snippet.h"

#include "base/json.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace glovebox {

Result<Snippet> Snippet::from(const Json &arguments)
{
    constexpr qsizetype longest = qsizetype{200} * 1024;
    const QString language = textAt(arguments, "language");
    const bool isKnown = language == u"javascript" || language == u"python";
    if (!isKnown || !member(arguments, "code").is_string() || arguments.size() != 2) {
        return fail(ErrorCode::InvalidInput,
                    Tr::tr("The arguments must be “language”, which is javascript or python, and “code”."),
                    Tr::tr("Limits and permissions are the user's to choose, in Glovebox."));
    }
    const Snippet snippet{language == u"python" ? Language::Python : Language::JavaScript,
                          textAt(arguments, "code").toUtf8()};
    if (snippet.code.size() > longest)
        return fail(ErrorCode::InvalidInput, Tr::tr("The code is longer than 200 KiB."),
                    Tr::tr("Shorten it."));
    return snippet;
}

// Not translated, and the same under all settings: it is for the model, and is pinned.
Json Snippet::definition()
{
    const Json properties{{"language", {{"type", "string"}, {"enum", {"javascript", "python"}}}},
                          {"code", {{"type", "string"}, {"description", "The whole program"}}}};
    return {
        {"name", "execute_code"},
        {"description",
         "Runs a short program in a fresh sandbox, and returns what it printed, the files that it wrote to "
         "results/, and how it ended. It starts in its workspace, where data/ is for scratch files. "
         "Nothing is kept between calls. It has a few seconds, and no network, files or subprocesses unless "
         "the user granted them."},
        {"inputSchema",
         {{"type", "object"},
          {"properties", properties},
          {"required", Json::array({"language", "code"})},
          {"additionalProperties", false}}}};
}

QString Snippet::languageName() const
{
    return language == Language::Python ? u"python"_s : u"javascript"_s;
}

QStringList Snippet::interpreterArguments() const
{
    // Older versions of Node do not tell a module by its syntax.
    static const QRegularExpression importing(u"(?m)^[ \\t]*import[ \\t]+[^(\\s]"_s);
    if (language == Language::JavaScript && !code.contains("require(")
        && QString::fromUtf8(code).contains(importing))
        return {u"--input-type=module"_s, u"-"_s};
    return {u"-"_s};
}

QList<CodeFinding> Snippet::scan() const
{
    return scanCode(language == Language::Python ? u"code.py"_s : u"code.js"_s, code);
}

QString Snippet::describe(const QList<CodeFinding> &findings) const
{
    QStringList lines{findings.isEmpty() ? Tr::tr("No findings in this %1:").arg(languageName())
                                         : Tr::tr("Findings in this %1:").arg(languageName())};
    for (const CodeFinding &finding : findings)
        lines << u"  • "_s + finding.describe();
    lines << QString();
    // Numbered, so that no line of the code can pass for one of those above.
    int number = 0;
    for (const QString &line : QString::fromUtf8(code).split(u'\n'))
        lines << QString::number(++number).rightJustified(3) + u" │ "_s + line;
    return lines.join(u'\n');
}

events::Code Snippet::asEvent(events::Code::Stage stage, const QList<CodeFinding> &findings) const
{
    const QByteArray digest = QCryptographicHash::hash(code, QCryptographicHash::Sha256).toHex();
    return {stage, languageName(), u"sha256:"_s + QLatin1String(digest), findings};
}

} // namespace glovebox
