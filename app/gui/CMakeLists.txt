# A library, so that the tests drive the very window that users get.
file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.h)
qt_add_resources(compiled_icons ${PROJECT_SOURCE_DIR}/resources/icons.qrc OPTIONS --no-zstd)
glovebox_library(glovebox-window ${sources})
glovebox_group_by_folder(glovebox-window)
target_sources(glovebox-window PRIVATE ${compiled_icons})
set_source_files_properties(${compiled_icons} PROPERTIES SKIP_AUTOGEN ON)
set_target_properties(glovebox-window PROPERTIES AUTOMOC ${GLOVEBOX_MOC})
target_include_directories(glovebox-window PUBLIC .)
target_link_libraries(glovebox-window PUBLIC core-management Qt6::Widgets Qt6::Charts)
target_precompile_headers(glovebox-window PRIVATE
    <QApplication> <QBoxLayout> <QLabel> <QPushButton> <QTimer> <nlohmann/json.hpp> <tl/expected.hpp>)

glovebox_program(glovebox-gui main.cpp $<$<BOOL:${WIN32}>:${PROJECT_SOURCE_DIR}/resources/icons/glovebox.rc>)
target_link_libraries(glovebox-gui PRIVATE glovebox-window)
add_dependencies(glovebox-gui glovebox glovebox-launcher glovebox-probe)
set_target_properties(glovebox-gui PROPERTIES WIN32_EXECUTABLE ON)
if(LINUX AND GLOVEBOX_PRIVILEGED_HELPER)
    add_dependencies(glovebox-gui glovebox-helper glovebox-helper-client)
endif()

if(LINUX)
    install(FILES ${PROJECT_SOURCE_DIR}/installers/linux/org.glovebox.Glovebox.desktop
        DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES ${PROJECT_SOURCE_DIR}/installers/linux/org.glovebox.Glovebox.xml
        DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/org.glovebox.Glovebox.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()
