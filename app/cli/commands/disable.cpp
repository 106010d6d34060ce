// disable and enable

#include "commands/commands.h"
#include "store/lifecycle.h"
#include "terminal.h"

namespace glovebox::cli {
namespace {

class SetDisabled : public Command {
public:
    explicit SetDisabled(bool disabled)
        : m_disabled(disabled)
    {
    }

    void declare(Arguments &arguments) override { arguments.toolName(m_name); }

    Result<int> run(const Store &store) override
    {
        TRY(setToolDisabled(store, m_name, m_disabled));
        print((m_disabled ? Tr::tr("“%1” is stopped, and will not start.") : Tr::tr("“%1” is enabled."))
                  .arg(m_name));
        return 0;
    }

private:
    bool m_disabled;
    QString m_name;
};

} // namespace

std::unique_ptr<Command> disableCommand()
{
    return std::make_unique<SetDisabled>(true);
}

std::unique_ptr<Command> enableCommand()
{
    return std::make_unique<SetDisabled>(false);
}

} // namespace glovebox::cli
