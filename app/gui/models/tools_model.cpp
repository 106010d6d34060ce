#include "models/tools_model.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"

namespace glovebox::gui {

ToolsModel::ToolsModel(Store store, RunTracker &runs)
    : m_store(std::move(store))
    , m_runs(runs)
{
    const QString folder = m_store.locations().tools();
    if (makePrivateFolder(folder))
        m_folders.addPath(folder);
    connect(&m_folders, &QFileSystemWatcher::directoryChanged, this, [this, folder](const QString &changed) {
        if (changed == folder)
            reload();
        else
            refresh(nameOf(changed));
    });
    connect(&runs, &RunTracker::changed, this, [this] {
        if (!m_entries.isEmpty())
            emit dataChanged(index(0), index(rowCount() - 1));
    });
    connect(&runs, &RunTracker::sampled, this, [this](const QString &tool) {
        if (const QModelIndex row = indexOf(tool); row.isValid())
            emit dataChanged(row, row);
    });
    reload();
}

int ToolsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant ToolsModel::data(const QModelIndex &index, int role) const
{
    const Entry &entry = at(index);
    if (role == Qt::DisplayRole)
        return entry.name;
    if (role == Qt::AccessibleDescriptionRole)
        return stateOf(entry).text;
    return {};
}

QModelIndex ToolsModel::indexOf(const QString &name) const
{
    const auto found = std::ranges::find(m_entries, name, &Entry::name);
    return found == m_entries.end() ? QModelIndex() : index(static_cast<int>(found - m_entries.begin()));
}

const Tool *ToolsModel::find(const QString &name) const
{
    const QModelIndex row = indexOf(name);
    return row.isValid() && at(row).tool ? &*at(row).tool : nullptr;
}

ToolsModel::State ToolsModel::stateOf(const Entry &entry) const
{
    QStringList clients;
    for (const RunWatcher *run : m_runs.runningOf(entry.name))
        clients.append(visibleLine(run->status().record.client, 40));
    clients.removeDuplicates();
    if (!clients.isEmpty())
        return {tr("Running for %1").arg(clients.join(u", ")), Tone::Good};
    if (!entry.tool)
        return {tr("Cannot be read"), Tone::Bad};
    if (entry.tool->disabled)
        return {tr("Disabled"), Tone::Bad};
    return entry.tool->approved ? State{tr("Not running")}
                                : State{tr("Waiting for your review"), Tone::Caution};
}

ToolSession &ToolsModel::sessionOf(const QString &name)
{
    ToolSession *&session = m_sessions[name];
    if (!session)
        session = new ToolSession(m_store.locations(), name, this);
    return *session;
}

Result<> ToolsModel::modify(const QString &name, const std::function<Result<>(Tool &)> &change)
{
    TRY(m_store.modify(name, change));
    Registry(m_store.locations()).announcePolicyChange(name);
    refresh(name);
    return {};
}

void ToolsModel::restart(const QString &name)
{
    const bool hasOwnRun = sessionOf(name).state() != ToolSession::State::Idle;
    m_runs.stop(m_runs.runningOf(name), [this, name, hasOwnRun] {
        if (hasOwnRun)
            sessionOf(name).startAfterEnd();
    });
}

// Row by row, so that views keep their selection.
void ToolsModel::reload()
{
    const QStringList names = m_store.names();
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (names.contains(m_entries.at(row).name))
            continue;
        beginRemoveRows({}, row, row);
        m_entries.removeAt(row);
        endRemoveRows();
    }
    for (int row = 0; row < names.size(); ++row) {
        const QString &name = names.at(row);
        if (row < rowCount() && m_entries.at(row).name == name)
            continue;
        m_folders.addPath(m_store.locations().tools() + u'/' + name);
        beginInsertRows({}, row, row);
        m_entries.insert(row, {name, m_store.load(name)});
        endInsertRows();
    }
}

void ToolsModel::refresh(const QString &name)
{
    const QModelIndex row = indexOf(name);
    if (!row.isValid())
        return;
    Result<Tool> fresh = m_store.load(name);
    Result<Tool> &held = m_entries[row.row()].tool;
    if (fresh && held && Json(*fresh) == Json(*held))
        return;
    held = std::move(fresh);
    emit dataChanged(row, row);
    emit toolChanged(name);
}

} // namespace glovebox::gui
