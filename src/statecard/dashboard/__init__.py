"""The usage log as a page, with an inspector for sessions."""
