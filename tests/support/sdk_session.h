#pragma once

#include "support/test_home.h"

namespace glovebox::testing {

/// A session through the official SDK's client. See tests/node/sdk-session.mjs.
class SdkSession {
public:
    /// `entry` is as in a client's file, and may have "cwd" and "roots" too.
    SdkSession(const TestHome &home, const Json &entry);
    ~SdkSession();
    Q_DISABLE_COPY_MOVE(SdkSession)

    void call(const char *function, const Json &arguments = Json::object());
    /// The text of the next result. That of an error begins with "Failed: ".
    QString result();
    QString ask(const char *function, const Json &arguments = Json::object());
    void setRoots(const QStringList &roots);

private:
    std::unique_ptr<QProcess> m_process;
};

Json entryOfTool(const QString &tool, const Json &more = Json::object());
/// The entry, started on the network of tests/fixtures/private-network.py. `forwards` are its PORT=SOCKET.
Json onPrivateNetwork(Json entry, const QStringList &forwards);

/// Protects a file that has these servers, and returns its entries as they are then. Null if that failed.
Json protectedEntries(const TestHome &home, const Json &servers, const QString &options = {});

} // namespace glovebox::testing
