#include "clients/new_entry.h"

#include "base/json.h"
#include "clients/client_table.h"
#include "clients/config_file.h"
#include "clients/entry_record.h"
#include "clients/linked_entries.h"
#include "secrets/token_forms.h"

namespace glovebox {
namespace {

/// The tool's entry that would mean the same in any client and any folder, if it has one.
std::optional<LinkedEntry> modelEntryOf(const Locations &locations, const QString &tool)
{
    for (const LinkedEntry &each : linkedEntriesOf(Store(locations), tool)) {
        const Entry &entry = each.entry;
        if (entry.gloveboxCall() && entry.project.isEmpty() && entry.workingFolder.isEmpty()
            && (each.serverArguments > 0 || !entry.variables.isEmpty())
            && std::ranges::none_of(entry.arguments + entry.variables.values(), hasClientVariable))
            return each;
    }
    return std::nullopt;
}

/// A protected server goes on being configured in its entry, so a new one gets the same settings.
Entry entryStarting(const Locations &locations, const QString &tool, const QString &id)
{
    GloveboxCall call{locations.state, tool, id};
    QMap<QString, QString> variables;
    if (const std::optional<LinkedEntry> model = modelEntryOf(locations, tool)) {
        call.serverArguments = model->entry.arguments.last(model->serverArguments);
        for (const auto &[name, value] : model->entry.variables.asKeyValueRange()) {
            if (!value.contains(u"@secret:") && !hasFormOfToken(name, value))
                variables.insert(name, value);
        }
    }
    return {.name = tool,
            .command = locations.commandLine(),
            .arguments = call.arguments(),
            .variables = variables};
}

/// Adds it to the servers at `listPath`, in the form of the file's client.
Result<> addEntry(ConfigDocument &document, const ClientFile &file, const QStringList &listPath, Entry entry)
{
    const KnownClient &client = clientLike(file.client, listPath.first());
    entry.form = client.form;
    entry.enclosure = file.enclosure;
    TRY(checkRedirectable(entry));
    if (file.enclosure == Enclosure::Flatpak)
        entry.hostWords = hostWordsFor({});

    const ConfigNode *list = document.root().find(listPath);
    const bool isFirst = !list || list->isNull();
    const bool isItem = file.syntax() == Syntax::Yaml
                        && (isFirst ? client.hasYamlList : list->type == ConfigNode::Type::Array);
    Json written = isItem || client.form == EntryForm::Goose ? Json{{"name", entry.name}} : Json::object();
    written.update(client.members);
    written.update(entry.launchAsJson());
    return isItem && isFirst ? document.add(listPath, Json::array({written}))
                             : document.add(listPath + QStringList{entry.name}, written);
}

} // namespace

Result<> checkStartsByName(const Tool &tool)
{
    if (!tool.options.launch.needsArguments)
        return {};
    return fail(ErrorCode::Unsupported,
                Tr::tr("“%1” is only %2, and its client's entry says what that is to run.")
                    .arg(tool.name, tool.runtime.name),
                Tr::tr("Give the other client the server's own entry, and protect that."));
}

Json entryFor(const Locations &locations, const QString &tool, const QString &id)
{
    return entryStarting(locations, tool, id).launchAsJson();
}

Result<QByteArray> entriesFor(const Locations &locations, const QStringList &tools, const ClientFile &file)
{
    TRY_ASSIGN(ConfigDocument document, ConfigDocument::parse({}, file.syntax(), file.path));
    for (const QString &tool : tools)
        TRY(addEntry(document, file, {file.serversKey}, entryStarting(locations, tool, {})));
    return document.text();
}

Result<bool> addToClient(const Store &store, const QString &tool, const ClientFile &file)
{
    TRY(store.load(tool).and_then(checkStartsByName));
    const Locations &locations = store.locations();
    bool added = false;
    const auto add = [&](ConfigDocument &document) -> Result<> {
        QStringList listPath{file.serversKey};
        for (const Entry &entry : entriesIn(document.root(), file)) {
            if (entry.project != file.project)
                continue;
            if (entry.gloveboxCall().value_or(GloveboxCall()).tool == tool)
                return {};
            // Beside the others, which opencode has under "mcp" or under "mcp.servers".
            if (file.client.isEmpty() ? entry.path.size() == 2 : entry.path.first() == file.serversKey)
                listPath = entry.path.first(entry.path.size() - 1);
        }
        if (document.root().find(listPath + QStringList{tool})) {
            return fail(ErrorCode::Conflict,
                        Tr::tr("%1 already has another server called “%2”.").arg(file.path, tool),
                        Tr::tr("Protect that one, or rename it there."));
        }
        const EntryRecord record{EntryRecord::newId(), tool, file.path};
        TRY(addEntry(document, file, listPath, entryStarting(locations, tool, record.id)));
        added = true;
        return record.save(locations);
    };
    TRY(editConfig(locations, file, add));
    return added;
}

} // namespace glovebox
