#include "commands/commands.h"
#include "review.h"

namespace glovebox::cli {
namespace {

class Approve : public Command {
public:
    void declare(Arguments &arguments) override
    {
        arguments.toolName(m_name);
        arguments.flag(u"-y,--yes"_s, m_yes, Tr::tr("Grant what it asks for, protected paths excepted"));
    }

    Result<int> run(const Store &store) override
    {
        TRY_ASSIGN(const Tool tool, store.load(m_name));
        TRY_ASSIGN(const Tool reviewed, reviewAndApprove(store, tool, m_yes));
        return reviewed.approved ? 0 : 1;
    }

private:
    QString m_name;
    bool m_yes = false;
};

} // namespace

std::unique_ptr<Command> approveCommand()
{
    return std::make_unique<Approve>();
}

} // namespace glovebox::cli
