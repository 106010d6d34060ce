#include "sandbox/linux/privileged_helper.h"

#include "base/paths.h"
#include "protocol/linux/helper.h"
#include "protocol/posix/system_error.h"

#include <QProcess>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/socket.h>

#include <csignal>

namespace glovebox {
namespace {

/// One request, made by the helper's client.
class HelperCall {
public:
    HelperCall(const QString &folder, const QString &mode, const QString &action,
               const QStringList &values = {})
        : m_action(toQString(helperId) + u'.' + action)
    {
        m_client.setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGKILL); });
        m_client.start(folder + u"/glovebox-helper-client"_s, QStringList{mode, action} + values);
    }

    [[nodiscard]] ProcessId client() const { return ProcessId::of(m_client.processId()); }

    HelperAnswer await()
    {
        // The client gives up by itself before this.
        const std::chrono::milliseconds timeout = helperTimeout + std::chrono::seconds(10);
        const bool ended = m_client.waitForFinished(static_cast<int>(timeout.count()));
        if (!ended || m_client.exitStatus() != QProcess::NormalExit) {
            m_detail = m_client.errorString();
            return HelperAnswer::Unreachable;
        }
        m_detail = QString::fromUtf8(m_client.readAllStandardOutput()).trimmed();
        return static_cast<HelperAnswer>(m_client.exitCode());
    }

    Result<> finish() { return resultOf(await()); }

    [[nodiscard]] Result<> resultOf(HelperAnswer answer) const
    {
        const QString allow = Tr::tr("An administrator can allow %1 with a polkit rule.").arg(m_action);
        switch (answer) {
        case HelperAnswer::Done:
            return {};
        case HelperAnswer::Failed:
            return fail(ErrorCode::Refused, Tr::tr("The privileged helper failed. %1").arg(m_detail),
                        Tr::tr("Run “glovebox doctor” to see what this machine allows."));
        case HelperAnswer::Denied:
            return fail(ErrorCode::Refused, Tr::tr("polkit denies the use of the privileged helper."), allow);
        case HelperAnswer::NeedsPassword:
            return fail(ErrorCode::Refused, Tr::tr("The privileged helper would need a password."), allow);
        case HelperAnswer::NotAuthenticated:
            return fail(ErrorCode::Cancelled,
                        Tr::tr("The privileged helper got no password: the prompt was cancelled, or there "
                               "is no desktop to show it."),
                        Tr::tr("Try again and give an administrator's password.") + u' ' + allow);
        case HelperAnswer::TimedOut:
            return fail(ErrorCode::TimedOut, Tr::tr("The privileged helper did not answer in time."),
                        Tr::tr("Answer or close any password prompt of Glovebox's, and try again."));
        case HelperAnswer::Unreachable:
            break;
        }
        return fail(ErrorCode::Refused, Tr::tr("The privileged helper cannot be reached: %1.").arg(m_detail),
                    Tr::tr("Check that the system bus and polkit are running, or reinstall Glovebox."));
    }

private:
    QString m_action;
    QString m_detail;
    QProcess m_client;
};

/// The helper answers only after its launcher has connected, so there is nothing to wait for.
Result<PrivilegedHelper::Launcher> acceptLauncher(const Descriptor &listener)
{
    // Any user can connect. The bound keeps one who does so without end from holding us.
    for (int count = 0; count <= SOMAXCONN; ++count) {
        Descriptor socket(::accept4(listener.get(), nullptr, nullptr, SOCK_CLOEXEC));
        if (!socket)
            break;
        // One that cannot be seen could not be killed either.
        const std::optional<pid_t> peer = peerOfThisUser(socket.get());
        if (const ProcessId process = ProcessId::of(peer.value_or(0)); process.isAlive())
            return PrivilegedHelper::Launcher{Channel(std::move(socket)), process};
    }
    return fail(ErrorCode::Setup,
                Tr::tr("The launcher that the privileged helper started is not to be seen."),
                Tr::tr("The helper cannot serve a container, or a machine whose /proc hides processes."));
}

} // namespace

Result<PrivilegedHelper> PrivilegedHelper::find()
{
    const std::string service = "/usr/share/dbus-1/system-services/" + std::string(helperId) + ".service";
    const QString program = toQString(readSmallFile(AT_FDCWD, service).value_or(""))
                                .section(u"\nExec="_s, 1)
                                .section(u'\n', 0, 0);
    if (!program.startsWith(u'/')) {
        return fail(ErrorCode::NotFound, Tr::tr("Glovebox's privileged helper is not installed."),
                    Tr::tr("Have an administrator install Glovebox under /usr or /usr/local."));
    }
    return PrivilegedHelper(parentOf(program));
}

Result<PrivilegedHelper::Permission> PrivilegedHelper::permissionToLaunch() const
{
    HelperCall call(m_folder, u"--check"_s, u"launch"_s);
    const HelperAnswer answer = call.await();
    if (answer == HelperAnswer::Denied)
        return Permission::Denied;
    if (answer == HelperAnswer::NeedsPassword)
        return Permission::WithPassword;
    TRY(call.resultOf(answer));
    return Permission::Granted;
}

Result<PrivilegedHelper::Launcher> PrivilegedHelper::startLauncher(const LaunchContext &context,
                                                                   qint64 cpuWeight, Asking asking) const
{
    TRY_ASSIGN(const Descriptor listener, listenForLauncher(context.runId.toStdString()));
    HelperCall call(m_folder, asking == Asking::Never ? u"--silent"_s : u"--ask"_s, u"launch"_s,
                    {u"run="_s + context.runId, u"cpu-weight=%1"_s.arg(cpuWeight)});
    // So that a run which is waiting for a password can be stopped like any other.
    TRY(context.announce(call.client()));
    TRY(call.finish());
    return acceptLauncher(listener);
}

Result<> PrivilegedHelper::prepare() const
{
    return HelperCall(m_folder, u"--ask"_s, u"prepare"_s).finish();
}

Result<> PrivilegedHelper::undo() const
{
    return HelperCall(m_folder, u"--ask"_s, u"undo"_s).finish();
}

} // namespace glovebox
