#include "sandbox/posix/posix_sandbox.h"

#include "network/sockets.h"
#include "protocol/posix/system_error.h"

#include <QScopeGuard>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>

namespace glovebox {
namespace {

/// It gets its channel and nothing else of ours: no stream, no variable, no terminal.
Result<pid_t> spawnLauncher(const QString &program, const Channel &channel)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawnattr_init(&attributes);
    const auto release = qScopeGuard([&] {
        ::posix_spawn_file_actions_destroy(&actions);
        ::posix_spawnattr_destroy(&attributes);
    });
    ::posix_spawn_file_actions_adddup2(&actions, channel.descriptor(), launcherChannel);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; ++stream)
        ::posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    // Ctrl+C reaches the supervisor alone, which then ends the tool in good order.
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    QByteArray path = program.toUtf8();
    const std::array<char *, 2> arguments{path.data(), nullptr};
    const std::array<char *, 1> environment{nullptr};
    pid_t id = 0;
    if (const int error =
            ::posix_spawn(&id, path.data(), &actions, &attributes, arguments.data(), environment.data())) {
        return fail(ErrorCode::Setup,
                    Tr::tr("Could not start the launcher, %1: %2.").arg(program, qt_error_string(error)),
                    Tr::tr("Reinstall Glovebox."));
    }
    return id;
}

} // namespace

Result<PosixSandbox::Launcher> PosixSandbox::startLauncher(const Locations &locations)
{
    // The broker needs many. And descriptors in flight are counted for the whole user against the sender's
    // own limit, so with a low one another run's tool could keep this run from passing any.
    sockets::raiseDescriptorLimit();
    TRY_ASSIGN(auto ends, Channel::pair());
    TRY_ASSIGN(const pid_t id, spawnLauncher(locations.helper(u"glovebox-launcher"_s), ends.second));
    return Launcher{std::move(ends.first), ProcessId::of(id)};
}

PosixSandbox::PosixSandbox(Locations locations, Launcher launcher)
    : Sandbox(std::move(locations), std::move(launcher.process))
    , m_channel(std::move(launcher.channel))
{
    connect(&m_notifier, &QSocketNotifier::activated, this, &PosixSandbox::receive);
}

PosixSandbox::~PosixSandbox()
{
    dismissLauncher();
}

void PosixSandbox::replaceLauncher(Launcher launcher)
{
    dismissLauncher();
    m_channel = std::move(launcher.channel);
    m_launcher = std::move(launcher.process);
}

void PosixSandbox::dismissLauncher()
{
    if (m_channel.descriptor() < 0)
        return;
    m_notifier.setEnabled(false);
    m_channel.close();
    if (!m_launcher.waitForEnd(endTimeout))
        m_launcher.kill();
    // This returns at once for the helper's launcher, which is not our child.
    ::waitpid(static_cast<pid_t>(m_launcher.number), nullptr, 0);
}

Result<Channel::Delivery> PosixSandbox::awaitAnswer() const
{
    pollfd watched{m_channel.descriptor(), POLLIN, 0};
    std::optional<Channel::Delivery> delivery;
    if (retrying([&] { return ::poll(&watched, 1, static_cast<int>(launchTimeout.count())); }) > 0) {
        TRY_ASSIGN(delivery, m_channel.receive());
    }
    if (!delivery)
        return launcherLost();
    if (const auto *error = std::get_if<Error>(&delivery->message))
        return fail(*error);
    return std::move(*delivery);
}

Result<Sandbox::Launched> PosixSandbox::handOver(LaunchPlan plan, const LaunchContext &context,
                                                 const MeterMaker &meterOf)
{
    TRY(context.announce(m_launcher));
    const QString code = storedCodeIn(plan);
    plan.startsPaused = !code.isEmpty();
    // Always pipes: a terminal, file or folder of the caller's would be a way out.
    TRY_ASSIGN(Pipe input, Pipe::create());
    TRY_ASSIGN(Pipe output, Pipe::create());
    TRY_ASSIGN(Pipe error, Pipe::create());
    // If the launcher has already given up, its answer says why.
    const Result<> sent =
        m_channel.send(plan, {input.readEnd.get(), output.writeEnd.get(), error.writeEnd.get()});
    if (!sent && m_launcher.isAlive())
        return fail(sent.error());
    if (plan.startsPaused)
        TRY(releaseIfUnchanged(code));
    TRY_ASSIGN(Channel::Delivery answer, awaitAnswer());
    if (const auto *exited = std::get_if<Exited>(&answer.message); exited && exited->outOfMemory) {
        return fail(ErrorCode::Setup,
                    Tr::tr("The run reached its memory limit as its sandbox was being built."),
                    Tr::tr("Raise the limit with --memory."));
    }
    auto *started = std::get_if<Started>(&answer.message);
    if (!started)
        return systemFailure("understand the launcher", EPROTO);

    m_root = ProcessId::of(started->rootProcess);
    TRY_ASSIGN(const Channel::Delivery executed, awaitAnswer());
    if (const auto *exited = std::get_if<Exited>(&executed.message))
        m_exited = *exited;
    m_notifier.setSocket(m_channel.descriptor());
    m_notifier.setEnabled(true);
    return Launched{std::move(started->report),
                    m_root,
                    {std::move(input.writeEnd), std::move(output.readEnd), std::move(error.readEnd)},
                    meterOf(std::move(answer.descriptors))};
}

void PosixSandbox::catchUp()
{
    // A hang-up is left to the event loop: the caller is in the middle of relaying a message.
    constexpr int maxMessages = 1000;
    pollfd watched{m_channel.descriptor(), POLLIN, 0};
    for (int taken = 0; taken < maxMessages && ::poll(&watched, 1, 0) > 0 && watched.revents == POLLIN;
         ++taken)
        receive();
}

void PosixSandbox::send(const Message &message)
{
    // A launcher that cannot be told has ended, and receive() is about to say so.
    static_cast<void>(m_channel.send(message));
}

void PosixSandbox::receive()
{
    // catchUp() may have taken the message that the event loop has just found.
    if (pollfd watched{m_channel.descriptor(), POLLIN, 0}; ::poll(&watched, 1, 0) == 0)
        return;
    auto delivery = m_channel.receive();
    if (delivery && *delivery) {
        std::vector<Descriptor> &attached = (*delivery)->descriptors;
        attached.resize(1);
        if (const auto *purpose = std::get_if<SocketPurpose>(&(*delivery)->message))
            emit socketOpened(*purpose, attached.data());
        if (const auto *attempt = std::get_if<AccessAttempt>(&(*delivery)->message))
            emit attempted(*attempt);
        if (const auto *exited = std::get_if<Exited>(&(*delivery)->message))
            m_exited = *exited;
        return;
    }
    m_notifier.setEnabled(false);
    takeEnd();
}

} // namespace glovebox
