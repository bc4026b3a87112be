import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def corpus():
    folder = os.environ.get("BANMEN_CORPUS")
    if not folder:
        pytest.skip("BANMEN_CORPUS does not name the folder of reference games and positions")
    return Path(folder)
