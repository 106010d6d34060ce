# Compiled into the programs, so that they need no data folder.
add_library(glovebox-profiles OBJECT)
qt_add_resources(compiled_profiles profiles.qrc OPTIONS --no-zstd)
target_sources(glovebox-profiles PRIVATE ${compiled_profiles})
target_link_libraries(glovebox-profiles PRIVATE Qt6::Core)
