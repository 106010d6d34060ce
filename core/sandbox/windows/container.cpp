#include "sandbox/windows/container.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/windows/own_folder.h"
#include "plan/in_place.h"
#include "plan/planner.h"
#include "profiles/access_list.h"
#include "protocol/messages.h"
#include "store/standing_access.h"

#include "protocol/windows/app_container.h"
#include <QCryptographicHash>
#include <QDir>
#include <QProcess>

namespace glovebox {
namespace {

using Entries = std::vector<ViewEntry>;

constexpr QStringView withHostsMark = u"+online-";

QString recordsFolder()
{
    return ownFolder() + u"/containers"_s;
}

QString folderOfContainer(const QString &name)
{
    return recordsFolder() + u'/' + name;
}

/// `folder` has the record of the entries that it has so far.
Result<> setEntries(const Locations &locations, const QString &container, const QString &folder,
                    const Entries &view)
{
    const QString plan = folder + u"/access.cbor"_s;
    TRY(writePrivateFile(
        plan,
        QByteArray::fromStdString(encode(LaunchPlan{.view = view, .container = container.toStdString()})),
        Durability::UntilShutdown));
    return runHelper(locations, u"glovebox-access"_s, {folder + u"/access.json"_s, plan});
}

/// The launcher runs it in the container before each tool.
Entries withProbe(Entries view, const Locations &locations)
{
    const std::string probe = resolvedPath(locations.helper(u"glovebox-probe"_s)).toStdString();
    view.push_back({ViewEntry::Kind::Host, probe, probe, ViewEntry::Access::Read, true});
    return viewInPlace(view);
}

/// Empty for a remote server, for a tool that has gone, and for one that could not start as it is.
Entries standingEntries(const Store &store, const QString &name)
{
    const Result<Entries> view = store.load(name).and_then([&](const Tool &tool) -> Result<Entries> {
        if (tool.isRemote())
            return Entries();
        TRY(makePrivateFolder(store.locations().privateHome(name)));
        TRY_ASSIGN(const Planner planner, Planner::load(store));
        return planner.standingView(tool);
    });
    return view && !view->empty() ? withProbe(*view, store.locations()) : Entries();
}

/// Returns the entries that the tool's own container has now.
Result<Entries> renewStandingEntries(const Store &store, const QString &tool)
{
    const QString name = Container::nameOfTool(store.locations(), tool);
    TRY(makePrivateFolder(folderOfContainer(name)));
    // Before the tool is read, so that of two changes the later one lasts.
    TRY_ASSIGN(const FolderLock held, FolderLock::acquire(folderOfContainer(name)));
    Entries view = standingEntries(store, tool);
    TRY(setEntries(store.locations(), name, folderOfContainer(name), view));
    return view;
}

/// A supervisor that was killed has left its entries.
void clearAbandonedLoans(const Locations &locations)
{
    for (const QString &name : Container::known()) {
        const QString folder = folderOfContainer(name);
        if (!name.contains(u'+') || !QFileInfo::exists(folder + u"/access.json"_s))
            continue;
        // Its end removes them.
        if (std::optional<FolderLock> loan = FolderLock::tryAcquire(folder))
            const Container abandoned(locations, name, std::move(loan));
    }
}

Result<std::unique_ptr<Container>> borrow(const Locations &locations, const QString &tool, bool hasHosts,
                                          const Entries &view)
{
    constexpr int most = 64;
    clearAbandonedLoans(locations);
    for (int number = 1; number <= most; ++number) {
        const QString name = Container::nameOfLoan(locations, tool, hasHosts, number);
        TRY(makePrivateFolder(folderOfContainer(name)));
        if (std::optional<FolderLock> loan = FolderLock::tryAcquire(folderOfContainer(name))) {
            auto container = std::make_unique<Container>(locations, name, std::move(loan));
            TRY(setEntries(locations, name, folderOfContainer(name), view));
            return container;
        }
    }
    return fail(ErrorCode::Conflict, Tr::tr("All %1 containers for such runs are in use.").arg(most),
                Tr::tr("Stop some. “glovebox ps” lists them."));
}

} // namespace

Result<> runHelper(const Locations &locations, const QString &name, const QStringList &arguments)
{
    QProcess helper;
    helper.setStandardInputFile(QProcess::nullDevice());
    helper.start(locations.helper(name), arguments);
    // It may walk a large tree, or wait for an administrator.
    if (!helper.waitForFinished(-1))
        return fail(ErrorCode::Setup,
                    Tr::tr("Could not start %1: %2.").arg(helper.program(), helper.errorString()),
                    Tr::tr("Reinstall Glovebox."));
    if (helper.exitStatus() != QProcess::NormalExit || helper.exitCode() != 0)
        return fail(ErrorCode::Setup, Tr::tr("%1 failed.").arg(name),
                    QString::fromUtf8(helper.readAllStandardError()).trimmed());
    return {};
}

Result<> keepAccessInLine(const Store &store, const QString &tool)
{
    clearAbandonedLoans(store.locations());
    if (hasAppContainers() && !Locations::isTrial(tool))
        TRY(renewStandingEntries(store, tool));
    return {};
}

Result<std::unique_ptr<Container>> Container::obtain(const Locations &locations, const LaunchPlan &plan,
                                                     const QString &runFolder)
{
    const QString tool =
        Locations::isTrial(toQString(plan.container)) ? QString() : toQString(plan.container);
    Entries lasting;
    Entries passing;
    for (const ViewEntry &entry : withProbe(plan.view, locations))
        (isWithin(toQString(entry.path), runFolder) ? passing : lasting).push_back(entry);

    // This changes nothing, unless a change was cut off or a protected place has appeared.
    TRY_ASSIGN(const Entries standing,
               tool.isEmpty() ? Entries() : renewStandingEntries(Store(locations), tool));
    TRY_ASSIGN(std::unique_ptr<Container> container,
               accessListOf(standing) == accessListOf(lasting)
                   ? std::make_unique<Container>(locations, nameOfTool(locations, tool), std::nullopt)
                   : borrow(locations, tool, !plan.loopbackPorts.empty(), lasting));
    TRY(setEntries(locations, container->name(), runFolder, passing));
    return container;
}

Container::Container(Locations locations, QString name, std::optional<FolderLock> loan)
    : m_locations(std::move(locations))
    , m_name(std::move(name))
    , m_loan(std::move(loan))
{
}

Container::~Container()
{
    if (m_loan && setEntries(m_locations, m_name, folderOfContainer(m_name), {}))
        QFile::remove(folderOfContainer(m_name) + u"/access.json"_s);
}

QString Container::nameOfTool(const Locations &locations, const QString &tool)
{
    // Containers belong to the user, whose state folders may each have a tool of that name.
    if (locations.state == locations.defaultState)
        return tool;
    const QByteArray digest = QCryptographicHash::hash(locations.state.toUtf8(), QCryptographicHash::Sha256);
    return tool + u'@' + QString::fromLatin1(digest.toHex().left(12));
}

QString Container::nameOfLoan(const Locations &locations, const QString &tool, bool hasHosts, int number)
{
    return (tool.isEmpty() ? u"_commands"_s : nameOfTool(locations, tool))
           + (hasHosts ? withHostsMark.toString() : u"+offline-"_s) + QString::number(number);
}

bool Container::isLoanWithHosts(const QString &name)
{
    return name.contains(withHostsMark);
}

QStringList Container::known()
{
    return QDir(recordsFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
}

} // namespace glovebox
