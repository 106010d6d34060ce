#include "clients/needs.h"

#include "base/files.h"
#include "base/paths.h"
#include "clients/tokens.h"
#include "install/catalogue.h"
#include "model/manifest_settings.h"
#include "model/projects.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace glovebox {
namespace {

/// The path in "file:data.db" or "file:///data.db". SQLAlchemy's "sqlite:///data.db" is a relative one.
QString fileOfUrl(const QString &text)
{
    static const QRegularExpression form(uR"(\A(?:file:(?://)?|sqlite(?:\+\w+)?:///)([^?#]+))"_s);
    return QUrl::fromPercentEncoding(form.match(text).captured(1).toUtf8());
}

class NeedsFinder {
public:
    NeedsFinder(Entry entry, const Recipe &recipe, const Locations &locations,
                const ProtectedPaths &protectedPaths)
        : m_entry(std::move(entry))
        , m_recipe(recipe)
        , m_home(locations.home)
        , m_protectedPaths(protectedPaths)
    {
        if (const CatalogueEntry *known = catalogueEntryOfSource(recipe.source))
            m_manifest = known->manifest;
        if (recipe.startsInFolder)
            m_entry.workingFolder = recipe.source;
    }

    Needs find()
    {
        m_needs.request = requestOf(m_manifest, {}, m_home);
        if (const QString relaxed = std::exchange(m_needs.request.reasons, {}).value(u"relaxes"_s);
            !relaxed.isEmpty())
            m_needs.remarks.append(relaxed);
        for (const QString &word : m_entry.arguments.sliced(m_recipe.launcherWords))
            consider(word.startsWith(u'-') ? word.section(u'=', 1) : word);
        if (!m_manifest.request.inEachProject.isEmpty())
            m_needs.remarks.append(Tr::tr("You will be asked once for each project that it is used in."));
        const QMap<QString, DataPlace> known = knownDataOf(m_entry, m_recipe, m_home);
        considerVariables(known.keys());
        for (const auto &[variable, place] : known.asKeyValueRange())
            considerData(variable, place);
        m_needs.data += dataNamedAfter(m_recipe, m_home);
        if (m_entry.callMillis > Limits().callMillis)
            m_needs.request.wanted.limits.insert(u"call-timeout"_s, m_entry.callMillis);
        return m_needs;
    }

private:
    void want(Grant::Kind kind, const QString &text)
    {
        if (const Result<Grant> grant = parseGrant(kind, text, m_home))
            m_needs.request.wanted.add(*grant);
    }

    [[nodiscard]] bool mayWrite(const QString &path) const
    {
        return vetGrant({Grant::Kind::Write, path}, m_protectedPaths).has_value();
    }

    void consider(const QString &text)
    {
        if (const QString file = fileOfUrl(text); !file.isEmpty()) {
            considerPath(m_entry.pathOf(file, m_home));
        } else if (const QList<Grant> grants = grantsToReach(text); !grants.isEmpty()) {
            m_needs.request.wanted.add(Policy{grants});
        } else if (const QString path = m_entry.pathOf(text, m_home);
                   !path.isEmpty() && text.contains(QRegularExpression(u"^[.~$]|/"_s))) {
            considerPath(path);
        } else if (text.contains(u"${workspace")) {
            m_needs.remarks.append(
                Tr::tr("The folder that the client fills in for %1 is not granted. You will be asked for it.")
                    .arg(text));
        }
    }

    void considerPath(const QString &path)
    {
        // A database has its journal beside it, and careful programs save a file by renaming another.
        if (path.isEmpty())
            return;
        const QFileInfo info(path);
        const bool isData = path.contains(QRegularExpression(uR"(\.(db|sqlite3?|duckdb|jsonl)$)"_s));
        if (isData && mayWrite(parentOf(path)))
            want(Grant::Kind::Write, parentOf(path));
        else if (info.isDir() && mayWrite(path))
            considerProject(path);
        else if (info.exists() && !info.isFile() && !info.isDir())
            want(Grant::Kind::Socket, path);
        else if (info.exists())
            want(isData && mayWrite(path) ? Grant::Kind::Write : Grant::Kind::Read, path);
    }

    void considerProject(const QString &folder)
    {
        const QList<Grant> grants = wantedIn(folder, m_manifest.request);
        for (const Grant &grant : grants) {
            const bool isImplied = grant.value == folder && grant.kind == Grant::Kind::Read
                                   && grants.contains(Grant{Grant::Kind::Write, folder});
            if (!isImplied && QFileInfo::exists(grant.value))
                want(grant.kind, grant.value);
        }
    }

    void considerVariables(const QStringList &namingData)
    {
        QStringList names = m_entry.passedVariables;
        const QList<Token> tokens = tokensIn(m_entry);
        for (const auto &[name, value] : m_entry.variables.asKeyValueRange()) {
            // PATH describes the world outside the sandbox.
            if (name == u"PATH" || namingData.contains(name))
                continue;
            consider(value);
            if (std::ranges::count(tokens, name, &Token::key) == 0)
                names.append(name);
        }
        const QStringList inFile = m_entry.variablesInFile(m_home);
        names += inFile;
        if (!m_entry.variablesFile.isEmpty() && inFile.isEmpty())
            m_needs.remarks.append(
                Tr::tr("The variables in %1 could not be read, so each needs a grant of its own.")
                    .arg(m_entry.variablesFile));
        for (const QString &name : std::as_const(names))
            want(Grant::Kind::Env, name);
    }

    /// A variable that names the server's data keeps doing so if its folder can be granted along with the
    /// rest. If not, the data moves.
    void considerData(const QString &variable, const DataPlace &place)
    {
        const QString folder = parentOf(place.outside);
        if (m_entry.variables.contains(variable) && !place.outside.isEmpty() && mayWrite(folder)
            && !m_protectedPaths.namesProtectedPlace({Grant::Kind::Write, folder, resolvedPath(folder)})) {
            want(Grant::Kind::Write, folder);
            want(Grant::Kind::Env, variable);
        } else if (QFileInfo::exists(place.outside)) {
            m_needs.data.append(place);
        }
    }

    Entry m_entry; ///< With the working folder that the server will have.
    const Recipe &m_recipe;
    QString m_home;
    const ProtectedPaths &m_protectedPaths;
    Manifest m_manifest; ///< The catalogue's, or an empty one.
    Needs m_needs;
};

} // namespace

Needs Needs::of(const Entry &entry, const Recipe &recipe, const Locations &locations,
                const ProtectedPaths &protectedPaths)
{
    return NeedsFinder(entry, recipe, locations, protectedPaths).find();
}

} // namespace glovebox
