#include "model/virtual_environment.h"
#include "base/files.h"
#include "base/paths.h"
#include <QDir>
#include <QRegularExpression>

namespace glovebox {

QString VirtualEnvironment::programs() const
{
    return folder + (system == System::Windows ? u"/Scripts"_s : u"/bin"_s);
}

QString VirtualEnvironment::program(const QString &name) const
{
    return programs() + u'/' + name + (system == System::Windows ? u".exe"_s : QString());
}

QString VirtualEnvironment::python() const
{
    return program(u"python"_s);
}

QString VirtualEnvironment::sitePackages() const
{
    if (system == System::Windows)
        return folder + u"/Lib/site-packages"_s;
    return u"%1/lib/%2/site-packages"_s.arg(
        folder, QDir(folder + u"/lib"_s).entryList({u"py*"_s}, QDir::Dirs).value(0));
}

QString VirtualEnvironment::basePython() const
{
    static const QRegularExpression setting(uR"(^home *= *(.*\S))"_s, QRegularExpression::MultilineOption);
    const QString text = QString::fromUtf8(readFile(folder + u"/pyvenv.cfg"_s, 1 << 20).value_or(""));
    const QString home = setting.match(text).captured(1).replace(u'\\', u'/');
    // A look at a share would log the user in to its server.
    return isAbsolute(home, system) && !home.startsWith(u"//") ? home + u"/python.exe"_s : QString();
}

bool VirtualEnvironment::isScript(const QString &name) const
{
    // On Windows it is a small launcher with the script in a zip archive, which Python takes for a program.
    if (system == System::Windows)
        return readFile(program(name), 1 << 20).value_or("").contains("__main__.py");
    QFile file(program(name));
    return QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) && file.read(2) == "#!";
}

} // namespace glovebox
