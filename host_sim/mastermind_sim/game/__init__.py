"""What the simulator knows of Pocket Mastermind. The folders beside this one know no game."""
