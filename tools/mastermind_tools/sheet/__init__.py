"""The paper playing sheet."""
