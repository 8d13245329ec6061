"""Where sessions are kept: one protocol, with SQL and Redis behind it."""
