#include "plan/in_place.h"

#include "base/paths.h"
#include "model/sandbox_paths.h"

#include <map>

namespace glovebox {
namespace {

constexpr QStringView systemGitSettings = u"/etc/gitconfig";

/// Any other Text is the cover on a file of the host's.
bool isGenerated(const ViewEntry &entry)
{
    const QString path = toQString(entry.path);
    return entry.kind == ViewEntry::Kind::Text
           && (isWithin(path, sandbox_paths::own) || path == systemGitSettings);
}

/// Puts real paths in the place of the names that they have on Linux.
class Renamer {
public:
    void add(const std::string &name, const std::string &real)
    {
        if (name != real)
            m_real[name] = real;
    }

    /// In one pass, so that a real path is never taken for a name.
    void apply(std::string &text) const
    {
        for (std::size_t at = 0; (at = text.find('/', at)) != std::string::npos;) {
            const auto found = std::ranges::find_if(
                m_real, [&](const auto &each) { return standsAt(text, at, each.first); });
            if (found == m_real.end()) {
                ++at;
                continue;
            }
            // In a URL, a drive follows a slash.
            const bool needsSlash = followsScheme(text, at) && !found->second.starts_with('/');
            const std::string real = (needsSlash ? "/" : "") + found->second;
            text.replace(at, found->first.size(), real);
            at += real.size();
        }
    }

private:
    static bool followsScheme(std::string_view text, std::size_t at)
    {
        return text.substr(0, at).ends_with("file://");
    }

    /// As a whole path or the start of one, and not as a part of some other.
    static bool standsAt(const std::string &text, std::size_t at, const std::string &name)
    {
        const auto isAmong = [](char c, std::string_view these) {
            return these.find(c) != std::string_view::npos;
        };
        const std::size_t end = at + name.size();
        return text.compare(at, name.size(), name) == 0
               && (at == 0 || isAmong(text[at - 1], "=:;,'\" ") || followsScheme(text, at))
               && (end == text.size() || isAmong(text[end], "/\\:;,'\" "));
    }

    std::map<std::string, std::string> m_real;
};

void setVariable(LaunchPlan &plan, const QString &name, const QString &value, System system)
{
    const Qt::CaseSensitivity capitals = system == System::Windows ? Qt::CaseInsensitive : Qt::CaseSensitive;
    std::erase_if(plan.environment,
                  [&](const std::string &each) { return toQString(each).startsWith(name + u'=', capitals); });
    plan.environment.push_back((name + u'=' + value).toStdString());
}

QString variableOf(const LaunchPlan &plan, const QString &name)
{
    const auto found = std::ranges::find_if(plan.environment, [&](const std::string &each) {
        return toQString(each).startsWith(name + u'=', Qt::CaseInsensitive);
    });
    return found == plan.environment.end() ? QString() : toQString(*found).section(u'=', 1);
}

void suitToWindows(LaunchPlan &plan, const QString &temporary)
{
    const auto set = [&](const QString &name, const QString &value) {
        setVariable(plan, name, value, System::Windows);
    };
    const QString home = variableOf(plan, u"HOME"_s);
    const QMap<QString, QString> unlessSet{{u"USERNAME"_s, variableOf(plan, u"USER"_s)},
                                           {u"USERPROFILE"_s, home},
                                           {u"HOMEDRIVE"_s, home.left(2)},
                                           {u"HOMEPATH"_s, home.mid(2)},
                                           {u"APPDATA"_s, home},
                                           // Python would write to its pipes in the system's code page.
                                           {u"PYTHONUTF8"_s, u"1"_s}};
    for (const auto &[name, value] : unlessSet.asKeyValueRange()) {
        if (variableOf(plan, name).isEmpty())
            set(name, value);
    }
    set(u"TEMP"_s, temporary);
    set(u"TMP"_s, temporary);
    // Node would look at each folder above a script, which a container may not.
    set(u"NODE_OPTIONS"_s,
        (u"--preserve-symlinks --preserve-symlinks-main "_s + variableOf(plan, u"NODE_OPTIONS"_s)).trimmed());

    const auto withBackslashes = [](std::string &path) { std::ranges::replace(path, '/', '\\'); };
    withBackslashes(plan.command.front());
    withBackslashes(plan.workingFolder);
    static const QStringList ofPaths =
        u"APPDATA HOME HOMEPATH PATH TEMP TMP TMPDIR USERPROFILE __PYVENV_LAUNCHER__"_s.split(u' ');
    for (std::string &variable : plan.environment) {
        if (ofPaths.contains(toQString(variable).section(u'=', 0, 0)))
            withBackslashes(variable);
    }
}

} // namespace

std::vector<ViewEntry> viewInPlace(const std::vector<ViewEntry> &moved)
{
    using enum ViewEntry::Kind;
    std::map<std::string, ViewEntry> byPath;
    for (ViewEntry entry : moved) {
        if (entry.kind == Host)
            entry.path = entry.source;
        // The host's own links lead to the same places.
        if (entry.kind == Host || entry.kind == Empty || (entry.kind == Text && !isGenerated(entry)))
            byPath[entry.path] = entry;
    }
    std::vector<ViewEntry> view;
    view.reserve(byPath.size());
    for (auto &[path, entry] : byPath)
        view.push_back(std::move(entry));
    return view;
}

InPlacePlan InPlacePlan::of(const LaunchPlan &moved, System system, const Folders &folders,
                            const QMap<QString, QString> &variables)
{
    InPlacePlan placed{moved};
    LaunchPlan &plan = placed.plan;
    Renamer renamer;
    QMap<QString, QString> added = variables;
    added.insert(u"TMPDIR"_s, folders.temporary);
    for (const ViewEntry &entry : moved.view) {
        if (entry.kind == ViewEntry::Kind::Host)
            renamer.add(entry.path, entry.source);
        if (!isGenerated(entry))
            continue;
        const QString file = folders.generated + u'/' + nameOf(toQString(entry.path));
        placed.files.insert(file, QByteArray::fromStdString(entry.source));
        if (toQString(entry.path) == systemGitSettings)
            added.insert(u"GIT_CONFIG_SYSTEM"_s, file);
        else
            renamer.add(entry.path, file.toStdString());
    }
    for (std::vector<std::string> *texts : {&plan.command, &plan.environment, &plan.programs}) {
        for (std::string &text : *texts)
            renamer.apply(text);
    }
    const std::string generated = folders.generated.toStdString();
    if (toQString(plan.workingFolder) == sandbox_paths::own)
        plan.workingFolder = generated;
    else
        renamer.apply(plan.workingFolder);

    const std::string temporary = folders.temporary.toStdString();
    plan.view.push_back({ViewEntry::Kind::Host, generated, generated, ViewEntry::Access::Read});
    plan.view.push_back(
        {ViewEntry::Kind::Host, temporary, temporary, ViewEntry::Access::Write, plan.subprocess});
    plan.view = viewInPlace(plan.view);

    for (const auto &[name, value] : added.asKeyValueRange())
        setVariable(plan, name, value, system);
    if (system == System::Windows)
        suitToWindows(plan, folders.temporary);
    return placed;
}

} // namespace glovebox
