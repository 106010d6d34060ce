#include "backend.h"

int main(int argc, char **argv)
{
    return glovebox::launcher::serveSupervisor({argv, static_cast<std::size_t>(argc)});
}
