"""Loading profiles, and matching model names."""

import pytest

from conformance.core.errors import CannotJudge
from conformance.spec.profile import load_profile
from tests.harness import PRO


def test_user_profile_extends_a_bundled_profile(tmp_path):
    text = (
        'extends = "Moonshot"\r\n[rules]\r\n"usage.zero" = "off"\r\n[models.mine]\r\nlike = '
        '"kimi-k3"\r\naliases = ["m"]\r\n'
    )
    (tmp_path / "p.toml").write_bytes(b"\xef\xbb\xbf" + text.encode())
    profile = load_profile(tmp_path / "p.toml")
    assert profile.name == "p"
    assert profile.rules["usage.zero"] == "off"
    assert profile.rules["cache.settings-missing"] == "off"
    assert profile.find_model("m").efforts == ("low", "high", "max", "medium")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "builds on"),
        ('extends = "p.toml"', "extends itself"),
        ('extends = "openai"\nrule = 1', "unknown field"),
        ('extends = "openai"\nmodels.a.like = "b"\nmodels.b.like = "a"', "is itself like it"),
        ("format = 9", "Upgrade"),
        ("[", "not valid TOML"),
    ],
)
def test_invalid_profile_error_names_the_cause(tmp_path, text, cause):
    (tmp_path / "p.toml").write_text(text)
    with pytest.raises(CannotJudge, match=cause):
        load_profile(tmp_path / "p.toml")


@pytest.mark.parametrize(
    ("returned", "fits"),
    [
        (PRO, True),
        (f"{PRO}-2026-10-01", True),
        (f"{PRO}-0905", True),
        ("alias", True),
        (f"{PRO}-highspeed", False),
        ("kimi-k3", False),
        ("", False),
    ],
)
def test_returned_model_may_be_dated_or_an_alias(returned, fits):
    assert load_profile().find_model(PRO).matches_returned_name(returned, "alias") == fits


def test_like_is_resolved_in_any_order_and_for_any_model(tmp_path):
    (tmp_path / "p.toml").write_text(
        'extends = "evolink"\nany_model.like = "second"\nmodels.first.like = "second"\nmodels.second.like = "kimi-k3"'
    )
    profile = load_profile(tmp_path / "p.toml")
    efforts = {profile.find_model(name).efforts for name in ("first", "second", "unlisted")}
    assert efforts == {profile.models["kimi-k3"].efforts}
