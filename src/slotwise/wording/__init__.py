"""Puts what the engine has decided to say into words."""
