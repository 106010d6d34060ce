// grant and revoke

#include "base/paths.h"
#include "commands/commands.h"
#include "grant_options.h"
#include "runs/runs.h"
#include "terminal.h"
#include "tool_output.h"

#include <QFileInfo>

namespace glovebox::cli {
namespace {

class PolicyCommand : public Command {
public:
    void declare(Arguments &arguments) override
    {
        arguments.toolName(m_name);
        arguments.option(u"--project"_s, "FOLDER", m_project,
                         Tr::tr("Only for runs that work in this project"));
        m_options.declare(arguments);
    }

protected:
    [[nodiscard]] const GrantOptions &options() const { return m_options; }

    /// Applies `change` to the tool's policy, or to the project's.
    Result<Tool> edit(const Store &store, const Policy &named,
                      const std::function<Result<>(Policy &)> &change) const
    {
        if (named.isEmpty()) {
            return fail(ErrorCode::InvalidInput, Tr::tr("No permission or limit was named."),
                        Tr::tr("Add one, such as --read FOLDER or --memory 1G."));
        }
        const QString project =
            m_project.isNull() ? QString() : resolvedPath(absolutePath(m_project, store.locations().home));
        return store.modify(m_name, [&](Tool &tool) -> Result<> {
            if (!project.isNull() && !tool.projects.contains(project) && !QFileInfo(project).isDir())
                return fail(ErrorCode::NotFound, Tr::tr("The project %1 is not a folder.").arg(project),
                            Tr::tr("Check the spelling."));
            TRY(change(project.isNull() ? tool.policy : tool.projects[project]));
            tool.projects.removeIf([](const auto &entry) { return entry.value().isEmpty(); });
            return {};
        });
    }

    void announce(const Store &store, const Tool &edited, const Policy &named, const QString &heading) const
    {
        print(heading.arg(m_name));
        printPolicy(named, store.locations().home);
        if (!edited.approved)
            print(Tr::tr("It will not start until it is approved: glovebox approve %1").arg(m_name));

        const bool appliesAtOnce =
            named.limits.isEmpty() && std::ranges::none_of(named.grants, &Grant::needsRestart);
        if (!appliesAtOnce && !Runs(store.locations()).of(m_name).isEmpty())
            print(Tr::tr("Runs in progress restart the tool to take this up. Their clients stay connected."));
    }

private:
    QString m_name;
    QString m_project;
    GrantOptions m_options;
};

class Give : public PolicyCommand {
public:
    Result<int> run(const Store &store) override
    {
        TRY_ASSIGN(const Policy given, options().vet(store));
        TRY_ASSIGN(const Tool tool, edit(store, given, [&](Policy &policy) -> Result<> {
                       policy.add(given);
                       return {};
                   }));
        announce(store, tool, given, Tr::tr("Granted to “%1”:"));
        TRY_ASSIGN(const ProtectedPaths protectedPaths, store.protectedPaths());
        printAdvice(given, tool, protectedPaths);
        return 0;
    }
};

class Revoke : public PolicyCommand {
public:
    Result<int> run(const Store &store) override
    {
        TRY_ASSIGN(Policy named, options().parse(store.locations().home));
        TRY_ASSIGN(
            const Tool tool, edit(store, named, [&](Policy &policy) -> Result<> {
                for (Grant grant : std::as_const(named.grants)) {
                    if (grant.isPath() && !policy.allows(grant))
                        grant.resolved = resolvedPath(grant.value);
                    if (!policy.remove(grant)) {
                        return fail(
                            ErrorCode::NotFound,
                            Tr::tr("“%1” is not granted, so nothing was revoked.").arg(grant.asArguments()),
                            Tr::tr("“glovebox info” shows what the tool has."));
                    }
                }
                // What is printed is the limit that was in force, and not the value that named it.
                for (const QString &key : std::exchange(named.limits, {}).keys()) {
                    if (policy.limits.contains(key))
                        named.limits.insert(key, policy.limits.take(key));
                }
                return {};
            }));
        if (named.isEmpty())
            print(Tr::tr("The tool has no such limit of its own, so nothing was revoked."));
        else
            announce(store, tool, named, Tr::tr("Revoked from “%1”:"));
        return 0;
    }
};

} // namespace

std::unique_ptr<Command> grantCommand()
{
    return std::make_unique<Give>();
}

std::unique_ptr<Command> revokeCommand()
{
    return std::make_unique<Revoke>();
}

} // namespace glovebox::cli
