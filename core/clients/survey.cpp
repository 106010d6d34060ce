#include "clients/survey.h"

#include "base/paths.h"
#include "base/text.h"
#include "clients/config_file.h"
#include "clients/entry_edit.h"
#include "clients/entry_record.h"
#include "clients/equivalent.h"
#include "clients/linked_entries.h"
#include "clients/recipe.h"
#include "clients/remote_entry.h"
#include "clients/shared_file.h"
#include "gateway/gateway_store.h"
#include "store/wayfinding.h"

#include <QFileInfo>

namespace glovebox {
namespace {

void assessOwn(Server &server, const GloveboxCall &call, const Store &store)
{
    const Locations &locations = store.locations();
    server.status = Server::Status::Configured;
    server.tool = call.tool;
    const QString state = call.state.isEmpty() ? locations.defaultState
                                               : resolvedPath(absolutePath(call.state, locations.home));
    const Locations place = EntryRecord::placeOf(locations, call);
    const Result<EntryRecord> record = EntryRecord::load(place, call.tool, call.id);
    server.isRestorable = record.has_value();
    server.isOff = GatewayStore(locations, call.tool).isOff(call.id);
    server.isForeign = state != locations.state;
    if (server.isForeign)
        server.remark = Tr::tr("It belongs to the Glovebox in %1.").arg(state);
    else if (!place.shelf.isEmpty())
        server.remark = Tr::tr("Its tool is in the trash. Restore this entry, or that tool.");
    else if (!record && record.error().code == ErrorCode::Damaged)
        server.remark = describe(record.error());
    else if (const Result<Tool> tool = store.load(call.tool); !tool)
        server.remark =
            tool.error().code == ErrorCode::Damaged ? describe(tool.error()) : messageOf(tool.error());
    else if (GatewayStore(locations, call.tool).hasLaunched(call.id))
        server.status = Server::Status::Protected;
    else
        server.remark = Tr::tr("Restart the client to have it take this up.");
    server.mayRunAsBefore =
        server.status == Server::Status::Configured && record && !record->edit.addedEntry();
    if (server.isOff)
        server.remark = Tr::tr("Its tool is switched off for this client.");
}

void noteEdit(Server &server, bool isEdited)
{
    server.isEdited = isEdited;
    if (isEdited)
        server.remark = Tr::tr("It has been edited. Protect it again to review what it names now.");
}

void assessWrapped(Server &server, const Entry &inner, const Store &store)
{
    const std::optional<EntryLink> link = linkOf(store, server);
    if (link && link->words == digestsOfWords(inner)) {
        assessOwn(server, {store.locations().state, link->tool, link->id}, store);
        noteEdit(server, link->digest != digestOf(server.entry));
    } else {
        server.status = Server::Status::Unapproved;
        server.remark = Tr::tr("It asks to run in Glovebox, and does not start until you have reviewed it.");
    }
}

Result<Recipe> recipeFor(const Entry &entry, const ClientFile &file, const Locations &locations)
{
    const std::optional<Result<Entry>> bridged =
        entry.command.isEmpty() ? bridgedEntryOf(entry, locations) : std::nullopt;
    if (!bridged)
        return Recipe::of(entry, locations);
    if (*bridged && file.enclosure == Enclosure::None && !privateOverrideOf(locations, file)
        && isTrackedByGit(file.path)) {
        return fail(ErrorCode::Unsupported, Tr::tr("git tracks its file, and a URL has no command to wrap."),
                    Tr::tr("Move the entry to the client's own file, and protect it there."));
    }
    return bridged->and_then([&](const Entry &each) { return Recipe::of(each, locations); });
}

/// Anybody can call a program "glovebox".
QString whyForeign(const Entry &entry, const Locations &locations)
{
    const bool isBare = !entry.command.contains(u'/') && !entry.command.contains(u'\\');
    if (!isBare
        && resolvedPath(absolutePath(entry.command, locations.home)) != resolvedPath(locations.commandLine()))
        return Tr::tr("It starts %1, which is not this Glovebox.").arg(visibleLine(entry.command));
    for (const QString &name : {u"LD_PRELOAD"_s, u"LD_AUDIT"_s, u"DYLD_INSERT_LIBRARIES"_s}) {
        if (entry.variables.contains(name))
            return Tr::tr("Its variable %1 acts before Glovebox does.").arg(name);
    }
    return {};
}

Server assess(const Store &store, const ClientFile &file, const Entry &entry)
{
    Server server{file, entry};
    const std::optional<Entry> inner = unwrapped(entry);
    if (const std::optional<GloveboxCall> call = entry.gloveboxCall()) {
        assessOwn(server, *call, store);
        const std::optional<EntryLink> link = linkOf(store, server);
        const EntryEdit edit =
            EntryRecord::load(store.locations(), call->tool, call->id).value_or(EntryRecord()).edit;
        noteEdit(server, link && link->file == file.path && link->digest != digestOf(entry)
                             && !edit.command.isEmpty() && !edit.isReplacement);
    } else if (const Result<> editable = checkRedirectable(entry); !editable && !inner) {
        server.status = Server::Status::Outside;
        server.remark = describe(editable.error());
    } else if (const Result<Recipe> recipe = recipeFor(inner.value_or(entry), file, store.locations());
               !recipe) {
        server.status = Server::Status::Outside;
        server.remark = describe(recipe.error());
    } else if (inner) {
        assessWrapped(server, *inner, store);
    } else if (entry.isDisabled) {
        server.remark = Tr::tr("It is switched off in the client, so Protect leaves it alone.");
    }
    if (const QString why = inner || entry.gloveboxCall() ? whyForeign(entry, store.locations()) : QString();
        !why.isEmpty()) {
        server.isForeign = true;
        server.remark = QString(why + u' ' + server.remark).trimmed();
    }
    if (const std::optional<Equivalent> native = Equivalent::of(entry))
        server.equivalent = native->title;
    server.isRestorable |= inner.has_value();
    return server;
}

/// The client starts the private entry, so that is what counts.
void assessOverridden(Server &server, const Server &overriding, const Store &store)
{
    const std::optional<EntryLink> link =
        overriding.tool.isEmpty() ? std::nullopt : linkOf(store, overriding);
    const bool isOurs = link && !link->sharedDigest.isEmpty();
    server = {server.file, server.entry, isOurs ? overriding.status : Server::Status::Outside};
    server.remark = Tr::tr("Your private entry in %1 takes its place.")
                        .arg(abbreviatedPath(overriding.file.path, store.locations().home));
    if (!isOurs)
        return;
    server.tool = overriding.tool;
    server.isRestorable = overriding.isRestorable;
    server.isOff = overriding.isOff;
    server.overriding = {overriding.file, overriding.entry};
    noteEdit(server, link->sharedDigest != digestOf(server.entry) && !unwrapped(server.entry));
}

void assessOverrides(FileSurvey &survey, const Store &store)
{
    const std::optional<PrivateOverride> place = privateOverrideOf(store.locations(), survey.file);
    const Result<ConfigDocument> document = place ? readConfig(place->file) : fail(Error());
    if (!place || !document)
        return;
    for (Server &server : survey.servers) {
        for (const Entry &entry : entriesIn(document->root(), place->file)) {
            if (entry.path == place->serversPath + QStringList{server.entry.name})
                assessOverridden(server, assess(store, place->file, entry), store);
        }
    }
}

} // namespace

FileSurvey FileSurvey::of(const Store &store, const ClientFile &file)
{
    if (!QFileInfo::exists(file.path)) {
        return {file, State::Missing,
                makeError(ErrorCode::NotFound, Tr::tr("%1 does not exist.").arg(file.path),
                          Tr::tr("Check the path, and that the client has been set up."))};
    }
    const Result<ConfigDocument> document = readConfig(file);
    if (!document)
        return {file, State::Unreadable, document.error()};
    FileSurvey survey{file};
    if (const Result<> writable = checkWritable(file); !writable)
        survey = {file, State::ReadOnly, writable.error()};
    for (const Entry &entry : entriesIn(document->root(), file))
        survey.servers.append(assess(store, file, entry));
    assessOverrides(survey, store);
    return survey;
}

QList<ClientFile> usualFiles(const Store &store)
{
    QList<ClientFile> files = userFiles(store.locations());
    QList<ClientFile> others;
    QStringList projects = unapprovedPlaces(store.locations());
    for (const QString &tool : store.names()) {
        for (const EntryRecord &record : EntryRecord::allOf(store.locations(), tool))
            others.append(fileAt(store.locations(), record.file));
        for (const EntryLink &link : EntryLink::allOf(store.locations(), tool)) {
            if (!link.sharedDigest.isEmpty())
                projects.append(link.project);
        }
    }
    for (const QString &project : std::as_const(projects))
        others += projectFiles(project);
    for (const ClientFile &file : std::as_const(others)) {
        if (!files.contains(file) && QFileInfo::exists(file.path))
            files.append(file);
    }
    return files;
}

Result<> checkShareable(const Server &server)
{
    if (server.entry.gloveboxCall().value_or(GloveboxCall()).id.isEmpty()
        || !isTrackedByGit(server.file.path))
        return {};
    return fail(
        ErrorCode::Conflict,
        Tr::tr("git tracks its file, and its entry works only on the computer where it was protected."),
        server.isRestorable
            ? Tr::tr("Restore it and protect it again, which leaves the file fit to be shared.")
            : Tr::tr("Have it restored there, or take the entry from an earlier commit."));
}

Failure changedMeanwhile(const Server &server)
{
    return fail(ErrorCode::Conflict,
                Tr::tr("The entry “%1” in %2 has changed in the meantime.")
                    .arg(visibleLine(server.entry.name), server.file.path),
                Tr::tr("It was left as it is now. Look at it again."));
}

QString idOf(Server::Status status)
{
    constexpr std::array<std::string_view, 5> ids{"unprotected", "configured", "protected", "outside",
                                                  "unapproved"};
    return toQString(ids.at(static_cast<std::size_t>(status)));
}

QString titleOf(Server::Status status)
{
    constexpr std::array titles{
        QT_TRANSLATE_NOOP("Glovebox", "Unprotected"), QT_TRANSLATE_NOOP("Glovebox", "Configured"),
        QT_TRANSLATE_NOOP("Glovebox", "Protected"), QT_TRANSLATE_NOOP("Glovebox", "Outside Glovebox"),
        QT_TRANSLATE_NOOP("Glovebox", "Not approved")};
    return Tr::tr(titles.at(static_cast<std::size_t>(status)));
}

QString idOf(FileSurvey::State state)
{
    constexpr std::array<std::string_view, 4> ids{"fine", "missing", "read-only", "unreadable"};
    return toQString(ids.at(static_cast<std::size_t>(state)));
}

} // namespace glovebox
