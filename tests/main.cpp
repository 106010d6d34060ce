#include "support/runner.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    glovebox::testing::leaveRoot();
    const QCoreApplication application(argc, argv);
    return glovebox::testing::runNamedTest();
}
