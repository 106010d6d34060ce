#pragma once

#include "base/locations.h"
#include "install/progress.h"
#include "manifest/manifest.h"

#include <memory>

namespace glovebox {

/// A tool's code, fetched into a staging folder.
struct Package {
    Manifest manifest;
    QString folder; ///< Within the code: where the manifest's ${__dirname} is. Empty for the top.
};

/// What an install may do beyond fetching from its registry.
struct InstallRights {
    bool scripts = false; ///< Run packages' install scripts, confined and after the fetch.
    Policy hosts;
};

/// Somewhere that a tool comes from.
class Source {
public:
    /// From what the user typed: "npm:PACKAGE[@VERSION]", or the path of a folder.
    static Result<std::unique_ptr<Source>> parse(const QString &text, const Locations &locations,
                                                 const InstallRights &rights);

    Source() = default;
    virtual ~Source() = default;
    Q_DISABLE_COPY_MOVE(Source)

    /// In a form that means the same from any working folder.
    [[nodiscard]] virtual QString address() const = 0;
    /// Known before the fetch, so that a name that is taken costs no download.
    [[nodiscard]] virtual QString suggestedName() const = 0;
    /// Creates `code`. `scratch` is an empty folder that is removed afterwards.
    [[nodiscard]] virtual Result<Package> fetch(const QString &code, const QString &scratch,
                                                const Progress &progress) const = 0;
};

Result<std::unique_ptr<Source>> npmSource(const QString &specifier, const Locations &locations,
                                          const InstallRights &rights);
Result<std::unique_ptr<Source>> folderSource(const QString &path);

} // namespace glovebox
