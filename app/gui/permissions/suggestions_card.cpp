#include "permissions/suggestions_card.h"

#include "base/text.h"
#include "policy/approval.h"
#include "widgets/card.h"

#include <QCheckBox>
#include <QPushButton>

namespace glovebox::gui {

Card *suggestionsCard(const Tool &tool, const QString &home, const ProtectedPaths &protectedPaths,
                      const ToolEditor &edit, const std::function<void()> &restart)
{
    const QList<Refusal> suggested = tool.suggestions(home);
    if (suggested.isEmpty())
        return nullptr;
    auto *card = new Card(Tr::tr("Refused, and waiting for your review"));
    auto *dismiss = new QPushButton(Tr::tr("Dismiss All"));
    auto *allow = new QPushButton(Tr::tr("Allow"));
    allow->setObjectName("allowSuggested");
    allow->setEnabled(false);
    card->addToHeading(dismiss);
    card->addToHeading(allow);

    const auto ticked = std::make_shared<Policy>();
    const auto needsRestart = [ticked] { return !std::ranges::all_of(ticked->grants, &Grant::isNetwork); };
    for (const Refusal &refusal : suggested) {
        const Result<Grant> grant = vetGrant(refusal.grant, protectedPaths);
        QList<Card::Remark> remarks{
            {refusal.function.isEmpty()
                 ? QString()
                 : Tr::tr("During a call of “%1”.").arg(visibleLine(refusal.function, 64))}};
        for (const QString &warning :
             grant ? warningsAbout(*grant, protectedPaths) : QStringList{describe(grant.error())})
            remarks.append({Tr::tr("Warning: %1").arg(warning), Tone::Caution});

        auto *box = new QCheckBox;
        box->setObjectName(u"suggested "_s + refusal.grant.asArguments());
        box->setEnabled(grant.has_value());
        QObject::connect(box, &QCheckBox::toggled, allow, [=](bool on) {
            if (on)
                ticked->add(*grant);
            else
                ticked->remove(*grant);
            allow->setEnabled(!ticked->isEmpty());
            allow->setText(needsRestart() ? Tr::tr("Allow and Restart") : Tr::tr("Allow"));
        });
        card->addRow(grant.value_or(refusal.grant).describe(home), remarks, box);
    }

    QObject::connect(dismiss, &QPushButton::clicked, card, [edit] {
        edit([](Tool &changed) -> Result<> {
            changed.refusals.clear();
            return {};
        });
    });
    QObject::connect(allow, &QPushButton::clicked, card, [=] {
        edit([&](Tool &changed) -> Result<> {
            changed.policy.add(*ticked);
            return {};
        });
        if (needsRestart())
            restart();
    });
    return card;
}

} // namespace glovebox::gui
