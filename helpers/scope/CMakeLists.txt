glovebox_library(glovebox-systemd systemd.cpp)
target_include_directories(glovebox-systemd PUBLIC .)
target_link_libraries(glovebox-systemd PUBLIC glovebox-protocol PRIVATE PkgConfig::Systemd)

glovebox_helper(glovebox-scope main.cpp)
target_link_libraries(glovebox-scope PRIVATE glovebox-systemd)
target_link_options(glovebox-scope PRIVATE -static-libstdc++ -static-libgcc)
# Whatever needs the launcher needs this too.
add_dependencies(glovebox-launcher glovebox-scope)
