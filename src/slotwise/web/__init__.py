"""The built-in desk: a small web application for the people who take conversations over."""

from slotwise.web.app import create_app

__all__ = ["create_app"]
