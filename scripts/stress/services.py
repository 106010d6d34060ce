"""What a trial finds on its loopback: a registry of images, and a remote server with its authorization server."""

import gzip
import hashlib
import io
import json
import platform
import tarfile
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

OCI = "application/vnd.oci.image."
# It follows the authorization server's redirect, as a browser does for a user who has agreed.
BROWSER = 'python3 -I -c "import sys, urllib.request; urllib.request.urlopen(sys.argv[1])"'


def digest_of(data: bytes) -> str:
    return "sha256:" + hashlib.sha256(data).hexdigest()


def layer_of(names: list[str]) -> bytes:
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w") as tar:
        for name in names:
            entry = tarfile.TarInfo(name)
            entry.size, entry.mode = len(name), 0o755
            tar.addfile(entry, io.BytesIO(name.encode()))
    return buffer.getvalue()


class Services(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.site = f"http://{self.host}"
        self.files: dict[str, bytes] = {}
        self.account = "first"  # Whose token the next log-in gets.
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def offer_image(self, name: str, files: int) -> str:
        """Returns its source."""

        def offer(data: bytes, kind: str) -> dict[str, object]:
            self.files[f"/v2/{name}/blobs/{digest_of(data)}"] = data
            return {"mediaType": OCI + kind, "digest": digest_of(data), "size": len(data)}

        layers = [layer_of(["server"]), layer_of([f"share/{number // 100}/{number}" for number in range(files)])]
        config = {
            "os": "linux", "architecture": {"x86_64": "amd64", "aarch64": "arm64"}[platform.machine()],
            "config": {"Cmd": ["/server"]}, "rootfs": {"type": "layers", "diff_ids": [digest_of(layer) for layer in layers]},
        }
        self.files[f"/v2/{name}/manifests/latest"] = json.dumps({
            "schemaVersion": 2, "mediaType": OCI + "manifest.v1+json", "config": offer(json.dumps(config).encode(), "config.v1+json"),
            "layers": [offer(gzip.compress(layer, mtime=0), "layer.v1.tar+gzip") for layer in layers],
        }).encode()
        return f"oci:{self.host}/{name}"


class Handler(BaseHTTPRequestHandler):
    server: Services

    def handle(self) -> None:
        # Its clients are killed.
        with suppress(ConnectionError, json.JSONDecodeError):
            super().handle()

    def answer(self, status: int, body: object = b"", headers: dict[str, str] | None = None) -> None:
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": str(len(data)), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def do_GET(self) -> None:
        site, url = self.server.site, urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        if url.path in self.server.files:
            self.answer(200, self.server.files[url.path])
        elif url.path.startswith("/.well-known/oauth-protected-resource"):
            self.answer(200, {"resource": f"{site}/mcp", "authorization_servers": [site]})
        elif url.path == "/.well-known/oauth-authorization-server":
            endpoints = {f"{name}_endpoint": f"{site}/{name}" for name in ("authorization", "token", "registration")}
            self.answer(200, {"issuer": site, "response_types_supported": ["code"], "code_challenge_methods_supported": ["S256"], **endpoints})
        elif url.path == "/authorization":
            self.answer(302, headers={"Location": f"{query['redirect_uri']}?{urlencode({'code': 'agreed', 'state': query['state']})}"})
        else:
            self.answer(405 if url.path == "/mcp" else 404)

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path == "/registration":
            self.answer(201, {**json.loads(body), "client_id": "stress"})
        elif self.path == "/token":
            self.answer(200, {"access_token": f"a-token-of-{self.server.account}", "token_type": "Bearer", "expires_in": 3600})
        elif account := self.headers.get("Authorization", "").partition("a-token-of-")[2]:
            self.serve_mcp(json.loads(body), account)
        else:
            self.answer(401, headers={"WWW-Authenticate": "Bearer"})

    def serve_mcp(self, message: dict[str, object], account: str) -> None:
        results: dict[object, object] = {
            "initialize": {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "far", "version": "1"}},
            "tools/list": {"tools": [{"name": "who", "inputSchema": {"type": "object"}}]},
            "tools/call": {"content": [{"type": "text", "text": account}]},
        }
        if "id" not in message:
            self.answer(202)
        elif message["method"] in results:
            self.answer(200, {"jsonrpc": "2.0", "id": message["id"], "result": results[message["method"]]})
        else:
            self.answer(200, {"jsonrpc": "2.0", "id": message["id"], "error": {"code": -32601, "message": "No"}})

    def log_message(self, format: str, *args: object) -> None:
        pass
