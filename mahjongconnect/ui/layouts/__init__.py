"""The layout gallery, import and editor."""
