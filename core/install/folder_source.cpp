#include "base/files.h"
#include "base/json.h"
#include "install/code_tree.h"
#include "install/source.h"
#include "store/tool.h"

#include <QFileInfo>

namespace glovebox {
namespace {

class FolderSource : public Source {
public:
    FolderSource(QString path, Manifest manifest)
        : m_path(std::move(path))
        , m_manifest(std::move(manifest))
    {
    }

    [[nodiscard]] QString address() const override { return m_path; }
    [[nodiscard]] QString suggestedName() const override { return toolNameFrom(m_manifest.name); }

    [[nodiscard]] Result<Package> fetch(const QString &code, const QString & /*scratch*/,
                                        const Progress &progress) const override
    {
        progress.report(Tr::tr("Copying"), m_path);
        TRY(copyTree(m_path, code, progress));
        return Package{m_manifest, {}};
    }

private:
    QString m_path;
    Manifest m_manifest;
};

} // namespace

Result<std::unique_ptr<Source>> folderSource(const QString &path)
{
    const QString file = path + u"/manifest.json"_s;
    if (!QFileInfo::exists(file)) {
        return fail(ErrorCode::NotFound, Tr::tr("%1 has no manifest.json.").arg(path),
                    Tr::tr("Choose the folder of an MCP bundle, with its manifest at the top."));
    }
    TRY_ASSIGN(const Json document, readJsonFile(file));
    TRY_ASSIGN(Manifest manifest, Manifest::parse(document));
    return std::make_unique<FolderSource>(path, std::move(manifest));
}

} // namespace glovebox
