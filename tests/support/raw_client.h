#pragma once

#include "support/test_home.h"

namespace glovebox::testing {

/// Speaks to `glovebox run` line by line, with no protocol of its own.
class RawClient {
public:
    RawClient(const TestHome &home, const QString &tool);
    ~RawClient();
    Q_DISABLE_COPY_MOVE(RawClient)

    void send(const QByteArray &bytes) { m_process->write(bytes); }
    void call(int id, const QString &function, const Json &arguments = Json::object());
    /// Empty at the end of the output.
    QByteArray readLine();
    Json readMessage() { return parseJson(readLine(), {}).value_or(Json()); }
    /// Calls a function and waits for its text, or its error's.
    QString ask(const QString &function, const Json &arguments = Json::object());
    /// Whether the tool is up and answering.
    bool answers() { return ask(u"echo"_s, {{"text", "up"}}) == u"up"; }

    QProcess &process() { return *m_process; }
    [[nodiscard]] QList<ProcessId> tree() const { return descendantsOf(m_process->processId()); }

private:
    std::unique_ptr<QProcess> m_process;
    int m_lastId = 1000;
};

QString errorText(const Json &reply);

} // namespace glovebox::testing
