// repair and prune

#include "commands/commands.h"
#include "terminal.h"
#include "upkeep/prune.h"
#include "upkeep/repair.h"

namespace glovebox::cli {
namespace {

class RepairFiles : public Command {
public:
    void declare(Arguments & /*arguments*/) override {}

    Result<int> run(const Store &store) override
    {
        const Repair repair = Repair::carryOut(store);
        print(repair.told.join(u'\n'));
        return repair.isComplete ? 0 : 1;
    }
};

class Prune : public Command {
public:
    void declare(Arguments & /*arguments*/) override {}

    Result<int> run(const Store &store) override
    {
        TRY_ASSIGN(const Erased erased, prune(store));
        print(erased.describe());
        return 0;
    }
};

} // namespace

std::unique_ptr<Command> repairCommand()
{
    return std::make_unique<RepairFiles>();
}

std::unique_ptr<Command> pruneCommand()
{
    return std::make_unique<Prune>();
}

} // namespace glovebox::cli
