#include "session.h"

#include "clients/entry_launch.h"

#include <QDir>
#include <QEventLoop>

namespace glovebox::cli {

Session::Session(const Locations &locations, const QString &tool, const QString &clientName)
    : m_client(locations, tool, clientName)
{
}

Result<std::unique_ptr<Session>> Session::open(const Store &store, const QString &tool,
                                               const QString &clientName)
{
    TRY(store.load(tool));
    auto session = std::make_unique<Session>(store.locations(), tool, clientName);
    Client &client = session->m_client;
    const QObject connections;
    TRY(session->await([&](const Client::Handler &done) {
        QObject::connect(&client, &Client::opened, &connections, [done] { done(Json()); });
        QObject::connect(&client, &Client::failed, &connections,
                         [done](const Error &error) { done(fail(error)); });
        EntryLaunch::ofTool(store, tool, QDir::currentPath()).open(client);
    }));
    return session;
}

Result<Json> Session::list(const QString &what)
{
    return await([&](const Client::Handler &done) { m_client.list(what, done); });
}

Result<Json> Session::call(const QString &function, const Json &arguments)
{
    return await([&](const Client::Handler &done) { m_client.call(function, arguments, done); });
}

Result<Json> Session::await(const std::function<void(const Client::Handler &)> &ask)
{
    std::optional<Result<Json>> answer;
    QEventLoop loop;
    ask([&](const Result<Json> &result) {
        answer = result;
        loop.quit();
    });
    if (!answer)
        loop.exec();
    return *answer;
}

} // namespace glovebox::cli
