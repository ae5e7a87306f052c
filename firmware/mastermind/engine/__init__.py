"""The game itself: no screen, no keys, no clock."""
