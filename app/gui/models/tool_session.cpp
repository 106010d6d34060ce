#include "models/tool_session.h"

namespace glovebox::gui {

ToolSession::ToolSession(Locations locations, QString tool, QObject *parent)
    : QObject(parent)
    , m_locations(std::move(locations))
    , m_tool(std::move(tool))
{
}

void ToolSession::start()
{
    if (m_client)
        return;
    m_client = new Client(m_locations, m_tool, u"Glovebox"_s, this);
    connect(m_client, &Client::opened, this, &ToolSession::listFunctions);
    connect(m_client, &Client::failed, this, &ToolSession::failed);
    connect(m_client, &Client::notified, this, [this](const QString &method) {
        if (method == u"notifications/tools/list_changed")
            listFunctions();
    });
    connect(m_client, &Client::ended, this, [this] {
        std::exchange(m_client, nullptr)->deleteLater();
        m_functions = Json::array();
        enter(State::Idle);
    });
    m_client->open(m_locations.home);
    enter(State::Starting);
}

void ToolSession::startAfterEnd()
{
    if (m_client)
        connect(m_client, &Client::ended, this, &ToolSession::start);
    else
        start();
}

void ToolSession::listFunctions()
{
    m_client->list(u"tools"_s, [this](const Result<Json> &functions) {
        if (!functions)
            emit failed(functions.error());
        m_functions = functions.value_or(Json::array());
        enter(State::Ready);
    });
}

void ToolSession::enter(State state)
{
    m_state = state;
    emit changed();
}

} // namespace glovebox::gui
