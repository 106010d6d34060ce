#pragma once

#include "base/folder_lock.h"
#include "base/locations.h"
#include "protocol/plan.h"

namespace glovebox {

/// An AppContainer whose ACL entries are those of one plan.
///
/// A tool has a container of its own, whose entries are kept as its grants change, so its launch walks no
/// tree. A run that has other paths, as in a project, must not leave them to the tool's other runs. It
/// borrows a container, and so does each command.
class Container {
public:
    /// `plan.container` is the name of the tool, if it is a tool's. The entries within `runFolder` end with
    /// that folder.
    static Result<std::unique_ptr<Container>> obtain(const Locations &locations, const LaunchPlan &plan,
                                                     const QString &runFolder);

    Container(Locations locations, QString name, std::optional<FolderLock> loan);
    /// Removes the entries of a borrowed one. After a crash, the next loan or change of grants does.
    ~Container();
    Q_DISABLE_COPY_MOVE(Container)

    [[nodiscard]] const QString &name() const { return m_name; }

    static QString nameOfTool(const Locations &locations, const QString &tool);
    /// Borrowed ones have lasting names, as an exemption for loopback takes an administrator. `tool` is empty
    /// for a command.
    static QString nameOfLoan(const Locations &locations, const QString &tool, bool hasHosts, int number);
    static bool isLoanWithHosts(const QString &name);
    /// All that have been used, from any state folder.
    static QStringList known();

private:
    Locations m_locations;
    QString m_name;
    std::optional<FolderLock> m_loan;
};

/// Runs one of our programs to its end. Its complaint is the error.
Result<> runHelper(const Locations &locations, const QString &name, const QStringList &arguments);

} // namespace glovebox
