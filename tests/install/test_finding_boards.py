"""Everything that goes wrong before MicroPython answers, for both flash and doctor."""

import errno
import os
import socket
from types import SimpleNamespace

import pytest
import serial
from install_rig import (
    command_line,  # noqa: F401
    refused,
    write_files,
)

from mastermind_sim.errors import Problem
from mastermind_sim.firmware import precompile
from mastermind_tools.install import board, ports
from mastermind_tools.install.interpreter import ARM, MPY_FORMAT, Interpreter

PICO, C_PROGRAM, MODEM = (0x2E8A, 0x0005), (0x2E8A, 0x000A), (0x1234, 0x0001)


@pytest.fixture(params=["flash", "doctor"])
def command(request, mastermind):
    return lambda *words: mastermind(request.param, *words)


@pytest.fixture
def plug_in(mastermind, monkeypatch, tmp_path):
    def plug(*ids):
        found = [
            SimpleNamespace(device=str(tmp_path / f"tty{n}"), vid=v, pid=p, serial_number=f"e6{n}")
            for n, (v, p) in enumerate(ids)
        ]
        monkeypatch.setattr(ports.list_ports, "comports", lambda: found)
        return [port.device for port in found]

    return plug


def test_no_board(command, plug_in):
    plug_in(MODEM)
    assert refused(command(), "No board was found", "only charge")


@pytest.mark.skipif(os.name == "nt", reason="Windows has drive letters in place of mount points")
@pytest.mark.parametrize(
    "signs",
    [
        {"media/me/RPI-RP2/INFO_UF2.TXT": b"UF2 Bootloader v3.0\nBoard-ID: RPI-RP2\n"},
        {"Volumes/RP2350/INFO_UF2.TXT": b"UF2 Bootloader v1.0\nBoard-ID: RP2350\n"},
        {
            "sys/bus/usb/devices/1-2/idVendor": b"2e8a\n",
            "sys/bus/usb/devices/1-2/idProduct": b"0003\n",
        },
    ],
)
def test_a_board_in_bootsel_mode(command, tmp_path, signs):
    write_files(tmp_path, signs)
    assert refused(command(), "BOOTSEL mode", "mastermind image")


def test_a_board_without_micropython(command, plug_in):
    plug_in(C_PROGRAM)
    assert refused(command(), "other than MicroPython", "Hold BOOTSEL")


def test_two_boards_need_a_choice(command, plug_in):
    plug_in(PICO, PICO)
    assert refused(command(), "2 Picos", "--port", "--all")


def test_all_tries_every_pico_and_reports_those_without_micropython(mastermind, plug_in):
    first, _, second, third = plug_in(PICO, MODEM, PICO, C_PROGRAM)
    result = mastermind("flash", "--all")
    *failures, summary = result.err.splitlines()
    assert [line.partition(": FAILED")[0] for line in failures] == [first, second, third]
    assert summary.startswith("The game is on 0 of 3 boards.")


def test_ports_are_named_as_mpremote_names_them(plug_in):
    _, pico = plug_in(MODEM, PICO)
    assert {ports.resolve(name) for name in ("auto", "id:e61", f"port:{pico}", pico)} == {pico}
    assert [ports.resolve(name) for name in ("a0", "c12")] == ["/dev/ttyACM0", "COM12"]


def test_a_port_that_is_not_one(command, plug_in, tmp_path):
    (pico,) = plug_in(PICO)
    assert refused(command("--port", tmp_path / "typo"), "There is no port", f"a Pico on {pico}")
    assert refused(command("--port", "id:00"), "No board has the serial number")
    assert refused(command("--port", "nonsense://x"), "Nothing answers at nonsense://x")
    (tmp_path / "file").touch()
    assert refused(command("--port", tmp_path / "file"), "not a working serial port")


def test_a_socket_that_refuses_or_stays_silent(command, monkeypatch):
    monkeypatch.setattr(board, "GREETING_WAITS", (0.02, 0.02))
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        url = f"socket://127.0.0.1:{server.getsockname()[1]}"
        assert refused(command("--port", url), "Nothing answers")
        server.listen()
        result = command("--port", url)
    assert refused(result, "MicroPython does not answer", "Hold BOOTSEL")
    assert result.out == ""


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_port_that_another_program_holds(command):
    ends = os.openpty()
    with serial.Serial(os.ttyname(ends[1]), exclusive=True) as thonny:
        assert refused(command("--port", thonny.port), "Thonny", "Close it")
    for end in ends:
        os.close(end)


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        (serial.SerialException(errno.EACCES, "could not open port"), "dialout"),
        (serial.SerialException("could not open: PermissionError(13, 'Access denied')"), "Thonny"),
    ],
    ids=["no permission", "in use on Windows"],
)
def test_a_port_that_the_system_refuses(command, monkeypatch, error, advice):
    def refuse(*_, **__):
        raise error

    monkeypatch.setattr(serial, "serial_for_url", refuse)
    assert refused(command("--port", "somewhere"), advice)


def test_the_format_we_ask_of_a_board_is_the_one_mpy_cross_makes():
    _, version, features = precompile("x.py", b"@micropython.viper\ndef f(): pass\n")[:3]
    assert (version | (features & 3) << 8, features >> 2) == (MPY_FORMAT, ARM[0])


def test_which_interpreters_will_do():
    pico2 = Interpreter("micropython", (1, 23, 0), "rp2", 7 << 10 | MPY_FORMAT, "Pico2")
    pico2.check()
    pico2.check_precompiled()
    for change, check, advice in [
        ({"name": "circuitpython"}, Interpreter.check, "not MicroPython"),
        ({"platform": "esp32"}, Interpreter.check, "not a Pico"),
        ({"mpy": 11 << 10 | MPY_FORMAT}, Interpreter.check_precompiled, "--source"),
        ({"mpy": 4 << 10 | 7}, Interpreter.check_precompiled, "--source"),
    ]:
        with pytest.raises(Problem, match=advice):
            check(pico2._replace(**change))
