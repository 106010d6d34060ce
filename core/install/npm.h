#pragma once

#include "install/manager_query.h"
#include "install/npm_settings.h"
#include "plan/planner.h"

namespace glovebox {

/// The user's npm, run in a sandbox whose only writable folder is `work`. The package goes into "code" there.
class Npm {
public:
    /// `registries`, by npm's names for those settings, outrank npm's own.
    static Result<Npm> find(ManagerQuery query, const QString &work,
                            const QMap<QString, QString> &registries = {});
    /// The registry that npm uses unless it is told otherwise, and the one that stands for it here.
    static Result<QStringList> usualRegistries(const Locations &locations, const QString &work);

    /// Has a package.json, and gets the package.
    [[nodiscard]] QString folder() const { return m_query.workingFolder; }
    [[nodiscard]] QString registryOf(const QString &package) const;
    /// Unconfined: for a command that fetches no package. See ManagerQuery.
    [[nodiscard]] Result<QString> ask(const QStringList &arguments) const;
    /// The one that npx would take, which need not be the latest if that wants a newer Node.
    [[nodiscard]] Result<QString> pickVersion(const QString &specifier, const QStringList &options,
                                              const Policy &moreHosts) const;

    /// It reaches only its registries and `moreHosts`, and runs no package's script.
    [[nodiscard]] Result<> install(const QString &specifier, const Policy &moreHosts,
                                   const Progress &progress) const;
    /// With no credentials, and no network but `hosts`.
    [[nodiscard]] Result<> runScripts(const Policy &hosts, const Progress &progress) const;

private:
    Npm(ManagerQuery query, QString work, Runtime runtime);
    [[nodiscard]] Result<PlannedRun> plan(const Policy &policy, const QStringList &arguments,
                                          const QByteArray &npmrc) const;
    [[nodiscard]] Result<> run(const PlannedRun &planned, const QString &stage,
                               const Progress &progress) const;

    ManagerQuery m_query;
    QString m_work;
    Runtime m_runtime;
    QStringList m_registryOptions;
    NpmSettings m_settings;
};

} // namespace glovebox
