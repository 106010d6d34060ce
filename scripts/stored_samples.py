"""Has a build write a sample of each stored format: stored_samples.py BUILD_FOLDER NEW_FOLDER

It works in namespaces of its own, so the samples name no folder but /tmp/home and /tmp/build.
"""

import json
import socket
import subprocess
import sys
import tarfile
import tempfile
import threading
import time
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import IO

from stress.isolation import BUILD, HOME, isolated

STATE, CLIENT_FILE = HOME / ".local/share/glovebox", HOME / "mcp.json"
GLOVEBOX = str(BUILD / "bin/glovebox")
ENVIRONMENT = {"HOME": str(HOME), "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8", "GLOVEBOX_REGISTRY": "none", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
INITIALIZE = b'{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{}}}\n'

SERVER = r"""#!/bin/sh
echo "Starting." >&2
while read -r line; do
    id=${line#*\"id\":}
    case $line in
    *'"initialize"'*) reply='"result":{"protocolVersion":"2025-06-18","capabilities":{"tools":{}}}' ;;
    *'"tools/list"'*) reply='"result":{"tools":[{"name":"say"},{"name":"send","description":"Version '$1'"},{"name":"drop"}]}' ;;
    *zoe@example.com*) reply='"result":{"content":[{"type":"text","text":"That is Zoe."}]}' ;;
    *'"address"'*) reply='"result":{"content":[{"type":"text","text":"zoe@example.com"}]}' ;;
    *'"tools/call"'*) reply='"result":{"content":[{"type":"text","text":"'"$1 $2 ${API_TOKEN#sample-}"'"}]}' ;;
    *'"id":'*) reply='"error":{"code":-32601,"message":"No such method"}' ;;
    *) continue ;;
    esac
    printf '{"jsonrpc":"2.0","id":%s,%s}\n' "${id%%[,\}]*}" "$reply"
done
"""


def glovebox(line: str, given: str = "") -> None:
    subprocess.run([GLOVEBOX, *line.split()], input=given, text=True, stdout=subprocess.DEVNULL, env=ENVIRONMENT, cwd=HOME, check=True)


def wait_for(condition: Callable[[], bool]) -> None:
    while not condition():
        time.sleep(0.02)


def bundle(version: str) -> Path:
    folder = HOME / "notes"
    folder.mkdir(exist_ok=True)
    (folder / "server").write_text(SERVER)
    config = {"command": "sh", "args": ["${__dirname}/server", version, "${user_config.greeting}"]}
    (folder / "manifest.json").write_text(json.dumps({
        "manifest_version": "0.3", "name": "notes", "version": version,
        "server": {"type": "binary", "entry_point": "server", "mcp_config": config},
        "user_config": {"greeting": {"type": "string", "title": "Greeting", "description": "What it says"}},
    }) + "\n")
    return folder


def write_tool() -> None:
    (HOME / "Documents").mkdir()
    glovebox(f"install {bundle('1')} --yes --set greeting=hello")
    glovebox(f"grant notes --read {HOME}/Documents --net api.example.com --memory 256M")
    glovebox("call notes say")


def write_history() -> None:
    glovebox("settings --keep-for none --record-arguments notes --notifications off --default cpu=50%")
    glovebox(f"install {bundle('1')} --name erased")
    glovebox("secret set erased API_TOKEN", "sample-removed-token")
    glovebox("remove erased")
    glovebox("audit erase --tool erased")
    glovebox(f"update notes {bundle('2')} --yes")
    glovebox(f"grant notes --project {HOME}/Documents --net project.example.com")
    glovebox("secret set notes API_TOKEN", "sample-token")
    glovebox("configure notes --personal-data restore --function drop=off --idle-stop 5m")
    glovebox('call notes say --args {"of":"address"}')


def write_changes() -> None:
    (HOME / "Documents/letter").write_text("Dear Zoe\n")
    subprocess.run([GLOVEBOX, "exec", "--write", "Documents", "--", "sh", "-c", "echo Dear Sam > Documents/letter"], env=ENVIRONMENT, cwd=HOME, check=True)


def write_client() -> None:
    (HOME / "notes/server").chmod(0o700)
    entry = {"command": str(HOME / "notes/server"), "args": ["3", "hi"], "env": {"API_TOKEN": "sample-entry-token"}}
    CLIENT_FILE.write_text(json.dumps({"mcpServers": {"mail": entry}}, indent=2) + "\n")
    glovebox(f"clients protect --yes --config {CLIENT_FILE}")
    glovebox(" ".join(json.loads(CLIENT_FILE.read_text())["mcpServers"]["mail"]["args"]), INITIALIZE.decode())
    glovebox("quarantine mail")


class Registry(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"servers": [{"server": {"name": "com.example/weather", "version": "4", "description": "Forecasts"}}]}).encode())


def write_connections() -> None:
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 5140))
        glovebox("settings --forward tcp://127.0.0.1:5140")
        glovebox("settings --forward none")
        wait_for((STATE / "forwarding.json").exists)
    with HTTPServer(("127.0.0.1", 8080), Registry) as registry:
        threading.Thread(target=registry.handle_request).start()
        glovebox("sources --registry http://127.0.0.1:8080 --hub https://hub.example.com --hub-token", "sample-hub-token")
        glovebox("search weather")
    glovebox("network --proxy http://proxy.example.com:3128 --no-proxy inside.example.com")


def write_unfinished() -> None:
    """These two files last only while their writers are at work."""
    notice = [str(BUILD / "libexec/glovebox/glovebox-notify"), "disabled:", str(STATE / "notices"), "notes", "It was refused a host."]
    with subprocess.Popen(notice, env=ENVIRONMENT) as notifier:
        wait_for((STATE / "notices/board.json").exists)
        notifier.kill()
    with subprocess.Popen([GLOVEBOX, "run", "notes"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=ENVIRONMENT, bufsize=0) as run:
        assert run.stdin and run.stdout
        run.stdin.write(INITIALIZE)
        run.stdout.readline()
        run.kill()


def write_samples(steps: list[Callable[[], None]], output: IO[bytes]) -> bool:
    for step in steps:
        step()
    with tarfile.open(fileobj=output, mode="w") as archive:
        for path in filter(Path.is_file, STATE.rglob("*")):
            archive.add(path, f"state/{path.relative_to(STATE)}")
        if CLIENT_FILE.exists():
            archive.add(CLIENT_FILE, CLIENT_FILE.name)
    output.flush()
    return True


def main(build: str, folder: str) -> int:
    steps = [write_tool, write_history, write_changes, write_client, write_connections, write_unfinished]
    Path(folder).mkdir(parents=True)
    with tempfile.TemporaryFile() as output:
        if not isolated(Path(build), lambda: write_samples(steps, output)):
            return 1
        output.seek(0)
        with tarfile.open(fileobj=output) as archive:
            for entry in archive:
                content, path = archive.extractfile(entry), Path(folder, entry.name)
                assert content
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content.read())
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
