"""The inside of a worker process. It speaks JSON, a line a message, on its standard input and output.

It takes `{"job": {...}}`, `{"warm_up": "engine.module"}` and `{"stop": true}`. Each of the first two is answered once.
"""

import json
import os
import signal
import threading
from queue import SimpleQueue
from typing import Any, BinaryIO, NoReturn

from banmen.core.limits import Stop
from banmen.workers.answers import answer


def main() -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the whole terminal; the server ends its workers
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)  # so that a stray print cannot corrupt an answer
    # On Windows, importing NumPy waits for ever while another thread is reading standard input.
    lines = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    requests: SimpleQueue[tuple[dict[str, Any], Stop]] = SimpleQueue()
    threading.Thread(target=_listen, args=(lines, requests), daemon=True).start()
    while True:
        print(json.dumps(answer(*requests.get())), file=answers, flush=True)


def _listen(lines: BinaryIO, requests: SimpleQueue[tuple[dict[str, Any], Stop]]) -> NoReturn:
    stop = Stop()
    for line in lines:
        if not line.endswith(b"\n"):
            break
        message = json.loads(line)
        if "stop" in message:
            stop.set()
        else:
            stop = Stop()
            requests.put((message, stop))
    os._exit(0)  # the server has gone, perhaps in mid-search


if __name__ == "__main__":
    main()
