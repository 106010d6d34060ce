#include "mcp/connection.h"

#include "mcp/json_rpc.h"

namespace glovebox {
namespace {

Error errorFrom(const Json &error)
{
    const Json &ours = member(member(error, "data"), "org.glovebox");
    if (ours.is_object())
        return makeError(ErrorCode::Refused, textAt(ours, "cause"), textAt(ours, "remedy"));
    return makeError(ErrorCode::Protocol,
                     Tr::tr("The tool answered with an error: %1").arg(textAt(error, "message")),
                     Tr::tr("Check what was asked of it; its log may say more."));
}

} // namespace

Connection::Connection(const Program &program, QObject *parent)
    : QObject(parent)
    , m_framer([this](const Frame &frame) { take(frame); })
{
    connect(&m_process, &QProcess::readyReadStandardOutput, this,
            [this] { m_framer.feed(m_process.readAllStandardOutput()); });
    connect(&m_process, &QProcess::readyReadStandardError, this, [this] {
        constexpr qsizetype bytesKept = 8192;
        m_errorOutput = (m_errorOutput + m_process.readAllStandardError()).right(bytesKept);
    });
    connect(&m_process, &QProcess::finished, this, &Connection::conclude);
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error != QProcess::FailedToStart)
                return;
            m_errorOutput = m_process.errorString().toUtf8();
            conclude(-1);
        },
        Qt::QueuedConnection);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto &[name, value] : program.variables.asKeyValueRange())
        environment.insert(name, value);
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory(program.workingFolder);
    m_process.start(program.path, program.arguments);
}

Connection::~Connection()
{
    constexpr int timeoutMillis = 4000;
    m_process.disconnect(this);
    close();
    m_process.waitForFinished(timeoutMillis);
}

qint64 Connection::request(const QString &method, const Json &parameters, Handler handler)
{
    const qint64 id = ++m_lastRequest;
    m_handlers.emplace(id, std::move(handler));
    send({{"id", id}, {"method", method}, {"params", parameters}});
    return id;
}

void Connection::notify(const QString &method, const Json &parameters)
{
    send({{"method", method}, {"params", parameters}});
}

void Connection::cancel(qint64 request)
{
    if (!m_handlers.contains(request))
        return;
    notify(u"notifications/cancelled"_s, {{"requestId", request}});
    answer(request, {fail(ErrorCode::Cancelled, tr("The call was cancelled."), {})});
}

void Connection::close()
{
    m_process.closeWriteChannel();
}

void Connection::send(Json message)
{
    message["jsonrpc"] = "2.0";
    if (m_process.state() != QProcess::NotRunning)
        m_process.write(toJsonLine(message));
}

void Connection::take(const Frame &frame)
{
    if (!frame.isProtocol())
        return;
    const Result<Json> json =
        frame.refusal ? fail(*frame.refusal) : parseJson(frame.line, tr("The tool's answer"));
    if (!json) {
        for (const Envelope &message : frame.messages) {
            if (message.isReply)
                answer(message.id.toLongLong(), {fail(ErrorCode::Protocol, messageOf(json.error()),
                                                      tr("Report this to the tool's publisher."))});
        }
    } else if (json->is_array()) {
        for (const Json &message : *json)
            handle(message);
    } else {
        handle(*json);
    }
}

void Connection::handle(const Json &message)
{
    const Json &id = member(message, "id");
    const QString method = textAt(message, "method");
    if (method.isEmpty()) {
        const Json &error = member(message, "error");
        if (id.is_number_integer())
            answer(id.get<qint64>(),
                   error.is_null() ? Reply{member(message, "result")} : Reply{fail(errorFrom(error)), error});
    } else if (id.is_null()) {
        emit notified(method, member(message, "params"));
    } else if (method == u"ping") {
        send({{"id", id}, {"result", Json::object()}});
    } else {
        send({{"id", id}, {"error", {{"code", json_rpc::methodNotFound}, {"message", "Method not found"}}}});
    }
}

void Connection::answer(qint64 request, const Reply &reply)
{
    if (const Handler handler = m_handlers.take(request))
        handler(reply);
}

void Connection::conclude(int status)
{
    const QString errorOutput = QString::fromUtf8(m_errorOutput).trimmed();
    const Reply cutOff{fail(ErrorCode::Protocol, tr("The tool ended without answering."), errorOutput),
                       {{"code", json_rpc::runEnded}}};
    while (!m_handlers.isEmpty())
        answer(m_handlers.begin().key(), cutOff);
    emit ended(status, errorOutput);
}

} // namespace glovebox
