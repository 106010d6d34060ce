add_executable(fail-syscall tools/fail_syscall.cpp)
target_link_libraries(fail-syscall PRIVATE PkgConfig::Seccomp)
glovebox_strict(fail-syscall)

add_executable(kill-at-rename tools/kill_at_rename.cpp)
glovebox_strict(kill-at-rename)

find_program(GO go)
if(GO)
    add_custom_command(OUTPUT go-server DEPENDS fixtures/go-server.go
        COMMAND ${CMAKE_COMMAND} -E env CGO_ENABLED=0 GOCACHE=${CMAKE_CURRENT_BINARY_DIR}/go-cache
            ${GO} build -o go-server ${CMAKE_CURRENT_SOURCE_DIR}/fixtures/go-server.go)
    add_custom_target(glovebox-go-server ALL DEPENDS go-server)
endif()

# ./dev fuzz links it with libFuzzer. It is compiled here so that it is checked like all other code.
add_library(glovebox-fuzz-entry OBJECT fuzz/main.cpp)
target_link_libraries(glovebox-fuzz-entry PRIVATE core-bridge core-formats core-remote)

glovebox_tests(glovebox-tests MAIN main.cpp FOLDERS unit sandbox cli network servers installs recipes
    LIBRARIES core-bridge glovebox-profiles rapidcheck Qt6::DBus)
glovebox_tests(glovebox-window-tests MAIN window/main.cpp FOLDERS window LIBRARIES glovebox-window)

# Again on gVisor's kernel, less those that need a grant which is refused there, or Linux's /proc and /dev.
add_test(NAME gvisor/isolation COMMAND glovebox-tests sandbox/isolation
    theHostsLoopbackIsOutOfReach dangerousCallsAreRefused otherProgramsNeedAGrant aSubprocessIsAsConfinedAsItsParent
    otherProcessesAreOutOfSight variablesNeedAGrant onlyTheStandardStreamsAreInherited theReportCoversEveryControl)
add_test(NAME gvisor/limits COMMAND glovebox-tests sandbox/limits
    aLoadEndsAtItsLimit countsAreHeld memoryCountsOverTheWholeTree cpuIsThrottled)
set_tests_properties(gvisor/isolation gvisor/limits PROPERTIES
    TIMEOUT 600 SKIP_RETURN_CODE 77 ENVIRONMENT GLOVEBOX_TEST_ISOLATION=gvisor)

add_dependencies(glovebox-tests fail-syscall kill-at-rename)
add_dependencies(glovebox-window-tests glovebox-gui fail-syscall kill-at-rename)

# For ./dev screenshots and ./dev bench.
add_executable(glovebox-screenshots window/main.cpp showcase/screenshots_test.cpp)
glovebox_strict(glovebox-screenshots)
glovebox_test_settings(glovebox-screenshots)
target_link_libraries(glovebox-screenshots PRIVATE glovebox-test-support glovebox-window)
add_dependencies(glovebox-screenshots glovebox-gui)
add_executable(glovebox-window-meter showcase/window_meter.cpp)
glovebox_strict(glovebox-window-meter)
set_target_properties(glovebox-window-meter PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
target_link_libraries(glovebox-window-meter PRIVATE glovebox-window)
add_dependencies(glovebox-window-meter glovebox-gui)

add_test(NAME packaging/install
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/install_test.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
