"""Text normalization, term counts, embeddings and CSV output."""
