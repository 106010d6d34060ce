#pragma once

#include "base/error.h"
#include "base/locations.h"

#include <span>

namespace glovebox {

/// A language that has a catalogue in translations/.
struct Language {
    QStringView id;      ///< As it is stored and typed, and in the catalogue's name.
    QStringView ownName; ///< In that language, so that somebody who reads no other can find it.

    /// The setting that follows the system.
    static constexpr QStringView systemId = u"system";

    static std::span<const Language> all();
    /// That of the sources.
    static Language english();
    /// For `systemId`, or an id from a later version: the first of the system's that there is, or English.
    static Language of(const QString &setting);
    /// The one that GLOVEBOX_LANGUAGE gives, or else the user's preferences.
    static Language chosen(const Locations &locations);
    /// The setting for what somebody typed.
    static Result<QString> parseSetting(const QString &typed);

    /// Its name, and that a model translated it if one did.
    [[nodiscard]] QString describe() const;

    /// Makes tr() give this language from now on. Without its catalogue, texts stay as in the sources.
    void install(const Locations &locations) const;
    /// The same, and for Qt's own dialogs, menus and names of keys.
    void installForWindow(const Locations &locations) const;
    /// Makes it that of the runs that this process starts, whose reports it shows.
    void passOn() const;
};

/// For a text of resources/*.json that scripts/translations.py extracts.
QString translatedResource(const QString &text);

} // namespace glovebox
