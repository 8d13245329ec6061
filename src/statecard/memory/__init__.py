"""What outlives a session: the profile, events, devices and caches."""
