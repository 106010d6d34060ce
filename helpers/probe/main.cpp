// glovebox-probe TRIAL OPERAND... [TRIAL OPERAND...]...
//
// Tries each thing in turn and prints a line for it: "allowed" or "refused", then what it saw. Exits with 0
// if all were allowed, 1 if any was refused, and 2 if it was used wrongly or could not carry a trial out.

#include "protocol/probe_output.h"
#include "trial.h"

#include <algorithm>
#include <cstring>
#include <iostream>
#include <system_error>

namespace {

using namespace glovebox::probe;

const Trial *findTrial(std::string_view name)
{
    for (const auto group : {plainTrials(), accessTrials(), kernelTrials(), loadTrials()}) {
        if (const auto found = std::ranges::find(group, name, &Trial::name); found != group.end())
            return &*found;
    }
    return nullptr;
}

int runTrials(std::span<const std::string> words)
{
    int status = 0;
    while (!words.empty()) {
        const Trial *trial = findTrial(words.front());
        if (!trial || words.size() <= trial->operandCount)
            throw std::invalid_argument(std::string("no such trial, or too few operands: ") + words.front());
        const auto operands = words.subspan(1, trial->operandCount);
        words = words.subspan(1 + trial->operandCount);

        const Attempt attempt = trial->run({operands.begin(), operands.end()});
        std::cout << (attempt.error == 0 ? allowedWord : refusedWord);
        if (!attempt.detail.empty())
            std::cout << ' ' << attempt.detail;
        if (attempt.error != 0) {
            std::cout << " (" << std::generic_category().message(attempt.error) << ')';
            status = 1;
        }
        std::cout << '\n' << std::flush;
    }
    return status;
}

} // namespace

int main(int argc, char **argv)
{
    try {
        const Operands words = wordsOf({argv, static_cast<std::size_t>(argc)});
        return runTrials(std::span(words).subspan(1));
    } catch (const std::exception &problem) {
        std::cerr << complaintPrefix << problem.what() << '\n';
        return 2;
    }
}
