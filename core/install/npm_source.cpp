#include "base/files.h"
#include "base/json.h"
#include "base/paths.h"
#include "base/process.h"
#include "install/npm_manifest.h"
#include "install/runtime_finder.h"
#include "install/source.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace glovebox {
namespace {

/// What npm prints, read as it comes: a count for the progress, and its errors for the user.
class NpmOutput {
public:
    void take(const QString &line)
    {
        constexpr qsizetype maxErrorLines = 40;
        static const QRegularExpression error(u"^npm (?:error|ERR!) (.+)"_s);
        if (line.startsWith(u"npm http fetch GET 200") && line.contains(u".tgz"))
            ++m_packages;
        if (const auto match = error.match(line);
            match.hasMatch() && m_errors.size() < maxErrorLines && !line.contains(u"A complete log"))
            m_errors.append(match.captured(1).trimmed());
    }

    [[nodiscard]] QString progress() const
    {
        return m_packages == 0 ? Tr::tr("Working out its dependencies")
                               : Tr::tr("Packages fetched: %1").arg(m_packages);
    }

    [[nodiscard]] Failure failure(const QString &specifier) const
    {
        if (m_errors.contains(u"code E404") || m_errors.contains(u"code ETARGET")) {
            return fail(
                ErrorCode::NotFound,
                Tr::tr("The npm registry does not have %1, or something that it depends on.").arg(specifier),
                Tr::tr("Check the name and the version."));
        }
        return fail(ErrorCode::System,
                    Tr::tr("npm could not install %1: %2").arg(specifier, m_errors.mid(0, 4).join(u"; ")),
                    Tr::tr("Check the network and npm's registry setting, and try again."));
    }

private:
    int m_packages = 0;
    QStringList m_errors;
};

class NpmSource : public Source {
public:
    NpmSource(QString name, QString specifier, Locations locations)
        : m_name(std::move(name))
        , m_specifier(std::move(specifier))
        , m_locations(std::move(locations))
    {
    }

    [[nodiscard]] QString address() const override { return u"npm:"_s + m_specifier; }

    [[nodiscard]] QString suggestedName() const override
    {
        const QString fromProfile = textAt(npmProfile(m_name), "name");
        return fromProfile.isEmpty() ? toolNameFrom(m_name) : fromProfile;
    }

    [[nodiscard]] Result<Package> fetch(const QString &code, const QString &scratch,
                                        const Progress &progress) const override
    {
        TRY(makePrivateFolder(code));
        // A name of its own keeps the staging folder's out of the lock file, and so out of the digest.
        TRY(writePrivateFile(code + u"/package.json"_s, R"({"name": "glovebox-tool", "private": true})"));
        TRY(runNpm(code, scratch, progress));

        const QString folder = u"node_modules/"_s + m_name;
        TRY_ASSIGN(Manifest manifest, npmManifest(m_name, code + u'/' + folder));
        return Package{std::move(manifest), folder};
    }

private:
    [[nodiscard]] QStringList arguments(const QString &scratch) const
    {
        // A dependency on a git repository would run its "prepare" script even with scripts off, so npm is
        // given no git to fetch it with. It is given no --prefix either, which would hide its global
        // settings.
        return {u"install"_s,
                u"--ignore-scripts"_s,
                u"--git=false"_s,
                u"--save"_s,
                u"--save-exact"_s,
                u"--package-lock"_s,
                u"--global=false"_s,
                u"--omit=dev"_s,
                u"--no-audit"_s,
                u"--no-fund"_s,
                u"--no-update-notifier"_s,
                u"--no-color"_s,
                u"--loglevel=http"_s,
                u"--workspaces=false"_s,
                u"--cache"_s,
                scratch,
                u"--"_s,
                m_specifier};
    }

    [[nodiscard]] Result<> runNpm(const QString &code, const QString &scratch, const Progress &progress) const
    {
        TRY_ASSIGN(const Runtime node, RuntimeFinder(m_locations, {}).find(u"node"_s));
        const QStringList searchPath = QStringList{parentOf(node.path)} + m_locations.searchPath;
        const QString program = QStandardPaths::findExecutable(u"npm"_s, searchPath);
        if (program.isEmpty()) {
            return fail(ErrorCode::NotFound,
                        Tr::tr("The program “npm” was not found beside %1 or on PATH.").arg(node.path),
                        Tr::tr("Install npm, and try again."));
        }

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"PATH"_s, searchPath.join(u':'));
        QProcess npm;
        tieToThisThread(npm);
        npm.setProcessEnvironment(environment);
        npm.setWorkingDirectory(code);
        npm.setProcessChannelMode(QProcess::MergedChannels);
        npm.setStandardInputFile(QProcess::nullDevice());
        npm.start(program, arguments(scratch));
        if (!npm.waitForStarted())
            return fileFailure(program, npm.errorString());

        NpmOutput output;
        for (bool running = true; running;) {
            progress.report(Tr::tr("Downloading"), output.progress());
            if (progress.isCancelled())
                npm.kill();
            constexpr int millisBetweenReports = 100;
            running = !npm.waitForFinished(millisBetweenReports) && npm.state() != QProcess::NotRunning;
            while (npm.canReadLine())
                output.take(QString::fromUtf8(npm.readLine()));
        }
        TRY(progress.carryOn());
        if (npm.exitStatus() != QProcess::NormalExit || npm.exitCode() != 0)
            return output.failure(m_specifier);
        return {};
    }

    QString m_name;
    QString m_specifier;
    Locations m_locations;
};

} // namespace

Result<std::unique_ptr<Source>> npmSource(const QString &specifier, const Locations &locations)
{
    // Narrower than npm's own grammar, which would also take a URL, a path, an alias or a repository.
    static const QRegularExpression form(
        uR"(\A((?:@[a-z0-9][a-z0-9._-]*/)?[A-Za-z0-9][A-Za-z0-9._-]*)(?:@[A-Za-z0-9^~<>=*][A-Za-z0-9^~<>=*.+| -]*)?\z)"_s);
    static const QRegularExpression archive(uR"(\.(tgz|tar|tar\.gz)\z)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(specifier);
    if (!match.hasMatch() || archive.match(specifier).hasMatch()) {
        return fail(
            ErrorCode::InvalidInput, Tr::tr("“%1” is not the name of an npm package.").arg(specifier),
            Tr::tr("Write npm:PACKAGE or npm:@SCOPE/PACKAGE, with @VERSION after it if you want one."));
    }
    return std::make_unique<NpmSource>(match.captured(1), specifier, locations);
}

} // namespace glovebox
