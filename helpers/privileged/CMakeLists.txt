# KAuth stays in these two programs, so that they can be built on Qt 5 where a distribution has only KF5.
find_package(KF6Auth QUIET)
if(KF6Auth_FOUND)
    set(kf 6)
else()
    set(kf 5)
    find_package(KF5Auth QUIET)
    if(NOT KF5Auth_FOUND)
        message(FATAL_ERROR "The privileged helper needs KAuth from KF6 or KF5. "
            "Install it, or configure with -DGLOVEBOX_PRIVILEGED_HELPER=OFF.")
    endif()
endif()
find_package(Qt${kf} REQUIRED COMPONENTS Core DBus)

glovebox_helper(glovebox-helper helper.cpp launch.cpp prepare.cpp)
set_target_properties(glovebox-helper PROPERTIES AUTOMOC ON)
target_link_libraries(glovebox-helper PRIVATE glovebox-systemd KF${kf}::AuthCore Qt${kf}::Core)

glovebox_helper(glovebox-helper-client client.cpp)
target_link_libraries(glovebox-helper-client PRIVATE glovebox-protocol KF${kf}::AuthCore Qt${kf}::DBus)
target_compile_definitions(glovebox-helper-client PRIVATE GLOVEBOX_KAUTH_INTERFACE="org.kde.kf${kf}auth")

# These three register the helper, and are a component of their own because they tie it to one place.
# polkit and the system bus read /usr/share, and not all of their versions read /usr/local/share.
set(share "${CMAKE_INSTALL_DATADIR}")
if(CMAKE_INSTALL_PREFIX STREQUAL "/usr/local")
    set(share /usr/share)
endif()
configure_file(org.glovebox.helper.service.in org.glovebox.helper.service @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/org.glovebox.helper.service"
    DESTINATION "${share}/dbus-1/system-services" COMPONENT system)
install(FILES org.glovebox.helper.conf DESTINATION "${share}/dbus-1/system.d" COMPONENT system)
install(FILES org.glovebox.helper.policy DESTINATION "${share}/polkit-1/actions" COMPONENT system)
