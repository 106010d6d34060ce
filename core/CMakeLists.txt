# Each folder's sources are those directly in it, and those in its subfolders for this operating system.
function(glovebox_core_library target)
    set(patterns)
    foreach(folder IN LISTS ARGN)
        list(TRANSFORM GLOVEBOX_SYSTEM_FOLDERS PREPEND ${folder}/ OUTPUT_VARIABLE places)
        foreach(place IN ITEMS ${folder} ${places})
            list(APPEND patterns ${place}/*.cpp ${place}/*.h)
        endforeach()
    endforeach()
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    glovebox_library(${target} ${sources})
    glovebox_group_by_folder(${target})
    set_target_properties(${target} PROPERTIES AUTOMOC ${GLOVEBOX_MOC})
    target_precompile_headers(${target} PRIVATE
        <QCoreApplication> <QDir> <QProcess> <QTimer> <nlohmann/json.hpp> <tl/expected.hpp>)
endfunction()

# All that a run needs. It is on the way to every tool's start, so it links Qt Core and nothing else.
glovebox_core_library(glovebox-core audit base desktop gateway manifest mcp network policy run secrets store)
target_include_directories(glovebox-core PUBLIC .)
target_link_libraries(glovebox-core PUBLIC glovebox-protocol Qt6::Core)
target_compile_definitions(glovebox-core
    PUBLIC QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH
    PRIVATE GLOVEBOX_HELPERS_FROM_BIN="${GLOVEBOX_HELPERS_FROM_BIN}"
        GLOVEBOX_TRANSLATIONS_FROM_BIN="${GLOVEBOX_TRANSLATIONS_FROM_BIN}"
        GLOVEBOX_BIN_FROM_HELPERS="${GLOVEBOX_BIN_FROM_HELPERS}" GLOVEBOX_MCPB_PLATFORM="${GLOVEBOX_MCPB_PLATFORM}")
if(APPLE)
    target_link_libraries(glovebox-core PUBLIC glovebox-profiles)
elseif(WIN32)
    target_link_libraries(glovebox-core PUBLIC glovebox-host PRIVATE crypt32 iphlpapi)
endif()

glovebox_library(glovebox-cipher cipher/cipher.cpp)
target_link_libraries(glovebox-cipher PUBLIC glovebox-core PRIVATE OpenSSL::Crypto)

# For a run with a bound secret.
file(GLOB sources CONFIGURE_DEPENDS intercept/*.cpp intercept/beast/*.cpp)
glovebox_module(glovebox-intercept ${sources})
target_link_libraries(glovebox-intercept PRIVATE glovebox-core Boost::headers OpenSSL::SSL)
# Beast 1.74 asserts that the end of a chunked body never arrives in pieces, which it handles.
target_compile_definitions(glovebox-intercept PRIVATE BOOST_DISABLE_ASSERTS)

# For a run that hides personal data.
file(GLOB sources CONFIGURE_DEPENDS privacy/*.cpp)
glovebox_module(glovebox-privacy ${sources})
target_link_libraries(glovebox-privacy PRIVATE glovebox-cipher PkgConfig::Re2)

# For a run that records its calls' arguments.
glovebox_module(glovebox-arguments audit/module/cipher_module.cpp)
target_link_libraries(glovebox-arguments PRIVATE glovebox-cipher)

# The rest.
glovebox_core_library(glovebox-management activity catalogue clients doctor
    formats install install/python remote runner scan update upkeep)
target_link_libraries(glovebox-management
    PUBLIC glovebox-core
    PRIVATE glovebox-cipher Qt6::Network LibArchive::LibArchive OpenSSL::Crypto PkgConfig::Re2 tomlplusplus::tomlplusplus
    INTERFACE $<TARGET_OBJECTS:glovebox-data>)
add_dependencies(glovebox-management glovebox-data)
