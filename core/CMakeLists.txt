# Each folder is a layer: a library with an include root of its own, which sees only the layers that it names.
# The root holds a forwarding header for each of the folder's, so that an include is spelt "FOLDER/NAME.h".
function(glovebox_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PARTS")
    set(target core-${folder})
    set(patterns)
    foreach(part IN ITEMS . ${arg_PARTS} ${GLOVEBOX_SYSTEM_FOLDERS})
        list(APPEND patterns ${folder}/${part}/*.cpp ${folder}/${part}/*.h)
    endforeach()
    list(TRANSFORM patterns REPLACE "/[.]/" "/")
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    glovebox_library(${target} ${sources})
    glovebox_group_by_folder(${target})
    glovebox_include_root(${target} PUBLIC ${folder})
    list(TRANSFORM arg_USES PREPEND core-)
    target_link_libraries(${target} PUBLIC ${arg_USES})

    foreach(source IN LISTS sources)
        file(STRINGS ${source} needs_moc REGEX "Q_OBJECT")
        if(needs_moc)
            set_target_properties(${target} PROPERTIES AUTOMOC ${GLOVEBOX_MOC} AUTOGEN_ORIGIN_DEPENDS OFF)
        endif()
    endforeach()
    if(NOT folder STREQUAL base)
        target_precompile_headers(${target} REUSE_FROM core-base)
    endif()
endfunction()

function(glovebox_include_root target scope folder)
    set(root ${CMAKE_CURRENT_BINARY_DIR}/include/${folder})
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.h)
    foreach(header IN LISTS headers)
        file(CONFIGURE OUTPUT ${root}/${header} CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${header}\"\n")
    endforeach()
    target_include_directories(${target} ${scope} ${root})
endfunction()

# What a run needs. It is on the way to every tool's start, so it links Qt Core and nothing else.
glovebox_layer(base)
glovebox_layer(model USES base)
glovebox_layer(mcp USES base)
glovebox_layer(runs USES model)
glovebox_layer(audit USES runs)
glovebox_layer(store USES audit)
glovebox_layer(desktop USES store)
glovebox_layer(secrets USES store)
glovebox_layer(network USES model)
glovebox_layer(files USES audit)
glovebox_layer(plan USES secrets network)
glovebox_layer(sandbox USES plan desktop)
glovebox_layer(gateway USES mcp secrets desktop)
glovebox_layer(supervisor USES gateway sandbox files)

# As text in the program, since Qt's resources would be registered at every start.
foreach(name IN ITEMS protected-names services)
    set(data ${PROJECT_SOURCE_DIR}/resources/${name}.json)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${data})
    file(READ ${data} data)
    file(CONFIGURE OUTPUT include/model/${name}.inc CONTENT "R\"json(@data@)json\"\n" @ONLY)
endforeach()

target_link_libraries(core-base PUBLIC glovebox-protocol Qt6::Core)
target_precompile_headers(core-base PRIVATE
    <QCoreApplication> <QDir> <QProcess> <QTimer> <nlohmann/json.hpp> <tl/expected.hpp>)
target_compile_definitions(core-base PUBLIC
    QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH
    _REENTRANT # As RE2's flags would have it, which must not spoil the precompiled header.
    GLOVEBOX_HELPERS_FROM_BIN="${GLOVEBOX_HELPERS_FROM_BIN}" GLOVEBOX_BIN_FROM_HELPERS="${GLOVEBOX_BIN_FROM_HELPERS}"
    GLOVEBOX_TRANSLATIONS_FROM_BIN="${GLOVEBOX_TRANSLATIONS_FROM_BIN}" GLOVEBOX_MCPB_PLATFORM="${GLOVEBOX_MCPB_PLATFORM}")
if(APPLE)
    target_link_libraries(core-base PUBLIC glovebox-profiles)
elseif(WIN32)
    target_link_libraries(core-base PUBLIC glovebox-host)
    target_link_options(core-base INTERFACE LINKER:--wrap=exit) # See base/windows/exit.cpp.
    target_link_libraries(core-network PRIVATE crypt32 iphlpapi)
    # There the sandbox implements store/standing_access.h.
    target_link_libraries(core-store INTERFACE $<LINK_ONLY:core-sandbox>)
endif()

glovebox_library(core-cipher secrets/cipher/cipher.cpp)
target_link_libraries(core-cipher PUBLIC core-secrets PRIVATE OpenSSL::Crypto)

# HTTP/1, and what runs in a sandbox to speak it to a remote server.
glovebox_layer(http USES network PARTS beast)
glovebox_layer(bridge USES http mcp)
target_link_libraries(core-http PRIVATE Boost::headers)
target_link_libraries(core-bridge PUBLIC Qt6::Network)

# What manages tools.
glovebox_layer(activity USES secrets files)
glovebox_layer(doctor USES sandbox)
glovebox_layer(formats USES secrets)
glovebox_layer(install USES formats http supervisor PARTS image python web)
glovebox_layer(runner USES install)
glovebox_layer(remote USES install)
glovebox_layer(clients USES remote cipher)
glovebox_layer(update USES clients)
glovebox_layer(upkeep USES activity update)
glovebox_layer(transfer USES update)
glovebox_layer(overview USES doctor upkeep)

target_link_libraries(core-doctor PRIVATE Qt6::Network)
target_link_libraries(core-formats PRIVATE LibArchive::LibArchive OpenSSL::Crypto)
target_link_libraries(core-install
    PRIVATE Qt6::Network PkgConfig::Re2 tomlplusplus::tomlplusplus INTERFACE $<TARGET_OBJECTS:glovebox-data>)
add_dependencies(core-install glovebox-data)
target_link_libraries(core-update PRIVATE Qt6::Network)
target_link_libraries(core-remote PUBLIC Qt6::Network)
target_link_libraries(core-clients PRIVATE PkgConfig::Yaml tomlplusplus::tomlplusplus)

add_library(core-management INTERFACE)
target_link_libraries(core-management INTERFACE core-overview core-runner core-transfer)

# Modules, which a run loads if it has a bound secret, hides personal data, records its calls' arguments, or is verbose.
file(GLOB sources CONFIGURE_DEPENDS intercept/*.cpp)
glovebox_module(glovebox-intercept ${sources})
glovebox_include_root(glovebox-intercept PRIVATE intercept)
target_link_libraries(glovebox-intercept PRIVATE core-http core-secrets OpenSSL::SSL)

file(GLOB sources CONFIGURE_DEPENDS privacy/*.cpp)
glovebox_module(glovebox-privacy ${sources})
glovebox_include_root(glovebox-privacy PRIVATE privacy)
target_link_libraries(glovebox-privacy PRIVATE core-cipher PkgConfig::Re2)

glovebox_module(glovebox-arguments secrets/cipher/cipher_module.cpp)
target_link_libraries(glovebox-arguments PRIVATE core-cipher)

glovebox_module(glovebox-diagnostics base/spdlog/module.cpp)
target_link_libraries(glovebox-diagnostics PRIVATE core-base spdlog::spdlog)
