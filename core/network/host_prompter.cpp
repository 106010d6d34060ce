#include "network/host_prompter.h"

#include <QDateTime>
#include <QTimer>

namespace glovebox {
namespace {

constexpr std::chrono::minutes oneMinute{1};

} // namespace

bool HostPrompter::ask(const Question &question)
{
    if (const auto same = std::ranges::find(m_open, question.subject, &Question::subject);
        same != m_open.end()) {
        ++same->attempts;
        emit changed();
        return true;
    }
    m_recent.removeIf([](const QDeadlineTimer &until) { return until.hasExpired(); });
    m_quiet.removeIf([](const auto &entry) { return entry.value().hasExpired(); });
    if (m_quiet.contains(question.subject) || m_open.size() >= maxOpen
        || (m_open.isEmpty() && m_recent.size() >= maxPerMinute))
        return false;

    if (m_open.isEmpty())
        m_recent.append(QDeadlineTimer(oneMinute));
    Question &asked = m_open.emplace_back(question);
    asked.expiresAt = QDateTime::currentMSecsSinceEpoch() + std::chrono::milliseconds(timeout).count();
    QTimer::singleShot(timeout, Qt::PreciseTimer, this, [this, asked] {
        const auto isIt = [&](const Question &each) {
            return each.subject == asked.subject && each.expiresAt == asked.expiresAt;
        };
        if (std::ranges::any_of(m_open, isIt) && settle(asked.subject, false))
            emit expired(asked.subject);
    });
    emit changed();
    return true;
}

bool HostPrompter::settle(const QString &destination, bool allowed)
{
    if (m_open.removeIf([&](const Question &question) { return question.subject == destination; }) == 0)
        return false;
    if (!allowed)
        m_quiet.insert(destination, QDeadlineTimer(oneMinute));
    emit changed();
    return true;
}

} // namespace glovebox
