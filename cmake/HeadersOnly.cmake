# For a cross-compiler, which has the headers of this system's libraries and none of the libraries. The helpers can be
# built with that, and scripts/syntax.py reads the rest. See docs/platforms.md.

foreach(library IN ITEMS nlohmann_json::nlohmann_json tl::expected Boost::headers CLI11::CLI11 LibArchive::LibArchive
        OpenSSL::Crypto OpenSSL::SSL PkgConfig::Re2 PkgConfig::Yaml Qt6Keychain::Qt6Keychain spdlog::spdlog
        tomlplusplus::tomlplusplus)
    add_library(${library} INTERFACE IMPORTED)
    target_include_directories(${library} INTERFACE ${GLOVEBOX_HEADERS})
endforeach()

foreach(module IN ITEMS Core Gui Widgets Charts Network)
    add_library(Qt6::${module} INTERFACE IMPORTED)
    target_include_directories(Qt6::${module} INTERFACE ${GLOVEBOX_HEADERS}/qt6 ${GLOVEBOX_HEADERS}/qt6/Qt${module})
endforeach()
target_link_libraries(Qt6::Widgets INTERFACE Qt6::Gui)

# As Debian builds it.
target_compile_definitions(spdlog::spdlog INTERFACE SPDLOG_FMT_EXTERNAL)
# Boost 1.74 does not know that LLVM's library has dropped the older one.
target_compile_definitions(Boost::headers INTERFACE BOOST_ASIO_HAS_STD_INVOKE_RESULT)

set(GLOVEBOX_MOC OFF)

function(qt_add_resources variable)
    file(CONFIGURE OUTPUT no_resources.cpp CONTENT "")
    set(${variable} ${CMAKE_CURRENT_BINARY_DIR}/no_resources.cpp PARENT_SCOPE)
endfunction()
