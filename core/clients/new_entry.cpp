#include "clients/new_entry.h"

#include "base/json.h"
#include "clients/client_table.h"
#include "clients/config_file.h"
#include "clients/entry_record.h"
#include "clients/linked_entries.h"
#include "clients/shared_file.h"
#include "clients/tokens.h"

namespace glovebox {
namespace {

QString remedyByOwnEntry()
{
    return Tr::tr("Give the other client the server's own entry, and protect that.");
}

/// What an entry adds to its tool: the server's arguments, and the variables that are not the tool's secrets.
Entry settingsOf(const LinkedEntry &linked)
{
    Entry settings{.arguments = linked.entry.arguments.last(linked.serverArguments),
                   .variables = linked.entry.variables,
                   .passedVariables = linked.entry.passedVariables,
                   .variablesFile = linked.entry.variablesFile};
    settings.variables.removeIf(
        [](const auto &each) { return each.value().startsWith(u"@secret:") && each.value().endsWith(u'@'); });
    return settings;
}

/// Whether they are the user's own, mean the same in any client and any folder, and hold no token.
bool canBeCopied(const Entry &settings, const LinkedEntry &from)
{
    const auto isInClear = [](const Token &token) { return !token.value.contains(u"@secret:"); };
    return from.entry.gloveboxCall() && from.entry.project.isEmpty() && from.entry.workingFolder.isEmpty()
           && settings.passedVariables.isEmpty() && settings.variablesFile.isEmpty()
           && std::ranges::none_of(settings.arguments + settings.variables.values(), hasClientVariable)
           && std::ranges::none_of(tokensIn(settings), isInClear) && !isTrackedByGit(from.link.file);
}

/// A protected server goes on being configured in its entry, so a new one needs the same settings.
Result<Entry> settingsToCopy(const Store &store, const QString &tool)
{
    QString boundIn;
    bool runsWithout = false;
    for (const LinkedEntry &each : linkedEntriesOf(store, tool)) {
        Entry settings = settingsOf(each);
        if (settings == Entry())
            runsWithout = true;
        else if (canBeCopied(settings, each))
            return settings;
        else
            boundIn = each.link.file;
    }
    if (runsWithout || boundIn.isEmpty())
        return Entry();
    return fail(ErrorCode::Unsupported,
                Tr::tr("“%1” gets its settings from its entry in %2, and they hold a token or depend on that "
                       "client or folder.")
                    .arg(tool, boundIn),
                remedyByOwnEntry());
}

Result<Entry> entryStarting(const Store &store, const QString &tool, const QString &id = {})
{
    TRY(store.load(tool).and_then(checkStartsByName));
    TRY_ASSIGN(const Entry settings, settingsToCopy(store, tool));
    GloveboxCall call{store.locations().state, tool, id};
    call.serverArguments = settings.arguments;
    return Entry{.name = tool,
                 .command = store.locations().commandLine(),
                 .arguments = call.arguments(),
                 .variables = settings.variables};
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
                remedyByOwnEntry());
}

Result<Json> entryFor(const Store &store, const QString &tool)
{
    return entryStarting(store, tool).map(&Entry::launchAsJson);
}

Result<QByteArray> entriesFor(const Store &store, const QStringList &tools, const ClientFile &file)
{
    TRY_ASSIGN(ConfigDocument document, ConfigDocument::parse({}, file.syntax(), file.path));
    for (const QString &tool : tools) {
        TRY_ASSIGN(const Entry entry, entryStarting(store, tool));
        TRY(addEntry(document, file, {file.serversKey}, entry));
    }
    return document.text();
}

Result<bool> addToClient(const Store &store, const QString &tool, const ClientFile &file)
{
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
        TRY_ASSIGN(const Entry entry, entryStarting(store, tool, record.id));
        TRY(addEntry(document, file, listPath, entry));
        added = true;
        return record.save(locations);
    };
    TRY(editConfig(locations, file, add));
    return added;
}

} // namespace glovebox
