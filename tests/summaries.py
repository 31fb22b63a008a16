"""What must hold between the summaries of any results and the verdicts beneath them."""

from conformance.results.model import matches_case


def assert_no_contradiction(results):
    cases, defects = {case.id: case for case in results.cases}, {defect.id: defect for defect in results.defects}
    errors = [finding for finding in results.findings if finding.level == "error" and finding.side == "server"]
    verdicts = [results.content, results.bill, *results.clients.values(), *results.clauses.values()]
    assert {*verdict.defects for verdict in [*verdicts, *results.features]} <= defects.keys()
    assert {*verdict.cases for verdict in verdicts} <= cases.keys()
    _assert_content_and_bill(results, errors)
    _assert_clients(results, errors)
    _assert_clauses(results, errors, cases)
    _assert_features(results, errors)


def _assert_content_and_bill(results, errors):
    damaging = [defect.id for defect in results.defects if defect.damages_content and defect.side == "server"]
    is_damaged = any(results.rules[finding.rule].means == "content is damaged" for finding in errors)
    assert (results.content.verdict == "damaged") == is_damaged == bool(damaging)
    assert results.content.defects == damaging
    if results.content.verdict == "survives":
        failed = any(case.status == "failed" for case in results.cases if case.id in results.content.cases)
        assert results.content.cases
        assert not failed or "failed" in results.content.reason
    if any(finding.rule.startswith("bill.") for finding in results.findings):
        assert results.bill.verdict in ("wrong", "doubtful")
        assert results.bill.defects


def _assert_clients(results, errors):
    assert {*defect.breaks_clients for defect in results.defects} == {*finding.breaks_clients for finding in errors}
    assert {*finding.breaks_clients for finding in results.findings} <= results.clients.keys()
    damage = {*results.content.rules} - {"client.wrong-content"}
    for name, client in results.clients.items():
        breaking = [defect.id for defect in results.defects if name in defect.breaks_clients]
        assert sorted(client.defects) == sorted(breaking)
        assert client.reason
        if client.verdict == "works":
            assert client.cases
            assert set(breaking) <= set(client.exceptions)
            assert bool(client.exceptions) == bool(breaking or damage)
        elif client.verdict == "breaks":
            assert breaking
        else:
            assert f"--client={name}" in client.settle


def _assert_clauses(results, errors, cases):
    for name, clause in results.clauses.items():
        related = [finding for finding in errors if results.rules[finding.rule].clause == name]
        if clause.verdict == "kept":
            probing = [
                case for case in results.cases if any(matches_case(pattern, case) for pattern in clause.scenarios)
            ]
            assert all(case.status in ("passed", "not applicable") for case in probing), name
            assert bool(probing) == bool(clause.scenarios), name
            assert {cases[case].status for case in clause.cases} == {"passed"}, name
            # A rule that blames its case counts against the clauses which that case probes.
            assert all(results.rules[finding.rule].per_case for finding in related), name
        elif clause.verdict in ("broken", "suspect"):
            assert clause.defects, name
            cited = (clause.broken_rules[0], clause.reason, clause.cases[0])
            assert cited in {(finding.rule, finding.message, finding.case) for finding in results.findings}, name
        else:
            assert clause.reason, name


def _assert_features(results, errors):
    for cell in results.features:
        related = [case for case in results.cases if case.feature == cell.feature and case.model in (cell.model, None)]
        if cell.use in ("works", "usable"):
            assert any(case.outcome == "concluded" for case in related), cell
            lost = {
                finding.case for finding in errors if finding.rule in ("probe.input-dropped", "relay.input-changed")
            }
            assert lost.isdisjoint(case.id for case in related), cell
        if cell.use == "works":
            assert all(case.status != "failed" for case in related), cell
        if cell.use in ("usable", "harmed"):
            assert cell.defects, cell
