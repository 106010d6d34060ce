# How a plan is put to macOS and Windows, as pure functions, so that they are tested on any system.
glovebox_library(glovebox-profiles
    access_list.cpp image_imports.cpp name_patterns.cpp proof.cpp seatbelt.cpp windows_command.cpp)
glovebox_group_by_folder(glovebox-profiles)
target_include_directories(glovebox-profiles PUBLIC include)
target_link_libraries(glovebox-profiles PUBLIC glovebox-protocol)
