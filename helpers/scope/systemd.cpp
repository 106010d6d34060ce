#include "systemd.h"

#include "protocol/linux/helper.h"
#include "protocol/posix/system_error.h"

#include <sys/socket.h>
#include <sys/un.h>
#include <systemd/sd-bus.h>

namespace glovebox {
namespace {

constexpr const char *service = "org.freedesktop.systemd1";
constexpr const char *object = "/org/freedesktop/systemd1";
constexpr const char *manager = "org.freedesktop.systemd1.Manager";
constexpr std::chrono::microseconds scopeTimeout = std::chrono::seconds(10);
constexpr std::chrono::microseconds reloadTimeout = std::chrono::seconds(60);

using BusMessage = std::unique_ptr<sd_bus_message, decltype(&::sd_bus_message_unref)>;

/// sd-bus returns errno negated.
Result<> checkBus(int result)
{
    if (result < 0)
        return systemFailure("talk to systemd", -result);
    return {};
}

Failure refusal(const std::string &why)
{
    return fail({ErrorCode::System, "systemd refused: " + why + ".", "Its journal may say more."});
}

Result<BusMessage> newCall(sd_bus *bus, const char *method)
{
    sd_bus_message *message = nullptr;
    TRY(checkBus(::sd_bus_message_new_method_call(bus, &message, service, object, manager, method)));
    return BusMessage(message, &::sd_bus_message_unref);
}

Result<> send(sd_bus *bus, const BusMessage &call, std::chrono::microseconds timeout)
{
    sd_bus_error error{};
    const int result =
        ::sd_bus_call(bus, call.get(), static_cast<std::uint64_t>(timeout.count()), &error, nullptr);
    const std::string why = error.message ? error.message : "";
    ::sd_bus_error_free(&error);
    return why.empty() ? checkBus(result) : refusal(why);
}

Result<> describe(const Scope &scope, const std::string &unit, sd_bus_message *call)
{
    const auto property = [&](const char *name, const char *type, auto... values) {
        return checkBus(::sd_bus_message_append(call, "(sv)", name, type, values...));
    };
    TRY(checkBus(::sd_bus_message_append(call, "ss", unit.c_str(), "fail")));
    TRY(checkBus(::sd_bus_message_open_container(call, 'a', "(sv)")));
    TRY(property("Description", "s", "Glovebox sandbox"));
    TRY(property("PIDs", "au", 1, static_cast<std::uint32_t>(scope.launcher)));
    TRY(property("DelegateControllers", "as", 3, "cpu", "memory", "pids"));
    TRY(property("CollectMode", "s", "inactive-or-failed"));
    if (scope.cpuWeight > 0)
        TRY(property("CPUWeight", "t", static_cast<std::uint64_t>(scope.cpuWeight)));
    if (scope.owner) {
        const std::string user = std::to_string(*scope.owner);
        TRY(property("User", "s", user.c_str()));
        // There, the limits that an administrator set for the user hold for the run too.
        TRY(property("Slice", "s", ("user-" + user + ".slice").c_str()));
    }
    TRY(checkBus(::sd_bus_message_close_container(call)));
    return checkBus(::sd_bus_message_append(call, "a(sa(sv))", 0));
}

/// The job that starts a unit.
struct Job {
    std::string unit;
    std::string result;

    static int noteEnd(sd_bus_message *signal, void *self, sd_bus_error * /*error*/)
    {
        auto &job = *static_cast<Job *>(self);
        const char *ended = nullptr;
        const char *how = nullptr;
        if (::sd_bus_message_read(signal, "uoss", nullptr, nullptr, &ended, &how) > 0 && job.unit == ended)
            job.result = how;
        return 0;
    }

    Result<> await(sd_bus *bus) const
    {
        const auto deadline = std::chrono::steady_clock::now() + scopeTimeout;
        while (result.empty()) {
            const auto left =
                std::chrono::ceil<std::chrono::microseconds>(deadline - std::chrono::steady_clock::now());
            if (left.count() <= 0)
                return checkBus(-ETIMEDOUT);
            const int processed = ::sd_bus_process(bus, nullptr);
            TRY(checkBus(processed));
            if (processed == 0)
                TRY(checkBus(::sd_bus_wait(bus, static_cast<std::uint64_t>(left.count()))));
        }
        if (result != "done")
            return refusal("the start of " + unit + " ended as “" + result + "”");
        return {};
    }
};

Result<Descriptor> connectToBus(const std::string &path)
{
    const std::string action = "connect to " + path;
    sockaddr_un address{.sun_family = AF_UNIX};
    if (path.copy(address.sun_path, sizeof address.sun_path - 1) < path.size())
        return systemFailure(action, ENAMETOOLONG);
    TRY_ASSIGN(Descriptor socket,
               own(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), action));
    TRY(check(::connect(socket.get(), reinterpret_cast<const sockaddr *>(&address), sizeof address), action));

    // From inside a container, our process ids would name other processes to the host's systemd.
    ucred peer{};
    socklen_t size = sizeof peer;
    TRY(check(::getsockopt(socket.get(), SOL_SOCKET, SO_PEERCRED, &peer, &size), action));
    if (peer.pid <= 0)
        return fail({ErrorCode::Unsupported, "systemd runs outside this PID namespace.", {}});
    return socket;
}

} // namespace

Result<Systemd> Systemd::connect(const std::string &socket)
{
    TRY_ASSIGN(Descriptor connection, connectToBus(socket));
    sd_bus *created = nullptr;
    TRY(checkBus(::sd_bus_new(&created)));
    Bus bus(created, &::sd_bus_close_unref);
    TRY(checkBus(::sd_bus_set_fd(created, connection.get(), connection.get())));
    connection.release();
    TRY(checkBus(::sd_bus_set_bus_client(created, 1)));
    TRY(checkBus(::sd_bus_start(created)));
    return Systemd(std::move(bus));
}

Result<> Systemd::start(const Scope &scope) const
{
    Job job{cgroupNameOf(scope.launcher) + ".scope"};
    sd_bus_slot *slot = nullptr;
    TRY(checkBus(::sd_bus_match_signal_async(m_bus.get(), &slot, service, object, manager, "JobRemoved",
                                             &Job::noteEnd, nullptr, &job)));
    const std::unique_ptr<sd_bus_slot, decltype(&::sd_bus_slot_unref)> listening(slot, &::sd_bus_slot_unref);

    TRY_ASSIGN(const BusMessage call, newCall(m_bus.get(), "StartTransientUnit"));
    TRY(describe(scope, job.unit, call.get()));
    TRY(send(m_bus.get(), call, scopeTimeout));
    return job.await(m_bus.get());
}

Result<> Systemd::reload() const
{
    TRY_ASSIGN(const BusMessage call, newCall(m_bus.get(), "Reload"));
    return send(m_bus.get(), call, reloadTimeout);
}

} // namespace glovebox
