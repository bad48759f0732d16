"""Plays crowds of customers through the cluster, and breaks it around their confirmations."""

import itertools
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import redis

from scripts.servers import HOST
from tests.desks.helpers import eventually
from tests.services.customers import CORRECTION, HABITS, YES, Customer
from tests.services.shop import sql

IN_THE_CALL = ("before booking", "during booking", "after booking")
MOMENTS = ("before the turn", *IN_THE_CALL, "after the turn")
HANDOVER_MOMENTS = ("before the handover", "after the handover")
TIMEOUTS = ("check times out", "never books", "books late", "answer is lost", "refuses connections")
RACES = ("same message twice", "two yeses", "yes and a correction")
# The later scenes have only these, so that the two minutes until a submission counts as abandoned pass meanwhile.
STAYING = HABITS[:4]
PATIENCE = 200


def each(customers, step, at_once=8):
    with ThreadPoolExecutor(at_once) as pool:
        list(pool.map(step, customers))


class FaultRun:
    def __init__(self, cluster):
        self.cluster, self.shop = cluster, cluster.shop
        self.customers = []
        # The process id and exit status of each action server that was killed.
        self.killed = {}
        self._disruptions = []

    def play(self):
        for server in (0, 1, 0, 1):
            self.kill_an_action_server(server)
        self.time_out_the_backend()
        self.restart_slotwises_database()
        self.kill_a_server_and_the_database()
        self.kill_during_handovers()
        self.lose_the_lock()
        self.race()
        self.restart_rasas_database()
        self.come_back_late()
        return self

    def was_disrupted_soon_after(self, moment):
        return any(-1 < disruption - moment < 60 for disruption in self._disruptions)

    def rasa_logs(self):
        return [rasa.log.read_text() for rasa in self.cluster.rasas]

    def kill_an_action_server(self, server):
        crowd = self._crowd("kill", MOMENTS, HABITS)
        with self._held_at_their_moments(crowd, server):
            self._kill(server)
        # Half of these messages go to the Rasa whose action server is dead.
        each(crowd, Customer.react)
        self._revive(server)
        each(crowd, Customer.persist)

    def time_out_the_backend(self):
        def converse(customer):
            # On a starved machine, Rasa can be so slow to send a request that the action server hangs up.
            eventually(customer.confirm, PATIENCE)
            customer.react()
            customer.persist()

        each(self._crowd("timeout", TIMEOUTS, HABITS, copies=3), converse, at_once=30)

    def restart_slotwises_database(self):
        crowd = self._crowd("restart", MOMENTS, HABITS)
        with self._held_at_their_moments(crowd):
            self._crash(self.cluster.slotwise_postgres)
            self._open_gates(crowd)
        each(crowd, Customer.react)
        self.cluster.slotwise_postgres.start()
        each(crowd, Customer.persist)

    def kill_a_server_and_the_database(self):
        """Now neither the tracker nor the database can say what became of the yes."""
        crowd = self._crowd("kill and restart", MOMENTS, HABITS)
        with self._held_at_their_moments(crowd, server=0):
            self._kill(0)
            self._crash(self.cluster.slotwise_postgres)
        self._revive(0)
        each(crowd, Customer.react)
        self.cluster.slotwise_postgres.start()
        each(crowd, Customer.persist)

    def kill_during_handovers(self):
        crowd = self._crowd("handover", HANDOVER_MOMENTS, STAYING[:2], copies=4)
        crowd += self._crowd("handover with no form", HANDOVER_MOMENTS, STAYING[:2], copies=2)
        slow = self._crowd("handover", [None], ["never writes again"], copies=3, prefix="slow-desk")
        each(slow, Customer.confirm)
        self._wait_for_faults(slow)
        with self._held_at_their_moments(crowd):
            self._kill(0)
            self._kill(1)
        self._revive(0, 1)
        each(crowd, Customer.react)
        each(crowd, Customer.persist)

    def lose_the_lock(self):
        """Rasa's lock can expire, and is not taken atomically, so two servers may be in one conversation."""
        crowd = self._crowd("lost lock", ["before booking", "after booking"], STAYING, copies=3)
        with self._held_at_their_moments(crowd):
            with redis.Redis(HOST, self.cluster.redis.port) as locks:
                locks.flushall()
            each(crowd, Customer.react)
            self._open_gates(crowd)
        each(crowd, Customer.persist)

    def race(self):
        def converse(customer):
            second = CORRECTION if customer.fault == "yes and a correction" else YES
            ids = ["first", "first" if customer.fault == "same message twice" else "second"]
            each([0, 1], lambda n: customer.say([YES, second][n], server=n, id=f"{customer.name}-{ids[n]}"))
            customer.persist()

        crowd = self._crowd("race", RACES[:2], ["says yes again"], copies=55)
        each(crowd + self._crowd("race", RACES[2:], ["corrects"], copies=40), converse, at_once=12)

    def restart_rasas_database(self):
        """The shop's records go down with it. Rasa then answers from an empty tracker, and saves nothing."""
        early, late = (self._crowd("rasa restart", [None], STAYING, copies=5) for _ in range(2))
        with ThreadPoolExecutor(1) as background:
            each(early, Customer.confirm)
            confirming = background.submit(each, late, Customer.confirm, at_once=4)
            eventually(lambda: len(late[len(late) // 3].exchanges) > 1, PATIENCE)
            self._crash(self.cluster.rasa_postgres)
        confirming.result()
        each(early, Customer.react)
        self.cluster.rasa_postgres.start()
        each(late, Customer.react)
        each(early + late, Customer.persist)

    def come_back_late(self):
        """Once every abandoned submission is with a person."""
        away = [customer.name for customer in self.customers if customer.is_away]
        self._wait_for_none(
            "slotwise_submissions WHERE if_abandoned IS NOT NULL AND conversation = ANY(%s)", away
        )
        self._wait_for_deliveries()
        late = [customer for customer in self.customers if customer.habit == "returns late"]
        each(late, lambda customer: customer.say(YES))
        self._wait_for_deliveries()

    def _crowd(self, scene, faults, habits, copies=1, prefix="web"):
        """Customers with every pairing of fault and habit, each waiting to confirm."""
        crowd = [
            Customer(self.cluster, f"{prefix}-{number}", scene, fault, habit)
            for number, (_, fault, habit) in enumerate(
                itertools.product(range(copies), faults, habits), len(self.customers)
            )
        ]
        self.customers += crowd
        print(f"{time.strftime('%X')} {scene}: {len(crowd)} customers", flush=True)
        each(crowd, Customer.begin)
        return crowd

    @contextmanager
    def _held_at_their_moments(self, crowd, server=None):
        with ThreadPoolExecutor(len(crowd)) as pool:
            confirmations = [pool.submit(customer.confirm, server) for customer in crowd]
            self._wait_for_faults(crowd)
            yield
        for confirmation in confirmations:
            confirmation.result()

    def _wait_for_faults(self, crowd):
        names = {customer.name for customer in crowd}
        self._wait_until(lambda: names <= {row.customer for row in self.shop.rows("faults")})

    def _wait_for_deliveries(self):
        self._wait_for_none("slotwise_handovers WHERE due_at IS NOT NULL")

    def _wait_for_none(self, rows, *parameters):
        self._wait_until(lambda: not sql(self.cluster.slotwise_url, f"SELECT 1 FROM {rows}", *parameters))

    def _wait_until(self, holds):
        # Each look is a new database connection, so it is not taken too often.
        eventually(lambda: holds() or time.sleep(0.25), PATIENCE)

    def _open_gates(self, crowd):
        for customer in crowd:
            (self.cluster.gates / customer.name).touch()

    def _crash(self, postgres):
        self._disruptions.append(time.time())
        postgres.stop("immediate")

    def _kill(self, server):
        self._disruptions.append(time.time())
        victim = self.cluster.actions[server]
        victim.kill()
        self.killed[victim.process.pid] = victim.process.returncode

    def _revive(self, *servers):
        for server in servers:
            self.cluster.actions[server].start()
        for server in servers:
            self.cluster.actions[server].wait()
