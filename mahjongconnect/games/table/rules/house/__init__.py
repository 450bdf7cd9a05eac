"""The house rules: Quick, Traditional and Four rounds."""
