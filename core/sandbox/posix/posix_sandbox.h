#pragma once

#include "protocol/posix/channel.h"
#include "sandbox/sandbox.h"

#include <QSocketNotifier>

namespace glovebox {

/// A sandbox whose launcher is reached through a socket.
class PosixSandbox : public Sandbox {
public:
    struct Launcher {
        Channel channel;
        ProcessId process;
    };

    static Result<Launcher> startLauncher(const Locations &locations);
    PosixSandbox(Locations locations, Launcher launcher);
    ~PosixSandbox() override;
    Q_DISABLE_COPY_MOVE(PosixSandbox)

    void send(const Message &message) override;
    void catchUp() override;

protected:
    /// Given the descriptors that came with the report.
    using MeterMaker = std::function<TreeMeter(std::vector<Descriptor>)>;

    Result<Launched> handOver(LaunchPlan plan, const LaunchContext &context, const MeterMaker &meterOf);
    void replaceLauncher(Launcher launcher);
    /// Returns once it has ended.
    void dismissLauncher();

private:
    [[nodiscard]] Result<Channel::Delivery> awaitAnswer() const;
    void receive();

    Channel m_channel;
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

} // namespace glovebox
