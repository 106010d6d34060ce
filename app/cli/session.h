#pragma once

#include "mcp/client.h"
#include "store/store.h"

namespace glovebox::cli {

/// A session with a tool, for a command that asks one thing after another. The run ends with it.
class Session {
public:
    static Result<std::unique_ptr<Session>> open(const Store &store, const QString &tool,
                                                 const QString &clientName);
    Session(const Locations &locations, const QString &tool, const QString &clientName);

    [[nodiscard]] const ServerIdentity &server() const { return m_client.server(); }
    Result<Json> list(const QString &what);
    Result<Json> call(const QString &function, const Json &arguments);

private:
    /// Runs the event loop until `ask` has called the handler that it is given.
    Result<Json> await(const std::function<void(const Client::Handler &)> &ask);

    Client m_client;
};

} // namespace glovebox::cli
