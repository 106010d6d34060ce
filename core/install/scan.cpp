#include "install/scan.h"

#include "base/files.h"
#include "base/json.h"
#include "base/paths.h"
#include "base/text.h"
#include "desktop/language.h"

#include <re2/re2.h>

namespace glovebox {
namespace {

constexpr qsizetype placesKept = 5;
constexpr qint64 largestScanned = 16 * mebibyte;

/// RE2 takes time in proportion to the text, whatever a stranger has put in it.
class Pattern {
public:
    explicit Pattern(const QString &pattern)
        : m_compiled(pattern.isEmpty() ? nullptr : std::make_shared<RE2>(pattern.toStdString()))
    {
        if (m_compiled && !m_compiled->ok())
            qFatal("A rule of the scan is faulty: %s", m_compiled->error().c_str());
    }

    /// Where the first match at or after `from` ends; -1 if there is none.
    [[nodiscard]] qsizetype endIn(QByteArrayView text, qsizetype from = 0) const
    {
        const re2::StringPiece whole(text.data(), static_cast<std::size_t>(text.size()));
        re2::StringPiece match;
        if (!m_compiled
            || !m_compiled->Match(whole, static_cast<std::size_t>(from), whole.size(), RE2::UNANCHORED,
                                  &match, 1))
            return -1;
        return match.end() - whole.begin();
    }
    [[nodiscard]] bool isIn(QByteArrayView text) const { return endIn(text) >= 0; }

private:
    std::shared_ptr<const RE2> m_compiled;
};

struct ScanRule {
    Json data;
    Pattern files{textAt(data, "files")};
    Pattern pattern{textAt(data, "pattern")};
    Pattern except{textAt(data, "except")}; ///< For the line of a match.
};

const Json &scanData()
{
    static const Json data = readJsonFile(u":/scan-rules.json"_s).value();
    return data;
}

const QList<ScanRule> &scanRules()
{
    static const QList<ScanRule> rules = [] {
        QList<ScanRule> all;
        for (const Json &rule : member(scanData(), "rules"))
            all.append(ScanRule{rule});
        return all;
    }();
    return rules;
}

/// Each line counts once.
void findIn(const QByteArray &text, const QString &path, const ScanRule &rule, ScanFinding &finding)
{
    for (qsizetype end = rule.pattern.endIn(text); end > 0;) {
        const qsizetype lineStart = text.lastIndexOf('\n', end - 1) + 1;
        const qsizetype lineEnd = text.indexOf('\n', end) < 0 ? text.size() : text.indexOf('\n', end);
        if (!rule.except.isIn(QByteArrayView(text).sliced(lineStart, lineEnd - lineStart))
            && ++finding.count <= placesKept)
            finding.places << path + u':'
                                  + QString::number(QByteArrayView(text).first(lineStart).count('\n') + 1);
        end = rule.pattern.endIn(text, lineEnd);
    }
}

bool isToolsOwn(const QString &path, const QStringList &ownPaths)
{
    static const Pattern dependency(textAt(scanData(), "dependencies"));
    return std::ranges::any_of(ownPaths, [&](const QString &own) {
        return (own.isEmpty() || isWithin(path, own)) && !dependency.isIn(path.sliced(own.size()).toUtf8());
    });
}

bool isAskedFor(const Json &rule, const Release &release)
{
    const QStringList keys = fromJson<QStringList>(member(rule, "requests")).value_or(QStringList());
    if (keys.contains(u"scripts"))
        return release.options.rights.scripts;
    return std::ranges::any_of(release.manifest.request.wanted.grants, [&](const Grant &grant) {
        return keys.contains(grant.key()) && grant.value.endsWith(textAt(rule, "ending"));
    });
}

} // namespace

Result<QList<ScanFinding>> scan(const QString &code, const TreeListing &listing, const QStringList &ownPaths,
                                const Progress &progress)
{
    const QList<ScanRule> &rules = scanRules();
    QList<ScanFinding> findings;
    for (const ScanRule &rule : rules)
        findings.append({textAt(rule.data, "id")});
    const Pattern passedOver(textAt(scanData(), "passOver"));
    for (const TreeListing::Entry &entry : listing.entries) {
        TRY(progress.carryOn());
        const QByteArray name = entry.path.toUtf8();
        if (!entry.isFile() || passedOver.isIn(name))
            continue;
        const bool isOwn = isToolsOwn(entry.path, ownPaths);
        std::optional<QByteArray> text;
        for (qsizetype index = 0; index < rules.size(); ++index) {
            const ScanRule &rule = rules.at(index);
            if (!rule.files.isIn(name) || !(isOwn || member(rule.data, "inDependencies") == true))
                continue;
            if (!text)
                text = readFile(code + u'/' + entry.path, largestScanned).value_or("");
            findIn(*text, entry.path, rule, findings[index]);
        }
    }
    findings.removeIf([](const ScanFinding &finding) { return finding.count == 0; });
    return findings;
}

QList<CodeFinding> scanCode(const QString &fileName, const QByteArray &code)
{
    QList<CodeFinding> findings;
    for (const ScanRule &rule : scanRules()) {
        ScanFinding found;
        if (rule.files.isIn(fileName.toUtf8()))
            findIn(code, {}, rule, found);
        if (found.count > 0)
            findings.append({textAt(rule.data, "id"), textAt(rule.data, "title"),
                             found.places.replaceInStrings(u":", u""), member(rule.data, "severe") == true});
    }
    return findings;
}

QString CodeFinding::describe() const
{
    return Tr::tr("%1: line %2.").arg(translatedResource(title), lines.join(u", "));
}

void to_json(Json &json, const CodeFinding &finding)
{
    // In English, because it is stored and goes to the model.
    const QString text = u"%1: line %2."_s.arg(finding.title, finding.lines.join(u", "));
    json = {{"rule", finding.rule}, {"text", text}, {"severe", finding.isSevere}};
}

QList<ScanAdvice> adviceOn(const Release &release)
{
    QList<ScanAdvice> advice;
    for (const Json &rule : member(scanData(), "rules")) {
        const auto finding = std::ranges::find(release.findings, textAt(rule, "id"), &ScanFinding::rule);
        if (finding == release.findings.end())
            continue;
        const qsizetype more = finding->count - finding->places.size();
        const QString places = visibleLine(finding->places.join(u", "), 1000);
        const bool asked = isAskedFor(rule, release);
        advice.append({translatedResource(textAt(rule, "title")),
                       more > 0
                           ? Tr::tr("%1, and %n more places", nullptr, static_cast<int>(more)).arg(places)
                           : places,
                       translatedResource(textAt(rule, asked ? "ifAsked" : "otherwise")),
                       !asked && rule.contains("requests")});
    }
    return advice;
}

} // namespace glovebox
