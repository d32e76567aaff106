"""What is printed for the table."""
