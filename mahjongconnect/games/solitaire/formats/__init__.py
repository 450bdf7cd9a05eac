"""The layout files that players exchange, one module for each format."""
