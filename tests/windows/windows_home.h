#pragma once

#include "support/system.h"
#include "support/test_home.h"

#include <QDir>

namespace glovebox::testing {

/// A profile as Windows lays it out, for a user whose name has a space and accents. Nothing is accepted in
/// it.
class WindowsHome : public TestHome {
public:
    WindowsHome()
    {
        workingFolder = makeFolder(inProfile({}));
        environment.insert(u"USERPROFILE"_s, native({}));
        environment.insert(u"APPDATA"_s,
                           QDir::toNativeSeparators(makeFolder(inProfile(u"AppData/Roaming"_s))));
        environment.insert(u"LOCALAPPDATA"_s,
                           QDir::toNativeSeparators(makeFolder(inProfile(u"AppData/Local"_s))));
    }

    /// For TestHome's functions.
    static QString inProfile(const QString &relative) { return u"../Users/Zoë Müller/"_s + relative; }
    [[nodiscard]] QString native(const QString &relative) const
    {
        return QDir::toNativeSeparators(path(inProfile(relative)));
    }

    [[nodiscard]] Ran acceptGapsUnderWine() const
    {
        return glovebox(u"settings --notifications off --prompts off --accept-gaps"_s,
                        {isWine() ? u"filesystem,network"_s : u"none"_s});
    }
};

} // namespace glovebox::testing
