#pragma once

#include "protocol/windows/system.h"

#include <chrono>
#include <functional>
#include <optional>

namespace glovebox::host {

// Windows cannot wait for a pipe, a console or a file to be ready, so each of these has a thread that waits
// in the call itself. `wake` is called on that thread, and never once the destructor has returned.

class PumpState;

/// Reads one block ahead, so that a writer soon has to wait if nothing is taken.
class ReadPump {
public:
    ReadPump(HANDLE source, std::function<void()> wake);
    ~ReadPump();
    ReadPump(const ReadPump &) = delete;
    ReadPump(ReadPump &&) = delete;
    ReadPump &operator=(const ReadPump &) = delete;
    ReadPump &operator=(ReadPump &&) = delete;

    /// Nothing if no block comes in that time. An empty one is the end.
    std::optional<std::string> take(std::chrono::milliseconds timeout = {});

private:
    std::shared_ptr<PumpState> m_state;
};

/// Writes blocks in their order. It wakes its owner when all are written, or cannot be.
class WritePump {
public:
    WritePump(HANDLE sink, std::function<void()> wake);
    /// Gives what is left a moment to be written.
    ~WritePump();
    WritePump(const WritePump &) = delete;
    WritePump(WritePump &&) = delete;
    WritePump &operator=(const WritePump &) = delete;
    WritePump &operator=(WritePump &&) = delete;

    void write(std::string bytes);
    [[nodiscard]] std::size_t backlog() const;
    [[nodiscard]] bool hasFailed() const;
    /// Without a write. Only a pipe tells.
    [[nodiscard]] bool readerHasGone() const;

private:
    std::shared_ptr<PumpState> m_state;
};

} // namespace glovebox::host
