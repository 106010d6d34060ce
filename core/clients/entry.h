#pragma once

#include "base/json_fwd.h"
#include "clients/glovebox_call.h"
#include "clients/known_clients.h"

#include <QMap>

namespace glovebox {

/// One server in a client's file.
struct Entry {
    QString name;
    QStringList path;        ///< Of the entry within the file.
    QStringList commandPath; ///< Of its command. "args" and "env" stand beside that.
    QString project;         ///< The folder that it is for, if it is not for all.

    QString command;
    QStringList arguments;
    QMap<QString, QString> variables;
    QStringList passedVariables; ///< The names of those that the client takes from its own environment.
    QString variablesFile;
    QString workingFolder;
    QString url; ///< Of a remote server.
    QMap<QString, QString> headers;
    QMap<QString, QString> logIn; ///< Its OAuth settings, by their names in lower case and without "_".
    qint64 callMillis = 0;        ///< How long the client is told to wait for a call. Zero if it is not.
    bool isDisabled = false;
    bool limitsFunctions = false; ///< It has a list of those that the client is to use, or to leave out.
    bool isMalformed = false;     ///< Its "args" or "env" has another shape than a client expects.
    bool isShared = false;        ///< See ConfigNode.
    EntryForm form = EntryForm::Usual;
    Enclosure enclosure = Enclosure::None; ///< Of its client.
    QStringList hostWords; ///< "flatpak-spawn --host" and its options, if they stand before the command.

    /// The host words, the command and its arguments.
    [[nodiscard]] QStringList words() const;
    /// The members that say what is started, in its form.
    [[nodiscard]] Json launchAsJson() const;
    [[nodiscard]] QStringList argumentsPath() const;
    [[nodiscard]] QStringList variablePath(const QString &variable) const;
    /// Those that its `variablesFile` sets. Empty if that cannot be read.
    [[nodiscard]] QMap<QString, QString> variablesInFile(const QString &home) const;
    /// Nothing unless it starts a tool through Glovebox.
    [[nodiscard]] std::optional<GloveboxCall> gloveboxCall() const;
    /// With "~" and those of the clients' variables filled in that mean the same whenever the client starts
    /// it.
    [[nodiscard]] QString expanded(const QString &text, const QString &home) const;
    /// The absolute path that `text` names, as far as that can be known outside the client. Else empty.
    [[nodiscard]] QString pathOf(const QString &text, const QString &home) const;
    /// The folders of its own PATH, as they are written. Windows spells that name in any capitals.
    [[nodiscard]] QStringList searchPath() const;

    bool operator==(const Entry &) const = default;
};

/// There must be a value at `path`.
Entry readEntry(const ConfigNode &root, const QStringList &path, const QString &project);
/// Under any of the names that clients give their list of servers.
QList<Entry> entriesIn(const ConfigNode &root, const ClientFile &file);
/// What takes a command out of a Flatpak. It passes on only the variables that it is given as options.
QStringList hostWordsFor(const QMap<QString, QString> &variables);
/// The name and the value, if the host word is such an option.
std::optional<std::pair<QString, QString>> variableIn(const QString &hostWord);
/// Whether the client fills in part of it, as in "${input:token}" or "{env:TOKEN}".
bool hasClientVariable(const QString &text);
/// The parts before, between and after those, and a leading "~".
QStringList literalPartsOf(const QString &text);

} // namespace glovebox
