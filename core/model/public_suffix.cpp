#include "model/host_rule.h"

#include "base/system.h"

#include <QLibrary>

#include <libpsl.h>

namespace glovebox {

// Loaded here and not linked, because only a grant needs it and every start would pay for it.
Result<> checkPublicSuffix(const Rule &rule)
{
    if (rule.reach != Rule::Reach::Subdomains)
        return {};
    constexpr int libraryVersion = 5;
    // QLibrary ignores the version on Windows, where it is a part of the name.
    QLibrary library(thisSystem() == System::Windows ? u"libpsl-%1"_s.arg(libraryVersion) : u"psl"_s,
                     libraryVersion);
    const auto builtin = reinterpret_cast<decltype(&psl_builtin)>(library.resolve("psl_builtin"));
    const auto isSuffix =
        reinterpret_cast<decltype(&psl_is_public_suffix)>(library.resolve("psl_is_public_suffix"));
    if (!builtin || !isSuffix || !builtin()) {
        return fail(ErrorCode::Unsupported,
                    Tr::tr("A wildcard cannot be checked without the list of public suffixes."),
                    Tr::tr("Install libpsl, or name each host."));
    }
    if (isSuffix(builtin(), rule.host.text().toLatin1().constData()) != 0) {
        return fail(ErrorCode::Refused,
                    Tr::tr("%1 cannot be granted: anybody can get a name there.").arg(rule.toString()),
                    Tr::tr("Name the host, or a domain that has one owner."));
    }
    return {};
}

} // namespace glovebox
