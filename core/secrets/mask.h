#pragma once

#include "base/json_fwd.h"

#include <QByteArrayList>
#include <QStringList>

#include <bitset>

namespace glovebox {

/// A value as it is, in a JSON string, in a URL, and at each of its three alignments in Base64.
QByteArrayList spellingsOf(const QByteArray &value);

/// Those that can be masked in what a program or a model goes on to use. See couldBeOrdinaryText().
QStringList distinctiveAmong(QStringList secrets);

/// Takes known secrets out of a stream, wherever it was cut into pieces.
class SecretMask {
public:
    /// Puts "[secret]" for each of their spellings.
    explicit SecretMask(const QStringList &secrets = {});
    void add(const QByteArray &spelling, const QByteArray &replacement);
    void addSpellings(const QString &secret, const QByteArray &replacement);

    [[nodiscard]] bool isEmpty() const { return m_entries.isEmpty(); }
    [[nodiscard]] qsizetype longest() const { return isEmpty() ? 0 : m_entries.first().spelling.size(); }

    /// For a whole text, apart from the stream.
    [[nodiscard]] QByteArray applyTo(QByteArrayView text) const { return pass(text, false); }
    /// Masks each text within it.
    [[nodiscard]] Json masked(Json json) const;
    /// Holds back an ending that may be the start of a secret.
    QByteArray feed(QByteArrayView bytes);
    /// The stream has ended. Returns what was held back.
    QByteArray finish() { return applyTo(std::exchange(m_held, {})); }

private:
    struct Entry {
        QByteArray spelling;
        QByteArray replacement;
    };

    /// Leaves in `rest` what has to wait.
    QByteArray pass(QByteArrayView &rest, bool moreMayFollow) const;

    QList<Entry> m_entries; ///< Longest first, as one may lie within another.
    std::bitset<256> m_firstBytes;
    QByteArray m_held;
};

} // namespace glovebox
