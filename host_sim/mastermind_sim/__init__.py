"""The simulated handheld."""
