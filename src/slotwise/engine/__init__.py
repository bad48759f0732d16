"""The turn engine: a state and a message in; a new state, events and things to say out.

It knows no Rasa, clock, network or wording. The project's functions are reached through `Backend`.
"""
