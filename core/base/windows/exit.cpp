#include "protocol/windows/system.h"

#include <process.h>

/// The linker puts this in the place of exit(). That ends the other threads wherever they are, and then has
/// each library clean up. GCC's would wait for ever for a lock of a thread that was just finishing.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
extern "C" void __wrap_exit(int status)
{
    ::_cexit();
    ::TerminateProcess(::GetCurrentProcess(), static_cast<UINT>(status));
}
