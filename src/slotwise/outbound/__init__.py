"""Calls to other services. `errors` stands apart, so that it can be imported without an HTTP client."""
