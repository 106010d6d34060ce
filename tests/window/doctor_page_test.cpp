#include "driver.h"

#include <QClipboard>

using namespace glovebox;
using namespace glovebox::testing;

class DoctorPageTest : public QObject {
    Q_OBJECT

private slots:
    void fillsInAndCopiesItsReport()
    {
        const TestHome home;
        WindowDriver user(home);
        QVERIFY(user.click(u"doctorPage"_s));
        QVERIFY(user.find(u"filesystem"_s));
        QVERIFY(!user.find(u"copyReport"_s)->isEnabled());

        QVERIFY(user.click(u"copyReport"_s));
        VERIFY_CONTAINS(user.text(), u", 0 unavailable"_s);
        QCOMPARE(user.find(u"subprocess"_s)->accessibleName(), u"Enforced"_s);
        VERIFY_CONTAINS(QApplication::clipboard()->text(), QSysInfo::kernelVersion());
    }
};

GLOVEBOX_TEST(DoctorPageTest);
#include "doctor_page_test.moc"
