#include "base/strict_json.h"

#include "base/files.h"
#include "base/json.h"

#include <QSet>
#include <QTextStream>

namespace glovebox {
namespace {

/// `text` is valid JSON.
std::optional<QString> repeatedMemberIn(const QByteArray &text)
{
    std::optional<QString> repeated;
    QList<QSet<QString>> openObjects;
    const auto watch = [&](int /*depth*/, Json::parse_event_t event, const Json &parsed) {
        if (event == Json::parse_event_t::object_start) {
            openObjects.emplace_back();
        } else if (event == Json::parse_event_t::object_end) {
            openObjects.removeLast();
        } else if (event == Json::parse_event_t::key) {
            const auto key = parsed.get<QString>();
            if (openObjects.last().contains(key))
                repeated = key;
            openObjects.last().insert(key);
        }
        return true;
    };
    std::ignore = Json::parse(text.begin(), text.end(), watch);
    return repeated;
}

} // namespace

Result<Json> readStrictJsonFile(const QString &path)
{
    TRY_ASSIGN(QByteArray text, readFile(path, maxJsonFileBytes));
    // UTF-8 goes to the parser as it is, because decoding would replace the bytes that are wrong.
    if (QStringConverter::encodingForData(text).value_or(QStringConverter::Utf8) != QStringConverter::Utf8)
        text = QTextStream(std::as_const(text)).readAll().toUtf8();
    TRY_ASSIGN(Json json, parseJson(text, path));
    if (const std::optional<QString> repeated = repeatedMemberIn(text)) {
        return fail(ErrorCode::InvalidInput, Tr::tr("%1 has “%2” twice.").arg(path, *repeated),
                    Tr::tr("Merge the two."));
    }
    return json;
}

} // namespace glovebox
