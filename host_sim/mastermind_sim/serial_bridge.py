"""An emulated Pico's USB serial port as a loopback socket, which mpremote can connect to."""

import select
import socket
import threading
from contextlib import suppress
from typing import TYPE_CHECKING, Self

from mastermind_sim.errors import Problem

if TYPE_CHECKING:
    from mastermind_sim.emulator import Pico

IDLE_SHARE = 0.3  # a processor that is awake for less of the time than this is only waiting
IDLE_REST_S = 0.002


class SerialPort:
    """Serves `url` to one client at a time. Port 0 means any that is free."""

    def __init__(self, number: int = 0) -> None:
        try:
            self._listener = socket.create_server(("127.0.0.1", number))
        except OSError:
            raise Problem(f"Port {number} is in use or reserved. Give another number.") from None
        self.url = f"socket://127.0.0.1:{self._listener.getsockname()[1]}"
        self._client: socket.socket | None = None
        self._told = 0  # how much of the Pico's output has been dealt with

    def exchange(self, pico: "Pico", timeout: float = 0) -> bool:
        """Passes on what each side has to say. Says whether a client was heard from."""
        printed, self._told = pico.serial[self._told :], len(pico.serial)
        if self._client and printed:
            with suppress(ConnectionError):  # reading then finds that the client has gone
                self._client.sendall(printed)
        if not select.select([self._client or self._listener], [], [], timeout)[0]:
            return False
        if not self._client:
            self._client, _ = self._listener.accept()
            self._client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        elif pico.usb_room:
            typed = b""
            with suppress(ConnectionError):
                typed = self._client.recv(pico.usb_room)
            pico.send(typed)
            if not typed:
                self.hang_up()
        return True

    def hang_up(self) -> None:
        if self._client:
            self._client.close()
            self._client = None

    def close(self) -> None:
        self.hang_up()
        self._listener.close()


class SerialBridge(SerialPort):
    """Inside `with`, a thread runs the Pico. Outside it the Pico is yours to run and inspect."""

    def __init__(self, pico: "Pico") -> None:
        assert pico.usb, "this Pico was made without usb=True"
        super().__init__()
        self.pico = pico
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
                heard = self.exchange(self.pico, IDLE_REST_S if idle else 0)
                awake = self.pico.awake_ms
                self.pico.run(1)
                idle = not heard and self.pico.awake_ms - awake < IDLE_SHARE
        finally:
            self.close()
