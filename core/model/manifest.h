#pragma once

#include "base/json_fwd.h"
#include "model/policy.h"

#include <memory>

namespace glovebox {

/// One entry of a manifest's user_config.
struct Setting {
    enum class Type : std::uint8_t { String, Number, Boolean, Directory, File };

    QString key;
    Type type = Type::String;
    QString title;
    QString description;
    bool required = false;
    bool multiple = false;
    bool sensitive = false;
    QStringList defaults;
    std::optional<double> least;
    std::optional<double> most;
};

/// The key in _meta for what other formats say about a start, and MCPB has no member for.
inline constexpr std::string_view launchBlockKey = "org.glovebox.launch";

/// An MCPB manifest, with the overrides for this platform applied. Its texts still hold their placeholders.
struct Manifest {
    QString name;
    QString title;
    QString version;
    QString description;
    QString author;

    QString entryPoint;       ///< "." where no one file is.
    bool isUvProject = false; ///< Its pyproject.toml says what to install into its .venv.
    QString workingFolder;    ///< Within the package. Empty for the usual one.
    int httpPort = 0;         ///< Where it serves MCP, if not on standard input and output.
    QString command;
    QStringList arguments;
    QMap<QString, QString> environment;
    QList<Setting> settings;
    Request request;

    /// As it was read. This is what is stored, so a later version finds what this one passed over.
    std::shared_ptr<const Json> document;

    /// Strict about what runs, lenient about what describes.
    static Result<Manifest> parse(const Json &document);
    [[nodiscard]] const Setting *findSetting(const QString &key) const;
};

} // namespace glovebox
