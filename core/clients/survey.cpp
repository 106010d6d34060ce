#include "clients/survey.h"

#include "base/paths.h"
#include "base/text.h"
#include "clients/config_file.h"
#include "clients/entry_record.h"
#include "clients/equivalent.h"
#include "clients/recipe.h"
#include "gateway/gateway_store.h"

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
    if (state != locations.state)
        server.remark = Tr::tr("It belongs to the Glovebox in %1.").arg(state);
    else if (!place.trashItem.isEmpty())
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
}

Server assess(const Store &store, const ClientFile &file, const Entry &entry)
{
    Server server{file, entry};
    if (const std::optional<GloveboxCall> call = entry.gloveboxCall()) {
        assessOwn(server, *call, store);
    } else if (const Result<Recipe> recipe = Recipe::of(entry, store.locations()); !recipe) {
        server.status = Server::Status::Outside;
        server.remark = describe(recipe.error());
        if (const std::optional<Equivalent> native = Equivalent::of(entry))
            server.equivalent = native->title;
    }
    return server;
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
    return survey;
}

QList<ClientFile> usualFiles(const Store &store)
{
    QList<ClientFile> files = userFiles(store.locations());
    for (const QString &tool : store.names()) {
        for (const EntryRecord &record : EntryRecord::allOf(store.locations(), tool)) {
            if (const ClientFile file = fileAt(store.locations(), record.file);
                !files.contains(file) && QFileInfo::exists(file.path))
                files.append(file);
        }
    }
    return files;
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
    constexpr std::array<std::string_view, 4> ids{"unprotected", "configured", "protected", "outside"};
    return toQString(ids.at(static_cast<std::size_t>(status)));
}

QString titleOf(Server::Status status)
{
    constexpr std::array titles{
        QT_TRANSLATE_NOOP("Glovebox", "Unprotected"), QT_TRANSLATE_NOOP("Glovebox", "Configured"),
        QT_TRANSLATE_NOOP("Glovebox", "Protected"), QT_TRANSLATE_NOOP("Glovebox", "Outside Glovebox")};
    return Tr::tr(titles.at(static_cast<std::size_t>(status)));
}

QString idOf(FileSurvey::State state)
{
    constexpr std::array<std::string_view, 4> ids{"fine", "missing", "read-only", "unreadable"};
    return toQString(ids.at(static_cast<std::size_t>(state)));
}

} // namespace glovebox
