#pragma once

#include "base/folder_lock.h"
#include "base/locations.h"
#include "base/process.h"
#include "base/streams.h"
#include "protocol/messages.h"
#include "sandbox/tree_meter.h"

#include <QDeadlineTimer>

#include <future>

namespace glovebox {

struct LoopbackProxy;

/// Our ends of a tool's standard streams.
struct ToolStreams {
    Descriptor input;
    Descriptor output;
    Descriptor error;
};

/// The run that a launch is for.
struct LaunchContext {
    QString runId;
    /// Told of each process whose death would end the launch, before anything is entrusted to it. Its failure
    /// calls the launch off.
    std::function<Result<>(const ProcessId &)> announce;
    bool hasHosts = false;
};

/// One launcher process and the sandbox that it keeps. Destroying it ends both. Each system has its own kind.
class Sandbox : public QObject {
    Q_OBJECT

public:
    struct Launched {
        Report report;
        ProcessId root;
        ToolStreams streams;
        TreeMeter meter;
    };

    /// Starts the launcher, which then waits for a plan.
    static Result<std::unique_ptr<Sandbox>> create(const Locations &locations);

    [[nodiscard]] const ProcessId &launcher() const { return m_launcher; }
    /// Begins to look at the installed files in the folder `code`, while the caller works out a plan for
    /// them.
    void expect(const QString &code);
    /// Returns once the tool's program has started, or has not. Installed code that has changed is not
    /// started.
    virtual Result<Launched> launch(const LaunchPlan &plan, const LaunchContext &context) = 0;
    /// After the launch: the proxy that the tool was told of, if it was told of one. The caller may move from
    /// it.
    virtual LoopbackProxy *proxy() { return nullptr; }
    virtual void send(const Message &message) = 0;
    /// Takes in what the launcher has already said.
    virtual void catchUp() = 0;
    void command(TreeCommand command);

signals:
    /// The receiver may move from `socket`.
    void socketOpened(glovebox::SocketPurpose purpose, glovebox::Descriptor *socket);
    void attempted(const glovebox::AccessAttempt &attempt);
    /// No process of the sandbox is left.
    void ended(const glovebox::Exited &exited);

protected:
    static constexpr std::chrono::milliseconds launchTimeout{30'000};
    static constexpr std::chrono::milliseconds endTimeout{2000};

    Sandbox(Locations locations, ProcessId launcher);

    /// The installed version that the plan shows, if it shows one.
    [[nodiscard]] QString storedCodeIn(const LaunchPlan &plan) const;
    /// Lets a plan that starts paused go on.
    Result<> releaseIfUnchanged(const QString &code);
    static Failure launcherLost();
    /// The launcher's channel has closed.
    void takeEnd();

    Locations m_locations;
    ProcessId m_launcher;
    ProcessId m_root;
    std::optional<Exited> m_exited;

private:
    struct Expected {
        QString code;
        std::future<std::optional<quint64>> stamp;
        QDeadlineTimer freshness; ///< A keychain or a password can hold a launch up for minutes.
    };

    Expected m_expected;
    std::optional<FolderLock> m_heldCode; ///< So that no update takes it away from the run.
};

} // namespace glovebox
