#pragma once

#include "plan/view.h"

namespace glovebox {

/// Where a run finds its home.
struct HomeView {
    QString path;           ///< What HOME is.
    bool isPrivate = false; ///< The private home is mounted there, at the user's own path.
    QStringList usersNames; ///< At its top: what is written beneath these was meant for the user.
    QMap<QString, QString> variables;

    /// Adds the private home to a view that has its grants and its runtime. It is at `secondName` in any
    /// case.
    static HomeView place(View &view, const QString &usersHome, const QString &privateFolder,
                          const QString &secondName, bool executable);
    /// With nothing mounted, the user's own path is the home, and variables lead to private folders.
    static HomeView onWindows(const QString &usersHome, const QString &privateFolder,
                              const QString &secondName);
};

/// Makes the caller's working folder exist, empty if it is not granted. False if it cannot.
bool placeWorkingFolder(View &view, const QString &folder);

} // namespace glovebox
