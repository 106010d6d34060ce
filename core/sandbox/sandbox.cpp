#include "sandbox/sandbox.h"

#include "base/paths.h"
#include "store/stored_code.h"

namespace glovebox {

Sandbox::Sandbox(Locations locations, ProcessId launcher)
    : m_locations(std::move(locations))
    , m_launcher(std::move(launcher))
{
}

void Sandbox::expect(const QString &code)
{
    m_expected = {code, std::async(stampOfTree, code), QDeadlineTimer(std::chrono::milliseconds(500))};
}

QString Sandbox::storedCodeIn(const LaunchPlan &plan) const
{
    if (!plan.image.empty())
        return parentOf(toQString(plan.image));
    for (const ViewEntry &entry : plan.view) {
        if (entry.kind == ViewEntry::Kind::Host && parentOf(toQString(entry.source)) == m_locations.code())
            return toQString(entry.source);
    }
    return {};
}

// The launcher is building the sandbox meanwhile.
Result<> Sandbox::releaseIfUnchanged(const QString &code)
{
    const StoredCode stored(code);
    TRY_ASSIGN(m_heldCode, stored.hold());
    Expected ahead = std::exchange(m_expected, {});
    TRY(ahead.code == code && !ahead.freshness.hasExpired() ? stored.check(ahead.stamp.get())
                                                            : stored.check());
    send(TreeCommand::Resume);
    return {};
}

void Sandbox::command(TreeCommand command)
{
    // Not through init, which the tool could starve of CPU time.
    if (command == TreeCommand::Kill)
        m_root.kill();
    else
        send(command);
}

Failure Sandbox::launcherLost()
{
    return fail(ErrorCode::Setup, Tr::tr("The launcher ended or hung before the sandbox was ready."),
                Tr::tr("Run “glovebox doctor” to see what this machine allows."));
}

void Sandbox::takeEnd()
{
    constexpr int killSignal = 9;
    // If the launcher was killed, the kernel may still be taking the tree down.
    m_root.kill();
    static_cast<void>(m_root.waitForEnd(endTimeout));
    emit ended(m_exited.value_or(Exited{.signal = killSignal}));
}

} // namespace glovebox
