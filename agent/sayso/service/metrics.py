"""Prometheus metrics. No label holds anything that a caller or a model chose."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

SECONDS = (0.05, 0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 5, 8, 15)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.active = Gauge("sayso_active_calls", "Calls in progress.", registry=registry)
        self.calls = Counter(
            "sayso_calls", "Calls that have ended, by how.", ["transport", "outcome"], registry=registry
        )
        self.stages = Histogram(
            "sayso_stage_seconds", "Time per turn in each stage.", ["stage"], buckets=SECONDS, registry=registry
        )
        self.tool_calls = Counter("sayso_tool_calls", "Tool calls, by outcome.", ["tool", "outcome"], registry=registry)
        self.errors = Counter("sayso_errors", "Failures and refusals, by kind.", ["kind"], registry=registry)
