#include "base/text.h"
#include "commands/commands.h"
#include "session.h"
#include "terminal.h"

namespace glovebox::cli {
namespace {

/// "read_file(path, head?)"
QString signatureOf(const Json &function)
{
    const Json &schema = member(function, "inputSchema");
    const Json &required = member(schema, "required");
    QStringList parameters;
    for (const auto &property : member(schema, "properties").items()) {
        const bool isRequired = std::find(required.begin(), required.end(), property.key()) != required.end();
        parameters << toQString(property.key()) + (isRequired ? u""_s : u"?"_s);
    }
    return textAt(function, "name") + u'(' + parameters.join(u", ") + u')';
}

void printSection(const QString &title, const Json &items,
                  const std::function<QString(const Json &)> &heading)
{
    if (items.empty())
        return;
    print(u"\n%1 (%2):"_s.arg(title).arg(items.size()));
    for (const Json &item : items) {
        print(u"  "_s + visibleLine(heading(item)));
        if (const QString description = textAt(item, "description").simplified(); !description.isEmpty())
            print(u"      "_s + visibleLine(description, 100));
    }
}

class Inspect : public Command {
public:
    void declare(Arguments &arguments) override
    {
        arguments.toolName(m_name);
        arguments.json(m_json);
    }

    Result<int> run(const Store &store) override
    {
        TRY_ASSIGN(const auto session, Session::open(store, m_name, u"glovebox inspect"_s));
        TRY_ASSIGN(const Json functions, session->list(u"tools"_s));
        TRY_ASSIGN(const Json prompts, session->list(u"prompts"_s));
        TRY_ASSIGN(const Json resources, session->list(u"resources"_s));
        const ServerIdentity &server = session->server();
        if (m_json) {
            printJson({{"server", {{"name", server.name}, {"version", server.version}}},
                       {"protocolVersion", server.revision},
                       {"instructions", server.instructions},
                       {"capabilities", server.capabilities},
                       {"functions", functions},
                       {"prompts", prompts},
                       {"resources", resources}});
            return 0;
        }
        print(Tr::tr("%1 %2, speaking MCP %3")
                  .arg(visibleLine(server.name), visibleLine(server.version), server.revision)
                  .trimmed());
        printSection(Tr::tr("Functions"), functions, signatureOf);
        printSection(Tr::tr("Prompts"), prompts, [](const Json &prompt) { return textAt(prompt, "name"); });
        printSection(Tr::tr("Resources"), resources,
                     [](const Json &resource) { return textAt(resource, "uri"); });
        return 0;
    }

private:
    QString m_name;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> inspectCommand()
{
    return std::make_unique<Inspect>();
}

} // namespace glovebox::cli
