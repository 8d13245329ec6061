"""Words, sentences and embeddings."""
