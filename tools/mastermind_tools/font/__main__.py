from mastermind_sim.firmware import Firmware
from mastermind_tools.font import glyphs

(Firmware().package / "drivers" / "font.bin").write_bytes(b"".join(glyphs().values()))
