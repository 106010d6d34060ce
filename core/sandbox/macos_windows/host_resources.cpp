#include "sandbox/macos_windows/host_resources.h"

#include "base/files.h"
#include "sandbox/disk_meter.h"

#include <QFile>

namespace glovebox {

InPlacePlan::Folders HostResources::folders() const
{
    return {folder() + u"/given"_s, folder() + u"/tmp"_s};
}

Result<HostResources> HostResources::prepare(const Locations &locations, const LaunchPlan &moved,
                                             const LaunchContext &context)
{
    // Among the runs, so that it is swept like one if this process is killed.
    TRY_ASSIGN(ClaimedFolder claimed, ClaimedFolder::create(locations.runs()));
    HostResources resources(std::move(claimed));
    const InPlacePlan::Folders folders = resources.folders();
    TRY(makePrivateFolder(folders.generated));
    TRY(makePrivateFolder(folders.temporary));
    // Only then, as a way to the proxy opens more: trustd on macOS, and all of loopback on Windows. What has
    // no container knows no other way out, and the broker refuses it what is not granted.
    if (context.hasHosts || moved.hasNoContainer) {
        TRY_ASSIGN(resources.m_proxy, LoopbackProxy::open());
    }

    InPlacePlan placed =
        InPlacePlan::of(moved, locations.system, folders,
                        resources.m_proxy ? resources.m_proxy->variables() : QMap<QString, QString>());
    for (const auto &[path, content] : placed.files.asKeyValueRange()) {
        // With no permissions of its own, so that on Windows it inherits the container's entry.
        if (QFile file(path);
            !file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(content) != content.size())
            return fileFailure(path, file.errorString());
    }
    resources.m_plan = std::move(placed.plan);
    if (resources.m_proxy)
        resources.m_plan.loopbackPorts.push_back(resources.m_proxy->port);
    return resources;
}

TreeMeter HostResources::withTemporaryFiles(TreeMeter meter) const
{
    return {[ofProcesses = std::move(meter),
             disk = std::make_shared<DiskMeter>(folders().temporary)](TreeMeter::Depth depth) {
        Usage usage = ofProcesses.read(depth);
        if (depth != TreeMeter::Depth::CpuOnly)
            disk->advance();
        usage.looseDiskBytes = disk->bytes();
        return usage;
    }};
}

void HostResources::addWarningsTo(Report &report) const
{
    if (!report.find(Control::ProtectedNames)) {
        report.set(
            {Control::ProtectedNames,
             ControlStatus::Unavailable,
             {},
             Tr::tr("Only the protected names that were there at the start are covered.").toStdString()});
    }
    for (const Control gap : m_plan.acceptedGaps) {
        if (report.status(gap) != ControlStatus::Enforced)
            report.warnings.push_back(
                Tr::tr("The control “%1” does not hold. This run goes on because you accepted that gap.")
                    .arg(toQString(idOf(gap)))
                    .toStdString());
    }
}

void declineDialIn(Sandbox &sandbox)
{
    const auto decline = [&sandbox] {
        Descriptor nobody;
        emit sandbox.socketOpened(SocketPurpose::Inbound, &nobody);
    };
    QMetaObject::invokeMethod(&sandbox, decline, Qt::QueuedConnection);
}

} // namespace glovebox
