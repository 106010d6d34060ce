#include "tools/run_picker.h"

#include "base/text.h"

#include <QDateTime>

namespace glovebox::gui {

RunPicker::RunPicker(RunTracker &runs)
    : m_runs(runs)
{
    setObjectName("runPicker");
    setAccessibleName(tr("The run that is shown"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(13);
    connect(this, &QComboBox::activated, this, [this](int row) {
        m_chosen = m_listed.value(row);
        emit runChanged();
    });
    connect(&runs, &RunTracker::changed, this, &RunPicker::populate);
    connect(&runs, &RunTracker::sampled, this, [this](const QString &tool) {
        if (tool == m_tool)
            emit runChanged();
    });
}

void RunPicker::setTool(const QString &name)
{
    m_tool = name;
    populate();
}

void RunPicker::populate()
{
    clear();
    m_listed.clear();
    const auto list = [this](RunWatcher *each, const QString &wording) {
        const RunRecord &record = each->status().record;
        const QTime start = QDateTime::fromMSecsSinceEpoch(record.startedAt).time();
        m_listed.prepend(each);
        insertItem(0, wording.arg(visibleLine(record.client, 24), start.toString(u"HH:mm")));
    };
    if (!m_tool.isEmpty()) {
        if (RunWatcher *ended = m_runs.lastEndedOf(m_tool))
            list(ended, tr("Ended: %1, %2"));
        for (RunWatcher *running : m_runs.runningOf(m_tool))
            list(running, tr("%1, %2"));
    }
    setCurrentIndex(static_cast<int>(std::max<qsizetype>(m_listed.indexOf(m_chosen), 0)));
    setVisible(!m_listed.isEmpty());
    emit runChanged();
}

} // namespace glovebox::gui
