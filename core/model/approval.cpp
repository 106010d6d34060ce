#include "model/approval.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "model/network_policy.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrlQuery>

#include "base/std_filesystem.h"
#include "model/gvisor.h"
#include <filesystem>

namespace glovebox {
namespace {

using Kind = Grant::Kind;

Result<Grant> vetPath(Grant grant, const ProtectedPaths &protectedPaths)
{
    grant.resolved = resolvedPath(grant.value);
    TRY(protectedPaths.check(grant));

    std::error_code problem;
    const auto status = std::filesystem::status(toStdPath(grant.resolved), problem);
    if (problem) {
        return fail(
            ErrorCode::NotFound,
            Tr::tr("%1 cannot be granted: %2.").arg(grant.value, QString::fromStdString(problem.message())),
            Tr::tr("Check the spelling, or create it first."));
    }
    if (grant.kind == Kind::Socket && !is_socket(status)) {
        return fail(ErrorCode::InvalidInput, Tr::tr("%1 is not a socket.").arg(grant.value),
                    Tr::tr("Grant a file or folder with --read or --write."));
    }
    if (grant.kind != Kind::Socket && !is_directory(status) && !is_regular_file(status)) {
        return fail(ErrorCode::InvalidInput, Tr::tr("%1 is neither a file nor a folder.").arg(grant.value),
                    Tr::tr("Grant a socket with --socket. Devices and pipes cannot be granted."));
    }
    return grant;
}

Result<QString> canonicalNetworkValue(Kind kind, const QString &text)
{
    if (kind == Kind::Listen)
        return parsePort(text).map([](int port) { return QString::number(port); });
    if (kind == Kind::Request)
        return RequestRule::parse(text).map(&RequestRule::toString);
    if (kind == Kind::Resolve)
        return Mapping::parse(text).map(&Mapping::toString);
    if (kind == Kind::PrivateHost)
        return Host::parse(text).map([](const Host &host) { return host.text(); });
    return Rule::parse(text).map(&Rule::toString);
}

QStringList warningsAboutHosts(const Grant &grant)
{
    const std::optional<Rule> rule = hostsGrantedBy(grant);
    if (!rule)
        return {};
    if (rule->reach == Rule::Reach::AnyPublicHost)
        return {Tr::tr("The tool can send all that it can read to anybody.")};
    if (rule->host.address() && rule->host.address()->scope() != Address::Scope::Public)
        return {Tr::tr("This is on your own computer or network, where services often ask for no password.")};
    return {};
}

/// Where a file such as "gitdir: ../x" points, from the folder that holds it.
QString followPointer(const QString &file, QStringView prefix)
{
    constexpr qint64 longestPointer = 4096;
    const QString text = QString::fromUtf8(readFile(file, longestPointer).value_or(QByteArray())).trimmed();
    if (text.isEmpty() || !text.startsWith(prefix) || hasHiddenCharacters(text))
        return {};
    // A tool may have written it, and Windows would log in to a server that it names.
    const QString target = QDir::fromNativeSeparators(text.mid(prefix.size()));
    return target.startsWith(u"//")
               ? QString()
               : QFileInfo(QDir(parentOf(file)).absoluteFilePath(target)).canonicalFilePath();
}

} // namespace

Result<Grant> parseGrant(Kind kind, const QString &text, const QString &home)
{
    Grant grant{kind, text};
    if (!grant.takesValue())
        return Grant{kind};
    if (text.isEmpty() || hasHiddenCharacters(text)) {
        return fail(ErrorCode::InvalidInput,
                    Tr::tr("“%1” is empty or holds invisible characters, so “%2” cannot take it.")
                        .arg(visibleLine(text), grant.key()),
                    Tr::tr("Type it again, or rename what it names."));
    }
    if (grant.isPath() || (kind == Kind::Program && QDir::fromNativeSeparators(text).contains(u'/')))
        grant.value = absolutePath(text, home);
    if (grant.isNetwork()) {
        TRY_ASSIGN(grant.value, canonicalNetworkValue(kind, text));
    }

    if (kind == Kind::Gap && !grant.gap()) {
        return fail(ErrorCode::InvalidInput, Tr::tr("“%1” is not a gap that can be accepted.").arg(text),
                    Tr::tr("Write filesystem or network."));
    }

    if (kind == Kind::Isolation && text != Grant::gvisor && text != Grant::native) {
        return fail(ErrorCode::InvalidInput, Tr::tr("“%1” is not a kind of isolation.").arg(text),
                    Tr::tr("Write native or gvisor."));
    }

    static const QRegularExpression variable(uR"(\A[A-Za-z_][A-Za-z0-9_]*\z)"_s);
    if (kind == Kind::Env && !variable.match(text).hasMatch()) {
        return fail(
            ErrorCode::InvalidInput,
            Tr::tr("“%1” is not the name of a variable.")
                .arg(text.section(u'=', 0, 0) + (text.contains(u'=') ? u"=…"_s : QString())),
            Tr::tr("Give the name alone, such as LANG. The tool gets the value that its client has."));
    }
    return grant;
}

// Not QUrl, which rejects several hosts, a socket's folder as the host, and passwords as people write them.
QList<Grant> grantsToReach(const QString &url)
{
    static const QRegularExpression form(
        uR"(\A(?:jdbc:)?([a-z][a-z\d]*)[\w+.-]*://(?:[^/]*@)?([^/?#]*)[^?#]*(?:\?([^#]*))?)"_s);
    static const QRegularExpression hostAndPort(uR"(\A(.*?)(?::(\d+))?\z)"_s);
    static const QMap<QString, QString> usualPorts{{u"http"_s, u"80"_s},       {u"ws"_s, u"80"_s},
                                                   {u"postgres"_s, u"5432"_s}, {u"postgresql"_s, u"5432"_s},
                                                   {u"mysql"_s, u"3306"_s},    {u"redis"_s, u"6379"_s},
                                                   {u"rediss"_s, u"6379"_s},   {u"mongodb"_s, u"27017"_s}};
    const QRegularExpressionMatch parts = form.match(url);
    const bool isPostgres = parts.captured(1).startsWith(u"postgres");
    const QUrlQuery query(isPostgres ? parts.captured(3) : QString());

    QList<Grant> grants;
    for (const QString &place : parts.captured(2).split(u',')) {
        const QRegularExpressionMatch named = hostAndPort.match(place);
        const auto firstOf = [](QStringList choices) {
            choices.removeAll(QString());
            return choices.value(0);
        };
        const QString host = firstOf({query.queryItemValue(u"host"_s, QUrl::FullyDecoded),
                                      QUrl::fromPercentEncoding(named.captured(1).toUtf8()),
                                      isPostgres ? u"localhost"_s : QString()});
        const QString port = firstOf(
            {query.queryItemValue(u"port"_s), named.captured(2), usualPorts.value(parts.captured(1))});
        const Result<Grant> grant =
            isPostgres && host.startsWith(u'/')
                ? parseGrant(Kind::Socket, host + u"/.s.PGSQL."_s + port, {})
                : parseGrant(Kind::Net, port.isEmpty() ? host : host + u':' + port, {});
        if (grant && !host.contains(u'*'))
            grants.append(*grant);
    }
    return grants;
}

Result<Grant> vetGrant(Grant grant, const ProtectedPaths &protectedPaths)
{
    if (grant.isPath())
        return vetPath(std::move(grant), protectedPaths);
    if (grant.kind == Kind::Gap && hasNamespaces(protectedPaths.system())) {
        return fail(ErrorCode::Unsupported,
                    Tr::tr("On Linux a sandbox is whole or does not start, so there is no gap to accept."),
                    Tr::tr("Run “glovebox doctor” to see what this machine allows."));
    }
    if (grant.kind == Kind::Net)
        TRY(Rule::parse(grant.value).and_then(checkPublicSuffix));
    if (grant.kind == Kind::Request)
        TRY(RequestRule::parse(grant.value).and_then([](const RequestRule &rule) {
            return checkPublicSuffix(rule.hosts());
        }));
    TRY(protectedPaths.rules().checkGrant(grant));
    return grant;
}

Result<Policy> vetPolicy(Policy policy, const ProtectedPaths &protectedPaths)
{
    for (Grant &grant : policy.grants) {
        TRY_ASSIGN(grant, vetGrant(grant, protectedPaths));
    }
    TRY(protectedPaths.rules().checkLimits(policy.limits));
    return policy;
}

QStringList warningsAbout(const Grant &grant, const ProtectedPaths &protectedPaths)
{
    if (grant.kind == Kind::Program && presenceOf(resolvedPath(grant.value)) == Presence::Folder
        && isAbsolute(grant.value))
        return {Tr::tr("This is a folder, so it allows every program in it.")};
    if (grant.kind == Kind::Isolation && grant.value == Grant::gvisor) {
        const Result<QString> found = findGvisor();
        return {found ? Tr::tr("It is slower, and can be granted no folder.") : describe(found.error())};
    }
    if (grant.gap() == Control::Filesystem)
        return {Tr::tr("Where that control fails, the tool can read and change all that you can.")};
    if (grant.gap() == Control::Network)
        return {Tr::tr("Where that control fails, the tool can send all that it can read to anybody.")};
    return protectedPaths.warningsAbout(grant) + warningsAboutHosts(grant);
}

QList<ReviewItem> review(const Request &request, const ProtectedPaths &protectedPaths)
{
    QList<ReviewItem> items;
    for (const Grant &wanted : request.wanted.grants) {
        ReviewItem item{.grant = wanted, .reason = request.reasons.value(wanted.key())};
        if (const Result<Grant> vetted = vetGrant(wanted, protectedPaths)) {
            item.grant = *vetted;
            item.warnings = warningsAbout(*vetted, protectedPaths);
            const bool isAnyHost = wanted.kind == Kind::Net && wanted.value.section(u':', 0, 0) == u'*';
            item.needsOwnConsent = isAnyHost || wanted.gap() || protectedPaths.namesProtectedPlace(*vetted);
        } else {
            item.obstacle = vetted.error();
        }
        items.append(item);
    }
    return items;
}

Policy acceptAll(const Request &request, const QList<ReviewItem> &items)
{
    Policy accepted{.limits = request.wanted.limits};
    for (const ReviewItem &item : items) {
        if (!item.obstacle && !item.needsOwnConsent)
            accepted.add(item.grant);
    }
    return accepted;
}

QList<Grant> offersFor(const Grant &grant)
{
    if (grant.kind != Kind::Read && grant.kind != Kind::Write)
        return {};
    const QString pointer = grant.resolved + u"/.git"_s;
    const QString gitFolder = followPointer(pointer, u"gitdir: ");
    // A real worktree's git folder points back at it.
    if (gitFolder.isEmpty() || followPointer(gitFolder + u"/gitdir"_s, {}) != pointer)
        return {};
    const QString shared = followPointer(gitFolder + u"/commondir"_s, {});
    // And it lies where git puts it, so that pointers forged within the folder cannot name one above.
    if (parentOf(gitFolder) != shared + u"/worktrees"_s || presenceOf(shared + u"/HEAD"_s) != Presence::File)
        return {};
    return {Grant{.kind = Kind::Read, .value = shared, .project = grant.project}};
}

} // namespace glovebox
