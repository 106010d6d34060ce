#pragma once

#include "base/json_fwd.h"
#include "install/scan.h"
#include "model/run_event.h"

namespace glovebox {

/// Where the code starts, within its sandbox.
constexpr QStringView codeWorkspace = u"/workspace";

/// The arguments of `execute_code`.
struct Snippet {
    enum class Language : std::uint8_t { JavaScript, Python };

    Language language = Language::JavaScript;
    QByteArray code;

    static Result<Snippet> from(const Json &arguments);
    /// The function as it is listed.
    static Json definition();

    [[nodiscard]] QString languageName() const;
    /// What makes its interpreter read it from standard input.
    [[nodiscard]] QStringList interpreterArguments() const;
    [[nodiscard]] QList<CodeFinding> scan() const;
    /// For the user who is asked about it.
    [[nodiscard]] QString describe(const QList<CodeFinding> &findings) const;
    /// For the event log, which gets its digest.
    [[nodiscard]] events::Code asEvent(events::Code::Stage stage, const QList<CodeFinding> &findings) const;
};

} // namespace glovebox
