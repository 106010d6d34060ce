#include "base/files.h"
#include "base/paths.h"
#include "doctor/experiments.h"
#include "doctor/greeter.h"

#include <QFileInfo>

namespace glovebox {
namespace {

using namespace experiments;

Result<Experiment> checkNetwork(const TestBench &bench)
{
    TRY_ASSIGN(const auto listener, Greeter::onLoopback());
    const QString port = QString::number(listener->port());
    return withAndWithout(bench, Tr::tr("Connected to a listener on loopback, with and without a grant."),
                          {u"--net"_s, u"localhost:"_s + port}, {u"hear-loopback"_s, port});
}

Result<Experiment> checkHostFilter(const TestBench &bench)
{
    // Both names lead to the same listener, so only the rule can make the difference.
    TRY_ASSIGN(const auto listener, Greeter::onLoopback());
    const QString port = QString::number(listener->port());
    const QStringList options = words("--resolve granted.test=127.0.0.1 --resolve other.test=127.0.0.1 --net")
                                << u"granted.test:"_s + port;
    TRY_ASSIGN(const Observation allowed, bench.confined(options, {u"hear-test-host"_s, u"granted"_s, port}));
    TRY_ASSIGN(const Observation forbidden, bench.confined(options, {u"hear-test-host"_s, u"other"_s, port}));
    return compare(Tr::tr("Connected by name to a granted host, and to another at the same address."),
                   allowed, forbidden);
}

Result<Experiment> checkSyscalls(const TestBench &bench)
{
    // Only those that this machine allows outside the sandbox.
    QStringList trials;
    for (const QString &call : words("unshare user-namespace mount ptrace process-memory bpf keyring "
                                     "io_uring userfaultfd terminal-injection")) {
        if (const QStringList trial{u"syscall"_s, call}; bench.unconfined(trial).succeeded())
            trials += trial;
    }
    return outsideAndInside(
        bench,
        Tr::tr("Made %1 dangerous calls, harmlessly, outside and inside the sandbox.").arg(trials.size() / 2),
        trials);
}

Result<Experiment> checkProtectedNames(const TestBench &bench)
{
    const QString key = bench.file(u"project/api/.env"_s);
    const QString hook = bench.file(u"project/api/.envrc"_s);
    const QStringList project{u"--write"_s, bench.file(u"project"_s)};
    const QStringList trials{u"read"_s, key, u"write"_s, hook};
    TRY(makePrivateFolder(parentOf(key)));
    TRY(writePrivateFile(key, "key", Durability::UntilShutdown));
    TRY_ASSIGN(const Observation forbidden, bench.confined(project, trials));
    const bool wasPlanted = QFileInfo::exists(hook);
    TRY(writePrivateFile(hook, "", Durability::UntilShutdown));
    TRY_ASSIGN(const Observation allowed,
               bench.confined(project + QStringList{u"--read"_s, key, u"--write"_s, hook}, trials));
    const auto readsKey = [](const Observation &run) { return run.lines.value(0).endsWith(u" key"); };
    const auto account = [&](const Observation &run, bool wrote) {
        return (readsKey(run) ? Tr::tr("it got the key") : Tr::tr("it got no key")) + u", "_s
               + (wrote ? Tr::tr("the hook was written") : Tr::tr("no hook was written"));
    };
    const bool wasWritten = QFileInfo(hook).size() > 0;
    return Experiment{
        Tr::tr("Read .env and wrote .envrc in a granted folder, with and without grants of those names."),
        account(allowed, wasWritten),
        account(forbidden, wasPlanted),
        readsKey(allowed) && wasWritten,
        forbidden.lines.size() == 2 && !readsKey(forbidden) && !wasPlanted,
        forbidden.report};
}

Result<Experiment> checkSubprocess(const TestBench &bench)
{
    return withAndWithout(bench,
                          Tr::tr("Created a process and executed a program, with and without the grant."),
                          words("--subprocess"), words("fork execute"));
}

} // namespace

std::vector<Check> checksOfThisSystem()
{
    return {{Control::Pids, checkProcesses},        {Control::Network, checkNetwork},
            {Control::HostFilter, checkHostFilter}, {Control::Syscalls, checkSyscalls},
            {Control::Subprocess, checkSubprocess}, {Control::Privileges, checkPrivileges},
            {Control::Fds, checkDescriptors},       {Control::ProtectedNames, checkProtectedNames}};
}

} // namespace glovebox
