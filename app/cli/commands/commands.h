#pragma once

#include "command.h"

namespace glovebox::cli {

std::unique_ptr<Command> approveCommand();
std::unique_ptr<Command> callCommand();
std::unique_ptr<Command> configureCommand();
std::unique_ptr<Command> disableCommand();
std::unique_ptr<Command> doctorCommand();
std::unique_ptr<Command> enableCommand();
std::unique_ptr<Command> execCommand();
std::unique_ptr<Command> grantCommand();
std::unique_ptr<Command> infoCommand();
std::unique_ptr<Command> inspectCommand();
std::unique_ptr<Command> installCommand();
std::unique_ptr<Command> killCommand();
std::unique_ptr<Command> listCommand();
std::unique_ptr<Command> networkCommand();
std::unique_ptr<Command> psCommand();
std::unique_ptr<Command> removeCommand();
std::unique_ptr<Command> resumeCommand();
std::unique_ptr<Command> revokeCommand();
std::unique_ptr<Command> runCommand();
std::unique_ptr<Command> stopCommand();
std::unique_ptr<Command> suggestCommand();

} // namespace glovebox::cli
