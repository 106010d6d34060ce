#include "model/secret.h"

#include "base/json.h"

namespace glovebox {
namespace {

constexpr std::array<std::string_view, 2> placeIds{"keychain", "file"};
} // namespace

QString Secret::describePlace() const
{
    if (place == Place::Keychain)
        return Tr::tr("Kept in your system's keychain.");
    return Tr::tr("No keychain answered, so it is kept in an encrypted file that only your account can open. "
                  "That hides it "
                  "from other users, from sandboxed tools and from a search of your files. The key lies "
                  "beside it, so any "
                  "other program of yours can read it, and so can whoever has a backup.");
}

QString Secret::warningAboutMasking() const
{
    return isMasked.value_or(true) ? QString()
                                   : Tr::tr("Its value could be ordinary text, so it is not masked in "
                                            "results or in hosts' replies. A long, random value would be.");
}

void to_json(Json &json, const Secret &secret)
{
    json = {{"place", placeIds.at(static_cast<std::size_t>(secret.place))}, {"id", secret.id}};
    if (secret.binding.isBound())
        json["binding"] = secret.binding;
    if (secret.isMasked)
        json["masked"] = *secret.isMasked;
}

void from_json(const Json &json, Secret &secret)
{
    secret = {enumFromJson<Secret::Place>(json.at("place"), placeIds), json.at("id").get<QString>(),
              json.value("binding", Binding()), fromJson<bool>(member(json, "masked"))};
}

} // namespace glovebox
