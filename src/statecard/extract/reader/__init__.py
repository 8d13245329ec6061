"""The reader: one small transformer that decides what a turn does to each entity of a schema it has never seen."""
