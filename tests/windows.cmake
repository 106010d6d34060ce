# Windows looks for a program's libraries beside it.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
configure_file(windows/skipped.txt windows/skipped.txt COPYONLY)

glovebox_tests(glovebox-tests MAIN main.cpp FOLDERS unit cli network installs windows
    LIBRARIES core-bridge glovebox-profiles rapidcheck
    WITHOUT
        cli/desktop cli/doctor cli/lifetime cli/full_disk cli/changes cli/rehearsal cli/forwarding cli/whole_writes
        cli/any_command cli/stored_formats cli/runtime cli/secrets cli/repair cli/shared_files cli/edited_files
        network/authorities network/broker network/refusals
        installs/admin installs/git_source installs/images installs/kubernetes installs/python)
glovebox_tests(glovebox-window-tests MAIN window/main.cpp FOLDERS window LIBRARIES glovebox-window
    WITHOUT window/doctor_fix window/images window/newcomer window/quality)
add_dependencies(glovebox-window-tests glovebox-gui)

add_test(NAME windows/installer
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/windows/installer_test.sh ${PROJECT_SOURCE_DIR}/build/package)
set_tests_properties(windows/installer PROPERTIES TIMEOUT 600)
