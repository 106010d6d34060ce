#include "base/account.h"

#include "base/posix/variants.h"
#include "protocol/posix/system_error.h"

#include <grp.h>
#include <pwd.h>

namespace glovebox {
namespace {

using Scratchpad = std::array<char, 16384>;

template<typename Key, typename Lookup>
std::optional<Account> findAccount(Lookup lookup, Key key)
{
    Scratchpad scratchpad;
    passwd entry{};
    passwd *found = nullptr;
    if (lookup(key, &entry, scratchpad.data(), scratchpad.size(), &found) != 0 || !found)
        return std::nullopt;
    return Account{entry.pw_uid,
                   entry.pw_gid,
                   QString::fromUtf8(entry.pw_name),
                   QString::fromUtf8(entry.pw_dir),
                   QString::fromUtf8(entry.pw_gecos),
                   QString::fromUtf8(entry.pw_shell)};
}

std::optional<gid_t> findGroup(const QString &name)
{
    Scratchpad scratchpad;
    group entry{};
    group *found = nullptr;
    ::getgrnam_r(qUtf8Printable(name), &entry, scratchpad.data(), scratchpad.size(), &found);
    return found ? std::optional(entry.gr_gid) : std::nullopt;
}

} // namespace

Account Account::current()
{
    // A start asks several times, and each look-up may go to a directory server.
    thread_local std::optional<Account> known;
    if (!known || known->user != ::geteuid())
        known = findAccount(::getpwuid_r, ::geteuid()).value_or(Account{::geteuid(), 0, u"user"_s, u"/"_s});
    Account account = *known;
    account.group = ::getegid();
    return account;
}

Result<> becomeAccount(const QString &userAndGroup)
{
    if (::geteuid() != 0) {
        return fail(ErrorCode::Refused, Tr::tr("Only root can run Glovebox as another user."),
                    Tr::tr("Leave out --user."));
    }
    const QString groupName = userAndGroup.section(u':', 1);
    const auto account = findAccount(::getpwnam_r, qUtf8Printable(userAndGroup.section(u':', 0, 0)));
    const auto group = !account ? std::nullopt : groupName.isEmpty() ? account->group : findGroup(groupName);
    if (!account || !group) {
        return fail(ErrorCode::NotFound, Tr::tr("There is no user or group “%1”.").arg(userAndGroup),
                    Tr::tr("Give the name of an existing user, as USER or USER:GROUP."));
    }

    TRY(check(::setgroups(0, nullptr), "leave root's groups"));
    TRY(check(::setgid(*group), "change the group"));
    TRY(check(::setuid(account->user), "change the user"));
    variants::settleInAsNewUser();
    qputenv("HOME", account->home.toUtf8());
    for (const char *ofRoot :
         {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS"})
        qunsetenv(ofRoot);
    return {};
}

} // namespace glovebox
