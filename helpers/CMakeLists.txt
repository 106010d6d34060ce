add_subdirectory(protocol)
add_subdirectory(launcher)
add_subdirectory(probe)
