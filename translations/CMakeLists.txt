set(destination "${CMAKE_INSTALL_DATADIR}/glovebox/translations")
cmake_path(SET folder NORMALIZE "${PROJECT_BINARY_DIR}/bin/${GLOVEBOX_TRANSLATIONS_FROM_BIN}")

file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
set(compiled)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    add_custom_command(OUTPUT "${folder}/${name}.qm" DEPENDS "${catalogue}" VERBATIM
        COMMAND ${CMAKE_COMMAND} -E make_directory "${folder}"
        COMMAND Qt6::lrelease -silent -nounfinished "${catalogue}" -qm "${folder}/${name}.qm")
    list(APPEND compiled "${folder}/${name}.qm")
endforeach()

add_custom_target(glovebox-translations DEPENDS ${compiled})
add_dependencies(glovebox glovebox-translations)
install(FILES ${compiled} DESTINATION "${destination}")
