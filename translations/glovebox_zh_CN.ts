<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<extra-credit>Model-translated: written by a language model, and not reviewed by a native speaker.</extra-credit>
<context>
    <name>Glovebox</name>
    <message>
        <source>  (not found)</source>
        <translation>  （未找到）</translation>
    </message>
    <message>
        <source> (deprecated)</source>
        <translation> （已弃用）</translation>
    </message>
    <message>
        <source>%1 %2 has other files.</source>
        <translation>%1 %2 的文件不同。</translation>
    </message>
    <message>
        <source>%1 %2 is added.</source>
        <translation>多出了 %1 %2。</translation>
    </message>
    <message>
        <source>%1 %2 is missing.</source>
        <translation>缺少 %1 %2。</translation>
    </message>
    <message>
        <source>%1 %2, speaking MCP %3</source>
        <translation>%1 %2，使用 MCP %3</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 (always used, says %2)</source>
        <translation>%1（按 %2 的设定始终使用）</translation>
    </message>
    <message>
        <source>%1 (asleep)</source>
        <translation>%1（休眠中）</translation>
    </message>
    <message>
        <source>%1 (default: %2)</source>
        <translation>%1（默认：%2）</translation>
    </message>
    <message>
        <source>%1 (local)</source>
        <translation>%1（本地）</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（AI 模型翻译）</translation>
    </message>
    <message>
        <source>%1 (never used, says %2)</source>
        <translation>%1（按 %2 的设定从不使用）</translation>
    </message>
    <message>
        <source>%1 (only if you add “all”)</source>
        <translation>%1（仅当您加上“all”时）</translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation>%1（可选）</translation>
    </message>
    <message>
        <source>%1 (your administrator's)</source>
        <translation>%1（管理员设定）</translation>
    </message>
    <message>
        <source>%1 First: %2. Then: %3.</source>
        <translation>%1 第一次：%2。第二次：%3。</translation>
    </message>
    <message>
        <source>%1 Only entries that were seen earlier are shown.</source>
        <translation>%1 仅显示之前见过的条目。</translation>
    </message>
    <message>
        <source>%1 This run goes without “%2”.</source>
        <translation>%1 本次运行不包含“%2”。</translation>
    </message>
    <message>
        <source>%1 already has another server called “%2”.</source>
        <translation>%1 已有另一个名为“%2”的服务器。</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1，另有 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 answered in %2</source>
        <translation>%1 已响应，用时 %2</translation>
    </message>
    <message>
        <source>%1 answered with status %2. %3</source>
        <translation>%1 返回了状态码 %2。%3</translation>
    </message>
    <message>
        <source>%1 asks for a log-in, or does not exist.</source>
        <translation>%1 要求登录，或者不存在。</translation>
    </message>
    <message>
        <source>%1 becomes the linked tool “%2”, which can read all of that folder.</source>
        <translation>%1 将成为链接的工具“%2”，可读取该文件夹的全部内容。</translation>
    </message>
    <message>
        <source>%1 becomes the tool “%2”.</source>
        <translation>%1 将成为工具“%2”。</translation>
    </message>
    <message>
        <source>%1 called its function “%2”. If you allow this, the next call will work.</source>
        <translation>%1 调用了它的函数“%2”。如果您允许，下一次调用即可成功。</translation>
    </message>
    <message>
        <source>%1 calls itself %2.</source>
        <translation>%1 自称为 %2。</translation>
    </message>
    <message>
        <source>%1 can no longer start it.</source>
        <translation>%1 无法再启动它。</translation>
    </message>
    <message>
        <source>%1 cannot be examined, so it cannot be protected.</source>
        <translation>无法检查 %1，因此无法保护它。</translation>
    </message>
    <message>
        <source>%1 cannot be granted: %2</source>
        <translation>无法授予 %1：%2</translation>
    </message>
    <message>
        <source>%1 cannot be granted: %2.</source>
        <translation>无法授予 %1：%2。</translation>
    </message>
    <message>
        <source>%1 cannot be granted: anybody can get a name there.</source>
        <translation>无法授予 %1：任何人都能在其下获得名称。</translation>
    </message>
    <message>
        <source>%1 cannot be installed. %2</source>
        <translation>无法安装 %1。%2</translation>
    </message>
    <message>
        <source>%1 cannot be linked: the tool could read all of your files, or keys.</source>
        <translation>无法链接 %1：工具将能读取您的所有文件或密钥。</translation>
    </message>
    <message>
        <source>%1 cannot be read at line %2: %3.</source>
        <translation>无法读取 %1 的第 %2 行：%3。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”.</source>
        <translation>%1 不能为“%2”。</translation>
    </message>
    <message>
        <source>%1 cannot use “%2” until you log in to</source>
        <translation>%1 无法使用“%2”，直到您登录</translation>
    </message>
    <message>
        <source>%1 cannot use “%2” until you log in.</source>
        <translation>在您登录之前，%1 无法使用“%2”。</translation>
    </message>
    <message numerus="yes">
        <source>%1 changed %Ln files.</source>
        <translation>
            <numerusform>%1 更改了 %Ln 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 chooses where the package comes from.</source>
        <translation>%1 决定了软件包的来源。</translation>
    </message>
    <message>
        <source>%1 comes only as source, and has to be built.</source>
        <translation>%1 仅以源码形式提供，需要构建。</translation>
    </message>
    <message>
        <source>%1 could be read in two ways</source>
        <translation>%1 可能有两种解读</translation>
    </message>
    <message>
        <source>%1 could not be decrypted. %2</source>
        <translation>无法解密 %1。%2</translation>
    </message>
    <message>
        <source>%1 could not be looked up: %2.</source>
        <translation>无法解析 %1：%2。</translation>
    </message>
    <message>
        <source>%1 could not be reached. %2</source>
        <translation>无法连接到 %1。%2</translation>
    </message>
    <message>
        <source>%1 could not be started</source>
        <translation>无法启动 %1</translation>
    </message>
    <message>
        <source>%1 could not tell what it would run: %2</source>
        <translation>%1 无法告知它会运行什么：%2</translation>
    </message>
    <message>
        <source>%1 did not answer on port %2: %3.</source>
        <translation>%1 的端口 %2 没有响应：%3。</translation>
    </message>
    <message>
        <source>%1 did not answer with a list of servers.</source>
        <translation>%1 返回的不是服务器列表。</translation>
    </message>
    <message>
        <source>%1 did not answer. %2</source>
        <translation>%1 没有响应。%2</translation>
    </message>
    <message>
        <source>%1 did not get your consent</source>
        <translation>%1 未获得您的同意</translation>
    </message>
    <message>
        <source>%1 did not name a version of %2 and its index.</source>
        <translation>%1 未给出 %2 的版本及其索引。</translation>
    </message>
    <message>
        <source>%1 did not prove who it is, and was sent no secret: %2.</source>
        <translation>%1 未能证明其身份，因此未向其发送机密：%2。</translation>
    </message>
    <message>
        <source>%1 did not tell within %2 seconds what it would run.</source>
        <translation>%1 未在 %2 秒内告知它会运行什么。</translation>
    </message>
    <message>
        <source>%1 does not ask for a log-in.</source>
        <translation>%1 不要求登录。</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>%1 does not lead to a public address</source>
        <translation>%1 未指向公网地址</translation>
    </message>
    <message>
        <source>%1 does not name one program to start.</source>
        <translation>%1 未指定唯一要启动的程序。</translation>
    </message>
    <message>
        <source>%1 does not offer PKCE, without which a log-in could be stolen.</source>
        <translation>%1 不支持 PKCE，没有它，登录凭据可能被窃取。</translation>
    </message>
    <message>
        <source>%1 does not say how to log in there.</source>
        <translation>%1 未说明如何登录。</translation>
    </message>
    <message>
        <source>%1 ended its reply without an answer in MCP.</source>
        <translation>%1 结束了回复，但未给出 MCP 应答。</translation>
    </message>
    <message>
        <source>%1 ends in a torn line, as after a crash. The rest is intact.</source>
        <translation>%1 的末行不完整，可能发生过崩溃。其余部分完好。</translation>
    </message>
    <message>
        <source>%1 enforced, %2 watched, %3 unavailable</source>
        <translation>%1 项强制执行，%2 项监视，%3 项不可用</translation>
    </message>
    <message>
        <source>%1 failed after %2</source>
        <translation>%1 在 %2 后失败</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>%1 失败。</translation>
    </message>
    <message>
        <source>%1 has an entry, “%2”, that %3.</source>
        <translation>%1 中的条目“%2”%3。</translation>
    </message>
    <message>
        <source>%1 has changed</source>
        <translation>%1 已更改</translation>
    </message>
    <message>
        <source>%1 has changed.</source>
        <translation>%1 已更改。</translation>
    </message>
    <message>
        <source>%1 has no branch or tag “%2”.</source>
        <translation>%1 没有名为“%2”的分支或标签。</translation>
    </message>
    <message>
        <source>%1 has no bundle, npm project or Python project to install.</source>
        <translation>%1 中没有可安装的捆绑包、npm 项目或 Python 项目。</translation>
    </message>
    <message>
        <source>%1 has no commit %2.</source>
        <translation>%1 中没有提交 %2。</translation>
    </message>
    <message>
        <source>%1 has no manifest.json.</source>
        <translation>%1 中没有 manifest.json。</translation>
    </message>
    <message>
        <source>%1 has no tool named “%2”.</source>
        <translation>%1 中没有名为“%2”的工具。</translation>
    </message>
    <message>
        <source>%1 has this tool already.</source>
        <translation>%1 已有此工具。</translation>
    </message>
    <message>
        <source>%1 has to be built, by its script “prepare”.</source>
        <translation>%1 需要通过其“prepare”脚本构建。</translation>
    </message>
    <message>
        <source>%1 has “%2” twice.</source>
        <translation>%1 中“%2”出现了两次。</translation>
    </message>
    <message>
        <source>%1 holds all of your files, so it is not copied into a tool.</source>
        <translation>%1 包含您的所有文件，因此不会被复制到工具中。</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form.</source>
        <translation>%1 中没有 PEM 格式的证书。</translation>
    </message>
    <message>
        <source>%1 holds programs that run outside the sandbox.</source>
        <translation>%1 中有在沙箱之外运行的程序。</translation>
    </message>
    <message>
        <source>%1 hosts</source>
        <translation>%1 个主机</translation>
    </message>
    <message>
        <source>%1 is %2, not %3.</source>
        <translation>%1 的版本是 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>%1 is a link, which cannot be installed on Windows.</source>
        <translation>%1 是链接，无法在 Windows 上安装。</translation>
    </message>
    <message>
        <source>%1 is a linked git worktree. For git to work there: glovebox grant %2 %3</source>
        <translation>%1 是链接的 git 工作树。要让 git 在其中正常工作：glovebox grant %2 %3</translation>
    </message>
    <message>
        <source>%1 is a single file: its protection ends if it is replaced during the run.</source>
        <translation>%1 是单个文件：如果它在运行期间被替换，保护即告失效。</translation>
    </message>
    <message>
        <source>%1 is a socket, pipe or device.</source>
        <translation>%1 是套接字、管道或设备。</translation>
    </message>
    <message>
        <source>%1 is archived. It can still be installed, and %2 is maintained.</source>
        <translation>%1 已归档，但仍可安装；%2 仍在维护。</translation>
    </message>
    <message>
        <source>%1 is at work</source>
        <translation>%1 正在工作</translation>
    </message>
    <message>
        <source>%1 is calling its function “%2”.</source>
        <translation>%1 正在调用其函数“%2”。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation>%1 已损坏：%2。</translation>
    </message>
    <message>
        <source>%1 is flagged. %2</source>
        <translation>%1 被标记为可疑。%2</translation>
    </message>
    <message>
        <source>%1 is forbidden by your administrator</source>
        <translation>%1 已被管理员禁止</translation>
    </message>
    <message>
        <source>%1 is gone or cannot be read, and Glovebox did not erase it.</source>
        <translation>%1 已丢失或无法读取，且并非由 Glovebox 清除。</translation>
    </message>
    <message>
        <source>%1 is granted but does not exist, so this run goes without it.</source>
        <translation>%1 已授权但不存在，因此本次运行不包含它。</translation>
    </message>
    <message>
        <source>%1 is in progress, and intact so far.</source>
        <translation>%1 仍在进行，目前完好。</translation>
    </message>
    <message>
        <source>%1 is intact.</source>
        <translation>%1 完好无损。</translation>
    </message>
    <message>
        <source>%1 is larger than %2.</source>
        <translation>%1 大于 %2。</translation>
    </message>
    <message>
        <source>%1 is marked destructive. To be asked first: glovebox configure %2 --function %3</source>
        <translation>%1 被标记为具有破坏性。如需先询问：glovebox configure %2 --function %3</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a folder.</source>
        <translation>%1 既不是文件也不是文件夹。</translation>
    </message>
    <message>
        <source>%1 is nested more than %2 deep, or has an object with more than %3 members.</source>
        <translation>%1 的嵌套超过 %2 层，或含有成员超过 %3 个的对象。</translation>
    </message>
    <message>
        <source>%1 is never allowed</source>
        <translation>%1 永不允许</translation>
    </message>
    <message>
        <source>%1 is new</source>
        <translation>%1 是新增的</translation>
    </message>
    <message>
        <source>%1 is not a file that “glovebox export” wrote.</source>
        <translation>%1 不是“glovebox export”写出的文件。</translation>
    </message>
    <message>
        <source>%1 is not a program that can be started.</source>
        <translation>%1 不是可启动的程序。</translation>
    </message>
    <message>
        <source>%1 is not a program that the tool can read and not change, so this run cannot start it.</source>
        <translation>%1 不是工具可读但不可改的程序，因此本次运行无法启动它。</translation>
    </message>
    <message>
        <source>%1 is not a socket.</source>
        <translation>%1 不是套接字。</translation>
    </message>
    <message>
        <source>%1 is not a whole bundle or archive, nor a program for this system.</source>
        <translation>%1 不是完整的捆绑包或压缩包，也不是适用于本系统的程序。</translation>
    </message>
    <message>
        <source>%1 is not among the tool's functions</source>
        <translation>%1 不是该工具的函数</translation>
    </message>
    <message>
        <source>%1 is not as Glovebox writes it, and is left alone.</source>
        <translation>%1 与 Glovebox 写入的内容不同，因此不作改动。</translation>
    </message>
    <message>
        <source>%1 is not granted</source>
        <translation>%1 未获授权</translation>
    </message>
    <message>
        <source>%1 is not on this computer.</source>
        <translation>此计算机上没有 %1。</translation>
    </message>
    <message>
        <source>%1 is not right.</source>
        <translation>%1 不正确。</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2.</source>
        <translation>%1 不是有效的 JSON：%2。</translation>
    </message>
    <message>
        <source>%1 is not valid at line %2: %3.</source>
        <translation>%1 的第 %2 行无效：%3。</translation>
    </message>
    <message>
        <source>%1 is off while the tool is read-only</source>
        <translation>工具为只读时 %1 处于关闭状态</translation>
    </message>
    <message>
        <source>%1 is protected, but the tool may be able to replace the link that leads to it.</source>
        <translation>%1 受到保护，但工具或许能替换指向它的链接。</translation>
    </message>
    <message>
        <source>%1 is read-only, or its folder is.</source>
        <translation>%1 或其所在文件夹是只读的。</translation>
    </message>
    <message>
        <source>%1 is switched off</source>
        <translation>%1 已关闭</translation>
    </message>
    <message>
        <source>%1 is withheld until you approve its change</source>
        <translation>%1 已暂扣，等待您批准其更改</translation>
    </message>
    <message>
        <source>%1 is withheld until you review it: glovebox approve %2</source>
        <translation>%1 已暂扣，等待您审核：glovebox approve %2</translation>
    </message>
    <message>
        <source>%1 leads on to “%2”, which is not an https address.</source>
        <translation>%1 重定向到“%2”，而它不是 https 地址。</translation>
    </message>
    <message>
        <source>%1 leads to %2, which is on this computer or a private network.</source>
        <translation>%1 指向 %2，该地址位于本机或专用网络。</translation>
    </message>
    <message>
        <source>%1 lies in a mount, and Glovebox cannot hide your files there.</source>
        <translation>%1 位于挂载之内，Glovebox 无法在那里隐藏您的文件。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 places</source>
        <translation>%1 个位置</translation>
    </message>
    <message>
        <source>%1 ran out of time after %2</source>
        <translation>%1 在 %2 后超时</translation>
    </message>
    <message>
        <source>%1 reads back as %2.</source>
        <translation>%1 读回的值为 %2。</translation>
    </message>
    <message>
        <source>%1 replied in an encoding that was not asked for, and that could hide a secret.</source>
        <translation>%1 使用了未请求的编码作答，其中可能藏有机密。</translation>
    </message>
    <message>
        <source>%1 sends every launch through the helper.</source>
        <translation>%1 要求每次启动都经过特权助手。</translation>
    </message>
    <message>
        <source>%1 sent a message of more than %2.</source>
        <translation>%1 发送了一条超过 %2 的消息。</translation>
    </message>
    <message>
        <source>%1 sent nothing for %2.</source>
        <translation>%1 已有 %2 未发送任何数据。</translation>
    </message>
    <message>
        <source>%1 signed the version that you have, and did not sign this one.</source>
        <translation>%1 签署了您现有的版本，但未签署此版本。</translation>
    </message>
    <message>
        <source>%1 tried to start it while everything was stopped</source>
        <translation>%1 在全部停止期间尝试启动它</translation>
    </message>
    <message>
        <source>%1 variables</source>
        <translation>%1 个变量</translation>
    </message>
    <message>
        <source>%1 waiting for review</source>
        <translation>%1 项等待审核</translation>
    </message>
    <message>
        <source>%1 wants to use “%2” in the project</source>
        <translation>%1 想在以下项目中使用“%2”</translation>
    </message>
    <message>
        <source>%1 wants to use “%2” in the project %3. It could then:</source>
        <translation>%1 想在项目 %3 中使用“%2”。届时它将可以：</translation>
    </message>
    <message>
        <source>%1 wants “%2” to run</source>
        <translation>%1 想让“%2”执行</translation>
    </message>
    <message>
        <source>%1 wants “%2” to run %3 with:</source>
        <translation>%1 想让“%2”使用以下参数运行 %3：</translation>
    </message>
    <message>
        <source>%1 was added.</source>
        <translation>新增了 %1。</translation>
    </message>
    <message>
        <source>%1 was cancelled after %2</source>
        <translation>%1 在 %2 后被取消</translation>
    </message>
    <message>
        <source>%1 was changed by another program while Glovebox edited it.</source>
        <translation>Glovebox 编辑 %1 期间，另一个程序修改了它。</translation>
    </message>
    <message>
        <source>%1 was closed to keep a secret safe</source>
        <translation>为保护机密，已关闭与 %1 的连接</translation>
    </message>
    <message>
        <source>%1 was closed, as its permission was revoked</source>
        <translation>%1 的权限已撤销，连接已关闭</translation>
    </message>
    <message>
        <source>%1 was closed, as its requests could not be read</source>
        <translation>%1 已关闭，因为无法读取其请求</translation>
    </message>
    <message>
        <source>%1 was damaged, and had no spare copy. %2</source>
        <translation>%1 已损坏，且没有备用副本。%2</translation>
    </message>
    <message>
        <source>%1 was damaged, and is whole again.</source>
        <translation>%1 曾损坏，现已修复。</translation>
    </message>
    <message>
        <source>%1 was denied by you</source>
        <translation>%1 已被您拒绝</translation>
    </message>
    <message>
        <source>%1 was never sealed, as after a crash. What it holds is intact.</source>
        <translation>%1 未曾封存，可能发生过崩溃。其内容完好。</translation>
    </message>
    <message>
        <source>%1 was not spoken to with TLS under that name</source>
        <translation>与 %1 的通信未使用该名称的 TLS</translation>
    </message>
    <message>
        <source>%1 was over the budget of connections</source>
        <translation>%1 超出了连接配额</translation>
    </message>
    <message>
        <source>%1 was over the rate limit</source>
        <translation>%1 超出了速率限额</translation>
    </message>
    <message>
        <source>%1 was refused</source>
        <translation>%1 被拒绝</translation>
    </message>
    <message>
        <source>%1 was refused by a rule on its arguments</source>
        <translation>%1 被参数规则拒绝</translation>
    </message>
    <message>
        <source>%1 was refused, as its arguments held a marker</source>
        <translation>%1 被拒绝，因为其参数含有掩码标记</translation>
    </message>
    <message>
        <source>%1 was refused, as the tool is read-only</source>
        <translation>%1 被拒绝，因为工具为只读</translation>
    </message>
    <message>
        <source>%1 was rewritten: it does not end as it did.</source>
        <translation>%1 被重写：其结尾与原来不同。</translation>
    </message>
    <message>
        <source>%1 was shortened: line %2 and any after it are gone.</source>
        <translation>%1 被截短：第 %2 行及之后的内容已丢失。</translation>
    </message>
    <message>
        <source>%1 was started by %2</source>
        <translation>%1 由 %2 启动</translation>
    </message>
    <message>
        <source>%1 was written by a later Glovebox.</source>
        <translation>%1 由更新版本的 Glovebox 写入。</translation>
    </message>
    <message>
        <source>%1 was written by a later version of Glovebox.</source>
        <translation>%1 是由更高版本的 Glovebox 写入的。</translation>
    </message>
    <message>
        <source>%1 “%2” from the catalogue can take its place: glovebox clients protect --replace %3</source>
        <translation>%1 可用目录中的“%2”代替：glovebox clients protect --replace %3</translation>
    </message>
    <message>
        <source>%1% of a core</source>
        <translation>单核的 %1%</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1, %2 ago</source>
        <translation>%1，%2 前</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1，另有 %2 项</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more places</source>
        <translation>
            <numerusform>%1，另有 %n 处</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1（供 %2 使用）</translation>
    </message>
    <message>
        <source>%1, in the project %2</source>
        <translation>%1，在项目 %2 中</translation>
    </message>
    <message>
        <source>%1, only in the project %2</source>
        <translation>%1，仅限项目 %2</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1，版本 %2</translation>
    </message>
    <message>
        <source>%1, with other files</source>
        <translation>%1，文件有所不同</translation>
    </message>
    <message>
        <source>%1. That takes your own consent: glovebox grant %2 %3</source>
        <translation>%1。这需要您亲自同意：glovebox grant %2 %3</translation>
    </message>
    <message>
        <source>%1. To begin without it, add --fresh.</source>
        <translation>%1。如不想沿用这些数据，请加上 --fresh。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2 sent, %3 received</source>
        <translation>%1：发送 %2，接收 %3</translation>
    </message>
    <message>
        <source>%1: %2 used, %3 refused</source>
        <translation>%1：使用 %2 次，拒绝 %3 次</translation>
    </message>
    <message>
        <source>%1: an event was removed at line %2.</source>
        <translation>%1：第 %2 行有事件被删除。</translation>
    </message>
    <message>
        <source>%1: at most %2</source>
        <translation>%1：最多 %2</translation>
    </message>
    <message>
        <source>%1: events were reordered at line %2.</source>
        <translation>%1：第 %2 行的事件顺序被调换。</translation>
    </message>
    <message>
        <source>%1: line %2 was edited.</source>
        <translation>%1：第 %2 行被编辑过。</translation>
    </message>
    <message>
        <source>%1: line %2.</source>
        <translation>%1：第 %2 行。</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln events</source>
        <translation>
            <numerusform>%L1 / %Ln 个事件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln calls</source>
        <translation>
            <numerusform>%Ln 次调用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changes to tools and permissions</source>
        <translation>
            <numerusform>%Ln 项工具和权限更改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln refusals</source>
        <translation>
            <numerusform>%Ln 次拒绝</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln starts without a call</source>
        <translation>
            <numerusform>%Ln 次无调用的启动</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries wait for your review.</source>
        <translation>
            <numerusform>%n 个条目等待您审核。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n servers run outside Glovebox.</source>
        <translation>
            <numerusform>%n 个服务器在 Glovebox 之外运行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n servers run unprotected.</source>
        <translation>
            <numerusform>%n 个服务器在未受保护的情况下运行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n servers start through Glovebox.</source>
        <translation>
            <numerusform>%n 个服务器通过 Glovebox 启动。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n things wait for your review.</source>
        <translation>
            <numerusform>%n 个事项等待您审核。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tools cannot start.</source>
        <translation>
            <numerusform>%n 个工具无法启动。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Add Your Own…</source>
        <translation>添加自己的工具(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Allow Only These</source>
        <translation>仅允许这些(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Answer the Waiting Tool</source>
        <translation>答复等待中的工具(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Approve</source>
        <translation>批准(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Browse the Registry</source>
        <translation>浏览注册中心(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Call</source>
        <translation>调用(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>更改(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Copy Address</source>
        <translation>复制地址(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Copy Entry for an AI Client</source>
        <translation>复制用于 AI 客户端的条目(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Copy Report</source>
        <translation>复制报告(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Delete at Once…</source>
        <translation>立即删除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Delete the Entries</source>
        <translation>删除条目(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Details</source>
        <translation>详细信息(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Disable</source>
        <translation>停用(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Discover Tools</source>
        <translation>发现工具(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Empty Trash…</source>
        <translation>清空回收站(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Enable</source>
        <translation>启用(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>清除(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translation>文件(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Fill In</source>
        <translation>填写(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Fix…</source>
        <translation>修复(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Get</source>
        <translation>获取(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>安装(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Link the folder: run it in place, read-only and unverified</source>
        <translation>链接文件夹：就地运行，只读且不验证(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;List</source>
        <translation>列表(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Make the Changes</source>
        <translation>执行更改(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>更多(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Named:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Open Its Private Home</source>
        <translation>打开其私有主目录(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Program:</source>
        <translation>程序(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Protect</source>
        <translation>保护(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Protect All…</source>
        <translation>全部保护(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quarantine</source>
        <translation>隔离(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Read Only</source>
        <translation>只读(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>移除(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Repair Files</source>
        <translation>修复文件(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>还原(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Restore All…</source>
        <translation>全部还原(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Restore Them, Unprotected</source>
        <translation>还原条目，不加保护(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Run Scripts</source>
        <translation>运行脚本(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Secret:</source>
        <translation>机密(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Show Glovebox</source>
        <translation>显示 Glovebox(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表格(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>重试(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo Fix…</source>
        <translation>撤销修复(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <translation>撤销(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Update</source>
        <translation>更新(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Update All</source>
        <translation>全部更新(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Update…</source>
        <translation>更新(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Variable:</source>
        <translation>变量(&amp;V)：</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>验证(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Verify Its Files</source>
        <translation>验证其文件(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;With:</source>
        <translation>附加软件包(&amp;W)：</translation>
    </message>
    <message>
        <source>(asleep)</source>
        <translation>（休眠中）</translation>
    </message>
    <message>
        <source>(commands)</source>
        <translation>（命令）</translation>
    </message>
    <message>
        <source>(follows the environment)</source>
        <translation>（跟随环境变量）</translation>
    </message>
    <message>
        <source>(not responding)</source>
        <translation>（无响应）</translation>
    </message>
    <message>
        <source>(not set)</source>
        <translation>（未设置）</translation>
    </message>
    <message>
        <source>(secret)</source>
        <translation>（机密）</translation>
    </message>
    <message>
        <source>--all takes no name, and no option that is about one tool.</source>
        <translation>--all 不接受名称，也不接受针对单个工具的选项。</translation>
    </message>
    <message>
        <source>--fix and --undo do not go together.</source>
        <translation>--fix 和 --undo 不能同时使用。</translation>
    </message>
    <message>
        <source>--header is only for a remote server.</source>
        <translation>--header 仅适用于远程服务器。</translation>
    </message>
    <message>
        <source>--mount, --writable, --workdir and --entrypoint are only for an image.</source>
        <translation>--mount、--writable、--workdir 和 --entrypoint 仅适用于镜像。</translation>
    </message>
    <message>
        <source>--personal-data cannot be “%1”.</source>
        <translation>--personal-data 不能为“%1”。</translation>
    </message>
    <message>
        <source>--python is only for what pip or uv installs, and --with for that and for npm.</source>
        <translation>--python 仅适用于 pip 或 uv 安装的内容，--with 适用于这些内容以及 npm。</translation>
    </message>
    <message>
        <source>--start cannot be “%1”.</source>
        <translation>--start 不能为“%1”。</translation>
    </message>
    <message>
        <source>1 host</source>
        <translation>1 个主机</translation>
    </message>
    <message>
        <source>1 min</source>
        <translation>1 分钟</translation>
    </message>
    <message>
        <source>1.5</source>
        <comment>a number, for its decimal sign</comment>
        <translation>1.5</translation>
    </message>
    <message>
        <source>10 min</source>
        <translation>10 分钟</translation>
    </message>
    <message>
        <source>60 min</source>
        <translation>60 分钟</translation>
    </message>
    <message>
        <source>A NetworkPolicy knows no names of hosts. “--cilium” adds a policy that does.</source>
        <translation>NetworkPolicy 不识别主机名。“--cilium”会添加能识别的策略。</translation>
    </message>
    <message>
        <source>A Python project from a repository has to be built.</source>
        <translation>来自仓库的 Python 项目需要构建。</translation>
    </message>
    <message>
        <source>A binding has hosts, and one place in their requests.</source>
        <translation>绑定需要指定主机，以及请求中的一个位置。</translation>
    </message>
    <message>
        <source>A bundle, folder, program, archive or https address; npm:PACKAGE[@VERSION], pypi:PACKAGE[==VERSION], oci:IMAGE, oci-archive:FILE, git+https://HOST/PATH[@REF], remote:URL, registry:NAME[@VERSION], hub:ORG/NAME[@REF] or builtin:NAME</source>
        <translation>捆绑包、文件夹、程序、压缩包或 https 地址；npm:PACKAGE[@VERSION]、pypi:PACKAGE[==VERSION]、oci:IMAGE、oci-archive:FILE、git+https://HOST/PATH[@REF]、remote:URL、registry:NAME[@VERSION]、hub:ORG/NAME[@REF] 或 builtin:NAME</translation>
    </message>
    <message>
        <source>A burst of refusals</source>
        <translation>短时间内大量被拒绝</translation>
    </message>
    <message>
        <source>A call needs an id.</source>
        <translation>调用需要 ID。</translation>
    </message>
    <message>
        <source>A call of “%1” ran out of time.</source>
        <translation>对“%1”的调用已超时。</translation>
    </message>
    <message>
        <source>A call with a value that no rule allows is refused, or asked about if the function is set to Ask.</source>
        <translation>若调用的值未被任何规则允许，则会被拒绝；若函数设为“询问”，则会询问。</translation>
    </message>
    <message>
        <source>A client gets its lists at once, and the tool starts at the first real request.</source>
        <translation>客户端立即获得列表，工具在首个实际请求时才启动。</translation>
    </message>
    <message>
        <source>A client's file cannot be read.</source>
        <translation>无法读取某个客户端的文件。</translation>
    </message>
    <message>
        <source>A client's file is changed only once its server has started in the sandbox.</source>
        <translation>只有服务器在沙箱中成功启动后，才会更改客户端的文件。</translation>
    </message>
    <message>
        <source>A cluster can run the tools that are images.</source>
        <translation>集群可以运行属于镜像的工具。</translation>
    </message>
    <message>
        <source>A credential in its source or command is left out. An import needs it written in again.</source>
        <translation>其来源或命令中的凭据已略去。导入时需要重新填入。</translation>
    </message>
    <message>
        <source>A draft to check, in place of the policy in force</source>
        <translation>要检查的草案，代替当前生效的策略</translation>
    </message>
    <message>
        <source>A file, a folder, https://…, npm:…, pypi:…, oci:…, git+https://…, remote:https://… or hub:…</source>
        <translation>文件、文件夹、https://…、npm:…、pypi:…、oci:…、git+https://…、remote:https://… 或 hub:…</translation>
    </message>
    <message>
        <source>A filter is loaded, and it refused a trial call.</source>
        <translation>过滤器已加载，并拒绝了一次测试调用。</translation>
    </message>
    <message>
        <source>A folder that only the runs which work there get.</source>
        <translation>一个文件夹，只有在其中工作的运行才能访问。</translation>
    </message>
    <message>
        <source>A function cannot be “%1”.</source>
        <translation>函数不能设为“%1”。</translation>
    </message>
    <message>
        <source>A function is what MCP calls a tool.</source>
        <translation>函数即 MCP 所说的工具。</translation>
    </message>
    <message>
        <source>A granted name that may lead to your private network, such as a VPN's database.</source>
        <translation>已授予且可以指向您的专用网络的名称，例如 VPN 中的数据库。</translation>
    </message>
    <message>
        <source>A header</source>
        <translation>标头</translation>
    </message>
    <message>
        <source>A key in the query</source>
        <translation>查询参数</translation>
    </message>
    <message>
        <source>A limit for tools that have none of their own; an empty value resets it</source>
        <translation>用于未自设限额的工具；留空则重置</translation>
    </message>
    <message>
        <source>A linked folder has no digest, as it changes with every build.</source>
        <translation>链接的文件夹没有摘要，因为每次构建都会改变它。</translation>
    </message>
    <message>
        <source>A list in JSON, such as ["a", "b"]</source>
        <translation>JSON 列表，例如 ["a", "b"]</translation>
    </message>
    <message>
        <source>A member has to be named. The items of a list need no name.</source>
        <translation>必须指定一个字段。列表中的项无需名称。</translation>
    </message>
    <message>
        <source>A message is not HTTP/1 that can be read in only one way: %1.</source>
        <translation>某条消息不是无歧义的 HTTP/1：%1。</translation>
    </message>
    <message>
        <source>A mount</source>
        <translation>挂载</translation>
    </message>
    <message>
        <source>A mount cannot take the place of the whole image.</source>
        <translation>挂载不能取代整个镜像。</translation>
    </message>
    <message>
        <source>A new rule</source>
        <translation>新规则</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>A package cannot pass for a remote server.</source>
        <translation>软件包不能冒充远程服务器。</translation>
    </message>
    <message>
        <source>A package comes only as source, and has to be built.</source>
        <translation>有一个软件包仅以源码形式提供，需要构建。</translation>
    </message>
    <message>
        <source>A page that it wants to open was not offered. %1</source>
        <translation>它想打开的一个页面未提供给您。%1</translation>
    </message>
    <message>
        <source>A part of Glovebox could not be loaded. %1</source>
        <translation>无法加载 Glovebox 的某个组件。%1</translation>
    </message>
    <message>
        <source>A pod has none of these limits: %1.</source>
        <translation>Pod 没有以下任何限制：%1。</translation>
    </message>
    <message>
        <source>A port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>A private host</source>
        <translation>专用网络主机</translation>
    </message>
    <message>
        <source>A private hub needs a token: glovebox sources --hub-token</source>
        <translation>私有 Hub 需要令牌：glovebox sources --hub-token</translation>
    </message>
    <message>
        <source>A program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>A project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>A reach for credential files</source>
        <translation>试图访问凭据文件</translation>
    </message>
    <message>
        <source>A remote server</source>
        <translation>远程服务器</translation>
    </message>
    <message numerus="yes">
        <source>A removed tool stays here for %n days, with its data and secrets.</source>
        <translation>
            <numerusform>已移除的工具会连同其数据和机密在此保留 %n 天。</numerusform>
        </translation>
    </message>
    <message>
        <source>A request has the header “%1” twice.</source>
        <translation>请求中的标头“%1”出现了两次。</translation>
    </message>
    <message>
        <source>A request that Glovebox reads cannot be passed on or sent back.</source>
        <translation>Glovebox 读取的请求不能被转发或回送。</translation>
    </message>
    <message>
        <source>A request that Glovebox reads must ask for a path, not a URL.</source>
        <translation>Glovebox 读取的请求必须指定路径，而非 URL。</translation>
    </message>
    <message>
        <source>A request to %1 must name that host, once, in its Host header.</source>
        <translation>发往 %1 的请求必须在 Host 标头中写明该主机，且只写一次。</translation>
    </message>
    <message>
        <source>A request with this id is still waiting for its answer.</source>
        <translation>具有此 ID 的请求仍在等待响应。</translation>
    </message>
    <message>
        <source>A restored server runs without a sandbox. Its tokens go back into the client's file, and what it has saved is copied to where it will look. An entry that Glovebox added is removed. The tools stay installed.</source>
        <translation>还原后的服务器不在沙箱中运行。其令牌会写回客户端的文件，它保存的内容会复制到它将查找的位置。由 Glovebox 添加的条目会被移除。工具仍保持安装。</translation>
    </message>
    <message>
        <source>A rule cannot answer with “%1”.</source>
        <translation>规则不能以“%1”作为响应。</translation>
    </message>
    <message>
        <source>A rule does not look at the query.</source>
        <translation>规则不检查查询字符串。</translation>
    </message>
    <message>
        <source>A rule sees the method and the path. It does not see a query or a body, so it cannot tell one GraphQL request from another.</source>
        <translation>规则只能看到方法和路径，看不到查询字符串或正文，因此无法区分不同的 GraphQL 请求。</translation>
    </message>
    <message>
        <source>A rule that never allows this host outranks it.</source>
        <translation>一条永不允许此主机的规则优先于它。</translation>
    </message>
    <message>
        <source>A run has a project's grants only while it works there</source>
        <translation>运行只有在某个项目中工作时才拥有该项目的授权</translation>
    </message>
    <message>
        <source>A run may have %1 connections open.</source>
        <translation>每次运行最多可同时打开 %1 个连接。</translation>
    </message>
    <message>
        <source>A run's id or the start of it, or a tool's name for all of its runs</source>
        <translation>运行的 ID 或其开头部分；或工具名称，表示其所有运行</translation>
    </message>
    <message>
        <source>A scan of its text, which is only advice, found:</source>
        <translation>对其代码的扫描（仅供参考）发现：</translation>
    </message>
    <message>
        <source>A script of %1 failed: %2</source>
        <translation>%1 的某个脚本失败：%2</translation>
    </message>
    <message>
        <source>A secret cannot be empty, hold a NUL character, or be larger than %1.</source>
        <translation>机密不能为空、不能含有 NUL 字符，也不能大于 %1。</translation>
    </message>
    <message>
        <source>A secret cannot be sent as “%1”.</source>
        <translation>机密不能以“%1”发送。</translation>
    </message>
    <message>
        <source>A secret for any other protocol has to stay unbound.</source>
        <translation>用于其他协议的机密必须保持未绑定。</translation>
    </message>
    <message>
        <source>A secret is among the tool's arguments, which other users of this computer can see.</source>
        <translation>工具的参数中含有机密，本机的其他用户可以看到。</translation>
    </message>
    <message>
        <source>A secret of “%1” could not be deleted, so the tool stays in the trash. %2</source>
        <translation>无法删除“%1”的某个机密，因此该工具仍留在回收站中。%2</translation>
    </message>
    <message>
        <source>A secret that goes to any host is not bound.</source>
        <translation>可发往任意主机的机密不算已绑定。</translation>
    </message>
    <message>
        <source>A secret that is bound to hosts must be one line of at least %1 characters.</source>
        <translation>绑定到主机的机密必须是至少 %1 个字符的单行文本。</translation>
    </message>
    <message>
        <source>A secret's stand-in sent to the wrong host</source>
        <translation>机密的替代值被发往错误的主机</translation>
    </message>
    <message>
        <source>A server gives an AI assistant new abilities. Here each runs in a sandbox, and gets only what you grant.</source>
        <translation>服务器为 AI 助手提供新的能力。在这里，每个服务器都在沙箱中运行，且只获得您授予的权限。</translation>
    </message>
    <message>
        <source>A server runs without a sandbox</source>
        <translation>有服务器在沙箱之外运行</translation>
    </message>
    <message>
        <source>A single * stops at separators such as / and @, and no wildcard takes in “..”.</source>
        <translation>单个 * 在 / 和 @ 等分隔符处停止，且任何通配符都不匹配“..”。</translation>
    </message>
    <message>
        <source>A socket</source>
        <translation>套接字</translation>
    </message>
    <message>
        <source>A stored secret stands in a grant or an option of these tools.</source>
        <translation>这些工具的某项授权或选项中含有已存储的机密。</translation>
    </message>
    <message>
        <source>A switch cannot be “%1”.</source>
        <translation>开关不能为“%1”。</translation>
    </message>
    <message>
        <source>A token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>A token or password that you add here stays out of your AI client's files. Bind it to its hosts, and the tool cannot read it either.</source>
        <translation>在此添加的令牌或密码不会写入 AI 客户端的文件。将其绑定到主机后，工具也无法读取它。</translation>
    </message>
    <message>
        <source>A token stands before the name of its package.</source>
        <translation>其软件包名称之前有一个令牌。</translation>
    </message>
    <message>
        <source>A token stays in the file, where all who have that can read it.</source>
        <translation>有令牌留在文件中，任何拥有该文件的人都能读到。</translation>
    </message>
    <message>
        <source>A tool can have %1 rules for arguments.</source>
        <translation>一个工具最多可有 %1 条参数规则。</translation>
    </message>
    <message>
        <source>A tool is an MCP server: a program that gives an AI assistant new abilities.
Here each runs in a sandbox, and gets only what you grant.</source>
        <translation>工具就是 MCP 服务器：一种为 AI 助手增加新能力的程序。
在这里，每个工具都在沙箱中运行，只能获得您授予的权限。</translation>
    </message>
    <message>
        <source>A tool named “%1” is already installed.</source>
        <translation>已安装名为“%1”的工具。</translation>
    </message>
    <message>
        <source>A tool that is read-only is so for every client. You can take each change back.</source>
        <translation>只读工具对所有客户端都是只读的。每项更改都可以撤回。</translation>
    </message>
    <message>
        <source>A tool to offer for installing</source>
        <translation>提议安装的工具</translation>
    </message>
    <message>
        <source>A tool's SHA-256 must be given when it is installed</source>
        <translation>安装工具时必须提供其 SHA-256</translation>
    </message>
    <message>
        <source>A tool's port has the same number inside and outside.</source>
        <translation>工具的端口号在内外必须相同。</translation>
    </message>
    <message>
        <source>A tool's question appears even while this window is closed. Otherwise the tool is refused.</source>
        <translation>即使此窗口已关闭，工具的询问也会显示。否则工具的请求会被拒绝。</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>A wider binding for the secret %1. %2</source>
        <translation>机密 %1 的更宽泛的绑定。%2</translation>
    </message>
    <message>
        <source>A wildcard cannot be checked without the list of public suffixes.</source>
        <translation>没有公共后缀列表，无法检查通配符。</translation>
    </message>
    <message>
        <source>A writable folder</source>
        <translation>可写文件夹</translation>
    </message>
    <message>
        <source>ABI %1</source>
        <translation>ABI %1</translation>
    </message>
    <message>
        <source>ACCESS</source>
        <translation>访问权限</translation>
    </message>
    <message>
        <source>AGE</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>About the encrypted file</source>
        <translation>关于加密文件</translation>
    </message>
    <message>
        <source>Accept connections from this computer</source>
        <translation>接受来自本机的连接</translation>
    </message>
    <message>
        <source>Accept connections from this computer on port %1</source>
        <translation>在端口 %1 上接受来自本机的连接</translation>
    </message>
    <message>
        <source>Accept its changed definitions; if it has none, grant what it asks for</source>
        <translation>接受其已更改的定义；若没有，则授予其请求的权限</translation>
    </message>
    <message>
        <source>Accepted gaps</source>
        <translation>已接受的缺口</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add --yes to make the changes without being asked.</source>
        <translation>加上 --yes 可不经询问直接执行更改。</translation>
    </message>
    <message>
        <source>Add --yes to undo them without being asked.</source>
        <translation>加上 --yes 可不经询问直接撤销。</translation>
    </message>
    <message>
        <source>Add Folder</source>
        <translation>添加文件夹</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Add Host</source>
        <translation>添加主机</translation>
    </message>
    <message>
        <source>Add Host…</source>
        <translation>添加主机…</translation>
    </message>
    <message>
        <source>Add Secret</source>
        <translation>添加机密</translation>
    </message>
    <message>
        <source>Add Secret…</source>
        <translation>添加机密…</translation>
    </message>
    <message>
        <source>Add a Tool</source>
        <translation>添加工具</translation>
    </message>
    <message>
        <source>Add a tool</source>
        <translation>添加工具</translation>
    </message>
    <message>
        <source>Add a tool (%1)</source>
        <translation>添加工具（%1）</translation>
    </message>
    <message>
        <source>Add an option, such as --set, --function or --start.</source>
        <translation>请添加选项，例如 --set、--function 或 --start。</translation>
    </message>
    <message>
        <source>Add by Name…</source>
        <translation>按名称添加…</translation>
    </message>
    <message>
        <source>Add its folder to PATH, or write the launcher's whole path in the entry.</source>
        <translation>请将其文件夹加入 PATH，或在条目中写出启动器的完整路径。</translation>
    </message>
    <message>
        <source>Add one from its page under Tools.</source>
        <translation>可在“工具”中从相应页面添加。</translation>
    </message>
    <message>
        <source>Add one, such as --read FOLDER or --memory 1G.</source>
        <translation>请添加一项，例如 --read FOLDER 或 --memory 1G。</translation>
    </message>
    <message>
        <source>Add to &amp;Client</source>
        <translation>添加到客户端(&amp;C)</translation>
    </message>
    <message>
        <source>Added to %1.</source>
        <translation>已添加到 %1。</translation>
    </message>
    <message>
        <source>Added. Restart the client to use it.</source>
        <translation>已添加。重启客户端后即可使用。</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>After “always” or “never”, a number makes that a rule for one value:</source>
        <translation>在“always”或“never”后加上数字，即为单个值建立规则：</translation>
    </message>
    <message>
        <source>Age of releases</source>
        <translation>版本发布时长</translation>
    </message>
    <message>
        <source>Agree on it with them, and write it into the file.</source>
        <translation>请与他们商定后再写入文件。</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>警报</translation>
    </message>
    <message>
        <source>All %1 containers for such runs are in use.</source>
        <translation>用于此类运行的 %1 个容器均在使用中。</translation>
    </message>
    <message>
        <source>All %1 namespaces and the session differ from the host's.</source>
        <translation>全部 %1 个命名空间及会话均与宿主机的不同。</translation>
    </message>
    <message>
        <source>All Tools</source>
        <translation>所有工具</translation>
    </message>
    <message>
        <source>All from this time on, in place of the last 20 runs</source>
        <translation>此时间以来的全部运行，而非最近 20 次</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>所有类型</translation>
    </message>
    <message>
        <source>All that Glovebox runs is stopped, but not every server.</source>
        <translation>Glovebox 运行的一切均已停止，但并非所有服务器都已停止。</translation>
    </message>
    <message>
        <source>All that this run changed, in place of the last call</source>
        <translation>此次运行的全部更改，而非最后一次调用</translation>
    </message>
    <message>
        <source>All tools</source>
        <translation>所有工具</translation>
    </message>
    <message>
        <source>All verdicts</source>
        <translation>所有结果</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>允许 %1</translation>
    </message>
    <message>
        <source>Allow Connections?</source>
        <translation>允许这些连接吗？</translation>
    </message>
    <message>
        <source>Allow Once</source>
        <translation>允许一次</translation>
    </message>
    <message>
        <source>Allow These Files?</source>
        <translation>允许访问这些文件？</translation>
    </message>
    <message>
        <source>Allow a Call?</source>
        <translation>允许调用吗？</translation>
    </message>
    <message>
        <source>Allow a Connection?</source>
        <translation>允许连接吗？</translation>
    </message>
    <message>
        <source>Allow a Project?</source>
        <translation>允许项目吗？</translation>
    </message>
    <message>
        <source>Allow a function only with such a value</source>
        <translation>仅允许以此类值调用函数</translation>
    </message>
    <message>
        <source>Allow a function, ask before each call, or hide and refuse it</source>
        <translation>允许某个函数、每次调用前询问，或隐藏并拒绝它</translation>
    </message>
    <message>
        <source>Allow and Restart</source>
        <translation>允许并重启</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>已允许</translation>
    </message>
    <message>
        <source>Allowed hosts</source>
        <translation>允许的主机</translation>
    </message>
    <message>
        <source>Allowed origins on a hub: %1</source>
        <translation>允许的 Hub 出处：%1</translation>
    </message>
    <message>
        <source>Allowed signers: %1</source>
        <translation>允许的签名者：%1</translation>
    </message>
    <message>
        <source>Allowed sources: %1</source>
        <translation>允许的来源：%1</translation>
    </message>
    <message>
        <source>Also grant “%1”?</source>
        <translation>同时授予“%1”吗？</translation>
    </message>
    <message>
        <source>Also granted in the project %1:</source>
        <translation>在项目 %1 中还授予了：</translation>
    </message>
    <message>
        <source>Also the starts that had no call</source>
        <translation>也包括没有调用的启动</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>Always and Never are for:</source>
        <translation>“始终”和“从不”适用于：</translation>
    </message>
    <message>
        <source>Always in This Project</source>
        <translation>在此项目中始终允许</translation>
    </message>
    <message>
        <source>Always read-only: %1</source>
        <translation>始终只读：%1</translation>
    </message>
    <message>
        <source>An administrator can allow %1 with a polkit rule.</source>
        <translation>管理员可以用 polkit 规则允许 %1。</translation>
    </message>
    <message>
        <source>An attempt to plant a hook or a setting</source>
        <translation>试图植入钩子或设置</translation>
    </message>
    <message>
        <source>An entry in your clients has changed.</source>
        <translation>您的客户端中有一个条目已更改。</translation>
    </message>
    <message>
        <source>An entry that still needs these tokens can then not be restored.</source>
        <translation>此后，仍需要这些令牌的条目将无法还原。</translation>
    </message>
    <message>
        <source>An environment variable</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>An identical entry will get a tool of its own.</source>
        <translation>相同的条目将获得单独的工具。</translation>
    </message>
    <message>
        <source>An image cannot be held to named programs, so this run starts none. “--subprocess” allows all of its own.</source>
        <translation>镜像无法限定为指定的程序，因此本次运行不会启动任何程序。“--subprocess”允许其自带的所有程序。</translation>
    </message>
    <message>
        <source>An image of %1 by %2 pixels</source>
        <translation>%1 × %2 像素的图像</translation>
    </message>
    <message>
        <source>An import leaves it out.</source>
        <translation>导入时会略过它。</translation>
    </message>
    <message>
        <source>An object in JSON, such as {"name": "value"}</source>
        <translation>JSON 对象，例如 {"name": "value"}</translation>
    </message>
    <message>
        <source>Announce refusals and limit hits on the desktop</source>
        <translation>在桌面上通知拒绝和达到限额的情况</translation>
    </message>
    <message>
        <source>Another program already listens to this process's system calls, so the tool can reach no host at all.</source>
        <translation>已有另一个程序在监听此进程的系统调用，因此工具无法访问任何主机。</translation>
    </message>
    <message>
        <source>Another version, or another place to get it</source>
        <translation>其他版本或其他获取位置</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答复</translation>
    </message>
    <message>
        <source>Answer (%1)</source>
        <translation>答复（%1）</translation>
    </message>
    <message>
        <source>Answer or close any password prompt of Glovebox's, and try again.</source>
        <translation>请答复或关闭 Glovebox 的所有密码提示，然后重试。</translation>
    </message>
    <message>
        <source>Answer tools' questions in this terminal</source>
        <translation>在此终端中答复工具的询问</translation>
    </message>
    <message>
        <source>Answered in %1</source>
        <translation>已响应，用时 %1</translation>
    </message>
    <message>
        <source>Answers questions from the web, with sources.</source>
        <translation>根据网络内容回答问题，并注明来源。</translation>
    </message>
    <message>
        <source>Any other MCP server can be added by its name, or from a file or folder.</source>
        <translation>其他任何 MCP 服务器都可以按名称添加，或从文件、文件夹添加。</translation>
    </message>
    <message>
        <source>Any program</source>
        <translation>任意程序</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>任何时间</translation>
    </message>
    <message>
        <source>Any value, in JSON</source>
        <translation>任意 JSON 值</translation>
    </message>
    <message>
        <source>Any website</source>
        <translation>任意网站</translation>
    </message>
    <message>
        <source>Anybody can publish there, and nobody has tried these for you.</source>
        <translation>任何人都可以在那里发布，没有人替您测试过这些服务器。</translation>
    </message>
    <message>
        <source>Anybody on the way could change what comes over plain HTTP. Give one that begins with https://.</source>
        <translation>明文 HTTP 传输的内容可能在途中被任何人篡改。请给出以 https:// 开头的地址。</translation>
    </message>
    <message>
        <source>Anybody on the way could change what comes over plain HTTP. Tell the tool's publisher.</source>
        <translation>明文 HTTP 传输的内容可能在途中被任何人篡改。请告知工具的发布者。</translation>
    </message>
    <message>
        <source>AppArmor lets only programs with a profile use their user namespaces. “glovebox doctor --fix” installs one for the launcher.</source>
        <translation>AppArmor 只允许有配置文件的程序使用用户命名空间。“glovebox doctor --fix”可为启动器安装一个。</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Approve and &amp;Run</source>
        <translation>批准并运行(&amp;R)</translation>
    </message>
    <message>
        <source>Approve these changes?</source>
        <translation>批准这些更改吗？</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已批准</translation>
    </message>
    <message>
        <source>Approved. A client starts it with: %1</source>
        <translation>已批准。客户端用此命令启动它：%1</translation>
    </message>
    <message>
        <source>Approved. Clients that are connected have been told.</source>
        <translation>已批准，并已通知已连接的客户端。</translation>
    </message>
    <message>
        <source>Approved. It serves on port %1 of this computer while this runs: %2</source>
        <translation>已批准。以下命令运行期间，它在本机端口 %1 上提供服务：%2</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Arguments as JSON</source>
        <translation>JSON 格式的参数</translation>
    </message>
    <message>
        <source>As root: act as this user</source>
        <translation>root 专用：以此用户的身份操作</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>询问</translation>
    </message>
    <message>
        <source>Ask %1.</source>
        <translation>请联系 %1。</translation>
    </message>
    <message>
        <source>Ask Where Suggested</source>
        <translation>按建议设为询问</translation>
    </message>
    <message>
        <source>Ask an administrator to set it to 1.</source>
        <translation>请让管理员将其设为 1。</translation>
    </message>
    <message>
        <source>Ask at %1</source>
        <translation>遇到 %1 时询问</translation>
    </message>
    <message>
        <source>Ask before a call with such a value</source>
        <translation>以此类值调用前先询问</translation>
    </message>
    <message>
        <source>Ask before private data could leave</source>
        <translation>在私有数据可能外流前询问</translation>
    </message>
    <message>
        <source>Ask for less at a time.</source>
        <translation>请减少每次请求的内容。</translation>
    </message>
    <message>
        <source>Ask its publisher for a build for this system.</source>
        <translation>请向其发布者索取适用于本系统的版本。</translation>
    </message>
    <message>
        <source>Ask its publisher for a build for this system. To try it anyway, unpack it and install the folder with --link.</source>
        <translation>请向其发布者索取适用于此系统的构建版本。若仍要尝试，请将其解压，并用 --link 安装该文件夹。</translation>
    </message>
    <message>
        <source>Ask its publisher for one that suits it.</source>
        <translation>请向其发布者索取合适的镜像。</translation>
    </message>
    <message>
        <source>Ask on the desktop even while the window is closed</source>
        <translation>即使窗口已关闭也在桌面上询问</translation>
    </message>
    <message>
        <source>Ask the Doctor</source>
        <translation>打开诊断</translation>
    </message>
    <message>
        <source>Ask the tool's publisher for a complete bundle.</source>
        <translation>请向工具的发布者索取完整的捆绑包。</translation>
    </message>
    <message>
        <source>Ask the user how to go on.</source>
        <translation>请询问用户如何继续。</translation>
    </message>
    <message>
        <source>Ask whoever looks after %1.</source>
        <translation>请联系 %1 的维护者。</translation>
    </message>
    <message>
        <source>Asked for, and not granted:</source>
        <translation>已请求但未授予：</translation>
    </message>
    <message>
        <source>Asked the kernel whether privileges can be gained, outside and inside the sandbox.</source>
        <translation>在沙箱内外向内核查询了能否获得特权。</translation>
    </message>
    <message>
        <source>Asked the proxy for a granted host, and for another at the same address.</source>
        <translation>向代理请求了一个已授予的主机，以及同一地址上的另一个主机。</translation>
    </message>
    <message>
        <source>Asking for its newest version</source>
        <translation>正在查询其最新版本</translation>
    </message>
    <message>
        <source>Asking the registry…</source>
        <translation>正在查询注册中心…</translation>
    </message>
    <message>
        <source>Asking the server how to log in</source>
        <translation>正在向服务器询问登录方式</translation>
    </message>
    <message>
        <source>Aspects of the tool</source>
        <translation>工具的各个方面</translation>
    </message>
    <message>
        <source>At a call that can send data out, once its client has used private data and strangers' text</source>
        <translation>当客户端已使用私有数据和陌生人的文本后，遇到可向外发送数据的调用时</translation>
    </message>
    <message>
        <source>At a call that can send data out, once its client has used private data and strangers' text. Otherwise the first such call is only announced.</source>
        <translation>当客户端已使用私有数据和陌生人的文本后，遇到可向外发送数据的调用时询问。否则只通知第一次此类调用。</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>审计记录</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Authorities</source>
        <translation>证书颁发机构</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Be a tool's MCP server, on standard input and output</source>
        <translation>通过标准输入输出充当工具的 MCP 服务器</translation>
    </message>
    <message>
        <source>Begin it with / or ~/.</source>
        <translation>请以 / 或 ~/ 开头。</translation>
    </message>
    <message>
        <source>Between calls</source>
        <translation>调用之间</translation>
    </message>
    <message>
        <source>Beyond this size the oldest runs are erased.</source>
        <translation>超过此大小后，最早的运行记录会被清除。</translation>
    </message>
    <message>
        <source>Bind Secret to Hosts</source>
        <translation>将机密绑定到主机</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>已绑定</translation>
    </message>
    <message>
        <source>Break the Chain</source>
        <translation>切断链条</translation>
    </message>
    <message>
        <source>Break the Chain…</source>
        <translation>切断链条…</translation>
    </message>
    <message>
        <source>Build it again, or link its new place with “glovebox update %1 FOLDER”.</source>
        <translation>请重新构建，或用“glovebox update %1 FOLDER”链接其新位置。</translation>
    </message>
    <message>
        <source>Build the tool first, or correct its manifest.</source>
        <translation>请先构建该工具，或更正其清单。</translation>
    </message>
    <message>
        <source>Build the tool first, or correct manifest.json.</source>
        <translation>请先构建该工具，或更正 manifest.json。</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>按日期</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>按类型</translation>
    </message>
    <message>
        <source>By tool</source>
        <translation>按工具</translation>
    </message>
    <message>
        <source>C&amp;heck</source>
        <translation>检查(&amp;H)</translation>
    </message>
    <message>
        <source>CLIENT</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>CPU weight</source>
        <translation>CPU 权重</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Calls in a minute</source>
        <translation>每分钟调用次数</translation>
    </message>
    <message>
        <source>Calls tried</source>
        <translation>已测试调用</translation>
    </message>
    <message>
        <source>Calls, connections and refusals appear here as they happen, if they pass the filters.</source>
        <translation>符合筛选条件的调用、连接和拒绝会实时显示在这里。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cannot be installed. %1</source>
        <translation>无法安装。%1</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Certificate authorities to trust too, in PEM form</source>
        <translation>额外信任的证书颁发机构，PEM 格式</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Change This Machine</source>
        <translation>更改本机</translation>
    </message>
    <message>
        <source>Change a tool's settings or its runtime</source>
        <translation>更改工具的设置或运行时</translation>
    </message>
    <message>
        <source>Changed %1</source>
        <translation>更改了 %1</translation>
    </message>
    <message>
        <source>Changed functions: %1</source>
        <translation>已更改的函数：%1</translation>
    </message>
    <message>
        <source>Changed today</source>
        <translation>今日更改</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Changes %1</source>
        <translation>修改 %1</translation>
    </message>
    <message>
        <source>Changes can be undone only on Linux.</source>
        <translation>只有在 Linux 上才能撤销更改。</translation>
    </message>
    <message>
        <source>Changes that were not undone: %1</source>
        <translation>未撤销的更改：%1</translation>
    </message>
    <message>
        <source>Changes to files</source>
        <translation>文件更改</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Check &amp;Again</source>
        <translation>重新检查(&amp;A)</translation>
    </message>
    <message>
        <source>Check for &amp;Updates…</source>
        <translation>检查更新(&amp;U)…</translation>
    </message>
    <message>
        <source>Check it, or name a branch or a tag.</source>
        <translation>请检查它，或指定分支或标签。</translation>
    </message>
    <message>
        <source>Check its spelling. If a later Glovebox wrote the file, update this one.</source>
        <translation>请检查拼写。如果该文件由更新版本的 Glovebox 写入，请更新当前的 Glovebox。</translation>
    </message>
    <message>
        <source>Check its user and password with “glovebox network”.</source>
        <translation>请用“glovebox network”检查其用户名和密码。</translation>
    </message>
    <message>
        <source>Check that it is an MCP server for standard input and output; its log may say more.</source>
        <translation>请确认它是使用标准输入输出的 MCP 服务器；其日志中可能有更多信息。</translation>
    </message>
    <message>
        <source>Check that it is an MCP server for this system, and not a library.</source>
        <translation>请确认它是适用于本系统的 MCP 服务器，而不是库。</translation>
    </message>
    <message>
        <source>Check that it is the right address.</source>
        <translation>请确认地址是否正确。</translation>
    </message>
    <message>
        <source>Check that it is the right file, and download it again if it was cut off.</source>
        <translation>请确认文件是否正确；如果下载不完整，请重新下载。</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>请确认文件是否正确。</translation>
    </message>
    <message>
        <source>Check that its registry can be reached, and try again.</source>
        <translation>请检查能否访问其注册中心，然后重试。</translation>
    </message>
    <message>
        <source>Check that the address is that of an MCP server.</source>
        <translation>请确认该地址是 MCP 服务器的地址。</translation>
    </message>
    <message>
        <source>Check that the disk has room. One run's log may take half of “glovebox settings --keep-size”.</source>
        <translation>请确认磁盘有空间。单次运行的日志最多可占“glovebox settings --keep-size”的一半。</translation>
    </message>
    <message>
        <source>Check that the proxy allows this host and port.</source>
        <translation>请确认代理允许此主机和端口。</translation>
    </message>
    <message>
        <source>Check that the server is running and can be reached from this computer.</source>
        <translation>请确认服务器正在运行，且可从本机访问。</translation>
    </message>
    <message>
        <source>Check that the server's own command works in a terminal, and try again.</source>
        <translation>请检查服务器自身的命令能否在终端中运行，然后重试。</translation>
    </message>
    <message>
        <source>Check that the system bus and polkit are running, or reinstall Glovebox.</source>
        <translation>请确认系统总线和 polkit 正在运行，或重新安装 Glovebox。</translation>
    </message>
    <message>
        <source>Check that “npm config list” works.</source>
        <translation>请确认“npm config list”能正常运行。</translation>
    </message>
    <message>
        <source>Check the address and the network, and try again.</source>
        <translation>请检查地址和网络，然后重试。</translation>
    </message>
    <message>
        <source>Check the address with “glovebox sources”, or tell the hub's operator.</source>
        <translation>请用“glovebox sources”检查地址，或告知 Hub 的运营者。</translation>
    </message>
    <message>
        <source>Check the address with “glovebox sources”, or try again later.</source>
        <translation>请用“glovebox sources”检查地址，或稍后重试。</translation>
    </message>
    <message>
        <source>Check the address, and that “git ls-remote” can read it without asking.</source>
        <translation>请检查地址，并确认“git ls-remote”无需询问即可读取它。</translation>
    </message>
    <message>
        <source>Check the folder's permissions, and that the disk has room.</source>
        <translation>请检查文件夹的权限，并确认磁盘有空间。</translation>
    </message>
    <message>
        <source>Check the links and the permissions of the folders above it. A tool may have changed them.</source>
        <translation>请检查其上级文件夹的链接和权限，它们可能被某个工具改过。</translation>
    </message>
    <message>
        <source>Check the name and the version.</source>
        <translation>请检查名称和版本。</translation>
    </message>
    <message>
        <source>Check the name, and this computer's network.</source>
        <translation>请检查名称和本机的网络。</translation>
    </message>
    <message>
        <source>Check the name, or give a version after “@”.</source>
        <translation>请检查名称，或在“@”后给出版本。</translation>
    </message>
    <message>
        <source>Check the name.</source>
        <translation>请检查名称。</translation>
    </message>
    <message>
        <source>Check the name. A commit takes at least seven digits.</source>
        <translation>请检查名称。提交号至少需要七位。</translation>
    </message>
    <message>
        <source>Check the name. For a private image, log in first: docker login %1</source>
        <translation>请检查名称。若为私有镜像，请先登录：docker login %1</translation>
    </message>
    <message>
        <source>Check the network and npm's registry setting, and try again.</source>
        <translation>请检查网络和 npm 的 registry 设置，然后重试。</translation>
    </message>
    <message>
        <source>Check the network and the address, and try again.</source>
        <translation>请检查网络和地址，然后重试。</translation>
    </message>
    <message>
        <source>Check the network and the index that pip or uv is set to, and try again.</source>
        <translation>请检查网络以及 pip 或 uv 所设的索引，然后重试。</translation>
    </message>
    <message>
        <source>Check the network and “glovebox network”, and try again.</source>
        <translation>请检查网络和“glovebox network”，然后重试。</translation>
    </message>
    <message>
        <source>Check the path and its permissions, and that the disk has room.</source>
        <translation>请检查路径及其权限，并确认磁盘有空间。</translation>
    </message>
    <message>
        <source>Check the path, and that the client has been set up.</source>
        <translation>请检查路径，并确认客户端已配置。</translation>
    </message>
    <message>
        <source>Check the path, and that the file is executable.</source>
        <translation>请检查路径，并确认文件可执行。</translation>
    </message>
    <message>
        <source>Check the proxy's address.</source>
        <translation>请检查代理的地址。</translation>
    </message>
    <message>
        <source>Check the registry's address with “glovebox sources”.</source>
        <translation>请用“glovebox sources”检查注册中心的地址。</translation>
    </message>
    <message>
        <source>Check the source and the digest. Nothing was installed.</source>
        <translation>请检查来源和摘要。未安装任何内容。</translation>
    </message>
    <message>
        <source>Check the spelling, or create it first.</source>
        <translation>请检查拼写，或先创建它。</translation>
    </message>
    <message>
        <source>Check the spelling.</source>
        <translation>请检查拼写。</translation>
    </message>
    <message>
        <source>Check the state folder's permissions, and that the disk has room.</source>
        <translation>请检查状态文件夹的权限，并确认磁盘有空间。</translation>
    </message>
    <message>
        <source>Check the tool's OAuth settings, and log in again.</source>
        <translation>请检查工具的 OAuth 设置，然后重新登录。</translation>
    </message>
    <message>
        <source>Check the tool's token, and what its account may do.</source>
        <translation>请检查工具的令牌及其账户的权限。</translation>
    </message>
    <message>
        <source>Check the value. A key for signing has to stay unbound.</source>
        <translation>请检查该值。用于签名的密钥必须保持未绑定。</translation>
    </message>
    <message>
        <source>Check this computer's OpenSSL configuration.</source>
        <translation>请检查本机的 OpenSSL 配置。</translation>
    </message>
    <message>
        <source>Check what follows #subdirectory=.</source>
        <translation>请检查 #subdirectory= 之后的内容。</translation>
    </message>
    <message>
        <source>Check what was asked of it; its log may say more.</source>
        <translation>请检查发给它的请求；其日志中可能有更多信息。</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>Checking that it starts</source>
        <translation>正在检查能否启动</translation>
    </message>
    <message>
        <source>Checks a project's JavaScript and TypeScript by its own rules.</source>
        <translation>按项目自身的规则检查其 JavaScript 和 TypeScript。</translation>
    </message>
    <message>
        <source>Choose Resume in the Glovebox window, or run “glovebox resume”.</source>
        <translation>请在 Glovebox 窗口中选择“恢复”，或运行“glovebox resume”。</translation>
    </message>
    <message>
        <source>Choose Run to start another.</source>
        <translation>选择“运行”可再次启动。</translation>
    </message>
    <message>
        <source>Choose Run to start the tool in its sandbox, and try what it offers.</source>
        <translation>选择“运行”，在沙箱中启动工具并试用其功能。</translation>
    </message>
    <message>
        <source>Choose a value from %1 to %2.</source>
        <translation>请选择 %1 到 %2 之间的值。</translation>
    </message>
    <message>
        <source>Choose another name, or remove that tool first.</source>
        <translation>请另选名称，或先移除那个工具。</translation>
    </message>
    <message>
        <source>Choose another version.</source>
        <translation>请选择其他版本。</translation>
    </message>
    <message>
        <source>Choose one of %1, or name its file with --config.</source>
        <translation>请从 %1 中选择，或用 --config 指定其文件。</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>请从以下选项中选择：%1。</translation>
    </message>
    <message>
        <source>Choose one with --program: %1.</source>
        <translation>请用 --program 选择一个：%1。</translation>
    </message>
    <message>
        <source>Choose restrictive, default or permissive.</source>
        <translation>请选择 restrictive、default 或 permissive。</translation>
    </message>
    <message>
        <source>Choose the Program That Runs %1</source>
        <translation>选择用于运行 %1 的程序</translation>
    </message>
    <message>
        <source>Choose the Tool's File</source>
        <translation>选择工具的文件</translation>
    </message>
    <message>
        <source>Choose the Tool's Folder</source>
        <translation>选择工具的文件夹</translation>
    </message>
    <message>
        <source>Choose the folder of an MCP bundle, or give the command that starts the server: glovebox install FOLDER --link -- COMMAND</source>
        <translation>请选择 MCP 捆绑包的文件夹，或给出启动服务器的命令：glovebox install FOLDER --link -- COMMAND</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Cilium opens the addresses that a name leads to, also private ones, and other sites that share them.</source>
        <translation>Cilium 会开放名称所指向的地址，包括私有地址，以及共用这些地址的其他站点。</translation>
    </message>
    <message>
        <source>Clean-up</source>
        <translation>清理</translation>
    </message>
    <message>
        <source>Click a heading to sort by it. Enter opens a tool.</source>
        <translation>点击列标题可按该列排序。按 Enter 打开工具。</translation>
    </message>
    <message>
        <source>Client command</source>
        <translation>客户端命令</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Clients neither see nor use it until you approve it.</source>
        <translation>在您批准之前，客户端看不到也无法使用它。</translation>
    </message>
    <message>
        <source>Clients that can start it</source>
        <translation>可以启动它的客户端</translation>
    </message>
    <message>
        <source>Clients that only listed functions, installs, and Glovebox's own checks</source>
        <translation>仅列出函数的客户端、安装操作，以及 Glovebox 自身的检查</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close a tool's incidents, and let it start again</source>
        <translation>关闭工具的安全事件，并允许其再次启动</translation>
    </message>
    <message>
        <source>Close loopback to “%1”.</source>
        <translation>对“%1”关闭环回。</translation>
    </message>
    <message>
        <source>Code in %1 waits for your approval: %2</source>
        <translation>%1 代码等待您批准：%2</translation>
    </message>
    <message>
        <source>Code in %1 was refused by the scan</source>
        <translation>%1 代码被扫描拒绝</translation>
    </message>
    <message>
        <source>Code in %1 was started</source>
        <translation>已启动 %1 代码</translation>
    </message>
    <message>
        <source>Commit %1 is installed, which is what %2 would run.</source>
        <translation>将安装提交 %1，这正是 %2 会运行的提交。</translation>
    </message>
    <message>
        <source>Commits and branches need this. Through git's hooks and settings, it lets the tool run code outside the sandbox later.</source>
        <translation>提交和分支操作需要此权限。借助 git 的钩子和设置，工具日后可以在沙箱之外运行代码。</translation>
    </message>
    <message>
        <source>Company network</source>
        <translation>公司网络</translation>
    </message>
    <message>
        <source>Comparing its functions with the old version's</source>
        <translation>正在与旧版本比较函数</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>正在编译</translation>
    </message>
    <message>
        <source>Computing the digest of its files</source>
        <translation>正在计算其文件的摘要</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>已配置</translation>
    </message>
    <message>
        <source>Connect to %1</source>
        <translation>连接到 %1</translation>
    </message>
    <message>
        <source>Connect to a host</source>
        <translation>连接到主机</translation>
    </message>
    <message>
        <source>Connect to any public host on port %1</source>
        <translation>连接到任意公共主机的端口 %1</translation>
    </message>
    <message>
        <source>Connect to any public website</source>
        <translation>连接到任意公共网站</translation>
    </message>
    <message>
        <source>Connect to any public website over plain HTTP, which others can read and alter</source>
        <translation>通过明文 HTTP 连接到任意公共网站（他人可读取和篡改）</translation>
    </message>
    <message>
        <source>Connect to one socket</source>
        <translation>连接到一个套接字</translation>
    </message>
    <message>
        <source>Connected by name to a granted host, and to another at the same address.</source>
        <translation>按名称连接了已授权的主机，以及同一地址上的另一主机。</translation>
    </message>
    <message>
        <source>Connected to %1</source>
        <translation>已连接到 %1</translation>
    </message>
    <message>
        <source>Connected to a listener on loopback, outside and inside the sandbox.</source>
        <translation>分别在沙箱外和沙箱内连接了环回上的监听端口。</translation>
    </message>
    <message>
        <source>Connected to a listener on loopback, with and without a grant.</source>
        <translation>在有授权和无授权时分别连接了环回地址上的监听端口。</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Connection refused</source>
        <translation>连接被拒绝</translation>
    </message>
    <message>
        <source>Connection reset by peer</source>
        <translation>连接被对方重置</translation>
    </message>
    <message>
        <source>Connections a second</source>
        <translation>每秒连接数</translation>
    </message>
    <message>
        <source>Connections in all</source>
        <translation>连接总数</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Container images run only on Linux.</source>
        <translation>容器镜像只能在 Linux 上运行。</translation>
    </message>
    <message>
        <source>Controls tried</source>
        <translation>已测试的控制项</translation>
    </message>
    <message>
        <source>Convert it with “openssl x509 -inform der”, or choose another with “glovebox network --ca”.</source>
        <translation>请用“openssl x509 -inform der”转换，或用“glovebox network --ca”另选一个。</translation>
    </message>
    <message>
        <source>Copy that to a folder of yours, and write the folder's path in the place of the volume's name.</source>
        <translation>请将其复制到您的文件夹，并用该文件夹的路径代替卷名。</translation>
    </message>
    <message>
        <source>Copy the folder %1: the tool can read all that is in it now.</source>
        <translation>复制文件夹 %1：工具可读取其中现有的全部内容。</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message>
        <source>Correct it at that place.</source>
        <translation>请在该处更正。</translation>
    </message>
    <message>
        <source>Correct it at that place. Glovebox has left the file as it is.</source>
        <translation>请在该处更正。Glovebox 未改动该文件。</translation>
    </message>
    <message>
        <source>Correct it, or ask the tool's publisher to.</source>
        <translation>请更正，或请工具的发布者更正。</translation>
    </message>
    <message>
        <source>Correct it, or export the tools again.</source>
        <translation>请更正，或重新导出这些工具。</translation>
    </message>
    <message>
        <source>Correct it: it may name the index that packages are to come from.</source>
        <translation>请更正该文件：其中可能指定了软件包应来自的索引。</translation>
    </message>
    <message>
        <source>Correct manifest.json, or ask the tool's publisher to.</source>
        <translation>请更正 manifest.json，或请工具的发布者更正。</translation>
    </message>
    <message>
        <source>Correct the entry.</source>
        <translation>请更正该条目。</translation>
    </message>
    <message>
        <source>Could not ask systemd for a scope: %1.</source>
        <translation>无法向 systemd 请求 scope：%1。</translation>
    </message>
    <message>
        <source>Could not reach %1: %2.</source>
        <translation>无法连接到 %1：%2。</translation>
    </message>
    <message>
        <source>Could not start %1: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>Could not start the launcher, %1: %2.</source>
        <translation>无法启动启动器 %1：%2。</translation>
    </message>
    <message>
        <source>Could not use %1: %2.</source>
        <translation>无法使用 %1：%2。</translation>
    </message>
    <message>
        <source>Create the Secret “%1”, with: %2</source>
        <translation>请创建 Secret“%1”，其中包含：%2</translation>
    </message>
    <message>
        <source>Create the environment afresh, and repair again.</source>
        <translation>请重新创建该环境，然后再次修复。</translation>
    </message>
    <message>
        <source>Created %1</source>
        <translation>创建了 %1</translation>
    </message>
    <message>
        <source>Created a process and executed a program, with and without the grant.</source>
        <translation>在有授权和无授权时分别创建了进程并执行了程序。</translation>
    </message>
    <message>
        <source>Created a process, with and without the grant.</source>
        <translation>分别在有和没有该权限的情况下创建了进程。</translation>
    </message>
    <message>
        <source>DATA</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>DAY</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>DAYS LEFT</source>
        <translation>剩余天数</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Default limits, for tools that have none of their own</source>
        <translation>默认限额（用于未自设限额的工具）</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>默认：%1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete %1 to begin it again.</source>
        <translation>请删除 %1 以重新开始。</translation>
    </message>
    <message>
        <source>Delete Tokens…</source>
        <translation>删除令牌…</translation>
    </message>
    <message>
        <source>Delete its data and secrets at once, instead of moving them to the trash</source>
        <translation>立即删除其数据和机密，而不是移到回收站</translation>
    </message>
    <message>
        <source>Delete its entries in your clients, which would otherwise run it without a sandbox again</source>
        <translation>删除它在您客户端中的条目，否则客户端会再次在沙箱之外运行它</translation>
    </message>
    <message>
        <source>Delete that link, and try again.</source>
        <translation>请删除该链接后重试。</translation>
    </message>
    <message>
        <source>Delete the data and secrets of %1 for good?</source>
        <translation>要永久删除 %1 的数据和机密吗？</translation>
    </message>
    <message>
        <source>Delete the entries instead?</source>
        <translation>要改为删除这些条目吗？</translation>
    </message>
    <message>
        <source>Delete “%1”, its data and its secrets for good?</source>
        <translation>要永久删除“%1”及其数据和机密吗？</translation>
    </message>
    <message>
        <source>Deleted %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Deleted the data of “%1”.</source>
        <translation>已删除“%1”的数据。</translation>
    </message>
    <message>
        <source>Deleted the entry “%1” in %2.</source>
        <translation>已删除 %2 中的条目“%1”。</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>已删除“%1”。</translation>
    </message>
    <message>
        <source>Deleted.</source>
        <translation>已删除。</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Deprecated</source>
        <translation>已弃用</translation>
    </message>
    <message>
        <source>Describes the layout and styles of a Figma design, for turning it into code.</source>
        <translation>描述 Figma 设计的布局和样式，以便转换为代码。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>桌面</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>您是指“%1”吗？</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Digest of its file</source>
        <translation>其文件的摘要</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Discover Tools</source>
        <translation>发现工具</translation>
    </message>
    <message>
        <source>Discover searches it when you ask. “none” switches that off.</source>
        <translation>“发现”页面会应您的要求搜索它。填“none”可关闭。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Dismiss All</source>
        <translation>全部忽略</translation>
    </message>
    <message>
        <source>Divide its tools among several files.</source>
        <translation>请将其中的工具分到多个文件中。</translation>
    </message>
    <message>
        <source>Do it without asking</source>
        <translation>不经询问直接执行</translation>
    </message>
    <message>
        <source>Do not ask</source>
        <translation>不询问</translation>
    </message>
    <message>
        <source>Do not trust this file.</source>
        <translation>请勿信任此文件。</translation>
    </message>
    <message>
        <source>Do not trust this package.</source>
        <translation>请勿信任此软件包。</translation>
    </message>
    <message>
        <source>Do the hourly housekeeping now</source>
        <translation>立即执行每小时一次的例行清理</translation>
    </message>
    <message>
        <source>Do without that, or use “--isolation native”.</source>
        <translation>请放弃该项，或使用“--isolation native”。</translation>
    </message>
    <message>
        <source>Do without the data that a removed tool had for the server</source>
        <translation>不沿用已移除的工具为该服务器保存的数据</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Documents n8n's nodes, and checks and manages workflows.</source>
        <translation>提供 n8n 节点的文档，并检查和管理工作流。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>Download it again.</source>
        <translation>请重新下载。</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>正在下载</translation>
    </message>
    <message>
        <source>Draws charts from data, on AntV's service.</source>
        <translation>通过 AntV 的服务，根据数据绘制图表。</translation>
    </message>
    <message>
        <source>Drives a browser without a window: opens pages, clicks, types and takes screenshots. Needs Chromium.</source>
        <translation>操控无窗口浏览器：打开页面、点击、输入和截图。需要 Chromium。</translation>
    </message>
    <message>
        <source>During a call of “%1”.</source>
        <translation>发生在调用“%1”期间。</translation>
    </message>
    <message>
        <source>E&amp;rase…</source>
        <translation>清除(&amp;R)…</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>Each control is tried in a real sandbox, once allowed and once forbidden.</source>
        <translation>每个控制项都会在真实的沙箱中测试：一次允许，一次禁止。</translation>
    </message>
    <message>
        <source>Each has only what you granted. Restore, under Clients, takes that back.</source>
        <translation>每个服务器只拥有您授予的权限。“客户端”页面中的“还原”可取消保护。</translation>
    </message>
    <message>
        <source>Each new version is tried first. If it does not answer, the old one stays.</source>
        <translation>每个新版本都会先试运行。如果没有响应，则保留旧版本。</translation>
    </message>
    <message>
        <source>Each run reports what is in force for it, as read back from the system.</source>
        <translation>每次运行都会报告对其生效的控制项，数据从系统读回。</translation>
    </message>
    <message>
        <source>Each server gets only what is switched on here.</source>
        <translation>每个服务器只获得此处开启的权限。</translation>
    </message>
    <message>
        <source>Each start of a tool appears here with its calls, if it passes the search and the filters.</source>
        <translation>工具的每次启动只要符合搜索和筛选条件，都会连同其调用显示在这里。</translation>
    </message>
    <message>
        <source>Either way it cannot read the keys there. What it changes can be undone.</source>
        <translation>无论选择哪种，它都无法读取其中的密钥。它所做的更改可以撤销。</translation>
    </message>
    <message>
        <source>Enable it in the Glovebox window, or run “glovebox enable %1”.</source>
        <translation>请在 Glovebox 窗口中启用，或运行“glovebox enable %1”。</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>已启用</translation>
    </message>
    <message>
        <source>End after the first answer</source>
        <translation>在第一次答复后结束</translation>
    </message>
    <message>
        <source>End every run at once, and refuse new ones until you resume (%1)</source>
        <translation>立即结束所有运行，并在您恢复之前拒绝新的运行（%1）</translation>
    </message>
    <message>
        <source>End every run, and refuse new ones until resume</source>
        <translation>结束所有运行，并在 resume 之前拒绝新的运行</translation>
    </message>
    <message>
        <source>End the program that has that port, and try again.</source>
        <translation>请结束占用该端口的程序，然后重试。</translation>
    </message>
    <message>
        <source>Ended: %1, %2</source>
        <translation>已结束 %1 %2</translation>
    </message>
    <message>
        <source>Enforced</source>
        <translation>强制执行</translation>
    </message>
    <message>
        <source>Enforced: the system holds it. Watched: Glovebox samples it and steps in.</source>
        <translation>强制执行：由系统保证。监视：由 Glovebox 采样并干预。</translation>
    </message>
    <message>
        <source>Enforced: the system holds it. Watched: Glovebox samples it and steps in. Set up by: %1.</source>
        <translation>强制执行：由系统保证。监视：由 Glovebox 采样并干预。建立者：%1。</translation>
    </message>
    <message>
        <source>Enforcement</source>
        <translation>防护</translation>
    </message>
    <message>
        <source>Enter runs or stops the chosen tool.</source>
        <translation>按 Enter 运行或停止所选工具。</translation>
    </message>
    <message>
        <source>Erase Records</source>
        <translation>清除记录</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Events cannot be forwarded to “%1”.</source>
        <translation>无法将事件转发到“%1”。</translation>
    </message>
    <message>
        <source>Every call of this function</source>
        <translation>此函数的每次调用</translation>
    </message>
    <message>
        <source>Every capability set reads back empty, and no_new_privs reads back set.</source>
        <translation>所有能力集的读回值均为空，no_new_privs 的读回值为已设置。</translation>
    </message>
    <message>
        <source>Every file of “%1” is as it was installed.</source>
        <translation>“%1”的所有文件都与安装时一致。</translation>
    </message>
    <message>
        <source>Every run was ended, but %1 could not be created, so tools can start again.</source>
        <translation>所有运行均已结束，但无法创建 %1，因此工具仍可再次启动。</translation>
    </message>
    <message>
        <source>Everything is stopped.</source>
        <translation>已全部停止。</translation>
    </message>
    <message>
        <source>Examining this machine…</source>
        <translation>正在检查本机…</translation>
    </message>
    <message>
        <source>Expired records were erased. Runs: %1, others: %2</source>
        <translation>已清除过期记录。运行：%1，其他：%2</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export Run…</source>
        <translation>导出运行…</translation>
    </message>
    <message>
        <source>Export Tools</source>
        <translation>导出工具</translation>
    </message>
    <message>
        <source>Export fewer tools at a time.</source>
        <translation>请减少每次导出的工具数量。</translation>
    </message>
    <message>
        <source>Export fewer tools, or change that one.</source>
        <translation>请减少导出的工具，或修改该工具。</translation>
    </message>
    <message>
        <source>Export them one by one to find it, and take it out there.</source>
        <translation>请逐个导出以找到它，并在相应位置将其移除。</translation>
    </message>
    <message>
        <source>Exported to %1, without secrets: %2</source>
        <translation>已导出到 %1，不含机密：%2</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>已导出到 %1。</translation>
    </message>
    <message>
        <source>Exported tools (*.json);;All files (*)</source>
        <translation>导出的工具 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Extra certificate authorities</source>
        <translation>额外的证书颁发机构</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>FUNCTION.MEMBER=PATTERN. * stands for one name, and ** for anything. Write ?= if the member may be left out.</source>
        <translation>函数.字段=模式。* 代表一个名称，** 代表任意内容。若字段可省略，请写 ?=。</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Failed after %1</source>
        <translation>%1 后失败</translation>
    </message>
    <message>
        <source>Fetch them again with Update in the window, or with “glovebox update”.</source>
        <translation>请用窗口中的“更新”或“glovebox update”重新获取。</translation>
    </message>
    <message>
        <source>Fetches web pages, and turns them into text.</source>
        <translation>抓取网页并将其转换为文本。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Files that belong to no package differ.</source>
        <translation>不属于任何软件包的文件存在差异。</translation>
    </message>
    <message>
        <source>Fill it in on the tool's Settings tab, or run “%1”.</source>
        <translation>请在工具的“设置”标签页中填写，或运行“%1”。</translation>
    </message>
    <message>
        <source>Fill it in, or choose JSON to send what you like.</source>
        <translation>请填写，或选择 JSON 以发送任意内容。</translation>
    </message>
    <message>
        <source>Find %1 at %2</source>
        <translation>将 %1 解析到 %2</translation>
    </message>
    <message>
        <source>Find %1 on your private network</source>
        <translation>在您的专用网络中查找 %1</translation>
    </message>
    <message>
        <source>Find a host at this address, in place of asking DNS</source>
        <translation>将主机解析到此地址，而不查询 DNS</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Findings in this %1:</source>
        <translation>此 %1 代码中的发现：</translation>
    </message>
    <message>
        <source>Finds and edits code by its symbols, through language servers.</source>
        <translation>通过语言服务器，按符号查找和编辑代码。</translation>
    </message>
    <message>
        <source>Finds and runs Apify's web scrapers.</source>
        <translation>查找并运行 Apify 的网页抓取程序。</translation>
    </message>
    <message>
        <source>Finds interface components and examples in shadcn registries.</source>
        <translation>在 shadcn 注册中心查找界面组件和示例。</translation>
    </message>
    <message>
        <source>Finds places, addresses, distances and directions.</source>
        <translation>查找地点、地址、距离和路线。</translation>
    </message>
    <message>
        <source>Finds, creates and updates issues and projects.</source>
        <translation>查找、创建和更新议题与项目。</translation>
    </message>
    <message>
        <source>Flagged: %1 %2. %3</source>
        <translation>可疑：%1 %2。%3</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>数据流</translation>
    </message>
    <message>
        <source>Folders and files</source>
        <translation>文件夹和文件</translation>
    </message>
    <message>
        <source>For</source>
        <translation>用于</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>供 %1 使用</translation>
    </message>
    <message>
        <source>For Glovebox %1, and for every tool from its next run.</source>
        <translation>适用于 Glovebox %1，并从下次运行起适用于每个工具。</translation>
    </message>
    <message>
        <source>For This Run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>For a folder without a manifest: what starts it, after --</source>
        <translation>对于没有清单的文件夹：启动命令，写在 -- 之后</translation>
    </message>
    <message>
        <source>For a local tool: those that make it log in, after --</source>
        <translation>用于本地工具：使其登录的参数，写在 -- 之后</translation>
    </message>
    <message>
        <source>For a private hub.</source>
        <translation>用于私有 Hub。</translation>
    </message>
    <message>
        <source>For a remote server. A token in it becomes a secret.</source>
        <translation>用于远程服务器。其中的令牌会成为机密。</translation>
    </message>
    <message>
        <source>For a second barrier, add “landlock” to the kernel's lsm= boot option.</source>
        <translation>如需第二道屏障，请将“landlock”添加到内核的 lsm= 启动选项中。</translation>
    </message>
    <message>
        <source>For all tools</source>
        <translation>适用于所有工具</translation>
    </message>
    <message>
        <source>For all your tools, releases will wait until they are %1 old.</source>
        <translation>对于您的所有工具，新版本将等到发布满 %1 后才采用。</translation>
    </message>
    <message>
        <source>For all your tools, you will be asked before a call that could send private data out.</source>
        <translation>对于您的所有工具，在可能向外发送私有数据的调用前都会询问您。</translation>
    </message>
    <message>
        <source>For an image: a folder of its own that it can write until its run ends</source>
        <translation>用于镜像：在运行结束前可写入的自有文件夹</translation>
    </message>
    <message>
        <source>For an image: another of its programs</source>
        <translation>用于镜像：改用其另一个程序</translation>
    </message>
    <message>
        <source>For an image: another working folder</source>
        <translation>用于镜像：另一个工作文件夹</translation>
    </message>
    <message>
        <source>For an image: where it has one of your paths, once that is granted</source>
        <translation>用于镜像：您的路径获授予后在镜像中的位置</translation>
    </message>
    <message>
        <source>For backups: print that one, tokens included</source>
        <translation>用于 backups：输出该备份，包括令牌</translation>
    </message>
    <message>
        <source>For empty: also delete tokens that an entry may still need</source>
        <translation>用于 empty：同时删除条目可能仍需要的令牌</translation>
    </message>
    <message>
        <source>For erase: only what is older</source>
        <translation>用于 erase：仅限更早的记录</translation>
    </message>
    <message>
        <source>For export RUN: decrypt the recorded arguments</source>
        <translation>用于 export RUN：解密已记录的参数</translation>
    </message>
    <message>
        <source>For export: the run to investigate</source>
        <translation>用于 export：要调查的运行</translation>
    </message>
    <message>
        <source>For export: write this file, in place of standard output</source>
        <translation>用于 export：写入此文件而非标准输出</translation>
    </message>
    <message>
        <source>For runs: get a new token without the user</source>
        <translation>供运行使用：无需用户参与即可获取新令牌</translation>
    </message>
    <message>
        <source>For sources of the form hub:ORG/NAME@VERSION.</source>
        <translation>用于 hub:ORG/NAME@VERSION 形式的来源。</translation>
    </message>
    <message>
        <source>For the install: %1.</source>
        <translation>用于安装：%1。</translation>
    </message>
    <message>
        <source>For the keyboard, switch to this window and press %1.</source>
        <translation>如需使用键盘，请切换到此窗口并按 %1。</translation>
    </message>
    <message>
        <source>For this log-in, your browser can reach the tool at port %1.</source>
        <translation>在此次登录中，您的浏览器可以通过端口 %1 访问该工具。</translation>
    </message>
    <message>
        <source>For this run, in place of the tool's setting</source>
        <translation>仅用于本次运行，代替工具的设置</translation>
    </message>
    <message>
        <source>For “%1” the cluster opens port 443 to any protocol, and not only to TLS.</source>
        <translation>对于“%1”，集群会向任何协议开放 443 端口，而不只是 TLS。</translation>
    </message>
    <message>
        <source>For “%1”:</source>
        <translation>对于“%1”：</translation>
    </message>
    <message>
        <source>Forget the refusals, and grant nothing</source>
        <translation>忽略这些拒绝记录，不授予任何权限</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>表单</translation>
    </message>
    <message>
        <source>Forward events to</source>
        <translation>将事件转发到</translation>
    </message>
    <message>
        <source>Forwarding failed at %1: %2.</source>
        <translation>转发于 %1 失败：%2。</translation>
    </message>
    <message>
        <source>Fresh releases could not be left out. That takes uv, in the place of pip.</source>
        <translation>无法排除新发布的版本。这需要用 uv 代替 pip。</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>From its history</source>
        <translation>来自其历史记录</translation>
    </message>
    <message>
        <source>From this computer to port %1</source>
        <translation>从本机到端口 %1</translation>
    </message>
    <message>
        <source>Function not implemented</source>
        <translation>功能未实现</translation>
    </message>
    <message>
        <source>Function “%1”</source>
        <translation>函数“%1”</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Functions that are gone: %1</source>
        <translation>已移除的函数：%1</translation>
    </message>
    <message>
        <source>Functions, prompts and instructions that change are withheld until you approve them.</source>
        <translation>发生更改的函数、提示词和指令会被暂扣，直至您批准。</translation>
    </message>
    <message>
        <source>Further changes: %1</source>
        <translation>其他更改：%1</translation>
    </message>
    <message>
        <source>Further differences: %1</source>
        <translation>其他差异：%1</translation>
    </message>
    <message>
        <source>Give --host, and at most one of --header and --query.</source>
        <translation>请指定 --host，--header 和 --query 最多选一个。</translation>
    </message>
    <message>
        <source>Give --keep-data or --delete.</source>
        <translation>请指定 --keep-data 或 --delete。</translation>
    </message>
    <message>
        <source>Give --run or --change, not both.</source>
        <translation>请指定 --run 或 --change，不能同时指定。</translation>
    </message>
    <message>
        <source>Give --tool NAME, --before DATE, or both.</source>
        <translation>请指定 --tool NAME、--before DATE 或两者。</translation>
    </message>
    <message>
        <source>Give a bundle, a folder, a program, an https address, npm:PACKAGE, pypi:PACKAGE, oci:IMAGE, git+https://HOST/PATH, remote:URL, registry:NAME, hub:ORG/NAME or builtin:NAME.</source>
        <translation>请提供捆绑包、文件夹、程序、https 地址、npm:PACKAGE、pypi:PACKAGE、oci:IMAGE、git+https://HOST/PATH、remote:URL、registry:NAME、hub:ORG/NAME 或 builtin:NAME。</translation>
    </message>
    <message>
        <source>Give a number, such as 10 or 2.5.</source>
        <translation>请给出数字，例如 10 或 2.5。</translation>
    </message>
    <message>
        <source>Give a tool permissions, or change its limits</source>
        <translation>授予工具权限或更改其限额</translation>
    </message>
    <message>
        <source>Give at least %1.</source>
        <translation>不能小于 %1。</translation>
    </message>
    <message>
        <source>Give at most %1.</source>
        <translation>不能大于 %1。</translation>
    </message>
    <message>
        <source>Give each request an id of its own, and wait for the answers.</source>
        <translation>请为每个请求使用不同的 ID，并等待响应。</translation>
    </message>
    <message>
        <source>Give it to root, and let nobody else write to it.</source>
        <translation>请将其所有者设为 root，并禁止其他人写入。</translation>
    </message>
    <message>
        <source>Give it to the Administrators group, and let nobody else write to it.</source>
        <translation>请将其所有者设为 Administrators 组，并禁止其他人写入。</translation>
    </message>
    <message>
        <source>Give one of them.</source>
        <translation>请只指定其中一个。</translation>
    </message>
    <message>
        <source>Give one such as 3.13, or a range such as &gt;=3.12.</source>
        <translation>请指定版本（例如 3.13）或范围（例如 &gt;=3.12）。</translation>
    </message>
    <message>
        <source>Give one such as http://localhost:8080/callback.</source>
        <translation>请提供类似 http://localhost:8080/callback 的地址。</translation>
    </message>
    <message>
        <source>Give the keyboard to the prompt that waits</source>
        <translation>将键盘焦点交给等待中的询问</translation>
    </message>
    <message>
        <source>Give the name alone, such as API_TOKEN, and the value apart from it.</source>
        <translation>请只给出名称（例如 API_TOKEN），值另行提供。</translation>
    </message>
    <message>
        <source>Give the name alone, such as LANG. The tool gets the value that its client has.</source>
        <translation>请只给出名称，例如 LANG。工具将获得其客户端中的值。</translation>
    </message>
    <message>
        <source>Give the name of an existing user, as USER or USER:GROUP.</source>
        <translation>请以 USER 或 USER:GROUP 的形式指定现有用户。</translation>
    </message>
    <message>
        <source>Give the other client the server's own entry, and protect that.</source>
        <translation>请为另一个客户端添加该服务器自己的条目，再保护该条目。</translation>
    </message>
    <message>
        <source>Give the token or password itself. Nothing was changed.</source>
        <translation>请给出令牌或密码本身。未做任何更改。</translation>
    </message>
    <message>
        <source>Give the tool a stand-in, and put the value only into its requests to this host</source>
        <translation>给工具一个替代值，仅在发往此主机的请求中填入真实值</translation>
    </message>
    <message>
        <source>Give the tool a token in a header instead.</source>
        <translation>请改为通过标头向工具提供令牌。</translation>
    </message>
    <message>
        <source>Give the tool “%1” its token, on its Settings tab or with “glovebox secret set”, and try again.</source>
        <translation>请在“设置”标签页中或用“glovebox secret set”为工具“%1”提供令牌，然后重试。</translation>
    </message>
    <message>
        <source>Give the variable another name.</source>
        <translation>请为该变量另取一个名称。</translation>
    </message>
    <message>
        <source>Give them in the tool's settings CLIENT_ID and CLIENT_SECRET.</source>
        <translation>请在工具的设置 CLIENT_ID 和 CLIENT_SECRET 中填写它们。</translation>
    </message>
    <message>
        <source>Give true or false.</source>
        <translation>请给出 true 或 false。</translation>
    </message>
    <message>
        <source>Gives an assistant a scratch pad for working through a problem step by step.</source>
        <translation>为助手提供草稿本，用于逐步推演问题。</translation>
    </message>
    <message>
        <source>Glovebox can take the place of “docker run” and “podman run” on this computer.</source>
        <translation>Glovebox 可以取代本机上的“docker run”和“podman run”。</translation>
    </message>
    <message>
        <source>Glovebox cannot confine a remote server. It pins its descriptions, applies your rules, keeps its tokens and logs each call.</source>
        <translation>Glovebox 无法将远程服务器放入沙箱，但会固定其描述、应用您的规则、保管其令牌并记录每次调用。</translation>
    </message>
    <message>
        <source>Glovebox cannot do what “%1” does.</source>
        <translation>Glovebox 无法实现“%1”的作用。</translation>
    </message>
    <message>
        <source>Glovebox cannot register itself as a client there. %1</source>
        <translation>Glovebox 无法在那里注册为客户端。%1</translation>
    </message>
    <message>
        <source>Glovebox cannot tell what %1 starts.</source>
        <translation>Glovebox 无法确定 %1 会启动什么。</translation>
    </message>
    <message>
        <source>Glovebox closed a connection to %1, whose requests it has to read. %2</source>
        <translation>Glovebox 关闭了到 %1 的连接，因为必须读取其请求。%2</translation>
    </message>
    <message>
        <source>Glovebox closed a connection to protect a secret. %1</source>
        <translation>Glovebox 为保护机密关闭了一个连接。%1</translation>
    </message>
    <message>
        <source>Glovebox could not connect to %1. The run's event log says why.</source>
        <translation>Glovebox 无法连接到 %1。原因见本次运行的事件日志。</translation>
    </message>
    <message>
        <source>Glovebox did not connect this tool to %1.</source>
        <translation>Glovebox 未将此工具连接到 %1。</translation>
    </message>
    <message>
        <source>Glovebox did not let this tool change %1, as other programs run or trust such files. The user can allow it, once it exists, with: glovebox grant %2 %3</source>
        <translation>Glovebox 未允许此工具更改 %1，因为其他程序会运行或信任此类文件。该文件存在后，用户可以这样允许：glovebox grant %2 %3</translation>
    </message>
    <message>
        <source>Glovebox did not pass this call on. Its arguments hold “%1”, which Glovebox shows in the place of a secret, and which the tool could save over the real value.</source>
        <translation>Glovebox 未转发此调用。其参数含有“%1”，这是 Glovebox 用来代替机密显示的内容，工具可能会用它覆盖真实值。</translation>
    </message>
    <message>
        <source>Glovebox did not pass this call on. Its arguments hold “%1”, which Glovebox shows in the place of personal data, and which would reach this tool as it is.</source>
        <translation>Glovebox 未转发此调用。其参数含有“%1”，这是 Glovebox 用来代替个人数据显示的内容，它会被原样传给此工具。</translation>
    </message>
    <message>
        <source>Glovebox does not know what changes something there, and lets through all that is granted.</source>
        <translation>Glovebox 不知道哪些请求会在那里造成更改，因此放行所有已授予的请求。</translation>
    </message>
    <message>
        <source>Glovebox finds no server in your clients.</source>
        <translation>Glovebox 在您的客户端中未找到服务器。</translation>
    </message>
    <message>
        <source>Glovebox gave this tool an empty file in place of %1, as such files hold keys. The user can allow it with: glovebox grant %2 %3</source>
        <translation>Glovebox 用空文件代替 %1 交给了此工具，因为此类文件含有密钥。用户可以这样允许：glovebox grant %2 %3</translation>
    </message>
    <message>
        <source>Glovebox guards what passes: it pins the descriptions, applies your rules, keeps the tokens, logs each call, and cuts it off at the kill switch.</source>
        <translation>Glovebox 会防护往来的内容：固定描述、应用您的规则、保管令牌、记录每次调用，并在紧急停止时切断连接。</translation>
    </message>
    <message>
        <source>Glovebox has changed none of these files.</source>
        <translation>Glovebox 未更改过其中任何文件。</translation>
    </message>
    <message>
        <source>Glovebox has its answer. You can close this page.</source>
        <translation>Glovebox 已收到答复。您可以关闭此页面。</translation>
    </message>
    <message>
        <source>Glovebox has no language “%1”.</source>
        <translation>Glovebox 不支持语言“%1”。</translation>
    </message>
    <message>
        <source>Glovebox has no record of what this entry was before.</source>
        <translation>Glovebox 没有此条目原先内容的记录。</translation>
    </message>
    <message>
        <source>Glovebox has no record of writing this entry, and leaves it alone.</source>
        <translation>Glovebox 没有写入此条目的记录，因此不作改动。</translation>
    </message>
    <message>
        <source>Glovebox has no server of its own called “%1”.</source>
        <translation>Glovebox 没有名为“%1”的内置服务器。</translation>
    </message>
    <message>
        <source>Glovebox has not granted this command: %1</source>
        <translation>Glovebox 未授予此命令：%1</translation>
    </message>
    <message>
        <source>Glovebox has not granted this tool the project %1. The user can allow it in the Glovebox window, or with: glovebox suggest %2</source>
        <translation>Glovebox 未授权此工具访问项目 %1。用户可以在 Glovebox 窗口中允许，或运行：glovebox suggest %2</translation>
    </message>
    <message>
        <source>Glovebox has not granted this tool “%1”. The user can allow it in the Glovebox window, or with: glovebox grant %2 %3</source>
        <translation>Glovebox 未授予此工具“%1”。用户可以在 Glovebox 窗口中允许，或运行：glovebox grant %2 %3</translation>
    </message>
    <message>
        <source>Glovebox has nothing that does the same.</source>
        <translation>Glovebox 没有与之等效的功能。</translation>
    </message>
    <message>
        <source>Glovebox has tried them in a sandbox, to see what they reach for. Your clients' files are backed up first.</source>
        <translation>Glovebox 已在沙箱中试运行它们，以了解它们试图访问什么。您的客户端文件会先行备份。</translation>
    </message>
    <message numerus="yes">
        <source>Glovebox held back %n tools</source>
        <translation>
            <numerusform>Glovebox 拦下了 %n 个工具</numerusform>
        </translation>
    </message>
    <message>
        <source>Glovebox held back “%1”</source>
        <translation>Glovebox 拦下了“%1”</translation>
    </message>
    <message>
        <source>Glovebox is asking the user whether this tool may connect to %1.</source>
        <translation>Glovebox 正在询问用户是否允许此工具连接到 %1。</translation>
    </message>
    <message>
        <source>Glovebox is running in a container (%1), which forbids a sandbox within it. Run it on the host.</source>
        <translation>Glovebox 正在容器（%1）中运行，该容器禁止在其内部建立沙箱。请在宿主机上运行。</translation>
    </message>
    <message>
        <source>Glovebox keeps the token for all of your clients. It never sees your password.</source>
        <translation>Glovebox 会为您的所有客户端保管令牌。它绝不会看到您的密码。</translation>
    </message>
    <message>
        <source>Glovebox knows no client “%1”.</source>
        <translation>Glovebox 不认识客户端“%1”。</translation>
    </message>
    <message>
        <source>Glovebox passes on no message larger than %1.</source>
        <translation>Glovebox 不转发大于 %1 的消息。</translation>
    </message>
    <message>
        <source>Glovebox passes on no message nested more than %1 deep.</source>
        <translation>Glovebox 不转发嵌套超过 %1 层的消息。</translation>
    </message>
    <message>
        <source>Glovebox passes on no message that can be read in two ways.</source>
        <translation>Glovebox 不转发有歧义的消息。</translation>
    </message>
    <message>
        <source>Glovebox passes on only JSON-RPC.</source>
        <translation>Glovebox 只转发 JSON-RPC。</translation>
    </message>
    <message>
        <source>Glovebox refused %1, as that name does not lead to a public address.</source>
        <translation>Glovebox 拒绝了 %1，因为该名称未指向公网地址。</translation>
    </message>
    <message>
        <source>Glovebox refused a request that its rules cannot judge. %1</source>
        <translation>Glovebox 拒绝了一个其规则无法判断的请求。%1</translation>
    </message>
    <message>
        <source>Glovebox refused this call by a rule on its arguments. %1</source>
        <translation>Glovebox 根据参数规则拒绝了此调用。%1</translation>
    </message>
    <message>
        <source>Glovebox refused this call, as a member that has a rule is there twice, or in another case.</source>
        <translation>Glovebox 拒绝了此调用，因为带有规则的字段出现了两次或大小写不同。</translation>
    </message>
    <message>
        <source>Glovebox restarted the tool during this request, because something was taken away from it.</source>
        <translation>Glovebox 在处理此请求期间重启了该工具，因为它的某项授权被撤销。</translation>
    </message>
    <message>
        <source>Glovebox samples these and steps in, so a tool can pass them for a moment: %1.</source>
        <translation>Glovebox 对以下各项采样并干预，因此工具可能短暂超出限额：%1。</translation>
    </message>
    <message>
        <source>Glovebox takes a release once it is %1 old.</source>
        <translation>版本发布满 %1 后 Glovebox 才会采用。</translation>
    </message>
    <message>
        <source>Glovebox's kill switch is thrown, so no tool can start.</source>
        <translation>Glovebox 已触发紧急停止，因此任何工具都无法启动。</translation>
    </message>
    <message>
        <source>Glovebox's privileged helper is not installed.</source>
        <translation>未安装 Glovebox 的特权助手。</translation>
    </message>
    <message>
        <source>Glovebox's state, %1, is in a git repository, and a shared entry trusts no approval there.</source>
        <translation>Glovebox 的状态文件夹 %1 位于 git 仓库中，而共享条目不信任那里的任何批准。</translation>
    </message>
    <message>
        <source>Glovebox:</source>
        <translation>Glovebox：</translation>
    </message>
    <message>
        <source>Glovebox: %1</source>
        <translation>Glovebox：%1</translation>
    </message>
    <message numerus="yes">
        <source>Glovebox: %n running</source>
        <translation>
            <numerusform>Glovebox：%n 个正在运行</numerusform>
        </translation>
    </message>
    <message>
        <source>Glovebox: a tool is waiting for your answer</source>
        <translation>Glovebox：有工具正在等待您答复</translation>
    </message>
    <message>
        <source>Glovebox: everything is stopped</source>
        <translation>Glovebox：已全部停止</translation>
    </message>
    <message>
        <source>Glovebox: nothing is running</source>
        <translation>Glovebox：没有正在运行的工具</translation>
    </message>
    <message>
        <source>Go &amp;Back to Version %1</source>
        <translation>回退到版本 %1(&amp;B)</translation>
    </message>
    <message>
        <source>Go on in your browser</source>
        <translation>请在浏览器中继续</translation>
    </message>
    <message>
        <source>Go on printing what its runs print, until interrupted</source>
        <translation>持续输出其运行所打印的内容，直到被中断</translation>
    </message>
    <message>
        <source>Go on with the data that it had before it was removed, in %1</source>
        <translation>沿用它被移除前的数据，位于 %1</translation>
    </message>
    <message>
        <source>Go on with the registry's next page</source>
        <translation>继续显示注册中心的下一页</translation>
    </message>
    <message>
        <source>Grant a file or folder with --read or --write.</source>
        <translation>请用 --read 或 --write 授予文件或文件夹。</translation>
    </message>
    <message>
        <source>Grant a host with: glovebox grant %1 --net HOST</source>
        <translation>授予主机访问权限：glovebox grant %1 --net HOST</translation>
    </message>
    <message>
        <source>Grant a socket with --socket. Devices and pipes cannot be granted.</source>
        <translation>请用 --socket 授予套接字。设备和管道无法授予。</translation>
    </message>
    <message>
        <source>Grant an ordinary folder, or one socket with --socket.</source>
        <translation>请授予普通文件夹，或用 --socket 授予单个套接字。</translation>
    </message>
    <message>
        <source>Grant folders that hold no keys, and grant them for reading.</source>
        <translation>请授予不含密钥的文件夹，并且只授予读取权限。</translation>
    </message>
    <message>
        <source>Grant it for reading, or choose another folder.</source>
        <translation>请只授予读取权限，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>Grant it?</source>
        <translation>要授予吗？</translation>
    </message>
    <message>
        <source>Grant only the folder that the tool needs.</source>
        <translation>请只授予工具所需的文件夹。</translation>
    </message>
    <message>
        <source>Grant this too?</source>
        <translation>也授予此项吗？</translation>
    </message>
    <message>
        <source>Grant this, and let the tool run?</source>
        <translation>要授予这些权限并允许工具运行吗？</translation>
    </message>
    <message>
        <source>Grant this, and update?</source>
        <translation>要授予这些权限并更新吗？</translation>
    </message>
    <message>
        <source>Grant what it asks for, protected paths excepted</source>
        <translation>授予其请求的权限，受保护的路径除外</translation>
    </message>
    <message>
        <source>Grant what more it asks for, protected paths excepted</source>
        <translation>授予其新请求的权限，受保护的路径除外</translation>
    </message>
    <message>
        <source>Granted to “%1”:</source>
        <translation>已授予“%1”：</translation>
    </message>
    <message>
        <source>Granted. Other programs run inside the same sandbox.</source>
        <translation>已授予。其他程序在同一沙箱内运行。</translation>
    </message>
    <message>
        <source>Granted:</source>
        <translation>已授予：</translation>
    </message>
    <message>
        <source>Granted: %1</source>
        <translation>已授予：%1</translation>
    </message>
    <message>
        <source>Guarded</source>
        <translation>已防护</translation>
    </message>
    <message>
        <source>Has install scripts</source>
        <translation>含有安装脚本</translation>
    </message>
    <message>
        <source>Have an administrator install Glovebox under /usr or /usr/local.</source>
        <translation>请让管理员将 Glovebox 安装到 /usr 或 /usr/local。</translation>
    </message>
    <message>
        <source>Have it restored there, or take the entry from an earlier commit.</source>
        <translation>请在那台计算机上将其还原，或从更早的提交中取回该条目。</translation>
    </message>
    <message>
        <source>Have the client connect again. The tool's log may say more.</source>
        <translation>请让客户端重新连接。工具的日志中可能有更多信息。</translation>
    </message>
    <message>
        <source>Helper</source>
        <translation>特权助手</translation>
    </message>
    <message>
        <source>Hidden in its results</source>
        <translation>在其结果中隐藏</translation>
    </message>
    <message>
        <source>Hidden in its results, and restored in its arguments</source>
        <translation>在其结果中隐藏，在其参数中还原</translation>
    </message>
    <message>
        <source>Hide Lines</source>
        <translation>隐藏行</translation>
    </message>
    <message>
        <source>Hide it in results</source>
        <translation>在结果中隐藏</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Holds characters that cannot be seen</source>
        <translation>含有不可见字符</translation>
    </message>
    <message>
        <source>Hosts that you choose</source>
        <translation>您选择的主机</translation>
    </message>
    <message>
        <source>Hosts to reach directly</source>
        <translation>直接连接的主机</translation>
    </message>
    <message>
        <source>Hosts to reach directly, between commas</source>
        <translation>直接连接的主机，以逗号分隔</translation>
    </message>
    <message>
        <source>Hosts…</source>
        <translation>主机…</translation>
    </message>
    <message>
        <source>How it runs</source>
        <translation>运行方式</translation>
    </message>
    <message>
        <source>How many calls a run may make in a minute</source>
        <translation>每次运行每分钟允许的调用次数</translation>
    </message>
    <message>
        <source>How old a release must be before an install or update takes it</source>
        <translation>版本须发布多久后才会被安装或更新采用</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>Hub's token</source>
        <translation>Hub 的令牌</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>If it has a command for logging in, add that: glovebox login %1 -- auth. “glovebox logs %1” shows what it printed.</source>
        <translation>如果它有用于登录的命令，请加上该命令：glovebox login %1 -- auth。“glovebox logs %1”可显示它的输出。</translation>
    </message>
    <message>
        <source>If it has its own list of authorities, or needs HTTP/2, unbind the secret.</source>
        <translation>如果它有自己的颁发机构列表或需要 HTTP/2，请解除该机密的绑定。</translation>
    </message>
    <message>
        <source>If it has no manifest: its command, such as node dist/index.js</source>
        <translation>若没有清单：其命令，例如 node dist/index.js</translation>
    </message>
    <message>
        <source>If it needs more, raise the limit with %1.</source>
        <translation>如果它需要更多，请用 %1 提高限额。</translation>
    </message>
    <message>
        <source>If it wants a log-in, that is done once more, for all of your clients.</source>
        <translation>如果它要求登录，则需再登录一次，对您的所有客户端生效。</translation>
    </message>
    <message>
        <source>If it wants a token, install it with --header.</source>
        <translation>如果它需要令牌，请使用 --header 安装它。</translation>
    </message>
    <message>
        <source>If its certificate is a company's, add that authority with “glovebox network --ca”.</source>
        <translation>如果其证书由公司签发，请用“glovebox network --ca”添加该颁发机构。</translation>
    </message>
    <message>
        <source>If its entries are restored, your clients run these without a sandbox again: %1.</source>
        <translation>如果还原其条目，您的客户端会再次在沙箱之外运行以下各项：%1。</translation>
    </message>
    <message>
        <source>If no browser opens, visit this address:</source>
        <translation>如果浏览器没有打开，请访问此地址：</translation>
    </message>
    <message>
        <source>If that ends at a page that cannot be reached, paste its address here.</source>
        <translation>如果最后停在一个无法访问的页面，请将其地址粘贴到此处。</translation>
    </message>
    <message>
        <source>If that is right, allow it with: glovebox grant %1 %2</source>
        <translation>如果确实如此，请用此命令允许：glovebox grant %1 %2</translation>
    </message>
    <message>
        <source>If that is right, run “glovebox logout %1”, and give it a client that is registered there.</source>
        <translation>如果确实如此，请运行“glovebox logout %1”，并为它提供一个已在那里注册的客户端。</translation>
    </message>
    <message>
        <source>If that was not you, take it out of %1 before the client starts it.</source>
        <translation>如果这不是您所为，请在客户端启动它之前将其从 %1 中移除。</translation>
    </message>
    <message>
        <source>If that was you: glovebox status --dismiss</source>
        <translation>如果是您所为：glovebox status --dismiss</translation>
    </message>
    <message>
        <source>If the server is in a folder of the repository, add #subdirectory=FOLDER.</source>
        <translation>如果服务器位于仓库的某个文件夹中，请加上 #subdirectory=FOLDER。</translation>
    </message>
    <message>
        <source>If the tool needs longer, raise the limit with --call-timeout.</source>
        <translation>如果工具需要更长时间，请用 --call-timeout 提高限额。</translation>
    </message>
    <message>
        <source>If the tool needs such replies, unbind the secret.</source>
        <translation>如果工具需要此类响应，请解除该机密的绑定。</translation>
    </message>
    <message>
        <source>If the tool needs to send it, the host can have no bound secret and no rules on requests.</source>
        <translation>如果工具需要发送它，该主机就不能有绑定的机密或请求规则。</translation>
    </message>
    <message>
        <source>If the tool needs to send it, unbind the secret.</source>
        <translation>如果工具需要发送此请求，请解除该机密的绑定。</translation>
    </message>
    <message>
        <source>If you trust it as it is, import again with --allow-changes.</source>
        <translation>如果您信任它的现状，请加上 --allow-changes 重新导入。</translation>
    </message>
    <message>
        <source>If you trust it, install it with Glovebox and --allow-scripts, and add it to the client.</source>
        <translation>如果您信任它，请用 Glovebox 加上 --allow-scripts 安装，再将其添加到客户端。</translation>
    </message>
    <message>
        <source>If you trust that host, install with “%1”.</source>
        <translation>如果您信任该主机，请加上“%1”安装。</translation>
    </message>
    <message>
        <source>If you trust the tool, run “glovebox configure %1 --pin off”.</source>
        <translation>如果您信任该工具，请运行“glovebox configure %1 --pin off”。</translation>
    </message>
    <message>
        <source>If your keychain still lists “%1”, delete it there.</source>
        <translation>如果密钥环中仍有“%1”，请在那里删除。</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Import Anyway</source>
        <translation>仍然导入</translation>
    </message>
    <message>
        <source>Import Tools</source>
        <translation>导入工具</translation>
    </message>
    <message>
        <source>Imported, although its code is not what the file says.</source>
        <translation>已导入，但其代码与文件所述不符。</translation>
    </message>
    <message>
        <source>Imported, with the same digest.</source>
        <translation>已导入，摘要相同。</translation>
    </message>
    <message>
        <source>Imported, with the same files in every package. Its digest differs only by what the installer notes of this computer and its registry.</source>
        <translation>已导入，每个软件包中的文件都相同。其摘要不同，仅仅是因为安装程序记录了此计算机及其注册中心的信息。</translation>
    </message>
    <message>
        <source>Imported.</source>
        <translation>已导入。</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>在 %1 中</translation>
    </message>
    <message>
        <source>In %1 s it is refused, and kept for review.</source>
        <translation>%1 秒后将被拒绝，并留待审核。</translation>
    </message>
    <message>
        <source>In %1 s it is refused.</source>
        <translation>%1 秒后将被拒绝。</translation>
    </message>
    <message>
        <source>In %1 s this closes, and the request is kept for review.</source>
        <translation>%1 秒后此窗口将关闭，请求会留待审核。</translation>
    </message>
    <message>
        <source>In %1 s this closes.</source>
        <translation>%1 秒后此窗口将关闭。</translation>
    </message>
    <message>
        <source>In Glovebox the image's %1 is read-only. The user can change that with: glovebox configure %2 --writable %3</source>
        <translation>在 Glovebox 中，镜像的 %1 是只读的。用户可通过以下命令更改：glovebox configure %2 --writable %3</translation>
    </message>
    <message>
        <source>In a pod, that is the pod itself.</source>
        <translation>在 Pod 中，那就是 Pod 自身。</translation>
    </message>
    <message>
        <source>In another terminal, run: glovebox login %1 --no-browser</source>
        <translation>请在另一个终端中运行：glovebox login %1 --no-browser</translation>
    </message>
    <message>
        <source>In each run. More are refused.</source>
        <translation>按每次运行计算，超出的调用会被拒绝。</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>In quarantine</source>
        <translation>已隔离</translation>
    </message>
    <message>
        <source>In the MCP Registry, where anybody can publish:</source>
        <translation>MCP 注册中心（任何人都可以发布）中的结果：</translation>
    </message>
    <message>
        <source>In the image, %1 is a link that leads out of bounds.</source>
        <translation>在镜像中，%1 是一个指向界外的链接。</translation>
    </message>
    <message>
        <source>In the manifest, “%1” must be %2.</source>
        <translation>清单中的“%1”必须是%2。</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>安全事件</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>安全事件</translation>
    </message>
    <message>
        <source>Incidents (%1 of %2 tools)</source>
        <translation>安全事件（%2 个工具中的 %1 个）</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Inspects and changes a cluster's resources. Needs kubectl.</source>
        <translation>查看和修改集群的资源。需要 kubectl。</translation>
    </message>
    <message>
        <source>Inspects, debugs and profiles pages in a browser without a window. Needs Chromium.</source>
        <translation>在无窗口浏览器中检查、调试页面并分析其性能。需要 Chromium。</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Install Glovebox again.</source>
        <translation>请重新安装 Glovebox。</translation>
    </message>
    <message>
        <source>Install Glovebox with its privileged helper, or ask an administrator to switch them on.</source>
        <translation>请安装带特权助手的 Glovebox，或请管理员将其开启。</translation>
    </message>
    <message>
        <source>Install a tool from a bundle, a registry or a folder</source>
        <translation>从捆绑包、注册中心或文件夹安装工具</translation>
    </message>
    <message>
        <source>Install a version with your version manager, and repair again.</source>
        <translation>请用您的版本管理器安装一个版本，然后再次修复。</translation>
    </message>
    <message>
        <source>Install and grant it, except what needs its own consent</source>
        <translation>安装并授权，需要单独同意的内容除外</translation>
    </message>
    <message>
        <source>Install another, with permissions and data of its own</source>
        <translation>再安装一个，拥有独立的权限和数据</translation>
    </message>
    <message>
        <source>Install it as a tool of its own.</source>
        <translation>请将它安装为单独的工具。</translation>
    </message>
    <message>
        <source>Install it as oci:IMAGE.</source>
        <translation>请以 oci:IMAGE 的形式安装。</translation>
    </message>
    <message>
        <source>Install it by itself, with “glovebox install”.</source>
        <translation>请用“glovebox install”单独安装它。</translation>
    </message>
    <message>
        <source>Install it with “glovebox install remote:URL”, and give it a token or log in.</source>
        <translation>请用“glovebox install remote:URL”安装它，然后提供令牌或登录。</translation>
    </message>
    <message>
        <source>Install it with “glovebox install”, or name the folder that has it with --home.</source>
        <translation>请用“glovebox install”安装，或用 --home 指定它所在的文件夹。</translation>
    </message>
    <message>
        <source>Install it without --link to have its files checked.</source>
        <translation>安装时不加 --link，才会检查其文件。</translation>
    </message>
    <message>
        <source>Install it, or add its folder to PATH, and try again.</source>
        <translation>请安装它或将其文件夹加入 PATH，然后重试。</translation>
    </message>
    <message>
        <source>Install libpsl, or name each host.</source>
        <translation>请安装 libpsl，或逐个指定主机。</translation>
    </message>
    <message>
        <source>Install npm, and try again.</source>
        <translation>请安装 npm 后重试。</translation>
    </message>
    <message>
        <source>Install runsc in /usr/bin or /usr/local/bin.</source>
        <translation>请将 runsc 安装到 /usr/bin 或 /usr/local/bin。</translation>
    </message>
    <message>
        <source>Install that Python, as “uv python install” does, and try again.</source>
        <translation>请安装该 Python（例如用“uv python install”），然后重试。</translation>
    </message>
    <message>
        <source>Install that Python, as “uv python install” does, or name an older version of the package with ==VERSION.</source>
        <translation>请安装该版本的 Python（例如使用“uv python install”），或用 ==VERSION 指定软件包的较旧版本。</translation>
    </message>
    <message>
        <source>Install the AppArmor profile and delegate the cgroup controllers, as root</source>
        <translation>以 root 身份安装 AppArmor 配置文件并委派 cgroup 控制器</translation>
    </message>
    <message>
        <source>Install the client from its makers' own package.</source>
        <translation>请使用客户端开发者自己提供的软件包来安装它。</translation>
    </message>
    <message>
        <source>Install the server with Glovebox, and add it to the client.</source>
        <translation>请用 Glovebox 安装该服务器，再将其添加到客户端。</translation>
    </message>
    <message>
        <source>Install these tools, and grant this?</source>
        <translation>要安装这些工具并授予这些权限吗？</translation>
    </message>
    <message>
        <source>Install this package beside it</source>
        <translation>同时安装此软件包</translation>
    </message>
    <message>
        <source>Install uv, and ask the tool's publisher for a bundle with its uv.lock.</source>
        <translation>请安装 uv，并向工具的发布者索取带有 uv.lock 的捆绑包。</translation>
    </message>
    <message>
        <source>Install uv, and try again.</source>
        <translation>请安装 uv，然后重试。</translation>
    </message>
    <message>
        <source>Install uv, or your system's package python3-venv.</source>
        <translation>请安装 uv 或系统的 python3-venv 软件包。</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>Installed %1 %2 as “%3”.</source>
        <translation>已将 %1 %2 安装为“%3”。</translation>
    </message>
    <message>
        <source>Installed already, and left as it is.</source>
        <translation>已安装过，保持不变。</translation>
    </message>
    <message>
        <source>Installed as “%1”</source>
        <translation>已安装为“%1”</translation>
    </message>
    <message>
        <source>Installed version %1 from %2</source>
        <translation>已从 %2 安装版本 %1</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>正在安装</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>正在安装…</translation>
    </message>
    <message>
        <source>Installs, inspects and runs MCP servers in the operating system's own sandbox.</source>
        <translation>在操作系统自带的沙箱中安装、检查和运行 MCP 服务器。</translation>
    </message>
    <message>
        <source>Install…</source>
        <translation>安装…</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>It also installs: %1</source>
        <translation>它还会安装：%1</translation>
    </message>
    <message>
        <source>It asks for a host on port 80. Others on the way can read and change that traffic.</source>
        <translation>它请求访问某主机的 80 端口。途中的其他人可以读取和篡改这些流量。</translation>
    </message>
    <message>
        <source>It asks for more than it has. To review that: glovebox approve %1</source>
        <translation>它请求的权限多于现有权限。如需审核：glovebox approve %1</translation>
    </message>
    <message>
        <source>It asks for no host on port 80, so such a connection will not be made without you.</source>
        <translation>它未请求任何主机的 80 端口，因此未经您同意不会建立此类连接。</translation>
    </message>
    <message>
        <source>It asks for nothing new.</source>
        <translation>它没有新的请求。</translation>
    </message>
    <message>
        <source>It asks for that. Those programs run in the same sandbox.</source>
        <translation>它请求了此权限。这些程序在同一沙箱中运行。</translation>
    </message>
    <message>
        <source>It asks to run in Glovebox, and does not start until you have reviewed it.</source>
        <translation>它请求在 Glovebox 中运行，在您审核之前不会启动。</translation>
    </message>
    <message>
        <source>It asks you to try again in %1.</source>
        <translation>它要求您在 %1 后重试。</translation>
    </message>
    <message>
        <source>It belongs to the Glovebox in %1.</source>
        <translation>它属于 %1 中的 Glovebox。</translation>
    </message>
    <message>
        <source>It came from %1. Here your own settings choose the registry.</source>
        <translation>它来自 %1。在这里，注册中心由您自己的设置决定。</translation>
    </message>
    <message>
        <source>It can change none of yours, and only its private home.</source>
        <translation>它不能更改您的任何文件，只能更改其私有主目录。</translation>
    </message>
    <message>
        <source>It can neither confine nor stop these: %1.</source>
        <translation>它既无法限制也无法停止以下服务器：%1。</translation>
    </message>
    <message>
        <source>It can write in the image's %1, until its run ends.</source>
        <translation>在运行结束前，它可以写入镜像的 %1。</translation>
    </message>
    <message>
        <source>It cannot start until you approve it, and it gets only what is switched on under Permissions.</source>
        <translation>在您批准之前它无法启动，且只会获得“权限”中已开启的各项。</translation>
    </message>
    <message>
        <source>It comes from %1, which is not in the file, and must be there for an import.</source>
        <translation>它来自 %1，该内容不在文件中，导入时必须存在。</translation>
    </message>
    <message>
        <source>It could not be checked. %1</source>
        <translation>无法检查。%1</translation>
    </message>
    <message>
        <source>It could then</source>
        <translation>届时它可以</translation>
    </message>
    <message>
        <source>It did not answer on port %1.</source>
        <translation>它在端口 %1 上没有响应。</translation>
    </message>
    <message>
        <source>It did not answer.</source>
        <translation>它没有响应。</translation>
    </message>
    <message>
        <source>It did not list its functions.</source>
        <translation>它未列出其函数。</translation>
    </message>
    <message>
        <source>It did not start in a trial that could reach nothing, so it may ask for more.</source>
        <translation>它在无法访问任何资源的试运行中未能启动，因此可能会请求更多权限。</translation>
    </message>
    <message>
        <source>It does not ask for that, so it will be refused.</source>
        <translation>它未请求此权限，因此会被拒绝。</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <translation>它不存在。</translation>
    </message>
    <message>
        <source>It does not start if its files change.</source>
        <translation>如果其文件发生更改，它将不会启动。</translation>
    </message>
    <message>
        <source>It does not start in the sandbox, so its entry was left as it is. %1</source>
        <translation>它无法在沙箱中启动，因此其条目保持不变。%1</translation>
    </message>
    <message>
        <source>It failed where it should have worked, so nothing was shown. Try again when the machine is less busy.</source>
        <translation>本应成功的测试失败了，因此无法得出结论。请在本机较空闲时重试。</translation>
    </message>
    <message>
        <source>It gets the variables in %1.</source>
        <translation>它会获得 %1 中的变量。</translation>
    </message>
    <message>
        <source>It goes on as the tool “%1”, with the permissions and the data that this has.</source>
        <translation>它将继续作为工具“%1”运行，沿用该工具的权限和数据。</translation>
    </message>
    <message>
        <source>It has %1 at %2, if that is granted.</source>
        <translation>若已授予，它会在 %2 看到 %1。</translation>
    </message>
    <message>
        <source>It has a native module, which an install script has to build. These packages have such scripts: %1.</source>
        <translation>它含有原生模块，需要由安装脚本构建。以下软件包带有此类脚本：%1。</translation>
    </message>
    <message>
        <source>It has another token than the tool “%1”, which other entries share.</source>
        <translation>它的令牌与其他条目共用的工具“%1”的令牌不同。</translation>
    </message>
    <message>
        <source>It has been edited. Protect it again to review what it names now.</source>
        <translation>它已被编辑。请重新保护，以审核它现在指定的内容。</translation>
    </message>
    <message>
        <source>It has changed since</source>
        <translation>此后已被更改</translation>
    </message>
    <message>
        <source>It has changed since. Its earlier content is in %1</source>
        <translation>此后已被更改。其先前的内容位于 %1</translation>
    </message>
    <message>
        <source>It has characters that people cannot see, and a model can.</source>
        <translation>它含有人看不见、模型却能看见的字符。</translation>
    </message>
    <message>
        <source>It has each tool's source, exact version, settings, permissions, rules and pins. It has no secrets, and none of the tools' data.</source>
        <translation>其中包含每个工具的来源、确切版本、设置、权限、规则和固定的定义，不含机密，也不含工具的任何数据。</translation>
    </message>
    <message>
        <source>It has more than %1 grants, settings and secrets.</source>
        <translation>其中的授权、设置和机密超过 %1 项。</translation>
    </message>
    <message>
        <source>It has no bundle for this system.</source>
        <translation>它没有适用于此系统的捆绑包。</translation>
    </message>
    <message>
        <source>It has no private layer, and none of the arguments in a client's entry.</source>
        <translation>它没有私有层，也没有客户端条目中的任何参数。</translation>
    </message>
    <message>
        <source>It has no value yet. Set one under Settings.</source>
        <translation>它还没有值。请在“设置”中设定。</translation>
    </message>
    <message>
        <source>It has only a private home of its own.</source>
        <translation>它只有自己的私有主目录。</translation>
    </message>
    <message>
        <source>It has this anyway, through: %1</source>
        <translation>它已通过以下权限获得此项：%1</translation>
    </message>
    <message>
        <source>It has to be built, so its install scripts are run, in a sandbox.</source>
        <translation>它需要构建，因此会在沙箱中运行其安装脚本。</translation>
    </message>
    <message numerus="yes">
        <source>It has tried %n times.</source>
        <translation>
            <numerusform>它已尝试 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds several images.</source>
        <translation>其中包含多个镜像。</translation>
    </message>
    <message>
        <source>It is a container image. Glovebox has checked its digests, and no signature.</source>
        <translation>这是容器镜像。Glovebox 已校验其摘要，但未校验签名。</translation>
    </message>
    <message>
        <source>It is a package of type “%1”, which Glovebox cannot confine.</source>
        <translation>它是“%1”类型的软件包，Glovebox 无法将其放入沙箱。</translation>
    </message>
    <message>
        <source>It is commit %1 of its repository.</source>
        <translation>它是其仓库中的提交 %1。</translation>
    </message>
    <message>
        <source>It is disabled.</source>
        <translation>它已停用。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>它是空的。</translation>
    </message>
    <message>
        <source>It is given the personal data that is hidden in other tools' results.</source>
        <translation>它会获得其他工具结果中被隐藏的个人数据。</translation>
    </message>
    <message>
        <source>It is granted:</source>
        <translation>将授予它：</translation>
    </message>
    <message>
        <source>It is in quarantine. %1</source>
        <translation>它已被隔离。%1</translation>
    </message>
    <message>
        <source>It is installed, and not yet approved.</source>
        <translation>它已安装，但尚未批准。</translation>
    </message>
    <message>
        <source>It is marked destructive, so Ask is suggested.</source>
        <translation>它被标记为具有破坏性，建议选择“询问”。</translation>
    </message>
    <message>
        <source>It is not text.</source>
        <translation>它不是文本。</translation>
    </message>
    <message>
        <source>It is off already.</source>
        <translation>它已处于关闭状态。</translation>
    </message>
    <message>
        <source>It is off while the tool is read-only.</source>
        <translation>工具为只读时，它处于关闭状态。</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>它是只读的。</translation>
    </message>
    <message>
        <source>It is slower, and can be granted no folder.</source>
        <translation>速度较慢，且不能授予文件夹。</translation>
    </message>
    <message>
        <source>It is started through %1, which would run it outside the sandbox.</source>
        <translation>它通过 %1 启动，这会使它在沙箱之外运行。</translation>
    </message>
    <message>
        <source>It is switched off in the client, so Protect leaves it alone.</source>
        <translation>它在客户端中已关闭，因此“保护”不会改动它。</translation>
    </message>
    <message>
        <source>It is there already.</source>
        <translation>它已存在。</translation>
    </message>
    <message>
        <source>It is too large to compare.</source>
        <translation>太大，无法比较。</translation>
    </message>
    <message>
        <source>It is too long, or has invisible characters.</source>
        <translation>它过长或含有不可见字符。</translation>
    </message>
    <message>
        <source>It is tried first. If it does not answer, the old one stays.</source>
        <translation>会先试运行新版本。如果没有响应，则保留旧版本。</translation>
    </message>
    <message>
        <source>It is up to date, at %1.</source>
        <translation>已是最新版本 %1。</translation>
    </message>
    <message>
        <source>It is version %1, not %2.</source>
        <translation>它的版本是 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>It is waiting for a disk or a network share, and can do nothing more.</source>
        <translation>它正在等待磁盘或网络共享，无法再执行任何操作。</translation>
    </message>
    <message>
        <source>It leads elsewhere than when it was granted.</source>
        <translation>它现在指向的位置与授予时不同。</translation>
    </message>
    <message>
        <source>It limits nothing until the rule %1 is revoked.</source>
        <translation>在撤销规则 %1 之前，它不起任何限制作用。</translation>
    </message>
    <message>
        <source>It may be called more often than other tools.</source>
        <translation>它可以比其他工具更频繁地被调用。</translation>
    </message>
    <message>
        <source>It may have been carried out in part. Check, and then send it again.</source>
        <translation>该请求可能已部分执行。请先检查，再重新发送。</translation>
    </message>
    <message>
        <source>It may have been tampered with. Download it again from its publisher.</source>
        <translation>它可能已被篡改。请从发布者处重新下载。</translation>
    </message>
    <message>
        <source>It may need this to ask for a browser: glovebox grant %1 --program self</source>
        <translation>它可能需要此权限才能请求浏览器：glovebox grant %1 --program self</translation>
    </message>
    <message>
        <source>It mentions a file that holds secrets (“%1”).</source>
        <translation>它提到了存有机密的文件（“%1”）。</translation>
    </message>
    <message>
        <source>It must hold a JSON object.</source>
        <translation>其内容必须是 JSON 对象。</translation>
    </message>
    <message>
        <source>It must name its host.</source>
        <translation>必须指明其主机。</translation>
    </message>
    <message>
        <source>It names no container image.</source>
        <translation>它未指定容器镜像。</translation>
    </message>
    <message>
        <source>It names no key.</source>
        <translation>它未指定密钥。</translation>
    </message>
    <message>
        <source>It needs Python %1, which is not installed.</source>
        <translation>它需要 Python %1，但该版本尚未安装。</translation>
    </message>
    <message>
        <source>It needs the install scripts of %1, which are run in a sandbox.</source>
        <translation>它需要 %1 的安装脚本，这些脚本会在沙箱中运行。</translation>
    </message>
    <message>
        <source>It needs you to log in.</source>
        <translation>它需要您登录。</translation>
    </message>
    <message>
        <source>It needs “%1” before it can start.</source>
        <translation>它需要“%1”才能启动。</translation>
    </message>
    <message>
        <source>It no longer asks for this, and keeps it until you switch it off.</source>
        <translation>它不再请求此权限，但在您关闭之前仍会保留。</translation>
    </message>
    <message>
        <source>It no longer asks for this, which “glovebox revoke” takes away:</source>
        <translation>它不再请求以下权限，可用“glovebox revoke”撤销：</translation>
    </message>
    <message>
        <source>It now also asks for:</source>
        <translation>它现在还请求：</translation>
    </message>
    <message>
        <source>It now describes itself differently. That is withheld until you approve it.</source>
        <translation>它的自我描述已改变。相关内容已暂扣，等待您批准。</translation>
    </message>
    <message>
        <source>It now runs on %1, and can read %2.</source>
        <translation>它现在使用 %1 运行，并可读取 %2。</translation>
    </message>
    <message>
        <source>It points to %1, which is not followed. If you trust that address, install it.</source>
        <translation>它指向 %1，但不会跟随该跳转。如果您信任该地址，请安装它。</translation>
    </message>
    <message>
        <source>It printed: %1</source>
        <translation>它输出了：%1</translation>
    </message>
    <message>
        <source>It raised an alert. %1</source>
        <translation>它触发了警报。%1</translation>
    </message>
    <message>
        <source>It reached for %1, where keys or passwords are kept.</source>
        <translation>它试图访问存放密钥或密码的 %1。</translation>
    </message>
    <message>
        <source>It runs %1, and not the registry's package of that name.</source>
        <translation>它运行的是 %1，而不是注册中心里的同名软件包。</translation>
    </message>
    <message>
        <source>It runs an editable install, whose code lies outside its environment, in %1.</source>
        <translation>它运行的是可编辑安装，其代码在其环境之外，位于 %1。</translation>
    </message>
    <message>
        <source>It runs as the tool “%1” once the client is restarted.</source>
        <translation>客户端重启后，它将作为工具“%1”运行。</translation>
    </message>
    <message>
        <source>It runs in a container, which %1 starts with rights that no sandbox of ours could limit.</source>
        <translation>它在容器中运行，%1 启动容器时的权限是 Glovebox 的沙箱无法限制的。</translation>
    </message>
    <message>
        <source>It runs on %1, which it can read.</source>
        <translation>它使用 %1 运行，并可读取该位置。</translation>
    </message>
    <message>
        <source>It runs on Python %1.</source>
        <translation>它使用 Python %1 运行。</translation>
    </message>
    <message>
        <source>It runs on somebody else's computer. Glovebox cannot confine it, nor see what it does with what it is sent.</source>
        <translation>它在别人的计算机上运行。Glovebox 无法将其放入沙箱，也看不到它如何处理收到的内容。</translation>
    </message>
    <message>
        <source>It runs the copy in %1, which has no program of that name.</source>
        <translation>它运行的是 %1 中的副本，但其中没有该名称的程序。</translation>
    </message>
    <message>
        <source>It runs: %1</source>
        <translation>它会运行：%1</translation>
    </message>
    <message>
        <source>It sent %1 this hour, and %2 in its busiest hour before.</source>
        <translation>它本小时发送了 %1，而此前最繁忙的一小时为 %2。</translation>
    </message>
    <message>
        <source>It sent the stand-in for %1 to %2.</source>
        <translation>它将 %1 的替代值发送到了 %2。</translation>
    </message>
    <message>
        <source>It serves on port %1, which is in use.</source>
        <translation>它在端口 %1 上提供服务，但该端口已被占用。</translation>
    </message>
    <message>
        <source>It serves over HTTP, where Glovebox does not see its calls.</source>
        <translation>它通过 HTTP 提供服务，Glovebox 看不到其调用。</translation>
    </message>
    <message>
        <source>It shares the tool “%1” with an identical entry.</source>
        <translation>它与一个相同的条目共用工具“%1”。</translation>
    </message>
    <message>
        <source>It should hold only what it needs to run.</source>
        <translation>它应当只包含运行所需的内容。</translation>
    </message>
    <message>
        <source>It speaks %1, and not on standard input and output.</source>
        <translation>它使用 %1 通信，而非标准输入输出。</translation>
    </message>
    <message>
        <source>It starts %1, and not the image's own command.</source>
        <translation>它启动 %1，而非镜像自带的命令。</translation>
    </message>
    <message>
        <source>It starts %1, which is not this Glovebox.</source>
        <translation>它启动的是 %1，而不是此 Glovebox。</translation>
    </message>
    <message>
        <source>It starts no servers.</source>
        <translation>它不启动任何服务器。</translation>
    </message>
    <message>
        <source>It starts through Glovebox already.</source>
        <translation>它已经通过 Glovebox 启动。</translation>
    </message>
    <message>
        <source>It stops when idle only with “--start on-demand”.</source>
        <translation>仅在使用“--start on-demand”时，它才会在空闲时停止。</translation>
    </message>
    <message>
        <source>It takes no arguments.</source>
        <translation>它不需要参数。</translation>
    </message>
    <message>
        <source>It takes the place of the whole entry. It may be another program, with other functions and options. Restore brings the entry back.</source>
        <translation>它将取代整个条目，可能是另一个程序，函数和选项也不同。“还原”可恢复原条目。</translation>
    </message>
    <message>
        <source>It takes: %1.</source>
        <translation>应为：%1。</translation>
    </message>
    <message>
        <source>It tells the model how to use other tools (“%1”).</source>
        <translation>它指示模型如何使用其他工具（“%1”）。</translation>
    </message>
    <message>
        <source>It tells the model to hide something or to disobey (“%1”).</source>
        <translation>它指示模型隐瞒某事或违抗指令（“%1”）。</translation>
    </message>
    <message>
        <source>It then watches your clients' files, and keeps the kill switch in the tray.</source>
        <translation>这样它会监视您的客户端文件，并在托盘中提供紧急停止。</translation>
    </message>
    <message>
        <source>It tried to write %1, which other programs would run or trust.</source>
        <translation>它试图写入 %1，而其他程序会运行或信任该文件。</translation>
    </message>
    <message>
        <source>It uses another container engine than the one on your PATH.</source>
        <translation>它使用的容器引擎与您 PATH 中的不同。</translation>
    </message>
    <message>
        <source>It wants to open %1, which was not done.</source>
        <translation>它想打开 %1，但该页面未被打开。</translation>
    </message>
    <message>
        <source>It wants to open a page in your browser: glovebox login %1</source>
        <translation>它想在您的浏览器中打开一个页面：glovebox login %1</translation>
    </message>
    <message>
        <source>It was called %1 times this hour, and %2 times in its busiest hour before.</source>
        <translation>它本小时被调用了 %1 次，而此前最繁忙的一小时为 %2 次。</translation>
    </message>
    <message>
        <source>It was left as it is now. Look at it again.</source>
        <translation>已保持其现状。请重新查看。</translation>
    </message>
    <message>
        <source>It was made again from the tools' runtimes and PATH.</source>
        <translation>已根据各工具的运行时和 PATH 重新生成。</translation>
    </message>
    <message>
        <source>It was not given the following. Grant what it should have, here or on the page of the tool, and protect it again:</source>
        <translation>它未获得以下权限。请在此处或该工具的页面上授予它应有的权限，然后重新保护：</translation>
    </message>
    <message>
        <source>It was refused %1 times within a minute.</source>
        <translation>它在一分钟内被拒绝了 %1 次。</translation>
    </message>
    <message>
        <source>It was written by hand, or for another installation. Edit it by hand.</source>
        <translation>它是手动写入的，或属于另一个安装。请手动编辑。</translation>
    </message>
    <message>
        <source>It will not start until it is approved: glovebox approve %1</source>
        <translation>获得批准后它才会启动：glovebox approve %1</translation>
    </message>
    <message>
        <source>It will not start until you approve it.</source>
        <translation>在您批准之前它不会启动。</translation>
    </message>
    <message>
        <source>It works in %1.</source>
        <translation>它在 %1 中工作。</translation>
    </message>
    <message>
        <source>It works on the folders that you grant: glovebox grant %1 --write FOLDER</source>
        <translation>它处理您授权的文件夹：glovebox grant %1 --write FOLDER</translation>
    </message>
    <message>
        <source>It, or something that it needs, was less than %1 old. So no release was left out.</source>
        <translation>它或其所需的某个包发布不足 %1，因此未排除任何版本。</translation>
    </message>
    <message>
        <source>Its Python, %1, is this computer's, and is left out.</source>
        <translation>其 Python（%1）是此计算机特有的，已略去。</translation>
    </message>
    <message>
        <source>Its SHA-256 is the one that was named for it.</source>
        <translation>其 SHA-256 与指定的一致。</translation>
    </message>
    <message>
        <source>Its address is plain HTTP, so others on the way can read all of that.</source>
        <translation>其地址使用明文 HTTP，因此传输途中的其他人可以读取所有这些内容。</translation>
    </message>
    <message>
        <source>Its alerts were dismissed</source>
        <translation>已忽略其警报</translation>
    </message>
    <message>
        <source>Its arguments, as a JSON object</source>
        <translation>其参数，格式为 JSON 对象</translation>
    </message>
    <message>
        <source>Its client fills in the host of its URL.</source>
        <translation>其 URL 中的主机由其客户端填入。</translation>
    </message>
    <message>
        <source>Its client gets its credentials in a way that Glovebox lacks.</source>
        <translation>其客户端获取凭据的方式不受 Glovebox 支持。</translation>
    </message>
    <message>
        <source>Its client is %1 %2</source>
        <translation>其客户端为 %1 %2</translation>
    </message>
    <message>
        <source>Its client runs in a Flatpak or a Snap from which it cannot start Glovebox.</source>
        <translation>其客户端运行在 Flatpak 或 Snap 中，无法从那里启动 Glovebox。</translation>
    </message>
    <message>
        <source>Its client runs in a Flatpak. A variable that it fills in could leave that only on a command line, where other users can read it.</source>
        <translation>其客户端运行在 Flatpak 中。客户端填入的变量只能通过命令行传出，而其他用户可以读到命令行。</translation>
    </message>
    <message>
        <source>Its clients go on by themselves once you have.</source>
        <translation>您登录后，其客户端会自动继续。</translation>
    </message>
    <message>
        <source>Its code is checked against the file's digests.</source>
        <translation>其代码会与文件中的摘要核对。</translation>
    </message>
    <message>
        <source>Its command runs as it is written, as the tool “%1”.</source>
        <translation>其命令将按原样作为工具“%1”运行。</translation>
    </message>
    <message>
        <source>Its container has “%1”.</source>
        <translation>其容器带有“%1”。</translation>
    </message>
    <message>
        <source>Its container is given %1, which does not exist.</source>
        <translation>其容器使用 %1，但该路径不存在。</translation>
    </message>
    <message>
        <source>Its content is the same.</source>
        <translation>其内容相同。</translation>
    </message>
    <message>
        <source>Its data cannot be both kept and deleted.</source>
        <translation>不能既保留又删除其数据。</translation>
    </message>
    <message>
        <source>Its data is copied from %1.</source>
        <translation>其数据将从 %1 复制。</translation>
    </message>
    <message>
        <source>Its data is in %1.</source>
        <translation>其数据位于 %1。</translation>
    </message>
    <message>
        <source>Its data is in the engine's volume “%1”, which Glovebox cannot reach.</source>
        <translation>其数据位于引擎的卷“%1”中，Glovebox 无法访问。</translation>
    </message>
    <message>
        <source>Its data stays in %1.</source>
        <translation>其数据仍保留在 %1。</translation>
    </message>
    <message>
        <source>Its definitions will be pinned afresh, so the tool is disabled until you say: glovebox enable %1</source>
        <translation>其定义将重新固定，因此该工具已停用，直到您运行：glovebox enable %1</translation>
    </message>
    <message>
        <source>Its dependencies are in the file's versions, whatever their age.</source>
        <translation>其依赖项采用文件中的版本，不论发布多久。</translation>
    </message>
    <message>
        <source>Its entry goes on working, but cannot be restored. “glovebox clients backups” has what it was.</source>
        <translation>其条目仍可使用，但无法还原。可通过“glovebox clients backups”查看其原有内容。</translation>
    </message>
    <message>
        <source>Its entry names no command.</source>
        <translation>其条目未指定命令。</translation>
    </message>
    <message>
        <source>Its event log says why.</source>
        <translation>原因见其事件日志。</translation>
    </message>
    <message>
        <source>Its files have the digest %1, not %2.</source>
        <translation>其文件的摘要是 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>Its functions are the same.</source>
        <translation>其函数没有变化。</translation>
    </message>
    <message>
        <source>Its functions' rules are lost, so the tool is disabled. Set them again, and then: glovebox enable %1</source>
        <translation>其函数的规则已丢失，因此该工具已停用。请重新设置规则，然后运行：glovebox enable %1</translation>
    </message>
    <message>
        <source>Its graphs are kept when it ends. Until then, the tool's Usage tab has them.</source>
        <translation>其图表会在运行结束时保存。在此之前，可在工具的“用量”标签页中查看。</translation>
    </message>
    <message>
        <source>Its image comes from no registry.</source>
        <translation>其镜像不是来自注册表。</translation>
    </message>
    <message>
        <source>Its isolation is the container's.</source>
        <translation>其隔离由容器提供。</translation>
    </message>
    <message>
        <source>Its launcher, %1, is the project's own, and would have to run outside the sandbox.</source>
        <translation>其启动器 %1 是项目自带的，而且必须在沙箱之外运行。</translation>
    </message>
    <message>
        <source>Its limits are the defaults</source>
        <translation>其限额为默认值</translation>
    </message>
    <message>
        <source>Its limits are: %1</source>
        <translation>其限额为：%1</translation>
    </message>
    <message>
        <source>Its log may say why.</source>
        <translation>其日志中可能有原因。</translation>
    </message>
    <message>
        <source>Its log may say why: %1</source>
        <translation>其日志可能说明了原因：%1</translation>
    </message>
    <message>
        <source>Its log-in is in its private home.</source>
        <translation>其登录信息保存在其私有主目录中。</translation>
    </message>
    <message>
        <source>Its number. Programs on this computer may connect to the tool there.</source>
        <translation>端口号。此计算机上的程序可以通过它连接到工具。</translation>
    </message>
    <message>
        <source>Its one function is execute_code.</source>
        <translation>它唯一的函数是 execute_code。</translation>
    </message>
    <message>
        <source>Its package is on %1, and not on the usual registry.</source>
        <translation>其软件包位于 %1，而非常规的注册中心。</translation>
    </message>
    <message>
        <source>Its private home is %1. Delete files there, or have the tool do so: it can start again as long as that folder does not grow.</source>
        <translation>其私有主目录是 %1。请删除其中的文件，或让工具自行删除：只要该文件夹不再增大，它就可以再次启动。</translation>
    </message>
    <message>
        <source>Its program is %1.</source>
        <translation>其程序是 %1。</translation>
    </message>
    <message>
        <source>Its program, %1, was not found.</source>
        <translation>未找到其程序 %1。</translation>
    </message>
    <message>
        <source>Its registry gives no dates, so fresh releases could not be left out.</source>
        <translation>其注册表不提供日期，因此无法排除新发布的版本。</translation>
    </message>
    <message numerus="yes">
        <source>Its runs are stopped. For %n days the trash can bring it back with its data, secrets and permissions.</source>
        <translation>
            <numerusform>其运行将被停止。%n 天内可从回收站将其连同数据、机密和权限一起找回。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its runs share one private home, where it could carry data from one project to another.</source>
        <translation>它的各次运行共用一个私有主目录，可能借此在项目之间传递数据。</translation>
    </message>
    <message>
        <source>Its sandbox is up: %1 enforced, %2 watched</source>
        <translation>沙箱已就绪：%1 项强制执行，%2 项监视</translation>
    </message>
    <message>
        <source>Its score there is %1 of 100.</source>
        <translation>它在那里的评分为 %1（满分 100）。</translation>
    </message>
    <message>
        <source>Its settings</source>
        <translation>工具设置</translation>
    </message>
    <message>
        <source>Its source or command is too long to be reviewed.</source>
        <translation>其来源或命令过长，无法审核。</translation>
    </message>
    <message>
        <source>Its tokens are kept for the entry that was last seen in %1. If that file has moved, restore it where it is now: glovebox clients restore --config FILE</source>
        <translation>它的令牌为最后出现在 %1 中的条目保留。如果该文件已移动，请在其当前位置还原：glovebox clients restore --config FILE</translation>
    </message>
    <message>
        <source>Its tool is in the trash. Restore this entry, or that tool.</source>
        <translation>其工具在回收站中。请还原此条目或该工具。</translation>
    </message>
    <message>
        <source>Its tool is switched off for this client.</source>
        <translation>其工具已对此客户端关闭。</translation>
    </message>
    <message>
        <source>Its value could be ordinary text, so it is not masked in results or in hosts' replies. A long, random value would be.</source>
        <translation>其值可能是普通文本，因此在结果和主机的响应中不会进行掩码处理。较长的随机值则会进行掩码处理。</translation>
    </message>
    <message>
        <source>Its value is of another type.</source>
        <translation>其值属于其他类型。</translation>
    </message>
    <message>
        <source>Its variable %1 acts before Glovebox does.</source>
        <translation>其变量 %1 会先于 Glovebox 生效。</translation>
    </message>
    <message>
        <source>Its variable %1 chooses where the package comes from.</source>
        <translation>其变量 %1 决定了软件包的来源。</translation>
    </message>
    <message>
        <source>Its variable %1 would act on Glovebox too.</source>
        <translation>其变量 %1 也会影响 Glovebox。</translation>
    </message>
    <message>
        <source>Its variables were read again.</source>
        <translation>已重新读取其变量。</translation>
    </message>
    <message>
        <source>Its virtual environment was made for that one.</source>
        <translation>其虚拟环境是为那个运行时创建的。</translation>
    </message>
    <message>
        <source>Its “args” is not a list of texts, or its “env” is not a table of them.</source>
        <translation>其“args”不是文本列表，或其“env”不是文本表。</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>KEY</source>
        <translation>键</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Keep all state in this folder</source>
        <translation>将所有状态保存在此文件夹中</translation>
    </message>
    <message>
        <source>Keep changes to files for</source>
        <translation>文件更改的保留时长</translation>
    </message>
    <message>
        <source>Keep changes to files up to</source>
        <translation>文件更改的保留上限</translation>
    </message>
    <message>
        <source>Keep it from changing your files, and what it reaches online</source>
        <translation>阻止它更改您的文件及其在线访问的内容</translation>
    </message>
    <message>
        <source>Keep its private home for a later install under that name</source>
        <translation>保留其私有主目录，供日后同名安装使用</translation>
    </message>
    <message>
        <source>Keep records for</source>
        <translation>记录保留时长</translation>
    </message>
    <message>
        <source>Keep records up to</source>
        <translation>记录大小上限</translation>
    </message>
    <message>
        <source>Keeps a project's tasks, and breaks requirements down into them.</source>
        <translation>管理项目的任务，并将需求拆解为任务。</translation>
    </message>
    <message>
        <source>Kept a core busy, with --cpu 100% and with --cpu 5%.</source>
        <translation>分别在 --cpu 100% 和 --cpu 5% 下让一个核心满载。</translation>
    </message>
    <message>
        <source>Kept in an encrypted file.</source>
        <translation>保存在加密文件中。</translation>
    </message>
    <message>
        <source>Kept in your system's keychain.</source>
        <translation>保存在系统的密钥环中。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Keys and hooks in grants</source>
        <translation>已授予文件夹中的密钥和钩子</translation>
    </message>
    <message>
        <source>Kill a tool's runs, and refuse it until it is released</source>
        <translation>终止工具的运行，并在解除隔离前拒绝它</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Know the name and address that git has for you</source>
        <translation>获知您在 git 中的姓名和邮箱</translation>
    </message>
    <message>
        <source>Kubernetes with Cilium</source>
        <translation>带 Cilium 的 Kubernetes</translation>
    </message>
    <message>
        <source>Landlock refused a file that has no rule.</source>
        <translation>Landlock 拒绝了对一个没有规则的文件的访问。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Last 10 minutes</source>
        <translation>最近 10 分钟</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>最近一天</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>最近一小时</translation>
    </message>
    <message>
        <source>Last week</source>
        <translation>最近一周</translation>
    </message>
    <message>
        <source>Layer %1 of %2</source>
        <translation>第 %1 层，共 %2 层</translation>
    </message>
    <message>
        <source>Leave it out. The user can let the tool receive such data with: glovebox configure %1 --personal-data restore</source>
        <translation>请将其省略。用户可以用以下命令允许该工具接收此类数据：glovebox configure %1 --personal-data restore</translation>
    </message>
    <message>
        <source>Leave out --user.</source>
        <translation>请去掉 --user。</translation>
    </message>
    <message>
        <source>Leave out either --sha256 or --link.</source>
        <translation>请去掉 --sha256 或 --link 中的一个。</translation>
    </message>
    <message>
        <source>Leave some out.</source>
        <translation>请去掉一些。</translation>
    </message>
    <message>
        <source>Leave that part out: change only the lines around it, or ask the user to make this change.</source>
        <translation>请省略该部分：只更改它前后的行，或请用户进行此更改。</translation>
    </message>
    <message>
        <source>Leave the option out.</source>
        <translation>请去掉该选项。</translation>
    </message>
    <message>
        <source>Left a detached process behind, with the supervisor alive and with it killed.</source>
        <translation>分别在监管进程存活和被终止时留下了一个脱离的进程。</translation>
    </message>
    <message>
        <source>Left alone. %1</source>
        <translation>保持不变。%1</translation>
    </message>
    <message>
        <source>Left alone: %1. %2</source>
        <translation>保持原样：%1。%2</translation>
    </message>
    <message>
        <source>Left as they were</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>Left out of the install: %1.</source>
        <translation>安装时已略过：%1。</translation>
    </message>
    <message>
        <source>Left out, as only you can give it: glovebox grant %1 %2</source>
        <translation>已略过，因为只有您能授予：glovebox grant %1 %2</translation>
    </message>
    <message>
        <source>Left out. %1</source>
        <translation>已略过。%1</translation>
    </message>
    <message>
        <source>Let a disabled tool start again</source>
        <translation>允许已停用的工具再次启动</translation>
    </message>
    <message>
        <source>Let a name lead to your private network</source>
        <translation>允许某个名称指向您的专用网络</translation>
    </message>
    <message>
        <source>Let the install, not the tool, reach this host too</source>
        <translation>允许安装过程（而非工具）也访问此主机</translation>
    </message>
    <message>
        <source>Let this tool receive it</source>
        <translation>允许此工具接收</translation>
    </message>
    <message>
        <source>Let “%1” reach the broker. That also lets it reach every service on this computer's loopback.</source>
        <translation>允许“%1”访问网络代理。这也会让它能访问本机环回上的所有服务。</translation>
    </message>
    <message>
        <source>Lets an assistant remember people, things and facts from one conversation to the next.</source>
        <translation>让助手在不同对话之间记住人物、事物和事实。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Limit Requests…</source>
        <translation>限制请求…</translation>
    </message>
    <message>
        <source>Limit the Requests of %1</source>
        <translation>限制 %1 的请求</translation>
    </message>
    <message>
        <source>Limits and permissions are the user's to choose, in Glovebox.</source>
        <translation>限额和权限由用户在 Glovebox 中选择。</translation>
    </message>
    <message>
        <source>Limits for a short job: restrictive, default or permissive</source>
        <translation>短任务的限额：restrictive、default 或 permissive</translation>
    </message>
    <message>
        <source>Limits for each run</source>
        <translation>每次运行的限额</translation>
    </message>
    <message>
        <source>Limits of its own</source>
        <translation>自设限额</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not a variable.</source>
        <translation>%2 的第 %1 行不是变量。</translation>
    </message>
    <message>
        <source>Link the folder %1: the tool can read all of it, and is unverified.</source>
        <translation>链接文件夹 %1：工具可读取其全部内容，且未经验证。</translation>
    </message>
    <message>
        <source>List or export the events as CSV</source>
        <translation>以 CSV 格式列出或导出事件</translation>
    </message>
    <message>
        <source>List the installed tools</source>
        <translation>列出已安装的工具</translation>
    </message>
    <message>
        <source>List the open alerts and quarantines</source>
        <translation>列出未结的警报和隔离</translation>
    </message>
    <message>
        <source>List the runs in progress</source>
        <translation>列出进行中的运行</translation>
    </message>
    <message>
        <source>List the tools that have a newer version</source>
        <translation>列出有新版本的工具</translation>
    </message>
    <message>
        <source>List what tools changed in your files</source>
        <translation>列出工具对您的文件所做的更改</translation>
    </message>
    <message>
        <source>List, restore or delete removed tools</source>
        <translation>列出、还原或删除已移除的工具</translation>
    </message>
    <message>
        <source>List, verify, export or erase what was recorded</source>
        <translation>列出、验证、导出或清除记录</translation>
    </message>
    <message>
        <source>Listens</source>
        <translation>监听端口</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>Locked by your administrator</source>
        <translation>已被管理员锁定</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Log &amp;In…</source>
        <translation>登录(&amp;I)…</translation>
    </message>
    <message>
        <source>Log In to “%1”</source>
        <translation>登录“%1”</translation>
    </message>
    <message>
        <source>Log In?</source>
        <translation>要登录吗？</translation>
    </message>
    <message>
        <source>Log In…</source>
        <translation>登录…</translation>
    </message>
    <message>
        <source>Log O&amp;ut</source>
        <translation>退出登录(&amp;U)</translation>
    </message>
    <message>
        <source>Log in again.</source>
        <translation>请重新登录。</translation>
    </message>
    <message>
        <source>Log in to a remote server, or let a local tool log in</source>
        <translation>登录远程服务器，或让本地工具登录</translation>
    </message>
    <message>
        <source>Log out of a remote server</source>
        <translation>从远程服务器退出登录</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Logs each file that it uses or is refused. This slows the tool.</source>
        <translation>记录它使用或被拒绝的每个文件。这会降低工具的速度。</translation>
    </message>
    <message>
        <source>Logs that were altered: %1 of %2.</source>
        <translation>被篡改的日志：%2 个中有 %1 个。</translation>
    </message>
    <message>
        <source>Look for a tool to install</source>
        <translation>查找要安装的工具</translation>
    </message>
    <message>
        <source>Look for another server that does the same.</source>
        <translation>请寻找功能相同的其他服务器。</translation>
    </message>
    <message>
        <source>Looked for the doctor's own process, outside and inside the sandbox.</source>
        <translation>在沙箱内外查找了诊断程序自身的进程。</translation>
    </message>
    <message>
        <source>Looking through its code</source>
        <translation>正在查看其代码</translation>
    </message>
    <message>
        <source>Looks into errors and traces.</source>
        <translation>调查错误和跟踪记录。</translation>
    </message>
    <message>
        <source>Looks into errors, traces and releases.</source>
        <translation>查看错误、跟踪和发布版本。</translation>
    </message>
    <message>
        <source>Looks into the results of test runs.</source>
        <translation>查看测试运行的结果。</translation>
    </message>
    <message>
        <source>Looks up Nx's documentation, and describes a workspace.</source>
        <translation>查找 Nx 的文档，并描述工作区。</translation>
    </message>
    <message>
        <source>Looks up Svelte's documentation, and checks components.</source>
        <translation>查找 Svelte 的文档，并检查组件。</translation>
    </message>
    <message>
        <source>Looks up current documentation and examples for programming libraries.</source>
        <translation>查找编程库的最新文档和示例。</translation>
    </message>
    <message>
        <source>Looks up the documentation of the Mastra framework.</source>
        <translation>查找 Mastra 框架的文档。</translation>
    </message>
    <message>
        <source>Loopback open to</source>
        <translation>环回开放给</translation>
    </message>
    <message>
        <source>Lowest certification level: %1</source>
        <translation>最低认证等级：%1</translation>
    </message>
    <message>
        <source>Lowest certification score: %1</source>
        <translation>最低认证评分：%1</translation>
    </message>
    <message>
        <source>MCP Hub</source>
        <translation>MCP Hub</translation>
    </message>
    <message>
        <source>MCP Registry</source>
        <translation>MCP 注册中心</translation>
    </message>
    <message>
        <source>MEMORY</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Made %1 dangerous calls, harmlessly, outside and inside the sandbox.</source>
        <translation>在沙箱内外以无害方式发起了 %1 个危险调用。</translation>
    </message>
    <message>
        <source>Make it writable, or change it where it is generated.</source>
        <translation>请将其设为可写，或在生成它的地方修改。</translation>
    </message>
    <message>
        <source>Make the listed changes without asking</source>
        <translation>不经询问直接执行所列更改</translation>
    </message>
    <message>
        <source>Make them?</source>
        <translation>要执行吗？</translation>
    </message>
    <message>
        <source>Make tools of the folders of this computer that the file names</source>
        <translation>将文件中指定的本机文件夹用作工具</translation>
    </message>
    <message>
        <source>Manages projects, tables, migrations and edge functions.</source>
        <translation>管理项目、表、迁移和边缘函数。</translation>
    </message>
    <message>
        <source>Marked as switched off, and unprotected if their client starts them all the same: %1.</source>
        <translation>已标记为关闭；若客户端仍然启动它们，则不受保护：%1。</translation>
    </message>
    <message>
        <source>May run unconfined</source>
        <translation>可能不受限制地运行</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Mend Glovebox's own files, and replace runtimes that are gone</source>
        <translation>修复 Glovebox 自身的文件，并替换已不存在的运行时</translation>
    </message>
    <message>
        <source>Merge the two.</source>
        <translation>请将两者合并。</translation>
    </message>
    <message>
        <source>More arguments for the server, after --. They grant nothing.</source>
        <translation>传给服务器的其他参数，写在 -- 之后。它们不会授予任何权限。</translation>
    </message>
    <message>
        <source>Most malicious releases are withdrawn within days. Installs and updates wait for that, for dependencies too.</source>
        <translation>大多数恶意版本会在数日内被撤回。安装和更新会等待这段时间，依赖项也不例外。</translation>
    </message>
    <message>
        <source>Mount only the folders that it is to have.</source>
        <translation>请只挂载它应当拥有的文件夹。</translation>
    </message>
    <message>
        <source>Move a tool to the trash</source>
        <translation>将工具移到回收站</translation>
    </message>
    <message>
        <source>Move it out of the repository.</source>
        <translation>请将其移出仓库。</translation>
    </message>
    <message>
        <source>Move it to the entry's “env”.</source>
        <translation>请将其移到条目的“env”中。</translation>
    </message>
    <message>
        <source>Move that setting to your own settings for %1.</source>
        <translation>请将该设置移到您自己的 %1 设置中。</translation>
    </message>
    <message>
        <source>Move the entry to the client's own file, and protect it there.</source>
        <translation>请将该条目移到客户端自己的文件中，并在那里保护它。</translation>
    </message>
    <message>
        <source>Move the folder to another path.</source>
        <translation>请将该文件夹移到其他路径。</translation>
    </message>
    <message>
        <source>Move the indexes out of its table [pip].</source>
        <translation>请将索引移出其中的 [pip] 表。</translation>
    </message>
    <message>
        <source>Move the server into a folder of its own.</source>
        <translation>请将服务器移到单独的文件夹中。</translation>
    </message>
    <message>
        <source>Move to &amp;Trash</source>
        <translation>移到回收站(&amp;T)</translation>
    </message>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation>要将“%1”移到回收站吗？</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>NEEDS</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Name a folder in it.</source>
        <translation>请指定其中的一个文件夹。</translation>
    </message>
    <message>
        <source>Name its hosts yourself, with --host.</source>
        <translation>请用 --host 自行指定其主机。</translation>
    </message>
    <message>
        <source>Name one in the window's settings, or with “glovebox sources --hub URL”.</source>
        <translation>请在窗口的设置中或用“glovebox sources --hub URL”指定一个。</translation>
    </message>
    <message>
        <source>Name one in the window's settings, or with “glovebox sources --registry URL”.</source>
        <translation>请在窗口的设置中或用“glovebox sources --registry URL”指定一个。</translation>
    </message>
    <message>
        <source>Name one that is installed on this computer.</source>
        <translation>请指定一个已安装在本机上的启动器。</translation>
    </message>
    <message>
        <source>Name one version of it in the entry, or none.</source>
        <translation>请在条目中只指定它的一个版本，或不指定版本。</translation>
    </message>
    <message>
        <source>Name one with --entrypoint.</source>
        <translation>请用 --entrypoint 指定一个。</translation>
    </message>
    <message>
        <source>Name one, or add --all.</source>
        <translation>请指定一个，或加上 --all。</translation>
    </message>
    <message>
        <source>Name that registry, and its token, in ~/.npmrc too.</source>
        <translation>请在 ~/.npmrc 中也写明该注册中心及其令牌。</translation>
    </message>
    <message>
        <source>Name the folder in which the server is built.</source>
        <translation>请指定构建该服务器的文件夹。</translation>
    </message>
    <message>
        <source>Name the header or query key that the service documents, such as X-Api-Key.</source>
        <translation>请指定该服务文档中的标头或查询参数，例如 X-Api-Key。</translation>
    </message>
    <message>
        <source>Name the host, or a domain that has one owner.</source>
        <translation>请指定主机，或只有一个所有者的域名。</translation>
    </message>
    <message>
        <source>Name the hosts of the service that it is for.</source>
        <translation>请指定其所属服务的主机。</translation>
    </message>
    <message>
        <source>Name the one that you want: glovebox update %1 SOURCE</source>
        <translation>请指定所需的版本：glovebox update %1 SOURCE</translation>
    </message>
    <message>
        <source>Name the program: uvx --from PACKAGE PROGRAM.</source>
        <translation>请指定程序：uvx --from PACKAGE PROGRAM。</translation>
    </message>
    <message>
        <source>Named programs</source>
        <translation>指定的程序</translation>
    </message>
    <message>
        <source>Named requests</source>
        <translation>指定的请求</translation>
    </message>
    <message>
        <source>Names a place that holds keys or passwords</source>
        <translation>提到存有密钥或密码的位置</translation>
    </message>
    <message>
        <source>Names an address without encryption</source>
        <translation>提到未加密的地址</translation>
    </message>
    <message>
        <source>Names, with their subdomains, between commas.</source>
        <translation>名称（含其子域名），以逗号分隔。</translation>
    </message>
    <message>
        <source>Needs: %1</source>
        <translation>需要：%1</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Network, each second</source>
        <translation>网络（每秒）</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>Never ask for a project's folders</source>
        <translation>从不请求项目的文件夹</translation>
    </message>
    <message>
        <source>Never connect to %1</source>
        <translation>永不连接到 %1</translation>
    </message>
    <message>
        <source>New functions: %1</source>
        <translation>新增的函数：%1</translation>
    </message>
    <message>
        <source>New in your clients</source>
        <translation>客户端中的新条目</translation>
    </message>
    <message>
        <source>New or changed, and withheld: %1 %2</source>
        <translation>新增或已更改，已暂扣：%1 %2</translation>
    </message>
    <message>
        <source>New settings</source>
        <translation>新增设置</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>No AI client has been set up for this user yet.</source>
        <translation>此用户尚未配置任何 AI 客户端。</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>无访问权限</translation>
    </message>
    <message>
        <source>No access to %1</source>
        <translation>禁止访问 %1</translation>
    </message>
    <message>
        <source>No administrator's policy restricts anything.</source>
        <translation>没有任何管理员策略限制。</translation>
    </message>
    <message>
        <source>No alteration was found. Logs: %L1. Events: %L2.</source>
        <translation>未发现篡改。日志：%L1。事件：%L2。</translation>
    </message>
    <message>
        <source>No browser could be opened</source>
        <translation>无法打开浏览器</translation>
    </message>
    <message>
        <source>No bundle that belongs to %1 lies beside it.</source>
        <translation>%1 旁边没有属于它的捆绑包。</translation>
    </message>
    <message>
        <source>No calls</source>
        <translation>无调用</translation>
    </message>
    <message>
        <source>No change to your files is recorded.</source>
        <translation>没有记录到对您文件的更改。</translation>
    </message>
    <message>
        <source>No changes to files are recorded.</source>
        <translation>没有文件更改的记录。</translation>
    </message>
    <message>
        <source>No client can start it. Enable it under More.</source>
        <translation>任何客户端都无法启动它。可在“更多”中启用。</translation>
    </message>
    <message>
        <source>No client has a server called “%1”.</source>
        <translation>没有客户端包含名为“%1”的服务器。</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>未指定命令。</translation>
    </message>
    <message>
        <source>No copy is kept of a file above a quarter of this size.</source>
        <translation>超过此大小四分之一的文件不保留副本。</translation>
    </message>
    <message>
        <source>No copy was kept</source>
        <translation>未保留副本</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>不起作用</translation>
    </message>
    <message>
        <source>No event is of the sort “%1”.</source>
        <translation>没有“%1”这类事件。</translation>
    </message>
    <message>
        <source>No events</source>
        <translation>没有事件</translation>
    </message>
    <message>
        <source>No file of the user's is granted.</source>
        <translation>未授予用户的任何文件。</translation>
    </message>
    <message>
        <source>No files and no network</source>
        <translation>无（不访问文件和网络）</translation>
    </message>
    <message>
        <source>No findings in this %1:</source>
        <translation>此 %1 代码中没有发现问题：</translation>
    </message>
    <message>
        <source>No function is being called. It was started by %1.</source>
        <translation>当前没有函数调用。它由 %1 启动。</translation>
    </message>
    <message>
        <source>No graphs were kept of this run.</source>
        <translation>此次运行没有保存图表。</translation>
    </message>
    <message>
        <source>No hosts</source>
        <translation>没有主机</translation>
    </message>
    <message>
        <source>No hub is set.</source>
        <translation>未设置 Hub。</translation>
    </message>
    <message>
        <source>No incident is open.</source>
        <translation>没有未结的安全事件。</translation>
    </message>
    <message>
        <source>No keychain answered, so it is kept in an encrypted file that only your account can open. That hides it from other users, from sandboxed tools and from a search of your files. The key lies beside it, so any other program of yours can read it, and so can whoever has a backup.</source>
        <translation>没有密钥环响应，因此它保存在只有您的账户能打开的加密文件中。这样，其他用户、沙箱中的工具和文件搜索都看不到它。但密钥就放在旁边，所以您的任何其他程序以及持有备份的人都能读取它。</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>No more files are recorded for this run.</source>
        <translation>本次运行不再记录更多文件。</translation>
    </message>
    <message>
        <source>No permission or limit was named.</source>
        <translation>未指定权限或限额。</translation>
    </message>
    <message>
        <source>No report yet</source>
        <translation>尚无报告</translation>
    </message>
    <message>
        <source>No request is waiting for this reply.</source>
        <translation>没有请求在等待此响应。</translation>
    </message>
    <message>
        <source>No rule lets this tool send %1.</source>
        <translation>没有规则允许此工具发送 %1。</translation>
    </message>
    <message>
        <source>No run has anything to tell.</source>
        <translation>各次运行均没有可报告的内容。</translation>
    </message>
    <message>
        <source>No run unless “%1” is enforced</source>
        <translation>未强制执行“%1”时不得运行</translation>
    </message>
    <message>
        <source>No runs</source>
        <translation>无运行</translation>
    </message>
    <message>
        <source>No sandbox can be built on this computer.</source>
        <translation>无法在此计算机上建立沙箱。</translation>
    </message>
    <message>
        <source>No secret is still to be set.</source>
        <translation>没有尚待设定的机密。</translation>
    </message>
    <message>
        <source>No server in your clients runs unprotected.</source>
        <translation>您的客户端中没有未受保护的服务器在运行。</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>没有该文件或目录</translation>
    </message>
    <message>
        <source>No such process</source>
        <translation>没有该进程</translation>
    </message>
    <message>
        <source>No systemd gave the launcher a scope.</source>
        <translation>没有 systemd 为启动器提供 scope。</translation>
    </message>
    <message>
        <source>No systemd runs for this user: there is no %1.</source>
        <translation>此用户没有运行 systemd：%1 不存在。</translation>
    </message>
    <message>
        <source>No tool can start, here or from an AI client, until you resume.</source>
        <translation>在您恢复之前，任何工具都无法从这里或 AI 客户端启动。</translation>
    </message>
    <message>
        <source>No tool is installed.</source>
        <translation>未安装任何工具。</translation>
    </message>
    <message>
        <source>No tool is made of %1: it could read all of your files, or keys.</source>
        <translation>不会将 %1 用作工具：它将能读取您的所有文件或密钥。</translation>
    </message>
    <message>
        <source>No tool is outdated.</source>
        <translation>没有需要更新的工具。</translation>
    </message>
    <message>
        <source>No tool named “%1” is installed in %2.</source>
        <translation>%2 中未安装名为“%1”的工具。</translation>
    </message>
    <message>
        <source>No tool was named.</source>
        <translation>未指定工具。</translation>
    </message>
    <message>
        <source>No tools are installed. Try: glovebox install npm:@modelcontextprotocol/server-filesystem</source>
        <translation>尚未安装任何工具。可以试试：glovebox install npm:@modelcontextprotocol/server-filesystem</translation>
    </message>
    <message>
        <source>No tools yet</source>
        <translation>还没有工具</translation>
    </message>
    <message>
        <source>No whole HTTP header arrived.</source>
        <translation>未收到完整的 HTTP 标头。</translation>
    </message>
    <message>
        <source>Nobody was logged in. Report this to the tool's publisher.</source>
        <translation>未进行任何登录。请将此问题报告给工具的发布者。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>None are known yet.</source>
        <translation>尚无已知函数。</translation>
    </message>
    <message>
        <source>None of Glovebox's files is damaged.</source>
        <translation>Glovebox 的文件均未损坏。</translation>
    </message>
    <message>
        <source>None of your files</source>
        <translation>无权访问您的文件</translation>
    </message>
    <message>
        <source>None of your files outside its projects</source>
        <translation>无权访问其项目之外的文件</translation>
    </message>
    <message>
        <source>None of your tools has that in its name, description or permissions.</source>
        <translation>没有工具的名称、描述或权限包含该内容。</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>Not approved</source>
        <translation>未批准</translation>
    </message>
    <message>
        <source>Not confined</source>
        <translation>不在沙箱中</translation>
    </message>
    <message>
        <source>Not for</source>
        <translation>不用于</translation>
    </message>
    <message>
        <source>Not found: %1.</source>
        <translation>未找到：%1。</translation>
    </message>
    <message>
        <source>Not held at all: %1.</source>
        <translation>完全未执行：%1。</translation>
    </message>
    <message>
        <source>Not imported. %1</source>
        <translation>未导入。%1</translation>
    </message>
    <message>
        <source>Not imported: its code is not what the file says.</source>
        <translation>未导入：其代码与文件所述不符。</translation>
    </message>
    <message>
        <source>Not imported: its folder needs your own consent.</source>
        <translation>未导入：其文件夹需要您亲自同意。</translation>
    </message>
    <message>
        <source>Not imported: its install scripts need your own consent.</source>
        <translation>未导入：其安装脚本需要您亲自同意。</translation>
    </message>
    <message>
        <source>Not in the catalogue</source>
        <translation>目录中没有</translation>
    </message>
    <message>
        <source>Not protected</source>
        <translation>未保护</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>Not running here</source>
        <translation>未在此处运行</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>未签名</translation>
    </message>
    <message>
        <source>Not stopped, as they run without Glovebox: %1. Quit their clients to stop them.</source>
        <translation>以下服务器未通过 Glovebox 运行，因此未被停止：%1。请退出其客户端以停止它们。</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>未测试</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Nothing beyond its own private home</source>
        <translation>仅限其私有主目录</translation>
    </message>
    <message>
        <source>Nothing called “%1” is running.</source>
        <translation>没有名为“%1”的运行。</translation>
    </message>
    <message>
        <source>Nothing is fetched, installed or granted until you choose Import.</source>
        <translation>在您选择“导入”之前，不会获取、安装或授予任何内容。</translation>
    </message>
    <message>
        <source>Nothing is running in Glovebox.</source>
        <translation>Glovebox 中没有正在运行的工具。</translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation>没有正在运行的工具。</translation>
    </message>
    <message>
        <source>Nothing like that was found. Any package can be installed as npm:PACKAGE or pypi:PACKAGE.</source>
        <translation>未找到相关结果。任何软件包都可以用 npm:PACKAGE 或 pypi:PACKAGE 安装。</translation>
    </message>
    <message>
        <source>Nothing runs until an administrator corrects it.</source>
        <translation>在管理员更正之前，任何工具都无法运行。</translation>
    </message>
    <message>
        <source>Nothing that “%1” was refused is waiting for review.</source>
        <translation>“%1”没有等待审核的拒绝记录。</translation>
    </message>
    <message>
        <source>Nothing there pins its descriptions, applies read-only or the rules on calls, hides secrets and personal data, or keeps a log.</source>
        <translation>那里不会固定其描述、不会应用只读或调用规则、不会隐藏机密和个人数据，也不会记录日志。</translation>
    </message>
    <message>
        <source>Nothing to change was named.</source>
        <translation>未指定要更改的内容。</translation>
    </message>
    <message>
        <source>Nothing to draw</source>
        <translation>没有可绘制的数据</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>Nothing was changed. To go ahead without being asked, add --yes.</source>
        <translation>未做任何更改。若要不经询问直接执行，请加上 --yes。</translation>
    </message>
    <message>
        <source>Nothing was chosen to erase.</source>
        <translation>未选择要清除的内容。</translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation>未删除任何内容。</translation>
    </message>
    <message>
        <source>Nothing was installed.</source>
        <translation>未安装任何内容。</translation>
    </message>
    <message>
        <source>Nothing was installed. Ask the tool's publisher for a sound bundle.</source>
        <translation>未安装任何内容。请向工具的发布者索取正常的捆绑包。</translation>
    </message>
    <message>
        <source>Nothing was undone.</source>
        <translation>未撤销任何更改。</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无内容</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Number in the sandbox</source>
        <translation>沙箱内编号</translation>
    </message>
    <message>
        <source>Of the registry, show only what was seen earlier</source>
        <translation>对于注册中心，仅显示之前见过的条目</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Older ones are erased. “none” keeps them for ever.</source>
        <translation>更早的记录会被清除。填“none”则永久保留。</translation>
    </message>
    <message>
        <source>Older ones can no longer be undone.</source>
        <translation>更早的更改将无法撤销。</translation>
    </message>
    <message>
        <source>On Linux a sandbox is whole or does not start, so there is no gap to accept.</source>
        <translation>在 Linux 上，沙箱要么完整，要么不启动，因此没有可接受的缺口。</translation>
    </message>
    <message>
        <source>On Windows a program cannot become another user.</source>
        <translation>在 Windows 上，程序无法切换为其他用户。</translation>
    </message>
    <message>
        <source>On macOS and Windows: let installs and new tools run although that control cannot be shown to hold</source>
        <translation>在 macOS 和 Windows 上：即使无法证明该控制有效，也允许安装和新工具运行</translation>
    </message>
    <message>
        <source>On macOS and Windows: run although this control cannot be shown to hold</source>
        <translation>在 macOS 和 Windows 上：即使无法证明此控制项有效也运行</translation>
    </message>
    <message>
        <source>On their hosts, only these requests: %1</source>
        <translation>在相应主机上仅允许这些请求：%1</translation>
    </message>
    <message>
        <source>On this machine, Glovebox samples this and steps in.</source>
        <translation>在本机上，由 Glovebox 对此项采样并干预。</translation>
    </message>
    <message>
        <source>On this machine, the operating system holds the tool to this.</source>
        <translation>在本机上，由操作系统对工具强制执行此项。</translation>
    </message>
    <message>
        <source>On this system a tool cannot accept connections, so this run goes without its ports.</source>
        <translation>在此系统上工具无法接受连接，因此本次运行不提供其端口。</translation>
    </message>
    <message>
        <source>Once a host has a rule, only the requests that its rules name get through.</source>
        <translation>主机一旦有了规则，就只放行其规则指定的请求。</translation>
    </message>
    <message>
        <source>One file, for another computer or for your team.</source>
        <translation>一个文件，可供另一台计算机或您的团队使用。</translation>
    </message>
    <message>
        <source>One of its descriptions looks suspicious.</source>
        <translation>它的某条描述看起来可疑。</translation>
    </message>
    <message>
        <source>One of its settings, or the name of a variable to give it</source>
        <translation>它的某项设置，或要传给它的变量名</translation>
    </message>
    <message>
        <source>One of the image's own. What is written there ends with the run.</source>
        <translation>镜像自有的文件夹。写入的内容随运行结束而消失。</translation>
    </message>
    <message>
        <source>One of them is the sandbox's own.</source>
        <translation>其中一个属于沙箱自身。</translation>
    </message>
    <message>
        <source>One that asks for more waits for your review.</source>
        <translation>请求更多权限的版本会等待您审核。</translation>
    </message>
    <message>
        <source>Only a folder can be linked, or be given a command.</source>
        <translation>只有文件夹可以链接或指定命令。</translation>
    </message>
    <message>
        <source>Only a virtual environment may do that. Create it afresh, and install the tool again.</source>
        <translation>只有虚拟环境可以这样做。请重新创建它，然后重新安装工具。</translation>
    </message>
    <message>
        <source>Only bundles that a trusted publisher has signed</source>
        <translation>仅限受信任的发布者签名的捆绑包</translation>
    </message>
    <message>
        <source>Only calls that name this file, host or function</source>
        <translation>仅限涉及此文件、主机或函数的调用</translation>
    </message>
    <message>
        <source>Only for runs that work in this project</source>
        <translation>仅限在此项目中工作的运行</translation>
    </message>
    <message>
        <source>Only for the &amp;hosts:</source>
        <translation>仅用于主机(&amp;H)：</translation>
    </message>
    <message>
        <source>Only from this time on: 2h, 7d, yesterday, 14:30 or a date</source>
        <translation>仅从此时间起：2h、7d、yesterday、14:30 或某个日期</translation>
    </message>
    <message>
        <source>Only its client knows which path that is.</source>
        <translation>只有其客户端知道那是哪个路径。</translation>
    </message>
    <message>
        <source>Only its code and what was granted for it go back. Whatever version %1 changed stays changed: in the private home (%2), in granted folders, and at the services that it could reach. Settings and secrets stay as they are now.</source>
        <translation>只有其代码和相应的授权会回退。版本 %1 在私有主目录（%2）、已授权的文件夹以及它能访问的服务中所做的更改都会保留。设置和机密保持现状。</translation>
    </message>
    <message>
        <source>Only named programs start. A trial of %1 was refused.</source>
        <translation>只有指定的程序才能启动。对 %1 的测试已被拒绝。</translation>
    </message>
    <message>
        <source>Only root can run Glovebox as another user.</source>
        <translation>只有 root 能以其他用户的身份运行 Glovebox。</translation>
    </message>
    <message>
        <source>Only runs in this project may</source>
        <translation>只有此项目中的运行可以</translation>
    </message>
    <message>
        <source>Only single files are granted, by name and for reading.</source>
        <translation>仅按名称授予了单个文件，且只可读取。</translation>
    </message>
    <message>
        <source>Only started</source>
        <translation>仅测试启动</translation>
    </message>
    <message>
        <source>Only the engine can reach the containers on that network.</source>
        <translation>只有引擎能访问该网络上的容器。</translation>
    </message>
    <message>
        <source>Only the first %1 files and folders in %2 were searched for protected names.</source>
        <translation>仅在 %2 的前 %1 个文件和文件夹中搜索了受保护的名称。</translation>
    </message>
    <message>
        <source>Only the protected names that were there at the start are covered.</source>
        <translation>仅覆盖启动时已存在的受保护名称。</translation>
    </message>
    <message>
        <source>Only the requests that are granted for this host pass.</source>
        <translation>只放行为此主机授予的请求。</translation>
    </message>
    <message>
        <source>Only the requests that read get through.</source>
        <translation>只放行读取类请求。</translation>
    </message>
    <message>
        <source>Only the sandbox's own loopback device has an address.</source>
        <translation>只有沙箱自身的环回设备拥有地址。</translation>
    </message>
    <message>
        <source>Only these of its tools</source>
        <translation>仅限其中的这些工具</translation>
    </message>
    <message>
        <source>Only these servers; for add, off, entry and refresh, the tool</source>
        <translation>仅限这些服务器；对于 add、off、entry 和 refresh，则为工具</translation>
    </message>
    <message>
        <source>Only these tools</source>
        <translation>仅限这些工具</translation>
    </message>
    <message>
        <source>Only this change</source>
        <translation>仅此项更改</translation>
    </message>
    <message>
        <source>Only this client's file, such as cursor</source>
        <translation>仅限此客户端的文件，例如 cursor</translation>
    </message>
    <message>
        <source>Only this run, with all of its calls</source>
        <translation>仅限此次运行及其全部调用</translation>
    </message>
    <message>
        <source>Only this tool's events</source>
        <translation>仅限此工具的事件</translation>
    </message>
    <message>
        <source>Only this tool's runs</source>
        <translation>仅限此工具的运行</translation>
    </message>
    <message>
        <source>Only those &amp;before</source>
        <translation>仅限此日期之前(&amp;B)</translation>
    </message>
    <message>
        <source>Only those that declare themselves read-only can be called.</source>
        <translation>只能调用声明自己为只读的函数。</translation>
    </message>
    <message>
        <source>Only up to this time, or to the end of this day</source>
        <translation>仅到此时间或这一天结束为止</translation>
    </message>
    <message>
        <source>Only with your own consent, or %1: %2</source>
        <translation>须经您亲自同意，或使用 %1：%2</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open Glovebox</source>
        <translation>打开 Glovebox</translation>
    </message>
    <message>
        <source>Open Glovebox to review this.</source>
        <translation>请打开 Glovebox 进行审核。</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Open a Page?</source>
        <translation>要打开页面吗？</translation>
    </message>
    <message>
        <source>Open a local tool's page without asking</source>
        <translation>不经询问即打开本地工具的页面</translation>
    </message>
    <message>
        <source>Open at what waits of this tool</source>
        <translation>打开并显示此工具的待处理事项</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>打开的文件</translation>
    </message>
    <message>
        <source>Open in Browser</source>
        <translation>在浏览器中打开</translation>
    </message>
    <message>
        <source>Opened 32 files, with %1 and with %2.</source>
        <translation>分别在 %1 和 %2 下打开了 32 个文件。</translation>
    </message>
    <message>
        <source>Opens in grants</source>
        <translation>授权位置的打开次数</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>不允许的操作</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Optional: a version, such as 3.13</source>
        <translation>可选：版本，例如 3.13</translation>
    </message>
    <message>
        <source>Optional: more packages, with spaces between them</source>
        <translation>可选：更多软件包，以空格分隔</translation>
    </message>
    <message>
        <source>Optional: the digest that its publisher gives</source>
        <translation>可选：发布者提供的摘要</translation>
    </message>
    <message>
        <source>Optional: which to start, if it has several</source>
        <translation>可选：有多个程序时要启动哪一个</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>出处</translation>
    </message>
    <message>
        <source>Other Clients</source>
        <translation>其他客户端</translation>
    </message>
    <message>
        <source>Other permissions</source>
        <translation>其他权限</translation>
    </message>
    <message>
        <source>Other programs</source>
        <translation>其他程序</translation>
    </message>
    <message>
        <source>Outside Glovebox</source>
        <translation>在 Glovebox 之外</translation>
    </message>
    <message>
        <source>Outside this tool's sandbox, %1 is at %2</source>
        <translation>在此工具的沙箱之外，%1 位于 %2</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>P&amp;ython:</source>
        <translation>Python(&amp;Y)：</translation>
    </message>
    <message>
        <source>PID namespace</source>
        <translation>PID 命名空间</translation>
    </message>
    <message>
        <source>Packages fetched: %1</source>
        <translation>已获取的软件包：%1</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>权限不足</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>Personal data</source>
        <translation>个人数据</translation>
    </message>
    <message>
        <source>Personal data cannot be hidden in what a tool serves over HTTP.</source>
        <translation>无法隐藏工具通过 HTTP 提供的内容中的个人数据。</translation>
    </message>
    <message>
        <source>Personal data gets new tokens, and the old ones cannot be turned back.</source>
        <translation>个人数据将使用新的令牌，旧令牌无法再还原为原值。</translation>
    </message>
    <message>
        <source>Personal data in its results is hidden.</source>
        <translation>其结果中的个人数据会被隐藏。</translation>
    </message>
    <message>
        <source>Pin its definitions</source>
        <translation>固定其定义</translation>
    </message>
    <message>
        <source>Pinned anew after an edit of the linked code: %1</source>
        <translation>链接的代码被编辑后已重新固定：%1</translation>
    </message>
    <message>
        <source>Pinned definitions, which count as approved: %1</source>
        <translation>已固定的定义（视为已批准）：%1</translation>
    </message>
    <message>
        <source>Pinning is off, so it can change what it tells the model without your approval.</source>
        <translation>固定功能已关闭，因此它无需您批准即可更改告知模型的内容。</translation>
    </message>
    <message>
        <source>Pins that quote a secret are left out, and will need approval after an import: %1</source>
        <translation>含有机密的固定定义已略去，导入后需要批准：%1</translation>
    </message>
    <message>
        <source>Port %1 cannot be offered on %2: %3.</source>
        <translation>无法在 %2 上开放端口 %1：%3。</translation>
    </message>
    <message>
        <source>Preparing Python</source>
        <translation>正在准备 Python</translation>
    </message>
    <message>
        <source>Previous version</source>
        <translation>上一版本</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>输出 JSON</translation>
    </message>
    <message>
        <source>Print the address to visit, and take the one that the browser ends at</source>
        <translation>输出要访问的地址，并接收浏览器最终到达的地址</translation>
    </message>
    <message>
        <source>Private data: %1. Strangers' text: %2. A way out: %3.</source>
        <translation>私有数据：%1。陌生人的文本：%2。外发途径：%3。</translation>
    </message>
    <message>
        <source>Private disk</source>
        <translation>私有磁盘空间</translation>
    </message>
    <message>
        <source>Private home</source>
        <translation>私有主目录</translation>
    </message>
    <message>
        <source>Privileges</source>
        <translation>特权</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Processes and threads</source>
        <translation>进程和线程</translation>
    </message>
    <message>
        <source>Programs and variables</source>
        <translation>程序和变量</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Projects that you choose</source>
        <translation>您选择的项目</translation>
    </message>
    <message>
        <source>Prompt “%1”</source>
        <translation>提示词“%1”</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Protect Servers</source>
        <translation>保护服务器</translation>
    </message>
    <message>
        <source>Protect it?</source>
        <translation>要保护它吗？</translation>
    </message>
    <message>
        <source>Protect that one, or rename it there.</source>
        <translation>请保护那个服务器，或在那里将其重命名。</translation>
    </message>
    <message>
        <source>Protect the servers in your AI clients, or restore them</source>
        <translation>保护或还原 AI 客户端中的服务器</translation>
    </message>
    <message>
        <source>Protect this entry by itself.</source>
        <translation>请单独保护此条目。</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>已保护</translation>
    </message>
    <message numerus="yes">
        <source>Protected %n servers</source>
        <translation>
            <numerusform>已保护 %n 个服务器</numerusform>
        </translation>
    </message>
    <message>
        <source>Protect…</source>
        <translation>保护…</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>Put a copy in its place, or run the folder where it is with --link.</source>
        <translation>请用副本替换它，或使用 --link 在原位置运行该文件夹。</translation>
    </message>
    <message>
        <source>Put back what was there before?</source>
        <translation>恢复为之前的内容？</translation>
    </message>
    <message>
        <source>Put in quarantine</source>
        <translation>已隔离</translation>
    </message>
    <message>
        <source>Put it there, or correct its “source” in the file.</source>
        <translation>请将其放到该位置，或更正文件中它的“source”。</translation>
    </message>
    <message>
        <source>Put its .tar.gz there, or name the folder if the package is unpacked.</source>
        <translation>请将其 .tar.gz 放到那里；如果软件包已解压，请指定其文件夹。</translation>
    </message>
    <message>
        <source>Put its token in ~/.npmrc, as “npm login” does.</source>
        <translation>请将其令牌写入 ~/.npmrc，例如使用“npm login”。</translation>
    </message>
    <message>
        <source>Put such a version first on PATH, and try again.</source>
        <translation>请将符合要求的版本放在 PATH 的最前面，然后重试。</translation>
    </message>
    <message>
        <source>Put that program on PATH and name it without a folder, or copy it into the tool's folder.</source>
        <translation>请将该程序放入 PATH 并只写其名称，或将其复制到工具的文件夹中。</translation>
    </message>
    <message>
        <source>Put the catalogue's equivalent in the place of a container or a remote server</source>
        <translation>用目录中的等效工具代替容器或远程服务器</translation>
    </message>
    <message>
        <source>Put tokens for personal data in its results; restore also turns tokens back in its arguments</source>
        <translation>用令牌代替其结果中的个人数据；restore 还会还原其参数中的令牌</translation>
    </message>
    <message>
        <source>Python's package index</source>
        <translation>Python 的软件包索引</translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation>隔离</translation>
    </message>
    <message>
        <source>Queries and changes collections, and shows their schemas and indexes.</source>
        <translation>查询和修改集合，并显示其结构和索引。</translation>
    </message>
    <message>
        <source>R&amp;ead</source>
        <translation>读取(&amp;E)</translation>
    </message>
    <message>
        <source>REFUSED</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>REMOVED</source>
        <translation>移除时间</translation>
    </message>
    <message>
        <source>REPLACED</source>
        <translation>替换时间</translation>
    </message>
    <message>
        <source>RESPONSE</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>RLIMIT_NPROC in a user namespace</source>
        <translation>用户命名空间中的 RLIMIT_NPROC</translation>
    </message>
    <message>
        <source>RUN</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Raise no prompt for a project's folders</source>
        <translation>不就项目文件夹发出询问</translation>
    </message>
    <message>
        <source>Raise the limit with --memory.</source>
        <translation>请用 --memory 提高限额。</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>重放(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>审核(&amp;V)</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>读取 %1</translation>
    </message>
    <message>
        <source>Read .env and wrote .envrc in a granted folder, with and without grants of those names.</source>
        <translation>在已授予的文件夹中读取 .env 并写入 .envrc，分别在授予和未授予这些名称的情况下进行。</translation>
    </message>
    <message>
        <source>Read a folder or file</source>
        <translation>读取文件夹或文件</translation>
    </message>
    <message>
        <source>Read all of its files, and fail if any has changed</source>
        <translation>读取其所有文件，如有更改则失败</translation>
    </message>
    <message>
        <source>Read and &amp;Write</source>
        <translation>读写(&amp;W)</translation>
    </message>
    <message>
        <source>Read and change %1</source>
        <translation>读取和修改 %1</translation>
    </message>
    <message>
        <source>Read and change a folder or file</source>
        <translation>读取和修改文件夹或文件</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translation>读写</translation>
    </message>
    <message>
        <source>Read and wrote a file, with and without a grant.</source>
        <translation>在有授权和无授权时分别读写了文件。</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Read the hub's token from standard input; an empty one deletes it</source>
        <translation>从标准输入读取 Hub 的令牌；留空则删除</translation>
    </message>
    <message>
        <source>Read the secret “%1”</source>
        <translation>读取机密“%1”</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Reading the entries…</source>
        <translation>正在读取条目…</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>正在读取日志…</translation>
    </message>
    <message>
        <source>Reads %1</source>
        <translation>读取 %1</translation>
    </message>
    <message>
        <source>Reads and changes contacts, companies and deals.</source>
        <translation>读取和修改联系人、公司和交易。</translation>
    </message>
    <message>
        <source>Reads and changes events. Log in first: glovebox login google-calendar -- auth</source>
        <translation>读取和修改日程。请先登录：glovebox login google-calendar -- auth</translation>
    </message>
    <message>
        <source>Reads and changes feature flags.</source>
        <translation>读取和修改功能开关。</translation>
    </message>
    <message>
        <source>Reads and changes the records and tables of your bases.</source>
        <translation>读取和修改您的 Base 中的记录和表格。</translation>
    </message>
    <message>
        <source>Reads and searches channels and threads.</source>
        <translation>读取和搜索频道和消息列。</translation>
    </message>
    <message>
        <source>Reads channels and threads, and posts messages.</source>
        <translation>读取频道和消息列，并发送消息。</translation>
    </message>
    <message>
        <source>Reads errors, routes and logs from a running Next.js development server.</source>
        <translation>从正在运行的 Next.js 开发服务器读取错误、路由和日志。</translation>
    </message>
    <message>
        <source>Reads monitors, incidents, logs, metrics and traces.</source>
        <translation>读取监控项、事件、日志、指标和跟踪。</translation>
    </message>
    <message>
        <source>Reads, searches and edits files in the folders that you choose.</source>
        <translation>读取、搜索和编辑您所选文件夹中的文件。</translation>
    </message>
    <message>
        <source>Ready for %1</source>
        <translation>已为 %1 就绪</translation>
    </message>
    <message>
        <source>Receive personal data</source>
        <translation>接收个人数据</translation>
    </message>
    <message>
        <source>Record each file that it uses or is refused, as the presets do</source>
        <translation>像预设那样，记录它使用或被拒绝的每个文件</translation>
    </message>
    <message>
        <source>Record each file that it uses or is refused, which slows it</source>
        <translation>记录它使用或被拒绝的每个文件（会降低速度）</translation>
    </message>
    <message>
        <source>Record file activity</source>
        <translation>记录文件活动</translation>
    </message>
    <message>
        <source>Record the arguments of</source>
        <translation>记录这些工具的参数</translation>
    </message>
    <message>
        <source>Records &amp;of</source>
        <translation>记录所属工具(&amp;O)</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Refuse %1</source>
        <translation>拒绝 %1</translation>
    </message>
    <message>
        <source>Refuse a call with such a value</source>
        <translation>拒绝带有此类值的调用</translation>
    </message>
    <message>
        <source>Refuse a host without asking</source>
        <translation>不经询问直接拒绝某主机</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Refused, and waiting for review with “glovebox suggest %1”:</source>
        <translation>已拒绝，等待用“glovebox suggest %1”审核：</translation>
    </message>
    <message>
        <source>Refused, and waiting for your review</source>
        <translation>已拒绝，等待您审核</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>已拒绝：%1</translation>
    </message>
    <message>
        <source>Refused: %1, and %2 more</source>
        <translation>已拒绝：%1，另有 %2 项</translation>
    </message>
    <message>
        <source>Register a client with the service, and give it in the tool's settings CLIENT_ID, CLIENT_SECRET and REDIRECT_URI.</source>
        <translation>请在该服务中注册一个客户端，并将其填入工具的设置 CLIENT_ID、CLIENT_SECRET 和 REDIRECT_URI。</translation>
    </message>
    <message>
        <source>Reinstall Glovebox.</source>
        <translation>请重新安装 Glovebox。</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>解除隔离</translation>
    </message>
    <message>
        <source>Release the kill switch</source>
        <translation>解除紧急停止</translation>
    </message>
    <message>
        <source>Released from quarantine</source>
        <translation>已解除隔离</translation>
    </message>
    <message>
        <source>Released “%1”. It has no open incident now.</source>
        <translation>已解除“%1”的隔离。它现在没有未处理的安全事件。</translation>
    </message>
    <message>
        <source>Releases less than %1 old were left out.</source>
        <translation>已排除发布不足 %1 的版本。</translation>
    </message>
    <message>
        <source>Releases must be %1 old</source>
        <translation>版本必须发布满 %1</translation>
    </message>
    <message>
        <source>Remote</source>
        <translation>远程</translation>
    </message>
    <message>
        <source>Remote · %1</source>
        <translation>远程 · %1</translation>
    </message>
    <message>
        <source>Remote, and so guarded but not confined: %1.</source>
        <translation>以下为远程服务器，因此受到防护但不在沙箱中：%1。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove %1, and have systemd reload.</source>
        <translation>移除 %1，并让 systemd 重新加载。</translation>
    </message>
    <message>
        <source>Remove Tool</source>
        <translation>移除工具</translation>
    </message>
    <message>
        <source>Remove it from the tool's folder.</source>
        <translation>请将其从工具的文件夹中移除。</translation>
    </message>
    <message>
        <source>Remove that rule, or all for that member</source>
        <translation>移除该规则，或该字段的所有规则</translation>
    </message>
    <message>
        <source>Remove the installed tool first. Then restore the earlier one by its id, %1.</source>
        <translation>请先移除已安装的工具，再用 ID %1 还原之前的那个。</translation>
    </message>
    <message>
        <source>Remove “%1”: the settings are “helper”, “cgroup” and “prompt”.</source>
        <translation>请删除“%1”：可用的设置为“helper”、“cgroup”和“prompt”。</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Removed on %1.</source>
        <translation>已于 %1 移除。</translation>
    </message>
    <message numerus="yes">
        <source>Removed on %1. It will be deleted in %n days.</source>
        <translation>
            <numerusform>移除于 %1。将在 %n 天后删除。</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed tools</source>
        <translation>已移除的工具</translation>
    </message>
    <message numerus="yes">
        <source>Removed “%1”. It stays in the trash for %n days: glovebox trash restore %1</source>
        <translation>
            <numerusform>已移除“%1”。它将在回收站中保留 %n 天：glovebox trash restore %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename one of them.</source>
        <translation>请重命名其中一个。</translation>
    </message>
    <message>
        <source>Renamed %1 to %2</source>
        <translation>将 %1 重命名为 %2</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Repair Files</source>
        <translation>修复文件</translation>
    </message>
    <message>
        <source>Repair again.</source>
        <translation>请再次修复。</translation>
    </message>
    <message>
        <source>Repair finds the one that you have now, for all of them.</source>
        <translation>“修复”会为所有这些工具找到您现有的程序。</translation>
    </message>
    <message>
        <source>Replace several with one that has a wildcard.</source>
        <translation>请用一条带通配符的规则替换多条规则。</translation>
    </message>
    <message>
        <source>Report this to the tool's publisher.</source>
        <translation>请向工具的发布者报告此问题。</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>已请求</translation>
    </message>
    <message>
        <source>Requests so far: %L1</source>
        <translation>迄今请求数：%L1</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Resource temporarily unavailable</source>
        <translation>资源暂时不可用</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Restart %1 to finish.</source>
        <translation>请重启 %1 以完成操作。</translation>
    </message>
    <message>
        <source>Restart %1, or reconnect the servers there: their connections were cut.</source>
        <translation>请重启 %1，或在其中重新连接服务器：它们的连接已被切断。</translation>
    </message>
    <message>
        <source>Restart it to use the tool.</source>
        <translation>重启它后即可使用该工具。</translation>
    </message>
    <message>
        <source>Restart the client to have it take this up.</source>
        <translation>请重启客户端以应用此更改。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>还原</translation>
    </message>
    <message numerus="yes">
        <source>Restore %n entries?</source>
        <translation>
            <numerusform>要还原 %n 个条目吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore it and protect it again, which leaves the file fit to be shared.</source>
        <translation>请将其还原后重新保护，这样该文件就适合共享了。</translation>
    </message>
    <message>
        <source>Restore this entry and protect it again, which gives it a tool of its own.</source>
        <translation>请还原此条目后重新保护，这样它会获得自己的工具。</translation>
    </message>
    <message>
        <source>Restore “%1” in %2, so that it runs without a sandbox?</source>
        <translation>要还原 %2 中的“%1”，使其不在沙箱中运行吗？</translation>
    </message>
    <message>
        <source>Restore “%1”?</source>
        <translation>要还原“%1”吗？</translation>
    </message>
    <message>
        <source>Restored the entry “%1” in %2. It runs without a sandbox again.</source>
        <translation>已还原 %2 中的条目“%1”。它将再次在沙箱之外运行。</translation>
    </message>
    <message>
        <source>Restored.</source>
        <translation>已还原。</translation>
    </message>
    <message>
        <source>Restored. The tool “%1” stays installed.</source>
        <translation>已还原。工具“%1”仍保持安装。</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>还原…</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Result as JSON</source>
        <translation>JSON 格式的结果</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Return to the version before the last update</source>
        <translation>回到上次更新之前的版本</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Review %1: %2</source>
        <translation>审核 %1：%2</translation>
    </message>
    <message>
        <source>Review Again</source>
        <translation>重新审核</translation>
    </message>
    <message>
        <source>Review a tool's request and let it run</source>
        <translation>审核工具的请求并允许其运行</translation>
    </message>
    <message>
        <source>Review an exported file, and install its tools</source>
        <translation>审核导出的文件并安装其中的工具</translation>
    </message>
    <message>
        <source>Review it in a terminal or in the window, or add --yes.</source>
        <translation>请在终端或窗口中审核，或加上 --yes。</translation>
    </message>
    <message>
        <source>Review it in the Glovebox window, or run “glovebox approve %1”.</source>
        <translation>请在 Glovebox 窗口中审核，或运行“glovebox approve %1”。</translation>
    </message>
    <message>
        <source>Review it on the Clients page of the Glovebox window, or with: %1</source>
        <translation>请在 Glovebox 窗口的“客户端”页面审核，或运行：%1</translation>
    </message>
    <message>
        <source>Review what a tool was refused</source>
        <translation>审核工具被拒绝的操作</translation>
    </message>
    <message>
        <source>Review what this tool may do.</source>
        <translation>请审核此工具可以做什么。</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>审核…</translation>
    </message>
    <message>
        <source>Revoked from “%1”:</source>
        <translation>已从“%1”撤销：</translation>
    </message>
    <message>
        <source>Revoked: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Rules for arguments must be lists of texts under “allow”, “ask” and “refuse”.</source>
        <translation>参数规则必须是“allow”、“ask”和“refuse”下的文本列表。</translation>
    </message>
    <message>
        <source>Rules for its functions: %1</source>
        <translation>其函数的规则：%1</translation>
    </message>
    <message>
        <source>Rules on arguments cannot hold for “%1”.</source>
        <translation>参数规则无法对“%1”生效。</translation>
    </message>
    <message>
        <source>Rules on arguments:</source>
        <translation>参数规则：</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run %1 of a command</source>
        <translation>某命令的运行 %1</translation>
    </message>
    <message>
        <source>Run %1 of “%2”</source>
        <translation>“%2”的运行 %1</translation>
    </message>
    <message>
        <source>Run %1, from %2 to %3.</source>
        <translation>运行 %1，从 %2 到 %3。</translation>
    </message>
    <message>
        <source>Run %1:</source>
        <translation>运行 %1：</translation>
    </message>
    <message>
        <source>Run (Enter)</source>
        <translation>运行（Enter）</translation>
    </message>
    <message>
        <source>Run Glovebox outside the container or subsystem that does so.</source>
        <translation>请在进行监听的容器或子系统之外运行 Glovebox。</translation>
    </message>
    <message>
        <source>Run any command in a sandbox</source>
        <translation>在沙箱中运行任意命令</translation>
    </message>
    <message>
        <source>Run even if this computer cannot keep it from the network</source>
        <translation>即使本机无法阻止它访问网络也运行</translation>
    </message>
    <message>
        <source>Run even if this computer cannot keep it from your files</source>
        <translation>即使本机无法阻止它访问您的文件也运行</translation>
    </message>
    <message>
        <source>Run it on this program, or on the one found on PATH</source>
        <translation>用此程序或 PATH 中找到的程序运行它</translation>
    </message>
    <message>
        <source>Run its install &amp;scripts and builds, in a sandbox</source>
        <translation>在沙箱中运行其安装脚本和构建(&amp;S)</translation>
    </message>
    <message>
        <source>Run its install scripts and builds, in a sandbox?</source>
        <translation>要在沙箱中运行其安装脚本和构建吗？</translation>
    </message>
    <message>
        <source>Run its packages' install scripts and builds, confined, now and at updates.</source>
        <translation>现在及更新时，在沙箱中运行其软件包的安装脚本和构建。</translation>
    </message>
    <message>
        <source>Run on gVisor's kernel</source>
        <translation>在 gVisor 的内核上运行</translation>
    </message>
    <message>
        <source>Run on this computer's own kernel</source>
        <translation>在本机内核上运行</translation>
    </message>
    <message>
        <source>Run or call</source>
        <translation>运行或调用</translation>
    </message>
    <message>
        <source>Run packages' install scripts and build source distributions, confined</source>
        <translation>在沙箱中运行软件包的安装脚本并构建源码包</translation>
    </message>
    <message>
        <source>Run the folder in place, read-only and unverified</source>
        <translation>就地运行该文件夹，只读且不验证</translation>
    </message>
    <message>
        <source>Run the install scripts that the file asks for, confined</source>
        <translation>在沙箱中运行文件所请求的安装脚本</translation>
    </message>
    <message>
        <source>Run “glovebox doctor --fix”, and log in again.</source>
        <translation>请运行“glovebox doctor --fix”，然后重新登录。</translation>
    </message>
    <message>
        <source>Run “glovebox doctor” to see what this machine allows.</source>
        <translation>请运行“glovebox doctor”查看本机允许的操作。</translation>
    </message>
    <message>
        <source>Run “glovebox remove %1”, which gives clients their entries back and keeps its data in the trash. Then install or protect it again.</source>
        <translation>请运行“glovebox remove %1”，它会还原各客户端的条目，并将工具的数据保留在回收站中。然后重新安装或保护该工具。</translation>
    </message>
    <message>
        <source>Run “glovebox repair”, or choose Repair Files on the Doctor page.</source>
        <translation>请运行“glovebox repair”，或在“诊断”页面选择“修复文件”。</translation>
    </message>
    <message>
        <source>Run “glovebox repair”, which finds another for every tool that has lost its runtime. For this one alone: “glovebox configure %1 --runtime auto”, or a path in place of “auto”.</source>
        <translation>请运行“glovebox repair”，它会为每个丢失运行时的工具另找一个。若只处理此工具：“glovebox configure %1 --runtime auto”，也可用路径代替“auto”。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>Running for %1</source>
        <translation>正在为 %1 运行</translation>
    </message>
    <message>
        <source>Running install scripts</source>
        <translation>正在运行安装脚本</translation>
    </message>
    <message>
        <source>Running without it: %1.</source>
        <translation>在沙箱之外运行：%1。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Runs an assistant's JavaScript and Python, each time in a fresh sandbox. Needs no download.</source>
        <translation>运行助手编写的 JavaScript 和 Python，每次都使用全新的沙箱。无需下载。</translation>
    </message>
    <message>
        <source>Runs ended: %1. No tool will start until “glovebox resume”.</source>
        <translation>已结束的运行：%1。执行“glovebox resume”之前，任何工具都不会启动。</translation>
    </message>
    <message>
        <source>Runs erased: %1. Other records erased: %2.</source>
        <translation>已清除的运行：%1。已清除的其他记录：%2。</translation>
    </message>
    <message>
        <source>Runs in progress restart the tool to take this up. Their clients stay connected.</source>
        <translation>进行中的运行会重启工具以应用此更改，其客户端保持连接。</translation>
    </message>
    <message>
        <source>Runs kept because they are in progress: %1.</source>
        <translation>因仍在进行而保留的运行：%1。</translation>
    </message>
    <message>
        <source>Runs queries on PostgreSQL, MySQL, MariaDB, SQL Server and SQLite.</source>
        <translation>在 PostgreSQL、MySQL、MariaDB、SQL Server 和 SQLite 上执行查询。</translation>
    </message>
    <message>
        <source>Runs text as code</source>
        <translation>将文本作为代码运行</translation>
    </message>
    <message>
        <source>Runs the tool “%1”.</source>
        <translation>运行工具“%1”。</translation>
    </message>
    <message>
        <source>Runs “%1”.</source>
        <translation>运行“%1”。</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>SHA-&amp;256:</source>
        <translation>SHA-&amp;256：</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>SHA-256 fingerprints of certificates, as “glovebox info” shows them</source>
        <translation>证书的 SHA-256 指纹，如“glovebox info”所示</translation>
    </message>
    <message>
        <source>SHA-256, if you have it</source>
        <translation>SHA-256（如有）</translation>
    </message>
    <message>
        <source>SOURCE</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Save It as It Was Before Glovebox (%1)…</source>
        <translation>保存 Glovebox 更改之前的版本（%1）…</translation>
    </message>
    <message>
        <source>Save It as It Was Until %1…</source>
        <translation>保存截至 %1 的版本…</translation>
    </message>
    <message>
        <source>Save a Backup, with Its Tokens</source>
        <translation>保存备份（含令牌）</translation>
    </message>
    <message>
        <source>Save its image to a file, and install that as oci-archive:FILE.</source>
        <translation>请将其镜像保存为文件，并以 oci-archive:FILE 的形式安装。</translation>
    </message>
    <message>
        <source>Save only the one that you want.</source>
        <translation>请只保存您需要的那一个。</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>Say whether you are safe, and what to do next</source>
        <translation>说明您是否安全，以及下一步该做什么</translation>
    </message>
    <message>
        <source>Scan: advice only</source>
        <translation>扫描：仅供参考</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>正在扫描</translation>
    </message>
    <message>
        <source>Scrapes, crawls and searches websites.</source>
        <translation>抓取、爬取和搜索网站。</translation>
    </message>
    <message>
        <source>Search files, hosts and functions</source>
        <translation>搜索文件、主机和函数</translation>
    </message>
    <message>
        <source>Search the &amp;Registry</source>
        <translation>搜索注册中心(&amp;R)</translation>
    </message>
    <message>
        <source>Search the catalogue</source>
        <translation>搜索目录</translation>
    </message>
    <message>
        <source>Search your tools</source>
        <translation>搜索您的工具</translation>
    </message>
    <message>
        <source>Searches and changes Jira issues and Confluence pages.</source>
        <translation>搜索和修改 Jira 议题和 Confluence 页面。</translation>
    </message>
    <message>
        <source>Searches and changes issues and projects in Jira Cloud.</source>
        <translation>搜索和修改 Jira Cloud 中的议题和项目。</translation>
    </message>
    <message>
        <source>Searches and edits Jira and Confluence.</source>
        <translation>搜索和编辑 Jira 与 Confluence。</translation>
    </message>
    <message>
        <source>Searches and edits your Notion workspace.</source>
        <translation>搜索和编辑您的 Notion 工作区。</translation>
    </message>
    <message>
        <source>Searches and reads code, issues and pull requests on GitHub.</source>
        <translation>搜索和读取 GitHub 上的代码、议题和拉取请求。</translation>
    </message>
    <message>
        <source>Searches and reads the documentation of Amazon Web Services.</source>
        <translation>搜索和读取 Amazon Web Services 的文档。</translation>
    </message>
    <message>
        <source>Searches the web, and extracts the text of pages.</source>
        <translation>搜索网络并提取网页文本。</translation>
    </message>
    <message>
        <source>Searches the web, and reads pages.</source>
        <translation>搜索网络并读取网页。</translation>
    </message>
    <message>
        <source>Searches the web, and scrapes pages.</source>
        <translation>搜索网络并抓取网页。</translation>
    </message>
    <message>
        <source>Searches the web, news, images and places.</source>
        <translation>搜索网页、新闻、图片和地点。</translation>
    </message>
    <message>
        <source>Searches, reads and edits the pages and databases that you share with it.</source>
        <translation>搜索、读取和编辑您与它共享的页面和数据库。</translation>
    </message>
    <message>
        <source>Searches, reads, labels and sends mail. Log in first: glovebox login gmail -- auth</source>
        <translation>搜索、读取、标记和发送邮件。请先登录：glovebox login gmail -- auth</translation>
    </message>
    <message>
        <source>Secret %1</source>
        <translation>机密 %1</translation>
    </message>
    <message>
        <source>Secret %1, for you to set. %2</source>
        <translation>机密 %1，需由您设定。%2</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>机密</translation>
    </message>
    <message>
        <source>Secrets and personal data</source>
        <translation>机密和个人数据</translation>
    </message>
    <message>
        <source>Secrets changed: %1</source>
        <translation>已更改的机密：%1</translation>
    </message>
    <message>
        <source>See one of the caller's variables</source>
        <translation>查看调用方的某个变量</translation>
    </message>
    <message>
        <source>See the variable %1</source>
        <translation>查看变量 %1</translation>
    </message>
    <message>
        <source>Sees %1</source>
        <translation>可见 %1</translation>
    </message>
    <message>
        <source>Send CONNECT, or an absolute http URL.</source>
        <translation>请发送 CONNECT 或绝对 http URL。</translation>
    </message>
    <message>
        <source>Send a host only such HTTP requests: %1</source>
        <translation>只向主机发送此类 HTTP 请求：%1</translation>
    </message>
    <message>
        <source>Send at most 256 KiB of strict JSON, with each member once.</source>
        <translation>请发送不超过 256 KiB 的严格 JSON，且每个成员只出现一次。</translation>
    </message>
    <message>
        <source>Send each member once, spelt as the function's schema has it.</source>
        <translation>每个字段只发送一次，拼写须与函数的架构一致。</translation>
    </message>
    <message>
        <source>Send each message as one line of JSON, with its “jsonrpc” member.</source>
        <translation>请将每条消息作为一行 JSON 发送，并带上“jsonrpc”成员。</translation>
    </message>
    <message>
        <source>Send it as JSON, or take it out.</source>
        <translation>请以 JSON 发送，或将其删除。</translation>
    </message>
    <message>
        <source>Send or ask for flatter data.</source>
        <translation>请发送或请求层级更少的数据。</translation>
    </message>
    <message>
        <source>Send or ask for less at a time.</source>
        <translation>请减少每次发送或请求的数据量。</translation>
    </message>
    <message>
        <source>Send the requests %1</source>
        <translation>发送请求 %1</translation>
    </message>
    <message>
        <source>Sent &amp;in:</source>
        <translation>发送位置(&amp;I)：</translation>
    </message>
    <message>
        <source>Separate several with “;”.</source>
        <translation>多个值用“;”分隔。</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>已设置</translation>
    </message>
    <message>
        <source>Set %1 as it was, with the same environment variables. If the package has moved, restore its entry and protect it again.</source>
        <translation>请将 %1 恢复为原来的设置，并使用相同的环境变量。如果软件包已迁移，请还原其条目并重新保护。</translation>
    </message>
    <message>
        <source>Set it with “glovebox secret set”.</source>
        <translation>请用“glovebox secret set”设置。</translation>
    </message>
    <message>
        <source>Set one as http://[USER:PASSWORD@]HOST:PORT with “glovebox network --proxy”, or set “none”.</source>
        <translation>请用“glovebox network --proxy”设为 http://[USER:PASSWORD@]HOST:PORT，或设为“none”。</translation>
    </message>
    <message>
        <source>Set one of its settings</source>
        <translation>设定它的某项设置</translation>
    </message>
    <message>
        <source>Set one of its settings; an empty value resets it</source>
        <translation>设定它的某项设置；留空则重置</translation>
    </message>
    <message>
        <source>Set or delete one of a tool's secrets</source>
        <translation>设置或删除工具的机密</translation>
    </message>
    <message>
        <source>Set the registry and the hub again.</source>
        <translation>请重新设置注册中心和 Hub。</translation>
    </message>
    <message>
        <source>Set the secret again: %1</source>
        <translation>请重新设置机密：%1</translation>
    </message>
    <message>
        <source>Set your company's proxy and authorities again.</source>
        <translation>请重新设置公司的代理和证书颁发机构。</translation>
    </message>
    <message>
        <source>Set “cgroup” to the absolute path of a delegated cgroup.</source>
        <translation>请将“cgroup”设为已委派 cgroup 的绝对路径。</translation>
    </message>
    <message>
        <source>Set “helper” to “auto”, “always” or “never”.</source>
        <translation>请将“helper”设为“auto”、“always”或“never”。</translation>
    </message>
    <message>
        <source>Set “prompt” to true or false.</source>
        <translation>请将“prompt”设为 true 或 false。</translation>
    </message>
    <message>
        <source>Set. Type to replace it.</source>
        <translation>已设置。输入即可替换。</translation>
    </message>
    <message>
        <source>Setting %1: %2</source>
        <translation>设置 %1：%2</translation>
    </message>
    <message>
        <source>Setting it up</source>
        <translation>正在设置</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Settings changed: %1</source>
        <translation>已更改的设置：%1</translation>
    </message>
    <message>
        <source>Settings:</source>
        <translation>设置：</translation>
    </message>
    <message>
        <source>Several runs begin with “%1”.</source>
        <translation>有多次运行以“%1”开头。</translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation>请将其缩短。</translation>
    </message>
    <message>
        <source>Show &amp;Activity</source>
        <translation>显示活动(&amp;A)</translation>
    </message>
    <message>
        <source>Show &amp;Log</source>
        <translation>显示日志(&amp;L)</translation>
    </message>
    <message>
        <source>Show &amp;More</source>
        <translation>显示更多(&amp;M)</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Show Clients</source>
        <translation>显示客户端</translation>
    </message>
    <message>
        <source>Show Earlier Runs</source>
        <translation>显示更早的运行</translation>
    </message>
    <message>
        <source>Show Lines</source>
        <translation>显示行</translation>
    </message>
    <message>
        <source>Show only the tools' questions, and end after them</source>
        <translation>仅显示工具的询问，处理完后退出</translation>
    </message>
    <message>
        <source>Show or set notifications, default limits, the audit trail and more</source>
        <translation>显示或设置通知、默认限额、审计记录等</translation>
    </message>
    <message>
        <source>Show or set the company proxy and extra authorities</source>
        <translation>显示或设置公司代理和额外的证书颁发机构</translation>
    </message>
    <message>
        <source>Show or set the registry and the hub</source>
        <translation>显示或设置注册中心和 Hub</translation>
    </message>
    <message>
        <source>Show the lines that changed</source>
        <translation>显示发生更改的行</translation>
    </message>
    <message>
        <source>Show the review, and fetch and change nothing</source>
        <translation>显示审核内容，不获取也不更改任何内容</translation>
    </message>
    <message>
        <source>Show what a tool asks for and what it has</source>
        <translation>显示工具请求的权限和已有的权限</translation>
    </message>
    <message>
        <source>Show what a tool printed beside its answers</source>
        <translation>显示工具在回答之外打印的内容</translation>
    </message>
    <message>
        <source>Show what the administrator has locked</source>
        <translation>显示管理员锁定的内容</translation>
    </message>
    <message>
        <source>Show what this machine really enforces</source>
        <translation>显示本机实际强制执行的控制项</translation>
    </message>
    <message>
        <source>Showing a backup takes one file and a number.</source>
        <translation>显示备份需要指定一个文件和一个编号。</translation>
    </message>
    <message>
        <source>Shows a database's tables, and runs queries on it.</source>
        <translation>显示数据库的表并执行查询。</translation>
    </message>
    <message>
        <source>Shows a repository's status, changes and history, and makes branches and commits.</source>
        <translation>显示仓库的状态、更改和历史，并创建分支和提交。</translation>
    </message>
    <message>
        <source>Shows every feature of the protocol. Good for trying out a client, or Glovebox.</source>
        <translation>展示协议的全部功能，适合用来试用客户端或 Glovebox。</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>已签名</translation>
    </message>
    <message>
        <source>Signed by %1; trusted, through %2</source>
        <translation>由 %1 签名；通过 %2 受信任</translation>
    </message>
    <message>
        <source>Signed by “%1”; not trusted: %2</source>
        <translation>由“%1”签名；不受信任：%2</translation>
    </message>
    <message>
        <source>Signer not trusted</source>
        <translation>签名者不受信任</translation>
    </message>
    <message>
        <source>Signer's certificate</source>
        <translation>签名者证书</translation>
    </message>
    <message>
        <source>Simplify it.</source>
        <translation>请将其简化。</translation>
    </message>
    <message>
        <source>Size of one file</source>
        <translation>单个文件大小</translation>
    </message>
    <message>
        <source>So far the tool has listed no function “%1”. Check the spelling.</source>
        <translation>该工具至今未列出函数“%1”。请检查拼写。</translation>
    </message>
    <message>
        <source>Some dependencies are fixed by a shrinkwrap file or an address, and were taken whatever their age.</source>
        <translation>部分依赖项由 shrinkwrap 文件或地址固定，不论发布多久均已采用。</translation>
    </message>
    <message>
        <source>Some further refusals are not recorded for this run.</source>
        <translation>本次运行后续的部分拒绝不再记录。</translation>
    </message>
    <message>
        <source>Some further requests are not recorded for this run.</source>
        <translation>本次运行的部分后续请求不再记录。</translation>
    </message>
    <message>
        <source>Some of its data could not be copied, and stays in %1. %2</source>
        <translation>它的部分数据无法复制，仍保留在 %1。%2</translation>
    </message>
    <message>
        <source>Somebody other than an administrator can change %1.</source>
        <translation>管理员以外的人可以更改 %1。</translation>
    </message>
    <message>
        <source>Somebody other than root can change %1.</source>
        <translation>root 以外的用户也能修改 %1。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Source:</source>
        <translation>来源：</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>启动 %1</translation>
    </message>
    <message>
        <source>Start Glovebox when you log in</source>
        <translation>登录时启动 Glovebox</translation>
    </message>
    <message>
        <source>Start a shared file's server, once it is approved here</source>
        <translation>启动共享文件中的服务器（须先在本机获得批准）</translation>
    </message>
    <message>
        <source>Start a tool and list its functions</source>
        <translation>启动工具并列出其函数</translation>
    </message>
    <message>
        <source>Start a tool, call one function, and stop it</source>
        <translation>启动工具，调用一个函数，然后停止</translation>
    </message>
    <message>
        <source>Start any program, inside the same sandbox</source>
        <translation>在同一沙箱内启动任意程序</translation>
    </message>
    <message>
        <source>Start at log-in</source>
        <translation>登录时启动</translation>
    </message>
    <message>
        <source>Start copies of itself</source>
        <translation>启动自身的副本</translation>
    </message>
    <message>
        <source>Start in the tray</source>
        <translation>在托盘中启动</translation>
    </message>
    <message>
        <source>Start it through that entry, or give the arguments after --.</source>
        <translation>请通过该条目启动它，或在 -- 之后给出参数。</translation>
    </message>
    <message>
        <source>Start it with its client, or at the first real request</source>
        <translation>随客户端启动，或在首个实际请求时启动</translation>
    </message>
    <message>
        <source>Start it with “uv run --directory FOLDER”, or install it without --editable.</source>
        <translation>请用“uv run --directory FOLDER”启动它，或在安装时不加 --editable。</translation>
    </message>
    <message>
        <source>Start on demand</source>
        <translation>按需启动</translation>
    </message>
    <message>
        <source>Start other programs</source>
        <translation>启动其他程序</translation>
    </message>
    <message>
        <source>Start the window, in the tray, when you log in</source>
        <translation>登录时在托盘中启动窗口</translation>
    </message>
    <message>
        <source>Start this program, those in this folder, or with “self” its own</source>
        <translation>启动此程序、此文件夹中的程序，或用“self”表示其自身</translation>
    </message>
    <message>
        <source>Start-up</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Started 16 processes, with %1 and with %2.</source>
        <translation>分别以 %1 和 %2 启动了 16 个进程。</translation>
    </message>
    <message>
        <source>Started 24 threads, with %1 and with %2.</source>
        <translation>分别在 %1 和 %2 下启动了 24 个线程。</translation>
    </message>
    <message>
        <source>Starting the new version</source>
        <translation>正在启动新版本</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Starts named programs</source>
        <translation>启动指定的程序</translation>
    </message>
    <message>
        <source>Starts other programs</source>
        <translation>启动其他程序</translation>
    </message>
    <message>
        <source>Starts programs</source>
        <translation>启动程序</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Still to be set</source>
        <translation>尚待设定</translation>
    </message>
    <message>
        <source>Stop %1 (%2)</source>
        <translation>停止 %1（%2）</translation>
    </message>
    <message numerus="yes">
        <source>Stop %1 (%2, %n runs)</source>
        <translation>
            <numerusform>停止 %1（%2，%n 个运行）</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop &amp;Everything</source>
        <translation>全部停止(&amp;E)</translation>
    </message>
    <message>
        <source>Stop (Enter)</source>
        <translation>停止（Enter）</translation>
    </message>
    <message>
        <source>Stop Everything</source>
        <translation>全部停止</translation>
    </message>
    <message>
        <source>Stop a run</source>
        <translation>停止一次运行</translation>
    </message>
    <message>
        <source>Stop a tool and keep it from starting</source>
        <translation>停止工具并阻止其启动</translation>
    </message>
    <message>
        <source>Stop a tool that starts on demand after this long without a request</source>
        <translation>按需启动的工具在这么长时间没有请求后停止</translation>
    </message>
    <message>
        <source>Stop listing the entries that are new in your clients</source>
        <translation>不再列出客户端中的新条目</translation>
    </message>
    <message>
        <source>Stop some. “glovebox ps” lists them.</source>
        <translation>请停止其中一些。“glovebox ps”会列出它们。</translation>
    </message>
    <message>
        <source>Stop the tool's runs, and update it again.</source>
        <translation>请停止该工具的运行，然后重新更新。</translation>
    </message>
    <message>
        <source>Stop the tool, and try again.</source>
        <translation>请停止该工具后重试。</translation>
    </message>
    <message>
        <source>Stop what uses it, which may be another run of this tool.</source>
        <translation>请停止占用它的程序，可能是此工具的另一次运行。</translation>
    </message>
    <message>
        <source>Stop when idle for</source>
        <translation>空闲多久后停止</translation>
    </message>
    <message>
        <source>Stopped %1 (%2).</source>
        <translation>已停止 %1（%2）。</translation>
    </message>
    <message>
        <source>Such a file has “format”: 1 and a list “tools”. For an AI client's file, use “glovebox clients protect”.</source>
        <translation>此类文件含有“format”: 1 和“tools”列表。对于 AI 客户端的文件，请使用“glovebox clients protect”。</translation>
    </message>
    <message>
        <source>Such as api.example.com</source>
        <translation>例如 api.example.com</translation>
    </message>
    <message>
        <source>Such as api.example.com, *.example.com or localhost:5432:</source>
        <translation>例如 api.example.com、*.example.com 或 localhost:5432：</translation>
    </message>
    <message>
        <source>Such as ~/Notes:/data. Switch it on under Permissions afterwards.</source>
        <translation>例如 ~/Notes:/data。之后请在“权限”中开启。</translation>
    </message>
    <message>
        <source>Such places stay hidden from it, unless you grant one by name.</source>
        <translation>除非您明确授权，否则这些位置对它不可见。</translation>
    </message>
    <message>
        <source>Suggest rules for the HTTP requests that it has made</source>
        <translation>为其已发出的 HTTP 请求建议规则</translation>
    </message>
    <message>
        <source>Switch a tool to its newest version, if that works</source>
        <translation>将工具切换到最新版本（如果该版本可用）</translation>
    </message>
    <message>
        <source>Switch it on in the Glovebox window, or with “glovebox clients add %1 --client CLIENT”.</source>
        <translation>请在 Glovebox 窗口中开启它，或使用“glovebox clients add %1 --client CLIENT”。</translation>
    </message>
    <message>
        <source>Switch that off: glovebox configure %1 --personal-data show</source>
        <translation>请关闭此功能：glovebox configure %1 --personal-data show</translation>
    </message>
    <message>
        <source>Switched to version %1 from %2</source>
        <translation>已切换到来自 %2 的版本 %1</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>System calls</source>
        <translation>系统调用</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>TLS could not be set up for a bound secret: %1.</source>
        <translation>无法为已绑定的机密建立 TLS：%1。</translation>
    </message>
    <message>
        <source>TOOL</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>TRIED</source>
        <translation>测试情况</translation>
    </message>
    <message>
        <source>Tab chooses, Enter answers, and Escape denies.</source>
        <translation>按 Tab 选择，按 Enter 答复，按 Esc 拒绝。</translation>
    </message>
    <message>
        <source>Take &amp;fresh releases too</source>
        <translation>也采用新发布的版本(&amp;F)</translation>
    </message>
    <message>
        <source>Take a release once it is this old</source>
        <translation>版本发布满此时长后才采用</translation>
    </message>
    <message>
        <source>Take a tool although its code is not what the file says</source>
        <translation>即使工具的代码与文件所述不符也接受它</translation>
    </message>
    <message>
        <source>Take back a change, a call or a run</source>
        <translation>撤销一项更改、一次调用或一次运行</translation>
    </message>
    <message>
        <source>Take back what --fix did</source>
        <translation>撤回 --fix 所做的更改</translation>
    </message>
    <message>
        <source>Take fresh releases &amp;too</source>
        <translation>也采用新发布的版本(&amp;T)</translation>
    </message>
    <message>
        <source>Take it out of %1 yourself.</source>
        <translation>请自行将其从 %1 中移除。</translation>
    </message>
    <message>
        <source>Take it out of the entry. The tool can be given it afterwards, as a secret.</source>
        <translation>请将其从条目中删除。之后可以作为机密提供给工具。</translation>
    </message>
    <message>
        <source>Take permissions away</source>
        <translation>撤销权限</translation>
    </message>
    <message>
        <source>Take releases however new they are, dependencies too</source>
        <translation>不论版本多新都采用，依赖项也一样</translation>
    </message>
    <message>
        <source>Take that out of the entry if it can do without. Otherwise its isolation is the container's.</source>
        <translation>若非必需，请从条目中去掉。否则其隔离仅靠容器。</translation>
    </message>
    <message>
        <source>Takes effect when you quit Glovebox and start it again.</source>
        <translation>退出并重新启动 Glovebox 后生效。</translation>
    </message>
    <message>
        <source>Talk to the service at %1</source>
        <translation>与 %1 处的服务通信</translation>
    </message>
    <message>
        <source>Talks to %1</source>
        <translation>与 %1 通信</translation>
    </message>
    <message>
        <source>Tell what each run did</source>
        <translation>说明每次运行做了什么</translation>
    </message>
    <message>
        <source>Tells the time, and converts it between time zones.</source>
        <translation>报告时间，并在时区之间换算。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>That Run with Its Recorded &amp;Arguments…</source>
        <translation>该运行及其已记录的参数(&amp;A)…</translation>
    </message>
    <message>
        <source>That Was Me</source>
        <translation>是我本人</translation>
    </message>
    <message>
        <source>That change was kept. Try again.</source>
        <translation>该修改已保留。请重试。</translation>
    </message>
    <message>
        <source>That file has no backup number %1.</source>
        <translation>该文件没有编号为 %1 的备份。</translation>
    </message>
    <message>
        <source>That gives it rights that no sandbox of ours has.</source>
        <translation>这会赋予它 Glovebox 的沙箱所没有的权限。</translation>
    </message>
    <message>
        <source>That happens in a sandbox, and changes nothing yet.</source>
        <translation>此过程在沙箱中进行，暂不会更改任何内容。</translation>
    </message>
    <message>
        <source>That is %1 of %2.</source>
        <translation>即 %2 个中的 %1 个。</translation>
    </message>
    <message>
        <source>That is done in the Glovebox window, or with: glovebox login %1</source>
        <translation>可在 Glovebox 窗口中完成，或使用：glovebox login %1</translation>
    </message>
    <message>
        <source>That is not a container image in the OCI's format or Docker's.</source>
        <translation>这不是 OCI 或 Docker 格式的容器镜像。</translation>
    </message>
    <message>
        <source>That is not a request for a proxy.</source>
        <translation>这不是发给代理的请求。</translation>
    </message>
    <message>
        <source>That is not the address of a remote server.</source>
        <translation>这不是远程服务器的地址。</translation>
    </message>
    <message>
        <source>That is the installed copy of %1, version %2. Nothing is fetched.</source>
        <translation>这是 %1 已安装的副本，版本为 %2。不会下载任何内容。</translation>
    </message>
    <message>
        <source>That project is not on this computer.</source>
        <translation>此计算机上没有该项目。</translation>
    </message>
    <message>
        <source>That question is no longer open.</source>
        <translation>该询问已不再等待答复。</translation>
    </message>
    <message>
        <source>That runs the package's code, in a sandbox, and takes --allow-scripts.</source>
        <translation>这会在沙箱中运行该软件包的代码，需要 --allow-scripts。</translation>
    </message>
    <message>
        <source>That runs the package's code, in a sandbox.</source>
        <translation>这会在沙箱中运行该软件包的代码。</translation>
    </message>
    <message>
        <source>That site gets all that is in the address, and the tool gets whatever you allow it there.</source>
        <translation>该网站会得到地址中的全部内容，而工具会得到您在那里允许它的一切。</translation>
    </message>
    <message>
        <source>That takes a tool and a client's file.</source>
        <translation>这需要指定一个工具和一个客户端文件。</translation>
    </message>
    <message>
        <source>That would act on Glovebox too. A file for --env-file can have it.</source>
        <translation>这也会影响 Glovebox。可以把它写入 --env-file 的文件。</translation>
    </message>
    <message>
        <source>That would move “%1”, and its secrets, to another site.</source>
        <translation>这会把“%1”及其机密转移到另一个网站。</translation>
    </message>
    <message>
        <source>The %1 controller is not delegated.</source>
        <translation>%1 控制器未被委派。</translation>
    </message>
    <message>
        <source>The %1 named places take in the system's own programs, which run inside the same sandbox.</source>
        <translation>指定的 %1 个位置包含系统自带的程序，这些程序在同一沙箱内运行。</translation>
    </message>
    <message>
        <source>The CPU weight is not applied: that takes a cgroup.</source>
        <translation>CPU 权重未生效：这需要 cgroup。</translation>
    </message>
    <message>
        <source>The Glovebox window and “glovebox incidents” say why.</source>
        <translation>Glovebox 窗口和“glovebox incidents”会说明原因。</translation>
    </message>
    <message>
        <source>The Glovebox window and “glovebox incidents” say why. The user can release it there.</source>
        <translation>Glovebox 窗口和“glovebox incidents”会说明原因。用户可以在那里解除隔离。</translation>
    </message>
    <message>
        <source>The MCP Hub that hub: sources come from</source>
        <translation>hub: 来源所用的 MCP Hub</translation>
    </message>
    <message>
        <source>The MCP Registry</source>
        <translation>MCP 注册中心</translation>
    </message>
    <message>
        <source>The MCP Registry is switched off.</source>
        <translation>MCP 注册中心已关闭。</translation>
    </message>
    <message>
        <source>The MCP Registry; empty for the official one</source>
        <translation>MCP 注册中心；留空则使用官方的</translation>
    </message>
    <message>
        <source>The Python to run on, such as 3.13</source>
        <translation>运行所用的 Python，例如 3.13</translation>
    </message>
    <message>
        <source>The Selected &amp;Run…</source>
        <translation>所选运行(&amp;R)…</translation>
    </message>
    <message>
        <source>The WebSocket broke off.</source>
        <translation>WebSocket 已中断。</translation>
    </message>
    <message>
        <source>The administrator does not let this tool send %1.</source>
        <translation>管理员不允许此工具发送 %1。</translation>
    </message>
    <message>
        <source>The administrator's policy, %1, cannot be used. %2</source>
        <translation>无法使用管理员策略 %1。%2</translation>
    </message>
    <message>
        <source>The answer of %1</source>
        <translation>%1 的响应</translation>
    </message>
    <message>
        <source>The argument “%1”</source>
        <translation>参数“%1”</translation>
    </message>
    <message>
        <source>The argument “%1” is required.</source>
        <translation>参数“%1”为必填项。</translation>
    </message>
    <message>
        <source>The arguments are not a JSON object.</source>
        <translation>参数不是 JSON 对象。</translation>
    </message>
    <message>
        <source>The arguments must be “language”, which is javascript or python, and “code”.</source>
        <translation>参数必须是“language”（javascript 或 python）和“code”。</translation>
    </message>
    <message>
        <source>The audit trail keeps everything, and forwards nothing, until you set it up again.</source>
        <translation>在您重新设置之前，审计记录会保留所有内容，且不转发任何内容。</translation>
    </message>
    <message>
        <source>The broker answered a trial call. It has %1 protected names.</source>
        <translation>代理响应了一次测试调用。它有 %1 个受保护名称。</translation>
    </message>
    <message>
        <source>The browser came back from another authorization server than %1.</source>
        <translation>浏览器是从 %1 以外的授权服务器返回的。</translation>
    </message>
    <message>
        <source>The browser cannot come back to port %1. %2.</source>
        <translation>浏览器无法返回端口 %1。%2。</translation>
    </message>
    <message>
        <source>The browser must reach this computer's port %1, as with: ssh -L %1:localhost:%1</source>
        <translation>浏览器必须能访问本机的端口 %1，例如使用：ssh -L %1:localhost:%1</translation>
    </message>
    <message>
        <source>The bundle is for %1, and not for %2.</source>
        <translation>该捆绑包适用于 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>The bundle needs %1 %2, and %3 is version %4.</source>
        <translation>该捆绑包需要 %1 %2，而 %3 的版本是 %4。</translation>
    </message>
    <message>
        <source>The bundle's signature is broken: %1.</source>
        <translation>捆绑包的签名已损坏：%1。</translation>
    </message>
    <message>
        <source>The call has no value for it.</source>
        <translation>该调用没有它的值。</translation>
    </message>
    <message>
        <source>The call has no value for “%1”, so the rule %2 applies.</source>
        <translation>该调用没有“%1”的值，因此适用规则 %2。</translation>
    </message>
    <message>
        <source>The call may have been carried out, so it was not sent again. Check, and then repeat it.</source>
        <translation>该调用可能已经执行，因此未再次发送。请先检查，再重新调用。</translation>
    </message>
    <message>
        <source>The call was cancelled at its timeout of %1.</source>
        <translation>调用因达到 %1 的时限而被取消。</translation>
    </message>
    <message>
        <source>The call was cancelled.</source>
        <translation>调用已取消。</translation>
    </message>
    <message>
        <source>The call was carried out, but Glovebox withholds its structured result. That has one of the tool's secrets in a field whose schema allows nothing in its place.</source>
        <translation>调用已执行，但 Glovebox 暂扣了其结构化结果。结果的某个字段含有该工具的机密，而该字段的 schema 不允许用其他内容代替。</translation>
    </message>
    <message>
        <source>The call's arguments</source>
        <translation>调用的参数</translation>
    </message>
    <message>
        <source>The caller did not give the proxy's password.</source>
        <translation>调用方未提供代理的密码。</translation>
    </message>
    <message>
        <source>The change to the entry</source>
        <translation>对条目的更改</translation>
    </message>
    <message>
        <source>The cluster cannot see its requests.</source>
        <translation>集群看不到其请求。</translation>
    </message>
    <message>
        <source>The cluster would also open hosts that Glovebox refuses.</source>
        <translation>集群还会开放 Glovebox 拒绝的主机。</translation>
    </message>
    <message>
        <source>The code is longer than 200 KiB.</source>
        <translation>代码超过 200 KiB。</translation>
    </message>
    <message>
        <source>The code runner does not have that.</source>
        <translation>代码运行器没有此项。</translation>
    </message>
    <message>
        <source>The code was not run. %1</source>
        <translation>代码未运行。%1</translation>
    </message>
    <message>
        <source>The connection to %1 broke off. %2</source>
        <translation>与 %1 的连接已中断。%2</translation>
    </message>
    <message>
        <source>The connection to %1 did not begin with a TLS handshake for that name.</source>
        <translation>到 %1 的连接未以该名称的 TLS 握手开始。</translation>
    </message>
    <message>
        <source>The contents of %1 have the digest %2, not %3.</source>
        <translation>%1 的内容摘要为 %2，而非 %3。</translation>
    </message>
    <message>
        <source>The control did not hold. Do not rely on it, and report this with the doctor's output.</source>
        <translation>该控制项未能生效。请勿依赖它，并附上诊断输出报告此问题。</translation>
    </message>
    <message>
        <source>The control “%1” does not hold. This run goes on because you accepted that gap.</source>
        <translation>控制项“%1”无效。由于您已接受该缺口，本次运行将继续。</translation>
    </message>
    <message>
        <source>The data of “%1” is back, for the next tool of that name.</source>
        <translation>“%1”的数据已还原，供下一个同名工具使用。</translation>
    </message>
    <message>
        <source>The definitions of “%1” take more than %2, which is too much to pin.</source>
        <translation>“%1”的定义超过 %2，过大而无法固定。</translation>
    </message>
    <message>
        <source>The digest of the file, or else of its installed files</source>
        <translation>该文件的摘要，或其已安装文件的摘要</translation>
    </message>
    <message>
        <source>The digest that the new version must have</source>
        <translation>新版本必须具有的摘要</translation>
    </message>
    <message>
        <source>The download of %1 was cut off.</source>
        <translation>%1 的下载被中断。</translation>
    </message>
    <message>
        <source>The end of %1:</source>
        <translation>%1 的末尾：</translation>
    </message>
    <message>
        <source>The entries that were not protected are as they were.</source>
        <translation>未保护的条目保持原样。</translation>
    </message>
    <message>
        <source>The entry needs the secret “%1”, which could not be read.</source>
        <translation>该条目需要机密“%1”，但无法读取它。</translation>
    </message>
    <message>
        <source>The entry now sets %1, so that the server finds its data.</source>
        <translation>该条目现在设置了 %1，以便服务器找到它的数据。</translation>
    </message>
    <message>
        <source>The entry that this one replaced could not be read from the keychain.</source>
        <translation>无法从密钥环读取被此条目替换的原条目。</translation>
    </message>
    <message>
        <source>The entry “%1” in %2 belongs to a shared file. It stays, and starts nothing.</source>
        <translation>%2 中的条目“%1”属于共享文件。它会保留，但不会启动任何内容。</translation>
    </message>
    <message>
        <source>The entry “%1” in %2 has changed in the meantime.</source>
        <translation>%2 中的条目“%1”在此期间已被更改。</translation>
    </message>
    <message>
        <source>The entry's limits on functions do not carry over. Switch those off on the tool's Functions tab.</source>
        <translation>条目对函数的限制不会沿用。请在工具的“函数”标签页中关闭这些函数。</translation>
    </message>
    <message>
        <source>The export</source>
        <translation>导出内容</translation>
    </message>
    <message>
        <source>The export left a credential out of its source or command.</source>
        <translation>导出时略去了其来源或命令中的凭据。</translation>
    </message>
    <message>
        <source>The export would be larger than %1.</source>
        <translation>导出内容将超过 %1。</translation>
    </message>
    <message>
        <source>The file has no digest for it, so its code is whatever its source gives.</source>
        <translation>文件中没有它的摘要，因此其代码完全取决于来源提供的内容。</translation>
    </message>
    <message>
        <source>The file must hold a JSON object.</source>
        <translation>文件内容必须是 JSON 对象。</translation>
    </message>
    <message>
        <source>The file stays as it is. Your approval is for this command, in this place.</source>
        <translation>文件保持不变。您的批准仅针对此位置的这条命令。</translation>
    </message>
    <message>
        <source>The file that it comes in has the digest %1, not %2.</source>
        <translation>其分发文件的摘要是 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>The files of version %1 had changed, and are put back.</source>
        <translation>版本 %1 的文件曾被改动，现已还原。</translation>
    </message>
    <message>
        <source>The files that a program opens cannot be recorded or counted.</source>
        <translation>无法记录或统计程序打开的文件。</translation>
    </message>
    <message>
        <source>The first day that is kept</source>
        <translation>保留的第一天</translation>
    </message>
    <message>
        <source>The folder that the client fills in for %1 is not granted. You will be asked for it.</source>
        <translation>客户端为 %1 填入的文件夹未获授权，届时会询问您。</translation>
    </message>
    <message>
        <source>The form has no place for “%1” as it is written.</source>
        <translation>表单无法容纳按此写法给出的“%1”。</translation>
    </message>
    <message>
        <source>The full path of a PEM file.</source>
        <translation>PEM 文件的完整路径。</translation>
    </message>
    <message>
        <source>The function “%1” is left out, as its x-mcp-header breaks the rules.</source>
        <translation>函数“%1”已略过，因为其 x-mcp-header 不符合规则。</translation>
    </message>
    <message>
        <source>The function “%1” is switched off in Glovebox.</source>
        <translation>函数“%1”已在 Glovebox 中关闭。</translation>
    </message>
    <message>
        <source>The function, as “glovebox inspect” lists it</source>
        <translation>函数名，与“glovebox inspect”列出的一致</translation>
    </message>
    <message>
        <source>The hard limit reads back as %1 for each process.</source>
        <translation>硬限额的读回值为每个进程 %1。</translation>
    </message>
    <message>
        <source>The hard limit reads back as %1 processes and threads, beside the sandbox's own.</source>
        <translation>硬限额的读回值为 %1 个进程和线程，不含沙箱自身的。</translation>
    </message>
    <message>
        <source>The header that it goes in, if not Authorization</source>
        <translation>所在的标头（如果不是 Authorization）</translation>
    </message>
    <message>
        <source>The header “%1” cannot be set.</source>
        <translation>无法设置标头“%1”。</translation>
    </message>
    <message>
        <source>The helper cannot serve a container, or a machine whose /proc hides processes.</source>
        <translation>特权助手不适用于容器，也不适用于 /proc 隐藏进程的计算机。</translation>
    </message>
    <message>
        <source>The host itself is not granted.</source>
        <translation>该主机本身未被授予。</translation>
    </message>
    <message>
        <source>The hosts that the answer is about</source>
        <translation>此答复所针对的主机</translation>
    </message>
    <message>
        <source>The hub does not list %1.</source>
        <translation>Hub 未列出 %1。</translation>
    </message>
    <message>
        <source>The hub gave no SHA-256 for the files of %1.</source>
        <translation>Hub 未提供 %1 文件的 SHA-256。</translation>
    </message>
    <message>
        <source>The hub gives its origin as “%1”.</source>
        <translation>Hub 给出的出处为“%1”。</translation>
    </message>
    <message>
        <source>The hub has certified it at level %1 of 3.</source>
        <translation>Hub 对它的认证等级为 %1 级（共 3 级）。</translation>
    </message>
    <message>
        <source>The hub has marked this version of %1 as %2.</source>
        <translation>Hub 已将 %1 的此版本标记为 %2。</translation>
    </message>
    <message>
        <source>The hub's token</source>
        <translation>Hub 的令牌</translation>
    </message>
    <message>
        <source>The hub's token:</source>
        <translation>Hub 的令牌：</translation>
    </message>
    <message>
        <source>The image has it at %1.</source>
        <translation>它在镜像中位于 %1。</translation>
    </message>
    <message>
        <source>The image has no program “%1”.</source>
        <translation>镜像中没有程序“%1”。</translation>
    </message>
    <message>
        <source>The image is for %1, and this computer is %2.</source>
        <translation>该镜像适用于 %1，而本机是 %2。</translation>
    </message>
    <message>
        <source>The image's %1 leads out of it.</source>
        <translation>镜像的 %1 指向镜像之外。</translation>
    </message>
    <message>
        <source>The import needs your consent, so nothing was changed.</source>
        <translation>导入需要您的同意，因此未做任何更改。</translation>
    </message>
    <message>
        <source>The index does not say when its releases appeared.</source>
        <translation>索引未说明其版本的发布时间。</translation>
    </message>
    <message>
        <source>The install left a link in the place of the package.</source>
        <translation>安装过程在软件包的位置留下了一个链接。</translation>
    </message>
    <message>
        <source>The install left a link in the place of the packages.</source>
        <translation>安装过程在软件包的位置留下了一个链接。</translation>
    </message>
    <message>
        <source>The install left no package called %1.</source>
        <translation>安装后没有名为 %1 的软件包。</translation>
    </message>
    <message>
        <source>The install needs %1, which is not %2.</source>
        <translation>安装需要访问 %1，而它不是%2。</translation>
    </message>
    <message>
        <source>The install of Python packages failed: %1</source>
        <translation>Python 软件包安装失败：%1</translation>
    </message>
    <message>
        <source>The install scripts of %1 failed, so it goes without what they build.</source>
        <translation>%1 的安装脚本失败，因此缺少这些脚本所构建的内容。</translation>
    </message>
    <message>
        <source>The install was cancelled.</source>
        <translation>安装已取消。</translation>
    </message>
    <message>
        <source>The journal was full, so later changes are missing</source>
        <translation>更改记录已满，因此缺少之后的更改</translation>
    </message>
    <message>
        <source>The kernel enforces this limit in a cgroup, which a login with systemd provides.</source>
        <translation>内核在 cgroup 中强制执行此限额，通过 systemd 登录即可获得 cgroup。</translation>
    </message>
    <message>
        <source>The kernel exempts root from its limit. Run tools as another user.</source>
        <translation>内核的限额对 root 无效。请以其他用户的身份运行工具。</translation>
    </message>
    <message>
        <source>The kernel handed over the listener that tells of each connection.</source>
        <translation>内核已交付用于报告每个连接的监听器。</translation>
    </message>
    <message>
        <source>The kernel that its program talks to</source>
        <translation>其程序所使用的内核</translation>
    </message>
    <message>
        <source>The key for hiding personal data could not be read. %1</source>
        <translation>无法读取用于隐藏个人数据的密钥。%1</translation>
    </message>
    <message>
        <source>The key for recorded arguments cannot be read. %1</source>
        <translation>无法读取用于已记录参数的密钥。%1</translation>
    </message>
    <message>
        <source>The key of the query that it goes in, in place of a header</source>
        <translation>所在的查询参数，代替标头</translation>
    </message>
    <message>
        <source>The keychain did not answer within %1.</source>
        <translation>密钥环未在 %1 内响应。</translation>
    </message>
    <message>
        <source>The kill switch was released</source>
        <translation>已解除紧急停止</translation>
    </message>
    <message>
        <source>The kill switch was thrown. Runs ended: %1</source>
        <translation>已触发紧急停止。已结束的运行：%1</translation>
    </message>
    <message>
        <source>The language of the window and the commands. All but English are model-translated.</source>
        <translation>窗口和命令的语言。除英语外均由 AI 模型翻译。</translation>
    </message>
    <message>
        <source>The language, notifications and limits are back to their defaults.</source>
        <translation>语言、通知和限额已恢复为默认值。</translation>
    </message>
    <message>
        <source>The launcher ended or hung before the sandbox was ready.</source>
        <translation>启动器在沙箱就绪之前已结束或卡住。</translation>
    </message>
    <message>
        <source>The launcher that the privileged helper started is not to be seen.</source>
        <translation>看不到特权助手启动的启动器。</translation>
    </message>
    <message>
        <source>The ledger</source>
        <translation>总账</translation>
    </message>
    <message>
        <source>The limit “%1” cannot be %2.</source>
        <translation>限额“%1”不能为 %2。</translation>
    </message>
    <message>
        <source>The limit “%1”: %2</source>
        <translation>限额“%1”：%2</translation>
    </message>
    <message>
        <source>The log-in could not be read. %1</source>
        <translation>无法读取登录信息。%1</translation>
    </message>
    <message>
        <source>The log-in could not be renewed. %1</source>
        <translation>无法续期登录。%1</translation>
    </message>
    <message>
        <source>The log-in leads to %1, on your own computer or network.</source>
        <translation>登录指向 %1，它位于您自己的计算机或网络中。</translation>
    </message>
    <message>
        <source>The log-in leads to “%1”, which is not an https address.</source>
        <translation>登录指向“%1”，它不是 https 地址。</translation>
    </message>
    <message>
        <source>The log-in that mcp-remote has saved carries over.</source>
        <translation>将沿用 mcp-remote 保存的登录信息。</translation>
    </message>
    <message>
        <source>The log-in was not finished.</source>
        <translation>登录未完成。</translation>
    </message>
    <message>
        <source>The log-in was turned down: %1</source>
        <translation>登录被拒绝：%1</translation>
    </message>
    <message>
        <source>The machine has no swap.</source>
        <translation>本机没有交换空间。</translation>
    </message>
    <message>
        <source>The manifest is of version %1, and Glovebox reads 0.1 to 0.4.</source>
        <translation>清单的版本为 %1，而 Glovebox 只能读取 0.1 至 0.4。</translation>
    </message>
    <message>
        <source>The manifest's command, %1, is a link out of the tool's folder.</source>
        <translation>清单中的命令 %1 是指向工具文件夹之外的链接。</translation>
    </message>
    <message>
        <source>The manifest's command, %1, is not a file of the tool's.</source>
        <translation>清单中的命令 %1 不是该工具的文件。</translation>
    </message>
    <message>
        <source>The map of personal data is full, so new tokens cannot be restored.</source>
        <translation>个人数据映射表已满，因此新令牌无法还原。</translation>
    </message>
    <message>
        <source>The name of one whose value it gets from its client.</source>
        <translation>变量的名称，工具从其客户端获得该变量的值。</translation>
    </message>
    <message>
        <source>The name or path of one that it may start.</source>
        <translation>允许它启动的程序的名称或路径。</translation>
    </message>
    <message>
        <source>The name “%1” is taken by another tool or its data, which stay as they are.</source>
        <translation>名称“%1”已被另一个工具或其数据占用，它们将保持不变。</translation>
    </message>
    <message>
        <source>The new version did not answer “initialize”. %1</source>
        <translation>新版本没有回应“initialize”。%1</translation>
    </message>
    <message>
        <source>The new version needs your consent, so nothing was changed.</source>
        <translation>新版本需要您的同意，因此未做任何更改。</translation>
    </message>
    <message>
        <source>The newest item of that name, or an item's id</source>
        <translation>该名称下最新的一项，或某一项的 ID</translation>
    </message>
    <message>
        <source>The newest, or another file, address or version</source>
        <translation>最新版本，或其他文件、地址、版本</translation>
    </message>
    <message>
        <source>The npm registry did not let npm in.</source>
        <translation>npm 注册中心拒绝了 npm 的访问。</translation>
    </message>
    <message>
        <source>The npm registry does not have that package, or something that it depends on.</source>
        <translation>npm 注册中心没有该软件包或它的某个依赖项。</translation>
    </message>
    <message>
        <source>The package came from a registry at %1. %2 would now take it from another, at %3, where it may be a stranger's.</source>
        <translation>该软件包来自位于 %1 的注册中心。%2 现在会从位于 %3 的另一个注册中心获取它，而那里的同名软件包可能属于陌生人。</translation>
    </message>
    <message>
        <source>The package has no entry point for %1 on %2.</source>
        <translation>该软件包没有适用于 %2 上 %1 的入口点。</translation>
    </message>
    <message>
        <source>The package index has nothing that can be installed for that: %1</source>
        <translation>软件包索引中没有可安装的对应内容：%1</translation>
    </message>
    <message>
        <source>The package manager's answer is not the JSON that was asked for.</source>
        <translation>软件包管理器的响应不是所请求的 JSON。</translation>
    </message>
    <message>
        <source>The package needs another version of Python: %1</source>
        <translation>该软件包需要其他版本的 Python：%1</translation>
    </message>
    <message>
        <source>The package, or something that it needs, has only newer ones.</source>
        <translation>该包或其所需的某个包只有更新的版本。</translation>
    </message>
    <message>
        <source>The path has %1, which servers read in different ways.</source>
        <translation>路径中有%1，不同服务器对此解读不同。</translation>
    </message>
    <message>
        <source>The path of one, such as a database's or an SSH agent's.</source>
        <translation>套接字的路径，例如数据库或 SSH 代理的套接字。</translation>
    </message>
    <message>
        <source>The pod can start other programs.</source>
        <translation>Pod 可以启动其他程序。</translation>
    </message>
    <message>
        <source>The pod gets the real value of %1, which is not bound to its hosts there.</source>
        <translation>Pod 会获得 %1 的真实值，在那里它不与主机绑定。</translation>
    </message>
    <message>
        <source>The preset “%1” has no budget for “%2”, so that is left out.</source>
        <translation>预设“%1”没有用于“%2”的配额，因此已将其略过。</translation>
    </message>
    <message>
        <source>The preset “restrictive” refuses that. Write it another way.</source>
        <translation>预设“restrictive”不允许这样做。请换一种写法。</translation>
    </message>
    <message>
        <source>The privileged helper cannot be reached: %1.</source>
        <translation>无法联系特权助手：%1。</translation>
    </message>
    <message>
        <source>The privileged helper did not answer in time.</source>
        <translation>特权助手未及时响应。</translation>
    </message>
    <message>
        <source>The privileged helper failed. %1</source>
        <translation>特权助手失败。%1</translation>
    </message>
    <message>
        <source>The privileged helper got no password: the prompt was cancelled, or there is no desktop to show it.</source>
        <translation>特权助手未获得密码：提示已被取消，或没有可显示提示的桌面。</translation>
    </message>
    <message>
        <source>The privileged helper would need a password.</source>
        <translation>特权助手需要密码。</translation>
    </message>
    <message>
        <source>The program and its arguments, after --</source>
        <translation>程序及其参数，写在 -- 之后</translation>
    </message>
    <message>
        <source>The program of %1 is left to an install script to make.</source>
        <translation>%1 的程序需要由安装脚本生成。</translation>
    </message>
    <message>
        <source>The program that these tools run on is gone: %1</source>
        <translation>这些工具运行所依赖的程序已不存在：%1</translation>
    </message>
    <message>
        <source>The program “%1” was not found on PATH.</source>
        <translation>在 PATH 中未找到程序“%1”。</translation>
    </message>
    <message>
        <source>The program “%1” was not found, and only it can tell which package it runs.</source>
        <translation>未找到程序“%1”，而只有它才能告知自己运行的是哪个软件包。</translation>
    </message>
    <message>
        <source>The program “npm” was not found beside %1 or on PATH.</source>
        <translation>在 %1 旁边和 PATH 中都未找到程序“npm”。</translation>
    </message>
    <message>
        <source>The program's kernel calls itself gVisor.</source>
        <translation>程序的内核自称 gVisor。</translation>
    </message>
    <message>
        <source>The project %1 is not a folder.</source>
        <translation>项目 %1 不是文件夹。</translation>
    </message>
    <message>
        <source>The project's build left no package.</source>
        <translation>项目构建后未生成软件包。</translation>
    </message>
    <message>
        <source>The proxy answered with status %1.</source>
        <translation>代理返回了状态码 %1。</translation>
    </message>
    <message>
        <source>The proxy setting is not the address of an HTTP proxy.</source>
        <translation>代理设置不是 HTTP 代理的地址。</translation>
    </message>
    <message>
        <source>The proxy was not changed, because its password is hidden.</source>
        <translation>代理未更改，因为其密码已被隐藏。</translation>
    </message>
    <message>
        <source>The publisher gives no reason for using the network.</source>
        <translation>发布者未说明使用网络的理由。</translation>
    </message>
    <message>
        <source>The publisher gives no reason.</source>
        <translation>发布者未说明理由。</translation>
    </message>
    <message>
        <source>The publisher says: %1</source>
        <translation>发布者说明：%1</translation>
    </message>
    <message>
        <source>The redirect address %1 is not on this computer.</source>
        <translation>重定向地址 %1 不在本机上。</translation>
    </message>
    <message>
        <source>The registry gives no SHA-256 for its bundle.</source>
        <translation>注册中心未提供其捆绑包的 SHA-256。</translation>
    </message>
    <message>
        <source>The registry has no server with such a name.</source>
        <translation>注册中心没有此名称的服务器。</translation>
    </message>
    <message>
        <source>The registry has withdrawn it.</source>
        <translation>注册中心已将其下架。</translation>
    </message>
    <message>
        <source>The registry lists no package for it.</source>
        <translation>注册中心未列出它的软件包。</translation>
    </message>
    <message>
        <source>The repository has no folder “%1”.</source>
        <translation>仓库中没有文件夹“%1”。</translation>
    </message>
    <message>
        <source>The result appears here.</source>
        <translation>结果将显示在这里。</translation>
    </message>
    <message>
        <source>The root is private and read-only, and its %1 mounts have the planned flags.</source>
        <translation>根目录是私有且只读的，其 %1 个挂载点均具有预定的标志。</translation>
    </message>
    <message>
        <source>The rule is the administrator's.</source>
        <translation>该规则由管理员设定。</translation>
    </message>
    <message>
        <source>The rules on file names and the journal would not hold for “%1”. Only single files can be granted, for reading.</source>
        <translation>文件名规则和变更日志对“%1”无法生效。只能授予单个文件的读取权限。</translation>
    </message>
    <message>
        <source>The rules on file names would not hold in a linked folder.</source>
        <translation>文件名规则在链接的文件夹中无法生效。</translation>
    </message>
    <message>
        <source>The run %1 was killed, but has not ended yet.</source>
        <translation>已终止运行 %1，但它尚未结束。</translation>
    </message>
    <message>
        <source>The run had opened these files for writing, so they may be incomplete: %1. “glovebox changes” shows what can be undone.</source>
        <translation>此次运行曾打开这些文件进行写入，因此它们可能不完整：%1。“glovebox changes”会显示哪些可以撤销。</translation>
    </message>
    <message>
        <source>The run has ended.</source>
        <translation>运行已结束。</translation>
    </message>
    <message numerus="yes">
        <source>The run has used its budget of %n connections.</source>
        <translation>
            <numerusform>本次运行已用完 %n 个连接的配额。</numerusform>
        </translation>
    </message>
    <message>
        <source>The run is ended when a sample has more than %1 processes and threads.</source>
        <translation>采样到的进程和线程超过 %1 个时结束运行。</translation>
    </message>
    <message>
        <source>The run is ended when a sample is over %1.</source>
        <translation>采样值超过 %1 时结束运行。</translation>
    </message>
    <message>
        <source>The run is ended when its private files take more than %1.</source>
        <translation>私有文件超过 %1 时结束运行。</translation>
    </message>
    <message>
        <source>The run is over.</source>
        <translation>运行已结束。</translation>
    </message>
    <message>
        <source>The run is paused while it is over %1% of a core.</source>
        <translation>占用超过单核的 %1% 时暂停运行。</translation>
    </message>
    <message>
        <source>The run reached its memory limit as its sandbox was being built.</source>
        <translation>运行在建立沙箱时就达到了内存限额。</translation>
    </message>
    <message>
        <source>The run that is shown</source>
        <translation>当前显示的运行</translation>
    </message>
    <message>
        <source>The run was ended at its CPU time limit of %1.</source>
        <translation>运行因达到 %1 的 CPU 时间限额而结束。</translation>
    </message>
    <message>
        <source>The run was ended at its budget of %1 opens in granted folders.</source>
        <translation>运行因用完授权文件夹中 %1 次打开的配额而结束。</translation>
    </message>
    <message>
        <source>The run was ended at its disk limit of %1.</source>
        <translation>运行因达到 %1 的磁盘限额而结束。</translation>
    </message>
    <message>
        <source>The run was ended at its file size limit of %1.</source>
        <translation>运行因达到 %1 的文件大小限额而结束。</translation>
    </message>
    <message>
        <source>The run was ended at its limit of %1 processes and threads.</source>
        <translation>运行因达到 %1 个进程和线程的限额而结束。</translation>
    </message>
    <message>
        <source>The run was ended at its memory limit of %1.</source>
        <translation>运行因达到 %1 的内存限额而结束。</translation>
    </message>
    <message>
        <source>The run was ended at its timeout of %1.</source>
        <translation>运行因达到 %1 的时限而结束。</translation>
    </message>
    <message>
        <source>The run was ended at its write budget of %1.</source>
        <translation>运行因用完 %1 的写入配额而结束。</translation>
    </message>
    <message>
        <source>The run was ended because its client left.</source>
        <translation>运行因其客户端断开而结束。</translation>
    </message>
    <message>
        <source>The run was ended because its log could not be written.</source>
        <translation>运行因无法写入日志而结束。</translation>
    </message>
    <message>
        <source>The run was ended because its tool could not be started.</source>
        <translation>运行因其工具无法启动而结束。</translation>
    </message>
    <message>
        <source>The run was ended because its tool was put in quarantine.</source>
        <translation>运行因其工具被隔离而结束。</translation>
    </message>
    <message>
        <source>The run was ended by the kill switch.</source>
        <translation>运行因紧急停止而结束。</translation>
    </message>
    <message>
        <source>The run was stopped.</source>
        <translation>运行已停止。</translation>
    </message>
    <message>
        <source>The same, with Cilium's policies for the names of hosts</source>
        <translation>同上，并附带针对主机名的 Cilium 策略</translation>
    </message>
    <message>
        <source>The sandbox contained code in %1: %2</source>
        <translation>沙箱拦住了 %1 代码：%2</translation>
    </message>
    <message>
        <source>The sandbox does not work on this computer.</source>
        <translation>沙箱在此计算机上无法工作。</translation>
    </message>
    <message>
        <source>The sandbox works on this computer.</source>
        <translation>沙箱在此计算机上工作正常。</translation>
    </message>
    <message>
        <source>The sandbox works only in part on this computer.</source>
        <translation>沙箱在此计算机上只能部分工作。</translation>
    </message>
    <message numerus="yes">
        <source>The sandbox works, but %n servers run without it.</source>
        <translation>
            <numerusform>沙箱工作正常，但有 %n 个服务器在沙箱之外运行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The sandbox works, but %n tools cannot start.</source>
        <translation>
            <numerusform>沙箱工作正常，但有 %n 个工具无法启动。</numerusform>
        </translation>
    </message>
    <message>
        <source>The secret could not be stored. %1</source>
        <translation>无法保存机密。%1</translation>
    </message>
    <message>
        <source>The secrets of “%1” could not be read, so nothing shows that the file would be free of them.</source>
        <translation>无法读取“%1”的机密，因此无法确认文件中不含这些机密。</translation>
    </message>
    <message>
        <source>The server asks for a token that is for %1, and not for itself.</source>
        <translation>服务器请求的令牌是用于 %1 的，而不是用于它自己。</translation>
    </message>
    <message>
        <source>The server has newer data than the tool “%1”, which is running.</source>
        <translation>服务器的数据比工具“%1”的数据新，而该工具正在运行。</translation>
    </message>
    <message>
        <source>The server has refused a new token too.</source>
        <translation>服务器也拒绝了新令牌。</translation>
    </message>
    <message>
        <source>The server is busy, and asks for %1 s</source>
        <translation>服务器繁忙，要求等待 %1 秒</translation>
    </message>
    <message>
        <source>The server is of type “uv”, and has no pyproject.toml.</source>
        <translation>该服务器的类型为“uv”，却没有 pyproject.toml。</translation>
    </message>
    <message>
        <source>The server reached for this, and nothing says that it is its own.</source>
        <translation>服务器曾试图访问此项，但没有迹象表明此项属于它。</translation>
    </message>
    <message>
        <source>The server rejected “initialize” after a restart.</source>
        <translation>服务器在重启后拒绝了“initialize”。</translation>
    </message>
    <message>
        <source>The server wants its messages sent to %1, which is another site.</source>
        <translation>服务器要求将其消息发送到 %1，而那是另一个网站。</translation>
    </message>
    <message>
        <source>The server's data cannot be copied to %1, which leads through a link.</source>
        <translation>无法将服务器的数据复制到 %1，因为该路径经过一个链接。</translation>
    </message>
    <message>
        <source>The servers that your AI clients start.</source>
        <translation>您的 AI 客户端启动的服务器。</translation>
    </message>
    <message>
        <source>The setting %1 is now “%2”</source>
        <translation>设置 %1 现为“%2”</translation>
    </message>
    <message>
        <source>The setting “%1” cannot be “%2”.</source>
        <translation>设置“%1”不能为“%2”。</translation>
    </message>
    <message>
        <source>The setting “%1” is a secret.</source>
        <translation>设置“%1”是机密。</translation>
    </message>
    <message>
        <source>The setting “%1” seems to hold a credential, so it is listed as a secret, without its value.</source>
        <translation>设置“%1”似乎含有凭据，因此被列为机密，且不含其值。</translation>
    </message>
    <message>
        <source>The settings in %1 are not valid.</source>
        <translation>%1 中的设置无效。</translation>
    </message>
    <message>
        <source>The settings of a log-in cannot be sent to the server.</source>
        <translation>登录所用的设置不能发送给服务器。</translation>
    </message>
    <message>
        <source>The stand-in for %1 was sent to %2</source>
        <translation>%1 的替代值被发送到了 %2</translation>
    </message>
    <message>
        <source>The system gives no random numbers.</source>
        <translation>系统无法提供随机数。</translation>
    </message>
    <message>
        <source>The system's language</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The text of the arguments</source>
        <translation>参数文本</translation>
    </message>
    <message>
        <source>The tool answered with an error: %1</source>
        <translation>工具返回了错误：%1</translation>
    </message>
    <message>
        <source>The tool asks for %1.</source>
        <translation>工具请求 %1。</translation>
    </message>
    <message>
        <source>The tool asks its client for input, which Glovebox cannot give.</source>
        <translation>工具向其客户端请求输入，而 Glovebox 无法提供。</translation>
    </message>
    <message>
        <source>The tool can make that service do whatever you can, outside the sandbox.</source>
        <translation>工具可以让该服务在沙箱之外做您能做的任何事。</translation>
    </message>
    <message>
        <source>The tool can read it, and send it wherever it may connect.</source>
        <translation>工具可以读取它，并发送到任何获准连接的地方。</translation>
    </message>
    <message>
        <source>The tool can send all that it can read to anybody.</source>
        <translation>工具可以把它能读取的一切发送给任何人。</translation>
    </message>
    <message>
        <source>The tool depends on “%1”, which is not a package of the index and has to be built.</source>
        <translation>该工具依赖“%1”，它不是索引中的软件包，需要构建。</translation>
    </message>
    <message>
        <source>The tool did not accept Glovebox in the place of %1: %2.</source>
        <translation>工具不接受 Glovebox 代替 %1：%2。</translation>
    </message>
    <message>
        <source>The tool did not answer.</source>
        <translation>工具没有响应。</translation>
    </message>
    <message>
        <source>The tool ended without answering.</source>
        <translation>工具未响应就结束了。</translation>
    </message>
    <message>
        <source>The tool exited with status %1.</source>
        <translation>工具已退出，状态码为 %1。</translation>
    </message>
    <message>
        <source>The tool gets a stand-in. The value goes only to %1, in the header “%2”.</source>
        <translation>工具得到的是替代值。真实值只会发往 %1，位于标头“%2”中。</translation>
    </message>
    <message>
        <source>The tool gets a stand-in. The value goes only to %1, in the query key “%2”.</source>
        <translation>工具得到的是替代值。真实值只会发往 %1，位于查询参数“%2”中。</translation>
    </message>
    <message>
        <source>The tool had given up by the time it was allowed.</source>
        <translation>获得允许时，工具已经放弃了。</translation>
    </message>
    <message>
        <source>The tool has more than %1 definitions.</source>
        <translation>该工具的定义超过 %1 个。</translation>
    </message>
    <message>
        <source>The tool has more than %1 files.</source>
        <translation>该工具的文件超过 %1 个。</translation>
    </message>
    <message>
        <source>The tool has no such limit of its own, so nothing was revoked.</source>
        <translation>该工具没有单独设置此限额，因此未撤销任何内容。</translation>
    </message>
    <message>
        <source>The tool has not been granted %1, and a binding grants nothing.</source>
        <translation>该工具未获得 %1 的授权，而绑定不会授予任何权限。</translation>
    </message>
    <message>
        <source>The tool has not finished with it</source>
        <translation>工具尚未处理完它</translation>
    </message>
    <message>
        <source>The tool has not finished with it. Its earlier content is in %1</source>
        <translation>工具尚未处理完它。其先前的内容位于 %1</translation>
    </message>
    <message>
        <source>The tool has only a stand-in for its secret “%1”, and sent that to %2 in a place that the secret is not bound to. The user can see the binding with: glovebox info %3</source>
        <translation>工具只有其机密“%1”的替代值，并在该机密未绑定的位置将其发送给了 %2。用户可以这样查看绑定：glovebox info %3</translation>
    </message>
    <message numerus="yes">
        <source>The tool has reached its rate limit of %n calls a minute.</source>
        <translation>
            <numerusform>该工具已达到每分钟 %n 次调用的速率限额。</numerusform>
        </translation>
    </message>
    <message>
        <source>The tool is in quarantine, so what it saved stays in %1.</source>
        <translation>该工具处于隔离状态，因此它保存的内容仍保留在 %1。</translation>
    </message>
    <message>
        <source>The tool is not listening on that port.</source>
        <translation>工具未在该端口上监听。</translation>
    </message>
    <message>
        <source>The tool is read-only in Glovebox, and “%1” does not declare that it only reads.</source>
        <translation>该工具在 Glovebox 中为只读，而“%1”未声明自己只读。</translation>
    </message>
    <message>
        <source>The tool is read-only, so it can only read this.</source>
        <translation>工具为只读，因此只能读取此项。</translation>
    </message>
    <message>
        <source>The tool is starting</source>
        <translation>工具正在启动</translation>
    </message>
    <message>
        <source>The tool lists nothing called “%1”.</source>
        <translation>该工具未列出名为“%1”的内容。</translation>
    </message>
    <message>
        <source>The tool needs this to start.</source>
        <translation>工具需要此项才能启动。</translation>
    </message>
    <message>
        <source>The tool no longer gets the secret, but it could not be deleted. %1</source>
        <translation>工具不再获得该机密，但未能将其删除。%1</translation>
    </message>
    <message>
        <source>The tool offers nothing of this kind.</source>
        <translation>该工具不提供此类内容。</translation>
    </message>
    <message>
        <source>The tool reaches its ports on localhost directly, so those connections may go unrecorded.</source>
        <translation>该工具直接访问其 localhost 端口，因此这些连接可能不会被记录。</translation>
    </message>
    <message>
        <source>The tool sent nothing, so nothing was dialled.</source>
        <translation>工具未发送任何内容，因此未发起连接。</translation>
    </message>
    <message>
        <source>The tool speaks only revisions of MCP that Glovebox does not: %1.</source>
        <translation>该工具只支持 Glovebox 不支持的 MCP 修订版：%1。</translation>
    </message>
    <message>
        <source>The tool started, but did not answer “initialize”.</source>
        <translation>工具已启动，但没有回应“initialize”。</translation>
    </message>
    <message>
        <source>The tool wants to run on %1, which is not a program of the system's.</source>
        <translation>工具要求使用 %1 运行，但它不是系统程序。</translation>
    </message>
    <message>
        <source>The tool was ended by signal %1.</source>
        <translation>工具被信号 %1 结束。</translation>
    </message>
    <message>
        <source>The tool was started before this host had rules on requests.</source>
        <translation>工具启动时此主机尚无请求规则。</translation>
    </message>
    <message>
        <source>The tool was stopped to take up a change</source>
        <translation>工具已停止以应用更改</translation>
    </message>
    <message>
        <source>The tool was stopped while idle</source>
        <translation>工具因空闲而停止</translation>
    </message>
    <message>
        <source>The tool “%1”, which it was to share, was not installed.</source>
        <translation>它本应共用的工具“%1”未能安装。</translation>
    </message>
    <message>
        <source>The tool's answer</source>
        <translation>工具的响应</translation>
    </message>
    <message>
        <source>The tool's client is registered with %1, and the server now names %2.</source>
        <translation>工具的客户端注册于 %1，而服务器现在指定的是 %2。</translation>
    </message>
    <message>
        <source>The tool's entry point, %1, is missing.</source>
        <translation>缺少工具的入口点 %1。</translation>
    </message>
    <message>
        <source>The tool's files are not those that were installed: %1</source>
        <translation>工具的文件与安装时不一致：%1</translation>
    </message>
    <message>
        <source>The tool's files take more than %1.</source>
        <translation>该工具的文件超过 %1。</translation>
    </message>
    <message>
        <source>The tool's list of %1 does not end.</source>
        <translation>工具的 %1 列表没有尽头。</translation>
    </message>
    <message>
        <source>The tool's manifest binds “%1” in a way that cannot be read.</source>
        <translation>无法解析工具清单中对“%1”的绑定。</translation>
    </message>
    <message>
        <source>The tool's name</source>
        <translation>工具的名称</translation>
    </message>
    <message>
        <source>The tool's parent is process 1, which ends with the supervisor and takes the tree with it.</source>
        <translation>工具的父进程是 1 号进程，它随监管进程一同结束，并终止整个进程树。</translation>
    </message>
    <message>
        <source>The tool's pyproject.toml is not valid at line %1: %2.</source>
        <translation>工具的 pyproject.toml 第 %1 行无效：%2。</translation>
    </message>
    <message>
        <source>The tool's pyproject.toml names sources of its own for its packages.</source>
        <translation>工具的 pyproject.toml 为其软件包指定了自己的来源。</translation>
    </message>
    <message>
        <source>The tool's result is not an object.</source>
        <translation>工具的结果不是对象。</translation>
    </message>
    <message>
        <source>The tool's word</source>
        <translation>工具自述</translation>
    </message>
    <message>
        <source>The trash has no such action.</source>
        <translation>回收站没有这个操作。</translation>
    </message>
    <message>
        <source>The trash has nothing called “%1”.</source>
        <translation>回收站中没有名为“%1”的内容。</translation>
    </message>
    <message>
        <source>The trash is empty.</source>
        <translation>回收站是空的。</translation>
    </message>
    <message>
        <source>The two versions' functions could not be compared.</source>
        <translation>无法比较两个版本的函数。</translation>
    </message>
    <message>
        <source>The user can change that in the Glovebox window, or with “glovebox configure %1 --argument”.</source>
        <translation>用户可在 Glovebox 窗口中更改，或使用“glovebox configure %1 --argument”。</translation>
    </message>
    <message>
        <source>The user can change that in the Glovebox window, or with: glovebox configure %1 --read-only off</source>
        <translation>用户可在 Glovebox 窗口中更改，或使用：glovebox configure %1 --read-only off</translation>
    </message>
    <message>
        <source>The user can open Glovebox or run “glovebox answer”, or allow the function with “glovebox configure”.</source>
        <translation>用户可以打开 Glovebox 或运行“glovebox answer”，也可以用“glovebox configure”允许该函数。</translation>
    </message>
    <message>
        <source>The user can open Glovebox or run “glovebox answer”.</source>
        <translation>用户可以打开 Glovebox 或运行“glovebox answer”。</translation>
    </message>
    <message>
        <source>The user can review the change in the Glovebox window, or with: glovebox approve %1</source>
        <translation>用户可以在 Glovebox 窗口中审核此更改，或运行：glovebox approve %1</translation>
    </message>
    <message>
        <source>The user can switch it on in the Glovebox window, or with “glovebox configure %1 --function”.</source>
        <translation>用户可以在 Glovebox 窗口中或用“glovebox configure %1 --function”开启它。</translation>
    </message>
    <message>
        <source>The user did not allow this call of “%1”.</source>
        <translation>用户未允许这次对“%1”的调用。</translation>
    </message>
    <message>
        <source>The user does not let this tool connect to %1.</source>
        <translation>用户不允许此工具连接到 %1。</translation>
    </message>
    <message>
        <source>The user wants to be asked about such a call, and there is nobody to ask.</source>
        <translation>用户希望此类调用前先被询问，但目前无人可询问。</translation>
    </message>
    <message>
        <source>The user wants to be asked before each call of “%1”, and there is nobody to ask.</source>
        <translation>用户希望在每次调用“%1”之前先被询问，但目前无人可问。</translation>
    </message>
    <message>
        <source>The user wants to see each call of this function, and these arguments cannot be shown faithfully.</source>
        <translation>用户希望查看此函数的每次调用，但这些参数无法如实显示。</translation>
    </message>
    <message>
        <source>The variables in %1 are left out.</source>
        <translation>%1 中的变量已略去。</translation>
    </message>
    <message>
        <source>The variables in %1 could not be read, so each needs a grant of its own.</source>
        <translation>无法读取 %1 中的变量，因此每个变量都需要单独授权。</translation>
    </message>
    <message>
        <source>The whole address</source>
        <translation>完整地址</translation>
    </message>
    <message>
        <source>The window's colours</source>
        <translation>窗口的配色</translation>
    </message>
    <message>
        <source>The “%1” on PATH starts no such program.</source>
        <translation>PATH 中的“%1”并未启动这样的程序。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Then protect it again.</source>
        <translation>然后重新保护它。</translation>
    </message>
    <message>
        <source>There are more: glovebox search %1 --cursor=%2</source>
        <translation>还有更多：glovebox search %1 --cursor=%2</translation>
    </message>
    <message>
        <source>There are no secrets.</source>
        <translation>没有机密。</translation>
    </message>
    <message>
        <source>There are no such events.</source>
        <translation>没有此类事件。</translation>
    </message>
    <message>
        <source>There is no command to wrap.</source>
        <translation>没有可包装的命令。</translation>
    </message>
    <message>
        <source>There is no log of a run “%1”.</source>
        <translation>没有运行“%1”的日志。</translation>
    </message>
    <message>
        <source>There is no preset “%1”.</source>
        <translation>没有预设“%1”。</translation>
    </message>
    <message>
        <source>There is no rule called “%1”.</source>
        <translation>没有名为“%1”的规则。</translation>
    </message>
    <message>
        <source>There is no rule “%1”.</source>
        <translation>没有规则“%1”。</translation>
    </message>
    <message>
        <source>There is no such change left to undo.</source>
        <translation>没有这样的更改可供撤销。</translation>
    </message>
    <message>
        <source>There is no theme “%1”.</source>
        <translation>没有名为“%1”的主题。</translation>
    </message>
    <message>
        <source>There is no user or group “%1”.</source>
        <translation>不存在用户或组“%1”。</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>没有需要更改的内容。</translation>
    </message>
    <message>
        <source>There is nothing to change. If you fixed this machine a moment ago, log in again.</source>
        <translation>没有需要更改的内容。如果您刚刚修复过本机，请重新登录。</translation>
    </message>
    <message>
        <source>There is nothing to suggest. Requests are recorded for a host that has a bound secret or a rule, so begin with one that allows all: * HOST/**</source>
        <translation>没有可建议的内容。只有带绑定机密或规则的主机才会记录请求，因此请先添加一条允许全部的规则：* HOST/**</translation>
    </message>
    <message>
        <source>There was nothing to change.</source>
        <translation>没有需要更改的内容。</translation>
    </message>
    <message>
        <source>These Events as &amp;CSV…</source>
        <translation>将这些事件导出为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>These Events as &amp;JSON Lines…</source>
        <translation>将这些事件导出为 JSON Lines(&amp;J)…</translation>
    </message>
    <message>
        <source>These are installed with it: %1.</source>
        <translation>将一并安装：%1。</translation>
    </message>
    <message>
        <source>These are set in %1.</source>
        <translation>这些在 %1 中设定。</translation>
    </message>
    <message>
        <source>These become secrets: %1.</source>
        <translation>以下各项将成为机密：%1。</translation>
    </message>
    <message>
        <source>These changes are made as root, for every user.</source>
        <translation>这些更改将以 root 身份执行，对所有用户生效。</translation>
    </message>
    <message>
        <source>These changes are made as root, for every user:</source>
        <translation>以下更改将以 root 身份执行，对所有用户生效：</translation>
    </message>
    <message>
        <source>These entries were seen earlier.</source>
        <translation>这些是之前见过的条目。</translation>
    </message>
    <message>
        <source>These files stay in %1, because other programs could run or obey them: %2.</source>
        <translation>这些文件留在 %1，因为其他程序可能会运行或遵循它们：%2。</translation>
    </message>
    <message>
        <source>These hosts (%1)</source>
        <translation>这些主机（%1）</translation>
    </message>
    <message>
        <source>These may still run as before Protect, until their client is restarted: %1.</source>
        <translation>在其客户端重启之前，以下服务器可能仍按保护前的方式运行：%1。</translation>
    </message>
    <message>
        <source>These move out of the file and become secrets: %1.</source>
        <translation>以下内容将移出文件并成为机密：%1。</translation>
    </message>
    <message>
        <source>These permissions follow its documentation. The server itself was not run.</source>
        <translation>这些权限依据其文档而定。服务器本身未曾运行。</translation>
    </message>
    <message>
        <source>These secrets are still to be set:</source>
        <translation>以下机密尚待设定：</translation>
    </message>
    <message>
        <source>These secrets are still to be set: %1</source>
        <translation>以下机密尚待设定：%1</translation>
    </message>
    <message>
        <source>These were installed with it: %1.</source>
        <translation>已一并安装：%1。</translation>
    </message>
    <message>
        <source>They appear here, and are pinned, when the tool is first used.</source>
        <translation>首次使用工具时，它们会显示在这里并被固定。</translation>
    </message>
    <message>
        <source>They can make code look other than it is, or carry words meant for the model alone.</source>
        <translation>它们可以让代码看起来与实际不符，或夹带只给模型看的文字。</translation>
    </message>
    <message>
        <source>They run in a sandbox. Press Install again to go without them.</source>
        <translation>它们在沙箱中运行。若不运行它们，请再次点击“安装”。</translation>
    </message>
    <message>
        <source>They were altered, or encrypted with another key.</source>
        <translation>它们已被篡改，或是用其他密钥加密的。</translation>
    </message>
    <message>
        <source>They were not run. If it needs them, install it with --allow-scripts.</source>
        <translation>这些脚本未运行。如果需要，请加上 --allow-scripts 安装。</translation>
    </message>
    <message>
        <source>This Python cannot make a virtual environment with pip.</source>
        <translation>此 Python 无法创建带 pip 的虚拟环境。</translation>
    </message>
    <message>
        <source>This also applies to a call without that member.</source>
        <translation>这也适用于不含该字段的调用。</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>This cannot be undone. That something was erased is recorded, and what remains can still be verified. Runs in progress are kept.</source>
        <translation>此操作无法撤销。清除行为本身会被记录，剩余记录仍可验证。进行中的运行会保留。</translation>
    </message>
    <message>
        <source>This client can no longer start it.</source>
        <translation>此客户端无法再启动它。</translation>
    </message>
    <message>
        <source>This computer has been asleep.</source>
        <translation>此计算机曾进入休眠。</translation>
    </message>
    <message>
        <source>This file, in place of the clients' usual ones</source>
        <translation>使用此文件，而非客户端的常规文件</translation>
    </message>
    <message>
        <source>This has more than %1 entries.</source>
        <translation>此处的条目超过 %1 个。</translation>
    </message>
    <message>
        <source>This holds keys or passwords.</source>
        <translation>这里存有密钥或密码。</translation>
    </message>
    <message>
        <source>This holds sockets or pipes, through which the tool may be able to steer other programs.</source>
        <translation>这里有套接字或管道，工具或许能借此操控其他程序。</translation>
    </message>
    <message>
        <source>This is a folder, so it allows every program in it.</source>
        <translation>这是一个文件夹，因此会允许其中的所有程序。</translation>
    </message>
    <message>
        <source>This is all of your files, apart from known folders of keys and passwords.</source>
        <translation>这是您的所有文件，已知的密钥和密码文件夹除外。</translation>
    </message>
    <message>
        <source>This is on your own computer or network, where services often ask for no password.</source>
        <translation>它位于您自己的计算机或网络中，那里的服务往往不要求密码。</translation>
    </message>
    <message>
        <source>This is what the file asks for.</source>
        <translation>这是该文件请求的内容。</translation>
    </message>
    <message>
        <source>This kernel cannot stop a connection to a socket that lies inside a granted folder. That takes Landlock ABI 9.</source>
        <translation>此内核无法阻止连接到位于已授予文件夹内的套接字。这需要 Landlock ABI 9。</translation>
    </message>
    <message>
        <source>This kernel has no Landlock.</source>
        <translation>此内核不支持 Landlock。</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>This machine cannot hold a tool to this. The Doctor page says why.</source>
        <translation>本机无法对工具执行此项。原因见“诊断”页面。</translation>
    </message>
    <message>
        <source>This machine does not have cgroup v2 at %1.</source>
        <translation>本机的 %1 处没有 cgroup v2。</translation>
    </message>
    <message>
        <source>This makes a new one: glovebox update %1</source>
        <translation>此命令可创建新的环境：glovebox update %1</translation>
    </message>
    <message>
        <source>This must be %1.</source>
        <translation>此处必须是%1。</translation>
    </message>
    <message>
        <source>This project's files, in place of the user's</source>
        <translation>使用此项目的文件，而非用户的文件</translation>
    </message>
    <message>
        <source>This run's user namespace is not yours, so Glovebox cannot see the tool's open files. They are not counted, deleted ones escape the watched limits, and a write budget is not applied.</source>
        <translation>本次运行的用户命名空间不归您所有，因此 Glovebox 看不到工具打开的文件。这些文件不会被计数，已删除的文件不受监视类限额的约束，写入配额也不会生效。</translation>
    </message>
    <message>
        <source>This system cannot record them.</source>
        <translation>此系统无法记录它们。</translation>
    </message>
    <message>
        <source>This system does not tell which files a tool uses, so none are recorded, and no opens are counted.</source>
        <translation>此系统不会告知工具使用了哪些文件，因此不记录文件，也不统计打开次数。</translation>
    </message>
    <message>
        <source>This system gives each run the same process ids, so the locks and temporary files of two runs may collide.</source>
        <translation>此系统为每次运行分配相同的进程 ID，因此两次运行的锁和临时文件可能冲突。</translation>
    </message>
    <message>
        <source>This system has no such control.</source>
        <translation>此系统没有该控制项。</translation>
    </message>
    <message>
        <source>This tool cannot start.</source>
        <translation>此工具无法启动。</translation>
    </message>
    <message>
        <source>This tool has none.</source>
        <translation>此工具没有设置项。</translation>
    </message>
    <message>
        <source>This tool is disabled.</source>
        <translation>此工具已停用。</translation>
    </message>
    <message>
        <source>This tool is in quarantine. No client can start it.</source>
        <translation>此工具已被隔离，任何客户端都无法启动它。</translation>
    </message>
    <message>
        <source>This tool is read-only in Glovebox, and %1 is not known to only read. The user can change that with: glovebox configure %2 --read-only off</source>
        <translation>此工具在 Glovebox 中为只读，而无法确定 %1 只是读取。用户可通过以下命令更改：glovebox configure %2 --read-only off</translation>
    </message>
    <message>
        <source>This tool is read-only in Glovebox, so it cannot change %1. The user can change that with: glovebox configure %2 --read-only off</source>
        <translation>此工具在 Glovebox 中为只读，因此无法更改 %1。用户可通过以下命令更改：glovebox configure %2 --read-only off</translation>
    </message>
    <message>
        <source>This tool now describes itself differently.</source>
        <translation>此工具的自我描述已改变。</translation>
    </message>
    <message>
        <source>This tool raised an alert.</source>
        <translation>此工具触发了警报。</translation>
    </message>
    <message>
        <source>This version has been withdrawn.</source>
        <translation>此版本已被撤回。</translation>
    </message>
    <message>
        <source>This version is deprecated.</source>
        <translation>此版本已弃用。</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Time for a call</source>
        <translation>单次调用时长</translation>
    </message>
    <message>
        <source>Time for a run</source>
        <translation>单次运行时长</translation>
    </message>
    <message>
        <source>Time for the run: %1. Time for a call: %2.</source>
        <translation>运行时长：%1。单次调用时长：%2。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>To break the chain: %1.</source>
        <translation>切断链条的方法：%1。</translation>
    </message>
    <message>
        <source>To build a native module takes a C++ compiler, make, Python and the headers of Node.</source>
        <translation>构建原生模块需要 C++ 编译器、make、Python 和 Node 的头文件。</translation>
    </message>
    <message>
        <source>To find its data, the server needs the variable %1=%2, which does not belong in a shared file.</source>
        <translation>服务器需要变量 %1=%2 才能找到其数据，而该变量不应写入共享文件。</translation>
    </message>
    <message>
        <source>To go ahead without being asked, add --yes.</source>
        <translation>如需不经询问直接继续，请加上 --yes。</translation>
    </message>
    <message>
        <source>To log in as a client takes its id and its secret.</source>
        <translation>以客户端身份登录需要其 ID 和机密。</translation>
    </message>
    <message>
        <source>To run them, in a sandbox: glovebox update %1 %2 --allow-scripts</source>
        <translation>要在沙箱中运行它们：glovebox update %1 %2 --allow-scripts</translation>
    </message>
    <message>
        <source>To take it now: glovebox update %1 --fresh</source>
        <translation>立即采用：glovebox update %1 --fresh</translation>
    </message>
    <message>
        <source>To update them: glovebox update --all</source>
        <translation>要更新它们：glovebox update --all</translation>
    </message>
    <message>
        <source>Tokens from any tool are turned back in this one's arguments. Its results are hidden too.</source>
        <translation>来自任何工具的令牌都会在此工具的参数中还原。其结果中的个人数据同样会被隐藏。</translation>
    </message>
    <message>
        <source>Tokens in its arguments are turned back into addresses and numbers.</source>
        <translation>其参数中的令牌会还原为地址和号码。</translation>
    </message>
    <message>
        <source>Too many calls are under way.</source>
        <translation>进行中的调用过多。</translation>
    </message>
    <message>
        <source>Too many calls are waiting for the user.</source>
        <translation>等待用户答复的调用过多。</translation>
    </message>
    <message>
        <source>Too many connections to the proxy have sent no request.</source>
        <translation>连接到代理却未发送请求的连接过多。</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>打开的文件过多</translation>
    </message>
    <message>
        <source>Too many requests are waiting for their answers.</source>
        <translation>等待响应的请求过多。</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Tool can read it</source>
        <translation>工具可读取</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Tools and commands run on gVisor's kernel</source>
        <translation>工具和命令在 gVisor 的内核上运行</translation>
    </message>
    <message>
        <source>Tools can start again.</source>
        <translation>工具可以再次启动了。</translation>
    </message>
    <message>
        <source>Tools imported: %1 of %2.</source>
        <translation>已导入的工具：%1 个，共 %2 个。</translation>
    </message>
    <message>
        <source>Tools' names, between commas. The arguments of their calls are stored, encrypted.</source>
        <translation>工具名称，以逗号分隔。其调用参数会加密保存。</translation>
    </message>
    <message>
        <source>Total CPU time</source>
        <translation>CPU 总时间</translation>
    </message>
    <message>
        <source>Touched 48 MiB, with %1 and with %2.</source>
        <translation>分别在 %1 和 %2 下占用了 48 MiB。</translation>
    </message>
    <message>
        <source>Trash</source>
        <translation>回收站</translation>
    </message>
    <message>
        <source>Trials of creating a process and of executing a program were refused.</source>
        <translation>创建进程和执行程序的测试均被拒绝。</translation>
    </message>
    <message>
        <source>Try A&amp;gain</source>
        <translation>重试(&amp;G)</translation>
    </message>
    <message>
        <source>Try again and give an administrator's password.</source>
        <translation>请重试并输入管理员密码。</translation>
    </message>
    <message>
        <source>Try again later, or end the call with “glovebox stop %1”.</source>
        <translation>请稍后重试，或用“glovebox stop %1”结束该调用。</translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>请稍后重试。</translation>
    </message>
    <message>
        <source>Try again once it has restarted.</source>
        <translation>请在其重启后重试。</translation>
    </message>
    <message>
        <source>Try again without --verbose.</source>
        <translation>请不带 --verbose 重试。</translation>
    </message>
    <message>
        <source>Try each server out and show the proposal, and no more</source>
        <translation>仅试运行每个服务器并显示方案</translation>
    </message>
    <message>
        <source>Trying</source>
        <translation>正在试运行</translation>
    </message>
    <message>
        <source>Trying each control, once allowed and once forbidden…</source>
        <translation>正在测试每个控制项，允许和禁止各一次…</translation>
    </message>
    <message>
        <source>Trying each server out</source>
        <translation>正在试运行各个服务器</translation>
    </message>
    <message>
        <source>Trying it out</source>
        <translation>正在试运行</translation>
    </message>
    <message>
        <source>Two tools are called “%1”.</source>
        <translation>有两个工具都名为“%1”。</translation>
    </message>
    <message>
        <source>Type it again, or rename what it names.</source>
        <translation>请重新输入，或将其所指的对象重命名。</translation>
    </message>
    <message>
        <source>Type one of those.</source>
        <translation>请输入其中一项。</translation>
    </message>
    <message>
        <source>Type one of those. Add “read-only” to let it change nothing.</source>
        <translation>请输入其中一项。加上“read-only”可禁止它更改任何内容。</translation>
    </message>
    <message>
        <source>Type the password in place of “…”.</source>
        <translation>请在“…”处输入密码。</translation>
    </message>
    <message>
        <source>USED</source>
        <translation>已使用</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>Under gVisor: %1</source>
        <translation>在 gVisor 下：%1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo Its Whole &amp;Run</source>
        <translation>撤销其整个运行(&amp;R)</translation>
    </message>
    <message>
        <source>Undo Run…</source>
        <translation>撤销运行…</translation>
    </message>
    <message>
        <source>Undo This &amp;Call</source>
        <translation>撤销此次调用(&amp;C)</translation>
    </message>
    <message>
        <source>Undo these changes?</source>
        <translation>撤销这些更改？</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>撤销…</translation>
    </message>
    <message>
        <source>Unload and remove %1.</source>
        <translation>卸载并移除 %1。</translation>
    </message>
    <message>
        <source>Unlock the keychain, and try again.</source>
        <translation>请解锁密钥环后重试。</translation>
    </message>
    <message>
        <source>Unlock the keychain, or stop recording arguments in Glovebox's settings.</source>
        <translation>请解锁密钥环，或在 Glovebox 的设置中停止记录参数。</translation>
    </message>
    <message>
        <source>Unlock your keychain and empty the trash, or add --force to leave the secret in the keychain.</source>
        <translation>请解锁密钥环并清空回收站，或加上 --force 将机密留在密钥环中。</translation>
    </message>
    <message>
        <source>Unlock your keychain or, if the secret is lost, put its value into the entry in the place of %1.</source>
        <translation>请解锁密钥环；如果机密已丢失，请在条目中用其值替换 %1。</translation>
    </message>
    <message>
        <source>Unlock your keychain, or choose another backup.</source>
        <translation>请解锁密钥环，或选择其他备份。</translation>
    </message>
    <message>
        <source>Unlock your keychain, or delete %1 to begin again with new tokens.</source>
        <translation>请解锁密钥环，或删除 %1 以使用新令牌重新开始。</translation>
    </message>
    <message>
        <source>Unlock your keychain, or log in again.</source>
        <translation>请解锁密钥环，或重新登录。</translation>
    </message>
    <message>
        <source>Unlock your keychain, or set the secret again: %1</source>
        <translation>请解锁密钥环，或重新设置机密：%1</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>正在解压</translation>
    </message>
    <message>
        <source>Unprotected</source>
        <translation>未保护</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>未验证</translation>
    </message>
    <message>
        <source>Unverified: it runs whatever is in %1 when it starts.</source>
        <translation>未验证：它会运行启动时 %1 中的任何内容。</translation>
    </message>
    <message>
        <source>Up to date, at %1</source>
        <translation>已是最新：%1</translation>
    </message>
    <message>
        <source>Update</source>
        <comment>noun</comment>
        <translation>更新</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>更新 %1</translation>
    </message>
    <message>
        <source>Update %1, or install the server with Glovebox and add it to the client.</source>
        <translation>请更新 %1，或用 Glovebox 安装该服务器并将其添加到客户端。</translation>
    </message>
    <message>
        <source>Update Glovebox, or ask the tool's publisher for a manifest that it can read.</source>
        <translation>请更新 Glovebox，或向工具的发布者索取可读取的清单。</translation>
    </message>
    <message>
        <source>Update Glovebox.</source>
        <translation>请更新 Glovebox。</translation>
    </message>
    <message>
        <source>Update Glovebox. An AI client may still be able to use the tool.</source>
        <translation>请更新 Glovebox。AI 客户端或许仍能使用该工具。</translation>
    </message>
    <message>
        <source>Update Glovebox. The file was left as it is.</source>
        <translation>请更新 Glovebox。该文件未作改动。</translation>
    </message>
    <message>
        <source>Update every tool, each by itself</source>
        <translation>逐个更新所有工具</translation>
    </message>
    <message>
        <source>Update it again.</source>
        <translation>请重新更新。</translation>
    </message>
    <message>
        <source>Update it, or install the server with Glovebox and add it to the client.</source>
        <translation>请更新它，或用 Glovebox 安装该服务器并将其添加到客户端。</translation>
    </message>
    <message>
        <source>Update that tool by itself.</source>
        <translation>请单独更新该工具。</translation>
    </message>
    <message>
        <source>Update, export or import</source>
        <translation>更新、导出或导入</translation>
    </message>
    <message>
        <source>Updated to %1.</source>
        <translation>已更新到 %1。</translation>
    </message>
    <message>
        <source>Updated. To go back: glovebox rollback %1</source>
        <translation>已更新。如需回退：glovebox rollback %1</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Updating</source>
        <translation>正在更新</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用量</translation>
    </message>
    <message>
        <source>Use %1 Instead…</source>
        <translation>改用 %1…</translation>
    </message>
    <message>
        <source>Use a version of it that serves over standard input and output.</source>
        <translation>请使用通过标准输入输出提供服务的版本。</translation>
    </message>
    <message>
        <source>Use far above a tool's habit</source>
        <translation>用量远超工具的常态</translation>
    </message>
    <message>
        <source>Use the secret “%1”</source>
        <translation>使用机密“%1”</translation>
    </message>
    <message>
        <source>Use this function from an AI client.</source>
        <translation>请从 AI 客户端使用此函数。</translation>
    </message>
    <message>
        <source>Use up to %1 letters, digits, dots, dashes and underscores, and begin with a letter or digit.</source>
        <translation>最多可用 %1 个字母、数字、点、连字符和下划线，且须以字母或数字开头。</translation>
    </message>
    <message>
        <source>Use yarn 2 or later, or start the server with npx.</source>
        <translation>请使用 yarn 2 或更高版本，或用 npx 启动该服务器。</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已使用</translation>
    </message>
    <message>
        <source>User namespaces are switched off here (%1 is 0). %2</source>
        <translation>此处的用户命名空间已关闭（%1 为 0）。%2</translation>
    </message>
    <message>
        <source>VERSION</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Value (not shown):</source>
        <translation>值（不显示）：</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Verified: every file is as it was installed.</source>
        <translation>已验证：所有文件都与安装时一致。</translation>
    </message>
    <message>
        <source>Verify Its Files</source>
        <translation>验证其文件</translation>
    </message>
    <message>
        <source>Verifying the logs…</source>
        <translation>正在验证日志…</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Version %1 is installed from %2, which is what %3 would run.</source>
        <translation>将从 %2 安装版本 %1，这正是 %3 会运行的版本。</translation>
    </message>
    <message>
        <source>Version %1 of %2 comes only as source, and building it runs its code.</source>
        <translation>%2 的版本 %1 仅以源代码形式提供，构建时会运行其代码。</translation>
    </message>
    <message>
        <source>Version %1 stays in use. </source>
        <translation>继续使用版本 %1。 </translation>
    </message>
    <message>
        <source>Version %1 waits until it is %2 old.</source>
        <translation>版本 %1 需等到发布满 %2。</translation>
    </message>
    <message>
        <source>Version %1 was installed and started under these permissions. Its calls need its service, and were not tried.</source>
        <translation>已在这些权限下安装并启动版本 %1。其调用依赖对应的服务，未经测试。</translation>
    </message>
    <message>
        <source>Version %1 was installed, started and called under these permissions. Any online service was a mock.</source>
        <translation>版本 %1 已在这些权限下安装、启动和调用过。涉及的在线服务均为模拟。</translation>
    </message>
    <message>
        <source>Version %1 was left out, as it was less than %2 old. To take it, update with fresh releases (“--fresh”).</source>
        <translation>版本 %1 发布不足 %2，已被排除。如需采用，请在更新时包含新发布的版本（“--fresh”）。</translation>
    </message>
    <message>
        <source>Version %1 · %2</source>
        <translation>版本 %1 · %2</translation>
    </message>
    <message>
        <source>Version %1 → %2</source>
        <translation>版本 %1 → %2</translation>
    </message>
    <message>
        <source>Version Restored</source>
        <translation>版本已还原</translation>
    </message>
    <message>
        <source>Visit that address.</source>
        <translation>请访问该地址。</translation>
    </message>
    <message>
        <source>Visit this address:</source>
        <translation>请访问此地址：</translation>
    </message>
    <message>
        <source>WHAT HAPPENED</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Wait a moment. The user can raise it with “glovebox configure %1 --rate”.</source>
        <translation>请稍候。用户可以用“glovebox configure %1 --rate”提高限额。</translation>
    </message>
    <message>
        <source>Wait for their answers, and send this one again.</source>
        <translation>请等待它们响应后再重新发送此调用。</translation>
    </message>
    <message>
        <source>Wait for their answers.</source>
        <translation>请等待它们得到答复。</translation>
    </message>
    <message>
        <source>Wait, or take fresh releases too.</source>
        <translation>请等待，或同时采用新发布的版本。</translation>
    </message>
    <message>
        <source>Wait, or take fresh releases with “--fresh”.</source>
        <translation>请等待，或使用“--fresh”采用新发布的版本。</translation>
    </message>
    <message>
        <source>Waited, with %1 and with %2.</source>
        <translation>分别在 %1 和 %2 下进行了等待。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>正在等待</translation>
    </message>
    <message>
        <source>Waiting for the browser</source>
        <translation>正在等待浏览器</translation>
    </message>
    <message>
        <source>Waiting for the keychain…</source>
        <translation>正在等待密钥环…</translation>
    </message>
    <message>
        <source>Waiting for the tool to list what it offers.</source>
        <translation>正在等待工具列出其提供的内容。</translation>
    </message>
    <message>
        <source>Waiting for the tool…</source>
        <translation>正在等待工具…</translation>
    </message>
    <message>
        <source>Waiting for tools' questions. Ctrl+C ends this.</source>
        <translation>正在等待工具的询问。按 Ctrl+C 结束。</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>等待您答复</translation>
    </message>
    <message>
        <source>Waiting for your keychain, which may ask for its password</source>
        <translation>正在等待您的密钥环，它可能会要求输入密码</translation>
    </message>
    <message>
        <source>Waiting for your review</source>
        <translation>等待您审核</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Warning: %1: %2</source>
        <translation>警告：%1：%2</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Watched</source>
        <translation>监视</translation>
    </message>
    <message>
        <source>Well-known servers, each with the least that it needs. You can also drop a tool's file or folder here.</source>
        <translation>常用服务器，各自只带所需的最小权限。也可以将工具的文件或文件夹拖放到这里。</translation>
    </message>
    <message>
        <source>What Protect did</source>
        <translation>“保护”所做的操作</translation>
    </message>
    <message>
        <source>What a call creates, changes, renames or deletes in a granted folder appears here, and can be undone.</source>
        <translation>调用在已授予的文件夹中创建、更改、重命名或删除的内容会显示在这里，并且可以撤销。</translation>
    </message>
    <message>
        <source>What cannot be</source>
        <translation>无法防护的内容</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>更改内容</translation>
    </message>
    <message>
        <source>What every run did and was refused, whoever started it.</source>
        <translation>每次运行做了什么、被拒绝了什么，无论由谁启动。</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>What is guarded</source>
        <translation>受防护的内容</translation>
    </message>
    <message>
        <source>What is new or changed is withheld from clients until you approve it.</source>
        <translation>新增或更改的内容会被暂扣，您批准后才提供给客户端。</translation>
    </message>
    <message>
        <source>What is there now is kept in the journal. A file that has changed since is left alone.</source>
        <translation>当前内容会保留在更改记录中。此后已被更改的文件将保持原样。</translation>
    </message>
    <message>
        <source>What is to become of the entries of “%1”?</source>
        <translation>要如何处理“%1”的条目？</translation>
    </message>
    <message>
        <source>What it does without</source>
        <translation>它放弃的防护</translation>
    </message>
    <message>
        <source>What it runs then cannot be read here. It stays in the sandbox.</source>
        <translation>届时运行的内容无法在此查看，但仍限于沙箱之内。</translation>
    </message>
    <message>
        <source>What it saved under Glovebox is now in %1.</source>
        <translation>它在 Glovebox 下保存的内容现位于 %1。</translation>
    </message>
    <message>
        <source>What its replacement saved stays in %1.</source>
        <translation>其替代工具保存的内容仍保留在 %1。</translation>
    </message>
    <message>
        <source>What may “%1” do in %2?</source>
        <translation>允许“%1”在 %2 中做什么？</translation>
    </message>
    <message>
        <source>What more it asks for</source>
        <translation>新请求的权限</translation>
    </message>
    <message>
        <source>What starts it without Glovebox, after --</source>
        <translation>不使用 Glovebox 时启动它的命令，写在 -- 之后</translation>
    </message>
    <message>
        <source>What the client calls the server</source>
        <translation>客户端对该服务器使用的名称</translation>
    </message>
    <message>
        <source>What the file does not bring along</source>
        <translation>文件未包含的内容</translation>
    </message>
    <message>
        <source>What the tool keeps only in memory is lost then.</source>
        <translation>届时工具仅保存在内存中的内容会丢失。</translation>
    </message>
    <message>
        <source>What the tool prints beside its answers appears here.</source>
        <translation>工具在响应之外输出的内容将显示在这里。</translation>
    </message>
    <message>
        <source>What the tool writes here can later run outside the sandbox.</source>
        <translation>工具在此写入的内容日后可能在沙箱之外运行。</translation>
    </message>
    <message>
        <source>What the tool wrote is no longer there.</source>
        <translation>工具写入的内容已不存在。</translation>
    </message>
    <message>
        <source>What this replaced is kept in %1</source>
        <translation>被替换的内容保留在 %1</translation>
    </message>
    <message>
        <source>What to call the tool</source>
        <translation>为工具指定的名称</translation>
    </message>
    <message>
        <source>What was granted for %1 is revoked:</source>
        <translation>为 %1 授予的权限已撤销：</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>将要更改的内容</translation>
    </message>
    <message>
        <source>What you ask of the tool here is listed until you quit, and can be replayed.</source>
        <translation>您在此向工具发出的请求会保留到退出为止，并可重放。</translation>
    </message>
    <message>
        <source>What “glovebox export” wrote</source>
        <translation>“glovebox export”写出的文件</translation>
    </message>
    <message>
        <source>When a tool is refused something or hits a limit, even while this window is closed.</source>
        <translation>工具被拒绝或达到限额时通知，即使此窗口已关闭。</translation>
    </message>
    <message>
        <source>Where a stranger's text could send your data out</source>
        <translation>陌生人的文本可能导致您的数据外流之处</translation>
    </message>
    <message>
        <source>Where that control fails, the tool can read and change all that you can.</source>
        <translation>该控制项失效时，工具可以读取和更改您能访问的一切。</translation>
    </message>
    <message>
        <source>Where that control fails, the tool can send all that it can read to anybody.</source>
        <translation>该控制项失效时，工具可以把它能读取的一切发送给任何人。</translation>
    </message>
    <message>
        <source>Where the sandbox falls short</source>
        <translation>沙箱的不足之处</translation>
    </message>
    <message>
        <source>Where the sandbox falls short, for installs and new tools</source>
        <translation>沙箱不足之处（适用于安装和新工具）</translation>
    </message>
    <message>
        <source>Where tools come from</source>
        <translation>工具来源</translation>
    </message>
    <message>
        <source>Where two versions differed, the other is kept as %1.</source>
        <translation>两个版本不同时，另一个版本保留为 %1。</translation>
    </message>
    <message>
        <source>Where “%1” may go</source>
        <translation>“%1”可发往何处</translation>
    </message>
    <message>
        <source>Which client's entry this is; “glovebox clients” writes it</source>
        <translation>此条目属于哪个客户端；由“glovebox clients”写入</translation>
    </message>
    <message>
        <source>Which to start, if it has several programs</source>
        <translation>有多个程序时要启动哪一个</translation>
    </message>
    <message>
        <source>While the tool runs, here or for an AI client, this page shows what it uses.</source>
        <translation>工具在此处或为 AI 客户端运行时，本页会显示其资源用量。</translation>
    </message>
    <message>
        <source>With all of your files and tokens in reach: %1.</source>
        <translation>可访问您的所有文件和令牌：%1。</translation>
    </message>
    <message>
        <source>With clients</source>
        <translation>与客户端配合</translation>
    </message>
    <message>
        <source>With that it got further, and it also asks for:</source>
        <translation>获得这些权限后它得以继续，并且还请求：</translation>
    </message>
    <message>
        <source>With the engine's socket it can do all that root can.</source>
        <translation>有了引擎的套接字，它就能做 root 能做的一切。</translation>
    </message>
    <message>
        <source>With “%1”, it asks to be taken for another request.</source>
        <translation>它通过“%1”要求被当作另一个请求。</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>Withhold definitions that change, until they are approved</source>
        <translation>暂扣发生更改的定义，直至获得批准</translation>
    </message>
    <message>
        <source>Without this, the tool is not imported.</source>
        <translation>没有此项，就不会导入该工具。</translation>
    </message>
    <message>
        <source>Words to look for; none lists the whole catalogue</source>
        <translation>要搜索的词；省略则列出整个目录</translation>
    </message>
    <message>
        <source>Work in %1</source>
        <translation>在 %1 中工作</translation>
    </message>
    <message>
        <source>Works with customers, payments, invoices and subscriptions.</source>
        <translation>处理客户、付款、发票和订阅。</translation>
    </message>
    <message>
        <source>Works with projects, issues and merge requests.</source>
        <translation>处理项目、议题和合并请求。</translation>
    </message>
    <message>
        <source>Works with repositories, issues and pull requests.</source>
        <translation>处理仓库、议题和拉取请求。</translation>
    </message>
    <message>
        <source>Works with stories, epics and iterations.</source>
        <translation>处理故事、史诗和迭代。</translation>
    </message>
    <message>
        <source>Write %1, which delegates the cpu, memory and pids controllers to each user from their next login, and have systemd reload.</source>
        <translation>写入 %1（自下次登录起将 cpu、memory 和 pids 控制器委派给每个用户），并让 systemd 重新加载。</translation>
    </message>
    <message>
        <source>Write FUNCTION.MEMBER=PATTERN, such as 'create_issue.repo=acme/*'.</source>
        <translation>请写成 函数.字段=模式，例如 'create_issue.repo=acme/*'。</translation>
    </message>
    <message>
        <source>Write HOST=ADDRESS, such as db.example.com=10.0.0.5.</source>
        <translation>请写 HOST=ADDRESS，例如 db.example.com=10.0.0.5。</translation>
    </message>
    <message>
        <source>Write KEY=VALUE, with one of: %1.</source>
        <translation>请写 KEY=VALUE，KEY 为以下之一：%1。</translation>
    </message>
    <message>
        <source>Write METHOD HOST[:PORT]/PATH, such as 'GET api.github.com/repos/acme/**'.</source>
        <translation>请写成 方法 主机[:端口]/路径，例如 'GET api.github.com/repos/acme/**'。</translation>
    </message>
    <message>
        <source>Write NAME=VALUE, with no space before the =.</source>
        <translation>请写成 名称=值，= 前不要有空格。</translation>
    </message>
    <message>
        <source>Write NAME=allow, NAME=ask or NAME=off.</source>
        <translation>请写 NAME=allow、NAME=ask 或 NAME=off。</translation>
    </message>
    <message>
        <source>Write YOUR-PATH:PATH-IN-IMAGE, with :ro after it for reading alone.</source>
        <translation>请写成 您的路径:镜像中的路径，若只读则在后面加 :ro。</translation>
    </message>
    <message>
        <source>Write [REGISTRY/]NAME[:TAG][@sha256:DIGEST], with the name in lower case.</source>
        <translation>请写成 [REGISTRY/]NAME[:TAG][@sha256:DIGEST]，名称须为小写。</translation>
    </message>
    <message>
        <source>Write a diagnostic log</source>
        <translation>写入诊断日志</translation>
    </message>
    <message>
        <source>Write a host's own name or address, or *.DOMAIN.</source>
        <translation>请写主机自身的名称或地址，或 *.DOMAIN。</translation>
    </message>
    <message>
        <source>Write a name such as api.example.com, with no scheme or path, or an address in full.</source>
        <translation>请写 api.example.com 这样的名称（不含协议和路径），或完整的地址。</translation>
    </message>
    <message>
        <source>Write a number and a unit, such as 3d or 12h, up to a year; or none.</source>
        <translation>请写数字和单位，例如 3d 或 12h，最长一年；或写 none。</translation>
    </message>
    <message>
        <source>Write a number and a unit, such as 512M or 1.5G.</source>
        <translation>请写数字加单位，例如 512M 或 1.5G。</translation>
    </message>
    <message>
        <source>Write a number and a unit, such as 90s or 5m.</source>
        <translation>请写数字加单位，例如 90s 或 5m。</translation>
    </message>
    <message>
        <source>Write a number from 1 to 65535.</source>
        <translation>请写 1 到 65535 之间的数字。</translation>
    </message>
    <message>
        <source>Write a share of one core, such as 50% or 200%.</source>
        <translation>请写占单个核心的比例，例如 50% 或 200%。</translation>
    </message>
    <message>
        <source>Write a whole path, outside /proc, /dev and /sys.</source>
        <translation>请写完整路径，且不在 /proc、/dev 和 /sys 之内。</translation>
    </message>
    <message>
        <source>Write and load %1, an AppArmor profile that lets Glovebox's launcher use user namespaces.</source>
        <translation>写入并加载 %1，此 AppArmor 配置文件允许 Glovebox 的启动器使用用户命名空间。</translation>
    </message>
    <message>
        <source>Write announce or ask.</source>
        <translation>请写 announce 或 ask。</translation>
    </message>
    <message>
        <source>Write digits only, such as 256.</source>
        <translation>请只写数字，例如 256。</translation>
    </message>
    <message>
        <source>Write each member once, in the protocol's spelling, on one line.</source>
        <translation>每个成员只写一次，按协议规定拼写，并写在同一行。</translation>
    </message>
    <message>
        <source>Write eager or on-demand.</source>
        <translation>请写 eager 或 on-demand。</translation>
    </message>
    <message>
        <source>Write filesystem or network.</source>
        <translation>请填写 filesystem 或 network。</translation>
    </message>
    <message>
        <source>Write git+https://HOST/PATH, with @BRANCH, @TAG or @COMMIT and #subdirectory=FOLDER after it if you want them.</source>
        <translation>请写 git+https://HOST/PATH；如有需要，在后面加 @BRANCH、@TAG 或 @COMMIT，以及 #subdirectory=FOLDER。</translation>
    </message>
    <message>
        <source>Write hub:ORG/NAME@REF, where REF is a version, a commit or sha256:HEX.</source>
        <translation>请写 hub:ORG/NAME@REF，其中 REF 为版本、提交或 sha256:HEX。</translation>
    </message>
    <message>
        <source>Write it after --, as in “glovebox exec -- ls”.</source>
        <translation>请写在 -- 之后，例如“glovebox exec -- ls”。</translation>
    </message>
    <message>
        <source>Write it as 2026-01-31, or 2026-01-31T18:00.</source>
        <translation>请写成 2026-01-31 或 2026-01-31T18:00。</translation>
    </message>
    <message>
        <source>Write it as 2h, 7d, yesterday, 14:30 or 2026-12-24.</source>
        <translation>请写成 2h、7d、yesterday、14:30 或 2026-12-24。</translation>
    </message>
    <message>
        <source>Write it as 90d or 512M, or “none” for no bound.</source>
        <translation>请写成 90d 或 512M，或用“none”表示不限。</translation>
    </message>
    <message>
        <source>Write it as memory=1G. “glovebox grant --help” lists the limits.</source>
        <translation>请写成 memory=1G。“glovebox grant --help”可列出各项限额。</translation>
    </message>
    <message>
        <source>Write it as remote:https://HOST/PATH.</source>
        <translation>请写成 remote:https://HOST/PATH。</translation>
    </message>
    <message>
        <source>Write it as the client's own documentation does, or edit it by hand.</source>
        <translation>请按客户端文档中的写法改写，或手动编辑。</translation>
    </message>
    <message>
        <source>Write it as “Name: value”, or give the name alone and set its value as a secret.</source>
        <translation>请写成“名称: 值”，或只提供名称，再将其值设置为机密。</translation>
    </message>
    <message>
        <source>Write it as “glovebox search” shows it: registry:NAMESPACE/NAME[@VERSION].</source>
        <translation>请按“glovebox search”显示的形式书写：registry:NAMESPACE/NAME[@VERSION]。</translation>
    </message>
    <message>
        <source>Write it in the place of %1, in a copy of the file.</source>
        <translation>请在文件的副本中用它替换 %1。</translation>
    </message>
    <message>
        <source>Write it like %1.</source>
        <translation>请按 %1 的形式填写。</translation>
    </message>
    <message>
        <source>Write it out in full, without “&amp;”, “*”, “&lt;&lt;” or “!”.</source>
        <translation>请完整写出，不要使用“&amp;”“*”“&lt;&lt;”或“!”。</translation>
    </message>
    <message>
        <source>Write it there, and not to standard output</source>
        <translation>写入该位置而非标准输出</translation>
    </message>
    <message>
        <source>Write list, protect, restore, add, off, entry, refresh or backups.</source>
        <translation>请写 list、protect、restore、add、off、entry、refresh 或 backups。</translation>
    </message>
    <message>
        <source>Write manifests for a cluster, of the tools that are images</source>
        <translation>为属于镜像的工具生成集群清单</translation>
    </message>
    <message>
        <source>Write native or gvisor.</source>
        <translation>请写 native 或 gvisor。</translation>
    </message>
    <message>
        <source>Write npm:PACKAGE or npm:@SCOPE/PACKAGE, with @VERSION after it if you want one.</source>
        <translation>请写 npm:PACKAGE 或 npm:@SCOPE/PACKAGE；如需指定版本，在后面加 @VERSION。</translation>
    </message>
    <message>
        <source>Write on or off.</source>
        <translation>请写 on 或 off。</translation>
    </message>
    <message>
        <source>Write only “-e NAME” there, and the value in the entry's “env”.</source>
        <translation>请在那里只写“-e NAME”，并把值写入条目的“env”。</translation>
    </message>
    <message>
        <source>Write pypi:PACKAGE, with ==VERSION after it if you want one.</source>
        <translation>请写 pypi:PACKAGE；如需指定版本，在后面加 ==VERSION。</translation>
    </message>
    <message>
        <source>Write show, hide or restore.</source>
        <translation>请写 show、hide 或 restore。</translation>
    </message>
    <message>
        <source>Write syslog, journal, tcp://HOST:PORT, udp://ADDRESS:PORT with an IPv4 address, or none.</source>
        <translation>请写 syslog、journal、tcp://HOST:PORT、udp://ADDRESS:PORT（IPv4 地址）或 none。</translation>
    </message>
    <message>
        <source>Write system, light or dark.</source>
        <translation>请写 system、light 或 dark。</translation>
    </message>
    <message>
        <source>Write that path as the entry's “command”.</source>
        <translation>请将该路径写为条目的“command”。</translation>
    </message>
    <message>
        <source>Write the host into the entry, or protect it from a shell that has that variable.</source>
        <translation>请将主机写入条目，或在设有该变量的 shell 中执行保护。</translation>
    </message>
    <message>
        <source>Write the program's whole path as “command”, and its arguments as “args”.</source>
        <translation>请将程序的完整路径写入“command”，将其参数写入“args”。</translation>
    </message>
    <message>
        <source>Write the value itself into the entry's “env”. Protect makes a secret of a token.</source>
        <translation>请将值本身写入条目的“env”中。“保护”会将令牌转为机密。</translation>
    </message>
    <message>
        <source>Write them as {"name": "value"}.</source>
        <translation>请写成 {"name": "value"}。</translation>
    </message>
    <message>
        <source>Write tools to one file, without their secrets</source>
        <translation>将工具写入一个文件，不含其机密</translation>
    </message>
    <message>
        <source>Write “glovebox clients %1 TOOL --client cursor”, or name the file with --config.</source>
        <translation>请写“glovebox clients %1 TOOL --client cursor”，或用 --config 指定文件。</translation>
    </message>
    <message>
        <source>Write “glovebox clients backups --client cursor --show 1”, or name the file with --config.</source>
        <translation>请写“glovebox clients backups --client cursor --show 1”，或用 --config 指定文件。</translation>
    </message>
    <message>
        <source>Write “glovebox wrap -- COMMAND”.</source>
        <translation>请写“glovebox wrap -- COMMAND”。</translation>
    </message>
    <message>
        <source>Write “list”, “restore NAME”, or “empty” with or without a name.</source>
        <translation>请写“list”、“restore NAME”或“empty”（后者可带名称，也可不带）。</translation>
    </message>
    <message>
        <source>Write “set” with or without --host, “bind” with it, or “list”, “unbind” or “unset” without it.</source>
        <translation>请写“set”（--host 可带可不带）、“bind”（须带 --host），或“list”“unbind”“unset”（不带 --host）。</translation>
    </message>
    <message>
        <source>Written to grants</source>
        <translation>授权位置的写入量</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>Wrote 8 MiB, with %1 and with %2.</source>
        <translation>分别在 %1 和 %2 下写入了 8 MiB。</translation>
    </message>
    <message>
        <source>You allowed %1</source>
        <translation>您允许了 %1</translation>
    </message>
    <message>
        <source>You allowed install scripts. They run in a sandbox.</source>
        <translation>您已允许安装脚本。它们在沙箱中运行。</translation>
    </message>
    <message>
        <source>You are asked before a call that could send private data out</source>
        <translation>在可能向外发送私有数据的调用前会询问您</translation>
    </message>
    <message>
        <source>You are asked once for each project that it is used in.</source>
        <translation>每个使用它的项目都会询问您一次。</translation>
    </message>
    <message>
        <source>You are asked once for each project, and a run sees only its own</source>
        <translation>每个项目询问您一次，每次运行只能看到自己的项目</translation>
    </message>
    <message>
        <source>You are asked when it tries one.</source>
        <translation>当它尝试访问主机时会询问您。</translation>
    </message>
    <message>
        <source>You denied %1</source>
        <translation>您拒绝了 %1</translation>
    </message>
    <message>
        <source>You erased records. Runs: %1, others: %2</source>
        <translation>您清除了记录。运行：%1，其他：%2</translation>
    </message>
    <message>
        <source>You put it in quarantine.</source>
        <translation>您已将其隔离。</translation>
    </message>
    <message>
        <source>You review where the tool came from, and what it asks for, before it starts.</source>
        <translation>工具启动前，您可以审核它的出处和请求的权限。</translation>
    </message>
    <message>
        <source>You will be asked once for each project that it is used in.</source>
        <translation>每个使用它的项目都会询问您一次。</translation>
    </message>
    <message>
        <source>Your AI client sees tokens in the place of e-mail addresses, telephone and card numbers.</source>
        <translation>您的 AI 客户端看到的是令牌，而非电子邮件地址、电话号码和卡号。</translation>
    </message>
    <message>
        <source>Your administrator %1.</source>
        <translation>您的管理员%1。</translation>
    </message>
    <message>
        <source>Your administrator allows at most %1.</source>
        <translation>管理员最多允许 %1。</translation>
    </message>
    <message>
        <source>Your administrator keeps “%1” read-only.</source>
        <translation>管理员将“%1”保持为只读。</translation>
    </message>
    <message>
        <source>Your answer is for those that are ticked. The others are denied.</source>
        <translation>您的答复适用于已勾选的主机，其余的将被拒绝。</translation>
    </message>
    <message>
        <source>Your other processes</source>
        <translation>您的其他进程</translation>
    </message>
    <message>
        <source>Your private entry in %1 takes its place.</source>
        <translation>您在 %1 中的私有条目会取代它。</translation>
    </message>
    <message>
        <source>Your private entry stays in %1, as it differs from the shared one.</source>
        <translation>您的私有条目与共享条目不同，因此保留在 %1 中。</translation>
    </message>
    <message>
        <source>Your uv.toml gives “uv pip” other indexes than uvx, so uv cannot be asked what uvx would run.</source>
        <translation>您的 uv.toml 为“uv pip”指定的索引与 uvx 的不同，因此无法向 uv 查询 uvx 会运行什么。</translation>
    </message>
    <message>
        <source>a backslash has to be doubled</source>
        <translation>反斜杠必须写两次</translation>
    </message>
    <message>
        <source>a character that is not percent-encoded</source>
        <translation>未经百分号编码的字符</translation>
    </message>
    <message>
        <source>a closing quote is missing</source>
        <translation>缺少右引号</translation>
    </message>
    <message>
        <source>a colon was expected</source>
        <translation>此处应为冒号</translation>
    </message>
    <message>
        <source>a comma or “%1” was expected</source>
        <translation>此处应为逗号或“%1”</translation>
    </message>
    <message>
        <source>a control character</source>
        <translation>控制字符</translation>
    </message>
    <message>
        <source>a list of at most %1 texts</source>
        <translation>最多含 %1 项文本的列表</translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation>文本列表</translation>
    </message>
    <message>
        <source>a name and a colon were expected</source>
        <translation>此处应为名称和冒号</translation>
    </message>
    <message>
        <source>a name in double quotes was expected</source>
        <translation>此处应为带双引号的名称</translation>
    </message>
    <message>
        <source>a package's name, with its version and its digest</source>
        <translation>软件包名称及其版本和摘要</translation>
    </message>
    <message>
        <source>a part of the image</source>
        <translation>镜像的一部分</translation>
    </message>
    <message>
        <source>a path within the project</source>
        <translation>项目内的路径</translation>
    </message>
    <message>
        <source>a path within the tool's folder</source>
        <translation>工具文件夹内的路径</translation>
    </message>
    <message>
        <source>a source, such as npm:PACKAGE</source>
        <translation>来源，例如 npm:PACKAGE</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a text of at most %1 characters, without NUL</source>
        <translation>最多 %1 个字符且不含 NUL 的文本</translation>
    </message>
    <message>
        <source>a tool that can write there can get at Glovebox, or make your computer run its code later.</source>
        <translation>能在那里写入的工具可以操控 Glovebox，或让您的计算机日后运行其代码。</translation>
    </message>
    <message>
        <source>a value was expected</source>
        <translation>此处应为一个值</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>介于 0 和 %1 之间的整数</translation>
    </message>
    <message>
        <source>absolute paths, which “%1” is not</source>
        <translation>绝对路径，而“%1”不是</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>已允许</translation>
    </message>
    <message>
        <source>allowed, refused or failed</source>
        <translation>allowed、refused 或 failed</translation>
    </message>
    <message>
        <source>allows at most %1 for “%2”</source>
        <translation>允许的“%2”上限为 %1</translation>
    </message>
    <message>
        <source>allows only tools whose origin a hub gives as %1</source>
        <translation>只允许 Hub 标明出处为 %1 的工具</translation>
    </message>
    <message>
        <source>an escape is not valid</source>
        <translation>转义序列无效</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>an object has more than %1 members</source>
        <translation>某个对象的成员超过 %1 个</translation>
    </message>
    <message>
        <source>another program keeps it locked</source>
        <translation>它被另一个程序锁定</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>at most %1 paths, each relative to the project</source>
        <translation>最多 %1 个相对于项目的路径</translation>
    </message>
    <message>
        <source>bound to a header or to a query key, not to both</source>
        <translation>与标头或查询参数之一的绑定，不能两者兼有</translation>
    </message>
    <message>
        <source>bun takes the package from %1. npm, with which Glovebox installs, does not get it there.</source>
        <translation>bun 从 %1 获取该软件包，而 Glovebox 安装时使用的 npm 不从那里获取。</translation>
    </message>
    <message>
        <source>bytes that are not UTF-8</source>
        <translation>非 UTF-8 的字节</translation>
    </message>
    <message numerus="yes">
        <source>changed %Ln files</source>
        <translation>
            <numerusform>更改了 %Ln 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>commit %1</source>
        <translation>提交 %1</translation>
    </message>
    <message>
        <source>declared, because a placeholder names it</source>
        <translation>已声明的项，因为有占位符引用了它</translation>
    </message>
    <message>
        <source>does not allow tools from %1</source>
        <translation>不允许来自 %1 的工具</translation>
    </message>
    <message>
        <source>during %1</source>
        <translation>在 %1 期间</translation>
    </message>
    <message>
        <source>ended: %1</source>
        <translation>已结束：%1</translation>
    </message>
    <message>
        <source>failed, %1</source>
        <translation>失败，%1</translation>
    </message>
    <message>
        <source>forbids access to %1</source>
        <translation>禁止访问 %1</translation>
    </message>
    <message>
        <source>forbids connections to %1</source>
        <translation>禁止连接到 %1</translation>
    </message>
    <message>
        <source>further events: %L1</source>
        <translation>其他事件：%L1</translation>
    </message>
    <message>
        <source>gVisor is not installed, so nothing that needs it starts.</source>
        <translation>未安装 gVisor，因此需要它的程序都不会启动。</translation>
    </message>
    <message>
        <source>gVisor runs only on Linux.</source>
        <translation>gVisor 只能在 Linux 上运行。</translation>
    </message>
    <message>
        <source>git failed: %1</source>
        <translation>git 失败：%1</translation>
    </message>
    <message>
        <source>git tracks its file, and a URL has no command to wrap.</source>
        <translation>其文件由 git 跟踪，而 URL 没有可包装的命令。</translation>
    </message>
    <message>
        <source>git tracks its file, and its entry works only on the computer where it was protected.</source>
        <translation>其文件由 git 跟踪，而其条目只在执行保护的那台计算机上有效。</translation>
    </message>
    <message>
        <source>git tracks its file, and values stand among the options of its container.</source>
        <translation>其文件受 git 跟踪，且其容器选项中含有变量值。</translation>
    </message>
    <message>
        <source>git tracks its file, so your teammates would get another server too.</source>
        <translation>其文件由 git 跟踪，因此您的团队成员也会得到另一个服务器。</translation>
    </message>
    <message>
        <source>git tracks this file, so it is left alone. A private entry of %1 takes its place, for you and that client alone.</source>
        <translation>此文件由 git 跟踪，因此不会改动。%1 的一个私有条目会取代它，仅对您和该客户端生效。</translation>
    </message>
    <message>
        <source>git tracks this file, so the entry gets nothing of this computer's. Your teammates will need Glovebox on their PATH, and each approves the server once.</source>
        <translation>此文件由 git 跟踪，因此条目中不会写入此计算机特有的任何内容。您的团队成员需要在各自的 PATH 中有 Glovebox，并且每人批准该服务器一次。</translation>
    </message>
    <message>
        <source>glovebox: it was refused what “%1” would allow.</source>
        <translation>glovebox：它有操作被拒绝，“%1”可允许该操作。</translation>
    </message>
    <message>
        <source>glovebox: warning: %1</source>
        <translation>glovebox：警告：%1</translation>
    </message>
    <message>
        <source>has a name that Windows does not allow</source>
        <translation>的名称不被 Windows 允许</translation>
    </message>
    <message>
        <source>has rules that would not hold through this gap</source>
        <translation>设有在此缺口下无法生效的规则</translation>
    </message>
    <message>
        <source>http://USER:PASSWORD@HOST:PORT, kept in a file that only you can read. An empty field follows the environment, which AI clients seldom pass on; “none” does not.</source>
        <translation>http://USER:PASSWORD@HOST:PORT，保存在只有您能读取的文件中。留空则跟随环境变量（AI 客户端很少传递）；填“none”则不跟随。</translation>
    </message>
    <message>
        <source>http://[USER:PASSWORD@]HOST:PORT, or - to read it from standard input</source>
        <translation>http://[USER:PASSWORD@]HOST:PORT，或用 - 从标准输入读取</translation>
    </message>
    <message>
        <source>ids of controls, as “glovebox doctor” shows them, other than disk and timeout</source>
        <translation>控制项的 ID（如“glovebox doctor”所示），disk 和 timeout 除外</translation>
    </message>
    <message>
        <source>inheritance</source>
        <translation>继承</translation>
    </message>
    <message>
        <source>installed; a launch needs a password</source>
        <translation>已安装；启动需要密码</translation>
    </message>
    <message>
        <source>installed; polkit allows launches</source>
        <translation>已安装；polkit 允许启动</translation>
    </message>
    <message>
        <source>installed; polkit denies launches</source>
        <translation>已安装；polkit 禁止启动</translation>
    </message>
    <message>
        <source>is a device, a pipe or a socket</source>
        <translation>是设备、管道或套接字</translation>
    </message>
    <message>
        <source>is a link to something outside it</source>
        <translation>是指向外部的链接</translation>
    </message>
    <message>
        <source>is a link, which cannot be installed on Windows</source>
        <translation>是链接，无法在 Windows 上安装</translation>
    </message>
    <message>
        <source>is a link, which this format does not allow</source>
        <translation>是链接，而此格式不允许链接</translation>
    </message>
    <message>
        <source>is there twice</source>
        <translation>出现了两次</translation>
    </message>
    <message>
        <source>it cannot be written</source>
        <translation>无法写入</translation>
    </message>
    <message>
        <source>it does not follow a ZIP file</source>
        <translation>它没有紧跟在 ZIP 文件之后</translation>
    </message>
    <message>
        <source>it does not match the bundle's content</source>
        <translation>它与捆绑包的内容不符</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>内容提前结束</translation>
    </message>
    <message>
        <source>it got no key</source>
        <translation>它未获得密钥</translation>
    </message>
    <message>
        <source>it got the key</source>
        <translation>它获得了密钥</translation>
    </message>
    <message>
        <source>it has more than %1 dots</source>
        <translation>其中的点号超过 %1 个</translation>
    </message>
    <message>
        <source>it has more than %1 values</source>
        <translation>它包含的值超过 %1 个</translation>
    </message>
    <message>
        <source>it has reached the size that one run's log may have</source>
        <translation>它已达到单次运行日志的大小上限</translation>
    </message>
    <message>
        <source>it holds the state of Glovebox or of your desktop session.</source>
        <translation>其中存有 Glovebox 或您桌面会话的状态。</translation>
    </message>
    <message>
        <source>it holds too much to be copied</source>
        <translation>其内容过多，无法复制</translation>
    </message>
    <message>
        <source>it is cut off, or something follows it</source>
        <translation>它被截断，或其后还有内容</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>it is not a detached PKCS#7 signature</source>
        <translation>它不是分离式 PKCS#7 签名</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>it is not wholly in the encoding that it begins with</source>
        <translation>它的编码前后不一致</translation>
    </message>
    <message>
        <source>it lived on</source>
        <translation>它仍在运行</translation>
    </message>
    <message>
        <source>it was ended</source>
        <translation>它已被结束</translation>
    </message>
    <message>
        <source>it would be too large or too deeply nested to be read again</source>
        <translation>它会因过大或嵌套过深而无法再次读取</translation>
    </message>
    <message>
        <source>its head is not whole</source>
        <translation>其头部不完整</translation>
    </message>
    <message>
        <source>its length is wrong</source>
        <translation>其长度不正确</translation>
    </message>
    <message>
        <source>kernel.yama.ptrace_scope is above 1, so the tool can reach no host at all.</source>
        <translation>kernel.yama.ptrace_scope 大于 1，因此工具无法访问任何主机。</translation>
    </message>
    <message>
        <source>keyed by the names of variables</source>
        <translation>以变量名为键的对象</translation>
    </message>
    <message>
        <source>kinds of source, or addresses with at most a * at their end, and “%1” is neither</source>
        <translation>来源类型，或至多在末尾带一个 * 的地址，而“%1”两者都不是</translation>
    </message>
    <message>
        <source>lies beneath a file or a link</source>
        <translation>位于某个文件或链接之下</translation>
    </message>
    <message>
        <source>lies more than %1 folders deep</source>
        <translation>所在层级超过 %1 层文件夹</translation>
    </message>
    <message>
        <source>lies outside it</source>
        <translation>位于其外部</translation>
    </message>
    <message>
        <source>linked, unverified</source>
        <translation>已链接，未验证</translation>
    </message>
    <message>
        <source>list (the default), protect, restore, add, off, entry, refresh or backups</source>
        <translation>list（默认）、protect、restore、add、off、entry、refresh 或 backups</translation>
    </message>
    <message>
        <source>list (the default), restore or empty</source>
        <translation>list（默认）、restore 或 empty</translation>
    </message>
    <message>
        <source>make “%1” read-only</source>
        <translation>将“%1”设为只读</translation>
    </message>
    <message>
        <source>may be a link to something outside it</source>
        <translation>可能是指向外部的链接</translation>
    </message>
    <message>
        <source>mount namespace</source>
        <translation>挂载命名空间</translation>
    </message>
    <message>
        <source>names or absolute paths, which “%1” is not</source>
        <translation>名称或绝对路径，而“%1”不是</translation>
    </message>
    <message>
        <source>network namespace</source>
        <translation>网络命名空间</translation>
    </message>
    <message>
        <source>network namespace, and a broker as its only way out</source>
        <translation>网络命名空间，以及作为其唯一出口的代理</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>no capabilities</source>
        <translation>无特权能力</translation>
    </message>
    <message>
        <source>no hook was written</source>
        <translation>未写入钩子</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>no “/” at its start</source>
        <translation>不以“/”开头的形式</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>not in this kernel</source>
        <translation>此内核不支持</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>未安装</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>npm failed: %1</source>
        <translation>npm 失败：%1</translation>
    </message>
    <message>
        <source>npm is at work</source>
        <translation>npm 正在工作</translation>
    </message>
    <message>
        <source>npm left no file of the package.</source>
        <translation>npm 未留下该软件包的文件。</translation>
    </message>
    <message>
        <source>npm's registry</source>
        <translation>npm 的注册中心</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>one of node, python, binary, uv</source>
        <translation>node、python、binary、uv 之一</translation>
    </message>
    <message>
        <source>one of the values that “glovebox configure” takes for it</source>
        <translation>“glovebox configure”对此项接受的值之一</translation>
    </message>
    <message>
        <source>paths at most %1 levels deep, which “%2” is not</source>
        <translation>不超过 %1 层的路径，而“%2”不是</translation>
    </message>
    <message>
        <source>paths that begin with / or ~/, without wildcards or variables, and “%1” is not one</source>
        <translation>以 / 或 ~/ 开头且不含通配符或变量的路径，而“%1”不是</translation>
    </message>
    <message>
        <source>paths without “..” or invisible characters, which “%1” is not</source>
        <translation>不含“..”和不可见字符的路径，而“%1”不是</translation>
    </message>
    <message>
        <source>polkit denies the use of the privileged helper.</source>
        <translation>polkit 禁止使用特权助手。</translation>
    </message>
    <message>
        <source>present</source>
        <translation>已提供的字段</translation>
    </message>
    <message>
        <source>present, as an object</source>
        <translation>已提供的对象</translation>
    </message>
    <message>
        <source>present, as text</source>
        <translation>已提供的文本</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>requires a bundle that a trusted publisher has signed</source>
        <translation>要求捆绑包由受信任的发布者签名</translation>
    </message>
    <message>
        <source>requires a hub's certification of level %1 or above</source>
        <translation>要求 Hub 认证等级不低于 %1</translation>
    </message>
    <message>
        <source>requires a hub's score of %1 or above</source>
        <translation>要求 Hub 评分不低于 %1</translation>
    </message>
    <message>
        <source>requires gVisor</source>
        <translation>要求使用 gVisor</translation>
    </message>
    <message>
        <source>requires releases that are at least %1 old</source>
        <translation>要求版本至少发布满 %1</translation>
    </message>
    <message>
        <source>requires that a tool's SHA-256 is given when it is installed</source>
        <translation>要求安装工具时提供其 SHA-256</translation>
    </message>
    <message>
        <source>run, call, connection, file, refusal, answer, warning, change or incident</source>
        <translation>run、call、connection、file、refusal、answer、warning、change 或 incident</translation>
    </message>
    <message>
        <source>sampling</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>sampling, and pausing the tree</source>
        <translation>采样并暂停进程树</translation>
    </message>
    <message>
        <source>sampling; a size limit on each temporary folder</source>
        <translation>采样；每个临时文件夹都有大小限额</translation>
    </message>
    <message>
        <source>seccomp, and a file broker</source>
        <translation>seccomp 和文件代理</translation>
    </message>
    <message>
        <source>set takes the value from standard input</source>
        <translation>set 从标准输入读取值</translation>
    </message>
    <message>
        <source>set-user-id programs would work</source>
        <translation>setuid 程序将可以生效</translation>
    </message>
    <message>
        <source>some of official, verified and community</source>
        <translation>official、verified 和 community 中的若干项</translation>
    </message>
    <message>
        <source>stdio or http</source>
        <translation>stdio 或 http</translation>
    </message>
    <message>
        <source>summary, verify, export, erase or prune; with none, the events are listed</source>
        <translation>summary、verify、export、erase 或 prune；省略则列出事件</translation>
    </message>
    <message>
        <source>syslog, journal, udp://ADDRESS:PORT or tcp://HOST:PORT. The last two are not encrypted.</source>
        <translation>syslog、journal、udp://ADDRESS:PORT 或 tcp://HOST:PORT。后两种不加密。</translation>
    </message>
    <message>
        <source>take “%1” from this client</source>
        <translation>从此客户端移除“%1”</translation>
    </message>
    <message>
        <source>text without NUL characters</source>
        <translation>不含 NUL 字符的文本</translation>
    </message>
    <message>
        <source>the backup could not be encrypted</source>
        <translation>无法加密备份</translation>
    </message>
    <message>
        <source>the connection ended</source>
        <translation>连接已结束</translation>
    </message>
    <message>
        <source>the default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>the download's file</source>
        <translation>下载的文件</translation>
    </message>
    <message>
        <source>the hook was written</source>
        <translation>钩子已被写入</translation>
    </message>
    <message>
        <source>the launcher</source>
        <translation>启动器</translation>
    </message>
    <message>
        <source>the length of its body is in doubt</source>
        <translation>其正文长度不明确</translation>
    </message>
    <message>
        <source>the manifest of %1</source>
        <translation>%1 的清单</translation>
    </message>
    <message>
        <source>the name of a limit, such as “memory”</source>
        <translation>限额的名称，例如“memory”</translation>
    </message>
    <message>
        <source>the pins as they were exported</source>
        <translation>导出时原样的固定定义</translation>
    </message>
    <message>
        <source>the privileged helper</source>
        <translation>特权助手</translation>
    </message>
    <message>
        <source>the repository's host</source>
        <translation>仓库所在的主机</translation>
    </message>
    <message>
        <source>the sandbox uses that path itself.</source>
        <translation>沙箱自身要使用该路径。</translation>
    </message>
    <message>
        <source>their digest differs.</source>
        <translation>其摘要不同。</translation>
    </message>
    <message>
        <source>their folder is gone.</source>
        <translation>其文件夹已丢失。</translation>
    </message>
    <message>
        <source>there is more after the end</source>
        <translation>结尾之后还有内容</translation>
    </message>
    <message>
        <source>there is too little room for it</source>
        <translation>空间不足</translation>
    </message>
    <message>
        <source>through it a tool could reach other programs and devices.</source>
        <translation>工具可借此访问其他程序和设备。</translation>
    </message>
    <message>
        <source>timers in the supervisor</source>
        <translation>监管进程中的计时器</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>true or left out, where “signers” are listed</source>
        <translation>true 或省略（当列出了“signers”时）</translation>
    </message>
    <message>
        <source>user, PID, IPC, UTS and cgroup namespaces</source>
        <translation>用户、PID、IPC、UTS 和 cgroup 命名空间</translation>
    </message>
    <message>
        <source>v2, in a delegated subtree</source>
        <translation>v2，位于委派的子树中</translation>
    </message>
    <message>
        <source>v2, in a scope from the privileged helper</source>
        <translation>v2，位于特权助手提供的 scope 中</translation>
    </message>
    <message>
        <source>v2, in a scope of the user's systemd</source>
        <translation>v2，位于用户 systemd 的 scope 中</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>what it is copied from could not be read to its end</source>
        <translation>无法完整读取复制来源</translation>
    </message>
    <message>
        <source>works: on its kernel a file and a new process were refused, until they were granted</source>
        <translation>可用：在其内核上，文件和新进程在获授予前均被拒绝</translation>
    </message>
    <message>
        <source>yarn did not name its registry.</source>
        <translation>yarn 未给出其注册中心。</translation>
    </message>
    <message>
        <source>“%1” asks before each call.</source>
        <translation>每次调用“%1”前都会询问。</translation>
    </message>
    <message>
        <source>“%1” asks for:</source>
        <translation>“%1”请求：</translation>
    </message>
    <message>
        <source>“%1” can send data out, and the client has used private data (%2) and strangers' text (%3).</source>
        <translation>“%1”可向外发送数据，而客户端已使用私有数据（%2）和陌生人的文本（%3）。</translation>
    </message>
    <message>
        <source>“%1” cannot be held to what it names.</source>
        <translation>“%1”无法限定在其指定的范围内。</translation>
    </message>
    <message>
        <source>“%1” cannot be part of a git source.</source>
        <translation>“%1”不能作为 git 来源的一部分。</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a tool.</source>
        <translation>“%1”不能用作工具的名称。</translation>
    </message>
    <message>
        <source>“%1” could not be checked. %2</source>
        <translation>无法检查“%1”。%2</translation>
    </message>
    <message>
        <source>“%1” did not ask to open a page.</source>
        <translation>“%1”没有请求打开页面。</translation>
    </message>
    <message>
        <source>“%1” did something that you should look at.</source>
        <translation>“%1”做了一些您应当查看的操作。</translation>
    </message>
    <message>
        <source>“%1” does not map a name to an address.</source>
        <translation>“%1”未将名称映射到地址。</translation>
    </message>
    <message>
        <source>“%1” does not name a package on a hub.</source>
        <translation>“%1”不表示 Hub 上的软件包。</translation>
    </message>
    <message>
        <source>“%1” does not name hosts that can be connected to.</source>
        <translation>“%1”不表示可连接的主机。</translation>
    </message>
    <message>
        <source>“%1” does not set a limit.</source>
        <translation>“%1”未设定任何限额。</translation>
    </message>
    <message>
        <source>“%1” does not set one of the tool's settings.</source>
        <translation>“%1”未设定该工具的任何设置。</translation>
    </message>
    <message>
        <source>“%1” failed before its log-in was done.</source>
        <translation>“%1”在登录完成前失败了。</translation>
    </message>
    <message>
        <source>“%1” falls under the rule %2.</source>
        <translation>“%1”符合规则 %2。</translation>
    </message>
    <message>
        <source>“%1” gets its settings from its entry in %2, and they hold a token or depend on that client or folder.</source>
        <translation>“%1”的设置来自其在 %2 中的条目，这些设置含有令牌，或依赖于该客户端或文件夹。</translation>
    </message>
    <message>
        <source>“%1” got further, and asks for more.</source>
        <translation>“%1”得以继续，并请求更多权限。</translation>
    </message>
    <message>
        <source>“%1” has been removed.</source>
        <translation>“%1”已被移除。</translation>
    </message>
    <message>
        <source>“%1” has changed in %2, and runs without a sandbox.</source>
        <translation>%2 中的“%1”已更改，且在沙箱之外运行。</translation>
    </message>
    <message>
        <source>“%1” has no earlier version to return to.</source>
        <translation>“%1”没有可回退的早期版本。</translation>
    </message>
    <message>
        <source>“%1” has no meaning here.</source>
        <translation>“%1”在此处没有意义。</translation>
    </message>
    <message>
        <source>“%1” has no member “%2”. Check the spelling.</source>
        <translation>“%1”没有字段“%2”。请检查拼写。</translation>
    </message>
    <message>
        <source>“%1” has no secret “%2”.</source>
        <translation>“%1”没有机密“%2”。</translation>
    </message>
    <message>
        <source>“%1” has no unit.</source>
        <translation>“%1”缺少单位。</translation>
    </message>
    <message>
        <source>“%1” has not been approved here, as it is written now, so it was not started.</source>
        <translation>“%1”当前的写法尚未在本机获得批准，因此未启动。</translation>
    </message>
    <message>
        <source>“%1” has not been approved.</source>
        <translation>“%1”尚未获得批准。</translation>
    </message>
    <message>
        <source>“%1” has printed nothing beside its answers.</source>
        <translation>“%1”在回答之外没有打印任何内容。</translation>
    </message>
    <message>
        <source>“%1” has the wrong form.</source>
        <translation>“%1”的格式不正确。</translation>
    </message>
    <message>
        <source>“%1” has to match one of: %2.</source>
        <translation>“%1”必须匹配以下之一：%2。</translation>
    </message>
    <message>
        <source>“%1” in %2</source>
        <translation>%2 中的“%1”</translation>
    </message>
    <message>
        <source>“%1” in %2 is no longer protected.</source>
        <translation>%2 中的“%1”不再受保护。</translation>
    </message>
    <message>
        <source>“%1” in %2 is written in a way that Glovebox cannot edit safely.</source>
        <translation>Glovebox 无法安全编辑 %2 中“%1”的这种写法。</translation>
    </message>
    <message>
        <source>“%1” is a linked folder, which has no digest to verify.</source>
        <translation>“%1”是链接的文件夹，没有可验证的摘要。</translation>
    </message>
    <message>
        <source>“%1” is a new secret.</source>
        <translation>“%1”是新的机密。</translation>
    </message>
    <message>
        <source>“%1” is a secret. %2
Your shell may remember it, which “glovebox secret set” avoids.</source>
        <translation>“%1”是机密。%2
您的 shell 可能会记住它，使用“glovebox secret set”可避免这一点。</translation>
    </message>
    <message>
        <source>“%1” is at %2 again.</source>
        <translation>“%1”已回到 %2。</translation>
    </message>
    <message>
        <source>“%1” is disabled.</source>
        <translation>“%1”已停用。</translation>
    </message>
    <message>
        <source>“%1” is empty or holds invisible characters, so “%2” cannot take it.</source>
        <translation>“%1”为空或含有不可见字符，因此不能用于“%2”。</translation>
    </message>
    <message>
        <source>“%1” is enabled.</source>
        <translation>“%1”已启用。</translation>
    </message>
    <message>
        <source>“%1” is in quarantine</source>
        <translation>“%1”已被隔离</translation>
    </message>
    <message>
        <source>“%1” is in quarantine.</source>
        <translation>“%1”已被隔离。</translation>
    </message>
    <message>
        <source>“%1” is installed again, with its data, secrets and permissions.</source>
        <translation>“%1”已重新安装，其数据、机密和权限均已还原。</translation>
    </message>
    <message>
        <source>“%1” is left out.</source>
        <translation>“%1”已略去。</translation>
    </message>
    <message>
        <source>“%1” is linked to %2, which is not there.</source>
        <translation>“%1”链接到 %2，但该位置不存在。</translation>
    </message>
    <message>
        <source>“%1” is logged in, for all of your clients.</source>
        <translation>“%1”已登录，对您的所有客户端生效。</translation>
    </message>
    <message>
        <source>“%1” is logged out.</source>
        <translation>“%1”已退出登录。</translation>
    </message>
    <message>
        <source>“%1” is neither a file, a folder nor a package.</source>
        <translation>“%1”不是文件、文件夹或软件包。</translation>
    </message>
    <message>
        <source>“%1” is neither one of the tool's settings nor the name of a variable.</source>
        <translation>“%1”既不是该工具的设置，也不是变量名。</translation>
    </message>
    <message>
        <source>“%1” is new in %2, and runs without a sandbox.</source>
        <translation>“%1”是 %2 中的新条目，且在沙箱之外运行。</translation>
    </message>
    <message>
        <source>“%1” is new or has changed since the tool was approved, so Glovebox withholds it.</source>
        <translation>“%1”是工具获批后新增或更改的，因此被 Glovebox 暂扣。</translation>
    </message>
    <message>
        <source>“%1” is no remote server.</source>
        <translation>“%1”不是远程服务器。</translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation>“%1”不是命令。</translation>
    </message>
    <message>
        <source>“%1” is not a date.</source>
        <translation>“%1”不是日期。</translation>
    </message>
    <message>
        <source>“%1” is not a function and its rule.</source>
        <translation>“%1”不是函数及其规则。</translation>
    </message>
    <message>
        <source>“%1” is not a gap that can be accepted.</source>
        <translation>“%1”不是可接受的缺口。</translation>
    </message>
    <message>
        <source>“%1” is not a host's name or address.</source>
        <translation>“%1”不是主机名或地址。</translation>
    </message>
    <message>
        <source>“%1” is not a kind of isolation.</source>
        <translation>“%1”不是一种隔离方式。</translation>
    </message>
    <message>
        <source>“%1” is not a length of time.</source>
        <translation>“%1”不是有效的时长。</translation>
    </message>
    <message>
        <source>“%1” is not a mount.</source>
        <translation>“%1”不是有效的挂载。</translation>
    </message>
    <message>
        <source>“%1” is not a percentage.</source>
        <translation>“%1”不是百分比。</translation>
    </message>
    <message>
        <source>“%1” is not a place in an image.</source>
        <translation>“%1”不是镜像中的位置。</translation>
    </message>
    <message>
        <source>“%1” is not a port.</source>
        <translation>“%1”不是端口。</translation>
    </message>
    <message>
        <source>“%1” is not a rule for arguments.</source>
        <translation>“%1”不是参数规则。</translation>
    </message>
    <message>
        <source>“%1” is not a rule for requests.</source>
        <translation>“%1”不是请求规则。</translation>
    </message>
    <message>
        <source>“%1” is not a size.</source>
        <translation>“%1”不是有效的大小。</translation>
    </message>
    <message>
        <source>“%1” is not a time.</source>
        <translation>“%1”不是有效的时间。</translation>
    </message>
    <message>
        <source>“%1” is not a version of Python.</source>
        <translation>“%1”不是 Python 版本。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>“%1” is not a whole path.</source>
        <translation>“%1”不是完整路径。</translation>
    </message>
    <message>
        <source>“%1” is not an age for releases.</source>
        <translation>“%1”不是有效的版本发布时长。</translation>
    </message>
    <message>
        <source>“%1” is not an https address.</source>
        <translation>“%1”不是 https 地址。</translation>
    </message>
    <message>
        <source>“%1” is not an image in a registry, so no cluster could run it.</source>
        <translation>“%1”不是注册表中的镜像，因此集群无法运行它。</translation>
    </message>
    <message>
        <source>“%1” is not an option here.</source>
        <translation>“%1”不是此处可用的选项。</translation>
    </message>
    <message>
        <source>“%1” is not granted, so nothing was revoked.</source>
        <translation>“%1”并未授予，因此未撤销任何权限。</translation>
    </message>
    <message>
        <source>“%1” is not known here.</source>
        <translation>此处无法识别“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not something to do with a secret, with these options.</source>
        <translation>在这些选项下，不能对机密执行“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a Python package.</source>
        <translation>“%1”不是 Python 软件包的名称。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a server in the MCP Registry.</source>
        <translation>“%1”不是 MCP 注册中心中的服务器名称。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a variable.</source>
        <translation>“%1”不是变量名。</translation>
    </message>
    <message>
        <source>“%1” is not the name of an image.</source>
        <translation>“%1”不是镜像名称。</translation>
    </message>
    <message>
        <source>“%1” is not the name of an npm package.</source>
        <translation>“%1”不是 npm 软件包的名称。</translation>
    </message>
    <message>
        <source>“%1” is of another type, so the rule %2 applies.</source>
        <translation>“%1”属于其他类型，因此适用规则 %2。</translation>
    </message>
    <message>
        <source>“%1” is off.</source>
        <translation>“%1”已关闭。</translation>
    </message>
    <message>
        <source>“%1” is only %2, and its client's entry says what that is to run.</source>
        <translation>“%1”只是 %2，它要运行什么由其客户端的条目指定。</translation>
    </message>
    <message>
        <source>“%1” is still answering a call, so its data cannot be copied yet.</source>
        <translation>“%1”仍在响应调用，因此暂时无法复制它的数据。</translation>
    </message>
    <message>
        <source>“%1” is stopped, and will not start until “glovebox release %1”.</source>
        <translation>“%1”已停止，执行“glovebox release %1”后才能再启动。</translation>
    </message>
    <message>
        <source>“%1” is stopped, and will not start.</source>
        <translation>“%1”已停止，且不会再启动。</translation>
    </message>
    <message>
        <source>“%1” is switched off for this client.</source>
        <translation>“%1”已对此客户端关闭。</translation>
    </message>
    <message>
        <source>“%1” is up to date, at %2.</source>
        <translation>“%1”已是最新版本 %2。</translation>
    </message>
    <message>
        <source>“%1” is waiting for your answer.</source>
        <translation>“%1”正在等待您答复。</translation>
    </message>
    <message>
        <source>“%1” is written with a YAML anchor, alias or tag, so an edit could change other values.</source>
        <translation>“%1”使用了 YAML 锚点、别名或标签，因此编辑它可能会改变其他值。</translation>
    </message>
    <message>
        <source>“%1” must be %2.</source>
        <translation>“%1”必须是%2。</translation>
    </message>
    <message>
        <source>“%1” needs its setting “%2”.</source>
        <translation>“%1”需要其设置“%2”。</translation>
    </message>
    <message>
        <source>“%1” needs the user to log in.</source>
        <translation>“%1”需要用户登录。</translation>
    </message>
    <message>
        <source>“%1” now describes itself differently. Clients neither see nor use these:</source>
        <translation>“%1”的自我描述已改变。客户端看不到也无法使用以下内容：</translation>
    </message>
    <message>
        <source>“%1” now runs on %2, as %3 is gone.</source>
        <translation>由于 %3 已不存在，“%1”现在使用 %2 运行。</translation>
    </message>
    <message>
        <source>“%1” now runs on %2.</source>
        <translation>“%1”现在使用 %2 运行。</translation>
    </message>
    <message>
        <source>“%1” raised an alert</source>
        <translation>“%1”触发了警报</translation>
    </message>
    <message>
        <source>“%1” ran on %2, which is gone.</source>
        <translation>“%1”原先使用 %2 运行，但后者已不存在。</translation>
    </message>
    <message>
        <source>“%1” runs on %2, which is no longer at %3.</source>
        <translation>“%1”使用 %2 运行，但它已不在 %3。</translation>
    </message>
    <message>
        <source>“%1” stays closed.</source>
        <translation>“%1”保持关闭。</translation>
    </message>
    <message>
        <source>“%1” wants to connect to</source>
        <translation>“%1”想要连接到</translation>
    </message>
    <message>
        <source>“%1” wants to open %2</source>
        <translation>“%1”想打开 %2</translation>
    </message>
    <message>
        <source>“%1” wants to open %2
Open it?</source>
        <translation>“%1”想打开 %2
要打开吗？</translation>
    </message>
    <message>
        <source>“%1” wants to open a page of</source>
        <translation>“%1”想打开以下网站的页面：</translation>
    </message>
    <message>
        <source>“%1” was not logged in.</source>
        <translation>“%1”原本就未登录。</translation>
    </message>
    <message>
        <source>“%1” was not started, because its secret “%2” could not be read. %3</source>
        <translation>“%1”未启动，因为无法读取其机密“%2”。%3</translation>
    </message>
    <message>
        <source>“%1” was refused files in</source>
        <translation>“%1”被拒绝访问以下位置的文件</translation>
    </message>
    <message>
        <source>“%1” was refused files. If you allow it, it could:</source>
        <translation>“%1”访问文件时被拒绝。如果您允许，它将可以：</translation>
    </message>
    <message>
        <source>“%1” was updated in the meantime.</source>
        <translation>“%1”在此期间已被更新。</translation>
    </message>
    <message>
        <source>“%1” was updated or approved in the meantime.</source>
        <translation>“%1”在此期间已被更新或批准。</translation>
    </message>
    <message>
        <source>“%1”, for %2, wants to connect to %3</source>
        <translation>“%1”（供 %2 使用）想连接到 %3</translation>
    </message>
    <message>
        <source>“%1”, from %2</source>
        <translation>“%1”，来自 %2</translation>
    </message>
    <message>
        <source>“%1”: %2 Allow this?</source>
        <translation>“%1”：%2要允许吗？</translation>
    </message>
    <message>
        <source>“%1”: %2 → %3</source>
        <translation>“%1”：%2 → %3</translation>
    </message>
    <message>
        <source>“ask” or “announce”</source>
        <translation>“ask”或“announce”</translation>
    </message>
    <message>
        <source>“audit %1” is not a command.</source>
        <translation>“audit %1”不是命令。</translation>
    </message>
    <message>
        <source>“glovebox %1--help” shows how it is used.</source>
        <translation>“glovebox %1--help”可显示用法。</translation>
    </message>
    <message>
        <source>“glovebox audit --help” shows how it is used.</source>
        <translation>“glovebox audit --help”可显示用法。</translation>
    </message>
    <message>
        <source>“glovebox audit export RUN” gathers the evidence. “glovebox release NAME” closes a tool's incidents.</source>
        <translation>“glovebox audit export RUN”可收集证据。“glovebox release NAME”可关闭工具的安全事件。</translation>
    </message>
    <message>
        <source>“glovebox audit” shows each event's run.</source>
        <translation>“glovebox audit”可显示每个事件所属的运行。</translation>
    </message>
    <message>
        <source>“glovebox changes %1” lists earlier ones too.</source>
        <translation>“glovebox changes %1”还会列出更早的更改。</translation>
    </message>
    <message>
        <source>“glovebox changes %1” lists what is recorded.</source>
        <translation>“glovebox changes %1”会列出已记录的内容。</translation>
    </message>
    <message>
        <source>“glovebox clients backups” lists them.</source>
        <translation>“glovebox clients backups”可列出这些备份。</translation>
    </message>
    <message>
        <source>“glovebox clients” cannot “%1”.</source>
        <translation>“glovebox clients”不支持“%1”。</translation>
    </message>
    <message>
        <source>“glovebox clients” lists them.</source>
        <translation>“glovebox clients”可列出它们。</translation>
    </message>
    <message>
        <source>“glovebox doctor --fix” sets this right for all tools. For this one alone:</source>
        <translation>“glovebox doctor --fix”可为所有工具修正此问题。若只针对此工具：</translation>
    </message>
    <message>
        <source>“glovebox info %1” lists those that it has.</source>
        <translation>“glovebox info %1”可列出它拥有的机密。</translation>
    </message>
    <message>
        <source>“glovebox info” lists a tool's rules.</source>
        <translation>“glovebox info”会列出工具的规则。</translation>
    </message>
    <message>
        <source>“glovebox info” shows what the tool has.</source>
        <translation>“glovebox info”可显示该工具拥有的权限。</translation>
    </message>
    <message>
        <source>“glovebox inspect %1” shows what it has.</source>
        <translation>“glovebox inspect %1”可显示它提供的内容。</translation>
    </message>
    <message>
        <source>“glovebox logs %1” shows what it printed.</source>
        <translation>“glovebox logs %1”可显示它的输出。</translation>
    </message>
    <message>
        <source>“glovebox policy” shows the rules, and whom to ask.</source>
        <translation>“glovebox policy”会显示规则以及该询问谁。</translation>
    </message>
    <message>
        <source>“glovebox ps” lists the runs.</source>
        <translation>“glovebox ps”可列出各次运行。</translation>
    </message>
    <message>
        <source>“glovebox resume” lets tools start again.</source>
        <translation>“glovebox resume”可让工具再次启动。</translation>
    </message>
    <message>
        <source>“glovebox search builtin” lists those that it has.</source>
        <translation>“glovebox search builtin”可列出内置的服务器。</translation>
    </message>
    <message>
        <source>“glovebox trash” lists what it has.</source>
        <translation>“glovebox trash”可列出其中的内容。</translation>
    </message>
    <message>
        <source>“gvisor” or “native”</source>
        <translation>“gvisor”或“native”</translation>
    </message>
    <message>
        <source>“{” was expected</source>
        <translation>此处应为“{”</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>…另有 %n 条</numerusform>
        </translation>
    </message>
    <message>
        <source>… and more. “glovebox call” prints all of a function's result.</source>
        <translation>…还有更多。“glovebox call”可输出函数的完整结果。</translation>
    </message>
    <message>
        <source>▼ call    ✕ refusal    ● throttled    - - limit</source>
        <translation>▼ 调用    ✕ 拒绝    ● 限速    - - 限额</translation>
    </message>
</context>
</TS>
