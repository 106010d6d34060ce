#pragma once

#include "models/run_tracker.h"
#include "models/tool_session.h"
#include "store/store.h"
#include "widgets/look.h"

#include <QAbstractListModel>

namespace glovebox::gui {

/// The installed tools, kept up to date with what the command line does to them.
class ToolsModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Entry {
        QString name;
        Result<Tool> tool;
    };
    struct State {
        QString text;
        Tone tone = Tone::Neutral;
    };

    ToolsModel(Store store, RunTracker &runs);

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

    [[nodiscard]] const Store &store() const { return m_store; }
    [[nodiscard]] RunTracker &runs() const { return m_runs; }
    [[nodiscard]] const Entry &at(const QModelIndex &index) const { return m_entries.at(index.row()); }
    [[nodiscard]] QModelIndex indexOf(const QString &name) const;
    /// Null if there is no such tool, or its record cannot be read. Valid until the next change.
    [[nodiscard]] const Tool *find(const QString &name) const;
    [[nodiscard]] State stateOf(const Entry &entry) const;
    ToolSession &sessionOf(const QString &name);

    Result<> modify(const QString &name, const std::function<Result<>(Tool &)> &change);
    /// Stops the tool's runs. The window starts its own again, and AI clients start theirs.
    void restart(const QString &name);
    void reload();

signals:
    void toolChanged(const QString &name);

private:
    void refresh(const QString &name);

    Store m_store;
    RunTracker &m_runs;
    QList<Entry> m_entries;
    QHash<QString, ToolSession *> m_sessions;
    QFileSystemWatcher m_folders;
};

} // namespace glovebox::gui
