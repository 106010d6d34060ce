#include "secrets/message_parts.h"

#include "base/literals.h"

#include <QRegularExpression>

namespace glovebox {
namespace {

bool isOneOf(const QByteArray &name, std::initializer_list<const char *> names)
{
    return std::ranges::any_of(names, [&](const char *each) { return name == each; });
}

bool marksCode(const QByteArray &name, const QByteArray &text)
{
    static const QRegularExpression programs(
        uR"(\A\w+/(?:x-)?(?:(?:java|ecma|type|shell)script|css|sh|sql|python|ruby|perl|php|lua|go|rust|swift|kotlin|)"
        uR"(java(?:-source)?|c(?:\+\+)?(?:src|hdr)?|csharp)(?:;|\z)|)"
        uR"(mcp-app|skybridge)"_s);
    return (name == "uri" && text.startsWith("ui://"))
           || (name == "mimeType" && QString::fromUtf8(text).contains(programs));
}

} // namespace

MessageParts::MessageParts(const QByteArray &message)
{
    if (!message.contains("\"uri\""))
        return;
    visitStrings(message, [this](const JsonPlace &place, const QByteArray &text) {
        if (!place.isName && marksCode(place.path.last(), text))
            m_code.insert(place.holder);
    });
}

MessageParts::Role MessageParts::roleOf(const JsonPlace &place) const
{
    const QByteArrayList &path = place.path;
    if (place.isName || path.size() == 1)
        return Role::Fixed;
    if (path[1] == "structuredContent")
        return Role::Structured;
    if (path[1] == "data" && path.size() > 2)
        return Role::Content;

    const auto isSchema = [](const QByteArray &name) {
        return isOneOf(name, {"inputSchema", "outputSchema", "requestedSchema"});
    };
    if (std::ranges::any_of(path, isSchema) || (path.last() == "text" && m_code.contains(place.holder)))
        return Role::Fixed;
    if (isOneOf(path[1], {"tools", "prompts", "resourceTemplates", "instructions", "capabilities",
                          "serverInfo", "protocolVersion", "supportedVersions", "notifications"}))
        return isOneOf(path.last(), {"description", "title", "instructions"}) ? Role::Description
                                                                              : Role::Fixed;
    const bool isBinary = path.size() > 2 && isOneOf(path.last(), {"data", "blob"});
    if (isBinary
        || isOneOf(path.last(), {"type", "mimeType", "role", "level", "method", "resultType", "progressToken",
                                 "requestId", "requestState", "nextCursor", "taskId", "elicitationId"}))
        return Role::Fixed;
    return isOneOf(path.last(), {"uri", "url", "src", "resourceUri"}) ? Role::Description : Role::Content;
}

} // namespace glovebox
