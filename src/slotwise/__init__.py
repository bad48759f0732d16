"""Rasa forms that survive real customers."""
