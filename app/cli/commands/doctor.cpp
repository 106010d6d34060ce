#include "doctor/doctor.h"

#include "base/json.h"
#include "commands/commands.h"
#include "terminal.h"

namespace glovebox::cli {
namespace {

class Doctor : public Command {
public:
    void declare(Arguments &arguments) override { arguments.json(m_json); }

    Result<int> run(const Store &store) override
    {
        if (!m_json)
            printNote(Tr::tr("Trying each control, once allowed and once forbidden…"));
        const Diagnosis diagnosis = examine(store.locations());
        if (m_json)
            printJson(diagnosis);
        else
            print(diagnosis.asText());
        return diagnosis.isSound() ? 0 : 1;
    }

private:
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> doctorCommand()
{
    return std::make_unique<Doctor>();
}

} // namespace glovebox::cli
