"""The client for a run's target, which applies the run's budget and limits."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from conformance.recording.exchange import Exchange
from conformance.runner.error_responses import classify_admission, parse_retry_after
from conformance.runner.limits import INTERRUPTED, RunHalted
from conformance.runner.prepared_request import PreparedRequest, get_token_reservation
from conformance.runner.round_trips import RoundTripExchanges, RoundTripSender
from conformance.runner.scheduler import RequestScheduler


class TargetClient:
    """Sends requests through `sender` when `scheduler` permits."""

    def __init__(self, sender: RoundTripSender, scheduler: RequestScheduler) -> None:
        self.sender, self.scheduler = sender, scheduler
        self.endpoint, self.upstream_url = sender.get_addresses()

    def send(self, request: PreparedRequest) -> RoundTripExchanges:
        """Reserve the output limit of `request` and send it. The caller commits the usage. May raise RunHalted."""
        permit = self.scheduler.acquire_permit(get_token_reservation(request.output_limit))
        try:
            ((exchange, *upstream_exchanges),) = self._send_requests([request])
        except BaseException:
            self.scheduler.release_permit(permit, "uncounted", 0)
            raise
        admission = classify_admission(exchange, is_large_request=request.has_large_output_limit)
        was_busy = self.scheduler.release_permit(permit, admission, parse_retry_after(exchange))
        if was_busy:
            exchange = replace(
                exchange,
                termination_reason="busy",
                termination_detail="turned away while another of ours was under way",
            )
        return [exchange, *upstream_exchanges]

    def send_unbilled(self, requests: list[PreparedRequest]) -> list[RoundTripExchanges]:
        """Send `requests` concurrently to a target that costs nothing."""
        for _ in requests:
            self.scheduler.acquire_permit(0, needs_release=False)
        return self._send_requests(requests)

    def send_readiness_check(self, request: PreparedRequest) -> Exchange:
        """Send `request` without reserving budget. The server may still be starting."""
        return self._send_requests([request])[0][0]

    def interrupt(self) -> None:
        """Halt the run, and cancel the requests in flight."""
        self.scheduler.halt_run(INTERRUPTED)
        # The interrupt may have struck while this thread was using its connection to the network process.
        with ThreadPoolExecutor(1) as pool:
            pool.submit(self.sender.cancel_requests).result()

    def _send_requests(self, requests: list[PreparedRequest]) -> list[RoundTripExchanges]:
        try:
            round_trips = self.sender.send_requests([replace(request, steps=None) for request in requests])
        except EOFError, ConnectionError:
            self.scheduler.halt_run("The process that sends the requests has ended. Run again with --resume.")
            raise RunHalted(self.scheduler.halt_reason) from None
        was_cancelled = any(exchanges[0].termination_reason == "hung-up" for exchanges in round_trips)
        if was_cancelled and self.scheduler.halt_reason == INTERRUPTED:
            raise RunHalted(INTERRUPTED)
        return round_trips
