<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<extra-credit>Model-translated: written by a language model, and not reviewed by a native speaker.</extra-credit>
<context>
    <name>Glovebox</name>
    <message>
        <source>  (not found)</source>
        <translation>  (no encontrado)</translation>
    </message>
    <message>
        <source> (deprecated)</source>
        <translation> (obsoleto)</translation>
    </message>
    <message>
        <source>%1 %2 has other files.</source>
        <translation>%1 %2 tiene otros archivos.</translation>
    </message>
    <message>
        <source>%1 %2 is added.</source>
        <translation>Se ha añadido %1 %2.</translation>
    </message>
    <message>
        <source>%1 %2 is missing.</source>
        <translation>Falta %1 %2.</translation>
    </message>
    <message>
        <source>%1 %2, speaking MCP %3</source>
        <translation>%1 %2, con MCP %3</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (always used, says %2)</source>
        <translation>%1 (se usa siempre, según %2)</translation>
    </message>
    <message>
        <source>%1 (asleep)</source>
        <translation>%1 (en reposo)</translation>
    </message>
    <message>
        <source>%1 (default: %2)</source>
        <translation>%1 (predeterminado: %2)</translation>
    </message>
    <message>
        <source>%1 (local)</source>
        <translation>%1 (local)</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traducido por IA)</translation>
    </message>
    <message>
        <source>%1 (never used, says %2)</source>
        <translation>%1 (no se usa nunca, según %2)</translation>
    </message>
    <message>
        <source>%1 (only if you add “all”)</source>
        <translation>%1 (solo si añade «all»)</translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation>%1 (opcional)</translation>
    </message>
    <message>
        <source>%1 (your administrator's)</source>
        <translation>%1 (de su administrador)</translation>
    </message>
    <message>
        <source>%1 First: %2. Then: %3.</source>
        <translation>%1 Primero: %2. Después: %3.</translation>
    </message>
    <message>
        <source>%1 Only entries that were seen earlier are shown.</source>
        <translation>%1 Solo se muestran las entradas vistas anteriormente.</translation>
    </message>
    <message>
        <source>%1 This run goes without “%2”.</source>
        <translation>%1 Esta ejecución prescinde de «%2».</translation>
    </message>
    <message>
        <source>%1 already has another server called “%2”.</source>
        <translation>%1 ya tiene otro servidor llamado «%2».</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 y %n más</numerusform>
            <numerusform>%1 y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 answered in %2</source>
        <translation>%1 respondió en %2</translation>
    </message>
    <message>
        <source>%1 answered with status %2. %3</source>
        <translation>%1 respondió con el estado %2. %3</translation>
    </message>
    <message>
        <source>%1 asks for a log-in, or does not exist.</source>
        <translation>%1 pide iniciar sesión o no existe.</translation>
    </message>
    <message>
        <source>%1 becomes the linked tool “%2”, which can read all of that folder.</source>
        <translation>%1 pasa a ser la herramienta vinculada «%2», que puede leer toda esa carpeta.</translation>
    </message>
    <message>
        <source>%1 becomes the tool “%2”.</source>
        <translation>%1 pasa a ser la herramienta «%2».</translation>
    </message>
    <message>
        <source>%1 called its function “%2”. If you allow this, the next call will work.</source>
        <translation>%1 llamó a su función «%2». Si lo permite, la próxima llamada funcionará.</translation>
    </message>
    <message>
        <source>%1 calls itself %2.</source>
        <translation>%1 dice ser %2.</translation>
    </message>
    <message>
        <source>%1 can no longer start it.</source>
        <translation>%1 ya no puede iniciarla.</translation>
    </message>
    <message>
        <source>%1 cannot be examined, so it cannot be protected.</source>
        <translation>No se puede examinar %1, así que no se puede proteger.</translation>
    </message>
    <message>
        <source>%1 cannot be granted: %2</source>
        <translation>No se puede conceder %1: %2</translation>
    </message>
    <message>
        <source>%1 cannot be granted: %2.</source>
        <translation>No se puede conceder %1: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be granted: anybody can get a name there.</source>
        <translation>No se puede conceder %1: cualquiera puede obtener un nombre ahí.</translation>
    </message>
    <message>
        <source>%1 cannot be installed. %2</source>
        <translation>No se puede instalar %1. %2</translation>
    </message>
    <message>
        <source>%1 cannot be linked: the tool could read all of your files, or keys.</source>
        <translation>No se puede vincular %1: la herramienta podría leer todos sus archivos, o claves.</translation>
    </message>
    <message>
        <source>%1 cannot be read at line %2: %3.</source>
        <translation>No se puede leer %1 en la línea %2: %3.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”.</source>
        <translation>%1 no puede ser «%2».</translation>
    </message>
    <message>
        <source>%1 cannot use “%2” until you log in to</source>
        <translation>%1 no puede usar «%2» hasta que usted inicie sesión en</translation>
    </message>
    <message>
        <source>%1 cannot use “%2” until you log in.</source>
        <translation>%1 no puede usar «%2» hasta que usted inicie sesión.</translation>
    </message>
    <message numerus="yes">
        <source>%1 changed %Ln files.</source>
        <translation>
            <numerusform>%1 cambió %Ln archivo.</numerusform>
            <numerusform>%1 cambió %Ln archivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 chooses where the package comes from.</source>
        <translation>%1 determina de dónde procede el paquete.</translation>
    </message>
    <message>
        <source>%1 comes only as source, and has to be built.</source>
        <translation>%1 solo se distribuye como código fuente y hay que compilarlo.</translation>
    </message>
    <message>
        <source>%1 could be read in two ways</source>
        <translation>%1 podía leerse de dos maneras</translation>
    </message>
    <message>
        <source>%1 could not be decrypted. %2</source>
        <translation>No se pudo descifrar %1. %2</translation>
    </message>
    <message>
        <source>%1 could not be looked up: %2.</source>
        <translation>No se pudo resolver %1: %2.</translation>
    </message>
    <message>
        <source>%1 could not be reached. %2</source>
        <translation>No se pudo conectar con %1. %2</translation>
    </message>
    <message>
        <source>%1 could not be started</source>
        <translation>no se pudo iniciar %1</translation>
    </message>
    <message>
        <source>%1 could not tell what it would run: %2</source>
        <translation>%1 no pudo indicar qué ejecutaría: %2</translation>
    </message>
    <message>
        <source>%1 did not answer on port %2: %3.</source>
        <translation>%1 no respondió en el puerto %2: %3.</translation>
    </message>
    <message>
        <source>%1 did not answer with a list of servers.</source>
        <translation>%1 no respondió con una lista de servidores.</translation>
    </message>
    <message>
        <source>%1 did not answer. %2</source>
        <translation>%1 no respondió. %2</translation>
    </message>
    <message>
        <source>%1 did not get your consent</source>
        <translation>%1 no obtuvo su consentimiento</translation>
    </message>
    <message>
        <source>%1 did not name a version of %2 and its index.</source>
        <translation>%1 no indicó una versión de %2 y su índice.</translation>
    </message>
    <message>
        <source>%1 did not prove who it is, and was sent no secret: %2.</source>
        <translation>%1 no demostró su identidad y no se le envió ningún secreto: %2.</translation>
    </message>
    <message>
        <source>%1 did not tell within %2 seconds what it would run.</source>
        <translation>%1 no indicó en %2 segundos qué ejecutaría.</translation>
    </message>
    <message>
        <source>%1 does not ask for a log-in.</source>
        <translation>%1 no pide iniciar sesión.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 no existe.</translation>
    </message>
    <message>
        <source>%1 does not lead to a public address</source>
        <translation>%1 no lleva a una dirección pública</translation>
    </message>
    <message>
        <source>%1 does not name one program to start.</source>
        <translation>%1 no indica un único programa que iniciar.</translation>
    </message>
    <message>
        <source>%1 does not offer PKCE, without which a log-in could be stolen.</source>
        <translation>%1 no ofrece PKCE, sin el cual se podría robar un inicio de sesión.</translation>
    </message>
    <message>
        <source>%1 does not say how to log in there.</source>
        <translation>%1 no indica cómo iniciar sesión allí.</translation>
    </message>
    <message>
        <source>%1 ended its reply without an answer in MCP.</source>
        <translation>%1 terminó su respuesta sin contestar en MCP.</translation>
    </message>
    <message>
        <source>%1 ends in a torn line, as after a crash. The rest is intact.</source>
        <translation>%1 termina en una línea cortada, como tras un fallo. El resto está intacto.</translation>
    </message>
    <message>
        <source>%1 enforced, %2 watched, %3 unavailable</source>
        <translation>Aplicados: %1, vigilados: %2, no disponibles: %3</translation>
    </message>
    <message>
        <source>%1 failed after %2</source>
        <translation>%1 falló tras %2</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>%1 falló.</translation>
    </message>
    <message>
        <source>%1 has an entry, “%2”, that %3.</source>
        <translation>%1 tiene una entrada, «%2», que %3.</translation>
    </message>
    <message>
        <source>%1 has changed</source>
        <translation>%1: ha cambiado</translation>
    </message>
    <message>
        <source>%1 has changed.</source>
        <translation>%1 ha cambiado.</translation>
    </message>
    <message>
        <source>%1 has no branch or tag “%2”.</source>
        <translation>%1 no tiene ninguna rama ni etiqueta «%2».</translation>
    </message>
    <message>
        <source>%1 has no bundle, npm project or Python project to install.</source>
        <translation>%1 no tiene ningún bundle, proyecto de npm ni proyecto de Python que instalar.</translation>
    </message>
    <message>
        <source>%1 has no commit %2.</source>
        <translation>%1 no tiene el commit %2.</translation>
    </message>
    <message>
        <source>%1 has no manifest.json.</source>
        <translation>%1 no tiene manifest.json.</translation>
    </message>
    <message>
        <source>%1 has no tool named “%2”.</source>
        <translation>%1 no tiene ninguna herramienta llamada «%2».</translation>
    </message>
    <message>
        <source>%1 has this tool already.</source>
        <translation>%1 ya tiene esta herramienta.</translation>
    </message>
    <message>
        <source>%1 has to be built, by its script “prepare”.</source>
        <translation>Hay que compilar %1 con su script «prepare».</translation>
    </message>
    <message>
        <source>%1 has “%2” twice.</source>
        <translation>%1 contiene «%2» dos veces.</translation>
    </message>
    <message>
        <source>%1 holds all of your files, so it is not copied into a tool.</source>
        <translation>%1 contiene todos sus archivos, así que no se copia a una herramienta.</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form.</source>
        <translation>%1 no contiene ningún certificado en formato PEM.</translation>
    </message>
    <message>
        <source>%1 holds programs that run outside the sandbox.</source>
        <translation>%1 contiene programas que se ejecutan fuera del sandbox.</translation>
    </message>
    <message>
        <source>%1 hosts</source>
        <translation>%1 hosts</translation>
    </message>
    <message>
        <source>%1 is %2, not %3.</source>
        <translation>La versión de %1 es %2, no %3.</translation>
    </message>
    <message>
        <source>%1 is a link, which cannot be installed on Windows.</source>
        <translation>%1 es un enlace, que no se puede instalar en Windows.</translation>
    </message>
    <message>
        <source>%1 is a linked git worktree. For git to work there: glovebox grant %2 %3</source>
        <translation>%1 es un worktree vinculado de git. Para que git funcione ahí: glovebox grant %2 %3</translation>
    </message>
    <message>
        <source>%1 is a single file: its protection ends if it is replaced during the run.</source>
        <translation>%1 es un archivo suelto: su protección termina si se sustituye durante la ejecución.</translation>
    </message>
    <message>
        <source>%1 is a socket, pipe or device.</source>
        <translation>%1 es un socket, una tubería o un dispositivo.</translation>
    </message>
    <message>
        <source>%1 is archived. It can still be installed, and %2 is maintained.</source>
        <translation>%1 está archivado. Aún se puede instalar, y %2 sí recibe mantenimiento.</translation>
    </message>
    <message>
        <source>%1 is at work</source>
        <translation>%1 está trabajando</translation>
    </message>
    <message>
        <source>%1 is calling its function “%2”.</source>
        <translation>%1 está llamando a su función «%2».</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 está dañado.</translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation>%1 está dañado: %2.</translation>
    </message>
    <message>
        <source>%1 is flagged. %2</source>
        <translation>%1 tiene un aviso. %2</translation>
    </message>
    <message>
        <source>%1 is forbidden by your administrator</source>
        <translation>%1 está prohibido por su administrador</translation>
    </message>
    <message>
        <source>%1 is gone or cannot be read, and Glovebox did not erase it.</source>
        <translation>%1 falta o no se puede leer, y no fue Glovebox quien hizo el borrado.</translation>
    </message>
    <message>
        <source>%1 is granted but does not exist, so this run goes without it.</source>
        <translation>%1 está concedido pero no existe, así que esta ejecución prescinde de ello.</translation>
    </message>
    <message>
        <source>%1 is in progress, and intact so far.</source>
        <translation>%1 está en curso, sin alteraciones hasta ahora.</translation>
    </message>
    <message>
        <source>%1 is intact.</source>
        <translation>%1 no tiene alteraciones.</translation>
    </message>
    <message>
        <source>%1 is larger than %2.</source>
        <translation>%1 ocupa más de %2.</translation>
    </message>
    <message>
        <source>%1 is marked destructive. To be asked first: glovebox configure %2 --function %3</source>
        <translation>%1 está marcada como destructiva. Para que se le pregunte antes: glovebox configure %2 --function %3</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>falta %1.</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a folder.</source>
        <translation>%1 no es un archivo ni una carpeta.</translation>
    </message>
    <message>
        <source>%1 is nested more than %2 deep, or has an object with more than %3 members.</source>
        <translation>%1 tiene más de %2 niveles de anidación o un objeto con más de %3 miembros.</translation>
    </message>
    <message>
        <source>%1 is never allowed</source>
        <translation>%1 no se permite nunca</translation>
    </message>
    <message>
        <source>%1 is new</source>
        <translation>%1: novedad</translation>
    </message>
    <message>
        <source>%1 is not a file that “glovebox export” wrote.</source>
        <translation>%1 no es un archivo escrito por «glovebox export».</translation>
    </message>
    <message>
        <source>%1 is not a program that can be started.</source>
        <translation>%1 no es un programa que se pueda iniciar.</translation>
    </message>
    <message>
        <source>%1 is not a program that the tool can read and not change, so this run cannot start it.</source>
        <translation>%1 no es un programa que la herramienta pueda leer sin modificarlo, así que esta ejecución no puede iniciarlo.</translation>
    </message>
    <message>
        <source>%1 is not a socket.</source>
        <translation>%1 no es un socket.</translation>
    </message>
    <message>
        <source>%1 is not a whole bundle or archive, nor a program for this system.</source>
        <translation>%1 no es un bundle o archivo comprimido completo, ni un programa para este sistema.</translation>
    </message>
    <message>
        <source>%1 is not among the tool's functions</source>
        <translation>%1 no es una función de la herramienta</translation>
    </message>
    <message>
        <source>%1 is not as Glovebox writes it, and is left alone.</source>
        <translation>%1 no está como lo escribe Glovebox, y se deja sin tocar.</translation>
    </message>
    <message>
        <source>%1 is not granted</source>
        <translation>%1 no está concedido</translation>
    </message>
    <message>
        <source>%1 is not on this computer.</source>
        <translation>%1 no está en este equipo.</translation>
    </message>
    <message>
        <source>%1 is not right.</source>
        <translation>%1 no es correcto.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2.</source>
        <translation>%1 no es JSON válido: %2.</translation>
    </message>
    <message>
        <source>%1 is not valid at line %2: %3.</source>
        <translation>%1 no es válido en la línea %2: %3.</translation>
    </message>
    <message>
        <source>%1 is off while the tool is read-only</source>
        <translation>%1 está desactivada mientras la herramienta sea de solo lectura</translation>
    </message>
    <message>
        <source>%1 is protected, but the tool may be able to replace the link that leads to it.</source>
        <translation>%1 está protegido, pero la herramienta quizá pueda sustituir el enlace que lleva ahí.</translation>
    </message>
    <message>
        <source>%1 is read-only, or its folder is.</source>
        <translation>%1, o su carpeta, es de solo lectura.</translation>
    </message>
    <message>
        <source>%1 is switched off</source>
        <translation>%1 está desactivada</translation>
    </message>
    <message>
        <source>%1 is withheld until you approve its change</source>
        <translation>%1 se retiene hasta que apruebe su cambio</translation>
    </message>
    <message>
        <source>%1 is withheld until you review it: glovebox approve %2</source>
        <translation>%1 se retiene hasta su revisión: glovebox approve %2</translation>
    </message>
    <message>
        <source>%1 leads on to “%2”, which is not an https address.</source>
        <translation>%1 redirige a «%2», que no es una dirección https.</translation>
    </message>
    <message>
        <source>%1 leads to %2, which is on this computer or a private network.</source>
        <translation>%1 lleva a %2, que está en este equipo o en una red privada.</translation>
    </message>
    <message>
        <source>%1 lies in a mount, and Glovebox cannot hide your files there.</source>
        <translation>%1 está dentro de un montaje, y Glovebox no puede ocultar sus archivos allí.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 places</source>
        <translation>%1 lugares</translation>
    </message>
    <message>
        <source>%1 ran out of time after %2</source>
        <translation>%1 agotó su tiempo tras %2</translation>
    </message>
    <message>
        <source>%1 reads back as %2.</source>
        <translation>%1 se lee como %2.</translation>
    </message>
    <message>
        <source>%1 replied in an encoding that was not asked for, and that could hide a secret.</source>
        <translation>%1 respondió con una codificación no solicitada, que podría ocultar un secreto.</translation>
    </message>
    <message>
        <source>%1 sends every launch through the helper.</source>
        <translation>%1 hace pasar todos los inicios por el auxiliar.</translation>
    </message>
    <message>
        <source>%1 sent a message of more than %2.</source>
        <translation>%1 envió un mensaje de más de %2.</translation>
    </message>
    <message>
        <source>%1 sent nothing for %2.</source>
        <translation>%1 no envió nada durante %2.</translation>
    </message>
    <message>
        <source>%1 signed the version that you have, and did not sign this one.</source>
        <translation>%1 firmó la versión que usted tiene, pero no esta.</translation>
    </message>
    <message>
        <source>%1 tried to start it while everything was stopped</source>
        <translation>%1 intentó iniciarla mientras todo estaba detenido</translation>
    </message>
    <message>
        <source>%1 variables</source>
        <translation>%1 variables</translation>
    </message>
    <message>
        <source>%1 waiting for review</source>
        <translation>%1 por revisar</translation>
    </message>
    <message>
        <source>%1 wants to use “%2” in the project</source>
        <translation>%1 quiere usar «%2» en el proyecto</translation>
    </message>
    <message>
        <source>%1 wants to use “%2” in the project %3. It could then:</source>
        <translation>%1 quiere usar «%2» en el proyecto %3. Entonces podría:</translation>
    </message>
    <message>
        <source>%1 wants “%2” to run</source>
        <translation>%1 quiere que «%2» ejecute</translation>
    </message>
    <message>
        <source>%1 wants “%2” to run %3 with:</source>
        <translation>%1 quiere que «%2» ejecute %3 con:</translation>
    </message>
    <message>
        <source>%1 was added.</source>
        <translation>se añadió %1.</translation>
    </message>
    <message>
        <source>%1 was cancelled after %2</source>
        <translation>%1 se canceló tras %2</translation>
    </message>
    <message>
        <source>%1 was changed by another program while Glovebox edited it.</source>
        <translation>Otro programa cambió %1 mientras Glovebox lo editaba.</translation>
    </message>
    <message>
        <source>%1 was closed to keep a secret safe</source>
        <translation>Se cerró %1 para proteger un secreto</translation>
    </message>
    <message>
        <source>%1 was closed, as its permission was revoked</source>
        <translation>Se cerró %1 al revocarse su permiso</translation>
    </message>
    <message>
        <source>%1 was closed, as its requests could not be read</source>
        <translation>%1 se cerró porque no se pudieron leer sus solicitudes</translation>
    </message>
    <message>
        <source>%1 was damaged, and had no spare copy. %2</source>
        <translation>%1 estaba dañado y no tenía copia de reserva. %2</translation>
    </message>
    <message>
        <source>%1 was damaged, and is whole again.</source>
        <translation>%1 estaba dañado y vuelve a estar íntegro.</translation>
    </message>
    <message>
        <source>%1 was denied by you</source>
        <translation>Usted denegó %1</translation>
    </message>
    <message>
        <source>%1 was never sealed, as after a crash. What it holds is intact.</source>
        <translation>%1 no llegó a sellarse, como tras un fallo. Su contenido está intacto.</translation>
    </message>
    <message>
        <source>%1 was not spoken to with TLS under that name</source>
        <translation>No se usó TLS con %1 bajo ese nombre</translation>
    </message>
    <message>
        <source>%1 was over the budget of connections</source>
        <translation>%1 superó el cupo de conexiones</translation>
    </message>
    <message>
        <source>%1 was over the rate limit</source>
        <translation>%1 superó el límite de llamadas</translation>
    </message>
    <message>
        <source>%1 was refused</source>
        <translation>Se rechazó %1</translation>
    </message>
    <message>
        <source>%1 was refused by a rule on its arguments</source>
        <translation>%1 fue rechazada por una regla sobre sus argumentos</translation>
    </message>
    <message>
        <source>%1 was refused, as its arguments held a marker</source>
        <translation>Se rechazó %1 porque sus argumentos contenían un marcador</translation>
    </message>
    <message>
        <source>%1 was refused, as the tool is read-only</source>
        <translation>%1 se rechazó porque la herramienta es de solo lectura</translation>
    </message>
    <message>
        <source>%1 was rewritten: it does not end as it did.</source>
        <translation>%1 se reescribió: no termina como antes.</translation>
    </message>
    <message>
        <source>%1 was shortened: line %2 and any after it are gone.</source>
        <translation>%1 se acortó: faltan la línea %2 y las siguientes.</translation>
    </message>
    <message>
        <source>%1 was started by %2</source>
        <translation>%2 inició %1</translation>
    </message>
    <message>
        <source>%1 was written by a later Glovebox.</source>
        <translation>%1 fue escrito por una versión posterior de Glovebox.</translation>
    </message>
    <message>
        <source>%1 was written by a later version of Glovebox.</source>
        <translation>Una versión posterior de Glovebox escribió %1.</translation>
    </message>
    <message>
        <source>%1 “%2” from the catalogue can take its place: glovebox clients protect --replace %3</source>
        <translation>%1 «%2», del catálogo, puede sustituirlo: glovebox clients protect --replace %3</translation>
    </message>
    <message>
        <source>%1% of a core</source>
        <translation>%1% de un núcleo</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, %2 ago</source>
        <translation>%1, hace %2</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1, y %2 más</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more places</source>
        <translation>
            <numerusform>%1 y %n lugar más</numerusform>
            <numerusform>%1 y %n lugares más</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, para %2</translation>
    </message>
    <message>
        <source>%1, in the project %2</source>
        <translation>%1, en el proyecto %2</translation>
    </message>
    <message>
        <source>%1, only in the project %2</source>
        <translation>%1, solo en el proyecto %2</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1, versión %2</translation>
    </message>
    <message>
        <source>%1, with other files</source>
        <translation>%1, con otros archivos</translation>
    </message>
    <message>
        <source>%1. That takes your own consent: glovebox grant %2 %3</source>
        <translation>%1. Eso requiere su propio consentimiento: glovebox grant %2 %3</translation>
    </message>
    <message>
        <source>%1. To begin without it, add --fresh.</source>
        <translation>%1. Para empezar sin ellos, añada --fresh.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 sent, %3 received</source>
        <translation>%1: %2 enviados, %3 recibidos</translation>
    </message>
    <message>
        <source>%1: %2 used, %3 refused</source>
        <translation>%1: usos: %2, rechazos: %3</translation>
    </message>
    <message>
        <source>%1: an event was removed at line %2.</source>
        <translation>%1: se quitó un evento en la línea %2.</translation>
    </message>
    <message>
        <source>%1: at most %2</source>
        <translation>%1: como máximo %2</translation>
    </message>
    <message>
        <source>%1: events were reordered at line %2.</source>
        <translation>%1: se reordenaron eventos en la línea %2.</translation>
    </message>
    <message>
        <source>%1: line %2 was edited.</source>
        <translation>%1: se editó la línea %2.</translation>
    </message>
    <message>
        <source>%1: line %2.</source>
        <translation>%1: línea %2.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln events</source>
        <translation>
            <numerusform>%L1 de %Ln evento</numerusform>
            <numerusform>%L1 de %Ln eventos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln calls</source>
        <translation>
            <numerusform>%Ln llamada</numerusform>
            <numerusform>%Ln llamadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changes to tools and permissions</source>
        <translation>
            <numerusform>%Ln cambio en herramientas y permisos</numerusform>
            <numerusform>%Ln cambios en herramientas y permisos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln refusals</source>
        <translation>
            <numerusform>%Ln rechazo</numerusform>
            <numerusform>%Ln rechazos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln starts without a call</source>
        <translation>
            <numerusform>%Ln inicio sin llamadas</numerusform>
            <numerusform>%Ln inicios sin llamadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries wait for your review.</source>
        <translation>
            <numerusform>%n entrada espera su revisión.</numerusform>
            <numerusform>%n entradas esperan su revisión.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n servers run outside Glovebox.</source>
        <translation>
            <numerusform>%n servidor se ejecuta fuera de Glovebox.</numerusform>
            <numerusform>%n servidores se ejecutan fuera de Glovebox.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n servers run unprotected.</source>
        <translation>
            <numerusform>%n servidor se ejecuta sin protección.</numerusform>
            <numerusform>%n servidores se ejecutan sin protección.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n servers start through Glovebox.</source>
        <translation>
            <numerusform>%n servidor se inicia a través de Glovebox.</numerusform>
            <numerusform>%n servidores se inician a través de Glovebox.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n things wait for your review.</source>
        <translation>
            <numerusform>%n asunto espera su revisión.</numerusform>
            <numerusform>%n asuntos esperan su revisión.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tools cannot start.</source>
        <translation>
            <numerusform>%n herramienta no puede iniciarse.</numerusform>
            <numerusform>%n herramientas no pueden iniciarse.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Add Your Own…</source>
        <translation>&amp;Añadir una propia…</translation>
    </message>
    <message>
        <source>&amp;Allow Only These</source>
        <translation>&amp;Permitir solo estas</translation>
    </message>
    <message>
        <source>&amp;Answer the Waiting Tool</source>
        <translation>Res&amp;ponder a la herramienta en espera</translation>
    </message>
    <message>
        <source>&amp;Approve</source>
        <translation>&amp;Aprobar</translation>
    </message>
    <message>
        <source>&amp;Browse the Registry</source>
        <translation>&amp;Explorar el Registro MCP</translation>
    </message>
    <message>
        <source>&amp;Call</source>
        <translation>&amp;Llamar</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>Ca&amp;mbiar</translation>
    </message>
    <message>
        <source>&amp;Copy Address</source>
        <translation>&amp;Copiar dirección</translation>
    </message>
    <message>
        <source>&amp;Copy Entry for an AI Client</source>
        <translation>&amp;Copiar entrada para un cliente de IA</translation>
    </message>
    <message>
        <source>&amp;Copy Report</source>
        <translation>&amp;Copiar informe</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>&amp;Delete at Once…</source>
        <translation>&amp;Eliminar de inmediato…</translation>
    </message>
    <message>
        <source>&amp;Delete the Entries</source>
        <translation>&amp;Eliminar las entradas</translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation>De&amp;talles</translation>
    </message>
    <message>
        <source>&amp;Disable</source>
        <translation>&amp;Desactivar</translation>
    </message>
    <message>
        <source>&amp;Discover Tools</source>
        <translation>&amp;Descubrir herramientas</translation>
    </message>
    <message>
        <source>&amp;Empty Trash…</source>
        <translation>&amp;Vaciar la papelera…</translation>
    </message>
    <message>
        <source>&amp;Enable</source>
        <translation>&amp;Activar</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Borrar</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translation>&amp;Archivo…</translation>
    </message>
    <message>
        <source>&amp;Fill In</source>
        <translation>&amp;Rellenar</translation>
    </message>
    <message>
        <source>&amp;Fix…</source>
        <translation>Co&amp;rregir…</translation>
    </message>
    <message>
        <source>&amp;Get</source>
        <translation>&amp;Obtener</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>&amp;Instalar</translation>
    </message>
    <message>
        <source>&amp;Link the folder: run it in place, read-only and unverified</source>
        <translation>&amp;Vincular la carpeta: ejecutarla donde está, en solo lectura y sin verificar</translation>
    </message>
    <message>
        <source>&amp;List</source>
        <translation>&amp;Lista</translation>
    </message>
    <message>
        <source>&amp;Make the Changes</source>
        <translation>&amp;Aplicar los cambios</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Más</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>&amp;Named:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>&amp;Open Its Private Home</source>
        <translation>A&amp;brir su carpeta privada</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>&amp;Abrir proyecto…</translation>
    </message>
    <message>
        <source>&amp;Program:</source>
        <translation>&amp;Programa:</translation>
    </message>
    <message>
        <source>&amp;Protect</source>
        <translation>&amp;Proteger</translation>
    </message>
    <message>
        <source>&amp;Protect All…</source>
        <translation>&amp;Proteger todos…</translation>
    </message>
    <message>
        <source>&amp;Quarantine</source>
        <translation>&amp;Poner en cuarentena</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Read Only</source>
        <translation>Solo &amp;lectura</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Quitar…</translation>
    </message>
    <message>
        <source>&amp;Repair Files</source>
        <translation>Re&amp;parar archivos</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>&amp;Restore All…</source>
        <translation>&amp;Restaurar todos…</translation>
    </message>
    <message>
        <source>&amp;Restore Them, Unprotected</source>
        <translation>&amp;Restaurarlas, sin protección</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reanudar</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ejecutar</translation>
    </message>
    <message>
        <source>&amp;Run Scripts</source>
        <translation>&amp;Ejecutar scripts</translation>
    </message>
    <message>
        <source>&amp;Secret:</source>
        <translation>&amp;Secreto:</translation>
    </message>
    <message>
        <source>&amp;Show Glovebox</source>
        <translation>&amp;Mostrar Glovebox</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>De&amp;tener</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>Ta&amp;bla</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Reintentar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Undo Fix…</source>
        <translation>&amp;Deshacer corrección…</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>Des&amp;hacer…</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>&amp;Actualizar</translation>
    </message>
    <message>
        <source>&amp;Update All</source>
        <translation>&amp;Actualizar todas</translation>
    </message>
    <message>
        <source>&amp;Update…</source>
        <translation>Act&amp;ualizar…</translation>
    </message>
    <message>
        <source>&amp;Variable:</source>
        <translation>&amp;Variable:</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>&amp;Verificar</translation>
    </message>
    <message>
        <source>&amp;Verify Its Files</source>
        <translation>&amp;Verificar sus archivos</translation>
    </message>
    <message>
        <source>&amp;With:</source>
        <translation>&amp;Junto con:</translation>
    </message>
    <message>
        <source>(asleep)</source>
        <translation>(en reposo)</translation>
    </message>
    <message>
        <source>(commands)</source>
        <translation>(comandos)</translation>
    </message>
    <message>
        <source>(follows the environment)</source>
        <translation>(según el entorno)</translation>
    </message>
    <message>
        <source>(not responding)</source>
        <translation>(no responde)</translation>
    </message>
    <message>
        <source>(not set)</source>
        <translation>(sin definir)</translation>
    </message>
    <message>
        <source>(secret)</source>
        <translation>(secreto)</translation>
    </message>
    <message>
        <source>--all takes no name, and no option that is about one tool.</source>
        <translation>--all no admite ningún nombre ni ninguna opción que se refiera a una sola herramienta.</translation>
    </message>
    <message>
        <source>--fix and --undo do not go together.</source>
        <translation>--fix y --undo no se pueden combinar.</translation>
    </message>
    <message>
        <source>--header is only for a remote server.</source>
        <translation>--header solo sirve para un servidor remoto.</translation>
    </message>
    <message>
        <source>--mount, --writable, --workdir and --entrypoint are only for an image.</source>
        <translation>--mount, --writable, --workdir y --entrypoint son solo para una imagen.</translation>
    </message>
    <message>
        <source>--personal-data cannot be “%1”.</source>
        <translation>--personal-data no puede ser «%1».</translation>
    </message>
    <message>
        <source>--python is only for what pip or uv installs, and --with for that and for npm.</source>
        <translation>--python solo sirve para lo que instala pip o uv, y --with, para eso y para npm.</translation>
    </message>
    <message>
        <source>--start cannot be “%1”.</source>
        <translation>--start no puede ser «%1».</translation>
    </message>
    <message>
        <source>1 host</source>
        <translation>1 host</translation>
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
        <translation>Una NetworkPolicy no conoce nombres de host. «--cilium» añade una política que sí.</translation>
    </message>
    <message>
        <source>A Python project from a repository has to be built.</source>
        <translation>Un proyecto de Python de un repositorio tiene que compilarse.</translation>
    </message>
    <message>
        <source>A binding has hosts, and one place in their requests.</source>
        <translation>Una asociación tiene hosts y un único lugar en sus solicitudes.</translation>
    </message>
    <message>
        <source>A bundle, folder, program, archive or https address; npm:PACKAGE[@VERSION], pypi:PACKAGE[==VERSION], oci:IMAGE, oci-archive:FILE, git+https://HOST/PATH[@REF], remote:URL, registry:NAME[@VERSION], hub:ORG/NAME[@REF] or builtin:NAME</source>
        <translation>Un bundle, una carpeta, un programa, un archivo comprimido o una dirección https; npm:PACKAGE[@VERSION], pypi:PACKAGE[==VERSION], oci:IMAGE, oci-archive:FILE, git+https://HOST/PATH[@REF], remote:URL, registry:NAME[@VERSION], hub:ORG/NAME[@REF] o builtin:NAME</translation>
    </message>
    <message>
        <source>A burst of refusals</source>
        <translation>Una ráfaga de rechazos</translation>
    </message>
    <message>
        <source>A call needs an id.</source>
        <translation>Una llamada necesita un id.</translation>
    </message>
    <message>
        <source>A call of “%1” ran out of time.</source>
        <translation>Una llamada a «%1» agotó su tiempo.</translation>
    </message>
    <message>
        <source>A call with a value that no rule allows is refused, or asked about if the function is set to Ask.</source>
        <translation>Una llamada con un valor que ninguna regla permite se rechaza, o se consulta si la función está en Preguntar.</translation>
    </message>
    <message>
        <source>A client gets its lists at once, and the tool starts at the first real request.</source>
        <translation>El cliente recibe sus listas al instante y la herramienta se inicia con la primera solicitud real.</translation>
    </message>
    <message>
        <source>A client's file cannot be read.</source>
        <translation>No se puede leer el archivo de un cliente.</translation>
    </message>
    <message>
        <source>A client's file is changed only once its server has started in the sandbox.</source>
        <translation>El archivo solo cambia cuando su servidor se inicia en el sandbox.</translation>
    </message>
    <message>
        <source>A cluster can run the tools that are images.</source>
        <translation>Un clúster puede ejecutar las herramientas que son imágenes.</translation>
    </message>
    <message>
        <source>A credential in its source or command is left out. An import needs it written in again.</source>
        <translation>Se omite una credencial de su fuente o su comando. Para importarla, hay que volver a escribir la credencial.</translation>
    </message>
    <message>
        <source>A draft to check, in place of the policy in force</source>
        <translation>Un borrador que comprobar, en vez de la política vigente</translation>
    </message>
    <message>
        <source>A file, a folder, https://…, npm:…, pypi:…, oci:…, git+https://…, remote:https://… or hub:…</source>
        <translation>Un archivo, una carpeta, https://…, npm:…, pypi:…, oci:…, git+https://…, remote:https://… o hub:…</translation>
    </message>
    <message>
        <source>A filter is loaded, and it refused a trial call.</source>
        <translation>Hay un filtro cargado, y rechazó una llamada de prueba.</translation>
    </message>
    <message>
        <source>A folder that only the runs which work there get.</source>
        <translation>Una carpeta que solo reciben las ejecuciones que trabajan en ella.</translation>
    </message>
    <message>
        <source>A function cannot be “%1”.</source>
        <translation>Una función no puede ser «%1».</translation>
    </message>
    <message>
        <source>A function is what MCP calls a tool.</source>
        <translation>Una función es lo que MCP llama herramienta.</translation>
    </message>
    <message>
        <source>A granted name that may lead to your private network, such as a VPN's database.</source>
        <translation>Un nombre concedido que puede llevar a su red privada, como la base de datos de una VPN.</translation>
    </message>
    <message>
        <source>A header</source>
        <translation>Una cabecera</translation>
    </message>
    <message>
        <source>A key in the query</source>
        <translation>Un parámetro de consulta</translation>
    </message>
    <message>
        <source>A limit for tools that have none of their own; an empty value resets it</source>
        <translation>Un límite para las herramientas sin uno propio; un valor vacío lo restablece</translation>
    </message>
    <message>
        <source>A linked folder has no digest, as it changes with every build.</source>
        <translation>Una carpeta vinculada no tiene hash, pues cambia con cada compilación.</translation>
    </message>
    <message>
        <source>A list in JSON, such as ["a", "b"]</source>
        <translation>Una lista en JSON, como ["a", "b"]</translation>
    </message>
    <message>
        <source>A member has to be named. The items of a list need no name.</source>
        <translation>Hay que nombrar un campo. Los elementos de una lista no necesitan nombre.</translation>
    </message>
    <message>
        <source>A message is not HTTP/1 that can be read in only one way: %1.</source>
        <translation>Un mensaje no es HTTP/1 de lectura inequívoca: %1.</translation>
    </message>
    <message>
        <source>A mount</source>
        <translation>Un montaje</translation>
    </message>
    <message>
        <source>A mount cannot take the place of the whole image.</source>
        <translation>Un montaje no puede ocupar el lugar de toda la imagen.</translation>
    </message>
    <message>
        <source>A new rule</source>
        <translation>Una regla nueva</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Un número</translation>
    </message>
    <message>
        <source>A package cannot pass for a remote server.</source>
        <translation>Un paquete no puede hacerse pasar por un servidor remoto.</translation>
    </message>
    <message>
        <source>A package comes only as source, and has to be built.</source>
        <translation>Un paquete solo se distribuye como código fuente y hay que compilarlo.</translation>
    </message>
    <message>
        <source>A page that it wants to open was not offered. %1</source>
        <translation>No se ofreció una página que quiere abrir. %1</translation>
    </message>
    <message>
        <source>A part of Glovebox could not be loaded. %1</source>
        <translation>No se pudo cargar una parte de Glovebox. %1</translation>
    </message>
    <message>
        <source>A pod has none of these limits: %1.</source>
        <translation>Un pod no tiene ninguno de estos límites: %1.</translation>
    </message>
    <message>
        <source>A port</source>
        <translation>Un puerto</translation>
    </message>
    <message>
        <source>A private host</source>
        <translation>Un host privado</translation>
    </message>
    <message>
        <source>A private hub needs a token: glovebox sources --hub-token</source>
        <translation>Un hub privado necesita un token: glovebox sources --hub-token</translation>
    </message>
    <message>
        <source>A program</source>
        <translation>Un programa</translation>
    </message>
    <message>
        <source>A project</source>
        <translation>Un proyecto</translation>
    </message>
    <message>
        <source>A reach for credential files</source>
        <translation>Un intento de acceso a archivos de credenciales</translation>
    </message>
    <message>
        <source>A remote server</source>
        <translation>Un servidor remoto</translation>
    </message>
    <message numerus="yes">
        <source>A removed tool stays here for %n days, with its data and secrets.</source>
        <translation>
            <numerusform>Una herramienta quitada permanece aquí %n día, con sus datos y secretos.</numerusform>
            <numerusform>Una herramienta quitada permanece aquí %n días, con sus datos y secretos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A request has the header “%1” twice.</source>
        <translation>Una solicitud tiene dos veces la cabecera «%1».</translation>
    </message>
    <message>
        <source>A request that Glovebox reads cannot be passed on or sent back.</source>
        <translation>Una solicitud que Glovebox lee no puede reenviarse ni devolverse.</translation>
    </message>
    <message>
        <source>A request that Glovebox reads must ask for a path, not a URL.</source>
        <translation>Una solicitud que Glovebox lee debe pedir una ruta, no una URL.</translation>
    </message>
    <message>
        <source>A request to %1 must name that host, once, in its Host header.</source>
        <translation>Una solicitud a %1 debe indicar ese host, una sola vez, en su cabecera Host.</translation>
    </message>
    <message>
        <source>A request with this id is still waiting for its answer.</source>
        <translation>Una solicitud con este id sigue esperando su respuesta.</translation>
    </message>
    <message>
        <source>A restored server runs without a sandbox. Its tokens go back into the client's file, and what it has saved is copied to where it will look. An entry that Glovebox added is removed. The tools stay installed.</source>
        <translation>Un servidor restaurado se ejecuta sin sandbox. Sus tokens vuelven al archivo del cliente, y lo que ha guardado se copia a donde lo buscará. Las entradas que añadió Glovebox se quitan. Las herramientas siguen instaladas.</translation>
    </message>
    <message>
        <source>A rule cannot answer with “%1”.</source>
        <translation>Una regla no puede responder con «%1».</translation>
    </message>
    <message>
        <source>A rule does not look at the query.</source>
        <translation>Una regla no mira la cadena de consulta.</translation>
    </message>
    <message>
        <source>A rule sees the method and the path. It does not see a query or a body, so it cannot tell one GraphQL request from another.</source>
        <translation>Una regla ve el método y la ruta. No ve la consulta ni el cuerpo, así que no distingue una solicitud GraphQL de otra.</translation>
    </message>
    <message>
        <source>A rule that never allows this host outranks it.</source>
        <translation>Prevalece una regla que nunca permite este host.</translation>
    </message>
    <message>
        <source>A run has a project's grants only while it works there</source>
        <translation>Una ejecución solo tiene los permisos de un proyecto mientras trabaja en él</translation>
    </message>
    <message>
        <source>A run may have %1 connections open.</source>
        <translation>Una ejecución puede tener %1 conexiones abiertas.</translation>
    </message>
    <message>
        <source>A run's id or the start of it, or a tool's name for all of its runs</source>
        <translation>El id de una ejecución o su comienzo, o el nombre de una herramienta para todas sus ejecuciones</translation>
    </message>
    <message>
        <source>A scan of its text, which is only advice, found:</source>
        <translation>Un análisis de su código, solo orientativo, encontró:</translation>
    </message>
    <message>
        <source>A script of %1 failed: %2</source>
        <translation>Falló un script de %1: %2</translation>
    </message>
    <message>
        <source>A secret cannot be empty, hold a NUL character, or be larger than %1.</source>
        <translation>Un secreto no puede estar vacío, contener un carácter NUL ni superar %1.</translation>
    </message>
    <message>
        <source>A secret cannot be sent as “%1”.</source>
        <translation>Un secreto no se puede enviar como «%1».</translation>
    </message>
    <message>
        <source>A secret for any other protocol has to stay unbound.</source>
        <translation>Un secreto para cualquier otro protocolo debe quedar sin asociar.</translation>
    </message>
    <message>
        <source>A secret is among the tool's arguments, which other users of this computer can see.</source>
        <translation>Hay un secreto entre los argumentos de la herramienta, que otros usuarios de este equipo pueden ver.</translation>
    </message>
    <message>
        <source>A secret of “%1” could not be deleted, so the tool stays in the trash. %2</source>
        <translation>No se pudo eliminar un secreto de «%1», así que la herramienta sigue en la papelera. %2</translation>
    </message>
    <message>
        <source>A secret that goes to any host is not bound.</source>
        <translation>Un secreto que va a cualquier host no está asociado.</translation>
    </message>
    <message>
        <source>A secret that is bound to hosts must be one line of at least %1 characters.</source>
        <translation>Un secreto asociado a hosts debe ser una sola línea de al menos %1 caracteres.</translation>
    </message>
    <message>
        <source>A secret's stand-in sent to the wrong host</source>
        <translation>El sustituto de un secreto enviado al host equivocado</translation>
    </message>
    <message>
        <source>A server gives an AI assistant new abilities. Here each runs in a sandbox, and gets only what you grant.</source>
        <translation>Un servidor da nuevas capacidades a un asistente de IA. Aquí cada uno se ejecuta en un sandbox y solo recibe lo que usted concede.</translation>
    </message>
    <message>
        <source>A server runs without a sandbox</source>
        <translation>Un servidor se ejecuta sin sandbox</translation>
    </message>
    <message>
        <source>A single * stops at separators such as / and @, and no wildcard takes in “..”.</source>
        <translation>Un solo * se detiene en separadores como / y @, y ningún comodín abarca «..».</translation>
    </message>
    <message>
        <source>A socket</source>
        <translation>Un socket</translation>
    </message>
    <message>
        <source>A stored secret stands in a grant or an option of these tools.</source>
        <translation>Un secreto guardado aparece en un permiso o una opción de estas herramientas.</translation>
    </message>
    <message>
        <source>A switch cannot be “%1”.</source>
        <translation>Un interruptor no puede ser «%1».</translation>
    </message>
    <message>
        <source>A token</source>
        <translation>Un token</translation>
    </message>
    <message>
        <source>A token or password that you add here stays out of your AI client's files. Bind it to its hosts, and the tool cannot read it either.</source>
        <translation>Un token o una contraseña que añada aquí no llega a los archivos de su cliente de IA. Si lo asocia a sus hosts, la herramienta tampoco podrá leerlo.</translation>
    </message>
    <message>
        <source>A token stands before the name of its package.</source>
        <translation>Hay un token antes del nombre de su paquete.</translation>
    </message>
    <message>
        <source>A token stays in the file, where all who have that can read it.</source>
        <translation>Un token se queda en el archivo, donde puede leerlo cualquiera que tenga ese archivo.</translation>
    </message>
    <message>
        <source>A tool can have %1 rules for arguments.</source>
        <translation>Una herramienta puede tener %1 reglas de argumentos.</translation>
    </message>
    <message>
        <source>A tool is an MCP server: a program that gives an AI assistant new abilities.
Here each runs in a sandbox, and gets only what you grant.</source>
        <translation>Una herramienta es un servidor MCP: un programa que da nuevas capacidades a un asistente de IA.
Aquí cada una se ejecuta en un sandbox y solo recibe lo que usted concede.</translation>
    </message>
    <message>
        <source>A tool named “%1” is already installed.</source>
        <translation>Ya hay instalada una herramienta llamada «%1».</translation>
    </message>
    <message>
        <source>A tool that is read-only is so for every client. You can take each change back.</source>
        <translation>Una herramienta de solo lectura lo es para todos los clientes. Puede deshacer cada cambio.</translation>
    </message>
    <message>
        <source>A tool to offer for installing</source>
        <translation>Una herramienta que proponer para instalar</translation>
    </message>
    <message>
        <source>A tool's SHA-256 must be given when it is installed</source>
        <translation>Hay que indicar el SHA-256 de una herramienta al instalarla</translation>
    </message>
    <message>
        <source>A tool's port has the same number inside and outside.</source>
        <translation>El puerto de una herramienta tiene el mismo número dentro y fuera.</translation>
    </message>
    <message>
        <source>A tool's question appears even while this window is closed. Otherwise the tool is refused.</source>
        <translation>La pregunta de una herramienta aparece aunque esta ventana esté cerrada. De lo contrario, se rechaza su solicitud.</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>Un número entero</translation>
    </message>
    <message>
        <source>A wider binding for the secret %1. %2</source>
        <translation>Una asociación más amplia para el secreto %1. %2</translation>
    </message>
    <message>
        <source>A wildcard cannot be checked without the list of public suffixes.</source>
        <translation>No se puede comprobar un comodín sin la lista de sufijos públicos.</translation>
    </message>
    <message>
        <source>A writable folder</source>
        <translation>Una carpeta con escritura</translation>
    </message>
    <message>
        <source>ABI %1</source>
        <translation>ABI %1</translation>
    </message>
    <message>
        <source>ACCESS</source>
        <translation>ACCESO</translation>
    </message>
    <message>
        <source>AGE</source>
        <translation>TIEMPO</translation>
    </message>
    <message>
        <source>About the encrypted file</source>
        <translation>Acerca del archivo cifrado</translation>
    </message>
    <message>
        <source>Accept connections from this computer</source>
        <translation>Aceptar conexiones de este equipo</translation>
    </message>
    <message>
        <source>Accept connections from this computer on port %1</source>
        <translation>Aceptar conexiones de este equipo en el puerto %1</translation>
    </message>
    <message>
        <source>Accept its changed definitions; if it has none, grant what it asks for</source>
        <translation>Aceptar sus definiciones modificadas; si no hay, conceder lo que solicita</translation>
    </message>
    <message>
        <source>Accepted gaps</source>
        <translation>Carencias aceptadas</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Actividad</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add --yes to make the changes without being asked.</source>
        <translation>Añada --yes para aplicar los cambios sin preguntas.</translation>
    </message>
    <message>
        <source>Add --yes to undo them without being asked.</source>
        <translation>Añada --yes para deshacerlos sin que se le pregunte.</translation>
    </message>
    <message>
        <source>Add Folder</source>
        <translation>Añadir carpeta</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>Añadir carpeta…</translation>
    </message>
    <message>
        <source>Add Host</source>
        <translation>Añadir host</translation>
    </message>
    <message>
        <source>Add Host…</source>
        <translation>Host…</translation>
    </message>
    <message>
        <source>Add Secret</source>
        <translation>Añadir secreto</translation>
    </message>
    <message>
        <source>Add Secret…</source>
        <translation>Añadir secreto…</translation>
    </message>
    <message>
        <source>Add a Tool</source>
        <translation>Añadir una herramienta</translation>
    </message>
    <message>
        <source>Add a tool</source>
        <translation>Añadir una herramienta</translation>
    </message>
    <message>
        <source>Add a tool (%1)</source>
        <translation>Añadir una herramienta (%1)</translation>
    </message>
    <message>
        <source>Add an option, such as --set, --function or --start.</source>
        <translation>Añada una opción, como --set, --function o --start.</translation>
    </message>
    <message>
        <source>Add by Name…</source>
        <translation>Añadir por nombre…</translation>
    </message>
    <message>
        <source>Add its folder to PATH, or write the launcher's whole path in the entry.</source>
        <translation>Añada su carpeta a PATH o escriba la ruta completa del lanzador en la entrada.</translation>
    </message>
    <message>
        <source>Add one from its page under Tools.</source>
        <translation>Añada uno desde su página en Herramientas.</translation>
    </message>
    <message>
        <source>Add one, such as --read FOLDER or --memory 1G.</source>
        <translation>Añada uno, como --read CARPETA o --memory 1G.</translation>
    </message>
    <message>
        <source>Add to &amp;Client</source>
        <translation>Al &amp;cliente</translation>
    </message>
    <message>
        <source>Added to %1.</source>
        <translation>Añadida a %1.</translation>
    </message>
    <message>
        <source>Added. Restart the client to use it.</source>
        <translation>Añadida. Reinicie el cliente para usarla.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>After “always” or “never”, a number makes that a rule for one value:</source>
        <translation>Tras «always» o «never», un número lo convierte en una regla para un valor:</translation>
    </message>
    <message>
        <source>Age of releases</source>
        <translation>Antigüedad de las versiones</translation>
    </message>
    <message>
        <source>Agree on it with them, and write it into the file.</source>
        <translation>Acuérdelo con ellos y escríbalo en el archivo.</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Alerta</translation>
    </message>
    <message>
        <source>All %1 containers for such runs are in use.</source>
        <translation>Los %1 contenedores para estas ejecuciones están en uso.</translation>
    </message>
    <message>
        <source>All %1 namespaces and the session differ from the host's.</source>
        <translation>Los %1 espacios de nombres y la sesión difieren de los del host.</translation>
    </message>
    <message>
        <source>All Tools</source>
        <translation>Todas las herramientas</translation>
    </message>
    <message>
        <source>All from this time on, in place of the last 20 runs</source>
        <translation>Todas desde este momento, en lugar de las últimas 20 ejecuciones</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Todo tipo</translation>
    </message>
    <message>
        <source>All that Glovebox runs is stopped, but not every server.</source>
        <translation>Todo lo que ejecuta Glovebox está detenido, pero no todos los servidores.</translation>
    </message>
    <message>
        <source>All that this run changed, in place of the last call</source>
        <translation>Todo lo que cambió esta ejecución, en lugar de la última llamada</translation>
    </message>
    <message>
        <source>All tools</source>
        <translation>Toda herramienta</translation>
    </message>
    <message>
        <source>All verdicts</source>
        <translation>Todo resultado</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>Permitir %1</translation>
    </message>
    <message>
        <source>Allow Connections?</source>
        <translation>¿Permitir conexiones?</translation>
    </message>
    <message>
        <source>Allow Once</source>
        <translation>Permitir una vez</translation>
    </message>
    <message>
        <source>Allow These Files?</source>
        <translation>¿Permitir estos archivos?</translation>
    </message>
    <message>
        <source>Allow a Call?</source>
        <translation>¿Permitir una llamada?</translation>
    </message>
    <message>
        <source>Allow a Connection?</source>
        <translation>¿Permitir una conexión?</translation>
    </message>
    <message>
        <source>Allow a Project?</source>
        <translation>¿Permitir un proyecto?</translation>
    </message>
    <message>
        <source>Allow a function only with such a value</source>
        <translation>Permitir una función solo con un valor así</translation>
    </message>
    <message>
        <source>Allow a function, ask before each call, or hide and refuse it</source>
        <translation>Permitir una función, preguntar antes de cada llamada, u ocultarla y rechazarla</translation>
    </message>
    <message>
        <source>Allow and Restart</source>
        <translation>Permitir y reiniciar</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Permitido</translation>
    </message>
    <message>
        <source>Allowed hosts</source>
        <translation>Hosts permitidos</translation>
    </message>
    <message>
        <source>Allowed origins on a hub: %1</source>
        <translation>Orígenes permitidos en un hub: %1</translation>
    </message>
    <message>
        <source>Allowed signers: %1</source>
        <translation>Firmantes permitidos: %1</translation>
    </message>
    <message>
        <source>Allowed sources: %1</source>
        <translation>Fuentes permitidas: %1</translation>
    </message>
    <message>
        <source>Also grant “%1”?</source>
        <translation>¿Conceder también «%1»?</translation>
    </message>
    <message>
        <source>Also granted in the project %1:</source>
        <translation>También concedido en el proyecto %1:</translation>
    </message>
    <message>
        <source>Also the starts that had no call</source>
        <translation>También los inicios sin llamadas</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Always and Never are for:</source>
        <translation>Siempre y Nunca valen para:</translation>
    </message>
    <message>
        <source>Always in This Project</source>
        <translation>Siempre en este proyecto</translation>
    </message>
    <message>
        <source>Always read-only: %1</source>
        <translation>Siempre de solo lectura: %1</translation>
    </message>
    <message>
        <source>An administrator can allow %1 with a polkit rule.</source>
        <translation>Un administrador puede permitir %1 con una regla de polkit.</translation>
    </message>
    <message>
        <source>An attempt to plant a hook or a setting</source>
        <translation>Un intento de colar un hook o un ajuste</translation>
    </message>
    <message>
        <source>An entry in your clients has changed.</source>
        <translation>Una entrada de sus clientes ha cambiado.</translation>
    </message>
    <message>
        <source>An entry that still needs these tokens can then not be restored.</source>
        <translation>Una entrada que aún necesite estos tokens ya no se podrá restaurar.</translation>
    </message>
    <message>
        <source>An environment variable</source>
        <translation>Una variable de entorno</translation>
    </message>
    <message>
        <source>An identical entry will get a tool of its own.</source>
        <translation>Una entrada idéntica tendrá su propia herramienta.</translation>
    </message>
    <message>
        <source>An image cannot be held to named programs, so this run starts none. “--subprocess” allows all of its own.</source>
        <translation>Una imagen no puede limitarse a programas concretos, así que esta ejecución no inicia ninguno. «--subprocess» permite todos los suyos.</translation>
    </message>
    <message>
        <source>An image of %1 by %2 pixels</source>
        <translation>Una imagen de %1 por %2 píxeles</translation>
    </message>
    <message>
        <source>An import leaves it out.</source>
        <translation>Una importación la omite.</translation>
    </message>
    <message>
        <source>An object in JSON, such as {"name": "value"}</source>
        <translation>Un objeto en JSON, como {"name": "value"}</translation>
    </message>
    <message>
        <source>Announce refusals and limit hits on the desktop</source>
        <translation>Avisar en el escritorio de los rechazos y los límites alcanzados</translation>
    </message>
    <message>
        <source>Another program already listens to this process's system calls, so the tool can reach no host at all.</source>
        <translation>Otro programa ya escucha las llamadas al sistema de este proceso, así que la herramienta no puede llegar a ningún host.</translation>
    </message>
    <message>
        <source>Another version, or another place to get it</source>
        <translation>Otra versión u otro lugar de donde obtenerla</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Answer (%1)</source>
        <translation>Responder (%1)</translation>
    </message>
    <message>
        <source>Answer or close any password prompt of Glovebox's, and try again.</source>
        <translation>Responda o cierre cualquier petición de contraseña de Glovebox e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Answer tools' questions in this terminal</source>
        <translation>Responder a las preguntas de las herramientas en este terminal</translation>
    </message>
    <message>
        <source>Answered in %1</source>
        <translation>Respondió en %1</translation>
    </message>
    <message>
        <source>Answers questions from the web, with sources.</source>
        <translation>Responde preguntas a partir de la web, con fuentes.</translation>
    </message>
    <message>
        <source>Any other MCP server can be added by its name, or from a file or folder.</source>
        <translation>Cualquier otro servidor MCP se puede añadir por su nombre o desde un archivo o una carpeta.</translation>
    </message>
    <message>
        <source>Any program</source>
        <translation>Cualquier programa</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Cualquier fecha</translation>
    </message>
    <message>
        <source>Any value, in JSON</source>
        <translation>Cualquier valor, en JSON</translation>
    </message>
    <message>
        <source>Any website</source>
        <translation>Cualquier sitio web</translation>
    </message>
    <message>
        <source>Anybody can publish there, and nobody has tried these for you.</source>
        <translation>Cualquiera puede publicar ahí, y nadie los ha probado por usted.</translation>
    </message>
    <message>
        <source>Anybody on the way could change what comes over plain HTTP. Give one that begins with https://.</source>
        <translation>Cualquiera podría alterar por el camino lo que llega por HTTP sin cifrar. Indique una que empiece por https://.</translation>
    </message>
    <message>
        <source>Anybody on the way could change what comes over plain HTTP. Tell the tool's publisher.</source>
        <translation>Cualquiera podría alterar por el camino lo que llega por HTTP sin cifrar. Avise al editor de la herramienta.</translation>
    </message>
    <message>
        <source>AppArmor lets only programs with a profile use their user namespaces. “glovebox doctor --fix” installs one for the launcher.</source>
        <translation>AppArmor solo deja usar sus espacios de nombres de usuario a los programas con perfil. «glovebox doctor --fix» instala uno para el lanzador.</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Aprobar</translation>
    </message>
    <message>
        <source>Approve and &amp;Run</source>
        <translation>Aprobar y &amp;ejecutar</translation>
    </message>
    <message>
        <source>Approve these changes?</source>
        <translation>¿Aprobar estos cambios?</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Aprobada</translation>
    </message>
    <message>
        <source>Approved. A client starts it with: %1</source>
        <translation>Aprobada. Un cliente la inicia con: %1</translation>
    </message>
    <message>
        <source>Approved. Clients that are connected have been told.</source>
        <translation>Aprobado. Se avisó a los clientes conectados.</translation>
    </message>
    <message>
        <source>Approved. It serves on port %1 of this computer while this runs: %2</source>
        <translation>Aprobada. Atiende en el puerto %1 de este equipo mientras se ejecute esto: %2</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>Arguments as JSON</source>
        <translation>Argumentos como JSON</translation>
    </message>
    <message>
        <source>As root: act as this user</source>
        <translation>Como root: actuar como este usuario</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Preguntar</translation>
    </message>
    <message>
        <source>Ask %1.</source>
        <translation>Consulte a %1.</translation>
    </message>
    <message>
        <source>Ask Where Suggested</source>
        <translation>Preguntar donde se sugiere</translation>
    </message>
    <message>
        <source>Ask an administrator to set it to 1.</source>
        <translation>Pida a un administrador que lo ponga a 1.</translation>
    </message>
    <message>
        <source>Ask at %1</source>
        <translation>Preguntar con %1</translation>
    </message>
    <message>
        <source>Ask before a call with such a value</source>
        <translation>Preguntar antes de una llamada con un valor así</translation>
    </message>
    <message>
        <source>Ask before private data could leave</source>
        <translation>Preguntar antes de que puedan salir datos privados</translation>
    </message>
    <message>
        <source>Ask for less at a time.</source>
        <translation>Solicite menos cada vez.</translation>
    </message>
    <message>
        <source>Ask its publisher for a build for this system.</source>
        <translation>Pida a su editor una compilación para este sistema.</translation>
    </message>
    <message>
        <source>Ask its publisher for a build for this system. To try it anyway, unpack it and install the folder with --link.</source>
        <translation>Pida a su editor una compilación para este sistema. Para probarlo de todos modos, descomprímalo e instale la carpeta con --link.</translation>
    </message>
    <message>
        <source>Ask its publisher for one that suits it.</source>
        <translation>Pida a su editor una adecuada.</translation>
    </message>
    <message>
        <source>Ask on the desktop even while the window is closed</source>
        <translation>Preguntar en el escritorio aunque la ventana esté cerrada</translation>
    </message>
    <message>
        <source>Ask the Doctor</source>
        <translation>Abrir el diagnóstico</translation>
    </message>
    <message>
        <source>Ask the tool's publisher for a complete bundle.</source>
        <translation>Pida al editor de la herramienta un bundle completo.</translation>
    </message>
    <message>
        <source>Ask the user how to go on.</source>
        <translation>Pregunte al usuario cómo continuar.</translation>
    </message>
    <message>
        <source>Ask whoever looks after %1.</source>
        <translation>Consulte a quien se encargue de %1.</translation>
    </message>
    <message>
        <source>Asked for, and not granted:</source>
        <translation>Solicitado y no concedido:</translation>
    </message>
    <message>
        <source>Asked the kernel whether privileges can be gained, outside and inside the sandbox.</source>
        <translation>Se preguntó al kernel si se pueden obtener privilegios, fuera y dentro del sandbox.</translation>
    </message>
    <message>
        <source>Asked the proxy for a granted host, and for another at the same address.</source>
        <translation>Se pidió al proxy un host concedido y otro con la misma dirección.</translation>
    </message>
    <message>
        <source>Asking for its newest version</source>
        <translation>Consultando su versión más reciente</translation>
    </message>
    <message>
        <source>Asking the registry…</source>
        <translation>Consultando el Registro MCP…</translation>
    </message>
    <message>
        <source>Asking the server how to log in</source>
        <translation>Preguntando al servidor cómo iniciar sesión</translation>
    </message>
    <message>
        <source>Aspects of the tool</source>
        <translation>Aspectos de la herramienta</translation>
    </message>
    <message>
        <source>At a call that can send data out, once its client has used private data and strangers' text</source>
        <translation>En una llamada que puede enviar datos fuera, cuando su cliente ya ha usado datos privados y texto de desconocidos</translation>
    </message>
    <message>
        <source>At a call that can send data out, once its client has used private data and strangers' text. Otherwise the first such call is only announced.</source>
        <translation>En una llamada que puede enviar datos fuera, cuando su cliente ya ha usado datos privados y texto de desconocidos. Si no, solo se avisa de la primera.</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>Registro de auditoría</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Authorities</source>
        <translation>Autoridades</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>Be a tool's MCP server, on standard input and output</source>
        <translation>Actuar como servidor MCP de una herramienta, por la entrada y salida estándar</translation>
    </message>
    <message>
        <source>Begin it with / or ~/.</source>
        <translation>Empiécela por / o ~/.</translation>
    </message>
    <message>
        <source>Between calls</source>
        <translation>Entre llamadas</translation>
    </message>
    <message>
        <source>Beyond this size the oldest runs are erased.</source>
        <translation>Por encima de este tamaño se borran las ejecuciones más antiguas.</translation>
    </message>
    <message>
        <source>Bind Secret to Hosts</source>
        <translation>Asociar el secreto a hosts</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>Asociado</translation>
    </message>
    <message>
        <source>Break the Chain</source>
        <translation>Romper la cadena</translation>
    </message>
    <message>
        <source>Break the Chain…</source>
        <translation>Romper la cadena…</translation>
    </message>
    <message>
        <source>Build it again, or link its new place with “glovebox update %1 FOLDER”.</source>
        <translation>Vuelva a compilarla o vincule su nueva ubicación con «glovebox update %1 CARPETA».</translation>
    </message>
    <message>
        <source>Build the tool first, or correct its manifest.</source>
        <translation>Compile antes la herramienta o corrija su manifiesto.</translation>
    </message>
    <message>
        <source>Build the tool first, or correct manifest.json.</source>
        <translation>Compile antes la herramienta o corrija manifest.json.</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Por día</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>Por tipo</translation>
    </message>
    <message>
        <source>By tool</source>
        <translation>Por herramienta</translation>
    </message>
    <message>
        <source>C&amp;heck</source>
        <translation>Com&amp;probar</translation>
    </message>
    <message>
        <source>CLIENT</source>
        <translation>CLIENTE</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>CPU weight</source>
        <translation>Peso de CPU</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Llamada</translation>
    </message>
    <message>
        <source>Calls in a minute</source>
        <translation>Llamadas por minuto</translation>
    </message>
    <message>
        <source>Calls tried</source>
        <translation>Llamadas probadas</translation>
    </message>
    <message>
        <source>Calls, connections and refusals appear here as they happen, if they pass the filters.</source>
        <translation>Las llamadas, conexiones y rechazos aparecen aquí al producirse, si pasan los filtros.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cannot be installed. %1</source>
        <translation>No se puede instalar. %1</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Catálogo</translation>
    </message>
    <message>
        <source>Certificate authorities to trust too, in PEM form</source>
        <translation>Otras autoridades de certificación de confianza, en formato PEM</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Change This Machine</source>
        <translation>Modificar este equipo</translation>
    </message>
    <message>
        <source>Change a tool's settings or its runtime</source>
        <translation>Cambiar los ajustes o el entorno de ejecución de una herramienta</translation>
    </message>
    <message>
        <source>Changed %1</source>
        <translation>Se cambió %1</translation>
    </message>
    <message>
        <source>Changed functions: %1</source>
        <translation>Funciones modificadas: %1</translation>
    </message>
    <message>
        <source>Changed today</source>
        <translation>Cambios de hoy</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Changes %1</source>
        <translation>Modifica %1</translation>
    </message>
    <message>
        <source>Changes can be undone only on Linux.</source>
        <translation>Los cambios solo se pueden deshacer en Linux.</translation>
    </message>
    <message>
        <source>Changes that were not undone: %1</source>
        <translation>Cambios que no se deshicieron: %1</translation>
    </message>
    <message>
        <source>Changes to files</source>
        <translation>Cambios en archivos</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Check &amp;Again</source>
        <translation>&amp;Volver a comprobar</translation>
    </message>
    <message>
        <source>Check for &amp;Updates…</source>
        <translation>Buscar &amp;actualizaciones…</translation>
    </message>
    <message>
        <source>Check it, or name a branch or a tag.</source>
        <translation>Compruébelo, o indique una rama o una etiqueta.</translation>
    </message>
    <message>
        <source>Check its spelling. If a later Glovebox wrote the file, update this one.</source>
        <translation>Compruebe cómo está escrito. Si el archivo lo escribió una versión posterior de Glovebox, actualice esta.</translation>
    </message>
    <message>
        <source>Check its user and password with “glovebox network”.</source>
        <translation>Compruebe su usuario y contraseña con «glovebox network».</translation>
    </message>
    <message>
        <source>Check that it is an MCP server for standard input and output; its log may say more.</source>
        <translation>Compruebe que sea un servidor MCP de entrada y salida estándar; su registro quizá diga más.</translation>
    </message>
    <message>
        <source>Check that it is an MCP server for this system, and not a library.</source>
        <translation>Compruebe que sea un servidor MCP para este sistema y no una biblioteca.</translation>
    </message>
    <message>
        <source>Check that it is the right address.</source>
        <translation>Compruebe que sea la dirección correcta.</translation>
    </message>
    <message>
        <source>Check that it is the right file, and download it again if it was cut off.</source>
        <translation>Compruebe que sea el archivo correcto y vuelva a descargarlo si quedó incompleto.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>Compruebe que sea el archivo correcto.</translation>
    </message>
    <message>
        <source>Check that its registry can be reached, and try again.</source>
        <translation>Compruebe que se puede acceder a su registro e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Check that the address is that of an MCP server.</source>
        <translation>Compruebe que la dirección sea la de un servidor MCP.</translation>
    </message>
    <message>
        <source>Check that the disk has room. One run's log may take half of “glovebox settings --keep-size”.</source>
        <translation>Compruebe que haya espacio en el disco. El registro de una ejecución puede ocupar la mitad de «glovebox settings --keep-size».</translation>
    </message>
    <message>
        <source>Check that the proxy allows this host and port.</source>
        <translation>Compruebe que el proxy permita este host y puerto.</translation>
    </message>
    <message>
        <source>Check that the server is running and can be reached from this computer.</source>
        <translation>Compruebe que el servidor esté en marcha y sea accesible desde este equipo.</translation>
    </message>
    <message>
        <source>Check that the server's own command works in a terminal, and try again.</source>
        <translation>Compruebe que el comando del propio servidor funciona en un terminal e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Check that the system bus and polkit are running, or reinstall Glovebox.</source>
        <translation>Compruebe que el bus del sistema y polkit estén en marcha, o reinstale Glovebox.</translation>
    </message>
    <message>
        <source>Check that “npm config list” works.</source>
        <translation>Compruebe que «npm config list» funcione.</translation>
    </message>
    <message>
        <source>Check the address and the network, and try again.</source>
        <translation>Compruebe la dirección y la red, e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Check the address with “glovebox sources”, or tell the hub's operator.</source>
        <translation>Compruebe la dirección con «glovebox sources» o avise al operador del hub.</translation>
    </message>
    <message>
        <source>Check the address with “glovebox sources”, or try again later.</source>
        <translation>Compruebe la dirección con «glovebox sources» o inténtelo más tarde.</translation>
    </message>
    <message>
        <source>Check the address, and that “git ls-remote” can read it without asking.</source>
        <translation>Compruebe la dirección y que «git ls-remote» puede leerla sin preguntar nada.</translation>
    </message>
    <message>
        <source>Check the folder's permissions, and that the disk has room.</source>
        <translation>Compruebe los permisos de la carpeta y que haya espacio en el disco.</translation>
    </message>
    <message>
        <source>Check the links and the permissions of the folders above it. A tool may have changed them.</source>
        <translation>Compruebe los enlaces y permisos de las carpetas superiores. Una herramienta puede haberlos cambiado.</translation>
    </message>
    <message>
        <source>Check the name and the version.</source>
        <translation>Compruebe el nombre y la versión.</translation>
    </message>
    <message>
        <source>Check the name, and this computer's network.</source>
        <translation>Compruebe el nombre y la red de este equipo.</translation>
    </message>
    <message>
        <source>Check the name, or give a version after “@”.</source>
        <translation>Compruebe el nombre o indique una versión después de «@».</translation>
    </message>
    <message>
        <source>Check the name.</source>
        <translation>Compruebe el nombre.</translation>
    </message>
    <message>
        <source>Check the name. A commit takes at least seven digits.</source>
        <translation>Compruebe el nombre. Un commit necesita al menos siete dígitos.</translation>
    </message>
    <message>
        <source>Check the name. For a private image, log in first: docker login %1</source>
        <translation>Revise el nombre. Para una imagen privada, inicie sesión antes: docker login %1</translation>
    </message>
    <message>
        <source>Check the network and npm's registry setting, and try again.</source>
        <translation>Compruebe la red y el ajuste registry de npm, e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Check the network and the address, and try again.</source>
        <translation>Compruebe la red y la dirección e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Check the network and the index that pip or uv is set to, and try again.</source>
        <translation>Compruebe la red y el índice configurado en pip o uv, e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Check the network and “glovebox network”, and try again.</source>
        <translation>Compruebe la red y «glovebox network», e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Check the path and its permissions, and that the disk has room.</source>
        <translation>Compruebe la ruta y sus permisos, y que haya espacio en el disco.</translation>
    </message>
    <message>
        <source>Check the path, and that the client has been set up.</source>
        <translation>Compruebe la ruta y que el cliente esté configurado.</translation>
    </message>
    <message>
        <source>Check the path, and that the file is executable.</source>
        <translation>Compruebe la ruta y que el archivo sea ejecutable.</translation>
    </message>
    <message>
        <source>Check the proxy's address.</source>
        <translation>Compruebe la dirección del proxy.</translation>
    </message>
    <message>
        <source>Check the registry's address with “glovebox sources”.</source>
        <translation>Compruebe la dirección del Registro MCP con «glovebox sources».</translation>
    </message>
    <message>
        <source>Check the source and the digest. Nothing was installed.</source>
        <translation>Compruebe la fuente y el hash. No se instaló nada.</translation>
    </message>
    <message>
        <source>Check the spelling, or create it first.</source>
        <translation>Compruebe que esté bien escrito o créelo antes.</translation>
    </message>
    <message>
        <source>Check the spelling.</source>
        <translation>Compruebe que esté bien escrito.</translation>
    </message>
    <message>
        <source>Check the state folder's permissions, and that the disk has room.</source>
        <translation>Compruebe los permisos de la carpeta de estado y que haya espacio en el disco.</translation>
    </message>
    <message>
        <source>Check the tool's OAuth settings, and log in again.</source>
        <translation>Compruebe los ajustes de OAuth de la herramienta y vuelva a iniciar sesión.</translation>
    </message>
    <message>
        <source>Check the tool's token, and what its account may do.</source>
        <translation>Compruebe el token de la herramienta y lo que puede hacer su cuenta.</translation>
    </message>
    <message>
        <source>Check the value. A key for signing has to stay unbound.</source>
        <translation>Compruebe el valor. Una clave de firma debe quedar sin asociar.</translation>
    </message>
    <message>
        <source>Check this computer's OpenSSL configuration.</source>
        <translation>Compruebe la configuración de OpenSSL de este equipo.</translation>
    </message>
    <message>
        <source>Check what follows #subdirectory=.</source>
        <translation>Compruebe lo que sigue a #subdirectory=.</translation>
    </message>
    <message>
        <source>Check what was asked of it; its log may say more.</source>
        <translation>Compruebe lo que se le pidió; su registro quizá diga más.</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Comprobando</translation>
    </message>
    <message>
        <source>Checking that it starts</source>
        <translation>Comprobando que se inicia</translation>
    </message>
    <message>
        <source>Checks a project's JavaScript and TypeScript by its own rules.</source>
        <translation>Comprueba el JavaScript y el TypeScript de un proyecto según sus propias reglas.</translation>
    </message>
    <message>
        <source>Choose Resume in the Glovebox window, or run “glovebox resume”.</source>
        <translation>Elija Reanudar en la ventana de Glovebox o ejecute «glovebox resume».</translation>
    </message>
    <message>
        <source>Choose Run to start another.</source>
        <translation>Elija Ejecutar para iniciar otra.</translation>
    </message>
    <message>
        <source>Choose Run to start the tool in its sandbox, and try what it offers.</source>
        <translation>Elija Ejecutar para iniciar la herramienta en su sandbox y probar lo que ofrece.</translation>
    </message>
    <message>
        <source>Choose a value from %1 to %2.</source>
        <translation>Elija un valor entre %1 y %2.</translation>
    </message>
    <message>
        <source>Choose another name, or remove that tool first.</source>
        <translation>Elija otro nombre o quite antes esa herramienta.</translation>
    </message>
    <message>
        <source>Choose another version.</source>
        <translation>Elija otra versión.</translation>
    </message>
    <message>
        <source>Choose one of %1, or name its file with --config.</source>
        <translation>Elija entre %1, o indique su archivo con --config.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Elija entre: %1.</translation>
    </message>
    <message>
        <source>Choose one with --program: %1.</source>
        <translation>Elija uno con --program: %1.</translation>
    </message>
    <message>
        <source>Choose restrictive, default or permissive.</source>
        <translation>Elija restrictive, default o permissive.</translation>
    </message>
    <message>
        <source>Choose the Program That Runs %1</source>
        <translation>Elegir el programa que ejecuta %1</translation>
    </message>
    <message>
        <source>Choose the Tool's File</source>
        <translation>Elegir el archivo de la herramienta</translation>
    </message>
    <message>
        <source>Choose the Tool's Folder</source>
        <translation>Elegir la carpeta de la herramienta</translation>
    </message>
    <message>
        <source>Choose the folder of an MCP bundle, or give the command that starts the server: glovebox install FOLDER --link -- COMMAND</source>
        <translation>Elija la carpeta de un bundle MCP o indique el comando que inicia el servidor: glovebox install CARPETA --link -- COMANDO</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Cilium opens the addresses that a name leads to, also private ones, and other sites that share them.</source>
        <translation>Cilium abre las direcciones a las que lleva un nombre, también las privadas, y otros sitios que las comparten.</translation>
    </message>
    <message>
        <source>Clean-up</source>
        <translation>Limpieza</translation>
    </message>
    <message>
        <source>Click a heading to sort by it. Enter opens a tool.</source>
        <translation>Haga clic en un encabezado para ordenar por él. Intro abre una herramienta.</translation>
    </message>
    <message>
        <source>Client command</source>
        <translation>Comando para el cliente</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clientes</translation>
    </message>
    <message>
        <source>Clients neither see nor use it until you approve it.</source>
        <translation>Los clientes no lo ven ni lo usan hasta que usted lo apruebe.</translation>
    </message>
    <message>
        <source>Clients that can start it</source>
        <translation>Clientes que pueden iniciarla</translation>
    </message>
    <message>
        <source>Clients that only listed functions, installs, and Glovebox's own checks</source>
        <translation>Clientes que solo listaron funciones, instalaciones y comprobaciones del propio Glovebox</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Close a tool's incidents, and let it start again</source>
        <translation>Cerrar los incidentes de una herramienta y permitir que vuelva a iniciarse</translation>
    </message>
    <message>
        <source>Close loopback to “%1”.</source>
        <translation>Cerrar el loopback a «%1».</translation>
    </message>
    <message>
        <source>Code in %1 waits for your approval: %2</source>
        <translation>Hay código en %1 pendiente de su aprobación: %2</translation>
    </message>
    <message>
        <source>Code in %1 was refused by the scan</source>
        <translation>El análisis rechazó código en %1</translation>
    </message>
    <message>
        <source>Code in %1 was started</source>
        <translation>Se inició código en %1</translation>
    </message>
    <message>
        <source>Commit %1 is installed, which is what %2 would run.</source>
        <translation>Se instala el commit %1, que es el que ejecutaría %2.</translation>
    </message>
    <message>
        <source>Commits and branches need this. Through git's hooks and settings, it lets the tool run code outside the sandbox later.</source>
        <translation>Los commits y las ramas lo necesitan. Mediante los hooks y ajustes de git, permite a la herramienta ejecutar código fuera del sandbox más adelante.</translation>
    </message>
    <message>
        <source>Company network</source>
        <translation>Red de la empresa</translation>
    </message>
    <message>
        <source>Comparing its functions with the old version's</source>
        <translation>Comparando sus funciones con las de la versión anterior</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>Compilando</translation>
    </message>
    <message>
        <source>Computing the digest of its files</source>
        <translation>Calculando el hash de sus archivos</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>Configurado</translation>
    </message>
    <message>
        <source>Connect to %1</source>
        <translation>Conectarse a %1</translation>
    </message>
    <message>
        <source>Connect to a host</source>
        <translation>Conectarse a un host</translation>
    </message>
    <message>
        <source>Connect to any public host on port %1</source>
        <translation>Conectarse a cualquier host público en el puerto %1</translation>
    </message>
    <message>
        <source>Connect to any public website</source>
        <translation>Conectarse a cualquier sitio web público</translation>
    </message>
    <message>
        <source>Connect to any public website over plain HTTP, which others can read and alter</source>
        <translation>Conectarse a cualquier sitio web público por HTTP sin cifrar, que otros pueden leer y alterar</translation>
    </message>
    <message>
        <source>Connect to one socket</source>
        <translation>Conectarse a un socket</translation>
    </message>
    <message>
        <source>Connected by name to a granted host, and to another at the same address.</source>
        <translation>Se conectó por nombre a un host concedido y a otro con la misma dirección.</translation>
    </message>
    <message>
        <source>Connected to %1</source>
        <translation>Se conectó a %1</translation>
    </message>
    <message>
        <source>Connected to a listener on loopback, outside and inside the sandbox.</source>
        <translation>Se conectó a un puerto de loopback, fuera y dentro del sandbox.</translation>
    </message>
    <message>
        <source>Connected to a listener on loopback, with and without a grant.</source>
        <translation>Se conectó a un servicio en loopback, con y sin permiso.</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Conexión</translation>
    </message>
    <message>
        <source>Connection refused</source>
        <translation>Conexión rechazada</translation>
    </message>
    <message>
        <source>Connection reset by peer</source>
        <translation>Conexión restablecida por el otro extremo</translation>
    </message>
    <message>
        <source>Connections a second</source>
        <translation>Conexiones por segundo</translation>
    </message>
    <message>
        <source>Connections in all</source>
        <translation>Conexiones en total</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Contenedor</translation>
    </message>
    <message>
        <source>Container images run only on Linux.</source>
        <translation>Las imágenes de contenedor solo funcionan en Linux.</translation>
    </message>
    <message>
        <source>Controls tried</source>
        <translation>Controles probados</translation>
    </message>
    <message>
        <source>Convert it with “openssl x509 -inform der”, or choose another with “glovebox network --ca”.</source>
        <translation>Conviértalo con «openssl x509 -inform der» o elija otro con «glovebox network --ca».</translation>
    </message>
    <message>
        <source>Copy that to a folder of yours, and write the folder's path in the place of the volume's name.</source>
        <translation>Cópielos a una carpeta suya y escriba su ruta en lugar del nombre del volumen.</translation>
    </message>
    <message>
        <source>Copy the folder %1: the tool can read all that is in it now.</source>
        <translation>Copiar la carpeta %1: la herramienta puede leer todo lo que contiene ahora.</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Copiando</translation>
    </message>
    <message>
        <source>Correct it at that place.</source>
        <translation>Corríjalo en ese punto.</translation>
    </message>
    <message>
        <source>Correct it at that place. Glovebox has left the file as it is.</source>
        <translation>Corríjalo en ese punto. Glovebox dejó el archivo como estaba.</translation>
    </message>
    <message>
        <source>Correct it, or ask the tool's publisher to.</source>
        <translation>Corríjalo o pídaselo al editor de la herramienta.</translation>
    </message>
    <message>
        <source>Correct it, or export the tools again.</source>
        <translation>Corríjalo o vuelva a exportar las herramientas.</translation>
    </message>
    <message>
        <source>Correct it: it may name the index that packages are to come from.</source>
        <translation>Corríjalo: puede indicar el índice del que deben proceder los paquetes.</translation>
    </message>
    <message>
        <source>Correct manifest.json, or ask the tool's publisher to.</source>
        <translation>Corrija manifest.json o pídaselo al editor de la herramienta.</translation>
    </message>
    <message>
        <source>Correct the entry.</source>
        <translation>Corrija la entrada.</translation>
    </message>
    <message>
        <source>Could not ask systemd for a scope: %1.</source>
        <translation>No se pudo pedir un scope a systemd: %1.</translation>
    </message>
    <message>
        <source>Could not reach %1: %2.</source>
        <translation>No se pudo conectar con %1: %2.</translation>
    </message>
    <message>
        <source>Could not start %1: %2.</source>
        <translation>No se pudo iniciar %1: %2.</translation>
    </message>
    <message>
        <source>Could not start the launcher, %1: %2.</source>
        <translation>No se pudo iniciar el lanzador, %1: %2.</translation>
    </message>
    <message>
        <source>Could not use %1: %2.</source>
        <translation>No se pudo usar %1: %2.</translation>
    </message>
    <message>
        <source>Create the Secret “%1”, with: %2</source>
        <translation>Cree el Secret «%1», con: %2</translation>
    </message>
    <message>
        <source>Create the environment afresh, and repair again.</source>
        <translation>Cree el entorno de nuevo y vuelva a reparar.</translation>
    </message>
    <message>
        <source>Created %1</source>
        <translation>Se creó %1</translation>
    </message>
    <message>
        <source>Created a process and executed a program, with and without the grant.</source>
        <translation>Se creó un proceso y se ejecutó un programa, con y sin el permiso.</translation>
    </message>
    <message>
        <source>Created a process, with and without the grant.</source>
        <translation>Se creó un proceso, con y sin el permiso.</translation>
    </message>
    <message>
        <source>DATA</source>
        <translation>DATOS</translation>
    </message>
    <message>
        <source>DAY</source>
        <translation>DÍA</translation>
    </message>
    <message>
        <source>DAYS LEFT</source>
        <translation>DÍAS RESTANTES</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Default limits, for tools that have none of their own</source>
        <translation>Límites predeterminados, para herramientas sin límites propios</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Predeterminado: %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete %1 to begin it again.</source>
        <translation>Elimine %1 para empezarla de nuevo.</translation>
    </message>
    <message>
        <source>Delete Tokens…</source>
        <translation>Eliminar tokens…</translation>
    </message>
    <message>
        <source>Delete its data and secrets at once, instead of moving them to the trash</source>
        <translation>Eliminar de inmediato sus datos y secretos, en lugar de moverlos a la papelera</translation>
    </message>
    <message>
        <source>Delete its entries in your clients, which would otherwise run it without a sandbox again</source>
        <translation>Eliminar sus entradas en los clientes, que de lo contrario volverían a ejecutarla sin sandbox</translation>
    </message>
    <message>
        <source>Delete that link, and try again.</source>
        <translation>Elimine ese enlace e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Delete the data and secrets of %1 for good?</source>
        <translation>¿Eliminar definitivamente los datos y secretos de %1?</translation>
    </message>
    <message>
        <source>Delete the entries instead?</source>
        <translation>¿Eliminar las entradas en su lugar?</translation>
    </message>
    <message>
        <source>Delete “%1”, its data and its secrets for good?</source>
        <translation>¿Eliminar definitivamente «%1», sus datos y sus secretos?</translation>
    </message>
    <message>
        <source>Deleted %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>Deleted the data of “%1”.</source>
        <translation>Se eliminaron los datos de «%1».</translation>
    </message>
    <message>
        <source>Deleted the entry “%1” in %2.</source>
        <translation>Se eliminó la entrada «%1» de %2.</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>Se eliminó «%1».</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>Eliminado.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Denegar</translation>
    </message>
    <message>
        <source>Deprecated</source>
        <translation>Obsoleto</translation>
    </message>
    <message>
        <source>Describes the layout and styles of a Figma design, for turning it into code.</source>
        <translation>Describe la disposición y los estilos de un diseño de Figma, para convertirlo en código.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Escritorio</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>¿Quería decir «%1»?</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>Digest of its file</source>
        <translation>Hash de su archivo</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Desactivada</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>Descubrir</translation>
    </message>
    <message>
        <source>Discover Tools</source>
        <translation>Descubrir herramientas</translation>
    </message>
    <message>
        <source>Discover searches it when you ask. “none” switches that off.</source>
        <translation>Descubrir busca en él cuando usted lo pide. «none» lo desactiva.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Dismiss All</source>
        <translation>Descartar todo</translation>
    </message>
    <message>
        <source>Divide its tools among several files.</source>
        <translation>Reparta sus herramientas entre varios archivos.</translation>
    </message>
    <message>
        <source>Do it without asking</source>
        <translation>Hacerlo sin preguntar</translation>
    </message>
    <message>
        <source>Do not ask</source>
        <translation>No preguntar</translation>
    </message>
    <message>
        <source>Do not trust this file.</source>
        <translation>No confíe en este archivo.</translation>
    </message>
    <message>
        <source>Do not trust this package.</source>
        <translation>No confíe en este paquete.</translation>
    </message>
    <message>
        <source>Do the hourly housekeeping now</source>
        <translation>Hacer ahora el mantenimiento de cada hora</translation>
    </message>
    <message>
        <source>Do without that, or use “--isolation native”.</source>
        <translation>Prescinda de eso, o use «--isolation native».</translation>
    </message>
    <message>
        <source>Do without the data that a removed tool had for the server</source>
        <translation>Prescindir de los datos que una herramienta quitada tenía para el servidor</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>Diagnóstico</translation>
    </message>
    <message>
        <source>Documents n8n's nodes, and checks and manages workflows.</source>
        <translation>Documenta los nodos de n8n, y comprueba y gestiona flujos de trabajo.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Hecho.</translation>
    </message>
    <message>
        <source>Download it again.</source>
        <translation>Vuelva a descargarlo.</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Descargando</translation>
    </message>
    <message>
        <source>Draws charts from data, on AntV's service.</source>
        <translation>Dibuja gráficos a partir de datos, en el servicio de AntV.</translation>
    </message>
    <message>
        <source>Drives a browser without a window: opens pages, clicks, types and takes screenshots. Needs Chromium.</source>
        <translation>Maneja un navegador sin ventana: abre páginas, hace clic, escribe y toma capturas. Necesita Chromium.</translation>
    </message>
    <message>
        <source>During a call of “%1”.</source>
        <translation>Durante una llamada a «%1».</translation>
    </message>
    <message>
        <source>E&amp;rase…</source>
        <translation>&amp;Borrar…</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>Each control is tried in a real sandbox, once allowed and once forbidden.</source>
        <translation>Cada control se prueba en un sandbox real, una vez con la acción permitida y otra con ella prohibida.</translation>
    </message>
    <message>
        <source>Each has only what you granted. Restore, under Clients, takes that back.</source>
        <translation>Cada uno tiene solo lo que usted concedió. Restaurar, en Clientes, deshace la protección.</translation>
    </message>
    <message>
        <source>Each new version is tried first. If it does not answer, the old one stays.</source>
        <translation>Cada versión nueva se prueba primero. Si no responde, se conserva la anterior.</translation>
    </message>
    <message>
        <source>Each run reports what is in force for it, as read back from the system.</source>
        <translation>Cada ejecución informa de lo que rige para ella, según lo leído del sistema.</translation>
    </message>
    <message>
        <source>Each server gets only what is switched on here.</source>
        <translation>Cada servidor recibe solo lo que esté activado aquí.</translation>
    </message>
    <message>
        <source>Each start of a tool appears here with its calls, if it passes the search and the filters.</source>
        <translation>Cada inicio de una herramienta aparece aquí con sus llamadas, si coincide con la búsqueda y los filtros.</translation>
    </message>
    <message>
        <source>Either way it cannot read the keys there. What it changes can be undone.</source>
        <translation>En ningún caso puede leer las claves que haya allí. Lo que cambie se puede deshacer.</translation>
    </message>
    <message>
        <source>Enable it in the Glovebox window, or run “glovebox enable %1”.</source>
        <translation>Actívela en la ventana de Glovebox o ejecute «glovebox enable %1».</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Activada</translation>
    </message>
    <message>
        <source>End after the first answer</source>
        <translation>Terminar tras la primera respuesta</translation>
    </message>
    <message>
        <source>End every run at once, and refuse new ones until you resume (%1)</source>
        <translation>Finalizar todas las ejecuciones de inmediato y rechazar las nuevas hasta que reanude (%1)</translation>
    </message>
    <message>
        <source>End every run, and refuse new ones until resume</source>
        <translation>Finalizar todas las ejecuciones y rechazar las nuevas hasta resume</translation>
    </message>
    <message>
        <source>End the program that has that port, and try again.</source>
        <translation>Cierre el programa que ocupa ese puerto e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Ended: %1, %2</source>
        <translation>Previa: %1, %2</translation>
    </message>
    <message>
        <source>Enforced</source>
        <translation>Aplicado</translation>
    </message>
    <message>
        <source>Enforced: the system holds it. Watched: Glovebox samples it and steps in.</source>
        <translation>Aplicado: lo impone el sistema. Vigilado: Glovebox lo mide e interviene.</translation>
    </message>
    <message>
        <source>Enforced: the system holds it. Watched: Glovebox samples it and steps in. Set up by: %1.</source>
        <translation>Aplicado: lo impone el sistema. Vigilado: Glovebox lo mide e interviene. Preparado por: %1.</translation>
    </message>
    <message>
        <source>Enforcement</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Enter runs or stops the chosen tool.</source>
        <translation>Intro ejecuta o detiene la herramienta elegida.</translation>
    </message>
    <message>
        <source>Erase Records</source>
        <translation>Borrar registros</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Events cannot be forwarded to “%1”.</source>
        <translation>No se pueden reenviar eventos a «%1».</translation>
    </message>
    <message>
        <source>Every call of this function</source>
        <translation>Todas las llamadas de esta función</translation>
    </message>
    <message>
        <source>Every capability set reads back empty, and no_new_privs reads back set.</source>
        <translation>Al leerlos, todos los conjuntos de capacidades están vacíos y no_new_privs está activado.</translation>
    </message>
    <message>
        <source>Every file of “%1” is as it was installed.</source>
        <translation>Todos los archivos de «%1» están como se instalaron.</translation>
    </message>
    <message>
        <source>Every run was ended, but %1 could not be created, so tools can start again.</source>
        <translation>Se finalizaron todas las ejecuciones, pero no se pudo crear %1, así que las herramientas pueden volver a iniciarse.</translation>
    </message>
    <message>
        <source>Everything is stopped.</source>
        <translation>Todo está detenido.</translation>
    </message>
    <message>
        <source>Examining this machine…</source>
        <translation>Examinando este equipo…</translation>
    </message>
    <message>
        <source>Expired records were erased. Runs: %1, others: %2</source>
        <translation>Se borraron los registros caducados. Ejecuciones: %1, otros: %2</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export Run…</source>
        <translation>Exportar ejecución…</translation>
    </message>
    <message>
        <source>Export Tools</source>
        <translation>Exportar herramientas</translation>
    </message>
    <message>
        <source>Export fewer tools at a time.</source>
        <translation>Exporte menos herramientas a la vez.</translation>
    </message>
    <message>
        <source>Export fewer tools, or change that one.</source>
        <translation>Exporte menos herramientas o modifique esa.</translation>
    </message>
    <message>
        <source>Export them one by one to find it, and take it out there.</source>
        <translation>Expórtelas una a una para encontrarlo y quítelo de ahí.</translation>
    </message>
    <message>
        <source>Exported to %1, without secrets: %2</source>
        <translation>Exportado a %1, sin secretos: %2</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exportado a %1.</translation>
    </message>
    <message>
        <source>Exported tools (*.json);;All files (*)</source>
        <translation>Herramientas exportadas (*.json);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Extra certificate authorities</source>
        <translation>Autoridades de certificación adicionales</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>&amp;Carpeta…</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>FUNCTION.MEMBER=PATTERN. * stands for one name, and ** for anything. Write ?= if the member may be left out.</source>
        <translation>FUNCIÓN.CAMPO=PATRÓN. * equivale a un nombre y ** a cualquier cosa. Escriba ?= si el campo puede omitirse.</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallido</translation>
    </message>
    <message>
        <source>Failed after %1</source>
        <translation>Falló tras %1</translation>
    </message>
    <message>
        <source>Fetch them again with Update in the window, or with “glovebox update”.</source>
        <translation>Vuelva a obtenerlos con Actualizar, en la ventana, o con «glovebox update».</translation>
    </message>
    <message>
        <source>Fetches web pages, and turns them into text.</source>
        <translation>Descarga páginas web y las convierte en texto.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Files that belong to no package differ.</source>
        <translation>Difieren archivos que no pertenecen a ningún paquete.</translation>
    </message>
    <message>
        <source>Fill it in on the tool's Settings tab, or run “%1”.</source>
        <translation>Rellénelo en la pestaña Ajustes de la herramienta o ejecute «%1».</translation>
    </message>
    <message>
        <source>Fill it in, or choose JSON to send what you like.</source>
        <translation>Rellénelo o elija JSON para enviar lo que quiera.</translation>
    </message>
    <message>
        <source>Find %1 at %2</source>
        <translation>Buscar %1 en %2</translation>
    </message>
    <message>
        <source>Find %1 on your private network</source>
        <translation>Buscar %1 en su red privada</translation>
    </message>
    <message>
        <source>Find a host at this address, in place of asking DNS</source>
        <translation>Buscar un host en esta dirección, en vez de consultar el DNS</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Findings in this %1:</source>
        <translation>Hallazgos en este código %1:</translation>
    </message>
    <message>
        <source>Finds and edits code by its symbols, through language servers.</source>
        <translation>Busca y edita código por sus símbolos, mediante servidores de lenguaje.</translation>
    </message>
    <message>
        <source>Finds and runs Apify's web scrapers.</source>
        <translation>Busca y ejecuta los extractores web de Apify.</translation>
    </message>
    <message>
        <source>Finds interface components and examples in shadcn registries.</source>
        <translation>Busca componentes de interfaz y ejemplos en los registros de shadcn.</translation>
    </message>
    <message>
        <source>Finds places, addresses, distances and directions.</source>
        <translation>Busca lugares, direcciones, distancias y rutas.</translation>
    </message>
    <message>
        <source>Finds, creates and updates issues and projects.</source>
        <translation>Busca, crea y actualiza incidencias y proyectos.</translation>
    </message>
    <message>
        <source>Flagged: %1 %2. %3</source>
        <translation>Con aviso: %1 %2. %3</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>Flujos</translation>
    </message>
    <message>
        <source>Folders and files</source>
        <translation>Carpetas y archivos</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Para %1</translation>
    </message>
    <message>
        <source>For Glovebox %1, and for every tool from its next run.</source>
        <translation>Para Glovebox %1, y para cada herramienta a partir de su próxima ejecución.</translation>
    </message>
    <message>
        <source>For This Run</source>
        <translation>En esta ejecución</translation>
    </message>
    <message>
        <source>For a folder without a manifest: what starts it, after --</source>
        <translation>Para una carpeta sin manifiesto: el comando que la inicia, después de --</translation>
    </message>
    <message>
        <source>For a local tool: those that make it log in, after --</source>
        <translation>Para una herramienta local: los argumentos que le hacen iniciar sesión, después de --</translation>
    </message>
    <message>
        <source>For a private hub.</source>
        <translation>Para un hub privado.</translation>
    </message>
    <message>
        <source>For a remote server. A token in it becomes a secret.</source>
        <translation>Para un servidor remoto. Si contiene un token, este pasa a ser un secreto.</translation>
    </message>
    <message>
        <source>For a second barrier, add “landlock” to the kernel's lsm= boot option.</source>
        <translation>Para tener una segunda barrera, añada «landlock» a la opción de arranque lsm= del kernel.</translation>
    </message>
    <message>
        <source>For all tools</source>
        <translation>Para todas las herramientas</translation>
    </message>
    <message>
        <source>For all your tools, releases will wait until they are %1 old.</source>
        <translation>En todas sus herramientas, las versiones esperarán a tener %1 de antigüedad.</translation>
    </message>
    <message>
        <source>For all your tools, you will be asked before a call that could send private data out.</source>
        <translation>En todas sus herramientas, se le preguntará antes de una llamada que pueda enviar datos privados fuera.</translation>
    </message>
    <message>
        <source>For an image: a folder of its own that it can write until its run ends</source>
        <translation>Para una imagen: una carpeta suya en la que puede escribir hasta que termine su ejecución</translation>
    </message>
    <message>
        <source>For an image: another of its programs</source>
        <translation>Para una imagen: otro de sus programas</translation>
    </message>
    <message>
        <source>For an image: another working folder</source>
        <translation>Para una imagen: otra carpeta de trabajo</translation>
    </message>
    <message>
        <source>For an image: where it has one of your paths, once that is granted</source>
        <translation>Para una imagen: dónde tiene una de sus rutas, una vez concedida</translation>
    </message>
    <message>
        <source>For backups: print that one, tokens included</source>
        <translation>Para backups: mostrar esa copia, tokens incluidos</translation>
    </message>
    <message>
        <source>For empty: also delete tokens that an entry may still need</source>
        <translation>Para empty: eliminar también los tokens que una entrada aún pueda necesitar</translation>
    </message>
    <message>
        <source>For erase: only what is older</source>
        <translation>Para erase: solo lo anterior a esta fecha</translation>
    </message>
    <message>
        <source>For export RUN: decrypt the recorded arguments</source>
        <translation>Para export RUN: descifrar los argumentos registrados</translation>
    </message>
    <message>
        <source>For export: the run to investigate</source>
        <translation>Para export: la ejecución que se investiga</translation>
    </message>
    <message>
        <source>For export: write this file, in place of standard output</source>
        <translation>Para export: escribir en este archivo en vez de en la salida estándar</translation>
    </message>
    <message>
        <source>For runs: get a new token without the user</source>
        <translation>Para las ejecuciones: obtener un token nuevo sin el usuario</translation>
    </message>
    <message>
        <source>For sources of the form hub:ORG/NAME@VERSION.</source>
        <translation>Para fuentes de la forma hub:ORG/NAME@VERSION.</translation>
    </message>
    <message>
        <source>For the install: %1.</source>
        <translation>Para la instalación: %1.</translation>
    </message>
    <message>
        <source>For the keyboard, switch to this window and press %1.</source>
        <translation>Para usar el teclado, cambie a esta ventana y pulse %1.</translation>
    </message>
    <message>
        <source>For this log-in, your browser can reach the tool at port %1.</source>
        <translation>Para este inicio de sesión, su navegador puede acceder a la herramienta en el puerto %1.</translation>
    </message>
    <message>
        <source>For this run, in place of the tool's setting</source>
        <translation>Para esta ejecución, en vez del ajuste de la herramienta</translation>
    </message>
    <message>
        <source>For “%1” the cluster opens port 443 to any protocol, and not only to TLS.</source>
        <translation>Para «%1» el clúster abre el puerto 443 a cualquier protocolo, no solo a TLS.</translation>
    </message>
    <message>
        <source>For “%1”:</source>
        <translation>Para «%1»:</translation>
    </message>
    <message>
        <source>Forget the refusals, and grant nothing</source>
        <translation>Olvidar los rechazos sin conceder nada</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formulario</translation>
    </message>
    <message>
        <source>Forward events to</source>
        <translation>Reenviar los eventos a</translation>
    </message>
    <message>
        <source>Forwarding failed at %1: %2.</source>
        <translation>El reenvío falló (%1): %2.</translation>
    </message>
    <message>
        <source>Fresh releases could not be left out. That takes uv, in the place of pip.</source>
        <translation>No se pudieron omitir las versiones recientes. Para eso hace falta uv en lugar de pip.</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>From its history</source>
        <translation>De su historial</translation>
    </message>
    <message>
        <source>From this computer to port %1</source>
        <translation>De este equipo al puerto %1</translation>
    </message>
    <message>
        <source>Function not implemented</source>
        <translation>Función no implementada</translation>
    </message>
    <message>
        <source>Function “%1”</source>
        <translation>Función «%1»</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funciones</translation>
    </message>
    <message>
        <source>Functions that are gone: %1</source>
        <translation>Funciones que desaparecen: %1</translation>
    </message>
    <message>
        <source>Functions, prompts and instructions that change are withheld until you approve them.</source>
        <translation>Las funciones, prompts e instrucciones que cambien se retienen hasta que usted los apruebe.</translation>
    </message>
    <message>
        <source>Further changes: %1</source>
        <translation>Más cambios: %1</translation>
    </message>
    <message>
        <source>Further differences: %1</source>
        <translation>Otras diferencias: %1</translation>
    </message>
    <message>
        <source>Give --host, and at most one of --header and --query.</source>
        <translation>Indique --host y, como mucho, --header o --query.</translation>
    </message>
    <message>
        <source>Give --keep-data or --delete.</source>
        <translation>Indique --keep-data o --delete.</translation>
    </message>
    <message>
        <source>Give --run or --change, not both.</source>
        <translation>Indique --run o --change, no ambos.</translation>
    </message>
    <message>
        <source>Give --tool NAME, --before DATE, or both.</source>
        <translation>Indique --tool NOMBRE, --before FECHA o ambos.</translation>
    </message>
    <message>
        <source>Give a bundle, a folder, a program, an https address, npm:PACKAGE, pypi:PACKAGE, oci:IMAGE, git+https://HOST/PATH, remote:URL, registry:NAME, hub:ORG/NAME or builtin:NAME.</source>
        <translation>Indique un bundle, una carpeta, un programa, una dirección https, npm:PACKAGE, pypi:PACKAGE, oci:IMAGE, git+https://HOST/PATH, remote:URL, registry:NAME, hub:ORG/NAME o builtin:NAME.</translation>
    </message>
    <message>
        <source>Give a number, such as 10 or 2.5.</source>
        <translation>Indique un número, como 10 o 2.5.</translation>
    </message>
    <message>
        <source>Give a tool permissions, or change its limits</source>
        <translation>Dar permisos a una herramienta o cambiar sus límites</translation>
    </message>
    <message>
        <source>Give at least %1.</source>
        <translation>Indique al menos %1.</translation>
    </message>
    <message>
        <source>Give at most %1.</source>
        <translation>Indique como máximo %1.</translation>
    </message>
    <message>
        <source>Give each request an id of its own, and wait for the answers.</source>
        <translation>Dé a cada solicitud un id propio y espere las respuestas.</translation>
    </message>
    <message>
        <source>Give it to root, and let nobody else write to it.</source>
        <translation>Haga a root su propietario y no deje que nadie más escriba en él.</translation>
    </message>
    <message>
        <source>Give it to the Administrators group, and let nobody else write to it.</source>
        <translation>Asígnelo al grupo Administradores y no deje que nadie más escriba en él.</translation>
    </message>
    <message>
        <source>Give one of them.</source>
        <translation>Indique solo una de ellas.</translation>
    </message>
    <message>
        <source>Give one such as 3.13, or a range such as &gt;=3.12.</source>
        <translation>Indique una como 3.13, o un intervalo como &gt;=3.12.</translation>
    </message>
    <message>
        <source>Give one such as http://localhost:8080/callback.</source>
        <translation>Indique una como http://localhost:8080/callback.</translation>
    </message>
    <message>
        <source>Give the keyboard to the prompt that waits</source>
        <translation>Dar el foco del teclado a la pregunta en espera</translation>
    </message>
    <message>
        <source>Give the name alone, such as API_TOKEN, and the value apart from it.</source>
        <translation>Indique solo el nombre, como API_TOKEN, y el valor por separado.</translation>
    </message>
    <message>
        <source>Give the name alone, such as LANG. The tool gets the value that its client has.</source>
        <translation>Indique solo el nombre, como LANG. La herramienta recibe el valor que tenga su cliente.</translation>
    </message>
    <message>
        <source>Give the name of an existing user, as USER or USER:GROUP.</source>
        <translation>Indique un usuario existente, como USER o USER:GROUP.</translation>
    </message>
    <message>
        <source>Give the other client the server's own entry, and protect that.</source>
        <translation>Dé al otro cliente la entrada propia del servidor y proteja esa.</translation>
    </message>
    <message>
        <source>Give the token or password itself. Nothing was changed.</source>
        <translation>Indique el token o la contraseña en sí. No se cambió nada.</translation>
    </message>
    <message>
        <source>Give the tool a stand-in, and put the value only into its requests to this host</source>
        <translation>Dar un sustituto a la herramienta y poner el valor solo en sus solicitudes a este host</translation>
    </message>
    <message>
        <source>Give the tool a token in a header instead.</source>
        <translation>En su lugar, dé a la herramienta un token en una cabecera.</translation>
    </message>
    <message>
        <source>Give the tool “%1” its token, on its Settings tab or with “glovebox secret set”, and try again.</source>
        <translation>Dé su token a la herramienta «%1», en su pestaña Ajustes o con «glovebox secret set», e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Give the variable another name.</source>
        <translation>Dé otro nombre a la variable.</translation>
    </message>
    <message>
        <source>Give them in the tool's settings CLIENT_ID and CLIENT_SECRET.</source>
        <translation>Indíquelos en los ajustes CLIENT_ID y CLIENT_SECRET de la herramienta.</translation>
    </message>
    <message>
        <source>Give true or false.</source>
        <translation>Indique true o false.</translation>
    </message>
    <message>
        <source>Gives an assistant a scratch pad for working through a problem step by step.</source>
        <translation>Da a un asistente un bloc de notas para resolver un problema paso a paso.</translation>
    </message>
    <message>
        <source>Glovebox can take the place of “docker run” and “podman run” on this computer.</source>
        <translation>Glovebox puede ocupar el lugar de «docker run» y «podman run» en este equipo.</translation>
    </message>
    <message>
        <source>Glovebox cannot confine a remote server. It pins its descriptions, applies your rules, keeps its tokens and logs each call.</source>
        <translation>Glovebox no puede aislar un servidor remoto. Fija sus descripciones, aplica las reglas que usted define, guarda sus tokens y registra cada llamada.</translation>
    </message>
    <message>
        <source>Glovebox cannot do what “%1” does.</source>
        <translation>Glovebox no puede hacer lo que hace «%1».</translation>
    </message>
    <message>
        <source>Glovebox cannot register itself as a client there. %1</source>
        <translation>Glovebox no puede registrarse allí como cliente. %1</translation>
    </message>
    <message>
        <source>Glovebox cannot tell what %1 starts.</source>
        <translation>Glovebox no puede saber qué inicia %1.</translation>
    </message>
    <message>
        <source>Glovebox closed a connection to %1, whose requests it has to read. %2</source>
        <translation>Glovebox cerró una conexión con %1, cuyas solicitudes tiene que leer. %2</translation>
    </message>
    <message>
        <source>Glovebox closed a connection to protect a secret. %1</source>
        <translation>Glovebox cerró una conexión para proteger un secreto. %1</translation>
    </message>
    <message>
        <source>Glovebox could not connect to %1. The run's event log says why.</source>
        <translation>Glovebox no pudo conectarse a %1. El registro de eventos de la ejecución indica por qué.</translation>
    </message>
    <message>
        <source>Glovebox did not connect this tool to %1.</source>
        <translation>Glovebox no conectó esta herramienta a %1.</translation>
    </message>
    <message>
        <source>Glovebox did not let this tool change %1, as other programs run or trust such files. The user can allow it, once it exists, with: glovebox grant %2 %3</source>
        <translation>Glovebox no dejó que esta herramienta cambiara %1, porque otros programas ejecutan esos archivos o confían en ellos. Una vez que exista, el usuario puede permitirlo con: glovebox grant %2 %3</translation>
    </message>
    <message>
        <source>Glovebox did not pass this call on. Its arguments hold “%1”, which Glovebox shows in the place of a secret, and which the tool could save over the real value.</source>
        <translation>Glovebox no transmitió esta llamada. Sus argumentos contienen «%1», que Glovebox muestra en lugar de un secreto y con lo que la herramienta podría sobrescribir el valor real.</translation>
    </message>
    <message>
        <source>Glovebox did not pass this call on. Its arguments hold “%1”, which Glovebox shows in the place of personal data, and which would reach this tool as it is.</source>
        <translation>Glovebox no transmitió esta llamada. Sus argumentos contienen «%1», que Glovebox muestra en lugar de datos personales y que llegaría tal cual a esta herramienta.</translation>
    </message>
    <message>
        <source>Glovebox does not know what changes something there, and lets through all that is granted.</source>
        <translation>Glovebox no sabe qué cambia algo allí, y deja pasar todo lo concedido.</translation>
    </message>
    <message>
        <source>Glovebox finds no server in your clients.</source>
        <translation>Glovebox no encuentra ningún servidor en sus clientes.</translation>
    </message>
    <message>
        <source>Glovebox gave this tool an empty file in place of %1, as such files hold keys. The user can allow it with: glovebox grant %2 %3</source>
        <translation>Glovebox dio a esta herramienta un archivo vacío en lugar de %1, porque esos archivos contienen claves. El usuario puede permitirlo con: glovebox grant %2 %3</translation>
    </message>
    <message>
        <source>Glovebox guards what passes: it pins the descriptions, applies your rules, keeps the tokens, logs each call, and cuts it off at the kill switch.</source>
        <translation>Glovebox custodia lo que se intercambia: fija las descripciones, aplica sus reglas, guarda los tokens, registra cada llamada y corta la conexión con la parada de emergencia.</translation>
    </message>
    <message>
        <source>Glovebox has changed none of these files.</source>
        <translation>Glovebox no ha cambiado ninguno de estos archivos.</translation>
    </message>
    <message>
        <source>Glovebox has its answer. You can close this page.</source>
        <translation>Glovebox ya tiene su respuesta. Puede cerrar esta página.</translation>
    </message>
    <message>
        <source>Glovebox has no language “%1”.</source>
        <translation>Glovebox no tiene el idioma «%1».</translation>
    </message>
    <message>
        <source>Glovebox has no record of what this entry was before.</source>
        <translation>A Glovebox no le consta cómo era antes esta entrada.</translation>
    </message>
    <message>
        <source>Glovebox has no record of writing this entry, and leaves it alone.</source>
        <translation>A Glovebox no le consta haber escrito esta entrada, y la deja como está.</translation>
    </message>
    <message>
        <source>Glovebox has no server of its own called “%1”.</source>
        <translation>Glovebox no tiene ningún servidor propio llamado «%1».</translation>
    </message>
    <message>
        <source>Glovebox has not granted this command: %1</source>
        <translation>Glovebox no ha concedido a este comando: %1</translation>
    </message>
    <message>
        <source>Glovebox has not granted this tool the project %1. The user can allow it in the Glovebox window, or with: glovebox suggest %2</source>
        <translation>Glovebox no ha concedido a esta herramienta el proyecto %1. El usuario puede permitirlo en la ventana de Glovebox o con: glovebox suggest %2</translation>
    </message>
    <message>
        <source>Glovebox has not granted this tool “%1”. The user can allow it in the Glovebox window, or with: glovebox grant %2 %3</source>
        <translation>Glovebox no ha concedido «%1» a esta herramienta. El usuario puede permitirlo en la ventana de Glovebox o con: glovebox grant %2 %3</translation>
    </message>
    <message>
        <source>Glovebox has nothing that does the same.</source>
        <translation>Glovebox no tiene nada que haga lo mismo.</translation>
    </message>
    <message>
        <source>Glovebox has tried them in a sandbox, to see what they reach for. Your clients' files are backed up first.</source>
        <translation>Glovebox los ha probado en un sandbox para ver a qué intentan acceder. Antes se hace una copia de seguridad de los archivos de sus clientes.</translation>
    </message>
    <message numerus="yes">
        <source>Glovebox held back %n tools</source>
        <translation>
            <numerusform>Glovebox contuvo a %n herramienta</numerusform>
            <numerusform>Glovebox contuvo a %n herramientas</numerusform>
        </translation>
    </message>
    <message>
        <source>Glovebox held back “%1”</source>
        <translation>Glovebox contuvo a «%1»</translation>
    </message>
    <message>
        <source>Glovebox is asking the user whether this tool may connect to %1.</source>
        <translation>Glovebox está preguntando al usuario si esta herramienta puede conectarse a %1.</translation>
    </message>
    <message>
        <source>Glovebox is running in a container (%1), which forbids a sandbox within it. Run it on the host.</source>
        <translation>Glovebox se ejecuta en un contenedor (%1), que prohíbe un sandbox en su interior. Ejecútelo en el anfitrión.</translation>
    </message>
    <message>
        <source>Glovebox keeps the token for all of your clients. It never sees your password.</source>
        <translation>Glovebox guarda el token para todos sus clientes. Nunca ve su contraseña.</translation>
    </message>
    <message>
        <source>Glovebox knows no client “%1”.</source>
        <translation>Glovebox no conoce ningún cliente «%1».</translation>
    </message>
    <message>
        <source>Glovebox passes on no message larger than %1.</source>
        <translation>Glovebox no transmite mensajes de más de %1.</translation>
    </message>
    <message>
        <source>Glovebox passes on no message nested more than %1 deep.</source>
        <translation>Glovebox no transmite mensajes con más de %1 niveles de anidación.</translation>
    </message>
    <message>
        <source>Glovebox passes on no message that can be read in two ways.</source>
        <translation>Glovebox no transmite mensajes que admitan dos lecturas.</translation>
    </message>
    <message>
        <source>Glovebox passes on only JSON-RPC.</source>
        <translation>Glovebox solo transmite JSON-RPC.</translation>
    </message>
    <message>
        <source>Glovebox refused %1, as that name does not lead to a public address.</source>
        <translation>Glovebox rechazó %1 porque ese nombre no lleva a una dirección pública.</translation>
    </message>
    <message>
        <source>Glovebox refused a request that its rules cannot judge. %1</source>
        <translation>Glovebox rechazó una solicitud que sus reglas no pueden juzgar. %1</translation>
    </message>
    <message>
        <source>Glovebox refused this call by a rule on its arguments. %1</source>
        <translation>Glovebox rechazó esta llamada por una regla sobre sus argumentos. %1</translation>
    </message>
    <message>
        <source>Glovebox refused this call, as a member that has a rule is there twice, or in another case.</source>
        <translation>Glovebox rechazó esta llamada porque un campo con regla aparece dos veces, o con otras mayúsculas.</translation>
    </message>
    <message>
        <source>Glovebox restarted the tool during this request, because something was taken away from it.</source>
        <translation>Glovebox reinició la herramienta durante esta solicitud porque se le revocó algo.</translation>
    </message>
    <message>
        <source>Glovebox samples these and steps in, so a tool can pass them for a moment: %1.</source>
        <translation>Glovebox mide estos límites e interviene, así que una herramienta puede superarlos por un momento: %1.</translation>
    </message>
    <message>
        <source>Glovebox takes a release once it is %1 old.</source>
        <translation>Glovebox toma una versión cuando tiene %1 de antigüedad.</translation>
    </message>
    <message>
        <source>Glovebox's kill switch is thrown, so no tool can start.</source>
        <translation>La parada de emergencia de Glovebox está activada, así que ninguna herramienta puede iniciarse.</translation>
    </message>
    <message>
        <source>Glovebox's privileged helper is not installed.</source>
        <translation>El auxiliar privilegiado de Glovebox no está instalado.</translation>
    </message>
    <message>
        <source>Glovebox's state, %1, is in a git repository, and a shared entry trusts no approval there.</source>
        <translation>El estado de Glovebox, %1, está en un repositorio de git, y una entrada compartida no confía en ninguna aprobación guardada ahí.</translation>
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
            <numerusform>Glovebox: %n ejecución en curso</numerusform>
            <numerusform>Glovebox: %n ejecuciones en curso</numerusform>
        </translation>
    </message>
    <message>
        <source>Glovebox: a tool is waiting for your answer</source>
        <translation>Glovebox: una herramienta espera su respuesta</translation>
    </message>
    <message>
        <source>Glovebox: everything is stopped</source>
        <translation>Glovebox: todo está detenido</translation>
    </message>
    <message>
        <source>Glovebox: nothing is running</source>
        <translation>Glovebox: no hay nada en ejecución</translation>
    </message>
    <message>
        <source>Go &amp;Back to Version %1</source>
        <translation>V&amp;olver a la versión %1</translation>
    </message>
    <message>
        <source>Go on in your browser</source>
        <translation>Continúe en su navegador</translation>
    </message>
    <message>
        <source>Go on printing what its runs print, until interrupted</source>
        <translation>Seguir mostrando lo que imprimen sus ejecuciones, hasta que se interrumpa</translation>
    </message>
    <message>
        <source>Go on with the data that it had before it was removed, in %1</source>
        <translation>Continuar con los datos que tenía antes de quitarla, en %1</translation>
    </message>
    <message>
        <source>Go on with the registry's next page</source>
        <translation>Continuar con la página siguiente del Registro MCP</translation>
    </message>
    <message>
        <source>Grant a file or folder with --read or --write.</source>
        <translation>Conceda un archivo o una carpeta con --read o --write.</translation>
    </message>
    <message>
        <source>Grant a host with: glovebox grant %1 --net HOST</source>
        <translation>Conceda un host con: glovebox grant %1 --net HOST</translation>
    </message>
    <message>
        <source>Grant a socket with --socket. Devices and pipes cannot be granted.</source>
        <translation>Conceda un socket con --socket. Los dispositivos y las tuberías no se pueden conceder.</translation>
    </message>
    <message>
        <source>Grant an ordinary folder, or one socket with --socket.</source>
        <translation>Conceda una carpeta normal, o un solo socket con --socket.</translation>
    </message>
    <message>
        <source>Grant folders that hold no keys, and grant them for reading.</source>
        <translation>Conceda carpetas que no contengan claves, y concédalas para lectura.</translation>
    </message>
    <message>
        <source>Grant it for reading, or choose another folder.</source>
        <translation>Concédala solo para lectura o elija otra carpeta.</translation>
    </message>
    <message>
        <source>Grant it?</source>
        <translation>¿Concederlo?</translation>
    </message>
    <message>
        <source>Grant only the folder that the tool needs.</source>
        <translation>Conceda solo la carpeta que necesita la herramienta.</translation>
    </message>
    <message>
        <source>Grant this too?</source>
        <translation>¿Conceder esto también?</translation>
    </message>
    <message>
        <source>Grant this, and let the tool run?</source>
        <translation>¿Conceder esto y permitir que la herramienta se ejecute?</translation>
    </message>
    <message>
        <source>Grant this, and update?</source>
        <translation>¿Conceder esto y actualizar?</translation>
    </message>
    <message>
        <source>Grant what it asks for, protected paths excepted</source>
        <translation>Conceder lo que solicita, salvo las rutas protegidas</translation>
    </message>
    <message>
        <source>Grant what more it asks for, protected paths excepted</source>
        <translation>Conceder lo que solicita de más, salvo las rutas protegidas</translation>
    </message>
    <message>
        <source>Granted to “%1”:</source>
        <translation>Concedido a «%1»:</translation>
    </message>
    <message>
        <source>Granted. Other programs run inside the same sandbox.</source>
        <translation>Concedido. Los demás programas se ejecutan dentro del mismo sandbox.</translation>
    </message>
    <message>
        <source>Granted:</source>
        <translation>Concedido:</translation>
    </message>
    <message>
        <source>Granted: %1</source>
        <translation>Concedido: %1</translation>
    </message>
    <message>
        <source>Guarded</source>
        <translation>Custodiado</translation>
    </message>
    <message>
        <source>Has install scripts</source>
        <translation>Tiene scripts de instalación</translation>
    </message>
    <message>
        <source>Have an administrator install Glovebox under /usr or /usr/local.</source>
        <translation>Pida a un administrador que instale Glovebox en /usr o /usr/local.</translation>
    </message>
    <message>
        <source>Have it restored there, or take the entry from an earlier commit.</source>
        <translation>Pida que lo restauren allí, o tome la entrada de un commit anterior.</translation>
    </message>
    <message>
        <source>Have the client connect again. The tool's log may say more.</source>
        <translation>Haga que el cliente vuelva a conectarse. El registro de la herramienta quizá diga más.</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>Auxiliar</translation>
    </message>
    <message>
        <source>Hidden in its results</source>
        <translation>Ocultos en sus resultados</translation>
    </message>
    <message>
        <source>Hidden in its results, and restored in its arguments</source>
        <translation>Ocultos en sus resultados y restituidos en sus argumentos</translation>
    </message>
    <message>
        <source>Hide Lines</source>
        <translation>Ocultar líneas</translation>
    </message>
    <message>
        <source>Hide it in results</source>
        <translation>Ocultarlos en los resultados</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Holds characters that cannot be seen</source>
        <translation>Contiene caracteres invisibles</translation>
    </message>
    <message>
        <source>Hosts that you choose</source>
        <translation>Los hosts que elija</translation>
    </message>
    <message>
        <source>Hosts to reach directly</source>
        <translation>Hosts de acceso directo</translation>
    </message>
    <message>
        <source>Hosts to reach directly, between commas</source>
        <translation>Hosts de acceso directo, separados por comas</translation>
    </message>
    <message>
        <source>Hosts…</source>
        <translation>Hosts…</translation>
    </message>
    <message>
        <source>How it runs</source>
        <translation>Cómo se ejecuta</translation>
    </message>
    <message>
        <source>How many calls a run may make in a minute</source>
        <translation>Cuántas llamadas por minuto admite una ejecución</translation>
    </message>
    <message>
        <source>How old a release must be before an install or update takes it</source>
        <translation>Qué antigüedad debe tener una versión para instalarla o actualizar a ella</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>Hub's token</source>
        <translation>Token del hub</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>If it has a command for logging in, add that: glovebox login %1 -- auth. “glovebox logs %1” shows what it printed.</source>
        <translation>Si tiene un comando para iniciar sesión, añádalo: glovebox login %1 -- auth. «glovebox logs %1» muestra lo que imprimió.</translation>
    </message>
    <message>
        <source>If it has its own list of authorities, or needs HTTP/2, unbind the secret.</source>
        <translation>Si tiene su propia lista de autoridades o necesita HTTP/2, desasocie el secreto.</translation>
    </message>
    <message>
        <source>If it has no manifest: its command, such as node dist/index.js</source>
        <translation>Sin manifiesto: su comando, como node dist/index.js</translation>
    </message>
    <message>
        <source>If it needs more, raise the limit with %1.</source>
        <translation>Si necesita más, aumente el límite con %1.</translation>
    </message>
    <message>
        <source>If it wants a log-in, that is done once more, for all of your clients.</source>
        <translation>Si pide iniciar sesión, se hace una vez más, para todos sus clientes.</translation>
    </message>
    <message>
        <source>If it wants a token, install it with --header.</source>
        <translation>Si pide un token, instálelo con --header.</translation>
    </message>
    <message>
        <source>If its certificate is a company's, add that authority with “glovebox network --ca”.</source>
        <translation>Si su certificado es de una empresa, añada esa autoridad con «glovebox network --ca».</translation>
    </message>
    <message>
        <source>If its entries are restored, your clients run these without a sandbox again: %1.</source>
        <translation>Si se restauran sus entradas, los clientes volverán a ejecutar lo siguiente sin sandbox: %1.</translation>
    </message>
    <message>
        <source>If no browser opens, visit this address:</source>
        <translation>Si no se abre ningún navegador, visite esta dirección:</translation>
    </message>
    <message>
        <source>If that ends at a page that cannot be reached, paste its address here.</source>
        <translation>Si acaba en una página a la que no se puede acceder, pegue aquí su dirección.</translation>
    </message>
    <message>
        <source>If that is right, allow it with: glovebox grant %1 %2</source>
        <translation>Si es correcto, permítalo con: glovebox grant %1 %2</translation>
    </message>
    <message>
        <source>If that is right, run “glovebox logout %1”, and give it a client that is registered there.</source>
        <translation>Si es correcto, ejecute «glovebox logout %1» y dele un cliente que esté registrado allí.</translation>
    </message>
    <message>
        <source>If that was not you, take it out of %1 before the client starts it.</source>
        <translation>Si no fue usted, quítelo de %1 antes de que el cliente lo inicie.</translation>
    </message>
    <message>
        <source>If that was you: glovebox status --dismiss</source>
        <translation>Si fue usted: glovebox status --dismiss</translation>
    </message>
    <message>
        <source>If the server is in a folder of the repository, add #subdirectory=FOLDER.</source>
        <translation>Si el servidor está en una carpeta del repositorio, añada #subdirectory=FOLDER.</translation>
    </message>
    <message>
        <source>If the tool needs longer, raise the limit with --call-timeout.</source>
        <translation>Si la herramienta necesita más tiempo, aumente el límite con --call-timeout.</translation>
    </message>
    <message>
        <source>If the tool needs such replies, unbind the secret.</source>
        <translation>Si la herramienta necesita esas respuestas, desasocie el secreto.</translation>
    </message>
    <message>
        <source>If the tool needs to send it, the host can have no bound secret and no rules on requests.</source>
        <translation>Si la herramienta necesita enviarlo, el host no puede tener secretos vinculados ni reglas de solicitudes.</translation>
    </message>
    <message>
        <source>If the tool needs to send it, unbind the secret.</source>
        <translation>Si la herramienta necesita enviarla, desasocie el secreto.</translation>
    </message>
    <message>
        <source>If you trust it as it is, import again with --allow-changes.</source>
        <translation>Si confía en ella tal como está, vuelva a importar con --allow-changes.</translation>
    </message>
    <message>
        <source>If you trust it, install it with Glovebox and --allow-scripts, and add it to the client.</source>
        <translation>Si confía en él, instálelo con Glovebox y --allow-scripts, y añádalo al cliente.</translation>
    </message>
    <message>
        <source>If you trust that host, install with “%1”.</source>
        <translation>Si confía en ese host, instale con «%1».</translation>
    </message>
    <message>
        <source>If you trust the tool, run “glovebox configure %1 --pin off”.</source>
        <translation>Si confía en la herramienta, ejecute «glovebox configure %1 --pin off».</translation>
    </message>
    <message>
        <source>If your keychain still lists “%1”, delete it there.</source>
        <translation>Si su llavero aún muestra «%1», elimínelo ahí.</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Import Anyway</source>
        <translation>Importar de todos modos</translation>
    </message>
    <message>
        <source>Import Tools</source>
        <translation>Importar herramientas</translation>
    </message>
    <message>
        <source>Imported, although its code is not what the file says.</source>
        <translation>Importada, aunque su código no es el que indica el archivo.</translation>
    </message>
    <message>
        <source>Imported, with the same digest.</source>
        <translation>Importada, con el mismo hash.</translation>
    </message>
    <message>
        <source>Imported, with the same files in every package. Its digest differs only by what the installer notes of this computer and its registry.</source>
        <translation>Importada, con los mismos archivos en cada paquete. Su hash solo difiere por lo que el instalador anota sobre este equipo y su registro.</translation>
    </message>
    <message>
        <source>Imported.</source>
        <translation>Importada.</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>In %1 s it is refused, and kept for review.</source>
        <translation>Se rechazará en %1 s y quedará para revisión.</translation>
    </message>
    <message>
        <source>In %1 s it is refused.</source>
        <translation>Se rechazará en %1 s.</translation>
    </message>
    <message>
        <source>In %1 s this closes, and the request is kept for review.</source>
        <translation>En %1 s esto se cierra y la solicitud se guarda para revisarla.</translation>
    </message>
    <message>
        <source>In %1 s this closes.</source>
        <translation>En %1 s esto se cierra.</translation>
    </message>
    <message>
        <source>In Glovebox the image's %1 is read-only. The user can change that with: glovebox configure %2 --writable %3</source>
        <translation>En Glovebox, %1 de la imagen es de solo lectura. El usuario puede cambiarlo con: glovebox configure %2 --writable %3</translation>
    </message>
    <message>
        <source>In a pod, that is the pod itself.</source>
        <translation>En un pod, eso es el propio pod.</translation>
    </message>
    <message>
        <source>In another terminal, run: glovebox login %1 --no-browser</source>
        <translation>En otro terminal, ejecute: glovebox login %1 --no-browser</translation>
    </message>
    <message>
        <source>In each run. More are refused.</source>
        <translation>En cada ejecución. Las demás se rechazan.</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>In quarantine</source>
        <translation>En cuarentena</translation>
    </message>
    <message>
        <source>In the MCP Registry, where anybody can publish:</source>
        <translation>En el Registro MCP, donde cualquiera puede publicar:</translation>
    </message>
    <message>
        <source>In the image, %1 is a link that leads out of bounds.</source>
        <translation>En la imagen, %1 es un enlace que sale de los límites.</translation>
    </message>
    <message>
        <source>In the manifest, “%1” must be %2.</source>
        <translation>En el manifiesto, «%1» debe ser %2.</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>Incidente</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>Incidentes</translation>
    </message>
    <message>
        <source>Incidents (%1 of %2 tools)</source>
        <translation>Incidentes (%1 de %2 herramientas)</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Inspects and changes a cluster's resources. Needs kubectl.</source>
        <translation>Inspecciona y modifica los recursos de un clúster. Necesita kubectl.</translation>
    </message>
    <message>
        <source>Inspects, debugs and profiles pages in a browser without a window. Needs Chromium.</source>
        <translation>Inspecciona, depura y mide el rendimiento de páginas en un navegador sin ventana. Necesita Chromium.</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Instalar</translation>
    </message>
    <message>
        <source>Install Glovebox again.</source>
        <translation>Vuelva a instalar Glovebox.</translation>
    </message>
    <message>
        <source>Install Glovebox with its privileged helper, or ask an administrator to switch them on.</source>
        <translation>Instale Glovebox con su auxiliar privilegiado o pida a un administrador que los active.</translation>
    </message>
    <message>
        <source>Install a tool from a bundle, a registry or a folder</source>
        <translation>Instalar una herramienta desde un bundle, un registro de paquetes o una carpeta</translation>
    </message>
    <message>
        <source>Install a version with your version manager, and repair again.</source>
        <translation>Instale una versión con su gestor de versiones y vuelva a reparar.</translation>
    </message>
    <message>
        <source>Install and grant it, except what needs its own consent</source>
        <translation>Instalar y conceder, salvo lo que requiere un consentimiento aparte</translation>
    </message>
    <message>
        <source>Install another, with permissions and data of its own</source>
        <translation>Instalar otra, con sus propios permisos y datos</translation>
    </message>
    <message>
        <source>Install it as a tool of its own.</source>
        <translation>Instálela como una herramienta aparte.</translation>
    </message>
    <message>
        <source>Install it as oci:IMAGE.</source>
        <translation>Instálela como oci:IMAGE.</translation>
    </message>
    <message>
        <source>Install it by itself, with “glovebox install”.</source>
        <translation>Instálela por separado, con «glovebox install».</translation>
    </message>
    <message>
        <source>Install it with “glovebox install remote:URL”, and give it a token or log in.</source>
        <translation>Instálelo con «glovebox install remote:URL» y dele un token o inicie sesión.</translation>
    </message>
    <message>
        <source>Install it with “glovebox install”, or name the folder that has it with --home.</source>
        <translation>Instálela con «glovebox install» o indique con --home la carpeta que la contiene.</translation>
    </message>
    <message>
        <source>Install it without --link to have its files checked.</source>
        <translation>Instálela sin --link para que se comprueben sus archivos.</translation>
    </message>
    <message>
        <source>Install it, or add its folder to PATH, and try again.</source>
        <translation>Instálelo o añada su carpeta a PATH, e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Install libpsl, or name each host.</source>
        <translation>Instale libpsl o indique cada host.</translation>
    </message>
    <message>
        <source>Install npm, and try again.</source>
        <translation>Instale npm e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Install runsc in /usr/bin or /usr/local/bin.</source>
        <translation>Instale runsc en /usr/bin o /usr/local/bin.</translation>
    </message>
    <message>
        <source>Install that Python, as “uv python install” does, and try again.</source>
        <translation>Instale ese Python, por ejemplo con «uv python install», e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Install that Python, as “uv python install” does, or name an older version of the package with ==VERSION.</source>
        <translation>Instale ese Python, por ejemplo con «uv python install», o indique una versión anterior del paquete con ==VERSION.</translation>
    </message>
    <message>
        <source>Install the AppArmor profile and delegate the cgroup controllers, as root</source>
        <translation>Instalar el perfil de AppArmor y delegar los controladores de cgroup, como root</translation>
    </message>
    <message>
        <source>Install the client from its makers' own package.</source>
        <translation>Instale el cliente desde el paquete de sus propios creadores.</translation>
    </message>
    <message>
        <source>Install the server with Glovebox, and add it to the client.</source>
        <translation>Instale el servidor con Glovebox y añádalo al cliente.</translation>
    </message>
    <message>
        <source>Install these tools, and grant this?</source>
        <translation>¿Instalar estas herramientas y conceder esto?</translation>
    </message>
    <message>
        <source>Install this package beside it</source>
        <translation>Instalar también este paquete</translation>
    </message>
    <message>
        <source>Install uv, and ask the tool's publisher for a bundle with its uv.lock.</source>
        <translation>Instale uv y pida al editor de la herramienta un bundle con su uv.lock.</translation>
    </message>
    <message>
        <source>Install uv, and try again.</source>
        <translation>Instale uv e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Install uv, or your system's package python3-venv.</source>
        <translation>Instale uv o el paquete python3-venv de su sistema.</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Instalada</translation>
    </message>
    <message>
        <source>Installed %1 %2 as “%3”.</source>
        <translation>Se instaló %1 %2 como «%3».</translation>
    </message>
    <message>
        <source>Installed already, and left as it is.</source>
        <translation>Ya estaba instalada, y se deja como está.</translation>
    </message>
    <message>
        <source>Installed as “%1”</source>
        <translation>Instalada como «%1»</translation>
    </message>
    <message>
        <source>Installed version %1 from %2</source>
        <translation>Se instaló la versión %1 desde %2</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>Instalando</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>Instalando…</translation>
    </message>
    <message>
        <source>Installs, inspects and runs MCP servers in the operating system's own sandbox.</source>
        <translation>Instala, inspecciona y ejecuta servidores MCP en el sandbox del propio sistema operativo.</translation>
    </message>
    <message>
        <source>Install…</source>
        <translation>Instalar…</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>It also installs: %1</source>
        <translation>También instala: %1</translation>
    </message>
    <message>
        <source>It asks for a host on port 80. Others on the way can read and change that traffic.</source>
        <translation>Solicita un host en el puerto 80. Otros pueden leer y alterar ese tráfico por el camino.</translation>
    </message>
    <message>
        <source>It asks for more than it has. To review that: glovebox approve %1</source>
        <translation>Solicita más de lo que tiene. Para revisarlo: glovebox approve %1</translation>
    </message>
    <message>
        <source>It asks for no host on port 80, so such a connection will not be made without you.</source>
        <translation>No solicita ningún host en el puerto 80, así que esa conexión no se hará sin usted.</translation>
    </message>
    <message>
        <source>It asks for nothing new.</source>
        <translation>No solicita nada nuevo.</translation>
    </message>
    <message>
        <source>It asks for that. Those programs run in the same sandbox.</source>
        <translation>Lo solicita. Esos programas se ejecutan en el mismo sandbox.</translation>
    </message>
    <message>
        <source>It asks to run in Glovebox, and does not start until you have reviewed it.</source>
        <translation>Solicita ejecutarse en Glovebox y no se inicia hasta que usted lo haya revisado.</translation>
    </message>
    <message>
        <source>It asks you to try again in %1.</source>
        <translation>Pide que lo intente de nuevo en %1.</translation>
    </message>
    <message>
        <source>It belongs to the Glovebox in %1.</source>
        <translation>Pertenece al Glovebox de %1.</translation>
    </message>
    <message>
        <source>It came from %1. Here your own settings choose the registry.</source>
        <translation>Procede de %1. Aquí son sus propios ajustes los que eligen el registro.</translation>
    </message>
    <message>
        <source>It can change none of yours, and only its private home.</source>
        <translation>No puede cambiar ninguno de los suyos, solo su carpeta privada.</translation>
    </message>
    <message>
        <source>It can neither confine nor stop these: %1.</source>
        <translation>No puede aislarlos ni detenerlos: %1.</translation>
    </message>
    <message>
        <source>It can write in the image's %1, until its run ends.</source>
        <translation>Puede escribir en %1 de la imagen hasta que termine su ejecución.</translation>
    </message>
    <message>
        <source>It cannot start until you approve it, and it gets only what is switched on under Permissions.</source>
        <translation>No puede iniciarse hasta que la apruebe, y solo recibe lo que esté activado en Permisos.</translation>
    </message>
    <message>
        <source>It comes from %1, which is not in the file, and must be there for an import.</source>
        <translation>Procede de %1, que no está en el archivo y debe existir para poder importarla.</translation>
    </message>
    <message>
        <source>It could not be checked. %1</source>
        <translation>No se pudo comprobar. %1</translation>
    </message>
    <message>
        <source>It could then</source>
        <translation>Entonces podría</translation>
    </message>
    <message>
        <source>It did not answer on port %1.</source>
        <translation>No respondió en el puerto %1.</translation>
    </message>
    <message>
        <source>It did not answer.</source>
        <translation>No respondió.</translation>
    </message>
    <message>
        <source>It did not list its functions.</source>
        <translation>No listó sus funciones.</translation>
    </message>
    <message>
        <source>It did not start in a trial that could reach nothing, so it may ask for more.</source>
        <translation>No se inició en una prueba sin acceso a nada, así que puede que solicite más.</translation>
    </message>
    <message>
        <source>It does not ask for that, so it will be refused.</source>
        <translation>No lo solicita, así que se le rechazará.</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <translation>No existe.</translation>
    </message>
    <message>
        <source>It does not start if its files change.</source>
        <translation>No se inicia si sus archivos cambian.</translation>
    </message>
    <message>
        <source>It does not start in the sandbox, so its entry was left as it is. %1</source>
        <translation>No se inicia en el sandbox, así que su entrada se dejó como estaba. %1</translation>
    </message>
    <message>
        <source>It failed where it should have worked, so nothing was shown. Try again when the machine is less busy.</source>
        <translation>Falló donde debía funcionar, así que no demuestra nada. Inténtelo de nuevo cuando el equipo esté menos ocupado.</translation>
    </message>
    <message>
        <source>It gets the variables in %1.</source>
        <translation>Recibe las variables de %1.</translation>
    </message>
    <message>
        <source>It goes on as the tool “%1”, with the permissions and the data that this has.</source>
        <translation>Continúa como la herramienta «%1», con los permisos y los datos que esta tiene.</translation>
    </message>
    <message>
        <source>It has %1 at %2, if that is granted.</source>
        <translation>Tiene %1 en %2, si está concedido.</translation>
    </message>
    <message>
        <source>It has a native module, which an install script has to build. These packages have such scripts: %1.</source>
        <translation>Tiene un módulo nativo que debe compilar un script de instalación. Estos paquetes tienen scripts así: %1.</translation>
    </message>
    <message>
        <source>It has another token than the tool “%1”, which other entries share.</source>
        <translation>Tiene un token distinto al de la herramienta «%1», que comparten otras entradas.</translation>
    </message>
    <message>
        <source>It has been edited. Protect it again to review what it names now.</source>
        <translation>Se ha editado. Vuelva a protegerlo para revisar lo que indica ahora.</translation>
    </message>
    <message>
        <source>It has changed since</source>
        <translation>Ha cambiado desde entonces</translation>
    </message>
    <message>
        <source>It has changed since. Its earlier content is in %1</source>
        <translation>Ha cambiado desde entonces. Su contenido anterior está en %1</translation>
    </message>
    <message>
        <source>It has characters that people cannot see, and a model can.</source>
        <translation>Tiene caracteres que las personas no ven, pero un modelo sí.</translation>
    </message>
    <message>
        <source>It has each tool's source, exact version, settings, permissions, rules and pins. It has no secrets, and none of the tools' data.</source>
        <translation>Contiene la fuente, la versión exacta, los ajustes, los permisos, las reglas y las definiciones fijadas de cada herramienta. No contiene secretos ni datos de las herramientas.</translation>
    </message>
    <message>
        <source>It has more than %1 grants, settings and secrets.</source>
        <translation>Tiene más de %1 permisos, ajustes y secretos.</translation>
    </message>
    <message>
        <source>It has no bundle for this system.</source>
        <translation>No tiene ningún bundle para este sistema.</translation>
    </message>
    <message>
        <source>It has no private layer, and none of the arguments in a client's entry.</source>
        <translation>No tiene capa privada ni los argumentos de la entrada de un cliente.</translation>
    </message>
    <message>
        <source>It has no value yet. Set one under Settings.</source>
        <translation>Aún no tiene valor. Defínalo en Ajustes.</translation>
    </message>
    <message>
        <source>It has only a private home of its own.</source>
        <translation>Solo tiene su propia carpeta privada.</translation>
    </message>
    <message>
        <source>It has this anyway, through: %1</source>
        <translation>Lo tiene de todos modos, mediante: %1</translation>
    </message>
    <message>
        <source>It has to be built, so its install scripts are run, in a sandbox.</source>
        <translation>Hay que compilarlo, así que se ejecutan sus scripts de instalación, en un sandbox.</translation>
    </message>
    <message numerus="yes">
        <source>It has tried %n times.</source>
        <translation>
            <numerusform>Lo ha intentado %n vez.</numerusform>
            <numerusform>Lo ha intentado %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds several images.</source>
        <translation>Contiene varias imágenes.</translation>
    </message>
    <message>
        <source>It is a container image. Glovebox has checked its digests, and no signature.</source>
        <translation>Es una imagen de contenedor. Glovebox ha comprobado sus resúmenes, pero ninguna firma.</translation>
    </message>
    <message>
        <source>It is a package of type “%1”, which Glovebox cannot confine.</source>
        <translation>Es un paquete de tipo «%1», que Glovebox no puede aislar.</translation>
    </message>
    <message>
        <source>It is commit %1 of its repository.</source>
        <translation>Es el commit %1 de su repositorio.</translation>
    </message>
    <message>
        <source>It is disabled.</source>
        <translation>Está desactivada.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vacío.</translation>
    </message>
    <message>
        <source>It is given the personal data that is hidden in other tools' results.</source>
        <translation>Recibe los datos personales que se ocultan en los resultados de otras herramientas.</translation>
    </message>
    <message>
        <source>It is granted:</source>
        <translation>Se le concede:</translation>
    </message>
    <message>
        <source>It is in quarantine. %1</source>
        <translation>Está en cuarentena. %1</translation>
    </message>
    <message>
        <source>It is installed, and not yet approved.</source>
        <translation>Está instalada, pero aún no aprobada.</translation>
    </message>
    <message>
        <source>It is marked destructive, so Ask is suggested.</source>
        <translation>Está marcada como destructiva, por lo que se sugiere Preguntar.</translation>
    </message>
    <message>
        <source>It is not text.</source>
        <translation>No es texto.</translation>
    </message>
    <message>
        <source>It is off already.</source>
        <translation>Ya está desactivada.</translation>
    </message>
    <message>
        <source>It is off while the tool is read-only.</source>
        <translation>Está desactivada mientras la herramienta sea de solo lectura.</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>Es de solo lectura.</translation>
    </message>
    <message>
        <source>It is slower, and can be granted no folder.</source>
        <translation>Es más lenta, y no se le puede conceder ninguna carpeta.</translation>
    </message>
    <message>
        <source>It is started through %1, which would run it outside the sandbox.</source>
        <translation>Se inicia mediante %1, que lo ejecutaría fuera del sandbox.</translation>
    </message>
    <message>
        <source>It is switched off in the client, so Protect leaves it alone.</source>
        <translation>Está desactivado en el cliente, así que Proteger no lo toca.</translation>
    </message>
    <message>
        <source>It is there already.</source>
        <translation>Ya está ahí.</translation>
    </message>
    <message>
        <source>It is too large to compare.</source>
        <translation>Es demasiado grande para compararlo.</translation>
    </message>
    <message>
        <source>It is too long, or has invisible characters.</source>
        <translation>Es demasiado larga o tiene caracteres invisibles.</translation>
    </message>
    <message>
        <source>It is tried first. If it does not answer, the old one stays.</source>
        <translation>Primero se prueba. Si no responde, se mantiene la anterior.</translation>
    </message>
    <message>
        <source>It is up to date, at %1.</source>
        <translation>Está al día, en la versión %1.</translation>
    </message>
    <message>
        <source>It is version %1, not %2.</source>
        <translation>Es la versión %1, no la %2.</translation>
    </message>
    <message>
        <source>It is waiting for a disk or a network share, and can do nothing more.</source>
        <translation>Está esperando a un disco o un recurso de red, y no puede hacer nada más.</translation>
    </message>
    <message>
        <source>It leads elsewhere than when it was granted.</source>
        <translation>Lleva a un lugar distinto que cuando se concedió.</translation>
    </message>
    <message>
        <source>It limits nothing until the rule %1 is revoked.</source>
        <translation>No limita nada hasta que se revoque la regla %1.</translation>
    </message>
    <message>
        <source>It may be called more often than other tools.</source>
        <translation>Se la puede llamar con más frecuencia que a otras herramientas.</translation>
    </message>
    <message>
        <source>It may have been carried out in part. Check, and then send it again.</source>
        <translation>Puede haberse realizado en parte. Compruébelo y vuelva a enviarla.</translation>
    </message>
    <message>
        <source>It may have been tampered with. Download it again from its publisher.</source>
        <translation>Puede haber sido manipulado. Vuelva a descargarlo de su editor.</translation>
    </message>
    <message>
        <source>It may need this to ask for a browser: glovebox grant %1 --program self</source>
        <translation>Puede que necesite esto para solicitar un navegador: glovebox grant %1 --program self</translation>
    </message>
    <message>
        <source>It mentions a file that holds secrets (“%1”).</source>
        <translation>Menciona un archivo que contiene secretos («%1»).</translation>
    </message>
    <message>
        <source>It must hold a JSON object.</source>
        <translation>Debe contener un objeto JSON.</translation>
    </message>
    <message>
        <source>It must name its host.</source>
        <translation>Debe nombrar su host.</translation>
    </message>
    <message>
        <source>It names no container image.</source>
        <translation>No nombra ninguna imagen de contenedor.</translation>
    </message>
    <message>
        <source>It names no key.</source>
        <translation>No indica ninguna clave.</translation>
    </message>
    <message>
        <source>It needs Python %1, which is not installed.</source>
        <translation>Necesita Python %1, que no está instalado.</translation>
    </message>
    <message>
        <source>It needs the install scripts of %1, which are run in a sandbox.</source>
        <translation>Necesita los scripts de instalación de %1, que se ejecutan en un sandbox.</translation>
    </message>
    <message>
        <source>It needs you to log in.</source>
        <translation>Necesita que usted inicie sesión.</translation>
    </message>
    <message>
        <source>It needs “%1” before it can start.</source>
        <translation>Necesita «%1» para poder iniciarse.</translation>
    </message>
    <message>
        <source>It no longer asks for this, and keeps it until you switch it off.</source>
        <translation>Ya no solicita esto, pero lo conserva hasta que usted lo desactive.</translation>
    </message>
    <message>
        <source>It no longer asks for this, which “glovebox revoke” takes away:</source>
        <translation>Ya no solicita esto, que se retira con «glovebox revoke»:</translation>
    </message>
    <message>
        <source>It now also asks for:</source>
        <translation>Ahora también solicita:</translation>
    </message>
    <message>
        <source>It now describes itself differently. That is withheld until you approve it.</source>
        <translation>Ahora se describe de otra forma. Eso se retiene hasta que usted lo apruebe.</translation>
    </message>
    <message>
        <source>It now runs on %1, and can read %2.</source>
        <translation>Ahora se ejecuta con %1 y puede leer %2.</translation>
    </message>
    <message>
        <source>It points to %1, which is not followed. If you trust that address, install it.</source>
        <translation>Remite a %1, pero no se sigue la redirección. Si confía en esa dirección, instálela.</translation>
    </message>
    <message>
        <source>It printed: %1</source>
        <translation>Escribió: %1</translation>
    </message>
    <message>
        <source>It raised an alert. %1</source>
        <translation>Provocó una alerta. %1</translation>
    </message>
    <message>
        <source>It reached for %1, where keys or passwords are kept.</source>
        <translation>Intentó acceder a %1, donde se guardan claves o contraseñas.</translation>
    </message>
    <message>
        <source>It runs %1, and not the registry's package of that name.</source>
        <translation>Ejecuta %1, y no el paquete del registro con ese nombre.</translation>
    </message>
    <message>
        <source>It runs an editable install, whose code lies outside its environment, in %1.</source>
        <translation>Ejecuta una instalación editable, cuyo código está fuera de su entorno, en %1.</translation>
    </message>
    <message>
        <source>It runs as the tool “%1” once the client is restarted.</source>
        <translation>Se ejecutará como la herramienta «%1» cuando se reinicie el cliente.</translation>
    </message>
    <message>
        <source>It runs in a container, which %1 starts with rights that no sandbox of ours could limit.</source>
        <translation>Se ejecuta en un contenedor, que %1 inicia con privilegios que ningún sandbox de Glovebox podría limitar.</translation>
    </message>
    <message>
        <source>It runs on %1, which it can read.</source>
        <translation>Se ejecuta con %1, que puede leer.</translation>
    </message>
    <message>
        <source>It runs on Python %1.</source>
        <translation>Se ejecuta con Python %1.</translation>
    </message>
    <message>
        <source>It runs on somebody else's computer. Glovebox cannot confine it, nor see what it does with what it is sent.</source>
        <translation>Se ejecuta en un equipo ajeno. Glovebox no puede aislarlo ni ver qué hace con lo que se le envía.</translation>
    </message>
    <message>
        <source>It runs the copy in %1, which has no program of that name.</source>
        <translation>Ejecuta la copia de %1, que no tiene ningún programa con ese nombre.</translation>
    </message>
    <message>
        <source>It runs: %1</source>
        <translation>Ejecuta: %1</translation>
    </message>
    <message>
        <source>It sent %1 this hour, and %2 in its busiest hour before.</source>
        <translation>Envió %1 en esta hora, y %2 en su hora más activa hasta ahora.</translation>
    </message>
    <message>
        <source>It sent the stand-in for %1 to %2.</source>
        <translation>Envió el sustituto de %1 a %2.</translation>
    </message>
    <message>
        <source>It serves on port %1, which is in use.</source>
        <translation>Atiende en el puerto %1, que está ocupado.</translation>
    </message>
    <message>
        <source>It serves over HTTP, where Glovebox does not see its calls.</source>
        <translation>Sirve por HTTP, donde Glovebox no ve sus llamadas.</translation>
    </message>
    <message>
        <source>It shares the tool “%1” with an identical entry.</source>
        <translation>Comparte la herramienta «%1» con una entrada idéntica.</translation>
    </message>
    <message>
        <source>It should hold only what it needs to run.</source>
        <translation>Debería contener solo lo necesario para ejecutarse.</translation>
    </message>
    <message>
        <source>It speaks %1, and not on standard input and output.</source>
        <translation>Se comunica por %1, no por la entrada y salida estándar.</translation>
    </message>
    <message>
        <source>It starts %1, and not the image's own command.</source>
        <translation>Inicia %1, y no el comando propio de la imagen.</translation>
    </message>
    <message>
        <source>It starts %1, which is not this Glovebox.</source>
        <translation>Inicia %1, que no es este Glovebox.</translation>
    </message>
    <message>
        <source>It starts no servers.</source>
        <translation>No inicia ningún servidor.</translation>
    </message>
    <message>
        <source>It starts through Glovebox already.</source>
        <translation>Ya se inicia a través de Glovebox.</translation>
    </message>
    <message>
        <source>It stops when idle only with “--start on-demand”.</source>
        <translation>Solo se detiene por inactividad con «--start on-demand».</translation>
    </message>
    <message>
        <source>It takes no arguments.</source>
        <translation>No lleva argumentos.</translation>
    </message>
    <message>
        <source>It takes the place of the whole entry. It may be another program, with other functions and options. Restore brings the entry back.</source>
        <translation>Sustituye a toda la entrada. Puede ser otro programa, con otras funciones y opciones. Restaurar recupera la entrada.</translation>
    </message>
    <message>
        <source>It takes: %1.</source>
        <translation>Admite: %1.</translation>
    </message>
    <message>
        <source>It tells the model how to use other tools (“%1”).</source>
        <translation>Indica al modelo cómo usar otras herramientas («%1»).</translation>
    </message>
    <message>
        <source>It tells the model to hide something or to disobey (“%1”).</source>
        <translation>Indica al modelo que oculte algo o que desobedezca («%1»).</translation>
    </message>
    <message>
        <source>It then watches your clients' files, and keeps the kill switch in the tray.</source>
        <translation>Así vigila los archivos de sus clientes y mantiene la parada de emergencia en la bandeja.</translation>
    </message>
    <message>
        <source>It tried to write %1, which other programs would run or trust.</source>
        <translation>Intentó escribir %1, que otros programas ejecutarían o darían por fiable.</translation>
    </message>
    <message>
        <source>It uses another container engine than the one on your PATH.</source>
        <translation>Usa un motor de contenedores distinto del de su PATH.</translation>
    </message>
    <message>
        <source>It wants to open %1, which was not done.</source>
        <translation>Quiere abrir %1, pero no se abrió.</translation>
    </message>
    <message>
        <source>It wants to open a page in your browser: glovebox login %1</source>
        <translation>Quiere abrir una página en su navegador: glovebox login %1</translation>
    </message>
    <message>
        <source>It was called %1 times this hour, and %2 times in its busiest hour before.</source>
        <translation>Llamadas en esta hora: %1. En su hora más activa hasta ahora: %2.</translation>
    </message>
    <message>
        <source>It was left as it is now. Look at it again.</source>
        <translation>Se dejó como está ahora. Vuelva a revisarla.</translation>
    </message>
    <message>
        <source>It was made again from the tools' runtimes and PATH.</source>
        <translation>Se volvió a crear a partir de los entornos de ejecución de las herramientas y de PATH.</translation>
    </message>
    <message>
        <source>It was not given the following. Grant what it should have, here or on the page of the tool, and protect it again:</source>
        <translation>No se le concedió lo siguiente. Conceda lo que deba tener, aquí o en la página de la herramienta, y vuelva a protegerlo:</translation>
    </message>
    <message>
        <source>It was refused %1 times within a minute.</source>
        <translation>Tuvo %1 rechazos en un minuto.</translation>
    </message>
    <message>
        <source>It was written by hand, or for another installation. Edit it by hand.</source>
        <translation>Se escribió a mano o para otra instalación. Edítela a mano.</translation>
    </message>
    <message>
        <source>It will not start until it is approved: glovebox approve %1</source>
        <translation>No se iniciará hasta que se apruebe: glovebox approve %1</translation>
    </message>
    <message>
        <source>It will not start until you approve it.</source>
        <translation>No se iniciará hasta que la apruebe.</translation>
    </message>
    <message>
        <source>It works in %1.</source>
        <translation>Trabaja en %1.</translation>
    </message>
    <message>
        <source>It works on the folders that you grant: glovebox grant %1 --write FOLDER</source>
        <translation>Trabaja con las carpetas que usted conceda: glovebox grant %1 --write CARPETA</translation>
    </message>
    <message>
        <source>It, or something that it needs, was less than %1 old. So no release was left out.</source>
        <translation>Ella, o algo que necesita, tenía menos de %1. Por eso no se omitió ninguna versión.</translation>
    </message>
    <message>
        <source>Its Python, %1, is this computer's, and is left out.</source>
        <translation>Su Python, %1, es el de este equipo y se omite.</translation>
    </message>
    <message>
        <source>Its SHA-256 is the one that was named for it.</source>
        <translation>Su SHA-256 coincide con el indicado.</translation>
    </message>
    <message>
        <source>Its address is plain HTTP, so others on the way can read all of that.</source>
        <translation>Su dirección usa HTTP sin cifrar, así que otros pueden leer todo eso por el camino.</translation>
    </message>
    <message>
        <source>Its alerts were dismissed</source>
        <translation>Se descartaron sus alertas</translation>
    </message>
    <message>
        <source>Its arguments, as a JSON object</source>
        <translation>Sus argumentos, como objeto JSON</translation>
    </message>
    <message>
        <source>Its client fills in the host of its URL.</source>
        <translation>Su cliente rellena el host de su URL.</translation>
    </message>
    <message>
        <source>Its client gets its credentials in a way that Glovebox lacks.</source>
        <translation>Su cliente obtiene las credenciales de una forma que Glovebox no admite.</translation>
    </message>
    <message>
        <source>Its client is %1 %2</source>
        <translation>Su cliente es %1 %2</translation>
    </message>
    <message>
        <source>Its client runs in a Flatpak or a Snap from which it cannot start Glovebox.</source>
        <translation>Su cliente se ejecuta en un Flatpak o un Snap desde el que no puede iniciar Glovebox.</translation>
    </message>
    <message>
        <source>Its client runs in a Flatpak. A variable that it fills in could leave that only on a command line, where other users can read it.</source>
        <translation>Su cliente se ejecuta en un Flatpak. Una variable que este rellene solo podría salir de ahí en una línea de comandos, donde otros usuarios pueden leerla.</translation>
    </message>
    <message>
        <source>Its clients go on by themselves once you have.</source>
        <translation>En cuanto lo haga, sus clientes continuarán por sí solos.</translation>
    </message>
    <message>
        <source>Its code is checked against the file's digests.</source>
        <translation>Su código se comprueba con los hashes del archivo.</translation>
    </message>
    <message>
        <source>Its command runs as it is written, as the tool “%1”.</source>
        <translation>Su comando se ejecuta tal como está escrito, como la herramienta «%1».</translation>
    </message>
    <message>
        <source>Its container has “%1”.</source>
        <translation>Su contenedor tiene «%1».</translation>
    </message>
    <message>
        <source>Its container is given %1, which does not exist.</source>
        <translation>Su contenedor recibe %1, que no existe.</translation>
    </message>
    <message>
        <source>Its content is the same.</source>
        <translation>Su contenido es el mismo.</translation>
    </message>
    <message>
        <source>Its data cannot be both kept and deleted.</source>
        <translation>Sus datos no se pueden conservar y eliminar a la vez.</translation>
    </message>
    <message>
        <source>Its data is copied from %1.</source>
        <translation>Sus datos se copian de %1.</translation>
    </message>
    <message>
        <source>Its data is in %1.</source>
        <translation>Sus datos están en %1.</translation>
    </message>
    <message>
        <source>Its data is in the engine's volume “%1”, which Glovebox cannot reach.</source>
        <translation>Sus datos están en el volumen «%1» del motor, al que Glovebox no llega.</translation>
    </message>
    <message>
        <source>Its data stays in %1.</source>
        <translation>Sus datos permanecen en %1.</translation>
    </message>
    <message>
        <source>Its definitions will be pinned afresh, so the tool is disabled until you say: glovebox enable %1</source>
        <translation>Sus definiciones se fijarán de nuevo, así que la herramienta queda desactivada hasta que ejecute: glovebox enable %1</translation>
    </message>
    <message>
        <source>Its dependencies are in the file's versions, whatever their age.</source>
        <translation>Sus dependencias tienen las versiones del archivo, sea cual sea su antigüedad.</translation>
    </message>
    <message>
        <source>Its entry goes on working, but cannot be restored. “glovebox clients backups” has what it was.</source>
        <translation>Su entrada sigue funcionando, pero no se puede restaurar. «glovebox clients backups» muestra cómo era.</translation>
    </message>
    <message>
        <source>Its entry names no command.</source>
        <translation>Su entrada no indica ningún comando.</translation>
    </message>
    <message>
        <source>Its event log says why.</source>
        <translation>Su registro de eventos indica por qué.</translation>
    </message>
    <message>
        <source>Its files have the digest %1, not %2.</source>
        <translation>Sus archivos tienen el hash %1, no %2.</translation>
    </message>
    <message>
        <source>Its functions are the same.</source>
        <translation>Sus funciones son las mismas.</translation>
    </message>
    <message>
        <source>Its functions' rules are lost, so the tool is disabled. Set them again, and then: glovebox enable %1</source>
        <translation>Se han perdido las reglas de sus funciones, así que la herramienta está desactivada. Defínalas de nuevo y, después: glovebox enable %1</translation>
    </message>
    <message>
        <source>Its graphs are kept when it ends. Until then, the tool's Usage tab has them.</source>
        <translation>Sus gráficos se guardan cuando termina. Hasta entonces, están en la pestaña Uso de la herramienta.</translation>
    </message>
    <message>
        <source>Its image comes from no registry.</source>
        <translation>Su imagen no viene de ningún registro.</translation>
    </message>
    <message>
        <source>Its isolation is the container's.</source>
        <translation>Su aislamiento es el del contenedor.</translation>
    </message>
    <message>
        <source>Its launcher, %1, is the project's own, and would have to run outside the sandbox.</source>
        <translation>Su lanzador, %1, es del propio proyecto y tendría que ejecutarse fuera del sandbox.</translation>
    </message>
    <message>
        <source>Its limits are the defaults</source>
        <translation>Sus límites son los predeterminados</translation>
    </message>
    <message>
        <source>Its limits are: %1</source>
        <translation>Sus límites son: %1</translation>
    </message>
    <message>
        <source>Its log may say why.</source>
        <translation>Su registro quizá indique por qué.</translation>
    </message>
    <message>
        <source>Its log may say why: %1</source>
        <translation>Su registro puede indicar el motivo: %1</translation>
    </message>
    <message>
        <source>Its log-in is in its private home.</source>
        <translation>Sus datos de inicio de sesión están en su carpeta privada.</translation>
    </message>
    <message>
        <source>Its number. Programs on this computer may connect to the tool there.</source>
        <translation>Su número. Los programas de este equipo pueden conectarse ahí a la herramienta.</translation>
    </message>
    <message>
        <source>Its one function is execute_code.</source>
        <translation>Su única función es execute_code.</translation>
    </message>
    <message>
        <source>Its package is on %1, and not on the usual registry.</source>
        <translation>Su paquete está en %1, no en el registro de paquetes habitual.</translation>
    </message>
    <message>
        <source>Its private home is %1. Delete files there, or have the tool do so: it can start again as long as that folder does not grow.</source>
        <translation>Su carpeta privada es %1. Elimine archivos de ella o haga que los elimine la herramienta: puede volver a iniciarse mientras esa carpeta no crezca.</translation>
    </message>
    <message>
        <source>Its program is %1.</source>
        <translation>Su programa es %1.</translation>
    </message>
    <message>
        <source>Its program, %1, was not found.</source>
        <translation>No se encontró su programa, %1.</translation>
    </message>
    <message>
        <source>Its registry gives no dates, so fresh releases could not be left out.</source>
        <translation>Su registro no da fechas, así que no se pudieron omitir las versiones recientes.</translation>
    </message>
    <message numerus="yes">
        <source>Its runs are stopped. For %n days the trash can bring it back with its data, secrets and permissions.</source>
        <translation>
            <numerusform>Sus ejecuciones se detienen. Durante %n día se puede recuperar de la papelera con sus datos, secretos y permisos.</numerusform>
            <numerusform>Sus ejecuciones se detienen. Durante %n días se puede recuperar de la papelera con sus datos, secretos y permisos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its runs share one private home, where it could carry data from one project to another.</source>
        <translation>Sus ejecuciones comparten una carpeta privada, por la que podría llevar datos de un proyecto a otro.</translation>
    </message>
    <message>
        <source>Its sandbox is up: %1 enforced, %2 watched</source>
        <translation>Sandbox listo. Aplicados: %1, vigilados: %2</translation>
    </message>
    <message>
        <source>Its score there is %1 of 100.</source>
        <translation>Su puntuación allí es %1 de 100.</translation>
    </message>
    <message>
        <source>Its settings</source>
        <translation>Sus ajustes</translation>
    </message>
    <message>
        <source>Its source or command is too long to be reviewed.</source>
        <translation>Su fuente o su comando es demasiado largo para revisarlo.</translation>
    </message>
    <message>
        <source>Its tokens are kept for the entry that was last seen in %1. If that file has moved, restore it where it is now: glovebox clients restore --config FILE</source>
        <translation>Sus tokens se conservan para la entrada vista por última vez en %1. Si ese archivo se ha movido, restáurela donde esté ahora: glovebox clients restore --config FILE</translation>
    </message>
    <message>
        <source>Its tool is in the trash. Restore this entry, or that tool.</source>
        <translation>Su herramienta está en la papelera. Restaure esta entrada o esa herramienta.</translation>
    </message>
    <message>
        <source>Its tool is switched off for this client.</source>
        <translation>Su herramienta está desactivada para este cliente.</translation>
    </message>
    <message>
        <source>Its value could be ordinary text, so it is not masked in results or in hosts' replies. A long, random value would be.</source>
        <translation>Su valor podría ser texto corriente, así que no se enmascara en los resultados ni en las respuestas de los hosts. Un valor largo y aleatorio sí se enmascararía.</translation>
    </message>
    <message>
        <source>Its value is of another type.</source>
        <translation>Su valor es de otro tipo.</translation>
    </message>
    <message>
        <source>Its variable %1 acts before Glovebox does.</source>
        <translation>Su variable %1 actúa antes que Glovebox.</translation>
    </message>
    <message>
        <source>Its variable %1 chooses where the package comes from.</source>
        <translation>Su variable %1 decide de dónde viene el paquete.</translation>
    </message>
    <message>
        <source>Its variable %1 would act on Glovebox too.</source>
        <translation>Su variable %1 afectaría también a Glovebox.</translation>
    </message>
    <message>
        <source>Its variables were read again.</source>
        <translation>Se volvieron a leer sus variables.</translation>
    </message>
    <message>
        <source>Its virtual environment was made for that one.</source>
        <translation>Su entorno virtual se creó para ese.</translation>
    </message>
    <message>
        <source>Its “args” is not a list of texts, or its “env” is not a table of them.</source>
        <translation>Su «args» no es una lista de textos, o su «env» no es una tabla de textos.</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>KEY</source>
        <translation>CLAVE</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>TIPO</translation>
    </message>
    <message>
        <source>Keep all state in this folder</source>
        <translation>Guardar todo el estado en esta carpeta</translation>
    </message>
    <message>
        <source>Keep changes to files for</source>
        <translation>Guardar los cambios en archivos durante</translation>
    </message>
    <message>
        <source>Keep changes to files up to</source>
        <translation>Guardar los cambios en archivos hasta</translation>
    </message>
    <message>
        <source>Keep it from changing your files, and what it reaches online</source>
        <translation>Impedir que cambie sus archivos y lo que alcanza en línea</translation>
    </message>
    <message>
        <source>Keep its private home for a later install under that name</source>
        <translation>Conservar su carpeta privada para una instalación posterior con ese nombre</translation>
    </message>
    <message>
        <source>Keep records for</source>
        <translation>Conservar los registros durante</translation>
    </message>
    <message>
        <source>Keep records up to</source>
        <translation>Conservar los registros hasta</translation>
    </message>
    <message>
        <source>Keeps a project's tasks, and breaks requirements down into them.</source>
        <translation>Lleva las tareas de un proyecto y desglosa los requisitos en tareas.</translation>
    </message>
    <message>
        <source>Kept a core busy, with --cpu 100% and with --cpu 5%.</source>
        <translation>Se mantuvo ocupado un núcleo, con --cpu 100% y con --cpu 5%.</translation>
    </message>
    <message>
        <source>Kept in an encrypted file.</source>
        <translation>Guardado en un archivo cifrado.</translation>
    </message>
    <message>
        <source>Kept in your system's keychain.</source>
        <translation>Guardado en el llavero de su sistema.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Keys and hooks in grants</source>
        <translation>Claves y hooks en carpetas concedidas</translation>
    </message>
    <message>
        <source>Kill a tool's runs, and refuse it until it is released</source>
        <translation>Finalizar las ejecuciones de una herramienta y rechazarla hasta que se libere</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Know the name and address that git has for you</source>
        <translation>Conocer el nombre y la dirección que usted tiene en git</translation>
    </message>
    <message>
        <source>Kubernetes with Cilium</source>
        <translation>Kubernetes con Cilium</translation>
    </message>
    <message>
        <source>Landlock refused a file that has no rule.</source>
        <translation>Landlock rechazó un archivo que no tiene regla.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Last 10 minutes</source>
        <translation>Últimos 10 min</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Último día</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>Última hora</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>Última semana</translation>
    </message>
    <message>
        <source>Layer %1 of %2</source>
        <translation>Capa %1 de %2</translation>
    </message>
    <message>
        <source>Leave it out. The user can let the tool receive such data with: glovebox configure %1 --personal-data restore</source>
        <translation>Omítalo. El usuario puede permitir que la herramienta reciba esos datos con: glovebox configure %1 --personal-data restore</translation>
    </message>
    <message>
        <source>Leave out --user.</source>
        <translation>Omita --user.</translation>
    </message>
    <message>
        <source>Leave out either --sha256 or --link.</source>
        <translation>Omita --sha256 o --link.</translation>
    </message>
    <message>
        <source>Leave some out.</source>
        <translation>Omita algunas.</translation>
    </message>
    <message>
        <source>Leave that part out: change only the lines around it, or ask the user to make this change.</source>
        <translation>Omita esa parte: cambie solo las líneas que la rodean o pida al usuario que haga este cambio.</translation>
    </message>
    <message>
        <source>Leave the option out.</source>
        <translation>Omita la opción.</translation>
    </message>
    <message>
        <source>Left a detached process behind, with the supervisor alive and with it killed.</source>
        <translation>Se dejó un proceso desligado, con el supervisor vivo y tras matarlo.</translation>
    </message>
    <message>
        <source>Left alone. %1</source>
        <translation>Se dejó como estaba. %1</translation>
    </message>
    <message>
        <source>Left alone: %1. %2</source>
        <translation>Se dejó como está: %1. %2</translation>
    </message>
    <message>
        <source>Left as they were</source>
        <translation>Se dejaron como estaban</translation>
    </message>
    <message>
        <source>Left out of the install: %1.</source>
        <translation>Omitido en la instalación: %1.</translation>
    </message>
    <message>
        <source>Left out, as only you can give it: glovebox grant %1 %2</source>
        <translation>Omitido, pues solo usted puede concederlo: glovebox grant %1 %2</translation>
    </message>
    <message>
        <source>Left out. %1</source>
        <translation>Omitido. %1</translation>
    </message>
    <message>
        <source>Let a disabled tool start again</source>
        <translation>Permitir que una herramienta desactivada vuelva a iniciarse</translation>
    </message>
    <message>
        <source>Let a name lead to your private network</source>
        <translation>Permitir que un nombre lleve a su red privada</translation>
    </message>
    <message>
        <source>Let the install, not the tool, reach this host too</source>
        <translation>Permitir que la instalación, no la herramienta, acceda también a este host</translation>
    </message>
    <message>
        <source>Let this tool receive it</source>
        <translation>Permitir que esta herramienta los reciba</translation>
    </message>
    <message>
        <source>Let “%1” reach the broker. That also lets it reach every service on this computer's loopback.</source>
        <translation>Dejar que «%1» llegue al intermediario. Así también llega a todos los servicios del loopback de este equipo.</translation>
    </message>
    <message>
        <source>Lets an assistant remember people, things and facts from one conversation to the next.</source>
        <translation>Permite a un asistente recordar personas, cosas y datos de una conversación a otra.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Limit Requests…</source>
        <translation>Limitar solicitudes…</translation>
    </message>
    <message>
        <source>Limit the Requests of %1</source>
        <translation>Limitar las solicitudes de %1</translation>
    </message>
    <message>
        <source>Limits and permissions are the user's to choose, in Glovebox.</source>
        <translation>Los límites y permisos los elige el usuario, en Glovebox.</translation>
    </message>
    <message>
        <source>Limits for a short job: restrictive, default or permissive</source>
        <translation>Límites para una tarea breve: restrictive, default o permissive</translation>
    </message>
    <message>
        <source>Limits for each run</source>
        <translation>Límites de cada ejecución</translation>
    </message>
    <message>
        <source>Limits of its own</source>
        <translation>Límites propios</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not a variable.</source>
        <translation>La línea %1 de %2 no es una variable.</translation>
    </message>
    <message>
        <source>Link the folder %1: the tool can read all of it, and is unverified.</source>
        <translation>Vincular la carpeta %1: la herramienta puede leerla entera y queda sin verificar.</translation>
    </message>
    <message>
        <source>List or export the events as CSV</source>
        <translation>Listar o exportar los eventos como CSV</translation>
    </message>
    <message>
        <source>List the installed tools</source>
        <translation>Listar las herramientas instaladas</translation>
    </message>
    <message>
        <source>List the open alerts and quarantines</source>
        <translation>Listar las alertas y cuarentenas abiertas</translation>
    </message>
    <message>
        <source>List the runs in progress</source>
        <translation>Listar las ejecuciones en curso</translation>
    </message>
    <message>
        <source>List the tools that have a newer version</source>
        <translation>Listar las herramientas que tienen una versión más reciente</translation>
    </message>
    <message>
        <source>List what tools changed in your files</source>
        <translation>Listar lo que las herramientas cambiaron en sus archivos</translation>
    </message>
    <message>
        <source>List, restore or delete removed tools</source>
        <translation>Listar, restaurar o eliminar las herramientas quitadas</translation>
    </message>
    <message>
        <source>List, verify, export or erase what was recorded</source>
        <translation>Listar, verificar, exportar o borrar lo registrado</translation>
    </message>
    <message>
        <source>Listens</source>
        <translation>Escucha</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Locked by your administrator</source>
        <translation>Bloqueado por su administrador</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Log &amp;In…</source>
        <translation>&amp;Iniciar sesión…</translation>
    </message>
    <message>
        <source>Log In to “%1”</source>
        <translation>Iniciar sesión en «%1»</translation>
    </message>
    <message>
        <source>Log In?</source>
        <translation>¿Iniciar sesión?</translation>
    </message>
    <message>
        <source>Log In…</source>
        <translation>Iniciar sesión…</translation>
    </message>
    <message>
        <source>Log O&amp;ut</source>
        <translation>Cerrar &amp;sesión</translation>
    </message>
    <message>
        <source>Log in again.</source>
        <translation>Vuelva a iniciar sesión.</translation>
    </message>
    <message>
        <source>Log in to a remote server, or let a local tool log in</source>
        <translation>Iniciar sesión en un servidor remoto, o dejar que lo haga una herramienta local</translation>
    </message>
    <message>
        <source>Log out of a remote server</source>
        <translation>Cerrar sesión en un servidor remoto</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Logs each file that it uses or is refused. This slows the tool.</source>
        <translation>Registra cada archivo que usa o se le rechaza. Esto ralentiza la herramienta.</translation>
    </message>
    <message>
        <source>Logs that were altered: %1 of %2.</source>
        <translation>Registros alterados: %1 de %2.</translation>
    </message>
    <message>
        <source>Look for a tool to install</source>
        <translation>Buscar una herramienta que instalar</translation>
    </message>
    <message>
        <source>Look for another server that does the same.</source>
        <translation>Busque otro servidor que haga lo mismo.</translation>
    </message>
    <message>
        <source>Looked for the doctor's own process, outside and inside the sandbox.</source>
        <translation>Se buscó el proceso del propio diagnóstico, fuera y dentro del sandbox.</translation>
    </message>
    <message>
        <source>Looking through its code</source>
        <translation>Examinando su código</translation>
    </message>
    <message>
        <source>Looks into errors and traces.</source>
        <translation>Investiga errores y trazas.</translation>
    </message>
    <message>
        <source>Looks into errors, traces and releases.</source>
        <translation>Examina errores, trazas y versiones.</translation>
    </message>
    <message>
        <source>Looks into the results of test runs.</source>
        <translation>Examina los resultados de las ejecuciones de pruebas.</translation>
    </message>
    <message>
        <source>Looks up Nx's documentation, and describes a workspace.</source>
        <translation>Consulta la documentación de Nx y describe un espacio de trabajo.</translation>
    </message>
    <message>
        <source>Looks up Svelte's documentation, and checks components.</source>
        <translation>Consulta la documentación de Svelte y comprueba componentes.</translation>
    </message>
    <message>
        <source>Looks up current documentation and examples for programming libraries.</source>
        <translation>Consulta documentación y ejemplos actuales de bibliotecas de programación.</translation>
    </message>
    <message>
        <source>Looks up the documentation of the Mastra framework.</source>
        <translation>Consulta la documentación del framework Mastra.</translation>
    </message>
    <message>
        <source>Loopback open to</source>
        <translation>Loopback abierto a</translation>
    </message>
    <message>
        <source>Lowest certification level: %1</source>
        <translation>Nivel mínimo de certificación: %1</translation>
    </message>
    <message>
        <source>Lowest certification score: %1</source>
        <translation>Puntuación mínima de certificación: %1</translation>
    </message>
    <message>
        <source>MCP Hub</source>
        <translation>Hub MCP</translation>
    </message>
    <message>
        <source>MCP Registry</source>
        <translation>Registro MCP</translation>
    </message>
    <message>
        <source>MEMORY</source>
        <translation>MEMORIA</translation>
    </message>
    <message>
        <source>Made %1 dangerous calls, harmlessly, outside and inside the sandbox.</source>
        <translation>Se hicieron %1 llamadas peligrosas, sin riesgo, fuera y dentro del sandbox.</translation>
    </message>
    <message>
        <source>Make it writable, or change it where it is generated.</source>
        <translation>Permita su escritura o cámbielo donde se genera.</translation>
    </message>
    <message>
        <source>Make the listed changes without asking</source>
        <translation>Aplicar los cambios listados sin preguntar</translation>
    </message>
    <message>
        <source>Make them?</source>
        <translation>¿Aplicarlos?</translation>
    </message>
    <message>
        <source>Make tools of the folders of this computer that the file names</source>
        <translation>Convertir en herramientas las carpetas de este equipo que indica el archivo</translation>
    </message>
    <message>
        <source>Manages projects, tables, migrations and edge functions.</source>
        <translation>Gestiona proyectos, tablas, migraciones y funciones edge.</translation>
    </message>
    <message>
        <source>Marked as switched off, and unprotected if their client starts them all the same: %1.</source>
        <translation>Marcados como desactivados, y sin protección si su cliente los inicia de todos modos: %1.</translation>
    </message>
    <message>
        <source>May run unconfined</source>
        <translation>Puede ejecutarse sin aislamiento</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Mend Glovebox's own files, and replace runtimes that are gone</source>
        <translation>Reparar los archivos propios de Glovebox y sustituir los entornos de ejecución que ya no están</translation>
    </message>
    <message>
        <source>Merge the two.</source>
        <translation>Combine las dos.</translation>
    </message>
    <message>
        <source>More arguments for the server, after --. They grant nothing.</source>
        <translation>Más argumentos para el servidor, después de --. No conceden nada.</translation>
    </message>
    <message>
        <source>Most malicious releases are withdrawn within days. Installs and updates wait for that, for dependencies too.</source>
        <translation>La mayoría de las versiones maliciosas se retiran en pocos días. Las instalaciones y actualizaciones esperan a eso, también en las dependencias.</translation>
    </message>
    <message>
        <source>Mount only the folders that it is to have.</source>
        <translation>Monte solo las carpetas que debe tener.</translation>
    </message>
    <message>
        <source>Move a tool to the trash</source>
        <translation>Mover una herramienta a la papelera</translation>
    </message>
    <message>
        <source>Move it out of the repository.</source>
        <translation>Sáquelo del repositorio.</translation>
    </message>
    <message>
        <source>Move it to the entry's “env”.</source>
        <translation>Muévalo al «env» de la entrada.</translation>
    </message>
    <message>
        <source>Move that setting to your own settings for %1.</source>
        <translation>Mueva ese ajuste a sus propios ajustes de %1.</translation>
    </message>
    <message>
        <source>Move the entry to the client's own file, and protect it there.</source>
        <translation>Mueva la entrada al archivo propio del cliente y protéjala allí.</translation>
    </message>
    <message>
        <source>Move the folder to another path.</source>
        <translation>Mueva la carpeta a otra ruta.</translation>
    </message>
    <message>
        <source>Move the indexes out of its table [pip].</source>
        <translation>Saque los índices de su tabla [pip].</translation>
    </message>
    <message>
        <source>Move the server into a folder of its own.</source>
        <translation>Mueva el servidor a una carpeta propia.</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>Mover a la &amp;papelera</translation>
    </message>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation>¿Mover «%1» a la papelera?</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>NEEDS</source>
        <translation>NECESITA</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation>NÚMERO</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Name a folder in it.</source>
        <translation>Indique una carpeta dentro de ella.</translation>
    </message>
    <message>
        <source>Name its hosts yourself, with --host.</source>
        <translation>Indique usted sus hosts, con --host.</translation>
    </message>
    <message>
        <source>Name one in the window's settings, or with “glovebox sources --hub URL”.</source>
        <translation>Indique uno en los ajustes de la ventana o con «glovebox sources --hub URL».</translation>
    </message>
    <message>
        <source>Name one in the window's settings, or with “glovebox sources --registry URL”.</source>
        <translation>Indique uno en los ajustes de la ventana o con «glovebox sources --registry URL».</translation>
    </message>
    <message>
        <source>Name one that is installed on this computer.</source>
        <translation>Indique uno que esté instalado en este equipo.</translation>
    </message>
    <message>
        <source>Name one version of it in the entry, or none.</source>
        <translation>Indique una sola versión en la entrada, o ninguna.</translation>
    </message>
    <message>
        <source>Name one with --entrypoint.</source>
        <translation>Indique uno con --entrypoint.</translation>
    </message>
    <message>
        <source>Name one, or add --all.</source>
        <translation>Indique una o añada --all.</translation>
    </message>
    <message>
        <source>Name that registry, and its token, in ~/.npmrc too.</source>
        <translation>Indique ese registro y su token también en ~/.npmrc.</translation>
    </message>
    <message>
        <source>Name the folder in which the server is built.</source>
        <translation>Indique la carpeta en la que se compila el servidor.</translation>
    </message>
    <message>
        <source>Name the header or query key that the service documents, such as X-Api-Key.</source>
        <translation>Indique la cabecera o el parámetro de consulta que documenta el servicio, como X-Api-Key.</translation>
    </message>
    <message>
        <source>Name the host, or a domain that has one owner.</source>
        <translation>Indique el host, o un dominio con un único propietario.</translation>
    </message>
    <message>
        <source>Name the hosts of the service that it is for.</source>
        <translation>Indique los hosts del servicio al que corresponde.</translation>
    </message>
    <message>
        <source>Name the one that you want: glovebox update %1 SOURCE</source>
        <translation>Indique la que quiere: glovebox update %1 FUENTE</translation>
    </message>
    <message>
        <source>Name the program: uvx --from PACKAGE PROGRAM.</source>
        <translation>Indique el programa: uvx --from PACKAGE PROGRAM.</translation>
    </message>
    <message>
        <source>Named programs</source>
        <translation>Programas concretos</translation>
    </message>
    <message>
        <source>Named requests</source>
        <translation>Solicitudes indicadas</translation>
    </message>
    <message>
        <source>Names a place that holds keys or passwords</source>
        <translation>Menciona un lugar con claves o contraseñas</translation>
    </message>
    <message>
        <source>Names an address without encryption</source>
        <translation>Menciona una dirección sin cifrado</translation>
    </message>
    <message>
        <source>Names, with their subdomains, between commas.</source>
        <translation>Nombres, con sus subdominios, separados por comas.</translation>
    </message>
    <message>
        <source>Needs: %1</source>
        <translation>Necesita: %1</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Network, each second</source>
        <translation>Red, por segundo</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Never ask for a project's folders</source>
        <translation>No pedir nunca las carpetas de un proyecto</translation>
    </message>
    <message>
        <source>Never connect to %1</source>
        <translation>No conectarse nunca a %1</translation>
    </message>
    <message>
        <source>New functions: %1</source>
        <translation>Funciones nuevas: %1</translation>
    </message>
    <message>
        <source>New in your clients</source>
        <translation>Novedades en sus clientes</translation>
    </message>
    <message>
        <source>New or changed, and withheld: %1 %2</source>
        <translation>Nuevo o modificado, y retenido: %1 %2</translation>
    </message>
    <message>
        <source>New settings</source>
        <translation>Ajustes nuevos</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente paso: %1</translation>
    </message>
    <message>
        <source>No AI client has been set up for this user yet.</source>
        <translation>Aún no se ha configurado ningún cliente de IA para este usuario.</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>Sin acceso</translation>
    </message>
    <message>
        <source>No access to %1</source>
        <translation>Sin acceso a %1</translation>
    </message>
    <message>
        <source>No administrator's policy restricts anything.</source>
        <translation>Ninguna política del administrador restringe nada.</translation>
    </message>
    <message>
        <source>No alteration was found. Logs: %L1. Events: %L2.</source>
        <translation>No se encontró ninguna alteración. Registros: %L1. Eventos: %L2.</translation>
    </message>
    <message>
        <source>No browser could be opened</source>
        <translation>No se pudo abrir ningún navegador</translation>
    </message>
    <message>
        <source>No bundle that belongs to %1 lies beside it.</source>
        <translation>Junto a %1 no hay ningún bundle que le corresponda.</translation>
    </message>
    <message>
        <source>No calls</source>
        <translation>Sin llamadas</translation>
    </message>
    <message>
        <source>No change to your files is recorded.</source>
        <translation>No hay ningún cambio registrado en sus archivos.</translation>
    </message>
    <message>
        <source>No changes to files are recorded.</source>
        <translation>No hay cambios en archivos registrados.</translation>
    </message>
    <message>
        <source>No client can start it. Enable it under More.</source>
        <translation>Ningún cliente puede iniciarla. Actívela en Más.</translation>
    </message>
    <message>
        <source>No client has a server called “%1”.</source>
        <translation>Ningún cliente tiene un servidor llamado «%1».</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>No se indicó ningún comando.</translation>
    </message>
    <message>
        <source>No copy is kept of a file above a quarter of this size.</source>
        <translation>No se guarda copia de un archivo que supere un cuarto de este tamaño.</translation>
    </message>
    <message>
        <source>No copy was kept</source>
        <translation>No se guardó copia</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Sin efecto</translation>
    </message>
    <message>
        <source>No event is of the sort “%1”.</source>
        <translation>No hay eventos del tipo «%1».</translation>
    </message>
    <message>
        <source>No events</source>
        <translation>No hay eventos</translation>
    </message>
    <message>
        <source>No file of the user's is granted.</source>
        <translation>No se ha concedido ningún archivo del usuario.</translation>
    </message>
    <message>
        <source>No files and no network</source>
        <translation>Ni archivos ni red</translation>
    </message>
    <message>
        <source>No findings in this %1:</source>
        <translation>Sin hallazgos en este código %1:</translation>
    </message>
    <message>
        <source>No function is being called. It was started by %1.</source>
        <translation>No se está llamando a ninguna función. La inició %1.</translation>
    </message>
    <message>
        <source>No graphs were kept of this run.</source>
        <translation>No se guardaron gráficos de esta ejecución.</translation>
    </message>
    <message>
        <source>No hosts</source>
        <translation>Ningún host</translation>
    </message>
    <message>
        <source>No hub is set.</source>
        <translation>No hay ningún hub definido.</translation>
    </message>
    <message>
        <source>No incident is open.</source>
        <translation>No hay incidentes abiertos.</translation>
    </message>
    <message>
        <source>No keychain answered, so it is kept in an encrypted file that only your account can open. That hides it from other users, from sandboxed tools and from a search of your files. The key lies beside it, so any other program of yours can read it, and so can whoever has a backup.</source>
        <translation>Ningún llavero respondió, así que se guarda en un archivo cifrado que solo su cuenta puede abrir. Eso lo oculta de otros usuarios, de las herramientas en sandbox y de una búsqueda en sus archivos. La clave está al lado, así que cualquier otro programa suyo puede leerlo, y también quien tenga una copia de seguridad.</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Sin coincidencias</translation>
    </message>
    <message>
        <source>No more files are recorded for this run.</source>
        <translation>No se registran más archivos de esta ejecución.</translation>
    </message>
    <message>
        <source>No permission or limit was named.</source>
        <translation>No se indicó ningún permiso ni límite.</translation>
    </message>
    <message>
        <source>No report yet</source>
        <translation>Aún no hay informe</translation>
    </message>
    <message>
        <source>No request is waiting for this reply.</source>
        <translation>Ninguna solicitud espera esta respuesta.</translation>
    </message>
    <message>
        <source>No rule lets this tool send %1.</source>
        <translation>Ninguna regla deja que esta herramienta envíe %1.</translation>
    </message>
    <message>
        <source>No run has anything to tell.</source>
        <translation>No hay nada que contar de ninguna ejecución.</translation>
    </message>
    <message>
        <source>No run unless “%1” is enforced</source>
        <translation>Ninguna ejecución si no se aplica «%1»</translation>
    </message>
    <message>
        <source>No runs</source>
        <translation>Sin ejecuciones</translation>
    </message>
    <message>
        <source>No sandbox can be built on this computer.</source>
        <translation>No se puede crear ningún sandbox en este equipo.</translation>
    </message>
    <message>
        <source>No secret is still to be set.</source>
        <translation>No queda ningún secreto por definir.</translation>
    </message>
    <message>
        <source>No server in your clients runs unprotected.</source>
        <translation>Ningún servidor de sus clientes se ejecuta sin protección.</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>No existe el archivo o el directorio</translation>
    </message>
    <message>
        <source>No such process</source>
        <translation>No existe el proceso</translation>
    </message>
    <message>
        <source>No systemd gave the launcher a scope.</source>
        <translation>Ningún systemd dio un scope al lanzador.</translation>
    </message>
    <message>
        <source>No systemd runs for this user: there is no %1.</source>
        <translation>No hay ningún systemd en marcha para este usuario: no existe %1.</translation>
    </message>
    <message>
        <source>No tool can start, here or from an AI client, until you resume.</source>
        <translation>Ninguna herramienta puede iniciarse, ni aquí ni desde un cliente de IA, hasta que reanude.</translation>
    </message>
    <message>
        <source>No tool is installed.</source>
        <translation>No hay ninguna herramienta instalada.</translation>
    </message>
    <message>
        <source>No tool is made of %1: it could read all of your files, or keys.</source>
        <translation>No se crea ninguna herramienta a partir de %1: podría leer todos sus archivos, o claves.</translation>
    </message>
    <message>
        <source>No tool is outdated.</source>
        <translation>Ninguna herramienta está desactualizada.</translation>
    </message>
    <message>
        <source>No tool named “%1” is installed in %2.</source>
        <translation>No hay ninguna herramienta llamada «%1» instalada en %2.</translation>
    </message>
    <message>
        <source>No tool was named.</source>
        <translation>No se indicó ninguna herramienta.</translation>
    </message>
    <message>
        <source>No tools are installed. Try: glovebox install npm:@modelcontextprotocol/server-filesystem</source>
        <translation>No hay herramientas instaladas. Pruebe: glovebox install npm:@modelcontextprotocol/server-filesystem</translation>
    </message>
    <message>
        <source>No tools yet</source>
        <translation>Aún no hay herramientas</translation>
    </message>
    <message>
        <source>No whole HTTP header arrived.</source>
        <translation>No llegó una cabecera HTTP completa.</translation>
    </message>
    <message>
        <source>Nobody was logged in. Report this to the tool's publisher.</source>
        <translation>No se inició ninguna sesión. Informe de esto al editor de la herramienta.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>None are known yet.</source>
        <translation>Aún no se conoce ninguna.</translation>
    </message>
    <message>
        <source>None of Glovebox's files is damaged.</source>
        <translation>Ningún archivo de Glovebox está dañado.</translation>
    </message>
    <message>
        <source>None of your files</source>
        <translation>Ninguno de sus archivos</translation>
    </message>
    <message>
        <source>None of your files outside its projects</source>
        <translation>Ninguno de sus archivos fuera de los proyectos</translation>
    </message>
    <message>
        <source>None of your tools has that in its name, description or permissions.</source>
        <translation>Ninguna de sus herramientas tiene eso en su nombre, descripción o permisos.</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Not approved</source>
        <translation>Sin aprobar</translation>
    </message>
    <message>
        <source>Not confined</source>
        <translation>Sin aislamiento</translation>
    </message>
    <message>
        <source>Not for</source>
        <translation>Excepto para</translation>
    </message>
    <message>
        <source>Not found: %1.</source>
        <translation>No encontrados: %1.</translation>
    </message>
    <message>
        <source>Not held at all: %1.</source>
        <translation>No se aplica en absoluto: %1.</translation>
    </message>
    <message>
        <source>Not imported. %1</source>
        <translation>No importada. %1</translation>
    </message>
    <message>
        <source>Not imported: its code is not what the file says.</source>
        <translation>No importada: su código no es el que indica el archivo.</translation>
    </message>
    <message>
        <source>Not imported: its folder needs your own consent.</source>
        <translation>No importada: su carpeta requiere que usted mismo dé su consentimiento.</translation>
    </message>
    <message>
        <source>Not imported: its install scripts need your own consent.</source>
        <translation>No importada: sus scripts de instalación requieren que usted mismo dé su consentimiento.</translation>
    </message>
    <message>
        <source>Not in the catalogue</source>
        <translation>No está en el catálogo</translation>
    </message>
    <message>
        <source>Not protected</source>
        <translation>Sin proteger</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>Detenida</translation>
    </message>
    <message>
        <source>Not running here</source>
        <translation>No se está ejecutando aquí</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Sin definir</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>Sin firmar</translation>
    </message>
    <message>
        <source>Not stopped, as they run without Glovebox: %1. Quit their clients to stop them.</source>
        <translation>No se detuvieron, pues se ejecutan sin Glovebox: %1. Cierre sus clientes para detenerlos.</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Sin probar</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Nothing beyond its own private home</source>
        <translation>Nada aparte de su carpeta privada</translation>
    </message>
    <message>
        <source>Nothing called “%1” is running.</source>
        <translation>No hay nada llamado «%1» en ejecución.</translation>
    </message>
    <message>
        <source>Nothing is fetched, installed or granted until you choose Import.</source>
        <translation>No se obtiene, instala ni concede nada hasta que elija Importar.</translation>
    </message>
    <message>
        <source>Nothing is running in Glovebox.</source>
        <translation>No hay nada en ejecución en Glovebox.</translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation>No hay nada en ejecución.</translation>
    </message>
    <message>
        <source>Nothing like that was found. Any package can be installed as npm:PACKAGE or pypi:PACKAGE.</source>
        <translation>No se encontró nada parecido. Cualquier paquete se puede instalar como npm:PACKAGE o pypi:PACKAGE.</translation>
    </message>
    <message>
        <source>Nothing runs until an administrator corrects it.</source>
        <translation>No se ejecutará nada hasta que un administrador la corrija.</translation>
    </message>
    <message>
        <source>Nothing that “%1” was refused is waiting for review.</source>
        <translation>«%1» no tiene rechazos pendientes de revisión.</translation>
    </message>
    <message>
        <source>Nothing there pins its descriptions, applies read-only or the rules on calls, hides secrets and personal data, or keeps a log.</source>
        <translation>Allí nada fija sus descripciones, aplica solo lectura o las reglas de llamadas, oculta secretos y datos personales ni lleva un registro.</translation>
    </message>
    <message>
        <source>Nothing to change was named.</source>
        <translation>No se indicó nada que cambiar.</translation>
    </message>
    <message>
        <source>Nothing to draw</source>
        <translation>Nada que mostrar</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se cambió nada.</translation>
    </message>
    <message>
        <source>Nothing was changed. To go ahead without being asked, add --yes.</source>
        <translation>No se cambió nada. Para continuar sin preguntas, añada --yes.</translation>
    </message>
    <message>
        <source>Nothing was chosen to erase.</source>
        <translation>No se eligió nada que borrar.</translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation>No se eliminó nada.</translation>
    </message>
    <message>
        <source>Nothing was installed.</source>
        <translation>No se instaló nada.</translation>
    </message>
    <message>
        <source>Nothing was installed. Ask the tool's publisher for a sound bundle.</source>
        <translation>No se instaló nada. Pida al editor de la herramienta un bundle correcto.</translation>
    </message>
    <message>
        <source>Nothing was undone.</source>
        <translation>No se deshizo nada.</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Nada todavía</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>Notificaciones</translation>
    </message>
    <message>
        <source>Number in the sandbox</source>
        <translation>Número en el sandbox</translation>
    </message>
    <message>
        <source>Of the registry, show only what was seen earlier</source>
        <translation>Del Registro MCP, mostrar solo lo visto anteriormente</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Older ones are erased. “none” keeps them for ever.</source>
        <translation>Los más antiguos se borran. «none» los conserva para siempre.</translation>
    </message>
    <message>
        <source>Older ones can no longer be undone.</source>
        <translation>Los más antiguos ya no se pueden deshacer.</translation>
    </message>
    <message>
        <source>On Linux a sandbox is whole or does not start, so there is no gap to accept.</source>
        <translation>En Linux un sandbox está completo o no se inicia, así que no hay ninguna brecha que aceptar.</translation>
    </message>
    <message>
        <source>On Windows a program cannot become another user.</source>
        <translation>En Windows un programa no puede cambiar de usuario.</translation>
    </message>
    <message>
        <source>On macOS and Windows: let installs and new tools run although that control cannot be shown to hold</source>
        <translation>En macOS y Windows: permitir que las instalaciones y las herramientas nuevas se ejecuten aunque no se pueda demostrar ese control</translation>
    </message>
    <message>
        <source>On macOS and Windows: run although this control cannot be shown to hold</source>
        <translation>En macOS y Windows: ejecutar aunque no se pueda demostrar que este control funciona</translation>
    </message>
    <message>
        <source>On their hosts, only these requests: %1</source>
        <translation>En sus hosts, solo estas solicitudes: %1</translation>
    </message>
    <message>
        <source>On this machine, Glovebox samples this and steps in.</source>
        <translation>En este equipo, Glovebox lo mide e interviene.</translation>
    </message>
    <message>
        <source>On this machine, the operating system holds the tool to this.</source>
        <translation>En este equipo, el sistema operativo se lo impone a la herramienta.</translation>
    </message>
    <message>
        <source>On this system a tool cannot accept connections, so this run goes without its ports.</source>
        <translation>En este sistema una herramienta no puede aceptar conexiones, así que esta ejecución va sin sus puertos.</translation>
    </message>
    <message>
        <source>Once a host has a rule, only the requests that its rules name get through.</source>
        <translation>Cuando un host tiene una regla, solo pasan las solicitudes que sus reglas nombran.</translation>
    </message>
    <message>
        <source>One file, for another computer or for your team.</source>
        <translation>Un solo archivo, para otro ordenador o para su equipo de trabajo.</translation>
    </message>
    <message>
        <source>One of its descriptions looks suspicious.</source>
        <translation>Una de sus descripciones parece sospechosa.</translation>
    </message>
    <message>
        <source>One of its settings, or the name of a variable to give it</source>
        <translation>Uno de sus ajustes, o el nombre de una variable que darle</translation>
    </message>
    <message>
        <source>One of the image's own. What is written there ends with the run.</source>
        <translation>Una de la propia imagen. Lo que se escriba allí termina con la ejecución.</translation>
    </message>
    <message>
        <source>One of them is the sandbox's own.</source>
        <translation>Uno de ellos es del propio sandbox.</translation>
    </message>
    <message>
        <source>One that asks for more waits for your review.</source>
        <translation>La que solicite más espera a que usted la revise.</translation>
    </message>
    <message>
        <source>Only a folder can be linked, or be given a command.</source>
        <translation>Solo una carpeta puede vincularse o recibir un comando.</translation>
    </message>
    <message>
        <source>Only a virtual environment may do that. Create it afresh, and install the tool again.</source>
        <translation>Solo un entorno virtual puede hacer eso. Créelo de nuevo y reinstale la herramienta.</translation>
    </message>
    <message>
        <source>Only bundles that a trusted publisher has signed</source>
        <translation>Solo bundles firmados por un editor de confianza</translation>
    </message>
    <message>
        <source>Only calls that name this file, host or function</source>
        <translation>Solo las llamadas que nombran este archivo, host o función</translation>
    </message>
    <message>
        <source>Only for runs that work in this project</source>
        <translation>Solo para las ejecuciones que trabajan en este proyecto</translation>
    </message>
    <message>
        <source>Only for the &amp;hosts:</source>
        <translation>Solo para los &amp;hosts:</translation>
    </message>
    <message>
        <source>Only from this time on: 2h, 7d, yesterday, 14:30 or a date</source>
        <translation>Solo desde este momento: 2h, 7d, yesterday, 14:30 o una fecha</translation>
    </message>
    <message>
        <source>Only its client knows which path that is.</source>
        <translation>Solo su cliente sabe qué ruta es esa.</translation>
    </message>
    <message>
        <source>Only its code and what was granted for it go back. Whatever version %1 changed stays changed: in the private home (%2), in granted folders, and at the services that it could reach. Settings and secrets stay as they are now.</source>
        <translation>Solo se revierten su código y lo que se le concedió. Lo que haya cambiado la versión %1 sigue cambiado: en la carpeta privada (%2), en las carpetas concedidas y en los servicios a los que podía acceder. Los ajustes y los secretos se quedan como están ahora.</translation>
    </message>
    <message>
        <source>Only named programs start. A trial of %1 was refused.</source>
        <translation>Solo se inician los programas indicados. Se rechazó una prueba con %1.</translation>
    </message>
    <message>
        <source>Only root can run Glovebox as another user.</source>
        <translation>Solo root puede ejecutar Glovebox como otro usuario.</translation>
    </message>
    <message>
        <source>Only runs in this project may</source>
        <translation>Solo las ejecuciones en este proyecto pueden</translation>
    </message>
    <message>
        <source>Only single files are granted, by name and for reading.</source>
        <translation>Solo hay archivos sueltos concedidos, por nombre y para lectura.</translation>
    </message>
    <message>
        <source>Only started</source>
        <translation>Solo iniciado</translation>
    </message>
    <message>
        <source>Only the engine can reach the containers on that network.</source>
        <translation>Solo el motor llega a los contenedores de esa red.</translation>
    </message>
    <message>
        <source>Only the first %1 files and folders in %2 were searched for protected names.</source>
        <translation>Solo se buscaron nombres protegidos en los primeros %1 archivos y carpetas de %2.</translation>
    </message>
    <message>
        <source>Only the protected names that were there at the start are covered.</source>
        <translation>Solo se cubren los nombres protegidos que existían al inicio.</translation>
    </message>
    <message>
        <source>Only the requests that are granted for this host pass.</source>
        <translation>Solo pasan las solicitudes concedidas para este host.</translation>
    </message>
    <message>
        <source>Only the requests that read get through.</source>
        <translation>Solo pasan las solicitudes que leen.</translation>
    </message>
    <message>
        <source>Only the sandbox's own loopback device has an address.</source>
        <translation>Solo el dispositivo loopback del propio sandbox tiene una dirección.</translation>
    </message>
    <message>
        <source>Only these of its tools</source>
        <translation>Solo estas de sus herramientas</translation>
    </message>
    <message>
        <source>Only these servers; for add, off, entry and refresh, the tool</source>
        <translation>Solo estos servidores; para add, off, entry y refresh, la herramienta</translation>
    </message>
    <message>
        <source>Only these tools</source>
        <translation>Solo estas herramientas</translation>
    </message>
    <message>
        <source>Only this change</source>
        <translation>Solo este cambio</translation>
    </message>
    <message>
        <source>Only this client's file, such as cursor</source>
        <translation>Solo el archivo de este cliente, como cursor</translation>
    </message>
    <message>
        <source>Only this run, with all of its calls</source>
        <translation>Solo esta ejecución, con todas sus llamadas</translation>
    </message>
    <message>
        <source>Only this tool's events</source>
        <translation>Solo los eventos de esta herramienta</translation>
    </message>
    <message>
        <source>Only this tool's runs</source>
        <translation>Solo las ejecuciones de esta herramienta</translation>
    </message>
    <message>
        <source>Only those &amp;before</source>
        <translation>Solo los &amp;anteriores al</translation>
    </message>
    <message>
        <source>Only those that declare themselves read-only can be called.</source>
        <translation>Solo se puede llamar a las que se declaran de solo lectura.</translation>
    </message>
    <message>
        <source>Only up to this time, or to the end of this day</source>
        <translation>Solo hasta este momento o hasta el final de este día</translation>
    </message>
    <message>
        <source>Only with your own consent, or %1: %2</source>
        <translation>Solo con su propio consentimiento, o con %1: %2</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open Glovebox</source>
        <translation>Abrir Glovebox</translation>
    </message>
    <message>
        <source>Open Glovebox to review this.</source>
        <translation>Abra Glovebox para revisarlo.</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Abrir proyecto</translation>
    </message>
    <message>
        <source>Open a Page?</source>
        <translation>¿Abrir una página?</translation>
    </message>
    <message>
        <source>Open a local tool's page without asking</source>
        <translation>Abrir la página de una herramienta local sin preguntar</translation>
    </message>
    <message>
        <source>Open at what waits of this tool</source>
        <translation>Abrir en lo que esta herramienta tiene pendiente</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Archivos abiertos</translation>
    </message>
    <message>
        <source>Open in Browser</source>
        <translation>Abrir en el navegador</translation>
    </message>
    <message>
        <source>Opened 32 files, with %1 and with %2.</source>
        <translation>Se abrieron 32 archivos, con %1 y con %2.</translation>
    </message>
    <message>
        <source>Opens in grants</source>
        <translation>Aperturas en lo concedido</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Operación no permitida</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Optional: a version, such as 3.13</source>
        <translation>Opcional: una versión, como 3.13</translation>
    </message>
    <message>
        <source>Optional: more packages, with spaces between them</source>
        <translation>Opcional: más paquetes, separados por espacios</translation>
    </message>
    <message>
        <source>Optional: the digest that its publisher gives</source>
        <translation>Opcional: el hash que indica su editor</translation>
    </message>
    <message>
        <source>Optional: which to start, if it has several</source>
        <translation>Opcional: cuál iniciar, si tiene varios</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Other Clients</source>
        <translation>Otros clientes</translation>
    </message>
    <message>
        <source>Other permissions</source>
        <translation>Otros permisos</translation>
    </message>
    <message>
        <source>Other programs</source>
        <translation>Otros programas</translation>
    </message>
    <message>
        <source>Outside Glovebox</source>
        <translation>Fuera de Glovebox</translation>
    </message>
    <message>
        <source>Outside this tool's sandbox, %1 is at %2</source>
        <translation>Fuera del sandbox de esta herramienta, %1 está en %2</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>P&amp;ython:</source>
        <translation>P&amp;ython:</translation>
    </message>
    <message>
        <source>PID namespace</source>
        <translation>espacio de nombres de PID</translation>
    </message>
    <message>
        <source>Packages fetched: %1</source>
        <translation>Paquetes descargados: %1</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permiso denegado</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>Permisos</translation>
    </message>
    <message>
        <source>Personal data</source>
        <translation>Datos personales</translation>
    </message>
    <message>
        <source>Personal data cannot be hidden in what a tool serves over HTTP.</source>
        <translation>No se pueden ocultar datos personales en lo que una herramienta sirve por HTTP.</translation>
    </message>
    <message>
        <source>Personal data gets new tokens, and the old ones cannot be turned back.</source>
        <translation>Los datos personales reciben tokens nuevos, y los antiguos ya no se pueden restituir a su valor.</translation>
    </message>
    <message>
        <source>Personal data in its results is hidden.</source>
        <translation>Los datos personales de sus resultados se ocultan.</translation>
    </message>
    <message>
        <source>Pin its definitions</source>
        <translation>Fijar sus definiciones</translation>
    </message>
    <message>
        <source>Pinned anew after an edit of the linked code: %1</source>
        <translation>Fijado de nuevo tras editarse el código vinculado: %1</translation>
    </message>
    <message>
        <source>Pinned definitions, which count as approved: %1</source>
        <translation>Definiciones fijadas, que cuentan como aprobadas: %1</translation>
    </message>
    <message>
        <source>Pinning is off, so it can change what it tells the model without your approval.</source>
        <translation>La fijación está desactivada, así que puede cambiar lo que le dice al modelo sin que usted lo apruebe.</translation>
    </message>
    <message>
        <source>Pins that quote a secret are left out, and will need approval after an import: %1</source>
        <translation>Las definiciones fijadas que citan un secreto se omiten y necesitarán aprobación tras importar: %1</translation>
    </message>
    <message>
        <source>Port %1 cannot be offered on %2: %3.</source>
        <translation>No se puede ofrecer el puerto %1 en %2: %3.</translation>
    </message>
    <message>
        <source>Preparing Python</source>
        <translation>Preparando Python</translation>
    </message>
    <message>
        <source>Previous version</source>
        <translation>Versión anterior</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>Mostrar JSON</translation>
    </message>
    <message>
        <source>Print the address to visit, and take the one that the browser ends at</source>
        <translation>Mostrar la dirección que hay que visitar y recibir aquella en la que acaba el navegador</translation>
    </message>
    <message>
        <source>Private data: %1. Strangers' text: %2. A way out: %3.</source>
        <translation>Datos privados: %1. Texto de desconocidos: %2. Una salida: %3.</translation>
    </message>
    <message>
        <source>Private disk</source>
        <translation>Disco privado</translation>
    </message>
    <message>
        <source>Private home</source>
        <translation>Carpeta privada</translation>
    </message>
    <message>
        <source>Privileges</source>
        <translation>Privilegios</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Proceso</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Procesos</translation>
    </message>
    <message>
        <source>Processes and threads</source>
        <translation>Procesos e hilos</translation>
    </message>
    <message>
        <source>Programs and variables</source>
        <translation>Programas y variables</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Proyectos</translation>
    </message>
    <message>
        <source>Projects that you choose</source>
        <translation>Los proyectos que elija</translation>
    </message>
    <message>
        <source>Prompt “%1”</source>
        <translation>Prompt «%1»</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>Prompts</translation>
    </message>
    <message>
        <source>Protect Servers</source>
        <translation>Proteger servidores</translation>
    </message>
    <message>
        <source>Protect it?</source>
        <translation>¿Protegerlo?</translation>
    </message>
    <message>
        <source>Protect that one, or rename it there.</source>
        <translation>Proteja ese o cámbiele el nombre allí.</translation>
    </message>
    <message>
        <source>Protect the servers in your AI clients, or restore them</source>
        <translation>Proteger los servidores de sus clientes de IA, o restaurarlos</translation>
    </message>
    <message>
        <source>Protect this entry by itself.</source>
        <translation>Proteja esta entrada por separado.</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Protegido</translation>
    </message>
    <message numerus="yes">
        <source>Protected %n servers</source>
        <translation>
            <numerusform>Se protegió %n servidor</numerusform>
            <numerusform>Se protegieron %n servidores</numerusform>
        </translation>
    </message>
    <message>
        <source>Protect…</source>
        <translation>Proteger…</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>Put a copy in its place, or run the folder where it is with --link.</source>
        <translation>Ponga una copia en su lugar, o ejecute la carpeta donde está con --link.</translation>
    </message>
    <message>
        <source>Put back what was there before?</source>
        <translation>¿Volver a poner lo que había antes?</translation>
    </message>
    <message>
        <source>Put in quarantine</source>
        <translation>Puesta en cuarentena</translation>
    </message>
    <message>
        <source>Put it there, or correct its “source” in the file.</source>
        <translation>Póngalo ahí o corrija su «source» en el archivo.</translation>
    </message>
    <message>
        <source>Put its .tar.gz there, or name the folder if the package is unpacked.</source>
        <translation>Ponga ahí su .tar.gz, o indique la carpeta si el paquete está descomprimido.</translation>
    </message>
    <message>
        <source>Put its token in ~/.npmrc, as “npm login” does.</source>
        <translation>Ponga su token en ~/.npmrc, como hace «npm login».</translation>
    </message>
    <message>
        <source>Put such a version first on PATH, and try again.</source>
        <translation>Ponga una versión así al principio del PATH e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Put that program on PATH and name it without a folder, or copy it into the tool's folder.</source>
        <translation>Ponga ese programa en PATH y nómbrelo sin carpeta, o cópielo a la carpeta de la herramienta.</translation>
    </message>
    <message>
        <source>Put the catalogue's equivalent in the place of a container or a remote server</source>
        <translation>Sustituir un contenedor o un servidor remoto por su equivalente del catálogo</translation>
    </message>
    <message>
        <source>Put tokens for personal data in its results; restore also turns tokens back in its arguments</source>
        <translation>Sustituir por tokens los datos personales de sus resultados; restore además los restituye en sus argumentos</translation>
    </message>
    <message>
        <source>Python's package index</source>
        <translation>el índice de paquetes de Python</translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation>Cuarentena</translation>
    </message>
    <message>
        <source>Queries and changes collections, and shows their schemas and indexes.</source>
        <translation>Consulta y modifica colecciones, y muestra sus esquemas e índices.</translation>
    </message>
    <message>
        <source>R&amp;ead</source>
        <translation>&amp;Leer</translation>
    </message>
    <message>
        <source>REFUSED</source>
        <translation>RECHAZOS</translation>
    </message>
    <message>
        <source>REMOVED</source>
        <translation>QUITADA</translation>
    </message>
    <message>
        <source>REPLACED</source>
        <translation>REEMPLAZADO</translation>
    </message>
    <message>
        <source>RESPONSE</source>
        <translation>RESPUESTA</translation>
    </message>
    <message>
        <source>RLIMIT_NPROC in a user namespace</source>
        <translation>RLIMIT_NPROC en un espacio de nombres de usuario</translation>
    </message>
    <message>
        <source>RUN</source>
        <translation>EJECUCIÓN</translation>
    </message>
    <message>
        <source>Raise no prompt for a project's folders</source>
        <translation>No preguntar por las carpetas de un proyecto</translation>
    </message>
    <message>
        <source>Raise the limit with --memory.</source>
        <translation>Aumente el límite con --memory.</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>Re&amp;petir</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>Re&amp;visar</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>Leer %1</translation>
    </message>
    <message>
        <source>Read .env and wrote .envrc in a granted folder, with and without grants of those names.</source>
        <translation>Se leyó .env y se escribió .envrc en una carpeta concedida, con y sin permisos para esos nombres.</translation>
    </message>
    <message>
        <source>Read a folder or file</source>
        <translation>Leer una carpeta o un archivo</translation>
    </message>
    <message>
        <source>Read all of its files, and fail if any has changed</source>
        <translation>Leer todos sus archivos y fallar si alguno ha cambiado</translation>
    </message>
    <message>
        <source>Read and &amp;Write</source>
        <translation>Lectura y &amp;escritura</translation>
    </message>
    <message>
        <source>Read and change %1</source>
        <translation>Leer y modificar %1</translation>
    </message>
    <message>
        <source>Read and change a folder or file</source>
        <translation>Leer y modificar una carpeta o un archivo</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translation>Lectura y escritura</translation>
    </message>
    <message>
        <source>Read and wrote a file, with and without a grant.</source>
        <translation>Se leyó y escribió un archivo, con y sin permiso.</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>Solo lectura</translation>
    </message>
    <message>
        <source>Read the hub's token from standard input; an empty one deletes it</source>
        <translation>Leer el token del hub de la entrada estándar; uno vacío lo elimina</translation>
    </message>
    <message>
        <source>Read the secret “%1”</source>
        <translation>Leer el secreto «%1»</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Solo lectura</translation>
    </message>
    <message>
        <source>Reading the entries…</source>
        <translation>Leyendo las entradas…</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>Leyendo los registros…</translation>
    </message>
    <message>
        <source>Reads %1</source>
        <translation>Lee %1</translation>
    </message>
    <message>
        <source>Reads and changes contacts, companies and deals.</source>
        <translation>Lee y modifica contactos, empresas y negocios.</translation>
    </message>
    <message>
        <source>Reads and changes events. Log in first: glovebox login google-calendar -- auth</source>
        <translation>Lee y modifica eventos. Inicie sesión primero: glovebox login google-calendar -- auth</translation>
    </message>
    <message>
        <source>Reads and changes feature flags.</source>
        <translation>Lee y modifica indicadores de funcionalidades.</translation>
    </message>
    <message>
        <source>Reads and changes the records and tables of your bases.</source>
        <translation>Lee y modifica los registros y las tablas de sus bases.</translation>
    </message>
    <message>
        <source>Reads and searches channels and threads.</source>
        <translation>Lee canales e hilos, y busca en ellos.</translation>
    </message>
    <message>
        <source>Reads channels and threads, and posts messages.</source>
        <translation>Lee canales e hilos, y publica mensajes.</translation>
    </message>
    <message>
        <source>Reads errors, routes and logs from a running Next.js development server.</source>
        <translation>Lee errores, rutas y registros de un servidor de desarrollo de Next.js en ejecución.</translation>
    </message>
    <message>
        <source>Reads monitors, incidents, logs, metrics and traces.</source>
        <translation>Lee monitores, incidentes, registros, métricas y trazas.</translation>
    </message>
    <message>
        <source>Reads, searches and edits files in the folders that you choose.</source>
        <translation>Lee, busca y edita archivos en las carpetas que elija.</translation>
    </message>
    <message>
        <source>Ready for %1</source>
        <translation>Lista para %1</translation>
    </message>
    <message>
        <source>Receive personal data</source>
        <translation>Recibir datos personales</translation>
    </message>
    <message>
        <source>Record each file that it uses or is refused, as the presets do</source>
        <translation>Registrar cada archivo que usa o se le rechaza, como hacen los preajustes</translation>
    </message>
    <message>
        <source>Record each file that it uses or is refused, which slows it</source>
        <translation>Registrar cada archivo que usa o se le rechaza, lo que la ralentiza</translation>
    </message>
    <message>
        <source>Record file activity</source>
        <translation>Registrar la actividad de archivos</translation>
    </message>
    <message>
        <source>Record the arguments of</source>
        <translation>Registrar los argumentos de</translation>
    </message>
    <message>
        <source>Records &amp;of</source>
        <translation>Registros &amp;de</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>Rechazo</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Refuse %1</source>
        <translation>Rechazar %1</translation>
    </message>
    <message>
        <source>Refuse a call with such a value</source>
        <translation>Rechazar una llamada con un valor así</translation>
    </message>
    <message>
        <source>Refuse a host without asking</source>
        <translation>Rechazar un host sin preguntar</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Refused, and waiting for review with “glovebox suggest %1”:</source>
        <translation>Rechazado y pendiente de revisión con «glovebox suggest %1»:</translation>
    </message>
    <message>
        <source>Refused, and waiting for your review</source>
        <translation>Rechazado y pendiente de su revisión</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>Rechazado: %1</translation>
    </message>
    <message>
        <source>Refused: %1, and %2 more</source>
        <translation>Rechazado: %1, y %2 más</translation>
    </message>
    <message>
        <source>Register a client with the service, and give it in the tool's settings CLIENT_ID, CLIENT_SECRET and REDIRECT_URI.</source>
        <translation>Registre un cliente en el servicio e indíquelo en los ajustes CLIENT_ID, CLIENT_SECRET y REDIRECT_URI de la herramienta.</translation>
    </message>
    <message>
        <source>Reinstall Glovebox.</source>
        <translation>Reinstale Glovebox.</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Liberar</translation>
    </message>
    <message>
        <source>Release the kill switch</source>
        <translation>Desactivar la parada de emergencia</translation>
    </message>
    <message>
        <source>Released from quarantine</source>
        <translation>Liberada de la cuarentena</translation>
    </message>
    <message>
        <source>Released “%1”. It has no open incident now.</source>
        <translation>Se liberó «%1». Ya no tiene incidentes abiertos.</translation>
    </message>
    <message>
        <source>Releases less than %1 old were left out.</source>
        <translation>Se omitieron las versiones con menos de %1.</translation>
    </message>
    <message>
        <source>Releases must be %1 old</source>
        <translation>Las versiones deben tener %1 de antigüedad</translation>
    </message>
    <message>
        <source>Remote</source>
        <translation>Remoto</translation>
    </message>
    <message>
        <source>Remote · %1</source>
        <translation>Remoto · %1</translation>
    </message>
    <message>
        <source>Remote, and so guarded but not confined: %1.</source>
        <translation>Remotos y, por tanto, custodiados pero no aislados: %1.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove %1, and have systemd reload.</source>
        <translation>Quitar %1 y recargar systemd.</translation>
    </message>
    <message>
        <source>Remove Tool</source>
        <translation>Quitar herramienta</translation>
    </message>
    <message>
        <source>Remove it from the tool's folder.</source>
        <translation>Quítelo de la carpeta de la herramienta.</translation>
    </message>
    <message>
        <source>Remove that rule, or all for that member</source>
        <translation>Quitar esa regla, o todas las de ese campo</translation>
    </message>
    <message>
        <source>Remove the installed tool first. Then restore the earlier one by its id, %1.</source>
        <translation>Quite primero la herramienta instalada. Después restaure la anterior por su id, %1.</translation>
    </message>
    <message>
        <source>Remove “%1”: the settings are “helper”, “cgroup” and “prompt”.</source>
        <translation>Quite «%1»: los ajustes son «helper», «cgroup» y «prompt».</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Quitada</translation>
    </message>
    <message>
        <source>Removed on %1.</source>
        <translation>Quitada el %1.</translation>
    </message>
    <message numerus="yes">
        <source>Removed on %1. It will be deleted in %n days.</source>
        <translation>
            <numerusform>Quitada el %1. Se eliminará en %n día.</numerusform>
            <numerusform>Quitada el %1. Se eliminará en %n días.</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed tools</source>
        <translation>Herramientas quitadas</translation>
    </message>
    <message numerus="yes">
        <source>Removed “%1”. It stays in the trash for %n days: glovebox trash restore %1</source>
        <translation>
            <numerusform>Se quitó «%1». Permanece %n día en la papelera: glovebox trash restore %1</numerusform>
            <numerusform>Se quitó «%1». Permanece %n días en la papelera: glovebox trash restore %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename one of them.</source>
        <translation>Cambie el nombre de una de ellas.</translation>
    </message>
    <message>
        <source>Renamed %1 to %2</source>
        <translation>Renombrar %1 a %2</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>Repair Files</source>
        <translation>Reparar archivos</translation>
    </message>
    <message>
        <source>Repair again.</source>
        <translation>Vuelva a reparar.</translation>
    </message>
    <message>
        <source>Repair finds the one that you have now, for all of them.</source>
        <translation>Reparar busca el que usted tiene ahora, para todas ellas.</translation>
    </message>
    <message>
        <source>Replace several with one that has a wildcard.</source>
        <translation>Sustituya varias por una con comodín.</translation>
    </message>
    <message>
        <source>Report this to the tool's publisher.</source>
        <translation>Informe de ello al editor de la herramienta.</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>Solicitado</translation>
    </message>
    <message>
        <source>Requests so far: %L1</source>
        <translation>Solicitudes hasta ahora: %L1</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Obligatorio</translation>
    </message>
    <message>
        <source>Resource temporarily unavailable</source>
        <translation>Recurso no disponible temporalmente</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Recursos</translation>
    </message>
    <message>
        <source>Restart %1 to finish.</source>
        <translation>Reinicie %1 para terminar.</translation>
    </message>
    <message>
        <source>Restart %1, or reconnect the servers there: their connections were cut.</source>
        <translation>Reinicie %1 o vuelva a conectar allí los servidores: se cortaron sus conexiones.</translation>
    </message>
    <message>
        <source>Restart it to use the tool.</source>
        <translation>Reinícielo para usar la herramienta.</translation>
    </message>
    <message>
        <source>Restart the client to have it take this up.</source>
        <translation>Reinicie el cliente para que lo aplique.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message numerus="yes">
        <source>Restore %n entries?</source>
        <translation>
            <numerusform>¿Restaurar %n entrada?</numerusform>
            <numerusform>¿Restaurar %n entradas?</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore it and protect it again, which leaves the file fit to be shared.</source>
        <translation>Restáurelo y vuelva a protegerlo; así el archivo queda apto para compartirse.</translation>
    </message>
    <message>
        <source>Restore this entry and protect it again, which gives it a tool of its own.</source>
        <translation>Restaure esta entrada y vuelva a protegerla; así tendrá su propia herramienta.</translation>
    </message>
    <message>
        <source>Restore “%1” in %2, so that it runs without a sandbox?</source>
        <translation>¿Restaurar «%1» en %2 para que se ejecute sin sandbox?</translation>
    </message>
    <message>
        <source>Restore “%1”?</source>
        <translation>¿Restaurar «%1»?</translation>
    </message>
    <message>
        <source>Restored the entry “%1” in %2. It runs without a sandbox again.</source>
        <translation>Se restauró la entrada «%1» de %2. Vuelve a ejecutarse sin sandbox.</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>Restaurado.</translation>
    </message>
    <message>
        <source>Restored. The tool “%1” stays installed.</source>
        <translation>Restaurado. La herramienta «%1» sigue instalada.</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Result as JSON</source>
        <translation>Resultado como JSON</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Return to the version before the last update</source>
        <translation>Volver a la versión anterior a la última actualización</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Review %1: %2</source>
        <translation>Revisar %1: %2</translation>
    </message>
    <message>
        <source>Review Again</source>
        <translation>Volver a revisar</translation>
    </message>
    <message>
        <source>Review a tool's request and let it run</source>
        <translation>Revisar la solicitud de una herramienta y permitir que se ejecute</translation>
    </message>
    <message>
        <source>Review an exported file, and install its tools</source>
        <translation>Revisar un archivo exportado e instalar sus herramientas</translation>
    </message>
    <message>
        <source>Review it in a terminal or in the window, or add --yes.</source>
        <translation>Revísela en un terminal o en la ventana, o añada --yes.</translation>
    </message>
    <message>
        <source>Review it in the Glovebox window, or run “glovebox approve %1”.</source>
        <translation>Revísela en la ventana de Glovebox o ejecute «glovebox approve %1».</translation>
    </message>
    <message>
        <source>Review it on the Clients page of the Glovebox window, or with: %1</source>
        <translation>Revíselo en la página Clientes de la ventana de Glovebox, o con: %1</translation>
    </message>
    <message>
        <source>Review what a tool was refused</source>
        <translation>Revisar lo que se le rechazó a una herramienta</translation>
    </message>
    <message>
        <source>Review what this tool may do.</source>
        <translation>Revise lo que puede hacer esta herramienta.</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Revisar…</translation>
    </message>
    <message>
        <source>Revoked from “%1”:</source>
        <translation>Revocado a «%1»:</translation>
    </message>
    <message>
        <source>Revoked: %1</source>
        <translation>Revocado: %1</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Rules for arguments must be lists of texts under “allow”, “ask” and “refuse”.</source>
        <translation>Las reglas de argumentos deben ser listas de textos bajo «allow», «ask» y «refuse».</translation>
    </message>
    <message>
        <source>Rules for its functions: %1</source>
        <translation>Reglas para sus funciones: %1</translation>
    </message>
    <message>
        <source>Rules on arguments cannot hold for “%1”.</source>
        <translation>Las reglas de argumentos no pueden cumplirse en «%1».</translation>
    </message>
    <message>
        <source>Rules on arguments:</source>
        <translation>Reglas de argumentos:</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Run %1 of a command</source>
        <translation>La ejecución %1 de un comando</translation>
    </message>
    <message>
        <source>Run %1 of “%2”</source>
        <translation>La ejecución %1 de «%2»</translation>
    </message>
    <message>
        <source>Run %1, from %2 to %3.</source>
        <translation>Ejecución %1, de %2 a %3.</translation>
    </message>
    <message>
        <source>Run %1:</source>
        <translation>Ejecución %1:</translation>
    </message>
    <message>
        <source>Run (Enter)</source>
        <translation>Ejecutar (Intro)</translation>
    </message>
    <message>
        <source>Run Glovebox outside the container or subsystem that does so.</source>
        <translation>Ejecute Glovebox fuera del contenedor o subsistema que lo hace.</translation>
    </message>
    <message>
        <source>Run any command in a sandbox</source>
        <translation>Ejecutar cualquier comando en un sandbox</translation>
    </message>
    <message>
        <source>Run even if this computer cannot keep it from the network</source>
        <translation>Ejecutarse aunque este equipo no pueda aislarla de la red</translation>
    </message>
    <message>
        <source>Run even if this computer cannot keep it from your files</source>
        <translation>Ejecutarse aunque este equipo no pueda aislarla de sus archivos</translation>
    </message>
    <message>
        <source>Run it on this program, or on the one found on PATH</source>
        <translation>Ejecutarla con este programa o con el que haya en PATH</translation>
    </message>
    <message>
        <source>Run its install &amp;scripts and builds, in a sandbox</source>
        <translation>Ejecutar sus &amp;scripts de instalación y compilaciones, en un sandbox</translation>
    </message>
    <message>
        <source>Run its install scripts and builds, in a sandbox?</source>
        <translation>¿Ejecutar sus scripts de instalación y compilaciones, en un sandbox?</translation>
    </message>
    <message>
        <source>Run its packages' install scripts and builds, confined, now and at updates.</source>
        <translation>Ejecutar los scripts de instalación y las compilaciones de sus paquetes, en un sandbox, ahora y al actualizar.</translation>
    </message>
    <message>
        <source>Run on gVisor's kernel</source>
        <translation>Ejecutarse en el núcleo de gVisor</translation>
    </message>
    <message>
        <source>Run on this computer's own kernel</source>
        <translation>Ejecutarse en el núcleo propio de este equipo</translation>
    </message>
    <message>
        <source>Run or call</source>
        <translation>Ejecución o llamada</translation>
    </message>
    <message>
        <source>Run packages' install scripts and build source distributions, confined</source>
        <translation>Ejecutar los scripts de instalación de los paquetes y compilar los de código fuente, en un sandbox</translation>
    </message>
    <message>
        <source>Run the folder in place, read-only and unverified</source>
        <translation>Ejecutar la carpeta donde está, en solo lectura y sin verificar</translation>
    </message>
    <message>
        <source>Run the install scripts that the file asks for, confined</source>
        <translation>Ejecutar los scripts de instalación que solicita el archivo, en un sandbox</translation>
    </message>
    <message>
        <source>Run “glovebox doctor --fix”, and log in again.</source>
        <translation>Ejecute «glovebox doctor --fix» y vuelva a iniciar sesión.</translation>
    </message>
    <message>
        <source>Run “glovebox doctor” to see what this machine allows.</source>
        <translation>Ejecute «glovebox doctor» para ver qué permite este equipo.</translation>
    </message>
    <message>
        <source>Run “glovebox remove %1”, which gives clients their entries back and keeps its data in the trash. Then install or protect it again.</source>
        <translation>Ejecute «glovebox remove %1», que devuelve sus entradas a los clientes y conserva sus datos en la papelera. Después, vuelva a instalarla o protegerla.</translation>
    </message>
    <message>
        <source>Run “glovebox repair”, or choose Repair Files on the Doctor page.</source>
        <translation>Ejecute «glovebox repair» o elija Reparar archivos en la página Diagnóstico.</translation>
    </message>
    <message>
        <source>Run “glovebox repair”, which finds another for every tool that has lost its runtime. For this one alone: “glovebox configure %1 --runtime auto”, or a path in place of “auto”.</source>
        <translation>Ejecute «glovebox repair», que busca otro entorno de ejecución para cada herramienta que haya perdido el suyo. Solo para esta: «glovebox configure %1 --runtime auto», o con una ruta en lugar de «auto».</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En ejecución</translation>
    </message>
    <message>
        <source>Running for %1</source>
        <translation>En ejecución para %1</translation>
    </message>
    <message>
        <source>Running install scripts</source>
        <translation>Ejecutando los scripts de instalación</translation>
    </message>
    <message>
        <source>Running without it: %1.</source>
        <translation>Se ejecutan sin él: %1.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Runs an assistant's JavaScript and Python, each time in a fresh sandbox. Needs no download.</source>
        <translation>Ejecuta el JavaScript y el Python de un asistente, cada vez en un sandbox nuevo. No requiere descarga.</translation>
    </message>
    <message>
        <source>Runs ended: %1. No tool will start until “glovebox resume”.</source>
        <translation>Ejecuciones finalizadas: %1. Ninguna herramienta se iniciará hasta que ejecute «glovebox resume».</translation>
    </message>
    <message>
        <source>Runs erased: %1. Other records erased: %2.</source>
        <translation>Ejecuciones borradas: %1. Otros registros borrados: %2.</translation>
    </message>
    <message>
        <source>Runs in progress restart the tool to take this up. Their clients stay connected.</source>
        <translation>Las ejecuciones en curso reinician la herramienta para aplicarlo. Sus clientes siguen conectados.</translation>
    </message>
    <message>
        <source>Runs kept because they are in progress: %1.</source>
        <translation>Ejecuciones conservadas por estar en curso: %1.</translation>
    </message>
    <message>
        <source>Runs queries on PostgreSQL, MySQL, MariaDB, SQL Server and SQLite.</source>
        <translation>Ejecuta consultas en PostgreSQL, MySQL, MariaDB, SQL Server y SQLite.</translation>
    </message>
    <message>
        <source>Runs text as code</source>
        <translation>Ejecuta texto como código</translation>
    </message>
    <message>
        <source>Runs the tool “%1”.</source>
        <translation>Ejecuta la herramienta «%1».</translation>
    </message>
    <message>
        <source>Runs “%1”.</source>
        <translation>Ejecuta «%1».</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Entorno de ejecución</translation>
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
        <translation>huellas SHA-256 de certificados, tal como las muestra «glovebox info»</translation>
    </message>
    <message>
        <source>SHA-256, if you have it</source>
        <translation>SHA-256, si lo tiene</translation>
    </message>
    <message>
        <source>SOURCE</source>
        <translation>FUENTE</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>ESTADO</translation>
    </message>
    <message>
        <source>Save It as It Was Before Glovebox (%1)…</source>
        <translation>Guardarlo como estaba antes de Glovebox (%1)…</translation>
    </message>
    <message>
        <source>Save It as It Was Until %1…</source>
        <translation>Guardarlo como estaba hasta el %1…</translation>
    </message>
    <message>
        <source>Save a Backup, with Its Tokens</source>
        <translation>Guardar una copia de seguridad, con sus tokens</translation>
    </message>
    <message>
        <source>Save its image to a file, and install that as oci-archive:FILE.</source>
        <translation>Guarde su imagen en un archivo e instálelo como oci-archive:FILE.</translation>
    </message>
    <message>
        <source>Save only the one that you want.</source>
        <translation>Guarde solo la que quiera.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
    <message>
        <source>Say whether you are safe, and what to do next</source>
        <translation>Decir si está a salvo y qué hacer a continuación</translation>
    </message>
    <message>
        <source>Scan: advice only</source>
        <translation>Análisis: solo orientativo</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>Analizando</translation>
    </message>
    <message>
        <source>Scrapes, crawls and searches websites.</source>
        <translation>Extrae contenido de sitios web, los rastrea y busca en ellos.</translation>
    </message>
    <message>
        <source>Search files, hosts and functions</source>
        <translation>Buscar archivos, hosts y funciones</translation>
    </message>
    <message>
        <source>Search the &amp;Registry</source>
        <translation>Buscar en el &amp;Registro MCP</translation>
    </message>
    <message>
        <source>Search the catalogue</source>
        <translation>Buscar en el catálogo</translation>
    </message>
    <message>
        <source>Search your tools</source>
        <translation>Buscar herramientas</translation>
    </message>
    <message>
        <source>Searches and changes Jira issues and Confluence pages.</source>
        <translation>Busca y modifica incidencias de Jira y páginas de Confluence.</translation>
    </message>
    <message>
        <source>Searches and changes issues and projects in Jira Cloud.</source>
        <translation>Busca y modifica incidencias y proyectos en Jira Cloud.</translation>
    </message>
    <message>
        <source>Searches and edits Jira and Confluence.</source>
        <translation>Busca y edita en Jira y Confluence.</translation>
    </message>
    <message>
        <source>Searches and edits your Notion workspace.</source>
        <translation>Busca y edita en su espacio de trabajo de Notion.</translation>
    </message>
    <message>
        <source>Searches and reads code, issues and pull requests on GitHub.</source>
        <translation>Busca y lee código, incidencias y pull requests en GitHub.</translation>
    </message>
    <message>
        <source>Searches and reads the documentation of Amazon Web Services.</source>
        <translation>Busca y lee la documentación de Amazon Web Services.</translation>
    </message>
    <message>
        <source>Searches the web, and extracts the text of pages.</source>
        <translation>Busca en la web y extrae el texto de las páginas.</translation>
    </message>
    <message>
        <source>Searches the web, and reads pages.</source>
        <translation>Busca en la web y lee páginas.</translation>
    </message>
    <message>
        <source>Searches the web, and scrapes pages.</source>
        <translation>Busca en la web y extrae el contenido de las páginas.</translation>
    </message>
    <message>
        <source>Searches the web, news, images and places.</source>
        <translation>Busca en la web, noticias, imágenes y lugares.</translation>
    </message>
    <message>
        <source>Searches, reads and edits the pages and databases that you share with it.</source>
        <translation>Busca, lee y edita las páginas y bases de datos que comparta con él.</translation>
    </message>
    <message>
        <source>Searches, reads, labels and sends mail. Log in first: glovebox login gmail -- auth</source>
        <translation>Busca, lee, etiqueta y envía correo. Inicie sesión primero: glovebox login gmail -- auth</translation>
    </message>
    <message>
        <source>Secret %1</source>
        <translation>Secreto %1</translation>
    </message>
    <message>
        <source>Secret %1, for you to set. %2</source>
        <translation>Secreto %1, que debe definir usted. %2</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secretos</translation>
    </message>
    <message>
        <source>Secrets and personal data</source>
        <translation>Secretos y datos personales</translation>
    </message>
    <message>
        <source>Secrets changed: %1</source>
        <translation>Secretos cambiados: %1</translation>
    </message>
    <message>
        <source>See one of the caller's variables</source>
        <translation>Ver una de las variables de quien la inicia</translation>
    </message>
    <message>
        <source>See the variable %1</source>
        <translation>Ver la variable %1</translation>
    </message>
    <message>
        <source>Sees %1</source>
        <translation>Ve %1</translation>
    </message>
    <message>
        <source>Send CONNECT, or an absolute http URL.</source>
        <translation>Envíe CONNECT o una URL http absoluta.</translation>
    </message>
    <message>
        <source>Send a host only such HTTP requests: %1</source>
        <translation>Enviar a un host solo solicitudes HTTP así: %1</translation>
    </message>
    <message>
        <source>Send at most 256 KiB of strict JSON, with each member once.</source>
        <translation>Envíe como máximo 256 KiB de JSON estricto, sin repetir miembros.</translation>
    </message>
    <message>
        <source>Send each member once, spelt as the function's schema has it.</source>
        <translation>Envíe cada campo una vez, escrito como en el esquema de la función.</translation>
    </message>
    <message>
        <source>Send each message as one line of JSON, with its “jsonrpc” member.</source>
        <translation>Envíe cada mensaje como una línea de JSON, con su miembro «jsonrpc».</translation>
    </message>
    <message>
        <source>Send it as JSON, or take it out.</source>
        <translation>Envíelo como JSON o quítelo.</translation>
    </message>
    <message>
        <source>Send or ask for flatter data.</source>
        <translation>Envíe o pida datos menos anidados.</translation>
    </message>
    <message>
        <source>Send or ask for less at a time.</source>
        <translation>Envíe o pida menos cada vez.</translation>
    </message>
    <message>
        <source>Send the requests %1</source>
        <translation>Enviar las solicitudes %1</translation>
    </message>
    <message>
        <source>Sent &amp;in:</source>
        <translation>&amp;Enviado en:</translation>
    </message>
    <message>
        <source>Separate several with “;”.</source>
        <translation>Separe varios con «;».</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Servidores</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Definido</translation>
    </message>
    <message>
        <source>Set %1 as it was, with the same environment variables. If the package has moved, restore its entry and protect it again.</source>
        <translation>Configure %1 como estaba, con las mismas variables de entorno. Si el paquete se ha trasladado, restaure su entrada y vuelva a protegerla.</translation>
    </message>
    <message>
        <source>Set it with “glovebox secret set”.</source>
        <translation>Defínalo con «glovebox secret set».</translation>
    </message>
    <message>
        <source>Set one as http://[USER:PASSWORD@]HOST:PORT with “glovebox network --proxy”, or set “none”.</source>
        <translation>Defina uno como http://[USER:PASSWORD@]HOST:PORT con «glovebox network --proxy», o ponga «none».</translation>
    </message>
    <message>
        <source>Set one of its settings</source>
        <translation>Definir uno de sus ajustes</translation>
    </message>
    <message>
        <source>Set one of its settings; an empty value resets it</source>
        <translation>Definir uno de sus ajustes; un valor vacío lo restablece</translation>
    </message>
    <message>
        <source>Set or delete one of a tool's secrets</source>
        <translation>Definir o eliminar un secreto de una herramienta</translation>
    </message>
    <message>
        <source>Set the registry and the hub again.</source>
        <translation>Vuelva a definir el Registro MCP y el hub.</translation>
    </message>
    <message>
        <source>Set the secret again: %1</source>
        <translation>Vuelva a definir el secreto: %1</translation>
    </message>
    <message>
        <source>Set your company's proxy and authorities again.</source>
        <translation>Vuelva a definir el proxy y las autoridades de certificación de su empresa.</translation>
    </message>
    <message>
        <source>Set “cgroup” to the absolute path of a delegated cgroup.</source>
        <translation>Defina «cgroup» como la ruta absoluta de un cgroup delegado.</translation>
    </message>
    <message>
        <source>Set “helper” to “auto”, “always” or “never”.</source>
        <translation>Defina «helper» como «auto», «always» o «never».</translation>
    </message>
    <message>
        <source>Set “prompt” to true or false.</source>
        <translation>Defina «prompt» como true o false.</translation>
    </message>
    <message>
        <source>Set. Type to replace it.</source>
        <translation>Definido. Escriba para cambiarlo.</translation>
    </message>
    <message>
        <source>Setting %1: %2</source>
        <translation>Ajuste %1: %2</translation>
    </message>
    <message>
        <source>Setting it up</source>
        <translation>Configurando</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Settings changed: %1</source>
        <translation>Ajustes cambiados: %1</translation>
    </message>
    <message>
        <source>Settings:</source>
        <translation>Ajustes:</translation>
    </message>
    <message>
        <source>Several runs begin with “%1”.</source>
        <translation>Varias ejecuciones empiezan por «%1».</translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation>Acórtelo.</translation>
    </message>
    <message>
        <source>Show &amp;Activity</source>
        <translation>Mostrar &amp;actividad</translation>
    </message>
    <message>
        <source>Show &amp;Log</source>
        <translation>Mostrar re&amp;gistro</translation>
    </message>
    <message>
        <source>Show &amp;More</source>
        <translation>Mostrar &amp;más</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Mostrar todos</translation>
    </message>
    <message>
        <source>Show Clients</source>
        <translation>Mostrar clientes</translation>
    </message>
    <message>
        <source>Show Earlier Runs</source>
        <translation>Mostrar ejecuciones anteriores</translation>
    </message>
    <message>
        <source>Show Lines</source>
        <translation>Mostrar líneas</translation>
    </message>
    <message>
        <source>Show only the tools' questions, and end after them</source>
        <translation>Mostrar solo las preguntas de las herramientas y terminar después</translation>
    </message>
    <message>
        <source>Show or set notifications, default limits, the audit trail and more</source>
        <translation>Mostrar o definir notificaciones, límites predeterminados, auditoría y más</translation>
    </message>
    <message>
        <source>Show or set the company proxy and extra authorities</source>
        <translation>Mostrar o definir el proxy de la empresa y las autoridades adicionales</translation>
    </message>
    <message>
        <source>Show or set the registry and the hub</source>
        <translation>Mostrar o definir el Registro MCP y el hub</translation>
    </message>
    <message>
        <source>Show the lines that changed</source>
        <translation>Mostrar las líneas que cambiaron</translation>
    </message>
    <message>
        <source>Show the review, and fetch and change nothing</source>
        <translation>Mostrar la revisión, sin obtener ni cambiar nada</translation>
    </message>
    <message>
        <source>Show what a tool asks for and what it has</source>
        <translation>Mostrar lo que una herramienta solicita y lo que tiene</translation>
    </message>
    <message>
        <source>Show what a tool printed beside its answers</source>
        <translation>Mostrar lo que una herramienta imprimió aparte de sus respuestas</translation>
    </message>
    <message>
        <source>Show what the administrator has locked</source>
        <translation>Mostrar lo que ha bloqueado el administrador</translation>
    </message>
    <message>
        <source>Show what this machine really enforces</source>
        <translation>Mostrar lo que este equipo aplica realmente</translation>
    </message>
    <message>
        <source>Showing a backup takes one file and a number.</source>
        <translation>Para mostrar una copia de seguridad hacen falta un solo archivo y un número.</translation>
    </message>
    <message>
        <source>Shows a database's tables, and runs queries on it.</source>
        <translation>Muestra las tablas de una base de datos y ejecuta consultas en ella.</translation>
    </message>
    <message>
        <source>Shows a repository's status, changes and history, and makes branches and commits.</source>
        <translation>Muestra el estado, los cambios y el historial de un repositorio, y crea ramas y commits.</translation>
    </message>
    <message>
        <source>Shows every feature of the protocol. Good for trying out a client, or Glovebox.</source>
        <translation>Muestra todas las características del protocolo. Útil para probar un cliente, o Glovebox.</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Firmada</translation>
    </message>
    <message>
        <source>Signed by %1; trusted, through %2</source>
        <translation>Firmada por %1; de confianza, a través de %2</translation>
    </message>
    <message>
        <source>Signed by “%1”; not trusted: %2</source>
        <translation>Firmada por «%1»; no es de confianza: %2</translation>
    </message>
    <message>
        <source>Signer not trusted</source>
        <translation>Firmante no confiable</translation>
    </message>
    <message>
        <source>Signer's certificate</source>
        <translation>Certificado del firmante</translation>
    </message>
    <message>
        <source>Simplify it.</source>
        <translation>Simplifique el contenido.</translation>
    </message>
    <message>
        <source>Size of one file</source>
        <translation>Tamaño de un archivo</translation>
    </message>
    <message>
        <source>So far the tool has listed no function “%1”. Check the spelling.</source>
        <translation>Hasta ahora la herramienta no ha listado ninguna función «%1». Compruebe que esté bien escrita.</translation>
    </message>
    <message>
        <source>Some dependencies are fixed by a shrinkwrap file or an address, and were taken whatever their age.</source>
        <translation>Algunas dependencias están fijadas por un archivo shrinkwrap o una dirección, y se tomaron sin mirar su antigüedad.</translation>
    </message>
    <message>
        <source>Some further refusals are not recorded for this run.</source>
        <translation>Algunos rechazos más de esta ejecución no se registran.</translation>
    </message>
    <message>
        <source>Some further requests are not recorded for this run.</source>
        <translation>Algunas solicitudes posteriores no se registran en esta ejecución.</translation>
    </message>
    <message>
        <source>Some of its data could not be copied, and stays in %1. %2</source>
        <translation>Parte de sus datos no se pudo copiar y permanece en %1. %2</translation>
    </message>
    <message>
        <source>Somebody other than an administrator can change %1.</source>
        <translation>Alguien que no es administrador puede cambiar %1.</translation>
    </message>
    <message>
        <source>Somebody other than root can change %1.</source>
        <translation>Alguien que no es root puede modificar %1.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Source:</source>
        <translation>Fuente:</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Iniciar %1</translation>
    </message>
    <message>
        <source>Start Glovebox when you log in</source>
        <translation>Iniciar Glovebox al iniciar sesión</translation>
    </message>
    <message>
        <source>Start a shared file's server, once it is approved here</source>
        <translation>Iniciar el servidor de un archivo compartido, una vez aprobado aquí</translation>
    </message>
    <message>
        <source>Start a tool and list its functions</source>
        <translation>Iniciar una herramienta y listar sus funciones</translation>
    </message>
    <message>
        <source>Start a tool, call one function, and stop it</source>
        <translation>Iniciar una herramienta, llamar a una función y detenerla</translation>
    </message>
    <message>
        <source>Start any program, inside the same sandbox</source>
        <translation>Iniciar cualquier programa, dentro del mismo sandbox</translation>
    </message>
    <message>
        <source>Start at log-in</source>
        <translation>Abrir al iniciar sesión</translation>
    </message>
    <message>
        <source>Start copies of itself</source>
        <translation>Iniciar copias de sí misma</translation>
    </message>
    <message>
        <source>Start in the tray</source>
        <translation>Iniciar en la bandeja</translation>
    </message>
    <message>
        <source>Start it through that entry, or give the arguments after --.</source>
        <translation>Iníciela mediante esa entrada o indique los argumentos después de --.</translation>
    </message>
    <message>
        <source>Start it with its client, or at the first real request</source>
        <translation>Iniciarla con su cliente o con la primera solicitud real</translation>
    </message>
    <message>
        <source>Start it with “uv run --directory FOLDER”, or install it without --editable.</source>
        <translation>Inícielo con «uv run --directory FOLDER» o instálelo sin --editable.</translation>
    </message>
    <message>
        <source>Start on demand</source>
        <translation>Iniciar bajo demanda</translation>
    </message>
    <message>
        <source>Start other programs</source>
        <translation>Iniciar otros programas</translation>
    </message>
    <message>
        <source>Start the window, in the tray, when you log in</source>
        <translation>Iniciar la ventana en la bandeja al iniciar sesión</translation>
    </message>
    <message>
        <source>Start this program, those in this folder, or with “self” its own</source>
        <translation>Iniciar este programa, los de esta carpeta o, con «self», el suyo propio</translation>
    </message>
    <message>
        <source>Start-up</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Started 16 processes, with %1 and with %2.</source>
        <translation>Se iniciaron 16 procesos, con %1 y con %2.</translation>
    </message>
    <message>
        <source>Started 24 threads, with %1 and with %2.</source>
        <translation>Se iniciaron 24 hilos, con %1 y con %2.</translation>
    </message>
    <message>
        <source>Starting the new version</source>
        <translation>Iniciando la nueva versión</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>Starts named programs</source>
        <translation>Inicia programas concretos</translation>
    </message>
    <message>
        <source>Starts other programs</source>
        <translation>Inicia otros programas</translation>
    </message>
    <message>
        <source>Starts programs</source>
        <translation>Inicia programas</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Still to be set</source>
        <translation>Aún por definir</translation>
    </message>
    <message>
        <source>Stop %1 (%2)</source>
        <translation>Detener %1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>Stop %1 (%2, %n runs)</source>
        <translation>
            <numerusform>Detener %1 (%2, %n ejecución)</numerusform>
            <numerusform>Detener %1 (%2, %n ejecuciones)</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop &amp;Everything</source>
        <translation>&amp;Detener todo</translation>
    </message>
    <message>
        <source>Stop (Enter)</source>
        <translation>Detener (Intro)</translation>
    </message>
    <message>
        <source>Stop Everything</source>
        <translation>Detener todo</translation>
    </message>
    <message>
        <source>Stop a run</source>
        <translation>Detener una ejecución</translation>
    </message>
    <message>
        <source>Stop a tool and keep it from starting</source>
        <translation>Detener una herramienta e impedir que se inicie</translation>
    </message>
    <message>
        <source>Stop a tool that starts on demand after this long without a request</source>
        <translation>Detener una herramienta de inicio bajo demanda tras este tiempo sin solicitudes</translation>
    </message>
    <message>
        <source>Stop listing the entries that are new in your clients</source>
        <translation>Dejar de listar las entradas nuevas de sus clientes</translation>
    </message>
    <message>
        <source>Stop some. “glovebox ps” lists them.</source>
        <translation>Detenga algunas. «glovebox ps» las enumera.</translation>
    </message>
    <message>
        <source>Stop the tool's runs, and update it again.</source>
        <translation>Detenga las ejecuciones de la herramienta y vuelva a actualizarla.</translation>
    </message>
    <message>
        <source>Stop the tool, and try again.</source>
        <translation>Detenga la herramienta e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Stop what uses it, which may be another run of this tool.</source>
        <translation>Detenga lo que lo usa, que puede ser otra ejecución de esta herramienta.</translation>
    </message>
    <message>
        <source>Stop when idle for</source>
        <translation>Detener tras una inactividad de</translation>
    </message>
    <message>
        <source>Stopped %1 (%2).</source>
        <translation>Se detuvo %1 (%2).</translation>
    </message>
    <message>
        <source>Such a file has “format”: 1 and a list “tools”. For an AI client's file, use “glovebox clients protect”.</source>
        <translation>Un archivo así tiene «format»: 1 y una lista «tools». Para el archivo de un cliente de IA, use «glovebox clients protect».</translation>
    </message>
    <message>
        <source>Such as api.example.com</source>
        <translation>Por ejemplo, api.example.com</translation>
    </message>
    <message>
        <source>Such as api.example.com, *.example.com or localhost:5432:</source>
        <translation>Por ejemplo, api.example.com, *.example.com o localhost:5432:</translation>
    </message>
    <message>
        <source>Such as ~/Notes:/data. Switch it on under Permissions afterwards.</source>
        <translation>Como ~/Notes:/data. Actívelo después en Permisos.</translation>
    </message>
    <message>
        <source>Such places stay hidden from it, unless you grant one by name.</source>
        <translation>Esos lugares le quedan ocultos, salvo que usted conceda uno expresamente.</translation>
    </message>
    <message>
        <source>Suggest rules for the HTTP requests that it has made</source>
        <translation>Sugerir reglas para las solicitudes HTTP que ha hecho</translation>
    </message>
    <message>
        <source>Switch a tool to its newest version, if that works</source>
        <translation>Pasar una herramienta a su versión más reciente, si funciona</translation>
    </message>
    <message>
        <source>Switch it on in the Glovebox window, or with “glovebox clients add %1 --client CLIENT”.</source>
        <translation>Actívela en la ventana de Glovebox o con «glovebox clients add %1 --client CLIENT».</translation>
    </message>
    <message>
        <source>Switch that off: glovebox configure %1 --personal-data show</source>
        <translation>Desactívelo: glovebox configure %1 --personal-data show</translation>
    </message>
    <message>
        <source>Switched to version %1 from %2</source>
        <translation>Se pasó a la versión %1 de %2</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>System calls</source>
        <translation>Llamadas al sistema</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>HORA</translation>
    </message>
    <message>
        <source>TLS could not be set up for a bound secret: %1.</source>
        <translation>No se pudo establecer TLS para un secreto asociado: %1.</translation>
    </message>
    <message>
        <source>TOOL</source>
        <translation>HERRAMIENTA</translation>
    </message>
    <message>
        <source>TRIED</source>
        <translation>PRUEBAS</translation>
    </message>
    <message>
        <source>Tab chooses, Enter answers, and Escape denies.</source>
        <translation>Tab elige, Intro responde y Esc deniega.</translation>
    </message>
    <message>
        <source>Take &amp;fresh releases too</source>
        <translation>Tomar también versiones &amp;recientes</translation>
    </message>
    <message>
        <source>Take a release once it is this old</source>
        <translation>Tomar una versión cuando tenga esta antigüedad</translation>
    </message>
    <message>
        <source>Take a tool although its code is not what the file says</source>
        <translation>Aceptar una herramienta aunque su código no sea el que indica el archivo</translation>
    </message>
    <message>
        <source>Take back a change, a call or a run</source>
        <translation>Deshacer un cambio, una llamada o una ejecución</translation>
    </message>
    <message>
        <source>Take back what --fix did</source>
        <translation>Deshacer lo que hizo --fix</translation>
    </message>
    <message>
        <source>Take fresh releases &amp;too</source>
        <translation>&amp;Tomar también versiones recientes</translation>
    </message>
    <message>
        <source>Take it out of %1 yourself.</source>
        <translation>Quítelo usted de %1.</translation>
    </message>
    <message>
        <source>Take it out of the entry. The tool can be given it afterwards, as a secret.</source>
        <translation>Quítela de la entrada. Después puede dársela a la herramienta como secreto.</translation>
    </message>
    <message>
        <source>Take permissions away</source>
        <translation>Retirar permisos</translation>
    </message>
    <message>
        <source>Take releases however new they are, dependencies too</source>
        <translation>Tomar versiones por nuevas que sean, también dependencias</translation>
    </message>
    <message>
        <source>Take that out of the entry if it can do without. Otherwise its isolation is the container's.</source>
        <translation>Quítelo de la entrada si puede prescindir de ello. Si no, su aislamiento es el del contenedor.</translation>
    </message>
    <message>
        <source>Takes effect when you quit Glovebox and start it again.</source>
        <translation>Se aplica al salir de Glovebox y volver a abrirlo.</translation>
    </message>
    <message>
        <source>Talk to the service at %1</source>
        <translation>Comunicarse con el servicio de %1</translation>
    </message>
    <message>
        <source>Talks to %1</source>
        <translation>Se comunica con %1</translation>
    </message>
    <message>
        <source>Tell what each run did</source>
        <translation>Contar lo que hizo cada ejecución</translation>
    </message>
    <message>
        <source>Tells the time, and converts it between time zones.</source>
        <translation>Da la hora y la convierte entre zonas horarias.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>That Run with Its Recorded &amp;Arguments…</source>
        <translation>Esa ejecución con sus &amp;argumentos registrados…</translation>
    </message>
    <message>
        <source>That Was Me</source>
        <translation>Fui yo</translation>
    </message>
    <message>
        <source>That change was kept. Try again.</source>
        <translation>Ese cambio se conservó. Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>That file has no backup number %1.</source>
        <translation>Ese archivo no tiene ninguna copia de seguridad con el número %1.</translation>
    </message>
    <message>
        <source>That gives it rights that no sandbox of ours has.</source>
        <translation>Eso le da privilegios que ningún sandbox de Glovebox tiene.</translation>
    </message>
    <message>
        <source>That happens in a sandbox, and changes nothing yet.</source>
        <translation>Eso ocurre en un sandbox y aún no cambia nada.</translation>
    </message>
    <message>
        <source>That is %1 of %2.</source>
        <translation>Son %1 de %2.</translation>
    </message>
    <message>
        <source>That is done in the Glovebox window, or with: glovebox login %1</source>
        <translation>Eso se hace en la ventana de Glovebox, o con: glovebox login %1</translation>
    </message>
    <message>
        <source>That is not a container image in the OCI's format or Docker's.</source>
        <translation>Eso no es una imagen de contenedor en el formato de la OCI ni en el de Docker.</translation>
    </message>
    <message>
        <source>That is not a request for a proxy.</source>
        <translation>Eso no es una solicitud para un proxy.</translation>
    </message>
    <message>
        <source>That is not the address of a remote server.</source>
        <translation>Esa no es la dirección de un servidor remoto.</translation>
    </message>
    <message>
        <source>That is the installed copy of %1, version %2. Nothing is fetched.</source>
        <translation>Es la copia instalada de %1, versión %2. No se descarga nada.</translation>
    </message>
    <message>
        <source>That project is not on this computer.</source>
        <translation>Ese proyecto no está en este equipo.</translation>
    </message>
    <message>
        <source>That question is no longer open.</source>
        <translation>Esa pregunta ya no está pendiente.</translation>
    </message>
    <message>
        <source>That runs the package's code, in a sandbox, and takes --allow-scripts.</source>
        <translation>Eso ejecuta el código del paquete, en un sandbox, y requiere --allow-scripts.</translation>
    </message>
    <message>
        <source>That runs the package's code, in a sandbox.</source>
        <translation>Eso ejecuta el código del paquete, en un sandbox.</translation>
    </message>
    <message>
        <source>That site gets all that is in the address, and the tool gets whatever you allow it there.</source>
        <translation>Ese sitio recibe todo lo que hay en la dirección, y la herramienta obtiene todo lo que usted le permita allí.</translation>
    </message>
    <message>
        <source>That takes a tool and a client's file.</source>
        <translation>Para eso hacen falta una herramienta y el archivo de un cliente.</translation>
    </message>
    <message>
        <source>That would act on Glovebox too. A file for --env-file can have it.</source>
        <translation>Eso afectaría también a Glovebox. Un archivo para --env-file puede tenerla.</translation>
    </message>
    <message>
        <source>That would move “%1”, and its secrets, to another site.</source>
        <translation>Eso trasladaría «%1», con sus secretos, a otro sitio.</translation>
    </message>
    <message>
        <source>The %1 controller is not delegated.</source>
        <translation>El controlador %1 no está delegado.</translation>
    </message>
    <message>
        <source>The %1 named places take in the system's own programs, which run inside the same sandbox.</source>
        <translation>Los %1 lugares indicados incluyen los programas del propio sistema, que se ejecutan dentro del mismo sandbox.</translation>
    </message>
    <message>
        <source>The CPU weight is not applied: that takes a cgroup.</source>
        <translation>El peso de CPU no se aplica: requiere un cgroup.</translation>
    </message>
    <message>
        <source>The Glovebox window and “glovebox incidents” say why.</source>
        <translation>La ventana de Glovebox y «glovebox incidents» explican por qué.</translation>
    </message>
    <message>
        <source>The Glovebox window and “glovebox incidents” say why. The user can release it there.</source>
        <translation>La ventana de Glovebox y «glovebox incidents» explican por qué. El usuario puede liberarla ahí.</translation>
    </message>
    <message>
        <source>The MCP Hub that hub: sources come from</source>
        <translation>El Hub MCP del que proceden las fuentes hub:</translation>
    </message>
    <message>
        <source>The MCP Registry</source>
        <translation>El Registro MCP</translation>
    </message>
    <message>
        <source>The MCP Registry is switched off.</source>
        <translation>El Registro MCP está desactivado.</translation>
    </message>
    <message>
        <source>The MCP Registry; empty for the official one</source>
        <translation>El Registro MCP; vacío para usar el oficial</translation>
    </message>
    <message>
        <source>The Python to run on, such as 3.13</source>
        <translation>El Python con el que ejecutarla, como 3.13</translation>
    </message>
    <message>
        <source>The Selected &amp;Run…</source>
        <translation>La &amp;ejecución seleccionada…</translation>
    </message>
    <message>
        <source>The WebSocket broke off.</source>
        <translation>El WebSocket se interrumpió.</translation>
    </message>
    <message>
        <source>The administrator does not let this tool send %1.</source>
        <translation>El administrador no deja que esta herramienta envíe %1.</translation>
    </message>
    <message>
        <source>The administrator's policy, %1, cannot be used. %2</source>
        <translation>No se puede usar la política del administrador, %1. %2</translation>
    </message>
    <message>
        <source>The answer of %1</source>
        <translation>La respuesta de %1</translation>
    </message>
    <message>
        <source>The argument “%1”</source>
        <translation>El argumento «%1»</translation>
    </message>
    <message>
        <source>The argument “%1” is required.</source>
        <translation>El argumento «%1» es obligatorio.</translation>
    </message>
    <message>
        <source>The arguments are not a JSON object.</source>
        <translation>Los argumentos no son un objeto JSON.</translation>
    </message>
    <message>
        <source>The arguments must be “language”, which is javascript or python, and “code”.</source>
        <translation>Los argumentos deben ser «language», que es javascript o python, y «code».</translation>
    </message>
    <message>
        <source>The audit trail keeps everything, and forwards nothing, until you set it up again.</source>
        <translation>El registro de auditoría lo conserva todo y no reenvía nada hasta que vuelva a configurarlo.</translation>
    </message>
    <message>
        <source>The broker answered a trial call. It has %1 protected names.</source>
        <translation>El intermediario respondió a una llamada de prueba. Tiene %1 nombres protegidos.</translation>
    </message>
    <message>
        <source>The browser came back from another authorization server than %1.</source>
        <translation>El navegador volvió de un servidor de autorización distinto de %1.</translation>
    </message>
    <message>
        <source>The browser cannot come back to port %1. %2.</source>
        <translation>El navegador no puede volver al puerto %1. %2.</translation>
    </message>
    <message>
        <source>The browser must reach this computer's port %1, as with: ssh -L %1:localhost:%1</source>
        <translation>El navegador debe poder acceder al puerto %1 de este equipo, por ejemplo con: ssh -L %1:localhost:%1</translation>
    </message>
    <message>
        <source>The bundle is for %1, and not for %2.</source>
        <translation>El bundle es para %1, no para %2.</translation>
    </message>
    <message>
        <source>The bundle needs %1 %2, and %3 is version %4.</source>
        <translation>El bundle necesita %1 %2, y %3 es la versión %4.</translation>
    </message>
    <message>
        <source>The bundle's signature is broken: %1.</source>
        <translation>La firma del bundle no es válida: %1.</translation>
    </message>
    <message>
        <source>The call has no value for it.</source>
        <translation>La llamada no tiene valor para él.</translation>
    </message>
    <message>
        <source>The call has no value for “%1”, so the rule %2 applies.</source>
        <translation>La llamada no tiene valor para «%1», así que se aplica la regla %2.</translation>
    </message>
    <message>
        <source>The call may have been carried out, so it was not sent again. Check, and then repeat it.</source>
        <translation>Puede que la llamada se haya realizado, así que no se volvió a enviar. Compruébelo y luego repítala.</translation>
    </message>
    <message>
        <source>The call was cancelled at its timeout of %1.</source>
        <translation>La llamada se canceló al alcanzar su tiempo límite de %1.</translation>
    </message>
    <message>
        <source>The call was cancelled.</source>
        <translation>Se canceló la llamada.</translation>
    </message>
    <message>
        <source>The call was carried out, but Glovebox withholds its structured result. That has one of the tool's secrets in a field whose schema allows nothing in its place.</source>
        <translation>La llamada se realizó, pero Glovebox retiene su resultado estructurado. Este contiene uno de los secretos de la herramienta en un campo cuyo esquema no admite nada en su lugar.</translation>
    </message>
    <message>
        <source>The call's arguments</source>
        <translation>Los argumentos de la llamada</translation>
    </message>
    <message>
        <source>The caller did not give the proxy's password.</source>
        <translation>Quien llamó no dio la contraseña del proxy.</translation>
    </message>
    <message>
        <source>The change to the entry</source>
        <translation>El cambio en la entrada</translation>
    </message>
    <message>
        <source>The cluster cannot see its requests.</source>
        <translation>El clúster no ve sus solicitudes.</translation>
    </message>
    <message>
        <source>The cluster would also open hosts that Glovebox refuses.</source>
        <translation>El clúster abriría también hosts que Glovebox rechaza.</translation>
    </message>
    <message>
        <source>The code is longer than 200 KiB.</source>
        <translation>El código supera los 200 KiB.</translation>
    </message>
    <message>
        <source>The code runner does not have that.</source>
        <translation>Code Runner no tiene eso.</translation>
    </message>
    <message>
        <source>The code was not run. %1</source>
        <translation>El código no se ejecutó. %1</translation>
    </message>
    <message>
        <source>The connection to %1 broke off. %2</source>
        <translation>La conexión con %1 se interrumpió. %2</translation>
    </message>
    <message>
        <source>The connection to %1 did not begin with a TLS handshake for that name.</source>
        <translation>La conexión a %1 no empezó con una negociación TLS para ese nombre.</translation>
    </message>
    <message>
        <source>The contents of %1 have the digest %2, not %3.</source>
        <translation>El contenido de %1 tiene el hash %2, no %3.</translation>
    </message>
    <message>
        <source>The control did not hold. Do not rely on it, and report this with the doctor's output.</source>
        <translation>El control no resistió. No confíe en él e informe de ello con la salida del diagnóstico.</translation>
    </message>
    <message>
        <source>The control “%1” does not hold. This run goes on because you accepted that gap.</source>
        <translation>El control «%1» no funciona. Esta ejecución continúa porque usted aceptó esa brecha.</translation>
    </message>
    <message>
        <source>The data of “%1” is back, for the next tool of that name.</source>
        <translation>Se han recuperado los datos de «%1», para la próxima herramienta con ese nombre.</translation>
    </message>
    <message>
        <source>The definitions of “%1” take more than %2, which is too much to pin.</source>
        <translation>Las definiciones de «%1» ocupan más de %2, demasiado para fijarlas.</translation>
    </message>
    <message>
        <source>The digest of the file, or else of its installed files</source>
        <translation>El hash del archivo o, si no, el de sus archivos instalados</translation>
    </message>
    <message>
        <source>The digest that the new version must have</source>
        <translation>El hash que debe tener la nueva versión</translation>
    </message>
    <message>
        <source>The download of %1 was cut off.</source>
        <translation>Se interrumpió la descarga de %1.</translation>
    </message>
    <message>
        <source>The end of %1:</source>
        <translation>El final de %1:</translation>
    </message>
    <message>
        <source>The entries that were not protected are as they were.</source>
        <translation>Las entradas que no se protegieron siguen como estaban.</translation>
    </message>
    <message>
        <source>The entry needs the secret “%1”, which could not be read.</source>
        <translation>La entrada necesita el secreto «%1», que no se pudo leer.</translation>
    </message>
    <message>
        <source>The entry now sets %1, so that the server finds its data.</source>
        <translation>La entrada define ahora %1, para que el servidor encuentre sus datos.</translation>
    </message>
    <message>
        <source>The entry that this one replaced could not be read from the keychain.</source>
        <translation>No se pudo leer del llavero la entrada a la que esta sustituyó.</translation>
    </message>
    <message>
        <source>The entry “%1” in %2 belongs to a shared file. It stays, and starts nothing.</source>
        <translation>La entrada «%1» de %2 pertenece a un archivo compartido. Se queda, y no inicia nada.</translation>
    </message>
    <message>
        <source>The entry “%1” in %2 has changed in the meantime.</source>
        <translation>La entrada «%1» de %2 ha cambiado entretanto.</translation>
    </message>
    <message>
        <source>The entry's limits on functions do not carry over. Switch those off on the tool's Functions tab.</source>
        <translation>Las restricciones de funciones de la entrada no se trasladan. Desactive esas funciones en la pestaña Funciones de la herramienta.</translation>
    </message>
    <message>
        <source>The export</source>
        <translation>La exportación</translation>
    </message>
    <message>
        <source>The export left a credential out of its source or command.</source>
        <translation>La exportación omitió una credencial de su fuente o su comando.</translation>
    </message>
    <message>
        <source>The export would be larger than %1.</source>
        <translation>La exportación ocuparía más de %1.</translation>
    </message>
    <message>
        <source>The file has no digest for it, so its code is whatever its source gives.</source>
        <translation>El archivo no tiene ningún hash para ella, así que su código será el que entregue su fuente.</translation>
    </message>
    <message>
        <source>The file must hold a JSON object.</source>
        <translation>El archivo debe contener un objeto JSON.</translation>
    </message>
    <message>
        <source>The file stays as it is. Your approval is for this command, in this place.</source>
        <translation>El archivo se queda como está. Su aprobación vale para este comando, en este lugar.</translation>
    </message>
    <message>
        <source>The file that it comes in has the digest %1, not %2.</source>
        <translation>El archivo en el que se distribuye tiene el hash %1, no %2.</translation>
    </message>
    <message>
        <source>The files of version %1 had changed, and are put back.</source>
        <translation>Los archivos de la versión %1 habían cambiado y se han restaurado.</translation>
    </message>
    <message>
        <source>The files that a program opens cannot be recorded or counted.</source>
        <translation>Los archivos que abre un programa no pueden registrarse ni contarse.</translation>
    </message>
    <message>
        <source>The first day that is kept</source>
        <translation>El primer día que se conserva</translation>
    </message>
    <message>
        <source>The folder that the client fills in for %1 is not granted. You will be asked for it.</source>
        <translation>La carpeta que el cliente pone en %1 no se concede. Se le preguntará por ella.</translation>
    </message>
    <message>
        <source>The form has no place for “%1” as it is written.</source>
        <translation>El formulario no admite «%1» tal como está escrito.</translation>
    </message>
    <message>
        <source>The full path of a PEM file.</source>
        <translation>La ruta completa de un archivo PEM.</translation>
    </message>
    <message>
        <source>The function “%1” is left out, as its x-mcp-header breaks the rules.</source>
        <translation>Se omite la función «%1», pues su x-mcp-header incumple las reglas.</translation>
    </message>
    <message>
        <source>The function “%1” is switched off in Glovebox.</source>
        <translation>La función «%1» está desactivada en Glovebox.</translation>
    </message>
    <message>
        <source>The function, as “glovebox inspect” lists it</source>
        <translation>La función, tal como la lista «glovebox inspect»</translation>
    </message>
    <message>
        <source>The hard limit reads back as %1 for each process.</source>
        <translation>Al leerlo, el límite estricto es de %1 por proceso.</translation>
    </message>
    <message>
        <source>The hard limit reads back as %1 processes and threads, beside the sandbox's own.</source>
        <translation>Al leerlo, el límite estricto es de %1 procesos e hilos, aparte de los del propio sandbox.</translation>
    </message>
    <message>
        <source>The header that it goes in, if not Authorization</source>
        <translation>La cabecera en la que va, si no es Authorization</translation>
    </message>
    <message>
        <source>The header “%1” cannot be set.</source>
        <translation>No se puede definir la cabecera «%1».</translation>
    </message>
    <message>
        <source>The helper cannot serve a container, or a machine whose /proc hides processes.</source>
        <translation>El auxiliar no sirve en un contenedor ni en un equipo cuyo /proc oculte los procesos.</translation>
    </message>
    <message>
        <source>The host itself is not granted.</source>
        <translation>El host en sí no está concedido.</translation>
    </message>
    <message>
        <source>The hosts that the answer is about</source>
        <translation>Los hosts a los que se refiere la respuesta</translation>
    </message>
    <message>
        <source>The hub does not list %1.</source>
        <translation>El hub no lista %1.</translation>
    </message>
    <message>
        <source>The hub gave no SHA-256 for the files of %1.</source>
        <translation>El hub no dio el SHA-256 de los archivos de %1.</translation>
    </message>
    <message>
        <source>The hub gives its origin as “%1”.</source>
        <translation>Según el hub, su origen es «%1».</translation>
    </message>
    <message>
        <source>The hub has certified it at level %1 of 3.</source>
        <translation>El hub la ha certificado con el nivel %1 de 3.</translation>
    </message>
    <message>
        <source>The hub has marked this version of %1 as %2.</source>
        <translation>El hub ha marcado esta versión de %1 como %2.</translation>
    </message>
    <message>
        <source>The hub's token</source>
        <translation>Token del hub</translation>
    </message>
    <message>
        <source>The hub's token:</source>
        <translation>Token del hub:</translation>
    </message>
    <message>
        <source>The image has it at %1.</source>
        <translation>La imagen lo tiene en %1.</translation>
    </message>
    <message>
        <source>The image has no program “%1”.</source>
        <translation>La imagen no tiene ningún programa «%1».</translation>
    </message>
    <message>
        <source>The image is for %1, and this computer is %2.</source>
        <translation>La imagen es para %1, y este equipo es %2.</translation>
    </message>
    <message>
        <source>The image's %1 leads out of it.</source>
        <translation>%1 de la imagen lleva fuera de ella.</translation>
    </message>
    <message>
        <source>The import needs your consent, so nothing was changed.</source>
        <translation>La importación necesita su consentimiento, así que no se cambió nada.</translation>
    </message>
    <message>
        <source>The index does not say when its releases appeared.</source>
        <translation>El índice no dice cuándo aparecieron sus versiones.</translation>
    </message>
    <message>
        <source>The install left a link in the place of the package.</source>
        <translation>La instalación dejó un enlace en lugar del paquete.</translation>
    </message>
    <message>
        <source>The install left a link in the place of the packages.</source>
        <translation>La instalación dejó un enlace en lugar de los paquetes.</translation>
    </message>
    <message>
        <source>The install left no package called %1.</source>
        <translation>La instalación no dejó ningún paquete llamado %1.</translation>
    </message>
    <message>
        <source>The install needs %1, which is not %2.</source>
        <translation>La instalación necesita %1, que no es %2.</translation>
    </message>
    <message>
        <source>The install of Python packages failed: %1</source>
        <translation>Falló la instalación de los paquetes de Python: %1</translation>
    </message>
    <message>
        <source>The install scripts of %1 failed, so it goes without what they build.</source>
        <translation>Los scripts de instalación de %1 fallaron, así que se queda sin lo que estos compilan.</translation>
    </message>
    <message>
        <source>The install was cancelled.</source>
        <translation>Se canceló la instalación.</translation>
    </message>
    <message>
        <source>The journal was full, so later changes are missing</source>
        <translation>El diario estaba lleno, así que faltan los cambios posteriores</translation>
    </message>
    <message>
        <source>The kernel enforces this limit in a cgroup, which a login with systemd provides.</source>
        <translation>El kernel aplica este límite en un cgroup, que se obtiene al iniciar sesión con systemd.</translation>
    </message>
    <message>
        <source>The kernel exempts root from its limit. Run tools as another user.</source>
        <translation>El kernel exime a root de su límite. Ejecute las herramientas como otro usuario.</translation>
    </message>
    <message>
        <source>The kernel handed over the listener that tells of each connection.</source>
        <translation>El kernel entregó el receptor que avisa de cada conexión.</translation>
    </message>
    <message>
        <source>The kernel that its program talks to</source>
        <translation>El núcleo con el que habla su programa</translation>
    </message>
    <message>
        <source>The key for hiding personal data could not be read. %1</source>
        <translation>No se pudo leer la clave para ocultar los datos personales. %1</translation>
    </message>
    <message>
        <source>The key for recorded arguments cannot be read. %1</source>
        <translation>No se puede leer la clave de los argumentos registrados. %1</translation>
    </message>
    <message>
        <source>The key of the query that it goes in, in place of a header</source>
        <translation>El parámetro de consulta en el que va, en vez de una cabecera</translation>
    </message>
    <message>
        <source>The keychain did not answer within %1.</source>
        <translation>El llavero no respondió en %1.</translation>
    </message>
    <message>
        <source>The kill switch was released</source>
        <translation>Se desactivó la parada de emergencia</translation>
    </message>
    <message>
        <source>The kill switch was thrown. Runs ended: %1</source>
        <translation>Se activó la parada de emergencia. Ejecuciones finalizadas: %1</translation>
    </message>
    <message>
        <source>The language of the window and the commands. All but English are model-translated.</source>
        <translation>El idioma de la ventana y los comandos. Salvo el inglés, están traducidos por IA.</translation>
    </message>
    <message>
        <source>The language, notifications and limits are back to their defaults.</source>
        <translation>El idioma, las notificaciones y los límites han vuelto a sus valores predeterminados.</translation>
    </message>
    <message>
        <source>The launcher ended or hung before the sandbox was ready.</source>
        <translation>El lanzador terminó o se bloqueó antes de que el sandbox estuviera listo.</translation>
    </message>
    <message>
        <source>The launcher that the privileged helper started is not to be seen.</source>
        <translation>No se ve el lanzador que inició el auxiliar privilegiado.</translation>
    </message>
    <message>
        <source>The ledger</source>
        <translation>El registro principal</translation>
    </message>
    <message>
        <source>The limit “%1” cannot be %2.</source>
        <translation>El límite «%1» no puede ser %2.</translation>
    </message>
    <message>
        <source>The limit “%1”: %2</source>
        <translation>El límite «%1»: %2</translation>
    </message>
    <message>
        <source>The log-in could not be read. %1</source>
        <translation>No se pudieron leer los datos de inicio de sesión. %1</translation>
    </message>
    <message>
        <source>The log-in could not be renewed. %1</source>
        <translation>No se pudo renovar la sesión. %1</translation>
    </message>
    <message>
        <source>The log-in leads to %1, on your own computer or network.</source>
        <translation>El inicio de sesión lleva a %1, en su propio equipo o red.</translation>
    </message>
    <message>
        <source>The log-in leads to “%1”, which is not an https address.</source>
        <translation>El inicio de sesión lleva a «%1», que no es una dirección https.</translation>
    </message>
    <message>
        <source>The log-in that mcp-remote has saved carries over.</source>
        <translation>Se conserva la sesión que guardó mcp-remote.</translation>
    </message>
    <message>
        <source>The log-in was not finished.</source>
        <translation>No se completó el inicio de sesión.</translation>
    </message>
    <message>
        <source>The log-in was turned down: %1</source>
        <translation>Se denegó el inicio de sesión: %1</translation>
    </message>
    <message>
        <source>The machine has no swap.</source>
        <translation>El equipo no tiene espacio de intercambio.</translation>
    </message>
    <message>
        <source>The manifest is of version %1, and Glovebox reads 0.1 to 0.4.</source>
        <translation>El manifiesto es de la versión %1, y Glovebox lee de la 0.1 a la 0.4.</translation>
    </message>
    <message>
        <source>The manifest's command, %1, is a link out of the tool's folder.</source>
        <translation>El comando del manifiesto, %1, es un enlace que sale de la carpeta de la herramienta.</translation>
    </message>
    <message>
        <source>The manifest's command, %1, is not a file of the tool's.</source>
        <translation>El comando del manifiesto, %1, no es un archivo de la herramienta.</translation>
    </message>
    <message>
        <source>The map of personal data is full, so new tokens cannot be restored.</source>
        <translation>La tabla de datos personales está llena, así que los tokens nuevos no se pueden restituir.</translation>
    </message>
    <message>
        <source>The name of one whose value it gets from its client.</source>
        <translation>El nombre de una cuyo valor recibe de su cliente.</translation>
    </message>
    <message>
        <source>The name or path of one that it may start.</source>
        <translation>El nombre o la ruta de uno que puede iniciar.</translation>
    </message>
    <message>
        <source>The name “%1” is taken by another tool or its data, which stay as they are.</source>
        <translation>El nombre «%1» lo ocupan otra herramienta o sus datos, que se quedan como están.</translation>
    </message>
    <message>
        <source>The new version did not answer “initialize”. %1</source>
        <translation>La nueva versión no respondió a «initialize». %1</translation>
    </message>
    <message>
        <source>The new version needs your consent, so nothing was changed.</source>
        <translation>La nueva versión necesita su consentimiento, así que no se cambió nada.</translation>
    </message>
    <message>
        <source>The newest item of that name, or an item's id</source>
        <translation>El elemento más reciente con ese nombre, o el id de un elemento</translation>
    </message>
    <message>
        <source>The newest, or another file, address or version</source>
        <translation>La más reciente, u otro archivo, dirección o versión</translation>
    </message>
    <message>
        <source>The npm registry did not let npm in.</source>
        <translation>El registro de npm no permitió el acceso a npm.</translation>
    </message>
    <message>
        <source>The npm registry does not have that package, or something that it depends on.</source>
        <translation>El registro de npm no tiene ese paquete o alguna de sus dependencias.</translation>
    </message>
    <message>
        <source>The package came from a registry at %1. %2 would now take it from another, at %3, where it may be a stranger's.</source>
        <translation>El paquete procedía de un registro en %1. Ahora %2 lo obtendría de otro, en %3, donde podría ser de un desconocido.</translation>
    </message>
    <message>
        <source>The package has no entry point for %1 on %2.</source>
        <translation>El paquete no tiene punto de entrada para %1 en %2.</translation>
    </message>
    <message>
        <source>The package index has nothing that can be installed for that: %1</source>
        <translation>El índice de paquetes no tiene nada instalable para eso: %1</translation>
    </message>
    <message>
        <source>The package manager's answer is not the JSON that was asked for.</source>
        <translation>La respuesta del gestor de paquetes no es el JSON solicitado.</translation>
    </message>
    <message>
        <source>The package needs another version of Python: %1</source>
        <translation>El paquete necesita otra versión de Python: %1</translation>
    </message>
    <message>
        <source>The package, or something that it needs, has only newer ones.</source>
        <translation>El paquete, o algo que necesita, solo tiene otras más nuevas.</translation>
    </message>
    <message>
        <source>The path has %1, which servers read in different ways.</source>
        <translation>La ruta tiene %1, que los servidores leen de distintas maneras.</translation>
    </message>
    <message>
        <source>The path of one, such as a database's or an SSH agent's.</source>
        <translation>La ruta de uno, como el de una base de datos o un agente SSH.</translation>
    </message>
    <message>
        <source>The pod can start other programs.</source>
        <translation>El pod puede iniciar otros programas.</translation>
    </message>
    <message>
        <source>The pod gets the real value of %1, which is not bound to its hosts there.</source>
        <translation>El pod recibe el valor real de %1, que allí no está vinculado a sus hosts.</translation>
    </message>
    <message>
        <source>The preset “%1” has no budget for “%2”, so that is left out.</source>
        <translation>El preajuste «%1» no tiene cupo para «%2», así que se omite.</translation>
    </message>
    <message>
        <source>The preset “restrictive” refuses that. Write it another way.</source>
        <translation>El preajuste «restrictive» rechaza eso. Escríbalo de otra forma.</translation>
    </message>
    <message>
        <source>The privileged helper cannot be reached: %1.</source>
        <translation>No se puede contactar con el auxiliar privilegiado: %1.</translation>
    </message>
    <message>
        <source>The privileged helper did not answer in time.</source>
        <translation>El auxiliar privilegiado no respondió a tiempo.</translation>
    </message>
    <message>
        <source>The privileged helper failed. %1</source>
        <translation>El auxiliar privilegiado falló. %1</translation>
    </message>
    <message>
        <source>The privileged helper got no password: the prompt was cancelled, or there is no desktop to show it.</source>
        <translation>El auxiliar privilegiado no recibió contraseña: se canceló la petición o no hay escritorio donde mostrarla.</translation>
    </message>
    <message>
        <source>The privileged helper would need a password.</source>
        <translation>El auxiliar privilegiado necesitaría una contraseña.</translation>
    </message>
    <message>
        <source>The program and its arguments, after --</source>
        <translation>El programa y sus argumentos, después de --</translation>
    </message>
    <message>
        <source>The program of %1 is left to an install script to make.</source>
        <translation>El programa de %1 tiene que crearlo un script de instalación.</translation>
    </message>
    <message>
        <source>The program that these tools run on is gone: %1</source>
        <translation>El programa con el que se ejecutan estas herramientas ya no está: %1</translation>
    </message>
    <message>
        <source>The program “%1” was not found on PATH.</source>
        <translation>No se encontró el programa «%1» en PATH.</translation>
    </message>
    <message>
        <source>The program “%1” was not found, and only it can tell which package it runs.</source>
        <translation>No se encontró el programa «%1», y solo él puede indicar qué paquete ejecuta.</translation>
    </message>
    <message>
        <source>The program “npm” was not found beside %1 or on PATH.</source>
        <translation>No se encontró el programa «npm» junto a %1 ni en PATH.</translation>
    </message>
    <message>
        <source>The program's kernel calls itself gVisor.</source>
        <translation>El núcleo del programa dice ser gVisor.</translation>
    </message>
    <message>
        <source>The project %1 is not a folder.</source>
        <translation>El proyecto %1 no es una carpeta.</translation>
    </message>
    <message>
        <source>The project's build left no package.</source>
        <translation>La compilación del proyecto no generó ningún paquete.</translation>
    </message>
    <message>
        <source>The proxy answered with status %1.</source>
        <translation>El proxy respondió con el estado %1.</translation>
    </message>
    <message>
        <source>The proxy setting is not the address of an HTTP proxy.</source>
        <translation>El ajuste del proxy no es la dirección de un proxy HTTP.</translation>
    </message>
    <message>
        <source>The proxy was not changed, because its password is hidden.</source>
        <translation>No se cambió el proxy porque su contraseña está oculta.</translation>
    </message>
    <message>
        <source>The publisher gives no reason for using the network.</source>
        <translation>El editor no da ningún motivo para usar la red.</translation>
    </message>
    <message>
        <source>The publisher gives no reason.</source>
        <translation>El editor no da ningún motivo.</translation>
    </message>
    <message>
        <source>The publisher says: %1</source>
        <translation>Según el editor: %1</translation>
    </message>
    <message>
        <source>The redirect address %1 is not on this computer.</source>
        <translation>La dirección de redirección %1 no está en este equipo.</translation>
    </message>
    <message>
        <source>The registry gives no SHA-256 for its bundle.</source>
        <translation>El Registro MCP no da el SHA-256 de su bundle.</translation>
    </message>
    <message>
        <source>The registry has no server with such a name.</source>
        <translation>El Registro MCP no tiene ningún servidor con ese nombre.</translation>
    </message>
    <message>
        <source>The registry has withdrawn it.</source>
        <translation>El Registro MCP lo ha retirado.</translation>
    </message>
    <message>
        <source>The registry lists no package for it.</source>
        <translation>El Registro MCP no lista ningún paquete para él.</translation>
    </message>
    <message>
        <source>The repository has no folder “%1”.</source>
        <translation>El repositorio no tiene ninguna carpeta «%1».</translation>
    </message>
    <message>
        <source>The result appears here.</source>
        <translation>El resultado aparece aquí.</translation>
    </message>
    <message>
        <source>The root is private and read-only, and its %1 mounts have the planned flags.</source>
        <translation>La raíz es privada y de solo lectura, y sus %1 montajes tienen las opciones previstas.</translation>
    </message>
    <message>
        <source>The rule is the administrator's.</source>
        <translation>La regla es del administrador.</translation>
    </message>
    <message>
        <source>The rules on file names and the journal would not hold for “%1”. Only single files can be granted, for reading.</source>
        <translation>Las reglas sobre nombres de archivo y el diario no se cumplirían con «%1». Solo pueden concederse archivos sueltos, para lectura.</translation>
    </message>
    <message>
        <source>The rules on file names would not hold in a linked folder.</source>
        <translation>Las reglas sobre nombres de archivo no se cumplirían en una carpeta vinculada.</translation>
    </message>
    <message>
        <source>The run %1 was killed, but has not ended yet.</source>
        <translation>Se forzó el fin de la ejecución %1, pero aún no ha terminado.</translation>
    </message>
    <message>
        <source>The run had opened these files for writing, so they may be incomplete: %1. “glovebox changes” shows what can be undone.</source>
        <translation>La ejecución había abierto estos archivos para escribir, así que pueden estar incompletos: %1. «glovebox changes» muestra lo que se puede deshacer.</translation>
    </message>
    <message>
        <source>The run has ended.</source>
        <translation>La ejecución ha finalizado.</translation>
    </message>
    <message numerus="yes">
        <source>The run has used its budget of %n connections.</source>
        <translation>
            <numerusform>La ejecución agotó su cupo de %n conexión.</numerusform>
            <numerusform>La ejecución agotó su cupo de %n conexiones.</numerusform>
        </translation>
    </message>
    <message>
        <source>The run is ended when a sample has more than %1 processes and threads.</source>
        <translation>La ejecución finaliza cuando una muestra tiene más de %1 procesos e hilos.</translation>
    </message>
    <message>
        <source>The run is ended when a sample is over %1.</source>
        <translation>La ejecución finaliza cuando una muestra supera %1.</translation>
    </message>
    <message>
        <source>The run is ended when its private files take more than %1.</source>
        <translation>La ejecución finaliza cuando sus archivos privados ocupan más de %1.</translation>
    </message>
    <message>
        <source>The run is over.</source>
        <translation>La ejecución ha terminado.</translation>
    </message>
    <message>
        <source>The run is paused while it is over %1% of a core.</source>
        <translation>La ejecución se pausa mientras supere el %1% de un núcleo.</translation>
    </message>
    <message>
        <source>The run reached its memory limit as its sandbox was being built.</source>
        <translation>La ejecución alcanzó su límite de memoria mientras se creaba su sandbox.</translation>
    </message>
    <message>
        <source>The run that is shown</source>
        <translation>La ejecución que se muestra</translation>
    </message>
    <message>
        <source>The run was ended at its CPU time limit of %1.</source>
        <translation>La ejecución finalizó al alcanzar su límite de tiempo de CPU de %1.</translation>
    </message>
    <message>
        <source>The run was ended at its budget of %1 opens in granted folders.</source>
        <translation>La ejecución finalizó al agotar su cupo de aperturas en carpetas concedidas (%1).</translation>
    </message>
    <message>
        <source>The run was ended at its disk limit of %1.</source>
        <translation>La ejecución finalizó al alcanzar su límite de disco de %1.</translation>
    </message>
    <message>
        <source>The run was ended at its file size limit of %1.</source>
        <translation>La ejecución finalizó al alcanzar su límite de tamaño de archivo de %1.</translation>
    </message>
    <message>
        <source>The run was ended at its limit of %1 processes and threads.</source>
        <translation>La ejecución finalizó al alcanzar su límite de procesos e hilos (%1).</translation>
    </message>
    <message>
        <source>The run was ended at its memory limit of %1.</source>
        <translation>La ejecución finalizó al alcanzar su límite de memoria de %1.</translation>
    </message>
    <message>
        <source>The run was ended at its timeout of %1.</source>
        <translation>La ejecución finalizó al alcanzar su tiempo límite de %1.</translation>
    </message>
    <message>
        <source>The run was ended at its write budget of %1.</source>
        <translation>La ejecución finalizó al agotar su cupo de escritura de %1.</translation>
    </message>
    <message>
        <source>The run was ended because its client left.</source>
        <translation>La ejecución finalizó porque su cliente se desconectó.</translation>
    </message>
    <message>
        <source>The run was ended because its log could not be written.</source>
        <translation>La ejecución finalizó porque no se pudo escribir su registro.</translation>
    </message>
    <message>
        <source>The run was ended because its tool could not be started.</source>
        <translation>La ejecución finalizó porque no se pudo iniciar su herramienta.</translation>
    </message>
    <message>
        <source>The run was ended because its tool was put in quarantine.</source>
        <translation>La ejecución finalizó porque su herramienta se puso en cuarentena.</translation>
    </message>
    <message>
        <source>The run was ended by the kill switch.</source>
        <translation>La parada de emergencia finalizó la ejecución.</translation>
    </message>
    <message>
        <source>The run was stopped.</source>
        <translation>La ejecución se detuvo.</translation>
    </message>
    <message>
        <source>The same, with Cilium's policies for the names of hosts</source>
        <translation>Lo mismo, con políticas de Cilium para los nombres de host</translation>
    </message>
    <message>
        <source>The sandbox contained code in %1: %2</source>
        <translation>El sandbox contuvo código en %1: %2</translation>
    </message>
    <message>
        <source>The sandbox does not work on this computer.</source>
        <translation>El sandbox no funciona en este equipo.</translation>
    </message>
    <message>
        <source>The sandbox works on this computer.</source>
        <translation>El sandbox funciona en este equipo.</translation>
    </message>
    <message>
        <source>The sandbox works only in part on this computer.</source>
        <translation>El sandbox solo funciona en parte en este equipo.</translation>
    </message>
    <message numerus="yes">
        <source>The sandbox works, but %n servers run without it.</source>
        <translation>
            <numerusform>El sandbox funciona, pero %n servidor se ejecuta sin él.</numerusform>
            <numerusform>El sandbox funciona, pero %n servidores se ejecutan sin él.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The sandbox works, but %n tools cannot start.</source>
        <translation>
            <numerusform>El sandbox funciona, pero %n herramienta no puede iniciarse.</numerusform>
            <numerusform>El sandbox funciona, pero %n herramientas no pueden iniciarse.</numerusform>
        </translation>
    </message>
    <message>
        <source>The secret could not be stored. %1</source>
        <translation>No se pudo guardar el secreto. %1</translation>
    </message>
    <message>
        <source>The secrets of “%1” could not be read, so nothing shows that the file would be free of them.</source>
        <translation>No se pudieron leer los secretos de «%1», así que nada demuestra que el archivo no los contendría.</translation>
    </message>
    <message>
        <source>The server asks for a token that is for %1, and not for itself.</source>
        <translation>El servidor solicita un token que es para %1, y no para sí mismo.</translation>
    </message>
    <message>
        <source>The server has newer data than the tool “%1”, which is running.</source>
        <translation>El servidor tiene datos más recientes que la herramienta «%1», que está en ejecución.</translation>
    </message>
    <message>
        <source>The server has refused a new token too.</source>
        <translation>El servidor también ha rechazado un token nuevo.</translation>
    </message>
    <message>
        <source>The server is busy, and asks for %1 s</source>
        <translation>El servidor está ocupado y pide esperar %1 s</translation>
    </message>
    <message>
        <source>The server is of type “uv”, and has no pyproject.toml.</source>
        <translation>El servidor es de tipo «uv» y no tiene pyproject.toml.</translation>
    </message>
    <message>
        <source>The server reached for this, and nothing says that it is its own.</source>
        <translation>El servidor intentó acceder a esto, y nada indica que sea suyo.</translation>
    </message>
    <message>
        <source>The server rejected “initialize” after a restart.</source>
        <translation>El servidor rechazó «initialize» tras un reinicio.</translation>
    </message>
    <message>
        <source>The server wants its messages sent to %1, which is another site.</source>
        <translation>El servidor quiere que sus mensajes se envíen a %1, que es otro sitio.</translation>
    </message>
    <message>
        <source>The server's data cannot be copied to %1, which leads through a link.</source>
        <translation>Los datos del servidor no se pueden copiar a %1, que pasa por un enlace.</translation>
    </message>
    <message>
        <source>The servers that your AI clients start.</source>
        <translation>Los servidores que inician sus clientes de IA.</translation>
    </message>
    <message>
        <source>The setting %1 is now “%2”</source>
        <translation>El ajuste %1 es ahora «%2»</translation>
    </message>
    <message>
        <source>The setting “%1” cannot be “%2”.</source>
        <translation>El ajuste «%1» no puede ser «%2».</translation>
    </message>
    <message>
        <source>The setting “%1” is a secret.</source>
        <translation>El ajuste «%1» es un secreto.</translation>
    </message>
    <message>
        <source>The setting “%1” seems to hold a credential, so it is listed as a secret, without its value.</source>
        <translation>El ajuste «%1» parece contener una credencial, así que figura como secreto, sin su valor.</translation>
    </message>
    <message>
        <source>The settings in %1 are not valid.</source>
        <translation>Los ajustes de %1 no son válidos.</translation>
    </message>
    <message>
        <source>The settings of a log-in cannot be sent to the server.</source>
        <translation>Los ajustes de un inicio de sesión no se pueden enviar al servidor.</translation>
    </message>
    <message>
        <source>The stand-in for %1 was sent to %2</source>
        <translation>El sustituto de %1 se envió a %2</translation>
    </message>
    <message>
        <source>The system gives no random numbers.</source>
        <translation>El sistema no proporciona números aleatorios.</translation>
    </message>
    <message>
        <source>The system's language</source>
        <translation>El idioma del sistema</translation>
    </message>
    <message>
        <source>The text of the arguments</source>
        <translation>El texto de los argumentos</translation>
    </message>
    <message>
        <source>The tool answered with an error: %1</source>
        <translation>La herramienta respondió con un error: %1</translation>
    </message>
    <message>
        <source>The tool asks for %1.</source>
        <translation>La herramienta solicita %1.</translation>
    </message>
    <message>
        <source>The tool asks its client for input, which Glovebox cannot give.</source>
        <translation>La herramienta pide datos a su cliente, y Glovebox no puede dárselos.</translation>
    </message>
    <message>
        <source>The tool can make that service do whatever you can, outside the sandbox.</source>
        <translation>La herramienta puede hacer que ese servicio haga todo lo que usted puede, fuera del sandbox.</translation>
    </message>
    <message>
        <source>The tool can read it, and send it wherever it may connect.</source>
        <translation>La herramienta puede leerlo y enviarlo a cualquier sitio al que pueda conectarse.</translation>
    </message>
    <message>
        <source>The tool can send all that it can read to anybody.</source>
        <translation>La herramienta puede enviar a cualquiera todo lo que pueda leer.</translation>
    </message>
    <message>
        <source>The tool depends on “%1”, which is not a package of the index and has to be built.</source>
        <translation>La herramienta depende de «%1», que no es un paquete del índice y tiene que compilarse.</translation>
    </message>
    <message>
        <source>The tool did not accept Glovebox in the place of %1: %2.</source>
        <translation>La herramienta no aceptó a Glovebox en lugar de %1: %2.</translation>
    </message>
    <message>
        <source>The tool did not answer.</source>
        <translation>La herramienta no respondió.</translation>
    </message>
    <message>
        <source>The tool ended without answering.</source>
        <translation>La herramienta terminó sin responder.</translation>
    </message>
    <message>
        <source>The tool exited with status %1.</source>
        <translation>La herramienta terminó con el estado %1.</translation>
    </message>
    <message>
        <source>The tool gets a stand-in. The value goes only to %1, in the header “%2”.</source>
        <translation>La herramienta recibe un sustituto. El valor solo va a %1, en la cabecera «%2».</translation>
    </message>
    <message>
        <source>The tool gets a stand-in. The value goes only to %1, in the query key “%2”.</source>
        <translation>La herramienta recibe un sustituto. El valor solo va a %1, en el parámetro de consulta «%2».</translation>
    </message>
    <message>
        <source>The tool had given up by the time it was allowed.</source>
        <translation>La herramienta ya había desistido cuando se permitió.</translation>
    </message>
    <message>
        <source>The tool has more than %1 definitions.</source>
        <translation>La herramienta tiene más de %1 definiciones.</translation>
    </message>
    <message>
        <source>The tool has more than %1 files.</source>
        <translation>La herramienta tiene más de %1 archivos.</translation>
    </message>
    <message>
        <source>The tool has no such limit of its own, so nothing was revoked.</source>
        <translation>La herramienta no tiene ese límite propio, así que no se revocó nada.</translation>
    </message>
    <message>
        <source>The tool has not been granted %1, and a binding grants nothing.</source>
        <translation>A la herramienta no se le ha concedido %1, y una asociación no concede nada.</translation>
    </message>
    <message>
        <source>The tool has not finished with it</source>
        <translation>La herramienta no ha terminado con él</translation>
    </message>
    <message>
        <source>The tool has not finished with it. Its earlier content is in %1</source>
        <translation>La herramienta no ha terminado con él. Su contenido anterior está en %1</translation>
    </message>
    <message>
        <source>The tool has only a stand-in for its secret “%1”, and sent that to %2 in a place that the secret is not bound to. The user can see the binding with: glovebox info %3</source>
        <translation>La herramienta solo tiene un sustituto de su secreto «%1», y lo envió a %2 en un lugar al que el secreto no está asociado. El usuario puede ver la asociación con: glovebox info %3</translation>
    </message>
    <message numerus="yes">
        <source>The tool has reached its rate limit of %n calls a minute.</source>
        <translation>
            <numerusform>La herramienta alcanzó su límite de %n llamada por minuto.</numerusform>
            <numerusform>La herramienta alcanzó su límite de %n llamadas por minuto.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tool is in quarantine, so what it saved stays in %1.</source>
        <translation>La herramienta está en cuarentena, así que lo que guardó permanece en %1.</translation>
    </message>
    <message>
        <source>The tool is not listening on that port.</source>
        <translation>La herramienta no escucha en ese puerto.</translation>
    </message>
    <message>
        <source>The tool is read-only in Glovebox, and “%1” does not declare that it only reads.</source>
        <translation>La herramienta es de solo lectura en Glovebox, y «%1» no declara que solo lea.</translation>
    </message>
    <message>
        <source>The tool is read-only, so it can only read this.</source>
        <translation>La herramienta es de solo lectura, así que solo puede leer esto.</translation>
    </message>
    <message>
        <source>The tool is starting</source>
        <translation>La herramienta se está iniciando</translation>
    </message>
    <message>
        <source>The tool lists nothing called “%1”.</source>
        <translation>La herramienta no lista nada llamado «%1».</translation>
    </message>
    <message>
        <source>The tool needs this to start.</source>
        <translation>La herramienta lo necesita para iniciarse.</translation>
    </message>
    <message>
        <source>The tool no longer gets the secret, but it could not be deleted. %1</source>
        <translation>La herramienta ya no recibe el secreto, pero no se pudo eliminar. %1</translation>
    </message>
    <message>
        <source>The tool offers nothing of this kind.</source>
        <translation>La herramienta no ofrece nada de este tipo.</translation>
    </message>
    <message>
        <source>The tool reaches its ports on localhost directly, so those connections may go unrecorded.</source>
        <translation>La herramienta llega directamente a sus puertos de localhost, así que esas conexiones pueden quedar sin registrar.</translation>
    </message>
    <message>
        <source>The tool sent nothing, so nothing was dialled.</source>
        <translation>La herramienta no envió nada, así que no se estableció la conexión.</translation>
    </message>
    <message>
        <source>The tool speaks only revisions of MCP that Glovebox does not: %1.</source>
        <translation>La herramienta solo usa revisiones de MCP que Glovebox no conoce: %1.</translation>
    </message>
    <message>
        <source>The tool started, but did not answer “initialize”.</source>
        <translation>La herramienta se inició, pero no respondió a «initialize».</translation>
    </message>
    <message>
        <source>The tool wants to run on %1, which is not a program of the system's.</source>
        <translation>La herramienta quiere ejecutarse con %1, que no es un programa del sistema.</translation>
    </message>
    <message>
        <source>The tool was ended by signal %1.</source>
        <translation>La señal %1 finalizó la herramienta.</translation>
    </message>
    <message>
        <source>The tool was started before this host had rules on requests.</source>
        <translation>La herramienta se inició antes de que este host tuviera reglas de solicitudes.</translation>
    </message>
    <message>
        <source>The tool was stopped to take up a change</source>
        <translation>La herramienta se detuvo para aplicar un cambio</translation>
    </message>
    <message>
        <source>The tool was stopped while idle</source>
        <translation>La herramienta se detuvo por inactividad</translation>
    </message>
    <message>
        <source>The tool “%1”, which it was to share, was not installed.</source>
        <translation>No se instaló la herramienta «%1», que iba a compartir.</translation>
    </message>
    <message>
        <source>The tool's answer</source>
        <translation>La respuesta de la herramienta</translation>
    </message>
    <message>
        <source>The tool's client is registered with %1, and the server now names %2.</source>
        <translation>El cliente de la herramienta está registrado en %1, y el servidor ahora indica %2.</translation>
    </message>
    <message>
        <source>The tool's entry point, %1, is missing.</source>
        <translation>Falta el punto de entrada de la herramienta, %1.</translation>
    </message>
    <message>
        <source>The tool's files are not those that were installed: %1</source>
        <translation>Los archivos de la herramienta no son los que se instalaron: %1</translation>
    </message>
    <message>
        <source>The tool's files take more than %1.</source>
        <translation>Los archivos de la herramienta ocupan más de %1.</translation>
    </message>
    <message>
        <source>The tool's list of %1 does not end.</source>
        <translation>La lista de %1 de la herramienta no termina.</translation>
    </message>
    <message>
        <source>The tool's manifest binds “%1” in a way that cannot be read.</source>
        <translation>El manifiesto de la herramienta asocia «%1» de una forma que no se puede leer.</translation>
    </message>
    <message>
        <source>The tool's name</source>
        <translation>El nombre de la herramienta</translation>
    </message>
    <message>
        <source>The tool's parent is process 1, which ends with the supervisor and takes the tree with it.</source>
        <translation>El padre de la herramienta es el proceso 1, que termina con el supervisor y se lleva consigo todo el árbol.</translation>
    </message>
    <message>
        <source>The tool's pyproject.toml is not valid at line %1: %2.</source>
        <translation>El pyproject.toml de la herramienta no es válido en la línea %1: %2.</translation>
    </message>
    <message>
        <source>The tool's pyproject.toml names sources of its own for its packages.</source>
        <translation>El pyproject.toml de la herramienta indica fuentes propias para sus paquetes.</translation>
    </message>
    <message>
        <source>The tool's result is not an object.</source>
        <translation>El resultado de la herramienta no es un objeto.</translation>
    </message>
    <message>
        <source>The tool's word</source>
        <translation>Según la herramienta</translation>
    </message>
    <message>
        <source>The trash has no such action.</source>
        <translation>La papelera no tiene esa acción.</translation>
    </message>
    <message>
        <source>The trash has nothing called “%1”.</source>
        <translation>En la papelera no hay nada llamado «%1».</translation>
    </message>
    <message>
        <source>The trash is empty.</source>
        <translation>La papelera está vacía.</translation>
    </message>
    <message>
        <source>The two versions' functions could not be compared.</source>
        <translation>No se pudieron comparar las funciones de las dos versiones.</translation>
    </message>
    <message>
        <source>The user can change that in the Glovebox window, or with “glovebox configure %1 --argument”.</source>
        <translation>El usuario puede cambiarlo en la ventana de Glovebox, o con «glovebox configure %1 --argument».</translation>
    </message>
    <message>
        <source>The user can change that in the Glovebox window, or with: glovebox configure %1 --read-only off</source>
        <translation>El usuario puede cambiarlo en la ventana de Glovebox, o con: glovebox configure %1 --read-only off</translation>
    </message>
    <message>
        <source>The user can open Glovebox or run “glovebox answer”, or allow the function with “glovebox configure”.</source>
        <translation>El usuario puede abrir Glovebox o ejecutar «glovebox answer», o permitir la función con «glovebox configure».</translation>
    </message>
    <message>
        <source>The user can open Glovebox or run “glovebox answer”.</source>
        <translation>El usuario puede abrir Glovebox o ejecutar «glovebox answer».</translation>
    </message>
    <message>
        <source>The user can review the change in the Glovebox window, or with: glovebox approve %1</source>
        <translation>El usuario puede revisar el cambio en la ventana de Glovebox o con: glovebox approve %1</translation>
    </message>
    <message>
        <source>The user can switch it on in the Glovebox window, or with “glovebox configure %1 --function”.</source>
        <translation>El usuario puede activarla en la ventana de Glovebox o con «glovebox configure %1 --function».</translation>
    </message>
    <message>
        <source>The user did not allow this call of “%1”.</source>
        <translation>El usuario no permitió esta llamada a «%1».</translation>
    </message>
    <message>
        <source>The user does not let this tool connect to %1.</source>
        <translation>El usuario no permite que esta herramienta se conecte a %1.</translation>
    </message>
    <message>
        <source>The user wants to be asked about such a call, and there is nobody to ask.</source>
        <translation>El usuario quiere que se le pregunte por una llamada así, y no hay a quién preguntar.</translation>
    </message>
    <message>
        <source>The user wants to be asked before each call of “%1”, and there is nobody to ask.</source>
        <translation>El usuario quiere que se le pregunte antes de cada llamada a «%1», y no hay nadie a quien preguntar.</translation>
    </message>
    <message>
        <source>The user wants to see each call of this function, and these arguments cannot be shown faithfully.</source>
        <translation>El usuario quiere ver cada llamada a esta función, y estos argumentos no se pueden mostrar fielmente.</translation>
    </message>
    <message>
        <source>The variables in %1 are left out.</source>
        <translation>Se omiten las variables de %1.</translation>
    </message>
    <message>
        <source>The variables in %1 could not be read, so each needs a grant of its own.</source>
        <translation>No se pudieron leer las variables de %1, así que cada una necesita su propio permiso.</translation>
    </message>
    <message>
        <source>The whole address</source>
        <translation>La dirección completa</translation>
    </message>
    <message>
        <source>The window's colours</source>
        <translation>Los colores de la ventana</translation>
    </message>
    <message>
        <source>The “%1” on PATH starts no such program.</source>
        <translation>El «%1» del PATH no inicia ningún programa de ese tipo.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Then protect it again.</source>
        <translation>Luego vuelva a protegerlo.</translation>
    </message>
    <message>
        <source>There are more: glovebox search %1 --cursor=%2</source>
        <translation>Hay más: glovebox search %1 --cursor=%2</translation>
    </message>
    <message>
        <source>There are no secrets.</source>
        <translation>No hay secretos.</translation>
    </message>
    <message>
        <source>There are no such events.</source>
        <translation>No hay eventos de ese tipo.</translation>
    </message>
    <message>
        <source>There is no command to wrap.</source>
        <translation>No hay ningún comando que envolver.</translation>
    </message>
    <message>
        <source>There is no log of a run “%1”.</source>
        <translation>No hay registro de una ejecución «%1».</translation>
    </message>
    <message>
        <source>There is no preset “%1”.</source>
        <translation>No existe el preajuste «%1».</translation>
    </message>
    <message>
        <source>There is no rule called “%1”.</source>
        <translation>No hay ninguna regla llamada «%1».</translation>
    </message>
    <message>
        <source>There is no rule “%1”.</source>
        <translation>No hay ninguna regla «%1».</translation>
    </message>
    <message>
        <source>There is no such change left to undo.</source>
        <translation>No queda ningún cambio así por deshacer.</translation>
    </message>
    <message>
        <source>There is no theme “%1”.</source>
        <translation>No existe el tema «%1».</translation>
    </message>
    <message>
        <source>There is no user or group “%1”.</source>
        <translation>No existe el usuario o grupo «%1».</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>No hay nada que cambiar.</translation>
    </message>
    <message>
        <source>There is nothing to change. If you fixed this machine a moment ago, log in again.</source>
        <translation>No hay nada que cambiar. Si acaba de corregir este equipo, vuelva a iniciar sesión.</translation>
    </message>
    <message>
        <source>There is nothing to suggest. Requests are recorded for a host that has a bound secret or a rule, so begin with one that allows all: * HOST/**</source>
        <translation>No hay nada que sugerir. Las solicitudes se registran en los hosts con un secreto vinculado o una regla, así que empiece por una que lo permita todo: * HOST/**</translation>
    </message>
    <message>
        <source>There was nothing to change.</source>
        <translation>No había nada que cambiar.</translation>
    </message>
    <message>
        <source>These Events as &amp;CSV…</source>
        <translation>Estos eventos como &amp;CSV…</translation>
    </message>
    <message>
        <source>These Events as &amp;JSON Lines…</source>
        <translation>Estos eventos como &amp;JSON Lines…</translation>
    </message>
    <message>
        <source>These are installed with it: %1.</source>
        <translation>También se instalan estos: %1.</translation>
    </message>
    <message>
        <source>These are set in %1.</source>
        <translation>Esto se define en %1.</translation>
    </message>
    <message>
        <source>These become secrets: %1.</source>
        <translation>Pasan a ser secretos: %1.</translation>
    </message>
    <message>
        <source>These changes are made as root, for every user.</source>
        <translation>Estos cambios se hacen como root, para todos los usuarios.</translation>
    </message>
    <message>
        <source>These changes are made as root, for every user:</source>
        <translation>Estos cambios se hacen como root, para todos los usuarios:</translation>
    </message>
    <message>
        <source>These entries were seen earlier.</source>
        <translation>Estas entradas se vieron anteriormente.</translation>
    </message>
    <message>
        <source>These files stay in %1, because other programs could run or obey them: %2.</source>
        <translation>Estos archivos permanecen en %1, porque otros programas podrían ejecutarlos u obedecerlos: %2.</translation>
    </message>
    <message>
        <source>These hosts (%1)</source>
        <translation>Estos hosts (%1)</translation>
    </message>
    <message>
        <source>These may still run as before Protect, until their client is restarted: %1.</source>
        <translation>Estos pueden seguir ejecutándose como antes de Proteger hasta que se reinicie su cliente: %1.</translation>
    </message>
    <message>
        <source>These move out of the file and become secrets: %1.</source>
        <translation>Esto sale del archivo y pasa a ser secreto: %1.</translation>
    </message>
    <message>
        <source>These permissions follow its documentation. The server itself was not run.</source>
        <translation>Estos permisos siguen su documentación. El servidor en sí no se ejecutó.</translation>
    </message>
    <message>
        <source>These secrets are still to be set:</source>
        <translation>Quedan por definir estos secretos:</translation>
    </message>
    <message>
        <source>These secrets are still to be set: %1</source>
        <translation>Quedan por definir estos secretos: %1</translation>
    </message>
    <message>
        <source>These were installed with it: %1.</source>
        <translation>También se instalaron estos: %1.</translation>
    </message>
    <message>
        <source>They appear here, and are pinned, when the tool is first used.</source>
        <translation>Aparecen aquí, y se fijan, la primera vez que se usa la herramienta.</translation>
    </message>
    <message>
        <source>They can make code look other than it is, or carry words meant for the model alone.</source>
        <translation>Pueden hacer que el código parezca otra cosa, o llevar palabras destinadas solo al modelo.</translation>
    </message>
    <message>
        <source>They run in a sandbox. Press Install again to go without them.</source>
        <translation>Se ejecutan en un sandbox. Pulse Instalar de nuevo para prescindir de ellos.</translation>
    </message>
    <message>
        <source>They were altered, or encrypted with another key.</source>
        <translation>Se alteraron o se cifraron con otra clave.</translation>
    </message>
    <message>
        <source>They were not run. If it needs them, install it with --allow-scripts.</source>
        <translation>No se ejecutaron. Si los necesita, instálela con --allow-scripts.</translation>
    </message>
    <message>
        <source>This Python cannot make a virtual environment with pip.</source>
        <translation>Este Python no puede crear un entorno virtual con pip.</translation>
    </message>
    <message>
        <source>This also applies to a call without that member.</source>
        <translation>Esto también se aplica a una llamada sin ese campo.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>This cannot be undone. That something was erased is recorded, and what remains can still be verified. Runs in progress are kept.</source>
        <translation>Esto no se puede deshacer. Queda constancia de que se borró algo, y lo restante aún puede verificarse. Las ejecuciones en curso se conservan.</translation>
    </message>
    <message>
        <source>This client can no longer start it.</source>
        <translation>Este cliente ya no puede iniciarla.</translation>
    </message>
    <message>
        <source>This computer has been asleep.</source>
        <translation>Este equipo ha estado en reposo.</translation>
    </message>
    <message>
        <source>This file, in place of the clients' usual ones</source>
        <translation>Este archivo, en vez de los habituales de los clientes</translation>
    </message>
    <message>
        <source>This has more than %1 entries.</source>
        <translation>Esto tiene más de %1 entradas.</translation>
    </message>
    <message>
        <source>This holds keys or passwords.</source>
        <translation>Esto contiene claves o contraseñas.</translation>
    </message>
    <message>
        <source>This holds sockets or pipes, through which the tool may be able to steer other programs.</source>
        <translation>Esto contiene sockets o tuberías, con los que la herramienta podría controlar otros programas.</translation>
    </message>
    <message>
        <source>This is a folder, so it allows every program in it.</source>
        <translation>Es una carpeta, así que permite todos los programas que contiene.</translation>
    </message>
    <message>
        <source>This is all of your files, apart from known folders of keys and passwords.</source>
        <translation>Son todos sus archivos, salvo las carpetas conocidas de claves y contraseñas.</translation>
    </message>
    <message>
        <source>This is on your own computer or network, where services often ask for no password.</source>
        <translation>Esto está en su propio equipo o red, donde los servicios a menudo no piden contraseña.</translation>
    </message>
    <message>
        <source>This is what the file asks for.</source>
        <translation>Esto es lo que solicita el archivo.</translation>
    </message>
    <message>
        <source>This kernel cannot stop a connection to a socket that lies inside a granted folder. That takes Landlock ABI 9.</source>
        <translation>Este kernel no puede impedir una conexión a un socket situado dentro de una carpeta concedida. Para eso hace falta Landlock ABI 9.</translation>
    </message>
    <message>
        <source>This kernel has no Landlock.</source>
        <translation>Este kernel no tiene Landlock.</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>This machine cannot hold a tool to this. The Doctor page says why.</source>
        <translation>Este equipo no puede imponérselo a una herramienta. La página Diagnóstico explica por qué.</translation>
    </message>
    <message>
        <source>This machine does not have cgroup v2 at %1.</source>
        <translation>Este equipo no tiene cgroup v2 en %1.</translation>
    </message>
    <message>
        <source>This makes a new one: glovebox update %1</source>
        <translation>Esto crea uno nuevo: glovebox update %1</translation>
    </message>
    <message>
        <source>This must be %1.</source>
        <translation>Esto debe ser %1.</translation>
    </message>
    <message>
        <source>This project's files, in place of the user's</source>
        <translation>Los archivos de este proyecto, en vez de los del usuario</translation>
    </message>
    <message>
        <source>This run's user namespace is not yours, so Glovebox cannot see the tool's open files. They are not counted, deleted ones escape the watched limits, and a write budget is not applied.</source>
        <translation>El espacio de nombres de usuario de esta ejecución no es suyo, así que Glovebox no ve los archivos abiertos de la herramienta. No se cuentan, los eliminados escapan a los límites vigilados y no se aplica el cupo de escritura.</translation>
    </message>
    <message>
        <source>This system cannot record them.</source>
        <translation>Este sistema no puede registrarlos.</translation>
    </message>
    <message>
        <source>This system does not tell which files a tool uses, so none are recorded, and no opens are counted.</source>
        <translation>Este sistema no informa de qué archivos usa una herramienta, así que no se registra ninguno ni se cuentan las aperturas.</translation>
    </message>
    <message>
        <source>This system gives each run the same process ids, so the locks and temporary files of two runs may collide.</source>
        <translation>Este sistema da a cada ejecución los mismos identificadores de proceso, así que los bloqueos y archivos temporales de dos ejecuciones pueden entrar en conflicto.</translation>
    </message>
    <message>
        <source>This system has no such control.</source>
        <translation>Este sistema no tiene ese control.</translation>
    </message>
    <message>
        <source>This tool cannot start.</source>
        <translation>Esta herramienta no puede iniciarse.</translation>
    </message>
    <message>
        <source>This tool has none.</source>
        <translation>Esta herramienta no tiene ninguno.</translation>
    </message>
    <message>
        <source>This tool is disabled.</source>
        <translation>Esta herramienta está desactivada.</translation>
    </message>
    <message>
        <source>This tool is in quarantine. No client can start it.</source>
        <translation>Esta herramienta está en cuarentena. Ningún cliente puede iniciarla.</translation>
    </message>
    <message>
        <source>This tool is read-only in Glovebox, and %1 is not known to only read. The user can change that with: glovebox configure %2 --read-only off</source>
        <translation>Esta herramienta es de solo lectura en Glovebox, y no consta que %1 solo lea. El usuario puede cambiarlo con: glovebox configure %2 --read-only off</translation>
    </message>
    <message>
        <source>This tool is read-only in Glovebox, so it cannot change %1. The user can change that with: glovebox configure %2 --read-only off</source>
        <translation>Esta herramienta es de solo lectura en Glovebox, así que no puede cambiar %1. El usuario puede cambiarlo con: glovebox configure %2 --read-only off</translation>
    </message>
    <message>
        <source>This tool now describes itself differently.</source>
        <translation>Esta herramienta se describe ahora de otra forma.</translation>
    </message>
    <message>
        <source>This tool raised an alert.</source>
        <translation>Esta herramienta generó una alerta.</translation>
    </message>
    <message>
        <source>This version has been withdrawn.</source>
        <translation>Esta versión ha sido retirada.</translation>
    </message>
    <message>
        <source>This version is deprecated.</source>
        <translation>Esta versión está obsoleta.</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Hilos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Time for a call</source>
        <translation>Tiempo por llamada</translation>
    </message>
    <message>
        <source>Time for a run</source>
        <translation>Tiempo por ejecución</translation>
    </message>
    <message>
        <source>Time for the run: %1. Time for a call: %2.</source>
        <translation>Tiempo para la ejecución: %1. Tiempo por llamada: %2.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>To break the chain: %1.</source>
        <translation>Para romper la cadena: %1.</translation>
    </message>
    <message>
        <source>To build a native module takes a C++ compiler, make, Python and the headers of Node.</source>
        <translation>Para compilar un módulo nativo hacen falta un compilador de C++, make, Python y las cabeceras de Node.</translation>
    </message>
    <message>
        <source>To find its data, the server needs the variable %1=%2, which does not belong in a shared file.</source>
        <translation>Para encontrar sus datos, el servidor necesita la variable %1=%2, que no debe ir en un archivo compartido.</translation>
    </message>
    <message>
        <source>To go ahead without being asked, add --yes.</source>
        <translation>Para continuar sin que se le pregunte, añada --yes.</translation>
    </message>
    <message>
        <source>To log in as a client takes its id and its secret.</source>
        <translation>Para iniciar sesión como cliente hacen falta su ID y su secreto.</translation>
    </message>
    <message>
        <source>To run them, in a sandbox: glovebox update %1 %2 --allow-scripts</source>
        <translation>Para ejecutarlos, en un sandbox: glovebox update %1 %2 --allow-scripts</translation>
    </message>
    <message>
        <source>To take it now: glovebox update %1 --fresh</source>
        <translation>Para tomarla ahora: glovebox update %1 --fresh</translation>
    </message>
    <message>
        <source>To update them: glovebox update --all</source>
        <translation>Para actualizarlas: glovebox update --all</translation>
    </message>
    <message>
        <source>Tokens from any tool are turned back in this one's arguments. Its results are hidden too.</source>
        <translation>Los tokens de cualquier herramienta se restituyen en los argumentos de esta. También se ocultan en sus resultados.</translation>
    </message>
    <message>
        <source>Tokens in its arguments are turned back into addresses and numbers.</source>
        <translation>Los tokens de sus argumentos vuelven a convertirse en direcciones y números.</translation>
    </message>
    <message>
        <source>Too many calls are under way.</source>
        <translation>Hay demasiadas llamadas en curso.</translation>
    </message>
    <message>
        <source>Too many calls are waiting for the user.</source>
        <translation>Hay demasiadas llamadas esperando al usuario.</translation>
    </message>
    <message>
        <source>Too many connections to the proxy have sent no request.</source>
        <translation>Demasiadas conexiones al proxy no han enviado ninguna solicitud.</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>Demasiados archivos abiertos</translation>
    </message>
    <message>
        <source>Too many requests are waiting for their answers.</source>
        <translation>Hay demasiadas solicitudes esperando respuesta.</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Herramienta</translation>
    </message>
    <message>
        <source>Tool can read it</source>
        <translation>La herramienta lo ve</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Tools and commands run on gVisor's kernel</source>
        <translation>Las herramientas y los comandos se ejecutan en el núcleo de gVisor</translation>
    </message>
    <message>
        <source>Tools can start again.</source>
        <translation>Las herramientas pueden volver a iniciarse.</translation>
    </message>
    <message>
        <source>Tools imported: %1 of %2.</source>
        <translation>Herramientas importadas: %1 de %2.</translation>
    </message>
    <message>
        <source>Tools' names, between commas. The arguments of their calls are stored, encrypted.</source>
        <translation>Nombres de herramientas, separados por comas. Los argumentos de sus llamadas se guardan cifrados.</translation>
    </message>
    <message>
        <source>Total CPU time</source>
        <translation>Tiempo total de CPU</translation>
    </message>
    <message>
        <source>Touched 48 MiB, with %1 and with %2.</source>
        <translation>Se ocuparon 48 MiB, con %1 y con %2.</translation>
    </message>
    <message>
        <source>Trash</source>
        <translation>Papelera</translation>
    </message>
    <message>
        <source>Trials of creating a process and of executing a program were refused.</source>
        <translation>Se rechazaron las pruebas de crear un proceso y de ejecutar un programa.</translation>
    </message>
    <message>
        <source>Try A&amp;gain</source>
        <translation>Re&amp;intentar</translation>
    </message>
    <message>
        <source>Try again and give an administrator's password.</source>
        <translation>Inténtelo de nuevo e introduzca la contraseña de un administrador.</translation>
    </message>
    <message>
        <source>Try again later, or end the call with “glovebox stop %1”.</source>
        <translation>Inténtelo más tarde, o termine la llamada con «glovebox stop %1».</translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>Inténtelo más tarde.</translation>
    </message>
    <message>
        <source>Try again once it has restarted.</source>
        <translation>Inténtelo de nuevo cuando se haya reiniciado.</translation>
    </message>
    <message>
        <source>Try again without --verbose.</source>
        <translation>Inténtelo de nuevo sin --verbose.</translation>
    </message>
    <message>
        <source>Try each server out and show the proposal, and no more</source>
        <translation>Probar cada servidor y mostrar la propuesta, nada más</translation>
    </message>
    <message>
        <source>Trying</source>
        <translation>Probando</translation>
    </message>
    <message>
        <source>Trying each control, once allowed and once forbidden…</source>
        <translation>Probando cada control, una vez con permiso y otra sin él…</translation>
    </message>
    <message>
        <source>Trying each server out</source>
        <translation>Probando cada servidor</translation>
    </message>
    <message>
        <source>Trying it out</source>
        <translation>Probándolo</translation>
    </message>
    <message>
        <source>Two tools are called “%1”.</source>
        <translation>Hay dos herramientas llamadas «%1».</translation>
    </message>
    <message>
        <source>Type it again, or rename what it names.</source>
        <translation>Vuelva a escribirlo o cambie el nombre de lo que designa.</translation>
    </message>
    <message>
        <source>Type one of those.</source>
        <translation>Escriba una de esas respuestas.</translation>
    </message>
    <message>
        <source>Type one of those. Add “read-only” to let it change nothing.</source>
        <translation>Escriba una de esas respuestas. Añada «read-only» para que no pueda cambiar nada.</translation>
    </message>
    <message>
        <source>Type the password in place of “…”.</source>
        <translation>Escriba la contraseña en lugar de «…».</translation>
    </message>
    <message>
        <source>USED</source>
        <translation>USOS</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>No disponible</translation>
    </message>
    <message>
        <source>Under gVisor: %1</source>
        <translation>Con gVisor: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undo Its Whole &amp;Run</source>
        <translation>Deshacer toda su &amp;ejecución</translation>
    </message>
    <message>
        <source>Undo Run…</source>
        <translation>Deshacer ejecución…</translation>
    </message>
    <message>
        <source>Undo This &amp;Call</source>
        <translation>Deshacer esta &amp;llamada</translation>
    </message>
    <message>
        <source>Undo these changes?</source>
        <translation>¿Deshacer estos cambios?</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Deshecho</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Deshecho: %1</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Deshacer…</translation>
    </message>
    <message>
        <source>Unload and remove %1.</source>
        <translation>Desactivar y quitar %1.</translation>
    </message>
    <message>
        <source>Unlock the keychain, and try again.</source>
        <translation>Desbloquee el llavero e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Unlock the keychain, or stop recording arguments in Glovebox's settings.</source>
        <translation>Desbloquee el llavero o deje de registrar argumentos en los ajustes de Glovebox.</translation>
    </message>
    <message>
        <source>Unlock your keychain and empty the trash, or add --force to leave the secret in the keychain.</source>
        <translation>Desbloquee su llavero y vacíe la papelera, o añada --force para dejar el secreto en el llavero.</translation>
    </message>
    <message>
        <source>Unlock your keychain or, if the secret is lost, put its value into the entry in the place of %1.</source>
        <translation>Desbloquee su llavero o, si el secreto se ha perdido, ponga su valor en la entrada en lugar de %1.</translation>
    </message>
    <message>
        <source>Unlock your keychain, or choose another backup.</source>
        <translation>Desbloquee su llavero o elija otra copia de seguridad.</translation>
    </message>
    <message>
        <source>Unlock your keychain, or delete %1 to begin again with new tokens.</source>
        <translation>Desbloquee su llavero, o elimine %1 para empezar de nuevo con otros tokens.</translation>
    </message>
    <message>
        <source>Unlock your keychain, or log in again.</source>
        <translation>Desbloquee su llavero o vuelva a iniciar sesión.</translation>
    </message>
    <message>
        <source>Unlock your keychain, or set the secret again: %1</source>
        <translation>Desbloquee su llavero o vuelva a definir el secreto: %1</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>Descomprimiendo</translation>
    </message>
    <message>
        <source>Unprotected</source>
        <translation>Sin proteger</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Sin verificar</translation>
    </message>
    <message>
        <source>Unverified: it runs whatever is in %1 when it starts.</source>
        <translation>Sin verificar: ejecuta lo que haya en %1 al iniciarse.</translation>
    </message>
    <message>
        <source>Up to date, at %1</source>
        <translation>Al día, en %1</translation>
    </message>
    <message>
        <source>Update</source>
        <comment>noun</comment>
        <translation>Actualización</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>Actualizar %1</translation>
    </message>
    <message>
        <source>Update %1, or install the server with Glovebox and add it to the client.</source>
        <translation>Actualice %1, o instale el servidor con Glovebox y añádalo al cliente.</translation>
    </message>
    <message>
        <source>Update Glovebox, or ask the tool's publisher for a manifest that it can read.</source>
        <translation>Actualice Glovebox o pida al editor de la herramienta un manifiesto que pueda leer.</translation>
    </message>
    <message>
        <source>Update Glovebox.</source>
        <translation>Actualice Glovebox.</translation>
    </message>
    <message>
        <source>Update Glovebox. An AI client may still be able to use the tool.</source>
        <translation>Actualice Glovebox. Puede que un cliente de IA sí pueda usar la herramienta.</translation>
    </message>
    <message>
        <source>Update Glovebox. The file was left as it is.</source>
        <translation>Actualice Glovebox. El archivo se dejó como estaba.</translation>
    </message>
    <message>
        <source>Update every tool, each by itself</source>
        <translation>Actualizar todas las herramientas, cada una por separado</translation>
    </message>
    <message>
        <source>Update it again.</source>
        <translation>Vuelva a actualizarla.</translation>
    </message>
    <message>
        <source>Update it, or install the server with Glovebox and add it to the client.</source>
        <translation>Actualícelo, o instale el servidor con Glovebox y añádalo al cliente.</translation>
    </message>
    <message>
        <source>Update that tool by itself.</source>
        <translation>Actualice esa herramienta por separado.</translation>
    </message>
    <message>
        <source>Update, export or import</source>
        <translation>Actualizar, exportar o importar</translation>
    </message>
    <message>
        <source>Updated to %1.</source>
        <translation>Actualizada a %1.</translation>
    </message>
    <message>
        <source>Updated. To go back: glovebox rollback %1</source>
        <translation>Actualizada. Para volver atrás: glovebox rollback %1</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>Actualizaciones</translation>
    </message>
    <message>
        <source>Updating</source>
        <translation>Actualizando</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Use %1 Instead…</source>
        <translation>Sustituir por %1…</translation>
    </message>
    <message>
        <source>Use a version of it that serves over standard input and output.</source>
        <translation>Use una versión que sirva por la entrada y salida estándar.</translation>
    </message>
    <message>
        <source>Use far above a tool's habit</source>
        <translation>Uso muy superior al habitual</translation>
    </message>
    <message>
        <source>Use the secret “%1”</source>
        <translation>Usar el secreto «%1»</translation>
    </message>
    <message>
        <source>Use this function from an AI client.</source>
        <translation>Use esta función desde un cliente de IA.</translation>
    </message>
    <message>
        <source>Use up to %1 letters, digits, dots, dashes and underscores, and begin with a letter or digit.</source>
        <translation>Use hasta %1 letras, dígitos, puntos, guiones y guiones bajos, y empiece por una letra o un dígito.</translation>
    </message>
    <message>
        <source>Use yarn 2 or later, or start the server with npx.</source>
        <translation>Use yarn 2 o posterior, o inicie el servidor con npx.</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Usado</translation>
    </message>
    <message>
        <source>User namespaces are switched off here (%1 is 0). %2</source>
        <translation>Los espacios de nombres de usuario están desactivados aquí (%1 es 0). %2</translation>
    </message>
    <message>
        <source>VERSION</source>
        <translation>VERSIÓN</translation>
    </message>
    <message>
        <source>Value (not shown):</source>
        <translation>Valor (no se muestra):</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Verified: every file is as it was installed.</source>
        <translation>Verificado: todos los archivos están como se instalaron.</translation>
    </message>
    <message>
        <source>Verify Its Files</source>
        <translation>Verificar sus archivos</translation>
    </message>
    <message>
        <source>Verifying the logs…</source>
        <translation>Verificando los registros…</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Version %1 is installed from %2, which is what %3 would run.</source>
        <translation>Se instala la versión %1 desde %2, que es la que ejecutaría %3.</translation>
    </message>
    <message>
        <source>Version %1 of %2 comes only as source, and building it runs its code.</source>
        <translation>La versión %1 de %2 solo se distribuye como código fuente, y al compilarla se ejecuta su código.</translation>
    </message>
    <message>
        <source>Version %1 stays in use. </source>
        <translation>Se sigue usando la versión %1. </translation>
    </message>
    <message>
        <source>Version %1 waits until it is %2 old.</source>
        <translation>La versión %1 espera a tener %2 de antigüedad.</translation>
    </message>
    <message>
        <source>Version %1 was installed and started under these permissions. Its calls need its service, and were not tried.</source>
        <translation>La versión %1 se instaló e inició con estos permisos. Sus llamadas necesitan su servicio y no se probaron.</translation>
    </message>
    <message>
        <source>Version %1 was installed, started and called under these permissions. Any online service was a mock.</source>
        <translation>La versión %1 se instaló, se inició y recibió llamadas con estos permisos. Todo servicio en línea era simulado.</translation>
    </message>
    <message>
        <source>Version %1 was left out, as it was less than %2 old. To take it, update with fresh releases (“--fresh”).</source>
        <translation>Se omitió la versión %1, pues tenía menos de %2. Para tomarla, actualice con versiones recientes («--fresh»).</translation>
    </message>
    <message>
        <source>Version %1 · %2</source>
        <translation>Versión %1 · %2</translation>
    </message>
    <message>
        <source>Version %1 → %2</source>
        <translation>Versión %1 → %2</translation>
    </message>
    <message>
        <source>Version Restored</source>
        <translation>Versión restaurada</translation>
    </message>
    <message>
        <source>Visit that address.</source>
        <translation>Visite esa dirección.</translation>
    </message>
    <message>
        <source>Visit this address:</source>
        <translation>Visite esta dirección:</translation>
    </message>
    <message>
        <source>WHAT HAPPENED</source>
        <translation>QUÉ OCURRIÓ</translation>
    </message>
    <message>
        <source>Wait a moment. The user can raise it with “glovebox configure %1 --rate”.</source>
        <translation>Espere un momento. El usuario puede aumentarlo con «glovebox configure %1 --rate».</translation>
    </message>
    <message>
        <source>Wait for their answers, and send this one again.</source>
        <translation>Espere sus respuestas y vuelva a enviar esta.</translation>
    </message>
    <message>
        <source>Wait for their answers.</source>
        <translation>Espere sus respuestas.</translation>
    </message>
    <message>
        <source>Wait, or take fresh releases too.</source>
        <translation>Espere, o tome también versiones recientes.</translation>
    </message>
    <message>
        <source>Wait, or take fresh releases with “--fresh”.</source>
        <translation>Espere, o tome versiones recientes con «--fresh».</translation>
    </message>
    <message>
        <source>Waited, with %1 and with %2.</source>
        <translation>Se esperó, con %1 y con %2.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Esperando</translation>
    </message>
    <message>
        <source>Waiting for the browser</source>
        <translation>Esperando al navegador</translation>
    </message>
    <message>
        <source>Waiting for the keychain…</source>
        <translation>Esperando al llavero…</translation>
    </message>
    <message>
        <source>Waiting for the tool to list what it offers.</source>
        <translation>Esperando a que la herramienta liste lo que ofrece.</translation>
    </message>
    <message>
        <source>Waiting for the tool…</source>
        <translation>Esperando a la herramienta…</translation>
    </message>
    <message>
        <source>Waiting for tools' questions. Ctrl+C ends this.</source>
        <translation>Esperando preguntas de las herramientas. Pulse Ctrl+C para terminar.</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>Espera su respuesta</translation>
    </message>
    <message>
        <source>Waiting for your keychain, which may ask for its password</source>
        <translation>Esperando a su llavero, que puede pedir su contraseña</translation>
    </message>
    <message>
        <source>Waiting for your review</source>
        <translation>Pendiente de su revisión</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Advertencia</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Advertencia: %1</translation>
    </message>
    <message>
        <source>Warning: %1: %2</source>
        <translation>Advertencia: %1: %2</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Advertencias</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>Vigilado</translation>
    </message>
    <message>
        <source>Well-known servers, each with the least that it needs. You can also drop a tool's file or folder here.</source>
        <translation>Servidores conocidos, cada uno con lo mínimo que necesita. También puede soltar aquí el archivo o la carpeta de una herramienta.</translation>
    </message>
    <message>
        <source>What Protect did</source>
        <translation>Lo que hizo Proteger</translation>
    </message>
    <message>
        <source>What a call creates, changes, renames or deletes in a granted folder appears here, and can be undone.</source>
        <translation>Lo que una llamada crea, cambia, renombra o elimina en una carpeta concedida aparece aquí y se puede deshacer.</translation>
    </message>
    <message>
        <source>What cannot be</source>
        <translation>Lo que no se puede custodiar</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Qué cambia</translation>
    </message>
    <message>
        <source>What every run did and was refused, whoever started it.</source>
        <translation>Lo que hizo cada ejecución y lo que se le rechazó, la iniciara quien la iniciara.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Qué ocurrió</translation>
    </message>
    <message>
        <source>What is guarded</source>
        <translation>Lo que se custodia</translation>
    </message>
    <message>
        <source>What is new or changed is withheld from clients until you approve it.</source>
        <translation>Lo nuevo o modificado no llega a los clientes hasta que usted lo apruebe.</translation>
    </message>
    <message>
        <source>What is there now is kept in the journal. A file that has changed since is left alone.</source>
        <translation>Lo que hay ahora se guarda en el diario. Un archivo que haya cambiado desde entonces se deja como está.</translation>
    </message>
    <message>
        <source>What is to become of the entries of “%1”?</source>
        <translation>¿Qué hacer con las entradas de «%1»?</translation>
    </message>
    <message>
        <source>What it does without</source>
        <translation>De qué prescinde</translation>
    </message>
    <message>
        <source>What it runs then cannot be read here. It stays in the sandbox.</source>
        <translation>Lo que ejecute así no se puede leer aquí. Se queda en el sandbox.</translation>
    </message>
    <message>
        <source>What it saved under Glovebox is now in %1.</source>
        <translation>Lo que guardó con Glovebox está ahora en %1.</translation>
    </message>
    <message>
        <source>What its replacement saved stays in %1.</source>
        <translation>Lo que guardó su reemplazo permanece en %1.</translation>
    </message>
    <message>
        <source>What may “%1” do in %2?</source>
        <translation>¿Qué puede hacer «%1» en %2?</translation>
    </message>
    <message>
        <source>What more it asks for</source>
        <translation>Qué más solicita</translation>
    </message>
    <message>
        <source>What starts it without Glovebox, after --</source>
        <translation>Lo que lo inicia sin Glovebox, después de --</translation>
    </message>
    <message>
        <source>What the client calls the server</source>
        <translation>Cómo llama el cliente al servidor</translation>
    </message>
    <message>
        <source>What the file does not bring along</source>
        <translation>Lo que el archivo no incluye</translation>
    </message>
    <message>
        <source>What the tool keeps only in memory is lost then.</source>
        <translation>Lo que la herramienta solo guarde en memoria se perderá.</translation>
    </message>
    <message>
        <source>What the tool prints beside its answers appears here.</source>
        <translation>Aquí aparece lo que la herramienta escribe aparte de sus respuestas.</translation>
    </message>
    <message>
        <source>What the tool writes here can later run outside the sandbox.</source>
        <translation>Lo que la herramienta escriba aquí puede ejecutarse después fuera del sandbox.</translation>
    </message>
    <message>
        <source>What the tool wrote is no longer there.</source>
        <translation>Lo que escribió la herramienta ya no está.</translation>
    </message>
    <message>
        <source>What this replaced is kept in %1</source>
        <translation>Lo que se reemplazó se guarda en %1</translation>
    </message>
    <message>
        <source>What to call the tool</source>
        <translation>Cómo llamar a la herramienta</translation>
    </message>
    <message>
        <source>What was granted for %1 is revoked:</source>
        <translation>Se revoca lo concedido para %1:</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>Qué va a cambiar</translation>
    </message>
    <message>
        <source>What you ask of the tool here is listed until you quit, and can be replayed.</source>
        <translation>Lo que pida aquí a la herramienta se lista hasta que salga, y se puede repetir.</translation>
    </message>
    <message>
        <source>What “glovebox export” wrote</source>
        <translation>Lo que escribió «glovebox export»</translation>
    </message>
    <message>
        <source>When a tool is refused something or hits a limit, even while this window is closed.</source>
        <translation>Cuando a una herramienta se le rechaza algo o alcanza un límite, aunque esta ventana esté cerrada.</translation>
    </message>
    <message>
        <source>Where a stranger's text could send your data out</source>
        <translation>Dónde el texto de un desconocido podría enviar sus datos fuera</translation>
    </message>
    <message>
        <source>Where that control fails, the tool can read and change all that you can.</source>
        <translation>Si ese control falla, la herramienta puede leer y cambiar todo lo que usted puede.</translation>
    </message>
    <message>
        <source>Where that control fails, the tool can send all that it can read to anybody.</source>
        <translation>Si ese control falla, la herramienta puede enviar a cualquiera todo lo que puede leer.</translation>
    </message>
    <message>
        <source>Where the sandbox falls short</source>
        <translation>Donde el sandbox se queda corto</translation>
    </message>
    <message>
        <source>Where the sandbox falls short, for installs and new tools</source>
        <translation>Donde el sandbox se queda corto, para instalaciones y herramientas nuevas</translation>
    </message>
    <message>
        <source>Where tools come from</source>
        <translation>De dónde vienen las herramientas</translation>
    </message>
    <message>
        <source>Where two versions differed, the other is kept as %1.</source>
        <translation>Donde había dos versiones distintas, la otra se conserva como %1.</translation>
    </message>
    <message>
        <source>Where “%1” may go</source>
        <translation>Adónde puede ir «%1»</translation>
    </message>
    <message>
        <source>Which client's entry this is; “glovebox clients” writes it</source>
        <translation>De qué cliente es esta entrada; lo escribe «glovebox clients»</translation>
    </message>
    <message>
        <source>Which to start, if it has several programs</source>
        <translation>Cuál iniciar, si tiene varios programas</translation>
    </message>
    <message>
        <source>While the tool runs, here or for an AI client, this page shows what it uses.</source>
        <translation>Mientras la herramienta se ejecuta, aquí o para un cliente de IA, esta página muestra lo que consume.</translation>
    </message>
    <message>
        <source>With all of your files and tokens in reach: %1.</source>
        <translation>Con todos sus archivos y tokens al alcance: %1.</translation>
    </message>
    <message>
        <source>With clients</source>
        <translation>Con los clientes</translation>
    </message>
    <message>
        <source>With that it got further, and it also asks for:</source>
        <translation>Con eso llegó más lejos, y además solicita:</translation>
    </message>
    <message>
        <source>With the engine's socket it can do all that root can.</source>
        <translation>Con el socket del motor puede hacer todo lo que root.</translation>
    </message>
    <message>
        <source>With “%1”, it asks to be taken for another request.</source>
        <translation>Con «%1», pide que se la tome por otra solicitud.</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retirada</translation>
    </message>
    <message>
        <source>Withhold definitions that change, until they are approved</source>
        <translation>Retener las definiciones que cambien hasta que se aprueben</translation>
    </message>
    <message>
        <source>Without this, the tool is not imported.</source>
        <translation>Sin esto, la herramienta no se importa.</translation>
    </message>
    <message>
        <source>Words to look for; none lists the whole catalogue</source>
        <translation>Palabras que buscar; si se omiten, se lista todo el catálogo</translation>
    </message>
    <message>
        <source>Work in %1</source>
        <translation>Trabajar en %1</translation>
    </message>
    <message>
        <source>Works with customers, payments, invoices and subscriptions.</source>
        <translation>Trabaja con clientes, pagos, facturas y suscripciones.</translation>
    </message>
    <message>
        <source>Works with projects, issues and merge requests.</source>
        <translation>Trabaja con proyectos, incidencias y solicitudes de fusión.</translation>
    </message>
    <message>
        <source>Works with repositories, issues and pull requests.</source>
        <translation>Trabaja con repositorios, incidencias y pull requests.</translation>
    </message>
    <message>
        <source>Works with stories, epics and iterations.</source>
        <translation>Trabaja con historias, épicas e iteraciones.</translation>
    </message>
    <message>
        <source>Write %1, which delegates the cpu, memory and pids controllers to each user from their next login, and have systemd reload.</source>
        <translation>Escribir %1, que delega los controladores cpu, memory y pids en cada usuario desde su próximo inicio de sesión, y recargar systemd.</translation>
    </message>
    <message>
        <source>Write FUNCTION.MEMBER=PATTERN, such as 'create_issue.repo=acme/*'.</source>
        <translation>Escriba FUNCIÓN.CAMPO=PATRÓN, como 'create_issue.repo=acme/*'.</translation>
    </message>
    <message>
        <source>Write HOST=ADDRESS, such as db.example.com=10.0.0.5.</source>
        <translation>Escriba HOST=DIRECCIÓN, como db.example.com=10.0.0.5.</translation>
    </message>
    <message>
        <source>Write KEY=VALUE, with one of: %1.</source>
        <translation>Escriba KEY=VALUE, con uno de: %1.</translation>
    </message>
    <message>
        <source>Write METHOD HOST[:PORT]/PATH, such as 'GET api.github.com/repos/acme/**'.</source>
        <translation>Escriba MÉTODO HOST[:PUERTO]/RUTA, como 'GET api.github.com/repos/acme/**'.</translation>
    </message>
    <message>
        <source>Write NAME=VALUE, with no space before the =.</source>
        <translation>Escriba NOMBRE=VALOR, sin espacio antes del =.</translation>
    </message>
    <message>
        <source>Write NAME=allow, NAME=ask or NAME=off.</source>
        <translation>Escriba NOMBRE=allow, NOMBRE=ask o NOMBRE=off.</translation>
    </message>
    <message>
        <source>Write YOUR-PATH:PATH-IN-IMAGE, with :ro after it for reading alone.</source>
        <translation>Escriba SU-RUTA:RUTA-EN-LA-IMAGEN, con :ro detrás para solo lectura.</translation>
    </message>
    <message>
        <source>Write [REGISTRY/]NAME[:TAG][@sha256:DIGEST], with the name in lower case.</source>
        <translation>Escriba [REGISTRY/]NAME[:TAG][@sha256:DIGEST], con el nombre en minúsculas.</translation>
    </message>
    <message>
        <source>Write a diagnostic log</source>
        <translation>Escribir un registro de diagnóstico</translation>
    </message>
    <message>
        <source>Write a host's own name or address, or *.DOMAIN.</source>
        <translation>Escriba el nombre o la dirección de un host, o *.DOMINIO.</translation>
    </message>
    <message>
        <source>Write a name such as api.example.com, with no scheme or path, or an address in full.</source>
        <translation>Escriba un nombre como api.example.com, sin esquema ni ruta, o una dirección completa.</translation>
    </message>
    <message>
        <source>Write a number and a unit, such as 3d or 12h, up to a year; or none.</source>
        <translation>Escriba un número y una unidad, como 3d o 12h, hasta un año; o none.</translation>
    </message>
    <message>
        <source>Write a number and a unit, such as 512M or 1.5G.</source>
        <translation>Escriba un número y una unidad, como 512M o 1.5G.</translation>
    </message>
    <message>
        <source>Write a number and a unit, such as 90s or 5m.</source>
        <translation>Escriba un número y una unidad, como 90s o 5m.</translation>
    </message>
    <message>
        <source>Write a number from 1 to 65535.</source>
        <translation>Escriba un número entre 1 y 65535.</translation>
    </message>
    <message>
        <source>Write a share of one core, such as 50% or 200%.</source>
        <translation>Escriba una proporción de un núcleo, como 50% o 200%.</translation>
    </message>
    <message>
        <source>Write a whole path, outside /proc, /dev and /sys.</source>
        <translation>Escriba una ruta completa, fuera de /proc, /dev y /sys.</translation>
    </message>
    <message>
        <source>Write and load %1, an AppArmor profile that lets Glovebox's launcher use user namespaces.</source>
        <translation>Escribir y cargar %1, un perfil de AppArmor que permite al lanzador de Glovebox usar espacios de nombres de usuario.</translation>
    </message>
    <message>
        <source>Write announce or ask.</source>
        <translation>Escriba announce o ask.</translation>
    </message>
    <message>
        <source>Write digits only, such as 256.</source>
        <translation>Escriba solo dígitos, como 256.</translation>
    </message>
    <message>
        <source>Write each member once, in the protocol's spelling, on one line.</source>
        <translation>Escriba cada miembro una vez, como lo escribe el protocolo y en una sola línea.</translation>
    </message>
    <message>
        <source>Write eager or on-demand.</source>
        <translation>Escriba eager u on-demand.</translation>
    </message>
    <message>
        <source>Write filesystem or network.</source>
        <translation>Escriba filesystem o network.</translation>
    </message>
    <message>
        <source>Write git+https://HOST/PATH, with @BRANCH, @TAG or @COMMIT and #subdirectory=FOLDER after it if you want them.</source>
        <translation>Escriba git+https://HOST/PATH, seguido de @BRANCH, @TAG o @COMMIT y de #subdirectory=FOLDER si los necesita.</translation>
    </message>
    <message>
        <source>Write hub:ORG/NAME@REF, where REF is a version, a commit or sha256:HEX.</source>
        <translation>Escriba hub:ORG/NAME@REF, donde REF es una versión, un commit o sha256:HEX.</translation>
    </message>
    <message>
        <source>Write it after --, as in “glovebox exec -- ls”.</source>
        <translation>Escríbalo después de --, como en «glovebox exec -- ls».</translation>
    </message>
    <message>
        <source>Write it as 2026-01-31, or 2026-01-31T18:00.</source>
        <translation>Escríbala como 2026-01-31 o 2026-01-31T18:00.</translation>
    </message>
    <message>
        <source>Write it as 2h, 7d, yesterday, 14:30 or 2026-12-24.</source>
        <translation>Escríbalo como 2h, 7d, yesterday, 14:30 o 2026-12-24.</translation>
    </message>
    <message>
        <source>Write it as 90d or 512M, or “none” for no bound.</source>
        <translation>Escríbalo como 90d o 512M, o «none» para no limitarlo.</translation>
    </message>
    <message>
        <source>Write it as memory=1G. “glovebox grant --help” lists the limits.</source>
        <translation>Escríbalo como memory=1G. «glovebox grant --help» lista los límites.</translation>
    </message>
    <message>
        <source>Write it as remote:https://HOST/PATH.</source>
        <translation>Escríbalo como remote:https://HOST/PATH.</translation>
    </message>
    <message>
        <source>Write it as the client's own documentation does, or edit it by hand.</source>
        <translation>Escríbalo como en la documentación del cliente o edítelo a mano.</translation>
    </message>
    <message>
        <source>Write it as “Name: value”, or give the name alone and set its value as a secret.</source>
        <translation>Escríbala como «Nombre: valor», o indique solo el nombre y defina su valor como secreto.</translation>
    </message>
    <message>
        <source>Write it as “glovebox search” shows it: registry:NAMESPACE/NAME[@VERSION].</source>
        <translation>Escríbalo como lo muestra «glovebox search»: registry:NAMESPACE/NAME[@VERSION].</translation>
    </message>
    <message>
        <source>Write it in the place of %1, in a copy of the file.</source>
        <translation>Escríbala en lugar de %1, en una copia del archivo.</translation>
    </message>
    <message>
        <source>Write it like %1.</source>
        <translation>Escríbalo como %1.</translation>
    </message>
    <message>
        <source>Write it out in full, without “&amp;”, “*”, “&lt;&lt;” or “!”.</source>
        <translation>Escríbalo completo, sin «&amp;», «*», «&lt;&lt;» ni «!».</translation>
    </message>
    <message>
        <source>Write it there, and not to standard output</source>
        <translation>Escribirlo ahí en vez de en la salida estándar</translation>
    </message>
    <message>
        <source>Write list, protect, restore, add, off, entry, refresh or backups.</source>
        <translation>Escriba list, protect, restore, add, off, entry, refresh o backups.</translation>
    </message>
    <message>
        <source>Write manifests for a cluster, of the tools that are images</source>
        <translation>Escribir manifiestos para un clúster, de las herramientas que son imágenes</translation>
    </message>
    <message>
        <source>Write native or gvisor.</source>
        <translation>Escriba native o gvisor.</translation>
    </message>
    <message>
        <source>Write npm:PACKAGE or npm:@SCOPE/PACKAGE, with @VERSION after it if you want one.</source>
        <translation>Escriba npm:PACKAGE o npm:@SCOPE/PACKAGE, seguido de @VERSION si quiere una concreta.</translation>
    </message>
    <message>
        <source>Write on or off.</source>
        <translation>Escriba on u off.</translation>
    </message>
    <message>
        <source>Write only “-e NAME” there, and the value in the entry's “env”.</source>
        <translation>Escriba allí solo «-e NAME», y el valor en «env» de la entrada.</translation>
    </message>
    <message>
        <source>Write pypi:PACKAGE, with ==VERSION after it if you want one.</source>
        <translation>Escriba pypi:PACKAGE, seguido de ==VERSION si quiere una concreta.</translation>
    </message>
    <message>
        <source>Write show, hide or restore.</source>
        <translation>Escriba show, hide o restore.</translation>
    </message>
    <message>
        <source>Write syslog, journal, tcp://HOST:PORT, udp://ADDRESS:PORT with an IPv4 address, or none.</source>
        <translation>Escriba syslog, journal, tcp://HOST:PORT, udp://ADDRESS:PORT con una dirección IPv4, o none.</translation>
    </message>
    <message>
        <source>Write system, light or dark.</source>
        <translation>Escriba system, light o dark.</translation>
    </message>
    <message>
        <source>Write that path as the entry's “command”.</source>
        <translation>Escriba esa ruta como «command» de la entrada.</translation>
    </message>
    <message>
        <source>Write the host into the entry, or protect it from a shell that has that variable.</source>
        <translation>Escriba el host en la entrada, o protéjala desde un shell que tenga esa variable.</translation>
    </message>
    <message>
        <source>Write the program's whole path as “command”, and its arguments as “args”.</source>
        <translation>Escriba la ruta completa del programa en «command» y sus argumentos en «args».</translation>
    </message>
    <message>
        <source>Write the value itself into the entry's “env”. Protect makes a secret of a token.</source>
        <translation>Escriba el valor mismo en el «env» de la entrada. Proteger convierte un token en un secreto.</translation>
    </message>
    <message>
        <source>Write them as {"name": "value"}.</source>
        <translation>Escríbalos como {"name": "value"}.</translation>
    </message>
    <message>
        <source>Write tools to one file, without their secrets</source>
        <translation>Escribir herramientas en un archivo, sin sus secretos</translation>
    </message>
    <message>
        <source>Write “glovebox clients %1 TOOL --client cursor”, or name the file with --config.</source>
        <translation>Escriba «glovebox clients %1 TOOL --client cursor» o indique el archivo con --config.</translation>
    </message>
    <message>
        <source>Write “glovebox clients backups --client cursor --show 1”, or name the file with --config.</source>
        <translation>Escriba «glovebox clients backups --client cursor --show 1» o indique el archivo con --config.</translation>
    </message>
    <message>
        <source>Write “glovebox wrap -- COMMAND”.</source>
        <translation>Escriba «glovebox wrap -- COMMAND».</translation>
    </message>
    <message>
        <source>Write “list”, “restore NAME”, or “empty” with or without a name.</source>
        <translation>Escriba «list», «restore NAME», o «empty» con o sin nombre.</translation>
    </message>
    <message>
        <source>Write “set” with or without --host, “bind” with it, or “list”, “unbind” or “unset” without it.</source>
        <translation>Escriba «set» con o sin --host, «bind» con esa opción, o «list», «unbind» o «unset» sin ella.</translation>
    </message>
    <message>
        <source>Written to grants</source>
        <translation>Escritura en lo concedido</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Escribir %1</translation>
    </message>
    <message>
        <source>Wrote 8 MiB, with %1 and with %2.</source>
        <translation>Se escribieron 8 MiB, con %1 y con %2.</translation>
    </message>
    <message>
        <source>You allowed %1</source>
        <translation>Usted permitió %1</translation>
    </message>
    <message>
        <source>You allowed install scripts. They run in a sandbox.</source>
        <translation>Usted permitió los scripts de instalación. Se ejecutan en un sandbox.</translation>
    </message>
    <message>
        <source>You are asked before a call that could send private data out</source>
        <translation>Se le pregunta antes de una llamada que pueda enviar datos privados fuera</translation>
    </message>
    <message>
        <source>You are asked once for each project that it is used in.</source>
        <translation>Se le pregunta una vez por cada proyecto en el que se usa.</translation>
    </message>
    <message>
        <source>You are asked once for each project, and a run sees only its own</source>
        <translation>Se le pregunta una vez por proyecto, y cada ejecución solo ve el suyo</translation>
    </message>
    <message>
        <source>You are asked when it tries one.</source>
        <translation>Se le preguntará cuando intente llegar a uno.</translation>
    </message>
    <message>
        <source>You denied %1</source>
        <translation>Usted denegó %1</translation>
    </message>
    <message>
        <source>You erased records. Runs: %1, others: %2</source>
        <translation>Usted borró registros. Ejecuciones: %1, otros: %2</translation>
    </message>
    <message>
        <source>You put it in quarantine.</source>
        <translation>Usted la puso en cuarentena.</translation>
    </message>
    <message>
        <source>You review where the tool came from, and what it asks for, before it starts.</source>
        <translation>Antes de que se inicie, usted revisa de dónde viene la herramienta y qué solicita.</translation>
    </message>
    <message>
        <source>You will be asked once for each project that it is used in.</source>
        <translation>Se le preguntará una vez por cada proyecto en el que se use.</translation>
    </message>
    <message>
        <source>Your AI client sees tokens in the place of e-mail addresses, telephone and card numbers.</source>
        <translation>Su cliente de IA ve tokens en lugar de direcciones de correo y números de teléfono y de tarjeta.</translation>
    </message>
    <message>
        <source>Your administrator %1.</source>
        <translation>Su administrador %1.</translation>
    </message>
    <message>
        <source>Your administrator allows at most %1.</source>
        <translation>Su administrador permite como máximo %1.</translation>
    </message>
    <message>
        <source>Your administrator keeps “%1” read-only.</source>
        <translation>Su administrador mantiene «%1» como de solo lectura.</translation>
    </message>
    <message>
        <source>Your answer is for those that are ticked. The others are denied.</source>
        <translation>Su respuesta vale para los marcados. Los demás se deniegan.</translation>
    </message>
    <message>
        <source>Your other processes</source>
        <translation>Sus otros procesos</translation>
    </message>
    <message>
        <source>Your private entry in %1 takes its place.</source>
        <translation>Su entrada privada en %1 ocupa su lugar.</translation>
    </message>
    <message>
        <source>Your private entry stays in %1, as it differs from the shared one.</source>
        <translation>Su entrada privada se queda en %1, pues difiere de la compartida.</translation>
    </message>
    <message>
        <source>Your uv.toml gives “uv pip” other indexes than uvx, so uv cannot be asked what uvx would run.</source>
        <translation>Su uv.toml da a «uv pip» índices distintos de los de uvx, así que no se puede preguntar a uv qué ejecutaría uvx.</translation>
    </message>
    <message>
        <source>a backslash has to be doubled</source>
        <translation>hay que duplicar una barra invertida</translation>
    </message>
    <message>
        <source>a character that is not percent-encoded</source>
        <translation>un carácter sin codificación porcentual</translation>
    </message>
    <message>
        <source>a closing quote is missing</source>
        <translation>faltan las comillas de cierre</translation>
    </message>
    <message>
        <source>a colon was expected</source>
        <translation>se esperaban dos puntos</translation>
    </message>
    <message>
        <source>a comma or “%1” was expected</source>
        <translation>se esperaba una coma o «%1»</translation>
    </message>
    <message>
        <source>a control character</source>
        <translation>un carácter de control</translation>
    </message>
    <message>
        <source>a list of at most %1 texts</source>
        <translation>una lista de %1 textos como máximo</translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation>una lista de textos</translation>
    </message>
    <message>
        <source>a name and a colon were expected</source>
        <translation>se esperaban un nombre y dos puntos</translation>
    </message>
    <message>
        <source>a name in double quotes was expected</source>
        <translation>se esperaba un nombre entre comillas dobles</translation>
    </message>
    <message>
        <source>a package's name, with its version and its digest</source>
        <translation>el nombre de un paquete, con su versión y su hash</translation>
    </message>
    <message>
        <source>a part of the image</source>
        <translation>una parte de la imagen</translation>
    </message>
    <message>
        <source>a path within the project</source>
        <translation>una ruta dentro del proyecto</translation>
    </message>
    <message>
        <source>a path within the tool's folder</source>
        <translation>una ruta dentro de la carpeta de la herramienta</translation>
    </message>
    <message>
        <source>a source, such as npm:PACKAGE</source>
        <translation>una fuente, como npm:PACKAGE</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>un texto</translation>
    </message>
    <message>
        <source>a text of at most %1 characters, without NUL</source>
        <translation>un texto de %1 caracteres como máximo, sin NUL</translation>
    </message>
    <message>
        <source>a tool that can write there can get at Glovebox, or make your computer run its code later.</source>
        <translation>una herramienta que escriba ahí puede manipular Glovebox o hacer que su equipo ejecute su código más adelante.</translation>
    </message>
    <message>
        <source>a value was expected</source>
        <translation>se esperaba un valor</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>un número entero entre 0 y %1</translation>
    </message>
    <message>
        <source>absolute paths, which “%1” is not</source>
        <translation>una lista de rutas absolutas, y «%1» no lo es</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>permitido</translation>
    </message>
    <message>
        <source>allowed, refused or failed</source>
        <translation>allowed, refused o failed</translation>
    </message>
    <message>
        <source>allows at most %1 for “%2”</source>
        <translation>permite como máximo %1 para «%2»</translation>
    </message>
    <message>
        <source>allows only tools whose origin a hub gives as %1</source>
        <translation>solo permite herramientas cuyo origen, según un hub, sea %1</translation>
    </message>
    <message>
        <source>an escape is not valid</source>
        <translation>una secuencia de escape no es válida</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objeto</translation>
    </message>
    <message>
        <source>an object has more than %1 members</source>
        <translation>un objeto tiene más de %1 miembros</translation>
    </message>
    <message>
        <source>another program keeps it locked</source>
        <translation>otro programa lo mantiene bloqueado</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>como máximo %1</translation>
    </message>
    <message>
        <source>at most %1 paths, each relative to the project</source>
        <translation>una lista de %1 rutas como máximo, relativas al proyecto</translation>
    </message>
    <message>
        <source>bound to a header or to a query key, not to both</source>
        <translation>una asociación a una cabecera o a un parámetro de consulta, no a ambos</translation>
    </message>
    <message>
        <source>bun takes the package from %1. npm, with which Glovebox installs, does not get it there.</source>
        <translation>bun obtiene el paquete de %1. npm, con el que instala Glovebox, no lo obtiene de ahí.</translation>
    </message>
    <message>
        <source>bytes that are not UTF-8</source>
        <translation>bytes que no son UTF-8</translation>
    </message>
    <message numerus="yes">
        <source>changed %Ln files</source>
        <translation>
            <numerusform>cambió %Ln archivo</numerusform>
            <numerusform>cambió %Ln archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>commit %1</source>
        <translation>commit %1</translation>
    </message>
    <message>
        <source>declared, because a placeholder names it</source>
        <translation>un ajuste declarado, porque un marcador lo nombra</translation>
    </message>
    <message>
        <source>does not allow tools from %1</source>
        <translation>no permite herramientas de %1</translation>
    </message>
    <message>
        <source>during %1</source>
        <translation>durante %1</translation>
    </message>
    <message>
        <source>ended: %1</source>
        <translation>finalizó: %1</translation>
    </message>
    <message>
        <source>failed, %1</source>
        <translation>falló, %1</translation>
    </message>
    <message>
        <source>forbids access to %1</source>
        <translation>prohíbe el acceso a %1</translation>
    </message>
    <message>
        <source>forbids connections to %1</source>
        <translation>prohíbe las conexiones a %1</translation>
    </message>
    <message>
        <source>further events: %L1</source>
        <translation>más eventos: %L1</translation>
    </message>
    <message>
        <source>gVisor is not installed, so nothing that needs it starts.</source>
        <translation>gVisor no está instalado, así que no se inicia nada que lo necesite.</translation>
    </message>
    <message>
        <source>gVisor runs only on Linux.</source>
        <translation>gVisor solo funciona en Linux.</translation>
    </message>
    <message>
        <source>git failed: %1</source>
        <translation>git falló: %1</translation>
    </message>
    <message>
        <source>git tracks its file, and a URL has no command to wrap.</source>
        <translation>git hace seguimiento de su archivo, y una URL no tiene ningún comando que envolver.</translation>
    </message>
    <message>
        <source>git tracks its file, and its entry works only on the computer where it was protected.</source>
        <translation>git hace seguimiento de su archivo, y su entrada solo funciona en el equipo donde se protegió.</translation>
    </message>
    <message>
        <source>git tracks its file, and values stand among the options of its container.</source>
        <translation>git sigue su archivo, y hay valores entre las opciones de su contenedor.</translation>
    </message>
    <message>
        <source>git tracks its file, so your teammates would get another server too.</source>
        <translation>git hace seguimiento de su archivo, así que sus compañeros también recibirían otro servidor.</translation>
    </message>
    <message>
        <source>git tracks this file, so it is left alone. A private entry of %1 takes its place, for you and that client alone.</source>
        <translation>git hace seguimiento de este archivo, así que no se toca. Una entrada privada de %1 ocupa su lugar, solo para usted y ese cliente.</translation>
    </message>
    <message>
        <source>git tracks this file, so the entry gets nothing of this computer's. Your teammates will need Glovebox on their PATH, and each approves the server once.</source>
        <translation>git hace seguimiento de este archivo, así que la entrada no incluye nada propio de este equipo. Sus compañeros necesitarán Glovebox en su PATH, y cada uno aprueba el servidor una vez.</translation>
    </message>
    <message>
        <source>glovebox: it was refused what “%1” would allow.</source>
        <translation>glovebox: se le rechazó algo que «%1» permitiría.</translation>
    </message>
    <message>
        <source>glovebox: warning: %1</source>
        <translation>glovebox: advertencia: %1</translation>
    </message>
    <message>
        <source>has a name that Windows does not allow</source>
        <translation>tiene un nombre que Windows no permite</translation>
    </message>
    <message>
        <source>has rules that would not hold through this gap</source>
        <translation>tiene reglas que no se cumplirían con esta brecha</translation>
    </message>
    <message>
        <source>http://USER:PASSWORD@HOST:PORT, kept in a file that only you can read. An empty field follows the environment, which AI clients seldom pass on; “none” does not.</source>
        <translation>http://USER:PASSWORD@HOST:PORT, guardado en un archivo que solo usted puede leer. Un campo vacío sigue al entorno, que los clientes de IA rara vez transmiten; «none» no lo sigue.</translation>
    </message>
    <message>
        <source>http://[USER:PASSWORD@]HOST:PORT, or - to read it from standard input</source>
        <translation>http://[USER:PASSWORD@]HOST:PORT, o - para leerlo de la entrada estándar</translation>
    </message>
    <message>
        <source>ids of controls, as “glovebox doctor” shows them, other than disk and timeout</source>
        <translation>ids de controles, tal como los muestra «glovebox doctor», salvo disk y timeout</translation>
    </message>
    <message>
        <source>inheritance</source>
        <translation>herencia</translation>
    </message>
    <message>
        <source>installed; a launch needs a password</source>
        <translation>instalado; cada inicio pide contraseña</translation>
    </message>
    <message>
        <source>installed; polkit allows launches</source>
        <translation>instalado; polkit permite los inicios</translation>
    </message>
    <message>
        <source>installed; polkit denies launches</source>
        <translation>instalado; polkit deniega los inicios</translation>
    </message>
    <message>
        <source>is a device, a pipe or a socket</source>
        <translation>es un dispositivo, una tubería o un socket</translation>
    </message>
    <message>
        <source>is a link to something outside it</source>
        <translation>es un enlace a algo externo</translation>
    </message>
    <message>
        <source>is a link, which cannot be installed on Windows</source>
        <translation>es un enlace, que no se puede instalar en Windows</translation>
    </message>
    <message>
        <source>is a link, which this format does not allow</source>
        <translation>es un enlace, algo que este formato no permite</translation>
    </message>
    <message>
        <source>is there twice</source>
        <translation>aparece dos veces</translation>
    </message>
    <message>
        <source>it cannot be written</source>
        <translation>no se puede escribir</translation>
    </message>
    <message>
        <source>it does not follow a ZIP file</source>
        <translation>no va detrás de un archivo ZIP</translation>
    </message>
    <message>
        <source>it does not match the bundle's content</source>
        <translation>no coincide con el contenido del bundle</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>termina antes de tiempo</translation>
    </message>
    <message>
        <source>it got no key</source>
        <translation>no obtuvo ninguna clave</translation>
    </message>
    <message>
        <source>it got the key</source>
        <translation>obtuvo la clave</translation>
    </message>
    <message>
        <source>it has more than %1 dots</source>
        <translation>tiene más de %1 puntos</translation>
    </message>
    <message>
        <source>it has more than %1 values</source>
        <translation>tiene más de %1 valores</translation>
    </message>
    <message>
        <source>it has reached the size that one run's log may have</source>
        <translation>alcanzó el tamaño máximo del registro de una ejecución</translation>
    </message>
    <message>
        <source>it holds the state of Glovebox or of your desktop session.</source>
        <translation>contiene el estado de Glovebox o de su sesión de escritorio.</translation>
    </message>
    <message>
        <source>it holds too much to be copied</source>
        <translation>contiene demasiado para copiarlo</translation>
    </message>
    <message>
        <source>it is cut off, or something follows it</source>
        <translation>está cortada o hay algo detrás</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep</source>
        <translation>tiene más de %1 niveles de anidación</translation>
    </message>
    <message>
        <source>it is not a detached PKCS#7 signature</source>
        <translation>no es una firma PKCS#7 separada</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>it is not wholly in the encoding that it begins with</source>
        <translation>no está por completo en la codificación con la que empieza</translation>
    </message>
    <message>
        <source>it lived on</source>
        <translation>siguió vivo</translation>
    </message>
    <message>
        <source>it was ended</source>
        <translation>fue finalizado</translation>
    </message>
    <message>
        <source>it would be too large or too deeply nested to be read again</source>
        <translation>sería demasiado grande o anidado para volver a leerlo</translation>
    </message>
    <message>
        <source>its head is not whole</source>
        <translation>su encabezado está incompleto</translation>
    </message>
    <message>
        <source>its length is wrong</source>
        <translation>su longitud es incorrecta</translation>
    </message>
    <message>
        <source>kernel.yama.ptrace_scope is above 1, so the tool can reach no host at all.</source>
        <translation>kernel.yama.ptrace_scope es mayor que 1, así que la herramienta no puede llegar a ningún host.</translation>
    </message>
    <message>
        <source>keyed by the names of variables</source>
        <translation>un objeto con nombres de variables como claves</translation>
    </message>
    <message>
        <source>kinds of source, or addresses with at most a * at their end, and “%1” is neither</source>
        <translation>tipos de origen, o direcciones con como máximo un * al final, y «%1» no es ni lo uno ni lo otro</translation>
    </message>
    <message>
        <source>lies beneath a file or a link</source>
        <translation>está bajo un archivo o un enlace</translation>
    </message>
    <message>
        <source>lies more than %1 folders deep</source>
        <translation>está a más de %1 carpetas de profundidad</translation>
    </message>
    <message>
        <source>lies outside it</source>
        <translation>queda fuera de él</translation>
    </message>
    <message>
        <source>linked, unverified</source>
        <translation>vinculada, sin verificar</translation>
    </message>
    <message>
        <source>list (the default), protect, restore, add, off, entry, refresh or backups</source>
        <translation>list (predeterminado), protect, restore, add, off, entry, refresh o backups</translation>
    </message>
    <message>
        <source>list (the default), restore or empty</source>
        <translation>list (predeterminado), restore o empty</translation>
    </message>
    <message>
        <source>make “%1” read-only</source>
        <translation>hacer «%1» de solo lectura</translation>
    </message>
    <message>
        <source>may be a link to something outside it</source>
        <translation>puede ser un enlace a algo externo</translation>
    </message>
    <message>
        <source>mount namespace</source>
        <translation>espacio de nombres de montaje</translation>
    </message>
    <message>
        <source>names or absolute paths, which “%1” is not</source>
        <translation>una lista de nombres o rutas absolutas, y «%1» no lo es</translation>
    </message>
    <message>
        <source>network namespace</source>
        <translation>espacio de nombres de red</translation>
    </message>
    <message>
        <source>network namespace, and a broker as its only way out</source>
        <translation>espacio de nombres de red, y un intermediario como única salida</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>no capabilities</source>
        <translation>sin capacidades</translation>
    </message>
    <message>
        <source>no hook was written</source>
        <translation>no se escribió ningún hook</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>no “/” at its start</source>
        <translation>un comienzo sin «/»</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>no encontrado</translation>
    </message>
    <message>
        <source>not in this kernel</source>
        <translation>no está en este kernel</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>no instalado</translation>
    </message>
    <message>
        <source>now</source>
        <translation>ahora</translation>
    </message>
    <message>
        <source>npm failed: %1</source>
        <translation>npm falló: %1</translation>
    </message>
    <message>
        <source>npm is at work</source>
        <translation>npm está trabajando</translation>
    </message>
    <message>
        <source>npm left no file of the package.</source>
        <translation>npm no dejó ningún archivo del paquete.</translation>
    </message>
    <message>
        <source>npm's registry</source>
        <translation>el registro de npm</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de %1</translation>
    </message>
    <message>
        <source>one of node, python, binary, uv</source>
        <translation>node, python, binary o uv</translation>
    </message>
    <message>
        <source>one of the values that “glovebox configure” takes for it</source>
        <translation>uno de los valores que «glovebox configure» admite para ello</translation>
    </message>
    <message>
        <source>paths at most %1 levels deep, which “%2” is not</source>
        <translation>una lista de rutas de %1 niveles como máximo, y «%2» no lo es</translation>
    </message>
    <message>
        <source>paths that begin with / or ~/, without wildcards or variables, and “%1” is not one</source>
        <translation>rutas que empiecen por / o ~/, sin comodines ni variables, y «%1» no lo es</translation>
    </message>
    <message>
        <source>paths without “..” or invisible characters, which “%1” is not</source>
        <translation>una lista de rutas sin «..» ni caracteres invisibles, y «%1» no lo es</translation>
    </message>
    <message>
        <source>polkit denies the use of the privileged helper.</source>
        <translation>polkit deniega el uso del auxiliar privilegiado.</translation>
    </message>
    <message>
        <source>present</source>
        <translation>un campo presente</translation>
    </message>
    <message>
        <source>present, as an object</source>
        <translation>un objeto, y estar presente</translation>
    </message>
    <message>
        <source>present, as text</source>
        <translation>un texto, y estar presente</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>rechazado</translation>
    </message>
    <message>
        <source>requires a bundle that a trusted publisher has signed</source>
        <translation>exige un bundle firmado por un editor de confianza</translation>
    </message>
    <message>
        <source>requires a hub's certification of level %1 or above</source>
        <translation>exige una certificación de un hub de nivel %1 o superior</translation>
    </message>
    <message>
        <source>requires a hub's score of %1 or above</source>
        <translation>exige una puntuación en un hub de %1 o más</translation>
    </message>
    <message>
        <source>requires gVisor</source>
        <translation>exige gVisor</translation>
    </message>
    <message>
        <source>requires releases that are at least %1 old</source>
        <translation>exige versiones con al menos %1 de antigüedad</translation>
    </message>
    <message>
        <source>requires that a tool's SHA-256 is given when it is installed</source>
        <translation>exige indicar el SHA-256 de una herramienta al instalarla</translation>
    </message>
    <message>
        <source>run, call, connection, file, refusal, answer, warning, change or incident</source>
        <translation>run, call, connection, file, refusal, answer, warning, change o incident</translation>
    </message>
    <message>
        <source>sampling</source>
        <translation>muestreo</translation>
    </message>
    <message>
        <source>sampling, and pausing the tree</source>
        <translation>muestreo y pausa del árbol de procesos</translation>
    </message>
    <message>
        <source>sampling; a size limit on each temporary folder</source>
        <translation>muestreo; un límite de tamaño en cada carpeta temporal</translation>
    </message>
    <message>
        <source>seccomp, and a file broker</source>
        <translation>seccomp y un intermediario de archivos</translation>
    </message>
    <message>
        <source>set takes the value from standard input</source>
        <translation>set toma el valor de la entrada estándar</translation>
    </message>
    <message>
        <source>set-user-id programs would work</source>
        <translation>los programas con bit setuid funcionarían</translation>
    </message>
    <message>
        <source>some of official, verified and community</source>
        <translation>una selección de official, verified y community</translation>
    </message>
    <message>
        <source>stdio or http</source>
        <translation>stdio o http</translation>
    </message>
    <message>
        <source>summary, verify, export, erase or prune; with none, the events are listed</source>
        <translation>summary, verify, export, erase o prune; si se omite, se listan los eventos</translation>
    </message>
    <message>
        <source>syslog, journal, udp://ADDRESS:PORT or tcp://HOST:PORT. The last two are not encrypted.</source>
        <translation>syslog, journal, udp://ADDRESS:PORT o tcp://HOST:PORT. Los dos últimos no van cifrados.</translation>
    </message>
    <message>
        <source>take “%1” from this client</source>
        <translation>quitar «%1» de este cliente</translation>
    </message>
    <message>
        <source>text without NUL characters</source>
        <translation>un texto sin caracteres NUL</translation>
    </message>
    <message>
        <source>the backup could not be encrypted</source>
        <translation>no se pudo cifrar la copia de seguridad</translation>
    </message>
    <message>
        <source>the connection ended</source>
        <translation>la conexión terminó</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>el predeterminado</translation>
    </message>
    <message>
        <source>the download's file</source>
        <translation>el archivo de la descarga</translation>
    </message>
    <message>
        <source>the hook was written</source>
        <translation>se escribió el hook</translation>
    </message>
    <message>
        <source>the launcher</source>
        <translation>el lanzador</translation>
    </message>
    <message>
        <source>the length of its body is in doubt</source>
        <translation>la longitud de su cuerpo es dudosa</translation>
    </message>
    <message>
        <source>the manifest of %1</source>
        <translation>manifiesto de %1</translation>
    </message>
    <message>
        <source>the name of a limit, such as “memory”</source>
        <translation>el nombre de un límite, como «memory»</translation>
    </message>
    <message>
        <source>the pins as they were exported</source>
        <translation>el conjunto de definiciones fijadas tal como se exportó</translation>
    </message>
    <message>
        <source>the privileged helper</source>
        <translation>el auxiliar privilegiado</translation>
    </message>
    <message>
        <source>the repository's host</source>
        <translation>el host del repositorio</translation>
    </message>
    <message>
        <source>the sandbox uses that path itself.</source>
        <translation>el propio sandbox usa esa ruta.</translation>
    </message>
    <message>
        <source>their digest differs.</source>
        <translation>su hash es distinto.</translation>
    </message>
    <message>
        <source>their folder is gone.</source>
        <translation>su carpeta ha desaparecido.</translation>
    </message>
    <message>
        <source>there is more after the end</source>
        <translation>hay algo más después del final</translation>
    </message>
    <message>
        <source>there is too little room for it</source>
        <translation>no hay espacio suficiente</translation>
    </message>
    <message>
        <source>through it a tool could reach other programs and devices.</source>
        <translation>por ahí una herramienta podría llegar a otros programas y dispositivos.</translation>
    </message>
    <message>
        <source>timers in the supervisor</source>
        <translation>temporizadores del supervisor</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>true or left out, where “signers” are listed</source>
        <translation>true u omitirse, si se indican «signers»</translation>
    </message>
    <message>
        <source>user, PID, IPC, UTS and cgroup namespaces</source>
        <translation>espacios de nombres de usuario, PID, IPC, UTS y cgroup</translation>
    </message>
    <message>
        <source>v2, in a delegated subtree</source>
        <translation>v2, en un subárbol delegado</translation>
    </message>
    <message>
        <source>v2, in a scope from the privileged helper</source>
        <translation>v2, en un scope del auxiliar privilegiado</translation>
    </message>
    <message>
        <source>v2, in a scope of the user's systemd</source>
        <translation>v2, en un scope del systemd del usuario</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>en espera</translation>
    </message>
    <message>
        <source>what it is copied from could not be read to its end</source>
        <translation>no se pudo leer hasta el final el origen de la copia</translation>
    </message>
    <message>
        <source>works: on its kernel a file and a new process were refused, until they were granted</source>
        <translation>funciona: en su núcleo se rechazaron un archivo y un proceso nuevo hasta que se concedieron</translation>
    </message>
    <message>
        <source>yarn did not name its registry.</source>
        <translation>yarn no indicó su registro.</translation>
    </message>
    <message>
        <source>“%1” asks before each call.</source>
        <translation>«%1» pregunta antes de cada llamada.</translation>
    </message>
    <message>
        <source>“%1” asks for:</source>
        <translation>«%1» solicita:</translation>
    </message>
    <message>
        <source>“%1” can send data out, and the client has used private data (%2) and strangers' text (%3).</source>
        <translation>«%1» puede enviar datos fuera, y el cliente ha usado datos privados (%2) y texto de desconocidos (%3).</translation>
    </message>
    <message>
        <source>“%1” cannot be held to what it names.</source>
        <translation>«%1» no puede limitarse a lo que nombra.</translation>
    </message>
    <message>
        <source>“%1” cannot be part of a git source.</source>
        <translation>«%1» no puede formar parte de una fuente de git.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a tool.</source>
        <translation>«%1» no puede ser el nombre de una herramienta.</translation>
    </message>
    <message>
        <source>“%1” could not be checked. %2</source>
        <translation>No se pudo comprobar «%1». %2</translation>
    </message>
    <message>
        <source>“%1” did not ask to open a page.</source>
        <translation>«%1» no solicitó abrir una página.</translation>
    </message>
    <message>
        <source>“%1” did something that you should look at.</source>
        <translation>«%1» hizo algo que usted debería revisar.</translation>
    </message>
    <message>
        <source>“%1” does not map a name to an address.</source>
        <translation>«%1» no asigna una dirección a un nombre.</translation>
    </message>
    <message>
        <source>“%1” does not name a package on a hub.</source>
        <translation>«%1» no designa un paquete de un hub.</translation>
    </message>
    <message>
        <source>“%1” does not name hosts that can be connected to.</source>
        <translation>«%1» no designa hosts a los que conectarse.</translation>
    </message>
    <message>
        <source>“%1” does not set a limit.</source>
        <translation>«%1» no define un límite.</translation>
    </message>
    <message>
        <source>“%1” does not set one of the tool's settings.</source>
        <translation>«%1» no define ningún ajuste de la herramienta.</translation>
    </message>
    <message>
        <source>“%1” failed before its log-in was done.</source>
        <translation>«%1» falló antes de completar su inicio de sesión.</translation>
    </message>
    <message>
        <source>“%1” falls under the rule %2.</source>
        <translation>«%1» entra en la regla %2.</translation>
    </message>
    <message>
        <source>“%1” gets its settings from its entry in %2, and they hold a token or depend on that client or folder.</source>
        <translation>«%1» obtiene sus ajustes de su entrada en %2, y contienen un token o dependen de ese cliente o de esa carpeta.</translation>
    </message>
    <message>
        <source>“%1” got further, and asks for more.</source>
        <translation>«%1» llegó más lejos y solicita más.</translation>
    </message>
    <message>
        <source>“%1” has been removed.</source>
        <translation>Se ha quitado «%1».</translation>
    </message>
    <message>
        <source>“%1” has changed in %2, and runs without a sandbox.</source>
        <translation>«%1» ha cambiado en %2 y se ejecuta sin sandbox.</translation>
    </message>
    <message>
        <source>“%1” has no earlier version to return to.</source>
        <translation>«%1» no tiene una versión anterior a la que volver.</translation>
    </message>
    <message>
        <source>“%1” has no meaning here.</source>
        <translation>«%1» no tiene sentido aquí.</translation>
    </message>
    <message>
        <source>“%1” has no member “%2”. Check the spelling.</source>
        <translation>«%1» no tiene ningún campo «%2». Revise la ortografía.</translation>
    </message>
    <message>
        <source>“%1” has no secret “%2”.</source>
        <translation>«%1» no tiene ningún secreto «%2».</translation>
    </message>
    <message>
        <source>“%1” has no unit.</source>
        <translation>«%1» no tiene unidad.</translation>
    </message>
    <message>
        <source>“%1” has not been approved here, as it is written now, so it was not started.</source>
        <translation>«%1» no se ha aprobado aquí tal como está escrito ahora, así que no se inició.</translation>
    </message>
    <message>
        <source>“%1” has not been approved.</source>
        <translation>«%1» no se ha aprobado.</translation>
    </message>
    <message>
        <source>“%1” has printed nothing beside its answers.</source>
        <translation>«%1» no ha impreso nada aparte de sus respuestas.</translation>
    </message>
    <message>
        <source>“%1” has the wrong form.</source>
        <translation>«%1» no tiene la forma correcta.</translation>
    </message>
    <message>
        <source>“%1” has to match one of: %2.</source>
        <translation>«%1» debe coincidir con uno de estos: %2.</translation>
    </message>
    <message>
        <source>“%1” in %2</source>
        <translation>«%1» en %2</translation>
    </message>
    <message>
        <source>“%1” in %2 is no longer protected.</source>
        <translation>«%1», en %2, ya no tiene protección.</translation>
    </message>
    <message>
        <source>“%1” in %2 is written in a way that Glovebox cannot edit safely.</source>
        <translation>«%1», en %2, está escrito de una forma que Glovebox no puede editar con seguridad.</translation>
    </message>
    <message>
        <source>“%1” is a linked folder, which has no digest to verify.</source>
        <translation>«%1» es una carpeta vinculada y no tiene hash que verificar.</translation>
    </message>
    <message>
        <source>“%1” is a new secret.</source>
        <translation>«%1» es un secreto nuevo.</translation>
    </message>
    <message>
        <source>“%1” is a secret. %2
Your shell may remember it, which “glovebox secret set” avoids.</source>
        <translation>«%1» es un secreto. %2
Puede quedar en el historial de su shell, lo que «glovebox secret set» evita.</translation>
    </message>
    <message>
        <source>“%1” is at %2 again.</source>
        <translation>«%1» vuelve a estar en la versión %2.</translation>
    </message>
    <message>
        <source>“%1” is disabled.</source>
        <translation>«%1» está desactivada.</translation>
    </message>
    <message>
        <source>“%1” is empty or holds invisible characters, so “%2” cannot take it.</source>
        <translation>«%1» está vacío o contiene caracteres invisibles, así que «%2» no lo admite.</translation>
    </message>
    <message>
        <source>“%1” is enabled.</source>
        <translation>«%1» está activada.</translation>
    </message>
    <message>
        <source>“%1” is in quarantine</source>
        <translation>«%1» está en cuarentena</translation>
    </message>
    <message>
        <source>“%1” is in quarantine.</source>
        <translation>«%1» está en cuarentena.</translation>
    </message>
    <message>
        <source>“%1” is installed again, with its data, secrets and permissions.</source>
        <translation>«%1» vuelve a estar instalada, con sus datos, secretos y permisos.</translation>
    </message>
    <message>
        <source>“%1” is left out.</source>
        <translation>Se omite «%1».</translation>
    </message>
    <message>
        <source>“%1” is linked to %2, which is not there.</source>
        <translation>«%1» está vinculada a %2, que no existe.</translation>
    </message>
    <message>
        <source>“%1” is logged in, for all of your clients.</source>
        <translation>«%1» tiene la sesión iniciada, para todos sus clientes.</translation>
    </message>
    <message>
        <source>“%1” is logged out.</source>
        <translation>Se cerró la sesión de «%1».</translation>
    </message>
    <message>
        <source>“%1” is neither a file, a folder nor a package.</source>
        <translation>«%1» no es un archivo, una carpeta ni un paquete.</translation>
    </message>
    <message>
        <source>“%1” is neither one of the tool's settings nor the name of a variable.</source>
        <translation>«%1» no es un ajuste de la herramienta ni un nombre de variable.</translation>
    </message>
    <message>
        <source>“%1” is new in %2, and runs without a sandbox.</source>
        <translation>«%1» ha aparecido en %2 y se ejecuta sin sandbox.</translation>
    </message>
    <message>
        <source>“%1” is new or has changed since the tool was approved, so Glovebox withholds it.</source>
        <translation>«%1» es nuevo o ha cambiado desde que se aprobó la herramienta, así que Glovebox lo retiene.</translation>
    </message>
    <message>
        <source>“%1” is no remote server.</source>
        <translation>«%1» no es un servidor remoto.</translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation>«%1» no es un comando.</translation>
    </message>
    <message>
        <source>“%1” is not a date.</source>
        <translation>«%1» no es una fecha.</translation>
    </message>
    <message>
        <source>“%1” is not a function and its rule.</source>
        <translation>«%1» no es una función con su regla.</translation>
    </message>
    <message>
        <source>“%1” is not a gap that can be accepted.</source>
        <translation>«%1» no es una brecha que se pueda aceptar.</translation>
    </message>
    <message>
        <source>“%1” is not a host's name or address.</source>
        <translation>«%1» no es el nombre ni la dirección de un host.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of isolation.</source>
        <translation>«%1» no es un tipo de aislamiento.</translation>
    </message>
    <message>
        <source>“%1” is not a length of time.</source>
        <translation>«%1» no es una duración.</translation>
    </message>
    <message>
        <source>“%1” is not a mount.</source>
        <translation>«%1» no es un montaje.</translation>
    </message>
    <message>
        <source>“%1” is not a percentage.</source>
        <translation>«%1» no es un porcentaje.</translation>
    </message>
    <message>
        <source>“%1” is not a place in an image.</source>
        <translation>«%1» no es un lugar de una imagen.</translation>
    </message>
    <message>
        <source>“%1” is not a port.</source>
        <translation>«%1» no es un puerto.</translation>
    </message>
    <message>
        <source>“%1” is not a rule for arguments.</source>
        <translation>«%1» no es una regla de argumentos.</translation>
    </message>
    <message>
        <source>“%1” is not a rule for requests.</source>
        <translation>«%1» no es una regla de solicitudes.</translation>
    </message>
    <message>
        <source>“%1” is not a size.</source>
        <translation>«%1» no es un tamaño.</translation>
    </message>
    <message>
        <source>“%1” is not a time.</source>
        <translation>«%1» no es una fecha ni una hora.</translation>
    </message>
    <message>
        <source>“%1” is not a version of Python.</source>
        <translation>«%1» no es una versión de Python.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«%1» no es un número entero.</translation>
    </message>
    <message>
        <source>“%1” is not a whole path.</source>
        <translation>«%1» no es una ruta completa.</translation>
    </message>
    <message>
        <source>“%1” is not an age for releases.</source>
        <translation>«%1» no es una antigüedad de versiones.</translation>
    </message>
    <message>
        <source>“%1” is not an https address.</source>
        <translation>«%1» no es una dirección https.</translation>
    </message>
    <message>
        <source>“%1” is not an image in a registry, so no cluster could run it.</source>
        <translation>«%1» no es una imagen de un registro, así que ningún clúster podría ejecutarla.</translation>
    </message>
    <message>
        <source>“%1” is not an option here.</source>
        <translation>«%1» no es una opción aquí.</translation>
    </message>
    <message>
        <source>“%1” is not granted, so nothing was revoked.</source>
        <translation>«%1» no está concedido, así que no se revocó nada.</translation>
    </message>
    <message>
        <source>“%1” is not known here.</source>
        <translation>«%1» no se reconoce aquí.</translation>
    </message>
    <message>
        <source>“%1” is not something to do with a secret, with these options.</source>
        <translation>«%1» no es una acción válida para un secreto con estas opciones.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a Python package.</source>
        <translation>«%1» no es un nombre de paquete de Python.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a server in the MCP Registry.</source>
        <translation>«%1» no es el nombre de un servidor del Registro MCP.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a variable.</source>
        <translation>«%1» no es un nombre de variable.</translation>
    </message>
    <message>
        <source>“%1” is not the name of an image.</source>
        <translation>«%1» no es el nombre de una imagen.</translation>
    </message>
    <message>
        <source>“%1” is not the name of an npm package.</source>
        <translation>«%1» no es un nombre de paquete de npm.</translation>
    </message>
    <message>
        <source>“%1” is of another type, so the rule %2 applies.</source>
        <translation>«%1» es de otro tipo, así que se aplica la regla %2.</translation>
    </message>
    <message>
        <source>“%1” is off.</source>
        <translation>«%1» está desactivada.</translation>
    </message>
    <message>
        <source>“%1” is only %2, and its client's entry says what that is to run.</source>
        <translation>«%1» es solo %2, y la entrada de su cliente indica qué debe ejecutar.</translation>
    </message>
    <message>
        <source>“%1” is still answering a call, so its data cannot be copied yet.</source>
        <translation>«%1» aún está respondiendo a una llamada, así que sus datos no se pueden copiar todavía.</translation>
    </message>
    <message>
        <source>“%1” is stopped, and will not start until “glovebox release %1”.</source>
        <translation>«%1» está detenida y no se iniciará hasta que ejecute «glovebox release %1».</translation>
    </message>
    <message>
        <source>“%1” is stopped, and will not start.</source>
        <translation>«%1» está detenida y no se iniciará.</translation>
    </message>
    <message>
        <source>“%1” is switched off for this client.</source>
        <translation>«%1» está desactivada para este cliente.</translation>
    </message>
    <message>
        <source>“%1” is up to date, at %2.</source>
        <translation>«%1» está al día, en la versión %2.</translation>
    </message>
    <message>
        <source>“%1” is waiting for your answer.</source>
        <translation>«%1» espera su respuesta.</translation>
    </message>
    <message>
        <source>“%1” is written with a YAML anchor, alias or tag, so an edit could change other values.</source>
        <translation>«%1» está escrito con un ancla, un alias o una etiqueta de YAML, así que editarlo podría cambiar otros valores.</translation>
    </message>
    <message>
        <source>“%1” must be %2.</source>
        <translation>«%1» debe ser %2.</translation>
    </message>
    <message>
        <source>“%1” needs its setting “%2”.</source>
        <translation>«%1» necesita su ajuste «%2».</translation>
    </message>
    <message>
        <source>“%1” needs the user to log in.</source>
        <translation>«%1» necesita que el usuario inicie sesión.</translation>
    </message>
    <message>
        <source>“%1” now describes itself differently. Clients neither see nor use these:</source>
        <translation>«%1» se describe ahora de otra forma. Los clientes no ven ni usan lo siguiente:</translation>
    </message>
    <message>
        <source>“%1” now runs on %2, as %3 is gone.</source>
        <translation>«%1» se ejecuta ahora con %2, pues %3 ya no está.</translation>
    </message>
    <message>
        <source>“%1” now runs on %2.</source>
        <translation>«%1» se ejecuta ahora con %2.</translation>
    </message>
    <message>
        <source>“%1” raised an alert</source>
        <translation>«%1» generó una alerta</translation>
    </message>
    <message>
        <source>“%1” ran on %2, which is gone.</source>
        <translation>«%1» se ejecutaba con %2, que ya no está.</translation>
    </message>
    <message>
        <source>“%1” runs on %2, which is no longer at %3.</source>
        <translation>«%1» se ejecuta con %2, que ya no está en %3.</translation>
    </message>
    <message>
        <source>“%1” stays closed.</source>
        <translation>«%1» sigue cerrado.</translation>
    </message>
    <message>
        <source>“%1” wants to connect to</source>
        <translation>«%1» quiere conectarse a</translation>
    </message>
    <message>
        <source>“%1” wants to open %2</source>
        <translation>«%1» quiere abrir %2</translation>
    </message>
    <message>
        <source>“%1” wants to open %2
Open it?</source>
        <translation>«%1» quiere abrir %2
¿Abrir la página?</translation>
    </message>
    <message>
        <source>“%1” wants to open a page of</source>
        <translation>«%1» quiere abrir una página de</translation>
    </message>
    <message>
        <source>“%1” was not logged in.</source>
        <translation>«%1» no tenía la sesión iniciada.</translation>
    </message>
    <message>
        <source>“%1” was not started, because its secret “%2” could not be read. %3</source>
        <translation>«%1» no se inició porque no se pudo leer su secreto «%2». %3</translation>
    </message>
    <message>
        <source>“%1” was refused files in</source>
        <translation>A «%1» se le rechazaron archivos en</translation>
    </message>
    <message>
        <source>“%1” was refused files. If you allow it, it could:</source>
        <translation>A «%1» se le rechazó el acceso a archivos. Si usted lo permite, podría:</translation>
    </message>
    <message>
        <source>“%1” was updated in the meantime.</source>
        <translation>«%1» se actualizó entretanto.</translation>
    </message>
    <message>
        <source>“%1” was updated or approved in the meantime.</source>
        <translation>«%1» se actualizó o aprobó entretanto.</translation>
    </message>
    <message>
        <source>“%1”, for %2, wants to connect to %3</source>
        <translation>«%1», para %2, quiere conectarse a %3</translation>
    </message>
    <message>
        <source>“%1”, from %2</source>
        <translation>«%1», de %2</translation>
    </message>
    <message>
        <source>“%1”: %2 Allow this?</source>
        <translation>«%1»: %2 ¿Permitirlo?</translation>
    </message>
    <message>
        <source>“%1”: %2 → %3</source>
        <translation>«%1»: %2 → %3</translation>
    </message>
    <message>
        <source>“ask” or “announce”</source>
        <translation>«ask» o «announce»</translation>
    </message>
    <message>
        <source>“audit %1” is not a command.</source>
        <translation>«audit %1» no es un comando.</translation>
    </message>
    <message>
        <source>“glovebox %1--help” shows how it is used.</source>
        <translation>«glovebox %1--help» muestra cómo se usa.</translation>
    </message>
    <message>
        <source>“glovebox audit --help” shows how it is used.</source>
        <translation>«glovebox audit --help» muestra cómo se usa.</translation>
    </message>
    <message>
        <source>“glovebox audit export RUN” gathers the evidence. “glovebox release NAME” closes a tool's incidents.</source>
        <translation>«glovebox audit export RUN» reúne las pruebas. «glovebox release NAME» cierra los incidentes de una herramienta.</translation>
    </message>
    <message>
        <source>“glovebox audit” shows each event's run.</source>
        <translation>«glovebox audit» muestra la ejecución de cada evento.</translation>
    </message>
    <message>
        <source>“glovebox changes %1” lists earlier ones too.</source>
        <translation>«glovebox changes %1» lista también los anteriores.</translation>
    </message>
    <message>
        <source>“glovebox changes %1” lists what is recorded.</source>
        <translation>«glovebox changes %1» lista lo que está registrado.</translation>
    </message>
    <message>
        <source>“glovebox clients backups” lists them.</source>
        <translation>«glovebox clients backups» las enumera.</translation>
    </message>
    <message>
        <source>“glovebox clients” cannot “%1”.</source>
        <translation>«glovebox clients» no admite «%1».</translation>
    </message>
    <message>
        <source>“glovebox clients” lists them.</source>
        <translation>«glovebox clients» los lista.</translation>
    </message>
    <message>
        <source>“glovebox doctor --fix” sets this right for all tools. For this one alone:</source>
        <translation>«glovebox doctor --fix» lo corrige para todas las herramientas. Solo para esta:</translation>
    </message>
    <message>
        <source>“glovebox info %1” lists those that it has.</source>
        <translation>«glovebox info %1» lista los que tiene.</translation>
    </message>
    <message>
        <source>“glovebox info” lists a tool's rules.</source>
        <translation>«glovebox info» enumera las reglas de una herramienta.</translation>
    </message>
    <message>
        <source>“glovebox info” shows what the tool has.</source>
        <translation>«glovebox info» muestra lo que tiene la herramienta.</translation>
    </message>
    <message>
        <source>“glovebox inspect %1” shows what it has.</source>
        <translation>«glovebox inspect %1» muestra lo que tiene.</translation>
    </message>
    <message>
        <source>“glovebox logs %1” shows what it printed.</source>
        <translation>«glovebox logs %1» muestra lo que imprimió.</translation>
    </message>
    <message>
        <source>“glovebox policy” shows the rules, and whom to ask.</source>
        <translation>«glovebox policy» muestra las reglas y a quién preguntar.</translation>
    </message>
    <message>
        <source>“glovebox ps” lists the runs.</source>
        <translation>«glovebox ps» lista las ejecuciones.</translation>
    </message>
    <message>
        <source>“glovebox resume” lets tools start again.</source>
        <translation>«glovebox resume» permite que las herramientas vuelvan a iniciarse.</translation>
    </message>
    <message>
        <source>“glovebox search builtin” lists those that it has.</source>
        <translation>«glovebox search builtin» lista los que tiene.</translation>
    </message>
    <message>
        <source>“glovebox trash” lists what it has.</source>
        <translation>«glovebox trash» muestra su contenido.</translation>
    </message>
    <message>
        <source>“gvisor” or “native”</source>
        <translation>«gvisor» o «native»</translation>
    </message>
    <message>
        <source>“{” was expected</source>
        <translation>se esperaba «{»</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… y %n aviso más</numerusform>
            <numerusform>… y %n avisos más</numerusform>
        </translation>
    </message>
    <message>
        <source>… and more. “glovebox call” prints all of a function's result.</source>
        <translation>… y más. «glovebox call» muestra el resultado completo de una función.</translation>
    </message>
    <message>
        <source>▼ call    ✕ refusal    ● throttled    - - limit</source>
        <translation>▼ llamada    ✕ rechazo    ● frenada    - - límite</translation>
    </message>
</context>
</TS>
