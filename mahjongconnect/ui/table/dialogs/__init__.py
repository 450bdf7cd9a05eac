"""What opens over the table: dialogs and the score sheet."""
