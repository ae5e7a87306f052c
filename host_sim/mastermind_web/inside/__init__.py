"""The Python that runs in the browser, in Pyodide.

Pyodide has no threads, no other programs and no serial ports. What takes their place is handed to
the simulator and the tools, which otherwise run as they are.
"""
