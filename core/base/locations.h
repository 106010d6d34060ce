#pragma once

#include "base/literals.h"
#include "base/system.h"

#include <QStringList>

namespace glovebox {

/// Where things are for one user. All paths are absolute and have their links resolved, and
/// forward slashes.
struct Locations {
    QString state;        ///< Holds all that Glovebox stores, sockets included.
    QString defaultState; ///< Where `state` is for a client that passes on nothing but HOME.
    QString home;
    QString config;   ///< The user's configuration folder.
    QString session;  ///< Holds the desktop's sockets or, on Windows, our locks; may be empty.
    QString programs; ///< Holds glovebox and glovebox-gui.
    QString helpers;  ///< Holds the programs that only Glovebox starts.
    QStringList searchPath;
    System system = thisSystem();
    QString shelf; ///< If set, tools and their homes are those in this folder of the trash, or of staging.

    /// For this process. `chosenState` is the --home option, and may be empty.
    static Locations detect(const QString &chosenState);

    [[nodiscard]] QString tools() const { return shelfOrState() + u"/tools"_s; }
    [[nodiscard]] QString homes() const { return shelfOrState() + u"/homes"_s; }
    [[nodiscard]] QString trash() const { return state + u"/trash"_s; }
    [[nodiscard]] QString code() const { return state + u"/code"_s; }
    [[nodiscard]] QString tool(const QString &name) const
    {
        return isTrial(name) ? trial(name) : tools() + u'/' + name;
    }
    [[nodiscard]] QString privateHome(const QString &name) const
    {
        return (isTrial(name) ? trial(name) + u"/homes"_s : homes()) + u'/' + name;
    }
    [[nodiscard]] QString logs(const QString &name) const
    {
        return (isTrial(name) ? trial(name) : state) + u"/logs/"_s + name;
    }
    [[nodiscard]] QString journals() const { return state + u"/journal"_s; }
    [[nodiscard]] QString staging() const { return state + u"/staging"_s; }
    [[nodiscard]] QString diagnostics() const { return state + u"/diagnostics"_s; }
    [[nodiscard]] QString runs() const { return state + u"/runs"_s; }
    [[nodiscard]] QString commandLine() const { return program(programs, u"glovebox"_s); }
    [[nodiscard]] QString window() const { return program(programs, u"glovebox-gui"_s); }
    [[nodiscard]] QString helper(const QString &name) const { return program(helpers, name); }

    /// The arguments that make `glovebox` find this state whatever its environment; none for the default.
    [[nodiscard]] QStringList stateArguments() const
    {
        return state == defaultState ? QStringList() : QStringList{u"--home"_s, state};
    }

    /// Begins the name of a version that an update is trying out. All that it has lies in a staging folder.
    static constexpr QStringView trialPrefix = u"_trial-";
    static bool isTrial(const QString &name) { return name.startsWith(trialPrefix); }

private:
    /// Sets the home, configuration and session folders, and the default state. Returns where the state is if
    /// nobody chose.
    QString findUsersFolders();
    [[nodiscard]] QString program(const QString &folder, const QString &name) const
    {
        return folder + u'/' + name + (system == System::Windows ? u".exe"_s : QString());
    }
    [[nodiscard]] QString trial(const QString &name) const
    {
        return staging() + u'/' + name.sliced(trialPrefix.size());
    }
    [[nodiscard]] const QString &shelfOrState() const { return shelf.isEmpty() ? state : shelf; }
};

} // namespace glovebox
