"""The shop's own records, in PostgreSQL. They are the evidence, so they owe nothing to Slotwise's tables."""

import json
import os
from contextlib import closing, contextmanager

import psycopg2
from psycopg2.extras import NamedTupleCursor

TABLES = """
CREATE TABLE calls (id serial, customer text, key text, message_id text, details jsonb, replaces text,
                    answered boolean DEFAULT false, at float DEFAULT extract(epoch FROM clock_timestamp()));
CREATE TABLE bookings (key text PRIMARY KEY, reference serial, customer text, message_id text, details jsonb,
                       replaced_by text, at float DEFAULT extract(epoch FROM clock_timestamp()));
CREATE TABLE deliveries (handover text, customer text, reason text, submission text, server integer,
                         at float DEFAULT extract(epoch FROM clock_timestamp()));
CREATE TABLE faults (customer text, fault text, server integer);
"""


@contextmanager
def transaction(url):
    with closing(psycopg2.connect(url, cursor_factory=NamedTupleCursor)) as connection, connection:
        yield connection.cursor()


def sql(url, statement, *parameters):
    with transaction(url) as cursor:
        cursor.execute(statement, parameters)
        return cursor.fetchall() if cursor.description else []


class Shop:
    def __init__(self, url):
        self.url = url

    def rows(self, table, customer=None):
        if customer:
            return sql(self.url, f"SELECT * FROM {table} WHERE customer = %s", customer)
        return sql(self.url, f"SELECT * FROM {table}")

    def note_call(self, customer, submission):
        insert = (
            "INSERT INTO calls (customer, key, message_id, details, replaces) VALUES (%s, %s, %s, %s, %s)"
        )
        replaces = submission.replaces and submission.replaces.key
        return sql(self.url, f"{insert} RETURNING id", customer, *_columns(submission), replaces)[0].id

    def note_answer(self, call):
        sql(self.url, "UPDATE calls SET answered = true WHERE id = %s", call)

    def note_fault(self, customer, fault):
        sql(self.url, "INSERT INTO faults VALUES (%s, %s, %s)", customer, fault, os.getpid())

    def note_delivery(self, handover):
        key = handover["submission"] and handover["submission"]["key"]
        row = handover["id"], handover["customer_id"], handover["reason"], key, os.getpid()
        sql(self.url, "INSERT INTO deliveries VALUES (%s, %s, %s, %s, %s)", *row)

    def book(self, customer, submission, before_commit):
        """Acts once for each key, and trusts Slotwise for the rest: a second key is a second booking."""
        with transaction(self.url) as cursor:
            cursor.execute(
                "INSERT INTO bookings (customer, key, message_id, details) VALUES (%s, %s, %s, %s)"
                " ON CONFLICT (key) DO NOTHING",
                (customer, *_columns(submission)),
            )
            if replaced := submission.replaces:
                cursor.execute(
                    "UPDATE bookings SET replaced_by = %s WHERE key = %s", (submission.key, replaced.key)
                )
            cursor.execute("SELECT reference FROM bookings WHERE key = %s", (submission.key,))
            before_commit()
            return f"R-{cursor.fetchone().reference}"


def _columns(submission):
    return submission.key, submission.message_id, json.dumps(dict(submission.values), default=str)
