#pragma once

#include "base/literals.h"

#include <QStringList>

namespace glovebox {

/// Where things are for one user. All paths are absolute and have their links resolved.
struct Locations {
    QString state;        ///< Holds all that Glovebox stores, sockets included.
    QString defaultState; ///< Where `state` is for a client that passes on nothing but HOME.
    QString home;
    QString config;   ///< The user's configuration folder.
    QString session;  ///< The user's runtime folder, with the desktop's sockets; may be empty.
    QString programs; ///< Holds glovebox and glovebox-gui.
    QString helpers;  ///< Holds the programs that only Glovebox starts.
    QStringList searchPath;

    /// For this process. `chosenState` is the --home option, and may be empty.
    static Locations detect(const QString &chosenState);

    [[nodiscard]] QString tools() const { return state + u"/tools"_s; }
    [[nodiscard]] QString code(const QString &tool) const { return tools() + u'/' + tool + u"/code"_s; }
    [[nodiscard]] QString privateHome(const QString &tool) const { return state + u"/homes/"_s + tool; }
    [[nodiscard]] QString logs(const QString &tool) const { return state + u"/logs/"_s + tool; }
    [[nodiscard]] QString staging() const { return state + u"/staging"_s; }
    [[nodiscard]] QString runs() const { return state + u"/runs"_s; }
    [[nodiscard]] QString commandLine() const { return programs + u"/glovebox"_s; }
    [[nodiscard]] QString helper(const QString &name) const { return helpers + u'/' + name; }

    /// The arguments that make `glovebox` find this state whatever its environment; none for the default.
    [[nodiscard]] QStringList stateArguments() const
    {
        return state == defaultState ? QStringList() : QStringList{u"--home"_s, state};
    }
};

} // namespace glovebox
