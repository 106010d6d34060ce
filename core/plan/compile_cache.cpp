#include "plan/compile_cache.h"
#include "audit/chain.h"
#include "plan/runtime_finder.h"
#include "store/preferences.h"
#include "store/stored_code.h"
#include <QDateTime>
#include <QFileInfo>

namespace glovebox {

std::optional<CompileCache> CompileCache::of(const Release &release, const Policy &policy,
                                             const Locations &locations)
{
    if (!hasNamespaces(locations.system) || release.isLinked() || policy.usesGvisor()
        || !isNode(release.runtime.path))
        return std::nullopt;
    const Result<Limits> limits = limitsFor(locations, policy);
    if (!limits)
        return std::nullopt;
    const QFileInfo node(release.runtime.path);
    const QByteArray place = sha256Of(node.canonicalFilePath().toUtf8()).left(32);
    const QString name = u"%1-%2-%3-%4"_s.arg(QLatin1String(place))
                             .arg(node.size())
                             .arg(node.lastModified().toSecsSinceEpoch())
                             .arg(limits->memoryBytes);
    return CompileCache{StoredCode(release.codeFolder(locations)).compiledFolder() + u'/' + name,
                        limits->memoryBytes};
}

} // namespace glovebox
