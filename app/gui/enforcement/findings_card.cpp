#include "enforcement/findings_card.h"

#include "run/control_names.h"
#include "widgets/card.h"

namespace glovebox::gui {

Card *findingsCard(const QString &heading, const std::vector<Finding> &findings)
{
    auto *card = new Card(heading);
    for (const Finding &finding : findings) {
        const Tone tone = finding.status == ControlStatus::Enforced  ? Tone::Good
                          : finding.status == ControlStatus::Watched ? Tone::Caution
                                                                     : Tone::Bad;
        auto *badge = new Badge(titleOf(finding.status), tone);
        badge->setObjectName(toQString(idOf(finding.control)));
        const QString mechanism =
            finding.mechanism.empty() ? QString() : u" · "_s + toQString(finding.mechanism);
        card->addRow(titleOf(finding.control) + mechanism,
                     {{toQString(finding.evidence)},
                      {toQString(finding.remedy), tone == Tone::Good ? Tone::Neutral : tone}},
                     badge);
    }
    return card;
}

} // namespace glovebox::gui
