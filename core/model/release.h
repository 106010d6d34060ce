#pragma once

#include "base/locations.h"
#include "model/image.h"
#include "model/manifest.h"
#include "model/provenance.h"

namespace glovebox {

/// The program that runs a tool, found once so that a launch depends on no PATH.
struct Runtime {
    QString name;        ///< As the manifest or the user called it: "node".
    QString path;        ///< On the host. Empty if the program is part of the tool's own code.
    QStringList folders; ///< What it needs of the host beside the system's folders; without links.
    QStringList command; ///< What comes before the tool's arguments. It may name ${__dirname}.

    bool operator==(const Runtime &) const = default;
};

/// What an install may do beyond fetching from its registry.
struct InstallRights {
    bool scripts = false; ///< Run packages' install scripts and build source distributions, confined.
    Policy hosts;
};

/// The package manager that ran a server before it was protected. Installs and updates ask it what to fetch.
struct PackageManager {
    QString name;                     ///< npm, pnpm, yarn, bun, uv or pipx. Empty if there was none.
    QString folder;                   ///< Where it is, if the entry said.
    QStringList searchPath;           ///< What the entry puts ahead of PATH.
    QMap<QString, QString> variables; ///< The entry's settings for it. None holds credentials.
    QString registry;                 ///< The host or folder that had the package.
    QString registryDigest;           ///< Of the whole address, whose path may hold a token.

    [[nodiscard]] bool isForPython() const { return name == u"uv" || name == u"pipx"; }
};

/// What Protect found out about the way in which a client starts the server.
struct ClientLaunch {
    QStringList searchPath;      ///< Where a command that runs as it is written finds other programs.
    bool needsArguments = false; ///< The command is only a shell or a toolchain. Its entry has the rest.
    QList<Grant> inEachProject;  ///< As in a Request, for a manifest that does not say.
};

/// What the user chose about an install, beside its source. An update goes by the same choices.
struct InstallOptions {
    InstallRights rights;
    QString program;     ///< Which to start, of a package or archive that has several.
    bool link = false;   ///< Run a folder in place.
    QStringList command; ///< For a folder, in place of a manifest: the program and its arguments.
    PackageManager manager;
    bool startsInFolder = false; ///< The command works in its own folder, wherever it is started.
    QString python;              ///< The version that a Python package is to run on, as uv takes it.
    QStringList with;            ///< More packages for its environment.
    ClientLaunch launch;
    QStringList headers; ///< For a remote server.
    ContainerOptions container;
};

/// The places in a tool's files that one rule of the scan matched.
struct ScanFinding {
    QString rule;
    QStringList places; ///< The first few, as "FILE:LINE".
    int count = 0;
};

/// One installed version of a tool.
struct Release {
    QString source;
    InstallOptions options;
    Provenance provenance;
    QString installedAt;
    QString digest;        ///< Of its code: "sha256:…". Empty for a linked folder.
    QString packageFolder; ///< Within its code: where the manifest's ${__dirname} is. Empty for the top.
    Manifest manifest;
    Runtime runtime;
    QList<ScanFinding> findings;
    Policy gained; ///< What was granted for the update to this version, and goes with a rollback.
    std::optional<Image> image;

    [[nodiscard]] bool isLinked() const { return options.link; }
    /// See RemoteServer.
    [[nodiscard]] bool isRemote() const;
    /// Where its files are in the folder `code`.
    [[nodiscard]] QString entryPointIn(const QString &code) const;
    /// On the host.
    [[nodiscard]] QString codeFolder(const Locations &locations) const
    {
        return isLinked() ? source : locations.code() + u'/' + digest.section(u':', 1);
    }
};

Result<> checkContainerOptions(const Release &release);

void to_json(Json &json, const Runtime &runtime);
void from_json(const Json &json, Runtime &runtime);
void to_json(Json &json, const ScanFinding &finding);
void from_json(const Json &json, ScanFinding &finding);
void to_json(Json &json, const Release &release);
void from_json(const Json &json, Release &release);

} // namespace glovebox
