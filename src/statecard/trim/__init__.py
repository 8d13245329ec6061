"""What can be left out."""
