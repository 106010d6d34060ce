"""The trials' MCP server: server.py CANARY VERSION plain|stubborn

It cuts its messages up by hand, because importing json would double the cost of a start.
"""

import os
import sys
import time

INITIALIZE_RESULT = b'{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"stress","version":"1"}}'
FUNCTIONS = b'{"tools":[%s]}' % b",".join(b'{"name":"%s","inputSchema":{"type":"object"}}' % name for name in (b"who", b"fail", b"hang", b"write"))


def value_after(key: bytes, line: bytes) -> bytes:
    return line.partition(key)[2].partition(b",")[0].partition(b"}")[0]


def change_notes() -> bytes:
    """Each file in ~/notes gets one kind of change."""
    os.chdir(os.environ["HOME"] + "/notes")
    try:
        for number, name in enumerate(sorted(os.listdir())):
            if number % 5 == 0:
                os.remove(name)
            elif number % 5 == 1:
                os.rename(name, name + ".moved")
            else:
                written = name + ".new" if number % 5 == 2 else name
                with open(written, "a" if number % 5 == 3 else "w") as file:
                    file.write("changed")
                if written != name:
                    os.replace(written, name)
    except OSError:
        return b'"result":{"content":[],"isError":true}'
    return b'"result":{"content":[]}'


def serve(version: str) -> None:
    identity = b'{"content":[{"type":"text","text":"%s %d"}]}' % (version.encode(), time.time_ns())
    replies = {b'"initialize"': b'"result":' + INITIALIZE_RESULT, b'"tools/list"': b'"result":' + FUNCTIONS, b'"who"': b'"result":' + identity}
    for line in sys.stdin.buffer:
        method = value_after(b'"method":', line)
        asked = value_after(b'"name":', line) if method == b'"tools/call"' else method
        if (number := value_after(b'"id":', line)) and asked != b'"hang"':
            reply = change_notes() if asked == b'"write"' else replies.get(asked, b'"error":{"code":-32601,"message":"No"}')
            os.write(1, b'{"jsonrpc":"2.0","id":%s,%s}\n' % (number, reply))


def serve_stubbornly(version: str) -> None:
    """It has a child in another session, and nothing but SIGKILL ends either."""
    import signal

    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        signal.signal(number, signal.SIG_IGN)
    try:
        if os.fork() == 0:
            os.setsid()
        else:
            serve(version)
    finally:
        time.sleep(3600)


def main(canary: str, version: str, manner: str) -> None:
    # This succeeds only outside a sandbox.
    try:
        os.mkdir(canary)
    except OSError:
        pass
    (serve_stubbornly if manner == "stubborn" else serve)(version)


if __name__ == "__main__":
    main(*sys.argv[1:])
