#pragma once

#include "base/locations.h"
#include "model/tool.h"

namespace glovebox {

bool isNode(const QString &program);

/// Starts the real Python as a virtual environment's python.exe would, which would take a second process.
void skipRedirector(QStringList &command, QMap<QString, QString> &environment, const Runtime &runtime);

/// Tells a runtime that sizes its heap by the machine's memory how much the run may use. It would otherwise
/// let garbage pile up until the run is ended.
void tellMemoryLimit(QMap<QString, QString> &environment, const QString &program, qint64 memoryBytes);
/// Whether a tool's last output says that its runtime gave up at that limit.
bool reportsFullHeap(const QString &output);

/// The words of a script's "#!" line, as the kernel takes them. Empty for anything else.
QStringList shebangOf(const QString &path);
/// What one of the user's programs needs to see of itself: its file, and its package or its installation.
QStringList installationAround(const QString &program, const Locations &locations);

/// Works out which of the host's programs runs a command, and what that program needs to see.
class RuntimeFinder {
public:
    /// `package` is the folder of the tool's code that ${__dirname} means; empty for a command of the user's.
    RuntimeFinder(Locations locations, QString package);

    /// `command` is a name on PATH, a path, or a path within the package. `instead`, if given, is the path of
    /// a program to use in place of the host's one that would be found.
    [[nodiscard]] Result<Runtime> find(const QString &command, const QString &instead = {}) const;

private:
    [[nodiscard]] Result<Runtime> findInPackage(const QString &relativePath, const QString &instead) const;
    [[nodiscard]] Result<Runtime> findOnHost(const QString &command, const QString &instead) const;
    [[nodiscard]] Result<Runtime> interpreterOf(const QStringList &firstLine, const QString &instead) const;
    [[nodiscard]] Result<QString> locate(const QString &command, const QString &instead) const;
    [[nodiscard]] Result<Runtime> describe(const QString &name, const QString &program) const;

    Locations m_locations;
    QString m_package;
};

} // namespace glovebox
