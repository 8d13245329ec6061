"""The parts of a session: its log replayed, written, claimed and erased."""
