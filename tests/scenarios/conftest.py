"""Every test in this folder runs twice: on CPython, and on MicroPython on the emulated Pico."""

import pytest


@pytest.fixture(
    params=[
        pytest.param(False, id="cpython"),
        pytest.param(True, id="pico", marks=pytest.mark.pico),
    ]
)
def on_pico(request):
    return request.param
