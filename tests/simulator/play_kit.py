"""What the tests of `mastermind play` share."""

import shutil
import time

from mastermind_sim.firmware import Firmware


def until(condition, seconds=20):
    """Waits for something that another thread or process is about to do."""
    end = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.005)
    return result


def save(path, text):
    """All at once: a file that is emptied and then written could restart the firmware twice."""
    draft = path.with_name(".draft")
    draft.write_text(text)
    draft.replace(path)


def copy_firmware(folder, ten_keys=False):
    for name, path in Firmware().paths().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / name)
    if ten_keys:
        with (folder / "config.py").open("a") as config:
            config.write("OK_KEY = MENU_KEY = None\n")
    return folder


class AdafruitBus:
    """`busio.I2C`, with a panel model on it."""

    def __init__(self, panel):
        self.panel = panel
        self.transfers = 0

    def try_lock(self):
        return True

    def unlock(self):
        pass

    def writeto(self, address, buffer, *, start=0, end=None):
        self.begin(address)
        self.panel.write(bytes(buffer[start:end]))

    def readfrom_into(self, address, buffer):
        self.begin(address)
        buffer[0] = self.panel.status()

    def begin(self, address):
        if not self.panel.begin(address):
            raise OSError("no acknowledge")
        self.transfers += 1
