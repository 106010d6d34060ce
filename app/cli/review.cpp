#include "review.h"

#include "base/text.h"
#include "install/scan.h"
#include "install/trust_facts.h"
#include "terminal.h"
#include "tool_output.h"

namespace glovebox::cli {
namespace {

void printItem(const ReviewItem &item, const QString &tool, const QString &home)
{
    const auto remark = [](const QString &text) { print(u"      "_s + visibleLine(text, 500)); };
    print(u"  "_s + item.grant.describe(home));
    if (!item.reason.isEmpty())
        remark(Tr::tr("The publisher says: %1").arg(item.reason));
    for (const QString &warning : item.warnings)
        remark(Tr::tr("Warning: %1").arg(warning));
    if (item.obstacle)
        remark(Tr::tr("Left out. %1").arg(describe(*item.obstacle)));
    else if (item.needsOwnConsent)
        remark(Tr::tr("Left out, as only you can give it: glovebox grant %1 %2")
                   .arg(tool, item.grant.asArguments()));
}

Result<Tool> approve(const Store &store, const QString &name, const Policy &accepted)
{
    TRY_ASSIGN(const Tool approved, store.modify(name, [&](Tool &tool) -> Result<> {
        tool.approve(accepted);
        return {};
    }));
    return approved;
}

} // namespace

Policy askOneByOne(const QList<ReviewItem> &items, const QString &home)
{
    Policy allowed;
    for (const ReviewItem &item : items) {
        if (item.needsOwnConsent && !item.obstacle
            && confirm(Tr::tr("Also grant “%1”?").arg(item.grant.describe(home))))
            allowed.add(item.grant);
    }
    return allowed;
}

void printTrust(const Release &release)
{
    for (const QString &fact : trustFactsOf(release))
        print(fact);
    if (!release.findings.isEmpty())
        print(Tr::tr("A scan of its text, which is only advice, found:"));
    for (const ScanAdvice &advice : adviceOn(release))
        print(u"  %1: %2\n      %3"_s.arg(advice.title, advice.places, advice.remark));
}

void printRequest(const Request &request, const QList<ReviewItem> &items, const QString &tool,
                  const QString &home)
{
    for (const ReviewItem &item : items)
        printItem(item, tool, home);
    if (items.isEmpty() || !request.wanted.limits.isEmpty())
        printPolicy({.limits = request.wanted.limits}, home);
    if (!request.inEachProject.isEmpty())
        print(u"  "_s + Tr::tr("You are asked once for each project that it is used in."));
    if (const QString relaxed = request.reasons.value(u"relaxes"_s); !relaxed.isEmpty())
        print(u"  "_s + Tr::tr("The publisher says: %1").arg(visibleLine(relaxed, 500)));
}

Result<Tool> reviewAndApprove(const Store &store, const Tool &tool, bool assumeYes)
{
    const QString &home = store.locations().home;
    TRY_ASSIGN(const ProtectedPaths protectedPaths, store.protectedPaths());
    const Request request = tool.request(home);
    const QList<ReviewItem> items = review(request, protectedPaths);

    printTrust(tool);
    if (!tool.runtime.path.isEmpty())
        print(Tr::tr("It runs on %1, which it can read.").arg(visibleLine(tool.runtime.path)));
    print(Tr::tr("“%1” asks for:").arg(tool.name));
    printRequest(request, items, tool.name, home);
    if (const Result<> allowed = protectedPaths.rules().checkLimits(request.wanted.limits); !allowed)
        print(u"      "_s + messageOf(allowed.error()));

    if (!assumeYes && !(isInteractive() && confirm(Tr::tr("Grant this, and let the tool run?")))) {
        print(tool.approved
                  ? Tr::tr("Nothing was changed.")
                  : Tr::tr("It will not start until it is approved: glovebox approve %1").arg(tool.name));
        return tool;
    }
    Policy accepted = acceptAll(request, items);
    if (!assumeYes)
        accepted.add(askOneByOne(items, home));
    TRY_ASSIGN(const Tool approved, approve(store, tool.name, accepted));
    const QString command = clientCommand(store.locations(), tool.name);
    print(tool.manifest.httpPort == 0
              ? Tr::tr("Approved. A client starts it with: %1").arg(command)
              : Tr::tr("Approved. It serves on port %1 of this computer while this runs: %2")
                    .arg(QString::number(tool.manifest.httpPort), command));
    if (approved.lacksFolder())
        print(Tr::tr("It works on the folders that you grant: glovebox grant %1 --write FOLDER")
                  .arg(tool.name));
    return approved;
}

Result<Tool> approveQuietly(const Store &store, const Tool &tool)
{
    TRY_ASSIGN(const ProtectedPaths protectedPaths, store.protectedPaths());
    const Request request = tool.request(store.locations().home);
    return approve(store, tool.name, acceptAll(request, review(request, protectedPaths)));
}

} // namespace glovebox::cli
