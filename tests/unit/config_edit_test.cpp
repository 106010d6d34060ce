#include "base/files.h"
#include "clients/backups.h"
#include "clients/config_file.h"
#include "clients/entry_edit.h"
#include "support/property.h"
#include "support/test_home.h"

#include <QStringEncoder>

using namespace glovebox;
using namespace glovebox::testing;

namespace {

QByteArray anyOf(const QByteArrayList &choices)
{
    return choices[*rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, choices.size()))];
}

bool perhaps()
{
    return anyOf({"", "yes"}) == "yes";
}

bool mostly()
{
    return anyOf({"", "yes", "yes", "yes"}) == "yes";
}

/// Writes files of one to three servers in the many ways that people and programs do. "TOKEN" is in each
/// token.
class ConfigGenerator {
public:
    QByteArray json()
    {
        m_gaps = {"", " ", "\n", "\n\t\t", " /* a, \"b\" } */ ", " // c ]\n    "};
        QByteArrayList servers;
        for (const QByteArray &name : serverNames())
            servers.append(jsonMember(name, bracketed('{', fields(false), '}')));
        QByteArrayList top{
            jsonMember(anyOf({"\"mcpServers\"", "\"servers\""}), bracketed('{', servers, '}'))};
        top.insert(perhaps() ? 0 : 1, jsonMember("\"history\"", "[1.50, \"é\\ud83d\", {\"command\": null}]"));
        return withLineEnds(gap() + bracketed('{', top, '}') + gap());
    }

    QByteArray toml()
    {
        m_gaps = {"", " ", "\n", " # c ]\n  "};
        QByteArray text = "model = 'é' # first\n";
        for (const QByteArray &name : serverNames()) {
            const QByteArray table = "mcp_servers." + name;
            text += anyOf({"", "\n", "# about it\n"}) + '[' + table + "]\n";
            for (const QByteArray &field : fields(true))
                text += anyOf({"", "  "}) + field + anyOf({"\n", " # é\n", "\n\n"});
            text += anyOf({"", "env = { API_KEY = 'TOKEN-é-1', N = \"1\" }\n",
                           "env.API_KEY = \"TOKEN\\u002d2\"\n",
                           "[other" + QByteArray::number(text.size()) + "]\n[" + table
                               + ".env]\nAPI_KEY = \"\"\"\nTOKEN-3\"\"\"\n"});
        }
        return withLineEnds(perhaps() ? text : text.trimmed());
    }

private:
    static QByteArrayList serverNames()
    {
        return QByteArrayList{"\"one\"", "\"t.wö\"", "\"th\\u0072ee\""}.mid(anyOf({"", "1", "12"}).size());
    }
    static QByteArray withLineEnds(QByteArray text) { return perhaps() ? text : text.replace("\n", "\r\n"); }
    [[nodiscard]] QByteArray gap() const { return anyOf(m_gaps); }
    [[nodiscard]] QByteArray jsonMember(const QByteArray &key, const QByteArray &value) const
    {
        return key + gap() + ':' + gap() + value;
    }

    [[nodiscard]] QByteArray bracketed(char opener, const QByteArrayList &parts, char closer) const
    {
        QByteArray text(1, opener);
        for (qsizetype index = 0; index < parts.size(); ++index)
            text += gap() + parts[index] + gap() + (index + 1 < parts.size() || perhaps() ? "," : "");
        return text + gap() + closer;
    }

    [[nodiscard]] QByteArrayList fields(bool isToml) const
    {
        const auto field = [&](const QByteArray &key, const QByteArray &value) {
            return isToml ? key + anyOf({"=", " = "}) + value : jsonMember('"' + key + '"', value);
        };
        QByteArrayList words;
        while (mostly())
            words.append(anyOf({"\"-y\"", "\"~/Nötes\"", "\"${workspaceFolder}\"", "\"a\\\\b\"",
                                "\"--token=TOKEN\\u0026\\\"x\"", "8080"}));
        QByteArrayList all{field("command", anyOf({"\"npx\"", "\"n\\u0070x\""}))};
        if (mostly())
            all.insert(perhaps() ? 0 : 1, field("args", bracketed('[', words, ']')));
        if (!isToml && perhaps())
            all.prepend(
                field("env", bracketed('{', {field("API_KEY", "\"TOKEN\\/é\""), field("PORT", "80")}, '}')));
        if (perhaps())
            all.append(field("disabled", "false"));
        return all;
    }

    QByteArrayList m_gaps;
};

struct Redirected {
    EntryEdit edit;
    Respellings respellings;
    QMap<QString, QString> secrets;
};

Entry entryAt(const ConfigDocument &document, qsizetype index)
{
    return entriesIn(document.root(), {}).at(index);
}

Redirected redirect(ConfigDocument &document, qsizetype index, qsizetype launcherWords)
{
    const Entry entry = entryAt(document, index);
    auto [edit, respellings] =
        redirectEntry(document, entry, u"/bin/glovebox"_s, {{}, u"tool"_s, u"1"_s}, launcherWords, u"/h"_s)
            .value();
    QMap<QString, QString> secrets;
    for (const Token &token : tokensIn(entry))
        secrets.insert(token.key, token.value);
    return {edit, respellings, secrets};
}

Result<> revert(ConfigDocument &document, qsizetype index, const Redirected &done)
{
    return revertEntry(document, entryAt(document, index), done.edit, done.respellings, done.secrets);
}

ConfigDocument parsed(const QByteArray &text, Syntax syntax = Syntax::Jsonc)
{
    return ConfigDocument::parse(text, syntax, u"the file"_s).value();
}

} // namespace

class ConfigEditTest : public QObject {
    Q_OBJECT

private slots:
    void protectThenRestoreIsTheIdentity()
    {
        QVERIFY(holds([] {
            const bool isToml = perhaps();
            const QByteArray original = isToml ? ConfigGenerator().toml() : ConfigGenerator().json();
            RC_LOG() << original.toStdString();
            ConfigDocument document = parsed(original, isToml ? Syntax::Toml : Syntax::Jsonc);
            QList<Redirected> done;
            for (const Entry &entry : entriesIn(document.root(), {})) {
                const qsizetype launcherWords = *rc::gen::inRange<qsizetype>(0, entry.arguments.size() + 1);
                done.append(redirect(document, done.size(), launcherWords));
                RC_ASSERT(entryAt(document, done.size() - 1).gloveboxCall().value().serverArguments.size()
                          == entry.arguments.size() - launcherWords);
            }
            RC_ASSERT(!done.isEmpty() && !document.text().contains("TOKEN"));
            for (qsizetype index = 0; index < done.size(); ++index)
                RC_ASSERT(revert(document, index, done[index]).has_value());
            RC_ASSERT(document.text().toStdString() == original.toStdString());
        }));
    }

    void addThenRemoveIsTheIdentity()
    {
        QVERIFY(holds([] {
            const bool isToml = perhaps();
            const QByteArray original = isToml ? ConfigGenerator().toml() : ConfigGenerator().json();
            RC_LOG() << original.toStdString();
            ConfigDocument document = parsed(original, isToml ? Syntax::Toml : Syntax::Jsonc);
            const QStringList path{entryAt(document, 0).path.first(), u"new.one"_s};
            RC_ASSERT(document.add(path, {{"command", "x"}, {"args", Json::array({"\"y\""})}}).has_value());
            RC_ASSERT(entriesIn(document.root(), {}).last().arguments.join(u' ').toStdString() == "\"y\"");
            RC_ASSERT(document.remove(path).has_value());
            RC_ASSERT(document.text().toStdString() == original.toStdString());
        }));
    }

    void anEditTouchesOnlyItsValuesAndRestoreKeepsLaterOnes()
    {
        const QByteArray original =
            "{\"servers\": {\"a\": {\n\t\"command\": \"npx\", // Runs it\n\t\"args\": "
            "[\n\t\t\"pkg\",\n\t\t\"/n\" // Notes\n\t],\n"
            "\t\"env\": {\"API_KEY\": \"0123456789ab\", \"MODE\": \"${input:mode}\"}}}}";
        ConfigDocument document = parsed(original);
        Redirected done = redirect(document, 0, 1);
        QCOMPARE(document.text(),
                 QByteArray(original)
                     .replace("npx", "/bin/glovebox")
                     .replace("\"pkg\"", "\"run\",\n\t\t\"tool\",\n\t\t\"--entry\",\n\t\t\"1\",\n\t\t\"--\"")
                     .replace("0123456789ab", "@secret:API_KEY@"));

        const auto editedLater = [](QByteArray text) {
            return text.replace("\"/n\"", "\"/n\", \"/more\"")
                .replace("\"a\": {", "\"renamed\": {\"off\": true,");
        };
        document = parsed(editedLater(document.text()));
        done.secrets[u"API_KEY"_s] = u"rotated"_s;
        VERIFY_OK(revert(document, 0, done));
        QCOMPARE(document.text(), editedLater(original).replace("0123456789ab", "rotated"));
    }

    void anEntryIsAddedInTheStyleOfItsFile()
    {
        const auto added = [](const QByteArray &text, Syntax syntax) {
            ConfigDocument document = parsed(text, syntax);
            return document.add({u"s"_s, u"t"_s}, {{"command", "x"}}) ? document.text()
                                                                      : QByteArray("(failed)");
        };
        QCOMPARE(added("", Syntax::Jsonc),
                 "{\n  \"s\": {\n    \"t\": {\n      \"command\": \"x\"\n    }\n  }\n}\n");
        QCOMPARE(added("{\r\n\t\"s\": {}\r\n}", Syntax::Jsonc),
                 "{\r\n\t\"s\": {\r\n\t\t\"t\": {\r\n\t\t\t\"command\": \"x\"\r\n\t\t}\r\n\t}\r\n}");
        QCOMPARE(added("a = 1\n", Syntax::Toml), "a = 1\n\n[s.t]\ncommand = \"x\"\n");
        QCOMPARE(added("s = { u = {} }", Syntax::Toml), "s = { u = {}, t = {command = \"x\"} }");
        QCOMPARE(added("{\"s\": []}", Syntax::Jsonc), "(failed)");
    }

    void aFileWithAnErrorIsNotRead()
    {
        for (const QByteArray &text :
             QByteArrayList{"{\"a\": {", "{\"a\": 1 \"b\": 2}", "{} {}", "{\"a\": \"C:\\Users\"}",
                            "{\"a\": tru}", "{} /* ", "[]", "{,}", "{\"a\":" + QByteArray(100'000, '[')})
            QVERIFY2(!ConfigDocument::parse(text, Syntax::Jsonc, {}), text.left(50).constData());
        VERIFY_CONTAINS(messageOf(ConfigDocument::parse("a = 1\nb = ", Syntax::Toml, {}).error()),
                        u"line 2"_s);
        QVERIFY(!ConfigDocument::parse(QByteArray("a.").repeated(500'000) + "a = 1", Syntax::Toml, {}));
    }

    void aFileOfCountlessValuesIsRefused()
    {
        const QByteArray zeros = QByteArray("0,").repeated(15'000'000);
        VERIFY_CONTAINS(
            messageOf(ConfigDocument::parse("{\"a\": [" + zeros + "0]}", Syntax::Jsonc, {}).error()),
            u"more than 1000000 values"_s);
        VERIFY_CONTAINS(messageOf(ConfigDocument::parse("a = [" + zeros + "0]", Syntax::Toml, {}).error()),
                        u"more than 1000000 values"_s);
        VERIFY_CONTAINS(messageOf(ConfigDocument::parse('{' + QByteArray("\"a\":0,").repeated(20'000) + '}',
                                                        Syntax::Jsonc, {})
                                      .error()),
                        u"more than 10000 members"_s);
    }

    void theFileKeepsItsEncodingModeAndLink()
    {
        const TestHome home;
        const QFile::Permissions mode =
            QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser | QFile::ReadGroup;
        const ClientFile file{.path = home.link(u"mcp.json"_s, home.write(u"dotfiles/real"_s, {}))};
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            const auto encoded = [&](const QString &text) -> QByteArray {
                return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
            };
            QVERIFY(
                QFile::setPermissions(home.write(u"dotfiles/real"_s, encoded(u"{\"é\": \"old\"}"_s)), mode));
            VERIFY_OK(editConfig(home.locations(), file, [](ConfigDocument &document) {
                return document.setText({u"é"_s}, u"new"_s);
            }));
            QCOMPARE(home.read(u"dotfiles/real"_s), encoded(u"{\"é\": \"new\"}"_s));
            const Backups backups(home.locations(), file);
            QCOMPARE(backups.read(backups.versions().last().number).value(), encoded(u"{\"é\": \"old\"}"_s));
        }
        QVERIFY(QFileInfo(file.path).isSymLink());
        QCOMPARE(QFile::permissions(file.path), mode);
    }

    void aConcurrentChangeWins()
    {
        const TestHome home;
        const ClientFile file{.path = home.write(u"c/mcp.json"_s, "{\"a\": \"old\"}")};
        const Result<> edited = editConfig(home.locations(), file, [&](ConfigDocument &document) {
            home.write(u"c/mcp.json"_s, "{\"a\": \"theirs\"}");
            return document.setText({u"a"_s}, u"ours"_s);
        });
        VERIFY_CONTAINS(messageOf(edited.error()), u"another program"_s);
        QCOMPARE(home.read(u"c/mcp.json"_s), "{\"a\": \"theirs\"}");
        QCOMPARE(home.snapshot(u"c"_s).size(), 1);
    }
};

GLOVEBOX_TEST(ConfigEditTest);
#include "config_edit_test.moc"
