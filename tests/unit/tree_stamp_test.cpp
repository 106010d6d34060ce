#include "store/tree_listing.h"
#include "support/runner.h"
#include "support/test_home.h"

using namespace glovebox;
using namespace glovebox::testing;

class TreeStampTest : public QObject {
    Q_OBJECT

private slots:
    // Wide enough to be shared among threads.
    void aChangeInAnyFolderShows()
    {
        constexpr int folders = 80;
        const TestHome home;
        const auto fileIn = [](int number) { return u"code/packages/%1/lib/index.js"_s.arg(number); };
        for (int number = 0; number < folders; ++number)
            home.write(fileIn(number), "1");
        for (int number = 0; number < folders; ++number) {
            const std::optional<quint64> before = stampOfTree(home.path(u"code"_s));
            QVERIFY(before && before == stampOfTree(home.path(u"code"_s)));
            QFile file(home.path(fileIn(number)));
            QVERIFY(file.resize(2));
            QVERIFY(stampOfTree(home.path(u"code"_s)) != before);
        }
    }
};

GLOVEBOX_TEST(TreeStampTest);
#include "tree_stamp_test.moc"
