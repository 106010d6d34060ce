#include "commands/commands.h"
#include "secrets/tool_secrets.h"
#include "terminal.h"

namespace glovebox::cli {
namespace {

class SecretCommand : public Command {
public:
    void declare(Arguments &arguments) override
    {
        arguments.required("set|unset|bind|unbind", m_action,
                           Tr::tr("set takes the value from standard input"));
        arguments.toolName(m_name);
        arguments.required("KEY", m_key, Tr::tr("One of its settings, or the name of a variable to give it"));
        arguments.repeated(
            u"--host"_s, "HOST[:PORT]", m_hosts,
            Tr::tr("Give the tool a stand-in, and put the value only into its requests to this host"));
        arguments.option(u"--header"_s, "NAME", m_header,
                         Tr::tr("The header that it goes in, if not Authorization"));
        arguments.option(u"--query"_s, "KEY", m_query,
                         Tr::tr("The key of the query that it goes in, in place of a header"));
    }

    Result<int> run(const Store &store) override
    {
        TRY_ASSIGN(const std::optional<Binding> binding, chosenBinding());
        if (m_action == u"unset" && !binding) {
            TRY(unsetSecret(store, m_name, m_key));
            print(Tr::tr("Deleted."));
            return 0;
        }
        if (m_action == u"set") {
            TRY(store.load(m_name));
            TRY_ASSIGN(const Secret secret,
                       setSecret(store, m_name, m_key, readSecret(Tr::tr("Value (not shown):")), binding));
            print((Tr::tr("Saved.") + u' ' + secret.describePlace() + u' ' + secret.warningAboutMasking())
                      .trimmed());
        } else if (m_action == (binding ? u"bind"_s : u"unbind"_s)) {
            TRY(bindSecret(store, m_name, m_key, binding.value_or(Binding())));
        } else {
            return fail(
                ErrorCode::InvalidInput,
                Tr::tr("“%1” is not something to do with a secret, with these options.").arg(m_action),
                Tr::tr("Write “set” with or without --host, “bind” with it, or “unbind” or “unset” without "
                       "it."));
        }
        TRY_ASSIGN(const Tool tool, store.load(m_name));
        print(tool.bindingOf(m_key).describe());
        if (const QString warning = warningAboutBinding(tool, m_key); !warning.isEmpty())
            printNote(warning + u' ' + Tr::tr("Grant a host with: glovebox grant %1 --net HOST").arg(m_name));
        return 0;
    }

private:
    /// Nothing if the options name none.
    [[nodiscard]] Result<std::optional<Binding>> chosenBinding() const
    {
        const int places = (m_header.isNull() ? 0 : 1) + (m_query.isNull() ? 0 : 1);
        if (places > (m_hosts.isEmpty() ? 0 : 1)) {
            return fail(ErrorCode::InvalidInput,
                        Tr::tr("A binding has hosts, and one place in their requests."),
                        Tr::tr("Give --host, and at most one of --header and --query."));
        }
        if (m_hosts.isEmpty())
            return std::nullopt;
        if (places == 0)
            return vetBinding({m_hosts});
        return vetBinding(m_query.isNull() ? Binding{m_hosts, Binding::Slot::Header, m_header}
                                           : Binding{m_hosts, Binding::Slot::Query, m_query});
    }

    QString m_action;
    QString m_name;
    QString m_key;
    QStringList m_hosts;
    QString m_header;
    QString m_query;
};

} // namespace

std::unique_ptr<Command> secretCommand()
{
    return std::make_unique<SecretCommand>();
}

} // namespace glovebox::cli
