#include "supervisor/browser_consent.h"

#include "desktop/session.h"
#include "model/admin_policy.h"
#include "model/remote_server.h"
#include "network/sockets.h"
#include "store/store.h"

#include "desktop/prompts.h"
#include <QDateTime>
#include <QRegularExpression>
#include <QUrlQuery>

namespace glovebox {

using namespace std::chrono_literals;

namespace {

constexpr std::chrono::milliseconds timeForLogIn = 5min;

} // namespace

std::optional<WantedPage> WantedPage::at(const QString &address)
{
    constexpr qsizetype longestAddress = 4000;
    const QUrl url(address);
    const Destination site = destinationOf(url);
    if ((url.scheme() != u"http" && url.scheme() != u"https") || site.host.text().isEmpty()
        || !url.userInfo().isEmpty() || address.size() > longestAddress)
        return std::nullopt;
    WantedPage page{.address = QString::fromLatin1(url.toEncoded()), .isLocal = site.host.isLocal()};
    const Destination callback =
        destinationOf(QUrl(QUrlQuery(url).queryItemValue(u"redirect_uri"_s, QUrl::FullyDecoded)));
    for (const Destination &each : {site, callback}) {
        if (each.host.isLocal() && !page.ports.contains(each.port))
            page.ports.append(each.port);
    }
    return page;
}

std::optional<WantedPage> WantedPage::namedIn(QByteArrayView text)
{
    constexpr qsizetype longestSearched = qsizetype{64} * 1024;
    if (text.size() > longestSearched
        || std::string_view(text.begin(), text.end()).find("redirect_uri=") == std::string_view::npos)
        return std::nullopt;
    static const QRegularExpression address(uR"(https?://[^\s"'<>`\\)\x00-\x1f]{1,4000}+)"_s);
    for (const QRegularExpressionMatch &match :
         address.globalMatch(QString::fromUtf8(text).replace(u"\\u0026"_s, u"&"_s))) {
        if (std::optional<WantedPage> page = at(match.captured());
            page && !page->ports.isEmpty() && page->address.contains(u"redirect_uri="))
            return page;
    }
    return std::nullopt;
}

BrowserConsent::BrowserConsent(Run &run)
    : m_run(run)
{
    m_question.setSingleShot(true);
    m_question.callOnTimeout(this, &BrowserConsent::withdraw);
    m_forwarding.setSingleShot(true);
    m_forwarding.callOnTimeout(this, [this] {
        m_allowed.reset();
        emit forwarded({});
    });
}

void BrowserConsent::consider(std::optional<WantedPage> page)
{
    constexpr qsizetype mostAsked = 20;
    if (!page || m_seen.contains(page->address) || m_seen.size() >= mostAsked)
        return;
    m_seen.insert(page->address);
    const Policy policy = Store(m_run.locations()).load(m_run.status().record.tool).value_or(Tool()).policy;
    // A site that the tool may connect to is another program's, and not the tool's own.
    if (const int port = destinationOf(QUrl(page->address)).port;
        page->isLocal && policy.allows({Grant::Kind::Net, u"localhost:%1"_s.arg(port)})) {
        page->ports.removeOne(port);
        page->isLocal = false;
    }
    if (const Result<> fit = checkForwardable(*page, policy); !fit) {
        m_run.record(events::Warning{
            tr("A page that it wants to open was not offered. %1").arg(describe(fit.error()))});
        return;
    }
    m_asked = page;
    QList<Question::Offer> offers;
    for (const int port : page->ports)
        offers.append(Question::Offer{{Grant::Kind::Listen, QString::number(port)}});
    m_run.ask(Question::Kind::Browser,
              {{.kind = Question::Kind::Browser,
                .subject = page->address,
                .expiresAt = QDateTime::currentMSecsSinceEpoch() + timeForLogIn.count(),
                .offers = offers}});
    m_question.start(timeForLogIn);
    const QString &tool = m_run.status().record.tool;
    if (!canAskUser(m_run.locations()) && !Locations::isTrial(tool))
        notifyUser(m_run.locations(), tool,
                   tr("It wants to open a page in your browser: glovebox login %1").arg(tool));
}

// If another program has the port, that program would get the browser's request.
Result<> BrowserConsent::checkForwardable(const WantedPage &page, const Policy &policy) const
{
    TRY_ASSIGN(const AdminPolicy rules, AdminPolicy::load(m_run.locations().home));
    for (const int port : page.ports) {
        const Grant listening{Grant::Kind::Listen, QString::number(port)};
        TRY(rules.checkGrant(listening));
        if (policy.allows(listening) || (m_allowed && m_allowed->ports.contains(port)))
            continue;
        TRY(sockets::listen(*Address::parse(u"127.0.0.1"_s), port));
        // Not every machine has IPv6.
        if (const Address v6 = *Address::parse(u"::1"_s); sockets::listen(v6, 0))
            TRY(sockets::listen(v6, port));
    }
    return {};
}

void BrowserConsent::answer(const QString &subject, Answer answer)
{
    if (!m_asked || subject != m_asked->address)
        return;
    const Destination site = destinationOf(QUrl(subject));
    m_run.record(events::Answered{.host = site.host.text(), .port = site.port, .answer = answer});
    if (answer == Answer::Once) {
        m_allowed = m_asked;
        m_forwarding.start(timeForLogIn);
        emit forwarded(m_asked->ports);
    }
    withdraw();
}

// A moment later, for the page that says that it has worked.
void BrowserConsent::noteConnection(int port)
{
    if (m_allowed && !m_allowed->isLocal && m_allowed->ports.contains(port)
        && m_forwarding.remainingTimeAsDuration() > 3s)
        m_forwarding.start(3s);
}

void BrowserConsent::reset()
{
    m_forwarding.stop();
    m_allowed.reset();
    m_seen.clear();
    withdraw();
}

void BrowserConsent::withdraw()
{
    m_question.stop();
    if (std::exchange(m_asked, std::nullopt))
        m_run.ask(Question::Kind::Browser, {});
}

} // namespace glovebox
