"""An agent at the desk, with no browser."""

from tests.desks.helpers import Page

TOKEN = "the-desks-token"


class Desk:
    def __init__(self, app):
        self.client = app.test_client()
        self.client.get("/", query_string={"token": TOKEN})
        with self.client.session_transaction() as session:
            self.csrf = session["csrf"]

    def read(self, path):
        return words(self.client.get(path))

    def post(self, path, **fields):
        return self.client.post(path, data={"csrf": self.csrf, **fields}, follow_redirects=True)


def words(response):
    return " ".join(Page(response.text).text.split())
