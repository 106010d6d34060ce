#include "journal_writer.h"

#include "protocol/linux/file_state.h"
#include "protocol/posix/system_error.h"

#include <chrono>
#include <filesystem>

namespace glovebox::launcher {
namespace {

using journal::State;

constexpr int toRead = O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC;
/// Or empty files would count for nothing.
constexpr std::int64_t bytesPerFile = 4096;

std::int64_t nowMillis()
{
    using namespace std::chrono;
    return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

/// With room for the kernel's clock for files, which moves in steps. On some file systems those are seconds.
bool isFresh(const timespec &time)
{
    const std::int64_t room = time.tv_nsec == 0 ? 2000 : 100;
    return nowMillis() - (time.tv_sec * 1000 + time.tv_nsec / 1'000'000) < room;
}

std::set<std::pair<dev_t, ino_t>> filesOpenForWriting()
{
    namespace fs = std::filesystem;
    std::set<std::pair<dev_t, ino_t>> files;
    std::error_code gone;
    for (fs::directory_iterator process("/proc", gone); process != fs::directory_iterator();
         process.increment(gone)) {
        const std::string id = process->path().filename();
        if (id == "1" || id.front() < '1' || id.front() > '9')
            continue;
        for (fs::directory_iterator each(process->path() / "fd", gone); each != fs::directory_iterator();
             each.increment(gone)) {
            struct stat link{};
            struct stat file{};
            if (::lstat(each->path().c_str(), &link) == 0 && (link.st_mode & S_IWUSR) != 0
                && ::stat(each->path().c_str(), &file) == 0)
                files.emplace(file.st_dev, file.st_ino);
        }
    }
    return files;
}

} // namespace

Result<JournalWriter> JournalWriter::open(const FileBrokering &plan)
{
    JournalWriter writer;
    if (plan.journal.empty())
        return writer;
    writer.m_next = plan.firstChange;
    writer.m_maxBytes = plan.journalBytes;
    TRY_ASSIGN(writer.m_folder, detachFolder(plan.journal, true));
    TRY_ASSIGN(writer.m_lines,
               own(::openat(writer.m_folder.get(), journal::linesFile, O_WRONLY | O_APPEND | O_CLOEXEC),
                   "open the journal"));
    return writer;
}

void JournalWriter::attach(const HostFolders &folders, KeepUp keepUp)
{
    m_hostFolders = &folders;
    m_keepUp = std::move(keepUp);
}

OrErrno<> JournalWriter::keep(const std::string &path, Touch touch)
{
    if (!m_lines)
        return {};
    m_hasNews = true;
    // Changes are undone in reverse, which works only if none spans the making or the loss of its folder.
    const std::set<std::string> held = touch == Touch::Folder ? endAllWithin(path) : std::set<std::string>();
    const auto known = m_open.find(path);
    if (known == m_open.end()) {
        const OrErrno<> begun = begin(path, touch == Touch::Content);
        for (const std::string &each : held)
            beginAgain(each);
        return begun;
    }
    known->second.isCarried = false;
    if (touch == Touch::Content && !std::exchange(known->second.isOpened, true))
        note({.number = known->second.number, .opened = true});
    return {};
}

OrErrno<> JournalWriter::begin(const std::string &path, bool isOpened, Occasion occasion)
{
    const bool isCarried = occasion == Occasion::Carried;
    constexpr std::size_t maxOpen = 10'000;
    if (m_open.size() >= maxOpen && !isCarried)
        settle(false);
    const OrErrno<Descriptor> folder = m_hostFolders->folderOf(path);
    if (isFull() || !folder || m_open.contains(path))
        return {};
    const std::string leaf = leafOf(path);
    struct stat status{};
    ::fstatat(folder->get(), leaf.c_str(), &status, AT_SYMLINK_NOFOLLOW);
    const OpenChange change{m_next++,       journal::stateAt(folder->get(), leaf),
                            status.st_ctim, isFresh(status.st_ctim),
                            isOpened,       isCarried};
    if (change.before.type == State::Type::File) {
        const OrErrno<> copied = keepContent(change.number, folder->get(), leaf, change.before.size);
        // A copy that the tool wrote into meanwhile is of no state that the file ever had.
        if (!copied || journal::stateAt(folder->get(), leaf) != change.before)
            dropContent(change.number);
        if (!copied && occasion == Occasion::Touched
            && (copied.error().number == ENOSPC || copied.error().number == EDQUOT))
            return copied;
    }
    const OrErrno<> written = write({.number = change.number,
                                     .time = nowMillis(),
                                     .call = m_call.number,
                                     .function = m_call.function,
                                     .path = journal::escaped(path),
                                     .before = change.before,
                                     .opened = isOpened});
    if (!written)
        dropContent(change.number);
    // One that is held is tried again when its call is over.
    if (written || occasion != Occasion::Touched)
        m_open.emplace(path, change);
    return written;
}

OrErrno<> JournalWriter::keepContent(std::int64_t number, int folder, const std::string &leaf,
                                     std::int64_t size)
{
    if (size > m_maxBytes / 4)
        return fail(Errno{EFBIG});
    while (!m_keptSizes.empty() && m_contentBytes + m_lineBytes + size > m_maxBytes)
        dropContent(m_keptSizes.begin()->first);
    TRY_ASSIGN(const Descriptor source, opened(::openat(folder, leaf.c_str(), toRead)));
    TRY_ASSIGN(const Descriptor copy, opened(::openat(m_folder.get(), std::to_string(number).c_str(),
                                                      O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600)));
    m_contentBytes += m_keptSizes[number] = size + bytesPerFile;
    // Our umask is the tool's.
    TRY(succeeded(::fchmod(copy.get(), 0600)));
    return copyContent(source.get(), copy.get(), size, m_keepUp);
}

void JournalWriter::dropContent(std::int64_t number)
{
    if (const auto kept = m_keptSizes.extract(number)) {
        m_contentBytes -= kept.mapped();
        ::unlinkat(m_folder.get(), std::to_string(number).c_str(), 0);
    }
}

State JournalWriter::stateOf(const std::string &path) const
{
    const OrErrno<Descriptor> folder = m_hostFolders->folderOf(path);
    if (!folder)
        return {folder.error().number == EACCES ? State::Type::Other : State::Type::Absent};
    return journal::stateAt(folder->get(), leafOf(path));
}

bool JournalWriter::isUnchanged(const std::string &path, OpenChange &change) const
{
    if (stateOf(path) != change.before)
        return false;
    if (change.before.type != State::Type::File)
        return true;
    const OrErrno<Descriptor> folder = m_hostFolders->folderOf(path);
    struct stat status{};
    if (!folder || ::fstatat(folder->get(), leafOf(path).c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0)
        return false;
    const bool isUntouched =
        status.st_ctim.tv_sec == change.touched.tv_sec && status.st_ctim.tv_nsec == change.touched.tv_nsec;
    const Descriptor copy(::openat(m_folder.get(), std::to_string(change.number).c_str(), toRead));
    if ((isUntouched && !change.wasFresh) || !copy)
        return isUntouched;
    change.touched = status.st_ctim;
    change.wasFresh = isFresh(status.st_ctim);
    return hasSameContent(copy.get(),
                          Descriptor(::openat(folder->get(), leafOf(path).c_str(), toRead)).get());
}

JournalWriter::OpenChanges::iterator JournalWriter::end(OpenChanges::iterator change,
                                                        std::optional<State> after)
{
    auto &[path, open] = *change;
    if (after ? after == open.before : isUnchanged(path, open)) {
        dropContent(open.number);
        note({.number = open.number, .dropped = true});
    } else {
        note({.number = open.number,
              .time = nowMillis(),
              .call = m_call.number,
              .function = m_call.function,
              .after = after ? after : stateOf(path)});
    }
    return m_open.erase(change);
}

std::set<std::string> JournalWriter::endAllWithin(const std::string &path)
{
    std::set<std::string> held = heldPaths(path);
    if (const auto itself = m_open.find(path); itself != m_open.end())
        end(itself);
    for (auto each = m_open.lower_bound(path + '/'); each != m_open.end() && liesWithin(each->first, path);)
        each = end(each);
    return held;
}

OrErrno<> JournalWriter::recordRename(const Target &from, const Target &to, bool exchanges,
                                      const std::function<OrErrno<>()> &rename)
{
    if (!m_lines || isFull())
        return rename();
    // Saving a file by way of a new one is a change of that file, and no rename.
    if (const auto source = m_open.find(from.name); source != m_open.end() && !exchanges && !from.is(S_IFDIR)
                                                    && source->second.before.type == State::Type::Absent) {
        TRY(keep(to.name, source->second.isOpened ? Touch::Content : Touch::Name));
        return rename();
    }

    const std::set<std::string> moving = endAllWithin(from.name);
    const std::set<std::string> displaced = endAllWithin(to.name);
    OrErrno<> renamed = to.file && !exchanges ? keep(to.name, Touch::Name) : OrErrno<>();
    const std::int64_t first = m_next;
    renamed = renamed.and_then([&] { return writeRenames(from.name, to.name, exchanges); }).and_then(rename);
    for (std::int64_t number = first; !renamed && number < m_next; ++number)
        note({.number = number, .dropped = true});
    if (const auto replaced = m_open.find(to.name); renamed && replaced != m_open.end())
        end(replaced, State());

    // As when a log is rotated, what is still open goes on being written under its new name.
    for (const std::string &path : moving)
        beginAgain(renamed ? to.name + path.substr(from.name.size()) : path);
    for (const std::string &path : displaced) {
        if (!renamed || exchanges)
            beginAgain(renamed ? from.name + path.substr(to.name.size()) : path);
    }
    return renamed;
}

OrErrno<> JournalWriter::writeRenames(const std::string &from, const std::string &to, bool exchanges)
{
    const std::string aside = to + ".exchanged";
    if (exchanges)
        TRY(writeRename(to, aside, stateOf(to)));
    TRY(writeRename(from, to, stateOf(from)));
    return exchanges ? writeRename(aside, from, stateOf(to)) : OrErrno<>();
}

OrErrno<> JournalWriter::writeRename(const std::string &from, const std::string &to, const State &state)
{
    return write({.number = m_next++,
                  .time = nowMillis(),
                  .call = m_call.number,
                  .function = m_call.function,
                  .path = journal::escaped(to),
                  .from = journal::escaped(from),
                  .after = state});
}

void JournalWriter::setCall(CurrentCall call)
{
    settle(m_call.number == 0);
    m_call = std::move(call);
}

void JournalWriter::settle()
{
    settle(false);
}

std::optional<struct stat> JournalWriter::statusOf(const std::string &path) const
{
    const OrErrno<Descriptor> folder = m_hostFolders->folderOf(path);
    struct stat status{};
    if (!folder || ::fstatat(folder->get(), leafOf(path).c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0)
        return std::nullopt;
    return status;
}

std::set<std::string> JournalWriter::heldPaths(const std::string &top) const
{
    std::set<std::string> held;
    std::optional<std::set<std::pair<dev_t, ino_t>>> writable;
    for (auto each = m_open.lower_bound(top); each != m_open.end() && each->first.starts_with(top); ++each) {
        const auto &[path, change] = *each;
        const std::optional<struct stat> status =
            change.isOpened && liesWithin(path, top) ? statusOf(path) : std::nullopt;
        if (status && !writable)
            writable = filesOpenForWriting();
        if (status && writable->contains({status->st_dev, status->st_ino}))
            held.insert(path);
    }
    return held;
}

void JournalWriter::endIdle()
{
    m_hasNews = false;
    const std::set<std::string> held = heldPaths();
    for (auto each = m_open.begin(); each != m_open.end(); m_keepUp())
        each = held.contains(each->first) ? std::next(each) : end(each);
}

void JournalWriter::settle(bool callBegins)
{
    m_hasNews = false;
    const std::set<std::string> held = heldPaths();
    std::vector<std::string> toKeepAgain;
    for (auto each = m_open.begin(); each != m_open.end(); m_keepUp()) {
        auto &[path, change] = *each;
        // The tool may already be at work on the call that begins, through a descriptor that it has kept.
        const std::optional<struct stat> status =
            callBegins && change.isCarried ? statusOf(path) : std::nullopt;
        if ((status && isFresh(status->st_ctim)) || (held.contains(path) && isUnchanged(path, change))) {
            change.isCarried = true;
            ++each;
            continue;
        }
        if (held.contains(path))
            toKeepAgain.push_back(path);
        each = end(each);
    }
    for (const std::string &path : toKeepAgain)
        beginAgain(path, Occasion::Carried);
}

bool JournalWriter::isFull()
{
    if (m_lineBytes > m_maxBytes / 8 && !std::exchange(m_isFull, true))
        note({.number = m_next++, .time = nowMillis(), .overflow = true});
    return m_isFull;
}

OrErrno<> JournalWriter::write(const journal::Line &line)
{
    const std::string text = (m_endsTorn ? "\n" : "") + journal::textOf(line);
    const ssize_t written = ::write(m_lines.get(), text.data(), text.size());
    TRY(succeeded(written));
    m_lineBytes += written;
    m_endsTorn = written < std::ssize(text);
    return m_endsTorn ? fail(Errno{ENOSPC}) : OrErrno<>();
}

} // namespace glovebox::launcher
