"""Gives a trial namespaces of its own, so that it sees only what it started and leaves nothing whatever goes wrong."""

import ctypes
import fcntl
import os
import resource
import signal
import socket
import struct
import sys
import traceback
from collections.abc import Callable
from pathlib import Path

BUILD, HOME = Path("/tmp/build"), Path("/tmp/home")
MOST_SECONDS, MOST_PROCESSES, MOST_DATA_BYTES = 400, 8000, 2 << 30
MOST_DISK = "size=256m,nr_inodes=100k"

NOBODY = 65534
NEW_MOUNTS, NEW_IPC, NEW_USERS, NEW_PROCESSES, NEW_NETWORK = 0x20000, 0x8000000, 0x10000000, 0x20000000, 0x40000000
MS_NOSUID_NODEV_NOEXEC, MS_REMOUNT, MS_BIND, MS_REC, MS_PRIVATE = 0xE, 0x20, 0x1000, 0x4000, 0x40000
PR_SET_PDEATHSIG, PR_SET_DUMPABLE = 1, 4
SIOCSIFFLAGS, IFF_UP = 0x8914, 1

libc = ctypes.CDLL(None, use_errno=True)


def system_call(name: str, *arguments: object) -> None:
    if getattr(libc, name)(*arguments) != 0:
        raise OSError(ctypes.get_errno(), f"{name}{arguments}: {os.strerror(ctypes.get_errno())}")


def mount(source: str, target: Path, flags: int = 0, options: str = "") -> None:
    """`source` is a folder to bind, or a type of file system."""
    system_call("mount", source.encode(), bytes(target), source.encode(), ctypes.c_ulong(flags), options.encode())


def resize_home(options: str = MOST_DISK) -> None:
    mount("tmpfs", HOME, MS_REMOUNT, options)


def enter_namespaces() -> None:
    """The user keeps their number in there, so the programs that a trial starts have no capabilities."""
    if os.geteuid() == 0:
        os.setgroups([])
        os.setgid(NOBODY)
        os.setuid(NOBODY)
        system_call("prctl", PR_SET_DUMPABLE, 1)
    user, group = os.geteuid(), os.getegid()
    system_call("unshare", NEW_USERS | NEW_MOUNTS | NEW_PROCESSES | NEW_NETWORK | NEW_IPC)
    for name, text in {"setgroups": "deny", "uid_map": f"{user} {user} 1", "gid_map": f"{group} {group} 1"}.items():
        Path("/proc/self", name).write_text(text)


def furnish() -> None:
    mount("none", Path("/"), MS_REC | MS_PRIVATE)
    mount("proc", Path("/proc"), MS_NOSUID_NODEV_NOEXEC)
    for folder in (Path("/tmp"), Path("/dev/shm"), HOME):
        folder.mkdir(exist_ok=True)
        mount("tmpfs", folder, options=MOST_DISK)
    BUILD.mkdir()
    mount(".", BUILD, MS_BIND | MS_REC)
    os.chdir("/")
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for limit, most in {resource.RLIMIT_NPROC: MOST_PROCESSES, resource.RLIMIT_DATA: MOST_DATA_BYTES, resource.RLIMIT_CORE: 0}.items():
        if not 0 <= resource.getrlimit(limit)[1] <= most:
            resource.setrlimit(limit, (most, most))


def in_child(work: Callable[[], bool]) -> bool:
    """Meanwhile it collects orphans, as process 1 must."""
    sys.stdout.flush()
    if (child := os.fork()) == 0:
        passed = False
        try:
            passed = work()
        except Exception:
            traceback.print_exc()
        finally:
            sys.stdout.flush()
            os._exit(0 if passed else 1)
    while (ended := os.wait())[0] != child:
        pass
    return ended[1] == 0


def isolated(build: Path, trial: Callable[[], bool]) -> bool:
    def give_up(*_: object) -> None:
        print(f"  FAULT   The trial took more than {MOST_SECONDS} s.", flush=True)
        os._exit(1)

    def as_process_1() -> bool:
        system_call("prctl", PR_SET_PDEATHSIG, signal.SIGKILL)
        signal.signal(signal.SIGALRM, give_up)
        signal.alarm(MOST_SECONDS)
        furnish()
        return in_child(trial)

    def outside() -> bool:
        # As the working folder it stays within reach, even beneath a private folder such as /root.
        os.chdir(build)
        enter_namespaces()
        system_call("prctl", PR_SET_PDEATHSIG, signal.SIGKILL)
        return in_child(as_process_1)

    return in_child(outside)
