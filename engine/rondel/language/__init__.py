"""The effect language: `syntax` parses a script, and `checker` types it into the intermediate form in `ir`."""
