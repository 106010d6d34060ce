# For a cross-compiler, with the libraries that scripts/windows/libraries.sh has put into CMAKE_FIND_ROOT_PATH.

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Charts Network)
find_package(Qt6Keychain REQUIRED)
find_package(LibArchive REQUIRED)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto SSL)
find_package(re2 REQUIRED)
find_package(yaml REQUIRED)
add_library(PkgConfig::Re2 ALIAS re2::re2)
add_library(PkgConfig::Yaml ALIAS yaml)
set(GLOVEBOX_MOC ON)

# These need only their headers, which are this system's.
find_path(GLOVEBOX_PORTABLE_HEADERS nlohmann/json.hpp REQUIRED)
foreach(library IN ITEMS nlohmann_json::nlohmann_json tl::expected Boost::headers CLI11::CLI11 spdlog::spdlog
        tomlplusplus::tomlplusplus)
    add_library(${library} INTERFACE IMPORTED)
    target_include_directories(${library} INTERFACE ${GLOVEBOX_PORTABLE_HEADERS})
endforeach()
target_compile_definitions(spdlog::spdlog INTERFACE SPDLOG_FMT_EXTERNAL FMT_HEADER_ONLY)

find_program(GLOVEBOX_LRELEASE lrelease HINTS ${QT_HOST_PATH}/lib/qt6/bin REQUIRED)
add_executable(Qt6::lrelease IMPORTED)
set_target_properties(Qt6::lrelease PROPERTIES IMPORTED_LOCATION ${GLOVEBOX_LRELEASE})
