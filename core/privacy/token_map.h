#pragma once

#include "secrets/cipher/cipher.h"
#include "secrets/personal_data.h"

#include <QFile>
#include <QHash>

namespace glovebox::privacy {

/// The values behind tokens, each encrypted on a line of a file that all runs add to.
class TokenMap {
public:
    TokenMap(const Locations &locations, QByteArray key);

    /// It is not kept until save().
    void add(const QByteArray &token, const QByteArray &value);
    Result<> save();
    std::optional<QByteArray> find(const QByteArray &token);

private:
    /// Reads what other runs have added.
    void catchUp(QFile &file);

    QString m_folder;
    QString m_path;
    QByteArray m_key;
    QHash<QByteArray, cipher::Sealed> m_stored;
    QHash<QByteArray, QByteArray> m_unsaved;
    qint64 m_bytesRead = 0;
};

} // namespace glovebox::privacy
