"""What runs either puzzle: its controller and its coach."""
