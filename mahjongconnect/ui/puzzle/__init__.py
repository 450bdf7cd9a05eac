"""The screens that Connect and Solitaire share."""
