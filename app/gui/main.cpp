#include "base/interruption.h"
#include "shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char **argv)
{
    using namespace glovebox;
    prepareProcess();
    const QApplication application(argc, argv);
    QApplication::setApplicationName(u"Glovebox"_s);
    QApplication::setApplicationVersion(QStringLiteral(GLOVEBOX_VERSION));
    QApplication::setDesktopFileName(u"org.glovebox.Glovebox"_s);

    QCommandLineParser parser;
    const QCommandLineOption home(u"home"_s, Tr::tr("Keep all state in this folder"), u"FOLDER"_s);
    parser.addOption(home);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    gui::MainWindow window(Locations::detect(parser.value(home)));
    const Interruption interruption;
    QObject::connect(&interruption, &Interruption::requested, &application, [] { QApplication::exit(); });
    window.show();
    return QApplication::exec();
}
