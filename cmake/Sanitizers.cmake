# Included by the preset "sanitize", before any target.
set(GLOVEBOX_SANITIZED ON)

# Undefined behaviour traps, so that AddressSanitizer reports it, in the same place as its own findings.
add_compile_options(-fsanitize=address,undefined -fsanitize-undefined-trap-on-error -fno-omit-frame-pointer)
add_link_options(-fsanitize=address)

# Compiled in, as most of these programs get no environment.
set(settings "${PROJECT_BINARY_DIR}/sanitizer_settings.cpp")
file(CONFIGURE OUTPUT "${settings}" CONTENT [[
#include <unistd.h>

// The search for leaks traces its process, which a sandbox refuses.
extern "C" __attribute__((visibility("default"), weak)) int __lsan_is_turned_off()
{
    return ::access("/.glovebox", F_OK) == 0;
}

extern "C" __attribute__((visibility("default"), weak)) const char *__lsan_default_suppressions()
{
    return "leak:libfontconfig.so";
}

// faketime's library comes first in some tests.
extern "C" __attribute__((visibility("default"), weak)) const char *__asan_default_options()
{
    return "print_suppressions=0:verify_asan_link_order=0:handle_sigill=1:handle_abort=1:log_path='@PROJECT_BINARY_DIR@/findings/report'";
}
]] @ONLY)
add_library(glovebox-sanitizer-settings OBJECT "${settings}")
set_target_properties(glovebox-sanitizer-settings PROPERTIES POSITION_INDEPENDENT_CODE ON)
link_libraries(glovebox-sanitizer-settings $<TARGET_OBJECTS:glovebox-sanitizer-settings>)
