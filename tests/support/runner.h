#pragma once

#include "base/json.h"
#include "base/system.h"

#include <QTest>

#include <functional>
#include <memory>

namespace glovebox::testing {

/// Set for a program that is root only within a test's own namespace, and has no other user to become.
constexpr const char *administeredVariable = "GLOVEBOX_TEST_ADMINISTERED";

/// Puts the real home folder and desktop out of the tests' way, and gives up root. Call it first.
void leaveRoot();

/// Runs the test that the first argument names, such as "cli/relay". The other arguments go to Qt Test.
int runNamedTest();

/// Has the test end with the status by which CTest counts it as skipped, unless something fails.
void noteSkipped();

bool registerTest(const char *file, std::unique_ptr<QObject> (*create)()) noexcept;

/// A path within the build folder.
QString built(const QString &path);

} // namespace glovebox::testing

#define GLOVEBOX_TEST(Class)                                                                                 \
    const bool registered##Class = glovebox::testing::registerTest(                                          \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); })

/// In the place of QSKIP, of which CTest would know nothing.
#define SKIP_BECAUSE(why)                                                                                    \
    do {                                                                                                     \
        glovebox::testing::noteSkipped();                                                                    \
        QSKIP(why);                                                                                          \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString whole_ = text;                                                                         \
        QVERIFY2(whole_.contains(part), qPrintable(u"“%1” is not in: %2"_s.arg(part, whole_.left(3000))));   \
    } while (false)

/// For a Result, or the Ran of a command.
#define VERIFY_OK(...)                                                                                       \
    do {                                                                                                     \
        const auto &outcome_ = __VA_ARGS__;                                                                  \
        QVERIFY2(outcome_.has_value(), outcome_.has_value() ? "" : qPrintable(describe(outcome_.error())));  \
    } while (false)
