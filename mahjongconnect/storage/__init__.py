"""Everything on disk: settings, games, statistics and layouts."""
