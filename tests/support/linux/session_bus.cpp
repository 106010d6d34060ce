#include "support/session_bus.h"

#include <csignal>

namespace glovebox::testing {
namespace {

void end(std::unique_ptr<QProcess> &process)
{
    if (process) {
        process->kill();
        process->waitForFinished();
        process.reset();
    }
}

} // namespace

SessionBus::SessionBus(TestHome &home)
    : m_home(home)
    , m_address(u"unix:path=%1/bus"_s.arg(home.makeFolder(u"../session"_s)))
{
    const QString configuration = home.write(
        u"../bus.conf"_s, "<busconfig><type>session</type><listen>" + m_address.toUtf8()
                              + "</listen><policy context='default'><allow send_destination='*'/>"
                                "<allow receive_sender='*'/><allow own='*'/></policy></busconfig>");
    m_bus = home.start(u"dbus-daemon"_s,
                       {u"--config-file"_s, configuration, u"--print-address"_s, u"--nofork"_s});
    if (!m_bus->waitForReadyRead(timeoutMillis))
        qFatal("dbus-daemon did not start: %s", m_bus->readAllStandardError().constData());
    home.environment.remove(u"DBUS_SESSION_BUS_ADDRESS"_s);
    home.environment.insert(u"XDG_RUNTIME_DIR"_s, home.locations().session);
}

SessionBus::~SessionBus()
{
    end(m_keychain);
    end(m_bus);
}

void SessionBus::startKeychain()
{
    m_keychain =
        m_home.start(u"env"_s, {u"DBUS_SESSION_BUS_ADDRESS="_s + m_address, u"gnome-keyring-daemon"_s,
                                u"--foreground"_s, u"--unlock"_s, u"--components=secrets"_s});
    m_keychain->write("a password");
    m_keychain->closeWriteChannel();
    const QStringList question = m_home.words(
        u"--print-reply --dest=org.freedesktop.secrets /org/freedesktop/secrets org.freedesktop.Secret.Service.ReadAlias string:default"_s);
    const auto isUp = [&] {
        return m_home.run(u"dbus-send"_s, QStringList{u"--bus="_s + m_address} + question)
            .output.contains(u"/collection/");
    };
    if (!QTest::qWaitFor(isUp, timeoutMillis))
        qFatal("gnome-keyring-daemon did not start: %s", m_keychain->readAllStandardError().constData());
}

void SessionBus::freezeKeychain()
{
    ::kill(static_cast<pid_t>(m_keychain->processId()), SIGSTOP);
}

void SessionBus::stopKeychain()
{
    end(m_keychain);
}

} // namespace glovebox::testing
