#pragma once

#include <QProcessEnvironment>

namespace glovebox {

/// What the process that asks for a run passes on to it.
struct Caller {
    QStringList arguments;
    QProcessEnvironment environment; ///< The tool gets only its locale and the granted variables.
    QString workingFolder;           ///< Without links.
    QStringList roots;               ///< The client's, likewise.

    /// The folders that its arguments name.
    [[nodiscard]] QStringList namedFolders() const;
    /// All that says which projects it works in.
    [[nodiscard]] QStringList places() const { return roots + namedFolders() << workingFolder; }

    static Caller current(const QStringList &arguments);
};

} // namespace glovebox
