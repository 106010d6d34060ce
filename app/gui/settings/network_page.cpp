#include "settings/network_page.h"

#include "widgets/banner.h"
#include "widgets/card.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace glovebox::gui {

NetworkPage::NetworkPage(Locations locations)
    : m_locations(std::move(locations))
    , m_problem(new Banner)
{
    auto *card = new Card({});
    addField(*card, "proxy", &NetworkSettings::proxy, tr("Company proxy"),
             tr("http://USER:PASSWORD@HOST:PORT. It is kept in a file that only you can read."));
    addField(*card, "noProxy", &NetworkSettings::exclusions, tr("Hosts to reach directly"),
             tr("Names, with their subdomains, between commas."));
    addField(*card, "authorities", &NetworkSettings::authorities, tr("Extra certificate authorities"),
             tr("The full path of a PEM file."));

    QVBoxLayout *column = scrollingColumn(this);
    column->addWidget(plainLabel(tr("Network"), TextStyle::Title));
    column->addWidget(plainLabel(tr("For installs and for every tool, from its next run. An empty field "
                                    "follows the environment, which AI "
                                    "clients seldom pass on; “none” does not."),
                                 TextStyle::Secondary));
    column->addWidget(m_problem);
    column->addWidget(card);
    column->addStretch();
}

void NetworkPage::addField(Card &card, const char *name, QString NetworkSettings::*field,
                           const QString &title, const QString &explanation)
{
    auto *edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setFixedWidth(380);
    connect(edit, &QLineEdit::editingFinished, this, [this, edit, field] {
        if (edit->isModified())
            save(field, edit->text().trimmed());
        edit->setModified(false);
    });
    card.addRow(title, {{explanation}}, edit);
    m_fields.append({field, edit});
}

void NetworkPage::showEvent(QShowEvent * /*event*/)
{
    const Result<NetworkSettings> stored = NetworkSettings::load(m_locations);
    if (!stored) {
        m_problem->present(stored.error());
        return;
    }
    const auto withoutPassword = [](NetworkSettings settings) {
        if (const auto proxy = settings.parseProxy(); proxy && *proxy && !(*proxy)->credentials.isEmpty())
            settings.proxy = (*proxy)->toString();
        return settings;
    };
    const NetworkSettings own = withoutPassword(*stored);
    const NetworkSettings inherited =
        withoutPassword(NetworkSettings().inEffect(QProcessEnvironment::systemEnvironment()));
    for (const auto &[field, edit] : std::as_const(m_fields)) {
        edit->setText(own.*field);
        edit->setPlaceholderText(inherited.*field);
    }
}

void NetworkPage::save(QString NetworkSettings::*field, const QString &text)
{
    const Result<> saved =
        NetworkSettings::load(m_locations).and_then([&](NetworkSettings settings) -> Result<> {
            if (text.contains(u":…@"))
                return fail(ErrorCode::InvalidInput,
                            tr("The proxy was not changed, because its password is hidden."),
                            tr("Type the password in place of “…”."));
            settings.*field = text;
            return settings.save(m_locations);
        });
    if (saved)
        m_problem->hide();
    else
        m_problem->present(saved.error());
}

} // namespace glovebox::gui
