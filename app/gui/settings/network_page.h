#pragma once

#include "network/network_settings.h"

#include <QScrollArea>

class QLineEdit;

namespace glovebox::gui {

class Banner;
class Card;

/// The company proxy and the extra certificate authorities.
class NetworkPage : public QScrollArea {
    Q_OBJECT

public:
    explicit NetworkPage(Locations locations);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void addField(Card &card, const char *name, QString NetworkSettings::*field, const QString &title,
                  const QString &explanation);
    void save(QString NetworkSettings::*field, const QString &text);

    Locations m_locations;
    Banner *m_problem;
    QList<std::pair<QString NetworkSettings::*, QLineEdit *>> m_fields;
};

} // namespace glovebox::gui
