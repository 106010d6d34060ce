glovebox_helper(glovebox-notify main.cpp)
target_link_libraries(glovebox-notify PRIVATE core-desktop Qt6::DBus)
add_dependencies(glovebox glovebox-notify)
