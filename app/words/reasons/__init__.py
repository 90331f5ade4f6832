"""The sentence for each reason. Every module here is loaded, and calls `word`."""
