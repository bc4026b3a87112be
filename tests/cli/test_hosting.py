"""`banmen backup`, `restore`, `doctor` and `worker`, and the mistakes that hosts make with them."""

import socket
import sys
import threading
from contextlib import closing

import pytest

from banmen.cli.main import main
from tests.daemons import free_port
from tests.server.visitor import Visitor

pytestmark = pytest.mark.slow


def test_a_hall_is_backed_up_in_mid_play_and_goes_on_on_postgresql(banmen, complaint, start_server, postgres, tmp_path):
    hall, file, done = start_server(), tmp_path / "hall.backup", threading.Event()
    ann = Visitor(hall)
    views = [ann.move(ann.create("mines"), "flag 0,0")]

    def keep_playing():
        while not done.wait(0.02):
            views.append(ann.move(views[-1], "flag 1,1"))

    (player := threading.Thread(target=keep_playing)).start()
    saved = banmen("backup", file, "--data", hall.data)
    done.set()
    player.join()
    assert saved.stdout.startswith("Saved 1 game and 0 named players")
    assert "not empty" in complaint("restore", file, "--data", hall.data)

    options = ("--database-url", postgres.new_database())
    assert banmen("restore", file, *options).returncode == 0
    with closing(ann.http):
        ann.http.base_url = start_server(*options).url
        view = ann.look(views[0])
        assert view["moves"] in [earlier["moves"] for earlier in views[1:]]
        assert ann.move(view, "open 4,4")["ply"] == view["ply"] + 1
    assert "can log in" in banmen("admin", "add", "teacher", *options).stdout
    assert "give each the same --redis-url" in complaint("serve", "--port", 0, *options)


def test_a_damaged_backup_leaves_no_trace(complaint, tmp_path):
    (tmp_path / "file").write_text("not one")
    assert "is not a backup" in complaint("restore", tmp_path / "file", "--data", tmp_path / "new")
    assert "no hall" in complaint("backup", tmp_path / "copy", "--data", tmp_path / "new")
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("doctor --database-url mysql://ann{nowhere}/x", "should be like postgresql://"),
        ("backup copy --database-url postgresql://ann{nowhere}/x", "Connection refused"),
        ("backup copy --database-url postgresql://ann:hunter2@127.0.0.1:/x", "cannot be read"),
        ("backup copy --database-url postgresql://ann:hunter2@127.0.0.1/x?port=abc", "cannot be read"),
        ("backup copy --data ~nobody-at-all/x", "no such home folder"),
        ("serve --redis-url redis://{nowhere}", "give --database-url too"),
        ("worker --redis-url redis://{nowhere}", "Cannot use Redis"),
        ("serve --root-path /a --public-url https://games.example/b", "has the path /b"),
    ],
)
def test_a_wrong_address_is_one_line_without_its_password(arguments, expected, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["banmen", *arguments.format(nowhere=f":hunter2@127.0.0.1:{free_port()}").split()])
    with pytest.raises(SystemExit, match=expected) as exited:
        main()
    (line,) = exited.value.code.splitlines()
    assert "hunter2" not in line


def test_the_doctor_passes_a_new_set_up_and_changes_nothing(banmen, tmp_path):
    done = banmen("doctor", "--data", tmp_path / "new", "--port", 0)
    assert (done.returncode, done.stderr, list(tmp_path.iterdir())) == (0, "", [])
    assert "Numba loads" in done.stdout


def test_the_doctor_names_each_fault(banmen, postgres, redis, tmp_path):
    (tmp_path / "banmen.sqlite3").write_text("my notes " * 100)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        threading.Thread(target=lambda: taken.accept()[0].close(), daemon=True).start()
        port = taken.getsockname()[1]
        done = banmen("doctor", "--data", tmp_path, "--port", port, BANMEN_PUBLIC_URI="x", BANMEN_ENGINES="off")
    assert done.stderr == "banmen: Something is wrong with: database, port.\n"
    assert "Did you mean BANMEN_PUBLIC_URL?" in done.stdout

    careless = f"{postgres.url}?options=-csynchronous_commit%3Doff"
    done = banmen("doctor", "--port", 0, "--database-url", careless, "--redis-url", redis.url, BANMEN_ENGINES="off")
    assert done.stderr == "banmen: Something is wrong with: database.\n"
    assert "synchronous_commit off" in done.stdout
    assert "No worker" in done.stdout


@pytest.mark.parametrize(
    ("without", "expected"),
    [("", "and passes WebSockets"), ("proxy_set_header Upgrade $http_upgrade;", "does not pass WebSockets")],
)
def test_the_doctor_tries_the_proxy(banmen, start_server, start_nginx, without, expected):
    hall = start_server("--root-path", "/hall")
    nginx = start_nginx([hall.port], without=without)
    options = ("--data", hall.data, "--port", hall.port, "--root-path", "/hall", "--public-url", nginx.origin)
    done = banmen("doctor", *options, SSL_CERT_FILE=str(nginx.certificate), BANMEN_ENGINES="off")
    assert (done.returncode, expected in done.stdout) == (bool(without), True), done.stdout
