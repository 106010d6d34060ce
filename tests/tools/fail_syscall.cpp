// fail-syscall CALL ERRNO ARGUMENT VALUE PROGRAM...
//
// Runs a program in which one system call fails, so that tests can break a step of the sandbox without the
// product having a switch for it. With ARGUMENT from 0 to 5 the call fails only when that argument has all
// the bits of VALUE; with -1 it always does.

#include <seccomp.h>
#include <unistd.h>

#include <cstdio>
#include <span>
#include <string>

int main(int argc, char **argv)
{
    const std::span<char *> words(argv, static_cast<std::size_t>(argc));
    if (words.size() < 6)
        return 2;
    const int argument = std::stoi(words[3]);
    const scmp_datum_t bits = std::stoull(words[4]);
    const scmp_arg_cmp condition{static_cast<unsigned>(argument), SCMP_CMP_MASKED_EQ, bits, bits};

    scmp_filter_ctx filter = ::seccomp_init(SCMP_ACT_ALLOW);
    if (::seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(static_cast<unsigned>(std::stoi(words[2]))),
                                 ::seccomp_syscall_resolve_name(words[1]), argument < 0 ? 0 : 1, &condition)
            == 0
        && ::seccomp_load(filter) == 0)
        ::execv(words[5], &words[5]);
    std::perror("fail-syscall");
    return 2;
}
