"""Calls one function for batches of rows. Runs on Python 2.7 and 3.

A batch is a count, then that many frames, each a length and its bytes. The answer is a frame
for each row. A negative length marks the text of an error, after which the process ends.
"""
import importlib
import os
import struct
import sys
import traceback

from controller import deserialize_input, serialize_output

NUMBER = struct.Struct(">i")


def describe_failure(module):
    kind, failure, trace = sys.exc_info()
    text = "".join(traceback.format_exception_only(kind, failure)).strip()
    for path, line, _, _ in reversed(traceback.extract_tb(trace)):
        if os.path.basename(path) == module + ".py":
            text += " (at %s.py:%d)" % (module, line)
            break
    return text if isinstance(text, bytes) else text.encode("utf-8", "replace")


def main(module, name, folder):
    rows = os.fdopen(os.dup(0), "rb")
    answers = os.fdopen(os.dup(1), "wb")
    # Nothing that the function reads or prints may touch the rows.
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(nothing, 1)
    sys.path += [folder, "."]
    function = None
    for header in iter(lambda: rows.read(NUMBER.size), b""):
        count = NUMBER.unpack(header)[0]
        batch = [rows.read(NUMBER.unpack(rows.read(NUMBER.size))[0]) for _ in range(count)]
        try:
            function = function or getattr(importlib.import_module(module), name)
            for row in batch:
                answer = serialize_output(function(*deserialize_input(row)))
                answers.write(NUMBER.pack(len(answer)) + answer)
        except Exception:
            text = describe_failure(module)
            answers.write(NUMBER.pack(-len(text)) + text)
            return
        finally:
            answers.flush()


main(*sys.argv[1:])
