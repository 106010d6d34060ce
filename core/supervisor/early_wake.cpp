#include "supervisor/early_wake.h"
#include "base/files.h"
#include "base/json.h"

namespace glovebox {
namespace {

constexpr int firstUseFormat = 1;
constexpr int sessionsThatMakeAHabit = 3;
constexpr std::chrono::seconds rightAway{60};
/// While the tool starts, nothing is answered from the recording. So the client first gets its lists.
constexpr std::chrono::milliseconds lullAfterAnswer{100};

int promptSessionsIn(const QString &file)
{
    const Json count = member(readStored(file, firstUseFormat).value_or(Json()), "promptSessions");
    return std::clamp(fromJson<int>(count).value_or(0), 0, sessionsThatMakeAHabit);
}

} // namespace

EarlyWake::EarlyWake(const GatewayStore &store, Gateway &gateway)
    : m_file(store.folder() + u"/first-use.json"_s)
    , m_promptSessions(promptSessionsIn(m_file))
{
    SessionReplay *session = &gateway.session();
    connect(session, &SessionReplay::used, this, [this] { conclude(true); });
    m_deadline.setSingleShot(true);
    m_deadline.callOnTimeout(this, [this] {
        conclude(false);
        if (m_hasWoken)
            emit wasNeedless();
    });
    m_deadline.start(rightAway);

    if (m_promptSessions < sessionsThatMakeAHabit)
        return;
    connect(session, &SessionReplay::toClient, this, [this] { m_lull.start(lullAfterAnswer); });
    m_lull.setSingleShot(true);
    m_lull.callOnTimeout(this, [this, session] {
        if (!m_isConcluded && session->isAsleep() && !std::exchange(m_hasWoken, true))
            session->wake();
    });
}

EarlyWake::~EarlyWake()
{
    conclude(false);
}

void EarlyWake::conclude(bool wasUsed)
{
    if (std::exchange(m_isConcluded, true))
        return;
    m_deadline.stop();
    const int count = wasUsed ? std::min(m_promptSessions + 1, sessionsThatMakeAHabit) : 0;
    // A failure only costs a later call its speed.
    if (count != m_promptSessions)
        static_cast<void>(
            writeStored(m_file, firstUseFormat, {{"promptSessions", count}}, Durability::UntilShutdown));
}

} // namespace glovebox
