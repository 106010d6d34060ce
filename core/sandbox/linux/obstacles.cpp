#include "sandbox/obstacles.h"

#include "base/files.h"

#include <QFileInfo>

namespace glovebox {
namespace {

QString firstLineOf(const QString &path)
{
    constexpr qint64 longest = 4096;
    return QString::fromUtf8(readFile(path, longest).value_or("")).section(u'\n', 0, 0);
}

/// The steps that need a user namespace and the rights within it. The launcher's words are never translated.
bool isAboutRights(const Error &error)
{
    const auto failedAt = [&](const char *step) {
        return error.message.find("“" + std::string(step) + "”. Could not") != std::string::npos;
    };
    return std::ranges::any_of(
        std::array{"namespaces", "identity", "host name", "loopback", "mounts", "root"}, failedAt);
}

} // namespace

Obstacles Obstacles::detect(const QString &root)
{
    const auto setting = [&](const QString &name) {
        return firstLineOf(root + u"/proc/sys/"_s + QString(name).replace(u'.', u'/'));
    };
    Obstacles found;
    for (const QString &name : {u"kernel.unprivileged_userns_clone"_s, u"user.max_user_namespaces"_s}) {
        if (setting(name) == u'0')
            found.namespacesOffBy = name;
    }
    found.appArmorRestricts = setting(u"kernel.apparmor_restrict_unprivileged_userns"_s) == u'1';
    if (QFileInfo::exists(root + u"/.dockerenv"_s))
        found.container = u"Docker"_s;
    else if (QFileInfo::exists(root + u"/run/.containerenv"_s))
        found.container = u"Podman"_s;
    else if (QFileInfo::exists(root + u"/.flatpak-info"_s))
        found.container = u"Flatpak"_s;
    else
        found.container = firstLineOf(root + u"/run/systemd/container"_s);
    return found;
}

Error Obstacles::explain(Error error) const
{
    if (!isAboutRights(error))
        return error;
    QString remedy = remedyOf(error);
    // Then the helper would have served, and the remedy already says how to let it.
    const bool helperDeclined = error.code == ErrorCode::Refused || error.code == ErrorCode::Cancelled
                                || error.code == ErrorCode::TimedOut;
    if (!namespacesOffBy.isEmpty()) {
        if (!helperDeclined)
            remedy = Tr::tr(
                "Install Glovebox with its privileged helper, or ask an administrator to switch them on.");
        remedy = Tr::tr("User namespaces are switched off here (%1 is 0). %2").arg(namespacesOffBy, remedy);
    } else if (appArmorRestricts) {
        remedy = Tr::tr(
            "AppArmor lets only programs with a profile use their user namespaces. “glovebox doctor --fix” "
            "installs one for the launcher.");
    } else if (!container.isEmpty() && !helperDeclined) {
        remedy = Tr::tr("Glovebox is running in a container (%1), which forbids a sandbox within it. Run it "
                        "on the host.")
                     .arg(container);
    }
    error.remedy = remedy.toStdString();
    return error;
}

} // namespace glovebox
