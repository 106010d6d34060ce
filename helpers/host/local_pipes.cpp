#include "host/local_pipes.h"

#include "host/user.h"

#include <sddl.h>

#include <array>

namespace glovebox::host {
namespace {

std::wstring pathOfPipe(const std::string &name)
{
    return wide(R"(\\.\pipe\)" + name);
}

Result<Handle> createInstance(const std::string &name, DWORD flags)
{
    constexpr std::string_view action = "listen on a pipe";
    constexpr DWORD bufferSize = 64 * 1024;
    TRY_ASSIGN(const std::string user, userSid());
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    // The owner is named, as that of an elevated process would be the administrators.
    TRY(check(
        ::ConvertStringSecurityDescriptorToSecurityDescriptorW(
            wide("O:" + user + "D:P(A;;GA;;;" + user + ')').c_str(), SDDL_REVISION_1, &descriptor, nullptr),
        action));
    const LocalMemory owned(descriptor);
    SECURITY_ATTRIBUTES security{sizeof security, descriptor, FALSE};
    return own(::CreateNamedPipeW(pathOfPipe(name).c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | flags,
                                  PIPE_REJECT_REMOTE_CLIENTS, PIPE_UNLIMITED_INSTANCES, bufferSize,
                                  bufferSize, 0, &security),
               action);
}

} // namespace

Result<std::unique_ptr<PipeListener>> PipeListener::create(const std::string &name,
                                                           std::function<void(Handle)> accept)
{
    TRY_ASSIGN(Handle first, createInstance(name, FILE_FLAG_FIRST_PIPE_INSTANCE));
    return std::make_unique<PipeListener>(name, std::move(first), std::move(accept));
}

PipeListener::PipeListener(std::string name, Handle first, std::function<void(Handle)> accept)
    : m_name(std::move(name))
    , m_accept(std::move(accept))
    , m_stop(::CreateEventW(nullptr, TRUE, FALSE, nullptr))
    , m_thread(&PipeListener::serve, this, std::move(first))
{
}

PipeListener::~PipeListener()
{
    ::SetEvent(m_stop.get());
    m_thread.join();
}

void PipeListener::serve(Handle waiting)
{
    const Handle connected(::CreateEventW(nullptr, TRUE, FALSE, nullptr));
    while (waiting) {
        OVERLAPPED request{.hEvent = connected.get()};
        // Any other outcome means that a caller has come already. It may have gone too, and left a message.
        if (!::ConnectNamedPipe(waiting.get(), &request) && ::GetLastError() == ERROR_IO_PENDING) {
            const std::array events{m_stop.get(), connected.get()};
            if (::WaitForMultipleObjects(events.size(), events.data(), FALSE, INFINITE) == WAIT_OBJECT_0) {
                DWORD unused = 0;
                ::CancelIoEx(waiting.get(), &request);
                ::GetOverlappedResult(waiting.get(), &request, &unused, TRUE);
                return;
            }
        }
        // The next instance comes first, so that the name is never free for another to take.
        Result<Handle> next = createInstance(m_name, 0);
        m_accept(std::exchange(waiting, next ? std::move(*next) : Handle()));
    }
}

Result<Handle> connectToPipe(const std::string &name)
{
    constexpr std::string_view action = "connect to a pipe";
    constexpr DWORD timeoutMillis = 100;
    const std::wstring path = pathOfPipe(name);
    const auto open = [&] {
        // The listener may learn who this is, and may not act as it.
        return own(::CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, OPEN_EXISTING,
                                 FILE_FLAG_OVERLAPPED | SECURITY_SQOS_PRESENT | SECURITY_IDENTIFICATION,
                                 nullptr),
                   action);
    };
    Result<Handle> pipe = open();
    // It is busy between one caller and the next instance.
    for (int tries = 0; !pipe && tries < 5 && ::WaitNamedPipeW(path.c_str(), timeoutMillis); ++tries)
        pipe = open();
    if (!pipe)
        return pipe;
    TRY_ASSIGN(const std::string owner, ownerOf(pipe->get()));
    if (owner != userSid().value_or(""))
        return systemFailure(action, ERROR_INVALID_OWNER);
    return pipe;
}

} // namespace glovebox::host
