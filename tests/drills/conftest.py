import pytest

from conformance.plugin import _kimi_drill_session, kimi_drill

__all__ = ["_kimi_drill_session", "kimi_drill"]


@pytest.fixture(autouse=True)
def short_delays(monkeypatch, request):
    monkeypatch.setattr("conformance.drills.http_errors._RETRY_AFTER_UNIT_SECONDS", 0.3)
    if "clock" not in request.node.name:
        monkeypatch.setattr("conformance.drills.efficiency._DELAY_SECONDS", 0)
