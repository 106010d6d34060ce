#pragma once

#include "support/mock_site.h"

#include <QFile>

namespace glovebox::testing {

inline bool lacksUv()
{
    return !QFile::exists(built(u"tests/python/bin/uv"_s));
}
constexpr const char *whyNoUv =
    "uv and the Python SDK come from conda-forge, and ./dev test found no micromamba.";

/// Sets the home's pip and uv to an index on `site`, which has tests/fixtures/python-index.py's `contents`.
/// Returns a folder for PATH with a Python and, if it is wanted, uv.
inline QString servePythonIndex(const TestHome &home, const MockSite &site, bool withUv,
                                const QString &contents)
{
    const QString python = withUv ? built(u"tests/python/bin/python3"_s) : u"/usr/bin/python3"_s;
    const Ran indexed = home.run(
        python, {built(u"tests/fixtures/python-index.py"_s), home.path(u"../site/simple"_s), contents});
    if (indexed.status != 0)
        qFatal("%s", qPrintable(indexed.errors));
    home.link(u"bin/python3"_s, python);
    if (withUv)
        home.link(u"bin/uv"_s, built(u"tests/python/bin/uv"_s));
    home.write(u".config/pip/pip.conf"_s,
               "[global]\nindex-url = " + site.url(u"/simple"_s, "http").toUtf8() + '\n');
    home.write(u".config/uv/uv.toml"_s, "index-url = '" + site.url(u"/simple"_s, "http").toUtf8() + "'\n");
    return home.path(u"bin"_s);
}

} // namespace glovebox::testing
