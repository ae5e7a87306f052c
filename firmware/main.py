import sys

if sys.platform == "rp2":
    from mastermind import pico

    pico.run()
else:  # This is a computer, so open the simulator. That runs this file again, as a Pico.
    try:
        from mastermind_tools.open_copy import play  # type: ignore
    except ImportError:
        sys.exit(
            "This is not a Pico, and this Python does not have the simulator. Run main.py with "
            "the Python that you installed Pocket Mastermind in. In Thonny, choose it under Tools, "
            "Options, Interpreter."
        )
    play(__file__)
