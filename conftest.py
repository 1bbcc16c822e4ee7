"""Settings for the whole suite: `tests/`, and the notebooks under nbval."""

import os
from importlib import import_module

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-browser", action="store_true", help="leave out tests that need one")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--no-browser"):
        in_browser = [item for item in items if "browser" in getattr(item, "fixturenames", ())]
        config.hook.pytest_deselected(items=in_browser)
        items[:] = [item for item in items if item not in in_browser]
    if not os.environ.get("CI"):
        skip_lessons_without_their_libraries(items)


def skip_lessons_without_their_libraries(items):
    """The stored outputs of lessons 10 and 15 need them. In CI, their absence is a failure."""
    try:
        import_module("xgboost")
        import_module("lightgbm")
    except Exception as error:
        reason = f"XGBoost or LightGBM does not load (on macOS: brew install libomp): {error!r:.80}"
        for item in items:
            if item.path.name.startswith(("10-", "15-")):
                item.add_marker(pytest.mark.skip(reason=reason))
