"""Matrix, graph and hashing functions that know nothing of catalogs."""
