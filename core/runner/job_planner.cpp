#include "runner/job_planner.h"

#include "model/budgets.h"
#include "plan/runtime_finder.h"

#include <QDir>

namespace glovebox {

Result<RunnerSettings> RunnerSettings::of(const Tool &tool)
{
    const auto valuesOf = [&](const QString &key) {
        const Setting *setting = tool.manifest.findSetting(key);
        return tool.settings.value(key, setting ? setting->defaults : QStringList());
    };
    TRY_ASSIGN(const Preset preset, Preset::named(valuesOf(u"preset"_s).value(0)));
    return RunnerSettings{preset, valuesOf(u"scan"_s).value(0) != u"false", valuesOf(u"libraries"_s)};
}

Result<Runtime> JobPlanner::runtimeFor(Snippet::Language language)
{
    if (!m_runtimes.contains(language)) {
        const QString command = language == Snippet::Language::Python ? u"python3"_s : u"node"_s;
        TRY_ASSIGN(const Runtime runtime, RuntimeFinder(m_store.locations(), {}).find(command));
        m_runtimes.insert(language, runtime);
    }
    return m_runtimes.value(language);
}

Result<PlannedRun> JobPlanner::plan(const Tool &tool, const RunnerSettings &settings, const Snippet &snippet,
                                    const QString &workspace)
{
    TRY_ASSIGN(const Planner planner, Planner::load(m_store));
    TRY(planner.protectedPaths().rules().checkPackage(tool.source, tool.provenance));
    TRY_ASSIGN(const Runtime runtime, runtimeFor(snippet.language));
    Caller caller = Caller::current(snippet.interpreterArguments());
    Policy policy = tool.policyIn({std::exchange(caller.workingFolder, {})});

    // A library is a granted folder like any other, except that no budget counts what is opened in it.
    const auto isLibrary = [&](const Grant &grant) {
        return grant.kind == Grant::Kind::Read && settings.libraries.contains(grant.value);
    };
    Policy libraries{policy.grants};
    libraries.grants.removeIf(std::not_fn(isLibrary));
    policy.grants.removeIf(isLibrary);
    const QStringList leftOut = applyBudgets(settings.preset, policy);
    policy.add(libraries);

    TRY_ASSIGN(PlannedRun run, planner.planCommand(runtime, policy, settings.preset.limits(), workspace,
                                                   caller, codeWorkspace));
    run.policy.grants.removeIf(isLibrary);
    run.warnings += leftOut;
    run.mayAsk = false;
    QStringList folders;
    for (const Grant &grant : std::as_const(libraries.grants))
        folders.append(grant.value);
    const std::string variable = snippet.language == Snippet::Language::Python ? "PYTHONPATH=" : "NODE_PATH=";
    if (!folders.isEmpty())
        run.plan.environment.push_back(variable + folders.join(QDir::listSeparator()).toStdString());
    return run;
}

} // namespace glovebox
