glovebox_library(glovebox-protocol
    messages.cpp
    report.cpp
    linux/helper.cpp
    linux/preparation.cpp
    posix/channel.cpp
    posix/system_error.cpp
)
target_include_directories(glovebox-protocol PUBLIC include)
target_link_libraries(glovebox-protocol PUBLIC nlohmann_json::nlohmann_json tl::expected)
