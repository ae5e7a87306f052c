"""The simulator in real time: a window or a terminal in front of a `Device`."""
