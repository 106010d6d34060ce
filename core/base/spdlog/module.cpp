#include "base/diagnostics.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace glovebox {
namespace {

spdlog::logger &logger()
{
    // Never destroyed: another thread may write while the process ends.
    static auto *const instance = new spdlog::logger("glovebox");
    return *instance;
}

Result<> openLog(const QString &file)
{
    constexpr std::size_t maxFileBytes = std::size_t{1} << 20;
    try {
        logger().sinks() = {
            std::make_shared<spdlog::sinks::stderr_sink_mt>(),
            std::make_shared<spdlog::sinks::rotating_file_sink_mt>(file.toStdString(), maxFileBytes, 1)};
    } catch (const spdlog::spdlog_ex &problem) {
        return fail(ErrorCode::System, QString::fromUtf8(problem.what()),
                    Tr::tr("Try again without --verbose."));
    }
    logger().set_pattern("%Y-%m-%dT%H:%M:%S.%e %n[%P] %l: %v");
    logger().set_level(spdlog::level::debug);
    logger().flush_on(spdlog::level::debug);
    return {};
}

void writeLine(QtMsgType type, const QByteArray &line)
{
    logger().log(type == QtDebugMsg ? spdlog::level::debug : spdlog::level::warn,
                 spdlog::string_view_t(line.constData(), static_cast<std::size_t>(line.size())));
}

} // namespace
} // namespace glovebox

extern "C" Q_DECL_EXPORT const glovebox::DiagnosticsModule *gloveboxDiagnostics()
{
    static constexpr glovebox::DiagnosticsModule entry{glovebox::openLog, glovebox::writeLine};
    return &entry;
}
