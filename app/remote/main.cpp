// All that speaks HTTP to a remote server or to its authorization server. Only the launcher starts it.
//
//   glovebox-remote URL [HEADER...]   is that server, on standard input and output. See RemoteServer.
//   glovebox-remote --fetch FILE      makes the one request in the file, and prints the reply. See
//   ConfinedWeb.

#include "base/files.h"
#include "base/streams.h"
#include "bridge/session.h"
#include "model/remote_server.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcessEnvironment>

#include <iostream>

namespace glovebox::bridge {
namespace {

QString variable(const QString &name)
{
    return qEnvironmentVariable(qUtf8Printable(RemoteServer::variablePrefix.toString() + name));
}

int serve(const RemoteServer &server)
{
    constexpr qsizetype mostBehind = qsizetype{1} << 20;
    QList<Head::Field> headers;
    for (const auto &[name, value] : server.headersWith(variable))
        headers.append({name.toLatin1(), value.toUtf8()});
    Endpoint endpoint(server.addressWith(variable), headers,
                      !server.variables().isEmpty() && !headers.isEmpty());
    Session session(endpoint);
    Reader input(duplicate(standardInput));
    Writer output(duplicate(standardOutput));

    Framer lines([&](const Frame &frame) {
        if (frame.line.startsWith(linkMark))
            endpoint.take(fromJson<TokenGiven>(parseJson(frame.line.sliced(1), {}).value_or(Json()))
                              .value_or(TokenGiven()));
        else if (frame.isProtocol())
            session.send(frame);
    });
    QObject::connect(&input, &Reader::received, &session, [&](QByteArrayView bytes) { lines.feed(bytes); });
    QObject::connect(&input, &Reader::ended, &session, &Session::close);
    QObject::connect(&endpoint, &Endpoint::wanted, &output,
                     [&](const TokenWanted &wanted) { output.write(linkMark + toJsonLine(wanted)); });
    const auto masked = [&](QByteArray text) {
        constexpr qsizetype shortestMasked = 16;
        if (const QByteArray token = endpoint.token(); token.size() >= shortestMasked)
            text.replace(token, "[secret]");
        return text;
    };
    QObject::connect(&session, &Session::received, &output, [&](const QByteArray &line) {
        output.write(masked(line));
        if (output.backlog() > mostBehind)
            endpoint.connections().setPaused(true);
    });
    QObject::connect(&output, &Writer::drained, &session, [&] { endpoint.connections().setPaused(false); });
    QObject::connect(&session, &Session::remarked,
                     [&](const QString &text) { std::cerr << masked(text.toUtf8()).toStdString() << '\n'; });
    QObject::connect(&session, &Session::closed, &output, [&] {
        QObject::connect(&output, &Writer::drained, &QCoreApplication::quit);
        if (output.backlog() == 0)
            QCoreApplication::quit();
    });
    return QCoreApplication::exec();
}

int fetch(const QString &path)
{
    constexpr qsizetype largestBody = qsizetype{1} << 20;
    constexpr qsizetype lineLength = 2048;
    const Json asked = readJsonFile(path).value_or(Json());
    HttpRequest request{
        textAt(asked, "method").toLatin1(), QUrl(textAt(asked, "url")), {}, textAt(asked, "body").toUtf8()};
    for (const auto &field : member(asked, "fields").items())
        request.fields.append(
            {QByteArray::fromStdString(field.key()), textAt(asked.at("fields"), field.key()).toUtf8()});

    Connections connections;
    Json reply = Json::object();
    QByteArray body;
    const auto *exchange = new Exchange(connections, request, &connections);
    QObject::connect(exchange, &Exchange::headed, [&](const Head &head) {
        const auto field = [&](const char *name) {
            return QString::fromLatin1(head.valuesOf(name).join(", "));
        };
        reply = {{"status", head.status},
                 {"challenge", field("WWW-Authenticate")},
                 {"location", field("Location")}};
        if (field("Content-Type").startsWith(u"text/event-stream"))
            QCoreApplication::quit();
    });
    QObject::connect(exchange, &Exchange::received, [&](const QByteArray &bytes) {
        if (body.append(bytes).size() > largestBody)
            QCoreApplication::quit();
    });
    QObject::connect(exchange, &Exchange::finished, [&](const std::optional<Error> &error) {
        if (error)
            reply = {{"failure", error->message}};
        QCoreApplication::quit();
    });
    QCoreApplication::exec();
    reply["body"] = QString::fromUtf8(body);
    const QByteArray text = toJsonLine(reply).toBase64();
    for (qsizetype from = 0; from < text.size(); from += lineLength)
        std::cout << linkMark << text.mid(from, lineLength).toStdString() << '\n';
    return 0;
}

} // namespace
} // namespace glovebox::bridge

int main(int argc, char **argv)
{
    using namespace glovebox;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.isEmpty())
        return 2;
    return arguments.first() == u"--fetch" ? bridge::fetch(arguments.value(1))
                                           : bridge::serve({arguments.first(), arguments.mid(1)});
}
