#include "clients/container_entry.h"
#include "base/paths.h"
#include "base/std_filesystem.h"
#include "base/text.h"
#include "clients/launch_words.h"
#include "formats/image_reference.h"
#include "model/approval.h"
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>
#include <filesystem>

namespace glovebox {
namespace {

Failure cannotConfine(const QString &option, const QString &why)
{
    return fail(
        ErrorCode::Unsupported, Tr::tr("Its container has “%1”.").arg(visibleLine(option, 80)) + u' ' + why,
        Tr::tr(
            "Take that out of the entry if it can do without. Otherwise its isolation is the container's."));
}

class ContainerReader {
public:
    ContainerReader(const Entry &entry, const Locations &locations)
        : m_entry(entry)
        , m_home(locations.home)
        , m_searchPath(locations.searchPath)
        , m_ahead(entry.arguments)
    {
    }

    Result<ContainerEntry> read()
    {
        m_read.engine = nameOf(u'/' + m_entry.command);
        if (m_ahead.value(0) == u"container")
            keep(m_ahead.takeFirst());
        if (m_ahead.value(0) != u"run" || !isOneOf(m_read.engine, u"docker podman")) {
            return fail(
                ErrorCode::Unsupported,
                Tr::tr("It runs in a container, which %1 starts with rights that no sandbox of ours could "
                       "limit.")
                    .arg(m_read.engine),
                Tr::tr("Glovebox can take the place of “docker run” and “podman run” on this computer."));
        }
        keep(m_ahead.takeFirst());
        while (m_ahead.value(0).startsWith(u'-'))
            TRY(takeOption());
        TRY(m_read.options.check());
        TRY(checkUsualEngine());
        m_read.image = m_ahead.value(0);
        TRY(ImageReference::parse(m_read.image));
        m_read.launcherWords = m_entry.arguments.size() - m_ahead.size() + 1;
        m_read.wordsWithoutValues += m_ahead;
        return m_read;
    }

private:
    void keep(const QString &word) { m_read.wordsWithoutValues.append(word); }

    /// Another would have other images under the same names, and perhaps another computer's files.
    [[nodiscard]] Result<> checkUsualEngine() const
    {
        static const QRegularExpression steering(
            uR"(\A(DOCKER_(HOST|CONTEXT|CONFIG)|CONTAINER_(HOST|CONNECTION))\z)"_s);
        const QStringList folders =
            m_entry.variables.value(u"PATH"_s).split(u':', Qt::SkipEmptyParts) + m_searchPath;
        const QString own =
            QStandardPaths::findExecutable(m_entry.expanded(m_entry.command, m_home), folders);
        const QString usual = QStandardPaths::findExecutable(m_read.engine, m_searchPath);
        if (m_entry.variables.keys().filter(steering).isEmpty()
            && (own.isEmpty() || QFileInfo(own).canonicalFilePath() == QFileInfo(usual).canonicalFilePath()))
            return {};
        return fail(ErrorCode::Unsupported,
                    Tr::tr("It uses another container engine than the one on your PATH."),
                    Tr::tr("Save its image to a file, and install that as oci-archive:FILE."));
    }

    Result<> takeOption()
    {
        // A short option's value may follow it at once, as may further short options.
        static const QRegularExpression form(uR"(\A(?|(--[\w-]+)(?:=(.*))?|-[it]*([a-zA-Z])=?(.+)?)\z)"_s,
                                             QRegularExpression::DotMatchesEverythingOption);
        const QString word = m_ahead.takeFirst();
        const QRegularExpressionMatch parts = form.match(word);
        const QString option = parts.capturedLength(1) == 1 ? u'-' + parts.captured(1) : parts.captured(1);
        if (isOneOf(option, u"-i -t -q --interactive --tty --rm --init --quiet --replace --no-healthcheck "
                            u"--sig-proxy --read-only")) {
            m_read.options.isReadOnly |= option == u"--read-only" && parts.captured(2) != u"false";
            keep(word);
            return {};
        }
        if (isOneOf(option,
                    u"--privileged --cap-add --device --gpus --pid --ipc --volumes-from --use-api-socket"))
            return cannotConfine(option, Tr::tr("That gives it rights that no sandbox of ours has."));
        const QString value =
            parts.hasCaptured(2) || m_ahead.isEmpty() ? parts.captured(2) : m_ahead.takeFirst();
        const bool setsVariable = isOneOf(option, u"-e --env");
        keep(option);
        keep(setsVariable ? value.section(u'=', 0, 0) : value);
        if (!setsVariable)
            return apply(option.isEmpty() ? word : option, value);
        // Its value would move to the entry's own variables.
        if (value.startsWith(u"HOME=") || (value.startsWith(u"XDG_") && value.contains(u'=')))
            return cannotConfine(
                value.section(u'=', 0, 0),
                Tr::tr("That would act on Glovebox too. A file for --env-file can have it."));
        if (value.contains(u'='))
            m_read.values.insert(value.section(u'=', 0, 0), value.section(u'=', 1));
        else
            m_read.passedNames.append(value);
        return {};
    }

    Result<> apply(const QString &option, const QString &value)
    {
        ContainerOptions &options = m_read.options;
        if (isOneOf(option, u"-v --volume"))
            return takeVolume(m_entry.expanded(value, m_home));
        if (option == u"--mount")
            return takeMount(m_entry.expanded(value, m_home));
        if (isOneOf(option, u"--network --net --add-host -p --publish"))
            return takeNetwork(option, value);
        if (isOneOf(option, u"-m --memory --cpus --pids-limit"))
            return takeLimit(option, value);
        if (isOneOf(option, u"-w --workdir")) {
            TRY_ASSIGN(options.workingFolder, parseImagePath(value));
        } else if (option == u"--tmpfs") {
            TRY_ASSIGN(options.writable.emplace_back(), parseImagePath(value.section(u':', 0, 0)));
        } else if (option == u"--entrypoint") {
            options.entryPoint = value;
        } else if (option == u"--env-file") {
            TRY_ASSIGN(options.variableFiles.emplace_back(), pathOnHost(option, value));
            TRY(readVariableFile(options.variableFiles.last()));
        } else if (option == u"--runtime" && value == u"runsc") {
            m_read.wanted.add(Grant{Grant::Kind::Isolation, Grant::gvisor.toString()});
        } else if (!isOneOf(option, u"--name -l --label --pull --platform -u --user --userns --cap-drop "
                                    u"--log-driver --log-opt "
                                    u"-a --attach --stop-timeout --shm-size")
                   && !(option == u"--security-opt" && value.startsWith(u"no-new-privileges"))) {
            return cannotConfine(option, Tr::tr("Glovebox has nothing that does the same."));
        }
        return {};
    }

    [[nodiscard]] Result<QString> pathOnHost(const QString &option, const QString &text) const
    {
        const QString path = m_entry.pathOf(text, m_home);
        if (path.isEmpty())
            return cannotConfine(option + u' ' + text, Tr::tr("Only its client knows which path that is."));
        return path;
    }

    Result<> takeVolume(const QString &value)
    {
        // The clients' variables have colons too.
        static const QRegularExpression form(uR"(\A(?:(.+?):)?(/[^:]*)(?::([\w,]+))?\z)"_s);
        const QRegularExpressionMatch parts = form.match(value);
        if (!parts.hasMatch())
            return cannotConfine(u"-v "_s + value, Tr::tr("Only its client knows which path that is."));
        const QString source = parts.captured(1);
        const bool isNamed =
            !source.isEmpty() && !source.contains(u'/') && !source.contains(u'$') && source != u'.';
        return addMount(isNamed ? u"volume"_s : u"bind"_s, source, parts.captured(2),
                        parts.captured(3).split(u',').contains(u"ro"));
    }

    Result<> takeMount(const QString &value)
    {
        QMap<QString, QString> fields;
        for (const QString &field : value.split(u','))
            fields.insert(field.section(u'=', 0, 0), field.section(u'=', 1));
        const QString readOnly = fields.value(u"ro"_s, fields.value(u"readonly"_s, u"false"_s));
        return addMount(fields.value(u"type"_s, u"volume"_s),
                        fields.value(u"src"_s, fields.value(u"source"_s)),
                        fields.value(u"dst"_s, fields.value(u"destination"_s, fields.value(u"target"_s))),
                        !isOneOf(readOnly, u"false 0"));
    }

    Result<> addMount(const QString &type, const QString &source, const QString &target, bool isReadOnly)
    {
        if (source.isEmpty()) {
            TRY_ASSIGN(m_read.options.writable.emplace_back(), parseImagePath(target));
            return {};
        }
        if (type != u"bind") {
            return fail(ErrorCode::Unsupported,
                        Tr::tr("Its data is in the engine's volume “%1”, which Glovebox cannot reach.")
                            .arg(visibleLine(source)),
                        Tr::tr("Copy that to a folder of yours, and write the folder's path in the place of "
                               "the volume's name."));
        }
        TRY_ASSIGN(const QString path, pathOnHost(u"-v"_s, source));
        if (path.contains(QRegularExpression(uR"((docker|podman|containerd|crio)\.sock\z)"_s)))
            return cannotConfine(source, Tr::tr("With the engine's socket it can do all that root can."));
        TRY_ASSIGN(const Mount mount, Mount::parse(Mount{path, target, isReadOnly}.toString(), m_home));
        const QFileInfo file(path);
        if (!file.exists()) {
            return fail(ErrorCode::NotFound,
                        Tr::tr("Its container is given %1, which does not exist.").arg(visibleLine(path)),
                        Tr::tr("Check the spelling, or create it first."));
        }
        if (!file.isDir() && !file.isFile() && !is_socket(std::filesystem::status(toStdPath(path))))
            return cannotConfine(source, Tr::tr("Glovebox has nothing that does the same."));
        m_read.options.add(mount);
        m_read.wanted.add(file.isDir() || file.isFile() ? mount.grant() : Grant{Grant::Kind::Socket, path});
        return {};
    }

    Result<> want(Grant::Kind kind, const QString &text)
    {
        return parseGrant(kind, text, m_home).map([this](const Grant &grant) { m_read.wanted.add(grant); });
    }

    Result<> takeNetwork(const QString &option, const QString &value)
    {
        using enum ContainerEntry::Network;
        if (option == u"--add-host") {
            const qsizetype end = value.indexOf(QRegularExpression(u"[:=]"_s));
            if (value.left(end) == u"host.docker.internal")
                return {};
            return want(Grant::Kind::Resolve,
                        value.left(end) + u'='
                            + value.mid(end + 1).replace(u"host-gateway"_s, u"127.0.0.1"_s));
        }
        if (option.startsWith(u"--net")) {
            m_read.network = value == u"host" ? Host : value == u"none" ? None : Own;
            if (m_read.network == Own && !isOneOf(value, u"bridge default private pasta slirp4netns"))
                return cannotConfine(option + u' ' + value,
                                     Tr::tr("Only the engine can reach the containers on that network."));
            return m_read.network == None ? want(Grant::Kind::Never, u"*"_s) : Result<>();
        }
        const QString inside = value.section(u':', -1).remove(u"/tcp"_s);
        if (value.section(u':', -2, -2) != inside)
            return cannotConfine(option + u' ' + value,
                                 Tr::tr("A tool's port has the same number inside and outside."));
        return want(Grant::Kind::Listen, inside);
    }

    Result<> takeLimit(const QString &option, const QString &value)
    {
        const QString key = option == u"--cpus"         ? u"cpu"_s
                            : option == u"--pids-limit" ? u"pids"_s
                                                        : u"memory"_s;
        const QString amount = key == u"cpu" ? u"%1%"_s.arg(qRound(value.toDouble() * 100)) : value;
        TRY_ASSIGN(m_read.wanted.limits[key], findLimitKind(key)->parse(amount));
        return {};
    }

    const Entry &m_entry;
    QString m_home;
    QStringList m_searchPath;
    QStringList m_ahead;
    ContainerEntry m_read;
};

} // namespace

bool ContainerEntry::isMeantBy(const Entry &entry)
{
    return isOneOf(LaunchWords(entry, thisSystem()).launcher(), u"docker podman nerdctl");
}

Result<ContainerEntry> ContainerEntry::of(const Entry &entry, const Locations &locations)
{
    if (!hasNamespaces(locations.system))
        return fail(ErrorCode::Unsupported, Tr::tr("Container images run only on Linux."),
                    Tr::tr("Its isolation is the container's."));
    return ContainerReader(entry, locations).read();
}

QList<Grant> ContainerEntry::grantsToReach(QString text) const
{
    static const QRegularExpression ofHost(uR"(host\.(docker|containers)\.internal)"_s);
    static const QRegularExpression ofLoopback(uR"(\A(localhost|127\.[\d.]+|\[::1\])(:|\z))"_s);
    const bool meansHost = network == Network::Host || text.contains(ofHost);
    QList<Grant> grants = glovebox::grantsToReach(text.replace(ofHost, u"localhost"_s));
    grants.removeIf([&](const Grant &grant) {
        return network == Network::None || grant.isPath() || (!meansHost && grant.value.contains(ofLoopback));
    });
    return grants;
}

std::optional<Entry> withContainersVariables(const Entry &entry, const Locations &locations)
{
    const Result<ContainerEntry> container = ContainerEntry::of(entry, locations);
    if (!container)
        return std::nullopt;
    Entry rewritten = entry;
    rewritten.variables.removeIf(
        [&](const auto &each) { return !container->passedNames.contains(each.key()); });
    rewritten.variables.insert(container->values);
    rewritten.arguments = container->wordsWithoutValues;
    return rewritten.variables == entry.variables && container->values.isEmpty() ? std::nullopt
                                                                                 : std::optional(rewritten);
}

Result<Recipe> containerRecipeOf(const Entry &entry, const Locations &locations)
{
    TRY_ASSIGN(const ContainerEntry container, ContainerEntry::of(entry, locations));
    TRY_ASSIGN(const ImageReference image, ImageReference::parse(container.image));
    return Recipe{.source = u"oci:"_s + image.toString(),
                  .launcherWords = container.launcherWords,
                  .container = container.options};
}

} // namespace glovebox
