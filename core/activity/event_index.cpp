#include "activity/event_index.h"

#include "activity/erasure.h"
#include "activity/event_reader.h"
#include "audit/ledger.h"
#include "base/files.h"
#include "base/json.h"
#include "runs/run_log.h"

#include <QDataStream>
#include <QDateTime>
#include <QFileInfo>

namespace glovebox {
namespace {

/// It changes with Entry, and with how events are classed.
constexpr quint32 indexFormat = 1;
constexpr qsizetype worthCaching = 10'000;

static_assert(std::has_unique_object_representations_v<EventIndex::Entry>, "Entries are cached as bytes.");

QByteArray bytesBefore(const QString &path, qint64 offset)
{
    const qint64 count = std::min<qint64>(offset, 80);
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.seek(offset - count) ? file.read(count) : QByteArray();
}

qint64 modificationOf(const QFileInfo &file)
{
    return file.lastModified().toMSecsSinceEpoch();
}

} // namespace

QDataStream &operator<<(QDataStream &stream, const EventIndex::Log &log)
{
    return stream << log.name << log.length << log.modified << log.ending;
}

QDataStream &operator>>(QDataStream &stream, EventIndex::Log &log)
{
    return stream >> log.name >> log.length >> log.modified >> log.ending;
}

bool EventIndex::catchUp(qsizetype atMost)
{
    if (m_nextLog == 0)
        loadCache();
    findLogs();

    const qsizetype known = m_entries.size();
    for (auto log = m_logs.begin(); log != m_logs.end() && atMost > 0; ++log)
        atMost -= readOn(log.key(), *log, atMost);
    if (m_entries.size() > known) {
        std::ranges::stable_sort(m_entries.begin() + known, m_entries.end(), {}, &Entry::time);
        std::ranges::inplace_merge(m_entries, m_entries.begin() + known, {}, &Entry::time);
        m_uncached += m_entries.size() - known;
    }
    if (atMost > 0 && m_uncached >= worthCaching)
        saveCache();
    return atMost > 0;
}

void EventIndex::findLogs()
{
    QSet<QString> unknown{Ledger(m_locations).path()};
    for (const RunLog &log : RunLog::all(m_locations))
        unknown.insert(log.events());

    const qsizetype lost = m_logs.removeIf([&](QHash<quint32, Log>::iterator log) {
        const QFileInfo file(pathOf(*log));
        const bool isUntouched = file.size() == log->length && modificationOf(file) == log->modified;
        const bool stands =
            log->length == 0 || isUntouched || bytesBefore(file.filePath(), log->length) == log->ending;
        return !stands || !unknown.remove(file.filePath());
    });
    if (lost > 0)
        m_entries.removeIf([this](const Entry &entry) { return !m_logs.contains(entry.log); });
    for (const QString &path : std::as_const(unknown))
        m_logs.insert(m_nextLog++, {path.sliced(m_locations.logs({}).size())});
}

qsizetype EventIndex::readOn(quint32 id, Log &log, qsizetype atMost)
{
    const QFileInfo file(pathOf(log));
    if (file.size() == log.length)
        return 0;
    EventReader reader(m_locations.home, file.filePath(), log.length);
    const qsizetype count = reader.readNew(
        [&](const Event &event, const Json & /*line*/) {
            m_entries.append(
                {event.time, reader.offset(), id, numberOf(event.tool), event.kind, event.verdict});
        },
        atMost);
    log = {log.name, reader.offset(), modificationOf(file), bytesBefore(file.filePath(), reader.offset())};
    return count;
}

quint16 EventIndex::numberOf(const QString &tool)
{
    qsizetype number = m_tools.lastIndexOf(tool);
    if (number < 0) {
        number = m_tools.size();
        m_tools.append(tool);
    }
    return static_cast<quint16>(number);
}

QList<EventIndex::Entry> EventIndex::select(const EventFilter &filter) const
{
    const qsizetype tool = filter.tool ? m_tools.indexOf(*filter.tool) : -1;
    QList<Entry> passing = m_entries;
    passing.removeIf([&](const Entry &entry) {
        return entry.time < filter.since || entry.time > filter.until || (filter.tool && entry.tool != tool)
               || (filter.kind && entry.kind != *filter.kind)
               || (filter.verdict && entry.verdict != *filter.verdict);
    });
    return passing;
}

void EventIndex::read(const QList<Entry> &entries, const Taker &take) const
{
    QFile file;
    std::optional<quint32> opened;
    for (const Entry &entry : entries) {
        if (std::exchange(opened, entry.log) != entry.log) {
            file.close();
            file.setFileName(pathOf(m_logs.value(entry.log)));
        }
        const bool isThere = (file.isOpen() || file.open(QIODevice::ReadOnly)) && file.seek(entry.offset);
        const QByteArray line = isThere ? file.readLine() : QByteArray();
        const Result<Json> json = parseJson(line, {});
        if (!(json ? take(Event::from(*json, m_locations.home), line) : take({}, {})))
            return;
    }
}

void EventIndex::loadCache()
{
    QFile file(eventIndexFile(m_locations));
    if (!file.open(QIODevice::ReadOnly))
        return;
    QDataStream stream(&file);
    stream.setVersion(QDataStream::Qt_6_0);
    quint32 format = 0;
    quint64 checksum = 0;
    stream >> format >> checksum;
    const QByteArray content = format == indexFormat ? file.readAll() : QByteArray();
    if (content.isEmpty() || qHash(content, 0) != checksum)
        return;

    QDataStream parts(content);
    parts.setVersion(QDataStream::Qt_6_0);
    parts >> m_nextLog >> m_logs >> m_tools;
    const QByteArrayView entries = QByteArrayView(content).sliced(parts.device()->pos());
    m_entries.resize(entries.size() / static_cast<qsizetype>(sizeof(Entry)));
    std::ranges::copy(entries.first(m_entries.size() * static_cast<qsizetype>(sizeof(Entry))),
                      reinterpret_cast<char *>(m_entries.data()));
}

void EventIndex::saveCache()
{
    m_uncached = 0;
    quint32 storedFormat = 0;
    if (QFile stored(eventIndexFile(m_locations)); stored.open(QIODevice::ReadOnly))
        QDataStream(&stored) >> storedFormat;
    if (storedFormat > indexFormat)
        return;

    QByteArray content;
    QDataStream parts(&content, QIODevice::WriteOnly);
    parts.setVersion(QDataStream::Qt_6_0);
    parts << m_nextLog << m_logs << m_tools;
    content.append(reinterpret_cast<const char *>(m_entries.constData()),
                   m_entries.size() * static_cast<qsizetype>(sizeof(Entry)));

    // Another Qt or processor may hash differently, which costs one rebuild.
    QByteArray header;
    QDataStream(&header, QIODevice::WriteOnly) << indexFormat << quint64{qHash(content, 0)};
    static_cast<void>(writePrivateFile(eventIndexFile(m_locations), header + content));
}

} // namespace glovebox
