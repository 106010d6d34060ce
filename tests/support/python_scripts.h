#pragma once

#include "support/test_home.h"

namespace glovebox::testing {

/// The words that run one of tests/fixtures on the system's Python, where no grant shows it.
inline QStringList fixtureCommand(const QString &name, const QStringList &arguments = {})
{
    QFile script(built(u"tests/fixtures/"_s + name));
    return QStringList{
               u"/usr/bin/python3"_s, u"-I"_s, u"-c"_s,
               QString::fromUtf8(script.open(QIODevice::ReadOnly) ? script.readAll() : "raise SystemExit(2)")}
           + arguments;
}

inline Ran runUnconfined(const TestHome &home, const QStringList &command)
{
    return home.run(command.first(), command.sliced(1));
}

/// `options` are those of `exec`.
inline Ran runConfined(const TestHome &home, const QString &options, const QStringList &command)
{
    return home.glovebox(u"exec %1 --"_s.arg(options).simplified(), command);
}

inline Ran runPython(const TestHome &home, const QString &options, const char *code)
{
    return runConfined(home, options, {u"/usr/bin/python3"_s, u"-I"_s, u"-c"_s, QString::fromUtf8(code)});
}

} // namespace glovebox::testing
