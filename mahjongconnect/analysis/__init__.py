"""Searches, and the worker process that runs them."""
