#include "profiles/seatbelt.h"

#include "profiles/name_patterns.h"

#include <algorithm>
#include <set>

namespace glovebox {
namespace {

// Of the rules for one operation the last that matches counts, but a rule for a single operation outranks any
// for its family. So all rules about paths use the same few: file-read*, file-write*, file-map-executable and
// process-exec.
constexpr std::string_view baseline = R"sb((version 1)
(deny default)
; The default does not cover these.
(deny process-info* file-map-executable)

; A runtime looks at, and signals, itself and its children.
(allow process-info* (target same-sandbox))
(allow signal (target same-sandbox))

; The dynamic loader opens the root, and finds the system's libraries and their cache in these.
(allow file-read* (literal "/"))
(allow file-read* file-map-executable
  (subpath "/System/Library") (subpath "/System/Cryptexes") (subpath "/System/Volumes/Preboot/Cryptexes")
  (subpath "/Library/Apple") (subpath "/private/var/db/dyld") (subpath "/usr/lib"))

; The system's programs and tables. Its python3 and git are stubs for those of the command-line tools.
(allow file-read* file-map-executable
  (subpath "/bin") (subpath "/usr/bin") (subpath "/usr/libexec") (subpath "/usr/share")
  (subpath "/Library/Developer/CommandLineTools") (subpath "/private/var/select"))

; Homebrew's packages, for Apple's processors and for Intel's. Not its var or all of its etc, which hold data and passwords.
(allow file-read* file-map-executable
  (subpath "/opt/homebrew/Cellar") (subpath "/opt/homebrew/opt") (subpath "/opt/homebrew/lib") (subpath "/opt/homebrew/bin")
  (subpath "/usr/local/Cellar") (subpath "/usr/local/opt") (subpath "/usr/local/lib") (subpath "/usr/local/bin"))

; realpath() looks at each folder on the way to those, and at the links into /private.
(allow file-read-metadata
  (literal "/System") (literal "/Library") (literal "/Library/Developer") (literal "/usr") (literal "/usr/local")
  (literal "/opt") (literal "/opt/homebrew") (literal "/private") (literal "/private/etc") (literal "/private/var")
  (literal "/etc") (literal "/tmp") (literal "/var") (literal "/dev"))

; The authorities that OpenSSL trusts, and its settings, which Node reads as it starts.
(allow file-read*
  (literal "/private/etc/ssl/cert.pem") (literal "/private/etc/ssl/openssl.cnf")
  (subpath "/opt/homebrew/etc/ca-certificates") (subpath "/usr/local/etc/ca-certificates")
  (literal "/opt/homebrew/etc/openssl@3/cert.pem") (literal "/opt/homebrew/etc/openssl@3/openssl.cnf")
  (literal "/usr/local/etc/openssl@3/cert.pem") (literal "/usr/local/etc/openssl@3/openssl.cnf"))

; The time zone, and the tables that standard libraries consult. Python's mimetypes fails on one that it can see and not read.
(allow file-read*
  (literal "/private/etc/localtime") (subpath "/private/var/db/timezone") (literal "/private/etc/apache2/mime.types")
  (literal "/private/etc/hosts") (literal "/private/etc/protocols") (literal "/private/etc/services"))

; Devices that hold nothing, and a process's own descriptors.
(allow file-read* (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read* file-write* (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))

; The processor and the system's version. Not kern.proc or kern.procargs2, which tell of other processes.
(allow sysctl-read
  (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.") (sysctl-name-prefix "kern.os")
  (sysctl-name "kern.argmax") (sysctl-name "kern.hostname") (sysctl-name "kern.maxfilesperproc")
  (sysctl-name "kern.usrstack64") (sysctl-name "kern.version") (sysctl-name "sysctl.proc_translated"))

; getpwuid(), without which Node and Python do not find a home.
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))

; F_MAKECOMPRESSED and F_TRANSFEREXTENTS change a file through a descriptor that is open only for reading.
(deny system-fcntl (fcntl-command 80 110))
)sb";

constexpr std::string_view certificateChecks = R"sb(
; Go and Apple's libraries have this service check a certificate. It can fetch addresses that a certificate names, so only a
; tool with a way to the network has it.
(allow mach-lookup (global-name "com.apple.trustd.agent"))
)sb";

constexpr std::string_view systemPrograms = R"sb(
(allow process-exec
  (subpath "/bin") (subpath "/usr/bin") (subpath "/usr/libexec") (subpath "/Library/Developer/CommandLineTools")
  (subpath "/opt/homebrew/Cellar") (subpath "/usr/local/Cellar") (subpath "/usr/local/bin"))
)sb";

class ProfileWriter {
public:
    explicit ProfileWriter(const LaunchPlan &plan)
        : m_plan(plan)
    {
    }

    Result<SeatbeltProfile> write()
    {
        const bool startsAny = m_plan.subprocess && m_plan.programs.empty();
        m_profile.text = baseline;
        if (m_plan.subprocess)
            m_profile.text += "(allow process-fork)\n";
        if (startsAny)
            m_profile.text += systemPrograms;
        for (const ViewEntry &entry : m_plan.view)
            TRY(add(entry, startsAny));
        for (const std::string &program : m_plan.programs)
            rule("allow process-exec", "subpath", program);
        rule("allow process-exec", "literal", m_plan.command.front());

        for (const std::string &folder : m_foldersOnTheWay)
            rule("allow file-read-metadata", "literal", folder);
        // Or a tool could rename a protected place, or a folder above it, and have it under a name that no
        // rule speaks of.
        for (const std::string &path : m_pinned)
            rule("deny file-write-unlink", "literal", path);

        // Last, and so with the last word.
        for (const FileGrant &grant : m_plan.names.grants) {
            if (grant.shape == FileGrant::Shape::Folder)
                protectNamesIn(grant);
        }
        if (!m_plan.loopbackPorts.empty())
            m_profile.text += certificateChecks;
        for (const int port : m_plan.loopbackPorts)
            m_profile.text +=
                "(allow network-outbound (remote tcp \"localhost:" + std::to_string(port) + "\"))\n";
        return m_profile;
    }

private:
    std::string parameter(const std::string &value)
    {
        std::vector<std::string> &values = m_profile.parameters;
        const auto index = std::ranges::find(values, value) - values.begin();
        if (index == std::ssize(values))
            values.push_back(value);
        return "(param \"P" + std::to_string(index) + "\")";
    }

    void rule(const std::string &action, const std::string &filter, const std::string &path)
    {
        m_profile.text += '(' + action + " (" + filter + ' ' + parameter(seatbeltSpelling(path)) + "))\n";
    }

    std::string anyOf(const std::vector<std::string> &expressions)
    {
        // With nothing in it, it would be an error.
        std::string filter = "(require-any (literal \"/\")";
        for (const std::string &expression : expressions)
            filter += " (regex " + parameter(expression) + ')';
        return filter + ')';
    }

    /// What lies in it, less the tool's own folders and other grants, which have their own rules.
    std::string placeOf(const FileGrant &grant)
    {
        const std::string folder = seatbeltSpelling(grant.path);
        std::string filters =
            "(subpath " + parameter(folder) + ") (require-not (literal " + parameter(folder) + "))";
        for (const ViewEntry &entry : m_plan.view) {
            const std::string path = seatbeltSpelling(entry.path);
            const auto isIt = [&](const FileGrant &each) { return seatbeltSpelling(each.path) == path; };
            if (entry.kind == ViewEntry::Kind::Host && path != folder && liesWithin(path, folder)
                && (!entry.guarded || std::ranges::any_of(m_plan.names.grants, isIt)))
                filters += " (require-not (subpath " + parameter(path) + "))";
        }
        return filters;
    }

    void protectNamesIn(const FileGrant &grant)
    {
        const NamePatterns patterns = NamePatterns::of(m_plan.names, seatbeltSpelling(grant.path));
        const auto deny = [&](const std::string &operations, const std::string &filter) {
            m_profile.text +=
                "(deny " + operations + " (require-all " + placeOf(grant) + "\n  " + filter + "))\n";
        };
        const auto among = [&](const NamePatterns::Class &names) {
            const std::string always = anyOf(names.always);
            const std::string exceptable = anyOf(names.unlessExcepted);
            return "(require-any " + always + "\n  (require-all " + exceptable + "\n  (require-not "
                   + anyOf(patterns.exceptions) + ")))";
        };
        // A link or a clone would be the same content under an ordinary name.
        deny("file-read* file-write* file-link file-clone", among(patterns.keys));
        deny("file-write* file-link", among(patterns.runsLater));
        if (grant.writable)
            deny("file-write-create", anyOf(patterns.aboveWhatRunsLater));
    }

    Result<> add(const ViewEntry &entry, bool startsAny)
    {
        using enum ViewEntry::Kind;
        const bool isShown = entry.kind == Host && entry.source == entry.path;
        const bool isHidden = entry.kind == Empty || (entry.kind == Text && entry.source.empty());
        if ((!isShown && !isHidden) || !entry.path.starts_with('/')
            || entry.path.find('\0') != std::string::npos) {
            return fail(
                {ErrorCode::Unsupported,
                 "The plan has " + entry.path + " in a way that macOS cannot: it only shows or hides a path.",
                 "Report this as a fault of Glovebox's."});
        }
        const std::string path = seatbeltSpelling(entry.path);
        m_pinned.insert(path);
        for (std::size_t end = path.find('/', 1); end != std::string::npos; end = path.find('/', end + 1)) {
            m_pinned.insert(path.substr(0, end));
            if (isShown)
                m_foldersOnTheWay.insert(path.substr(0, end));
        }
        if (isShown && entry.access == ViewEntry::Access::Connect) {
            m_profile.text += "(allow system-socket (socket-domain AF_UNIX))\n(allow network-outbound "
                              "(remote unix-socket (path-literal "
                              + parameter(path) + ")))\n";
            return {};
        }

        // Each entry says all about its path, so that the innermost decides.
        const auto decide = [&](bool allows, const std::string &operation) {
            rule((allows ? "allow " : "deny ") + operation, "subpath", path);
        };
        decide(isShown, "file-read*");
        decide(isShown && entry.access != ViewEntry::Access::Read, "file-write*");
        decide(isShown && entry.executable, "file-map-executable");
        decide(isShown && entry.executable && startsAny, "process-exec");
        return {};
    }

    const LaunchPlan &m_plan;
    SeatbeltProfile m_profile;
    std::set<std::string> m_foldersOnTheWay;
    std::set<std::string> m_pinned;
};

} // namespace

std::string seatbeltSpelling(std::string path)
{
    const auto liesIn = [&](const std::string &folder) { return (path + '/').starts_with(folder + '/'); };
    if (const std::string volume = "/System/Volumes/Data"; liesIn(volume) && path != volume)
        path.erase(0, volume.size());
    return liesIn("/tmp") || liesIn("/var") || liesIn("/etc") ? "/private" + path : path;
}

Result<SeatbeltProfile> SeatbeltProfile::of(const LaunchPlan &plan)
{
    return ProfileWriter(plan).write();
}

std::vector<std::string> SeatbeltProfile::around(const std::vector<std::string> &command) const
{
    std::vector<std::string> words{"/usr/bin/sandbox-exec", "-p", text};
    for (std::size_t index = 0; index < parameters.size(); ++index)
        words.insert(words.end(), {"-D", 'P' + std::to_string(index) + '=' + parameters[index]});
    words.emplace_back("--");
    words.insert(words.end(), command.begin(), command.end());
    return words;
}

} // namespace glovebox
