#include "base/json.h"
#include "base/paths.h"
#include "base/text.h"
#include "clients/entry_record.h"
#include "clients/linked_entries.h"
#include "clients/new_entry.h"
#include "clients/restore.h"
#include "commands/clients_backups.h"
#include "commands/clients_protect.h"
#include "commands/commands.h"
#include "terminal.h"
#include "tool_output.h"

#include "clients/client_switch.h"
#include <QDir>

namespace glovebox::cli {
namespace {

Json serverAsJson(const Server &server)
{
    const auto orNull = [](const QString &text) { return text.isEmpty() ? Json() : Json(text); };
    return {{"name", server.entry.name},       {"status", idOf(server.status)},
            {"tool", orNull(server.tool)},     {"project", orNull(server.entry.project)},
            {"reason", orNull(server.remark)}, {"equivalent", orNull(server.equivalent)}};
}

void printSurvey(const FileSurvey &survey, const QString &home)
{
    const bool isMissing = survey.state == FileSurvey::State::Missing;
    print(u"%1  %2%3"_s.arg(survey.file.title, abbreviatedPath(survey.file.path, home),
                            isMissing ? Tr::tr("  (not found)") : QString()));
    if (survey.problem && !isMissing)
        print(u"  "_s + describe(*survey.problem));
    QList<QStringList> rows;
    for (const Server &server : survey.servers) {
        const QString project = server.entry.project == survey.file.project
                                    ? QString()
                                    : u" (%1)"_s.arg(abbreviatedPath(server.entry.project, home));
        const QString tool = server.tool.isEmpty() ? QString() : Tr::tr("Runs “%1”.").arg(server.tool) + u' ';
        rows.append({server.entry.name + project, idOf(server.status), tool + remarkOn(server)});
    }
    if (!rows.isEmpty())
        printTable(rows, u"  "_s);
}

class Clients : public Command {
public:
    void declare(Arguments &arguments) override
    {
        arguments.optional(
            "ACTION", m_action,
            Tr::tr("list (the default), protect, restore, add, off, entry, refresh or backups"));
        arguments.rest("NAME", m_names,
                       Tr::tr("Only these servers; for add, off, entry and refresh, the tool"));
        arguments.repeated(u"--config"_s, "FILE", m_paths,
                           Tr::tr("This file, in place of the clients' usual ones"));
        arguments.repeated(u"--client"_s, "CLIENT", m_clients,
                           Tr::tr("Only this client's file, such as cursor"));
        arguments.option(u"--project"_s, "FOLDER", m_project,
                         Tr::tr("This project's files, in place of the user's"));
        m_protector.declare(arguments);
        arguments.option(u"--show"_s, "NUMBER", m_shown,
                         Tr::tr("For backups: print that one, tokens included"));
        arguments.flag(u"-y,--yes"_s, m_yes, Tr::tr("Do it without asking"));
        arguments.json(m_json);
    }

    Result<int> run(const Store &store) override
    {
        if (m_action == u"entry")
            return printEntry(store);
        if (m_action == u"refresh")
            return refresh(store);
        TRY_ASSIGN(const QList<ClientFile> files, chosenFiles(store));
        if (m_action == u"add" || m_action == u"off")
            return switchFor(store, files, m_action == u"add");
        if (m_action == u"backups")
            return m_shown.isNull() ? listBackups(store.locations(), files, m_json)
                                    : showBackup(store.locations(), files, m_shown);
        QList<FileSurvey> surveys;
        for (const ClientFile &file : files)
            surveys.append(FileSurvey::of(store, file));
        TRY(narrowToNames(surveys));
        if (m_action.isEmpty() || m_action == u"list")
            return list(store, surveys);
        if (m_action == u"protect" || m_action == u"restore")
            return changeAll(store, surveys);
        return fail(ErrorCode::InvalidInput, Tr::tr("“glovebox clients” cannot “%1”.").arg(m_action),
                    Tr::tr("Write list, protect, restore, add, off, entry, refresh or backups."));
    }

private:
    [[nodiscard]] bool isFileNamed() const { return !m_clients.isEmpty() || !m_paths.isEmpty(); }

    [[nodiscard]] Result<QList<ClientFile>> chosenFiles(const Store &store) const
    {
        const Locations &locations = store.locations();
        QStringList ids;
        for (const QString &client : m_clients) {
            TRY_ASSIGN(const ClientFile file, fileOfClient(locations, client));
            ids.append(file.client);
        }
        QList<ClientFile> files;
        if (!m_project.isNull()) {
            const QString folder = resolvedPath(absolutePath(m_project, locations.home));
            if (!QFileInfo(folder).isDir())
                return fail(ErrorCode::NotFound, Tr::tr("The project %1 is not a folder.").arg(folder),
                            Tr::tr("Check the spelling."));
            files = projectFiles(folder);
        } else if (m_paths.isEmpty() || !ids.isEmpty()) {
            files = ids.isEmpty() ? usualFiles(store) : userFiles(locations);
        }
        files.removeIf([&](const ClientFile &file) { return !ids.isEmpty() && !ids.contains(file.client); });
        for (const QString &path : m_paths)
            files.append(fileAt(locations, absolutePath(path, locations.home)));
        return files;
    }

    Result<> narrowToNames(QList<FileSurvey> &surveys) const
    {
        QStringList unmatched = m_names;
        for (FileSurvey &survey : surveys) {
            survey.servers.removeIf([&](const Server &server) {
                unmatched.removeAll(server.entry.name);
                return !m_names.isEmpty() && !m_names.contains(server.entry.name);
            });
        }
        if (unmatched.isEmpty()
            || std::ranges::count(surveys, FileSurvey::State::Unreadable, &FileSurvey::state) > 0)
            return {};
        return fail(ErrorCode::NotFound, Tr::tr("No client has a server called “%1”.").arg(unmatched.first()),
                    Tr::tr("“glovebox clients” lists them."));
    }

    /// Most people lack most clients, so a missing file is a fault only if it was named.
    [[nodiscard]] bool isFault(const FileSurvey &survey) const
    {
        return survey.state == FileSurvey::State::Unreadable
               || (survey.state == FileSurvey::State::Missing && !m_paths.isEmpty());
    }

    [[nodiscard]] int list(const Store &store, const QList<FileSurvey> &surveys) const
    {
        Json files = Json::array();
        QStringList missing;
        for (const FileSurvey &survey : surveys) {
            Json servers = Json::array();
            std::ranges::transform(survey.servers, std::back_inserter(servers), serverAsJson);
            files.push_back({{"client", survey.file.client.isEmpty() ? Json() : Json(survey.file.client)},
                             {"title", survey.file.title},
                             {"path", survey.file.path},
                             {"state", idOf(survey.state)},
                             {"problem", survey.problem ? Json(describe(*survey.problem)) : Json()},
                             {"servers", servers}});
            if (survey.state == FileSurvey::State::Missing && !isFileNamed())
                missing.append(survey.file.title);
            else if (!m_json)
                printSurvey(survey, store.locations().home);
        }
        missing.removeDuplicates();
        if (!m_json && !missing.isEmpty())
            print(Tr::tr("Not found: %1.").arg(missing.join(u", ")));
        if (m_json)
            printJson({{"clients", files}});
        return !m_paths.isEmpty()
                       && std::ranges::any_of(surveys,
                                              [this](const FileSurvey &each) { return isFault(each); })
                   ? 1
                   : 0;
    }

    int changeAll(const Store &store, const QList<FileSurvey> &surveys)
    {
        for (const FileSurvey &survey : surveys) {
            if (isFault(survey))
                report(survey.file, {}, "failed", describe(*survey.problem));
            else if (survey.state == FileSurvey::State::Missing && (m_json || isFileNamed()))
                report(survey.file, {}, "missing", messageOf(*survey.problem));
            for (const Server &server : survey.servers) {
                const Result<> changed =
                    m_action == u"protect" ? protectOne(store, server) : restoreOne(store, server);
                if (!changed)
                    report(server.file, server.entry.name, "failed", describe(changed.error()));
                if (!changed && changed.error().code == ErrorCode::Cancelled)
                    return conclude();
            }
        }
        return conclude();
    }

    Result<> protectOne(const Store &store, const Server &server)
    {
        TRY_ASSIGN(const ServerOutcome outcome, m_protector.protectOne(store, server, {m_yes, m_json}));
        report(server.file, server.entry.name, outcome.id, outcome.message);
        if (!outcome.proposal.is_null())
            m_outcomes.back()["proposal"] = outcome.proposal;
        return {};
    }

    Result<> restoreOne(const Store &store, const Server &server)
    {
        if (!server.isRestorable) {
            const std::optional<GloveboxCall> call = server.entry.gloveboxCall();
            if (!call)
                return {};
            const Result<EntryRecord> record = EntryRecord::load(store.locations(), call->tool, call->id);
            if (!record && record.error().code != ErrorCode::NotFound)
                return fail(record.error());
            TRY(checkShareable(server));
            report(server.file, server.entry.name, "unchanged",
                   Tr::tr("Glovebox has no record of writing this entry, and leaves it alone."));
            return {};
        }
        if (!agrees(server, Tr::tr("Restore “%1” in %2, so that it runs without a sandbox?")
                                .arg(visibleLine(server.entry.name), server.file.path)))
            return {};
        TRY_ASSIGN(QStringList told, restore(store, server));
        told.prepend(store.names().contains(server.tool)
                         ? Tr::tr("Restored. The tool “%1” stays installed.").arg(server.tool)
                         : Tr::tr("Restored."));
        report(server.file, server.entry.name, "restored", told.join(u' '));
        return {};
    }

    bool agrees(const Server &server, const QString &question)
    {
        const bool yes = m_yes || (!m_json && isInteractive() && confirm(question));
        if (!yes)
            report(server.file, server.entry.name, "declined",
                   Tr::tr("Nothing was changed. To go ahead without being asked, add --yes."));
        return yes;
    }

    Result<int> switchFor(const Store &store, const QList<ClientFile> &files, bool on)
    {
        if (m_names.isEmpty() || files.isEmpty() || !isFileNamed()) {
            return fail(
                ErrorCode::InvalidInput, Tr::tr("That takes a tool and a client's file."),
                Tr::tr("Write “glovebox clients %1 TOOL --client cursor”, or name the file with --config.")
                    .arg(m_action));
        }
        for (const ClientFile &file : files) {
            for (const QString &tool : std::as_const(m_names)) {
                if (const Result<bool> changed = switchForClient(store, tool, file, on); !changed)
                    report(file, tool, "failed", describe(changed.error()));
                else if (!*changed)
                    report(file, tool, "unchanged",
                           on ? Tr::tr("It is there already.") : Tr::tr("It is off already."));
                else if (on)
                    report(file, tool, "configured", Tr::tr("Added. Restart the client to use it."));
                else
                    report(file, tool, "off", Tr::tr("This client can no longer start it."));
            }
        }
        return conclude();
    }

    [[nodiscard]] Result<int> refresh(const Store &store)
    {
        for (const QString &tool : m_names.isEmpty() ? store.names() : m_names) {
            TRY(store.load(tool));
            for (const LinkedEntry &each : takeUpEdits(store, tool))
                report(fileAt(store.locations(), each.link.file), each.entry.name, "refreshed",
                       Tr::tr("Its variables were read again."));
        }
        return conclude();
    }

    [[nodiscard]] Result<int> printEntry(const Store &store) const
    {
        QStringList tools;
        Json servers = Json::object();
        for (const QString &name : m_names.isEmpty() ? store.names() : m_names) {
            if (const Result<Json> entry = entryFor(store, name)) {
                tools.append(name);
                servers[name.toStdString()] = *entry;
            } else if (m_names.isEmpty() && entry.error().code == ErrorCode::Unsupported) {
                printNote(describe(entry.error()));
            } else {
                return fail(entry.error());
            }
        }
        for (const QString &client : m_clients) {
            TRY_ASSIGN(const ClientFile file, fileOfClient(store.locations(), client));
            TRY_ASSIGN(const QByteArray text, entriesFor(store, tools, file));
            printData(QString::fromUtf8(text));
        }
        if (m_clients.isEmpty())
            printJson({{"mcpServers", servers}});
        return 0;
    }

    void report(const ClientFile &file, const QString &server, std::string_view outcome, const QString &text)
    {
        m_outcomes.push_back({{"path", file.path},
                              {"server", server.isEmpty() ? Json() : Json(server)},
                              {"outcome", outcome},
                              {"message", text}});
        m_fellShort |= outcome == "failed" || outcome == "declined";
        const QString line =
            file.title + (server.isEmpty() ? QString() : u", "_s + visibleLine(server)) + u": "_s + text;
        if (outcome == "failed")
            printNote(line);
        else if (!m_json)
            print(line);
    }

    [[nodiscard]] int conclude() const
    {
        if (m_json)
            printJson({{"outcomes", m_outcomes}});
        else if (m_outcomes.empty())
            print(Tr::tr("There was nothing to change."));
        return m_fellShort ? 1 : 0;
    }

    QString m_action;
    QStringList m_names;
    QStringList m_paths;
    QStringList m_clients;
    QString m_project;
    bool m_yes = false;
    QString m_shown;
    Protector m_protector;
    bool m_json = false;
    Json m_outcomes = Json::array();
    bool m_fellShort = false;
};

} // namespace

std::unique_ptr<Command> clientsCommand()
{
    return std::make_unique<Clients>();
}

} // namespace glovebox::cli
