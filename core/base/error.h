#pragma once

#include "base/literals.h"
#include "protocol/error.h"

#include <QCoreApplication>
#include <QString>

namespace glovebox {

/// The translation context of everything that is not a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Glovebox)
};

inline Error makeError(ErrorCode code, const QString &message, const QString &remedy)
{
    return {code, message.toStdString(), remedy.toStdString()};
}

inline Failure fail(ErrorCode code, const QString &message, const QString &remedy)
{
    return fail(makeError(code, message, remedy));
}

inline QString messageOf(const Error &error)
{
    return QString::fromStdString(error.message);
}

inline QString remedyOf(const Error &error)
{
    return QString::fromStdString(error.remedy);
}

/// Cause and remedy, for a place that has room for only one text.
inline QString describe(const Error &error)
{
    return (messageOf(error) + u' ' + remedyOf(error)).trimmed();
}

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

} // namespace glovebox
