#include "activity/event.h"

#include "activity/change_text.h"
#include "audit/log_files.h"
#include "base/json.h"
#include "base/paths.h"
#include "base/text.h"
#include "policy/policy.h"
#include "protocol/messages.h"
#include "run/outcome.h"

namespace glovebox {
namespace {

using Kind = Event::Kind;

struct Telling {
    Kind kind;
    Event::Verdict verdict;
    QString text;
};

QString amountAt(const Json &line, std::string_view key, Unit unit)
{
    return formatAmount(fromJson<qint64>(member(line, key)).value_or(0), unit);
}

QString destinationIn(const Json &line)
{
    return textAt(line, "host") + u':' + amountAt(line, "port", Unit::Count);
}

Telling tellCall(const Json &line)
{
    using enum Event::Verdict;
    const QString outcome = textAt(line, "outcome");
    const auto telling = [&](Event::Verdict verdict, const QString &wording) {
        return Telling{Kind::Call, verdict,
                       wording.arg(textAt(line, "function"), amountAt(line, "millis", Unit::Millis))};
    };
    if (outcome == u"ok")
        return telling(Allowed, Tr::tr("%1 answered in %2"));
    if (outcome == u"cancelled")
        return telling(None, Tr::tr("%1 was cancelled after %2"));
    if (outcome == u"timeout")
        return telling(Failed, Tr::tr("%1 ran out of time after %2"));
    if (outcome == u"error" || outcome == u"cut-off")
        return telling(Failed, Tr::tr("%1 failed after %2"));
    const QMap<QString, QString> reasons{
        {u"off"_s, Tr::tr("%1 is switched off")},
        {u"withheld"_s, Tr::tr("%1 is withheld until you approve its change")},
        {u"unlisted"_s, Tr::tr("%1 is not among the tool's functions")},
        {u"denied"_s, Tr::tr("%1 did not get your consent")},
        {u"marker"_s, Tr::tr("%1 was refused, as its arguments held a marker")},
        {u"rate-limit"_s, Tr::tr("%1 was over the rate limit")}};
    return {Kind::Call, Refused,
            reasons.value(outcome, Tr::tr("%1 was refused")).arg(textAt(line, "function"))};
}

Telling tellConnection(const Json &line)
{
    using enum Event::Verdict;
    const QString verdict = textAt(line, "verdict");
    const QString where =
        textAt(line, "direction") == u"in"
            ? Tr::tr("From this computer to port %1").arg(amountAt(line, "port", Unit::Count))
            : destinationIn(line);
    if (verdict == u"allowed") {
        return {Kind::Connection, Allowed,
                Tr::tr("%1: %2 sent, %3 received")
                    .arg(where, amountAt(line, "sentBytes", Unit::Bytes),
                         amountAt(line, "receivedBytes", Unit::Bytes))};
    }
    if (verdict == u"unreachable")
        return {Kind::Connection, Failed,
                Tr::tr("%1 could not be reached. %2").arg(where, textAt(line, "detail"))};

    const QMap<QString, QString> reasons{
        {u"revoked"_s, Tr::tr("%1 was closed, as its permission was revoked")},
        {u"denied"_s, Tr::tr("%1 was denied by you")},
        {u"never"_s, Tr::tr("%1 is never allowed")},
        {u"wrong-server-name"_s, Tr::tr("%1 was not spoken to with TLS under that name")},
        {u"forbidden-address"_s, Tr::tr("%1 does not lead to a public address")},
        {u"unsafe-for-secret"_s, Tr::tr("%1 was closed to keep a secret safe")},
        {u"over-budget"_s, Tr::tr("%1 was over the budget of connections")}};
    return {Kind::Connection, Refused, reasons.value(verdict, Tr::tr("%1 is not granted")).arg(where)};
}

Telling tellAnswer(const Json &line)
{
    const QString answer = textAt(line, "answer");
    const bool allows = answer != u"deny" && answer != u"never";
    const QString subject = line.contains("host")
                                ? destinationIn(line)
                                : textAt(line, line.contains("project") ? "project" : "function");
    return {Kind::Answer, allows ? Event::Verdict::Allowed : Event::Verdict::Refused,
            (allows ? Tr::tr("You allowed %1") : Tr::tr("You denied %1")).arg(subject)};
}

Telling tellFile(const Json &line, const QString &home)
{
    const QString action = textAt(line, "action");
    const QString path = abbreviatedPath(textAt(line, "path"), home);
    const QString text = action == u"rename"
                             ? Tr::tr("Renamed %1 to %2").arg(path, abbreviatedPath(textAt(line, "to"), home))
                         : action == u"delete" ? Tr::tr("Deleted %1").arg(path)
                         : action == u"read"   ? Tr::tr("Read %1").arg(path)
                                               : Tr::tr("Wrote %1").arg(path);
    return {Kind::File, Event::Verdict::Allowed, text};
}

Telling tellEnd(const Json &line)
{
    const Outcome outcome = fromJson<Outcome>(line).value_or(Outcome());
    return {Kind::Run, outcome.isFault() ? Event::Verdict::Failed : Event::Verdict::None,
            messageOf(outcome.explain(fromJson<Limits>(member(line, "limits")).value_or(Limits())))};
}

std::optional<Telling> tellGateway(const QString &kind, const Json &line)
{
    using enum Event::Verdict;
    const auto listAt = [&](std::string_view key, QStringView separator) {
        return fromJson<QStringList>(member(line, key)).value_or(QStringList()).join(separator);
    };
    if (kind == u"wake")
        return Telling{Kind::Run, None, Tr::tr("The tool is starting")};
    if (kind == u"sleep")
        return Telling{Kind::Run, None,
                       textAt(line, "why") == u"idle" ? Tr::tr("The tool was stopped while idle")
                                                      : Tr::tr("The tool was stopped to take up a change")};
    if (kind == u"withheld")
        return Telling{
            Kind::Warning, Refused,
            Tr::tr("New or changed, and withheld: %1 %2").arg(textAt(line, "what"), listAt("names", u", "))};
    if (kind == u"flagged")
        return Telling{Kind::Warning, None,
                       Tr::tr("Flagged: %1 %2. %3")
                           .arg(textAt(line, "what"), textAt(line, "name"), listAt("flags", u" "))};
    return std::nullopt;
}

Telling tellCode(const Json &line)
{
    const QString language = textAt(line, "language");
    const QString outcome = textAt(line, "outcome");
    if (outcome == u"refused")
        return {Kind::Refusal, Event::Verdict::Refused,
                Tr::tr("Code in %1 was refused by the scan").arg(language)};
    return {Kind::Run, Event::Verdict::None,
            outcome == u"held"
                ? Tr::tr("Code in %1 waits for your approval: %2").arg(language, textAt(line, "code"))
                : Tr::tr("Code in %1 ran, and ended by: %2").arg(language, outcome)};
}

std::optional<Telling> tellAudit(const QString &kind, const Json &line, const QString &home)
{
    if (kind == u"code")
        return tellCode(line);
    if (kind == u"incident")
        return Telling{Kind::Incident, Event::Verdict::None, textAt(line, "text")};
    if (kind == u"stand-in")
        return Telling{
            Kind::Warning, Event::Verdict::None,
            Tr::tr("The stand-in for %1 was sent to %2").arg(textAt(line, "secret"), textAt(line, "host"))};
    if (const QString text = describeChange(line, home); !text.isEmpty())
        return Telling{Kind::Change, Event::Verdict::None, text};
    return std::nullopt;
}

Telling tell(const Json &line, const QString &home)
{
    using enum Event::Verdict;
    const QString kind = textAt(line, "kind");
    if (kind == u"call")
        return tellCall(line);
    if (kind == u"connection")
        return tellConnection(line);
    if (kind == u"file")
        return tellFile(line, home);
    if (kind == u"answer")
        return tellAnswer(line);
    if (kind == u"end")
        return tellEnd(line);
    if (kind == u"refusal")
        return {Kind::Refusal, Refused,
                fromJson<Grant>(member(line, "grant")).value_or(Grant()).describe(home)};
    if (kind == u"message-refused")
        return {Kind::Refusal, Refused, textAt(line, "why")};
    if (kind == u"start")
        return {Kind::Run, None,
                Tr::tr("%1 was started by %2").arg(textAt(line, "command"), textAt(line, "client"))};
    if (kind == u"client")
        return {Kind::Run, None,
                Tr::tr("Its client is %1 %2").arg(textAt(line, "name"), textAt(line, "version"))};
    if (kind == u"refused")
        return {Kind::Run, Refused, textAt(line, "why")};
    if (kind == u"enforcement") {
        const auto count = [&](const char *status) {
            return std::ranges::count_if(member(line, "controls"),
                                         [&](const Json &each) { return member(each, "status") == status; });
        };
        return {Kind::Run, None,
                Tr::tr("Its sandbox is up: %1 enforced, %2 watched")
                    .arg(count("enforced"))
                    .arg(count("watched"))};
    }
    if (std::optional<Telling> telling = tellGateway(kind, line))
        return *telling;
    return tellAudit(kind, line, home)
        .value_or(Telling{Kind::Warning, None, line.contains("text") ? textAt(line, "text") : kind});
}

} // namespace

Event Event::from(const Json &line, const QString &home)
{
    constexpr qsizetype longest = 400;
    const Telling telling = tell(line, home);
    return {parseTime(textAt(line, "time")),
            line.contains("tool") ? textAt(line, "tool") : noTool.toString(),
            textAt(line, "run"),
            telling.kind,
            telling.verdict,
            visibleLine(telling.text, longest).trimmed()};
}

QString idOf(Event::Kind kind)
{
    return toQString(Event::kindIds.at(static_cast<std::size_t>(kind)));
}

QString idOf(Event::Verdict verdict)
{
    return toQString(Event::verdictIds.at(static_cast<std::size_t>(verdict)));
}

QString titleOfTool(const QString &name)
{
    return name.isEmpty()          ? Tr::tr("(commands)")
           : name == Event::noTool ? u"(Glovebox)"_s
                                   : visibleLine(name);
}

QString titleOf(Event::Kind kind)
{
    constexpr std::array<const char *, Event::kindIds.size()> titles{
        QT_TRANSLATE_NOOP("Glovebox", "Run"),        QT_TRANSLATE_NOOP("Glovebox", "Call"),
        QT_TRANSLATE_NOOP("Glovebox", "Connection"), QT_TRANSLATE_NOOP("Glovebox", "File"),
        QT_TRANSLATE_NOOP("Glovebox", "Refusal"),    QT_TRANSLATE_NOOP("Glovebox", "Answer"),
        QT_TRANSLATE_NOOP("Glovebox", "Warning"),    QT_TRANSLATE_NOOP("Glovebox", "Change"),
        QT_TRANSLATE_NOOP("Glovebox", "Incident")};
    return Tr::tr(titles.at(static_cast<std::size_t>(kind)));
}

QString titleOf(Event::Verdict verdict)
{
    constexpr std::array<const char *, Event::verdictIds.size()> titles{
        "", QT_TRANSLATE_NOOP("Glovebox", "Allowed"), QT_TRANSLATE_NOOP("Glovebox", "Refused"),
        QT_TRANSLATE_NOOP("Glovebox", "Failed")};
    return Tr::tr(titles.at(static_cast<std::size_t>(verdict)));
}

} // namespace glovebox
