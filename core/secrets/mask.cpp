#include "secrets/mask.h"

#include "base/json.h"
#include "model/binding.h"
#include "secrets/markers.h"
#include "secrets/ordinary_text.h"

namespace glovebox {

QByteArrayList spellingsOf(const QByteArray &value)
{
    const QByteArray inJson = toJsonLine(QString::fromUtf8(value)).chopped(2).sliced(1);
    QByteArrayList spellings{value, inJson, QByteArray(inJson).replace('/', "\\/"), value.toPercentEncoding(),
                             value.toPercentEncoding("/")};
    // Only the digits that depend on nothing around the value, and only if they are too many to be chance.
    constexpr qsizetype fewestDigits = 8;
    for (qsizetype before = 0; before < 3; ++before) {
        const QByteArray padded = QByteArray(before, '\0') + value;
        const QByteArray digits = padded.toBase64().left(padded.size() * 4 / 3).mid((before * 4 + 2) / 3);
        if (digits.size() >= fewestDigits)
            spellings.append(digits);
    }
    std::ranges::sort(spellings);
    spellings.erase(std::unique(spellings.begin(), spellings.end()), spellings.end());
    return spellings;
}

QStringList distinctiveAmong(QStringList secrets)
{
    secrets.removeIf(couldBeOrdinaryText);
    return secrets;
}

SecretMask::SecretMask(const QStringList &secrets)
{
    for (const QString &secret : secrets) {
        if (secret.size() >= shortestSecret)
            addSpellings(secret, maskMarker);
    }
}

void SecretMask::addSpellings(const QString &secret, const QByteArray &replacement)
{
    for (const QByteArray &spelling : spellingsOf(secret.toUtf8()))
        add(spelling, replacement);
    // As it would stand in the name of a host.
    if (const QString lower = secret.toLower(); lower != secret && secret.size() >= 4 * shortestSecret)
        add(lower.toUtf8(), replacement);
}

void SecretMask::add(const QByteArray &spelling, const QByteArray &replacement)
{
    const auto isShorter = [&](const Entry &entry) { return entry.spelling.size() < spelling.size(); };
    m_entries.insert(std::ranges::find_if(m_entries, isShorter), {spelling, replacement});
    m_firstBytes.set(static_cast<unsigned char>(spelling.front()));
}

Json SecretMask::masked(Json json) const
{
    if (isEmpty())
        return json;
    if (json.is_string())
        return applyTo(json.get_ref<const std::string &>()).toStdString();
    if (json.is_structured()) {
        for (Json &part : json)
            part = masked(std::move(part));
    }
    return json;
}

QByteArray SecretMask::feed(QByteArrayView bytes)
{
    if (isEmpty())
        return bytes.toByteArray();
    QByteArrayView rest = m_held.append(bytes);
    const QByteArray passed = pass(rest, true);
    m_held = rest.toByteArray();
    return passed;
}

QByteArray SecretMask::pass(QByteArrayView &rest, bool moreMayFollow) const
{
    QByteArray passed;
    qsizetype plain = 0; // How many of the first bytes of `rest` begin no secret.
    while (plain < rest.size()) {
        const auto beginsHere = [&](const Entry &entry) {
            return entry.spelling.front() == rest[plain]
                   && (rest.sliced(plain).startsWith(entry.spelling)
                       || (moreMayFollow && entry.spelling.startsWith(rest.sliced(plain))));
        };
        const auto found = m_firstBytes[static_cast<unsigned char>(rest[plain])]
                               ? std::ranges::find_if(m_entries, beginsHere)
                               : m_entries.end();
        if (found == m_entries.end()) {
            ++plain;
            continue;
        }
        if (plain + found->spelling.size() > rest.size())
            break;
        passed.append(rest.first(plain)).append(found->replacement);
        rest = rest.sliced(std::exchange(plain, 0) + found->spelling.size());
    }
    passed.append(rest.first(plain));
    rest = rest.sliced(plain);
    return passed;
}

} // namespace glovebox
