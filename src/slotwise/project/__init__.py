"""A user's Rasa project on disk: reading it, adding what its forms need, and checking it. No Rasa is needed."""
