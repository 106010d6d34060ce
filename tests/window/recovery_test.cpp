#include "driver.h"
#include "support/client_files.h"

#include <QFileDialog>
#include <QMenu>
#include <QPushButton>

using namespace glovebox;
using namespace glovebox::testing;

/// The trash, backups and repair, in the window.
class RecoveryTest : public QObject {
    Q_OBJECT

    static QString savedBy(const TestHome &home)
    {
        return home.call(u"toy"_s, u"read"_s, {{"path", "~/saved"}}).output.trimmed();
    }

private slots:
    void aToolComesBackFromTheTrashOrGoesForGood()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_OK(home.call(u"toy"_s, u"write"_s, {{"path", "~/saved"}, {"text", "x"}}));
        VERIFY_OK(home.glovebox(u"remove toy"_s));
        WindowDriver user(home);
        QVERIFY(user.click(u"trashPage"_s) && user.shows(u"deleted in 30 days"_s));
        QVERIFY(user.click(u"bringBack-toy"_s) && user.shows(u"The trash is empty"_s));
        QCOMPARE(savedBy(home), u"x"_s);

        VERIFY_OK(home.glovebox(u"remove toy"_s));
        QVERIFY(user.find(u"purge-toy"_s) && user.click(u"emptyTrash"_s) && user.click(u"confirmDelete"_s));
        QVERIFY(user.shows(u"The trash is empty"_s));
        QCOMPARE(home.snapshot(u".local/share/glovebox/trash"_s), QStringList());
    }

    void protectOffersEarlierDataAndTheOriginalFileCanBeSaved()
    {
        const TestHome home;
        const QByteArray original = clientFileWith({{"toy", localServerEntry(home)}});
        home.write(u".cursor/mcp.json"_s, original);
        home.write(u".local/share/glovebox/homes/toy/saved"_s, "x");
        WindowDriver user(home);
        QVERIFY(user.click(u"clientsPage"_s) && user.click(u"protect-cursor-toy"_s));
        QVERIFY(user.find<QAbstractButton>(u"earlierData-toy"_s)->isChecked());
        QVERIFY(user.click(u"confirmProtect"_s) && user.find(u"restore-cursor-toy"_s));
        QCOMPARE(savedBy(home), u"x"_s);

        user.find<QPushButton>(u"backups-cursor"_s)->menu()->actions().first()->trigger();
        static_cast<QDialog *>(user.find<QFileDialog>())->accept();
        QTRY_COMPARE_WITH_TIMEOUT(home.read(u"mcp.json.1"_s), original, timeoutMillis);
    }

    void theDoctorRepairsADamagedRecord()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        home.write(u".local/share/glovebox/tools/toy/tool.json"_s, "{");
        WindowDriver user(home);
        QVERIFY(user.shows(u"Repair Files"_s));
        QVERIFY(user.click(u"doctorPage"_s) && user.click(u"repairFiles"_s)
                && user.shows(u"is whole again"_s));
        VERIFY_OK(home.glovebox(u"info toy"_s));
    }
};

GLOVEBOX_TEST(RecoveryTest);
#include "recovery_test.moc"
