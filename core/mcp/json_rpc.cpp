#include "mcp/json_rpc.h"

#include "base/json.h"

namespace glovebox::json_rpc {

// An id is copied as text, because parsing a long number could change it.

QByteArray errorLine(const QByteArray &id, int code, const Error &error)
{
    const Json body{{"code", code},
                    {"message", describe(error)},
                    {"data", {{"org.glovebox", {{"cause", error.message}, {"remedy", error.remedy}}}}}};
    return R"({"jsonrpc":"2.0","id":)" + (id.isEmpty() ? "null" : id) + R"(,"error":)"
           + toJsonLine(body).trimmed() + "}\n";
}

QByteArray cancellationLine(const QByteArray &id, const QString &reason)
{
    return R"({"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":)" + id
           + R"(,"reason":)" + toJsonLine(reason).trimmed() + "}}\n";
}

} // namespace glovebox::json_rpc
