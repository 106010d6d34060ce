#include "trash/trash_page.h"

#include "base/paths.h"
#include "widgets/banner.h"
#include "widgets/card.h"
#include "widgets/controls.h"
#include "widgets/form_area.h"
#include "widgets/page_header.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QPushButton>

namespace glovebox::gui {

TrashPage::TrashPage(ToolsModel &tools)
    : m_tools(tools)
    , m_outcome(new Banner)
    , m_form(new FormArea)
    , m_empty(button(u"emptyTrash"_s, tr("&Empty Trash…"), u"delete"_s,
                     [this] { confirmDeleting(m_rows, NeededTokens::Keep); }))
{
    QVBoxLayout *column = titledColumn(
        this, tr("Trash"),
        tr("A removed tool stays here for %n days, with its data and secrets.", nullptr, TrashItem::daysKept),
        {m_empty});
    m_form->setAccessibleName(tr("Removed tools"));
    m_outcome->setOuterMargins({16, 10, 16, 0});
    column->addWidget(m_outcome);
    column->addWidget(m_form, 1);
    m_empty->setEnabled(false);
    connect(&tools, &ToolsModel::reloaded, this, [this] {
        if (isVisible())
            look();
    });
}

void TrashPage::showEvent(QShowEvent * /*event*/)
{
    look();
}

void TrashPage::look()
{
    const auto read = [locations = m_tools.locations()] {
        QList<Row> rows;
        for (const TrashItem &item : TrashItem::all(locations))
            rows.append({item, whyTokensAreKept(item)});
        return rows;
    };
    inBackground(m_queue, this, read, [this](const QList<Row> &rows) {
        m_rows = rows;
        draw();
    });
}

void TrashPage::draw()
{
    m_empty->setEnabled(!m_rows.isEmpty());
    m_form->rebuild([this](QVBoxLayout &column) {
        if (m_rows.isEmpty()) {
            column.addWidget(placeholder(tr("The trash is empty."), {}), 1);
            return;
        }
        auto *card = new Card(tr("Removed tools"));
        for (const Row &row : std::as_const(m_rows))
            addRow(*card, row);
        column.addWidget(card);
    });
}

void TrashPage::addRow(Card &card, const Row &row)
{
    const TrashItem &item = row.item;
    const QString day =
        QLocale().toString(QDateTime::fromMSecsSinceEpoch(item.removedAt).date(), QLocale::ShortFormat);
    // Tokens go only when nothing else is left, so that it takes a decision of its own.
    const bool onlyTokens = !item.hasData() && !row.whyTokensAreKept.isEmpty();
    card.addRow(item.name,
                {{onlyTokens ? tr("Removed on %1.").arg(day)
                             : tr("Removed on %1. It will be deleted in %n days.", nullptr,
                                  static_cast<int>(item.daysLeft()))
                                   .arg(day)},
                 {item.hasData()
                      ? tr("Its data is in %1.").arg(abbreviatedPath(item.home(), m_tools.locations().home))
                      : QString()},
                 {row.whyTokensAreKept, Tone::Caution}},
                inRow({button(u"purge-"_s + item.name, onlyTokens ? tr("Delete Tokens…") : tr("Delete…"), {},
                              [this, row, onlyTokens] {
                                  confirmDeleting({row},
                                                  onlyTokens ? NeededTokens::Delete : NeededTokens::Keep);
                              }),
                       button(u"bringBack-"_s + item.name, tr("Restore"), u"undo"_s, [this, item] {
                           perform([item](const Store &store) { return store.bringBack(item); });
                       })}));
}

void TrashPage::confirmDeleting(const QList<Row> &rows, NeededTokens tokens)
{
    QStringList names;
    for (const Row &row : rows)
        names.append(row.item.name);
    const auto work = [rows, tokens](const Store &store) -> Result<> {
        for (const Row &row : rows)
            TRY(purge(store, row.item, tokens));
        return {};
    };
    confirm(this, tr("Trash"),
            tr("Delete the data and secrets of %1 for good?").arg(shown(names.join(u", "))),
            tokens == NeededTokens::Delete
                ? tr("An entry that still needs these tokens can then not be restored.")
                : tr("This cannot be undone."),
            {{"confirmDelete", tr("&Delete"), [this, work] { perform(work); }, true}});
}

void TrashPage::perform(const std::function<Result<>(const Store &)> &work)
{
    m_tools.perform(work, this, [this](const Result<> &result) {
        m_outcome->report(result);
        look();
    });
}

} // namespace glovebox::gui
