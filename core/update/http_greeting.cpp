#include "base/json.h"
#include "update/trial.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QProcess>
#include <QScopeGuard>
#include <QTcpServer>
#include <QTimer>

namespace glovebox {
namespace {

/// A server of any revision answers this in JSON-RPC, if only with an error.
bool answersGreeting(QNetworkAccessManager &network, const QUrl &url)
{
    constexpr int timeoutMillis = 3000;
    const Json greeting{{"jsonrpc", "2.0"},
                        {"id", 1},
                        {"method", "initialize"},
                        {"params",
                         {{"protocolVersion", "2025-06-18"},
                          {"capabilities", Json::object()},
                          {"clientInfo", {{"name", "glovebox update"}, {"version", GLOVEBOX_VERSION}}}}}};
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::ContentTypeHeader, u"application/json"_s);
    request.setRawHeader("Accept", "application/json, text/event-stream");
    // The tool must not be able to send us, unconfined, anywhere else.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    const std::unique_ptr<QNetworkReply> reply(network.post(request, toJsonLine(greeting)));
    reply->setReadBufferSize(mebibyte);
    QEventLoop loop;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(timeoutMillis, &loop, &QEventLoop::quit);
    loop.exec();
    const QByteArray answer = reply->readAll();
    return answer.contains("\"jsonrpc\"") && (answer.contains("\"result\"") || answer.contains("-32022"));
}

} // namespace

Result<> greetOverHttp(const Locations &locations, const QString &name, int port, const Progress &progress)
{
    // Or the answer would come from the version that is running.
    QTcpServer probe;
    probe.setProxy(QNetworkProxy::NoProxy);
    if (!probe.listen(QHostAddress::LocalHost, static_cast<quint16>(port))) {
        return fail(ErrorCode::Conflict, Tr::tr("It serves on port %1, which is in use.").arg(port),
                    Tr::tr("Stop the tool's runs, and update it again."));
    }
    probe.close();

    QProcess run;
    run.setStandardOutputFile(QProcess::nullDevice());
    run.start(locations.commandLine(), {u"--home"_s, locations.state, u"run"_s, name});
    const auto stop = qScopeGuard([&] {
        run.terminate();
        run.waitForFinished();
    });
    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy);
    for (const QDeadlineTimer deadline(std::chrono::seconds(60)); !deadline.hasExpired();) {
        TRY(progress.carryOn());
        if (run.state() == QProcess::NotRunning || run.waitForFinished(200))
            return fail(ErrorCode::Protocol,
                        QString::fromUtf8(run.readAllStandardError()).section(u'\n', 0, 0), {});
        for (const QString &path : {u"mcp"_s, QString()}) {
            if (answersGreeting(network, QUrl(u"http://127.0.0.1:%1/%2"_s.arg(port).arg(path))))
                return {};
        }
    }
    return fail(ErrorCode::TimedOut, Tr::tr("It did not answer on port %1.").arg(port), {});
}

} // namespace glovebox
