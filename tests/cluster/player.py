"""A player who behaves as the page does: it reconnects, and sends a move again until it has been answered."""

import json
import random
import threading
import time
from contextlib import suppress

from websockets.exceptions import WebSocketException

from tests.server.visitor import send

_PAUSE_S = 0.15


class Player(threading.Thread):
    def __init__(self, visitors, view):
        """It stays with the first of its `visitors` that can connect."""
        super().__init__(daemon=True)
        self._visitors, self.view = visitors, view
        self.shown, self.contradictions, self.sent = [], [], {}
        self.done = threading.Event()
        self.last_ply = 0
        """It waits there, so that its game does not end however slow the test is."""

    def run(self):
        while not self.done.wait(_PAUSE_S):
            for visitor in self._visitors:
                with suppress(OSError, WebSocketException), visitor.socket(self.view) as socket:
                    self._play(socket)

    def _play(self, socket):
        while not self.done.is_set():
            frame = {}
            with suppress(TimeoutError):
                frame = json.loads(socket.recv(_PAUSE_S))
            if frame.get("type") == "state":
                if frame["moves"][: len(self.shown)] != self.shown:
                    self.contradictions.append((self.shown, frame["moves"]))
                self.view, self.shown = frame, frame["moves"]
            elif frame:
                time.sleep(_PAUSE_S)
            elif set(self.view["to_act"]) & set(self.view["seats"]) and self.view["ply"] < self.last_ply:
                ply = self.view["ply"]
                move = self.sent.setdefault(ply, self._harmless_move())
                send(socket, type="move", move=move, ply=ply, id=str(ply))

    def _harmless_move(self):
        """Gomoku stones so far apart that a game lasts. Against the computer, any."""
        spaced = [cell for cell in self.view["legal"] if cell[0] not in "ejot" and int(cell[1:] or 0) % 5]
        return random.Random(self.view["ply"]).choice(spaced or self.view["legal"])
