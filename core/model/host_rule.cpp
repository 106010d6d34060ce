#include "model/host_rule.h"

namespace glovebox {

Result<Rule> Rule::parse(const QString &text)
{
    TRY_ASSIGN(const auto parts, splitPort(text.trimmed()));
    const auto &[pattern, number] = parts;
    if (pattern == u'*')
        return Rule{Reach::AnyPublicHost, {}, number};

    const bool isWildcard = pattern.startsWith(u"*.");
    TRY_ASSIGN(Host named, Host::parse(isWildcard ? pattern.sliced(2) : pattern));
    if (named.address() && (isWildcard || named.address()->scope() == Address::Scope::Special)) {
        return fail(ErrorCode::InvalidInput,
                    Tr::tr("“%1” does not name hosts that can be connected to.").arg(text),
                    Tr::tr("Write a host's own name or address, or *.DOMAIN."));
    }
    return Rule{isWildcard ? Reach::Subdomains : Reach::OneHost, std::move(named), number};
}

Rule Rule::narrowestFor(const Destination &destination)
{
    return {Reach::OneHost, destination.host, destination.port == tlsPort ? 0 : destination.port};
}

QString Rule::toString() const
{
    const QString pattern = reach == Reach::AnyPublicHost
                                ? u"*"_s
                                : (reach == Reach::Subdomains ? u"*."_s : QString()) + host.inUrl();
    return needsTls() ? pattern : pattern + u':' + QString::number(port);
}

bool Rule::matches(const Destination &destination) const
{
    return destination.port == (needsTls() ? tlsPort : port) && matchesHost(destination.host);
}

bool Rule::matchesHost(const Host &other) const
{
    switch (reach) {
    case Reach::OneHost:
        return other == host;
    case Reach::Subdomains:
        return !other.address() && other.text().endsWith(u'.' + host.text());
    case Reach::AnyPublicHost:
        // Where a name leads is checked once it has been looked up.
        return !other.address() || other.address()->scope() == Address::Scope::Public;
    }
    return false;
}

Result<Mapping> Mapping::parse(const QString &text)
{
    TRY_ASSIGN(Host named, Host::parse(text.section(u'=', 0, 0)));
    TRY_ASSIGN(const auto parts, splitPort(text.section(u'=', 1)));
    const std::optional<Address> target = Address::parse(QString(parts.first).remove(u'[').remove(u']'));
    if (named.address() || !target) {
        return fail(ErrorCode::InvalidInput, Tr::tr("“%1” does not map a name to an address.").arg(text),
                    Tr::tr("Write HOST=ADDRESS, such as db.example.com=10.0.0.5."));
    }
    return Mapping{std::move(named), *target, parts.second};
}

QString Mapping::toString() const
{
    const QString target = address.toV4() ? address.toString() : u'[' + address.toString() + u']';
    return host.text() + u'=' + target + (port == 0 ? QString() : u':' + QString::number(port));
}

} // namespace glovebox
