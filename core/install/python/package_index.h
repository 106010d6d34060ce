#pragma once

#include "base/locations.h"
#include "model/policy.h"

#include <QProcessEnvironment>

namespace glovebox {

constexpr QStringView publicIndex = u"https://pypi.org/simple";

/// Where Python packages come from, by the user's own settings for pip and uv.
struct PackageIndex {
    QString url; ///< Empty if there are only links.
    QStringList extraUrls;
    QStringList links;        ///< Pages and folders of files: "find-links".
    bool searchesAll = false; ///< uv goes on past the first index that has a name, as pip always does.

    /// As for those programs, a variable outranks the user's file, and that the system's.
    static Result<PackageIndex> configured(const Locations &locations,
                                           const QProcessEnvironment &environment);
    /// The public one, and the one that stands for it here.
    [[nodiscard]] QStringList usualIndexes() const;
    [[nodiscard]] QStringList addresses() const;
    /// Those of them that are on this computer, as paths.
    [[nodiscard]] QStringList folders() const;
    /// What sets "PIP" or "UV" to them. An address may hold a password, and other users can see arguments.
    [[nodiscard]] QMap<QString, QString> variablesFor(const QString &program) const;
    /// The grants that reach them, and nothing else.
    [[nodiscard]] Policy grants() const;
};

} // namespace glovebox
