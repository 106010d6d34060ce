#include "desktop/language.h"
#include "support/runner.h"

#include <QApplication>

int main(int argc, char **argv)
{
    glovebox::testing::leaveRoot();
    if (glovebox::thisSystem() == glovebox::System::Linux)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "");
    // For the window's numbers and dates, and for the programs that it starts.
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qunsetenv("GLOVEBOX_LANGUAGE");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); // No test could reach into those.
    const QApplication application(argc, argv);
    glovebox::Language::english().installForWindow(
        {.programs = glovebox::testing::built(QStringLiteral("bin"))});
    return glovebox::testing::runNamedTest();
}
