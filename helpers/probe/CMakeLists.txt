glovebox_helper(glovebox-probe
    main.cpp
    linux/access_trials.cpp
    linux/kernel_trials.cpp
    linux/load_trials.cpp
)
target_include_directories(glovebox-probe PRIVATE .)
find_package(Threads REQUIRED)
target_link_libraries(glovebox-probe PRIVATE glovebox-protocol Threads::Threads)
# Static, so that it also shows what holds for a program that loads no library of the system's.
target_link_options(glovebox-probe PRIVATE -static)
