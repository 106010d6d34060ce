#pragma once

#include "plan/planner.h"
#include "runner/snippet.h"

namespace glovebox {

/// The runner's settings, as the user has left them.
struct RunnerSettings {
    Preset preset;
    bool scans = true;
    QStringList libraries;

    static Result<RunnerSettings> of(const Tool &tool);
};

/// Plans the sandbox of one call. Nothing that the caller sends has a part in that but the language.
class JobPlanner {
public:
    explicit JobPlanner(Store store)
        : m_store(std::move(store))
    {
    }

    /// The interpreter reads the code from its standard input.
    Result<PlannedRun> plan(const Tool &tool, const RunnerSettings &settings, const Snippet &snippet,
                            const QString &workspace);

private:
    Result<Runtime> runtimeFor(Snippet::Language language);

    Store m_store;
    QMap<Snippet::Language, Runtime> m_runtimes; ///< Finding one can mean asking a version manager.
};

} // namespace glovebox
