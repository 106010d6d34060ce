#pragma once

#include "base/error.h"

#include <QStringList>

#include <functional>

namespace glovebox {

/// Copies a server's files to where other versions of them may be. Nothing is overwritten.
class DataMerge {
public:
    /// What becomes of a source that is older than its target.
    enum class OlderSource : std::uint8_t { PutBeside, Skip };
    /// Which of two versions gets the name.
    enum class Precedence : std::uint8_t { Newer, Target };
    /// Asked before a target is written.
    using Check = std::function<Result<>(const QString &target)>;

    DataMerge(OlderSource olderSource, Check check)
        : m_olderSource(olderSource)
        , m_check(std::move(check))
    {
    }

    /// The regular files beneath `folder`, without those that add() takes along with another.
    static Result<QStringList> filesIn(const QString &folder);

    /// No link beneath `folder` is followed.
    Result<> add(const QString &folder, const QString &file, const QString &target,
                 Precedence precedence = Precedence::Newer);

    /// The targets that have the source's content now, and did not before.
    [[nodiscard]] const QStringList &placed() const { return m_placed; }
    [[nodiscard]] const QStringList &otherCopies() const { return m_otherCopies; }

private:
    OlderSource m_olderSource;
    Check m_check;
    QStringList m_placed;
    QStringList m_otherCopies;
};

} // namespace glovebox
