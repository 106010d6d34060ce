# What every Glovebox target has in common.

# The build folder has the layout of an installation, so programs find one another the same way in both.
if(WIN32)
    # Windows looks for a program's libraries beside it.
    set(GLOVEBOX_HELPER_DIR "${CMAKE_INSTALL_BINDIR}")
    set(GLOVEBOX_HELPERS_FROM_BIN .)
    set(GLOVEBOX_BIN_FROM_HELPERS .)
else()
    set(GLOVEBOX_HELPER_DIR "${CMAKE_INSTALL_LIBEXECDIR}/glovebox")
    file(RELATIVE_PATH GLOVEBOX_HELPERS_FROM_BIN
        "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBEXECDIR}/glovebox")
    file(RELATIVE_PATH GLOVEBOX_BIN_FROM_HELPERS
        "${CMAKE_INSTALL_FULL_LIBEXECDIR}/glovebox" "${CMAKE_INSTALL_FULL_BINDIR}")
endif()
file(RELATIVE_PATH GLOVEBOX_TRANSLATIONS_FROM_BIN
    "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/glovebox/translations")

# The subfolders whose code is for this operating system.
if(WIN32)
    set(GLOVEBOX_SYSTEM_FOLDERS macos_windows windows)
    set(GLOVEBOX_MCPB_PLATFORM win32)
elseif(APPLE)
    set(GLOVEBOX_SYSTEM_FOLDERS posix macos_windows macos)
    set(GLOVEBOX_MCPB_PLATFORM darwin)
else()
    set(GLOVEBOX_SYSTEM_FOLDERS posix linux)
    set(GLOVEBOX_MCPB_PLATFORM linux)
endif()

# The sources in the current folder, and in its subfolders for this operating system.
function(glovebox_sources variable)
    list(TRANSFORM GLOVEBOX_SYSTEM_FOLDERS APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp ${patterns})
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Most of the compiler's time goes into library headers, so the sources of a folder are compiled together.
function(glovebox_group_by_folder target)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    # GCC takes an included source for a header.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

function(glovebox_strict target)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wconversion -Wshadow $<$<BOOL:${GLOVEBOX_WERROR}>:-Werror>
        # Designated initialisers leave members at their defaults on purpose.
        -Wno-missing-field-initializers
        # Clang's -Wconversion would include it, and GCC's does not.
        $<$<CXX_COMPILER_ID:AppleClang,Clang>:-Wno-sign-conversion>
        -fstack-protector-strong -ffunction-sections -fdata-sections)
    if(LINUX)
        target_link_options(${target} PRIVATE LINKER:--as-needed LINKER:--gc-sections LINKER:-z,relro)
    elseif(WIN32)
        # A folder's sources have more sections than an ordinary object file holds.
        target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-mbig-obj>)
        target_link_options(${target} PRIVATE -fstack-protector-strong LINKER:--gc-sections)
    endif()
    target_compile_definitions(${target} PRIVATE GLOVEBOX_VERSION="${PROJECT_VERSION}")
endfunction()

function(glovebox_library target)
    add_library(${target} STATIC ${ARGN})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    glovebox_strict(${target})
endfunction()

# On Windows, its manifest gives it its arguments in UTF-8.
function(glovebox_executable target)
    add_executable(${target} ${ARGN})
    if(WIN32)
        target_link_libraries(${target} PRIVATE glovebox-manifest)
    endif()
    glovebox_strict(${target})
endfunction()

if(WIN32)
    enable_language(RC)
    add_library(glovebox-manifest OBJECT ${CMAKE_CURRENT_LIST_DIR}/windows/manifest.rc)
    target_include_directories(glovebox-manifest PRIVATE ${CMAKE_CURRENT_LIST_DIR}/windows)
endif()

# A program that people start.
function(glovebox_program target)
    glovebox_executable(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
    install(TARGETS ${target} RUNTIME DESTINATION "${CMAKE_INSTALL_BINDIR}")
endfunction()

# Code that `glovebox` loads when a run needs it. It has its own copy of what it uses of our libraries.
function(glovebox_module target)
    add_library(${target} MODULE ${ARGN})
    cmake_path(SET folder NORMALIZE "${PROJECT_BINARY_DIR}/bin/${GLOVEBOX_HELPERS_FROM_BIN}")
    set_target_properties(${target} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${folder}" CXX_VISIBILITY_PRESET hidden)
    if(LINUX)
        target_link_options(${target} PRIVATE LINKER:--exclude-libs,ALL LINKER:--no-undefined)
    elseif(WIN32)
        # QLibrary tries no prefix there.
        set_target_properties(${target} PROPERTIES PREFIX "")
    endif()
    install(TARGETS ${target} LIBRARY DESTINATION "${GLOVEBOX_HELPER_DIR}")
    glovebox_strict(${target})
    glovebox_group_by_folder(${target})
endfunction()

# A program that only Glovebox starts.
function(glovebox_helper target)
    glovebox_executable(${target} ${ARGN})
    cmake_path(SET folder NORMALIZE "${PROJECT_BINARY_DIR}/bin/${GLOVEBOX_HELPERS_FROM_BIN}")
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${folder}")
    install(TARGETS ${target} RUNTIME DESTINATION "${GLOVEBOX_HELPER_DIR}")
endfunction()
