"""Loads a file with its output muted, and then makes the call. Arguments: the file and the size."""

import _thread
import io
import json
import os
import sys
import threading
import time
import types
from typing import TYPE_CHECKING, Optional

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

# The file's own top level may solve 64 disks, or ask for ever.
MOST_WRITES = 100_000
MOST_SECONDS = 3


class Output(io.TextIOWrapper):
    """It stays the standard output, since the file may keep it under a name of its own."""

    is_muted = True
    muted_writes = 0

    def write(self, text: str) -> int:
        if not self.is_muted:
            return super().write(text)
        self.muted_writes += 1
        if self.muted_writes > MOST_WRITES:
            raise KeyboardInterrupt
        return len(text)


class Bytes(io.BufferedWriter):
    """The same for `sys.stdout.buffer`."""

    is_muted = True

    def write(self, data: "ReadableBuffer") -> int:
        return len(memoryview(data)) if self.is_muted else super().write(data)


def load(path: str, module: types.ModuleType) -> Optional[BaseException]:
    """Gives the error that ended the top level, which may have defined enough by then."""
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    raw = Bytes(io.FileIO(sys.stdout.fileno(), "w", closefd=False))
    output = Output(raw, "utf-8", line_buffering="PYTHONUNBUFFERED" in os.environ)
    sys.stdout, sys.argv, sys.path[0] = output, [path], os.path.dirname(path)
    # Nobody watches, and no timer could interrupt a long sleep.
    vars(time)["sleep"] = lambda seconds: None
    timer = threading.Timer(MOST_SECONDS, _thread.interrupt_main)
    timer.start()
    try:
        exec(code, vars(module))
    except BaseException as error:
        return error
    finally:
        timer.cancel()
        output.is_muted = raw.is_muted = False
    return None


def written(item: object) -> str:
    if isinstance(item, (tuple, list)):
        return (" -> " if len(item) == 2 else ", ").join(map(str, item))
    return json.dumps(item, default=str) if isinstance(item, dict) else str(item)


def is_in_the_call(error: BaseException) -> bool:
    """Whether it was raised before any function of the file was entered."""
    of_the_call = error.__traceback__ and error.__traceback__.tb_next
    return of_the_call is None or of_the_call.tb_next is None


def main() -> None:
    path, disks = sys.argv[1:]
    module = sys.modules["submission"] = types.ModuleType("submission")
    vars(module).update(__file__=path, hanoi_disks=int(disks))
    failure = load(path, module)
    try:
        with open("call.txt", encoding="utf-8") as call:
            result = eval(call.read(), vars(module))
    except Exception as error:
        if not is_in_the_call(error):
            raise
        if isinstance(error, NameError) and isinstance(failure, ImportError):
            raise failure from None
        sys.exit(f"--call: {type(error).__name__}: {error}")
    if hasattr(result, "__iter__"):
        with open("returned.txt", "w", encoding="utf-8") as returned:
            for item in [result] if isinstance(result, str) else result:
                print(written(item), file=returned)


main()
