# What an installation has beside the programs: the desktop's files, the manual and the shells' completions.
set(id org.glovebox.Glovebox)
install(FILES linux/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)

# The pages link to one another and to the schema, so they keep their places.
set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/glovebox)
install(FILES ../README.md ../SECURITY.md ../CHANGELOG.md DESTINATION ${documents})
install(FILES README.md DESTINATION ${documents}/installers)
install(FILES ../translations/README.md DESTINATION ${documents}/translations)
install(DIRECTORY ../docs DESTINATION ${documents})
install(FILES ../resources/sandbox.schema.json DESTINATION ${documents}/resources)

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
file(GLOB generator CONFIGURE_DEPENDS manual/*.py manual/templates/*.in)
set(built ${CMAKE_CURRENT_BINARY_DIR})
set(generated glovebox.1 glovebox-gui.1 glovebox.bash glovebox.zsh glovebox.fish)
add_custom_command(OUTPUT ${generated} DEPENDS ${generator} glovebox glovebox-manage glovebox-gui
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/manual/generate.py $<TARGET_FILE_DIR:glovebox> ${built}
    COMMENT "Writing the man pages and the completions from --help" VERBATIM)
add_custom_target(glovebox-manual ALL DEPENDS ${generated})

install(FILES ${built}/glovebox.1 ${built}/glovebox-gui.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${built}/glovebox.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME glovebox)
install(FILES ${built}/glovebox.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions RENAME _glovebox)
install(FILES ${built}/glovebox.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
