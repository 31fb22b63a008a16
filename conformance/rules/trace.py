"""The exchanges of one case, classified into evidence about the server and transient outages."""

from collections.abc import Iterator

from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import Violation
from conformance.rules.relay.round_trip import iter_round_trips

# A trace rule yields each verdict together with the exchange that shows it.
TraceVerdicts = Iterator[tuple[ParsedExchange, Violation | None]]


class Trace:
    """The input of trace rules: the client-side exchanges among `exchanges`, and filtered views of them."""

    def __init__(self, exchanges: list[ParsedExchange]) -> None:
        self.round_trips = list(iter_round_trips(exchanges))
        self.parsed_exchanges = exchanges = [
            parsed_exchange for parsed_exchange in exchanges if parsed_exchange.exchange.hop == "front"
        ]
        confirmed_failures = {
            parsed_exchange.failure_key
            for parsed_exchange in exchanges
            if parsed_exchange.probe.confirms and parsed_exchange.has_server_failure
        }
        # Requests that keep failing while the server is up, and their reduced forms that fail in the same way.
        self.persistent = {
            parsed_exchange
            for parsed_exchange in exchanges
            if (parsed_exchange.probe.confirms or parsed_exchange.probe.purpose == "shrink")
            and parsed_exchange.has_server_failure
            and parsed_exchange.failure_key in confirmed_failures
        }
        # A gateway that never calls the upstream is misconfigured, whatever it answers.
        is_upstream_unused = bool(self.round_trips) and all(
            round_trip.front.probe.purpose == "first contact" and not round_trip.backs
            for round_trip in self.round_trips
        )
        self.informative = [] if is_upstream_unused else list(self._iter_informative_reversed())[::-1]
        # The final result of each request, without the attempts that hit a transient outage.
        self.final_attempts = [
            parsed_exchange
            for parsed_exchange in self.informative
            if not parsed_exchange.outage or parsed_exchange in self.persistent
        ]
        # The finished responses to the scenario's own requests.
        self.finished = [
            parsed_exchange
            for parsed_exchange in self.final_attempts
            if parsed_exchange.finished and parsed_exchange.probe.purpose == "scenario"
        ]

    def _iter_informative_reversed(self) -> Iterator[ParsedExchange]:
        """Yield, last first, the exchanges that are evidence about the server.

        A failure may come from a proxy, a wrong URL or an exhausted account, unless later exchanges show otherwise.
        """
        is_followed_by_evidence = is_followed_by_success = False
        is_healthy: bool | None = None  # The result of the health check that directly follows, if there is one.
        for parsed_exchange in reversed(self.parsed_exchanges):
            probe = parsed_exchange.probe
            exchange = parsed_exchange.exchange
            if probe.purpose == "health check" and is_healthy is None:
                is_healthy = parsed_exchange.served
            if (
                parsed_exchange.event_count
                or parsed_exchange.response
                or not parsed_exchange.is_from_suite
                or (probe.upstream_fails and exchange.status)
            ):
                is_informative = True
            elif (
                is_healthy is False
                or parsed_exchange.out_of_credit
                or exchange.termination_reason in ("deadline", "left-waiting")
            ):
                is_informative = False
            elif parsed_exchange.outage:
                is_informative = is_followed_by_evidence or parsed_exchange in self.persistent
            elif parsed_exchange.key_rejected:
                is_informative = bool(is_healthy)
            elif probe.purpose == "first contact":
                is_html = "html" in exchange.headers.get("content-type", "")
                is_informative = is_followed_by_success or (parsed_exchange.served and not is_html)
            else:
                is_informative = True
            if is_informative:
                yield parsed_exchange
            is_followed_by_evidence |= is_informative
            is_followed_by_success |= parsed_exchange.finished
            if probe.purpose != "health check":
                is_healthy = None
