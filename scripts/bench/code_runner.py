"""What the code runner adds to a trivial program."""

import shutil
import subprocess
import time
from statistics import median

from contenders import Stage, finish
from figures import Target, show
from servers import next_result, send

PROGRAMS = {"python": ("python3", "print(1)"), "javascript": ("node", "console.log(1)")}


def code_runner(stage: Stage) -> list[Target]:
    install = [stage.glovebox, "install", "builtin:code-runner", "--yes"]
    subprocess.run(install, env=stage.environment, check=True, capture_output=True)
    runner = stage.start([stage.glovebox, "run", "code-runner"])

    def bare(interpreter: str, code: str) -> str:
        program = shutil.which(interpreter, path=stage.environment["PATH"]) or interpreter
        return subprocess.run([program, "-"], input=code, env=stage.environment, capture_output=True, text=True, check=True).stdout

    def called(language: str, code: str) -> str:
        call = {"name": "execute_code", "arguments": {"language": language, "code": code}}
        send(runner, {"id": 1, "method": "tools/call", "params": call})
        return str(next_result(runner)["structuredContent"]["stdout"])

    targets = []
    for language, (interpreter, code) in PROGRAMS.items():
        times: dict[str, list[float]] = {"bare": [], "runner": []}
        for _ in range(30):
            for name, each in times.items():
                time.sleep(0.02)  # The last workspace is being wiped.
                begun = time.perf_counter()
                printed = bare(interpreter, code) if name == "bare" else called(language, code)
                each.append(1000 * (time.perf_counter() - begun))
                if printed != "1\n":
                    raise RuntimeError(f"{name} {language} printed {printed!r}")
        medians = {name: median(each) for name, each in times.items()}
        show(f"A trivial program in {language} (median of 30)", medians, "ms")
        targets.append(Target(f"ms that the code runner adds to {language}", medians["runner"] - medians["bare"], 25))
    finish(runner)
    return targets
