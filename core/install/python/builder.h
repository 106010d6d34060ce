#pragma once

#include "install/python/python_choice.h"
#include "install/source.h"

namespace glovebox {

/// Makes ".venv" in a tool's code: with uv where the user has it, and otherwise with venv and pip. They run
/// in a sandbox, which on Linux shows the code at the path that it will have in a run.
class Builder {
public:
    /// `interpreter` is a path, or a name on PATH.
    static Result<Builder> find(const Fetch &fetch, const QString &interpreter);
    /// The file in the sandbox that holds `pins`.
    static QString pinsFile();

    /// `what` are the arguments of "pip install" that name the packages.
    [[nodiscard]] Result<> build(const QStringList &what) const;

    // The steps of that.
    [[nodiscard]] Result<> prepare(bool willInstall) const;
    [[nodiscard]] Result<> install(const QStringList &what) const;
    [[nodiscard]] Result<> finish() const;

    /// The newest that has a wheel, whatever Python it asks for. Empty if there is none. It follows
    /// prepare().
    [[nodiscard]] QString newestVersion(const Requirement &wanted) const;
    /// Notes in the fetch's standing which version was too fresh, now that `taken` has been chosen.
    void noteNewer(const Requirement &wanted, const QString &taken) const;
    /// Turns the project's uv.lock into versions and hashes, which any index can serve.
    [[nodiscard]] Result<QStringList> lockedRequirements(const QStringList &extras) const;

    Fetch fetch;
    QString uv;
    PackageIndex index;
    Runtime python;
    QByteArray pins;

private:
    enum class Reach : std::uint8_t { Nothing, Index };

    [[nodiscard]] QStringList installCommand() const;
    /// The package that pip missed, if that is only for want of a wheel. Else empty.
    [[nodiscard]] QString sourceThatPipLacks(const QString &complaint) const;
    /// Returns the last lines that it printed.
    [[nodiscard]] Result<QStringList> run(const QString &stage, const QStringList &command,
                                          Reach reach = Reach::Nothing) const;
};

/// Within `code`: the environment's folder of packages.
QString sitePackagesOf(const QString &code);

} // namespace glovebox
