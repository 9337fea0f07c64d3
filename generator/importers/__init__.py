"""Imports public data into a catalog as plain tables. No other package uses the network."""
