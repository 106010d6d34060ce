find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# Copied, so that the build folder is all that a test's unprivileged user must be able to read.
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} node/*.mjs node/*.cjs fixtures/*)
foreach(script IN LISTS scripts)
    configure_file(${script} ${script} COPYONLY)
endforeach()

# Tests spend their time waiting, so they are built for a quick build.
function(glovebox_test_settings target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    # The QTRY macros of Qt 6.8 narrow their own timeout.
    target_compile_options(${target} PRIVATE -O0 -Wno-conversion)
    target_precompile_headers(${target} PRIVATE <QProcess> <QTest> <nlohmann/json.hpp> <tl/expected.hpp>)
endfunction()

string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/${system}/*.cpp)
glovebox_library(glovebox-test-support ${support})
glovebox_test_settings(glovebox-test-support)
target_include_directories(glovebox-test-support PUBLIC .)
target_link_libraries(glovebox-test-support PUBLIC core-management Qt6::Test)

# One program for several folders. Each NAME_test.cpp in them is a test called FOLDER/NAME.
# WITHOUT names those that are left out.
function(glovebox_tests target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "MAIN" "FOLDERS;WITHOUT;LIBRARIES")
    list(TRANSFORM arg_FOLDERS APPEND "/*_test.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
    list(TRANSFORM arg_WITHOUT APPEND _test.cpp)
    list(REMOVE_ITEM sources ${arg_WITHOUT})
    glovebox_executable(${target} ${arg_MAIN} ${sources})
    glovebox_test_settings(${target})
    target_link_libraries(${target} PRIVATE glovebox-test-support ${arg_LIBRARIES})
    add_dependencies(${target} glovebox glovebox-launcher glovebox-probe)
    foreach(source IN LISTS sources)
        string(REPLACE "_test.cpp" "" name ${source})
        add_test(NAME ${name} COMMAND ${target} ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
    endforeach()
endfunction()

if(WIN32)
    include(windows.cmake)
else()
    include(linux.cmake)
endif()
