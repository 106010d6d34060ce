#pragma once

#include "clients/entry_edit.h"
#include "clients/needs.h"
#include "clients/survey.h"

namespace glovebox {

/// All that protecting one server would do, for the user to see first.
struct Proposal {
    Server server;
    std::optional<Entry> replaced; ///< The entry in the file, where the server's is its equivalent's.
    Recipe recipe;
    GloveboxCall call;
    QString identity;        ///< The same for entries that can share a tool, given the same tokens.
    bool sharesTool = false; ///< With an identical entry, whose grants then stand.
    QList<ReviewItem> review;
    Policy grants;       ///< What is given. The user may narrow it.
    QStringList secrets; ///< The keys of the tokens that move.
    QList<DataPlace> data;
    QString earlierHome;          ///< See EarlierData.
    bool takesEarlierHome = true; ///< The user may say no.
    QStringList remarks;
    QStringList diff; ///< Of the entry, with its tokens hidden.

    /// Empty unless there is an earlier home.
    [[nodiscard]] QString offerOfEarlierHome(const QString &home) const;
    /// Sentences about all but that, the grants and the diff.
    [[nodiscard]] QStringList steps(const QString &home) const;
};

/// Makes proposals that do not get in each other's way. It changes nothing, and may wait for the keychain
/// and for package managers.
class Proposer {
public:
    explicit Proposer(Store store)
        : m_store(std::move(store))
    {
    }

    /// For a server that is outside Glovebox, it proposes the equivalent.
    Result<Proposal> propose(Server server);

private:
    /// Also adds the data that it had, if there has been one.
    void chooseTool(Proposal &proposal);

    Store m_store;
    QMap<QString, Proposal> m_proposed; ///< By the name of the tool.
};

/// Makes the proposal's edit, unless the entry has changed since. Returns what undoes it.
Result<std::pair<EntryEdit, Respellings>> editEntry(ConfigDocument &document, const Proposal &proposal,
                                                    const Locations &locations);

/// Whether the installed tool was made for such an entry, and has its tokens.
bool isToolFor(const Store &store, const QString &tool, const Proposal &proposal);

} // namespace glovebox
