#include "driver.h"
#include "widgets/diff_view.h"
#include "widgets/look.h"

#include <QPlainTextEdit>
#include <QTextBlock>

using namespace glovebox;
using namespace glovebox::gui;

class DiffViewTest : public QObject {
    Q_OBJECT

private slots:
    void itsColoursFollowTheDesktopFromLightToDark()
    {
        const std::unique_ptr<QWidget> view(diffView({u"+ sun"_s}, u"Change"_s));
        const QTextBlock added = qobject_cast<QPlainTextEdit *>(view.get())->document()->firstBlock();
        const auto colour = [&] { return added.layout()->formats().value(0).format.foreground().color(); };
        for (const QPalette &palette : {QPalette(Qt::white), QPalette(Qt::black), QPalette(Qt::white)}) {
            view->setPalette(palette);
            QTRY_COMPARE(colour(), colourOf(Tone::Good, palette));
        }
    }
};

GLOVEBOX_TEST(DiffViewTest);
#include "diff_view_test.moc"
