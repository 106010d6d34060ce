#pragma once

#include "mcp/client.h"

namespace glovebox::gui {

/// The window's own run of one tool, for trying it out.
class ToolSession : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Starting, Ready };

    ToolSession(Locations locations, QString tool, QObject *parent);

    void start();
    /// Starts it now or, if it is running, as soon as that run has ended.
    void startAfterEnd();
    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] const Json &functions() const { return m_functions; }
    /// Null while it is idle.
    [[nodiscard]] Client *client() const { return m_client; }

signals:
    void changed();
    void failed(const glovebox::Error &error);

private:
    void listFunctions();
    void enter(State state);

    Locations m_locations;
    QString m_tool;
    State m_state = State::Idle;
    Client *m_client = nullptr;
    Json m_functions = Json::array();
};

} // namespace glovebox::gui
