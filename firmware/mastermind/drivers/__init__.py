"""The hardware's drivers, each handed its pins, bus or folder."""
