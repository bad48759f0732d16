"""Connectors that run inside Rasa. Name their classes in credentials.yml; the action server never imports them."""
