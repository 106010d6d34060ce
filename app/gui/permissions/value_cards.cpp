#include "permissions/value_cards.h"

#include "widgets/card.h"

#include <QLineEdit>

namespace glovebox::gui {
namespace {

constexpr QChar listSeparator = u';';

QLineEdit *field(const QString &name, const QString &text, const QString &fallback, int width,
                 const std::function<void(const QString &)> &store)
{
    auto *edit = new QLineEdit(text);
    edit->setObjectName(name);
    edit->setPlaceholderText(shown(fallback));
    edit->setFixedWidth(width);
    QObject::connect(edit, &QLineEdit::editingFinished, edit, [edit, store] {
        if (!edit->isModified())
            return;
        edit->setModified(false);
        store(edit->text().trimmed());
    });
    return edit;
}

} // namespace

Card *limitsCard(const Tool &tool, const ToolEditor &edit)
{
    auto *card = new Card(Tr::tr("Limits for each run"));
    const LimitChanges &requested = tool.manifest.request.wanted.limits;
    for (const LimitKind &kind : limitKinds()) {
        const QString key = kind.key.toString();
        const auto store = [edit, &kind, key](const QString &text) {
            edit([&](Tool &changed) -> Result<> {
                changed.policy.limits.remove(key);
                if (!text.isEmpty()) {
                    TRY_ASSIGN(changed.policy.limits[key], kind.parse(text));
                }
                return {};
            });
        };
        Card::Remark remark;
        if (requested.contains(key))
            remark = {Tr::tr("The tool asks for %1.").arg(kind.format(requested[key])),
                      kind.loosens(requested[key]) ? Tone::Caution : Tone::Neutral};
        const qint64 otherwise =
            tool.approved ? Limits{}.*kind.member : requested.value(key, Limits{}.*kind.member);
        const QString chosen =
            tool.policy.limits.contains(key) ? kind.format(tool.policy.limits[key]) : QString();
        card->addRow(kind.name(), {remark}, field(u"--"_s + key, chosen, kind.format(otherwise), 120, store));
    }
    return card;
}

Card *settingsCard(const Tool &tool, const QString &home, const ToolEditor &edit)
{
    auto *card = new Card(Tr::tr("Settings"));
    for (const Setting &setting : tool.manifest.settings) {
        const auto store = [edit, setting, home](const QString &text) {
            QStringList assignments = setting.multiple ? text.split(listSeparator) : QStringList{text};
            for (QString &assignment : assignments)
                assignment = setting.key + u'=' + assignment.trimmed();
            edit([&](Tool &changed) -> Result<> {
                TRY_ASSIGN(changed.settings,
                           assignSettings(changed.settings, assignments, changed.manifest, home));
                return {};
            });
        };
        QLineEdit *value =
            field(u"setting "_s + setting.key, tool.settings.value(setting.key).join(listSeparator),
                  setting.defaults.join(listSeparator), 260, store);
        value->setEnabled(!setting.sensitive);
        const bool missing = setting.required && setting.defaults.isEmpty() && value->text().isEmpty();
        card->addRow(setting.title.isEmpty() ? setting.key : setting.title,
                     {{setting.description},
                      {setting.multiple ? Tr::tr("Separate several with “;”.") : QString()},
                      {setting.sensitive
                           ? Tr::tr("A secret. Set its variable in the client, and add that variable above.")
                           : QString()},
                      {missing && !setting.sensitive ? Tr::tr("The tool needs this to start.") : QString(),
                       Tone::Caution}},
                     value);
    }
    return card;
}

} // namespace glovebox::gui
