glovebox_library(glovebox-core)

# Each folder's sources are those directly in it, and those in its subfolders for this operating system.
file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.h */posix/*.cpp */posix/*.h */linux/*.cpp */linux/*.h)
target_sources(glovebox-core PRIVATE ${sources})

set_target_properties(glovebox-core PROPERTIES AUTOMOC ON)
target_include_directories(glovebox-core PUBLIC .)
target_link_libraries(glovebox-core
    PUBLIC glovebox-protocol Qt6::Core
    INTERFACE $<TARGET_OBJECTS:glovebox-profiles>)
add_dependencies(glovebox-core glovebox-profiles)
target_compile_definitions(glovebox-core
    PUBLIC QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH
    PRIVATE GLOVEBOX_HELPERS_FROM_BIN="${GLOVEBOX_HELPERS_FROM_BIN}" GLOVEBOX_MCPB_PLATFORM="linux")
target_precompile_headers(glovebox-core PRIVATE
    <QCoreApplication> <QDir> <QProcess> <QTimer> <nlohmann/json.hpp> <tl/expected.hpp>)
