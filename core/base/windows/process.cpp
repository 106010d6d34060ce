#include "base/process.h"

#include "host/processes.h"

namespace glovebox {
namespace {

Handle openIfSame(const ProcessId &process, DWORD rights)
{
    return host::openProcess(static_cast<DWORD>(process.number), process.birth.toULongLong(), rights);
}

} // namespace

const int cpuTimeSignal = -1;
const int fileSizeSignal = -1;

ProcessId ProcessId::of(qint64 number)
{
    const std::uint64_t birth = host::birthOf(static_cast<DWORD>(number));
    return {number, birth == 0 ? QString() : QString::number(birth)};
}

bool ProcessId::isAlive() const
{
    return !waitForEnd(std::chrono::milliseconds(0));
}

// A launcher's end closes its Job, which ends the tree.
void ProcessId::kill() const
{
    constexpr UINT asBySignal9 = 137;
    if (const Handle process = openIfSame(*this, PROCESS_TERMINATE))
        ::TerminateProcess(process.get(), asBySignal9);
}

bool ProcessId::waitForEnd(std::chrono::milliseconds timeout) const
{
    const Handle process = openIfSame(*this, SYNCHRONIZE);
    return !process
           || ::WaitForSingleObject(process.get(), static_cast<DWORD>(timeout.count())) == WAIT_OBJECT_0;
}

Failure becomeProgram(const QString &program, std::vector<std::string> words)
{
    words.front() = program.toStdString();
    const Result<DWORD> status = host::runInPlace(words);
    if (status)
        std::exit(static_cast<int>(*status)); // NOLINT(concurrency-mt-unsafe)
    return fail(ErrorCode::Setup, messageOf(status.error()), Tr::tr("Reinstall Glovebox."));
}

ParentProcess parentOfProcess(qint64 process)
{
    std::map<DWORD, host::ProcessFacts> all = host::listProcesses();
    DWORD parent = all[static_cast<DWORD>(process)].parent;
    // It stays while the program that it became is running.
    if (all[parent].name == "glovebox.exe")
        parent = all[parent].parent;
    return {parent, toQString(all[parent].name).remove(u".exe"_s, Qt::CaseInsensitive)};
}

} // namespace glovebox
