"""What turn_speed.py and action_server.py share."""
