"""The translators' files: gathering messages into them, and checking what comes back."""
