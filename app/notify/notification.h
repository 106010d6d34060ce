#pragma once

#include "base/locations.h"
#include <QCoreApplication>
#include <functional>
#include <memory>

namespace glovebox {

/// One notification on the user's desktop.
class Notification {
public:
    struct Content {
        QString title;
        QStringList lines;
        QString tool; ///< To be reviewed. Empty for the overview.
        bool offersKillSwitch = true;
    };
    enum class Choice : std::uint8_t { Nothing, Review, StopEverything };

    /// What the others need. Its arguments must outlast it.
    static std::unique_ptr<QCoreApplication> createApplication(int &argc, char **argv);
    /// `busAddress` is empty where the desktop has no bus.
    static std::unique_ptr<Notification> create(const QString &busAddress);

    Notification() = default;
    virtual ~Notification() = default;
    Q_DISABLE_COPY_MOVE(Notification)

    /// Returns its number, for the next to replace.
    virtual unsigned show(const Content &content, unsigned replaced) = 0;
    /// Ends once another has taken its place, and at once if it offers no choice.
    virtual Choice awaitChoice(const std::function<bool()> &isCurrent) = 0;
};

} // namespace glovebox
