"""Fitting the reader, the intent embeddings and the confidence to labelled dialogues."""
