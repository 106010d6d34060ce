#pragma once

#include "base/json_fwd.h"
#include "model/manifest.h"

namespace glovebox {

/// A well-known server, with the narrowest permissions that serve it. See resources/catalogue.json.
struct CatalogueEntry {
    enum class Trial : std::uint8_t { None, Start, Calls };
    QString name; ///< For the tool.
    QString title;
    QString description; ///< Translated. The manifest has it in English, because that is stored.
    QString publisher;
    QString icon;
    QString registry; ///< "npm", "pypi" or "builtin".
    QString package;
    QString version; ///< The one that was tried, if one was.
    Trial trial = Trial::None;
    QStringList replaces; ///< The container images and the hosts of remote servers that do the same work.
    Manifest manifest;    ///< Its settings and request, for showing before the install.
    std::shared_ptr<const Json> profile;

    [[nodiscard]] QString source() const;
    [[nodiscard]] bool matches(const QString &words) const;
    /// What it asks for, in a few words.
    [[nodiscard]] QString needs() const;
    [[nodiscard]] QString describeTrial() const;
    [[nodiscard]] QString explainTrial() const;
};

QString idOf(CatalogueEntry::Trial trial);

const QList<CatalogueEntry> &catalogue();
/// For a tool's source, such as "npm:PACKAGE" or "npm:PACKAGE@VERSION". Null if it is not in the catalogue.
const CatalogueEntry *catalogueEntryOfSource(const QString &source);

/// A manifest that was made for a package, with what its `entry` adds, if it has one.
Result<Manifest> withProfile(Json document, const CatalogueEntry *entry);

} // namespace glovebox
