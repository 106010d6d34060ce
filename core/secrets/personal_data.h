#pragma once

#include "base/error.h"
#include "base/locations.h"
#include "model/secret.h"

#include <memory>

namespace glovebox {

/// Swaps e-mail addresses, telephone and card numbers for tokens that are the same for all of a user's tools.
class PersonalData {
public:
    static constexpr const char *tokenPattern =
        R"(email-[a-z]{14}@glovebox\.invalid|(?:card|phone)-[a-z]{14})";
    /// In the map. A tool must not be able to fill the disk.
    static constexpr qsizetype maxTokens = 100'000;

    static QString folder(const Locations &locations) { return locations.state + u"/personal-data"_s; }
    static QString keyFile(const Locations &locations) { return folder(locations) + u"/map.json"_s; }
    static Result<std::optional<Secret>> storedKey(const Locations &locations);
    /// The key is a secret like any other. The first run that needs it stores `fresh`.
    static Result<Secret> key(const Locations &locations, const QByteArray &fresh);
    /// A line for each token, which begins with the token and a space.
    static QString mapFile(const Locations &locations) { return folder(locations) + u"/tokens"_s; }

    PersonalData() = default;
    virtual ~PersonalData() = default;
    Q_DISABLE_COPY_MOVE(PersonalData)

    virtual QByteArray hide(const QByteArray &text) = 0;
    /// Stores the tokens that hide() has made. If it fails, their values stay hidden and cannot be restored.
    virtual Result<> save() = 0;
    /// A token that is not in the map stays as it is.
    virtual QByteArray restore(const QByteArray &text) = 0;
};

/// See loadModule().
struct PrivacyModule {
    static constexpr const char *library = "glovebox-privacy";
    static constexpr const char *symbol = "gloveboxPrivacy";

    /// It may wait for the keychain.
    Result<std::shared_ptr<PersonalData>> (*open)(const Locations &locations);
};

} // namespace glovebox
