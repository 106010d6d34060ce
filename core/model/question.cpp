#include "model/question.h"

#include "base/json.h"

namespace glovebox {

constexpr std::array<std::string_view, 5> answerIds{"deny", "once", "this-run", "always", "never"};

GLOVEBOX_JSON_ENUM(Answer, answerIds)

QString idOf(Answer answer)
{
    return Json(answer).get<QString>();
}
GLOVEBOX_JSON_FIELDS(Question::Offer, grant, warnings, needsOwnConsent)
GLOVEBOX_JSON_FIELDS(Question, kind, subject, function, reason, attempts, expiresAt, arguments, offers)

} // namespace glovebox
