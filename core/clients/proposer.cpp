#include "clients/proposer.h"

#include "base/foreign_files.h"
#include "base/json.h"
#include "base/paths.h"
#include "base/text.h"
#include "clients/earlier_data.h"
#include "clients/entry_record.h"
#include "clients/linked_entries.h"
#include "clients/placement.h"
#include "clients/rehearsal.h"
#include "clients/restore.h"
#include "clients/same_code.h"
#include "install/install_scripts.h"
#include "install/python/package_index.h"
#include "model/projects.h"
#include "secrets/tool_secrets.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QStandardPaths>

namespace glovebox {
namespace {

using ToolUse = Proposal::ToolUse;

QString identityOf(const Entry &entry, const Recipe &recipe, const Needs &needs)
{
    const Entry plain = withoutTokens(entry, secretMarker);
    QStringList command = recipe.command;
    if (!command.isEmpty() && !isAbsolute(command.first()))
        command.first() = QStandardPaths::findExecutable(command.first(), recipe.launch.searchPath);
    Json all =
        Json::array({QString(recipe.source + recipe.manager.registryDigest), recipe.program, command,
                     plain.arguments.sliced(recipe.launcherWords), plain.variables, needs.request.wanted});
    if (!recipe.python.isEmpty() || !recipe.with.isEmpty())
        all.push_back(QStringList{recipe.python} + recipe.with);
    if (recipe.isImage())
        all.push_back(recipe.container);
    if (recipe.isRemote())
        all.push_back({recipe.headers, entry.logIn});
    return QString::fromLatin1(QCryptographicHash::hash(toJsonLine(all), QCryptographicHash::Sha256).toHex());
}

/// A secret that the tool lacks counts as `ifMissing`.
bool hasSameTokens(const Store &store, const Tool &tool, const Proposal &proposal, bool ifMissing)
{
    const SecretValues secrets = revealSecrets(store.locations(), tool).value_or(SecretValues());
    return std::ranges::all_of(proposal.tokens(), [&](const Token &token) {
        const QString key = secretKeyFor(tool.manifest, token.key);
        return tool.secrets.contains(key) ? secrets.value(key) == token.value : ifMissing;
    });
}

bool hasCodeOf(const Tool &tool, const Recipe &recipe)
{
    return tool.source == recipe.source && tool.options.command == recipe.command
           && tool.options.program == recipe.program && tool.options.python == recipe.python
           && tool.options.with == recipe.with && tool.options.headers == recipe.headers
           && tool.options.container == recipe.container
           && tool.options.manager.registryDigest == recipe.manager.registryDigest;
}

bool hasOtherEntries(const Store &store, const QString &tool, const QString &entry)
{
    return std::ranges::any_of(linkedEntriesOf(store, tool),
                               [&](const LinkedEntry &each) { return each.link.id != entry; });
}

Result<> checkKeepsOthersTokens(const Store &store, const Proposal &proposal)
{
    const Result<Tool> tool = store.load(proposal.call.tool);
    if (proposal.placement != Proposal::Placement::Amend || !tool
        || hasSameTokens(store, *tool, proposal, true)
        || !hasOtherEntries(store, tool->name, proposal.call.id))
        return {};
    return fail(ErrorCode::Conflict,
                Tr::tr("It has another token than the tool “%1”, which other entries share.").arg(tool->name),
                Tr::tr("Restore this entry and protect it again, which gives it a tool of its own."));
}

/// A Python build can read the index's address, and the user has not agreed to anything yet.
bool buildWouldSeeLogIn(const Recipe &recipe, const Locations &locations)
{
    const Result<PackageIndex> index =
        PackageIndex::configured(locations, QProcessEnvironment::systemEnvironment());
    return recipe.manager.isForPython() && (!index || !index->addresses().filter(u"@"_s).isEmpty());
}

/// The tool that this entry had, if it can go on with it: no token of that tool's is lost, and no other entry
/// gets other code.
QString formerToolOf(const Store &store, const Proposal &proposal)
{
    const Server &server = proposal.server;
    if (proposal.placement == Proposal::Placement::Amend)
        return server.tool;
    const std::optional<EntryLink> link = linkOf(store, server);
    const Result<Tool> tool = store.load(link ? link->tool : QString());
    if (!link || !tool || !isSameServer(tool->source, proposal.recipe)
        || !hasSameTokens(store, *tool, proposal, true))
        return {};
    return hasCodeOf(*tool, proposal.recipe) || !hasOtherEntries(store, tool->name, link->id) ? tool->name
                                                                                              : QString();
}

/// A server that works on projects is offered the one that its entry is for, unless that names its folders.
void offerProject(Proposal &proposal, const Request &request, const ProtectedPaths &protectedPaths,
                  const QString &home)
{
    proposal.inEachProject = request.inEachProject;
    const auto namesFolder = [](const ReviewItem &item) {
        return item.grant.isPath() && QFileInfo(item.grant.value).isDir();
    };
    if (request.inEachProject.isEmpty() || proposal.entry.project.isEmpty()
        || std::ranges::any_of(proposal.review, namesFolder))
        return;
    const QString project = projectAround(resolvedPath(proposal.entry.pathOf(u"."_s, home)), request, home);
    const QList<Grant> wanted = project.isEmpty() ? QList<Grant>() : wantedIn(project, request);
    for (ReviewItem &item : review({{wanted}}, protectedPaths)) {
        const bool isImplied = item.grant.kind == Grant::Kind::Read
                               && wanted.contains(Grant{Grant::Kind::Write, item.grant.value});
        item.grant.project = project;
        // A link in the project is anybody's word.
        if (!item.obstacle && !isImplied && item.grant.resolved == item.grant.value)
            proposal.offer(item);
    }
}

} // namespace

Result<Proposal> Proposer::propose(const Server &server, bool replaces, const Progress &progress)
{
    const Locations &locations = m_store.locations();
    Proposal proposal{.server = server, .call = {.state = locations.state, .id = EntryRecord::newId()}};
    TRY(choosePlacement(proposal, m_store, replaces));
    TRY_ASSIGN(const ProtectedPaths protectedPaths, m_store.protectedPaths());
    Recipe &recipe = proposal.recipe;
    TRY_ASSIGN(recipe, Recipe::of(proposal.entry, locations));
    recipe.program = m_choices.options.program.isEmpty() ? recipe.program : m_choices.options.program;
    recipe.python = m_choices.options.python.isEmpty() ? recipe.python : m_choices.options.python;
    recipe.with += m_choices.options.with;
    // No package manager has run an equivalent before, and an edit of a protected entry changes no code.
    if (proposal.isEquivalent || proposal.placement == Proposal::Placement::Amend)
        recipe.manager = {};
    TRY(settleOnSameCode(recipe, {server.file, proposal.entry}, locations));
    if (std::ranges::any_of(proposal.tokens(), [&](const Token &token) {
            return token.argument >= 0 && token.argument < recipe.launcherWords;
        })) {
        return fail(ErrorCode::Unsupported, Tr::tr("A token stands before the name of its package."),
                    Tr::tr("Move it to the entry's “env”."));
    }

    Needs needs = Needs::of(proposal.entry, recipe, locations, protectedPaths,
                            proposal.isWrapped() ? Needs::Tokens::Stay : Needs::Tokens::BecomeSecrets);
    keepReadOnlyFolders(needs.request.wanted, server.entry);
    proposal.identity = identityOf(proposal.entry, recipe, needs);
    proposal.settings = needs.settings;
    proposal.data = needs.data;
    for (const QString &file : proposal.isBridged ? QStringList() : proposal.savedLogIn) {
        if (isWithin(file, locations.home))
            proposal.data.append({file, file.sliced(locations.home.size() + 1)});
    }
    proposal.remarks = needs.remarks;
    chooseTool(proposal);
    TRY(checkKeepsOthersTokens(m_store, proposal));

    if (proposal.toolUse != ToolUse::Shared) {
        proposal.grants.limits = needs.request.wanted.limits;
        for (ReviewItem &item : review(needs.request, protectedPaths)) {
            item.needsOwnConsent &= !isOwnDotenv(item.grant, proposal, locations.home);
            proposal.offer(item);
        }
    }
    const Result<Tool> installed = m_store.load(proposal.call.tool);
    if (installed)
        needs.request.inEachProject = installed->manifest.request.inEachProject;
    else if (proposal.toolUse == ToolUse::Shared)
        needs.request.inEachProject = m_proposed.value(proposal.call.tool).inEachProject;
    if (proposal.toolUse != ToolUse::Shared
        || !std::ranges::any_of(needs.request.wanted.grants, &Grant::isPath))
        offerProject(proposal, needs.request, protectedPaths, locations.home);

    TRY_ASSIGN(proposal.diff, diffOf(proposal, m_store));
    if (proposal.toolUse != ToolUse::Shared) {
        TRY(fetchAndRehearse(proposal, progress));
        m_proposed.insert(proposal.call.tool, proposal);
    }
    return proposal;
}

InstallRequest Proposer::requestFor(const Proposal &proposal) const
{
    const Recipe &recipe = proposal.recipe;
    InstallRequest request = m_choices;
    request.source = recipe.source;
    request.name = proposal.call.tool;
    request.heldSource = recipe.heldSource();
    request.options = {.rights = m_choices.options.rights,
                       .program = recipe.program,
                       .link = recipe.isLinked(),
                       .command = recipe.command,
                       .manager = recipe.manager,
                       .startsInFolder = recipe.startsInFolder,
                       .python = recipe.python,
                       .with = recipe.with,
                       .launch = recipe.launch,
                       .headers = recipe.headers,
                       .container = recipe.container};
    return request;
}

Result<> Proposer::fetchAndRehearse(Proposal &proposal, const Progress &progress) const
{
    if (const Result<Tool> tool = m_store.load(proposal.call.tool);
        tool && (proposal.placement == Proposal::Placement::Amend || hasCodeOf(*tool, proposal.recipe)))
        return rehearse(m_store, proposal, progress);

    InstallRequest request = requestFor(proposal);
    const auto attempt = [&](Proposal &tried) -> Result<> {
        TRY_ASSIGN(tried.staged, StagedTool::fetch(m_store, request, progress));
        const QString code = tried.staged->tool().codeFolder(m_store.locations());
        if (!request.options.rights.scripts && !request.options.link && lacksNativeModule(code))
            return failForScripts({});
        return rehearse(m_store, tried, progress);
    };
    Proposal plain = proposal;
    const Result<> withoutScripts = attempt(plain);
    const QStringList scripted =
        plain.staged && !request.options.link
            ? packagesWithScripts(plain.staged->tool().codeFolder(m_store.locations()))
            : QStringList();
    if (withoutScripts || request.options.rights.scripts || progress.isCancelled()
        || buildWouldSeeLogIn(proposal.recipe, m_store.locations())
        || (scripted.isEmpty() && !needsScripts(withoutScripts.error()))) {
        proposal = plain;
        return withoutScripts;
    }

    // Its client ran them unconfined. Here they have no more than the server has in its trial.
    request.options.rights.scripts = true;
    proposal.remarks << (scripted.isEmpty()
                             ? Tr::tr("It has to be built, so its install scripts are run, in a sandbox.")
                             : Tr::tr("It needs the install scripts of %1, which are run in a sandbox.")
                                   .arg(scripted.mid(0, 8).join(u", ")));
    Result<> withScripts = attempt(proposal);
    if (withScripts || progress.isCancelled() || !plain.staged)
        return withScripts;
    if (!needsScripts(withoutScripts.error()))
        return withoutScripts;
    // It may do without the module that cannot be built.
    proposal = plain;
    proposal.remarks << Tr::tr("The install scripts of %1 failed, so it goes without what they build.")
                            .arg(scripted.mid(0, 8).join(u", "));
    return rehearse(m_store, proposal, progress).map_error([&](const Error &) {
        return withScripts.error();
    });
}

QString Proposer::twinOf(const Proposal &proposal) const
{
    for (const QString &tool :
         m_choices.name.isEmpty() ? m_store.names() + m_proposed.keys() : QStringList{m_choices.name}) {
        const auto earlier = m_proposed.constFind(tool);
        if (earlier == m_proposed.cend() ? isToolFor(m_store, tool, proposal)
                                         : earlier->identity == proposal.identity
                                               && std::ranges::equal(earlier->tokens(), proposal.tokens(), {},
                                                                     &Token::value, &Token::value))
            return tool;
    }
    return {};
}

void Proposer::chooseTool(Proposal &proposal) const
{
    QString &name = proposal.call.tool;
    name = proposal.placement == Proposal::Placement::Amend ? QString() : twinOf(proposal);
    proposal.toolUse = ToolUse::Shared;
    if (name.isEmpty() && (m_choices.name.isEmpty() || proposal.placement == Proposal::Placement::Amend)) {
        name = formerToolOf(m_store, proposal);
        proposal.toolUse = ToolUse::Continued;
    }
    if (const std::optional<EntryLink> link = linkOf(m_store, proposal.server); link && link->tool == name) {
        proposal.reviewedEarlier = link->reviewed;
        // One entry has one approval.
        if (proposal.server.isEdited || proposal.placement == Proposal::Placement::Approve)
            proposal.call.id = link->id;
    }
    for (const Grant &held : m_store.load(name).value_or(Tool()).wholePolicy().grants)
        proposal.reviewedEarlier.append(held.asArguments());

    constexpr qsizetype longestStem = 56;
    const QString stem =
        m_choices.name.isEmpty() ? toolNameFrom(proposal.entry.name).left(longestStem) : m_choices.name;
    if (name.isEmpty()) {
        name = stem;
        proposal.toolUse = ToolUse::New;
    }
    const bool isNew = proposal.toolUse == ToolUse::New;
    const EarlierData earlier =
        isNew ? EarlierData::find(m_store, proposal, stem)
              : EarlierData{{}, Origin::load(m_store.locations(), name).value_or(Origin()).givenBack};
    proposal.earlierHome = earlier.home;
    for (const DataPlace &place : earlier.givenBack) {
        const auto covers = [&](const DataPlace &each) {
            return isWithin(place.outside, resolvedPath(each.outside));
        };
        if (QFileInfo::exists(place.outside) && std::ranges::none_of(proposal.data, covers))
            proposal.data.append(place);
    }

    // Nor does it move into the home that another server has left behind.
    const QStringList taken = m_store.names() + m_proposed.keys();
    const auto isTaken = [&] {
        const QString home = m_store.locations().privateHome(name);
        return taken.contains(name) || (home != earlier.home && holdsData(home));
    };
    for (int number = 2; isNew && isTaken(); ++number)
        name = u"%1-%2"_s.arg(stem).arg(number);
}

bool isToolFor(const Store &store, const QString &name, const Proposal &proposal)
{
    if (Origin::load(store.locations(), name).value_or(Origin()).identity != proposal.identity)
        return false;
    const Result<Tool> tool = store.load(name);
    return tool && hasSameTokens(store, *tool, proposal, false);
}

} // namespace glovebox
