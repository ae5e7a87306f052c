from mastermind import board

board.run()
