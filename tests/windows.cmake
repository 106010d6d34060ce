# Windows looks for a program's libraries beside it.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
configure_file(windows/skipped.txt windows/skipped.txt COPYONLY)

# The files that are about Linux. skipped.txt has the single functions.
set(about_linux
    cli/any_command cli/changes cli/desktop cli/doctor cli/edited_files cli/forwarding cli/full_disk cli/lifetime
    cli/rehearsal cli/repair cli/runtime cli/secrets cli/shared_files cli/stored_formats cli/whole_writes
    installs/admin installs/compile_cache installs/git_source installs/images installs/kubernetes installs/python
    network/authorities network/broker network/refusals
    window/doctor_fix window/images window/newcomer window/quality window/recipes)
# These are not, and have not been made to pass under Wine.
set(not_ported
    installs/hub installs/release_age installs/remote installs/transfer installs/update installs/update_all
    network/bound_secrets network/requests window/inspect)

glovebox_tests(glovebox-tests MAIN main.cpp FOLDERS unit cli network installs windows
    LIBRARIES core-bridge glovebox-profiles rapidcheck WITHOUT ${about_linux} ${not_ported})
glovebox_tests(glovebox-window-tests MAIN window/main.cpp FOLDERS window
    LIBRARIES glovebox-window WITHOUT ${about_linux} ${not_ported})
add_dependencies(glovebox-window-tests glovebox-gui)

add_test(NAME windows/installer
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/windows/installer_test.sh ${PROJECT_SOURCE_DIR}/build/package)
set_tests_properties(windows/installer PROPERTIES TIMEOUT 600)
