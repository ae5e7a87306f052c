"""Brings the .po files and their template up to date with the sentences in the source."""

import sys

from mastermind_sim.firmware.catalogue import translations
from mastermind_tools.cli import Parser, plainly
from mastermind_tools.options import add_firmware, firmware_to_change
from mastermind_tools.output import replace
from mastermind_tools.translation import catalogues


def main(words: list[str]) -> int:
    parser = Parser(prog="python -m mastermind_tools.translation", description=__doc__)
    add_firmware(parser)
    firmware = firmware_to_change(parser.parse_args(words).firmware)
    sentences = catalogues.template(firmware)
    for path in sorted((firmware.package / "languages").glob("[!.]*.po*")):
        if path.suffix in (".po", ".pot"):
            replace(path, catalogues.updated(path, sentences))
            missing = len(sentences) - len(translations(path))
            print(f"{path.name} has {len(sentences)} sentences, {missing} of them not translated.")
    return 0


if __name__ == "__main__":
    sys.exit(plainly(main, sys.argv[1:]))
