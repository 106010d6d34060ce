#include "sandbox/macos/family_meter.h"
#include "sandbox/macos_windows/host_resources.h"
#include "sandbox/posix/posix_sandbox.h"

namespace glovebox {
namespace {

class MacOsSandbox final : public PosixSandbox {
public:
    using PosixSandbox::PosixSandbox;
    // The tool must be gone before what it has on the host is.
    ~MacOsSandbox() override { dismissLauncher(); }
    Q_DISABLE_COPY_MOVE(MacOsSandbox)

    Result<Launched> launch(const LaunchPlan &moved, const LaunchContext &context) override
    {
        TRY_ASSIGN(HostResources resources, HostResources::prepare(m_locations, moved, context));
        const LaunchPlan &plan = m_resources.emplace(std::move(resources)).plan();
        const auto meterOf = [this](const std::vector<Descriptor> & /*none*/) {
            return m_resources->withTemporaryFiles(meterOfFamily(m_launcher));
        };
        TRY_ASSIGN(Launched launched, handOver(plan, context, meterOf));
        m_resources->addWarningsTo(launched.report);
        if (!moved.loopbackPorts.empty())
            launched.report.warnings.push_back(Tr::tr("The tool reaches its ports on localhost directly, so "
                                                      "those connections may go unrecorded.")
                                                   .toStdString());
        return launched;
    }

    LoopbackProxy *proxy() override { return m_resources->proxy(); }

    void send(const Message &message) override
    {
        if (std::holds_alternative<DialIn>(message))
            declineDialIn(*this);
        else
            PosixSandbox::send(message);
    }

private:
    std::optional<HostResources> m_resources;
};

} // namespace

Result<std::unique_ptr<Sandbox>> Sandbox::create(const Locations &locations)
{
    TRY_ASSIGN(PosixSandbox::Launcher launcher, PosixSandbox::startLauncher(locations));
    return std::make_unique<MacOsSandbox>(locations, std::move(launcher));
}

} // namespace glovebox
