#include "install/source.h"

#include "base/paths.h"

#include <QFileInfo>

namespace glovebox {

Result<std::unique_ptr<Source>> Source::parse(const QString &text, const Locations &locations,
                                              const InstallRights &rights)
{
    const QString typed = text.trimmed();
    if (typed.startsWith(u"npm:", Qt::CaseInsensitive))
        return npmSource(typed.sliced(4).trimmed(), locations, rights);

    const QString path = absolutePath(typed, locations.home);
    const QFileInfo info(path);
    if (!typed.isEmpty() && info.isDir())
        return folderSource(resolvedPath(path));
    if (info.isFile() && info.fileName() == u"manifest.json")
        return folderSource(resolvedPath(parentOf(path)));
    return fail(ErrorCode::InvalidInput, Tr::tr("“%1” is neither a folder nor an npm package.").arg(typed),
                Tr::tr("Give a folder that has a manifest.json, or npm:PACKAGE[@VERSION]."));
}

} // namespace glovebox
