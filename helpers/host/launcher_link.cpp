#include "host/launcher_link.h"

#include "host/processes.h"
#include "host/user.h"
#include "profiles/windows_command.h"
#include "protocol/windows/channel.h"

#include <shlobj.h>

#include <cstring>

namespace glovebox::host {

Result<std::unique_ptr<LauncherLink>>
LauncherLink::start(const std::string &program, const std::string &scratch, std::function<void()> wake)
{
    TRY_ASSIGN(HandlePipe down, HandlePipe::create());
    TRY_ASSIGN(const HandlePipe up, HandlePipe::create());
    // Always pipes: a console or a file of the caller's would be a way out.
    TRY_ASSIGN(HandlePipe in, HandlePipe::create());
    TRY_ASSIGN(HandlePipe out, HandlePipe::create());
    TRY_ASSIGN(HandlePipe errors, HandlePipe::create());
    const auto numberOf = [](const Handle &end) { return std::to_string(::HandleToULong(end.get())); };

    auto link = std::make_unique<LauncherLink>();
    // Without a console, so that Ctrl+C reaches the supervisor alone, which then ends the tool in good order.
    TRY_ASSIGN(link->process,
               startProcess({.command = {program, numberOf(down.readEnd), numberOf(up.writeEnd)},
                             .streams = {in.readEnd.get(), out.writeEnd.get(), errors.writeEnd.get()},
                             .others = {down.readEnd.get(), up.writeEnd.get()},
                             .environment = windowsEnvironment({"TMP=" + scratch}, knownFolder(CSIDL_WINDOWS),
                                                               knownFolder(CSIDL_LOCAL_APPDATA)),
                             .flags = DETACHED_PROCESS}));
    link->input = std::move(in.writeEnd);
    link->output = std::move(out.readEnd);
    link->error = std::move(errors.readEnd);
    link->m_outgoing = std::move(down.writeEnd);
    link->m_incoming = std::make_unique<ReadPump>(up.readEnd.get(), std::move(wake));
    return link;
}

Result<> LauncherLink::send(const Message &message) const
{
    return Channel({}, copyOf(m_outgoing.get())).send(message);
}

std::optional<Message> LauncherLink::receive(std::chrono::milliseconds timeout)
{
    while (!m_hasEnded) {
        DWORD length = 0;
        std::memcpy(&length, m_unread.data(), std::min(m_unread.size(), sizeof length));
        if (m_unread.size() >= sizeof length + length) {
            Result<Message> message = decode(std::string_view(m_unread).substr(sizeof length, length));
            m_unread.erase(0, sizeof length + length);
            m_hasEnded = !message;
            return message ? std::optional(std::move(*message)) : std::nullopt;
        }
        const std::optional<std::string> block = m_incoming->take(timeout);
        if (!block)
            break;
        m_hasEnded = block->empty();
        m_unread += *block;
    }
    return std::nullopt;
}

} // namespace glovebox::host
