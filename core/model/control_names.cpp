#include "model/control_names.h"

namespace glovebox {

QString titleOf(Control control)
{
    constexpr std::array<const char *, controlIds.size()> titles{
        QT_TRANSLATE_NOOP("Glovebox", "Files"),
        QT_TRANSLATE_NOOP("Glovebox", "Keys and hooks in grants"),
        QT_TRANSLATE_NOOP("Glovebox", "Network"),
        QT_TRANSLATE_NOOP("Glovebox", "Allowed hosts"),
        QT_TRANSLATE_NOOP("Glovebox", "System calls"),
        QT_TRANSLATE_NOOP("Glovebox", "Other programs"),
        QT_TRANSLATE_NOOP("Glovebox", "Your other processes"),
        QT_TRANSLATE_NOOP("Glovebox", "Privileges"),
        QT_TRANSLATE_NOOP("Glovebox", "Memory"),
        QT_TRANSLATE_NOOP("Glovebox", "CPU"),
        QT_TRANSLATE_NOOP("Glovebox", "Processes and threads"),
        QT_TRANSLATE_NOOP("Glovebox", "Open files"),
        QT_TRANSLATE_NOOP("Glovebox", "Private disk"),
        QT_TRANSLATE_NOOP("Glovebox", "Time"),
        QT_TRANSLATE_NOOP("Glovebox", "Clean-up")};
    return Tr::tr(titles.at(static_cast<std::size_t>(control)));
}

QString titleOf(ControlStatus status)
{
    constexpr std::array<const char *, statusIds.size()> titles{QT_TRANSLATE_NOOP("Glovebox", "Unavailable"),
                                                                QT_TRANSLATE_NOOP("Glovebox", "Watched"),
                                                                QT_TRANSLATE_NOOP("Glovebox", "Enforced")};
    return Tr::tr(titles.at(static_cast<std::size_t>(status)));
}

} // namespace glovebox
