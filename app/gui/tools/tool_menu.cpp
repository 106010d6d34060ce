#include "tools/tool_menu.h"

#include "base/json.h"
#include "clients/new_entry.h"
#include "clients/restore.h"
#include "store/lifecycle.h"
#include "store/stored_code.h"
#include "updates/update_dialog.h"
#include "widgets/controls.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace glovebox::gui {

ToolMenu::ToolMenu(ToolsModel &tools, ToolsModel::Done report, QWidget *parent)
    : QMenu(parent)
    , m_tools(tools)
    , m_report(std::move(report))
{
    connect(this, &QMenu::aboutToShow, this, &ToolMenu::populate);
}

void ToolMenu::populate()
{
    clear();
    if (const Tool *tool = m_tools.find(m_name)) {
        addAction(symbolIcon(u"copy"_s), tr("&Copy Entry for an AI Client"), this, &ToolMenu::copyClientEntry)
            ->setEnabled(checkStartsByName(*tool).has_value());
        const QString home = m_tools.locations().privateHome(m_name);
        addAction(symbolIcon(u"folder"_s), tr("&Open Its Private Home"), this, [home] {
            QDesktopServices::openUrl(QUrl::fromLocalFile(home));
        })->setEnabled(QFileInfo::exists(home));
        addAction(symbolIcon(tool->disabled ? u"run"_s : u"halt"_s),
                  tool->disabled ? tr("&Enable") : tr("&Disable"), this, [this, disable = !tool->disabled] {
                      perform([name = m_name, disable](const Store &store) {
                          return setToolDisabled(store, name, disable);
                      });
                  });
        if (!m_tools.entryOf(m_name)->isQuarantined()) {
            addAction(symbolIcon(u"halt"_s), tr("&Quarantine"), this, [this] {
                perform([name = m_name](const Store &store) { return quarantineTool(store, name); });
            })->setObjectName("quarantine");
        }
        addSeparator();
        addVersionActions(*tool);
        addSeparator();
    }
    addAction(symbolIcon(u"delete"_s), tr("&Remove…"), this, &ToolMenu::offerRemoval)
        ->setObjectName("remove");
}

void ToolMenu::addVersionActions(const Tool &tool)
{
    // Not modal, so that the kill switch stays within reach.
    addAction(symbolIcon(u"refresh"_s), tr("&Update…"), this, [this, tool] {
        (new UpdateDialog(m_tools.store(), tool, parentWidget()))->show();
    })->setObjectName("update");
    if (tool.previous) {
        addAction(symbolIcon(u"undo"_s),
                  tr("Go &Back to Version %1").arg(shownOnButton(tool.previous->manifest.version)), this,
                  &ToolMenu::rollBackTool)
            ->setObjectName("rollback");
    }
    if (!tool.isLinked())
        addAction(symbolIcon(u"doctor"_s), tr("&Verify Its Files"), this, [this, tool] {
            verifyFiles(tool);
        })->setObjectName("verify");
}

void ToolMenu::verifyFiles(const Tool &tool)
{
    const auto verify = [tool](const Store &store) {
        return StoredCode(tool.codeFolder(store.locations())).verify();
    };
    m_tools.perform(verify, this, [this, name = tool.name](const Result<> &verified) {
        m_report(verified);
        if (verified)
            inform(parentWidget(), tr("Verify Its Files"),
                   tr("Every file of “%1” is as it was installed.").arg(name));
    });
}

void ToolMenu::rollBackTool()
{
    const auto work = [name = m_name](const Store &store) {
        return rollBack(store, name).map([&](const Tool &tool) {
            return QStringList{whatRollbackLeaves(tool, store.locations())};
        });
    };
    m_tools.performAndTell(work, this, m_report, [this](const QString &text) {
        inform(parentWidget(), tr("Version Restored"), text);
    });
}

void ToolMenu::copyClientEntry() const
{
    const auto copy = [this](const Json &entry) {
        QApplication::clipboard()->setText(toIndentedJson({{"mcpServers", {{m_name.toStdString(), entry}}}}));
    };
    m_report(entryFor(Store(m_tools.locations()), m_name).map(copy));
}

void ToolMenu::offerRemoval()
{
    const auto ask = [this, name = m_name](const QString &warning) {
        if (warning.isEmpty()) {
            confirmRemoval(name, ItsEntries::Restore);
            return;
        }
        confirm(parentWidget(), tr("Remove Tool"), tr("What is to become of the entries of “%1”?").arg(name),
                warning,
                {{"deleteEntries", tr("&Delete the Entries"),
                  [this, name] { confirmRemoval(name, ItsEntries::Delete); }},
                 {"restoreEntries", tr("&Restore Them, Unprotected"),
                  [this, name] { confirmRemoval(name, ItsEntries::Restore); }, true}});
    };
    inBackground(this, std::bind_front(&whatRemovalUnprotects, m_tools.store(), m_name), ask);
}

void ToolMenu::confirmRemoval(const QString &name, ItsEntries entries)
{
    const auto confirmDeleting = [this, name, entries] {
        confirm(parentWidget(), tr("Remove Tool"),
                tr("Delete “%1”, its data and its secrets for good?").arg(name), tr("This cannot be undone."),
                {{"confirmDelete", tr("&Delete"),
                  [this, name, entries] { remove(name, Disposal::Delete, entries); }, true}});
    };
    confirm(parentWidget(), tr("Remove Tool"), tr("Move “%1” to the trash?").arg(name),
            tr("Its runs are stopped. For %n days the "
               "trash can bring it back with its data, secrets and permissions.",
               nullptr, TrashItem::daysKept),
            {{"moveToTrash", tr("Move to &Trash"),
              [this, name, entries] { remove(name, Disposal::Trash, entries); }},
             {"deleteData", tr("&Delete at Once…"), confirmDeleting, true}});
}

void ToolMenu::remove(const QString &name, Disposal disposal, ItsEntries entries)
{
    const auto work = [name, disposal, entries](const Store &store) {
        // That it is gone is plain to see.
        return removeTool(store, name, disposal, entries).map([](const QStringList &told) {
            return told.size() > 1 ? told : QStringList();
        });
    };
    m_tools.performAndTell(work, this, m_report, [this](const QString &text) {
        inform(parentWidget()->window(), tr("Remove Tool"), text);
    });
}

void ToolMenu::perform(const std::function<Result<>(const Store &)> &work)
{
    m_tools.perform(work, this, m_report);
}

} // namespace glovebox::gui
