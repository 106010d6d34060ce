"""An MCP client of `glovebox run`, which never waits for ever."""

import json
import os
import select
import subprocess
from contextlib import suppress
from typing import Any

from stress.rig import TIMEOUT_SECONDS, Fault, Rig, require

INITIALIZE = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "stress", "version": "1"}}


class Client:
    def __init__(self, rig: Rig, tool: str, patience: float = TIMEOUT_SECONDS) -> None:
        self.supervisor = rig.start([rig.glovebox, "run", tool])
        assert self.supervisor.stdin and self.supervisor.stdout
        self._input, self._output = self.supervisor.stdin, self.supervisor.stdout
        self._readable = select.poll()
        self._readable.register(self._output, select.POLLIN)
        self._patience = patience
        self._unread = b""
        self._requests = 0
        self.request("initialize", INITIALIZE)

    def send(self, message: dict[str, object]) -> None:
        # A run that has ended shows in its replies.
        with suppress(BrokenPipeError):
            os.write(self._input.fileno(), json.dumps({"jsonrpc": "2.0", **message}, separators=(",", ":")).encode() + b"\n")

    def request(self, method: str, params: object) -> int:
        self._requests += 1
        self.send({"id": self._requests, "method": method, "params": params})
        return self._requests

    def call(self, function: str = "who") -> int:
        return self.request("tools/call", {"name": function, "arguments": {"number": self._requests}})

    def cancel(self, request: int) -> None:
        self.send({"method": "notifications/cancelled", "params": {"requestId": request}})

    def reply(self) -> dict[str, Any]:
        """Empty at the end of the output."""
        while True:
            while b"\n" not in self._unread:
                require(self._readable.poll(1000 * self._patience), "A run neither answers nor ends.")
                if not (more := os.read(self._output.fileno(), 1 << 16)):
                    return {}
                self._unread += more
            line, _, self._unread = self._unread.partition(b"\n")
            if "id" in (message := json.loads(line)):
                return dict(message)

    def result(self) -> Any:
        reply = self.reply()
        require("result" in reply, f"A run did not answer: {reply}")
        return reply["result"]

    def opened(self) -> "Client":
        self.result()
        self.send({"method": "notifications/initialized"})
        return self

    def who(self) -> str:
        """The server's version, and when its process began."""
        self.call()
        return str(self.result()["content"][0]["text"])

    def hang_up(self) -> None:
        self._input.close()

    def status(self) -> int:
        """Waits for the supervisor's end, without giving it a reason for one."""
        try:
            return self.supervisor.wait(TIMEOUT_SECONDS)
        except subprocess.TimeoutExpired:
            raise Fault("A supervisor does not end.") from None
        finally:
            self._input.close()
            self._output.close()

    def leave(self) -> None:
        self.hang_up()
        status = self.status()
        require(status == 0, f"A run ended with {status}.")
