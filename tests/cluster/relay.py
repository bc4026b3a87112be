"""A network between a server and one of the tests' own daemons, which can be cut."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, to_port):
        self._to_port, self._ends = to_port, [socket.create_server(("127.0.0.1", 0))]
        self.port = self._ends[0].getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.cut()

    def cut(self):
        for end in self._ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                pair = self._ends[0].accept()[0], socket.create_connection(("127.0.0.1", self._to_port))
                self._ends += pair
                for ends in (pair, pair[::-1]):
                    threading.Thread(target=_pass_on, args=ends, daemon=True).start()


def _pass_on(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)
