#include "model/host.h"

#include <QUrl>

namespace glovebox {
namespace {

bool isAsciiDigit(QChar c)
{
    return c >= u'0' && c <= u'9';
}

bool isLabel(QStringView label)
{
    constexpr qsizetype longest = 63;
    const auto isAllowed = [](QChar c) {
        return isAsciiDigit(c) || (c >= u'a' && c <= u'z') || c == u'-' || c == u'_';
    };
    return !label.isEmpty() && label.size() <= longest && !label.startsWith(u'-')
           && std::ranges::all_of(label, isAllowed);
}

/// Resolvers read such a name as an address: "127.1", "0x7f.1", "2130706433".
bool endsInNumber(QStringView lastLabel)
{
    return lastLabel.startsWith(u"0x") || std::ranges::all_of(lastLabel, isAsciiDigit);
}

} // namespace

Result<Host> Host::parse(const QString &text)
{
    constexpr qsizetype longest = 253;
    const bool bracketed = text.startsWith(u'[') && text.endsWith(u']') && text.contains(u':');
    if (const std::optional<Address> address =
            Address::parse(bracketed ? text.sliced(1, text.size() - 2) : text))
        return of(*address);

    const bool isAscii = std::ranges::all_of(text, [](QChar c) { return c.unicode() < 0x80; });
    QString name = isAscii || text.size() > longest ? text.toLower() : QString::fromLatin1(QUrl::toAce(text));
    if (name.endsWith(u'.'))
        name.chop(1);
    const QList<QStringView> labels = QStringView(name).split(u'.');
    if (name.size() > longest || !std::ranges::all_of(labels, isLabel) || endsInNumber(labels.last())) {
        return fail(
            ErrorCode::InvalidInput, Tr::tr("“%1” is not a host's name or address.").arg(text.left(longest)),
            Tr::tr("Write a name such as api.example.com, with no scheme or path, or an address in full."));
    }
    if (name == u"localhost")
        return of(Address::fromV4(0x7f00'0001));
    Host host;
    host.m_text = name;
    return host;
}

Host Host::of(const Address &address)
{
    const bool isLoopback = address.scope() == Address::Scope::Loopback;
    Host host;
    host.m_text = isLoopback ? u"localhost"_s : address.toString();
    host.m_address = isLoopback ? Address::fromV4(0x7f00'0001) : address;
    return host;
}

Result<int> parsePort(const QString &text)
{
    constexpr int highest = 65535;
    const int port = std::ranges::all_of(text, isAsciiDigit) ? text.toInt() : 0;
    if (port < 1 || port > highest)
        return fail(ErrorCode::InvalidInput, Tr::tr("“%1” is not a port.").arg(text.left(40)),
                    Tr::tr("Write a number from 1 to 65535."));
    return port;
}

Result<std::pair<QString, int>> splitPort(const QString &text)
{
    const qsizetype colon = text.lastIndexOf(u':');
    const bool hasPort = text.startsWith(u'[') ? colon > text.lastIndexOf(u']') : text.count(u':') == 1;
    if (!hasPort || text.contains(u'/'))
        return std::pair(text, 0);
    TRY_ASSIGN(const int port, parsePort(text.sliced(colon + 1)));
    return std::pair(text.first(colon), port);
}

Result<Destination> parseDestination(const QString &text, int defaultPort)
{
    TRY_ASSIGN(const auto parts, splitPort(text));
    TRY_ASSIGN(Host host, Host::parse(parts.first));
    return Destination{std::move(host), parts.second != 0 ? parts.second : defaultPort};
}

} // namespace glovebox
