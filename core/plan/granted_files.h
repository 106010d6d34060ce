#pragma once

#include "plan/view.h"

namespace glovebox {

/// Puts a run's paths into its view, and keeps what is protected out of them: by rules for the file broker
/// where there is one, and otherwise by mounts alone.
class GrantedFiles {
public:
    GrantedFiles(ProtectedPaths protectedPaths, QString home);

    /// A path that is gone narrows the sandbox, so the run goes on. One that became a link is the launcher's
    /// to refuse, as only it can tell without a race.
    Result<> add(View &view, const Grant &grant, bool subprocess);
    /// A linked tool's folder. The .env files at its top are the tool's own.
    Result<> addLinkedFolder(View &view, const QString &folder);
    /// Once the view has all of the host's folders.
    Result<> protect(View &view);

    [[nodiscard]] const FileRules &rules() const { return m_rules; }
    /// Those that exist, as they were spelt, and the folders of single files.
    [[nodiscard]] const QStringList &folders() const { return m_folders; }
    [[nodiscard]] const QStringList &warnings() const { return m_warnings; }

private:
    void addRule(const QString &path, FileGrant::Shape shape, bool writable);

    ProtectedPaths m_protectedPaths;
    FileRules m_rules;
    QString m_home;
    QList<Grant> m_grants;
    QStringList m_folders;
    QStringList m_warnings;
};

} // namespace glovebox
