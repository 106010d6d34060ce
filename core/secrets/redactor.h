#pragma once

#include "secrets/markers.h"
#include "secrets/mask.h"
#include "secrets/personal_data.h"

namespace glovebox {

struct JsonPlace;
struct Tool;

/// Keeps a tool's secrets, and personal data, out of the messages that go to its client, and what took their
/// place out of the calls that go to the tool. A message in which it finds neither is returned as it came.
class Redactor {
public:
    /// The output schemas that a message may have to fit. They are asked for only if they matter.
    using Schemas = std::function<QList<Json>()>;

    /// It may wait for the keychain.
    static Result<Redactor> of(const Tool &tool, const QStringList &secrets, const Locations &locations);
    Redactor() = default;

    [[nodiscard]] QByteArray forClient(const QByteArray &message, const Schemas &schemas);
    /// Before a message from forClient() goes out, as its markers may come back to another run at once.
    [[nodiscard]] Result<> saveMarkers();

    /// For a call: restores the personal data in its arguments, if the tool may have it.
    [[nodiscard]] QByteArray forTool(const QByteArray &call) const;
    /// Fails if a marker would be left in its arguments then.
    [[nodiscard]] Result<> checkCall(const QByteArray &call) const;

private:
    /// Nothing if a secret is in it, and the schemas allow nothing in that secret's place.
    std::optional<QByteArray> redactStructured(const JsonPlace &place, const QByteArray &text,
                                               const QList<Json> &schemas);
    [[nodiscard]] QByteArray withTokens(const QByteArray &text) const;
    QByteArray withMarkers(const QByteArray &text);

    QString m_tool;
    Markers m_markers{{}};
    SecretMask m_mask;
    SecretMask m_standIns;
    std::shared_ptr<PersonalData> m_personalData; ///< Null if that is not hidden.
    bool m_restores = false;
    bool m_hasMasked = false;
};

} // namespace glovebox
