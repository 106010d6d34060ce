#include "mcp/client.h"

#include "mcp/json_rpc.h"

namespace glovebox {
namespace {

using namespace std::chrono_literals;

using json_rpc::handshakeRevisions;
using json_rpc::statelessRevision;
constexpr int maxPages = 1000;

ServerIdentity identityFrom(const QString &revision, const Json &result)
{
    const Json &info = result.contains("serverInfo")
                           ? member(result, "serverInfo")
                           : member(member(result, "_meta"), json_rpc::serverInfoKey);
    return {revision, textAt(info, "name"), textAt(info, "version"), textAt(result, "instructions"),
            member(result, "capabilities")};
}

bool lists(const Json &revisions, const char *revision)
{
    return std::find(revisions.begin(), revisions.end(), revision) != revisions.end();
}

Failure noCommonRevision(const Json &offered)
{
    return fail(ErrorCode::Unsupported,
                Tr::tr("The tool speaks only revisions of MCP that Glovebox does not: %1.")
                    .arg(QString::fromUtf8(toJsonLine(offered)).trimmed().left(200)),
                Tr::tr("Update Glovebox. An AI client may still be able to use the tool."));
}

/// Before 2026-07-28, some servers ended a list with an empty cursor. Sent that, they object or begin again.
bool isBeyondTheEnd(const Result<Json> &page, const std::string &key, const Json &earlier)
{
    if (!page)
        return page.error().code == ErrorCode::Protocol;
    const Json &items = member(*page, key);
    if (items.empty())
        return json_rpc::nextCursorOf(*page) == QString();
    return !earlier.empty() && items.front() == earlier.front();
}

} // namespace

Client::Client(Locations locations, QString tool, QString clientName, QObject *parent)
    : QObject(parent)
    , m_locations(std::move(locations))
    , m_tool(std::move(tool))
    , m_clientName(std::move(clientName))
{
    m_probeSilence.setSingleShot(true);
    m_handshakeTimeout.setSingleShot(true);
    connect(&m_probeSilence, &QTimer::timeout, this, &Client::initialize);
    connect(&m_handshakeTimeout, &QTimer::timeout, this, [this] {
        settle(
            fail(ErrorCode::TimedOut, tr("The tool started, but did not answer “initialize”."),
                 tr("Check that it is an MCP server for standard input and output; its log may say more.")));
    });
}

void Client::open(const QString &workingFolder, const QStringList &arguments,
                  const QMap<QString, QString> &variables)
{
    // Eager, because whoever tries or inspects a tool wants to hear from the tool itself.
    const QStringList own{u"--home"_s,  m_locations.state, u"run"_s, m_tool,
                          u"--start"_s, u"eager"_s,        u"--"_s};
    m_program = {m_locations.commandLine(), own + arguments, workingFolder, variables};
    m_program.variables.insert(u"GLOVEBOX_PROMPTS"_s, u"off"_s); // Its user is here already.
    connectToTool();
    discover();
    // Long enough for a password prompt on the way.
    m_handshakeTimeout.start(150s);
}

void Client::close()
{
    m_closing = true; // So that its end is not taken for a reason to try again.
    if (m_connection)
        m_connection->close();
}

void Client::connectToTool()
{
    if (m_connection) {
        m_connection->disconnect(this);
        m_connection->deleteLater();
    }
    m_connection = new Connection(m_program, this);
    connect(m_connection, &Connection::notified, this, &Client::notified);
    connect(m_connection, &Connection::ended, this, &Client::ended);
}

Json Client::ownInfo() const
{
    return {{"name", m_clientName}, {"version", GLOVEBOX_VERSION}};
}

Json Client::metadata() const
{
    return {{json_rpc::revisionKey, statelessRevision},
            {json_rpc::capabilitiesKey, Json::object()},
            {json_rpc::clientInfoKey, ownInfo()}};
}

void Client::discover()
{
    m_connection->request(u"server/discover"_s, {{"_meta", metadata()}},
                          [this](const Reply &reply) { takeDiscovery(reply); });
    // Silence may mean an old server or a slow one. Both questions then stay open, and the first good answer
    // wins.
    m_probeSilence.start(2s);
}

void Client::takeDiscovery(const Reply &reply)
{
    m_probeSilence.stop();
    if (reply.result && lists(member(*reply.result, "supportedVersions"), statelessRevision)) {
        settle(identityFrom(QLatin1String(statelessRevision), *reply.result));
        return;
    }
    if (m_closing || m_settled || (m_initializing && !reply.hasCode(json_rpc::runEnded)))
        return;

    const Json &offered = member(member(reply.error, "data"), "supported");
    const auto isOffered = [&](const char *revision) { return lists(offered, revision); };
    if (reply.hasCode(json_rpc::unsupportedRevision) && std::ranges::none_of(handshakeRevisions, isOffered)) {
        settle(noCommonRevision(offered));
        return;
    }
    if (member(member(member(reply.error, "data"), "org.glovebox"), "cancelled") == true) {
        settle(fail(reply.result.error()));
        return;
    }
    // Some old servers exit at a first message that is not "initialize".
    if (reply.hasCode(json_rpc::runEnded))
        connectToTool();
    initialize();
}

void Client::initialize()
{
    m_initializing = true;
    const Json parameters{{"protocolVersion", handshakeRevisions.front()},
                          {"capabilities", Json::object()},
                          {"clientInfo", ownInfo()}};
    m_connection->request(u"initialize"_s, parameters, [this, asked = m_connection](const Reply &reply) {
        if (m_settled || asked != m_connection)
            return;
        if (!reply.result) {
            settle(fail(reply.result.error()));
            return;
        }
        if (const Json &why = member(member(*reply.result, "_meta"), json_rpc::lockedOutKey);
            why.is_object()) {
            settle(fail(ErrorCode::Refused, textAt(why, "cause"), textAt(why, "remedy")));
            return;
        }
        const Json &revision = member(*reply.result, "protocolVersion");
        if (std::ranges::none_of(handshakeRevisions, [&](const char *known) { return revision == known; })) {
            settle(noCommonRevision(revision));
            return;
        }
        m_connection->notify(u"notifications/initialized"_s);
        settle(identityFrom(revision.get<QString>(), *reply.result));
    });
}

void Client::settle(const Result<ServerIdentity> &outcome)
{
    if (std::exchange(m_settled, true))
        return;
    m_probeSilence.stop();
    m_handshakeTimeout.stop();
    if (outcome) {
        m_server = *outcome;
        emit opened();
    } else {
        close();
        emit failed(outcome.error());
    }
}

qint64 Client::request(const QString &method, Json parameters, const Handler &handler)
{
    if (m_server.revision == QLatin1String(statelessRevision))
        parameters["_meta"].update(metadata());
    return m_connection->request(method, parameters, [handler](const Reply &reply) {
        if (reply.result && textAt(*reply.result, "resultType") == u"input_required") {
            handler(fail(ErrorCode::Unsupported,
                         tr("The tool asks its client for input, which Glovebox cannot give."),
                         tr("Use this function from an AI client.")));
        } else {
            handler(reply.result);
        }
    });
}

qint64 Client::call(const QString &function, const Json &arguments, const Handler &handler)
{
    return request(u"tools/call"_s,
                   {{"name", function}, {"arguments", arguments}, {"_meta", {{"progressToken", function}}}},
                   handler);
}

void Client::cancel(qint64 request)
{
    m_connection->cancel(request);
}

void Client::list(const QString &what, const Handler &handler)
{
    if (m_server.capabilities.contains(what.section(u'/', 0, 0).toStdString()))
        listFrom(what, {}, std::make_shared<Json>(Json::array()), maxPages, handler);
    else
        handler(Json::array());
}

void Client::listFrom(const QString &what, const Json &cursor, const std::shared_ptr<Json> &items,
                      int pagesLeft, const Handler &handler)
{
    constexpr std::size_t maxItems = 100'000;
    if (pagesLeft == 0 || items->size() > maxItems) {
        handler(fail(ErrorCode::Protocol, tr("The tool's list of %1 does not end.").arg(what),
                     tr("Report this to the tool's publisher.")));
        return;
    }
    const std::string key = what == u"resources/templates" ? "resourceTemplates" : what.toStdString();
    request(what + u"/list"_s, cursor.is_null() ? Json::object() : Json{{"cursor", cursor}},
            [=, this](const Result<Json> &page) {
                if (cursor == Json(QString()) && isBeyondTheEnd(page, key, *items)) {
                    handler(*items);
                    return;
                }
                if (!page) {
                    handler(page);
                    return;
                }
                for (const Json &item : member(*page, key))
                    items->push_back(item);
                if (const std::optional<QString> next = json_rpc::nextCursorOf(*page))
                    listFrom(what, *next, items, pagesLeft - 1, handler);
                else
                    handler(*items);
            });
}

} // namespace glovebox
