"""What each call cost, and what it would have cost without us."""
