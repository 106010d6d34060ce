#include "support/runner.h"

#include "base/files.h"
#include "base/interruption.h"
#include "support/system.h"

#include <QMetaMethod>
#include <QRegularExpression>

namespace glovebox::testing {
namespace {

QMap<QString, std::unique_ptr<QObject> (*)()> &registry()
{
    static QMap<QString, std::unique_ptr<QObject> (*)()> tests;
    return tests;
}

int &statusWithoutFailures()
{
    static int status = 0;
    return status;
}

/// The test's functions, less those in tests/windows/skipped.txt, which it reports as skipped.
QStringList functionsForWindows(const QString &name, const QObject &test)
{
    static const QRegularExpression notATest(uR"(_data\z|\A(init|cleanup)(TestCase)?\z)"_s);
    QStringList functions;
    for (int index = test.metaObject()->methodOffset(); index < test.metaObject()->methodCount(); ++index)
        functions << QString::fromLatin1(test.metaObject()->method(index).name());
    functions.removeIf([](const QString &each) { return each.contains(notATest); });

    QString reason;
    const QByteArray list = readFile(built(u"tests/windows/skipped.txt"_s), 1 << 20).value();
    for (const QString &line : QString::fromUtf8(list).split(u'\n')) {
        const QStringList words = line.split(u' ', Qt::SkipEmptyParts);
        if (line.startsWith(u"## "))
            reason = line.sliced(3);
        if (words.value(0) != name)
            continue;
        for (const QString &function : words.sliced(1)) {
            if (!functions.removeOne(function))
                qFatal("skipped.txt names %s, which %s does not have.", qPrintable(function),
                       qPrintable(name));
            qInfo("SKIP   : %s %s: %s", qPrintable(name), qPrintable(function), qPrintable(reason));
            noteSkipped();
        }
    }
    return functions;
}

} // namespace

void leaveRoot()
{
    prepareProcess();
    for (const char *name : {"HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"})
        qputenv(name, thisSystem() == System::Windows ? "C:\\nonexistent" : "/nonexistent");
    for (const char *name : {"GLOVEBOX_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qunsetenv(name);
    // Or a prompt would appear on the user's real desktop.
    qunsetenv("DISPLAY");
    qunsetenv("WAYLAND_DISPLAY");
    // Or the user's real keychain and notifications would be found.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    qputenv("GLOVEBOX_REGISTRY", "none");
    becomeOrdinaryUser();
}

int runNamedTest()
{
    QStringList arguments = QCoreApplication::arguments();
    const auto create = registry().value(arguments.value(1));
    if (!create) {
        qCritical("Name one of: %s", qPrintable(registry().keys().join(u' ')));
        return 2;
    }
    const QString name = arguments.takeAt(1);
    const std::unique_ptr<QObject> test = create();
    if (thisSystem() == System::Windows && arguments.size() == 1) {
        arguments += functionsForWindows(name, *test);
        if (arguments.size() == 1)
            return statusWithoutFailures();
    }
    return QTest::qExec(test.get(), arguments) == 0 ? statusWithoutFailures() : 1;
}

void noteSkipped()
{
    statusWithoutFailures() = 77; // SKIP_RETURN_CODE in tests/CMakeLists.txt.
}

bool registerTest(const char *file, std::unique_ptr<QObject> (*create)()) noexcept
{
    registry().insert(QString::fromUtf8(file).section(u'/', -2).remove(u"_test.cpp"_s), create);
    return true;
}

QString built(const QString &path)
{
    return buildFolder() + u'/' + path;
}

} // namespace glovebox::testing
