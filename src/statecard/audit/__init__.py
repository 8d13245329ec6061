"""What a log of requests or transcripts says about its tokens, with no schema, label or key."""
