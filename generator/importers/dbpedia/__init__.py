"""Imports related concepts and vocabularies from DBpedia, Wikipedia's structure as RDF."""
