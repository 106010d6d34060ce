#include "base/files.h"
#include "host/launcher_link.h"
#include "sandbox/macos_windows/host_resources.h"
#include "sandbox/windows/container.h"
#include "sandbox/windows/job_meter.h"

#include "base/paths.h"
#include "protocol/windows/app_container.h"
#include <QDir>

namespace glovebox {
namespace {

/// Programs take it for granted that APPDATA exists. What the tool has put in its way is left alone.
void makeApplicationData(const LaunchPlan &moved)
{
    for (const ViewEntry &entry : moved.view) {
        const QString folder = toQString(entry.source) + u"/AppData"_s;
        const std::string variable = "APPDATA=" + entry.path + "/AppData/Roaming";
        if (std::ranges::count(moved.environment, variable) > 0 && presenceOf(folder) == Presence::Absent)
            QDir().mkpath(folder
                          + u"/Roaming"_s); // With no permissions of its own, it inherits the container's.
    }
}

class WindowsSandbox final : public Sandbox {
public:
    explicit WindowsSandbox(Locations locations)
        : Sandbox(std::move(locations), {})
    {
    }
    ~WindowsSandbox() override;
    Q_DISABLE_COPY_MOVE(WindowsSandbox)

    Result<> startLauncher();
    Result<Launched> launch(const LaunchPlan &moved, const LaunchContext &context) override;
    LoopbackProxy *proxy() override { return m_resources->proxy(); }
    void send(const Message &message) override;
    // This launcher reports no attempts.
    void catchUp() override {}

private:
    Result<Message> awaitAnswer();
    void receive();

    std::optional<HostResources> m_resources;
    std::unique_ptr<Container> m_container;
    std::unique_ptr<host::LauncherLink> m_link;
    bool m_isRunning = false;
};

WindowsSandbox::~WindowsSandbox()
{
    if (m_link)
        m_link->hangUp();
    if (!m_launcher.waitForEnd(endTimeout))
        m_launcher.kill();
}

Result<> WindowsSandbox::startLauncher()
{
    const auto native = [](const QString &path) { return QDir::toNativeSeparators(path).toStdString(); };
    TRY(makePrivateFolder(m_locations.runs()));
    TRY_ASSIGN(m_link,
               host::LauncherLink::start(
                   native(m_locations.helper(u"glovebox-launcher"_s)), native(m_locations.runs()),
                   [this] { QMetaObject::invokeMethod(this, [this] { receive(); }, Qt::QueuedConnection); }));
    m_launcher = ProcessId::of(::GetProcessId(m_link->process.get()));
    return {};
}

Result<Sandbox::Launched> WindowsSandbox::launch(const LaunchPlan &moved, const LaunchContext &context)
{
    TRY(context.announce(m_launcher));
    TRY_ASSIGN(HostResources resources, HostResources::prepare(m_locations, moved, context));
    LaunchPlan plan = m_resources.emplace(std::move(resources)).plan();
    makeApplicationData(moved);
    if (hasAppContainers() && !plan.hasNoContainer) {
        TRY_ASSIGN(m_container, Container::obtain(m_locations, plan, m_resources->folder()));
        plan.container = m_container->name().toStdString();
    }
    const QString code = storedCodeIn(plan);
    plan.startsPaused = !code.isEmpty();
    // If the launcher has already given up, its answer says why.
    send(plan);
    if (plan.startsPaused)
        TRY(releaseIfUnchanged(code));

    TRY_ASSIGN(Message answer, awaitAnswer());
    auto *started = std::get_if<Started>(&answer);
    if (!started)
        return launcherLost();
    m_root = m_launcher;
    TRY(awaitAnswer());
    m_isRunning = true;
    // The message that says that it has ended may have come with the last.
    QMetaObject::invokeMethod(this, [this] { receive(); }, Qt::QueuedConnection);

    m_resources->addWarningsTo(started->report);
    return Launched{std::move(started->report),
                    m_root,
                    {descriptorOf(std::move(m_link->input)), descriptorOf(std::move(m_link->output)),
                     descriptorOf(std::move(m_link->error))},
                    m_resources->withTemporaryFiles(meterOfJob(m_launcher, started->job))};
}

Result<Message> WindowsSandbox::awaitAnswer()
{
    std::optional<Message> message = m_link->receive(launchTimeout);
    if (!message)
        return launcherLost();
    auto *error = std::get_if<Error>(&*message);
    if (!error)
        return std::move(*message);
    // The launcher knows only of the program that the doctor calls.
    if (toQString(error->remedy).contains(u"glovebox-loopback"))
        error->remedy = (Tr::tr("“glovebox doctor --fix” sets this right for all tools. For this one alone:")
                         + u' ' + remedyOf(*error))
                            .toStdString();
    return fail(*error);
}

void WindowsSandbox::send(const Message &message)
{
    if (std::holds_alternative<DialIn>(message))
        declineDialIn(*this);
    else // A launcher that cannot be told has ended, and receive() is about to say so.
        static_cast<void>(m_link->send(message));
}

void WindowsSandbox::receive()
{
    if (!m_isRunning)
        return;
    while (const std::optional<Message> message = m_link->receive()) {
        if (const auto *exited = std::get_if<Exited>(&*message))
            m_exited = *exited;
    }
    if (m_link->hasEnded()) {
        m_isRunning = false;
        takeEnd();
    }
}

} // namespace

Result<std::unique_ptr<Sandbox>> Sandbox::create(const Locations &locations)
{
    auto sandbox = std::make_unique<WindowsSandbox>(locations);
    TRY(sandbox->startLauncher());
    return sandbox;
}

} // namespace glovebox
