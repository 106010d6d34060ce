#pragma once

#include "shell/main_window.h"
#include "support/system.h"
#include "support/test_home.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTabBar>

namespace glovebox::testing {

/// The real window on a temporary home, and the user's hands and eyes on it.
class WindowDriver {
public:
    static constexpr struct AtOverview {
    } atOverview{};

    /// On the Tools page, where most tests begin.
    explicit WindowDriver(const TestHome &home, System system = thisSystem())
        : WindowDriver(home, atOverview, system)
    {
        m_window->findChild<QAbstractButton *>(u"toolsPage"_s)->click();
    }

    WindowDriver(const TestHome &home, AtOverview /*page*/, System system = thisSystem())
    {
        Locations locations = home.locations();
        locations.system = system;
        // What the window starts inherits this process's environment.
        const QProcessEnvironment ofHome = environmentOfHome(home.path());
        for (const QString &name : ofHome.keys())
            qputenv(qPrintable(name), ofHome.value(name).toUtf8());
        m_window = std::make_unique<gui::MainWindow>(locations);
        m_window->comeForward();
    }

    gui::MainWindow &window() { return *m_window; }

    /// The visible widget of that name, in any of the application's windows. Null if none appears in time.
    template<typename Widget = QWidget>
    Widget *find(const QString &name = {}, int millis = timeoutMillis)
    {
        Widget *found = nullptr;
        const auto look = [&] {
            for (QWidget *widget : QApplication::allWidgets()) {
                auto *typed = qobject_cast<Widget *>(widget);
                if (typed && typed->isVisible() && (name.isEmpty() || typed->objectName() == name))
                    found = typed;
            }
            return found != nullptr;
        };
        return QTest::qWaitFor(look, millis) ? found : nullptr;
    }

    /// Clicks the button of that name, or the one within the widget of that name, once it is enabled.
    bool click(const QString &name)
    {
        return QTest::qWaitFor(
            [&] {
                QWidget *named = find(name, 0);
                auto *button = qobject_cast<QAbstractButton *>(named);
                button = button || !named ? button : named->findChild<QAbstractButton *>();
                if (!button || !button->isEnabled())
                    return false;
                QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
                return true;
            },
            timeoutMillis);
    }

    void openTab(const QString &title)
    {
        QTabBar *bar = find<QTabBar>(u"toolTabs"_s);
        for (int index = 0; index < bar->count(); ++index) {
            if (bar->tabText(index) == title)
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
        }
    }

    /// Replaces the text of the field of that name, and presses Enter.
    bool enter(const QString &name, const QString &text)
    {
        auto *field = find<QLineEdit>(name);
        if (field) {
            field->selectAll();
            QTest::keyClicks(field, text);
            QTest::keyClick(field, Qt::Key_Return);
        }
        return field != nullptr;
    }

    /// Clicks the row with that text in the list of that name, once it is there.
    bool choose(const QString &name, const QString &text)
    {
        const auto tryTo = [&] {
            auto *list = find<QListView>(name, 0);
            const QModelIndexList rows =
                list ? list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, text, 1,
                                            Qt::MatchExactly)
                     : QModelIndexList();
            for (const QModelIndex &row : rows) {
                list->scrollTo(row);
                QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(row).center());
            }
            return !rows.isEmpty();
        };
        return QTest::qWaitFor(tryTo, timeoutMillis);
    }

    /// The text of every label in sight.
    static QString text()
    {
        QStringList texts;
        for (const QWidget *widget : QApplication::allWidgets()) {
            if (const auto *label = qobject_cast<const QLabel *>(widget); label && label->isVisible())
                texts.append(label->text());
        }
        return texts.join(u'\n');
    }

    static bool shows(const QString &part)
    {
        return QTest::qWaitFor([&] { return text().contains(part); }, timeoutMillis);
    }

private:
    std::unique_ptr<gui::MainWindow> m_window;
};

} // namespace glovebox::testing
