#include "sandbox/windows/job_meter.h"

#include "host/processes.h"

#include <QDeadlineTimer>

namespace glovebox {
namespace {

class JobMeter {
public:
    JobMeter(const ProcessId &launcher, qint64 job)
        : m_launcher(host::openProcess(static_cast<DWORD>(launcher.number), launcher.birth.toULongLong(),
                                       PROCESS_DUP_HANDLE))
        , m_job(job)
    {
    }

    Usage read(TreeMeter::Depth depth)
    {
        constexpr qsizetype maxListed = 300;
        const host::JobUsage job = host::usageOfJob(m_launcher.get(), m_job).value_or(host::JobUsage());
        Usage usage{
            .cpuTime = job.cpuTime, .processes = std::ssize(job.processes), .writtenBytes = job.writtenBytes};
        if (depth == TreeMeter::Depth::CpuOnly)
            return usage;
        // It takes a look at every process of the machine.
        if (m_listingIsFresh.hasExpired()) {
            m_listing = host::listProcesses();
            m_listingIsFresh.setRemainingTime(std::chrono::seconds(1));
        }
        for (const host::JobUsage::Process &process : job.processes) {
            usage.memoryBytes += process.committedBytes;
            usage.descriptors += process.handles;
            if (const auto facts = m_listing.find(process.number);
                facts != m_listing.end() && usage.tree.size() < maxListed)
                usage.tree.append({process.number, facts->second.parent, toQString(facts->second.name),
                                   facts->second.threads, process.committedBytes});
        }
        return usage;
    }

private:
    Handle m_launcher;
    qint64 m_job;
    std::map<DWORD, host::ProcessFacts> m_listing;
    QDeadlineTimer m_listingIsFresh;
};

} // namespace

TreeMeter meterOfJob(const ProcessId &launcher, qint64 job)
{
    return {[meter = std::make_shared<JobMeter>(launcher, job)](TreeMeter::Depth depth) {
        return meter->read(depth);
    }};
}

} // namespace glovebox
