#pragma once

#include "model/placeholders.h"
#include "network/interceptor.h"
#include "plan/granted_files.h"
#include "plan/home_view.h"
#include "plan/planner.h"

namespace glovebox {

/// A plan while it is being put together.
struct Planner::Draft {
    View view;
    Policy policy;
    GrantedFiles files;
    QStringList warnings;
    QString privateFolder;
    HomeView home;
    bool isSameMachine = false; ///< It has the user's paths for its home and its working folder.
    QMap<QString, QString> environment;
    ProtectedPaths protectedPaths;
    std::optional<Proxy> proxy;
    std::shared_ptr<const Interceptor> interceptor;
    QStringList programs; ///< Empty unless it is held to named ones.
    QString gvisor;       ///< runsc, if the policy names it.
    std::optional<ImageView> image;
    bool isBridge = false; ///< It is Glovebox's own program for a remote server.

    [[nodiscard]] bool subprocess() const { return policy.allows({Grant::Kind::Subprocess}); }

    /// Sets a variable that the tool, its user or its client chose. The bridge gets it under another name, so
    /// that none acts on its libraries.
    void setVariable(const QString &name, const QString &value);

    /// What was granted before the administrator forbade it is left out, and the run goes on.
    void obey(const AdminPolicy &rules);
    /// Node does not trust the system's own additions unless it is told to, so it is told in any case.
    Result<> addNetwork(const NetworkSettings &settings);
    /// Has the program trust the run's own authority, if there are secrets to put in or requests to check.
    Result<> intercept(const QList<BoundSecret> &secrets, const NetworkSettings &settings,
                       const Locations &locations);
    /// What the program runs on: the host's system and `runtime`, or else the image.
    void addSystem(const Runtime &runtime, const QStringList &searchPath, const Locations &locations);
    /// Does nothing without an image. Returns the tokens among the variables that it read from files.
    Result<QStringList> prepareImage(Placeholders &placeholders, const Caller &caller);
    Result<PlannedRun> finish(const QStringList &command, const Limits &limits, const Caller &caller);

private:
    [[nodiscard]] std::vector<Control> acceptedGaps() const;
    QString addOwnFile(const QString &name, const QByteArray &text);
    void trust(const QString &certificates);
    QString enterWorkingFolder(const QString &callers);
    [[nodiscard]] std::optional<FileBrokering> brokering() const;
    Result<> enterImage(LaunchPlan &plan) const;
};

} // namespace glovebox
