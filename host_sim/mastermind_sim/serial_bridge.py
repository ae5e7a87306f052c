"""An emulated Pico's USB serial port as a loopback socket, which mpremote can connect to."""

import select
import socket
import threading
from contextlib import suppress
from typing import Self

from mastermind_sim.emulator import Pico

IDLE_SHARE = 0.3  # a processor that is awake for less of the time than this is only waiting
IDLE_REST_S = 0.002


class SerialBridge:
    """Inside `with`, a thread runs the Pico and serves `url` to one client at a time.

    Outside it the Pico stands still, and is yours to run and inspect.
    """

    def __init__(self, pico: Pico) -> None:
        assert pico.usb, "this Pico was made without usb=True"
        self.pico = pico
        self.received = 0  # bytes from all clients
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"socket://127.0.0.1:{self._listener.getsockname()[1]}"
        self._client: socket.socket | None = None
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._serve, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._thread.join()

    def _serve(self) -> None:
        idle = False
        try:
            while not self._stopping.is_set():
                heard = self._listen(IDLE_REST_S if idle else 0)
                printed, awake = len(self.pico.serial), self.pico.awake_ms
                self.pico.run(1)
                self._tell(self.pico.serial[printed:])
                idle = not heard and self.pico.awake_ms - awake < IDLE_SHARE
        finally:
            self._hang_up()
            self._listener.close()

    def _listen(self, timeout: float) -> bool:
        """Takes a new client, or passes on what the present one typed. Says whether it did."""
        if not select.select([self._client or self._listener], [], [], timeout)[0]:
            return False
        if not self._client:
            self._client, _ = self._listener.accept()
            self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        elif self.pico.usb_room:
            typed = b""
            with suppress(ConnectionError):
                typed = self._client.recv(self.pico.usb_room)
            self.received += len(typed)
            self.pico.send(typed)
            if not typed:
                self._hang_up()
        return True

    def _tell(self, printed: bytearray) -> None:
        if self._client and printed:
            with suppress(ConnectionError):  # the next `_listen` finds that the client has gone
                self._client.sendall(printed)

    def _hang_up(self) -> None:
        if self._client:
            self._client.close()
            self._client = None
