"""The broker's measurements. Both ends are on loopback, and every loop is bounded."""

import socket
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from contenders import BARE, GLOVEBOX, SRT, Stage
from figures import Target, show

BLOCK = bytes(1 << 20)
BLOCKS = 1024
MOST_OPEN = 1000

CONNECT = """
import socket, statistics, sys, time
times = []
for _ in range(300):
    begun = time.perf_counter()
    with socket.create_connection(("127.0.0.1", int(sys.argv[1]))) as s:
        s.sendall(b"?"); s.recv(1)
        times.append(time.perf_counter() - begun)
    time.sleep(0.002)
print(1e6 * statistics.median(times))
"""

HOLD = f"""
import socket, sys
held = [socket.create_connection(("127.0.0.1", int(sys.argv[1])), 30) for _ in range({MOST_OPEN})]
for s in held: s.sendall(b"?")
print(sum(s.recv(1) == b"!" for s in held))
"""


def answer(connection: socket.socket) -> None:
    with connection:
        if connection.recv(4096).startswith(b"GET"):
            connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n" % (BLOCKS * len(BLOCK)))
            for _ in range(BLOCKS):
                connection.sendall(BLOCK)
        else:
            connection.sendall(b"!")
            connection.recv(1)


@contextmanager
def server() -> Iterator[int]:
    def serve() -> None:
        try:
            while True:
                threading.Thread(target=answer, args=(listener.accept()[0],), daemon=True).start()
        except OSError:
            pass

    with socket.create_server(("127.0.0.1", 0), backlog=2 * MOST_OPEN) as listener:
        threading.Thread(target=serve, daemon=True).start()
        yield listener.getsockname()[1]


def medians_of(stage: Stage, commands: dict[str, list[str]], rounds: int) -> dict[str, float]:
    """Each command prints one number."""
    figures: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            ran = subprocess.run(command, env=stage.environment, cwd=stage.home, capture_output=True, check=True, timeout=120)
            figures[name].append(float(ran.stdout))
    return {name: median(each) for name, each in figures.items()}


def confined(stage: Stage, port: int, program: list[str]) -> list[str]:
    limits = ["--connection-rate", "10000", "--fds", "4096"]
    return [stage.glovebox, "exec", "--net", f"localhost:{port}", *limits, "--", *program]


def throughput(stage: Stage) -> list[Target]:
    with server() as port:
        # sandbox-runtime tells programs to bypass its proxy for localhost, where they then reach nothing.
        curl = ["curl", "-sSf", "--noproxy", "", "-o", "/dev/null", "-w", "%{speed_download}", f"http://127.0.0.1:{port}/"]
        commands = {BARE: curl, GLOVEBOX: confined(stage, port, curl), SRT: stage.sandbox_runtime(["127.0.0.1"], curl)}
        speeds = {name: speed / 1e9 for name, speed in medians_of(stage, commands, 3).items()}
    show("A download of 1 GiB by curl (median of 3)", speeds, "GB/s")
    return [Target("throughput, to sandbox-runtime's", speeds[GLOVEBOX] / speeds[SRT], 4, at_least=True)]


def connections(stage: Stage) -> list[Target]:
    with server() as port:
        connect = ["/usr/bin/python3", "-c", CONNECT, str(port)]
        times = medians_of(stage, {BARE: connect, GLOVEBOX: confined(stage, port, connect)}, 3)
        held = medians_of(stage, {GLOVEBOX: confined(stage, port, ["/usr/bin/python3", "-c", HOLD, str(port)])}, 1)
    show("From connecting to the first byte back (median of 3 times 300)", times, "µs")
    return [
        Target("milliseconds added to a connection", (times[GLOVEBOX] - times[BARE]) / 1000, 1),
        Target("connections open at once that answered", held[GLOVEBOX], MOST_OPEN, at_least=True),
    ]
