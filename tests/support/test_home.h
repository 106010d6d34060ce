#pragma once

#include "base/locations.h"
#include "base/process.h"
#include "support/runner.h"

#include <QProcess>
#include <QTemporaryDir>

namespace glovebox::testing {

constexpr int timeoutMillis = 60'000;

/// What a finished command did. It reads like a Result, whose error is all that it printed.
struct Ran {
    int status = -1;
    QString output;
    QString errors;

    [[nodiscard]] bool has_value() const { return status == 0; }
    [[nodiscard]] Error error() const
    {
        return makeError({}, u"Status %1: %2"_s.arg(status).arg(output), errors);
    }
    [[nodiscard]] Json json() const { return parseJson(output.toUtf8(), {}).value_or(Json()); }
    /// For a probe: the first word of each line, such as "allowed refused".
    [[nodiscard]] QString verdicts() const;
};

/// A temporary home folder, and the means of running programs as its user.
class TestHome {
public:
    TestHome();
    ~TestHome();
    Q_DISABLE_COPY_MOVE(TestHome)

    /// Within the home folder. "../x" lies beside it.
    [[nodiscard]] QString path(const QString &relative = {}) const;
    /// These create the parents too, and return the path.
    QString makeFolder(const QString &relative) const;
    QString write(const QString &relative, const QByteArray &content) const;
    QString link(const QString &relative, const QString &target) const;
    [[nodiscard]] QByteArray read(const QString &relative) const;
    /// Every path beneath it, with each file's content, to show that nothing changed.
    [[nodiscard]] QStringList snapshot(const QString &relative) const;

    [[nodiscard]] Locations locations() const;
    /// The folder of a tool's installed files, relative to the home folder and with a slash at its end.
    [[nodiscard]] QString codeOf(const QString &tool) const;
    /// All that installs have left in the store.
    [[nodiscard]] QStringList leftovers() const;
    /// The events of all of a tool's runs.
    [[nodiscard]] QList<Json> events(const QString &tool, const QString &kind) const;

    /// Words are separated by spaces, and a leading "~" in one is this home. `more` is passed as it is.
    [[nodiscard]] QStringList words(const QString &line, const QStringList &more = {}) const;
    [[nodiscard]] std::unique_ptr<QProcess> start(const QString &program, const QStringList &arguments) const;
    [[nodiscard]] Ran run(const QString &program, const QStringList &arguments,
                          const QByteArray &input = {}) const;
    Ran glovebox(const QString &line, const QStringList &more = {}, const QByteArray &input = {}) const;
    /// Runs the probe's trials through `glovebox exec` with those options.
    Ran probe(const QString &options, const QString &trials) const;
    Ran probeUnconfined(const QString &trials) const;

    /// Makes a bundle of tests/fixtures/toy-server.js, with `patch` merged into its manifest.
    QString toyBundle(const QString &name, const QString &mode = {},
                      const Json &patch = Json::object()) const;
    Ran installToy(const QString &name, const QString &mode = {}, const Json &patch = Json::object()) const;
    Ran call(const QString &tool, const QString &function, const Json &arguments = Json::object()) const;
    /// The toy's “describe”, with its secrets unmasked.
    [[nodiscard]] Ran describeToy() const;

    /// For a test of memory, which AddressSanitizer's quarantine would spoil.
    void keepLittleOfWhatIsFreed() { environment.insert(u"ASAN_OPTIONS"_s, u"quarantine_size_mb=1"_s); }

    QProcessEnvironment environment;
    QString workingFolder;

private:
    QTemporaryDir m_folder;
};

/// Waits with the event loop running, so that a test's own listeners can answer.
Ran finish(QProcess &process);
QString gloveboxProgram();
QString probeProgram();
/// A manifest's request for permissions, as a patch.
Json requesting(const Json &block);
QList<ProcessId> descendantsOf(qint64 process);
bool allEnded(const QList<ProcessId> &processes);

} // namespace glovebox::testing
