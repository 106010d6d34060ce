#include "base/interruption.h"
#include "commands/commands.h"

namespace {

using namespace glovebox::cli;

constexpr auto commands = std::to_array<CommandEntry>({
    {"install", QT_TRANSLATE_NOOP("Glovebox", "Install a tool from npm or a folder"), installCommand},
    {"list", QT_TRANSLATE_NOOP("Glovebox", "List the installed tools"), listCommand},
    {"info", QT_TRANSLATE_NOOP("Glovebox", "Show what a tool asks for and what it has"), infoCommand},
    {"inspect", QT_TRANSLATE_NOOP("Glovebox", "Start a tool and list its functions"), inspectCommand},
    {"remove", QT_TRANSLATE_NOOP("Glovebox", "Remove a tool"), removeCommand},
    {"approve", QT_TRANSLATE_NOOP("Glovebox", "Review a tool's request and let it run"), approveCommand},
    {"grant", QT_TRANSLATE_NOOP("Glovebox", "Give a tool permissions, or change its limits"), grantCommand},
    {"revoke", QT_TRANSLATE_NOOP("Glovebox", "Take permissions away"), revokeCommand},
    {"suggest", QT_TRANSLATE_NOOP("Glovebox", "Review what a tool was refused"), suggestCommand},
    {"configure", QT_TRANSLATE_NOOP("Glovebox", "Change a tool's settings or its runtime"), configureCommand},
    {"disable", QT_TRANSLATE_NOOP("Glovebox", "Stop a tool and keep it from starting"), disableCommand},
    {"enable", QT_TRANSLATE_NOOP("Glovebox", "Let a disabled tool start again"), enableCommand},
    {"run", QT_TRANSLATE_NOOP("Glovebox", "Be a tool's MCP server, on standard input and output"),
     runCommand},
    {"call", QT_TRANSLATE_NOOP("Glovebox", "Start a tool, call one function, and stop it"), callCommand},
    {"exec", QT_TRANSLATE_NOOP("Glovebox", "Run any command in a sandbox"), execCommand},
    {"ps", QT_TRANSLATE_NOOP("Glovebox", "List the runs in progress"), psCommand},
    {"stop", QT_TRANSLATE_NOOP("Glovebox", "Stop a run"), stopCommand},
    {"kill", QT_TRANSLATE_NOOP("Glovebox", "End every run, and refuse new ones until resume"), killCommand},
    {"resume", QT_TRANSLATE_NOOP("Glovebox", "Release the kill switch"), resumeCommand},
    {"doctor", QT_TRANSLATE_NOOP("Glovebox", "Show what this machine really enforces"), doctorCommand},
    {"network", QT_TRANSLATE_NOOP("Glovebox", "Show or set the company proxy and extra authorities"),
     networkCommand},
});

} // namespace

int main(int argc, char **argv)
{
    glovebox::prepareProcess();
    // GLib's event loop costs time at every start and in every message, and nothing here uses it.
    qputenv("QT_NO_GLIB", "1");
    // Qt would take options such as -qmljsdebugger out of a command's arguments, so it is shown none.
    QStringList words;
    for (const char *word : std::span(argv, static_cast<std::size_t>(argc)).subspan(1))
        words.append(QString::fromUtf8(word));
    int programOnly = 1;
    const QCoreApplication application(programOnly, argv);
    return dispatch(commands, words);
}
