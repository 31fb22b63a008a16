"""The report of a drift run, in a browser."""

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from conformance.metrics.aggregates import Bill, Proportion, Quality
from conformance.results.model import Change, DriftRun
from tests.harness import PRO


@pytest.fixture
def drift_page(show, runs):
    """A change that is seen on January 2, gone on the 3rd, and seen again on the 4th, 5th and 9th."""
    drift = runs["drift"].drift
    # kimi-k3 is the first model of the billing charts, and has no success rate.
    bills = {"kimi-k3": Bill(100, 10, 0.5), PRO: Bill(100, 10, 0.25)}
    quiet = DriftRun(1, "", 0, bills=bills, quality={PRO: Quality({"calls": Proportion(9, 10)})})
    observations = drift.history[-1].observations
    present = replace(quiet, exit_code=1, changes=drift.changes, observations=observations)
    absent = replace(quiet, observations=[replace(observation, presence="absent") for observation in observations])
    old_format = replace(quiet, changes=[Change("additive", "response.region", "absent", "string")], renewed=True)
    runs_by_day = {1: old_format, 2: present, 3: absent, 4: present, 5: present, 9: replace(present, quality={})}
    history = [replace(run, started=f"2027-01-0{day}T03:00:00+00:00") for day, run in runs_by_day.items()]
    return show(replace(runs["drift"], drift=replace(drift, history=history)))


def test_a_change_has_its_start_its_broken_clients_and_the_accept_command(drift_page):
    expect(drift_page.locator(".since")).to_have_text("2027-01-04, and in 3 runs so far.")
    expect(drift_page.locator(".change .breaks")).to_contain_text("openai-python (crashes)")
    expect(drift_page.locator(".change dt:has(+ .breaks)")).to_have_text("May break")
    expect(drift_page.locator(".next .command")).to_contain_text("--only=stream.text")
    expect(drift_page.locator(".nights li").first).to_have_accessible_name("2027-01-01: drift was accepted")
    expect(drift_page.locator(".nights .gap")).to_have_text("no run on 3 days")
    seen_days = ["2027-01-04 to 2027-01-09, in 3 runs", "2027-01-02", "2027-01-01"]
    expect(drift_page.locator(".episodes td:nth-child(2)")).to_have_text(seen_days)
    expect(drift_page.locator(".defect .level")).to_have_text(["error", "known"])


def test_charts_have_a_fixed_color_per_model_a_time_axis_and_dated_values(drift_page):
    lines = drift_page.locator(f'figure g[data-models="{PRO}"] .line:not(.dots)')
    colors = lines.evaluate_all("lines => lines.map(line => getComputedStyle(line).stroke)")
    assert (len(colors), len(set(colors))) == (3, 1)
    segments = [segment.split("L") for segment in lines.first.get_attribute("d").split("M")[1:]]
    positions = [float(point.split()[0]) for segment in segments for point in segment]
    days = [round((position - positions[0]) / (positions[1] - positions[0])) for position in positions]
    assert (len(segments), days) == (2, [0, 1, 2, 3, 4, 8])
    expect(drift_page.locator("figure .legend").first).to_contain_text(f"{PRO}: $0.25 on 2027-01-09")
    expect(drift_page.locator("figure .legend").last).to_contain_text(f"{PRO}: 90% on 2027-01-05")


def test_search_finds_a_current_and_a_past_change(drift_page, runs):
    drift_page.fill("#search", "response.region")
    expect(drift_page.locator(".episodes tbody tr:visible")).to_have_count(1)
    expect(drift_page.locator(".change")).to_be_hidden()
    drift_page.fill("#search", runs["drift"].drift.changes[0].subject)
    expect(drift_page.locator(".change")).to_be_visible()
