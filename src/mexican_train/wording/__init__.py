"""Codes and facts in, sentences out, in the reader's language. It imports nothing else of ours."""
