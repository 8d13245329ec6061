"""What was said: recognisers, the reader, intents and calibration."""
