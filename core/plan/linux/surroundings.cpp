#include "base/paths.h"
#include "plan/view.h"

#include <QFile>
#include <QFileInfo>

#include <elf.h>

namespace glovebox {
namespace {

template<typename Record>
bool readRecord(QFile &file, quint64 offset, Record &record)
{
    return file.seek(static_cast<qint64>(offset))
           && file.read(reinterpret_cast<char *>(&record), sizeof record) == sizeof record;
}

/// Empty for a script, or a program that needs none.
QString loaderOf(const QString &program)
{
    constexpr quint64 longestPath = 4096;
    QFile file(program);
    Elf64_Ehdr header{};
    if (!file.open(QIODevice::ReadOnly) || !readRecord(file, 0, header)
        || std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 || header.e_ident[EI_CLASS] != ELFCLASS64)
        return {};
    Elf64_Phdr segment{};
    for (quint64 index = 0;
         index < header.e_phnum && readRecord(file, header.e_phoff + index * sizeof segment, segment);
         ++index) {
        if (segment.p_type == PT_INTERP && file.seek(static_cast<qint64>(segment.p_offset)))
            return QString::fromUtf8(
                file.read(static_cast<qint64>(std::min<quint64>(segment.p_filesz, longestPath))).constData());
    }
    return {};
}

/// A link may lead anywhere, so it is followed only to another of the parts.
QStringList partsOf(const QString &prefix, QStringView names)
{
    QStringList parts;
    for (const QStringView name : names.split(u' '))
        parts.append(prefix + u'/' + name.toString());
    QStringList found = parts;
    found.removeIf([&](const QString &part) { return !isWithinAny(resolvedPath(part), parts); });
    return found;
}

QStringList partsOfInstallation(const QString &file, const QString &home)
{
    for (const QString &store : {u"/nix/store"_s, u"/gnu/store"_s}) {
        if (isWithin(file, store))
            return {store};
    }
    if (const QString brew = file.left(file.indexOf(u"/Cellar/")); brew != file && !isWithin(home, brew))
        return partsOf(brew, u"Cellar opt lib share etc/openssl@3/cert.pem etc/openssl@3/certs "
                             u"etc/openssl@3/openssl.cnf etc/ca-certificates etc/ld.so.cache");
    const QString prefix = parentOf(parentOf(file));
    if (nameOf(parentOf(file)) != u"bin" || isWithin(home, prefix))
        return {};
    if (QFileInfo::exists(prefix + u"/conda-meta"_s))
        return partsOf(prefix, u"bin lib share ssl/cacert.pem ssl/cert.pem ssl/certs ssl/openssl.cnf");
    // Every Java has this beside its "bin".
    return QFileInfo::exists(prefix + u"/release"_s) && nameOf(file) == u"java"
               ? partsOf(prefix, u"bin lib conf release jre")
               : QStringList();
}

} // namespace

QStringList surroundingsOf(const QString &program, const QString &home)
{
    const QString file = resolvedPath(program);
    if (program.isEmpty() || isWithin(file, u"/usr/bin"))
        return {};
    QStringList places = partsOfInstallation(file, home);
    // A loader of its own lies among the C library that goes with it.
    const QString loader = loaderOf(file);
    const QString folder = parentOf(resolvedPath(loader));
    if (loader.startsWith(u'/') && nameOf(resolvedPath(loader)).startsWith(u"ld")
        && QFileInfo(loader).isFile()
        && QStringList{u"lib"_s, u"lib32"_s, u"lib64"_s}.contains(nameOf(folder)))
        places << folder << loader;
    return places;
}

} // namespace glovebox
