#pragma once

#include "audit/audit_settings.h"
#include "install/web/source_settings.h"
#include "model/admin_policy.h"
#include "network/network_settings.h"
#include "store/preferences.h"
#include "widgets/background.h"

#include <QWidget>

namespace glovebox::gui {

class Banner;
class Card;
class FormArea;

/// What holds for all tools: the desktop, default limits, where tools come from, and the company's rules.
class SettingsPage : public QWidget {
    Q_OBJECT

public:
    explicit SettingsPage(Locations locations);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Stored {
        bool startsAtLogIn = false;
        Preferences preferences;
        NetworkSettings network;
        SourceSettings sources;
        Result<AdminPolicy> rules;
        AuditSettings audit;
        QString forwardingProblem;
    };
    using Change = std::function<Result<>(const Locations &)>;

    static Result<Stored> load(const Locations &locations);
    /// Makes the change in the background, and then shows what is stored.
    void apply(const Change &change);
    void changePreferences(const std::function<Result<>(Preferences &)> &change);
    template<typename Value>
    void set(Value Preferences::*setting, const Value &value);
    void present();
    [[nodiscard]] Card *desktopCard();
    [[nodiscard]] Card *defaultsCard();
    [[nodiscard]] Card *cautionCard();
    Card *gapsCard();
    [[nodiscard]] QList<Card *> auditCards();
    [[nodiscard]] Card *networkCard();
    [[nodiscard]] Card *sourcesCard();

    Locations m_locations;
    Stored m_stored;
    bool m_showsAllLimits = false;
    Banner *m_problem;
    FormArea *m_form;
    Queue m_queue;
};

} // namespace glovebox::gui
