"""What one process counts, for Prometheus. No label names a game or a client."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Histogram(
            "pipworks_request_seconds", "Time to answer.", ["route", "status"], registry=registry
        )
        self.events = Counter("pipworks_events", "Events committed.", ["type"], registry=registry)
        self.sockets = Gauge("pipworks_sockets", "Open sockets.", registry=registry)
        self.followed = Gauge("pipworks_followed_games", "Games with a socket.", registry=registry)
        self.jobs = Gauge(
            "pipworks_thoughts", "Work that waits for the computer.", registry=registry
        )
        self.background_jobs = Gauge(
            "pipworks_chores", "Prints, playtests and reviews.", registry=registry
        )
