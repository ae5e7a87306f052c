"""What pupils hand in, and the tables of results that a teacher gets back."""
