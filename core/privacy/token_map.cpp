#include "privacy/token_map.h"

#include "base/files.h"
#include "base/folder_lock.h"

namespace glovebox::privacy {

TokenMap::TokenMap(const Locations &locations, QByteArray key)
    : m_folder(PersonalData::folder(locations))
    , m_path(PersonalData::mapFile(locations))
    , m_key(std::move(key))
{
}

void TokenMap::add(const QByteArray &token, const QByteArray &value)
{
    constexpr qsizetype longestAddress = 320;
    if (value.size() <= longestAddress && m_unsaved.size() <= PersonalData::maxTokens
        && !m_stored.contains(token))
        m_unsaved.insert(token, value);
}

Result<> TokenMap::save()
{
    const QHash<QByteArray, QByteArray> values = std::exchange(m_unsaved, {});
    if (values.isEmpty())
        return {};
    TRY_ASSIGN(const FolderLock held, FolderLock::acquire(m_folder));
    QFile file(m_path);
    if (!file.open(QIODevice::ReadWrite, QFile::ReadOwner | QFile::WriteOwner))
        return fileFailure(m_path, file.errorString());
    catchUp(file);

    QByteArray lines;
    qsizetype room = PersonalData::maxTokens - m_stored.size();
    for (const auto &[token, value] : values.asKeyValueRange()) {
        if (m_stored.contains(token) || --room < 0)
            continue;
        const std::optional<cipher::Sealed> sealed = cipher::seal(m_key, token, value);
        if (!sealed)
            return damagedFile(m_path);
        lines +=
            QByteArrayList{token, sealed->nonce.toBase64(), sealed->text.toBase64(), sealed->tag.toBase64()}
                .join(' ')
            + '\n';
    }
    // What follows the last whole line is a crash's.
    if (!file.resize(m_bytesRead) || !file.seek(m_bytesRead) || file.write(lines) != lines.size()
        || !file.flush())
        return fileFailure(m_path, file.errorString());
    catchUp(file);
    if (room < 0) {
        return fail(ErrorCode::Refused,
                    Tr::tr("The map of personal data is full, so new tokens cannot be restored."),
                    Tr::tr("Delete %1 to begin it again.").arg(m_path));
    }
    return {};
}

std::optional<QByteArray> TokenMap::find(const QByteArray &token)
{
    if (QFile file(m_path); !m_stored.contains(token) && file.open(QIODevice::ReadOnly))
        catchUp(file);
    return cipher::open(m_key, token, m_stored.value(token));
}

void TokenMap::catchUp(QFile &file)
{
    if (file.size() < m_bytesRead) {
        m_stored.clear();
        m_bytesRead = 0;
    }
    file.seek(m_bytesRead);
    for (QByteArray line = file.readLine(); line.endsWith('\n'); line = file.readLine()) {
        m_bytesRead += line.size();
        const QByteArrayList parts = line.chopped(1).split(' ');
        m_stored.insert(parts.first(),
                        {QByteArray::fromBase64(parts.value(1)), QByteArray::fromBase64(parts.value(2)),
                         QByteArray::fromBase64(parts.value(3))});
    }
}

} // namespace glovebox::privacy
