<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<extra-credit>Model-translated: written by a language model, and not reviewed by a native speaker.</extra-credit>
<context>
    <name>Glovebox</name>
    <message>
        <source>  (not found)</source>
        <translation>  (nicht gefunden)</translation>
    </message>
    <message>
        <source> (deprecated)</source>
        <translation> (veraltet)</translation>
    </message>
    <message>
        <source>%1 %2 has other files.</source>
        <translation>%1 %2 hat andere Dateien.</translation>
    </message>
    <message>
        <source>%1 %2 is added.</source>
        <translation>%1 %2 ist hinzugekommen.</translation>
    </message>
    <message>
        <source>%1 %2 is missing.</source>
        <translation>%1 %2 fehlt.</translation>
    </message>
    <message>
        <source>%1 %2, speaking MCP %3</source>
        <translation>%1 %2, spricht MCP %3</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (always used, says %2)</source>
        <translation>%1 (laut %2 immer verwendet)</translation>
    </message>
    <message>
        <source>%1 (asleep)</source>
        <translation>%1 (ruht)</translation>
    </message>
    <message>
        <source>%1 (default: %2)</source>
        <translation>%1 (Standard: %2)</translation>
    </message>
    <message>
        <source>%1 (local)</source>
        <translation>%1 (lokal)</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (KI-übersetzt)</translation>
    </message>
    <message>
        <source>%1 (never used, says %2)</source>
        <translation>%1 (laut %2 nie verwendet)</translation>
    </message>
    <message>
        <source>%1 (only if you add “all”)</source>
        <translation>%1 (nur wenn Sie „all“ anfügen)</translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation>%1 (optional)</translation>
    </message>
    <message>
        <source>%1 (your administrator's)</source>
        <translation>%1 (von Ihrem Administrator)</translation>
    </message>
    <message>
        <source>%1 First: %2. Then: %3.</source>
        <translation>%1 Zuerst: %2. Dann: %3.</translation>
    </message>
    <message>
        <source>%1 Only entries that were seen earlier are shown.</source>
        <translation>%1 Es werden nur früher gesehene Einträge gezeigt.</translation>
    </message>
    <message>
        <source>%1 This run goes without “%2”.</source>
        <translation>%1 Dieser Lauf kommt ohne „%2“ aus.</translation>
    </message>
    <message>
        <source>%1 already has another server called “%2”.</source>
        <translation>%1 hat bereits einen anderen Server namens „%2“.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiterer Pfad</numerusform>
            <numerusform>%1 und %n weitere Pfade</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 answered in %2</source>
        <translation>%1 antwortete nach %2</translation>
    </message>
    <message>
        <source>%1 answered with status %2. %3</source>
        <translation>%1 hat mit Status %2 geantwortet. %3</translation>
    </message>
    <message>
        <source>%1 asks for a log-in, or does not exist.</source>
        <translation>%1 verlangt eine Anmeldung oder existiert nicht.</translation>
    </message>
    <message>
        <source>%1 becomes the linked tool “%2”, which can read all of that folder.</source>
        <translation>%1 wird zum verknüpften Tool „%2“, das diesen ganzen Ordner lesen kann.</translation>
    </message>
    <message>
        <source>%1 becomes the tool “%2”.</source>
        <translation>%1 wird zum Tool „%2“.</translation>
    </message>
    <message>
        <source>%1 called its function “%2”. If you allow this, the next call will work.</source>
        <translation>%1 hat seine Funktion „%2“ aufgerufen. Wenn Sie dies erlauben, gelingt der nächste Aufruf.</translation>
    </message>
    <message>
        <source>%1 calls itself %2.</source>
        <translation>%1 nennt sich %2.</translation>
    </message>
    <message>
        <source>%1 can no longer start it.</source>
        <translation>%1 kann es nicht mehr starten.</translation>
    </message>
    <message>
        <source>%1 cannot be examined, so it cannot be protected.</source>
        <translation>%1 lässt sich nicht untersuchen und daher nicht schützen.</translation>
    </message>
    <message>
        <source>%1 cannot be granted: %2</source>
        <translation>%1 kann nicht gewährt werden: %2</translation>
    </message>
    <message>
        <source>%1 cannot be granted: %2.</source>
        <translation>%1 kann nicht gewährt werden: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be granted: anybody can get a name there.</source>
        <translation>%1 kann nicht gewährt werden: Dort kann jeder einen Namen bekommen.</translation>
    </message>
    <message>
        <source>%1 cannot be installed. %2</source>
        <translation>%1 kann nicht installiert werden. %2</translation>
    </message>
    <message>
        <source>%1 cannot be linked: the tool could read all of your files, or keys.</source>
        <translation>%1 kann nicht verknüpft werden: Das Tool könnte alle Ihre Dateien oder Schlüssel lesen.</translation>
    </message>
    <message>
        <source>%1 cannot be read at line %2: %3.</source>
        <translation>%1 ist in Zeile %2 nicht lesbar: %3.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”.</source>
        <translation>%1 kann nicht „%2“ sein.</translation>
    </message>
    <message>
        <source>%1 cannot use “%2” until you log in to</source>
        <translation>%1 kann „%2“ erst verwenden, wenn Sie sich hier anmelden:</translation>
    </message>
    <message>
        <source>%1 cannot use “%2” until you log in.</source>
        <translation>%1 kann „%2“ erst nutzen, wenn Sie sich anmelden.</translation>
    </message>
    <message numerus="yes">
        <source>%1 changed %Ln files.</source>
        <translation>
            <numerusform>%1 hat %Ln Datei geändert.</numerusform>
            <numerusform>%1 hat %Ln Dateien geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 chooses where the package comes from.</source>
        <translation>%1 bestimmt, woher das Paket kommt.</translation>
    </message>
    <message>
        <source>%1 comes only as source, and has to be built.</source>
        <translation>%1 liegt nur als Quellcode vor und muss gebaut werden.</translation>
    </message>
    <message>
        <source>%1 could be read in two ways</source>
        <translation>%1 ließ sich auf zwei Arten lesen</translation>
    </message>
    <message>
        <source>%1 could not be decrypted. %2</source>
        <translation>%1 konnte nicht entschlüsselt werden. %2</translation>
    </message>
    <message>
        <source>%1 could not be looked up: %2.</source>
        <translation>%1 konnte nicht aufgelöst werden: %2.</translation>
    </message>
    <message>
        <source>%1 could not be reached. %2</source>
        <translation>%1 war nicht erreichbar. %2</translation>
    </message>
    <message>
        <source>%1 could not be started</source>
        <translation>%1 konnte nicht gestartet werden</translation>
    </message>
    <message>
        <source>%1 could not tell what it would run: %2</source>
        <translation>%1 konnte nicht angeben, was es ausführen würde: %2</translation>
    </message>
    <message>
        <source>%1 did not answer on port %2: %3.</source>
        <translation>%1 hat auf Port %2 nicht geantwortet: %3.</translation>
    </message>
    <message>
        <source>%1 did not answer with a list of servers.</source>
        <translation>%1 hat nicht mit einer Liste von Servern geantwortet.</translation>
    </message>
    <message>
        <source>%1 did not answer. %2</source>
        <translation>%1 hat nicht geantwortet. %2</translation>
    </message>
    <message>
        <source>%1 did not get your consent</source>
        <translation>%1 erhielt Ihre Zustimmung nicht</translation>
    </message>
    <message>
        <source>%1 did not name a version of %2 and its index.</source>
        <translation>%1 hat keine Version von %2 samt Index genannt.</translation>
    </message>
    <message>
        <source>%1 did not prove who it is, and was sent no secret: %2.</source>
        <translation>%1 hat seine Identität nicht nachgewiesen und kein Geheimnis erhalten: %2.</translation>
    </message>
    <message>
        <source>%1 did not tell within %2 seconds what it would run.</source>
        <translation>%1 hat nicht innerhalb von %2 Sekunden angegeben, was es ausführen würde.</translation>
    </message>
    <message>
        <source>%1 does not ask for a log-in.</source>
        <translation>%1 verlangt keine Anmeldung.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>%1 does not lead to a public address</source>
        <translation>%1 führt zu keiner öffentlichen Adresse</translation>
    </message>
    <message>
        <source>%1 does not name one program to start.</source>
        <translation>%1 nennt nicht genau ein zu startendes Programm.</translation>
    </message>
    <message>
        <source>%1 does not offer PKCE, without which a log-in could be stolen.</source>
        <translation>%1 bietet kein PKCE an; ohne PKCE könnte eine Anmeldung gestohlen werden.</translation>
    </message>
    <message>
        <source>%1 does not say how to log in there.</source>
        <translation>%1 gibt nicht an, wie man sich dort anmeldet.</translation>
    </message>
    <message>
        <source>%1 ended its reply without an answer in MCP.</source>
        <translation>%1 hat die Übertragung ohne eine MCP-Antwort beendet.</translation>
    </message>
    <message>
        <source>%1 ends in a torn line, as after a crash. The rest is intact.</source>
        <translation>%1 endet mit einer abgerissenen Zeile, wie nach einem Absturz. Der Rest ist unversehrt.</translation>
    </message>
    <message>
        <source>%1 enforced, %2 watched, %3 unavailable</source>
        <translation>%1 erzwungen, %2 überwacht, %3 nicht verfügbar</translation>
    </message>
    <message>
        <source>%1 failed after %2</source>
        <translation>%1 schlug nach %2 fehl</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>%1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>%1 has an entry, “%2”, that %3.</source>
        <translation>%1 hat einen Eintrag „%2“, der %3.</translation>
    </message>
    <message>
        <source>%1 has changed</source>
        <translation>%1 hat sich geändert</translation>
    </message>
    <message>
        <source>%1 has changed.</source>
        <translation>%1 hat sich geändert.</translation>
    </message>
    <message>
        <source>%1 has no branch or tag “%2”.</source>
        <translation>%1 hat keinen Branch und kein Tag „%2“.</translation>
    </message>
    <message>
        <source>%1 has no bundle, npm project or Python project to install.</source>
        <translation>%1 enthält kein Bundle, npm-Projekt oder Python-Projekt zum Installieren.</translation>
    </message>
    <message>
        <source>%1 has no commit %2.</source>
        <translation>%1 hat keinen Commit %2.</translation>
    </message>
    <message>
        <source>%1 has no manifest.json.</source>
        <translation>%1 hat keine manifest.json.</translation>
    </message>
    <message>
        <source>%1 has no tool named “%2”.</source>
        <translation>%1 enthält kein Tool namens „%2“.</translation>
    </message>
    <message>
        <source>%1 has this tool already.</source>
        <translation>%1 hat dieses Tool bereits.</translation>
    </message>
    <message>
        <source>%1 has to be built, by its script “prepare”.</source>
        <translation>%1 muss mit seinem Skript „prepare“ gebaut werden.</translation>
    </message>
    <message>
        <source>%1 has “%2” twice.</source>
        <translation>%1 enthält „%2“ zweimal.</translation>
    </message>
    <message>
        <source>%1 holds all of your files, so it is not copied into a tool.</source>
        <translation>%1 enthält alle Ihre Dateien und wird daher nicht in ein Tool kopiert.</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form.</source>
        <translation>%1 enthält kein Zertifikat im PEM-Format.</translation>
    </message>
    <message>
        <source>%1 holds programs that run outside the sandbox.</source>
        <translation>%1 enthält Programme, die außerhalb der Sandbox laufen.</translation>
    </message>
    <message>
        <source>%1 hosts</source>
        <translation>%1 Hosts</translation>
    </message>
    <message>
        <source>%1 is %2, not %3.</source>
        <translation>%1 hat Version %2, nicht %3.</translation>
    </message>
    <message>
        <source>%1 is a link, which cannot be installed on Windows.</source>
        <translation>%1 ist ein Link und lässt sich unter Windows nicht installieren.</translation>
    </message>
    <message>
        <source>%1 is a linked git worktree. For git to work there: glovebox grant %2 %3</source>
        <translation>%1 ist ein verknüpfter git-Worktree. Damit git dort funktioniert: glovebox grant %2 %3</translation>
    </message>
    <message>
        <source>%1 is a single file: its protection ends if it is replaced during the run.</source>
        <translation>%1 ist eine einzelne Datei: Ihr Schutz endet, wenn sie während des Laufs ersetzt wird.</translation>
    </message>
    <message>
        <source>%1 is a socket, pipe or device.</source>
        <translation>%1 ist ein Socket, eine Pipe oder ein Gerät.</translation>
    </message>
    <message>
        <source>%1 is archived. It can still be installed, and %2 is maintained.</source>
        <translation>%1 ist archiviert. Es lässt sich weiterhin installieren; gepflegt wird %2.</translation>
    </message>
    <message>
        <source>%1 is at work</source>
        <translation>%1 arbeitet</translation>
    </message>
    <message>
        <source>%1 is calling its function “%2”.</source>
        <translation>%1 ruft seine Funktion „%2“ auf.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation>%1 ist beschädigt: %2.</translation>
    </message>
    <message>
        <source>%1 is flagged. %2</source>
        <translation>%1 ist auffällig. %2</translation>
    </message>
    <message>
        <source>%1 is forbidden by your administrator</source>
        <translation>%1 ist von Ihrem Administrator verboten</translation>
    </message>
    <message>
        <source>%1 is gone or cannot be read, and Glovebox did not erase it.</source>
        <translation>%1 fehlt oder ist nicht lesbar, wurde aber nicht von Glovebox gelöscht.</translation>
    </message>
    <message>
        <source>%1 is granted but does not exist, so this run goes without it.</source>
        <translation>%1 ist gewährt, existiert aber nicht, daher kommt dieser Lauf ohne aus.</translation>
    </message>
    <message>
        <source>%1 is in progress, and intact so far.</source>
        <translation>%1 ist noch aktiv und bisher unversehrt.</translation>
    </message>
    <message>
        <source>%1 is intact.</source>
        <translation>%1 ist unversehrt.</translation>
    </message>
    <message>
        <source>%1 is larger than %2.</source>
        <translation>%1 ist größer als %2.</translation>
    </message>
    <message>
        <source>%1 is marked destructive. To be asked first: glovebox configure %2 --function %3</source>
        <translation>%1 ist als destruktiv markiert. Um vorher gefragt zu werden: glovebox configure %2 --function %3</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a folder.</source>
        <translation>%1 ist weder eine Datei noch ein Ordner.</translation>
    </message>
    <message>
        <source>%1 is nested more than %2 deep, or has an object with more than %3 members.</source>
        <translation>%1 ist tiefer als %2 Ebenen verschachtelt oder hat ein Objekt mit mehr als %3 Elementen.</translation>
    </message>
    <message>
        <source>%1 is never allowed</source>
        <translation>%1 ist nie erlaubt</translation>
    </message>
    <message>
        <source>%1 is new</source>
        <translation>%1 ist neu</translation>
    </message>
    <message>
        <source>%1 is not a file that “glovebox export” wrote.</source>
        <translation>%1 ist keine Datei, die „glovebox export“ geschrieben hat.</translation>
    </message>
    <message>
        <source>%1 is not a program that can be started.</source>
        <translation>%1 ist kein startbares Programm.</translation>
    </message>
    <message>
        <source>%1 is not a program that the tool can read and not change, so this run cannot start it.</source>
        <translation>%1 ist kein Programm, das das Tool lesen, aber nicht ändern kann, daher kann dieser Lauf es nicht starten.</translation>
    </message>
    <message>
        <source>%1 is not a socket.</source>
        <translation>%1 ist kein Socket.</translation>
    </message>
    <message>
        <source>%1 is not a whole bundle or archive, nor a program for this system.</source>
        <translation>%1 ist weder ein vollständiges Bundle oder Archiv noch ein Programm für dieses System.</translation>
    </message>
    <message>
        <source>%1 is not among the tool's functions</source>
        <translation>%1 gehört nicht zu den Funktionen des Tools</translation>
    </message>
    <message>
        <source>%1 is not as Glovebox writes it, and is left alone.</source>
        <translation>%1 ist nicht so, wie Glovebox es schreibt, und bleibt unverändert.</translation>
    </message>
    <message>
        <source>%1 is not granted</source>
        <translation>%1 ist nicht gewährt</translation>
    </message>
    <message>
        <source>%1 is not on this computer.</source>
        <translation>%1 ist nicht auf diesem Computer.</translation>
    </message>
    <message>
        <source>%1 is not right.</source>
        <translation>%1 ist ungültig.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2.</source>
        <translation>%1 ist kein gültiges JSON: %2.</translation>
    </message>
    <message>
        <source>%1 is not valid at line %2: %3.</source>
        <translation>%1 ist in Zeile %2 ungültig: %3.</translation>
    </message>
    <message>
        <source>%1 is off while the tool is read-only</source>
        <translation>%1 ist aus, solange das Tool nur lesen darf</translation>
    </message>
    <message>
        <source>%1 is protected, but the tool may be able to replace the link that leads to it.</source>
        <translation>%1 ist geschützt, aber das Tool kann womöglich den Link ersetzen, der dorthin führt.</translation>
    </message>
    <message>
        <source>%1 is read-only, or its folder is.</source>
        <translation>%1 oder der zugehörige Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>%1 is switched off</source>
        <translation>%1 ist ausgeschaltet</translation>
    </message>
    <message>
        <source>%1 is withheld until you approve its change</source>
        <translation>%1 wird zurückgehalten, bis Sie die Änderung genehmigen</translation>
    </message>
    <message>
        <source>%1 is withheld until you review it: glovebox approve %2</source>
        <translation>%1 wird bis zu Ihrer Prüfung zurückgehalten: glovebox approve %2</translation>
    </message>
    <message>
        <source>%1 leads on to “%2”, which is not an https address.</source>
        <translation>%1 leitet zu „%2“ weiter, und das ist keine https-Adresse.</translation>
    </message>
    <message>
        <source>%1 leads to %2, which is on this computer or a private network.</source>
        <translation>%1 führt zu %2, also auf diesen Computer oder in ein privates Netz.</translation>
    </message>
    <message>
        <source>%1 lies in a mount, and Glovebox cannot hide your files there.</source>
        <translation>%1 liegt in einem Mount, und Glovebox kann Ihre Dateien dort nicht verbergen.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 places</source>
        <translation>%1 Orte</translation>
    </message>
    <message>
        <source>%1 ran out of time after %2</source>
        <translation>%1 überschritt nach %2 das Zeitlimit</translation>
    </message>
    <message>
        <source>%1 reads back as %2.</source>
        <translation>%1 wird als %2 zurückgelesen.</translation>
    </message>
    <message>
        <source>%1 replied in an encoding that was not asked for, and that could hide a secret.</source>
        <translation>%1 hat in einer nicht angeforderten Kodierung geantwortet, die ein Geheimnis verbergen könnte.</translation>
    </message>
    <message>
        <source>%1 sends every launch through the helper.</source>
        <translation>%1 leitet jeden Start über das Hilfsprogramm.</translation>
    </message>
    <message>
        <source>%1 sent a message of more than %2.</source>
        <translation>%1 hat eine Nachricht von mehr als %2 gesendet.</translation>
    </message>
    <message>
        <source>%1 sent nothing for %2.</source>
        <translation>%1 hat %2 lang nichts gesendet.</translation>
    </message>
    <message>
        <source>%1 signed the version that you have, and did not sign this one.</source>
        <translation>%1 hat Ihre bisherige Version signiert, diese aber nicht.</translation>
    </message>
    <message>
        <source>%1 tried to start it while everything was stopped</source>
        <translation>%1 wollte es starten, während alles gestoppt war</translation>
    </message>
    <message>
        <source>%1 variables</source>
        <translation>%1 Variablen</translation>
    </message>
    <message>
        <source>%1 waiting for review</source>
        <translation>%1 zu prüfen</translation>
    </message>
    <message>
        <source>%1 wants to use “%2” in the project</source>
        <translation>%1 möchte „%2“ nutzen im Projekt</translation>
    </message>
    <message>
        <source>%1 wants to use “%2” in the project %3. It could then:</source>
        <translation>%1 möchte „%2“ im Projekt %3 nutzen. Es könnte dann:</translation>
    </message>
    <message>
        <source>%1 wants “%2” to run</source>
        <translation>%1 möchte in „%2“ Folgendes ausführen</translation>
    </message>
    <message>
        <source>%1 wants “%2” to run %3 with:</source>
        <translation>%1 möchte, dass „%2“ %3 ausführt, mit:</translation>
    </message>
    <message>
        <source>%1 was added.</source>
        <translation>%1 wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>%1 was cancelled after %2</source>
        <translation>%1 wurde nach %2 abgebrochen</translation>
    </message>
    <message>
        <source>%1 was changed by another program while Glovebox edited it.</source>
        <translation>%1 wurde von einem anderen Programm geändert, während Glovebox die Datei bearbeitete.</translation>
    </message>
    <message>
        <source>%1 was closed to keep a secret safe</source>
        <translation>%1 wurde zum Schutz eines Geheimnisses getrennt</translation>
    </message>
    <message>
        <source>%1 was closed, as its permission was revoked</source>
        <translation>%1 wurde getrennt, da die Berechtigung entzogen wurde</translation>
    </message>
    <message>
        <source>%1 was closed, as its requests could not be read</source>
        <translation>%1 wurde geschlossen, da die Anfragen nicht lesbar waren</translation>
    </message>
    <message>
        <source>%1 was damaged, and had no spare copy. %2</source>
        <translation>%1 war beschädigt und hatte keine Reservekopie. %2</translation>
    </message>
    <message>
        <source>%1 was damaged, and is whole again.</source>
        <translation>%1 war beschädigt und ist wieder intakt.</translation>
    </message>
    <message>
        <source>%1 was denied by you</source>
        <translation>%1 wurde von Ihnen abgelehnt</translation>
    </message>
    <message>
        <source>%1 was never sealed, as after a crash. What it holds is intact.</source>
        <translation>%1 wurde nie versiegelt, wie nach einem Absturz. Der Inhalt ist unversehrt.</translation>
    </message>
    <message>
        <source>%1 was not spoken to with TLS under that name</source>
        <translation>%1 wurde nicht per TLS unter diesem Namen angesprochen</translation>
    </message>
    <message>
        <source>%1 was over the budget of connections</source>
        <translation>%1 überschritt das Verbindungsbudget</translation>
    </message>
    <message>
        <source>%1 was over the rate limit</source>
        <translation>%1 überschritt das Aufruflimit</translation>
    </message>
    <message>
        <source>%1 was refused</source>
        <translation>%1 wurde verweigert</translation>
    </message>
    <message>
        <source>%1 was refused by a rule on its arguments</source>
        <translation>%1 wurde durch eine Regel für Argumente verweigert</translation>
    </message>
    <message>
        <source>%1 was refused, as its arguments held a marker</source>
        <translation>%1 wurde verweigert, da die Argumente eine Markierung enthielten</translation>
    </message>
    <message>
        <source>%1 was refused, as the tool is read-only</source>
        <translation>%1 wurde verweigert, da das Tool nur lesen darf</translation>
    </message>
    <message>
        <source>%1 was rewritten: it does not end as it did.</source>
        <translation>%1 wurde neu geschrieben: Das Ende ist nicht mehr dasselbe.</translation>
    </message>
    <message>
        <source>%1 was shortened: line %2 and any after it are gone.</source>
        <translation>%1 wurde gekürzt: Zeile %2 und alle folgenden fehlen.</translation>
    </message>
    <message>
        <source>%1 was started by %2</source>
        <translation>%1 wurde von %2 gestartet</translation>
    </message>
    <message>
        <source>%1 was written by a later Glovebox.</source>
        <translation>%1 wurde von einer neueren Glovebox-Version geschrieben.</translation>
    </message>
    <message>
        <source>%1 was written by a later version of Glovebox.</source>
        <translation>%1 wurde von einer neueren Version von Glovebox geschrieben.</translation>
    </message>
    <message>
        <source>%1 “%2” from the catalogue can take its place: glovebox clients protect --replace %3</source>
        <translation>%1 „%2“ aus dem Katalog kann ihn ersetzen: glovebox clients protect --replace %3</translation>
    </message>
    <message>
        <source>%1% of a core</source>
        <translation>%1% eines Kerns</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, %2 ago</source>
        <translation>%1, vor %2</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1 und %2 mehr</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more places</source>
        <translation>
            <numerusform>%1 und %n weitere Stelle</numerusform>
            <numerusform>%1 und %n weitere Stellen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, für %2</translation>
    </message>
    <message>
        <source>%1, in the project %2</source>
        <translation>%1, im Projekt %2</translation>
    </message>
    <message>
        <source>%1, only in the project %2</source>
        <translation>%1, nur im Projekt %2</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1, Version %2</translation>
    </message>
    <message>
        <source>%1, with other files</source>
        <translation>%1, mit anderen Dateien</translation>
    </message>
    <message>
        <source>%1. That takes your own consent: glovebox grant %2 %3</source>
        <translation>%1. Das braucht Ihre eigene Zustimmung: glovebox grant %2 %3</translation>
    </message>
    <message>
        <source>%1. To begin without it, add --fresh.</source>
        <translation>%1. Um ohne sie zu beginnen, fügen Sie --fresh hinzu.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 sent, %3 received</source>
        <translation>%1: %2 gesendet, %3 empfangen</translation>
    </message>
    <message>
        <source>%1: %2 used, %3 refused</source>
        <translation>%1: %2 genutzt, %3 verweigert</translation>
    </message>
    <message>
        <source>%1: an event was removed at line %2.</source>
        <translation>%1: In Zeile %2 wurde ein Ereignis entfernt.</translation>
    </message>
    <message>
        <source>%1: at most %2</source>
        <translation>%1: höchstens %2</translation>
    </message>
    <message>
        <source>%1: events were reordered at line %2.</source>
        <translation>%1: In Zeile %2 wurden Ereignisse umgestellt.</translation>
    </message>
    <message>
        <source>%1: line %2 was edited.</source>
        <translation>%1: Zeile %2 wurde bearbeitet.</translation>
    </message>
    <message>
        <source>%1: line %2.</source>
        <translation>%1: Zeile %2.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln events</source>
        <translation>
            <numerusform>%L1 von %Ln Ereignis</numerusform>
            <numerusform>%L1 von %Ln Ereignissen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln calls</source>
        <translation>
            <numerusform>%Ln Aufruf</numerusform>
            <numerusform>%Ln Aufrufe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changes to tools and permissions</source>
        <translation>
            <numerusform>%Ln Änderung an Tools und Berechtigungen</numerusform>
            <numerusform>%Ln Änderungen an Tools und Berechtigungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln refusals</source>
        <translation>
            <numerusform>%Ln Verweigerung</numerusform>
            <numerusform>%Ln Verweigerungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln starts without a call</source>
        <translation>
            <numerusform>%Ln Start ohne Aufruf</numerusform>
            <numerusform>%Ln Starts ohne Aufruf</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries wait for your review.</source>
        <translation>
            <numerusform>%n Eintrag wartet auf Ihre Prüfung.</numerusform>
            <numerusform>%n Einträge warten auf Ihre Prüfung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n servers run outside Glovebox.</source>
        <translation>
            <numerusform>%n Server läuft außerhalb von Glovebox.</numerusform>
            <numerusform>%n Server laufen außerhalb von Glovebox.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n servers run unprotected.</source>
        <translation>
            <numerusform>%n Server läuft ungeschützt.</numerusform>
            <numerusform>%n Server laufen ungeschützt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n servers start through Glovebox.</source>
        <translation>
            <numerusform>%n Server startet über Glovebox.</numerusform>
            <numerusform>%n Server starten über Glovebox.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n things wait for your review.</source>
        <translation>
            <numerusform>%n Punkt wartet auf Ihre Prüfung.</numerusform>
            <numerusform>%n Punkte warten auf Ihre Prüfung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tools cannot start.</source>
        <translation>
            <numerusform>%n Tool kann nicht starten.</numerusform>
            <numerusform>%n Tools können nicht starten.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Add Your Own…</source>
        <translation>Eigenes &amp;hinzufügen …</translation>
    </message>
    <message>
        <source>&amp;Allow Only These</source>
        <translation>Nur diese &amp;erlauben</translation>
    </message>
    <message>
        <source>&amp;Answer the Waiting Tool</source>
        <translation>Dem &amp;wartenden Tool antworten</translation>
    </message>
    <message>
        <source>&amp;Approve</source>
        <translation>&amp;Genehmigen</translation>
    </message>
    <message>
        <source>&amp;Browse the Registry</source>
        <translation>Registry durch&amp;stöbern</translation>
    </message>
    <message>
        <source>&amp;Call</source>
        <translation>&amp;Aufrufen</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>Ä&amp;ndern</translation>
    </message>
    <message>
        <source>&amp;Copy Address</source>
        <translation>Adresse &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Copy Entry for an AI Client</source>
        <translation>Eintrag für einen KI-Client &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Copy Report</source>
        <translation>Bericht &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Delete at Once…</source>
        <translation>Sofort &amp;löschen …</translation>
    </message>
    <message>
        <source>&amp;Delete the Entries</source>
        <translation>Einträge &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation>&amp;Details</translation>
    </message>
    <message>
        <source>&amp;Disable</source>
        <translation>&amp;Deaktivieren</translation>
    </message>
    <message>
        <source>&amp;Discover Tools</source>
        <translation>Tools &amp;entdecken</translation>
    </message>
    <message>
        <source>&amp;Empty Trash…</source>
        <translation>Papierkorb &amp;leeren …</translation>
    </message>
    <message>
        <source>&amp;Enable</source>
        <translation>&amp;Aktivieren</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren …</translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translation>&amp;Datei …</translation>
    </message>
    <message>
        <source>&amp;Fill In</source>
        <translation>Aus&amp;füllen</translation>
    </message>
    <message>
        <source>&amp;Fix…</source>
        <translation>&amp;Beheben …</translation>
    </message>
    <message>
        <source>&amp;Get</source>
        <translation>&amp;Abrufen</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren …</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>&amp;Installieren</translation>
    </message>
    <message>
        <source>&amp;Link the folder: run it in place, read-only and unverified</source>
        <translation>Ordner &amp;verknüpfen: direkt ausführen, schreibgeschützt und unverifiziert</translation>
    </message>
    <message>
        <source>&amp;List</source>
        <translation>&amp;Liste</translation>
    </message>
    <message>
        <source>&amp;Make the Changes</source>
        <translation>Änderungen &amp;vornehmen</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Mehr</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Named:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Open Its Private Home</source>
        <translation>&amp;Privaten Home-Ordner öffnen</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>&amp;Projekt öffnen …</translation>
    </message>
    <message>
        <source>&amp;Program:</source>
        <translation>&amp;Programm:</translation>
    </message>
    <message>
        <source>&amp;Protect</source>
        <translation>&amp;Schützen</translation>
    </message>
    <message>
        <source>&amp;Protect All…</source>
        <translation>Alle &amp;schützen …</translation>
    </message>
    <message>
        <source>&amp;Quarantine</source>
        <translation>In &amp;Quarantäne setzen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Read Only</source>
        <translation>Nur &amp;lesen</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Entfernen …</translation>
    </message>
    <message>
        <source>&amp;Repair Files</source>
        <translation>Dateien &amp;reparieren</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Restore All…</source>
        <translation>Alle &amp;wiederherstellen …</translation>
    </message>
    <message>
        <source>&amp;Restore Them, Unprotected</source>
        <translation>Ungeschützt &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>&amp;Run Scripts</source>
        <translation>Skripte &amp;ausführen</translation>
    </message>
    <message>
        <source>&amp;Secret:</source>
        <translation>&amp;Geheimnis:</translation>
    </message>
    <message>
        <source>&amp;Show Glovebox</source>
        <translation>Glovebox &amp;anzeigen</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>St&amp;oppen</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>Tabe&amp;lle</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Erneut versuchen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Undo Fix…</source>
        <translation>Behebung &amp;zurücknehmen …</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>&amp;Rückgängig …</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>&amp;Aktualisieren</translation>
    </message>
    <message>
        <source>&amp;Update All</source>
        <translation>Alle &amp;aktualisieren</translation>
    </message>
    <message>
        <source>&amp;Update…</source>
        <translation>Akt&amp;ualisieren …</translation>
    </message>
    <message>
        <source>&amp;Variable:</source>
        <translation>&amp;Variable:</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>&amp;Verifizieren</translation>
    </message>
    <message>
        <source>&amp;Verify Its Files</source>
        <translation>Dateien &amp;verifizieren</translation>
    </message>
    <message>
        <source>&amp;With:</source>
        <translation>&amp;Mit:</translation>
    </message>
    <message>
        <source>(asleep)</source>
        <translation>(ruht)</translation>
    </message>
    <message>
        <source>(commands)</source>
        <translation>(Befehle)</translation>
    </message>
    <message>
        <source>(follows the environment)</source>
        <translation>(folgt der Umgebung)</translation>
    </message>
    <message>
        <source>(not responding)</source>
        <translation>(antwortet nicht)</translation>
    </message>
    <message>
        <source>(not set)</source>
        <translation>(nicht gesetzt)</translation>
    </message>
    <message>
        <source>(secret)</source>
        <translation>(geheim)</translation>
    </message>
    <message>
        <source>--all takes no name, and no option that is about one tool.</source>
        <translation>--all nimmt keinen Namen an und keine Option, die ein einzelnes Tool betrifft.</translation>
    </message>
    <message>
        <source>--fix and --undo do not go together.</source>
        <translation>--fix und --undo lassen sich nicht kombinieren.</translation>
    </message>
    <message>
        <source>--header is only for a remote server.</source>
        <translation>--header gilt nur für einen entfernten Server.</translation>
    </message>
    <message>
        <source>--mount, --writable, --workdir and --entrypoint are only for an image.</source>
        <translation>--mount, --writable, --workdir und --entrypoint gelten nur für ein Image.</translation>
    </message>
    <message>
        <source>--personal-data cannot be “%1”.</source>
        <translation>--personal-data kann nicht „%1“ sein.</translation>
    </message>
    <message>
        <source>--python is only for what pip or uv installs, and --with for that and for npm.</source>
        <translation>--python gilt nur für das, was pip oder uv installiert, und --with dafür sowie für npm.</translation>
    </message>
    <message>
        <source>--start cannot be “%1”.</source>
        <translation>--start kann nicht „%1“ sein.</translation>
    </message>
    <message>
        <source>1 host</source>
        <translation>1 Host</translation>
    </message>
    <message>
        <source>1 min</source>
        <translation>1 min</translation>
    </message>
    <message>
        <source>1.5</source>
        <comment>a number, for its decimal sign</comment>
        <translation>1,5</translation>
    </message>
    <message>
        <source>10 min</source>
        <translation>10 min</translation>
    </message>
    <message>
        <source>60 min</source>
        <translation>60 min</translation>
    </message>
    <message>
        <source>A NetworkPolicy knows no names of hosts. “--cilium” adds a policy that does.</source>
        <translation>Eine NetworkPolicy kennt keine Hostnamen. „--cilium“ fügt eine Richtlinie hinzu, die sie kennt.</translation>
    </message>
    <message>
        <source>A Python project from a repository has to be built.</source>
        <translation>Ein Python-Projekt aus einem Repository muss gebaut werden.</translation>
    </message>
    <message>
        <source>A binding has hosts, and one place in their requests.</source>
        <translation>Eine Bindung hat Hosts und genau eine Stelle in deren Anfragen.</translation>
    </message>
    <message>
        <source>A bundle, folder, program, archive or https address; npm:PACKAGE[@VERSION], pypi:PACKAGE[==VERSION], oci:IMAGE, oci-archive:FILE, git+https://HOST/PATH[@REF], remote:URL, registry:NAME[@VERSION], hub:ORG/NAME[@REF] or builtin:NAME</source>
        <translation>Ein Bundle, Ordner, Programm, Archiv oder eine https-Adresse; npm:PACKAGE[@VERSION], pypi:PACKAGE[==VERSION], oci:IMAGE, oci-archive:FILE, git+https://HOST/PATH[@REF], remote:URL, registry:NAME[@VERSION], hub:ORG/NAME[@REF] oder builtin:NAME</translation>
    </message>
    <message>
        <source>A burst of refusals</source>
        <translation>Gehäufte Verweigerungen</translation>
    </message>
    <message>
        <source>A call needs an id.</source>
        <translation>Ein Aufruf braucht eine ID.</translation>
    </message>
    <message>
        <source>A call of “%1” ran out of time.</source>
        <translation>Ein Aufruf von „%1“ hat das Zeitlimit überschritten.</translation>
    </message>
    <message>
        <source>A call with a value that no rule allows is refused, or asked about if the function is set to Ask.</source>
        <translation>Ein Aufruf mit einem Wert, den keine Regel erlaubt, wird verweigert. Steht die Funktion auf „Fragen“, wird gefragt.</translation>
    </message>
    <message>
        <source>A client gets its lists at once, and the tool starts at the first real request.</source>
        <translation>Ein Client erhält seine Listen sofort, und das Tool startet bei der ersten echten Anfrage.</translation>
    </message>
    <message>
        <source>A client's file cannot be read.</source>
        <translation>Die Datei eines Clients lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>A client's file is changed only once its server has started in the sandbox.</source>
        <translation>Die Datei ändert sich erst, wenn der Server in der Sandbox läuft.</translation>
    </message>
    <message>
        <source>A cluster can run the tools that are images.</source>
        <translation>Ein Cluster kann die Tools ausführen, die Images sind.</translation>
    </message>
    <message>
        <source>A credential in its source or command is left out. An import needs it written in again.</source>
        <translation>Zugangsdaten in seiner Quelle oder seinem Befehl werden ausgelassen. Für einen Import müssen sie wieder eingetragen werden.</translation>
    </message>
    <message>
        <source>A draft to check, in place of the policy in force</source>
        <translation>Ein Entwurf, der statt der geltenden Richtlinie geprüft wird</translation>
    </message>
    <message>
        <source>A file, a folder, https://…, npm:…, pypi:…, oci:…, git+https://…, remote:https://… or hub:…</source>
        <translation>Eine Datei, ein Ordner, https://…, npm:…, pypi:…, oci:…, git+https://…, remote:https://… oder hub:…</translation>
    </message>
    <message>
        <source>A filter is loaded, and it refused a trial call.</source>
        <translation>Ein Filter ist geladen und hat einen Testaufruf verweigert.</translation>
    </message>
    <message>
        <source>A folder that only the runs which work there get.</source>
        <translation>Ein Ordner, den nur die Läufe erhalten, die dort arbeiten.</translation>
    </message>
    <message>
        <source>A function cannot be “%1”.</source>
        <translation>Eine Funktion kann nicht „%1“ sein.</translation>
    </message>
    <message>
        <source>A function is what MCP calls a tool.</source>
        <translation>Eine Funktion ist das, was MCP ein Tool nennt.</translation>
    </message>
    <message>
        <source>A granted name that may lead to your private network, such as a VPN's database.</source>
        <translation>Ein gewährter Name, der in Ihr privates Netz führen darf, etwa zu einer Datenbank im VPN.</translation>
    </message>
    <message>
        <source>A header</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>A key in the query</source>
        <translation>Query-Parameter</translation>
    </message>
    <message>
        <source>A limit for tools that have none of their own; an empty value resets it</source>
        <translation>Ein Limit für Tools ohne eigenes; ein leerer Wert setzt es zurück</translation>
    </message>
    <message>
        <source>A linked folder has no digest, as it changes with every build.</source>
        <translation>Ein verknüpfter Ordner hat keine Prüfsumme, da er sich mit jedem Build ändert.</translation>
    </message>
    <message>
        <source>A list in JSON, such as ["a", "b"]</source>
        <translation>Eine Liste in JSON, etwa ["a", "b"]</translation>
    </message>
    <message>
        <source>A member has to be named. The items of a list need no name.</source>
        <translation>Ein Feld muss benannt werden. Die Einträge einer Liste brauchen keinen Namen.</translation>
    </message>
    <message>
        <source>A message is not HTTP/1 that can be read in only one way: %1.</source>
        <translation>Eine Nachricht ist kein eindeutig lesbares HTTP/1: %1.</translation>
    </message>
    <message>
        <source>A mount</source>
        <translation>Ein Mount</translation>
    </message>
    <message>
        <source>A mount cannot take the place of the whole image.</source>
        <translation>Ein Mount kann nicht das ganze Image ersetzen.</translation>
    </message>
    <message>
        <source>A new rule</source>
        <translation>Eine neue Regel</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>A package cannot pass for a remote server.</source>
        <translation>Ein Paket darf sich nicht als entfernter Server ausgeben.</translation>
    </message>
    <message>
        <source>A package comes only as source, and has to be built.</source>
        <translation>Ein Paket liegt nur als Quellcode vor und muss gebaut werden.</translation>
    </message>
    <message>
        <source>A page that it wants to open was not offered. %1</source>
        <translation>Eine Seite, die es öffnen möchte, wurde nicht angeboten. %1</translation>
    </message>
    <message>
        <source>A part of Glovebox could not be loaded. %1</source>
        <translation>Ein Teil von Glovebox konnte nicht geladen werden. %1</translation>
    </message>
    <message>
        <source>A pod has none of these limits: %1.</source>
        <translation>Ein Pod hat keines dieser Limits: %1.</translation>
    </message>
    <message>
        <source>A port</source>
        <translation>Ein Port</translation>
    </message>
    <message>
        <source>A private host</source>
        <translation>Ein privater Host</translation>
    </message>
    <message>
        <source>A private hub needs a token: glovebox sources --hub-token</source>
        <translation>Ein privater Hub braucht ein Token: glovebox sources --hub-token</translation>
    </message>
    <message>
        <source>A program</source>
        <translation>Ein Programm</translation>
    </message>
    <message>
        <source>A project</source>
        <translation>Ein Projekt</translation>
    </message>
    <message>
        <source>A reach for credential files</source>
        <translation>Griff nach Dateien mit Zugangsdaten</translation>
    </message>
    <message>
        <source>A remote server</source>
        <translation>Ein entfernter Server</translation>
    </message>
    <message numerus="yes">
        <source>A removed tool stays here for %n days, with its data and secrets.</source>
        <translation>
            <numerusform>Ein entferntes Tool bleibt mit seinen Daten und Geheimnissen %n Tag lang hier.</numerusform>
            <numerusform>Ein entferntes Tool bleibt mit seinen Daten und Geheimnissen %n Tage lang hier.</numerusform>
        </translation>
    </message>
    <message>
        <source>A request has the header “%1” twice.</source>
        <translation>Eine Anfrage enthält den Header „%1“ doppelt.</translation>
    </message>
    <message>
        <source>A request that Glovebox reads cannot be passed on or sent back.</source>
        <translation>Eine Anfrage, die Glovebox liest, kann nicht weitergereicht oder zurückgeschickt werden.</translation>
    </message>
    <message>
        <source>A request that Glovebox reads must ask for a path, not a URL.</source>
        <translation>Eine Anfrage, die Glovebox liest, muss einen Pfad nennen, keine URL.</translation>
    </message>
    <message>
        <source>A request to %1 must name that host, once, in its Host header.</source>
        <translation>Eine Anfrage an %1 muss diesen Host genau einmal in ihrem Host-Header nennen.</translation>
    </message>
    <message>
        <source>A request with this id is still waiting for its answer.</source>
        <translation>Eine Anfrage mit dieser ID wartet noch auf ihre Antwort.</translation>
    </message>
    <message>
        <source>A restored server runs without a sandbox. Its tokens go back into the client's file, and what it has saved is copied to where it will look. An entry that Glovebox added is removed. The tools stay installed.</source>
        <translation>Ein wiederhergestellter Server läuft ohne Sandbox. Seine Tokens kommen zurück in die Datei des Clients, und was er gespeichert hat, wird dorthin kopiert, wo er es sucht. Ein von Glovebox hinzugefügter Eintrag wird entfernt. Die Tools bleiben installiert.</translation>
    </message>
    <message>
        <source>A rule cannot answer with “%1”.</source>
        <translation>Eine Regel kann nicht mit „%1“ reagieren.</translation>
    </message>
    <message>
        <source>A rule does not look at the query.</source>
        <translation>Eine Regel betrachtet die Query nicht.</translation>
    </message>
    <message>
        <source>A rule sees the method and the path. It does not see a query or a body, so it cannot tell one GraphQL request from another.</source>
        <translation>Eine Regel sieht Methode und Pfad. Query und Inhalt sieht sie nicht, kann also GraphQL-Anfragen nicht unterscheiden.</translation>
    </message>
    <message>
        <source>A rule that never allows this host outranks it.</source>
        <translation>Eine Regel, die diesen Host nie erlaubt, hat Vorrang.</translation>
    </message>
    <message>
        <source>A run has a project's grants only while it works there</source>
        <translation>Ein Lauf hat die Berechtigungen eines Projekts nur, solange er dort arbeitet</translation>
    </message>
    <message>
        <source>A run may have %1 connections open.</source>
        <translation>Ein Lauf darf %1 Verbindungen offen haben.</translation>
    </message>
    <message>
        <source>A run's id or the start of it, or a tool's name for all of its runs</source>
        <translation>Die ID eines Laufs oder ihr Anfang, oder der Name eines Tools für alle seine Läufe</translation>
    </message>
    <message>
        <source>A scan of its text, which is only advice, found:</source>
        <translation>Ein Scan seines Codes, der nur als Hinweis dient, ergab:</translation>
    </message>
    <message>
        <source>A script of %1 failed: %2</source>
        <translation>Ein Skript von %1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>A secret cannot be empty, hold a NUL character, or be larger than %1.</source>
        <translation>Ein Geheimnis darf nicht leer sein, kein NUL-Zeichen enthalten und nicht größer als %1 sein.</translation>
    </message>
    <message>
        <source>A secret cannot be sent as “%1”.</source>
        <translation>Ein Geheimnis kann nicht als „%1“ gesendet werden.</translation>
    </message>
    <message>
        <source>A secret for any other protocol has to stay unbound.</source>
        <translation>Ein Geheimnis für ein anderes Protokoll muss ungebunden bleiben.</translation>
    </message>
    <message>
        <source>A secret is among the tool's arguments, which other users of this computer can see.</source>
        <translation>Unter den Argumenten des Tools ist ein Geheimnis, das andere Benutzer dieses Computers sehen können.</translation>
    </message>
    <message>
        <source>A secret of “%1” could not be deleted, so the tool stays in the trash. %2</source>
        <translation>Ein Geheimnis von „%1“ konnte nicht gelöscht werden, daher bleibt das Tool im Papierkorb. %2</translation>
    </message>
    <message>
        <source>A secret that goes to any host is not bound.</source>
        <translation>Ein Geheimnis, das an jeden Host geht, ist nicht gebunden.</translation>
    </message>
    <message>
        <source>A secret that is bound to hosts must be one line of at least %1 characters.</source>
        <translation>Ein an Hosts gebundenes Geheimnis muss eine Zeile mit mindestens %1 Zeichen sein.</translation>
    </message>
    <message>
        <source>A secret's stand-in sent to the wrong host</source>
        <translation>Platzhalter eines Geheimnisses an falschen Host gesendet</translation>
    </message>
    <message>
        <source>A server gives an AI assistant new abilities. Here each runs in a sandbox, and gets only what you grant.</source>
        <translation>Ein Server gibt einem KI-Assistenten neue Fähigkeiten. Hier läuft jeder in einer Sandbox und erhält nur, was Sie gewähren.</translation>
    </message>
    <message>
        <source>A server runs without a sandbox</source>
        <translation>Ein Server läuft ohne Sandbox</translation>
    </message>
    <message>
        <source>A single * stops at separators such as / and @, and no wildcard takes in “..”.</source>
        <translation>Ein einzelnes * endet an Trennzeichen wie / und @, und kein Platzhalter umfasst „..“.</translation>
    </message>
    <message>
        <source>A socket</source>
        <translation>Ein Socket</translation>
    </message>
    <message>
        <source>A stored secret stands in a grant or an option of these tools.</source>
        <translation>Ein gespeichertes Geheimnis steht in einer Berechtigung oder einer Option dieser Tools.</translation>
    </message>
    <message>
        <source>A switch cannot be “%1”.</source>
        <translation>Ein Schalter kann nicht „%1“ sein.</translation>
    </message>
    <message>
        <source>A token</source>
        <translation>Ein Token</translation>
    </message>
    <message>
        <source>A token or password that you add here stays out of your AI client's files. Bind it to its hosts, and the tool cannot read it either.</source>
        <translation>Ein hier hinzugefügtes Token oder Passwort gelangt nicht in die Dateien Ihres KI-Clients. Binden Sie es an seine Hosts, dann kann auch das Tool es nicht lesen.</translation>
    </message>
    <message>
        <source>A token stands before the name of its package.</source>
        <translation>Vor dem Namen seines Pakets steht ein Token.</translation>
    </message>
    <message>
        <source>A token stays in the file, where all who have that can read it.</source>
        <translation>Ein Token bleibt in der Datei, wo es alle lesen können, die sie haben.</translation>
    </message>
    <message>
        <source>A tool can have %1 rules for arguments.</source>
        <translation>Ein Tool kann %1 Regeln für Argumente haben.</translation>
    </message>
    <message>
        <source>A tool is an MCP server: a program that gives an AI assistant new abilities.
Here each runs in a sandbox, and gets only what you grant.</source>
        <translation>Ein Tool ist ein MCP-Server: ein Programm, das einem KI-Assistenten neue Fähigkeiten gibt.
Hier läuft jedes in einer Sandbox und erhält nur, was Sie gewähren.</translation>
    </message>
    <message>
        <source>A tool named “%1” is already installed.</source>
        <translation>Ein Tool namens „%1“ ist bereits installiert.</translation>
    </message>
    <message>
        <source>A tool that is read-only is so for every client. You can take each change back.</source>
        <translation>Ein Tool, das nur lesen darf, darf das in jedem Client. Sie können jede Änderung zurücknehmen.</translation>
    </message>
    <message>
        <source>A tool to offer for installing</source>
        <translation>Ein Tool, das zur Installation angeboten wird</translation>
    </message>
    <message>
        <source>A tool's SHA-256 must be given when it is installed</source>
        <translation>Bei der Installation muss der SHA-256 des Tools angegeben werden</translation>
    </message>
    <message>
        <source>A tool's port has the same number inside and outside.</source>
        <translation>Der Port eines Tools hat innen und außen dieselbe Nummer.</translation>
    </message>
    <message>
        <source>A tool's question appears even while this window is closed. Otherwise the tool is refused.</source>
        <translation>Die Frage eines Tools erscheint auch bei geschlossenem Fenster. Andernfalls wird seine Anfrage verweigert.</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>Eine ganze Zahl</translation>
    </message>
    <message>
        <source>A wider binding for the secret %1. %2</source>
        <translation>Eine weiter gefasste Bindung für das Geheimnis %1. %2</translation>
    </message>
    <message>
        <source>A wildcard cannot be checked without the list of public suffixes.</source>
        <translation>Eine Wildcard lässt sich ohne die Liste öffentlicher Suffixe nicht prüfen.</translation>
    </message>
    <message>
        <source>A writable folder</source>
        <translation>Ein beschreibbarer Ordner</translation>
    </message>
    <message>
        <source>ABI %1</source>
        <translation>ABI %1</translation>
    </message>
    <message>
        <source>ACCESS</source>
        <translation>ZUGRIFF</translation>
    </message>
    <message>
        <source>AGE</source>
        <translation>DAUER</translation>
    </message>
    <message>
        <source>About the encrypted file</source>
        <translation>Zur verschlüsselten Datei</translation>
    </message>
    <message>
        <source>Accept connections from this computer</source>
        <translation>Verbindungen von diesem Computer annehmen</translation>
    </message>
    <message>
        <source>Accept connections from this computer on port %1</source>
        <translation>Verbindungen von diesem Computer auf Port %1 annehmen</translation>
    </message>
    <message>
        <source>Accept its changed definitions; if it has none, grant what it asks for</source>
        <translation>Geänderte Definitionen annehmen; gibt es keine, das Angeforderte gewähren</translation>
    </message>
    <message>
        <source>Accepted gaps</source>
        <translation>Akzeptierte Lücken</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add --yes to make the changes without being asked.</source>
        <translation>Mit --yes werden die Änderungen ohne Rückfrage vorgenommen.</translation>
    </message>
    <message>
        <source>Add --yes to undo them without being asked.</source>
        <translation>Mit --yes werden sie ohne Nachfrage rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Add Folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>Ordner hinzufügen …</translation>
    </message>
    <message>
        <source>Add Host</source>
        <translation>Host hinzufügen</translation>
    </message>
    <message>
        <source>Add Host…</source>
        <translation>Host …</translation>
    </message>
    <message>
        <source>Add Secret</source>
        <translation>Geheimnis hinzufügen</translation>
    </message>
    <message>
        <source>Add Secret…</source>
        <translation>Geheimnis hinzufügen …</translation>
    </message>
    <message>
        <source>Add a Tool</source>
        <translation>Tool hinzufügen</translation>
    </message>
    <message>
        <source>Add a tool</source>
        <translation>Tool hinzufügen</translation>
    </message>
    <message>
        <source>Add a tool (%1)</source>
        <translation>Tool hinzufügen (%1)</translation>
    </message>
    <message>
        <source>Add an option, such as --set, --function or --start.</source>
        <translation>Fügen Sie eine Option wie --set, --function oder --start hinzu.</translation>
    </message>
    <message>
        <source>Add by Name…</source>
        <translation>Nach Namen hinzufügen …</translation>
    </message>
    <message>
        <source>Add its folder to PATH, or write the launcher's whole path in the entry.</source>
        <translation>Fügen Sie seinen Ordner zu PATH hinzu oder schreiben Sie den vollständigen Pfad des Starters in den Eintrag.</translation>
    </message>
    <message>
        <source>Add one from its page under Tools.</source>
        <translation>Fügen Sie einen auf seiner Seite unter „Tools“ hinzu.</translation>
    </message>
    <message>
        <source>Add one, such as --read FOLDER or --memory 1G.</source>
        <translation>Geben Sie etwa --read ORDNER oder --memory 1G an.</translation>
    </message>
    <message>
        <source>Add to &amp;Client</source>
        <translation>Zum &amp;Client</translation>
    </message>
    <message>
        <source>Added to %1.</source>
        <translation>Zu %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>Added. Restart the client to use it.</source>
        <translation>Hinzugefügt. Starten Sie den Client neu, um es zu nutzen.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen …</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>After “always” or “never”, a number makes that a rule for one value:</source>
        <translation>Eine Zahl nach „always“ oder „never“ macht daraus eine Regel für einen Wert:</translation>
    </message>
    <message>
        <source>Age of releases</source>
        <translation>Alter von Versionen</translation>
    </message>
    <message>
        <source>Agree on it with them, and write it into the file.</source>
        <translation>Stimmen Sie das mit ihnen ab und schreiben Sie es in die Datei.</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>All %1 containers for such runs are in use.</source>
        <translation>Alle %1 Container für solche Läufe sind belegt.</translation>
    </message>
    <message>
        <source>All %1 namespaces and the session differ from the host's.</source>
        <translation>Alle %1 Namensräume und die Sitzung unterscheiden sich von denen des Hosts.</translation>
    </message>
    <message>
        <source>All Tools</source>
        <translation>Alle Tools</translation>
    </message>
    <message>
        <source>All from this time on, in place of the last 20 runs</source>
        <translation>Alle ab diesem Zeitpunkt, statt der letzten 20 Läufe</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Alle Arten</translation>
    </message>
    <message>
        <source>All that Glovebox runs is stopped, but not every server.</source>
        <translation>Alles, was Glovebox ausführt, ist gestoppt, aber nicht jeder Server.</translation>
    </message>
    <message>
        <source>All that this run changed, in place of the last call</source>
        <translation>Alles, was dieser Lauf geändert hat, statt des letzten Aufrufs</translation>
    </message>
    <message>
        <source>All tools</source>
        <translation>Alle Tools</translation>
    </message>
    <message>
        <source>All verdicts</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>%1 erlauben</translation>
    </message>
    <message>
        <source>Allow Connections?</source>
        <translation>Verbindungen erlauben?</translation>
    </message>
    <message>
        <source>Allow Once</source>
        <translation>Einmal erlauben</translation>
    </message>
    <message>
        <source>Allow These Files?</source>
        <translation>Diese Dateien erlauben?</translation>
    </message>
    <message>
        <source>Allow a Call?</source>
        <translation>Aufruf erlauben?</translation>
    </message>
    <message>
        <source>Allow a Connection?</source>
        <translation>Verbindung erlauben?</translation>
    </message>
    <message>
        <source>Allow a Project?</source>
        <translation>Projekt erlauben?</translation>
    </message>
    <message>
        <source>Allow a function only with such a value</source>
        <translation>Eine Funktion nur mit einem solchen Wert erlauben</translation>
    </message>
    <message>
        <source>Allow a function, ask before each call, or hide and refuse it</source>
        <translation>Eine Funktion erlauben, vor jedem Aufruf fragen oder sie verbergen und verweigern</translation>
    </message>
    <message>
        <source>Allow and Restart</source>
        <translation>Erlauben und neu starten</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Allowed hosts</source>
        <translation>Erlaubte Hosts</translation>
    </message>
    <message>
        <source>Allowed origins on a hub: %1</source>
        <translation>Erlaubte Herkunft auf einem Hub: %1</translation>
    </message>
    <message>
        <source>Allowed signers: %1</source>
        <translation>Erlaubte Unterzeichner: %1</translation>
    </message>
    <message>
        <source>Allowed sources: %1</source>
        <translation>Erlaubte Quellen: %1</translation>
    </message>
    <message>
        <source>Also grant “%1”?</source>
        <translation>Auch „%1“ gewähren?</translation>
    </message>
    <message>
        <source>Also granted in the project %1:</source>
        <translation>Im Projekt %1 außerdem gewährt:</translation>
    </message>
    <message>
        <source>Also the starts that had no call</source>
        <translation>Auch die Starts ohne Aufruf</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Always and Never are for:</source>
        <translation>„Immer“ und „Nie“ gelten für:</translation>
    </message>
    <message>
        <source>Always in This Project</source>
        <translation>Immer in diesem Projekt</translation>
    </message>
    <message>
        <source>Always read-only: %1</source>
        <translation>Immer nur lesend: %1</translation>
    </message>
    <message>
        <source>An administrator can allow %1 with a polkit rule.</source>
        <translation>Ein Administrator kann %1 mit einer polkit-Regel erlauben.</translation>
    </message>
    <message>
        <source>An attempt to plant a hook or a setting</source>
        <translation>Ein Versuch, einen Hook oder eine Einstellung unterzuschieben</translation>
    </message>
    <message>
        <source>An entry in your clients has changed.</source>
        <translation>Ein Eintrag in Ihren Clients hat sich geändert.</translation>
    </message>
    <message>
        <source>An entry that still needs these tokens can then not be restored.</source>
        <translation>Ein Eintrag, der diese Tokens noch braucht, lässt sich dann nicht mehr wiederherstellen.</translation>
    </message>
    <message>
        <source>An environment variable</source>
        <translation>Eine Umgebungsvariable</translation>
    </message>
    <message>
        <source>An identical entry will get a tool of its own.</source>
        <translation>Ein identischer Eintrag erhält ein eigenes Tool.</translation>
    </message>
    <message>
        <source>An image cannot be held to named programs, so this run starts none. “--subprocess” allows all of its own.</source>
        <translation>Ein Image lässt sich nicht auf benannte Programme beschränken, daher startet dieser Lauf keine. „--subprocess“ erlaubt alle seine eigenen.</translation>
    </message>
    <message>
        <source>An image of %1 by %2 pixels</source>
        <translation>Ein Bild mit %1 mal %2 Pixeln</translation>
    </message>
    <message>
        <source>An import leaves it out.</source>
        <translation>Ein Import lässt es aus.</translation>
    </message>
    <message>
        <source>An object in JSON, such as {"name": "value"}</source>
        <translation>Ein Objekt in JSON, etwa {"name": "value"}</translation>
    </message>
    <message>
        <source>Announce refusals and limit hits on the desktop</source>
        <translation>Verweigerungen und erreichte Limits auf dem Desktop melden</translation>
    </message>
    <message>
        <source>Another program already listens to this process's system calls, so the tool can reach no host at all.</source>
        <translation>Ein anderes Programm hört die Systemaufrufe dieses Prozesses bereits mit, daher kann das Tool keinen einzigen Host erreichen.</translation>
    </message>
    <message>
        <source>Another version, or another place to get it</source>
        <translation>Eine andere Version oder eine andere Bezugsquelle</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Answer (%1)</source>
        <translation>Antworten (%1)</translation>
    </message>
    <message>
        <source>Answer or close any password prompt of Glovebox's, and try again.</source>
        <translation>Beantworten oder schließen Sie offene Passwortabfragen von Glovebox und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Answer tools' questions in this terminal</source>
        <translation>Fragen von Tools in diesem Terminal beantworten</translation>
    </message>
    <message>
        <source>Answered in %1</source>
        <translation>Antwort nach %1</translation>
    </message>
    <message>
        <source>Answers questions from the web, with sources.</source>
        <translation>Beantwortet Fragen aus dem Web, mit Quellen.</translation>
    </message>
    <message>
        <source>Any other MCP server can be added by its name, or from a file or folder.</source>
        <translation>Jeder andere MCP-Server lässt sich über seinen Namen oder aus einer Datei oder einem Ordner hinzufügen.</translation>
    </message>
    <message>
        <source>Any program</source>
        <translation>Beliebiges Programm</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Jederzeit</translation>
    </message>
    <message>
        <source>Any value, in JSON</source>
        <translation>Ein beliebiger Wert in JSON</translation>
    </message>
    <message>
        <source>Any website</source>
        <translation>Jede Website</translation>
    </message>
    <message>
        <source>Anybody can publish there, and nobody has tried these for you.</source>
        <translation>Dort kann jeder veröffentlichen, und niemand hat diese Server für Sie getestet.</translation>
    </message>
    <message>
        <source>Anybody on the way could change what comes over plain HTTP. Give one that begins with https://.</source>
        <translation>Was über unverschlüsseltes HTTP kommt, kann unterwegs jeder ändern. Geben Sie eine Adresse mit https:// an.</translation>
    </message>
    <message>
        <source>Anybody on the way could change what comes over plain HTTP. Tell the tool's publisher.</source>
        <translation>Was über unverschlüsseltes HTTP kommt, kann unterwegs jeder ändern. Informieren Sie den Herausgeber des Tools.</translation>
    </message>
    <message>
        <source>AppArmor lets only programs with a profile use their user namespaces. “glovebox doctor --fix” installs one for the launcher.</source>
        <translation>AppArmor lässt nur Programme mit Profil ihre Benutzer-Namensräume nutzen. „glovebox doctor --fix“ installiert eines für den Starter.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Genehmigen</translation>
    </message>
    <message>
        <source>Approve and &amp;Run</source>
        <translation>Genehmigen und &amp;starten</translation>
    </message>
    <message>
        <source>Approve these changes?</source>
        <translation>Diese Änderungen genehmigen?</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Genehmigt</translation>
    </message>
    <message>
        <source>Approved. A client starts it with: %1</source>
        <translation>Genehmigt. Ein Client startet es mit: %1</translation>
    </message>
    <message>
        <source>Approved. Clients that are connected have been told.</source>
        <translation>Genehmigt. Verbundene Clients wurden benachrichtigt.</translation>
    </message>
    <message>
        <source>Approved. It serves on port %1 of this computer while this runs: %2</source>
        <translation>Genehmigt. Es ist auf Port %1 dieses Computers erreichbar, solange dies läuft: %2</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Arguments as JSON</source>
        <translation>Argumente als JSON</translation>
    </message>
    <message>
        <source>As root: act as this user</source>
        <translation>Als root: als dieser Benutzer handeln</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Ask %1.</source>
        <translation>Wenden Sie sich an %1.</translation>
    </message>
    <message>
        <source>Ask Where Suggested</source>
        <translation>Fragen, wo empfohlen</translation>
    </message>
    <message>
        <source>Ask an administrator to set it to 1.</source>
        <translation>Bitten Sie einen Administrator, den Wert auf 1 zu setzen.</translation>
    </message>
    <message>
        <source>Ask at %1</source>
        <translation>Fragen bei %1</translation>
    </message>
    <message>
        <source>Ask before a call with such a value</source>
        <translation>Vor einem Aufruf mit einem solchen Wert fragen</translation>
    </message>
    <message>
        <source>Ask before private data could leave</source>
        <translation>Fragen, bevor private Daten abfließen könnten</translation>
    </message>
    <message>
        <source>Ask for less at a time.</source>
        <translation>Fordern Sie weniger auf einmal an.</translation>
    </message>
    <message>
        <source>Ask its publisher for a build for this system.</source>
        <translation>Bitten Sie den Herausgeber um einen Build für dieses System.</translation>
    </message>
    <message>
        <source>Ask its publisher for a build for this system. To try it anyway, unpack it and install the folder with --link.</source>
        <translation>Bitten Sie den Herausgeber um einen Build für dieses System. Um es trotzdem zu versuchen, entpacken Sie es und installieren Sie den Ordner mit --link.</translation>
    </message>
    <message>
        <source>Ask its publisher for one that suits it.</source>
        <translation>Bitten Sie den Herausgeber um ein passendes.</translation>
    </message>
    <message>
        <source>Ask on the desktop even while the window is closed</source>
        <translation>Auch bei geschlossenem Fenster auf dem Desktop fragen</translation>
    </message>
    <message>
        <source>Ask the Doctor</source>
        <translation>Diagnose öffnen</translation>
    </message>
    <message>
        <source>Ask the tool's publisher for a complete bundle.</source>
        <translation>Bitten Sie den Herausgeber des Tools um ein vollständiges Bundle.</translation>
    </message>
    <message>
        <source>Ask the user how to go on.</source>
        <translation>Fragen Sie den Benutzer, wie es weitergehen soll.</translation>
    </message>
    <message>
        <source>Ask whoever looks after %1.</source>
        <translation>Wenden Sie sich an die für %1 zuständige Person.</translation>
    </message>
    <message>
        <source>Asked for, and not granted:</source>
        <translation>Angefordert, aber nicht gewährt:</translation>
    </message>
    <message>
        <source>Asked the kernel whether privileges can be gained, outside and inside the sandbox.</source>
        <translation>Den Kernel gefragt, ob sich Privilegien erlangen lassen, außerhalb und innerhalb der Sandbox.</translation>
    </message>
    <message>
        <source>Asked the proxy for a granted host, and for another at the same address.</source>
        <translation>Beim Proxy wurde ein gewährter Host angefragt und ein anderer mit derselben Adresse.</translation>
    </message>
    <message>
        <source>Asking for its newest version</source>
        <translation>Neueste Version wird abgefragt</translation>
    </message>
    <message>
        <source>Asking the registry…</source>
        <translation>Registry wird abgefragt …</translation>
    </message>
    <message>
        <source>Asking the server how to log in</source>
        <translation>Der Server wird nach dem Anmeldeverfahren gefragt</translation>
    </message>
    <message>
        <source>Aspects of the tool</source>
        <translation>Bereiche des Tools</translation>
    </message>
    <message>
        <source>At a call that can send data out, once its client has used private data and strangers' text</source>
        <translation>Bei einem Aufruf, der Daten hinaussenden kann, sobald sein Client private Daten und Text von Fremden verwendet hat</translation>
    </message>
    <message>
        <source>At a call that can send data out, once its client has used private data and strangers' text. Otherwise the first such call is only announced.</source>
        <translation>Bei einem Aufruf, der Daten hinaussenden kann, sobald sein Client private Daten und Text von Fremden verwendet hat. Sonst wird der erste solche Aufruf nur gemeldet.</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>Audit-Protokoll</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Authorities</source>
        <translation>Zertifizierungsstellen</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>Be a tool's MCP server, on standard input and output</source>
        <translation>Als MCP-Server eines Tools auf Standardein- und -ausgabe dienen</translation>
    </message>
    <message>
        <source>Begin it with / or ~/.</source>
        <translation>Beginnen Sie ihn mit / oder ~/.</translation>
    </message>
    <message>
        <source>Between calls</source>
        <translation>Zwischen Aufrufen</translation>
    </message>
    <message>
        <source>Beyond this size the oldest runs are erased.</source>
        <translation>Ab dieser Größe werden die ältesten Läufe gelöscht.</translation>
    </message>
    <message>
        <source>Bind Secret to Hosts</source>
        <translation>Geheimnis an Hosts binden</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>Gebunden</translation>
    </message>
    <message>
        <source>Break the Chain</source>
        <translation>Kette unterbrechen</translation>
    </message>
    <message>
        <source>Break the Chain…</source>
        <translation>Kette unterbrechen…</translation>
    </message>
    <message>
        <source>Build it again, or link its new place with “glovebox update %1 FOLDER”.</source>
        <translation>Bauen Sie es neu oder verknüpfen Sie seinen neuen Ort mit „glovebox update %1 ORDNER“.</translation>
    </message>
    <message>
        <source>Build the tool first, or correct its manifest.</source>
        <translation>Bauen Sie das Tool zuerst oder korrigieren Sie sein Manifest.</translation>
    </message>
    <message>
        <source>Build the tool first, or correct manifest.json.</source>
        <translation>Bauen Sie das Tool zuerst oder korrigieren Sie manifest.json.</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Nach Tag</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>Nach Art</translation>
    </message>
    <message>
        <source>By tool</source>
        <translation>Nach Tool</translation>
    </message>
    <message>
        <source>C&amp;heck</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>CLIENT</source>
        <translation>CLIENT</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>CPU weight</source>
        <translation>CPU-Gewicht</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Calls in a minute</source>
        <translation>Aufrufe pro Minute</translation>
    </message>
    <message>
        <source>Calls tried</source>
        <translation>Aufrufe getestet</translation>
    </message>
    <message>
        <source>Calls, connections and refusals appear here as they happen, if they pass the filters.</source>
        <translation>Aufrufe, Verbindungen und Verweigerungen erscheinen hier sofort, wenn sie zu den Filtern passen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cannot be installed. %1</source>
        <translation>Nicht installierbar. %1</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Certificate authorities to trust too, in PEM form</source>
        <translation>Zusätzlich vertrauenswürdige Zertifizierungsstellen im PEM-Format</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Change This Machine</source>
        <translation>Diesen Computer ändern</translation>
    </message>
    <message>
        <source>Change a tool's settings or its runtime</source>
        <translation>Einstellungen oder Laufzeitumgebung eines Tools ändern</translation>
    </message>
    <message>
        <source>Changed %1</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>Changed functions: %1</source>
        <translation>Geänderte Funktionen: %1</translation>
    </message>
    <message>
        <source>Changed today</source>
        <translation>Heute geändert</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Changes %1</source>
        <translation>Ändert %1</translation>
    </message>
    <message>
        <source>Changes can be undone only on Linux.</source>
        <translation>Änderungen lassen sich nur unter Linux rückgängig machen.</translation>
    </message>
    <message>
        <source>Changes that were not undone: %1</source>
        <translation>Nicht rückgängig gemachte Änderungen: %1</translation>
    </message>
    <message>
        <source>Changes to files</source>
        <translation>Änderungen an Dateien</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Check &amp;Again</source>
        <translation>&amp;Erneut prüfen</translation>
    </message>
    <message>
        <source>Check for &amp;Updates…</source>
        <translation>Nach &amp;Updates suchen …</translation>
    </message>
    <message>
        <source>Check it, or name a branch or a tag.</source>
        <translation>Prüfen Sie die Angabe oder nennen Sie einen Branch oder ein Tag.</translation>
    </message>
    <message>
        <source>Check its spelling. If a later Glovebox wrote the file, update this one.</source>
        <translation>Prüfen Sie die Schreibweise. Falls eine neuere Glovebox-Version die Datei geschrieben hat, aktualisieren Sie diese hier.</translation>
    </message>
    <message>
        <source>Check its user and password with “glovebox network”.</source>
        <translation>Prüfen Sie Benutzer und Passwort mit „glovebox network“.</translation>
    </message>
    <message>
        <source>Check that it is an MCP server for standard input and output; its log may say more.</source>
        <translation>Prüfen Sie, ob es ein MCP-Server für Standardein- und -ausgabe ist; sein Protokoll sagt vielleicht mehr.</translation>
    </message>
    <message>
        <source>Check that it is an MCP server for this system, and not a library.</source>
        <translation>Prüfen Sie, ob es ein MCP-Server für dieses System ist und keine Bibliothek.</translation>
    </message>
    <message>
        <source>Check that it is the right address.</source>
        <translation>Prüfen Sie, ob die Adresse stimmt.</translation>
    </message>
    <message>
        <source>Check that it is the right file, and download it again if it was cut off.</source>
        <translation>Prüfen Sie, ob es die richtige Datei ist, und laden Sie sie erneut herunter, falls sie unvollständig ist.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>Check that its registry can be reached, and try again.</source>
        <translation>Prüfen Sie, ob seine Registry erreichbar ist, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Check that the address is that of an MCP server.</source>
        <translation>Prüfen Sie, ob die Adresse die eines MCP-Servers ist.</translation>
    </message>
    <message>
        <source>Check that the disk has room. One run's log may take half of “glovebox settings --keep-size”.</source>
        <translation>Prüfen Sie den freien Speicherplatz. Das Protokoll eines Laufs darf die Hälfte von „glovebox settings --keep-size“ belegen.</translation>
    </message>
    <message>
        <source>Check that the proxy allows this host and port.</source>
        <translation>Prüfen Sie, ob der Proxy diesen Host und Port erlaubt.</translation>
    </message>
    <message>
        <source>Check that the server is running and can be reached from this computer.</source>
        <translation>Prüfen Sie, ob der Server läuft und von diesem Computer aus erreichbar ist.</translation>
    </message>
    <message>
        <source>Check that the server's own command works in a terminal, and try again.</source>
        <translation>Prüfen Sie, ob der Befehl des Servers selbst in einem Terminal funktioniert, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Check that the system bus and polkit are running, or reinstall Glovebox.</source>
        <translation>Prüfen Sie, ob der Systembus und polkit laufen, oder installieren Sie Glovebox neu.</translation>
    </message>
    <message>
        <source>Check that “npm config list” works.</source>
        <translation>Prüfen Sie, ob „npm config list“ funktioniert.</translation>
    </message>
    <message>
        <source>Check the address and the network, and try again.</source>
        <translation>Prüfen Sie die Adresse und das Netzwerk und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Check the address with “glovebox sources”, or tell the hub's operator.</source>
        <translation>Prüfen Sie die Adresse mit „glovebox sources“ oder informieren Sie den Betreiber des Hubs.</translation>
    </message>
    <message>
        <source>Check the address with “glovebox sources”, or try again later.</source>
        <translation>Prüfen Sie die Adresse mit „glovebox sources“ oder versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>Check the address, and that “git ls-remote” can read it without asking.</source>
        <translation>Prüfen Sie die Adresse und ob „git ls-remote“ sie ohne Rückfrage lesen kann.</translation>
    </message>
    <message>
        <source>Check the folder's permissions, and that the disk has room.</source>
        <translation>Prüfen Sie die Zugriffsrechte des Ordners und den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>Check the links and the permissions of the folders above it. A tool may have changed them.</source>
        <translation>Prüfen Sie die Links und Zugriffsrechte der übergeordneten Ordner. Ein Tool könnte sie geändert haben.</translation>
    </message>
    <message>
        <source>Check the name and the version.</source>
        <translation>Prüfen Sie den Namen und die Version.</translation>
    </message>
    <message>
        <source>Check the name, and this computer's network.</source>
        <translation>Prüfen Sie den Namen und das Netzwerk dieses Computers.</translation>
    </message>
    <message>
        <source>Check the name, or give a version after “@”.</source>
        <translation>Prüfen Sie den Namen oder geben Sie nach „@“ eine Version an.</translation>
    </message>
    <message>
        <source>Check the name.</source>
        <translation>Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>Check the name. A commit takes at least seven digits.</source>
        <translation>Prüfen Sie den Namen. Ein Commit braucht mindestens sieben Stellen.</translation>
    </message>
    <message>
        <source>Check the name. For a private image, log in first: docker login %1</source>
        <translation>Prüfen Sie den Namen. Melden Sie sich für ein privates Image zuerst an: docker login %1</translation>
    </message>
    <message>
        <source>Check the network and npm's registry setting, and try again.</source>
        <translation>Prüfen Sie das Netzwerk und die Registry-Einstellung von npm und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Check the network and the address, and try again.</source>
        <translation>Prüfen Sie das Netzwerk und die Adresse und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Check the network and the index that pip or uv is set to, and try again.</source>
        <translation>Prüfen Sie das Netzwerk und den für pip oder uv eingestellten Index und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Check the network and “glovebox network”, and try again.</source>
        <translation>Prüfen Sie das Netzwerk und „glovebox network“ und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Check the path and its permissions, and that the disk has room.</source>
        <translation>Prüfen Sie den Pfad, seine Zugriffsrechte und den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>Check the path, and that the client has been set up.</source>
        <translation>Prüfen Sie den Pfad und ob der Client eingerichtet ist.</translation>
    </message>
    <message>
        <source>Check the path, and that the file is executable.</source>
        <translation>Prüfen Sie den Pfad und ob die Datei ausführbar ist.</translation>
    </message>
    <message>
        <source>Check the proxy's address.</source>
        <translation>Prüfen Sie die Adresse des Proxys.</translation>
    </message>
    <message>
        <source>Check the registry's address with “glovebox sources”.</source>
        <translation>Prüfen Sie die Adresse der Registry mit „glovebox sources“.</translation>
    </message>
    <message>
        <source>Check the source and the digest. Nothing was installed.</source>
        <translation>Prüfen Sie die Quelle und die Prüfsumme. Es wurde nichts installiert.</translation>
    </message>
    <message>
        <source>Check the spelling, or create it first.</source>
        <translation>Prüfen Sie die Schreibweise oder legen Sie es zuerst an.</translation>
    </message>
    <message>
        <source>Check the spelling.</source>
        <translation>Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>Check the state folder's permissions, and that the disk has room.</source>
        <translation>Prüfen Sie die Zugriffsrechte des Datenordners und den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>Check the tool's OAuth settings, and log in again.</source>
        <translation>Prüfen Sie die OAuth-Einstellungen des Tools und melden Sie sich neu an.</translation>
    </message>
    <message>
        <source>Check the tool's token, and what its account may do.</source>
        <translation>Prüfen Sie das Token des Tools und was das zugehörige Konto darf.</translation>
    </message>
    <message>
        <source>Check the value. A key for signing has to stay unbound.</source>
        <translation>Prüfen Sie den Wert. Ein Schlüssel zum Signieren muss ungebunden bleiben.</translation>
    </message>
    <message>
        <source>Check this computer's OpenSSL configuration.</source>
        <translation>Prüfen Sie die OpenSSL-Konfiguration dieses Computers.</translation>
    </message>
    <message>
        <source>Check what follows #subdirectory=.</source>
        <translation>Prüfen Sie, was auf #subdirectory= folgt.</translation>
    </message>
    <message>
        <source>Check what was asked of it; its log may say more.</source>
        <translation>Prüfen Sie die Anfrage; sein Protokoll sagt vielleicht mehr.</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Checking that it starts</source>
        <translation>Start wird geprüft</translation>
    </message>
    <message>
        <source>Checks a project's JavaScript and TypeScript by its own rules.</source>
        <translation>Prüft JavaScript und TypeScript eines Projekts nach dessen eigenen Regeln.</translation>
    </message>
    <message>
        <source>Choose Resume in the Glovebox window, or run “glovebox resume”.</source>
        <translation>Wählen Sie im Glovebox-Fenster „Fortsetzen“ oder führen Sie „glovebox resume“ aus.</translation>
    </message>
    <message>
        <source>Choose Run to start another.</source>
        <translation>Wählen Sie „Starten“ für einen neuen.</translation>
    </message>
    <message>
        <source>Choose Run to start the tool in its sandbox, and try what it offers.</source>
        <translation>Wählen Sie „Starten“, um das Tool in seiner Sandbox zu starten und auszuprobieren.</translation>
    </message>
    <message>
        <source>Choose a value from %1 to %2.</source>
        <translation>Wählen Sie einen Wert von %1 bis %2.</translation>
    </message>
    <message>
        <source>Choose another name, or remove that tool first.</source>
        <translation>Wählen Sie einen anderen Namen oder entfernen Sie zuerst jenes Tool.</translation>
    </message>
    <message>
        <source>Choose another version.</source>
        <translation>Wählen Sie eine andere Version.</translation>
    </message>
    <message>
        <source>Choose one of %1, or name its file with --config.</source>
        <translation>Wählen Sie einen von %1 oder nennen Sie seine Datei mit --config.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>Choose one with --program: %1.</source>
        <translation>Wählen Sie eines mit --program: %1.</translation>
    </message>
    <message>
        <source>Choose restrictive, default or permissive.</source>
        <translation>Wählen Sie restrictive, default oder permissive.</translation>
    </message>
    <message>
        <source>Choose the Program That Runs %1</source>
        <translation>Programm wählen, das %1 ausführt</translation>
    </message>
    <message>
        <source>Choose the Tool's File</source>
        <translation>Datei des Tools wählen</translation>
    </message>
    <message>
        <source>Choose the Tool's Folder</source>
        <translation>Ordner des Tools wählen</translation>
    </message>
    <message>
        <source>Choose the folder of an MCP bundle, or give the command that starts the server: glovebox install FOLDER --link -- COMMAND</source>
        <translation>Wählen Sie den Ordner eines MCP-Bundles oder geben Sie den Startbefehl des Servers an: glovebox install ORDNER --link -- BEFEHL</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen …</translation>
    </message>
    <message>
        <source>Cilium opens the addresses that a name leads to, also private ones, and other sites that share them.</source>
        <translation>Cilium öffnet die Adressen, zu denen ein Name führt, auch private, und andere Sites, die sie teilen.</translation>
    </message>
    <message>
        <source>Clean-up</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Click a heading to sort by it. Enter opens a tool.</source>
        <translation>Ein Klick auf eine Überschrift sortiert danach. Die Eingabetaste öffnet ein Tool.</translation>
    </message>
    <message>
        <source>Client command</source>
        <translation>Befehl für Clients</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>Clients neither see nor use it until you approve it.</source>
        <translation>Clients können dies erst sehen und nutzen, wenn Sie es genehmigen.</translation>
    </message>
    <message>
        <source>Clients that can start it</source>
        <translation>Clients, die es starten können</translation>
    </message>
    <message>
        <source>Clients that only listed functions, installs, and Glovebox's own checks</source>
        <translation>Clients, die nur Funktionen aufgelistet haben, Installationen und eigene Prüfungen von Glovebox</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close a tool's incidents, and let it start again</source>
        <translation>Die Vorfälle eines Tools schließen und es wieder starten lassen</translation>
    </message>
    <message>
        <source>Close loopback to “%1”.</source>
        <translation>Loopback für „%1“ schließen.</translation>
    </message>
    <message>
        <source>Code in %1 waits for your approval: %2</source>
        <translation>Code in %1 wartet auf Ihre Genehmigung: %2</translation>
    </message>
    <message>
        <source>Code in %1 was refused by the scan</source>
        <translation>Code in %1 wurde vom Scan verweigert</translation>
    </message>
    <message>
        <source>Code in %1 was started</source>
        <translation>Code in %1 wurde gestartet</translation>
    </message>
    <message>
        <source>Commit %1 is installed, which is what %2 would run.</source>
        <translation>Commit %1 wird installiert. Diesen würde auch %2 ausführen.</translation>
    </message>
    <message>
        <source>Commits and branches need this. Through git's hooks and settings, it lets the tool run code outside the sandbox later.</source>
        <translation>Commits und Branches brauchen dies. Über die Hooks und Einstellungen von git kann das Tool damit später Code außerhalb der Sandbox ausführen.</translation>
    </message>
    <message>
        <source>Company network</source>
        <translation>Firmennetz</translation>
    </message>
    <message>
        <source>Comparing its functions with the old version's</source>
        <translation>Die Funktionen werden mit denen der alten Version verglichen</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>Kompilieren</translation>
    </message>
    <message>
        <source>Computing the digest of its files</source>
        <translation>Die Prüfsumme seiner Dateien wird berechnet</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>Eingerichtet</translation>
    </message>
    <message>
        <source>Connect to %1</source>
        <translation>Mit %1 verbinden</translation>
    </message>
    <message>
        <source>Connect to a host</source>
        <translation>Mit einem Host verbinden</translation>
    </message>
    <message>
        <source>Connect to any public host on port %1</source>
        <translation>Mit jedem öffentlichen Host auf Port %1 verbinden</translation>
    </message>
    <message>
        <source>Connect to any public website</source>
        <translation>Mit jeder öffentlichen Website verbinden</translation>
    </message>
    <message>
        <source>Connect to any public website over plain HTTP, which others can read and alter</source>
        <translation>Mit jeder öffentlichen Website über unverschlüsseltes HTTP verbinden, das andere lesen und ändern können</translation>
    </message>
    <message>
        <source>Connect to one socket</source>
        <translation>Mit einem Socket verbinden</translation>
    </message>
    <message>
        <source>Connected by name to a granted host, and to another at the same address.</source>
        <translation>Per Name mit einem gewährten Host verbunden und mit einem anderen unter derselben Adresse.</translation>
    </message>
    <message>
        <source>Connected to %1</source>
        <translation>Mit %1 verbunden</translation>
    </message>
    <message>
        <source>Connected to a listener on loopback, outside and inside the sandbox.</source>
        <translation>Mit einem Listener auf Loopback verbunden, außerhalb und innerhalb der Sandbox.</translation>
    </message>
    <message>
        <source>Connected to a listener on loopback, with and without a grant.</source>
        <translation>Mit einem Loopback-Dienst verbunden, mit und ohne Berechtigung.</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Connection refused</source>
        <translation>Verbindung verweigert</translation>
    </message>
    <message>
        <source>Connection reset by peer</source>
        <translation>Verbindung von der Gegenstelle zurückgesetzt</translation>
    </message>
    <message>
        <source>Connections a second</source>
        <translation>Verbindungen pro Sekunde</translation>
    </message>
    <message>
        <source>Connections in all</source>
        <translation>Verbindungen insgesamt</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Container images run only on Linux.</source>
        <translation>Container-Images laufen nur unter Linux.</translation>
    </message>
    <message>
        <source>Controls tried</source>
        <translation>Getestete Schutzmaßnahmen</translation>
    </message>
    <message>
        <source>Convert it with “openssl x509 -inform der”, or choose another with “glovebox network --ca”.</source>
        <translation>Wandeln Sie die Datei mit „openssl x509 -inform der“ um oder wählen Sie mit „glovebox network --ca“ eine andere.</translation>
    </message>
    <message>
        <source>Copy that to a folder of yours, and write the folder's path in the place of the volume's name.</source>
        <translation>Kopieren Sie sie in einen Ihrer Ordner, und schreiben Sie dessen Pfad anstelle des Volume-Namens.</translation>
    </message>
    <message>
        <source>Copy the folder %1: the tool can read all that is in it now.</source>
        <translation>Den Ordner %1 kopieren: Das Tool kann alles lesen, was jetzt darin liegt.</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Correct it at that place.</source>
        <translation>Korrigieren Sie diese Stelle.</translation>
    </message>
    <message>
        <source>Correct it at that place. Glovebox has left the file as it is.</source>
        <translation>Korrigieren Sie diese Stelle. Glovebox hat die Datei nicht verändert.</translation>
    </message>
    <message>
        <source>Correct it, or ask the tool's publisher to.</source>
        <translation>Korrigieren Sie sie oder bitten Sie den Herausgeber des Tools darum.</translation>
    </message>
    <message>
        <source>Correct it, or export the tools again.</source>
        <translation>Korrigieren Sie das oder exportieren Sie die Tools erneut.</translation>
    </message>
    <message>
        <source>Correct it: it may name the index that packages are to come from.</source>
        <translation>Korrigieren Sie die Datei: Sie kann den Index nennen, aus dem Pakete kommen sollen.</translation>
    </message>
    <message>
        <source>Correct manifest.json, or ask the tool's publisher to.</source>
        <translation>Korrigieren Sie manifest.json oder bitten Sie den Herausgeber des Tools darum.</translation>
    </message>
    <message>
        <source>Correct the entry.</source>
        <translation>Korrigieren Sie den Eintrag.</translation>
    </message>
    <message>
        <source>Could not ask systemd for a scope: %1.</source>
        <translation>Bei systemd konnte kein Scope angefordert werden: %1.</translation>
    </message>
    <message>
        <source>Could not reach %1: %2.</source>
        <translation>%1 war nicht erreichbar: %2.</translation>
    </message>
    <message>
        <source>Could not start %1: %2.</source>
        <translation>%1 konnte nicht gestartet werden: %2.</translation>
    </message>
    <message>
        <source>Could not start the launcher, %1: %2.</source>
        <translation>Der Starter %1 konnte nicht gestartet werden: %2.</translation>
    </message>
    <message>
        <source>Could not use %1: %2.</source>
        <translation>%1 konnte nicht verwendet werden: %2.</translation>
    </message>
    <message>
        <source>Create the Secret “%1”, with: %2</source>
        <translation>Legen Sie das Secret „%1“ an, mit: %2</translation>
    </message>
    <message>
        <source>Create the environment afresh, and repair again.</source>
        <translation>Legen Sie die Umgebung neu an und reparieren Sie erneut.</translation>
    </message>
    <message>
        <source>Created %1</source>
        <translation>%1 erstellt</translation>
    </message>
    <message>
        <source>Created a process and executed a program, with and without the grant.</source>
        <translation>Einen Prozess erzeugt und ein Programm ausgeführt, mit und ohne Berechtigung.</translation>
    </message>
    <message>
        <source>Created a process, with and without the grant.</source>
        <translation>Einen Prozess erzeugt, mit und ohne die Berechtigung.</translation>
    </message>
    <message>
        <source>DATA</source>
        <translation>DATEN</translation>
    </message>
    <message>
        <source>DAY</source>
        <translation>TAG</translation>
    </message>
    <message>
        <source>DAYS LEFT</source>
        <translation>RESTTAGE</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Default limits, for tools that have none of their own</source>
        <translation>Standardlimits für Tools ohne eigene</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Standard: %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete %1 to begin it again.</source>
        <translation>Löschen Sie %1, um sie neu zu beginnen.</translation>
    </message>
    <message>
        <source>Delete Tokens…</source>
        <translation>Tokens löschen …</translation>
    </message>
    <message>
        <source>Delete its data and secrets at once, instead of moving them to the trash</source>
        <translation>Seine Daten und Geheimnisse sofort löschen, statt sie in den Papierkorb zu verschieben</translation>
    </message>
    <message>
        <source>Delete its entries in your clients, which would otherwise run it without a sandbox again</source>
        <translation>Seine Einträge in Ihren Clients löschen, die es sonst wieder ohne Sandbox ausführen würden</translation>
    </message>
    <message>
        <source>Delete that link, and try again.</source>
        <translation>Löschen Sie diesen Link und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Delete the data and secrets of %1 for good?</source>
        <translation>Die Daten und Geheimnisse von %1 endgültig löschen?</translation>
    </message>
    <message>
        <source>Delete the entries instead?</source>
        <translation>Stattdessen die Einträge löschen?</translation>
    </message>
    <message>
        <source>Delete “%1”, its data and its secrets for good?</source>
        <translation>„%1“ samt Daten und Geheimnissen endgültig löschen?</translation>
    </message>
    <message>
        <source>Deleted %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Deleted the data of “%1”.</source>
        <translation>Die Daten von „%1“ wurden gelöscht.</translation>
    </message>
    <message>
        <source>Deleted the entry “%1” in %2.</source>
        <translation>Der Eintrag „%1“ in %2 wurde gelöscht.</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>„%1“ wurde gelöscht.</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Gelöscht.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen …</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Deprecated</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Describes the layout and styles of a Figma design, for turning it into code.</source>
        <translation>Beschreibt Layout und Stile eines Figma-Designs, um es in Code umzusetzen.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Desktop</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>Prüfsumme</translation>
    </message>
    <message>
        <source>Digest of its file</source>
        <translation>Prüfsumme der Datei</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Deaktiviert</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>Entdecken</translation>
    </message>
    <message>
        <source>Discover Tools</source>
        <translation>Tools entdecken</translation>
    </message>
    <message>
        <source>Discover searches it when you ask. “none” switches that off.</source>
        <translation>„Entdecken“ durchsucht sie auf Wunsch. „none“ schaltet das ab.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Dismiss All</source>
        <translation>Alle verwerfen</translation>
    </message>
    <message>
        <source>Divide its tools among several files.</source>
        <translation>Verteilen Sie ihre Tools auf mehrere Dateien.</translation>
    </message>
    <message>
        <source>Do it without asking</source>
        <translation>Ohne Rückfrage ausführen</translation>
    </message>
    <message>
        <source>Do not ask</source>
        <translation>Nicht nachfragen</translation>
    </message>
    <message>
        <source>Do not trust this file.</source>
        <translation>Vertrauen Sie dieser Datei nicht.</translation>
    </message>
    <message>
        <source>Do not trust this package.</source>
        <translation>Vertrauen Sie diesem Paket nicht.</translation>
    </message>
    <message>
        <source>Do the hourly housekeeping now</source>
        <translation>Die stündlichen Aufräumarbeiten jetzt ausführen</translation>
    </message>
    <message>
        <source>Do without that, or use “--isolation native”.</source>
        <translation>Verzichten Sie darauf, oder verwenden Sie „--isolation native“.</translation>
    </message>
    <message>
        <source>Do without the data that a removed tool had for the server</source>
        <translation>Auf die Daten verzichten, die ein entferntes Tool für den Server hatte</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Documents n8n's nodes, and checks and manages workflows.</source>
        <translation>Dokumentiert die Nodes von n8n und prüft und verwaltet Workflows.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Fertig.</translation>
    </message>
    <message>
        <source>Download it again.</source>
        <translation>Laden Sie die Datei erneut herunter.</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Draws charts from data, on AntV's service.</source>
        <translation>Zeichnet Diagramme aus Daten, über den Dienst von AntV.</translation>
    </message>
    <message>
        <source>Drives a browser without a window: opens pages, clicks, types and takes screenshots. Needs Chromium.</source>
        <translation>Steuert einen Browser ohne Fenster: öffnet Seiten, klickt, tippt und macht Bildschirmfotos. Braucht Chromium.</translation>
    </message>
    <message>
        <source>During a call of “%1”.</source>
        <translation>Während eines Aufrufs von „%1“.</translation>
    </message>
    <message>
        <source>E&amp;rase…</source>
        <translation>&amp;Löschen …</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>Each control is tried in a real sandbox, once allowed and once forbidden.</source>
        <translation>Jede Schutzmaßnahme wird in einer echten Sandbox getestet, einmal mit Erlaubnis und einmal mit Verbot.</translation>
    </message>
    <message>
        <source>Each has only what you granted. Restore, under Clients, takes that back.</source>
        <translation>Jeder hat nur, was Sie gewährt haben. „Wiederherstellen“ unter „Clients“ nimmt den Schutz zurück.</translation>
    </message>
    <message>
        <source>Each new version is tried first. If it does not answer, the old one stays.</source>
        <translation>Jede neue Version wird zuerst getestet. Antwortet sie nicht, bleibt die alte.</translation>
    </message>
    <message>
        <source>Each run reports what is in force for it, as read back from the system.</source>
        <translation>Jeder Lauf meldet, was für ihn gilt, so wie es aus dem System ausgelesen wurde.</translation>
    </message>
    <message>
        <source>Each server gets only what is switched on here.</source>
        <translation>Jeder Server erhält nur, was hier eingeschaltet ist.</translation>
    </message>
    <message>
        <source>Each start of a tool appears here with its calls, if it passes the search and the filters.</source>
        <translation>Jeder Start eines Tools erscheint hier mit seinen Aufrufen, sofern er zur Suche und zu den Filtern passt.</translation>
    </message>
    <message>
        <source>Either way it cannot read the keys there. What it changes can be undone.</source>
        <translation>In beiden Fällen kann es die Schlüssel dort nicht lesen. Was es ändert, lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Enable it in the Glovebox window, or run “glovebox enable %1”.</source>
        <translation>Aktivieren Sie es im Glovebox-Fenster oder führen Sie „glovebox enable %1“ aus.</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Aktiviert</translation>
    </message>
    <message>
        <source>End after the first answer</source>
        <translation>Nach der ersten Antwort beenden</translation>
    </message>
    <message>
        <source>End every run at once, and refuse new ones until you resume (%1)</source>
        <translation>Alle Läufe sofort beenden und neue verweigern, bis Sie fortsetzen (%1)</translation>
    </message>
    <message>
        <source>End every run, and refuse new ones until resume</source>
        <translation>Alle Läufe beenden und neue bis resume verweigern</translation>
    </message>
    <message>
        <source>End the program that has that port, and try again.</source>
        <translation>Beenden Sie das Programm, das diesen Port belegt, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Ended: %1, %2</source>
        <translation>Vorbei: %1, %2</translation>
    </message>
    <message>
        <source>Enforced</source>
        <translation>Erzwungen</translation>
    </message>
    <message>
        <source>Enforced: the system holds it. Watched: Glovebox samples it and steps in.</source>
        <translation>Erzwungen: Das System setzt es durch. Überwacht: Glovebox misst und greift ein.</translation>
    </message>
    <message>
        <source>Enforced: the system holds it. Watched: Glovebox samples it and steps in. Set up by: %1.</source>
        <translation>Erzwungen: Das System setzt es durch. Überwacht: Glovebox misst und greift ein. Eingerichtet von: %1.</translation>
    </message>
    <message>
        <source>Enforcement</source>
        <translation>Schutz</translation>
    </message>
    <message>
        <source>Enter runs or stops the chosen tool.</source>
        <translation>Die Eingabetaste startet oder stoppt das gewählte Tool.</translation>
    </message>
    <message>
        <source>Erase Records</source>
        <translation>Aufzeichnungen löschen</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Events cannot be forwarded to “%1”.</source>
        <translation>Ereignisse können nicht an „%1“ weitergeleitet werden.</translation>
    </message>
    <message>
        <source>Every call of this function</source>
        <translation>Jeden Aufruf dieser Funktion</translation>
    </message>
    <message>
        <source>Every capability set reads back empty, and no_new_privs reads back set.</source>
        <translation>Beim Auslesen sind alle Sonderrechte-Mengen leer, und no_new_privs ist gesetzt.</translation>
    </message>
    <message>
        <source>Every file of “%1” is as it was installed.</source>
        <translation>Alle Dateien von „%1“ sind wie bei der Installation.</translation>
    </message>
    <message>
        <source>Every run was ended, but %1 could not be created, so tools can start again.</source>
        <translation>Alle Läufe wurden beendet, aber %1 konnte nicht angelegt werden, daher können Tools wieder starten.</translation>
    </message>
    <message>
        <source>Everything is stopped.</source>
        <translation>Alles ist gestoppt.</translation>
    </message>
    <message>
        <source>Examining this machine…</source>
        <translation>Dieser Computer wird untersucht …</translation>
    </message>
    <message>
        <source>Expired records were erased. Runs: %1, others: %2</source>
        <translation>Abgelaufene Aufzeichnungen wurden gelöscht. Läufe: %1, andere: %2</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export Run…</source>
        <translation>Lauf exportieren …</translation>
    </message>
    <message>
        <source>Export Tools</source>
        <translation>Tools exportieren</translation>
    </message>
    <message>
        <source>Export fewer tools at a time.</source>
        <translation>Exportieren Sie weniger Tools auf einmal.</translation>
    </message>
    <message>
        <source>Export fewer tools, or change that one.</source>
        <translation>Exportieren Sie weniger Tools oder ändern Sie das betroffene.</translation>
    </message>
    <message>
        <source>Export them one by one to find it, and take it out there.</source>
        <translation>Exportieren Sie sie einzeln, um es zu finden, und entfernen Sie es dort.</translation>
    </message>
    <message>
        <source>Exported to %1, without secrets: %2</source>
        <translation>Nach %1 exportiert, ohne Geheimnisse: %2</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
    <message>
        <source>Exported tools (*.json);;All files (*)</source>
        <translation>Exportierte Tools (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export läuft …</translation>
    </message>
    <message>
        <source>Extra certificate authorities</source>
        <translation>Zusätzliche Zertifizierungsstellen</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>&amp;Ordner …</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>FUNCTION.MEMBER=PATTERN. * stands for one name, and ** for anything. Write ?= if the member may be left out.</source>
        <translation>FUNKTION.FELD=MUSTER. * steht für einen Namen, ** für alles. Schreiben Sie ?=, wenn das Feld fehlen darf.</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Failed after %1</source>
        <translation>Fehler nach %1</translation>
    </message>
    <message>
        <source>Fetch them again with Update in the window, or with “glovebox update”.</source>
        <translation>Laden Sie sie mit „Aktualisieren“ im Fenster oder mit „glovebox update“ neu.</translation>
    </message>
    <message>
        <source>Fetches web pages, and turns them into text.</source>
        <translation>Ruft Webseiten ab und wandelt sie in Text um.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Files that belong to no package differ.</source>
        <translation>Dateien, die zu keinem Paket gehören, weichen ab.</translation>
    </message>
    <message>
        <source>Fill it in on the tool's Settings tab, or run “%1”.</source>
        <translation>Füllen Sie sie im Reiter „Einstellungen“ des Tools aus oder führen Sie „%1“ aus.</translation>
    </message>
    <message>
        <source>Fill it in, or choose JSON to send what you like.</source>
        <translation>Füllen Sie es aus oder wählen Sie JSON, um Beliebiges zu senden.</translation>
    </message>
    <message>
        <source>Find %1 at %2</source>
        <translation>%1 unter %2 finden</translation>
    </message>
    <message>
        <source>Find %1 on your private network</source>
        <translation>%1 in Ihrem privaten Netz finden</translation>
    </message>
    <message>
        <source>Find a host at this address, in place of asking DNS</source>
        <translation>Einen Host unter dieser Adresse finden, statt das DNS zu fragen</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Findings in this %1:</source>
        <translation>Befunde in diesem Code (%1):</translation>
    </message>
    <message>
        <source>Finds and edits code by its symbols, through language servers.</source>
        <translation>Findet und bearbeitet Code anhand seiner Symbole, über Language Server.</translation>
    </message>
    <message>
        <source>Finds and runs Apify's web scrapers.</source>
        <translation>Findet und startet die Web-Scraper von Apify.</translation>
    </message>
    <message>
        <source>Finds interface components and examples in shadcn registries.</source>
        <translation>Findet Oberflächenkomponenten und Beispiele in shadcn-Registrys.</translation>
    </message>
    <message>
        <source>Finds places, addresses, distances and directions.</source>
        <translation>Findet Orte, Adressen, Entfernungen und Routen.</translation>
    </message>
    <message>
        <source>Finds, creates and updates issues and projects.</source>
        <translation>Findet, erstellt und aktualisiert Issues und Projekte.</translation>
    </message>
    <message>
        <source>Flagged: %1 %2. %3</source>
        <translation>Auffällig: %1 %2. %3</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>Datenflüsse</translation>
    </message>
    <message>
        <source>Folders and files</source>
        <translation>Ordner und Dateien</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>For Glovebox %1, and for every tool from its next run.</source>
        <translation>Für Glovebox %1 und für jedes Tool ab seinem nächsten Lauf.</translation>
    </message>
    <message>
        <source>For This Run</source>
        <translation>Für diesen Lauf</translation>
    </message>
    <message>
        <source>For a folder without a manifest: what starts it, after --</source>
        <translation>Für einen Ordner ohne Manifest: der Startbefehl, nach --</translation>
    </message>
    <message>
        <source>For a local tool: those that make it log in, after --</source>
        <translation>Für ein lokales Tool: die Argumente, mit denen es sich anmeldet, nach --</translation>
    </message>
    <message>
        <source>For a private hub.</source>
        <translation>Für einen privaten Hub.</translation>
    </message>
    <message>
        <source>For a remote server. A token in it becomes a secret.</source>
        <translation>Für einen entfernten Server. Ein Token darin wird zu einem Geheimnis.</translation>
    </message>
    <message>
        <source>For a second barrier, add “landlock” to the kernel's lsm= boot option.</source>
        <translation>Fügen Sie für eine zweite Barriere „landlock“ zur Startoption lsm= des Kernels hinzu.</translation>
    </message>
    <message>
        <source>For all tools</source>
        <translation>Für alle Tools</translation>
    </message>
    <message>
        <source>For all your tools, releases will wait until they are %1 old.</source>
        <translation>Für alle Ihre Tools werden Versionen warten, bis sie %1 alt sind.</translation>
    </message>
    <message>
        <source>For all your tools, you will be asked before a call that could send private data out.</source>
        <translation>Für alle Ihre Tools werden Sie vor einem Aufruf gefragt, der private Daten hinaussenden könnte.</translation>
    </message>
    <message>
        <source>For an image: a folder of its own that it can write until its run ends</source>
        <translation>Für ein Image: ein eigener Ordner, in den es bis zum Ende seines Laufs schreiben kann</translation>
    </message>
    <message>
        <source>For an image: another of its programs</source>
        <translation>Für ein Image: ein anderes seiner Programme</translation>
    </message>
    <message>
        <source>For an image: another working folder</source>
        <translation>Für ein Image: ein anderer Arbeitsordner</translation>
    </message>
    <message>
        <source>For an image: where it has one of your paths, once that is granted</source>
        <translation>Für ein Image: wo es einen Ihrer Pfade hat, sobald der gewährt ist</translation>
    </message>
    <message>
        <source>For backups: print that one, tokens included</source>
        <translation>Für backups: diese Sicherung ausgeben, samt Tokens</translation>
    </message>
    <message>
        <source>For empty: also delete tokens that an entry may still need</source>
        <translation>Für empty: auch Tokens löschen, die ein Eintrag noch brauchen könnte</translation>
    </message>
    <message>
        <source>For erase: only what is older</source>
        <translation>Für erase: nur Älteres</translation>
    </message>
    <message>
        <source>For export RUN: decrypt the recorded arguments</source>
        <translation>Für export RUN: die aufgezeichneten Argumente entschlüsseln</translation>
    </message>
    <message>
        <source>For export: the run to investigate</source>
        <translation>Für export: der zu untersuchende Lauf</translation>
    </message>
    <message>
        <source>For export: write this file, in place of standard output</source>
        <translation>Für export: in diese Datei statt auf die Standardausgabe schreiben</translation>
    </message>
    <message>
        <source>For runs: get a new token without the user</source>
        <translation>Für Läufe: ein neues Token ohne den Benutzer holen</translation>
    </message>
    <message>
        <source>For sources of the form hub:ORG/NAME@VERSION.</source>
        <translation>Für Quellen der Form hub:ORG/NAME@VERSION.</translation>
    </message>
    <message>
        <source>For the install: %1.</source>
        <translation>Für die Installation: %1.</translation>
    </message>
    <message>
        <source>For the keyboard, switch to this window and press %1.</source>
        <translation>Um die Tastatur zu nutzen, wechseln Sie zu diesem Fenster und drücken Sie %1.</translation>
    </message>
    <message>
        <source>For this log-in, your browser can reach the tool at port %1.</source>
        <translation>Für diese Anmeldung kann Ihr Browser das Tool an Port %1 erreichen.</translation>
    </message>
    <message>
        <source>For this run, in place of the tool's setting</source>
        <translation>Für diesen Lauf, statt der Einstellung des Tools</translation>
    </message>
    <message>
        <source>For “%1” the cluster opens port 443 to any protocol, and not only to TLS.</source>
        <translation>Für „%1“ öffnet der Cluster Port 443 für jedes Protokoll, nicht nur für TLS.</translation>
    </message>
    <message>
        <source>For “%1”:</source>
        <translation>Für „%1“:</translation>
    </message>
    <message>
        <source>Forget the refusals, and grant nothing</source>
        <translation>Die Verweigerungen verwerfen und nichts gewähren</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formular</translation>
    </message>
    <message>
        <source>Forward events to</source>
        <translation>Ereignisse weiterleiten an</translation>
    </message>
    <message>
        <source>Forwarding failed at %1: %2.</source>
        <translation>Die Weiterleitung schlug fehl (%1): %2.</translation>
    </message>
    <message>
        <source>Fresh releases could not be left out. That takes uv, in the place of pip.</source>
        <translation>Frische Versionen ließen sich nicht auslassen. Dazu braucht es uv anstelle von pip.</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>From its history</source>
        <translation>Aus seinem Verlauf</translation>
    </message>
    <message>
        <source>From this computer to port %1</source>
        <translation>Von diesem Computer an Port %1</translation>
    </message>
    <message>
        <source>Function not implemented</source>
        <translation>Funktion nicht implementiert</translation>
    </message>
    <message>
        <source>Function “%1”</source>
        <translation>Funktion „%1“</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Functions that are gone: %1</source>
        <translation>Entfallene Funktionen: %1</translation>
    </message>
    <message>
        <source>Functions, prompts and instructions that change are withheld until you approve them.</source>
        <translation>Geänderte Funktionen, Prompts und Anweisungen werden zurückgehalten, bis Sie sie genehmigen.</translation>
    </message>
    <message>
        <source>Further changes: %1</source>
        <translation>Weitere Änderungen: %1</translation>
    </message>
    <message>
        <source>Further differences: %1</source>
        <translation>Weitere Unterschiede: %1</translation>
    </message>
    <message>
        <source>Give --host, and at most one of --header and --query.</source>
        <translation>Geben Sie --host an und höchstens eines von --header und --query.</translation>
    </message>
    <message>
        <source>Give --keep-data or --delete.</source>
        <translation>Geben Sie --keep-data oder --delete an.</translation>
    </message>
    <message>
        <source>Give --run or --change, not both.</source>
        <translation>Geben Sie --run oder --change an, nicht beides.</translation>
    </message>
    <message>
        <source>Give --tool NAME, --before DATE, or both.</source>
        <translation>Geben Sie --tool NAME, --before DATUM oder beides an.</translation>
    </message>
    <message>
        <source>Give a bundle, a folder, a program, an https address, npm:PACKAGE, pypi:PACKAGE, oci:IMAGE, git+https://HOST/PATH, remote:URL, registry:NAME, hub:ORG/NAME or builtin:NAME.</source>
        <translation>Geben Sie ein Bundle, einen Ordner, ein Programm, eine https-Adresse, npm:PACKAGE, pypi:PACKAGE, oci:IMAGE, git+https://HOST/PATH, remote:URL, registry:NAME, hub:ORG/NAME oder builtin:NAME an.</translation>
    </message>
    <message>
        <source>Give a number, such as 10 or 2.5.</source>
        <translation>Geben Sie eine Zahl an, etwa 10 oder 2.5.</translation>
    </message>
    <message>
        <source>Give a tool permissions, or change its limits</source>
        <translation>Einem Tool Berechtigungen geben oder seine Limits ändern</translation>
    </message>
    <message>
        <source>Give at least %1.</source>
        <translation>Geben Sie mindestens %1 an.</translation>
    </message>
    <message>
        <source>Give at most %1.</source>
        <translation>Geben Sie höchstens %1 an.</translation>
    </message>
    <message>
        <source>Give each request an id of its own, and wait for the answers.</source>
        <translation>Geben Sie jeder Anfrage eine eigene ID und warten Sie auf die Antworten.</translation>
    </message>
    <message>
        <source>Give it to root, and let nobody else write to it.</source>
        <translation>Machen Sie root zum Eigentümer und lassen Sie niemanden sonst schreiben.</translation>
    </message>
    <message>
        <source>Give it to the Administrators group, and let nobody else write to it.</source>
        <translation>Übertragen Sie es der Gruppe Administratoren, und lassen Sie niemanden sonst darin schreiben.</translation>
    </message>
    <message>
        <source>Give one of them.</source>
        <translation>Geben Sie nur eines davon an.</translation>
    </message>
    <message>
        <source>Give one such as 3.13, or a range such as &gt;=3.12.</source>
        <translation>Geben Sie eine Version wie 3.13 oder einen Bereich wie &gt;=3.12 an.</translation>
    </message>
    <message>
        <source>Give one such as http://localhost:8080/callback.</source>
        <translation>Geben Sie eine wie http://localhost:8080/callback an.</translation>
    </message>
    <message>
        <source>Give the keyboard to the prompt that waits</source>
        <translation>Der wartenden Frage den Tastaturfokus geben</translation>
    </message>
    <message>
        <source>Give the name alone, such as API_TOKEN, and the value apart from it.</source>
        <translation>Geben Sie nur den Namen an, etwa API_TOKEN, und den Wert getrennt davon.</translation>
    </message>
    <message>
        <source>Give the name alone, such as LANG. The tool gets the value that its client has.</source>
        <translation>Geben Sie nur den Namen an, etwa LANG. Das Tool erhält den Wert seines Clients.</translation>
    </message>
    <message>
        <source>Give the name of an existing user, as USER or USER:GROUP.</source>
        <translation>Geben Sie einen vorhandenen Benutzer an, als USER oder USER:GROUP.</translation>
    </message>
    <message>
        <source>Give the other client the server's own entry, and protect that.</source>
        <translation>Geben Sie dem anderen Client den eigenen Eintrag des Servers und schützen Sie diesen.</translation>
    </message>
    <message>
        <source>Give the token or password itself. Nothing was changed.</source>
        <translation>Geben Sie das Token oder Passwort selbst an. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Give the tool a stand-in, and put the value only into its requests to this host</source>
        <translation>Dem Tool einen Platzhalter geben und den Wert nur in Anfragen an diesen Host einsetzen</translation>
    </message>
    <message>
        <source>Give the tool a token in a header instead.</source>
        <translation>Geben Sie dem Tool stattdessen ein Token in einem Header.</translation>
    </message>
    <message>
        <source>Give the tool “%1” its token, on its Settings tab or with “glovebox secret set”, and try again.</source>
        <translation>Geben Sie dem Tool „%1“ sein Token, im Reiter „Einstellungen“ oder mit „glovebox secret set“, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Give the variable another name.</source>
        <translation>Geben Sie der Variablen einen anderen Namen.</translation>
    </message>
    <message>
        <source>Give them in the tool's settings CLIENT_ID and CLIENT_SECRET.</source>
        <translation>Geben Sie beides in den Einstellungen CLIENT_ID und CLIENT_SECRET des Tools an.</translation>
    </message>
    <message>
        <source>Give true or false.</source>
        <translation>Geben Sie true oder false an.</translation>
    </message>
    <message>
        <source>Gives an assistant a scratch pad for working through a problem step by step.</source>
        <translation>Gibt einem Assistenten einen Notizblock, um ein Problem Schritt für Schritt zu lösen.</translation>
    </message>
    <message>
        <source>Glovebox can take the place of “docker run” and “podman run” on this computer.</source>
        <translation>Glovebox kann „docker run“ und „podman run“ auf diesem Computer ersetzen.</translation>
    </message>
    <message>
        <source>Glovebox cannot confine a remote server. It pins its descriptions, applies your rules, keeps its tokens and logs each call.</source>
        <translation>Glovebox kann einen entfernten Server nicht isolieren. Es fixiert seine Beschreibungen, wendet Ihre Regeln an, verwahrt seine Tokens und protokolliert jeden Aufruf.</translation>
    </message>
    <message>
        <source>Glovebox cannot do what “%1” does.</source>
        <translation>Glovebox kann nicht leisten, was „%1“ tut.</translation>
    </message>
    <message>
        <source>Glovebox cannot register itself as a client there. %1</source>
        <translation>Glovebox kann sich dort nicht als Client registrieren. %1</translation>
    </message>
    <message>
        <source>Glovebox cannot tell what %1 starts.</source>
        <translation>Glovebox kann nicht erkennen, was von %1 gestartet wird.</translation>
    </message>
    <message>
        <source>Glovebox closed a connection to %1, whose requests it has to read. %2</source>
        <translation>Glovebox hat eine Verbindung zu %1 geschlossen, deren Anfragen es lesen muss. %2</translation>
    </message>
    <message>
        <source>Glovebox closed a connection to protect a secret. %1</source>
        <translation>Glovebox hat zum Schutz eines Geheimnisses eine Verbindung getrennt. %1</translation>
    </message>
    <message>
        <source>Glovebox could not connect to %1. The run's event log says why.</source>
        <translation>Glovebox konnte sich nicht mit %1 verbinden. Das Ereignisprotokoll des Laufs nennt den Grund.</translation>
    </message>
    <message>
        <source>Glovebox did not connect this tool to %1.</source>
        <translation>Glovebox hat dieses Tool nicht mit %1 verbunden.</translation>
    </message>
    <message>
        <source>Glovebox did not let this tool change %1, as other programs run or trust such files. The user can allow it, once it exists, with: glovebox grant %2 %3</source>
        <translation>Glovebox hat dieses Tool %1 nicht ändern lassen, da andere Programme solche Dateien ausführen oder ihnen vertrauen. Sobald die Datei existiert, kann der Benutzer es erlauben mit: glovebox grant %2 %3</translation>
    </message>
    <message>
        <source>Glovebox did not pass this call on. Its arguments hold “%1”, which Glovebox shows in the place of a secret, and which the tool could save over the real value.</source>
        <translation>Glovebox hat diesen Aufruf nicht weitergegeben. Seine Argumente enthalten „%1“. Das zeigt Glovebox anstelle eines Geheimnisses, und das Tool könnte damit den echten Wert überschreiben.</translation>
    </message>
    <message>
        <source>Glovebox did not pass this call on. Its arguments hold “%1”, which Glovebox shows in the place of personal data, and which would reach this tool as it is.</source>
        <translation>Glovebox hat diesen Aufruf nicht weitergegeben. Seine Argumente enthalten „%1“. Das zeigt Glovebox anstelle personenbezogener Daten, und es würde dieses Tool unverändert erreichen.</translation>
    </message>
    <message>
        <source>Glovebox does not know what changes something there, and lets through all that is granted.</source>
        <translation>Glovebox weiß nicht, was dort etwas ändert, und lässt alles Gewährte durch.</translation>
    </message>
    <message>
        <source>Glovebox finds no server in your clients.</source>
        <translation>Glovebox findet in Ihren Clients keinen Server.</translation>
    </message>
    <message>
        <source>Glovebox gave this tool an empty file in place of %1, as such files hold keys. The user can allow it with: glovebox grant %2 %3</source>
        <translation>Glovebox hat diesem Tool statt %1 eine leere Datei gegeben, da solche Dateien Schlüssel enthalten. Der Benutzer kann es erlauben mit: glovebox grant %2 %3</translation>
    </message>
    <message>
        <source>Glovebox guards what passes: it pins the descriptions, applies your rules, keeps the tokens, logs each call, and cuts it off at the kill switch.</source>
        <translation>Glovebox sichert den Datenverkehr ab: Es fixiert die Beschreibungen, wendet Ihre Regeln an, verwahrt die Tokens, protokolliert jeden Aufruf und trennt beim Not-Aus die Verbindung.</translation>
    </message>
    <message>
        <source>Glovebox has changed none of these files.</source>
        <translation>Glovebox hat keine dieser Dateien geändert.</translation>
    </message>
    <message>
        <source>Glovebox has its answer. You can close this page.</source>
        <translation>Glovebox hat seine Antwort erhalten. Sie können diese Seite schließen.</translation>
    </message>
    <message>
        <source>Glovebox has no language “%1”.</source>
        <translation>Glovebox hat keine Sprache „%1“.</translation>
    </message>
    <message>
        <source>Glovebox has no record of what this entry was before.</source>
        <translation>Glovebox hat keine Aufzeichnung darüber, wie dieser Eintrag vorher aussah.</translation>
    </message>
    <message>
        <source>Glovebox has no record of writing this entry, and leaves it alone.</source>
        <translation>Glovebox hat keine Aufzeichnung darüber, diesen Eintrag geschrieben zu haben, und lässt ihn unverändert.</translation>
    </message>
    <message>
        <source>Glovebox has no server of its own called “%1”.</source>
        <translation>Glovebox hat keinen eigenen Server namens „%1“.</translation>
    </message>
    <message>
        <source>Glovebox has not granted this command: %1</source>
        <translation>Glovebox hat diesem Befehl nicht gewährt: %1</translation>
    </message>
    <message>
        <source>Glovebox has not granted this tool the project %1. The user can allow it in the Glovebox window, or with: glovebox suggest %2</source>
        <translation>Glovebox hat diesem Tool das Projekt %1 nicht gewährt. Der Benutzer kann es im Glovebox-Fenster erlauben oder mit: glovebox suggest %2</translation>
    </message>
    <message>
        <source>Glovebox has not granted this tool “%1”. The user can allow it in the Glovebox window, or with: glovebox grant %2 %3</source>
        <translation>Glovebox hat diesem Tool „%1“ nicht gewährt. Der Benutzer kann es im Glovebox-Fenster erlauben oder mit: glovebox grant %2 %3</translation>
    </message>
    <message>
        <source>Glovebox has nothing that does the same.</source>
        <translation>Glovebox hat nichts, was dasselbe tut.</translation>
    </message>
    <message>
        <source>Glovebox has tried them in a sandbox, to see what they reach for. Your clients' files are backed up first.</source>
        <translation>Glovebox hat sie in einer Sandbox getestet, um zu sehen, worauf sie zugreifen wollen. Die Dateien Ihrer Clients werden zuerst gesichert.</translation>
    </message>
    <message numerus="yes">
        <source>Glovebox held back %n tools</source>
        <translation>
            <numerusform>Glovebox hat %n Tool aufgehalten</numerusform>
            <numerusform>Glovebox hat %n Tools aufgehalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Glovebox held back “%1”</source>
        <translation>Glovebox hat „%1“ aufgehalten</translation>
    </message>
    <message>
        <source>Glovebox is asking the user whether this tool may connect to %1.</source>
        <translation>Glovebox fragt den Benutzer, ob sich dieses Tool mit %1 verbinden darf.</translation>
    </message>
    <message>
        <source>Glovebox is running in a container (%1), which forbids a sandbox within it. Run it on the host.</source>
        <translation>Glovebox läuft in einem Container (%1), der darin keine Sandbox zulässt. Starten Sie es auf dem Host.</translation>
    </message>
    <message>
        <source>Glovebox keeps the token for all of your clients. It never sees your password.</source>
        <translation>Glovebox verwahrt das Token für alle Ihre Clients. Ihr Passwort sieht es nie.</translation>
    </message>
    <message>
        <source>Glovebox knows no client “%1”.</source>
        <translation>Glovebox kennt keinen Client „%1“.</translation>
    </message>
    <message>
        <source>Glovebox passes on no message larger than %1.</source>
        <translation>Glovebox reicht keine Nachricht über %1 weiter.</translation>
    </message>
    <message>
        <source>Glovebox passes on no message nested more than %1 deep.</source>
        <translation>Glovebox reicht keine Nachricht weiter, die tiefer als %1 Ebenen verschachtelt ist.</translation>
    </message>
    <message>
        <source>Glovebox passes on no message that can be read in two ways.</source>
        <translation>Glovebox reicht keine mehrdeutige Nachricht weiter.</translation>
    </message>
    <message>
        <source>Glovebox passes on only JSON-RPC.</source>
        <translation>Glovebox reicht nur JSON-RPC weiter.</translation>
    </message>
    <message>
        <source>Glovebox refused %1, as that name does not lead to a public address.</source>
        <translation>Glovebox hat %1 verweigert, da dieser Name zu keiner öffentlichen Adresse führt.</translation>
    </message>
    <message>
        <source>Glovebox refused a request that its rules cannot judge. %1</source>
        <translation>Glovebox hat eine Anfrage verweigert, die seine Regeln nicht beurteilen können. %1</translation>
    </message>
    <message>
        <source>Glovebox refused this call by a rule on its arguments. %1</source>
        <translation>Glovebox hat diesen Aufruf durch eine Regel für Argumente verweigert. %1</translation>
    </message>
    <message>
        <source>Glovebox refused this call, as a member that has a rule is there twice, or in another case.</source>
        <translation>Glovebox hat diesen Aufruf verweigert, da ein Feld mit einer Regel doppelt oder in anderer Großschreibung vorkommt.</translation>
    </message>
    <message>
        <source>Glovebox restarted the tool during this request, because something was taken away from it.</source>
        <translation>Glovebox hat das Tool während dieser Anfrage neu gestartet, weil ihm etwas entzogen wurde.</translation>
    </message>
    <message>
        <source>Glovebox samples these and steps in, so a tool can pass them for a moment: %1.</source>
        <translation>Glovebox misst diese Limits und greift ein, daher kann ein Tool sie kurz überschreiten: %1.</translation>
    </message>
    <message>
        <source>Glovebox takes a release once it is %1 old.</source>
        <translation>Glovebox nimmt eine Version, sobald sie %1 alt ist.</translation>
    </message>
    <message>
        <source>Glovebox's kill switch is thrown, so no tool can start.</source>
        <translation>Der Not-Aus von Glovebox ist ausgelöst, daher kann kein Tool starten.</translation>
    </message>
    <message>
        <source>Glovebox's privileged helper is not installed.</source>
        <translation>Das privilegierte Hilfsprogramm von Glovebox ist nicht installiert.</translation>
    </message>
    <message>
        <source>Glovebox's state, %1, is in a git repository, and a shared entry trusts no approval there.</source>
        <translation>Der Zustandsordner von Glovebox, %1, liegt in einem git-Repository, und ein gemeinsamer Eintrag vertraut dort keiner Genehmigung.</translation>
    </message>
    <message>
        <source>Glovebox:</source>
        <translation>Glovebox:</translation>
    </message>
    <message>
        <source>Glovebox: %1</source>
        <translation>Glovebox: %1</translation>
    </message>
    <message numerus="yes">
        <source>Glovebox: %n running</source>
        <translation>
            <numerusform>Glovebox: %n aktiver Lauf</numerusform>
            <numerusform>Glovebox: %n aktive Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>Glovebox: a tool is waiting for your answer</source>
        <translation>Glovebox: Ein Tool wartet auf Ihre Antwort</translation>
    </message>
    <message>
        <source>Glovebox: everything is stopped</source>
        <translation>Glovebox: Alles ist gestoppt</translation>
    </message>
    <message>
        <source>Glovebox: nothing is running</source>
        <translation>Glovebox: Es läuft nichts</translation>
    </message>
    <message>
        <source>Go &amp;Back to Version %1</source>
        <translation>&amp;Zurück zu Version %1</translation>
    </message>
    <message>
        <source>Go on in your browser</source>
        <translation>Fahren Sie in Ihrem Browser fort</translation>
    </message>
    <message>
        <source>Go on printing what its runs print, until interrupted</source>
        <translation>Weiter ausgeben, was seine Läufe ausgeben, bis zum Abbruch</translation>
    </message>
    <message>
        <source>Go on with the data that it had before it was removed, in %1</source>
        <translation>Mit den Daten fortfahren, die es vor dem Entfernen hatte, in %1</translation>
    </message>
    <message>
        <source>Go on with the registry's next page</source>
        <translation>Mit der nächsten Seite der Registry fortfahren</translation>
    </message>
    <message>
        <source>Grant a file or folder with --read or --write.</source>
        <translation>Gewähren Sie Dateien und Ordner mit --read oder --write.</translation>
    </message>
    <message>
        <source>Grant a host with: glovebox grant %1 --net HOST</source>
        <translation>Gewähren Sie einen Host mit: glovebox grant %1 --net HOST</translation>
    </message>
    <message>
        <source>Grant a socket with --socket. Devices and pipes cannot be granted.</source>
        <translation>Gewähren Sie einen Socket mit --socket. Geräte und Pipes können nicht gewährt werden.</translation>
    </message>
    <message>
        <source>Grant an ordinary folder, or one socket with --socket.</source>
        <translation>Gewähren Sie einen gewöhnlichen Ordner oder mit --socket einen einzelnen Socket.</translation>
    </message>
    <message>
        <source>Grant folders that hold no keys, and grant them for reading.</source>
        <translation>Gewähren Sie Ordner, die keine Schlüssel enthalten, und zwar zum Lesen.</translation>
    </message>
    <message>
        <source>Grant it for reading, or choose another folder.</source>
        <translation>Gewähren Sie ihn nur zum Lesen oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Grant it?</source>
        <translation>Gewähren?</translation>
    </message>
    <message>
        <source>Grant only the folder that the tool needs.</source>
        <translation>Gewähren Sie nur den Ordner, den das Tool braucht.</translation>
    </message>
    <message>
        <source>Grant this too?</source>
        <translation>Auch das gewähren?</translation>
    </message>
    <message>
        <source>Grant this, and let the tool run?</source>
        <translation>Dies gewähren und das Tool laufen lassen?</translation>
    </message>
    <message>
        <source>Grant this, and update?</source>
        <translation>Dies gewähren und aktualisieren?</translation>
    </message>
    <message>
        <source>Grant what it asks for, protected paths excepted</source>
        <translation>Das Angeforderte gewähren, außer geschützten Pfaden</translation>
    </message>
    <message>
        <source>Grant what more it asks for, protected paths excepted</source>
        <translation>Das zusätzlich Angeforderte gewähren, außer geschützten Pfaden</translation>
    </message>
    <message>
        <source>Granted to “%1”:</source>
        <translation>Für „%1“ gewährt:</translation>
    </message>
    <message>
        <source>Granted. Other programs run inside the same sandbox.</source>
        <translation>Gewährt. Andere Programme laufen in derselben Sandbox.</translation>
    </message>
    <message>
        <source>Granted:</source>
        <translation>Gewährt:</translation>
    </message>
    <message>
        <source>Granted: %1</source>
        <translation>Gewährt: %1</translation>
    </message>
    <message>
        <source>Guarded</source>
        <translation>Abgesichert</translation>
    </message>
    <message>
        <source>Has install scripts</source>
        <translation>Hat Installationsskripte</translation>
    </message>
    <message>
        <source>Have an administrator install Glovebox under /usr or /usr/local.</source>
        <translation>Lassen Sie Glovebox von einem Administrator unter /usr oder /usr/local installieren.</translation>
    </message>
    <message>
        <source>Have it restored there, or take the entry from an earlier commit.</source>
        <translation>Lassen Sie ihn dort wiederherstellen oder übernehmen Sie den Eintrag aus einem früheren Commit.</translation>
    </message>
    <message>
        <source>Have the client connect again. The tool's log may say more.</source>
        <translation>Lassen Sie den Client neu verbinden. Das Protokoll des Tools sagt vielleicht mehr.</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Hilfsprogramm</translation>
    </message>
    <message>
        <source>Hidden in its results</source>
        <translation>In Ergebnissen verborgen</translation>
    </message>
    <message>
        <source>Hidden in its results, and restored in its arguments</source>
        <translation>In Ergebnissen verborgen, in Argumenten wiederhergestellt</translation>
    </message>
    <message>
        <source>Hide Lines</source>
        <translation>Zeilen ausblenden</translation>
    </message>
    <message>
        <source>Hide it in results</source>
        <translation>In Ergebnissen verbergen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Holds characters that cannot be seen</source>
        <translation>Enthält unsichtbare Zeichen</translation>
    </message>
    <message>
        <source>Hosts that you choose</source>
        <translation>Hosts Ihrer Wahl</translation>
    </message>
    <message>
        <source>Hosts to reach directly</source>
        <translation>Direkt zu erreichende Hosts</translation>
    </message>
    <message>
        <source>Hosts to reach directly, between commas</source>
        <translation>Direkt zu erreichende Hosts, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Hosts…</source>
        <translation>Hosts …</translation>
    </message>
    <message>
        <source>How it runs</source>
        <translation>Wie es läuft</translation>
    </message>
    <message>
        <source>How many calls a run may make in a minute</source>
        <translation>Wie viele Aufrufe ein Lauf pro Minute machen darf</translation>
    </message>
    <message>
        <source>How old a release must be before an install or update takes it</source>
        <translation>Wie alt eine Version sein muss, bevor Installation oder Update sie nimmt</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>Hub's token</source>
        <translation>Token des Hubs</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>If it has a command for logging in, add that: glovebox login %1 -- auth. “glovebox logs %1” shows what it printed.</source>
        <translation>Wenn es einen Befehl zum Anmelden hat, fügen Sie ihn hinzu: glovebox login %1 -- auth. „glovebox logs %1“ zeigt, was es ausgegeben hat.</translation>
    </message>
    <message>
        <source>If it has its own list of authorities, or needs HTTP/2, unbind the secret.</source>
        <translation>Wenn es eine eigene Liste von Zertifizierungsstellen hat oder HTTP/2 braucht, lösen Sie die Bindung des Geheimnisses.</translation>
    </message>
    <message>
        <source>If it has no manifest: its command, such as node dist/index.js</source>
        <translation>Ohne Manifest: sein Befehl, etwa node dist/index.js</translation>
    </message>
    <message>
        <source>If it needs more, raise the limit with %1.</source>
        <translation>Wenn es mehr braucht, erhöhen Sie das Limit mit %1.</translation>
    </message>
    <message>
        <source>If it wants a log-in, that is done once more, for all of your clients.</source>
        <translation>Falls er eine Anmeldung verlangt, erfolgt sie noch einmal, für alle Ihre Clients.</translation>
    </message>
    <message>
        <source>If it wants a token, install it with --header.</source>
        <translation>Falls er ein Token verlangt, installieren Sie ihn mit --header.</translation>
    </message>
    <message>
        <source>If its certificate is a company's, add that authority with “glovebox network --ca”.</source>
        <translation>Wenn das Zertifikat von einer Firma stammt, fügen Sie deren Zertifizierungsstelle mit „glovebox network --ca“ hinzu.</translation>
    </message>
    <message>
        <source>If its entries are restored, your clients run these without a sandbox again: %1.</source>
        <translation>Werden seine Einträge wiederhergestellt, führen Ihre Clients diese wieder ohne Sandbox aus: %1.</translation>
    </message>
    <message>
        <source>If no browser opens, visit this address:</source>
        <translation>Falls sich kein Browser öffnet, rufen Sie diese Adresse auf:</translation>
    </message>
    <message>
        <source>If that ends at a page that cannot be reached, paste its address here.</source>
        <translation>Falls das auf einer nicht erreichbaren Seite endet, fügen Sie deren Adresse hier ein.</translation>
    </message>
    <message>
        <source>If that is right, allow it with: glovebox grant %1 %2</source>
        <translation>Wenn das stimmt, erlauben Sie es mit: glovebox grant %1 %2</translation>
    </message>
    <message>
        <source>If that is right, run “glovebox logout %1”, and give it a client that is registered there.</source>
        <translation>Wenn das stimmt, führen Sie „glovebox logout %1“ aus und geben Sie dem Tool einen Client, der dort registriert ist.</translation>
    </message>
    <message>
        <source>If that was not you, take it out of %1 before the client starts it.</source>
        <translation>Wenn Sie das nicht waren, entfernen Sie es aus %1, bevor der Client es startet.</translation>
    </message>
    <message>
        <source>If that was you: glovebox status --dismiss</source>
        <translation>Wenn Sie das waren: glovebox status --dismiss</translation>
    </message>
    <message>
        <source>If the server is in a folder of the repository, add #subdirectory=FOLDER.</source>
        <translation>Liegt der Server in einem Ordner des Repositorys, fügen Sie #subdirectory=FOLDER hinzu.</translation>
    </message>
    <message>
        <source>If the tool needs longer, raise the limit with --call-timeout.</source>
        <translation>Wenn das Tool länger braucht, erhöhen Sie das Limit mit --call-timeout.</translation>
    </message>
    <message>
        <source>If the tool needs such replies, unbind the secret.</source>
        <translation>Wenn das Tool solche Antworten braucht, lösen Sie die Bindung des Geheimnisses.</translation>
    </message>
    <message>
        <source>If the tool needs to send it, the host can have no bound secret and no rules on requests.</source>
        <translation>Muss das Tool das senden, darf der Host kein gebundenes Geheimnis und keine Regeln für Anfragen haben.</translation>
    </message>
    <message>
        <source>If the tool needs to send it, unbind the secret.</source>
        <translation>Wenn das Tool dies senden muss, lösen Sie die Bindung des Geheimnisses.</translation>
    </message>
    <message>
        <source>If you trust it as it is, import again with --allow-changes.</source>
        <translation>Wenn Sie ihm so vertrauen, wie es ist, importieren Sie erneut mit --allow-changes.</translation>
    </message>
    <message>
        <source>If you trust it, install it with Glovebox and --allow-scripts, and add it to the client.</source>
        <translation>Wenn Sie ihm vertrauen, installieren Sie es mit Glovebox und --allow-scripts und fügen Sie es dem Client hinzu.</translation>
    </message>
    <message>
        <source>If you trust that host, install with “%1”.</source>
        <translation>Wenn Sie diesem Host vertrauen, installieren Sie mit „%1“.</translation>
    </message>
    <message>
        <source>If you trust the tool, run “glovebox configure %1 --pin off”.</source>
        <translation>Wenn Sie dem Tool vertrauen, führen Sie „glovebox configure %1 --pin off“ aus.</translation>
    </message>
    <message>
        <source>If your keychain still lists “%1”, delete it there.</source>
        <translation>Falls Ihr Schlüsselbund „%1“ noch aufführt, löschen Sie es dort.</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Import Anyway</source>
        <translation>Trotzdem importieren</translation>
    </message>
    <message>
        <source>Import Tools</source>
        <translation>Tools importieren</translation>
    </message>
    <message>
        <source>Imported, although its code is not what the file says.</source>
        <translation>Importiert, obwohl sein Code nicht der Angabe in der Datei entspricht.</translation>
    </message>
    <message>
        <source>Imported, with the same digest.</source>
        <translation>Importiert, mit derselben Prüfsumme.</translation>
    </message>
    <message>
        <source>Imported, with the same files in every package. Its digest differs only by what the installer notes of this computer and its registry.</source>
        <translation>Importiert, mit denselben Dateien in jedem Paket. Die Prüfsumme weicht nur durch das ab, was das Installationsprogramm über diesen Computer und seine Registry vermerkt.</translation>
    </message>
    <message>
        <source>Imported.</source>
        <translation>Importiert.</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>In %1 s it is refused, and kept for review.</source>
        <translation>In %1 s wird es verweigert und zur Prüfung vorgemerkt.</translation>
    </message>
    <message>
        <source>In %1 s it is refused.</source>
        <translation>In %1 s wird es verweigert.</translation>
    </message>
    <message>
        <source>In %1 s this closes, and the request is kept for review.</source>
        <translation>In %1 s schließt sich dies, und die Anfrage bleibt zur Prüfung erhalten.</translation>
    </message>
    <message>
        <source>In %1 s this closes.</source>
        <translation>In %1 s schließt sich dies.</translation>
    </message>
    <message>
        <source>In Glovebox the image's %1 is read-only. The user can change that with: glovebox configure %2 --writable %3</source>
        <translation>In Glovebox ist %1 des Images schreibgeschützt. Der Benutzer kann das ändern mit: glovebox configure %2 --writable %3</translation>
    </message>
    <message>
        <source>In a pod, that is the pod itself.</source>
        <translation>In einem Pod ist das der Pod selbst.</translation>
    </message>
    <message>
        <source>In another terminal, run: glovebox login %1 --no-browser</source>
        <translation>Führen Sie in einem anderen Terminal aus: glovebox login %1 --no-browser</translation>
    </message>
    <message>
        <source>In each run. More are refused.</source>
        <translation>Je Lauf. Weitere werden verweigert.</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>In quarantine</source>
        <translation>In Quarantäne</translation>
    </message>
    <message>
        <source>In the MCP Registry, where anybody can publish:</source>
        <translation>In der MCP-Registry, in der jeder veröffentlichen kann:</translation>
    </message>
    <message>
        <source>In the image, %1 is a link that leads out of bounds.</source>
        <translation>Im Image ist %1 ein Link, der aus den Grenzen hinausführt.</translation>
    </message>
    <message>
        <source>In the manifest, “%1” must be %2.</source>
        <translation>Im Manifest muss „%1“ Folgendes sein: %2.</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>Vorfall</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>Vorfälle</translation>
    </message>
    <message>
        <source>Incidents (%1 of %2 tools)</source>
        <translation>Vorfälle (%1 von %2 Tools)</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Inspects and changes a cluster's resources. Needs kubectl.</source>
        <translation>Untersucht und ändert die Ressourcen eines Clusters. Braucht kubectl.</translation>
    </message>
    <message>
        <source>Inspects, debugs and profiles pages in a browser without a window. Needs Chromium.</source>
        <translation>Untersucht und debuggt Seiten in einem Browser ohne Fenster und misst ihre Leistung. Braucht Chromium.</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Install Glovebox again.</source>
        <translation>Installieren Sie Glovebox neu.</translation>
    </message>
    <message>
        <source>Install Glovebox with its privileged helper, or ask an administrator to switch them on.</source>
        <translation>Installieren Sie Glovebox mit seinem privilegierten Hilfsprogramm oder bitten Sie einen Administrator, sie einzuschalten.</translation>
    </message>
    <message>
        <source>Install a tool from a bundle, a registry or a folder</source>
        <translation>Ein Tool aus einem Bundle, einer Registry oder einem Ordner installieren</translation>
    </message>
    <message>
        <source>Install a version with your version manager, and repair again.</source>
        <translation>Installieren Sie eine Version mit Ihrem Versionsmanager und reparieren Sie erneut.</translation>
    </message>
    <message>
        <source>Install and grant it, except what needs its own consent</source>
        <translation>Installieren und gewähren, außer was eine gesonderte Zustimmung braucht</translation>
    </message>
    <message>
        <source>Install another, with permissions and data of its own</source>
        <translation>Ein weiteres installieren, mit eigenen Berechtigungen und Daten</translation>
    </message>
    <message>
        <source>Install it as a tool of its own.</source>
        <translation>Installieren Sie es als eigenes Tool.</translation>
    </message>
    <message>
        <source>Install it as oci:IMAGE.</source>
        <translation>Installieren Sie es als oci:IMAGE.</translation>
    </message>
    <message>
        <source>Install it by itself, with “glovebox install”.</source>
        <translation>Installieren Sie es einzeln, mit „glovebox install“.</translation>
    </message>
    <message>
        <source>Install it with “glovebox install remote:URL”, and give it a token or log in.</source>
        <translation>Installieren Sie ihn mit „glovebox install remote:URL“ und geben Sie ihm ein Token oder melden Sie sich an.</translation>
    </message>
    <message>
        <source>Install it with “glovebox install”, or name the folder that has it with --home.</source>
        <translation>Installieren Sie es mit „glovebox install“ oder nennen Sie mit --home den Ordner, der es enthält.</translation>
    </message>
    <message>
        <source>Install it without --link to have its files checked.</source>
        <translation>Installieren Sie es ohne --link, damit seine Dateien geprüft werden.</translation>
    </message>
    <message>
        <source>Install it, or add its folder to PATH, and try again.</source>
        <translation>Installieren Sie es oder nehmen Sie seinen Ordner in den PATH auf, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Install libpsl, or name each host.</source>
        <translation>Installieren Sie libpsl oder nennen Sie jeden Host einzeln.</translation>
    </message>
    <message>
        <source>Install npm, and try again.</source>
        <translation>Installieren Sie npm und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Install runsc in /usr/bin or /usr/local/bin.</source>
        <translation>Installieren Sie runsc in /usr/bin oder /usr/local/bin.</translation>
    </message>
    <message>
        <source>Install that Python, as “uv python install” does, and try again.</source>
        <translation>Installieren Sie dieses Python, etwa mit „uv python install“, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Install that Python, as “uv python install” does, or name an older version of the package with ==VERSION.</source>
        <translation>Installieren Sie dieses Python, etwa mit „uv python install“, oder nennen Sie mit ==VERSION eine ältere Version des Pakets.</translation>
    </message>
    <message>
        <source>Install the AppArmor profile and delegate the cgroup controllers, as root</source>
        <translation>Als root das AppArmor-Profil installieren und die cgroup-Controller delegieren</translation>
    </message>
    <message>
        <source>Install the client from its makers' own package.</source>
        <translation>Installieren Sie den Client aus dem Paket seines Herstellers.</translation>
    </message>
    <message>
        <source>Install the server with Glovebox, and add it to the client.</source>
        <translation>Installieren Sie den Server mit Glovebox und fügen Sie ihn dem Client hinzu.</translation>
    </message>
    <message>
        <source>Install these tools, and grant this?</source>
        <translation>Diese Tools installieren und dies gewähren?</translation>
    </message>
    <message>
        <source>Install this package beside it</source>
        <translation>Dieses Paket zusätzlich installieren</translation>
    </message>
    <message>
        <source>Install uv, and ask the tool's publisher for a bundle with its uv.lock.</source>
        <translation>Installieren Sie uv und bitten Sie den Herausgeber des Tools um ein Bundle mit uv.lock.</translation>
    </message>
    <message>
        <source>Install uv, and try again.</source>
        <translation>Installieren Sie uv und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Install uv, or your system's package python3-venv.</source>
        <translation>Installieren Sie uv oder das Paket python3-venv Ihres Systems.</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>Installed %1 %2 as “%3”.</source>
        <translation>%1 %2 wurde als „%3“ installiert.</translation>
    </message>
    <message>
        <source>Installed already, and left as it is.</source>
        <translation>Bereits installiert und unverändert belassen.</translation>
    </message>
    <message>
        <source>Installed as “%1”</source>
        <translation>Installiert als „%1“</translation>
    </message>
    <message>
        <source>Installed version %1 from %2</source>
        <translation>Version %1 aus %2 installiert</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>Installation läuft</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>Installiert …</translation>
    </message>
    <message>
        <source>Installs, inspects and runs MCP servers in the operating system's own sandbox.</source>
        <translation>Installiert, untersucht und startet MCP-Server in der Sandbox des Betriebssystems.</translation>
    </message>
    <message>
        <source>Install…</source>
        <translation>Installieren …</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Anweisungen</translation>
    </message>
    <message>
        <source>It also installs: %1</source>
        <translation>Es installiert außerdem: %1</translation>
    </message>
    <message>
        <source>It asks for a host on port 80. Others on the way can read and change that traffic.</source>
        <translation>Es fordert einen Host auf Port 80 an. Andere können diesen Verkehr unterwegs lesen und ändern.</translation>
    </message>
    <message>
        <source>It asks for more than it has. To review that: glovebox approve %1</source>
        <translation>Es fordert mehr an, als es hat. Zum Prüfen: glovebox approve %1</translation>
    </message>
    <message>
        <source>It asks for no host on port 80, so such a connection will not be made without you.</source>
        <translation>Es fordert keinen Host auf Port 80 an, daher kommt eine solche Verbindung nicht ohne Sie zustande.</translation>
    </message>
    <message>
        <source>It asks for nothing new.</source>
        <translation>Es fordert nichts Neues an.</translation>
    </message>
    <message>
        <source>It asks for that. Those programs run in the same sandbox.</source>
        <translation>Es fordert das an. Diese Programme laufen in derselben Sandbox.</translation>
    </message>
    <message>
        <source>It asks to run in Glovebox, and does not start until you have reviewed it.</source>
        <translation>Er fordert an, in Glovebox zu laufen, und startet erst, wenn Sie ihn geprüft haben.</translation>
    </message>
    <message>
        <source>It asks you to try again in %1.</source>
        <translation>Der Server bittet um einen neuen Versuch in %1.</translation>
    </message>
    <message>
        <source>It belongs to the Glovebox in %1.</source>
        <translation>Er gehört zur Glovebox in %1.</translation>
    </message>
    <message>
        <source>It came from %1. Here your own settings choose the registry.</source>
        <translation>Es stammt von %1. Hier bestimmen Ihre eigenen Einstellungen die Registry.</translation>
    </message>
    <message>
        <source>It can change none of yours, and only its private home.</source>
        <translation>Es kann keine der Ihren ändern, nur seinen privaten Ordner.</translation>
    </message>
    <message>
        <source>It can neither confine nor stop these: %1.</source>
        <translation>Es kann diese weder isolieren noch stoppen: %1.</translation>
    </message>
    <message>
        <source>It can write in the image's %1, until its run ends.</source>
        <translation>Es kann bis zum Ende seines Laufs in %1 des Images schreiben.</translation>
    </message>
    <message>
        <source>It cannot start until you approve it, and it gets only what is switched on under Permissions.</source>
        <translation>Es startet erst, wenn Sie es genehmigen, und erhält nur, was unter „Rechte“ eingeschaltet ist.</translation>
    </message>
    <message>
        <source>It comes from %1, which is not in the file, and must be there for an import.</source>
        <translation>Es stammt aus %1, was nicht in der Datei enthalten ist und für einen Import vorhanden sein muss.</translation>
    </message>
    <message>
        <source>It could not be checked. %1</source>
        <translation>Es konnte nicht geprüft werden. %1</translation>
    </message>
    <message>
        <source>It could then</source>
        <translation>Es könnte dann</translation>
    </message>
    <message>
        <source>It did not answer on port %1.</source>
        <translation>Es hat auf Port %1 nicht geantwortet.</translation>
    </message>
    <message>
        <source>It did not answer.</source>
        <translation>Es kam keine Antwort.</translation>
    </message>
    <message>
        <source>It did not list its functions.</source>
        <translation>Es hat seine Funktionen nicht aufgelistet.</translation>
    </message>
    <message>
        <source>It did not start in a trial that could reach nothing, so it may ask for more.</source>
        <translation>Er startete nicht in einem Testlauf, der nichts erreichen konnte, und fordert daher möglicherweise mehr an.</translation>
    </message>
    <message>
        <source>It does not ask for that, so it will be refused.</source>
        <translation>Es fordert das nicht an, daher wird es verweigert.</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <translation>Der Pfad existiert nicht.</translation>
    </message>
    <message>
        <source>It does not start if its files change.</source>
        <translation>Es startet nicht, wenn sich seine Dateien ändern.</translation>
    </message>
    <message>
        <source>It does not start in the sandbox, so its entry was left as it is. %1</source>
        <translation>Er startet in der Sandbox nicht, daher blieb sein Eintrag unverändert. %1</translation>
    </message>
    <message>
        <source>It failed where it should have worked, so nothing was shown. Try again when the machine is less busy.</source>
        <translation>Der Test schlug fehl, wo er gelingen sollte, und beweist daher nichts. Versuchen Sie es erneut, wenn der Computer weniger ausgelastet ist.</translation>
    </message>
    <message>
        <source>It gets the variables in %1.</source>
        <translation>Es erhält die Variablen aus %1.</translation>
    </message>
    <message>
        <source>It goes on as the tool “%1”, with the permissions and the data that this has.</source>
        <translation>Er läuft als das Tool „%1“ weiter, mit dessen Berechtigungen und Daten.</translation>
    </message>
    <message>
        <source>It has %1 at %2, if that is granted.</source>
        <translation>Es hat %1 unter %2, wenn das gewährt ist.</translation>
    </message>
    <message>
        <source>It has a native module, which an install script has to build. These packages have such scripts: %1.</source>
        <translation>Es hat ein natives Modul, das ein Installationsskript bauen muss. Diese Pakete haben solche Skripte: %1.</translation>
    </message>
    <message>
        <source>It has another token than the tool “%1”, which other entries share.</source>
        <translation>Er hat ein anderes Token als das Tool „%1“, das sich andere Einträge teilen.</translation>
    </message>
    <message>
        <source>It has been edited. Protect it again to review what it names now.</source>
        <translation>Er wurde bearbeitet. Schützen Sie ihn erneut, um zu prüfen, was er jetzt nennt.</translation>
    </message>
    <message>
        <source>It has changed since</source>
        <translation>Wurde seitdem geändert</translation>
    </message>
    <message>
        <source>It has changed since. Its earlier content is in %1</source>
        <translation>Wurde seitdem geändert. Der frühere Inhalt liegt in %1</translation>
    </message>
    <message>
        <source>It has characters that people cannot see, and a model can.</source>
        <translation>Der Text enthält Zeichen, die Menschen nicht sehen, ein Modell aber schon.</translation>
    </message>
    <message>
        <source>It has each tool's source, exact version, settings, permissions, rules and pins. It has no secrets, and none of the tools' data.</source>
        <translation>Sie enthält Quelle, genaue Version, Einstellungen, Berechtigungen, Regeln und Fixierungen jedes Tools. Sie enthält keine Geheimnisse und keine Daten der Tools.</translation>
    </message>
    <message>
        <source>It has more than %1 grants, settings and secrets.</source>
        <translation>Sie enthält mehr als %1 Berechtigungen, Einstellungen und Geheimnisse.</translation>
    </message>
    <message>
        <source>It has no bundle for this system.</source>
        <translation>Es hat kein Bundle für dieses System.</translation>
    </message>
    <message>
        <source>It has no private layer, and none of the arguments in a client's entry.</source>
        <translation>Es hat keine private Schicht und keines der Argumente aus dem Eintrag eines Clients.</translation>
    </message>
    <message>
        <source>It has no value yet. Set one under Settings.</source>
        <translation>Es hat noch keinen Wert. Setzen Sie ihn unter „Einstellungen“.</translation>
    </message>
    <message>
        <source>It has only a private home of its own.</source>
        <translation>Es hat nur seinen privaten Home-Ordner.</translation>
    </message>
    <message>
        <source>It has this anyway, through: %1</source>
        <translation>Es hat dies ohnehin, durch: %1</translation>
    </message>
    <message>
        <source>It has to be built, so its install scripts are run, in a sandbox.</source>
        <translation>Er muss gebaut werden, daher werden seine Installationsskripte ausgeführt, in einer Sandbox.</translation>
    </message>
    <message numerus="yes">
        <source>It has tried %n times.</source>
        <translation>
            <numerusform>Es hat es %n-mal versucht.</numerusform>
            <numerusform>Es hat es %n-mal versucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds several images.</source>
        <translation>Es enthält mehrere Images.</translation>
    </message>
    <message>
        <source>It is a container image. Glovebox has checked its digests, and no signature.</source>
        <translation>Es ist ein Container-Image. Glovebox hat seine Prüfsummen geprüft, aber keine Signatur.</translation>
    </message>
    <message>
        <source>It is a package of type “%1”, which Glovebox cannot confine.</source>
        <translation>Es ist ein Paket vom Typ „%1“, das Glovebox nicht isolieren kann.</translation>
    </message>
    <message>
        <source>It is commit %1 of its repository.</source>
        <translation>Es ist Commit %1 seines Repositorys.</translation>
    </message>
    <message>
        <source>It is disabled.</source>
        <translation>Es ist deaktiviert.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Es ist leer.</translation>
    </message>
    <message>
        <source>It is given the personal data that is hidden in other tools' results.</source>
        <translation>Es erhält die personenbezogenen Daten, die in den Ergebnissen anderer Tools verborgen werden.</translation>
    </message>
    <message>
        <source>It is granted:</source>
        <translation>Gewährt wird:</translation>
    </message>
    <message>
        <source>It is in quarantine. %1</source>
        <translation>Es ist in Quarantäne. %1</translation>
    </message>
    <message>
        <source>It is installed, and not yet approved.</source>
        <translation>Es ist installiert und noch nicht genehmigt.</translation>
    </message>
    <message>
        <source>It is marked destructive, so Ask is suggested.</source>
        <translation>Sie ist als destruktiv markiert, daher wird „Fragen“ empfohlen.</translation>
    </message>
    <message>
        <source>It is not text.</source>
        <translation>Es ist kein Text.</translation>
    </message>
    <message>
        <source>It is off already.</source>
        <translation>Es ist bereits ausgeschaltet.</translation>
    </message>
    <message>
        <source>It is off while the tool is read-only.</source>
        <translation>Sie ist aus, solange das Tool nur lesen darf.</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>Es darf nur lesen.</translation>
    </message>
    <message>
        <source>It is slower, and can be granted no folder.</source>
        <translation>Es ist langsamer, und ihm kann kein Ordner gewährt werden.</translation>
    </message>
    <message>
        <source>It is started through %1, which would run it outside the sandbox.</source>
        <translation>Er wird über %1 gestartet, was ihn außerhalb der Sandbox ausführen würde.</translation>
    </message>
    <message>
        <source>It is switched off in the client, so Protect leaves it alone.</source>
        <translation>Er ist im Client ausgeschaltet, daher lässt „Schützen“ ihn unverändert.</translation>
    </message>
    <message>
        <source>It is there already.</source>
        <translation>Es ist bereits eingetragen.</translation>
    </message>
    <message>
        <source>It is too large to compare.</source>
        <translation>Zu groß für einen Vergleich.</translation>
    </message>
    <message>
        <source>It is too long, or has invisible characters.</source>
        <translation>Sie ist zu lang oder enthält unsichtbare Zeichen.</translation>
    </message>
    <message>
        <source>It is tried first. If it does not answer, the old one stays.</source>
        <translation>Sie wird zuerst getestet. Antwortet sie nicht, bleibt die alte.</translation>
    </message>
    <message>
        <source>It is up to date, at %1.</source>
        <translation>Es ist mit %1 aktuell.</translation>
    </message>
    <message>
        <source>It is version %1, not %2.</source>
        <translation>Es ist Version %1, nicht %2.</translation>
    </message>
    <message>
        <source>It is waiting for a disk or a network share, and can do nothing more.</source>
        <translation>Er wartet auf einen Datenträger oder eine Netzwerkfreigabe und kann nichts mehr tun.</translation>
    </message>
    <message>
        <source>It leads elsewhere than when it was granted.</source>
        <translation>Der Pfad führt woandershin als zum Zeitpunkt der Gewährung.</translation>
    </message>
    <message>
        <source>It limits nothing until the rule %1 is revoked.</source>
        <translation>Sie begrenzt nichts, bis die Regel %1 entzogen ist.</translation>
    </message>
    <message>
        <source>It may be called more often than other tools.</source>
        <translation>Es darf häufiger aufgerufen werden als andere Tools.</translation>
    </message>
    <message>
        <source>It may have been carried out in part. Check, and then send it again.</source>
        <translation>Sie wurde womöglich teilweise ausgeführt. Prüfen Sie das und senden Sie sie dann erneut.</translation>
    </message>
    <message>
        <source>It may have been tampered with. Download it again from its publisher.</source>
        <translation>Es könnte manipuliert worden sein. Laden Sie es erneut vom Herausgeber herunter.</translation>
    </message>
    <message>
        <source>It may need this to ask for a browser: glovebox grant %1 --program self</source>
        <translation>Es braucht womöglich dies, um einen Browser anzufordern: glovebox grant %1 --program self</translation>
    </message>
    <message>
        <source>It mentions a file that holds secrets (“%1”).</source>
        <translation>Der Text erwähnt eine Datei mit Geheimnissen („%1“).</translation>
    </message>
    <message>
        <source>It must hold a JSON object.</source>
        <translation>Sie muss ein JSON-Objekt enthalten.</translation>
    </message>
    <message>
        <source>It must name its host.</source>
        <translation>Sie muss ihren Host nennen.</translation>
    </message>
    <message>
        <source>It names no container image.</source>
        <translation>Es nennt kein Container-Image.</translation>
    </message>
    <message>
        <source>It names no key.</source>
        <translation>Die Sicherung nennt keinen Schlüssel.</translation>
    </message>
    <message>
        <source>It needs Python %1, which is not installed.</source>
        <translation>Es braucht Python %1, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>It needs the install scripts of %1, which are run in a sandbox.</source>
        <translation>Er braucht die Installationsskripte von %1, die in einer Sandbox ausgeführt werden.</translation>
    </message>
    <message>
        <source>It needs you to log in.</source>
        <translation>Sie müssen sich dafür anmelden.</translation>
    </message>
    <message>
        <source>It needs “%1” before it can start.</source>
        <translation>Es braucht „%1“, bevor es starten kann.</translation>
    </message>
    <message>
        <source>It no longer asks for this, and keeps it until you switch it off.</source>
        <translation>Es fordert dies nicht mehr an, behält es aber, bis Sie es ausschalten.</translation>
    </message>
    <message>
        <source>It no longer asks for this, which “glovebox revoke” takes away:</source>
        <translation>Folgendes fordert es nicht mehr an; „glovebox revoke“ entzieht es:</translation>
    </message>
    <message>
        <source>It now also asks for:</source>
        <translation>Es fordert jetzt außerdem an:</translation>
    </message>
    <message>
        <source>It now describes itself differently. That is withheld until you approve it.</source>
        <translation>Es beschreibt sich jetzt anders. Das wird zurückgehalten, bis Sie es genehmigen.</translation>
    </message>
    <message>
        <source>It now runs on %1, and can read %2.</source>
        <translation>Es läuft jetzt mit %1 und kann %2 lesen.</translation>
    </message>
    <message>
        <source>It points to %1, which is not followed. If you trust that address, install it.</source>
        <translation>Er verweist auf %1; dem wird nicht gefolgt. Wenn Sie dieser Adresse vertrauen, installieren Sie sie.</translation>
    </message>
    <message>
        <source>It printed: %1</source>
        <translation>Es gab aus: %1</translation>
    </message>
    <message>
        <source>It raised an alert. %1</source>
        <translation>Es hat einen Alarm ausgelöst. %1</translation>
    </message>
    <message>
        <source>It reached for %1, where keys or passwords are kept.</source>
        <translation>Es wollte auf %1 zugreifen, wo Schlüssel oder Passwörter liegen.</translation>
    </message>
    <message>
        <source>It runs %1, and not the registry's package of that name.</source>
        <translation>Der Eintrag führt %1 aus und nicht das gleichnamige Paket der Registry.</translation>
    </message>
    <message>
        <source>It runs an editable install, whose code lies outside its environment, in %1.</source>
        <translation>Der Eintrag führt eine editierbare Installation aus, deren Code außerhalb ihrer Umgebung liegt, in %1.</translation>
    </message>
    <message>
        <source>It runs as the tool “%1” once the client is restarted.</source>
        <translation>Nach einem Neustart des Clients läuft er als Tool „%1“.</translation>
    </message>
    <message>
        <source>It runs in a container, which %1 starts with rights that no sandbox of ours could limit.</source>
        <translation>Er läuft in einem Container, den %1 mit Rechten startet, die keine Sandbox von Glovebox begrenzen könnte.</translation>
    </message>
    <message>
        <source>It runs on %1, which it can read.</source>
        <translation>Es läuft mit %1 und kann dies lesen.</translation>
    </message>
    <message>
        <source>It runs on Python %1.</source>
        <translation>Läuft mit Python %1.</translation>
    </message>
    <message>
        <source>It runs on somebody else's computer. Glovebox cannot confine it, nor see what it does with what it is sent.</source>
        <translation>Er läuft auf einem fremden Computer. Glovebox kann ihn weder isolieren noch sehen, was er mit den Daten macht, die er erhält.</translation>
    </message>
    <message>
        <source>It runs the copy in %1, which has no program of that name.</source>
        <translation>Der Eintrag führt die Kopie in %1 aus, die kein Programm dieses Namens hat.</translation>
    </message>
    <message>
        <source>It runs: %1</source>
        <translation>Es führt aus: %1</translation>
    </message>
    <message>
        <source>It sent %1 this hour, and %2 in its busiest hour before.</source>
        <translation>Es hat in dieser Stunde %1 gesendet, in seiner bisher stärksten Stunde %2.</translation>
    </message>
    <message>
        <source>It sent the stand-in for %1 to %2.</source>
        <translation>Es hat den Platzhalter für %1 an %2 gesendet.</translation>
    </message>
    <message>
        <source>It serves on port %1, which is in use.</source>
        <translation>Es nutzt Port %1, der belegt ist.</translation>
    </message>
    <message>
        <source>It serves over HTTP, where Glovebox does not see its calls.</source>
        <translation>Es antwortet über HTTP, wo Glovebox seine Aufrufe nicht sieht.</translation>
    </message>
    <message>
        <source>It shares the tool “%1” with an identical entry.</source>
        <translation>Er teilt sich das Tool „%1“ mit einem identischen Eintrag.</translation>
    </message>
    <message>
        <source>It should hold only what it needs to run.</source>
        <translation>Es sollte nur enthalten, was es zum Laufen braucht.</translation>
    </message>
    <message>
        <source>It speaks %1, and not on standard input and output.</source>
        <translation>Er kommuniziert über %1 und nicht über Standardein- und -ausgabe.</translation>
    </message>
    <message>
        <source>It starts %1, and not the image's own command.</source>
        <translation>Es startet %1 und nicht den eigenen Befehl des Images.</translation>
    </message>
    <message>
        <source>It starts %1, which is not this Glovebox.</source>
        <translation>Er startet %1, und das ist nicht dieses Glovebox.</translation>
    </message>
    <message>
        <source>It starts no servers.</source>
        <translation>Er startet keine Server.</translation>
    </message>
    <message>
        <source>It starts through Glovebox already.</source>
        <translation>Er startet bereits über Glovebox.</translation>
    </message>
    <message>
        <source>It stops when idle only with “--start on-demand”.</source>
        <translation>Im Leerlauf stoppt es nur mit „--start on-demand“.</translation>
    </message>
    <message>
        <source>It takes no arguments.</source>
        <translation>Keine Argumente nötig.</translation>
    </message>
    <message>
        <source>It takes the place of the whole entry. It may be another program, with other functions and options. Restore brings the entry back.</source>
        <translation>Es ersetzt den ganzen Eintrag. Es kann ein anderes Programm mit anderen Funktionen und Optionen sein. „Wiederherstellen“ bringt den Eintrag zurück.</translation>
    </message>
    <message>
        <source>It takes: %1.</source>
        <translation>Erwartet wird: %1.</translation>
    </message>
    <message>
        <source>It tells the model how to use other tools (“%1”).</source>
        <translation>Der Text sagt dem Modell, wie es andere Tools nutzen soll („%1“).</translation>
    </message>
    <message>
        <source>It tells the model to hide something or to disobey (“%1”).</source>
        <translation>Der Text weist das Modell an, etwas zu verbergen oder nicht zu gehorchen („%1“).</translation>
    </message>
    <message>
        <source>It then watches your clients' files, and keeps the kill switch in the tray.</source>
        <translation>Es überwacht dann die Dateien Ihrer Clients und hält den Not-Aus im Infobereich bereit.</translation>
    </message>
    <message>
        <source>It tried to write %1, which other programs would run or trust.</source>
        <translation>Es hat versucht, %1 zu schreiben, was andere Programme ausführen oder als vertrauenswürdig behandeln würden.</translation>
    </message>
    <message>
        <source>It uses another container engine than the one on your PATH.</source>
        <translation>Er verwendet eine andere Container-Engine als die in Ihrem PATH.</translation>
    </message>
    <message>
        <source>It wants to open %1, which was not done.</source>
        <translation>Es möchte %1 öffnen; das ist nicht geschehen.</translation>
    </message>
    <message>
        <source>It wants to open a page in your browser: glovebox login %1</source>
        <translation>Es möchte eine Seite in Ihrem Browser öffnen: glovebox login %1</translation>
    </message>
    <message>
        <source>It was called %1 times this hour, and %2 times in its busiest hour before.</source>
        <translation>Es wurde in dieser Stunde %1-mal aufgerufen, in seiner bisher stärksten Stunde %2-mal.</translation>
    </message>
    <message>
        <source>It was left as it is now. Look at it again.</source>
        <translation>Er blieb, wie er jetzt ist. Sehen Sie ihn sich erneut an.</translation>
    </message>
    <message>
        <source>It was made again from the tools' runtimes and PATH.</source>
        <translation>Die Datei wurde aus den Laufzeitumgebungen der Tools und PATH neu erstellt.</translation>
    </message>
    <message>
        <source>It was not given the following. Grant what it should have, here or on the page of the tool, and protect it again:</source>
        <translation>Folgendes wurde ihm nicht gewährt. Gewähren Sie hier oder auf der Seite des Tools, was er haben soll, und schützen Sie ihn erneut:</translation>
    </message>
    <message>
        <source>It was refused %1 times within a minute.</source>
        <translation>Ihm wurde innerhalb einer Minute %1-mal etwas verweigert.</translation>
    </message>
    <message>
        <source>It was written by hand, or for another installation. Edit it by hand.</source>
        <translation>Er wurde von Hand oder für eine andere Installation geschrieben. Bearbeiten Sie ihn von Hand.</translation>
    </message>
    <message>
        <source>It will not start until it is approved: glovebox approve %1</source>
        <translation>Es startet erst, wenn es genehmigt ist: glovebox approve %1</translation>
    </message>
    <message>
        <source>It will not start until you approve it.</source>
        <translation>Es startet erst, wenn Sie es genehmigen.</translation>
    </message>
    <message>
        <source>It works in %1.</source>
        <translation>Es arbeitet in %1.</translation>
    </message>
    <message>
        <source>It works on the folders that you grant: glovebox grant %1 --write FOLDER</source>
        <translation>Es arbeitet mit den Ordnern, die Sie gewähren: glovebox grant %1 --write ORDNER</translation>
    </message>
    <message>
        <source>It, or something that it needs, was less than %1 old. So no release was left out.</source>
        <translation>Es selbst oder etwas, das es braucht, war jünger als %1. Daher wurde keine Version ausgelassen.</translation>
    </message>
    <message>
        <source>Its Python, %1, is this computer's, and is left out.</source>
        <translation>Sein Python, %1, gehört zu diesem Computer und wird ausgelassen.</translation>
    </message>
    <message>
        <source>Its SHA-256 is the one that was named for it.</source>
        <translation>Sein SHA-256 stimmt mit dem angegebenen überein.</translation>
    </message>
    <message>
        <source>Its address is plain HTTP, so others on the way can read all of that.</source>
        <translation>Seine Adresse nutzt unverschlüsseltes HTTP, daher können andere unterwegs all das mitlesen.</translation>
    </message>
    <message>
        <source>Its alerts were dismissed</source>
        <translation>Seine Alarme wurden verworfen</translation>
    </message>
    <message>
        <source>Its arguments, as a JSON object</source>
        <translation>Ihre Argumente als JSON-Objekt</translation>
    </message>
    <message>
        <source>Its client fills in the host of its URL.</source>
        <translation>Sein Client setzt den Host seiner URL ein.</translation>
    </message>
    <message>
        <source>Its client gets its credentials in a way that Glovebox lacks.</source>
        <translation>Sein Client bezieht die Zugangsdaten auf einem Weg, den Glovebox nicht unterstützt.</translation>
    </message>
    <message>
        <source>Its client is %1 %2</source>
        <translation>Sein Client ist %1 %2</translation>
    </message>
    <message>
        <source>Its client runs in a Flatpak or a Snap from which it cannot start Glovebox.</source>
        <translation>Sein Client läuft in einem Flatpak oder Snap, aus dem er Glovebox nicht starten kann.</translation>
    </message>
    <message>
        <source>Its client runs in a Flatpak. A variable that it fills in could leave that only on a command line, where other users can read it.</source>
        <translation>Sein Client läuft in einem Flatpak. Eine Variable, die dieser ausfüllt, könnte es nur über eine Befehlszeile verlassen, wo andere Benutzer sie lesen können.</translation>
    </message>
    <message>
        <source>Its clients go on by themselves once you have.</source>
        <translation>Danach machen seine Clients von selbst weiter.</translation>
    </message>
    <message>
        <source>Its code is checked against the file's digests.</source>
        <translation>Sein Code wird anhand der Prüfsummen in der Datei geprüft.</translation>
    </message>
    <message>
        <source>Its command runs as it is written, as the tool “%1”.</source>
        <translation>Sein Befehl läuft so, wie er geschrieben ist, als das Tool „%1“.</translation>
    </message>
    <message>
        <source>Its container has “%1”.</source>
        <translation>Sein Container hat „%1“.</translation>
    </message>
    <message>
        <source>Its container is given %1, which does not exist.</source>
        <translation>Sein Container erhält %1, das nicht existiert.</translation>
    </message>
    <message>
        <source>Its content is the same.</source>
        <translation>Der Inhalt ist derselbe.</translation>
    </message>
    <message>
        <source>Its data cannot be both kept and deleted.</source>
        <translation>Seine Daten können nicht zugleich behalten und gelöscht werden.</translation>
    </message>
    <message>
        <source>Its data is copied from %1.</source>
        <translation>Seine Daten werden aus %1 kopiert.</translation>
    </message>
    <message>
        <source>Its data is in %1.</source>
        <translation>Seine Daten liegen in %1.</translation>
    </message>
    <message>
        <source>Its data is in the engine's volume “%1”, which Glovebox cannot reach.</source>
        <translation>Seine Daten liegen im Volume „%1“ der Engine, das Glovebox nicht erreicht.</translation>
    </message>
    <message>
        <source>Its data stays in %1.</source>
        <translation>Seine Daten bleiben in %1.</translation>
    </message>
    <message>
        <source>Its definitions will be pinned afresh, so the tool is disabled until you say: glovebox enable %1</source>
        <translation>Die Definitionen werden neu fixiert, daher ist das Tool deaktiviert, bis Sie Folgendes ausführen: glovebox enable %1</translation>
    </message>
    <message>
        <source>Its dependencies are in the file's versions, whatever their age.</source>
        <translation>Seine Abhängigkeiten haben die Versionen der Datei, gleich welchen Alters.</translation>
    </message>
    <message>
        <source>Its entry goes on working, but cannot be restored. “glovebox clients backups” has what it was.</source>
        <translation>Der zugehörige Eintrag funktioniert weiter, lässt sich aber nicht wiederherstellen. „glovebox clients backups“ zeigt, wie er war.</translation>
    </message>
    <message>
        <source>Its entry names no command.</source>
        <translation>Sein Eintrag nennt keinen Befehl.</translation>
    </message>
    <message>
        <source>Its event log says why.</source>
        <translation>Sein Ereignisprotokoll nennt den Grund.</translation>
    </message>
    <message>
        <source>Its files have the digest %1, not %2.</source>
        <translation>Seine Dateien haben die Prüfsumme %1, nicht %2.</translation>
    </message>
    <message>
        <source>Its functions are the same.</source>
        <translation>Seine Funktionen sind unverändert.</translation>
    </message>
    <message>
        <source>Its functions' rules are lost, so the tool is disabled. Set them again, and then: glovebox enable %1</source>
        <translation>Die Regeln seiner Funktionen sind verloren, daher ist das Tool deaktiviert. Legen Sie sie neu fest, und dann: glovebox enable %1</translation>
    </message>
    <message>
        <source>Its graphs are kept when it ends. Until then, the tool's Usage tab has them.</source>
        <translation>Seine Diagramme werden gespeichert, wenn er endet. Bis dahin zeigt sie der Tab „Nutzung“ des Tools.</translation>
    </message>
    <message>
        <source>Its image comes from no registry.</source>
        <translation>Sein Image stammt aus keiner Registry.</translation>
    </message>
    <message>
        <source>Its isolation is the container's.</source>
        <translation>Seine Isolation ist die des Containers.</translation>
    </message>
    <message>
        <source>Its launcher, %1, is the project's own, and would have to run outside the sandbox.</source>
        <translation>Sein Starter %1 gehört zum Projekt selbst und müsste außerhalb der Sandbox laufen.</translation>
    </message>
    <message>
        <source>Its limits are the defaults</source>
        <translation>Es gelten die Standardlimits</translation>
    </message>
    <message>
        <source>Its limits are: %1</source>
        <translation>Seine Limits sind: %1</translation>
    </message>
    <message>
        <source>Its log may say why.</source>
        <translation>Sein Protokoll nennt vielleicht den Grund.</translation>
    </message>
    <message>
        <source>Its log may say why: %1</source>
        <translation>Sein Protokoll nennt vielleicht den Grund: %1</translation>
    </message>
    <message>
        <source>Its log-in is in its private home.</source>
        <translation>Seine Anmeldung liegt in seinem privaten Home-Ordner.</translation>
    </message>
    <message>
        <source>Its number. Programs on this computer may connect to the tool there.</source>
        <translation>Seine Nummer. Programme auf diesem Computer dürfen sich dort mit dem Tool verbinden.</translation>
    </message>
    <message>
        <source>Its one function is execute_code.</source>
        <translation>Seine einzige Funktion ist execute_code.</translation>
    </message>
    <message>
        <source>Its package is on %1, and not on the usual registry.</source>
        <translation>Sein Paket liegt auf %1 und nicht in der üblichen Registry.</translation>
    </message>
    <message>
        <source>Its private home is %1. Delete files there, or have the tool do so: it can start again as long as that folder does not grow.</source>
        <translation>Sein privater Home-Ordner ist %1. Löschen Sie dort Dateien oder lassen Sie das Tool es tun: Es kann wieder starten, solange dieser Ordner nicht wächst.</translation>
    </message>
    <message>
        <source>Its program is %1.</source>
        <translation>Sein Programm ist %1.</translation>
    </message>
    <message>
        <source>Its program, %1, was not found.</source>
        <translation>Sein Programm %1 wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Its registry gives no dates, so fresh releases could not be left out.</source>
        <translation>Seine Registry nennt keine Daten, daher ließen sich frische Versionen nicht auslassen.</translation>
    </message>
    <message numerus="yes">
        <source>Its runs are stopped. For %n days the trash can bring it back with its data, secrets and permissions.</source>
        <translation>
            <numerusform>Seine Läufe werden gestoppt. %n Tag lang lässt es sich mit seinen Daten, Geheimnissen und Berechtigungen aus dem Papierkorb zurückholen.</numerusform>
            <numerusform>Seine Läufe werden gestoppt. %n Tage lang lässt es sich mit seinen Daten, Geheimnissen und Berechtigungen aus dem Papierkorb zurückholen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its runs share one private home, where it could carry data from one project to another.</source>
        <translation>Seine Läufe teilen sich einen privaten Home-Ordner, über den es Daten zwischen Projekten übertragen könnte.</translation>
    </message>
    <message>
        <source>Its sandbox is up: %1 enforced, %2 watched</source>
        <translation>Die Sandbox steht: %1 erzwungen, %2 überwacht</translation>
    </message>
    <message>
        <source>Its score there is %1 of 100.</source>
        <translation>Seine Bewertung dort ist %1 von 100.</translation>
    </message>
    <message>
        <source>Its settings</source>
        <translation>Seine Einstellungen</translation>
    </message>
    <message>
        <source>Its source or command is too long to be reviewed.</source>
        <translation>Seine Quelle oder sein Befehl ist zu lang, um geprüft zu werden.</translation>
    </message>
    <message>
        <source>Its tokens are kept for the entry that was last seen in %1. If that file has moved, restore it where it is now: glovebox clients restore --config FILE</source>
        <translation>Seine Tokens bleiben für den Eintrag erhalten, der zuletzt in %1 gesehen wurde. Wenn die Datei verschoben wurde, stellen Sie ihn dort wieder her, wo er jetzt ist: glovebox clients restore --config FILE</translation>
    </message>
    <message>
        <source>Its tool is in the trash. Restore this entry, or that tool.</source>
        <translation>Sein Tool liegt im Papierkorb. Stellen Sie diesen Eintrag oder das Tool wieder her.</translation>
    </message>
    <message>
        <source>Its tool is switched off for this client.</source>
        <translation>Sein Tool ist für diesen Client ausgeschaltet.</translation>
    </message>
    <message>
        <source>Its value could be ordinary text, so it is not masked in results or in hosts' replies. A long, random value would be.</source>
        <translation>Sein Wert könnte gewöhnlicher Text sein, daher wird er in Ergebnissen und in Antworten von Hosts nicht maskiert. Ein langer, zufälliger Wert würde maskiert.</translation>
    </message>
    <message>
        <source>Its value is of another type.</source>
        <translation>Sein Wert hat einen anderen Typ.</translation>
    </message>
    <message>
        <source>Its variable %1 acts before Glovebox does.</source>
        <translation>Seine Variable %1 wirkt, bevor Glovebox es tut.</translation>
    </message>
    <message>
        <source>Its variable %1 chooses where the package comes from.</source>
        <translation>Seine Variable %1 bestimmt, woher das Paket kommt.</translation>
    </message>
    <message>
        <source>Its variable %1 would act on Glovebox too.</source>
        <translation>Seine Variable %1 würde auch auf Glovebox wirken.</translation>
    </message>
    <message>
        <source>Its variables were read again.</source>
        <translation>Seine Variablen wurden neu eingelesen.</translation>
    </message>
    <message>
        <source>Its virtual environment was made for that one.</source>
        <translation>Seine virtuelle Umgebung wurde dafür angelegt.</translation>
    </message>
    <message>
        <source>Its “args” is not a list of texts, or its “env” is not a table of them.</source>
        <translation>„args“ ist keine Liste von Texten, oder „env“ ist keine Tabelle von Texten.</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>KEY</source>
        <translation>SCHLÜSSEL</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>ART</translation>
    </message>
    <message>
        <source>Keep all state in this folder</source>
        <translation>Alle Daten in diesem Ordner ablegen</translation>
    </message>
    <message>
        <source>Keep changes to files for</source>
        <translation>Dateiänderungen aufbewahren für</translation>
    </message>
    <message>
        <source>Keep changes to files up to</source>
        <translation>Dateiänderungen aufbewahren bis zu</translation>
    </message>
    <message>
        <source>Keep it from changing your files, and what it reaches online</source>
        <translation>Verhindern, dass es Ihre Dateien ändert oder was es online erreicht</translation>
    </message>
    <message>
        <source>Keep its private home for a later install under that name</source>
        <translation>Den privaten Home-Ordner für eine spätere Installation unter diesem Namen behalten</translation>
    </message>
    <message>
        <source>Keep records for</source>
        <translation>Aufzeichnungen aufbewahren für</translation>
    </message>
    <message>
        <source>Keep records up to</source>
        <translation>Aufzeichnungen aufbewahren bis</translation>
    </message>
    <message>
        <source>Keeps a project's tasks, and breaks requirements down into them.</source>
        <translation>Verwaltet die Aufgaben eines Projekts und zerlegt Anforderungen in solche.</translation>
    </message>
    <message>
        <source>Kept a core busy, with --cpu 100% and with --cpu 5%.</source>
        <translation>Einen Kern ausgelastet, mit --cpu 100% und mit --cpu 5%.</translation>
    </message>
    <message>
        <source>Kept in an encrypted file.</source>
        <translation>In einer verschlüsselten Datei gespeichert.</translation>
    </message>
    <message>
        <source>Kept in your system's keychain.</source>
        <translation>Im Schlüsselbund Ihres Systems gespeichert.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Keys and hooks in grants</source>
        <translation>Schlüssel und Hooks in gewährten Ordnern</translation>
    </message>
    <message>
        <source>Kill a tool's runs, and refuse it until it is released</source>
        <translation>Die Läufe eines Tools beenden und es bis zur Freigabe verweigern</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Know the name and address that git has for you</source>
        <translation>Ihren Namen und Ihre Adresse aus git kennen</translation>
    </message>
    <message>
        <source>Kubernetes with Cilium</source>
        <translation>Kubernetes mit Cilium</translation>
    </message>
    <message>
        <source>Landlock refused a file that has no rule.</source>
        <translation>Landlock hat eine Datei verweigert, für die es keine Regel gibt.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Last 10 minutes</source>
        <translation>Letzte 10 Min.</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>Letzte Stunde</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>Letzte Woche</translation>
    </message>
    <message>
        <source>Layer %1 of %2</source>
        <translation>Schicht %1 von %2</translation>
    </message>
    <message>
        <source>Leave it out. The user can let the tool receive such data with: glovebox configure %1 --personal-data restore</source>
        <translation>Lassen Sie es weg. Der Benutzer kann dem Tool den Empfang solcher Daten so erlauben: glovebox configure %1 --personal-data restore</translation>
    </message>
    <message>
        <source>Leave out --user.</source>
        <translation>Lassen Sie --user weg.</translation>
    </message>
    <message>
        <source>Leave out either --sha256 or --link.</source>
        <translation>Lassen Sie entweder --sha256 oder --link weg.</translation>
    </message>
    <message>
        <source>Leave some out.</source>
        <translation>Lassen Sie einige weg.</translation>
    </message>
    <message>
        <source>Leave that part out: change only the lines around it, or ask the user to make this change.</source>
        <translation>Lassen Sie diesen Teil weg: Ändern Sie nur die Zeilen davor und danach oder bitten Sie den Benutzer, diese Änderung vorzunehmen.</translation>
    </message>
    <message>
        <source>Leave the option out.</source>
        <translation>Lassen Sie die Option weg.</translation>
    </message>
    <message>
        <source>Left a detached process behind, with the supervisor alive and with it killed.</source>
        <translation>Einen abgelösten Prozess zurückgelassen, mit laufendem und mit abgeschossenem Supervisor.</translation>
    </message>
    <message>
        <source>Left alone. %1</source>
        <translation>Unverändert gelassen. %1</translation>
    </message>
    <message>
        <source>Left alone: %1. %2</source>
        <translation>Unverändert gelassen: %1. %2</translation>
    </message>
    <message>
        <source>Left as they were</source>
        <translation>Unverändert gelassen</translation>
    </message>
    <message>
        <source>Left out of the install: %1.</source>
        <translation>Bei der Installation ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Left out, as only you can give it: glovebox grant %1 %2</source>
        <translation>Ausgelassen, da nur Sie es gewähren können: glovebox grant %1 %2</translation>
    </message>
    <message>
        <source>Left out. %1</source>
        <translation>Ausgelassen. %1</translation>
    </message>
    <message>
        <source>Let a disabled tool start again</source>
        <translation>Ein deaktiviertes Tool wieder starten lassen</translation>
    </message>
    <message>
        <source>Let a name lead to your private network</source>
        <translation>Einen Namen in Ihr privates Netz führen lassen</translation>
    </message>
    <message>
        <source>Let the install, not the tool, reach this host too</source>
        <translation>Die Installation, nicht das Tool, auch diesen Host erreichen lassen</translation>
    </message>
    <message>
        <source>Let this tool receive it</source>
        <translation>Dieses Tool darf sie erhalten</translation>
    </message>
    <message>
        <source>Let “%1” reach the broker. That also lets it reach every service on this computer's loopback.</source>
        <translation>„%1“ den Broker erreichen lassen. Damit erreicht es auch jeden Dienst auf dem Loopback dieses Computers.</translation>
    </message>
    <message>
        <source>Lets an assistant remember people, things and facts from one conversation to the next.</source>
        <translation>Lässt einen Assistenten Personen, Dinge und Fakten über Gespräche hinweg behalten.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Limit Requests…</source>
        <translation>Anfragen begrenzen…</translation>
    </message>
    <message>
        <source>Limit the Requests of %1</source>
        <translation>Anfragen von %1 begrenzen</translation>
    </message>
    <message>
        <source>Limits and permissions are the user's to choose, in Glovebox.</source>
        <translation>Limits und Berechtigungen wählt der Benutzer in Glovebox.</translation>
    </message>
    <message>
        <source>Limits for a short job: restrictive, default or permissive</source>
        <translation>Limits für eine kurze Aufgabe: restrictive, default oder permissive</translation>
    </message>
    <message>
        <source>Limits for each run</source>
        <translation>Limits je Lauf</translation>
    </message>
    <message>
        <source>Limits of its own</source>
        <translation>Eigene Limits</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not a variable.</source>
        <translation>Zeile %1 von %2 ist keine Variable.</translation>
    </message>
    <message>
        <source>Link the folder %1: the tool can read all of it, and is unverified.</source>
        <translation>Den Ordner %1 verknüpfen: Das Tool kann ihn ganz lesen und ist unverifiziert.</translation>
    </message>
    <message>
        <source>List or export the events as CSV</source>
        <translation>Ereignisse als CSV auflisten oder exportieren</translation>
    </message>
    <message>
        <source>List the installed tools</source>
        <translation>Die installierten Tools auflisten</translation>
    </message>
    <message>
        <source>List the open alerts and quarantines</source>
        <translation>Offene Alarme und Quarantänen auflisten</translation>
    </message>
    <message>
        <source>List the runs in progress</source>
        <translation>Die aktiven Läufe auflisten</translation>
    </message>
    <message>
        <source>List the tools that have a newer version</source>
        <translation>Die Tools auflisten, für die es eine neuere Version gibt</translation>
    </message>
    <message>
        <source>List what tools changed in your files</source>
        <translation>Auflisten, was Tools an Ihren Dateien geändert haben</translation>
    </message>
    <message>
        <source>List, restore or delete removed tools</source>
        <translation>Entfernte Tools auflisten, wiederherstellen oder löschen</translation>
    </message>
    <message>
        <source>List, verify, export or erase what was recorded</source>
        <translation>Aufzeichnungen auflisten, verifizieren, exportieren oder löschen</translation>
    </message>
    <message>
        <source>Listens</source>
        <translation>Lauscht</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Locked by your administrator</source>
        <translation>Von Ihrem Administrator gesperrt</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Log &amp;In…</source>
        <translation>&amp;Anmelden …</translation>
    </message>
    <message>
        <source>Log In to “%1”</source>
        <translation>Bei „%1“ anmelden</translation>
    </message>
    <message>
        <source>Log In?</source>
        <translation>Anmelden?</translation>
    </message>
    <message>
        <source>Log In…</source>
        <translation>Anmelden …</translation>
    </message>
    <message>
        <source>Log O&amp;ut</source>
        <translation>A&amp;bmelden</translation>
    </message>
    <message>
        <source>Log in again.</source>
        <translation>Melden Sie sich neu an.</translation>
    </message>
    <message>
        <source>Log in to a remote server, or let a local tool log in</source>
        <translation>Bei einem entfernten Server anmelden oder ein lokales Tool sich anmelden lassen</translation>
    </message>
    <message>
        <source>Log out of a remote server</source>
        <translation>Von einem entfernten Server abmelden</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Protokolle</translation>
    </message>
    <message>
        <source>Logs each file that it uses or is refused. This slows the tool.</source>
        <translation>Protokolliert jede genutzte oder verweigerte Datei. Das verlangsamt das Tool.</translation>
    </message>
    <message>
        <source>Logs that were altered: %1 of %2.</source>
        <translation>Veränderte Protokolle: %1 von %2.</translation>
    </message>
    <message>
        <source>Look for a tool to install</source>
        <translation>Ein Tool zum Installieren suchen</translation>
    </message>
    <message>
        <source>Look for another server that does the same.</source>
        <translation>Suchen Sie einen anderen Server, der dasselbe tut.</translation>
    </message>
    <message>
        <source>Looked for the doctor's own process, outside and inside the sandbox.</source>
        <translation>Den Prozess der Diagnose gesucht, außerhalb und innerhalb der Sandbox.</translation>
    </message>
    <message>
        <source>Looking through its code</source>
        <translation>Sein Code wird durchgesehen</translation>
    </message>
    <message>
        <source>Looks into errors and traces.</source>
        <translation>Untersucht Fehler und Traces.</translation>
    </message>
    <message>
        <source>Looks into errors, traces and releases.</source>
        <translation>Untersucht Fehler, Traces und Releases.</translation>
    </message>
    <message>
        <source>Looks into the results of test runs.</source>
        <translation>Untersucht die Ergebnisse von Testläufen.</translation>
    </message>
    <message>
        <source>Looks up Nx's documentation, and describes a workspace.</source>
        <translation>Schlägt in der Dokumentation von Nx nach und beschreibt einen Workspace.</translation>
    </message>
    <message>
        <source>Looks up Svelte's documentation, and checks components.</source>
        <translation>Schlägt in der Dokumentation von Svelte nach und prüft Komponenten.</translation>
    </message>
    <message>
        <source>Looks up current documentation and examples for programming libraries.</source>
        <translation>Schlägt aktuelle Dokumentation und Beispiele für Programmbibliotheken nach.</translation>
    </message>
    <message>
        <source>Looks up the documentation of the Mastra framework.</source>
        <translation>Schlägt in der Dokumentation des Frameworks Mastra nach.</translation>
    </message>
    <message>
        <source>Loopback open to</source>
        <translation>Loopback offen für</translation>
    </message>
    <message>
        <source>Lowest certification level: %1</source>
        <translation>Niedrigste Zertifizierungsstufe: %1</translation>
    </message>
    <message>
        <source>Lowest certification score: %1</source>
        <translation>Niedrigste Bewertung: %1</translation>
    </message>
    <message>
        <source>MCP Hub</source>
        <translation>MCP-Hub</translation>
    </message>
    <message>
        <source>MCP Registry</source>
        <translation>MCP-Registry</translation>
    </message>
    <message>
        <source>MEMORY</source>
        <translation>SPEICHER</translation>
    </message>
    <message>
        <source>Made %1 dangerous calls, harmlessly, outside and inside the sandbox.</source>
        <translation>%1 gefährliche Aufrufe gefahrlos ausgeführt, außerhalb und innerhalb der Sandbox.</translation>
    </message>
    <message>
        <source>Make it writable, or change it where it is generated.</source>
        <translation>Machen Sie die Datei beschreibbar oder ändern Sie sie dort, wo sie erzeugt wird.</translation>
    </message>
    <message>
        <source>Make the listed changes without asking</source>
        <translation>Die aufgelisteten Änderungen ohne Rückfrage vornehmen</translation>
    </message>
    <message>
        <source>Make them?</source>
        <translation>Vornehmen?</translation>
    </message>
    <message>
        <source>Make tools of the folders of this computer that the file names</source>
        <translation>Aus den Ordnern dieses Computers, die die Datei nennt, Tools machen</translation>
    </message>
    <message>
        <source>Manages projects, tables, migrations and edge functions.</source>
        <translation>Verwaltet Projekte, Tabellen, Migrationen und Edge Functions.</translation>
    </message>
    <message>
        <source>Marked as switched off, and unprotected if their client starts them all the same: %1.</source>
        <translation>Als ausgeschaltet markiert, und ungeschützt, falls ihr Client sie trotzdem startet: %1.</translation>
    </message>
    <message>
        <source>May run unconfined</source>
        <translation>Läuft eventuell ohne Sandbox</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Mend Glovebox's own files, and replace runtimes that are gone</source>
        <translation>Die eigenen Dateien von Glovebox reparieren und verschwundene Laufzeitumgebungen ersetzen</translation>
    </message>
    <message>
        <source>Merge the two.</source>
        <translation>Führen Sie beide zusammen.</translation>
    </message>
    <message>
        <source>More arguments for the server, after --. They grant nothing.</source>
        <translation>Weitere Argumente für den Server, nach --. Sie gewähren nichts.</translation>
    </message>
    <message>
        <source>Most malicious releases are withdrawn within days. Installs and updates wait for that, for dependencies too.</source>
        <translation>Die meisten bösartigen Versionen werden binnen Tagen zurückgezogen. Installationen und Updates warten das ab, auch für Abhängigkeiten.</translation>
    </message>
    <message>
        <source>Mount only the folders that it is to have.</source>
        <translation>Binden Sie nur die Ordner ein, die es haben soll.</translation>
    </message>
    <message>
        <source>Move a tool to the trash</source>
        <translation>Ein Tool in den Papierkorb verschieben</translation>
    </message>
    <message>
        <source>Move it out of the repository.</source>
        <translation>Verschieben Sie ihn aus dem Repository heraus.</translation>
    </message>
    <message>
        <source>Move it to the entry's “env”.</source>
        <translation>Verschieben Sie es in „env“ des Eintrags.</translation>
    </message>
    <message>
        <source>Move that setting to your own settings for %1.</source>
        <translation>Verschieben Sie diese Einstellung in Ihre eigenen Einstellungen für %1.</translation>
    </message>
    <message>
        <source>Move the entry to the client's own file, and protect it there.</source>
        <translation>Verschieben Sie den Eintrag in die eigene Datei des Clients und schützen Sie ihn dort.</translation>
    </message>
    <message>
        <source>Move the folder to another path.</source>
        <translation>Verschieben Sie den Ordner an einen anderen Pfad.</translation>
    </message>
    <message>
        <source>Move the indexes out of its table [pip].</source>
        <translation>Verschieben Sie die Indizes aus der Tabelle [pip] dieser Datei heraus.</translation>
    </message>
    <message>
        <source>Move the server into a folder of its own.</source>
        <translation>Verschieben Sie den Server in einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>In den &amp;Papierkorb</translation>
    </message>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation>„%1“ in den Papierkorb verschieben?</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>NEEDS</source>
        <translation>BRAUCHT</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation>NUMMER</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name a folder in it.</source>
        <translation>Nennen Sie einen Ordner darin.</translation>
    </message>
    <message>
        <source>Name its hosts yourself, with --host.</source>
        <translation>Nennen Sie seine Hosts selbst, mit --host.</translation>
    </message>
    <message>
        <source>Name one in the window's settings, or with “glovebox sources --hub URL”.</source>
        <translation>Nennen Sie einen in den Einstellungen des Fensters oder mit „glovebox sources --hub URL“.</translation>
    </message>
    <message>
        <source>Name one in the window's settings, or with “glovebox sources --registry URL”.</source>
        <translation>Nennen Sie eine in den Einstellungen des Fensters oder mit „glovebox sources --registry URL“.</translation>
    </message>
    <message>
        <source>Name one that is installed on this computer.</source>
        <translation>Nennen Sie einen, der auf diesem Computer installiert ist.</translation>
    </message>
    <message>
        <source>Name one version of it in the entry, or none.</source>
        <translation>Nennen Sie im Eintrag genau eine Version davon oder keine.</translation>
    </message>
    <message>
        <source>Name one with --entrypoint.</source>
        <translation>Nennen Sie eines mit --entrypoint.</translation>
    </message>
    <message>
        <source>Name one, or add --all.</source>
        <translation>Nennen Sie eines oder fügen Sie --all hinzu.</translation>
    </message>
    <message>
        <source>Name that registry, and its token, in ~/.npmrc too.</source>
        <translation>Tragen Sie diese Registry und ihr Token auch in ~/.npmrc ein.</translation>
    </message>
    <message>
        <source>Name the folder in which the server is built.</source>
        <translation>Nennen Sie den Ordner, in dem der Server gebaut wird.</translation>
    </message>
    <message>
        <source>Name the header or query key that the service documents, such as X-Api-Key.</source>
        <translation>Nennen Sie den Header oder Query-Parameter, den der Dienst dokumentiert, etwa X-Api-Key.</translation>
    </message>
    <message>
        <source>Name the host, or a domain that has one owner.</source>
        <translation>Nennen Sie den Host oder eine Domain mit nur einem Inhaber.</translation>
    </message>
    <message>
        <source>Name the hosts of the service that it is for.</source>
        <translation>Nennen Sie die Hosts des Dienstes, für den es bestimmt ist.</translation>
    </message>
    <message>
        <source>Name the one that you want: glovebox update %1 SOURCE</source>
        <translation>Nennen Sie die gewünschte: glovebox update %1 QUELLE</translation>
    </message>
    <message>
        <source>Name the program: uvx --from PACKAGE PROGRAM.</source>
        <translation>Nennen Sie das Programm: uvx --from PACKAGE PROGRAM.</translation>
    </message>
    <message>
        <source>Named programs</source>
        <translation>Bestimmte Programme</translation>
    </message>
    <message>
        <source>Named requests</source>
        <translation>Benannte Anfragen</translation>
    </message>
    <message>
        <source>Names a place that holds keys or passwords</source>
        <translation>Nennt einen Ort mit Schlüsseln oder Passwörtern</translation>
    </message>
    <message>
        <source>Names an address without encryption</source>
        <translation>Nennt eine Adresse ohne Verschlüsselung</translation>
    </message>
    <message>
        <source>Names, with their subdomains, between commas.</source>
        <translation>Namen samt ihren Subdomains, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Needs: %1</source>
        <translation>Braucht: %1</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Network, each second</source>
        <translation>Netzwerk pro Sekunde</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Never ask for a project's folders</source>
        <translation>Nie nach den Ordnern eines Projekts fragen</translation>
    </message>
    <message>
        <source>Never connect to %1</source>
        <translation>Nie mit %1 verbinden</translation>
    </message>
    <message>
        <source>New functions: %1</source>
        <translation>Neue Funktionen: %1</translation>
    </message>
    <message>
        <source>New in your clients</source>
        <translation>Neu in Ihren Clients</translation>
    </message>
    <message>
        <source>New or changed, and withheld: %1 %2</source>
        <translation>Neu oder geändert und zurückgehalten: %1 %2</translation>
    </message>
    <message>
        <source>New settings</source>
        <translation>Neue Einstellungen</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Nächster Schritt: %1</translation>
    </message>
    <message>
        <source>No AI client has been set up for this user yet.</source>
        <translation>Für diesen Benutzer ist noch kein KI-Client eingerichtet.</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>Kein Zugriff</translation>
    </message>
    <message>
        <source>No access to %1</source>
        <translation>Kein Zugriff auf %1</translation>
    </message>
    <message>
        <source>No administrator's policy restricts anything.</source>
        <translation>Keine Administratorrichtlinie schränkt etwas ein.</translation>
    </message>
    <message>
        <source>No alteration was found. Logs: %L1. Events: %L2.</source>
        <translation>Keine Veränderung gefunden. Protokolle: %L1. Ereignisse: %L2.</translation>
    </message>
    <message>
        <source>No browser could be opened</source>
        <translation>Es konnte kein Browser geöffnet werden</translation>
    </message>
    <message>
        <source>No bundle that belongs to %1 lies beside it.</source>
        <translation>Neben %1 liegt kein zugehöriges Bundle.</translation>
    </message>
    <message>
        <source>No calls</source>
        <translation>Keine Aufrufe</translation>
    </message>
    <message>
        <source>No change to your files is recorded.</source>
        <translation>Es ist keine Änderung an Ihren Dateien aufgezeichnet.</translation>
    </message>
    <message>
        <source>No changes to files are recorded.</source>
        <translation>Es sind keine Änderungen an Dateien aufgezeichnet.</translation>
    </message>
    <message>
        <source>No client can start it. Enable it under More.</source>
        <translation>Kein Client kann es starten. Aktivieren Sie es unter „Mehr“.</translation>
    </message>
    <message>
        <source>No client has a server called “%1”.</source>
        <translation>Kein Client hat einen Server namens „%1“.</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>Es wurde kein Befehl angegeben.</translation>
    </message>
    <message>
        <source>No copy is kept of a file above a quarter of this size.</source>
        <translation>Von einer Datei über einem Viertel dieser Größe wird keine Kopie aufbewahrt.</translation>
    </message>
    <message>
        <source>No copy was kept</source>
        <translation>Keine Kopie aufbewahrt</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Ohne Wirkung</translation>
    </message>
    <message>
        <source>No event is of the sort “%1”.</source>
        <translation>Es gibt keine Ereignisse der Art „%1“.</translation>
    </message>
    <message>
        <source>No events</source>
        <translation>Keine Ereignisse</translation>
    </message>
    <message>
        <source>No file of the user's is granted.</source>
        <translation>Keine Datei des Benutzers ist gewährt.</translation>
    </message>
    <message>
        <source>No files and no network</source>
        <translation>Keine Dateien, kein Netzwerk</translation>
    </message>
    <message>
        <source>No findings in this %1:</source>
        <translation>Keine Befunde in diesem Code (%1):</translation>
    </message>
    <message>
        <source>No function is being called. It was started by %1.</source>
        <translation>Es wird keine Funktion aufgerufen. Gestartet wurde es von %1.</translation>
    </message>
    <message>
        <source>No graphs were kept of this run.</source>
        <translation>Von diesem Lauf wurden keine Diagramme gespeichert.</translation>
    </message>
    <message>
        <source>No hosts</source>
        <translation>Keine Hosts</translation>
    </message>
    <message>
        <source>No hub is set.</source>
        <translation>Es ist kein Hub eingestellt.</translation>
    </message>
    <message>
        <source>No incident is open.</source>
        <translation>Kein Vorfall ist offen.</translation>
    </message>
    <message>
        <source>No keychain answered, so it is kept in an encrypted file that only your account can open. That hides it from other users, from sandboxed tools and from a search of your files. The key lies beside it, so any other program of yours can read it, and so can whoever has a backup.</source>
        <translation>Kein Schlüsselbund hat geantwortet, daher liegt es in einer verschlüsselten Datei, die nur Ihr Konto öffnen kann. Das verbirgt es vor anderen Benutzern, vor Tools in der Sandbox und vor einer Suche in Ihren Dateien. Der Schlüssel liegt daneben, also kann jedes Ihrer anderen Programme es lesen, ebenso jeder, der eine Sicherung hat.</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>No more files are recorded for this run.</source>
        <translation>Für diesen Lauf werden keine weiteren Dateien aufgezeichnet.</translation>
    </message>
    <message>
        <source>No permission or limit was named.</source>
        <translation>Es wurde weder eine Berechtigung noch ein Limit angegeben.</translation>
    </message>
    <message>
        <source>No report yet</source>
        <translation>Noch kein Bericht</translation>
    </message>
    <message>
        <source>No request is waiting for this reply.</source>
        <translation>Keine Anfrage wartet auf diese Antwort.</translation>
    </message>
    <message>
        <source>No rule lets this tool send %1.</source>
        <translation>Keine Regel lässt dieses Tool %1 senden.</translation>
    </message>
    <message>
        <source>No run has anything to tell.</source>
        <translation>Zu keinem Lauf gibt es etwas zu berichten.</translation>
    </message>
    <message>
        <source>No run unless “%1” is enforced</source>
        <translation>Kein Lauf, solange „%1“ nicht erzwungen wird</translation>
    </message>
    <message>
        <source>No runs</source>
        <translation>Keine Läufe</translation>
    </message>
    <message>
        <source>No sandbox can be built on this computer.</source>
        <translation>Auf diesem Computer lässt sich keine Sandbox einrichten.</translation>
    </message>
    <message>
        <source>No secret is still to be set.</source>
        <translation>Es muss kein Geheimnis mehr gesetzt werden.</translation>
    </message>
    <message>
        <source>No server in your clients runs unprotected.</source>
        <translation>Kein Server in Ihren Clients läuft ungeschützt.</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Datei oder Verzeichnis nicht gefunden</translation>
    </message>
    <message>
        <source>No such process</source>
        <translation>Prozess nicht gefunden</translation>
    </message>
    <message>
        <source>No systemd gave the launcher a scope.</source>
        <translation>Kein systemd hat dem Starter einen Scope gegeben.</translation>
    </message>
    <message>
        <source>No systemd runs for this user: there is no %1.</source>
        <translation>Für diesen Benutzer läuft kein systemd: %1 fehlt.</translation>
    </message>
    <message>
        <source>No tool can start, here or from an AI client, until you resume.</source>
        <translation>Bis Sie fortsetzen, kann kein Tool starten, weder hier noch aus einem KI-Client.</translation>
    </message>
    <message>
        <source>No tool is installed.</source>
        <translation>Es ist kein Tool installiert.</translation>
    </message>
    <message>
        <source>No tool is made of %1: it could read all of your files, or keys.</source>
        <translation>Aus %1 wird kein Tool gemacht: Es könnte alle Ihre Dateien oder Schlüssel lesen.</translation>
    </message>
    <message>
        <source>No tool is outdated.</source>
        <translation>Kein Tool ist veraltet.</translation>
    </message>
    <message>
        <source>No tool named “%1” is installed in %2.</source>
        <translation>In %2 ist kein Tool namens „%1“ installiert.</translation>
    </message>
    <message>
        <source>No tool was named.</source>
        <translation>Es wurde kein Tool genannt.</translation>
    </message>
    <message>
        <source>No tools are installed. Try: glovebox install npm:@modelcontextprotocol/server-filesystem</source>
        <translation>Es sind keine Tools installiert. Versuchen Sie: glovebox install npm:@modelcontextprotocol/server-filesystem</translation>
    </message>
    <message>
        <source>No tools yet</source>
        <translation>Noch keine Tools</translation>
    </message>
    <message>
        <source>No whole HTTP header arrived.</source>
        <translation>Es kam kein vollständiger HTTP-Header an.</translation>
    </message>
    <message>
        <source>Nobody was logged in. Report this to the tool's publisher.</source>
        <translation>Es wurde niemand angemeldet. Melden Sie dies dem Herausgeber des Tools.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>None are known yet.</source>
        <translation>Noch keine bekannt.</translation>
    </message>
    <message>
        <source>None of Glovebox's files is damaged.</source>
        <translation>Keine Datei von Glovebox ist beschädigt.</translation>
    </message>
    <message>
        <source>None of your files</source>
        <translation>Keine Ihrer Dateien</translation>
    </message>
    <message>
        <source>None of your files outside its projects</source>
        <translation>Keine Ihrer Dateien außerhalb seiner Projekte</translation>
    </message>
    <message>
        <source>None of your tools has that in its name, description or permissions.</source>
        <translation>Keines Ihrer Tools hat das in Name, Beschreibung oder Berechtigungen.</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Not approved</source>
        <translation>Nicht genehmigt</translation>
    </message>
    <message>
        <source>Not confined</source>
        <translation>Nicht isoliert</translation>
    </message>
    <message>
        <source>Not for</source>
        <translation>Nicht für</translation>
    </message>
    <message>
        <source>Not found: %1.</source>
        <translation>Nicht gefunden: %1.</translation>
    </message>
    <message>
        <source>Not held at all: %1.</source>
        <translation>Gar nicht durchgesetzt: %1.</translation>
    </message>
    <message>
        <source>Not imported. %1</source>
        <translation>Nicht importiert. %1</translation>
    </message>
    <message>
        <source>Not imported: its code is not what the file says.</source>
        <translation>Nicht importiert: Sein Code entspricht nicht der Angabe in der Datei.</translation>
    </message>
    <message>
        <source>Not imported: its folder needs your own consent.</source>
        <translation>Nicht importiert: Sein Ordner braucht Ihre eigene Zustimmung.</translation>
    </message>
    <message>
        <source>Not imported: its install scripts need your own consent.</source>
        <translation>Nicht importiert: Seine Installationsskripte brauchen Ihre eigene Zustimmung.</translation>
    </message>
    <message>
        <source>Not in the catalogue</source>
        <translation>Nicht im Katalog</translation>
    </message>
    <message>
        <source>Not protected</source>
        <translation>Nicht geschützt</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>Not running here</source>
        <translation>Läuft hier nicht</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>Nicht signiert</translation>
    </message>
    <message>
        <source>Not stopped, as they run without Glovebox: %1. Quit their clients to stop them.</source>
        <translation>Nicht gestoppt, da sie ohne Glovebox laufen: %1. Beenden Sie deren Clients, um sie zu stoppen.</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Ungetestet</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Nothing beyond its own private home</source>
        <translation>Nichts außer seinem privaten Home-Ordner</translation>
    </message>
    <message>
        <source>Nothing called “%1” is running.</source>
        <translation>Es läuft nichts namens „%1“.</translation>
    </message>
    <message>
        <source>Nothing is fetched, installed or granted until you choose Import.</source>
        <translation>Nichts wird abgerufen, installiert oder gewährt, bis Sie „Importieren“ wählen.</translation>
    </message>
    <message>
        <source>Nothing is running in Glovebox.</source>
        <translation>In Glovebox läuft nichts.</translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation>Es läuft nichts.</translation>
    </message>
    <message>
        <source>Nothing like that was found. Any package can be installed as npm:PACKAGE or pypi:PACKAGE.</source>
        <translation>Nichts Passendes gefunden. Jedes Paket lässt sich als npm:PACKAGE oder pypi:PACKAGE installieren.</translation>
    </message>
    <message>
        <source>Nothing runs until an administrator corrects it.</source>
        <translation>Bis ein Administrator sie korrigiert, läuft nichts.</translation>
    </message>
    <message>
        <source>Nothing that “%1” was refused is waiting for review.</source>
        <translation>Für „%1“ wartet keine Verweigerung auf Prüfung.</translation>
    </message>
    <message>
        <source>Nothing there pins its descriptions, applies read-only or the rules on calls, hides secrets and personal data, or keeps a log.</source>
        <translation>Dort fixiert nichts seine Beschreibungen, wendet „Nur lesen“ oder die Regeln für Aufrufe an, verbirgt Geheimnisse und persönliche Daten oder führt ein Protokoll.</translation>
    </message>
    <message>
        <source>Nothing to change was named.</source>
        <translation>Es wurde keine Änderung angegeben.</translation>
    </message>
    <message>
        <source>Nothing to draw</source>
        <translation>Nichts darzustellen</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Nothing was changed. To go ahead without being asked, add --yes.</source>
        <translation>Es wurde nichts geändert. Mit --yes geht es ohne Rückfrage weiter.</translation>
    </message>
    <message>
        <source>Nothing was chosen to erase.</source>
        <translation>Es wurde nichts zum Löschen ausgewählt.</translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation>Es wurde nichts gelöscht.</translation>
    </message>
    <message>
        <source>Nothing was installed.</source>
        <translation>Es wurde nichts installiert.</translation>
    </message>
    <message>
        <source>Nothing was installed. Ask the tool's publisher for a sound bundle.</source>
        <translation>Es wurde nichts installiert. Bitten Sie den Herausgeber des Tools um ein einwandfreies Bundle.</translation>
    </message>
    <message>
        <source>Nothing was undone.</source>
        <translation>Nichts wurde rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>Benachrichtigungen</translation>
    </message>
    <message>
        <source>Number in the sandbox</source>
        <translation>Nummer in der Sandbox</translation>
    </message>
    <message>
        <source>Of the registry, show only what was seen earlier</source>
        <translation>Aus der Registry nur früher Gesehenes zeigen</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Older ones are erased. “none” keeps them for ever.</source>
        <translation>Ältere werden gelöscht. „none“ behält sie für immer.</translation>
    </message>
    <message>
        <source>Older ones can no longer be undone.</source>
        <translation>Ältere lassen sich nicht mehr rückgängig machen.</translation>
    </message>
    <message>
        <source>On Linux a sandbox is whole or does not start, so there is no gap to accept.</source>
        <translation>Unter Linux ist eine Sandbox vollständig oder startet nicht, daher gibt es keine Lücke zu akzeptieren.</translation>
    </message>
    <message>
        <source>On Windows a program cannot become another user.</source>
        <translation>Unter Windows kann ein Programm nicht zu einem anderen Benutzer werden.</translation>
    </message>
    <message>
        <source>On macOS and Windows: let installs and new tools run although that control cannot be shown to hold</source>
        <translation>Unter macOS und Windows: Installationen und neue Tools ausführen, obwohl sich diese Kontrolle nicht nachweisen lässt</translation>
    </message>
    <message>
        <source>On macOS and Windows: run although this control cannot be shown to hold</source>
        <translation>Unter macOS und Windows: ausführen, obwohl sich diese Schutzmaßnahme nicht nachweisen lässt</translation>
    </message>
    <message>
        <source>On their hosts, only these requests: %1</source>
        <translation>Auf ihren Hosts nur diese Anfragen: %1</translation>
    </message>
    <message>
        <source>On this machine, Glovebox samples this and steps in.</source>
        <translation>Auf diesem Computer misst Glovebox dies und greift ein.</translation>
    </message>
    <message>
        <source>On this machine, the operating system holds the tool to this.</source>
        <translation>Auf diesem Computer setzt das Betriebssystem dies beim Tool durch.</translation>
    </message>
    <message>
        <source>On this system a tool cannot accept connections, so this run goes without its ports.</source>
        <translation>Auf diesem System kann ein Tool keine Verbindungen annehmen, daher läuft es ohne seine Ports.</translation>
    </message>
    <message>
        <source>Once a host has a rule, only the requests that its rules name get through.</source>
        <translation>Sobald ein Host eine Regel hat, kommen nur die Anfragen durch, die seine Regeln nennen.</translation>
    </message>
    <message>
        <source>One file, for another computer or for your team.</source>
        <translation>Eine Datei, für einen anderen Computer oder für Ihr Team.</translation>
    </message>
    <message>
        <source>One of its descriptions looks suspicious.</source>
        <translation>Eine seiner Beschreibungen wirkt verdächtig.</translation>
    </message>
    <message>
        <source>One of its settings, or the name of a variable to give it</source>
        <translation>Eine seiner Einstellungen oder der Name einer Variablen, die es erhalten soll</translation>
    </message>
    <message>
        <source>One of the image's own. What is written there ends with the run.</source>
        <translation>Einer des Images. Was dort geschrieben wird, endet mit dem Lauf.</translation>
    </message>
    <message>
        <source>One of them is the sandbox's own.</source>
        <translation>Einer davon gehört der Sandbox selbst.</translation>
    </message>
    <message>
        <source>One that asks for more waits for your review.</source>
        <translation>Eine, die mehr anfordert, wartet auf Ihre Prüfung.</translation>
    </message>
    <message>
        <source>Only a folder can be linked, or be given a command.</source>
        <translation>Nur ein Ordner kann verknüpft werden oder einen Befehl erhalten.</translation>
    </message>
    <message>
        <source>Only a virtual environment may do that. Create it afresh, and install the tool again.</source>
        <translation>Das darf nur eine virtuelle Umgebung. Legen Sie sie neu an und installieren Sie das Tool erneut.</translation>
    </message>
    <message>
        <source>Only bundles that a trusted publisher has signed</source>
        <translation>Nur Bundles, die ein vertrauenswürdiger Herausgeber signiert hat</translation>
    </message>
    <message>
        <source>Only calls that name this file, host or function</source>
        <translation>Nur Aufrufe, die diese Datei, diesen Host oder diese Funktion nennen</translation>
    </message>
    <message>
        <source>Only for runs that work in this project</source>
        <translation>Nur für Läufe, die in diesem Projekt arbeiten</translation>
    </message>
    <message>
        <source>Only for the &amp;hosts:</source>
        <translation>Nur für die &amp;Hosts:</translation>
    </message>
    <message>
        <source>Only from this time on: 2h, 7d, yesterday, 14:30 or a date</source>
        <translation>Nur ab diesem Zeitpunkt: 2h, 7d, yesterday, 14:30 oder ein Datum</translation>
    </message>
    <message>
        <source>Only its client knows which path that is.</source>
        <translation>Nur sein Client weiß, welcher Pfad das ist.</translation>
    </message>
    <message>
        <source>Only its code and what was granted for it go back. Whatever version %1 changed stays changed: in the private home (%2), in granted folders, and at the services that it could reach. Settings and secrets stay as they are now.</source>
        <translation>Nur sein Code und was dafür gewährt wurde, werden zurückgesetzt. Was Version %1 geändert hat, bleibt geändert: im privaten Home-Ordner (%2), in gewährten Ordnern und bei den Diensten, die sie erreichen konnte. Einstellungen und Geheimnisse bleiben, wie sie jetzt sind.</translation>
    </message>
    <message>
        <source>Only named programs start. A trial of %1 was refused.</source>
        <translation>Nur benannte Programme starten. Ein Versuch mit %1 wurde verweigert.</translation>
    </message>
    <message>
        <source>Only root can run Glovebox as another user.</source>
        <translation>Nur root kann Glovebox als anderer Benutzer ausführen.</translation>
    </message>
    <message>
        <source>Only runs in this project may</source>
        <translation>Nur Läufe in diesem Projekt dürfen</translation>
    </message>
    <message>
        <source>Only single files are granted, by name and for reading.</source>
        <translation>Nur einzelne Dateien sind gewährt, namentlich und zum Lesen.</translation>
    </message>
    <message>
        <source>Only started</source>
        <translation>Nur gestartet</translation>
    </message>
    <message>
        <source>Only the engine can reach the containers on that network.</source>
        <translation>Nur die Engine erreicht die Container in diesem Netzwerk.</translation>
    </message>
    <message>
        <source>Only the first %1 files and folders in %2 were searched for protected names.</source>
        <translation>Nur die ersten %1 Dateien und Ordner in %2 wurden nach geschützten Namen durchsucht.</translation>
    </message>
    <message>
        <source>Only the protected names that were there at the start are covered.</source>
        <translation>Nur die geschützten Namen, die es beim Start gab, sind abgedeckt.</translation>
    </message>
    <message>
        <source>Only the requests that are granted for this host pass.</source>
        <translation>Nur die für diesen Host gewährten Anfragen kommen durch.</translation>
    </message>
    <message>
        <source>Only the requests that read get through.</source>
        <translation>Nur lesende Anfragen kommen durch.</translation>
    </message>
    <message>
        <source>Only the sandbox's own loopback device has an address.</source>
        <translation>Nur das eigene Loopback-Gerät der Sandbox hat eine Adresse.</translation>
    </message>
    <message>
        <source>Only these of its tools</source>
        <translation>Nur diese ihrer Tools</translation>
    </message>
    <message>
        <source>Only these servers; for add, off, entry and refresh, the tool</source>
        <translation>Nur diese Server; bei add, off, entry und refresh das Tool</translation>
    </message>
    <message>
        <source>Only these tools</source>
        <translation>Nur diese Tools</translation>
    </message>
    <message>
        <source>Only this change</source>
        <translation>Nur diese Änderung</translation>
    </message>
    <message>
        <source>Only this client's file, such as cursor</source>
        <translation>Nur die Datei dieses Clients, etwa cursor</translation>
    </message>
    <message>
        <source>Only this run, with all of its calls</source>
        <translation>Nur dieser Lauf, mit all seinen Aufrufen</translation>
    </message>
    <message>
        <source>Only this tool's events</source>
        <translation>Nur Ereignisse dieses Tools</translation>
    </message>
    <message>
        <source>Only this tool's runs</source>
        <translation>Nur die Läufe dieses Tools</translation>
    </message>
    <message>
        <source>Only those &amp;before</source>
        <translation>Nur die &amp;vor dem</translation>
    </message>
    <message>
        <source>Only those that declare themselves read-only can be called.</source>
        <translation>Nur solche, die sich als nur lesend ausgeben, lassen sich aufrufen.</translation>
    </message>
    <message>
        <source>Only up to this time, or to the end of this day</source>
        <translation>Nur bis zu diesem Zeitpunkt oder bis zum Ende dieses Tages</translation>
    </message>
    <message>
        <source>Only with your own consent, or %1: %2</source>
        <translation>Nur mit Ihrer eigenen Zustimmung oder mit %1: %2</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open Glovebox</source>
        <translation>Glovebox öffnen</translation>
    </message>
    <message>
        <source>Open Glovebox to review this.</source>
        <translation>Öffnen Sie Glovebox, um dies zu prüfen.</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Open a Page?</source>
        <translation>Eine Seite öffnen?</translation>
    </message>
    <message>
        <source>Open a local tool's page without asking</source>
        <translation>Die Seite eines lokalen Tools ohne Rückfrage öffnen</translation>
    </message>
    <message>
        <source>Open at what waits of this tool</source>
        <translation>Beim Öffnen zeigen, was bei diesem Tool ansteht</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Offene Dateien</translation>
    </message>
    <message>
        <source>Open in Browser</source>
        <translation>Im Browser öffnen</translation>
    </message>
    <message>
        <source>Opened 32 files, with %1 and with %2.</source>
        <translation>32 Dateien geöffnet, mit %1 und mit %2.</translation>
    </message>
    <message>
        <source>Opens in grants</source>
        <translation>Öffnungen in gewährten Ordnern</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Vorgang nicht erlaubt</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Optional: a version, such as 3.13</source>
        <translation>Optional: eine Version, etwa 3.13</translation>
    </message>
    <message>
        <source>Optional: more packages, with spaces between them</source>
        <translation>Optional: weitere Pakete, durch Leerzeichen getrennt</translation>
    </message>
    <message>
        <source>Optional: the digest that its publisher gives</source>
        <translation>Optional: die Prüfsumme laut Herausgeber</translation>
    </message>
    <message>
        <source>Optional: which to start, if it has several</source>
        <translation>Optional: welches startet, falls es mehrere hat</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Other Clients</source>
        <translation>Andere Clients</translation>
    </message>
    <message>
        <source>Other permissions</source>
        <translation>Weitere Berechtigungen</translation>
    </message>
    <message>
        <source>Other programs</source>
        <translation>Andere Programme</translation>
    </message>
    <message>
        <source>Outside Glovebox</source>
        <translation>Außerhalb von Glovebox</translation>
    </message>
    <message>
        <source>Outside this tool's sandbox, %1 is at %2</source>
        <translation>Außerhalb der Sandbox dieses Tools liegt %1 unter %2</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>P&amp;ython:</source>
        <translation>P&amp;ython:</translation>
    </message>
    <message>
        <source>PID namespace</source>
        <translation>PID-Namensraum</translation>
    </message>
    <message>
        <source>Packages fetched: %1</source>
        <translation>Geladene Pakete: %1</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Keine Berechtigung</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>Rechte</translation>
    </message>
    <message>
        <source>Personal data</source>
        <translation>Personenbezogene Daten</translation>
    </message>
    <message>
        <source>Personal data cannot be hidden in what a tool serves over HTTP.</source>
        <translation>In dem, was ein Tool über HTTP anbietet, lassen sich personenbezogene Daten nicht verbergen.</translation>
    </message>
    <message>
        <source>Personal data gets new tokens, and the old ones cannot be turned back.</source>
        <translation>Personenbezogene Daten erhalten neue Tokens, und die alten lassen sich nicht mehr zurückwandeln.</translation>
    </message>
    <message>
        <source>Personal data in its results is hidden.</source>
        <translation>Personenbezogene Daten in seinen Ergebnissen werden verborgen.</translation>
    </message>
    <message>
        <source>Pin its definitions</source>
        <translation>Definitionen fixieren</translation>
    </message>
    <message>
        <source>Pinned anew after an edit of the linked code: %1</source>
        <translation>Nach einer Änderung des verknüpften Codes neu fixiert: %1</translation>
    </message>
    <message>
        <source>Pinned definitions, which count as approved: %1</source>
        <translation>Fixierte Definitionen, die als genehmigt gelten: %1</translation>
    </message>
    <message>
        <source>Pinning is off, so it can change what it tells the model without your approval.</source>
        <translation>Das Fixieren ist aus, daher kann es ohne Ihre Genehmigung ändern, was es dem Modell mitteilt.</translation>
    </message>
    <message>
        <source>Pins that quote a secret are left out, and will need approval after an import: %1</source>
        <translation>Fixierungen, die ein Geheimnis enthalten, werden ausgelassen und müssen nach einem Import genehmigt werden: %1</translation>
    </message>
    <message>
        <source>Port %1 cannot be offered on %2: %3.</source>
        <translation>Port %1 kann auf %2 nicht angeboten werden: %3.</translation>
    </message>
    <message>
        <source>Preparing Python</source>
        <translation>Python wird vorbereitet</translation>
    </message>
    <message>
        <source>Previous version</source>
        <translation>Vorherige Version</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON ausgeben</translation>
    </message>
    <message>
        <source>Print the address to visit, and take the one that the browser ends at</source>
        <translation>Die aufzurufende Adresse ausgeben und die entgegennehmen, bei der der Browser endet</translation>
    </message>
    <message>
        <source>Private data: %1. Strangers' text: %2. A way out: %3.</source>
        <translation>Private Daten: %1. Text von Fremden: %2. Ein Weg hinaus: %3.</translation>
    </message>
    <message>
        <source>Private disk</source>
        <translation>Privater Speicherplatz</translation>
    </message>
    <message>
        <source>Private home</source>
        <translation>Privater Home-Ordner</translation>
    </message>
    <message>
        <source>Privileges</source>
        <translation>Privilegien</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Prozesse</translation>
    </message>
    <message>
        <source>Processes and threads</source>
        <translation>Prozesse und Threads</translation>
    </message>
    <message>
        <source>Programs and variables</source>
        <translation>Programme und Variablen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projekte</translation>
    </message>
    <message>
        <source>Projects that you choose</source>
        <translation>Projekte Ihrer Wahl</translation>
    </message>
    <message>
        <source>Prompt “%1”</source>
        <translation>Prompt „%1“</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>Prompts</translation>
    </message>
    <message>
        <source>Protect Servers</source>
        <translation>Server schützen</translation>
    </message>
    <message>
        <source>Protect it?</source>
        <translation>Schützen?</translation>
    </message>
    <message>
        <source>Protect that one, or rename it there.</source>
        <translation>Schützen Sie jenen oder benennen Sie ihn dort um.</translation>
    </message>
    <message>
        <source>Protect the servers in your AI clients, or restore them</source>
        <translation>Die Server in Ihren KI-Clients schützen oder wiederherstellen</translation>
    </message>
    <message>
        <source>Protect this entry by itself.</source>
        <translation>Schützen Sie diesen Eintrag einzeln.</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Geschützt</translation>
    </message>
    <message numerus="yes">
        <source>Protected %n servers</source>
        <translation>
            <numerusform>%n Server wurde geschützt</numerusform>
            <numerusform>%n Server wurden geschützt</numerusform>
        </translation>
    </message>
    <message>
        <source>Protect…</source>
        <translation>Schützen …</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>Put a copy in its place, or run the folder where it is with --link.</source>
        <translation>Ersetzen Sie ihn durch eine Kopie, oder führen Sie den Ordner mit --link an seinem Ort aus.</translation>
    </message>
    <message>
        <source>Put back what was there before?</source>
        <translation>Den früheren Stand zurückholen?</translation>
    </message>
    <message>
        <source>Put in quarantine</source>
        <translation>In Quarantäne gesetzt</translation>
    </message>
    <message>
        <source>Put it there, or correct its “source” in the file.</source>
        <translation>Legen Sie es dort ab oder korrigieren Sie seine „source“ in der Datei.</translation>
    </message>
    <message>
        <source>Put its .tar.gz there, or name the folder if the package is unpacked.</source>
        <translation>Legen Sie seine .tar.gz dorthin oder nennen Sie den Ordner, falls das Paket entpackt ist.</translation>
    </message>
    <message>
        <source>Put its token in ~/.npmrc, as “npm login” does.</source>
        <translation>Tragen Sie ihr Token in ~/.npmrc ein, wie es „npm login“ tut.</translation>
    </message>
    <message>
        <source>Put such a version first on PATH, and try again.</source>
        <translation>Setzen Sie eine solche Version an den Anfang von PATH und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Put that program on PATH and name it without a folder, or copy it into the tool's folder.</source>
        <translation>Legen Sie das Programm in den PATH und nennen Sie es ohne Ordner, oder kopieren Sie es in den Ordner des Tools.</translation>
    </message>
    <message>
        <source>Put the catalogue's equivalent in the place of a container or a remote server</source>
        <translation>Einen Container oder entfernten Server durch sein Gegenstück aus dem Katalog ersetzen</translation>
    </message>
    <message>
        <source>Put tokens for personal data in its results; restore also turns tokens back in its arguments</source>
        <translation>Personenbezogene Daten in Ergebnissen durch Tokens ersetzen; restore wandelt Tokens in Argumenten auch zurück</translation>
    </message>
    <message>
        <source>Python's package index</source>
        <translation>der Paketindex von Python</translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation>Quarantäne</translation>
    </message>
    <message>
        <source>Queries and changes collections, and shows their schemas and indexes.</source>
        <translation>Fragt Collections ab, ändert sie und zeigt ihre Schemas und Indizes.</translation>
    </message>
    <message>
        <source>R&amp;ead</source>
        <translation>&amp;Lesen</translation>
    </message>
    <message>
        <source>REFUSED</source>
        <translation>VERWEIGERT</translation>
    </message>
    <message>
        <source>REMOVED</source>
        <translation>ENTFERNT</translation>
    </message>
    <message>
        <source>REPLACED</source>
        <translation>ERSETZT</translation>
    </message>
    <message>
        <source>RESPONSE</source>
        <translation>REAKTION</translation>
    </message>
    <message>
        <source>RLIMIT_NPROC in a user namespace</source>
        <translation>RLIMIT_NPROC in einem Benutzer-Namensraum</translation>
    </message>
    <message>
        <source>RUN</source>
        <translation>LAUF</translation>
    </message>
    <message>
        <source>Raise no prompt for a project's folders</source>
        <translation>Nicht nach den Ordnern eines Projekts fragen</translation>
    </message>
    <message>
        <source>Raise the limit with --memory.</source>
        <translation>Erhöhen Sie das Limit mit --memory.</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>%1 lesen</translation>
    </message>
    <message>
        <source>Read .env and wrote .envrc in a granted folder, with and without grants of those names.</source>
        <translation>In einem gewährten Ordner wurde .env gelesen und .envrc geschrieben, mit und ohne Berechtigung für diese Namen.</translation>
    </message>
    <message>
        <source>Read a folder or file</source>
        <translation>Einen Ordner oder eine Datei lesen</translation>
    </message>
    <message>
        <source>Read all of its files, and fail if any has changed</source>
        <translation>Alle seine Dateien lesen und fehlschlagen, falls eine geändert wurde</translation>
    </message>
    <message>
        <source>Read and &amp;Write</source>
        <translation>Lesen und &amp;schreiben</translation>
    </message>
    <message>
        <source>Read and change %1</source>
        <translation>%1 lesen und ändern</translation>
    </message>
    <message>
        <source>Read and change a folder or file</source>
        <translation>Einen Ordner oder eine Datei lesen und ändern</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translation>Lesen und schreiben</translation>
    </message>
    <message>
        <source>Read and wrote a file, with and without a grant.</source>
        <translation>Eine Datei gelesen und geschrieben, mit und ohne Berechtigung.</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>Nur lesen</translation>
    </message>
    <message>
        <source>Read the hub's token from standard input; an empty one deletes it</source>
        <translation>Das Token des Hubs von der Standardeingabe lesen; ein leeres löscht es</translation>
    </message>
    <message>
        <source>Read the secret “%1”</source>
        <translation>Das Geheimnis „%1“ lesen</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Nur lesen</translation>
    </message>
    <message>
        <source>Reading the entries…</source>
        <translation>Einträge werden gelesen …</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>Protokolle werden gelesen …</translation>
    </message>
    <message>
        <source>Reads %1</source>
        <translation>Liest %1</translation>
    </message>
    <message>
        <source>Reads and changes contacts, companies and deals.</source>
        <translation>Liest und ändert Kontakte, Unternehmen und Deals.</translation>
    </message>
    <message>
        <source>Reads and changes events. Log in first: glovebox login google-calendar -- auth</source>
        <translation>Liest und ändert Termine. Melden Sie sich zuerst an: glovebox login google-calendar -- auth</translation>
    </message>
    <message>
        <source>Reads and changes feature flags.</source>
        <translation>Liest und ändert Feature-Flags.</translation>
    </message>
    <message>
        <source>Reads and changes the records and tables of your bases.</source>
        <translation>Liest und ändert die Datensätze und Tabellen Ihrer Bases.</translation>
    </message>
    <message>
        <source>Reads and searches channels and threads.</source>
        <translation>Liest und durchsucht Kanäle und Threads.</translation>
    </message>
    <message>
        <source>Reads channels and threads, and posts messages.</source>
        <translation>Liest Kanäle und Threads und sendet Nachrichten.</translation>
    </message>
    <message>
        <source>Reads errors, routes and logs from a running Next.js development server.</source>
        <translation>Liest Fehler, Routen und Protokolle eines laufenden Next.js-Entwicklungsservers.</translation>
    </message>
    <message>
        <source>Reads monitors, incidents, logs, metrics and traces.</source>
        <translation>Liest Monitore, Vorfälle, Protokolle, Metriken und Traces.</translation>
    </message>
    <message>
        <source>Reads, searches and edits files in the folders that you choose.</source>
        <translation>Liest, durchsucht und bearbeitet Dateien in Ordnern Ihrer Wahl.</translation>
    </message>
    <message>
        <source>Ready for %1</source>
        <translation>Bereit für %1</translation>
    </message>
    <message>
        <source>Receive personal data</source>
        <translation>Personenbezogene Daten erhalten</translation>
    </message>
    <message>
        <source>Record each file that it uses or is refused, as the presets do</source>
        <translation>Jede genutzte oder verweigerte Datei aufzeichnen, wie bei den Voreinstellungen</translation>
    </message>
    <message>
        <source>Record each file that it uses or is refused, which slows it</source>
        <translation>Jede genutzte oder verweigerte Datei aufzeichnen, was es verlangsamt</translation>
    </message>
    <message>
        <source>Record file activity</source>
        <translation>Dateizugriffe aufzeichnen</translation>
    </message>
    <message>
        <source>Record the arguments of</source>
        <translation>Argumente aufzeichnen von</translation>
    </message>
    <message>
        <source>Records &amp;of</source>
        <translation>&amp;Aufzeichnungen von</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>Verweigert</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Verweigern</translation>
    </message>
    <message>
        <source>Refuse %1</source>
        <translation>%1 verweigern</translation>
    </message>
    <message>
        <source>Refuse a call with such a value</source>
        <translation>Einen Aufruf mit einem solchen Wert verweigern</translation>
    </message>
    <message>
        <source>Refuse a host without asking</source>
        <translation>Einen Host ohne Rückfrage verweigern</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Verweigert</translation>
    </message>
    <message>
        <source>Refused, and waiting for review with “glovebox suggest %1”:</source>
        <translation>Verweigert; wartet auf Prüfung mit „glovebox suggest %1“:</translation>
    </message>
    <message>
        <source>Refused, and waiting for your review</source>
        <translation>Verweigert, wartet auf Ihre Prüfung</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>Verweigert: %1</translation>
    </message>
    <message>
        <source>Refused: %1, and %2 more</source>
        <translation>Verweigert: %1 und %2 weitere</translation>
    </message>
    <message>
        <source>Register a client with the service, and give it in the tool's settings CLIENT_ID, CLIENT_SECRET and REDIRECT_URI.</source>
        <translation>Registrieren Sie einen Client bei dem Dienst und geben Sie ihn in den Einstellungen CLIENT_ID, CLIENT_SECRET und REDIRECT_URI des Tools an.</translation>
    </message>
    <message>
        <source>Reinstall Glovebox.</source>
        <translation>Installieren Sie Glovebox neu.</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Release the kill switch</source>
        <translation>Den Not-Aus aufheben</translation>
    </message>
    <message>
        <source>Released from quarantine</source>
        <translation>Aus der Quarantäne freigegeben</translation>
    </message>
    <message>
        <source>Released “%1”. It has no open incident now.</source>
        <translation>„%1“ ist freigegeben und hat keinen offenen Vorfall mehr.</translation>
    </message>
    <message>
        <source>Releases less than %1 old were left out.</source>
        <translation>Versionen, die jünger als %1 sind, wurden ausgelassen.</translation>
    </message>
    <message>
        <source>Releases must be %1 old</source>
        <translation>Versionen müssen %1 alt sein</translation>
    </message>
    <message>
        <source>Remote</source>
        <translation>Entfernter Server</translation>
    </message>
    <message>
        <source>Remote · %1</source>
        <translation>Entfernter Server · %1</translation>
    </message>
    <message>
        <source>Remote, and so guarded but not confined: %1.</source>
        <translation>Entfernte Server, daher abgesichert, aber nicht isoliert: %1.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %1, and have systemd reload.</source>
        <translation>%1 entfernen und systemd neu laden.</translation>
    </message>
    <message>
        <source>Remove Tool</source>
        <translation>Tool entfernen</translation>
    </message>
    <message>
        <source>Remove it from the tool's folder.</source>
        <translation>Entfernen Sie es aus dem Ordner des Tools.</translation>
    </message>
    <message>
        <source>Remove that rule, or all for that member</source>
        <translation>Diese Regel entfernen, oder alle für dieses Feld</translation>
    </message>
    <message>
        <source>Remove the installed tool first. Then restore the earlier one by its id, %1.</source>
        <translation>Entfernen Sie zuerst das installierte Tool. Stellen Sie dann das frühere über seine ID wieder her: %1.</translation>
    </message>
    <message>
        <source>Remove “%1”: the settings are “helper”, “cgroup” and “prompt”.</source>
        <translation>Entfernen Sie „%1“: Die Einstellungen heißen „helper“, „cgroup“ und „prompt“.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Removed on %1.</source>
        <translation>Entfernt am %1.</translation>
    </message>
    <message numerus="yes">
        <source>Removed on %1. It will be deleted in %n days.</source>
        <translation>
            <numerusform>Entfernt am %1. Es wird in %n Tag gelöscht.</numerusform>
            <numerusform>Entfernt am %1. Es wird in %n Tagen gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed tools</source>
        <translation>Entfernte Tools</translation>
    </message>
    <message numerus="yes">
        <source>Removed “%1”. It stays in the trash for %n days: glovebox trash restore %1</source>
        <translation>
            <numerusform>„%1“ wurde entfernt. Es bleibt %n Tag im Papierkorb: glovebox trash restore %1</numerusform>
            <numerusform>„%1“ wurde entfernt. Es bleibt %n Tage im Papierkorb: glovebox trash restore %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename one of them.</source>
        <translation>Benennen Sie eines davon um.</translation>
    </message>
    <message>
        <source>Renamed %1 to %2</source>
        <translation>%1 in %2 umbenennen</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Repair Files</source>
        <translation>Dateien reparieren</translation>
    </message>
    <message>
        <source>Repair again.</source>
        <translation>Reparieren Sie erneut.</translation>
    </message>
    <message>
        <source>Repair finds the one that you have now, for all of them.</source>
        <translation>„Reparieren“ findet für alle das Programm, das Sie jetzt haben.</translation>
    </message>
    <message>
        <source>Replace several with one that has a wildcard.</source>
        <translation>Ersetzen Sie mehrere durch eine mit Platzhalter.</translation>
    </message>
    <message>
        <source>Report this to the tool's publisher.</source>
        <translation>Melden Sie dies dem Herausgeber des Tools.</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>Angefordert</translation>
    </message>
    <message>
        <source>Requests so far: %L1</source>
        <translation>Anfragen bisher: %L1</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Erforderlich</translation>
    </message>
    <message>
        <source>Resource temporarily unavailable</source>
        <translation>Ressource vorübergehend nicht verfügbar</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Restart %1 to finish.</source>
        <translation>Starten Sie zum Abschluss %1 neu.</translation>
    </message>
    <message>
        <source>Restart %1, or reconnect the servers there: their connections were cut.</source>
        <translation>Starten Sie %1 neu oder verbinden Sie die Server dort erneut: Deren Verbindungen wurden getrennt.</translation>
    </message>
    <message>
        <source>Restart it to use the tool.</source>
        <translation>Starten Sie den Client neu, um das Tool zu nutzen.</translation>
    </message>
    <message>
        <source>Restart the client to have it take this up.</source>
        <translation>Starten Sie den Client neu, damit er dies übernimmt.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message numerus="yes">
        <source>Restore %n entries?</source>
        <translation>
            <numerusform>%n Eintrag wiederherstellen?</numerusform>
            <numerusform>%n Einträge wiederherstellen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore it and protect it again, which leaves the file fit to be shared.</source>
        <translation>Stellen Sie ihn wieder her und schützen Sie ihn erneut. Danach lässt sich die Datei gemeinsam nutzen.</translation>
    </message>
    <message>
        <source>Restore this entry and protect it again, which gives it a tool of its own.</source>
        <translation>Stellen Sie diesen Eintrag wieder her und schützen Sie ihn erneut. So erhält er ein eigenes Tool.</translation>
    </message>
    <message>
        <source>Restore “%1” in %2, so that it runs without a sandbox?</source>
        <translation>„%1“ in %2 wiederherstellen, sodass er ohne Sandbox läuft?</translation>
    </message>
    <message>
        <source>Restore “%1”?</source>
        <translation>„%1“ wiederherstellen?</translation>
    </message>
    <message>
        <source>Restored the entry “%1” in %2. It runs without a sandbox again.</source>
        <translation>Der Eintrag „%1“ in %2 wurde wiederhergestellt. Er läuft wieder ohne Sandbox.</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>Wiederhergestellt.</translation>
    </message>
    <message>
        <source>Restored. The tool “%1” stays installed.</source>
        <translation>Wiederhergestellt. Das Tool „%1“ bleibt installiert.</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Wiederherstellen …</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Result as JSON</source>
        <translation>Ergebnis als JSON</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Return to the version before the last update</source>
        <translation>Zur Version vor der letzten Aktualisierung zurückkehren</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Review %1: %2</source>
        <translation>%1 prüfen: %2</translation>
    </message>
    <message>
        <source>Review Again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Review a tool's request and let it run</source>
        <translation>Die Anforderung eines Tools prüfen und es laufen lassen</translation>
    </message>
    <message>
        <source>Review an exported file, and install its tools</source>
        <translation>Eine exportierte Datei prüfen und ihre Tools installieren</translation>
    </message>
    <message>
        <source>Review it in a terminal or in the window, or add --yes.</source>
        <translation>Prüfen Sie sie in einem Terminal oder im Fenster, oder fügen Sie --yes hinzu.</translation>
    </message>
    <message>
        <source>Review it in the Glovebox window, or run “glovebox approve %1”.</source>
        <translation>Prüfen Sie es im Glovebox-Fenster oder führen Sie „glovebox approve %1“ aus.</translation>
    </message>
    <message>
        <source>Review it on the Clients page of the Glovebox window, or with: %1</source>
        <translation>Prüfen Sie ihn auf der Seite „Clients“ im Glovebox-Fenster oder mit: %1</translation>
    </message>
    <message>
        <source>Review what a tool was refused</source>
        <translation>Prüfen, was einem Tool verweigert wurde</translation>
    </message>
    <message>
        <source>Review what this tool may do.</source>
        <translation>Prüfen Sie, was dieses Tool tun darf.</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Prüfen …</translation>
    </message>
    <message>
        <source>Revoked from “%1”:</source>
        <translation>„%1“ entzogen:</translation>
    </message>
    <message>
        <source>Revoked: %1</source>
        <translation>Entzogen: %1</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Rules for arguments must be lists of texts under “allow”, “ask” and “refuse”.</source>
        <translation>Regeln für Argumente müssen Listen von Texten unter „allow“, „ask“ und „refuse“ sein.</translation>
    </message>
    <message>
        <source>Rules for its functions: %1</source>
        <translation>Regeln für seine Funktionen: %1</translation>
    </message>
    <message>
        <source>Rules on arguments cannot hold for “%1”.</source>
        <translation>Regeln für Argumente können für „%1“ nicht gelten.</translation>
    </message>
    <message>
        <source>Rules on arguments:</source>
        <translation>Regeln für Argumente:</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Run %1 of a command</source>
        <translation>Lauf %1 eines Befehls</translation>
    </message>
    <message>
        <source>Run %1 of “%2”</source>
        <translation>Lauf %1 von „%2“</translation>
    </message>
    <message>
        <source>Run %1, from %2 to %3.</source>
        <translation>Lauf %1, von %2 bis %3.</translation>
    </message>
    <message>
        <source>Run %1:</source>
        <translation>Lauf %1:</translation>
    </message>
    <message>
        <source>Run (Enter)</source>
        <translation>Starten (Eingabetaste)</translation>
    </message>
    <message>
        <source>Run Glovebox outside the container or subsystem that does so.</source>
        <translation>Führen Sie Glovebox außerhalb des dafür verantwortlichen Containers oder Subsystems aus.</translation>
    </message>
    <message>
        <source>Run any command in a sandbox</source>
        <translation>Einen beliebigen Befehl in einer Sandbox ausführen</translation>
    </message>
    <message>
        <source>Run even if this computer cannot keep it from the network</source>
        <translation>Auch ausführen, wenn dieser Computer es nicht vom Netzwerk fernhalten kann</translation>
    </message>
    <message>
        <source>Run even if this computer cannot keep it from your files</source>
        <translation>Auch ausführen, wenn dieser Computer es nicht von Ihren Dateien fernhalten kann</translation>
    </message>
    <message>
        <source>Run it on this program, or on the one found on PATH</source>
        <translation>Mit diesem Programm ausführen oder mit dem im PATH gefundenen</translation>
    </message>
    <message>
        <source>Run its install &amp;scripts and builds, in a sandbox</source>
        <translation>Installations&amp;skripte und Builds in einer Sandbox ausführen</translation>
    </message>
    <message>
        <source>Run its install scripts and builds, in a sandbox?</source>
        <translation>Seine Installationsskripte und Builds in einer Sandbox ausführen?</translation>
    </message>
    <message>
        <source>Run its packages' install scripts and builds, confined, now and at updates.</source>
        <translation>Installationsskripte und Builds seiner Pakete in einer Sandbox ausführen, jetzt und bei Updates.</translation>
    </message>
    <message>
        <source>Run on gVisor's kernel</source>
        <translation>Auf dem Kernel von gVisor laufen</translation>
    </message>
    <message>
        <source>Run on this computer's own kernel</source>
        <translation>Auf dem eigenen Kernel dieses Computers laufen</translation>
    </message>
    <message>
        <source>Run or call</source>
        <translation>Lauf oder Aufruf</translation>
    </message>
    <message>
        <source>Run packages' install scripts and build source distributions, confined</source>
        <translation>Installationsskripte der Pakete ausführen und Quellpakete bauen, in einer Sandbox</translation>
    </message>
    <message>
        <source>Run the folder in place, read-only and unverified</source>
        <translation>Den Ordner an Ort und Stelle ausführen, schreibgeschützt und unverifiziert</translation>
    </message>
    <message>
        <source>Run the install scripts that the file asks for, confined</source>
        <translation>Die Installationsskripte, die die Datei anfordert, in einer Sandbox ausführen</translation>
    </message>
    <message>
        <source>Run “glovebox doctor --fix”, and log in again.</source>
        <translation>Führen Sie „glovebox doctor --fix“ aus und melden Sie sich neu an.</translation>
    </message>
    <message>
        <source>Run “glovebox doctor” to see what this machine allows.</source>
        <translation>„glovebox doctor“ zeigt, was dieser Computer zulässt.</translation>
    </message>
    <message>
        <source>Run “glovebox remove %1”, which gives clients their entries back and keeps its data in the trash. Then install or protect it again.</source>
        <translation>Führen Sie „glovebox remove %1“ aus. Das gibt den Clients ihre Einträge zurück und bewahrt seine Daten im Papierkorb auf. Installieren oder schützen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>Run “glovebox repair”, or choose Repair Files on the Doctor page.</source>
        <translation>Führen Sie „glovebox repair“ aus oder wählen Sie „Dateien reparieren“ auf der Seite „Diagnose“.</translation>
    </message>
    <message>
        <source>Run “glovebox repair”, which finds another for every tool that has lost its runtime. For this one alone: “glovebox configure %1 --runtime auto”, or a path in place of “auto”.</source>
        <translation>Führen Sie „glovebox repair“ aus. Das findet für jedes Tool, das seine Laufzeitumgebung verloren hat, eine andere. Nur für dieses: „glovebox configure %1 --runtime auto“, oder mit einem Pfad anstelle von „auto“.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft gerade</translation>
    </message>
    <message>
        <source>Running for %1</source>
        <translation>Läuft für %1</translation>
    </message>
    <message>
        <source>Running install scripts</source>
        <translation>Installationsskripte laufen</translation>
    </message>
    <message>
        <source>Running without it: %1.</source>
        <translation>Ohne sie laufen: %1.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Runs an assistant's JavaScript and Python, each time in a fresh sandbox. Needs no download.</source>
        <translation>Führt JavaScript und Python eines Assistenten aus, jedes Mal in einer neuen Sandbox. Braucht keinen Download.</translation>
    </message>
    <message>
        <source>Runs ended: %1. No tool will start until “glovebox resume”.</source>
        <translation>Beendete Läufe: %1. Bis „glovebox resume“ startet kein Tool.</translation>
    </message>
    <message>
        <source>Runs erased: %1. Other records erased: %2.</source>
        <translation>Gelöschte Läufe: %1. Andere gelöschte Aufzeichnungen: %2.</translation>
    </message>
    <message>
        <source>Runs in progress restart the tool to take this up. Their clients stay connected.</source>
        <translation>Aktive Läufe starten das Tool neu, um dies zu übernehmen. Ihre Clients bleiben verbunden.</translation>
    </message>
    <message>
        <source>Runs kept because they are in progress: %1.</source>
        <translation>Behaltene, weil noch aktive Läufe: %1.</translation>
    </message>
    <message>
        <source>Runs queries on PostgreSQL, MySQL, MariaDB, SQL Server and SQLite.</source>
        <translation>Führt Abfragen auf PostgreSQL, MySQL, MariaDB, SQL Server und SQLite aus.</translation>
    </message>
    <message>
        <source>Runs text as code</source>
        <translation>Führt Text als Code aus</translation>
    </message>
    <message>
        <source>Runs the tool “%1”.</source>
        <translation>Startet das Tool „%1“.</translation>
    </message>
    <message>
        <source>Runs “%1”.</source>
        <translation>Startet „%1“.</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Laufzeitumgebung</translation>
    </message>
    <message>
        <source>SHA-&amp;256:</source>
        <translation>SHA-&amp;256:</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>SHA-256 fingerprints of certificates, as “glovebox info” shows them</source>
        <translation>SHA-256-Fingerabdrücke von Zertifikaten, wie „glovebox info“ sie zeigt</translation>
    </message>
    <message>
        <source>SHA-256, if you have it</source>
        <translation>SHA-256, falls vorhanden</translation>
    </message>
    <message>
        <source>SOURCE</source>
        <translation>QUELLE</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>STATUS</translation>
    </message>
    <message>
        <source>Save It as It Was Before Glovebox (%1)…</source>
        <translation>Stand vor Glovebox speichern (%1) …</translation>
    </message>
    <message>
        <source>Save It as It Was Until %1…</source>
        <translation>Stand bis %1 speichern …</translation>
    </message>
    <message>
        <source>Save a Backup, with Its Tokens</source>
        <translation>Sicherung samt Tokens speichern</translation>
    </message>
    <message>
        <source>Save its image to a file, and install that as oci-archive:FILE.</source>
        <translation>Speichern Sie sein Image in eine Datei, und installieren Sie die als oci-archive:FILE.</translation>
    </message>
    <message>
        <source>Save only the one that you want.</source>
        <translation>Speichern Sie nur das gewünschte.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>Say whether you are safe, and what to do next</source>
        <translation>Sagen, ob Sie geschützt sind und was als Nächstes zu tun ist</translation>
    </message>
    <message>
        <source>Scan: advice only</source>
        <translation>Scan: nur ein Hinweis</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>Scannen</translation>
    </message>
    <message>
        <source>Scrapes, crawls and searches websites.</source>
        <translation>Liest Websites aus, crawlt und durchsucht sie.</translation>
    </message>
    <message>
        <source>Search files, hosts and functions</source>
        <translation>Dateien, Hosts und Funktionen suchen</translation>
    </message>
    <message>
        <source>Search the &amp;Registry</source>
        <translation>In der &amp;Registry suchen</translation>
    </message>
    <message>
        <source>Search the catalogue</source>
        <translation>Katalog durchsuchen</translation>
    </message>
    <message>
        <source>Search your tools</source>
        <translation>Tools durchsuchen</translation>
    </message>
    <message>
        <source>Searches and changes Jira issues and Confluence pages.</source>
        <translation>Durchsucht und ändert Jira-Vorgänge und Confluence-Seiten.</translation>
    </message>
    <message>
        <source>Searches and changes issues and projects in Jira Cloud.</source>
        <translation>Durchsucht und ändert Vorgänge und Projekte in Jira Cloud.</translation>
    </message>
    <message>
        <source>Searches and edits Jira and Confluence.</source>
        <translation>Durchsucht und bearbeitet Jira und Confluence.</translation>
    </message>
    <message>
        <source>Searches and edits your Notion workspace.</source>
        <translation>Durchsucht und bearbeitet Ihren Notion-Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Searches and reads code, issues and pull requests on GitHub.</source>
        <translation>Durchsucht und liest Code, Issues und Pull Requests auf GitHub.</translation>
    </message>
    <message>
        <source>Searches and reads the documentation of Amazon Web Services.</source>
        <translation>Durchsucht und liest die Dokumentation von Amazon Web Services.</translation>
    </message>
    <message>
        <source>Searches the web, and extracts the text of pages.</source>
        <translation>Durchsucht das Web und extrahiert den Text von Seiten.</translation>
    </message>
    <message>
        <source>Searches the web, and reads pages.</source>
        <translation>Durchsucht das Web und liest Seiten.</translation>
    </message>
    <message>
        <source>Searches the web, and scrapes pages.</source>
        <translation>Durchsucht das Web und liest Seiten aus.</translation>
    </message>
    <message>
        <source>Searches the web, news, images and places.</source>
        <translation>Sucht im Web, in Nachrichten, Bildern und Orten.</translation>
    </message>
    <message>
        <source>Searches, reads and edits the pages and databases that you share with it.</source>
        <translation>Durchsucht, liest und bearbeitet die Seiten und Datenbanken, die Sie dafür freigeben.</translation>
    </message>
    <message>
        <source>Searches, reads, labels and sends mail. Log in first: glovebox login gmail -- auth</source>
        <translation>Durchsucht, liest, kennzeichnet und sendet E-Mails. Melden Sie sich zuerst an: glovebox login gmail -- auth</translation>
    </message>
    <message>
        <source>Secret %1</source>
        <translation>Geheimnis %1</translation>
    </message>
    <message>
        <source>Secret %1, for you to set. %2</source>
        <translation>Geheimnis %1, von Ihnen zu setzen. %2</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Geheimnisse</translation>
    </message>
    <message>
        <source>Secrets and personal data</source>
        <translation>Geheimnisse und personenbezogene Daten</translation>
    </message>
    <message>
        <source>Secrets changed: %1</source>
        <translation>Geheimnisse geändert: %1</translation>
    </message>
    <message>
        <source>See one of the caller's variables</source>
        <translation>Eine Variable des Aufrufers sehen</translation>
    </message>
    <message>
        <source>See the variable %1</source>
        <translation>Die Variable %1 sehen</translation>
    </message>
    <message>
        <source>Sees %1</source>
        <translation>Sieht %1</translation>
    </message>
    <message>
        <source>Send CONNECT, or an absolute http URL.</source>
        <translation>Senden Sie CONNECT oder eine absolute http-URL.</translation>
    </message>
    <message>
        <source>Send a host only such HTTP requests: %1</source>
        <translation>Einem Host nur solche HTTP-Anfragen senden: %1</translation>
    </message>
    <message>
        <source>Send at most 256 KiB of strict JSON, with each member once.</source>
        <translation>Senden Sie höchstens 256 KiB striktes JSON, mit jedem Element nur einmal.</translation>
    </message>
    <message>
        <source>Send each member once, spelt as the function's schema has it.</source>
        <translation>Senden Sie jedes Feld einmal, geschrieben wie im Schema der Funktion.</translation>
    </message>
    <message>
        <source>Send each message as one line of JSON, with its “jsonrpc” member.</source>
        <translation>Senden Sie jede Nachricht als eine Zeile JSON mit ihrem Element „jsonrpc“.</translation>
    </message>
    <message>
        <source>Send it as JSON, or take it out.</source>
        <translation>Senden Sie es als JSON oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>Send or ask for flatter data.</source>
        <translation>Senden oder verlangen Sie flachere Daten.</translation>
    </message>
    <message>
        <source>Send or ask for less at a time.</source>
        <translation>Senden oder verlangen Sie weniger auf einmal.</translation>
    </message>
    <message>
        <source>Send the requests %1</source>
        <translation>Die Anfragen %1 senden</translation>
    </message>
    <message>
        <source>Sent &amp;in:</source>
        <translation>Gesendet &amp;als:</translation>
    </message>
    <message>
        <source>Separate several with “;”.</source>
        <translation>Trennen Sie mehrere mit „;“.</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Gesetzt</translation>
    </message>
    <message>
        <source>Set %1 as it was, with the same environment variables. If the package has moved, restore its entry and protect it again.</source>
        <translation>Stellen Sie %1 wie zuvor ein, mit denselben Umgebungsvariablen. Falls das Paket umgezogen ist, stellen Sie seinen Eintrag wieder her und schützen Sie ihn erneut.</translation>
    </message>
    <message>
        <source>Set it with “glovebox secret set”.</source>
        <translation>Setzen Sie sie mit „glovebox secret set“.</translation>
    </message>
    <message>
        <source>Set one as http://[USER:PASSWORD@]HOST:PORT with “glovebox network --proxy”, or set “none”.</source>
        <translation>Setzen Sie mit „glovebox network --proxy“ eine Adresse der Form http://[USER:PASSWORD@]HOST:PORT oder „none“.</translation>
    </message>
    <message>
        <source>Set one of its settings</source>
        <translation>Eine seiner Einstellungen setzen</translation>
    </message>
    <message>
        <source>Set one of its settings; an empty value resets it</source>
        <translation>Eine seiner Einstellungen setzen; ein leerer Wert setzt sie zurück</translation>
    </message>
    <message>
        <source>Set or delete one of a tool's secrets</source>
        <translation>Ein Geheimnis eines Tools setzen oder löschen</translation>
    </message>
    <message>
        <source>Set the registry and the hub again.</source>
        <translation>Stellen Sie die Registry und den Hub erneut ein.</translation>
    </message>
    <message>
        <source>Set the secret again: %1</source>
        <translation>Setzen Sie das Geheimnis neu: %1</translation>
    </message>
    <message>
        <source>Set your company's proxy and authorities again.</source>
        <translation>Stellen Sie den Proxy und die Zertifizierungsstellen Ihrer Firma erneut ein.</translation>
    </message>
    <message>
        <source>Set “cgroup” to the absolute path of a delegated cgroup.</source>
        <translation>Setzen Sie „cgroup“ auf den absoluten Pfad einer delegierten cgroup.</translation>
    </message>
    <message>
        <source>Set “helper” to “auto”, “always” or “never”.</source>
        <translation>Setzen Sie „helper“ auf „auto“, „always“ oder „never“.</translation>
    </message>
    <message>
        <source>Set “prompt” to true or false.</source>
        <translation>Setzen Sie „prompt“ auf true oder false.</translation>
    </message>
    <message>
        <source>Set. Type to replace it.</source>
        <translation>Gesetzt. Zum Ersetzen tippen.</translation>
    </message>
    <message>
        <source>Setting %1: %2</source>
        <translation>Einstellung %1: %2</translation>
    </message>
    <message>
        <source>Setting it up</source>
        <translation>Wird eingerichtet</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Settings changed: %1</source>
        <translation>Einstellungen geändert: %1</translation>
    </message>
    <message>
        <source>Settings:</source>
        <translation>Einstellungen:</translation>
    </message>
    <message>
        <source>Several runs begin with “%1”.</source>
        <translation>Mehrere Läufe beginnen mit „%1“.</translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation>Kürzen Sie ihn.</translation>
    </message>
    <message>
        <source>Show &amp;Activity</source>
        <translation>&amp;Aktivität anzeigen</translation>
    </message>
    <message>
        <source>Show &amp;Log</source>
        <translation>Pro&amp;tokoll anzeigen</translation>
    </message>
    <message>
        <source>Show &amp;More</source>
        <translation>&amp;Mehr anzeigen</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alle anzeigen</translation>
    </message>
    <message>
        <source>Show Clients</source>
        <translation>Clients anzeigen</translation>
    </message>
    <message>
        <source>Show Earlier Runs</source>
        <translation>Frühere Läufe anzeigen</translation>
    </message>
    <message>
        <source>Show Lines</source>
        <translation>Zeilen anzeigen</translation>
    </message>
    <message>
        <source>Show only the tools' questions, and end after them</source>
        <translation>Nur die Fragen der Tools zeigen und danach beenden</translation>
    </message>
    <message>
        <source>Show or set notifications, default limits, the audit trail and more</source>
        <translation>Benachrichtigungen, Standardlimits, Audit-Protokoll und mehr zeigen oder einstellen</translation>
    </message>
    <message>
        <source>Show or set the company proxy and extra authorities</source>
        <translation>Firmenproxy und zusätzliche Zertifizierungsstellen zeigen oder einstellen</translation>
    </message>
    <message>
        <source>Show or set the registry and the hub</source>
        <translation>Registry und Hub zeigen oder einstellen</translation>
    </message>
    <message>
        <source>Show the lines that changed</source>
        <translation>Die geänderten Zeilen anzeigen</translation>
    </message>
    <message>
        <source>Show the review, and fetch and change nothing</source>
        <translation>Die Prüfübersicht zeigen und nichts abrufen oder ändern</translation>
    </message>
    <message>
        <source>Show what a tool asks for and what it has</source>
        <translation>Zeigen, was ein Tool anfordert und was es hat</translation>
    </message>
    <message>
        <source>Show what a tool printed beside its answers</source>
        <translation>Zeigen, was ein Tool neben seinen Antworten ausgegeben hat</translation>
    </message>
    <message>
        <source>Show what the administrator has locked</source>
        <translation>Zeigen, was der Administrator gesperrt hat</translation>
    </message>
    <message>
        <source>Show what this machine really enforces</source>
        <translation>Zeigen, was dieser Computer wirklich erzwingt</translation>
    </message>
    <message>
        <source>Showing a backup takes one file and a number.</source>
        <translation>Zum Anzeigen einer Sicherung sind genau eine Datei und eine Nummer nötig.</translation>
    </message>
    <message>
        <source>Shows a database's tables, and runs queries on it.</source>
        <translation>Zeigt die Tabellen einer Datenbank und führt Abfragen aus.</translation>
    </message>
    <message>
        <source>Shows a repository's status, changes and history, and makes branches and commits.</source>
        <translation>Zeigt Status, Änderungen und Verlauf eines Repositorys und erstellt Branches und Commits.</translation>
    </message>
    <message>
        <source>Shows every feature of the protocol. Good for trying out a client, or Glovebox.</source>
        <translation>Zeigt alle Möglichkeiten des Protokolls. Gut zum Ausprobieren eines Clients oder von Glovebox.</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Signiert</translation>
    </message>
    <message>
        <source>Signed by %1; trusted, through %2</source>
        <translation>Signiert von %1; vertrauenswürdig über %2</translation>
    </message>
    <message>
        <source>Signed by “%1”; not trusted: %2</source>
        <translation>Signiert von „%1“; nicht vertrauenswürdig: %2</translation>
    </message>
    <message>
        <source>Signer not trusted</source>
        <translation>Unterzeichner nicht vertrauenswürdig</translation>
    </message>
    <message>
        <source>Signer's certificate</source>
        <translation>Zertifikat des Unterzeichners</translation>
    </message>
    <message>
        <source>Simplify it.</source>
        <translation>Vereinfachen Sie den Inhalt.</translation>
    </message>
    <message>
        <source>Size of one file</source>
        <translation>Größe einer Datei</translation>
    </message>
    <message>
        <source>So far the tool has listed no function “%1”. Check the spelling.</source>
        <translation>Bisher hat das Tool keine Funktion „%1“ aufgelistet. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>Some dependencies are fixed by a shrinkwrap file or an address, and were taken whatever their age.</source>
        <translation>Einige Abhängigkeiten sind durch eine Shrinkwrap-Datei oder Adresse festgelegt und wurden ungeachtet ihres Alters genommen.</translation>
    </message>
    <message>
        <source>Some further refusals are not recorded for this run.</source>
        <translation>Einige weitere Verweigerungen werden für diesen Lauf nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>Some further requests are not recorded for this run.</source>
        <translation>Einige weitere Anfragen werden für diesen Lauf nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>Some of its data could not be copied, and stays in %1. %2</source>
        <translation>Ein Teil seiner Daten konnte nicht kopiert werden und bleibt in %1. %2</translation>
    </message>
    <message>
        <source>Somebody other than an administrator can change %1.</source>
        <translation>Nicht nur Administratoren können %1 ändern.</translation>
    </message>
    <message>
        <source>Somebody other than root can change %1.</source>
        <translation>Nicht nur root kann %1 ändern.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Source:</source>
        <translation>Quelle:</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>%1 starten</translation>
    </message>
    <message>
        <source>Start Glovebox when you log in</source>
        <translation>Glovebox bei der Anmeldung starten</translation>
    </message>
    <message>
        <source>Start a shared file's server, once it is approved here</source>
        <translation>Den Server einer gemeinsamen Datei starten, sobald er hier genehmigt ist</translation>
    </message>
    <message>
        <source>Start a tool and list its functions</source>
        <translation>Ein Tool starten und seine Funktionen auflisten</translation>
    </message>
    <message>
        <source>Start a tool, call one function, and stop it</source>
        <translation>Ein Tool starten, eine Funktion aufrufen und es stoppen</translation>
    </message>
    <message>
        <source>Start any program, inside the same sandbox</source>
        <translation>Beliebige Programme in derselben Sandbox starten</translation>
    </message>
    <message>
        <source>Start at log-in</source>
        <translation>Bei Anmeldung starten</translation>
    </message>
    <message>
        <source>Start copies of itself</source>
        <translation>Kopien von sich selbst starten</translation>
    </message>
    <message>
        <source>Start in the tray</source>
        <translation>Im Infobereich starten</translation>
    </message>
    <message>
        <source>Start it through that entry, or give the arguments after --.</source>
        <translation>Starten Sie es über diesen Eintrag oder geben Sie die Argumente nach -- an.</translation>
    </message>
    <message>
        <source>Start it with its client, or at the first real request</source>
        <translation>Mit dem Client oder erst bei der ersten echten Anfrage starten</translation>
    </message>
    <message>
        <source>Start it with “uv run --directory FOLDER”, or install it without --editable.</source>
        <translation>Starten Sie es mit „uv run --directory FOLDER“ oder installieren Sie es ohne --editable.</translation>
    </message>
    <message>
        <source>Start on demand</source>
        <translation>Bei Bedarf starten</translation>
    </message>
    <message>
        <source>Start other programs</source>
        <translation>Andere Programme starten</translation>
    </message>
    <message>
        <source>Start the window, in the tray, when you log in</source>
        <translation>Das Fenster bei der Anmeldung im Infobereich starten</translation>
    </message>
    <message>
        <source>Start this program, those in this folder, or with “self” its own</source>
        <translation>Dieses Programm, die in diesem Ordner oder mit „self“ sein eigenes starten</translation>
    </message>
    <message>
        <source>Start-up</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Started 16 processes, with %1 and with %2.</source>
        <translation>16 Prozesse gestartet, mit %1 und mit %2.</translation>
    </message>
    <message>
        <source>Started 24 threads, with %1 and with %2.</source>
        <translation>24 Threads gestartet, mit %1 und mit %2.</translation>
    </message>
    <message>
        <source>Starting the new version</source>
        <translation>Die neue Version wird gestartet</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet …</translation>
    </message>
    <message>
        <source>Starts named programs</source>
        <translation>Startet bestimmte Programme</translation>
    </message>
    <message>
        <source>Starts other programs</source>
        <translation>Startet andere Programme</translation>
    </message>
    <message>
        <source>Starts programs</source>
        <translation>Startet Programme</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Still to be set</source>
        <translation>Noch zu setzen</translation>
    </message>
    <message>
        <source>Stop %1 (%2)</source>
        <translation>%1 stoppen (%2)</translation>
    </message>
    <message numerus="yes">
        <source>Stop %1 (%2, %n runs)</source>
        <translation>
            <numerusform>%1 stoppen (%2, %n Lauf)</numerusform>
            <numerusform>%1 stoppen (%2, %n Läufe)</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop &amp;Everything</source>
        <translation>Alles &amp;stoppen</translation>
    </message>
    <message>
        <source>Stop (Enter)</source>
        <translation>Stoppen (Eingabetaste)</translation>
    </message>
    <message>
        <source>Stop Everything</source>
        <translation>Alles stoppen</translation>
    </message>
    <message>
        <source>Stop a run</source>
        <translation>Einen Lauf stoppen</translation>
    </message>
    <message>
        <source>Stop a tool and keep it from starting</source>
        <translation>Ein Tool stoppen und am Starten hindern</translation>
    </message>
    <message>
        <source>Stop a tool that starts on demand after this long without a request</source>
        <translation>Ein bei Bedarf startendes Tool nach so langer Zeit ohne Anfrage stoppen</translation>
    </message>
    <message>
        <source>Stop listing the entries that are new in your clients</source>
        <translation>Die neuen Einträge in Ihren Clients nicht mehr auflisten</translation>
    </message>
    <message>
        <source>Stop some. “glovebox ps” lists them.</source>
        <translation>Stoppen Sie einige. „glovebox ps“ listet sie auf.</translation>
    </message>
    <message>
        <source>Stop the tool's runs, and update it again.</source>
        <translation>Stoppen Sie die Läufe des Tools und aktualisieren Sie es erneut.</translation>
    </message>
    <message>
        <source>Stop the tool, and try again.</source>
        <translation>Stoppen Sie das Tool und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Stop what uses it, which may be another run of this tool.</source>
        <translation>Stoppen Sie, was ihn belegt; das kann ein anderer Lauf dieses Tools sein.</translation>
    </message>
    <message>
        <source>Stop when idle for</source>
        <translation>Stoppen nach Leerlauf von</translation>
    </message>
    <message>
        <source>Stopped %1 (%2).</source>
        <translation>%1 (%2) wurde gestoppt.</translation>
    </message>
    <message>
        <source>Such a file has “format”: 1 and a list “tools”. For an AI client's file, use “glovebox clients protect”.</source>
        <translation>Eine solche Datei hat „format“: 1 und eine Liste „tools“. Verwenden Sie für die Datei eines KI-Clients „glovebox clients protect“.</translation>
    </message>
    <message>
        <source>Such as api.example.com</source>
        <translation>Etwa api.example.com</translation>
    </message>
    <message>
        <source>Such as api.example.com, *.example.com or localhost:5432:</source>
        <translation>Etwa api.example.com, *.example.com oder localhost:5432:</translation>
    </message>
    <message>
        <source>Such as ~/Notes:/data. Switch it on under Permissions afterwards.</source>
        <translation>Etwa ~/Notes:/data. Schalten Sie es danach unter „Berechtigungen“ ein.</translation>
    </message>
    <message>
        <source>Such places stay hidden from it, unless you grant one by name.</source>
        <translation>Solche Orte bleiben ihm verborgen, sofern Sie nicht einen ausdrücklich gewähren.</translation>
    </message>
    <message>
        <source>Suggest rules for the HTTP requests that it has made</source>
        <translation>Regeln für seine bisherigen HTTP-Anfragen vorschlagen</translation>
    </message>
    <message>
        <source>Switch a tool to its newest version, if that works</source>
        <translation>Ein Tool auf die neueste Version umstellen, sofern sie funktioniert</translation>
    </message>
    <message>
        <source>Switch it on in the Glovebox window, or with “glovebox clients add %1 --client CLIENT”.</source>
        <translation>Schalten Sie es im Glovebox-Fenster ein oder mit „glovebox clients add %1 --client CLIENT“.</translation>
    </message>
    <message>
        <source>Switch that off: glovebox configure %1 --personal-data show</source>
        <translation>Schalten Sie das aus: glovebox configure %1 --personal-data show</translation>
    </message>
    <message>
        <source>Switched to version %1 from %2</source>
        <translation>Auf Version %1 aus %2 umgestellt</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>System calls</source>
        <translation>Systemaufrufe</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>ZEIT</translation>
    </message>
    <message>
        <source>TLS could not be set up for a bound secret: %1.</source>
        <translation>TLS konnte für ein gebundenes Geheimnis nicht eingerichtet werden: %1.</translation>
    </message>
    <message>
        <source>TOOL</source>
        <translation>TOOL</translation>
    </message>
    <message>
        <source>TRIED</source>
        <translation>GETESTET</translation>
    </message>
    <message>
        <source>Tab chooses, Enter answers, and Escape denies.</source>
        <translation>Tab wählt, die Eingabetaste antwortet, Esc lehnt ab.</translation>
    </message>
    <message>
        <source>Take &amp;fresh releases too</source>
        <translation>Auch &amp;frische Versionen nehmen</translation>
    </message>
    <message>
        <source>Take a release once it is this old</source>
        <translation>Eine Version nehmen, sobald sie so alt ist</translation>
    </message>
    <message>
        <source>Take a tool although its code is not what the file says</source>
        <translation>Ein Tool übernehmen, obwohl sein Code nicht der Angabe in der Datei entspricht</translation>
    </message>
    <message>
        <source>Take back a change, a call or a run</source>
        <translation>Eine Änderung, einen Aufruf oder einen Lauf rückgängig machen</translation>
    </message>
    <message>
        <source>Take back what --fix did</source>
        <translation>Zurücknehmen, was --fix getan hat</translation>
    </message>
    <message>
        <source>Take fresh releases &amp;too</source>
        <translation>Auch &amp;frische Versionen nehmen</translation>
    </message>
    <message>
        <source>Take it out of %1 yourself.</source>
        <translation>Entfernen Sie es selbst aus %1.</translation>
    </message>
    <message>
        <source>Take it out of the entry. The tool can be given it afterwards, as a secret.</source>
        <translation>Entfernen Sie sie aus dem Eintrag. Das Tool kann sie danach als Geheimnis erhalten.</translation>
    </message>
    <message>
        <source>Take permissions away</source>
        <translation>Berechtigungen entziehen</translation>
    </message>
    <message>
        <source>Take releases however new they are, dependencies too</source>
        <translation>Versionen nehmen, wie neu sie auch sind, auch Abhängigkeiten</translation>
    </message>
    <message>
        <source>Take that out of the entry if it can do without. Otherwise its isolation is the container's.</source>
        <translation>Nehmen Sie das aus dem Eintrag, wenn es ohne geht. Sonst ist seine Isolation die des Containers.</translation>
    </message>
    <message>
        <source>Takes effect when you quit Glovebox and start it again.</source>
        <translation>Gilt, sobald Sie Glovebox beenden und neu starten.</translation>
    </message>
    <message>
        <source>Talk to the service at %1</source>
        <translation>Den Dienst unter %1 ansprechen</translation>
    </message>
    <message>
        <source>Talks to %1</source>
        <translation>Spricht %1 an</translation>
    </message>
    <message>
        <source>Tell what each run did</source>
        <translation>Berichten, was jeder Lauf getan hat</translation>
    </message>
    <message>
        <source>Tells the time, and converts it between time zones.</source>
        <translation>Nennt die Uhrzeit und rechnet sie zwischen Zeitzonen um.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>That Run with Its Recorded &amp;Arguments…</source>
        <translation>Diesen Lauf mit aufgezeichneten &amp;Argumenten …</translation>
    </message>
    <message>
        <source>That Was Me</source>
        <translation>Das war ich</translation>
    </message>
    <message>
        <source>That change was kept. Try again.</source>
        <translation>Diese Änderung blieb erhalten. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>That file has no backup number %1.</source>
        <translation>Diese Datei hat keine Sicherung mit der Nummer %1.</translation>
    </message>
    <message>
        <source>That gives it rights that no sandbox of ours has.</source>
        <translation>Das gibt ihm Rechte, die keine Sandbox von Glovebox hat.</translation>
    </message>
    <message>
        <source>That happens in a sandbox, and changes nothing yet.</source>
        <translation>Das geschieht in einer Sandbox und ändert noch nichts.</translation>
    </message>
    <message>
        <source>That is %1 of %2.</source>
        <translation>Das sind %1 von %2.</translation>
    </message>
    <message>
        <source>That is done in the Glovebox window, or with: glovebox login %1</source>
        <translation>Das geht im Glovebox-Fenster oder mit: glovebox login %1</translation>
    </message>
    <message>
        <source>That is not a container image in the OCI's format or Docker's.</source>
        <translation>Das ist kein Container-Image im Format der OCI oder von Docker.</translation>
    </message>
    <message>
        <source>That is not a request for a proxy.</source>
        <translation>Das ist keine Anfrage an einen Proxy.</translation>
    </message>
    <message>
        <source>That is not the address of a remote server.</source>
        <translation>Das ist nicht die Adresse eines entfernten Servers.</translation>
    </message>
    <message>
        <source>That is the installed copy of %1, version %2. Nothing is fetched.</source>
        <translation>Das ist die installierte Kopie von %1, Version %2. Es wird nichts heruntergeladen.</translation>
    </message>
    <message>
        <source>That project is not on this computer.</source>
        <translation>Dieses Projekt ist nicht auf diesem Computer.</translation>
    </message>
    <message>
        <source>That question is no longer open.</source>
        <translation>Diese Frage ist nicht mehr offen.</translation>
    </message>
    <message>
        <source>That runs the package's code, in a sandbox, and takes --allow-scripts.</source>
        <translation>Das führt den Code des Pakets in einer Sandbox aus und erfordert --allow-scripts.</translation>
    </message>
    <message>
        <source>That runs the package's code, in a sandbox.</source>
        <translation>Das führt den Code des Pakets in einer Sandbox aus.</translation>
    </message>
    <message>
        <source>That site gets all that is in the address, and the tool gets whatever you allow it there.</source>
        <translation>Diese Website erhält alles, was in der Adresse steht, und das Tool erhält alles, was Sie ihm dort erlauben.</translation>
    </message>
    <message>
        <source>That takes a tool and a client's file.</source>
        <translation>Dafür sind ein Tool und die Datei eines Clients nötig.</translation>
    </message>
    <message>
        <source>That would act on Glovebox too. A file for --env-file can have it.</source>
        <translation>Das würde auch auf Glovebox wirken. Eine Datei für --env-file kann es enthalten.</translation>
    </message>
    <message>
        <source>That would move “%1”, and its secrets, to another site.</source>
        <translation>Das würde „%1“ samt seinen Geheimnissen zu einer anderen Website verschieben.</translation>
    </message>
    <message>
        <source>The %1 controller is not delegated.</source>
        <translation>Der Controller %1 ist nicht delegiert.</translation>
    </message>
    <message>
        <source>The %1 named places take in the system's own programs, which run inside the same sandbox.</source>
        <translation>Die %1 benannten Orte umfassen die systemeigenen Programme, die in derselben Sandbox laufen.</translation>
    </message>
    <message>
        <source>The CPU weight is not applied: that takes a cgroup.</source>
        <translation>Das CPU-Gewicht gilt nicht: Dazu ist eine cgroup nötig.</translation>
    </message>
    <message>
        <source>The Glovebox window and “glovebox incidents” say why.</source>
        <translation>Das Glovebox-Fenster und „glovebox incidents“ nennen den Grund.</translation>
    </message>
    <message>
        <source>The Glovebox window and “glovebox incidents” say why. The user can release it there.</source>
        <translation>Das Glovebox-Fenster und „glovebox incidents“ nennen den Grund. Der Benutzer kann es dort freigeben.</translation>
    </message>
    <message>
        <source>The MCP Hub that hub: sources come from</source>
        <translation>Der MCP-Hub, von dem hub:-Quellen stammen</translation>
    </message>
    <message>
        <source>The MCP Registry</source>
        <translation>Die MCP-Registry</translation>
    </message>
    <message>
        <source>The MCP Registry is switched off.</source>
        <translation>Die MCP-Registry ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>The MCP Registry; empty for the official one</source>
        <translation>Die MCP-Registry; leer für die offizielle</translation>
    </message>
    <message>
        <source>The Python to run on, such as 3.13</source>
        <translation>Das Python, mit dem es laufen soll, etwa 3.13</translation>
    </message>
    <message>
        <source>The Selected &amp;Run…</source>
        <translation>Den ausgewählten &amp;Lauf …</translation>
    </message>
    <message>
        <source>The WebSocket broke off.</source>
        <translation>Der WebSocket ist abgebrochen.</translation>
    </message>
    <message>
        <source>The administrator does not let this tool send %1.</source>
        <translation>Der Administrator lässt dieses Tool %1 nicht senden.</translation>
    </message>
    <message>
        <source>The administrator's policy, %1, cannot be used. %2</source>
        <translation>Die Richtlinie des Administrators, %1, ist nicht verwendbar. %2</translation>
    </message>
    <message>
        <source>The answer of %1</source>
        <translation>Die Antwort von %1</translation>
    </message>
    <message>
        <source>The argument “%1”</source>
        <translation>Das Argument „%1“</translation>
    </message>
    <message>
        <source>The argument “%1” is required.</source>
        <translation>Das Argument „%1“ ist erforderlich.</translation>
    </message>
    <message>
        <source>The arguments are not a JSON object.</source>
        <translation>Die Argumente sind kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>The arguments must be “language”, which is javascript or python, and “code”.</source>
        <translation>Die Argumente müssen „language“ (javascript oder python) und „code“ sein.</translation>
    </message>
    <message>
        <source>The audit trail keeps everything, and forwards nothing, until you set it up again.</source>
        <translation>Das Audit-Protokoll behält alles und leitet nichts weiter, bis Sie es neu einrichten.</translation>
    </message>
    <message>
        <source>The broker answered a trial call. It has %1 protected names.</source>
        <translation>Der Broker hat einen Testaufruf beantwortet. Er kennt %1 geschützte Namen.</translation>
    </message>
    <message>
        <source>The browser came back from another authorization server than %1.</source>
        <translation>Der Browser kam von einem anderen Autorisierungsserver als %1 zurück.</translation>
    </message>
    <message>
        <source>The browser cannot come back to port %1. %2.</source>
        <translation>Der Browser kann nicht zu Port %1 zurückkehren. %2.</translation>
    </message>
    <message>
        <source>The browser must reach this computer's port %1, as with: ssh -L %1:localhost:%1</source>
        <translation>Der Browser muss Port %1 dieses Computers erreichen, etwa mit: ssh -L %1:localhost:%1</translation>
    </message>
    <message>
        <source>The bundle is for %1, and not for %2.</source>
        <translation>Das Bundle ist für %1 und nicht für %2.</translation>
    </message>
    <message>
        <source>The bundle needs %1 %2, and %3 is version %4.</source>
        <translation>Das Bundle braucht %1 %2, und %3 hat Version %4.</translation>
    </message>
    <message>
        <source>The bundle's signature is broken: %1.</source>
        <translation>Die Signatur des Bundles ist defekt: %1.</translation>
    </message>
    <message>
        <source>The call has no value for it.</source>
        <translation>Der Aufruf hat keinen Wert dafür.</translation>
    </message>
    <message>
        <source>The call has no value for “%1”, so the rule %2 applies.</source>
        <translation>Der Aufruf hat keinen Wert für „%1“, daher gilt die Regel %2.</translation>
    </message>
    <message>
        <source>The call may have been carried out, so it was not sent again. Check, and then repeat it.</source>
        <translation>Der Aufruf wurde womöglich ausgeführt und daher nicht erneut gesendet. Prüfen Sie das und wiederholen Sie ihn dann.</translation>
    </message>
    <message>
        <source>The call was cancelled at its timeout of %1.</source>
        <translation>Der Aufruf wurde an seinem Zeitlimit von %1 abgebrochen.</translation>
    </message>
    <message>
        <source>The call was cancelled.</source>
        <translation>Der Aufruf wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The call was carried out, but Glovebox withholds its structured result. That has one of the tool's secrets in a field whose schema allows nothing in its place.</source>
        <translation>Der Aufruf wurde ausgeführt, aber Glovebox hält sein strukturiertes Ergebnis zurück. Es enthält ein Geheimnis des Tools in einem Feld, dessen Schema keinen Ersatz dafür zulässt.</translation>
    </message>
    <message>
        <source>The call's arguments</source>
        <translation>Die Argumente des Aufrufs</translation>
    </message>
    <message>
        <source>The caller did not give the proxy's password.</source>
        <translation>Der Aufrufer hat das Passwort des Proxys nicht angegeben.</translation>
    </message>
    <message>
        <source>The change to the entry</source>
        <translation>Die Änderung am Eintrag</translation>
    </message>
    <message>
        <source>The cluster cannot see its requests.</source>
        <translation>Der Cluster sieht seine Anfragen nicht.</translation>
    </message>
    <message>
        <source>The cluster would also open hosts that Glovebox refuses.</source>
        <translation>Der Cluster würde auch Hosts öffnen, die Glovebox verweigert.</translation>
    </message>
    <message>
        <source>The code is longer than 200 KiB.</source>
        <translation>Der Code ist länger als 200 KiB.</translation>
    </message>
    <message>
        <source>The code runner does not have that.</source>
        <translation>Der Code Runner hat das nicht.</translation>
    </message>
    <message>
        <source>The code was not run. %1</source>
        <translation>Der Code wurde nicht ausgeführt. %1</translation>
    </message>
    <message>
        <source>The connection to %1 broke off. %2</source>
        <translation>Die Verbindung zu %1 ist abgebrochen. %2</translation>
    </message>
    <message>
        <source>The connection to %1 did not begin with a TLS handshake for that name.</source>
        <translation>Die Verbindung zu %1 begann nicht mit einem TLS-Handshake für diesen Namen.</translation>
    </message>
    <message>
        <source>The contents of %1 have the digest %2, not %3.</source>
        <translation>Der Inhalt von %1 hat die Prüfsumme %2, nicht %3.</translation>
    </message>
    <message>
        <source>The control did not hold. Do not rely on it, and report this with the doctor's output.</source>
        <translation>Die Schutzmaßnahme hat nicht gehalten. Verlassen Sie sich nicht darauf und melden Sie dies mit der Ausgabe der Diagnose.</translation>
    </message>
    <message>
        <source>The control “%1” does not hold. This run goes on because you accepted that gap.</source>
        <translation>Die Schutzmaßnahme „%1“ greift nicht. Dieser Lauf geht weiter, weil Sie diese Lücke akzeptiert haben.</translation>
    </message>
    <message>
        <source>The data of “%1” is back, for the next tool of that name.</source>
        <translation>Die Daten von „%1“ sind wieder da, für das nächste Tool dieses Namens.</translation>
    </message>
    <message>
        <source>The definitions of “%1” take more than %2, which is too much to pin.</source>
        <translation>Die Definitionen von „%1“ belegen mehr als %2, zu viel zum Fixieren.</translation>
    </message>
    <message>
        <source>The digest of the file, or else of its installed files</source>
        <translation>Die Prüfsumme der Datei, sonst die der installierten Dateien</translation>
    </message>
    <message>
        <source>The digest that the new version must have</source>
        <translation>Die Prüfsumme, die die neue Version haben muss</translation>
    </message>
    <message>
        <source>The download of %1 was cut off.</source>
        <translation>Der Download von %1 wurde unterbrochen.</translation>
    </message>
    <message>
        <source>The end of %1:</source>
        <translation>Das Ende von %1:</translation>
    </message>
    <message>
        <source>The entries that were not protected are as they were.</source>
        <translation>Die nicht geschützten Einträge sind unverändert.</translation>
    </message>
    <message>
        <source>The entry needs the secret “%1”, which could not be read.</source>
        <translation>Der Eintrag braucht das Geheimnis „%1“, das nicht gelesen werden konnte.</translation>
    </message>
    <message>
        <source>The entry now sets %1, so that the server finds its data.</source>
        <translation>Der Eintrag setzt jetzt %1, damit der Server seine Daten findet.</translation>
    </message>
    <message>
        <source>The entry that this one replaced could not be read from the keychain.</source>
        <translation>Der Eintrag, den dieser ersetzt hat, konnte nicht aus dem Schlüsselbund gelesen werden.</translation>
    </message>
    <message>
        <source>The entry “%1” in %2 belongs to a shared file. It stays, and starts nothing.</source>
        <translation>Der Eintrag „%1“ in %2 gehört zu einer gemeinsamen Datei. Er bleibt und startet nichts.</translation>
    </message>
    <message>
        <source>The entry “%1” in %2 has changed in the meantime.</source>
        <translation>Der Eintrag „%1“ in %2 hat sich inzwischen geändert.</translation>
    </message>
    <message>
        <source>The entry's limits on functions do not carry over. Switch those off on the tool's Functions tab.</source>
        <translation>Die Funktionsbeschränkungen des Eintrags werden nicht übernommen. Schalten Sie diese Funktionen im Reiter „Funktionen“ des Tools aus.</translation>
    </message>
    <message>
        <source>The export</source>
        <translation>Der Export</translation>
    </message>
    <message>
        <source>The export left a credential out of its source or command.</source>
        <translation>Der Export hat Zugangsdaten aus seiner Quelle oder seinem Befehl ausgelassen.</translation>
    </message>
    <message>
        <source>The export would be larger than %1.</source>
        <translation>Der Export wäre größer als %1.</translation>
    </message>
    <message>
        <source>The file has no digest for it, so its code is whatever its source gives.</source>
        <translation>Die Datei enthält keine Prüfsumme dafür, sein Code ist also das, was seine Quelle gerade liefert.</translation>
    </message>
    <message>
        <source>The file must hold a JSON object.</source>
        <translation>Die Datei muss ein JSON-Objekt enthalten.</translation>
    </message>
    <message>
        <source>The file stays as it is. Your approval is for this command, in this place.</source>
        <translation>Die Datei bleibt, wie sie ist. Ihre Genehmigung gilt für diesen Befehl an diesem Ort.</translation>
    </message>
    <message>
        <source>The file that it comes in has the digest %1, not %2.</source>
        <translation>Die Datei, in der es geliefert wird, hat die Prüfsumme %1, nicht %2.</translation>
    </message>
    <message>
        <source>The files of version %1 had changed, and are put back.</source>
        <translation>Die Dateien der Version %1 waren verändert und sind wiederhergestellt.</translation>
    </message>
    <message>
        <source>The files that a program opens cannot be recorded or counted.</source>
        <translation>Die Dateien, die ein Programm öffnet, lassen sich weder aufzeichnen noch zählen.</translation>
    </message>
    <message>
        <source>The first day that is kept</source>
        <translation>Der erste Tag, der erhalten bleibt</translation>
    </message>
    <message>
        <source>The folder that the client fills in for %1 is not granted. You will be asked for it.</source>
        <translation>Der Ordner, den der Client für %1 einsetzt, wird nicht gewährt. Sie werden danach gefragt.</translation>
    </message>
    <message>
        <source>The form has no place for “%1” as it is written.</source>
        <translation>Das Formular kann „%1“ in dieser Form nicht aufnehmen.</translation>
    </message>
    <message>
        <source>The full path of a PEM file.</source>
        <translation>Der vollständige Pfad einer PEM-Datei.</translation>
    </message>
    <message>
        <source>The function “%1” is left out, as its x-mcp-header breaks the rules.</source>
        <translation>Die Funktion „%1“ wird ausgelassen, da ihr x-mcp-header gegen die Regeln verstößt.</translation>
    </message>
    <message>
        <source>The function “%1” is switched off in Glovebox.</source>
        <translation>Die Funktion „%1“ ist in Glovebox ausgeschaltet.</translation>
    </message>
    <message>
        <source>The function, as “glovebox inspect” lists it</source>
        <translation>Die Funktion, wie „glovebox inspect“ sie auflistet</translation>
    </message>
    <message>
        <source>The hard limit reads back as %1 for each process.</source>
        <translation>Das harte Limit beträgt beim Auslesen %1 je Prozess.</translation>
    </message>
    <message>
        <source>The hard limit reads back as %1 processes and threads, beside the sandbox's own.</source>
        <translation>Das harte Limit beträgt beim Auslesen %1 Prozesse und Threads, zusätzlich zu denen der Sandbox selbst.</translation>
    </message>
    <message>
        <source>The header that it goes in, if not Authorization</source>
        <translation>Der Header, in den er gehört, falls nicht Authorization</translation>
    </message>
    <message>
        <source>The header “%1” cannot be set.</source>
        <translation>Der Header „%1“ kann nicht gesetzt werden.</translation>
    </message>
    <message>
        <source>The helper cannot serve a container, or a machine whose /proc hides processes.</source>
        <translation>Das Hilfsprogramm funktioniert weder in einem Container noch auf einem Computer, dessen /proc Prozesse verbirgt.</translation>
    </message>
    <message>
        <source>The host itself is not granted.</source>
        <translation>Der Host selbst ist nicht gewährt.</translation>
    </message>
    <message>
        <source>The hosts that the answer is about</source>
        <translation>Die Hosts, für die die Antwort gilt</translation>
    </message>
    <message>
        <source>The hub does not list %1.</source>
        <translation>Der Hub führt %1 nicht.</translation>
    </message>
    <message>
        <source>The hub gave no SHA-256 for the files of %1.</source>
        <translation>Der Hub hat keinen SHA-256 für die Dateien von %1 genannt.</translation>
    </message>
    <message>
        <source>The hub gives its origin as “%1”.</source>
        <translation>Der Hub gibt seine Herkunft mit „%1“ an.</translation>
    </message>
    <message>
        <source>The hub has certified it at level %1 of 3.</source>
        <translation>Der Hub hat es mit Stufe %1 von 3 zertifiziert.</translation>
    </message>
    <message>
        <source>The hub has marked this version of %1 as %2.</source>
        <translation>Der Hub hat diese Version von %1 als %2 markiert.</translation>
    </message>
    <message>
        <source>The hub's token</source>
        <translation>Token des Hubs</translation>
    </message>
    <message>
        <source>The hub's token:</source>
        <translation>Token des Hubs:</translation>
    </message>
    <message>
        <source>The image has it at %1.</source>
        <translation>Das Image hat es unter %1.</translation>
    </message>
    <message>
        <source>The image has no program “%1”.</source>
        <translation>Das Image hat kein Programm „%1“.</translation>
    </message>
    <message>
        <source>The image is for %1, and this computer is %2.</source>
        <translation>Das Image ist für %1, und dieser Computer ist %2.</translation>
    </message>
    <message>
        <source>The image's %1 leads out of it.</source>
        <translation>%1 des Images führt aus ihm hinaus.</translation>
    </message>
    <message>
        <source>The import needs your consent, so nothing was changed.</source>
        <translation>Der Import braucht Ihre Zustimmung, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The index does not say when its releases appeared.</source>
        <translation>Der Index sagt nicht, wann seine Versionen erschienen sind.</translation>
    </message>
    <message>
        <source>The install left a link in the place of the package.</source>
        <translation>Die Installation hat anstelle des Pakets einen Link hinterlassen.</translation>
    </message>
    <message>
        <source>The install left a link in the place of the packages.</source>
        <translation>Die Installation hat anstelle der Pakete einen Link hinterlassen.</translation>
    </message>
    <message>
        <source>The install left no package called %1.</source>
        <translation>Die Installation hat kein Paket namens %1 hinterlassen.</translation>
    </message>
    <message>
        <source>The install needs %1, which is not %2.</source>
        <translation>Die Installation braucht %1, und das ist nicht %2.</translation>
    </message>
    <message>
        <source>The install of Python packages failed: %1</source>
        <translation>Die Installation der Python-Pakete ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>The install scripts of %1 failed, so it goes without what they build.</source>
        <translation>Die Installationsskripte von %1 sind fehlgeschlagen, daher fehlt, was sie bauen.</translation>
    </message>
    <message>
        <source>The install was cancelled.</source>
        <translation>Die Installation wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The journal was full, so later changes are missing</source>
        <translation>Das Journal war voll, daher fehlen spätere Änderungen</translation>
    </message>
    <message>
        <source>The kernel enforces this limit in a cgroup, which a login with systemd provides.</source>
        <translation>Der Kernel erzwingt dieses Limit in einer cgroup, die eine Anmeldung mit systemd bereitstellt.</translation>
    </message>
    <message>
        <source>The kernel exempts root from its limit. Run tools as another user.</source>
        <translation>Der Kernel nimmt root von seinem Limit aus. Führen Sie Tools als anderer Benutzer aus.</translation>
    </message>
    <message>
        <source>The kernel handed over the listener that tells of each connection.</source>
        <translation>Der Kernel hat den Empfänger übergeben, der jede Verbindung meldet.</translation>
    </message>
    <message>
        <source>The kernel that its program talks to</source>
        <translation>Der Kernel, mit dem sein Programm spricht</translation>
    </message>
    <message>
        <source>The key for hiding personal data could not be read. %1</source>
        <translation>Der Schlüssel zum Verbergen personenbezogener Daten war nicht lesbar. %1</translation>
    </message>
    <message>
        <source>The key for recorded arguments cannot be read. %1</source>
        <translation>Der Schlüssel für aufgezeichnete Argumente ist nicht lesbar. %1</translation>
    </message>
    <message>
        <source>The key of the query that it goes in, in place of a header</source>
        <translation>Der Query-Parameter, in den er statt eines Headers gehört</translation>
    </message>
    <message>
        <source>The keychain did not answer within %1.</source>
        <translation>Der Schlüsselbund hat nicht innerhalb von %1 geantwortet.</translation>
    </message>
    <message>
        <source>The kill switch was released</source>
        <translation>Der Not-Aus wurde aufgehoben</translation>
    </message>
    <message>
        <source>The kill switch was thrown. Runs ended: %1</source>
        <translation>Der Not-Aus wurde ausgelöst. Beendete Läufe: %1</translation>
    </message>
    <message>
        <source>The language of the window and the commands. All but English are model-translated.</source>
        <translation>Die Sprache des Fensters und der Befehle. Alle außer Englisch sind KI-übersetzt.</translation>
    </message>
    <message>
        <source>The language, notifications and limits are back to their defaults.</source>
        <translation>Sprache, Benachrichtigungen und Limits sind auf die Standardwerte zurückgesetzt.</translation>
    </message>
    <message>
        <source>The launcher ended or hung before the sandbox was ready.</source>
        <translation>Der Starter endete oder hing, bevor die Sandbox bereit war.</translation>
    </message>
    <message>
        <source>The launcher that the privileged helper started is not to be seen.</source>
        <translation>Der vom privilegierten Hilfsprogramm gestartete Starter ist nicht zu sehen.</translation>
    </message>
    <message>
        <source>The ledger</source>
        <translation>Das Hauptprotokoll</translation>
    </message>
    <message>
        <source>The limit “%1” cannot be %2.</source>
        <translation>Das Limit „%1“ kann nicht %2 sein.</translation>
    </message>
    <message>
        <source>The limit “%1”: %2</source>
        <translation>Das Limit „%1“: %2</translation>
    </message>
    <message>
        <source>The log-in could not be read. %1</source>
        <translation>Die Anmeldung konnte nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>The log-in could not be renewed. %1</source>
        <translation>Die Anmeldung konnte nicht erneuert werden. %1</translation>
    </message>
    <message>
        <source>The log-in leads to %1, on your own computer or network.</source>
        <translation>Die Anmeldung führt zu %1, auf Ihrem eigenen Computer oder in Ihrem Netzwerk.</translation>
    </message>
    <message>
        <source>The log-in leads to “%1”, which is not an https address.</source>
        <translation>Die Anmeldung führt zu „%1“, was keine https-Adresse ist.</translation>
    </message>
    <message>
        <source>The log-in that mcp-remote has saved carries over.</source>
        <translation>Die von mcp-remote gespeicherte Anmeldung wird übernommen.</translation>
    </message>
    <message>
        <source>The log-in was not finished.</source>
        <translation>Die Anmeldung wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>The log-in was turned down: %1</source>
        <translation>Die Anmeldung wurde abgelehnt: %1</translation>
    </message>
    <message>
        <source>The machine has no swap.</source>
        <translation>Der Computer hat keinen Auslagerungsspeicher.</translation>
    </message>
    <message>
        <source>The manifest is of version %1, and Glovebox reads 0.1 to 0.4.</source>
        <translation>Das Manifest hat die Version %1, Glovebox liest aber 0.1 bis 0.4.</translation>
    </message>
    <message>
        <source>The manifest's command, %1, is a link out of the tool's folder.</source>
        <translation>Der Befehl des Manifests, %1, ist ein Link aus dem Ordner des Tools hinaus.</translation>
    </message>
    <message>
        <source>The manifest's command, %1, is not a file of the tool's.</source>
        <translation>Der Befehl des Manifests, %1, ist keine Datei des Tools.</translation>
    </message>
    <message>
        <source>The map of personal data is full, so new tokens cannot be restored.</source>
        <translation>Die Zuordnung personenbezogener Daten ist voll, daher lassen sich neue Tokens nicht zurückverwandeln.</translation>
    </message>
    <message>
        <source>The name of one whose value it gets from its client.</source>
        <translation>Der Name einer Variablen, deren Wert es von seinem Client erhält.</translation>
    </message>
    <message>
        <source>The name or path of one that it may start.</source>
        <translation>Der Name oder Pfad eines Programms, das es starten darf.</translation>
    </message>
    <message>
        <source>The name “%1” is taken by another tool or its data, which stay as they are.</source>
        <translation>Der Name „%1“ ist durch ein anderes Tool oder dessen Daten belegt, die unverändert bleiben.</translation>
    </message>
    <message>
        <source>The new version did not answer “initialize”. %1</source>
        <translation>Die neue Version hat auf „initialize“ nicht geantwortet. %1</translation>
    </message>
    <message>
        <source>The new version needs your consent, so nothing was changed.</source>
        <translation>Die neue Version braucht Ihre Zustimmung, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The newest item of that name, or an item's id</source>
        <translation>Das neueste Element dieses Namens oder die ID eines Elements</translation>
    </message>
    <message>
        <source>The newest, or another file, address or version</source>
        <translation>Die neueste, oder eine andere Datei, Adresse oder Version</translation>
    </message>
    <message>
        <source>The npm registry did not let npm in.</source>
        <translation>Die npm-Registry hat npm den Zugriff verweigert.</translation>
    </message>
    <message>
        <source>The npm registry does not have that package, or something that it depends on.</source>
        <translation>In der npm-Registry fehlt dieses Paket oder eine seiner Abhängigkeiten.</translation>
    </message>
    <message>
        <source>The package came from a registry at %1. %2 would now take it from another, at %3, where it may be a stranger's.</source>
        <translation>Das Paket kam von einer Registry unter %1. %2 würde es jetzt von einer anderen unter %3 beziehen, wo es einem Fremden gehören könnte.</translation>
    </message>
    <message>
        <source>The package has no entry point for %1 on %2.</source>
        <translation>Das Paket hat keinen Einstiegspunkt für %1 auf %2.</translation>
    </message>
    <message>
        <source>The package index has nothing that can be installed for that: %1</source>
        <translation>Der Paketindex hat dafür nichts Installierbares: %1</translation>
    </message>
    <message>
        <source>The package manager's answer is not the JSON that was asked for.</source>
        <translation>Die Antwort des Paketmanagers ist nicht das angeforderte JSON.</translation>
    </message>
    <message>
        <source>The package needs another version of Python: %1</source>
        <translation>Das Paket braucht eine andere Version von Python: %1</translation>
    </message>
    <message>
        <source>The package, or something that it needs, has only newer ones.</source>
        <translation>Das Paket oder etwas, das es braucht, hat nur neuere.</translation>
    </message>
    <message>
        <source>The path has %1, which servers read in different ways.</source>
        <translation>Der Pfad enthält %1, was Server verschieden lesen.</translation>
    </message>
    <message>
        <source>The path of one, such as a database's or an SSH agent's.</source>
        <translation>Der Pfad eines Sockets, etwa von einer Datenbank oder einem SSH-Agenten.</translation>
    </message>
    <message>
        <source>The pod can start other programs.</source>
        <translation>Der Pod kann andere Programme starten.</translation>
    </message>
    <message>
        <source>The pod gets the real value of %1, which is not bound to its hosts there.</source>
        <translation>Der Pod erhält den echten Wert von %1, der dort nicht an seine Hosts gebunden ist.</translation>
    </message>
    <message>
        <source>The preset “%1” has no budget for “%2”, so that is left out.</source>
        <translation>Die Voreinstellung „%1“ hat kein Budget für „%2“, daher entfällt dies.</translation>
    </message>
    <message>
        <source>The preset “restrictive” refuses that. Write it another way.</source>
        <translation>Die Voreinstellung „restrictive“ verweigert das. Schreiben Sie es anders.</translation>
    </message>
    <message>
        <source>The privileged helper cannot be reached: %1.</source>
        <translation>Das privilegierte Hilfsprogramm ist nicht erreichbar: %1.</translation>
    </message>
    <message>
        <source>The privileged helper did not answer in time.</source>
        <translation>Das privilegierte Hilfsprogramm hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>The privileged helper failed. %1</source>
        <translation>Das privilegierte Hilfsprogramm ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>The privileged helper got no password: the prompt was cancelled, or there is no desktop to show it.</source>
        <translation>Das privilegierte Hilfsprogramm hat kein Passwort erhalten: Die Abfrage wurde abgebrochen, oder es gibt keinen Desktop, der sie anzeigt.</translation>
    </message>
    <message>
        <source>The privileged helper would need a password.</source>
        <translation>Das privilegierte Hilfsprogramm bräuchte ein Passwort.</translation>
    </message>
    <message>
        <source>The program and its arguments, after --</source>
        <translation>Das Programm und seine Argumente, nach --</translation>
    </message>
    <message>
        <source>The program of %1 is left to an install script to make.</source>
        <translation>Das Programm von %1 muss erst von einem Installationsskript erzeugt werden.</translation>
    </message>
    <message>
        <source>The program that these tools run on is gone: %1</source>
        <translation>Das Programm, mit dem diese Tools laufen, ist nicht mehr da: %1</translation>
    </message>
    <message>
        <source>The program “%1” was not found on PATH.</source>
        <translation>Das Programm „%1“ wurde im PATH nicht gefunden.</translation>
    </message>
    <message>
        <source>The program “%1” was not found, and only it can tell which package it runs.</source>
        <translation>Das Programm „%1“ wurde nicht gefunden, und nur dieses kann angeben, welches Paket es ausführt.</translation>
    </message>
    <message>
        <source>The program “npm” was not found beside %1 or on PATH.</source>
        <translation>Das Programm „npm“ wurde weder neben %1 noch im PATH gefunden.</translation>
    </message>
    <message>
        <source>The program's kernel calls itself gVisor.</source>
        <translation>Der Kernel des Programms nennt sich gVisor.</translation>
    </message>
    <message>
        <source>The project %1 is not a folder.</source>
        <translation>Das Projekt %1 ist kein Ordner.</translation>
    </message>
    <message>
        <source>The project's build left no package.</source>
        <translation>Der Build des Projekts hat kein Paket hinterlassen.</translation>
    </message>
    <message>
        <source>The proxy answered with status %1.</source>
        <translation>Der Proxy hat mit Status %1 geantwortet.</translation>
    </message>
    <message>
        <source>The proxy setting is not the address of an HTTP proxy.</source>
        <translation>Die Proxy-Einstellung ist keine Adresse eines HTTP-Proxys.</translation>
    </message>
    <message>
        <source>The proxy was not changed, because its password is hidden.</source>
        <translation>Der Proxy wurde nicht geändert, weil sein Passwort verborgen ist.</translation>
    </message>
    <message>
        <source>The publisher gives no reason for using the network.</source>
        <translation>Der Herausgeber nennt keinen Grund für den Netzwerkzugriff.</translation>
    </message>
    <message>
        <source>The publisher gives no reason.</source>
        <translation>Der Herausgeber nennt keinen Grund.</translation>
    </message>
    <message>
        <source>The publisher says: %1</source>
        <translation>Der Herausgeber sagt: %1</translation>
    </message>
    <message>
        <source>The redirect address %1 is not on this computer.</source>
        <translation>Die Weiterleitungsadresse %1 liegt nicht auf diesem Computer.</translation>
    </message>
    <message>
        <source>The registry gives no SHA-256 for its bundle.</source>
        <translation>Die Registry nennt keinen SHA-256 für sein Bundle.</translation>
    </message>
    <message>
        <source>The registry has no server with such a name.</source>
        <translation>Die Registry hat keinen Server mit diesem Namen.</translation>
    </message>
    <message>
        <source>The registry has withdrawn it.</source>
        <translation>Die Registry hat ihn zurückgezogen.</translation>
    </message>
    <message>
        <source>The registry lists no package for it.</source>
        <translation>Die Registry nennt kein Paket dafür.</translation>
    </message>
    <message>
        <source>The repository has no folder “%1”.</source>
        <translation>Das Repository hat keinen Ordner „%1“.</translation>
    </message>
    <message>
        <source>The result appears here.</source>
        <translation>Hier erscheint das Ergebnis.</translation>
    </message>
    <message>
        <source>The root is private and read-only, and its %1 mounts have the planned flags.</source>
        <translation>Das Wurzelverzeichnis ist privat und schreibgeschützt, und seine %1 Einhängepunkte haben die geplanten Optionen.</translation>
    </message>
    <message>
        <source>The rule is the administrator's.</source>
        <translation>Die Regel stammt vom Administrator.</translation>
    </message>
    <message>
        <source>The rules on file names and the journal would not hold for “%1”. Only single files can be granted, for reading.</source>
        <translation>Die Regeln für Dateinamen und das Journal würden für „%1“ nicht gelten. Nur einzelne Dateien lassen sich gewähren, zum Lesen.</translation>
    </message>
    <message>
        <source>The rules on file names would not hold in a linked folder.</source>
        <translation>Die Regeln für Dateinamen würden in einem verknüpften Ordner nicht gelten.</translation>
    </message>
    <message>
        <source>The run %1 was killed, but has not ended yet.</source>
        <translation>Der Lauf %1 wurde abgebrochen, ist aber noch nicht beendet.</translation>
    </message>
    <message>
        <source>The run had opened these files for writing, so they may be incomplete: %1. “glovebox changes” shows what can be undone.</source>
        <translation>Der Lauf hatte diese Dateien zum Schreiben geöffnet, sie können also unvollständig sein: %1. „glovebox changes“ zeigt, was sich rückgängig machen lässt.</translation>
    </message>
    <message>
        <source>The run has ended.</source>
        <translation>Der Lauf ist beendet.</translation>
    </message>
    <message numerus="yes">
        <source>The run has used its budget of %n connections.</source>
        <translation>
            <numerusform>Der Lauf hat sein Budget von %n Verbindung aufgebraucht.</numerusform>
            <numerusform>Der Lauf hat sein Budget von %n Verbindungen aufgebraucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>The run is ended when a sample has more than %1 processes and threads.</source>
        <translation>Der Lauf wird beendet, wenn eine Messung mehr als %1 Prozesse und Threads ergibt.</translation>
    </message>
    <message>
        <source>The run is ended when a sample is over %1.</source>
        <translation>Der Lauf wird beendet, wenn eine Messung über %1 liegt.</translation>
    </message>
    <message>
        <source>The run is ended when its private files take more than %1.</source>
        <translation>Der Lauf wird beendet, wenn seine privaten Dateien mehr als %1 belegen.</translation>
    </message>
    <message>
        <source>The run is over.</source>
        <translation>Der Lauf ist beendet.</translation>
    </message>
    <message>
        <source>The run is paused while it is over %1% of a core.</source>
        <translation>Der Lauf wird angehalten, solange er über %1% eines Kerns liegt.</translation>
    </message>
    <message>
        <source>The run reached its memory limit as its sandbox was being built.</source>
        <translation>Der Lauf hat sein Speicherlimit schon beim Aufbau der Sandbox erreicht.</translation>
    </message>
    <message>
        <source>The run that is shown</source>
        <translation>Der angezeigte Lauf</translation>
    </message>
    <message>
        <source>The run was ended at its CPU time limit of %1.</source>
        <translation>Der Lauf wurde an seinem CPU-Zeitlimit von %1 beendet.</translation>
    </message>
    <message>
        <source>The run was ended at its budget of %1 opens in granted folders.</source>
        <translation>Der Lauf wurde an seinem Budget für Öffnungen in gewährten Ordnern (%1) beendet.</translation>
    </message>
    <message>
        <source>The run was ended at its disk limit of %1.</source>
        <translation>Der Lauf wurde an seinem Speicherplatzlimit von %1 beendet.</translation>
    </message>
    <message>
        <source>The run was ended at its file size limit of %1.</source>
        <translation>Der Lauf wurde an seinem Dateigrößenlimit von %1 beendet.</translation>
    </message>
    <message>
        <source>The run was ended at its limit of %1 processes and threads.</source>
        <translation>Der Lauf wurde an seinem Limit für Prozesse und Threads (%1) beendet.</translation>
    </message>
    <message>
        <source>The run was ended at its memory limit of %1.</source>
        <translation>Der Lauf wurde an seinem Speicherlimit von %1 beendet.</translation>
    </message>
    <message>
        <source>The run was ended at its timeout of %1.</source>
        <translation>Der Lauf wurde an seinem Zeitlimit von %1 beendet.</translation>
    </message>
    <message>
        <source>The run was ended at its write budget of %1.</source>
        <translation>Der Lauf wurde an seinem Schreibbudget von %1 beendet.</translation>
    </message>
    <message>
        <source>The run was ended because its client left.</source>
        <translation>Der Lauf wurde beendet, weil sein Client sich getrennt hat.</translation>
    </message>
    <message>
        <source>The run was ended because its log could not be written.</source>
        <translation>Der Lauf wurde beendet, weil sein Protokoll nicht geschrieben werden konnte.</translation>
    </message>
    <message>
        <source>The run was ended because its tool could not be started.</source>
        <translation>Der Lauf wurde beendet, weil sein Tool nicht gestartet werden konnte.</translation>
    </message>
    <message>
        <source>The run was ended because its tool was put in quarantine.</source>
        <translation>Der Lauf wurde beendet, weil sein Tool in Quarantäne gesetzt wurde.</translation>
    </message>
    <message>
        <source>The run was ended by the kill switch.</source>
        <translation>Der Lauf wurde durch den Not-Aus beendet.</translation>
    </message>
    <message>
        <source>The run was stopped.</source>
        <translation>Der Lauf wurde gestoppt.</translation>
    </message>
    <message>
        <source>The same, with Cilium's policies for the names of hosts</source>
        <translation>Dasselbe, mit Cilium-Richtlinien für Hostnamen</translation>
    </message>
    <message>
        <source>The sandbox contained code in %1: %2</source>
        <translation>Die Sandbox hat Code in %1 aufgehalten: %2</translation>
    </message>
    <message>
        <source>The sandbox does not work on this computer.</source>
        <translation>Die Sandbox funktioniert auf diesem Computer nicht.</translation>
    </message>
    <message>
        <source>The sandbox works on this computer.</source>
        <translation>Die Sandbox funktioniert auf diesem Computer.</translation>
    </message>
    <message>
        <source>The sandbox works only in part on this computer.</source>
        <translation>Die Sandbox funktioniert auf diesem Computer nur teilweise.</translation>
    </message>
    <message numerus="yes">
        <source>The sandbox works, but %n servers run without it.</source>
        <translation>
            <numerusform>Die Sandbox funktioniert, aber %n Server läuft ohne sie.</numerusform>
            <numerusform>Die Sandbox funktioniert, aber %n Server laufen ohne sie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The sandbox works, but %n tools cannot start.</source>
        <translation>
            <numerusform>Die Sandbox funktioniert, aber %n Tool kann nicht starten.</numerusform>
            <numerusform>Die Sandbox funktioniert, aber %n Tools können nicht starten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The secret could not be stored. %1</source>
        <translation>Das Geheimnis konnte nicht gespeichert werden. %1</translation>
    </message>
    <message>
        <source>The secrets of “%1” could not be read, so nothing shows that the file would be free of them.</source>
        <translation>Die Geheimnisse von „%1“ konnten nicht gelesen werden, daher ist nicht belegt, dass die Datei frei von ihnen wäre.</translation>
    </message>
    <message>
        <source>The server asks for a token that is for %1, and not for itself.</source>
        <translation>Der Server fordert ein Token an, das für %1 bestimmt ist und nicht für ihn selbst.</translation>
    </message>
    <message>
        <source>The server has newer data than the tool “%1”, which is running.</source>
        <translation>Der Server hat neuere Daten als das Tool „%1“, das gerade läuft.</translation>
    </message>
    <message>
        <source>The server has refused a new token too.</source>
        <translation>Der Server hat auch ein neues Token zurückgewiesen.</translation>
    </message>
    <message>
        <source>The server is busy, and asks for %1 s</source>
        <translation>Der Server ist ausgelastet und bittet um %1 s Geduld</translation>
    </message>
    <message>
        <source>The server is of type “uv”, and has no pyproject.toml.</source>
        <translation>Der Server ist vom Typ „uv“, hat aber keine pyproject.toml.</translation>
    </message>
    <message>
        <source>The server reached for this, and nothing says that it is its own.</source>
        <translation>Der Server hat danach gegriffen, und nichts weist darauf hin, dass es ihm gehört.</translation>
    </message>
    <message>
        <source>The server rejected “initialize” after a restart.</source>
        <translation>Der Server hat „initialize“ nach einem Neustart abgelehnt.</translation>
    </message>
    <message>
        <source>The server wants its messages sent to %1, which is another site.</source>
        <translation>Der Server möchte, dass seine Nachrichten an %1 gesendet werden, also an eine andere Website.</translation>
    </message>
    <message>
        <source>The server's data cannot be copied to %1, which leads through a link.</source>
        <translation>Die Daten des Servers können nicht nach %1 kopiert werden, da der Pfad über einen Link führt.</translation>
    </message>
    <message>
        <source>The servers that your AI clients start.</source>
        <translation>Die Server, die Ihre KI-Clients starten.</translation>
    </message>
    <message>
        <source>The setting %1 is now “%2”</source>
        <translation>Die Einstellung %1 ist jetzt „%2“</translation>
    </message>
    <message>
        <source>The setting “%1” cannot be “%2”.</source>
        <translation>Die Einstellung „%1“ kann nicht „%2“ sein.</translation>
    </message>
    <message>
        <source>The setting “%1” is a secret.</source>
        <translation>Die Einstellung „%1“ ist ein Geheimnis.</translation>
    </message>
    <message>
        <source>The setting “%1” seems to hold a credential, so it is listed as a secret, without its value.</source>
        <translation>Die Einstellung „%1“ scheint Zugangsdaten zu enthalten und wird daher als Geheimnis aufgeführt, ohne ihren Wert.</translation>
    </message>
    <message>
        <source>The settings in %1 are not valid.</source>
        <translation>Die Einstellungen in %1 sind ungültig.</translation>
    </message>
    <message>
        <source>The settings of a log-in cannot be sent to the server.</source>
        <translation>Die Einstellungen einer Anmeldung können nicht an den Server gesendet werden.</translation>
    </message>
    <message>
        <source>The stand-in for %1 was sent to %2</source>
        <translation>Der Platzhalter für %1 wurde an %2 gesendet</translation>
    </message>
    <message>
        <source>The system gives no random numbers.</source>
        <translation>Das System liefert keine Zufallszahlen.</translation>
    </message>
    <message>
        <source>The system's language</source>
        <translation>Sprache des Systems</translation>
    </message>
    <message>
        <source>The text of the arguments</source>
        <translation>Der Text der Argumente</translation>
    </message>
    <message>
        <source>The tool answered with an error: %1</source>
        <translation>Das Tool hat mit einem Fehler geantwortet: %1</translation>
    </message>
    <message>
        <source>The tool asks for %1.</source>
        <translation>Das Tool fordert %1 an.</translation>
    </message>
    <message>
        <source>The tool asks its client for input, which Glovebox cannot give.</source>
        <translation>Das Tool bittet seinen Client um eine Eingabe, die Glovebox nicht liefern kann.</translation>
    </message>
    <message>
        <source>The tool can make that service do whatever you can, outside the sandbox.</source>
        <translation>Das Tool kann diesen Dienst alles tun lassen, was Sie können, außerhalb der Sandbox.</translation>
    </message>
    <message>
        <source>The tool can read it, and send it wherever it may connect.</source>
        <translation>Das Tool kann es lesen und überallhin senden, wohin es sich verbinden darf.</translation>
    </message>
    <message>
        <source>The tool can send all that it can read to anybody.</source>
        <translation>Das Tool kann alles, was es lesen kann, an jeden senden.</translation>
    </message>
    <message>
        <source>The tool depends on “%1”, which is not a package of the index and has to be built.</source>
        <translation>Das Tool hängt von „%1“ ab, das kein Paket des Index ist und gebaut werden muss.</translation>
    </message>
    <message>
        <source>The tool did not accept Glovebox in the place of %1: %2.</source>
        <translation>Das Tool hat Glovebox nicht anstelle von %1 akzeptiert: %2.</translation>
    </message>
    <message>
        <source>The tool did not answer.</source>
        <translation>Das Tool hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>The tool ended without answering.</source>
        <translation>Das Tool endete, ohne zu antworten.</translation>
    </message>
    <message>
        <source>The tool exited with status %1.</source>
        <translation>Das Tool endete mit Status %1.</translation>
    </message>
    <message>
        <source>The tool gets a stand-in. The value goes only to %1, in the header “%2”.</source>
        <translation>Das Tool erhält einen Platzhalter. Der Wert geht nur an %1, im Header „%2“.</translation>
    </message>
    <message>
        <source>The tool gets a stand-in. The value goes only to %1, in the query key “%2”.</source>
        <translation>Das Tool erhält einen Platzhalter. Der Wert geht nur an %1, im Query-Parameter „%2“.</translation>
    </message>
    <message>
        <source>The tool had given up by the time it was allowed.</source>
        <translation>Das Tool hatte schon aufgegeben, als es erlaubt wurde.</translation>
    </message>
    <message>
        <source>The tool has more than %1 definitions.</source>
        <translation>Das Tool hat mehr als %1 Definitionen.</translation>
    </message>
    <message>
        <source>The tool has more than %1 files.</source>
        <translation>Das Tool hat mehr als %1 Dateien.</translation>
    </message>
    <message>
        <source>The tool has no such limit of its own, so nothing was revoked.</source>
        <translation>Das Tool hat kein solches eigenes Limit; daher wurde nichts entzogen.</translation>
    </message>
    <message>
        <source>The tool has not been granted %1, and a binding grants nothing.</source>
        <translation>Dem Tool wurde %1 nicht gewährt, und eine Bindung gewährt nichts.</translation>
    </message>
    <message>
        <source>The tool has not finished with it</source>
        <translation>Das Tool ist damit noch nicht fertig</translation>
    </message>
    <message>
        <source>The tool has not finished with it. Its earlier content is in %1</source>
        <translation>Das Tool ist damit noch nicht fertig. Der frühere Inhalt liegt in %1</translation>
    </message>
    <message>
        <source>The tool has only a stand-in for its secret “%1”, and sent that to %2 in a place that the secret is not bound to. The user can see the binding with: glovebox info %3</source>
        <translation>Das Tool hat für sein Geheimnis „%1“ nur einen Platzhalter und hat diesen an einer Stelle an %2 gesendet, an die das Geheimnis nicht gebunden ist. Der Benutzer sieht die Bindung mit: glovebox info %3</translation>
    </message>
    <message numerus="yes">
        <source>The tool has reached its rate limit of %n calls a minute.</source>
        <translation>
            <numerusform>Das Tool hat sein Limit von %n Aufruf pro Minute erreicht.</numerusform>
            <numerusform>Das Tool hat sein Limit von %n Aufrufen pro Minute erreicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tool is in quarantine, so what it saved stays in %1.</source>
        <translation>Das Tool ist in Quarantäne, daher bleibt, was es gespeichert hat, in %1.</translation>
    </message>
    <message>
        <source>The tool is not listening on that port.</source>
        <translation>Das Tool lauscht nicht auf diesem Port.</translation>
    </message>
    <message>
        <source>The tool is read-only in Glovebox, and “%1” does not declare that it only reads.</source>
        <translation>Das Tool darf in Glovebox nur lesen, und „%1“ gibt nicht an, nur zu lesen.</translation>
    </message>
    <message>
        <source>The tool is read-only, so it can only read this.</source>
        <translation>Das Tool darf nur lesen, kann dies also nicht ändern.</translation>
    </message>
    <message>
        <source>The tool is starting</source>
        <translation>Das Tool startet</translation>
    </message>
    <message>
        <source>The tool lists nothing called “%1”.</source>
        <translation>Das Tool listet nichts namens „%1“ auf.</translation>
    </message>
    <message>
        <source>The tool needs this to start.</source>
        <translation>Das Tool braucht dies zum Starten.</translation>
    </message>
    <message>
        <source>The tool no longer gets the secret, but it could not be deleted. %1</source>
        <translation>Das Tool erhält das Geheimnis nicht mehr, aber es konnte nicht gelöscht werden. %1</translation>
    </message>
    <message>
        <source>The tool offers nothing of this kind.</source>
        <translation>Das Tool bietet nichts dieser Art an.</translation>
    </message>
    <message>
        <source>The tool reaches its ports on localhost directly, so those connections may go unrecorded.</source>
        <translation>Das Tool erreicht seine Ports auf localhost direkt, daher bleiben diese Verbindungen eventuell unprotokolliert.</translation>
    </message>
    <message>
        <source>The tool sent nothing, so nothing was dialled.</source>
        <translation>Das Tool hat nichts gesendet, daher wurde keine Verbindung aufgebaut.</translation>
    </message>
    <message>
        <source>The tool speaks only revisions of MCP that Glovebox does not: %1.</source>
        <translation>Das Tool spricht nur MCP-Revisionen, die Glovebox nicht kennt: %1.</translation>
    </message>
    <message>
        <source>The tool started, but did not answer “initialize”.</source>
        <translation>Das Tool ist gestartet, hat aber auf „initialize“ nicht geantwortet.</translation>
    </message>
    <message>
        <source>The tool wants to run on %1, which is not a program of the system's.</source>
        <translation>Das Tool will mit %1 laufen, das kein Programm des Systems ist.</translation>
    </message>
    <message>
        <source>The tool was ended by signal %1.</source>
        <translation>Das Tool wurde durch Signal %1 beendet.</translation>
    </message>
    <message>
        <source>The tool was started before this host had rules on requests.</source>
        <translation>Das Tool wurde gestartet, bevor dieser Host Regeln für Anfragen hatte.</translation>
    </message>
    <message>
        <source>The tool was stopped to take up a change</source>
        <translation>Das Tool wurde gestoppt, um eine Änderung zu übernehmen</translation>
    </message>
    <message>
        <source>The tool was stopped while idle</source>
        <translation>Das Tool wurde im Leerlauf gestoppt</translation>
    </message>
    <message>
        <source>The tool “%1”, which it was to share, was not installed.</source>
        <translation>Das Tool „%1“, das er mitnutzen sollte, wurde nicht installiert.</translation>
    </message>
    <message>
        <source>The tool's answer</source>
        <translation>Die Antwort des Tools</translation>
    </message>
    <message>
        <source>The tool's client is registered with %1, and the server now names %2.</source>
        <translation>Der Client des Tools ist bei %1 registriert, der Server nennt jetzt aber %2.</translation>
    </message>
    <message>
        <source>The tool's entry point, %1, is missing.</source>
        <translation>Der Einstiegspunkt des Tools, %1, fehlt.</translation>
    </message>
    <message>
        <source>The tool's files are not those that were installed: %1</source>
        <translation>Die Dateien des Tools sind nicht die installierten: %1</translation>
    </message>
    <message>
        <source>The tool's files take more than %1.</source>
        <translation>Die Dateien des Tools belegen mehr als %1.</translation>
    </message>
    <message>
        <source>The tool's list of %1 does not end.</source>
        <translation>Die Liste %1 des Tools nimmt kein Ende.</translation>
    </message>
    <message>
        <source>The tool's manifest binds “%1” in a way that cannot be read.</source>
        <translation>Das Manifest des Tools bindet „%1“ auf eine nicht lesbare Weise.</translation>
    </message>
    <message>
        <source>The tool's name</source>
        <translation>Der Name des Tools</translation>
    </message>
    <message>
        <source>The tool's parent is process 1, which ends with the supervisor and takes the tree with it.</source>
        <translation>Der Elternprozess des Tools ist Prozess 1, der mit dem Supervisor endet und den ganzen Prozessbaum mitnimmt.</translation>
    </message>
    <message>
        <source>The tool's pyproject.toml is not valid at line %1: %2.</source>
        <translation>Die pyproject.toml des Tools ist in Zeile %1 ungültig: %2.</translation>
    </message>
    <message>
        <source>The tool's pyproject.toml names sources of its own for its packages.</source>
        <translation>Die pyproject.toml des Tools nennt eigene Quellen für seine Pakete.</translation>
    </message>
    <message>
        <source>The tool's result is not an object.</source>
        <translation>Das Ergebnis des Tools ist kein Objekt.</translation>
    </message>
    <message>
        <source>The tool's word</source>
        <translation>Angabe des Tools</translation>
    </message>
    <message>
        <source>The trash has no such action.</source>
        <translation>Der Papierkorb kennt diese Aktion nicht.</translation>
    </message>
    <message>
        <source>The trash has nothing called “%1”.</source>
        <translation>Im Papierkorb gibt es nichts namens „%1“.</translation>
    </message>
    <message>
        <source>The trash is empty.</source>
        <translation>Der Papierkorb ist leer.</translation>
    </message>
    <message>
        <source>The two versions' functions could not be compared.</source>
        <translation>Die Funktionen der beiden Versionen ließen sich nicht vergleichen.</translation>
    </message>
    <message>
        <source>The user can change that in the Glovebox window, or with “glovebox configure %1 --argument”.</source>
        <translation>Der Benutzer kann das im Glovebox-Fenster ändern, oder mit „glovebox configure %1 --argument“.</translation>
    </message>
    <message>
        <source>The user can change that in the Glovebox window, or with: glovebox configure %1 --read-only off</source>
        <translation>Der Benutzer kann das im Glovebox-Fenster ändern, oder mit: glovebox configure %1 --read-only off</translation>
    </message>
    <message>
        <source>The user can open Glovebox or run “glovebox answer”, or allow the function with “glovebox configure”.</source>
        <translation>Der Benutzer kann Glovebox öffnen, „glovebox answer“ ausführen oder die Funktion mit „glovebox configure“ erlauben.</translation>
    </message>
    <message>
        <source>The user can open Glovebox or run “glovebox answer”.</source>
        <translation>Der Benutzer kann Glovebox öffnen oder „glovebox answer“ ausführen.</translation>
    </message>
    <message>
        <source>The user can review the change in the Glovebox window, or with: glovebox approve %1</source>
        <translation>Der Benutzer kann die Änderung im Glovebox-Fenster prüfen oder mit: glovebox approve %1</translation>
    </message>
    <message>
        <source>The user can switch it on in the Glovebox window, or with “glovebox configure %1 --function”.</source>
        <translation>Der Benutzer kann sie im Glovebox-Fenster oder mit „glovebox configure %1 --function“ einschalten.</translation>
    </message>
    <message>
        <source>The user did not allow this call of “%1”.</source>
        <translation>Der Benutzer hat diesen Aufruf von „%1“ nicht erlaubt.</translation>
    </message>
    <message>
        <source>The user does not let this tool connect to %1.</source>
        <translation>Der Benutzer erlaubt diesem Tool keine Verbindung zu %1.</translation>
    </message>
    <message>
        <source>The user wants to be asked about such a call, and there is nobody to ask.</source>
        <translation>Der Benutzer möchte zu einem solchen Aufruf gefragt werden, und es ist niemand da.</translation>
    </message>
    <message>
        <source>The user wants to be asked before each call of “%1”, and there is nobody to ask.</source>
        <translation>Der Benutzer möchte vor jedem Aufruf von „%1“ gefragt werden, und es ist niemand da, der gefragt werden kann.</translation>
    </message>
    <message>
        <source>The user wants to see each call of this function, and these arguments cannot be shown faithfully.</source>
        <translation>Der Benutzer möchte jeden Aufruf dieser Funktion sehen, und diese Argumente lassen sich nicht getreu anzeigen.</translation>
    </message>
    <message>
        <source>The variables in %1 are left out.</source>
        <translation>Die Variablen aus %1 werden ausgelassen.</translation>
    </message>
    <message>
        <source>The variables in %1 could not be read, so each needs a grant of its own.</source>
        <translation>Die Variablen in %1 waren nicht lesbar, daher muss jede einzeln gewährt werden.</translation>
    </message>
    <message>
        <source>The whole address</source>
        <translation>Die vollständige Adresse</translation>
    </message>
    <message>
        <source>The window's colours</source>
        <translation>Die Farben des Fensters</translation>
    </message>
    <message>
        <source>The “%1” on PATH starts no such program.</source>
        <translation>Das „%1“ in PATH startet kein solches Programm.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Then protect it again.</source>
        <translation>Schützen Sie ihn dann erneut.</translation>
    </message>
    <message>
        <source>There are more: glovebox search %1 --cursor=%2</source>
        <translation>Es gibt weitere: glovebox search %1 --cursor=%2</translation>
    </message>
    <message>
        <source>There are no secrets.</source>
        <translation>Es gibt keine Geheimnisse.</translation>
    </message>
    <message>
        <source>There are no such events.</source>
        <translation>Es gibt keine solchen Ereignisse.</translation>
    </message>
    <message>
        <source>There is no command to wrap.</source>
        <translation>Es gibt keinen Befehl, der umhüllt werden könnte.</translation>
    </message>
    <message>
        <source>There is no log of a run “%1”.</source>
        <translation>Es gibt kein Protokoll eines Laufs „%1“.</translation>
    </message>
    <message>
        <source>There is no preset “%1”.</source>
        <translation>Es gibt keine Voreinstellung „%1“.</translation>
    </message>
    <message>
        <source>There is no rule called “%1”.</source>
        <translation>Es gibt keine Regel namens „%1“.</translation>
    </message>
    <message>
        <source>There is no rule “%1”.</source>
        <translation>Es gibt keine Regel „%1“.</translation>
    </message>
    <message>
        <source>There is no such change left to undo.</source>
        <translation>Es gibt keine solche Änderung mehr, die sich rückgängig machen ließe.</translation>
    </message>
    <message>
        <source>There is no theme “%1”.</source>
        <translation>Es gibt kein Design „%1“.</translation>
    </message>
    <message>
        <source>There is no user or group “%1”.</source>
        <translation>Es gibt keinen Benutzer und keine Gruppe „%1“.</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>Es gibt nichts zu ändern.</translation>
    </message>
    <message>
        <source>There is nothing to change. If you fixed this machine a moment ago, log in again.</source>
        <translation>Es gibt nichts zu ändern. Falls Sie das Problem eben behoben haben, melden Sie sich neu an.</translation>
    </message>
    <message>
        <source>There is nothing to suggest. Requests are recorded for a host that has a bound secret or a rule, so begin with one that allows all: * HOST/**</source>
        <translation>Es gibt nichts vorzuschlagen. Anfragen werden für Hosts mit gebundenem Geheimnis oder einer Regel aufgezeichnet. Beginnen Sie also mit einer, die alles erlaubt: * HOST/**</translation>
    </message>
    <message>
        <source>There was nothing to change.</source>
        <translation>Es gab nichts zu ändern.</translation>
    </message>
    <message>
        <source>These Events as &amp;CSV…</source>
        <translation>Diese Ereignisse als &amp;CSV …</translation>
    </message>
    <message>
        <source>These Events as &amp;JSON Lines…</source>
        <translation>Diese Ereignisse als &amp;JSON Lines …</translation>
    </message>
    <message>
        <source>These are installed with it: %1.</source>
        <translation>Diese werden mitinstalliert: %1.</translation>
    </message>
    <message>
        <source>These are set in %1.</source>
        <translation>Dies ist in %1 festgelegt.</translation>
    </message>
    <message>
        <source>These become secrets: %1.</source>
        <translation>Diese werden zu Geheimnissen: %1.</translation>
    </message>
    <message>
        <source>These changes are made as root, for every user.</source>
        <translation>Diese Änderungen werden als root für alle Benutzer vorgenommen.</translation>
    </message>
    <message>
        <source>These changes are made as root, for every user:</source>
        <translation>Diese Änderungen werden als root für alle Benutzer vorgenommen:</translation>
    </message>
    <message>
        <source>These entries were seen earlier.</source>
        <translation>Diese Einträge wurden früher gesehen.</translation>
    </message>
    <message>
        <source>These files stay in %1, because other programs could run or obey them: %2.</source>
        <translation>Diese Dateien bleiben in %1, weil andere Programme sie ausführen oder befolgen könnten: %2.</translation>
    </message>
    <message>
        <source>These hosts (%1)</source>
        <translation>Diesen Hosts (%1)</translation>
    </message>
    <message>
        <source>These may still run as before Protect, until their client is restarted: %1.</source>
        <translation>Diese laufen eventuell noch wie vor dem Schützen, bis ihr Client neu gestartet wird: %1.</translation>
    </message>
    <message>
        <source>These move out of the file and become secrets: %1.</source>
        <translation>Diese Werte werden aus der Datei entfernt und zu Geheimnissen: %1.</translation>
    </message>
    <message>
        <source>These permissions follow its documentation. The server itself was not run.</source>
        <translation>Diese Berechtigungen folgen seiner Dokumentation. Der Server selbst wurde nicht ausgeführt.</translation>
    </message>
    <message>
        <source>These secrets are still to be set:</source>
        <translation>Diese Geheimnisse sind noch zu setzen:</translation>
    </message>
    <message>
        <source>These secrets are still to be set: %1</source>
        <translation>Diese Geheimnisse sind noch zu setzen: %1</translation>
    </message>
    <message>
        <source>These were installed with it: %1.</source>
        <translation>Diese wurden mitinstalliert: %1.</translation>
    </message>
    <message>
        <source>They appear here, and are pinned, when the tool is first used.</source>
        <translation>Sie erscheinen hier und werden fixiert, wenn das Tool erstmals genutzt wird.</translation>
    </message>
    <message>
        <source>They can make code look other than it is, or carry words meant for the model alone.</source>
        <translation>Sie können Code anders aussehen lassen, als er ist, oder Worte enthalten, die nur für das Modell bestimmt sind.</translation>
    </message>
    <message>
        <source>They run in a sandbox. Press Install again to go without them.</source>
        <translation>Sie laufen in einer Sandbox. Wählen Sie erneut „Installieren“, um auf sie zu verzichten.</translation>
    </message>
    <message>
        <source>They were altered, or encrypted with another key.</source>
        <translation>Sie wurden verändert oder mit einem anderen Schlüssel verschlüsselt.</translation>
    </message>
    <message>
        <source>They were not run. If it needs them, install it with --allow-scripts.</source>
        <translation>Sie wurden nicht ausgeführt. Falls es sie braucht, installieren Sie es mit --allow-scripts.</translation>
    </message>
    <message>
        <source>This Python cannot make a virtual environment with pip.</source>
        <translation>Dieses Python kann keine virtuelle Umgebung mit pip anlegen.</translation>
    </message>
    <message>
        <source>This also applies to a call without that member.</source>
        <translation>Das gilt auch für einen Aufruf ohne dieses Feld.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>This cannot be undone. That something was erased is recorded, and what remains can still be verified. Runs in progress are kept.</source>
        <translation>Das lässt sich nicht rückgängig machen. Dass etwas gelöscht wurde, wird aufgezeichnet, und der Rest bleibt verifizierbar. Aktive Läufe bleiben erhalten.</translation>
    </message>
    <message>
        <source>This client can no longer start it.</source>
        <translation>Dieser Client kann es nicht mehr starten.</translation>
    </message>
    <message>
        <source>This computer has been asleep.</source>
        <translation>Dieser Computer war im Ruhezustand.</translation>
    </message>
    <message>
        <source>This file, in place of the clients' usual ones</source>
        <translation>Diese Datei statt der üblichen Dateien der Clients</translation>
    </message>
    <message>
        <source>This has more than %1 entries.</source>
        <translation>Dies hat mehr als %1 Einträge.</translation>
    </message>
    <message>
        <source>This holds keys or passwords.</source>
        <translation>Hier liegen Schlüssel oder Passwörter.</translation>
    </message>
    <message>
        <source>This holds sockets or pipes, through which the tool may be able to steer other programs.</source>
        <translation>Hier liegen Sockets oder Pipes, über die das Tool womöglich andere Programme steuern kann.</translation>
    </message>
    <message>
        <source>This is a folder, so it allows every program in it.</source>
        <translation>Dies ist ein Ordner, daher ist jedes Programm darin erlaubt.</translation>
    </message>
    <message>
        <source>This is all of your files, apart from known folders of keys and passwords.</source>
        <translation>Das sind alle Ihre Dateien, außer bekannten Ordnern mit Schlüsseln und Passwörtern.</translation>
    </message>
    <message>
        <source>This is on your own computer or network, where services often ask for no password.</source>
        <translation>Dies liegt auf Ihrem Computer oder in Ihrem Netz, wo Dienste oft kein Passwort verlangen.</translation>
    </message>
    <message>
        <source>This is what the file asks for.</source>
        <translation>Dies fordert die Datei an.</translation>
    </message>
    <message>
        <source>This kernel cannot stop a connection to a socket that lies inside a granted folder. That takes Landlock ABI 9.</source>
        <translation>Dieser Kernel kann keine Verbindung zu einem Socket verhindern, der in einem gewährten Ordner liegt. Dafür ist Landlock ABI 9 nötig.</translation>
    </message>
    <message>
        <source>This kernel has no Landlock.</source>
        <translation>Dieser Kernel hat kein Landlock.</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>This machine cannot hold a tool to this. The Doctor page says why.</source>
        <translation>Dieser Computer kann dies nicht durchsetzen. Die Seite „Diagnose“ nennt den Grund.</translation>
    </message>
    <message>
        <source>This machine does not have cgroup v2 at %1.</source>
        <translation>Dieser Computer hat unter %1 kein cgroup v2.</translation>
    </message>
    <message>
        <source>This makes a new one: glovebox update %1</source>
        <translation>So wird eine neue angelegt: glovebox update %1</translation>
    </message>
    <message>
        <source>This must be %1.</source>
        <translation>Dies muss %1 sein.</translation>
    </message>
    <message>
        <source>This project's files, in place of the user's</source>
        <translation>Die Dateien dieses Projekts statt der des Benutzers</translation>
    </message>
    <message>
        <source>This run's user namespace is not yours, so Glovebox cannot see the tool's open files. They are not counted, deleted ones escape the watched limits, and a write budget is not applied.</source>
        <translation>Der Benutzer-Namensraum dieses Laufs gehört nicht Ihnen, daher sieht Glovebox die offenen Dateien des Tools nicht. Sie werden nicht gezählt, gelöschte entgehen den überwachten Limits, und ein Schreibbudget gilt nicht.</translation>
    </message>
    <message>
        <source>This system cannot record them.</source>
        <translation>Dieses System kann sie nicht aufzeichnen.</translation>
    </message>
    <message>
        <source>This system does not tell which files a tool uses, so none are recorded, and no opens are counted.</source>
        <translation>Dieses System meldet nicht, welche Dateien ein Tool verwendet. Daher wird keine protokolliert und kein Öffnen gezählt.</translation>
    </message>
    <message>
        <source>This system gives each run the same process ids, so the locks and temporary files of two runs may collide.</source>
        <translation>Dieses System gibt jedem Lauf dieselben Prozess-IDs, daher können die Sperren und temporären Dateien zweier Läufe kollidieren.</translation>
    </message>
    <message>
        <source>This system has no such control.</source>
        <translation>Dieses System hat keine solche Schutzmaßnahme.</translation>
    </message>
    <message>
        <source>This tool cannot start.</source>
        <translation>Dieses Tool kann nicht starten.</translation>
    </message>
    <message>
        <source>This tool has none.</source>
        <translation>Dieses Tool hat keine.</translation>
    </message>
    <message>
        <source>This tool is disabled.</source>
        <translation>Dieses Tool ist deaktiviert.</translation>
    </message>
    <message>
        <source>This tool is in quarantine. No client can start it.</source>
        <translation>Dieses Tool ist in Quarantäne. Kein Client kann es starten.</translation>
    </message>
    <message>
        <source>This tool is read-only in Glovebox, and %1 is not known to only read. The user can change that with: glovebox configure %2 --read-only off</source>
        <translation>Dieses Tool darf in Glovebox nur lesen, und von %1 ist nicht bekannt, dass es nur liest. Der Benutzer kann das ändern mit: glovebox configure %2 --read-only off</translation>
    </message>
    <message>
        <source>This tool is read-only in Glovebox, so it cannot change %1. The user can change that with: glovebox configure %2 --read-only off</source>
        <translation>Dieses Tool darf in Glovebox nur lesen und kann %1 nicht ändern. Der Benutzer kann das ändern mit: glovebox configure %2 --read-only off</translation>
    </message>
    <message>
        <source>This tool now describes itself differently.</source>
        <translation>Dieses Tool beschreibt sich jetzt anders.</translation>
    </message>
    <message>
        <source>This tool raised an alert.</source>
        <translation>Dieses Tool hat einen Alarm ausgelöst.</translation>
    </message>
    <message>
        <source>This version has been withdrawn.</source>
        <translation>Diese Version wurde zurückgezogen.</translation>
    </message>
    <message>
        <source>This version is deprecated.</source>
        <translation>Diese Version ist als veraltet markiert.</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Time for a call</source>
        <translation>Zeit je Aufruf</translation>
    </message>
    <message>
        <source>Time for a run</source>
        <translation>Zeit je Lauf</translation>
    </message>
    <message>
        <source>Time for the run: %1. Time for a call: %2.</source>
        <translation>Zeit für den Lauf: %1. Zeit je Aufruf: %2.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>To break the chain: %1.</source>
        <translation>So unterbrechen Sie die Kette: %1.</translation>
    </message>
    <message>
        <source>To build a native module takes a C++ compiler, make, Python and the headers of Node.</source>
        <translation>Um ein natives Modul zu bauen, braucht es einen C++-Compiler, make, Python und die Header von Node.</translation>
    </message>
    <message>
        <source>To find its data, the server needs the variable %1=%2, which does not belong in a shared file.</source>
        <translation>Um seine Daten zu finden, braucht der Server die Variable %1=%2, die nicht in eine gemeinsame Datei gehört.</translation>
    </message>
    <message>
        <source>To go ahead without being asked, add --yes.</source>
        <translation>Um ohne Rückfrage fortzufahren, fügen Sie --yes hinzu.</translation>
    </message>
    <message>
        <source>To log in as a client takes its id and its secret.</source>
        <translation>Für die Anmeldung als Client sind dessen ID und Geheimnis nötig.</translation>
    </message>
    <message>
        <source>To run them, in a sandbox: glovebox update %1 %2 --allow-scripts</source>
        <translation>Um sie in einer Sandbox auszuführen: glovebox update %1 %2 --allow-scripts</translation>
    </message>
    <message>
        <source>To take it now: glovebox update %1 --fresh</source>
        <translation>Um sie jetzt zu nehmen: glovebox update %1 --fresh</translation>
    </message>
    <message>
        <source>To update them: glovebox update --all</source>
        <translation>Um sie zu aktualisieren: glovebox update --all</translation>
    </message>
    <message>
        <source>Tokens from any tool are turned back in this one's arguments. Its results are hidden too.</source>
        <translation>Tokens aller Tools werden in den Argumenten dieses Tools zurückverwandelt. Auch in seinen Ergebnissen wird verborgen.</translation>
    </message>
    <message>
        <source>Tokens in its arguments are turned back into addresses and numbers.</source>
        <translation>Tokens in seinen Argumenten werden in Adressen und Nummern zurückverwandelt.</translation>
    </message>
    <message>
        <source>Too many calls are under way.</source>
        <translation>Es laufen zu viele Aufrufe.</translation>
    </message>
    <message>
        <source>Too many calls are waiting for the user.</source>
        <translation>Zu viele Aufrufe warten auf den Benutzer.</translation>
    </message>
    <message>
        <source>Too many connections to the proxy have sent no request.</source>
        <translation>Zu viele Verbindungen zum Proxy haben keine Anfrage gesendet.</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>Zu viele offene Dateien</translation>
    </message>
    <message>
        <source>Too many requests are waiting for their answers.</source>
        <translation>Zu viele Anfragen warten auf ihre Antwort.</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Tool</translation>
    </message>
    <message>
        <source>Tool can read it</source>
        <translation>Für das Tool lesbar</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Tools</translation>
    </message>
    <message>
        <source>Tools and commands run on gVisor's kernel</source>
        <translation>Tools und Befehle laufen auf dem Kernel von gVisor</translation>
    </message>
    <message>
        <source>Tools can start again.</source>
        <translation>Tools können wieder starten.</translation>
    </message>
    <message>
        <source>Tools imported: %1 of %2.</source>
        <translation>Importierte Tools: %1 von %2.</translation>
    </message>
    <message>
        <source>Tools' names, between commas. The arguments of their calls are stored, encrypted.</source>
        <translation>Namen von Tools, durch Kommas getrennt. Die Argumente ihrer Aufrufe werden verschlüsselt gespeichert.</translation>
    </message>
    <message>
        <source>Total CPU time</source>
        <translation>CPU-Zeit insgesamt</translation>
    </message>
    <message>
        <source>Touched 48 MiB, with %1 and with %2.</source>
        <translation>48 MiB belegt, mit %1 und mit %2.</translation>
    </message>
    <message>
        <source>Trash</source>
        <translation>Papierkorb</translation>
    </message>
    <message>
        <source>Trials of creating a process and of executing a program were refused.</source>
        <translation>Versuche, einen Prozess zu erzeugen und ein Programm auszuführen, wurden verweigert.</translation>
    </message>
    <message>
        <source>Try A&amp;gain</source>
        <translation>Erneut &amp;versuchen</translation>
    </message>
    <message>
        <source>Try again and give an administrator's password.</source>
        <translation>Versuchen Sie es erneut und geben Sie das Passwort eines Administrators ein.</translation>
    </message>
    <message>
        <source>Try again later, or end the call with “glovebox stop %1”.</source>
        <translation>Versuchen Sie es später erneut, oder beenden Sie den Aufruf mit „glovebox stop %1“.</translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>Try again once it has restarted.</source>
        <translation>Versuchen Sie es nach seinem Neustart erneut.</translation>
    </message>
    <message>
        <source>Try again without --verbose.</source>
        <translation>Versuchen Sie es ohne --verbose erneut.</translation>
    </message>
    <message>
        <source>Try each server out and show the proposal, and no more</source>
        <translation>Jeden Server testen und den Vorschlag zeigen, mehr nicht</translation>
    </message>
    <message>
        <source>Trying</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Trying each control, once allowed and once forbidden…</source>
        <translation>Jede Schutzmaßnahme wird getestet, einmal erlaubt und einmal verboten …</translation>
    </message>
    <message>
        <source>Trying each server out</source>
        <translation>Jeder Server wird getestet</translation>
    </message>
    <message>
        <source>Trying it out</source>
        <translation>Wird getestet</translation>
    </message>
    <message>
        <source>Two tools are called “%1”.</source>
        <translation>Zwei Tools heißen „%1“.</translation>
    </message>
    <message>
        <source>Type it again, or rename what it names.</source>
        <translation>Geben Sie es erneut ein oder benennen Sie das Bezeichnete um.</translation>
    </message>
    <message>
        <source>Type one of those.</source>
        <translation>Geben Sie eine dieser Antworten ein.</translation>
    </message>
    <message>
        <source>Type one of those. Add “read-only” to let it change nothing.</source>
        <translation>Geben Sie eine dieser Antworten ein. Fügen Sie „read-only“ an, damit es nichts ändern kann.</translation>
    </message>
    <message>
        <source>Type the password in place of “…”.</source>
        <translation>Geben Sie anstelle von „…“ das Passwort ein.</translation>
    </message>
    <message>
        <source>USED</source>
        <translation>GENUTZT</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Nicht verfügbar</translation>
    </message>
    <message>
        <source>Under gVisor: %1</source>
        <translation>Unter gVisor: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undo Its Whole &amp;Run</source>
        <translation>Den ganzen &amp;Lauf rückgängig machen</translation>
    </message>
    <message>
        <source>Undo Run…</source>
        <translation>Lauf rückgängig machen …</translation>
    </message>
    <message>
        <source>Undo This &amp;Call</source>
        <translation>Diesen &amp;Aufruf rückgängig machen</translation>
    </message>
    <message>
        <source>Undo these changes?</source>
        <translation>Diese Änderungen rückgängig machen?</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Rückgängig gemacht</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Rückgängig…</translation>
    </message>
    <message>
        <source>Unload and remove %1.</source>
        <translation>%1 entladen und entfernen.</translation>
    </message>
    <message>
        <source>Unlock the keychain, and try again.</source>
        <translation>Entsperren Sie den Schlüsselbund und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Unlock the keychain, or stop recording arguments in Glovebox's settings.</source>
        <translation>Entsperren Sie den Schlüsselbund oder beenden Sie das Aufzeichnen von Argumenten in den Einstellungen von Glovebox.</translation>
    </message>
    <message>
        <source>Unlock your keychain and empty the trash, or add --force to leave the secret in the keychain.</source>
        <translation>Entsperren Sie Ihren Schlüsselbund und leeren Sie den Papierkorb, oder fügen Sie --force hinzu, um das Geheimnis im Schlüsselbund zu lassen.</translation>
    </message>
    <message>
        <source>Unlock your keychain or, if the secret is lost, put its value into the entry in the place of %1.</source>
        <translation>Entsperren Sie Ihren Schlüsselbund oder setzen Sie, falls das Geheimnis verloren ist, seinen Wert anstelle von %1 in den Eintrag ein.</translation>
    </message>
    <message>
        <source>Unlock your keychain, or choose another backup.</source>
        <translation>Entsperren Sie Ihren Schlüsselbund oder wählen Sie eine andere Sicherung.</translation>
    </message>
    <message>
        <source>Unlock your keychain, or delete %1 to begin again with new tokens.</source>
        <translation>Entsperren Sie Ihren Schlüsselbund oder löschen Sie %1, um mit neuen Tokens neu zu beginnen.</translation>
    </message>
    <message>
        <source>Unlock your keychain, or log in again.</source>
        <translation>Entsperren Sie Ihren Schlüsselbund oder melden Sie sich neu an.</translation>
    </message>
    <message>
        <source>Unlock your keychain, or set the secret again: %1</source>
        <translation>Entsperren Sie Ihren Schlüsselbund oder setzen Sie das Geheimnis neu: %1</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>Entpacken</translation>
    </message>
    <message>
        <source>Unprotected</source>
        <translation>Ungeschützt</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Unverifiziert</translation>
    </message>
    <message>
        <source>Unverified: it runs whatever is in %1 when it starts.</source>
        <translation>Unverifiziert: Es führt aus, was beim Start in %1 liegt.</translation>
    </message>
    <message>
        <source>Up to date, at %1</source>
        <translation>Aktuell, auf Stand %1</translation>
    </message>
    <message>
        <source>Update</source>
        <comment>noun</comment>
        <translation>Update</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>%1 aktualisieren</translation>
    </message>
    <message>
        <source>Update %1, or install the server with Glovebox and add it to the client.</source>
        <translation>Aktualisieren Sie %1, oder installieren Sie den Server mit Glovebox und fügen Sie ihn dem Client hinzu.</translation>
    </message>
    <message>
        <source>Update Glovebox, or ask the tool's publisher for a manifest that it can read.</source>
        <translation>Aktualisieren Sie Glovebox oder bitten Sie den Herausgeber des Tools um ein lesbares Manifest.</translation>
    </message>
    <message>
        <source>Update Glovebox.</source>
        <translation>Aktualisieren Sie Glovebox.</translation>
    </message>
    <message>
        <source>Update Glovebox. An AI client may still be able to use the tool.</source>
        <translation>Aktualisieren Sie Glovebox. Ein KI-Client kann das Tool womöglich trotzdem nutzen.</translation>
    </message>
    <message>
        <source>Update Glovebox. The file was left as it is.</source>
        <translation>Aktualisieren Sie Glovebox. Die Datei blieb unverändert.</translation>
    </message>
    <message>
        <source>Update every tool, each by itself</source>
        <translation>Alle Tools aktualisieren, jedes für sich</translation>
    </message>
    <message>
        <source>Update it again.</source>
        <translation>Aktualisieren Sie es erneut.</translation>
    </message>
    <message>
        <source>Update it, or install the server with Glovebox and add it to the client.</source>
        <translation>Aktualisieren Sie ihn, oder installieren Sie den Server mit Glovebox und fügen Sie diesen dem Client hinzu.</translation>
    </message>
    <message>
        <source>Update that tool by itself.</source>
        <translation>Aktualisieren Sie dieses Tool einzeln.</translation>
    </message>
    <message>
        <source>Update, export or import</source>
        <translation>Aktualisieren, exportieren oder importieren</translation>
    </message>
    <message>
        <source>Updated to %1.</source>
        <translation>Auf %1 aktualisiert.</translation>
    </message>
    <message>
        <source>Updated. To go back: glovebox rollback %1</source>
        <translation>Aktualisiert. Zurück geht es mit: glovebox rollback %1</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>Updates</translation>
    </message>
    <message>
        <source>Updating</source>
        <translation>Aktualisierung läuft</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>Use %1 Instead…</source>
        <translation>Durch %1 ersetzen …</translation>
    </message>
    <message>
        <source>Use a version of it that serves over standard input and output.</source>
        <translation>Verwenden Sie eine Version davon, die über Standardein- und -ausgabe antwortet.</translation>
    </message>
    <message>
        <source>Use far above a tool's habit</source>
        <translation>Nutzung weit über dem Üblichen</translation>
    </message>
    <message>
        <source>Use the secret “%1”</source>
        <translation>Das Geheimnis „%1“ verwenden</translation>
    </message>
    <message>
        <source>Use this function from an AI client.</source>
        <translation>Nutzen Sie diese Funktion aus einem KI-Client.</translation>
    </message>
    <message>
        <source>Use up to %1 letters, digits, dots, dashes and underscores, and begin with a letter or digit.</source>
        <translation>Verwenden Sie bis zu %1 Buchstaben, Ziffern, Punkte, Binde- und Unterstriche und beginnen Sie mit einem Buchstaben oder einer Ziffer.</translation>
    </message>
    <message>
        <source>Use yarn 2 or later, or start the server with npx.</source>
        <translation>Verwenden Sie yarn 2 oder neuer oder starten Sie den Server mit npx.</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Genutzt</translation>
    </message>
    <message>
        <source>User namespaces are switched off here (%1 is 0). %2</source>
        <translation>Benutzer-Namensräume sind hier ausgeschaltet (%1 ist 0). %2</translation>
    </message>
    <message>
        <source>VERSION</source>
        <translation>VERSION</translation>
    </message>
    <message>
        <source>Value (not shown):</source>
        <translation>Wert (wird nicht angezeigt):</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Verified: every file is as it was installed.</source>
        <translation>Verifiziert: Alle Dateien sind wie bei der Installation.</translation>
    </message>
    <message>
        <source>Verify Its Files</source>
        <translation>Dateien verifizieren</translation>
    </message>
    <message>
        <source>Verifying the logs…</source>
        <translation>Protokolle werden verifiziert …</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Version %1 is installed from %2, which is what %3 would run.</source>
        <translation>Version %1 wird von %2 installiert. Diese würde auch %3 ausführen.</translation>
    </message>
    <message>
        <source>Version %1 of %2 comes only as source, and building it runs its code.</source>
        <translation>Version %1 von %2 gibt es nur als Quellcode, und beim Bauen wird ihr Code ausgeführt.</translation>
    </message>
    <message>
        <source>Version %1 stays in use. </source>
        <translation>Version %1 bleibt in Gebrauch. </translation>
    </message>
    <message>
        <source>Version %1 waits until it is %2 old.</source>
        <translation>Version %1 wartet, bis sie %2 alt ist.</translation>
    </message>
    <message>
        <source>Version %1 was installed and started under these permissions. Its calls need its service, and were not tried.</source>
        <translation>Version %1 wurde mit diesen Berechtigungen installiert und gestartet. Aufrufe brauchen den zugehörigen Dienst und wurden nicht getestet.</translation>
    </message>
    <message>
        <source>Version %1 was installed, started and called under these permissions. Any online service was a mock.</source>
        <translation>Version %1 wurde mit diesen Berechtigungen installiert, gestartet und aufgerufen. Etwaige Onlinedienste waren simuliert.</translation>
    </message>
    <message>
        <source>Version %1 was left out, as it was less than %2 old. To take it, update with fresh releases (“--fresh”).</source>
        <translation>Version %1 wurde ausgelassen, da sie jünger als %2 war. Um sie zu nehmen, aktualisieren Sie mit frischen Versionen („--fresh“).</translation>
    </message>
    <message>
        <source>Version %1 · %2</source>
        <translation>Version %1 · %2</translation>
    </message>
    <message>
        <source>Version %1 → %2</source>
        <translation>Version %1 → %2</translation>
    </message>
    <message>
        <source>Version Restored</source>
        <translation>Version wiederhergestellt</translation>
    </message>
    <message>
        <source>Visit that address.</source>
        <translation>Öffnen Sie diese Adresse.</translation>
    </message>
    <message>
        <source>Visit this address:</source>
        <translation>Rufen Sie diese Adresse auf:</translation>
    </message>
    <message>
        <source>WHAT HAPPENED</source>
        <translation>WAS GESCHAH</translation>
    </message>
    <message>
        <source>Wait a moment. The user can raise it with “glovebox configure %1 --rate”.</source>
        <translation>Warten Sie einen Moment. Der Benutzer kann es mit „glovebox configure %1 --rate“ erhöhen.</translation>
    </message>
    <message>
        <source>Wait for their answers, and send this one again.</source>
        <translation>Warten Sie auf deren Antworten und senden Sie diesen erneut.</translation>
    </message>
    <message>
        <source>Wait for their answers.</source>
        <translation>Warten Sie auf deren Antworten.</translation>
    </message>
    <message>
        <source>Wait, or take fresh releases too.</source>
        <translation>Warten Sie, oder nehmen Sie auch frische Versionen.</translation>
    </message>
    <message>
        <source>Wait, or take fresh releases with “--fresh”.</source>
        <translation>Warten Sie, oder nehmen Sie frische Versionen mit „--fresh“.</translation>
    </message>
    <message>
        <source>Waited, with %1 and with %2.</source>
        <translation>Gewartet, mit %1 und mit %2.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Waiting for the browser</source>
        <translation>Warten auf den Browser</translation>
    </message>
    <message>
        <source>Waiting for the keychain…</source>
        <translation>Warten auf den Schlüsselbund …</translation>
    </message>
    <message>
        <source>Waiting for the tool to list what it offers.</source>
        <translation>Warten, bis das Tool sein Angebot auflistet.</translation>
    </message>
    <message>
        <source>Waiting for the tool…</source>
        <translation>Warten auf das Tool …</translation>
    </message>
    <message>
        <source>Waiting for tools' questions. Ctrl+C ends this.</source>
        <translation>Warten auf Fragen von Tools. Strg+C beendet dies.</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>Wartet auf Ihre Antwort</translation>
    </message>
    <message>
        <source>Waiting for your keychain, which may ask for its password</source>
        <translation>Warten auf Ihren Schlüsselbund, der eventuell nach seinem Passwort fragt</translation>
    </message>
    <message>
        <source>Waiting for your review</source>
        <translation>Wartet auf Ihre Prüfung</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Warning: %1: %2</source>
        <translation>Warnung: %1: %2</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Überwacht</translation>
    </message>
    <message>
        <source>Well-known servers, each with the least that it needs. You can also drop a tool's file or folder here.</source>
        <translation>Bekannte Server, jeder nur mit dem Nötigsten. Sie können auch die Datei oder den Ordner eines Tools hier ablegen.</translation>
    </message>
    <message>
        <source>What Protect did</source>
        <translation>Was „Schützen“ getan hat</translation>
    </message>
    <message>
        <source>What a call creates, changes, renames or deletes in a granted folder appears here, and can be undone.</source>
        <translation>Was ein Aufruf in einem gewährten Ordner erstellt, ändert, umbenennt oder löscht, erscheint hier und lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>What cannot be</source>
        <translation>Was sich nicht absichern lässt</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>What every run did and was refused, whoever started it.</source>
        <translation>Was jeder Lauf tat und was ihm verweigert wurde, egal wer ihn startete.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>What is guarded</source>
        <translation>Was abgesichert ist</translation>
    </message>
    <message>
        <source>What is new or changed is withheld from clients until you approve it.</source>
        <translation>Neues und Geändertes wird vor Clients zurückgehalten, bis Sie es genehmigen.</translation>
    </message>
    <message>
        <source>What is there now is kept in the journal. A file that has changed since is left alone.</source>
        <translation>Der jetzige Stand wird im Journal aufbewahrt. Eine Datei, die seitdem geändert wurde, bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>What is to become of the entries of “%1”?</source>
        <translation>Was soll mit den Einträgen von „%1“ geschehen?</translation>
    </message>
    <message>
        <source>What it does without</source>
        <translation>Worauf es verzichtet</translation>
    </message>
    <message>
        <source>What it runs then cannot be read here. It stays in the sandbox.</source>
        <translation>Was es dann ausführt, ist hier nicht erkennbar. Es bleibt in der Sandbox.</translation>
    </message>
    <message>
        <source>What it saved under Glovebox is now in %1.</source>
        <translation>Was der Server unter Glovebox gespeichert hat, liegt jetzt in %1.</translation>
    </message>
    <message>
        <source>What its replacement saved stays in %1.</source>
        <translation>Was sein Ersatz gespeichert hat, bleibt in %1.</translation>
    </message>
    <message>
        <source>What may “%1” do in %2?</source>
        <translation>Was darf „%1“ in %2 tun?</translation>
    </message>
    <message>
        <source>What more it asks for</source>
        <translation>Was es zusätzlich anfordert</translation>
    </message>
    <message>
        <source>What starts it without Glovebox, after --</source>
        <translation>Was ihn ohne Glovebox startet, nach --</translation>
    </message>
    <message>
        <source>What the client calls the server</source>
        <translation>Wie der Client den Server nennt</translation>
    </message>
    <message>
        <source>What the file does not bring along</source>
        <translation>Was die Datei nicht mitbringt</translation>
    </message>
    <message>
        <source>What the tool keeps only in memory is lost then.</source>
        <translation>Was das Tool nur im Arbeitsspeicher hält, geht dann verloren.</translation>
    </message>
    <message>
        <source>What the tool prints beside its answers appears here.</source>
        <translation>Hier erscheint, was das Tool neben seinen Antworten ausgibt.</translation>
    </message>
    <message>
        <source>What the tool writes here can later run outside the sandbox.</source>
        <translation>Was das Tool hier schreibt, kann später außerhalb der Sandbox laufen.</translation>
    </message>
    <message>
        <source>What the tool wrote is no longer there.</source>
        <translation>Was das Tool geschrieben hat, ist nicht mehr da.</translation>
    </message>
    <message>
        <source>What this replaced is kept in %1</source>
        <translation>Was dabei ersetzt wurde, liegt in %1</translation>
    </message>
    <message>
        <source>What to call the tool</source>
        <translation>Wie das Tool heißen soll</translation>
    </message>
    <message>
        <source>What was granted for %1 is revoked:</source>
        <translation>Was für %1 gewährt wurde, ist entzogen:</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>Was sich ändern wird</translation>
    </message>
    <message>
        <source>What you ask of the tool here is listed until you quit, and can be replayed.</source>
        <translation>Ihre Anfragen an das Tool stehen hier, bis Sie Glovebox beenden, und lassen sich wiederholen.</translation>
    </message>
    <message>
        <source>What “glovebox export” wrote</source>
        <translation>Was „glovebox export“ geschrieben hat</translation>
    </message>
    <message>
        <source>When a tool is refused something or hits a limit, even while this window is closed.</source>
        <translation>Wenn einem Tool etwas verweigert wird oder es ein Limit erreicht, auch bei geschlossenem Fenster.</translation>
    </message>
    <message>
        <source>Where a stranger's text could send your data out</source>
        <translation>Wo der Text eines Fremden Ihre Daten hinaussenden könnte</translation>
    </message>
    <message>
        <source>Where that control fails, the tool can read and change all that you can.</source>
        <translation>Wo diese Schutzmaßnahme versagt, kann das Tool alles lesen und ändern, was Sie können.</translation>
    </message>
    <message>
        <source>Where that control fails, the tool can send all that it can read to anybody.</source>
        <translation>Wo diese Schutzmaßnahme versagt, kann das Tool alles, was es lesen kann, an jeden senden.</translation>
    </message>
    <message>
        <source>Where the sandbox falls short</source>
        <translation>Wo die Sandbox nicht ausreicht</translation>
    </message>
    <message>
        <source>Where the sandbox falls short, for installs and new tools</source>
        <translation>Wo die Sandbox nicht ausreicht, für Installationen und neue Tools</translation>
    </message>
    <message>
        <source>Where tools come from</source>
        <translation>Woher Tools kommen</translation>
    </message>
    <message>
        <source>Where two versions differed, the other is kept as %1.</source>
        <translation>Wo sich zwei Versionen unterschieden, bleibt die andere als %1 erhalten.</translation>
    </message>
    <message>
        <source>Where “%1” may go</source>
        <translation>Wohin „%1“ gehen darf</translation>
    </message>
    <message>
        <source>Which client's entry this is; “glovebox clients” writes it</source>
        <translation>Zu welchem Client dieser Eintrag gehört; „glovebox clients“ trägt das ein</translation>
    </message>
    <message>
        <source>Which to start, if it has several programs</source>
        <translation>Welches Programm startet, falls es mehrere hat</translation>
    </message>
    <message>
        <source>While the tool runs, here or for an AI client, this page shows what it uses.</source>
        <translation>Während das Tool läuft, hier oder für einen KI-Client, zeigt diese Seite seinen Verbrauch.</translation>
    </message>
    <message>
        <source>With all of your files and tokens in reach: %1.</source>
        <translation>Mit Zugriff auf all Ihre Dateien und Tokens: %1.</translation>
    </message>
    <message>
        <source>With clients</source>
        <translation>Mit Clients</translation>
    </message>
    <message>
        <source>With that it got further, and it also asks for:</source>
        <translation>Damit kam er weiter, und er fordert außerdem an:</translation>
    </message>
    <message>
        <source>With the engine's socket it can do all that root can.</source>
        <translation>Mit dem Socket der Engine kann es alles, was root kann.</translation>
    </message>
    <message>
        <source>With “%1”, it asks to be taken for another request.</source>
        <translation>Mit „%1“ verlangt sie, als andere Anfrage zu gelten.</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Zurückgezogen</translation>
    </message>
    <message>
        <source>Withhold definitions that change, until they are approved</source>
        <translation>Geänderte Definitionen zurückhalten, bis sie genehmigt sind</translation>
    </message>
    <message>
        <source>Without this, the tool is not imported.</source>
        <translation>Ohne dies wird das Tool nicht importiert.</translation>
    </message>
    <message>
        <source>Words to look for; none lists the whole catalogue</source>
        <translation>Suchwörter; ohne Angabe wird der ganze Katalog aufgelistet</translation>
    </message>
    <message>
        <source>Work in %1</source>
        <translation>In %1 arbeiten</translation>
    </message>
    <message>
        <source>Works with customers, payments, invoices and subscriptions.</source>
        <translation>Arbeitet mit Kunden, Zahlungen, Rechnungen und Abonnements.</translation>
    </message>
    <message>
        <source>Works with projects, issues and merge requests.</source>
        <translation>Arbeitet mit Projekten, Issues und Merge Requests.</translation>
    </message>
    <message>
        <source>Works with repositories, issues and pull requests.</source>
        <translation>Arbeitet mit Repositorys, Issues und Pull Requests.</translation>
    </message>
    <message>
        <source>Works with stories, epics and iterations.</source>
        <translation>Arbeitet mit Storys, Epics und Iterationen.</translation>
    </message>
    <message>
        <source>Write %1, which delegates the cpu, memory and pids controllers to each user from their next login, and have systemd reload.</source>
        <translation>%1 schreiben, was die Controller cpu, memory und pids ab der nächsten Anmeldung an jeden Benutzer delegiert, und systemd neu laden.</translation>
    </message>
    <message>
        <source>Write FUNCTION.MEMBER=PATTERN, such as 'create_issue.repo=acme/*'.</source>
        <translation>Schreiben Sie FUNKTION.FELD=MUSTER, etwa 'create_issue.repo=acme/*'.</translation>
    </message>
    <message>
        <source>Write HOST=ADDRESS, such as db.example.com=10.0.0.5.</source>
        <translation>Schreiben Sie HOST=ADRESSE, etwa db.example.com=10.0.0.5.</translation>
    </message>
    <message>
        <source>Write KEY=VALUE, with one of: %1.</source>
        <translation>Schreiben Sie KEY=VALUE mit einem von: %1.</translation>
    </message>
    <message>
        <source>Write METHOD HOST[:PORT]/PATH, such as 'GET api.github.com/repos/acme/**'.</source>
        <translation>Schreiben Sie METHODE HOST[:PORT]/PFAD, etwa 'GET api.github.com/repos/acme/**'.</translation>
    </message>
    <message>
        <source>Write NAME=VALUE, with no space before the =.</source>
        <translation>Schreiben Sie NAME=WERT, ohne Leerzeichen vor dem =.</translation>
    </message>
    <message>
        <source>Write NAME=allow, NAME=ask or NAME=off.</source>
        <translation>Schreiben Sie NAME=allow, NAME=ask oder NAME=off.</translation>
    </message>
    <message>
        <source>Write YOUR-PATH:PATH-IN-IMAGE, with :ro after it for reading alone.</source>
        <translation>Schreiben Sie IHR-PFAD:PFAD-IM-IMAGE, mit :ro dahinter für reines Lesen.</translation>
    </message>
    <message>
        <source>Write [REGISTRY/]NAME[:TAG][@sha256:DIGEST], with the name in lower case.</source>
        <translation>Schreiben Sie [REGISTRY/]NAME[:TAG][@sha256:DIGEST], den Namen in Kleinbuchstaben.</translation>
    </message>
    <message>
        <source>Write a diagnostic log</source>
        <translation>Ein Diagnoseprotokoll schreiben</translation>
    </message>
    <message>
        <source>Write a host's own name or address, or *.DOMAIN.</source>
        <translation>Schreiben Sie den Namen oder die Adresse eines Hosts oder *.DOMAIN.</translation>
    </message>
    <message>
        <source>Write a name such as api.example.com, with no scheme or path, or an address in full.</source>
        <translation>Schreiben Sie einen Namen wie api.example.com, ohne Schema und Pfad, oder eine vollständige Adresse.</translation>
    </message>
    <message>
        <source>Write a number and a unit, such as 3d or 12h, up to a year; or none.</source>
        <translation>Schreiben Sie Zahl und Einheit, etwa 3d oder 12h, bis zu einem Jahr; oder none.</translation>
    </message>
    <message>
        <source>Write a number and a unit, such as 512M or 1.5G.</source>
        <translation>Schreiben Sie eine Zahl mit Einheit, etwa 512M oder 1.5G.</translation>
    </message>
    <message>
        <source>Write a number and a unit, such as 90s or 5m.</source>
        <translation>Schreiben Sie eine Zahl mit Einheit, etwa 90s oder 5m.</translation>
    </message>
    <message>
        <source>Write a number from 1 to 65535.</source>
        <translation>Schreiben Sie eine Zahl von 1 bis 65535.</translation>
    </message>
    <message>
        <source>Write a share of one core, such as 50% or 200%.</source>
        <translation>Schreiben Sie den Anteil eines Kerns, etwa 50% oder 200%.</translation>
    </message>
    <message>
        <source>Write a whole path, outside /proc, /dev and /sys.</source>
        <translation>Schreiben Sie einen vollständigen Pfad außerhalb von /proc, /dev und /sys.</translation>
    </message>
    <message>
        <source>Write and load %1, an AppArmor profile that lets Glovebox's launcher use user namespaces.</source>
        <translation>%1 schreiben und laden: ein AppArmor-Profil, das dem Starter von Glovebox Benutzer-Namensräume erlaubt.</translation>
    </message>
    <message>
        <source>Write announce or ask.</source>
        <translation>Schreiben Sie announce oder ask.</translation>
    </message>
    <message>
        <source>Write digits only, such as 256.</source>
        <translation>Schreiben Sie nur Ziffern, etwa 256.</translation>
    </message>
    <message>
        <source>Write each member once, in the protocol's spelling, on one line.</source>
        <translation>Schreiben Sie jedes Element einmal, in der Schreibweise des Protokolls, in einer Zeile.</translation>
    </message>
    <message>
        <source>Write eager or on-demand.</source>
        <translation>Schreiben Sie eager oder on-demand.</translation>
    </message>
    <message>
        <source>Write filesystem or network.</source>
        <translation>Schreiben Sie filesystem oder network.</translation>
    </message>
    <message>
        <source>Write git+https://HOST/PATH, with @BRANCH, @TAG or @COMMIT and #subdirectory=FOLDER after it if you want them.</source>
        <translation>Schreiben Sie git+https://HOST/PATH, bei Bedarf gefolgt von @BRANCH, @TAG oder @COMMIT und #subdirectory=FOLDER.</translation>
    </message>
    <message>
        <source>Write hub:ORG/NAME@REF, where REF is a version, a commit or sha256:HEX.</source>
        <translation>Schreiben Sie hub:ORG/NAME@REF, wobei REF eine Version, ein Commit oder sha256:HEX ist.</translation>
    </message>
    <message>
        <source>Write it after --, as in “glovebox exec -- ls”.</source>
        <translation>Schreiben Sie ihn nach --, wie in „glovebox exec -- ls“.</translation>
    </message>
    <message>
        <source>Write it as 2026-01-31, or 2026-01-31T18:00.</source>
        <translation>Schreiben Sie es als 2026-01-31 oder 2026-01-31T18:00.</translation>
    </message>
    <message>
        <source>Write it as 2h, 7d, yesterday, 14:30 or 2026-12-24.</source>
        <translation>Schreiben Sie es als 2h, 7d, yesterday, 14:30 oder 2026-12-24.</translation>
    </message>
    <message>
        <source>Write it as 90d or 512M, or “none” for no bound.</source>
        <translation>Schreiben Sie es als 90d oder 512M, oder „none“ für unbegrenzt.</translation>
    </message>
    <message>
        <source>Write it as memory=1G. “glovebox grant --help” lists the limits.</source>
        <translation>Schreiben Sie es als memory=1G. „glovebox grant --help“ listet die Limits auf.</translation>
    </message>
    <message>
        <source>Write it as remote:https://HOST/PATH.</source>
        <translation>Schreiben Sie es als remote:https://HOST/PATH.</translation>
    </message>
    <message>
        <source>Write it as the client's own documentation does, or edit it by hand.</source>
        <translation>Schreiben Sie es wie in der Dokumentation des Clients oder bearbeiten Sie es von Hand.</translation>
    </message>
    <message>
        <source>Write it as “Name: value”, or give the name alone and set its value as a secret.</source>
        <translation>Schreiben Sie ihn als „Name: Wert“ oder geben Sie nur den Namen an und setzen Sie seinen Wert als Geheimnis.</translation>
    </message>
    <message>
        <source>Write it as “glovebox search” shows it: registry:NAMESPACE/NAME[@VERSION].</source>
        <translation>Schreiben Sie ihn, wie „glovebox search“ ihn zeigt: registry:NAMESPACE/NAME[@VERSION].</translation>
    </message>
    <message>
        <source>Write it in the place of %1, in a copy of the file.</source>
        <translation>Tragen Sie sie in einer Kopie der Datei anstelle von %1 ein.</translation>
    </message>
    <message>
        <source>Write it like %1.</source>
        <translation>Schreiben Sie es wie %1.</translation>
    </message>
    <message>
        <source>Write it out in full, without “&amp;”, “*”, “&lt;&lt;” or “!”.</source>
        <translation>Schreiben Sie es vollständig aus, ohne „&amp;“, „*“, „&lt;&lt;“ oder „!“.</translation>
    </message>
    <message>
        <source>Write it there, and not to standard output</source>
        <translation>Dorthin statt auf die Standardausgabe schreiben</translation>
    </message>
    <message>
        <source>Write list, protect, restore, add, off, entry, refresh or backups.</source>
        <translation>Schreiben Sie list, protect, restore, add, off, entry, refresh oder backups.</translation>
    </message>
    <message>
        <source>Write manifests for a cluster, of the tools that are images</source>
        <translation>Manifeste für einen Cluster schreiben, von den Tools, die Images sind</translation>
    </message>
    <message>
        <source>Write native or gvisor.</source>
        <translation>Schreiben Sie native oder gvisor.</translation>
    </message>
    <message>
        <source>Write npm:PACKAGE or npm:@SCOPE/PACKAGE, with @VERSION after it if you want one.</source>
        <translation>Schreiben Sie npm:PACKAGE oder npm:@SCOPE/PACKAGE, bei Bedarf gefolgt von @VERSION.</translation>
    </message>
    <message>
        <source>Write on or off.</source>
        <translation>Schreiben Sie on oder off.</translation>
    </message>
    <message>
        <source>Write only “-e NAME” there, and the value in the entry's “env”.</source>
        <translation>Schreiben Sie dort nur „-e NAME“, und den Wert in „env“ des Eintrags.</translation>
    </message>
    <message>
        <source>Write pypi:PACKAGE, with ==VERSION after it if you want one.</source>
        <translation>Schreiben Sie pypi:PACKAGE, bei Bedarf gefolgt von ==VERSION.</translation>
    </message>
    <message>
        <source>Write show, hide or restore.</source>
        <translation>Schreiben Sie show, hide oder restore.</translation>
    </message>
    <message>
        <source>Write syslog, journal, tcp://HOST:PORT, udp://ADDRESS:PORT with an IPv4 address, or none.</source>
        <translation>Schreiben Sie syslog, journal, tcp://HOST:PORT, udp://ADDRESS:PORT mit einer IPv4-Adresse oder none.</translation>
    </message>
    <message>
        <source>Write system, light or dark.</source>
        <translation>Schreiben Sie system, light oder dark.</translation>
    </message>
    <message>
        <source>Write that path as the entry's “command”.</source>
        <translation>Tragen Sie diesen Pfad als „command“ des Eintrags ein.</translation>
    </message>
    <message>
        <source>Write the host into the entry, or protect it from a shell that has that variable.</source>
        <translation>Schreiben Sie den Host in den Eintrag oder schützen Sie ihn aus einer Shell heraus, die diese Variable hat.</translation>
    </message>
    <message>
        <source>Write the program's whole path as “command”, and its arguments as “args”.</source>
        <translation>Schreiben Sie den vollständigen Pfad des Programms als „command“ und seine Argumente als „args“.</translation>
    </message>
    <message>
        <source>Write the value itself into the entry's “env”. Protect makes a secret of a token.</source>
        <translation>Schreiben Sie den Wert selbst in „env“ des Eintrags. „Schützen“ macht aus einem Token ein Geheimnis.</translation>
    </message>
    <message>
        <source>Write them as {"name": "value"}.</source>
        <translation>Schreiben Sie sie als {"name": "value"}.</translation>
    </message>
    <message>
        <source>Write tools to one file, without their secrets</source>
        <translation>Tools in eine Datei schreiben, ohne ihre Geheimnisse</translation>
    </message>
    <message>
        <source>Write “glovebox clients %1 TOOL --client cursor”, or name the file with --config.</source>
        <translation>Schreiben Sie „glovebox clients %1 TOOL --client cursor“ oder geben Sie die Datei mit --config an.</translation>
    </message>
    <message>
        <source>Write “glovebox clients backups --client cursor --show 1”, or name the file with --config.</source>
        <translation>Schreiben Sie „glovebox clients backups --client cursor --show 1“ oder nennen Sie die Datei mit --config.</translation>
    </message>
    <message>
        <source>Write “glovebox wrap -- COMMAND”.</source>
        <translation>Schreiben Sie „glovebox wrap -- COMMAND“.</translation>
    </message>
    <message>
        <source>Write “list”, “restore NAME”, or “empty” with or without a name.</source>
        <translation>Schreiben Sie „list“, „restore NAME“ oder „empty“ mit oder ohne Namen.</translation>
    </message>
    <message>
        <source>Write “set” with or without --host, “bind” with it, or “list”, “unbind” or “unset” without it.</source>
        <translation>Schreiben Sie „set“ mit oder ohne --host, „bind“ mit dieser Option oder „list“, „unbind“ oder „unset“ ohne sie.</translation>
    </message>
    <message>
        <source>Written to grants</source>
        <translation>Schreibmenge in gewährten Ordnern</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 schreiben</translation>
    </message>
    <message>
        <source>Wrote 8 MiB, with %1 and with %2.</source>
        <translation>8 MiB geschrieben, mit %1 und mit %2.</translation>
    </message>
    <message>
        <source>You allowed %1</source>
        <translation>Sie haben %1 erlaubt</translation>
    </message>
    <message>
        <source>You allowed install scripts. They run in a sandbox.</source>
        <translation>Sie haben Installationsskripte erlaubt. Sie laufen in einer Sandbox.</translation>
    </message>
    <message>
        <source>You are asked before a call that could send private data out</source>
        <translation>Sie werden vor einem Aufruf gefragt, der private Daten hinaussenden könnte</translation>
    </message>
    <message>
        <source>You are asked once for each project that it is used in.</source>
        <translation>Sie werden für jedes Projekt, in dem es genutzt wird, einmal gefragt.</translation>
    </message>
    <message>
        <source>You are asked once for each project, and a run sees only its own</source>
        <translation>Sie werden einmal je Projekt gefragt, und ein Lauf sieht nur sein eigenes</translation>
    </message>
    <message>
        <source>You are asked when it tries one.</source>
        <translation>Sie werden gefragt, wenn es einen erreichen will.</translation>
    </message>
    <message>
        <source>You denied %1</source>
        <translation>Sie haben %1 abgelehnt</translation>
    </message>
    <message>
        <source>You erased records. Runs: %1, others: %2</source>
        <translation>Sie haben Aufzeichnungen gelöscht. Läufe: %1, andere: %2</translation>
    </message>
    <message>
        <source>You put it in quarantine.</source>
        <translation>Sie haben es in Quarantäne gesetzt.</translation>
    </message>
    <message>
        <source>You review where the tool came from, and what it asks for, before it starts.</source>
        <translation>Bevor das Tool startet, prüfen Sie, woher es stammt und was es anfordert.</translation>
    </message>
    <message>
        <source>You will be asked once for each project that it is used in.</source>
        <translation>Sie werden für jedes Projekt, in dem es genutzt wird, einmal gefragt.</translation>
    </message>
    <message>
        <source>Your AI client sees tokens in the place of e-mail addresses, telephone and card numbers.</source>
        <translation>Ihr KI-Client sieht Tokens anstelle von E-Mail-Adressen, Telefon- und Kartennummern.</translation>
    </message>
    <message>
        <source>Your administrator %1.</source>
        <translation>Ihr Administrator %1.</translation>
    </message>
    <message>
        <source>Your administrator allows at most %1.</source>
        <translation>Ihr Administrator erlaubt höchstens %1.</translation>
    </message>
    <message>
        <source>Your administrator keeps “%1” read-only.</source>
        <translation>Ihr Administrator lässt „%1“ nur lesen.</translation>
    </message>
    <message>
        <source>Your answer is for those that are ticked. The others are denied.</source>
        <translation>Ihre Antwort gilt für die angehakten. Die anderen werden abgelehnt.</translation>
    </message>
    <message>
        <source>Your other processes</source>
        <translation>Ihre anderen Prozesse</translation>
    </message>
    <message>
        <source>Your private entry in %1 takes its place.</source>
        <translation>Ihr privater Eintrag in %1 tritt an seine Stelle.</translation>
    </message>
    <message>
        <source>Your private entry stays in %1, as it differs from the shared one.</source>
        <translation>Ihr privater Eintrag bleibt in %1, da er vom gemeinsamen abweicht.</translation>
    </message>
    <message>
        <source>Your uv.toml gives “uv pip” other indexes than uvx, so uv cannot be asked what uvx would run.</source>
        <translation>Ihre uv.toml gibt „uv pip“ andere Indizes als uvx, daher lässt sich uv nicht fragen, was uvx ausführen würde.</translation>
    </message>
    <message>
        <source>a backslash has to be doubled</source>
        <translation>ein Backslash muss verdoppelt werden</translation>
    </message>
    <message>
        <source>a character that is not percent-encoded</source>
        <translation>ein Zeichen ohne Prozentkodierung</translation>
    </message>
    <message>
        <source>a closing quote is missing</source>
        <translation>ein schließendes Anführungszeichen fehlt</translation>
    </message>
    <message>
        <source>a colon was expected</source>
        <translation>ein Doppelpunkt wurde erwartet</translation>
    </message>
    <message>
        <source>a comma or “%1” was expected</source>
        <translation>ein Komma oder „%1“ wurde erwartet</translation>
    </message>
    <message>
        <source>a control character</source>
        <translation>ein Steuerzeichen</translation>
    </message>
    <message>
        <source>a list of at most %1 texts</source>
        <translation>eine Liste von höchstens %1 Texten</translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation>eine Liste von Texten</translation>
    </message>
    <message>
        <source>a name and a colon were expected</source>
        <translation>ein Name und ein Doppelpunkt wurden erwartet</translation>
    </message>
    <message>
        <source>a name in double quotes was expected</source>
        <translation>ein Name in doppelten Anführungszeichen wurde erwartet</translation>
    </message>
    <message>
        <source>a package's name, with its version and its digest</source>
        <translation>der Name eines Pakets mit seiner Version und seiner Prüfsumme</translation>
    </message>
    <message>
        <source>a part of the image</source>
        <translation>einem Teil des Images</translation>
    </message>
    <message>
        <source>a path within the project</source>
        <translation>ein Pfad innerhalb des Projekts</translation>
    </message>
    <message>
        <source>a path within the tool's folder</source>
        <translation>ein Pfad im Ordner des Tools</translation>
    </message>
    <message>
        <source>a source, such as npm:PACKAGE</source>
        <translation>eine Quelle wie npm:PACKAGE</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>ein Text</translation>
    </message>
    <message>
        <source>a text of at most %1 characters, without NUL</source>
        <translation>ein Text von höchstens %1 Zeichen ohne NUL</translation>
    </message>
    <message>
        <source>a tool that can write there can get at Glovebox, or make your computer run its code later.</source>
        <translation>Ein Tool, das dort schreiben kann, kommt an Glovebox heran oder kann Ihren Computer später seinen Code ausführen lassen.</translation>
    </message>
    <message>
        <source>a value was expected</source>
        <translation>ein Wert wurde erwartet</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>eine ganze Zahl von 0 bis %1</translation>
    </message>
    <message>
        <source>absolute paths, which “%1” is not</source>
        <translation>absolute Pfade, was „%1“ nicht ist</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>erlaubt</translation>
    </message>
    <message>
        <source>allowed, refused or failed</source>
        <translation>allowed, refused oder failed</translation>
    </message>
    <message>
        <source>allows at most %1 for “%2”</source>
        <translation>erlaubt für „%2“ höchstens %1</translation>
    </message>
    <message>
        <source>allows only tools whose origin a hub gives as %1</source>
        <translation>erlaubt nur Tools, deren Herkunft ein Hub mit %1 angibt</translation>
    </message>
    <message>
        <source>an escape is not valid</source>
        <translation>eine Escape-Sequenz ist ungültig</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>an object has more than %1 members</source>
        <translation>ein Objekt hat mehr als %1 Elemente</translation>
    </message>
    <message>
        <source>another program keeps it locked</source>
        <translation>ein anderes Programm hält es gesperrt</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>at most %1 paths, each relative to the project</source>
        <translation>höchstens %1 Pfade, jeweils relativ zum Projekt</translation>
    </message>
    <message>
        <source>bound to a header or to a query key, not to both</source>
        <translation>entweder an einen Header oder an einen Query-Parameter gebunden</translation>
    </message>
    <message>
        <source>bun takes the package from %1. npm, with which Glovebox installs, does not get it there.</source>
        <translation>bun bezieht das Paket von %1. npm, mit dem Glovebox installiert, bezieht es nicht von dort.</translation>
    </message>
    <message>
        <source>bytes that are not UTF-8</source>
        <translation>Bytes, die kein UTF-8 sind</translation>
    </message>
    <message numerus="yes">
        <source>changed %Ln files</source>
        <translation>
            <numerusform>%Ln Datei geändert</numerusform>
            <numerusform>%Ln Dateien geändert</numerusform>
        </translation>
    </message>
    <message>
        <source>commit %1</source>
        <translation>Commit %1</translation>
    </message>
    <message>
        <source>declared, because a placeholder names it</source>
        <translation>deklariert, da ein Platzhalter darauf verweist</translation>
    </message>
    <message>
        <source>does not allow tools from %1</source>
        <translation>erlaubt keine Tools aus %1</translation>
    </message>
    <message>
        <source>during %1</source>
        <translation>während %1</translation>
    </message>
    <message>
        <source>ended: %1</source>
        <translation>beendet: %1</translation>
    </message>
    <message>
        <source>failed, %1</source>
        <translation>fehlgeschlagen, %1</translation>
    </message>
    <message>
        <source>forbids access to %1</source>
        <translation>verbietet den Zugriff auf %1</translation>
    </message>
    <message>
        <source>forbids connections to %1</source>
        <translation>verbietet Verbindungen zu %1</translation>
    </message>
    <message>
        <source>further events: %L1</source>
        <translation>weitere Ereignisse: %L1</translation>
    </message>
    <message>
        <source>gVisor is not installed, so nothing that needs it starts.</source>
        <translation>gVisor ist nicht installiert, daher startet nichts, was es braucht.</translation>
    </message>
    <message>
        <source>gVisor runs only on Linux.</source>
        <translation>gVisor läuft nur unter Linux.</translation>
    </message>
    <message>
        <source>git failed: %1</source>
        <translation>git ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>git tracks its file, and a URL has no command to wrap.</source>
        <translation>git verfolgt seine Datei, und eine URL hat keinen Befehl, der umhüllt werden könnte.</translation>
    </message>
    <message>
        <source>git tracks its file, and its entry works only on the computer where it was protected.</source>
        <translation>git verfolgt seine Datei, und sein Eintrag funktioniert nur auf dem Computer, auf dem er geschützt wurde.</translation>
    </message>
    <message>
        <source>git tracks its file, and values stand among the options of its container.</source>
        <translation>git verfolgt seine Datei, und unter den Optionen seines Containers stehen Werte.</translation>
    </message>
    <message>
        <source>git tracks its file, so your teammates would get another server too.</source>
        <translation>git verfolgt seine Datei, daher bekämen auch Ihre Teammitglieder einen anderen Server.</translation>
    </message>
    <message>
        <source>git tracks this file, so it is left alone. A private entry of %1 takes its place, for you and that client alone.</source>
        <translation>git verfolgt diese Datei, daher bleibt sie unverändert. Ein privater Eintrag von %1 tritt an ihre Stelle, nur für Sie und diesen Client.</translation>
    </message>
    <message>
        <source>git tracks this file, so the entry gets nothing of this computer's. Your teammates will need Glovebox on their PATH, and each approves the server once.</source>
        <translation>git verfolgt diese Datei, daher erhält der Eintrag nichts, was zu diesem Computer gehört. Ihre Teammitglieder brauchen Glovebox in ihrem PATH und genehmigen den Server jeweils einmal.</translation>
    </message>
    <message>
        <source>glovebox: it was refused what “%1” would allow.</source>
        <translation>glovebox: Es wurde etwas verweigert, das „%1“ erlauben würde.</translation>
    </message>
    <message>
        <source>glovebox: warning: %1</source>
        <translation>glovebox: Warnung: %1</translation>
    </message>
    <message>
        <source>has a name that Windows does not allow</source>
        <translation>einen Namen hat, den Windows nicht erlaubt</translation>
    </message>
    <message>
        <source>has rules that would not hold through this gap</source>
        <translation>hat Regeln, die durch diese Lücke nicht halten würden</translation>
    </message>
    <message>
        <source>http://USER:PASSWORD@HOST:PORT, kept in a file that only you can read. An empty field follows the environment, which AI clients seldom pass on; “none” does not.</source>
        <translation>http://USER:PASSWORD@HOST:PORT, gespeichert in einer nur für Sie lesbaren Datei. Ein leeres Feld folgt der Umgebung, die KI-Clients selten weitergeben; „none“ tut das nicht.</translation>
    </message>
    <message>
        <source>http://[USER:PASSWORD@]HOST:PORT, or - to read it from standard input</source>
        <translation>http://[USER:PASSWORD@]HOST:PORT oder -, um ihn von der Standardeingabe zu lesen</translation>
    </message>
    <message>
        <source>ids of controls, as “glovebox doctor” shows them, other than disk and timeout</source>
        <translation>IDs von Schutzmaßnahmen, wie „glovebox doctor“ sie zeigt, außer disk und timeout</translation>
    </message>
    <message>
        <source>inheritance</source>
        <translation>Vererbung</translation>
    </message>
    <message>
        <source>installed; a launch needs a password</source>
        <translation>installiert; ein Start braucht ein Passwort</translation>
    </message>
    <message>
        <source>installed; polkit allows launches</source>
        <translation>installiert; polkit erlaubt Starts</translation>
    </message>
    <message>
        <source>installed; polkit denies launches</source>
        <translation>installiert; polkit verbietet Starts</translation>
    </message>
    <message>
        <source>is a device, a pipe or a socket</source>
        <translation>ein Gerät, eine Pipe oder ein Socket ist</translation>
    </message>
    <message>
        <source>is a link to something outside it</source>
        <translation>ein Link nach außerhalb ist</translation>
    </message>
    <message>
        <source>is a link, which cannot be installed on Windows</source>
        <translation>ein Link ist, der sich unter Windows nicht installieren lässt</translation>
    </message>
    <message>
        <source>is a link, which this format does not allow</source>
        <translation>ein Link ist, was dieses Format nicht erlaubt</translation>
    </message>
    <message>
        <source>is there twice</source>
        <translation>doppelt vorkommt</translation>
    </message>
    <message>
        <source>it cannot be written</source>
        <translation>es kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>it does not follow a ZIP file</source>
        <translation>sie folgt nicht auf eine ZIP-Datei</translation>
    </message>
    <message>
        <source>it does not match the bundle's content</source>
        <translation>sie passt nicht zum Inhalt des Bundles</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>die Datei endet zu früh</translation>
    </message>
    <message>
        <source>it got no key</source>
        <translation>es bekam keinen Schlüssel</translation>
    </message>
    <message>
        <source>it got the key</source>
        <translation>es bekam den Schlüssel</translation>
    </message>
    <message>
        <source>it has more than %1 dots</source>
        <translation>sie hat mehr als %1 Punkte</translation>
    </message>
    <message>
        <source>it has more than %1 values</source>
        <translation>es enthält mehr als %1 Werte</translation>
    </message>
    <message>
        <source>it has reached the size that one run's log may have</source>
        <translation>es hat die zulässige Größe für das Protokoll eines Laufs erreicht</translation>
    </message>
    <message>
        <source>it holds the state of Glovebox or of your desktop session.</source>
        <translation>Dort liegen die Daten von Glovebox oder Ihrer Desktop-Sitzung.</translation>
    </message>
    <message>
        <source>it holds too much to be copied</source>
        <translation>der Inhalt ist zu groß zum Kopieren</translation>
    </message>
    <message>
        <source>it is cut off, or something follows it</source>
        <translation>sie ist abgeschnitten, oder es folgt etwas darauf</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep</source>
        <translation>die Verschachtelung ist tiefer als %1 Ebenen</translation>
    </message>
    <message>
        <source>it is not a detached PKCS#7 signature</source>
        <translation>sie ist keine abgetrennte PKCS#7-Signatur</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>es ist keine reguläre Datei</translation>
    </message>
    <message>
        <source>it is not wholly in the encoding that it begins with</source>
        <translation>die Datei hat nicht durchgehend die Kodierung, mit der sie beginnt</translation>
    </message>
    <message>
        <source>it lived on</source>
        <translation>er lief weiter</translation>
    </message>
    <message>
        <source>it was ended</source>
        <translation>er wurde beendet</translation>
    </message>
    <message>
        <source>it would be too large or too deeply nested to be read again</source>
        <translation>es wäre zu groß oder zu tief verschachtelt, um wieder gelesen zu werden</translation>
    </message>
    <message>
        <source>its head is not whole</source>
        <translation>ihr Kopf ist unvollständig</translation>
    </message>
    <message>
        <source>its length is wrong</source>
        <translation>ihre Länge stimmt nicht</translation>
    </message>
    <message>
        <source>kernel.yama.ptrace_scope is above 1, so the tool can reach no host at all.</source>
        <translation>kernel.yama.ptrace_scope ist größer als 1, daher kann das Tool keinen einzigen Host erreichen.</translation>
    </message>
    <message>
        <source>keyed by the names of variables</source>
        <translation>ein Objekt mit Variablennamen als Schlüsseln</translation>
    </message>
    <message>
        <source>kinds of source, or addresses with at most a * at their end, and “%1” is neither</source>
        <translation>Arten von Quellen oder Adressen mit höchstens einem * am Ende, und „%1“ ist keins von beiden</translation>
    </message>
    <message>
        <source>lies beneath a file or a link</source>
        <translation>unterhalb einer Datei oder eines Links liegt</translation>
    </message>
    <message>
        <source>lies more than %1 folders deep</source>
        <translation>mehr als %1 Ordner tief liegt</translation>
    </message>
    <message>
        <source>lies outside it</source>
        <translation>außerhalb davon liegt</translation>
    </message>
    <message>
        <source>linked, unverified</source>
        <translation>verknüpft, unverifiziert</translation>
    </message>
    <message>
        <source>list (the default), protect, restore, add, off, entry, refresh or backups</source>
        <translation>list (Standard), protect, restore, add, off, entry, refresh oder backups</translation>
    </message>
    <message>
        <source>list (the default), restore or empty</source>
        <translation>list (Standard), restore oder empty</translation>
    </message>
    <message>
        <source>make “%1” read-only</source>
        <translation>„%1“ nur lesen lassen</translation>
    </message>
    <message>
        <source>may be a link to something outside it</source>
        <translation>ein Link nach außerhalb sein könnte</translation>
    </message>
    <message>
        <source>mount namespace</source>
        <translation>Einhänge-Namensraum</translation>
    </message>
    <message>
        <source>names or absolute paths, which “%1” is not</source>
        <translation>Namen oder absolute Pfade, was „%1“ nicht ist</translation>
    </message>
    <message>
        <source>network namespace</source>
        <translation>Netzwerk-Namensraum</translation>
    </message>
    <message>
        <source>network namespace, and a broker as its only way out</source>
        <translation>Netzwerk-Namensraum und ein Broker als einziger Weg hinaus</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>no capabilities</source>
        <translation>keine Sonderrechte</translation>
    </message>
    <message>
        <source>no hook was written</source>
        <translation>kein Hook wurde geschrieben</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>kein Limit</translation>
    </message>
    <message>
        <source>no “/” at its start</source>
        <translation>kein „/“ am Anfang</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>nicht gefunden</translation>
    </message>
    <message>
        <source>not in this kernel</source>
        <translation>nicht in diesem Kernel</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>nicht installiert</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>npm failed: %1</source>
        <translation>npm ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>npm is at work</source>
        <translation>npm arbeitet</translation>
    </message>
    <message>
        <source>npm left no file of the package.</source>
        <translation>npm hat keine Datei des Pakets hinterlassen.</translation>
    </message>
    <message>
        <source>npm's registry</source>
        <translation>die Registry von npm</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>one of node, python, binary, uv</source>
        <translation>eines von node, python, binary, uv</translation>
    </message>
    <message>
        <source>one of the values that “glovebox configure” takes for it</source>
        <translation>einer der von „glovebox configure“ dafür angenommenen Werte</translation>
    </message>
    <message>
        <source>paths at most %1 levels deep, which “%2” is not</source>
        <translation>Pfade mit höchstens %1 Ebenen, was „%2“ nicht ist</translation>
    </message>
    <message>
        <source>paths that begin with / or ~/, without wildcards or variables, and “%1” is not one</source>
        <translation>Pfade, die mit / oder ~/ beginnen, ohne Wildcards oder Variablen, und „%1“ ist kein solcher</translation>
    </message>
    <message>
        <source>paths without “..” or invisible characters, which “%1” is not</source>
        <translation>Pfade ohne „..“ und unsichtbare Zeichen, was „%1“ nicht ist</translation>
    </message>
    <message>
        <source>polkit denies the use of the privileged helper.</source>
        <translation>polkit verbietet die Nutzung des privilegierten Hilfsprogramms.</translation>
    </message>
    <message>
        <source>present</source>
        <translation>vorhanden</translation>
    </message>
    <message>
        <source>present, as an object</source>
        <translation>als Objekt vorhanden</translation>
    </message>
    <message>
        <source>present, as text</source>
        <translation>als Text vorhanden</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>verweigert</translation>
    </message>
    <message>
        <source>requires a bundle that a trusted publisher has signed</source>
        <translation>verlangt ein von einem vertrauenswürdigen Herausgeber signiertes Bundle</translation>
    </message>
    <message>
        <source>requires a hub's certification of level %1 or above</source>
        <translation>verlangt eine Hub-Zertifizierung der Stufe %1 oder höher</translation>
    </message>
    <message>
        <source>requires a hub's score of %1 or above</source>
        <translation>verlangt eine Hub-Bewertung von mindestens %1</translation>
    </message>
    <message>
        <source>requires gVisor</source>
        <translation>verlangt gVisor</translation>
    </message>
    <message>
        <source>requires releases that are at least %1 old</source>
        <translation>verlangt Versionen, die mindestens %1 alt sind</translation>
    </message>
    <message>
        <source>requires that a tool's SHA-256 is given when it is installed</source>
        <translation>verlangt, dass bei der Installation der SHA-256 des Tools angegeben wird</translation>
    </message>
    <message>
        <source>run, call, connection, file, refusal, answer, warning, change or incident</source>
        <translation>run, call, connection, file, refusal, answer, warning, change oder incident</translation>
    </message>
    <message>
        <source>sampling</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>sampling, and pausing the tree</source>
        <translation>Messung und Anhalten des Prozessbaums</translation>
    </message>
    <message>
        <source>sampling; a size limit on each temporary folder</source>
        <translation>Messung; ein Größenlimit für jeden temporären Ordner</translation>
    </message>
    <message>
        <source>seccomp, and a file broker</source>
        <translation>seccomp und ein Datei-Broker</translation>
    </message>
    <message>
        <source>set takes the value from standard input</source>
        <translation>set liest den Wert von der Standardeingabe</translation>
    </message>
    <message>
        <source>set-user-id programs would work</source>
        <translation>Programme mit setuid-Bit würden funktionieren</translation>
    </message>
    <message>
        <source>some of official, verified and community</source>
        <translation>eine Auswahl aus official, verified und community</translation>
    </message>
    <message>
        <source>stdio or http</source>
        <translation>stdio oder http</translation>
    </message>
    <message>
        <source>summary, verify, export, erase or prune; with none, the events are listed</source>
        <translation>summary, verify, export, erase oder prune; ohne Angabe werden die Ereignisse aufgelistet</translation>
    </message>
    <message>
        <source>syslog, journal, udp://ADDRESS:PORT or tcp://HOST:PORT. The last two are not encrypted.</source>
        <translation>syslog, journal, udp://ADDRESS:PORT oder tcp://HOST:PORT. Die letzten beiden sind unverschlüsselt.</translation>
    </message>
    <message>
        <source>take “%1” from this client</source>
        <translation>„%1“ aus diesem Client nehmen</translation>
    </message>
    <message>
        <source>text without NUL characters</source>
        <translation>Text ohne NUL-Zeichen</translation>
    </message>
    <message>
        <source>the backup could not be encrypted</source>
        <translation>die Sicherung konnte nicht verschlüsselt werden</translation>
    </message>
    <message>
        <source>the connection ended</source>
        <translation>die Verbindung wurde beendet</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>the download's file</source>
        <translation>Die Datei des Downloads</translation>
    </message>
    <message>
        <source>the hook was written</source>
        <translation>der Hook wurde geschrieben</translation>
    </message>
    <message>
        <source>the launcher</source>
        <translation>dem Starter</translation>
    </message>
    <message>
        <source>the length of its body is in doubt</source>
        <translation>die Länge ihres Inhalts ist unklar</translation>
    </message>
    <message>
        <source>the manifest of %1</source>
        <translation>Manifest von %1</translation>
    </message>
    <message>
        <source>the name of a limit, such as “memory”</source>
        <translation>der Name eines Limits, etwa „memory“</translation>
    </message>
    <message>
        <source>the pins as they were exported</source>
        <translation>der unveränderte Export der Fixierungen</translation>
    </message>
    <message>
        <source>the privileged helper</source>
        <translation>dem privilegierten Hilfsprogramm</translation>
    </message>
    <message>
        <source>the repository's host</source>
        <translation>der Host des Repositorys</translation>
    </message>
    <message>
        <source>the sandbox uses that path itself.</source>
        <translation>Die Sandbox nutzt diesen Pfad selbst.</translation>
    </message>
    <message>
        <source>their digest differs.</source>
        <translation>Die Prüfsumme weicht ab.</translation>
    </message>
    <message>
        <source>their folder is gone.</source>
        <translation>Der Ordner fehlt.</translation>
    </message>
    <message>
        <source>there is more after the end</source>
        <translation>nach dem Ende folgt noch etwas</translation>
    </message>
    <message>
        <source>there is too little room for it</source>
        <translation>dafür ist zu wenig Platz</translation>
    </message>
    <message>
        <source>through it a tool could reach other programs and devices.</source>
        <translation>Darüber könnte ein Tool andere Programme und Geräte erreichen.</translation>
    </message>
    <message>
        <source>timers in the supervisor</source>
        <translation>Timer im Supervisor</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>true or left out, where “signers” are listed</source>
        <translation>true oder weggelassen, wenn „signers“ aufgeführt sind</translation>
    </message>
    <message>
        <source>user, PID, IPC, UTS and cgroup namespaces</source>
        <translation>Benutzer-, PID-, IPC-, UTS- und cgroup-Namensräume</translation>
    </message>
    <message>
        <source>v2, in a delegated subtree</source>
        <translation>v2, in einem delegierten Teilbaum</translation>
    </message>
    <message>
        <source>v2, in a scope from the privileged helper</source>
        <translation>v2, in einem Scope des privilegierten Hilfsprogramms</translation>
    </message>
    <message>
        <source>v2, in a scope of the user's systemd</source>
        <translation>v2, in einem Scope des Benutzer-systemd</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>what it is copied from could not be read to its end</source>
        <translation>die Quelle der Kopie konnte nicht bis zum Ende gelesen werden</translation>
    </message>
    <message>
        <source>works: on its kernel a file and a new process were refused, until they were granted</source>
        <translation>funktioniert: Auf seinem Kernel wurden eine Datei und ein neuer Prozess verweigert, bis sie gewährt waren</translation>
    </message>
    <message>
        <source>yarn did not name its registry.</source>
        <translation>yarn hat seine Registry nicht genannt.</translation>
    </message>
    <message>
        <source>“%1” asks before each call.</source>
        <translation>Bei „%1“ wird vor jedem Aufruf gefragt.</translation>
    </message>
    <message>
        <source>“%1” asks for:</source>
        <translation>„%1“ fordert an:</translation>
    </message>
    <message>
        <source>“%1” can send data out, and the client has used private data (%2) and strangers' text (%3).</source>
        <translation>„%1“ kann Daten hinaussenden, und der Client hat private Daten (%2) und Text von Fremden (%3) verwendet.</translation>
    </message>
    <message>
        <source>“%1” cannot be held to what it names.</source>
        <translation>„%1“ lässt sich nicht auf das Genannte beschränken.</translation>
    </message>
    <message>
        <source>“%1” cannot be part of a git source.</source>
        <translation>„%1“ kann nicht Teil einer git-Quelle sein.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a tool.</source>
        <translation>„%1“ kann nicht der Name eines Tools sein.</translation>
    </message>
    <message>
        <source>“%1” could not be checked. %2</source>
        <translation>„%1“ konnte nicht geprüft werden. %2</translation>
    </message>
    <message>
        <source>“%1” did not ask to open a page.</source>
        <translation>„%1“ hat nicht darum gebeten, eine Seite zu öffnen.</translation>
    </message>
    <message>
        <source>“%1” did something that you should look at.</source>
        <translation>„%1“ hat etwas getan, das Sie sich ansehen sollten.</translation>
    </message>
    <message>
        <source>“%1” does not map a name to an address.</source>
        <translation>„%1“ ordnet keinem Namen eine Adresse zu.</translation>
    </message>
    <message>
        <source>“%1” does not name a package on a hub.</source>
        <translation>„%1“ bezeichnet kein Paket auf einem Hub.</translation>
    </message>
    <message>
        <source>“%1” does not name hosts that can be connected to.</source>
        <translation>„%1“ bezeichnet keine Hosts, mit denen man sich verbinden kann.</translation>
    </message>
    <message>
        <source>“%1” does not set a limit.</source>
        <translation>„%1“ setzt kein Limit.</translation>
    </message>
    <message>
        <source>“%1” does not set one of the tool's settings.</source>
        <translation>„%1“ setzt keine Einstellung des Tools.</translation>
    </message>
    <message>
        <source>“%1” failed before its log-in was done.</source>
        <translation>„%1“ ist fehlgeschlagen, bevor seine Anmeldung abgeschlossen war.</translation>
    </message>
    <message>
        <source>“%1” falls under the rule %2.</source>
        <translation>„%1“ fällt unter die Regel %2.</translation>
    </message>
    <message>
        <source>“%1” gets its settings from its entry in %2, and they hold a token or depend on that client or folder.</source>
        <translation>„%1“ erhält seine Einstellungen aus seinem Eintrag in %2, und sie enthalten ein Token oder hängen von diesem Client oder Ordner ab.</translation>
    </message>
    <message>
        <source>“%1” got further, and asks for more.</source>
        <translation>„%1“ kam weiter und fordert mehr an.</translation>
    </message>
    <message>
        <source>“%1” has been removed.</source>
        <translation>„%1“ wurde entfernt.</translation>
    </message>
    <message>
        <source>“%1” has changed in %2, and runs without a sandbox.</source>
        <translation>„%1“ hat sich in %2 geändert und läuft ohne Sandbox.</translation>
    </message>
    <message>
        <source>“%1” has no earlier version to return to.</source>
        <translation>„%1“ hat keine frühere Version, zu der es zurückkehren könnte.</translation>
    </message>
    <message>
        <source>“%1” has no meaning here.</source>
        <translation>„%1“ hat hier keine Bedeutung.</translation>
    </message>
    <message>
        <source>“%1” has no member “%2”. Check the spelling.</source>
        <translation>„%1“ hat kein Feld „%2“. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>“%1” has no secret “%2”.</source>
        <translation>„%1“ hat kein Geheimnis „%2“.</translation>
    </message>
    <message>
        <source>“%1” has no unit.</source>
        <translation>„%1“ hat keine Einheit.</translation>
    </message>
    <message>
        <source>“%1” has not been approved here, as it is written now, so it was not started.</source>
        <translation>„%1“ wurde in seiner jetzigen Form hier nicht genehmigt und daher nicht gestartet.</translation>
    </message>
    <message>
        <source>“%1” has not been approved.</source>
        <translation>„%1“ ist nicht genehmigt.</translation>
    </message>
    <message>
        <source>“%1” has printed nothing beside its answers.</source>
        <translation>„%1“ hat neben seinen Antworten nichts ausgegeben.</translation>
    </message>
    <message>
        <source>“%1” has the wrong form.</source>
        <translation>„%1“ hat die falsche Form.</translation>
    </message>
    <message>
        <source>“%1” has to match one of: %2.</source>
        <translation>„%1“ muss zu einem hiervon passen: %2.</translation>
    </message>
    <message>
        <source>“%1” in %2</source>
        <translation>„%1“ in %2</translation>
    </message>
    <message>
        <source>“%1” in %2 is no longer protected.</source>
        <translation>„%1“ in %2 ist nicht mehr geschützt.</translation>
    </message>
    <message>
        <source>“%1” in %2 is written in a way that Glovebox cannot edit safely.</source>
        <translation>„%1“ in %2 ist so geschrieben, dass Glovebox es nicht sicher bearbeiten kann.</translation>
    </message>
    <message>
        <source>“%1” is a linked folder, which has no digest to verify.</source>
        <translation>„%1“ ist ein verknüpfter Ordner und hat keine Prüfsumme.</translation>
    </message>
    <message>
        <source>“%1” is a new secret.</source>
        <translation>„%1“ ist ein neues Geheimnis.</translation>
    </message>
    <message>
        <source>“%1” is a secret. %2
Your shell may remember it, which “glovebox secret set” avoids.</source>
        <translation>„%1“ ist ein Geheimnis. %2
Ihre Shell merkt es sich womöglich; „glovebox secret set“ vermeidet das.</translation>
    </message>
    <message>
        <source>“%1” is at %2 again.</source>
        <translation>„%1“ ist wieder auf %2.</translation>
    </message>
    <message>
        <source>“%1” is disabled.</source>
        <translation>„%1“ ist deaktiviert.</translation>
    </message>
    <message>
        <source>“%1” is empty or holds invisible characters, so “%2” cannot take it.</source>
        <translation>„%1“ ist leer oder enthält unsichtbare Zeichen und taugt daher nicht für „%2“.</translation>
    </message>
    <message>
        <source>“%1” is enabled.</source>
        <translation>„%1“ ist aktiviert.</translation>
    </message>
    <message>
        <source>“%1” is in quarantine</source>
        <translation>„%1“ ist in Quarantäne</translation>
    </message>
    <message>
        <source>“%1” is in quarantine.</source>
        <translation>„%1“ ist in Quarantäne.</translation>
    </message>
    <message>
        <source>“%1” is installed again, with its data, secrets and permissions.</source>
        <translation>„%1“ ist wieder installiert, mit seinen Daten, Geheimnissen und Berechtigungen.</translation>
    </message>
    <message>
        <source>“%1” is left out.</source>
        <translation>„%1“ wird ausgelassen.</translation>
    </message>
    <message>
        <source>“%1” is linked to %2, which is not there.</source>
        <translation>„%1“ ist mit %2 verknüpft, das nicht existiert.</translation>
    </message>
    <message>
        <source>“%1” is logged in, for all of your clients.</source>
        <translation>„%1“ ist angemeldet, für alle Ihre Clients.</translation>
    </message>
    <message>
        <source>“%1” is logged out.</source>
        <translation>„%1“ ist abgemeldet.</translation>
    </message>
    <message>
        <source>“%1” is neither a file, a folder nor a package.</source>
        <translation>„%1“ ist weder eine Datei noch ein Ordner noch ein Paket.</translation>
    </message>
    <message>
        <source>“%1” is neither one of the tool's settings nor the name of a variable.</source>
        <translation>„%1“ ist weder eine Einstellung des Tools noch ein Variablenname.</translation>
    </message>
    <message>
        <source>“%1” is new in %2, and runs without a sandbox.</source>
        <translation>„%1“ ist neu in %2 und läuft ohne Sandbox.</translation>
    </message>
    <message>
        <source>“%1” is new or has changed since the tool was approved, so Glovebox withholds it.</source>
        <translation>„%1“ ist neu oder hat sich seit der Genehmigung des Tools geändert und wird daher von Glovebox zurückgehalten.</translation>
    </message>
    <message>
        <source>“%1” is no remote server.</source>
        <translation>„%1“ ist kein entfernter Server.</translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation>„%1“ ist kein Befehl.</translation>
    </message>
    <message>
        <source>“%1” is not a date.</source>
        <translation>„%1“ ist kein Datum.</translation>
    </message>
    <message>
        <source>“%1” is not a function and its rule.</source>
        <translation>„%1“ ist keine Funktion mit ihrer Regel.</translation>
    </message>
    <message>
        <source>“%1” is not a gap that can be accepted.</source>
        <translation>„%1“ ist keine Lücke, die akzeptiert werden kann.</translation>
    </message>
    <message>
        <source>“%1” is not a host's name or address.</source>
        <translation>„%1“ ist weder Name noch Adresse eines Hosts.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of isolation.</source>
        <translation>„%1“ ist keine Art der Isolation.</translation>
    </message>
    <message>
        <source>“%1” is not a length of time.</source>
        <translation>„%1“ ist keine Zeitspanne.</translation>
    </message>
    <message>
        <source>“%1” is not a mount.</source>
        <translation>„%1“ ist kein Mount.</translation>
    </message>
    <message>
        <source>“%1” is not a percentage.</source>
        <translation>„%1“ ist keine Prozentangabe.</translation>
    </message>
    <message>
        <source>“%1” is not a place in an image.</source>
        <translation>„%1“ ist kein Ort in einem Image.</translation>
    </message>
    <message>
        <source>“%1” is not a port.</source>
        <translation>„%1“ ist kein Port.</translation>
    </message>
    <message>
        <source>“%1” is not a rule for arguments.</source>
        <translation>„%1“ ist keine Regel für Argumente.</translation>
    </message>
    <message>
        <source>“%1” is not a rule for requests.</source>
        <translation>„%1“ ist keine Regel für Anfragen.</translation>
    </message>
    <message>
        <source>“%1” is not a size.</source>
        <translation>„%1“ ist keine Größe.</translation>
    </message>
    <message>
        <source>“%1” is not a time.</source>
        <translation>„%1“ ist keine Zeitangabe.</translation>
    </message>
    <message>
        <source>“%1” is not a version of Python.</source>
        <translation>„%1“ ist keine Python-Version.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>“%1” is not a whole path.</source>
        <translation>„%1“ ist kein vollständiger Pfad.</translation>
    </message>
    <message>
        <source>“%1” is not an age for releases.</source>
        <translation>„%1“ ist kein Alter für Versionen.</translation>
    </message>
    <message>
        <source>“%1” is not an https address.</source>
        <translation>„%1“ ist keine https-Adresse.</translation>
    </message>
    <message>
        <source>“%1” is not an image in a registry, so no cluster could run it.</source>
        <translation>„%1“ ist kein Image in einer Registry, daher könnte kein Cluster es ausführen.</translation>
    </message>
    <message>
        <source>“%1” is not an option here.</source>
        <translation>„%1“ ist hier keine Option.</translation>
    </message>
    <message>
        <source>“%1” is not granted, so nothing was revoked.</source>
        <translation>„%1“ ist nicht gewährt, daher wurde nichts entzogen.</translation>
    </message>
    <message>
        <source>“%1” is not known here.</source>
        <translation>„%1“ ist hier nicht bekannt.</translation>
    </message>
    <message>
        <source>“%1” is not something to do with a secret, with these options.</source>
        <translation>„%1“ ist mit diesen Optionen keine Aktion für ein Geheimnis.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a Python package.</source>
        <translation>„%1“ ist kein Name eines Python-Pakets.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a server in the MCP Registry.</source>
        <translation>„%1“ ist kein Name eines Servers in der MCP-Registry.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a variable.</source>
        <translation>„%1“ ist kein Variablenname.</translation>
    </message>
    <message>
        <source>“%1” is not the name of an image.</source>
        <translation>„%1“ ist kein Name eines Images.</translation>
    </message>
    <message>
        <source>“%1” is not the name of an npm package.</source>
        <translation>„%1“ ist kein Name eines npm-Pakets.</translation>
    </message>
    <message>
        <source>“%1” is of another type, so the rule %2 applies.</source>
        <translation>„%1“ hat einen anderen Typ, daher gilt die Regel %2.</translation>
    </message>
    <message>
        <source>“%1” is off.</source>
        <translation>„%1“ ist aus.</translation>
    </message>
    <message>
        <source>“%1” is only %2, and its client's entry says what that is to run.</source>
        <translation>„%1“ ist nur %2, und der Eintrag seines Clients gibt an, was damit ausgeführt werden soll.</translation>
    </message>
    <message>
        <source>“%1” is still answering a call, so its data cannot be copied yet.</source>
        <translation>„%1“ beantwortet noch einen Aufruf, daher können seine Daten noch nicht kopiert werden.</translation>
    </message>
    <message>
        <source>“%1” is stopped, and will not start until “glovebox release %1”.</source>
        <translation>„%1“ ist gestoppt und startet erst nach „glovebox release %1“ wieder.</translation>
    </message>
    <message>
        <source>“%1” is stopped, and will not start.</source>
        <translation>„%1“ ist gestoppt und startet nicht mehr.</translation>
    </message>
    <message>
        <source>“%1” is switched off for this client.</source>
        <translation>„%1“ ist für diesen Client ausgeschaltet.</translation>
    </message>
    <message>
        <source>“%1” is up to date, at %2.</source>
        <translation>„%1“ ist mit %2 aktuell.</translation>
    </message>
    <message>
        <source>“%1” is waiting for your answer.</source>
        <translation>„%1“ wartet auf Ihre Antwort.</translation>
    </message>
    <message>
        <source>“%1” is written with a YAML anchor, alias or tag, so an edit could change other values.</source>
        <translation>„%1“ ist mit einem YAML-Anker, -Alias oder -Tag geschrieben, daher könnte eine Bearbeitung andere Werte ändern.</translation>
    </message>
    <message>
        <source>“%1” must be %2.</source>
        <translation>„%1“ muss Folgendes sein: %2.</translation>
    </message>
    <message>
        <source>“%1” needs its setting “%2”.</source>
        <translation>„%1“ braucht seine Einstellung „%2“.</translation>
    </message>
    <message>
        <source>“%1” needs the user to log in.</source>
        <translation>Für „%1“ muss sich der Benutzer anmelden.</translation>
    </message>
    <message>
        <source>“%1” now describes itself differently. Clients neither see nor use these:</source>
        <translation>„%1“ beschreibt sich jetzt anders. Clients können Folgendes weder sehen noch nutzen:</translation>
    </message>
    <message>
        <source>“%1” now runs on %2, as %3 is gone.</source>
        <translation>„%1“ läuft jetzt mit %2, da %3 nicht mehr da ist.</translation>
    </message>
    <message>
        <source>“%1” now runs on %2.</source>
        <translation>„%1“ läuft jetzt mit %2.</translation>
    </message>
    <message>
        <source>“%1” raised an alert</source>
        <translation>„%1“ hat einen Alarm ausgelöst</translation>
    </message>
    <message>
        <source>“%1” ran on %2, which is gone.</source>
        <translation>„%1“ lief mit %2, das nicht mehr da ist.</translation>
    </message>
    <message>
        <source>“%1” runs on %2, which is no longer at %3.</source>
        <translation>„%1“ läuft mit %2, das nicht mehr unter %3 liegt.</translation>
    </message>
    <message>
        <source>“%1” stays closed.</source>
        <translation>„%1“ bleibt geschlossen.</translation>
    </message>
    <message>
        <source>“%1” wants to connect to</source>
        <translation>„%1“ möchte sich verbinden mit</translation>
    </message>
    <message>
        <source>“%1” wants to open %2</source>
        <translation>„%1“ möchte %2 öffnen</translation>
    </message>
    <message>
        <source>“%1” wants to open %2
Open it?</source>
        <translation>„%1“ möchte %2 öffnen
Öffnen?</translation>
    </message>
    <message>
        <source>“%1” wants to open a page of</source>
        <translation>„%1“ möchte eine Seite dieser Website öffnen:</translation>
    </message>
    <message>
        <source>“%1” was not logged in.</source>
        <translation>„%1“ war nicht angemeldet.</translation>
    </message>
    <message>
        <source>“%1” was not started, because its secret “%2” could not be read. %3</source>
        <translation>„%1“ wurde nicht gestartet, weil sein Geheimnis „%2“ nicht lesbar war. %3</translation>
    </message>
    <message>
        <source>“%1” was refused files in</source>
        <translation>„%1“ wurden Dateien verweigert in</translation>
    </message>
    <message>
        <source>“%1” was refused files. If you allow it, it could:</source>
        <translation>„%1“ wurden Dateien verweigert. Wenn Sie es erlauben, könnte es:</translation>
    </message>
    <message>
        <source>“%1” was updated in the meantime.</source>
        <translation>„%1“ wurde inzwischen aktualisiert.</translation>
    </message>
    <message>
        <source>“%1” was updated or approved in the meantime.</source>
        <translation>„%1“ wurde inzwischen aktualisiert oder genehmigt.</translation>
    </message>
    <message>
        <source>“%1”, for %2, wants to connect to %3</source>
        <translation>„%1“ möchte sich für %2 mit %3 verbinden</translation>
    </message>
    <message>
        <source>“%1”, from %2</source>
        <translation>„%1“, aus %2</translation>
    </message>
    <message>
        <source>“%1”: %2 Allow this?</source>
        <translation>„%1“: %2 Dies erlauben?</translation>
    </message>
    <message>
        <source>“%1”: %2 → %3</source>
        <translation>„%1“: %2 → %3</translation>
    </message>
    <message>
        <source>“ask” or “announce”</source>
        <translation>„ask“ oder „announce“</translation>
    </message>
    <message>
        <source>“audit %1” is not a command.</source>
        <translation>„audit %1“ ist kein Befehl.</translation>
    </message>
    <message>
        <source>“glovebox %1--help” shows how it is used.</source>
        <translation>„glovebox %1--help“ zeigt die Verwendung.</translation>
    </message>
    <message>
        <source>“glovebox audit --help” shows how it is used.</source>
        <translation>„glovebox audit --help“ zeigt die Verwendung.</translation>
    </message>
    <message>
        <source>“glovebox audit export RUN” gathers the evidence. “glovebox release NAME” closes a tool's incidents.</source>
        <translation>„glovebox audit export RUN“ sammelt die Belege. „glovebox release NAME“ schließt die Vorfälle eines Tools.</translation>
    </message>
    <message>
        <source>“glovebox audit” shows each event's run.</source>
        <translation>„glovebox audit“ zeigt den Lauf jedes Ereignisses.</translation>
    </message>
    <message>
        <source>“glovebox changes %1” lists earlier ones too.</source>
        <translation>„glovebox changes %1“ listet auch frühere auf.</translation>
    </message>
    <message>
        <source>“glovebox changes %1” lists what is recorded.</source>
        <translation>„glovebox changes %1“ listet auf, was aufgezeichnet ist.</translation>
    </message>
    <message>
        <source>“glovebox clients backups” lists them.</source>
        <translation>„glovebox clients backups“ listet sie auf.</translation>
    </message>
    <message>
        <source>“glovebox clients” cannot “%1”.</source>
        <translation>„glovebox clients“ kennt „%1“ nicht.</translation>
    </message>
    <message>
        <source>“glovebox clients” lists them.</source>
        <translation>„glovebox clients“ listet sie auf.</translation>
    </message>
    <message>
        <source>“glovebox doctor --fix” sets this right for all tools. For this one alone:</source>
        <translation>„glovebox doctor --fix“ behebt das für alle Tools. Nur für dieses:</translation>
    </message>
    <message>
        <source>“glovebox info %1” lists those that it has.</source>
        <translation>„glovebox info %1“ listet die vorhandenen auf.</translation>
    </message>
    <message>
        <source>“glovebox info” lists a tool's rules.</source>
        <translation>„glovebox info“ listet die Regeln eines Tools auf.</translation>
    </message>
    <message>
        <source>“glovebox info” shows what the tool has.</source>
        <translation>„glovebox info“ zeigt, was das Tool hat.</translation>
    </message>
    <message>
        <source>“glovebox inspect %1” shows what it has.</source>
        <translation>„glovebox inspect %1“ zeigt, was es hat.</translation>
    </message>
    <message>
        <source>“glovebox logs %1” shows what it printed.</source>
        <translation>„glovebox logs %1“ zeigt, was es ausgegeben hat.</translation>
    </message>
    <message>
        <source>“glovebox policy” shows the rules, and whom to ask.</source>
        <translation>„glovebox policy“ zeigt die Regeln und wen Sie fragen können.</translation>
    </message>
    <message>
        <source>“glovebox ps” lists the runs.</source>
        <translation>„glovebox ps“ listet die Läufe auf.</translation>
    </message>
    <message>
        <source>“glovebox resume” lets tools start again.</source>
        <translation>Nach „glovebox resume“ können Tools wieder starten.</translation>
    </message>
    <message>
        <source>“glovebox search builtin” lists those that it has.</source>
        <translation>„glovebox search builtin“ listet die vorhandenen auf.</translation>
    </message>
    <message>
        <source>“glovebox trash” lists what it has.</source>
        <translation>„glovebox trash“ listet seinen Inhalt auf.</translation>
    </message>
    <message>
        <source>“gvisor” or “native”</source>
        <translation>„gvisor“ oder „native“</translation>
    </message>
    <message>
        <source>“{” was expected</source>
        <translation>„{“ wurde erwartet</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… und %n weitere Meldung</numerusform>
            <numerusform>… und %n weitere Meldungen</numerusform>
        </translation>
    </message>
    <message>
        <source>… and more. “glovebox call” prints all of a function's result.</source>
        <translation>… und mehr. „glovebox call“ gibt das ganze Ergebnis einer Funktion aus.</translation>
    </message>
    <message>
        <source>▼ call    ✕ refusal    ● throttled    - - limit</source>
        <translation>▼ Aufruf    ✕ verweigert    ● gedrosselt    - - Limit</translation>
    </message>
</context>
</TS>
