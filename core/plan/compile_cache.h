#pragma once

#include "base/locations.h"
#include "model/tool.h"

namespace glovebox {

/// Node's bytecode for one version of a tool. Node runs what it finds there unchecked, so no code of the
/// tool's ever writes it: it is made by compiling alone (see install/node_compiler.h), and runs get it
/// read-only.
struct CompileCache {
    static constexpr QStringView shownAt = u"/.glovebox/compiled";
    static constexpr QStringView variable = u"NODE_COMPILE_CACHE";

    QString path; ///< Absent until it is made. A file there says that this Node compiled nothing.
    qint64 memoryBytes = 0;

    /// Nothing unless stored code runs on Node. V8 takes bytecode only from the same build with the same heap
    /// limit, so another Node, or another limit in `policy`, has another.
    static std::optional<CompileCache> of(const Release &release, const Policy &policy,
                                          const Locations &locations);
};

} // namespace glovebox
