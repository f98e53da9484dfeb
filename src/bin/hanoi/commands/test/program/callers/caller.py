"""Loads a file with its output muted, and then makes the call. Arguments: the file and the size."""
import _thread, io, json, os, sys, threading, types

# The file's own top level may solve 64 disks, or ask for ever.
MOST_WRITES, MOST_SECONDS = 100_000, 3


class Muted(io.TextIOWrapper):
    writes = 0

    def write(self, text):
        self.writes += 1
        if self.writes > MOST_WRITES:
            raise KeyboardInterrupt
        return len(text)


def load(path, module):
    """Gives the error that ended the top level, which may have defined enough by then."""
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    output, timer = sys.stdout, threading.Timer(MOST_SECONDS, _thread.interrupt_main)
    sys.stdout, sys.argv, sys.path[0] = Muted(io.BytesIO()), [path], os.path.dirname(path)
    timer.start()
    try:
        exec(code, vars(module))
    except BaseException as error:
        return error
    finally:
        timer.cancel()
        sys.stdout = output


def written(item):
    if isinstance(item, (tuple, list)):
        return (" -> " if len(item) == 2 else ", ").join(map(str, item))
    return json.dumps(item, default=str) if isinstance(item, dict) else str(item)


path, disks = sys.argv[1:]
module = sys.modules["submission"] = types.ModuleType("submission")
module.__file__, module.hanoi_disks = path, int(disks)
failure = load(path, module)
try:
    with open("call.txt", encoding="utf-8") as call:
        result = eval(call.read(), vars(module))
except Exception as error:
    is_in_the_call = error.__traceback__.tb_next is None or error.__traceback__.tb_next.tb_next is None
    if not is_in_the_call:
        raise
    if isinstance(error, NameError) and isinstance(failure, ImportError):
        raise failure from None
    sys.exit(f"--call: {type(error).__name__}: {error}")
if hasattr(result, "__iter__"):
    with open("returned.txt", "w", encoding="utf-8") as returned:
        for item in [result] if isinstance(result, str) else result:
            print(written(item), file=returned)
