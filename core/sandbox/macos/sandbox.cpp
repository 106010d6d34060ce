#include "sandbox/macos/family_meter.h"
#include "sandbox/macos_windows/premises.h"
#include "sandbox/posix/posix_sandbox.h"

namespace glovebox {
namespace {

class MacOsSandbox final : public PosixSandbox {
public:
    using PosixSandbox::PosixSandbox;
    // The tool must be gone before its premises are.
    ~MacOsSandbox() override { dismissLauncher(); }
    Q_DISABLE_COPY_MOVE(MacOsSandbox)

    Result<Launched> launch(const LaunchPlan &moved, const LaunchContext &context) override
    {
        TRY_ASSIGN(Premises premises, Premises::prepare(m_locations, moved, context));
        const LaunchPlan &plan = m_premises.emplace(std::move(premises)).plan();
        const auto meterOf = [this](const std::vector<Descriptor> & /*none*/) {
            return m_premises->withTemporaryFiles(meterOfFamily(m_launcher));
        };
        TRY_ASSIGN(Launched launched, handOver(plan, context, meterOf));
        m_premises->addWarningsTo(launched.report);
        if (!moved.loopbackPorts.empty())
            launched.report.warnings.push_back(Tr::tr("The tool reaches its ports on localhost directly, so "
                                                      "those connections may go unrecorded.")
                                                   .toStdString());
        return launched;
    }

    LoopbackProxy *proxy() override { return m_premises->proxy(); }

    void send(const Message &message) override
    {
        if (std::holds_alternative<DialIn>(message))
            declineDialIn(*this);
        else
            PosixSandbox::send(message);
    }

private:
    std::optional<Premises> m_premises;
};

} // namespace

Result<std::unique_ptr<Sandbox>> Sandbox::create(const Locations &locations)
{
    TRY_ASSIGN(PosixSandbox::Launcher launcher, PosixSandbox::startLauncher(locations));
    return std::make_unique<MacOsSandbox>(locations, std::move(launcher));
}

} // namespace glovebox
