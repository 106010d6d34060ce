#pragma once

#include "store/store.h"

/// A tool's secrets, by key: one of its manifest's settings, or else the name of a variable that it is given.
/// These functions may wait for the keychain, so the window calls them in the background.
namespace glovebox {

using SecretValues = QMap<QString, QString>;

/// Without a `binding` it keeps the one that it had or, at first, takes the manifest's.
Result<Secret> setSecret(const Store &store, const QString &tool, const QString &key, const QString &value,
                         const std::optional<Binding> &binding = {});
/// One with no hosts unbinds it.
Result<> bindSecret(const Store &store, const QString &tool, const QString &key, const Binding &binding);
Result<> unsetSecret(const Store &store, const QString &tool, const QString &key);

/// Checks what the user typed, and makes it fit to be stored.
Result<Binding> vetBinding(Binding binding);
/// A binding grants nothing. Empty unless the secret has a host that the tool may not connect to.
QString warningAboutBinding(const Tool &tool, const QString &key);

/// The binding that a value for `key` gets unless the user names one: the one that it has, or its manifest's.
Result<Binding> usualBindingOf(const Tool &tool, const QString &key);
/// Returns the secret that it replaces.
Secret putSecret(Tool &tool, const QString &key, const Secret &secret);

/// Fills in Secret::isMasked where that is not known. `values` are those of the tool's secrets, in their
/// order.
void noteWhichAreMasked(const Store &store, const Tool &tool, const QStringList &values);

/// All of them, or an error: a tool never starts with one missing.
Result<SecretValues> revealSecrets(const Locations &locations, const Tool &tool);

/// Takes those of the KEY=VALUE `assignments` that set one of the manifest's sensitive settings.
SecretValues takeSecrets(QStringList &assignments, const Manifest &manifest);

} // namespace glovebox
