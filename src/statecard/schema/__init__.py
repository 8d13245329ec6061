"""What can be said: YAML to a validated domain."""
