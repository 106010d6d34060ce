#include "runner/job_report.h"

#include "base/json.h"
#include "base/paths.h"
#include "runner/snippet.h"

#include <QDir>
#include <QMimeDatabase>
#include <QRegularExpression>
#include <QUrl>

namespace glovebox {
namespace {

/// The kernel gives no word of a file that it refuses, so this goes by the interpreter's error output. A look
/// at the host would tell the caller what exists there.
bool reachedOutside(const QString &errors)
{
    static const QRegularExpression refusedPath(
        uR"((?:ENOENT|EACCES|EROFS|EPERM|Errno (?:1|2|13|30)\])[^'\n]*'([^'\n]+)')"_s);
    const QString workspace = codeWorkspace.toString();
    for (const QRegularExpressionMatch &match : refusedPath.globalMatch(errors)) {
        const QString path = QDir::cleanPath(QDir(workspace).absoluteFilePath(match.captured(1)));
        if (!isWithin(path, workspace))
            return true;
    }
    return false;
}

Json contentOf(const ResultFiles::File &file)
{
    const QString type = QMimeDatabase().mimeTypeForFile(file.name, QMimeDatabase::MatchExtension).name();
    const std::string encoded = file.content.toBase64().toStdString();
    if (type == u"image/png" || type == u"image/jpeg")
        return {{"type", "image"}, {"mimeType", type}, {"data", encoded}};
    const QUrl place = QUrl::fromLocalFile(codeWorkspace.toString() + u"/results/"_s + file.name);
    Json resource{{"uri", place.toString(QUrl::FullyEncoded)}, {"mimeType", type}};
    if (file.content.isValidUtf8() && !file.content.contains('\0'))
        resource["text"] = file.content.toStdString();
    else
        resource["blob"] = encoded;
    return {{"type", "resource"}, {"resource", resource}};
}

} // namespace

void JobReport::Capture::append(QByteArrayView bytes)
{
    constexpr qsizetype longest = qsizetype{64} * 1024;
    const qsizetype room = longest - text.size();
    text.append(bytes.first(std::min(room, bytes.size())));
    isCut |= bytes.size() > room;
}

QStringList JobReport::contained() const
{
    QStringList names;
    if (outcome.reason != EndReason::Exit && outcome.reason != EndReason::Signal)
        names << idOf(outcome.reason);
    const QString errorOutput = outcome.exitStatus() == 0 ? QString() : QString::fromUtf8(errors.text);
    if (errorOutput.contains(u"Maximum call stack size exceeded") || errorOutput.contains(u"RecursionError"))
        names << u"stack-overflow"_s;
    if (errorOutput.contains(u"JavaScript heap out of memory") || errorOutput.contains(u"\nMemoryError"))
        names << idOf(EndReason::MemoryLimit);
    if (errorOutput.contains(u"No space left on device", Qt::CaseInsensitive)
        || errorOutput.contains(u"File too large", Qt::CaseInsensitive))
        names << idOf(EndReason::DiskLimit);
    if (reachedOutside(errorOutput))
        names << u"path-outside-workspace"_s;
    if (refused.allows({Grant::Kind::Subprocess}))
        names << u"subprocess"_s;
    if (std::ranges::any_of(refused.grants, &Grant::isNetwork))
        names << u"network"_s;
    if (std::ranges::count(results.skipped, std::string_view("link"), &ResultFiles::Skipped::why) > 0)
        names << u"link-in-results"_s;
    names.removeDuplicates();
    return names;
}

Json JobReport::asResult(const Json &findings) const
{
    Json summary = outcome;
    summary.update({{"stdout", QString::fromUtf8(output.text)},
                    {"stderr", QString::fromUtf8(errors.text)},
                    {"truncated", output.isCut || errors.isCut},
                    {"explanation", explanation.message},
                    {"contained", contained()},
                    {"findings", findings},
                    {"warnings", warnings},
                    {"files", Json::array()},
                    {"skipped", Json::array()},
                    {"millis", millis},
                    {"cpuMillis", cpuMillis},
                    {"peakMemoryBytes", peakMemoryBytes}});
    for (const ResultFiles::File &file : results.files)
        summary["files"].push_back({{"name", file.name}, {"bytes", file.content.size()}});
    for (const ResultFiles::Skipped &file : results.skipped)
        summary["skipped"].push_back({{"name", file.name}, {"why", file.why}});

    Json content = Json::array({{{"type", "text"}, {"text", toIndentedJson(summary)}}});
    std::ranges::transform(results.files, std::back_inserter(content), contentOf);
    return {{"content", content}, {"structuredContent", summary}, {"isError", outcome.exitStatus() != 0}};
}

} // namespace glovebox
