"""What is stored, and when, wherever it is stored."""
