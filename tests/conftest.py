import pytest


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Each test works in an empty folder, with none of the user's variants in sight."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("TAPA_PATH", raising=False)
    monkeypatch.delenv("NO_COLOR", raising=False)
