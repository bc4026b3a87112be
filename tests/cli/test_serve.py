import pytest

from tests.server.visitor import Visitor

pytestmark = pytest.mark.slow


def test_a_taken_port_is_named(complaint, server, tmp_path):
    assert f"Port {server.port} is already in use" in complaint(
        "serve", "--data", tmp_path, BANMEN_PORT=str(server.port)
    )


def test_a_folder_that_cannot_be_written_is_named(complaint, tmp_path):
    (tmp_path / "file").touch()
    assert f"{tmp_path / 'file/data'} is not writable" in complaint(
        "serve", "--port", 0, "--data", tmp_path / "file/data"
    )


def test_two_halls_cannot_share_a_folder(complaint, server):
    assert "Another hall is using" in complaint("serve", "--port", 0, "--data", server.data)


def test_a_bad_setting_is_named_as_it_was_given(complaint):
    assert "--public-url cannot be 'games.example'" in complaint("serve", "--public-url", "games.example")
    assert "BANMEN_PORT cannot be 'eighty'" in complaint("serve", BANMEN_PORT="eighty")
    assert "--prot" in complaint("serve", "--prot", 1)


def test_invitations_use_the_public_url(start_server):
    hall = start_server("--public-url", "https://games.example/hall")
    visitor = Visitor(hall)
    with visitor.http:
        view = visitor.create(opponent="friend")
        assert view["url"] == f"https://games.example/hall/#/game/{view['id']}"
        assert visitor.get("hall")["reach"] == "public"
