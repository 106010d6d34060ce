#include "secrets/redactor.h"

#include "base/json.h"
#include "base/module.h"
#include "model/tool.h"
#include "secrets/message_parts.h"
#include "secrets/output_schema.h"

namespace glovebox {
namespace {

/// A client holds a result to its schema unless it reports an error.
QByteArray withoutStructuredContent(const QByteArray &line)
{
    Json reply = parseJson(line, {}).value_or(Json());
    if (!member(member(reply, "result"), "content").is_array())
        return line;
    Json &result = reply["result"];
    result.erase("structuredContent");
    result["isError"] = true;
    result["content"].push_back(
        {{"type", "text"},
         {"text",
          Tr::tr("The call was carried out, but Glovebox withholds its structured result. That has one "
                 "of the tool's secrets in a field whose schema allows nothing in its place.")}});
    return toJsonLine(reply);
}

} // namespace

Result<Redactor> Redactor::of(const Tool &tool, const QStringList &secrets, const Locations &locations)
{
    Redactor redactor;
    redactor.m_tool = tool.name;
    redactor.m_markers = Markers(locations);
    const QStringList masked = distinctiveAmong(secrets);
    redactor.m_mask = SecretMask(masked);
    for (qsizetype index = 0; index < masked.size(); ++index)
        redactor.m_standIns.addSpellings(masked[index],
                                         standInFor(QString::number(index), masked[index].toUtf8()));
    if (tool.personalData == PersonalDataRule::Show)
        return redactor;

    if (tool.manifest.httpPort != 0) {
        return fail(ErrorCode::Unsupported,
                    Tr::tr("Personal data cannot be hidden in what a tool serves over HTTP."),
                    Tr::tr("Switch that off: glovebox configure %1 --personal-data show").arg(tool.name));
    }
    TRY_ASSIGN(const PrivacyModule *privacy, loadModule<PrivacyModule>(locations));
    TRY_ASSIGN(redactor.m_personalData, privacy->open(locations));
    redactor.m_restores = tool.personalData == PersonalDataRule::Restore;
    return redactor;
}

QByteArray Redactor::forClient(const QByteArray &message, const Schemas &schemas)
{
    if (m_mask.isEmpty() && !m_personalData)
        return message;
    const MessageParts parts(message);
    std::optional<QList<Json>> known;
    bool breaksSchema = false;
    const QByteArray redacted = rewriteStrings(message, [&](const JsonPlace &place, const QByteArray &text) {
        const MessageParts::Role role = parts.roleOf(place);
        if (role == MessageParts::Role::Fixed)
            return text;
        if (role == MessageParts::Role::Description)
            return withMarkers(text);
        const QByteArray changed = withTokens(withMarkers(text));
        if (role == MessageParts::Role::Content || changed == text)
            return changed;
        if (!known)
            known = schemas();
        const std::optional<QByteArray> fitting = redactStructured(place, text, *known);
        breaksSchema |= !fitting;
        return fitting.value_or(changed);
    });
    return breaksSchema ? withoutStructuredContent(redacted) : redacted;
}

std::optional<QByteArray> Redactor::redactStructured(const JsonPlace &place, const QByteArray &text,
                                                     const QList<Json> &schemas)
{
    const auto fits = [&](const QByteArray &changed) {
        const StringChange change{MessageParts::withinSchema(place), QString::fromUtf8(text),
                                  QString::fromUtf8(changed), changed.contains(maskMarker)};
        return changed == text || std::ranges::all_of(schemas, [&](const Json &schema) {
                   return keepsValid(change, schema);
               });
    };
    // Personal data that no token can replace stays. A secret stays only if the client has it from the
    // schema.
    for (const QByteArray &masked : {withMarkers(text), m_standIns.applyTo(text)}) {
        for (const QByteArray &changed : {withTokens(masked), masked}) {
            if (fits(changed))
                return changed;
        }
    }
    const auto spellsItOut = [&](const Json &schema) {
        return toJsonLine(schema).contains('"' + text + '"');
    };
    return std::ranges::any_of(schemas, spellsItOut) ? std::optional(text) : std::nullopt;
}

QByteArray Redactor::withMarkers(const QByteArray &text)
{
    const QByteArray masked = m_mask.isEmpty() ? text : m_mask.applyTo(text);
    m_hasMasked |= masked != text;
    return masked;
}

QByteArray Redactor::withTokens(const QByteArray &text) const
{
    return m_personalData ? m_personalData->hide(text) : text;
}

Result<> Redactor::saveMarkers()
{
    if (std::exchange(m_hasMasked, false))
        TRY(m_markers.noteMasking());
    return m_personalData ? m_personalData->save() : Result<>();
}

QByteArray Redactor::forTool(const QByteArray &call) const
{
    if (!m_restores)
        return call;
    return rewriteStrings(call, [this](const JsonPlace &place, const QByteArray &text) {
        return place.isArgument() ? m_personalData->restore(text) : text;
    });
}

Result<> Redactor::checkCall(const QByteArray &call) const
{
    return m_markers.checkCall(forTool(call), m_tool);
}

} // namespace glovebox
