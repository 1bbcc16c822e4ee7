"""Settings for the whole suite: `tests/`, and the notebooks under nbval."""

import os
from importlib import import_module

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Lesson 10's stored outputs need both libraries. In CI, their absence is a failure."""
    try:
        import_module("xgboost"), import_module("lightgbm")
    except Exception as error:
        reason = f"XGBoost or LightGBM does not load (on macOS: brew install libomp): {error!r:.80}"
        for item in items:
            if item.path.name.startswith("10-") and not os.environ.get("CI"):
                item.add_marker(pytest.mark.skip(reason=reason))
