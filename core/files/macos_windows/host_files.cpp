#include "files/host_files.h"

// Only a state folder that was brought here from Linux has a journal, and its paths are not this system's.
namespace glovebox::host_files {

journal::State stateOf(const std::string & /*path*/)
{
    return {journal::State::Type::Other};
}

bool isTouchedAfter(const std::string & /*path*/, qint64 /*millis*/)
{
    return true;
}

std::optional<QByteArray> contentOf(const std::string & /*path*/, qint64 /*maxBytes*/)
{
    return std::nullopt;
}

Result<> takeBack(const Change & /*change*/)
{
    return fail(ErrorCode::Unsupported, Tr::tr("Changes can be undone only on Linux."), {});
}

} // namespace glovebox::host_files
