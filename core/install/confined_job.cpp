#include "install/confined_job.h"

#include "model/host_rule.h"
#include "model/remote_server.h"
#include "network/sockets.h"
#include "supervisor/command_run.h"

#include <QDir>
#include <QEventLoop>
#include <QUrl>

namespace glovebox {
namespace {

constexpr Limits installLimits{.cpuPercent = 800,
                               .memoryBytes = 4096 * mebibyte,
                               .processes = 1024,
                               .descriptors = 16'384,
                               .diskBytes = 8192 * mebibyte,
                               .runMillis = 3'600'000,
                               .connectionsPerSecond = 1000};

/// The user chose the registries, so they may be wherever this machine's resolver says: a mirror is often on
/// loopback or a reserved address, which marking the name as private does not cover.
void followRegistries(PlannedRun &planned)
{
    for (const Grant &registry : planned.policy.grantsOf(Grant::Kind::PrivateHost)) {
        const Host host = Host::parse(registry.value).value_or(Host());
        if (host.address() || (planned.proxy && planned.proxy->serves({host, tlsPort})))
            continue;
        const QList<Address> addresses = sockets::lookUp(host).value_or(QList<Address>());
        const auto isOrdinary = [](const Address &each) {
            return each.scope() == Address::Scope::Public || each.scope() == Address::Scope::Private;
        };
        if (!addresses.isEmpty() && std::ranges::none_of(addresses, isOrdinary))
            planned.policy.add(Grant{Grant::Kind::Resolve, Mapping{host, addresses.first()}.toString()});
    }
}

/// Less any that cannot be read, which would spoil the others.
QString joinedAuthorities(const NetworkSettings &ours, const QString &managers)
{
    if (managers.isEmpty())
        return ours.authorities;
    QStringList paths = managers.split(QDir::listSeparator())
                        << ours.inEffect(QProcessEnvironment::systemEnvironment()).authorities;
    paths.removeIf([](const QString &path) {
        return path.isEmpty() || !NetworkSettings{.authorities = path}.certificateBundle();
    });
    return paths.isEmpty() ? ours.authorities : paths.join(QDir::listSeparator());
}

void passLinesOn(Reader &reader, const std::function<void(const QString &)> &takeLine)
{
    constexpr qsizetype longestLine = 4096;
    auto take = [takeLine, unfinished = QByteArray()](QByteArrayView bytes) mutable {
        QByteArrayList lines = (unfinished + bytes.toByteArray()).split('\n');
        unfinished = lines.takeLast().left(longestLine);
        for (const QByteArray &line : std::as_const(lines))
            takeLine(QString::fromUtf8(line.left(longestLine)));
    };
    QObject::connect(&reader, &Reader::received, &reader, std::move(take));
}

} // namespace

std::optional<Error> JobResult::whyStopped(const QString &registry) const
{
    if (outcome.reason != EndReason::Exit)
        return makeError(ErrorCode::System, messageOf(outcome.explain(installLimits)),
                         Tr::tr("Nothing was installed."));
    const auto host = std::ranges::find(refused, Grant::Kind::Net, &Grant::kind);
    if (host == refused.end())
        return std::nullopt;
    return makeError(ErrorCode::Refused,
                     Tr::tr("The install needs %1, which is not %2.").arg(host->value, registry),
                     Tr::tr("If you trust that host, install with “%1”.").arg(host->asArguments()));
}

void allowRegistry(Policy &policy, const QUrl &url)
{
    const Destination destination = destinationOf(url);
    if (destination.host.text().isEmpty())
        return;
    policy.add(Grant{Grant::Kind::Net, Rule::narrowestFor(destination).toString()});
    policy.add(Grant{Grant::Kind::PrivateHost, destination.host.text()});
}

Result<PlannedRun> planJob(const Locations &locations, const Runtime &runtime, const Policy &policy,
                           const QString &work, const NetworkSettings &fallback)
{
    TRY_ASSIGN(ProtectedPaths protectedPaths, Store(locations).protectedPaths());
    TRY_ASSIGN(const NetworkSettings ours, NetworkSettings::load(locations));
    const NetworkSettings network{ours.proxy.isEmpty() ? fallback.proxy : ours.proxy,
                                  ours.exclusions.isEmpty() ? fallback.exclusions : ours.exclusions,
                                  joinedAuthorities(ours, fallback.authorities)};
    const Planner planner(locations, std::move(protectedPaths), network);
    TRY_ASSIGN(Policy withGaps, Store(locations).acceptedGaps());
    withGaps.add(policy);
    TRY_ASSIGN(PlannedRun planned,
               planner.planCommand(runtime, withGaps, installLimits, work,
                                   {.environment = QProcessEnvironment::systemEnvironment()}));
    // It makes files by the ten thousand, and mostly sees none of the user's.
    if (planned.plan.files && planned.plan.files->rules.grants.empty())
        planned.plan.files.reset();
    planned.mayAsk = false;
    followRegistries(planned);
    return planned;
}

Result<JobResult> runConfined(const Locations &locations, const PlannedRun &run, const Progress &progress,
                              const std::function<void(const QString &)> &takeLine)
{
    QEventLoop loop;
    TRY_ASSIGN(Pipe input, Pipe::create());
    // Two, or one stream's line could land in the middle of the other's.
    TRY_ASSIGN(Pipe output, Pipe::create());
    TRY_ASSIGN(Pipe errors, Pipe::create());
    input.writeEnd.reset();
    Reader fromOutput(std::move(output.readEnd));
    Reader fromErrors(std::move(errors.readEnd));
    passLinesOn(fromOutput, takeLine);
    passLinesOn(fromErrors, takeLine);

    JobResult result;
    TRY_ASSIGN(const auto command, CommandRun::create(locations, RunRecord::ownJob.toString()));
    QObject::connect(&command->supervisor(), &Supervisor::finished, &loop, [&](const Outcome &outcome) {
        result = {outcome, command->refused().grants};
        loop.quit();
    });
    QTimer look;
    QObject::connect(&look, &QTimer::timeout, &loop, [&] {
        if (progress.isCancelled())
            command->supervisor().stop();
    });
    look.start(std::chrono::milliseconds(100));
    TRY(command->start(run, {input.readEnd.get(), output.writeEnd.get(), errors.writeEnd.get()}));
    loop.exec();
    fromOutput.drain();
    fromErrors.drain();
    TRY(progress.carryOn());
    return result;
}

} // namespace glovebox
