import pytest
from serving import BROWSER, launched_browser


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Each test works in an empty folder, with none of the user's variants in sight."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("TAPA_PATH", raising=False)
    monkeypatch.delenv("NO_COLOR", raising=False)


@pytest.fixture(scope="session")
def browser():
    if not BROWSER:
        pytest.skip("no Chromium: install one as `chromium`, or name its command in TAPA_TEST_BROWSER")
    with launched_browser() as launched:
        yield launched
