"""What we now believe, and how it is rendered."""
