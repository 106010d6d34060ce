#pragma once

#include "base/system.h"
#include <QString>

namespace glovebox {

/// Where things are in a Python virtual environment, which Windows lays out differently.
struct VirtualEnvironment {
    QString folder = QStringLiteral(".venv");
    System system = thisSystem();

    [[nodiscard]] QString programs() const;
    [[nodiscard]] QString program(const QString &name) const;
    [[nodiscard]] QString python() const;

    // These look at the disk.

    [[nodiscard]] QString sitePackages() const;
    /// The Python that it was made with, as its pyvenv.cfg says on Windows. Empty if that does not.
    [[nodiscard]] QString basePython() const;
    /// Whether Python can run that program. Some wheels hold a compiled one in place of a script.
    [[nodiscard]] bool isScript(const QString &name) const;
};

} // namespace glovebox
