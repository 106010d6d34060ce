#include "driver.h"

#include <QFileInfo>

using namespace glovebox;
using namespace glovebox::testing;

class DoctorFixTest : public QObject {
    Q_OBJECT

private slots:
    // tests/system/prepare_test.py withholds a controller, lets polkit grant, and starts this.
    void listsItsChangesMakesThemAndUndoesThem()
    {
        if (!QFileInfo::exists(u"/run/glovebox-disposable"_s))
            SKIP_BECAUSE("It changes the machine, so it runs only in the guest of “./dev test-vm”.");
        const QString dropIn = u"/etc/systemd/system/user@.service.d/glovebox.conf"_s;
        // Each button appears after an examination, which is slow on an emulated processor.
        constexpr int examinationMillis = 5 * timeoutMillis;
        const TestHome home;
        WindowDriver user(home);
        QVERIFY(user.click(u"doctorPage"_s));
        QVERIFY(user.find(u"fix"_s, examinationMillis));
        QVERIFY(user.shows(u"controller is not delegated"_s));

        QVERIFY(user.click(u"fix"_s));
        QVERIFY(user.shows(dropIn));
        QVERIFY(!QFileInfo::exists(dropIn));
        QVERIFY(user.click(u"makeChanges"_s));
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(dropIn), timeoutMillis);

        QVERIFY(user.find(u"undoFix"_s, examinationMillis));
        QVERIFY(user.click(u"undoFix"_s));
        QVERIFY(user.click(u"makeChanges"_s));
        QTRY_VERIFY_WITH_TIMEOUT(!QFileInfo::exists(dropIn), timeoutMillis);
    }
};

GLOVEBOX_TEST(DoctorFixTest);
#include "doctor_fix_test.moc"
