"""What is printed: the playing sheet, the riddles' worksheets and the lessons."""
