"""Cards in, PNG bytes out."""
