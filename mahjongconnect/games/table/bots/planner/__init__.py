"""The computer players of the rule sets that have a playbook."""
