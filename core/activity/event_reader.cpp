#include "activity/event_reader.h"

#include "audit/ledger.h"
#include "base/json.h"
#include "runs/run_log.h"

#include <QFile>

namespace glovebox {

EventReader::EventReader(const Locations &locations, const QString &tool, const QString &run)
    : EventReader(locations.home, RunLog::of(locations, tool, run).events(), 0)
{
}

qsizetype EventReader::readNew(const Taker &take, qsizetype atMost)
{
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly) || !file.seek(m_offset))
        return 0;
    qsizetype count = 0;
    for (QByteArray text = file.readLine(); text.endsWith('\n') && count < atMost; text = file.readLine()) {
        // A seal tells nothing that its run's end does not.
        const Json line = parseJson(text, {}).value_or(Json());
        if (line.contains("kind") && ledgerKindOf(line) != LedgerKind::Seal)
            take(Event::from(line, m_home), line);
        m_offset += text.size();
        ++count;
    }
    return count;
}

} // namespace glovebox
