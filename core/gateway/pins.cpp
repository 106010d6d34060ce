#include "gateway/pins.h"

#include "base/line_diff.h"
#include "gateway/flags.h"

namespace glovebox {
namespace {

QString capabilitiesMark(Definition::Kind kind, const ClientKind &client)
{
    return idOf(kind) + u": "_s + client.capabilityNames();
}

QString revisionMark(Definition::Kind kind, const ClientKind &client)
{
    return idOf(kind) + u" in "_s + client.revision;
}

/// Servers leave out the members that a client's revision does not have.
bool differsOnlyByRevision(const Json &one, const Json &other)
{
    const auto common = [](Json body, const Json &counterpart) {
        for (const char *key : {"annotations", "title", "outputSchema", "icons", "execution", "_meta"}) {
            if (body.is_object() && !counterpart.contains(key))
                body.erase(key);
        }
        return body;
    };
    return common(one, other) == common(other, one);
}

} // namespace

bool Pins::isApproved(const Definition &definition) const
{
    return std::ranges::any_of(approved, [&](const Definition &pin) {
        return pin.hasPlaceOf(definition) && pin.body == definition.body;
    });
}

const Definition *Pins::predecessorOf(const Definition &definition) const
{
    const Definition *best = nullptr;
    for (const Definition &pin : approved) {
        if (pin.hasPlaceOf(definition) && (!best || pin.capabilities == definition.capabilities))
            best = &pin;
    }
    return best;
}

bool Pins::belongsToFirstUse(const Definition &definition, const ClientKind &client) const
{
    const bool isVeryFirst = std::ranges::none_of(
        listedFor, [&](const QString &mark) { return mark.startsWith(idOf(definition.kind)); });
    const Definition *pinned = predecessorOf(definition);
    if (isVeryFirst && !pinned)
        return true;
    // A client of a new kind is no way round a review, for a definition that waits for one or should have
    // one.
    const auto waits = [&](const Definition &each) { return each.hasPlaceOf(definition); };
    if (std::ranges::any_of(held, waits)
        || flagsOf(definition.body) != flagsOf(pinned ? pinned->body : Json()))
        return false;
    if (!pinned)
        return !listedFor.contains(capabilitiesMark(definition.kind, client));
    return !listedFor.contains(revisionMark(definition.kind, client))
           && differsOnlyByRevision(pinned->body, definition.body);
}

Pins::Finding Pins::consider(const Definition &definition, const ClientKind &client)
{
    if (isApproved(definition)) {
        // The tool has taken a change back.
        held.removeIf([&](const Definition &each) {
            return each.hasPlaceOf(definition) && each.capabilities == definition.capabilities;
        });
        return Finding::Pinned;
    }
    if (belongsToFirstUse(definition, client)) {
        approved.append(definition);
        return Finding::NewlyPinned;
    }
    const auto earlier =
        std::ranges::find_if(held, [&](const Definition &each) { return each.hasPlaceOf(definition); });
    if (earlier == held.end())
        held.append(definition);
    else if (earlier->body != definition.body)
        *earlier = definition;
    return Finding::Held;
}

void Pins::seal(Definition::Kind kind, const ClientKind &client)
{
    listedFor << capabilitiesMark(kind, client) << revisionMark(kind, client);
    listedFor.removeDuplicates();
}

void Pins::approve(const Definition &definition)
{
    held.removeIf(
        [&](const Definition &each) { return each.hasPlaceOf(definition) && each.body == definition.body; });
    approved.removeIf([&](const Definition &pin) {
        return pin.hasPlaceOf(definition) && pin.capabilities == definition.capabilities
               && !differsOnlyByRevision(pin.body, definition.body);
    });
    if (!isApproved(definition))
        approved.append(definition);
}

QStringList Pins::diffTo(const Definition &definition) const
{
    const auto spelt = [](const Json &body) {
        return body.is_string() ? body.get<QString>() : toIndentedJson(body);
    };
    const Definition *predecessor = predecessorOf(definition);
    return lineDiff(predecessor ? spelt(predecessor->body) : QString(), spelt(definition.body));
}

QList<Definition> Pins::functions() const
{
    QMap<QString, Definition> byName;
    for (const Definition &pin : approved) {
        if (pin.kind == Definition::Kind::Function)
            byName.insert(pin.name, pin);
    }
    return byName.values();
}

GLOVEBOX_JSON_FIELDS(Pins, listedFor, approved, held)

} // namespace glovebox
