"""What Connect and Solitaire share: boards, play, the solver and review."""
