#include "clients/protect_dialog.h"

#include "base/text.h"
#include "widgets/card.h"
#include "widgets/controls.h"
#include "widgets/diff_view.h"
#include "widgets/form_area.h"

#include <QBoxLayout>
#include <QLabel>

namespace glovebox::gui {

ProtectDialog::ProtectDialog(ToolsModel &tools, const QList<Server> &servers, QWidget *parent)
    : QDialog(parent)
    , m_tools(tools)
    , m_form(new FormArea)
    , m_progress(plainLabel(tr("Reading the entries…"), TextStyle::Secondary))
    , m_confirm(button(u"confirmProtect"_s, tr("&Protect"), {}, [this] { protectNext(); }))
    , m_close(button(u"closeProtect"_s, tr("Cancel"), {}, [this] { reject(); }))
{
    setObjectName("protectDialog");
    setWindowTitle(tr("Protect Servers"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(720, 640);
    m_form->setAccessibleName(tr("What will change"));
    auto *footer = new QHBoxLayout;
    footer->setContentsMargins(16, 8, 16, 12);
    footer->setSpacing(6);
    footer->addWidget(m_progress, 1);
    footer->addWidget(m_close);
    footer->addWidget(m_confirm);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_form, 1);
    column->addWidget(divider(Qt::Horizontal));
    column->addLayout(footer);
    m_confirm->setEnabled(false);
    // The application waits for its threads.
    connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, this,
            [this] { *m_cancelled = true; });

    const auto propose = [store = tools.store(), servers] {
        Proposer proposer(store);
        QList<Item> items;
        for (const Server &server : servers)
            items.append({server, proposer.propose(server)});
        return items;
    };
    inBackground(this, propose, [this](const QList<Item> &items) {
        m_items = items;
        m_progress->setText(
            tr("A client's file is changed only once its server has started in the sandbox."));
        m_confirm->setEnabled(
            std::ranges::any_of(items, [](const Item &item) { return item.proposal.has_value(); }));
        draw();
    });
}

ProtectDialog::~ProtectDialog()
{
    *m_cancelled = true;
}

void ProtectDialog::draw()
{
    m_form->rebuild([this](QVBoxLayout &column) {
        for (qsizetype index = 0; index < m_items.size(); ++index)
            addItem(column, index);
    });
}

void ProtectDialog::addItem(QVBoxLayout &column, qsizetype index)
{
    const Item &item = m_items.at(index);
    auto *card =
        new Card(tr("“%1” in %2").arg(visibleLine(item.server.entry.name, 60), item.server.file.title));
    column.addWidget(card);
    if (!item.proposal) {
        card->addRow(messageOf(item.proposal.error()), {{remedyOf(item.proposal.error())}},
                     new Badge(tr("Not protected"), Tone::Bad));
        return;
    }
    const QStringList steps = item.proposal->steps(m_tools.locations().home);
    QList<Card::Remark> remarks;
    for (const QString &step : steps.sliced(1))
        remarks.append({step});
    card->addRow(steps.first(), remarks, item.isDone ? new Badge(tr("Done"), Tone::Good) : nullptr);
    if (m_hasBegun)
        return;

    if (!item.proposal->earlierHome.isEmpty()) {
        card->addRow(item.proposal->offerOfEarlierHome(m_tools.locations().home), {},
                     new Switch(u"earlierData-"_s + item.proposal->call.tool, item.proposal->takesEarlierHome,
                                [this, index](bool on) { m_items[index].proposal->takesEarlierHome = on; }));
    }
    for (const ReviewItem &asked : item.proposal->sharesTool ? QList<ReviewItem>() : item.proposal->review)
        addGrant(*card, index, asked);
    QStringList limits;
    for (const auto &[key, amount] : item.proposal->grants.limits.asKeyValueRange())
        limits.append(tr("%1: %2").arg(findLimitKind(key)->name(), findLimitKind(key)->format(amount)));
    if (!limits.isEmpty() && !item.proposal->sharesTool)
        card->addRow(tr("Limits of its own"), {{limits.join(u" · ")}});
    column.addWidget(diffView(item.proposal->diff, tr("The change to the entry")));
}

void ProtectDialog::addGrant(Card &card, qsizetype index, const ReviewItem &asked)
{
    QList<Card::Remark> remarks;
    for (const QString &warning : asked.warnings)
        remarks.append({warning, Tone::Caution});
    if (asked.obstacle)
        remarks.append({describe(*asked.obstacle), Tone::Bad});
    const auto choose = [this, index, grant = asked.grant](bool on) {
        Policy &grants = m_items[index].proposal->grants;
        if (on)
            grants.add(grant);
        else
            grants.remove(grant);
    };
    const bool isOn = m_items.at(index).proposal->grants.allows(asked.grant);
    card.addRow(asked.grant.describe(m_tools.locations().home), remarks,
                asked.obstacle
                    ? nullptr
                    : new Switch(u"propose-%1-%2"_s.arg(asked.grant.key(), asked.grant.value), isOn, choose));
}

void ProtectDialog::protectNext()
{
    m_hasBegun = true;
    m_confirm->setEnabled(false);
    draw();
    const auto next =
        std::ranges::find_if(m_items, [](const Item &item) { return item.proposal && !item.isDone; });
    if (next == m_items.end()) {
        m_progress->setText(tr("The entries that were not protected are as they were."));
        m_close->setText(tr("Close"));
        if (std::ranges::all_of(m_items, &Item::isDone))
            accept();
        return;
    }

    const auto report = [label = QPointer(m_progress),
                         name = next->proposal->call.tool](const QString &stage, const QString & /*detail*/) {
        QMetaObject::invokeMethod(QCoreApplication::instance(),
                                  [label, text = shown(u"%1: %2…"_s.arg(name, stage))] {
                                      if (label)
                                          label->setText(text);
                                  });
    };
    const Progress progress{report, [cancelled = m_cancelled] { return cancelled->load(); }};
    m_tools.perform([proposal = *next->proposal,
                     progress](const Store &store) { return protect(store, proposal, progress); },
                    this,
                    [this, index = next - m_items.begin()](const Result<> &result) {
                        m_items[index].isDone = result.has_value();
                        if (!result)
                            m_items[index].proposal = fail(result.error());
                        protectNext();
                    });
}

} // namespace glovebox::gui
