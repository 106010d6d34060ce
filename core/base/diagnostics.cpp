#include "base/diagnostics.h"

#include "base/files.h"
#include "base/module.h"
#include "base/text.h"

#include <QDir>

namespace glovebox {
namespace {

const DiagnosticsModule *&diagnosticsModule()
{
    static const DiagnosticsModule *module = nullptr;
    return module;
}

void writeDiagnostic(QtMsgType type, const QMessageLogContext & /*context*/, const QString &text)
{
    constexpr qsizetype longestLine = 4000;
    diagnosticsModule()->write(type, visibleLine(text, longestLine).toUtf8());
}

} // namespace

Q_LOGGING_CATEGORY(diagnostics, "glovebox", QtInfoMsg)

Result<> startDiagnostics(const Locations &locations, bool isAskedFor)
{
    constexpr const char *variable = "GLOVEBOX_VERBOSE";
    constexpr qsizetype filesKept = 50;
    if (!isAskedFor && qEnvironmentVariableIntValue(variable) == 0)
        return {};
    qputenv(variable, "1");

    const QDir folder(locations.diagnostics());
    TRY(makePrivateFolder(folder.path()));
    for (const QFileInfo &old : folder.entryInfoList(QDir::Files, QDir::Time).mid(filesKept - 1))
        QFile::remove(old.filePath());
    TRY_ASSIGN(diagnosticsModule(), loadModule<DiagnosticsModule>(locations));
    TRY(diagnosticsModule()->open(folder.filePath(u"%1.log"_s.arg(QCoreApplication::applicationPid()))));
    qInstallMessageHandler(writeDiagnostic);
    QLoggingCategory::setFilterRules(u"glovebox.debug=true"_s);
    qCDebug(diagnostics) << "Glovebox" << GLOVEBOX_VERSION << "on" << QSysInfo::prettyProductName()
                         << QSysInfo::kernelVersion() << "with Qt" << qVersion() << "and state in"
                         << locations.state;
    return {};
}

} // namespace glovebox
