import shutil

import pytest

from little_spider.storage.database import FILE_NAME


@pytest.fixture
def folder(request, tmp_path):
    """A data folder as it was left by the release that the test's module names in `RELEASE`."""
    (tmp_path / "released").mkdir()
    shutil.copyfile(request.module.RELEASE / FILE_NAME, tmp_path / "released" / FILE_NAME)
    return tmp_path / "released"
