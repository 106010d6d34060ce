#include "support/runner.h"

#include <QApplication>

int main(int argc, char **argv)
{
    glovebox::testing::leaveRoot();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "");
    const QApplication application(argc, argv);
    return glovebox::testing::runNamedTest();
}
