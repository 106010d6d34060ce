#pragma once

#include "models/run_tracker.h"
#include "models/tool_entry.h"
#include "widgets/background.h"
#include "widgets/look.h"

#include <QAbstractListModel>

namespace glovebox::gui {

class ToolSession;

/// It runs on another thread, later, so it must hold what it needs by value.
using ToolChange = std::function<Result<>(Tool &)>;

/// The installed tools, kept up to date with what the command line does to them. It reads and writes the
/// store in the background.
class ToolsModel : public QAbstractListModel {
    Q_OBJECT

public:
    using Done = std::function<void(const Result<> &)>;

    struct State {
        QString text;
        Tone tone = Tone::Neutral;
    };

    static constexpr int searchRole = Qt::UserRole;

    ToolsModel(Store store, RunTracker &runs);

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

    [[nodiscard]] const Store &store() const { return m_store; }
    [[nodiscard]] const Locations &locations() const { return m_store.locations(); }
    [[nodiscard]] RunTracker &runs() const { return m_runs; }

    [[nodiscard]] bool isLoaded() const { return m_loaded; }
    [[nodiscard]] const QList<ToolEntry> &entries() const { return m_entries; }
    [[nodiscard]] QModelIndex indexOf(const QString &name) const;
    /// Null if there is no such tool. Valid until the next change.
    [[nodiscard]] const ToolEntry *entryOf(const QString &name) const;
    /// The same, and null if its record cannot be read.
    [[nodiscard]] const Tool *find(const QString &name) const;

    [[nodiscard]] State stateOf(const ToolEntry &entry) const;
    /// Whether the window could start a run of its own now, once the tool is approved.
    [[nodiscard]] bool canRun(const QString &name) const;
    ToolSession &sessionOf(const QString &name);

    // `done` is called once the model shows the result, if `context` still exists.

    /// Changes are stored in the order in which they were asked for.
    void modify(const QString &name, const ToolChange &change, QObject *context, const Done &done);
    /// For work on the store that may take long.
    void perform(const std::function<Result<>(const Store &)> &work, QObject *context, const Done &done);
    /// The same for work that returns sentences for the user, which `tell` gets unless there are none.
    void performAndTell(const std::function<Result<QStringList>(const Store &)> &work, QObject *context,
                        const Done &done, const std::function<void(const QString &)> &tell);
    /// For after a change to the store that was made some other way.
    void reload(QObject *context, const std::function<void()> &then);
    /// Waits for what was asked of those two, so that a run gets what the user has just typed.
    void afterEdits(QObject *context, const std::function<void()> &then) const;

signals:
    void toolChanged(const QString &name);
    /// After any number of tools came, went or changed.
    void reloaded();
    void editsSettled();

private:
    void conclude(const std::function<Result<>()> &lastStep, const QPointer<QObject> &context,
                  const Done &done);
    void take(const QList<ToolEntry> &entries);

    Store m_store;
    RunTracker &m_runs;
    QList<ToolEntry> m_entries;
    bool m_loaded = false;
    int m_editsUnderWay = 0;
    QHash<QString, ToolSession *> m_sessions;
    QFileSystemWatcher m_folders;
    QTimer m_soon;
    ToolReader m_reader; ///< Only for work in the queue, which is destroyed before it.
    Queue m_queue;
};

} // namespace glovebox::gui
