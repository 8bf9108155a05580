"""Cross a field from its first column to its last, keeping off the mines and their sides."""
