#include "host/pumps.h"

#include <winternl.h>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace glovebox::host {

using namespace std::chrono_literals;

/// Shared with the thread, which may be left behind in a call that cannot be cancelled, as on a console.
class PumpState {
public:
    PumpState(HANDLE stream, std::function<void()> wake)
        : handle(copyOf(stream))
        , isPipe(::GetFileType(handle.get()) == FILE_TYPE_PIPE)
        , m_wake(std::move(wake))
    {
    }

    /// One ReadFile or WriteFile, whether or not the handle is an overlapped one. Nothing on failure.
    template<typename Call, typename Byte>
    std::optional<DWORD> transfer(Call call, Byte *bytes, std::size_t size)
    {
        // A file would take it for a position.
        OVERLAPPED *request = isPipe ? &m_request : nullptr;
        DWORD count = 0;
        const bool isDone = call(handle.get(), bytes, static_cast<DWORD>(size), &count, request)
                            || (request && ::GetLastError() == ERROR_IO_PENDING
                                && ::GetOverlappedResult(handle.get(), request, &count, TRUE));
        return isDone ? std::optional(count) : std::nullopt;
    }

    /// With the lock held.
    void announce()
    {
        changed.notify_all();
        if (!isAbandoned)
            m_wake();
    }

    void abandon(std::unique_lock<std::mutex> &held)
    {
        isAbandoned = true;
        changed.notify_all();
        // Repeated, as the thread may be just about to make its call.
        for (int tries = 0; isPipe && !isOver && tries < 50; ++tries) {
            ::CancelIoEx(handle.get(), &m_request);
            changed.wait_for(held, 10ms);
        }
    }

    /// The handle closes now, so that the other end sees that before the pump's destructor returns.
    void finish()
    {
        handle.reset();
        isOver = true;
        announce();
    }

    Handle handle;
    bool isPipe;
    std::mutex mutex;
    std::condition_variable changed;
    std::deque<std::string> blocks;
    std::size_t backlog = 0;
    bool isOver = false;
    bool isAbandoned = false;

private:
    std::function<void()> m_wake;
    Handle m_event{::CreateEventW(nullptr, TRUE, FALSE, nullptr)};
    OVERLAPPED m_request{.hEvent = m_event.get()};
};

namespace {

void keepReading(const std::shared_ptr<PumpState> &state)
{
    std::string block(std::size_t{64} * 1024, '\0');
    std::unique_lock held(state->mutex);
    while (!state->isAbandoned) {
        held.unlock();
        const std::optional<DWORD> count = state->transfer(::ReadFile, block.data(), block.size());
        held.lock();
        // From a pipe, no bytes are an empty write, and the end is an error.
        if (!count || (*count == 0 && !state->isPipe))
            break;
        if (*count == 0)
            continue;
        state->blocks.push_back(block.substr(0, *count));
        state->announce();
        state->changed.wait(held, [&] { return state->blocks.empty() || state->isAbandoned; });
    }
    state->finish();
}

void keepWriting(const std::shared_ptr<PumpState> &state)
{
    std::unique_lock held(state->mutex);
    for (;;) {
        state->changed.wait(held, [&] { return !state->blocks.empty() || state->isAbandoned; });
        if (state->isAbandoned)
            break;
        // Adding to a deque moves none of its elements.
        std::string &block = state->blocks.front();
        held.unlock();
        const std::optional<DWORD> count = state->transfer(::WriteFile, block.data(), block.size());
        held.lock();
        if (!count)
            break;
        state->backlog -= *count;
        if (block.erase(0, *count).empty())
            state->blocks.pop_front();
        if (state->backlog == 0)
            state->announce();
    }
    state->finish();
}

} // namespace

ReadPump::ReadPump(HANDLE source, std::function<void()> wake)
    : m_state(std::make_shared<PumpState>(source, std::move(wake)))
{
    std::thread(keepReading, m_state).detach();
}

ReadPump::~ReadPump()
{
    std::unique_lock held(m_state->mutex);
    m_state->abandon(held);
}

std::optional<std::string> ReadPump::take(std::chrono::milliseconds timeout)
{
    std::unique_lock held(m_state->mutex);
    if (!m_state->changed.wait_for(held, timeout,
                                   [this] { return !m_state->blocks.empty() || m_state->isOver; }))
        return std::nullopt;
    if (m_state->blocks.empty())
        return std::string();
    std::string block = std::move(m_state->blocks.front());
    m_state->blocks.pop_front();
    m_state->changed.notify_all();
    return block;
}

WritePump::WritePump(HANDLE sink, std::function<void()> wake)
    : m_state(std::make_shared<PumpState>(sink, std::move(wake)))
{
    std::thread(keepWriting, m_state).detach();
}

WritePump::~WritePump()
{
    std::unique_lock held(m_state->mutex);
    m_state->changed.wait_for(held, 500ms, [this] { return m_state->backlog == 0 || m_state->isOver; });
    m_state->abandon(held);
}

void WritePump::write(std::string bytes)
{
    const std::scoped_lock held(m_state->mutex);
    m_state->backlog += bytes.size();
    m_state->blocks.push_back(std::move(bytes));
    m_state->changed.notify_all();
}

std::size_t WritePump::backlog() const
{
    const std::scoped_lock held(m_state->mutex);
    return m_state->backlog;
}

bool WritePump::hasFailed() const
{
    const std::scoped_lock held(m_state->mutex);
    return m_state->isOver;
}

bool WritePump::readerHasGone() const
{
    constexpr ULONG closing = 4; // FILE_PIPE_CLOSING_STATE
    static const auto query =
        systemFunction<decltype(::NtQueryInformationFile)>(L"ntdll.dll", "NtQueryInformationFile");
    const std::scoped_lock held(m_state->mutex);
    // The question would wait behind a write that is under way, and that write is about to tell.
    if (m_state->isOver || !m_state->isPipe || m_state->backlog > 0)
        return m_state->isOver;
    IO_STATUS_BLOCK status{};
    FILE_PIPE_LOCAL_INFORMATION pipe{};
    return query(m_state->handle.get(), &status, &pipe, sizeof pipe, FilePipeLocalInformation) >= 0
           && pipe.NamedPipeState == closing;
}

} // namespace glovebox::host
