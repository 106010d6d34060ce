// update and rollback

#include "update/update.h"
#include "base/json.h"
#include "base/text.h"
#include "commands/commands.h"
#include "fetching.h"
#include "review.h"
#include "terminal.h"
#include "tool_output.h"

namespace glovebox::cli {
namespace {

class UpdateTool : public Command {
public:
    void declare(Arguments &arguments) override
    {
        arguments.toolName(m_request.name);
        arguments.optional("SOURCE", m_request.source, Tr::tr("Another version, or another place to get it"));
        arguments.option(u"--sha256"_s, "HEX", m_request.sha256,
                         Tr::tr("The digest that the new version must have"));
        arguments.repeated(u"--set"_s, "KEY=VALUE", m_request.settings, Tr::tr("Set one of its settings"));
        arguments.flag(u"-y,--yes"_s, m_yes, Tr::tr("Grant what more it asks for, protected paths excepted"));
        m_rights.declare(arguments);
        arguments.json(m_json);
    }

    Result<int> run(const Store &store) override
    {
        TRY_ASSIGN(m_request.rights, m_rights.parse());
        TRY_ASSIGN(const Update update, Update::prepare(store, m_request, terminalProgress(Interruption())));
        TRY_ASSIGN(const ProtectedPaths protectedPaths, store.protectedPaths());
        const Request growth = update.growth();
        const QList<ReviewItem> items = review(growth, protectedPaths);
        if (!m_json)
            show(update, growth, items, store.locations().home);
        if (update.needsConsent() && !m_yes
            && (m_json || !isInteractive() || !confirm(Tr::tr("Grant this, and update?")))) {
            return fail(ErrorCode::Refused,
                        Tr::tr("The new version needs your consent, so nothing was changed."),
                        Tr::tr("Review it in a terminal or in the window, or add --yes."));
        }

        const Policy accepted = acceptAll(growth, items);
        TRY_ASSIGN(const FunctionChanges functions, update.apply(accepted, terminalProgress(Interruption())));
        report(update, accepted, functions);
        return 0;
    }

private:
    static void show(const Update &update, const Request &growth, const QList<ReviewItem> &items,
                     const QString &home)
    {
        const Tool &next = update.next();
        for (const QString &warning : update.warnings())
            print(Tr::tr("Warning: %1").arg(warning));
        if (!update.isNew())
            return;
        print(Tr::tr("“%1”: %2 → %3")
                  .arg(next.name, visibleLine(update.current().manifest.version),
                       visibleLine(next.manifest.version)));
        printTrust(next);
        if (const Policy surplus = update.surplus(); !surplus.isEmpty()) {
            print(Tr::tr("It no longer asks for this, which “glovebox revoke” takes away:"));
            printPolicy(surplus, home);
        }
        if (!growth.wanted.isEmpty()) {
            print(Tr::tr("It now also asks for:"));
            printRequest(growth, items, next.name, home);
        } else if (next.approved) {
            print(Tr::tr("It asks for nothing new."));
        }
    }

    void report(const Update &update, const Policy &accepted, const FunctionChanges &functions) const
    {
        const Tool &next = update.next();
        if (m_json) {
            const Json listed{
                {"added", functions.added}, {"changed", functions.changed}, {"removed", functions.removed}};
            printJson({{"name", next.name},
                       {"updated", update.isNew()},
                       {"repaired", update.isRepair()},
                       {"from", update.current().manifest.version},
                       {"to", next.manifest.version},
                       {"granted", accepted},
                       {"noLongerAsked", update.surplus()},
                       {"functions", functions.compared ? listed : Json()}});
        } else if (update.isRepair()) {
            print(Tr::tr("The files of version %1 had changed, and are put back.")
                      .arg(visibleLine(next.manifest.version)));
        } else if (!update.isNew()) {
            print(Tr::tr("“%1” is up to date, at %2.").arg(next.name, visibleLine(next.manifest.version)));
        } else {
            print(functions.describe().join(u'\n'));
            print(Tr::tr("Updated. To go back: glovebox rollback %1").arg(next.name));
        }
    }

    UpdateRequest m_request;
    RightsOptions m_rights;
    bool m_yes = false;
    bool m_json = false;
};

class Rollback : public Command {
public:
    void declare(Arguments &arguments) override { arguments.toolName(m_name); }

    Result<int> run(const Store &store) override
    {
        TRY_ASSIGN(const Tool tool, rollBack(store, m_name));
        print(Tr::tr("“%1” is at %2 again.").arg(tool.name, visibleLine(tool.manifest.version)));
        if (const Policy &lost = tool.previous->gained; !lost.isEmpty()) {
            print(Tr::tr("What was granted for %1 is revoked:")
                      .arg(visibleLine(tool.previous->manifest.version)));
            printPolicy(lost, store.locations().home);
        }
        print(whatRollbackLeaves(tool, store.locations()));
        return 0;
    }

private:
    QString m_name;
};

} // namespace

std::unique_ptr<Command> updateCommand()
{
    return std::make_unique<UpdateTool>();
}

std::unique_ptr<Command> rollbackCommand()
{
    return std::make_unique<Rollback>();
}

} // namespace glovebox::cli
