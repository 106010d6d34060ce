#pragma once

#include "install/manager_query.h"
#include "install/python/package_index.h"

namespace glovebox {

/// A Python package as it is asked for: "name[extras]>=1".
struct Requirement {
    QString name;
    QString extras;   ///< With their brackets.
    QString versions; ///< With their operators.

    /// What follows "pypi:".
    static Result<Requirement> parse(const QString &specifier);
    [[nodiscard]] QString text() const { return name + extras + versions; }
    [[nodiscard]] bool namesOneVersion() const
    {
        return versions.startsWith(u"==") && !versions.contains(u'*');
    }
};

/// As the index compares names.
QString normalName(const QString &name);

/// What uvx or pipx would install, and all that it takes to install the same.
struct PythonChoice : PackageChoice {
    QString python;
    PackageIndex index;
    QByteArray pins; ///< A file of requirements that no other index's package of that name satisfies.
    bool needsPip = false;

    /// `work` is a folder for its own use.
    static Result<PythonChoice> ask(const ManagerQuery &query, const Requirement &wanted,
                                    const QString &work);
};

Result<PythonChoice> askUv(const ManagerQuery &query, const Requirement &wanted, const QString &work);
Result<PythonChoice> askPipx(ManagerQuery query, const Requirement &wanted);
/// Whether uv takes that version for one of those that are wanted.
Result<bool> uvAccepts(const ManagerQuery &query, const Requirement &wanted, const QString &version,
                       const QString &work);
/// For a launcher that would build a version, where the answer to our question was an older wheel.
Failure comesOnlyAsSource(const Requirement &wanted, const QString &version);

} // namespace glovebox
