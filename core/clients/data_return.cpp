#include "clients/data_return.h"

#include "audit/incidents.h"
#include "base/paths.h"
#include "base/text.h"
#include "clients/data_merge.h"
#include "clients/origin.h"
#include "clients/recipe.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStorageInfo>

namespace glovebox {
namespace {

bool isCache(const QString &file)
{
    static const QRegularExpression cache(uR"(\A\.(?:cache|npm|pki|node-gyp)/|(?:\A|/)__pycache__/)"_s);
    return file.contains(cache);
}

/// The server is about to run with all the user's rights, so this is no boundary. It keeps Glovebox from
/// being the one that plants a script or another program's settings, should the user then delete the entry.
bool mayActByItself(const QString &relative)
{
    static const QRegularExpression acts(
        uR"(\A\.[^/]*(?:rc|profile|env|login|logout|aliases|config|conf|session|init|completion|bindings)\z|)"
        uR"((?:\A|/)(?:\.(?:git|husky|vscode|cursor|claude|codex|gemini|codeium|idea|zed|mcp|envrc)(?:\.json)?|)"
        uR"(s?bin|hooks|(?:bash-)?completions?|node_modules|site-packages|Makefile|package\.json)(?:/|\z)|)"
        uR"(\A\.(?:config/)?(?:git|fish|zsh|bash|n?vim|emacs|tmux|oh-my-zsh|cargo|gradle|m2|pip|uv|bunfig|yarn|mise|)"
        uR"(direnv|go|gdb|kitty|alacritty|ipython|jupyter|sway|i3|hypr|plasma-workspace|Code|Claude|Cursor|zed)(?:[./]|rc|\z)|)"
        uR"(\.(?:(?:ba|z)?sh|fish|pth|py|[cm]?js|lua|vim|el|so|desktop|service|ps1|bat|cmd|exe|dll|lnk|plist)\z|)"
        // SQLite would apply a journal that came alone to the user's database of that name.
        uR"(\.\w+-(?:wal|shm|journal)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return relative.contains(acts);
}

QString listed(QStringList paths, const QString &home)
{
    constexpr qsizetype mostShown = 5;
    const qsizetype more = paths.size() - mostShown;
    paths = paths.mid(0, mostShown);
    for (QString &path : paths)
        path = visibleLine(abbreviatedPath(path, home));
    return more > 0 ? Tr::tr("%1 and %n more", nullptr, static_cast<int>(more)).arg(paths.join(u", "))
                    : paths.join(u", ");
}

class DataReturner {
public:
    DataReturner(const Locations &locations, QString privateHome, const Entry &entry,
                 ProtectedPaths protectedPaths)
        : m_home(locations.home)
        , m_privateHome(std::move(privateHome))
        , m_entry(entry)
        , m_protectedPaths(std::move(protectedPaths))
        , m_protections(m_protectedPaths.fixedPlaces())
        , m_recipe(Recipe::of(entry, locations).value_or(Recipe()))
        , m_known(knownDataOf(entry, m_recipe, m_home))
    {
    }

    DataReturn run(Origin &origin)
    {
        // Whatever a tool leaves in its home, it cannot keep its entry from being restored.
        const Result<QStringList> files = DataMerge::filesIn(m_privateHome);
        if (!files)
            m_failures.append(messageOf(files.error()));
        for (const QString &file : files.value_or(QStringList())) {
            if (const Result<> given = isCache(file) ? Result<>() : giveBack(file, origin); !given)
                m_failures.append(messageOf(given.error()));
        }
        return DataReturn{sentences(), m_variables};
    }

private:
    Result<> giveBack(const QString &file, Origin &origin)
    {
        const QFileInfo source(m_privateHome + u'/' + file);
        const QString target = source.isExecutable() ? QString() : targetOf(file);
        if (target.isEmpty()) {
            m_left.append(file);
            return {};
        }
        if (source.size() > QStorageInfo(m_home).bytesAvailable() / 2)
            return fileFailure(target, Tr::tr("there is too little room for it"));

        const auto covers = [&](const DataPlace &noted) {
            return isWithin(target, resolvedPath(noted.outside));
        };
        const bool isItsOwn =
            std::ranges::any_of(origin.givenBack, covers) || std::ranges::any_of(m_known, covers);
        // A file that was there without it is not carried into its next private home.
        if (!isItsOwn && presenceOf(target) == Presence::Absent && origin.givenBack.size() < maxJsonMembers)
            origin.givenBack.append(newPartOf({target, file}));
        // Programs keep their data under hidden names. Any other file of that name is the user's.
        return m_merge.add(m_privateHome, file, target,
                           isItsOwn || file.startsWith(u'.') ? DataMerge::Precedence::Newer
                                                             : DataMerge::Precedence::Target);
    }

    /// Empty if it is to stay.
    QString targetOf(const QString &file)
    {
        for (const auto &[variable, place] : m_known.asKeyValueRange()) {
            if (place.inside == file && !place.outside.isEmpty())
                return resolvedPath(place.outside);
            // npx has yet to install it, and would clear away what is in its way.
            if (place.inside == file)
                return m_variables[variable] =
                           m_home + u"/.local/share/"_s + nameOf(m_recipe.packageName()) + u'/' + file;
            if (isWithin(file, place.inside))
                return {};
        }
        // It worked in its private home unless its own working folder was granted.
        const QString inWorkingFolder = m_entry.pathOf(u"./"_s + file, m_home);
        const bool isRelative =
            !file.startsWith(u'.') && !inWorkingFolder.isEmpty() && QFileInfo::exists(inWorkingFolder);
        const QString target = resolvedPath(isRelative ? inWorkingFolder : m_home + u'/' + file);
        const auto encloses = [&](const Protection &place) { return isWithin(target, place.path); };
        const bool isGuarded = std::ranges::any_of(m_protections, encloses)
                               || m_protectedPaths.namesCredentials({Grant::Kind::Write, target, target});
        return isGuarded || hasHiddenCharacters(file) || mayActByItself(file)
                       || (isWithin(target, m_home) && mayActByItself(target.mid(m_home.size() + 1)))
                   ? QString()
                   : target;
    }

    /// The outermost folder on the way that is not there yet, and so will hold the server's data alone.
    static DataPlace newPartOf(DataPlace place)
    {
        static const QRegularExpression shared(uR"(\A\.(?:config|local|local/share|local/state)\z)"_s);
        while (place.inside.contains(u'/') && !QFileInfo::exists(parentOf(place.outside))) {
            const QString outer = place.inside.section(u'/', 0, -2);
            if (!outer.startsWith(u'.') || outer.contains(shared))
                break;
            place = {parentOf(place.outside), outer};
        }
        return place;
    }

    [[nodiscard]] QStringList sentences() const
    {
        QStringList told;
        if (!m_merge.placed().isEmpty())
            told
                << Tr::tr("What it saved under Glovebox is now in %1.").arg(listed(m_merge.placed(), m_home));
        if (!m_merge.otherCopies().isEmpty())
            told << Tr::tr("Where two versions differed, the other is kept as %1.")
                        .arg(listed(m_merge.otherCopies(), m_home));
        for (const QString &variable : m_variables.keys())
            told << Tr::tr("The entry now sets %1, so that the server finds its data.").arg(variable);
        if (!m_left.isEmpty()) {
            told << Tr::tr("These files stay in %1, because other programs could run or obey them: %2.")
                        .arg(m_privateHome, listed(m_left, m_home));
        }
        if (!m_failures.isEmpty()) {
            told << Tr::tr("Some of its data could not be copied, and stays in %1. %2")
                        .arg(m_privateHome, visibleLine(m_failures.first(), 500));
        }
        return told;
    }

    QString m_home;
    QString m_privateHome;
    const Entry &m_entry;
    ProtectedPaths m_protectedPaths;
    QList<Protection> m_protections;
    Recipe m_recipe;
    QMap<QString, DataPlace> m_known;
    DataMerge m_merge{DataMerge::OlderSource::PutBeside, [](const QString &) { return Result<>(); }};
    QMap<QString, QString> m_variables;
    QStringList m_left;
    QStringList m_failures;
};

} // namespace

Result<DataReturn> DataReturn::carryOut(const Store &store, const QString &tool, const Entry &entry)
{
    const Locations &locations = store.locations();
    QString privateHome = locations.privateHome(tool);
    // A tool in the trash may have left its home in place.
    Locations live = locations;
    live.shelf.clear();
    if (!QFileInfo::exists(privateHome) && Store(live).checkFree(tool))
        privateHome = live.privateHome(tool);
    if (!QFileInfo::exists(privateHome))
        return DataReturn();
    if (Incidents(locations, tool).isQuarantined())
        return DataReturn{
            {Tr::tr("The tool is in quarantine, so what it saved stays in %1.").arg(privateHome)}};

    TRY_ASSIGN(ProtectedPaths protectedPaths, store.protectedPaths());
    TRY_ASSIGN(Origin origin, Origin::load(locations, tool));
    DataReturn done = DataReturner(locations, privateHome, entry, std::move(protectedPaths)).run(origin);
    TRY(origin.save(locations, tool));
    return done;
}

} // namespace glovebox
