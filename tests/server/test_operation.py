"""Logs, metrics, a sub-path and stopping, as a host meets them."""

import json
import logging
import socket as sockets
import time

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed

from banmen.server import logs
from tests.daemons import free_port
from tests.server.visitor import PASSWORD, receive, registered


@pytest.mark.slow
def test_sigterm_finishes_a_request_closes_sockets_and_leaves_one_file(start_server, visit):
    hall = start_server()
    ann = visit(hall)
    clocked = ann.move(ann.create(clock={"initial_s": 2}), "f5", "d6")
    view, body = ann.create(), b'{"move": "f5", "ply": 0}'
    head = f"POST /api/games/{view['id']}/moves HTTP/1.1\r\nHost: hall\r\nContent-Type: application/json\r\n"
    head += (
        f"Cookie: {'='.join(*ann.http.cookies.items())}\r\nContent-Length: {len(body)}\r\nExpect: 100-continue\r\n\r\n"
    )
    with sockets.create_connection(("127.0.0.1", hall.port), 30) as slow, ann.socket(view) as socket:
        slow.sendall(head.encode())
        assert slow.recv(99).startswith(b"HTTP/1.1 100")
        hall.process.terminate()
        with pytest.raises(ConnectionClosed, match="1012"):
            receive(socket, lambda frame: False)
        time.sleep(3)
        slow.sendall(body)
        assert slow.recv(99).startswith(b"HTTP/1.1 200")
    assert hall.process.wait(30) == 0
    assert [file.name for file in hall.data.glob("banmen.*")] == ["banmen.sqlite3"]
    hall.restart()
    assert (ann.look(view)["moves"], ann.look(clocked)["outcome"]) == (["f5"], None)


@pytest.mark.slow
def test_logs_and_metrics_tell_what_happened_and_no_secret(start_server, visit, postgres, tmp_path):
    port = free_port()
    env = {"BANMEN_LOG_LEVEL": "DEBUG", "BANMEN_METRICS_PORT": str(port)}
    hall = start_server("--database-url", postgres.new_database(), env=env, log=tmp_path / "log")
    ann = visit(hall)
    name, view = registered(ann), ann.move(ann.create(), "f5")
    token = ann.post("me/tokens", label="bot").json()["token"]
    with ann.socket(view) as socket:
        receive(socket)
        metrics = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
    assert ann.http.get("/metrics").status_code == 404
    hall.stop()

    route = "/api/games/{game_id}/moves"
    samples = [sample for family in text_string_to_metric_families(metrics) for sample in family.samples]
    values = {(sample.name, sample.labels.get("route")): sample.value for sample in samples}
    assert values["banmen_sockets", None] == values["banmen_request_seconds_count", route] == 1
    assert values["banmen_writes_total", None] >= 5
    log = hall.log.read_text()
    lines = [json.loads(line) for line in log.splitlines()]
    assert (lines[0]["message"], lines[-1]["message"]) == ("Started", "Stopped")
    assert [line["status"] for line in lines if line.get("route") == route] == [200]
    for secret in (PASSWORD, postgres.PASSWORD, token, view["id"], json.dumps(name), *ann.http.cookies.values()):
        assert secret not in log + metrics + hall.banner


@pytest.mark.parametrize("formatter", [logs._Json(), logs._Text()])
def test_a_secret_in_anothers_complaint_is_hidden(formatter):
    secrets = ["hunter2", "hunter3", "hunter4", "banmen_" + "a" * 48, "b" * 32 + "." + "c" * 32]
    text = "redis://:{}@host postgresql://ann:{}@host?password={} Bearer {} cookie={}".format(*secrets)
    record = logging.makeLogRecord({"msg": text, "levelname": "ERROR", "exc_info": (OSError, OSError(text), None)})
    line = formatter.format(record)
    assert "OSError" in line
    assert [secret for secret in secrets if secret in line] == []


@pytest.mark.slow
def test_a_sub_path_is_served_whether_or_not_the_proxy_takes_it_off(start_server):
    hall = start_server("--root-path", "club/games/", "--public-url", "https://games.example")
    assert f"{hall.url}/club/games/" in hall.banner
    with httpx.Client(base_url=hall.url, trust_env=False) as http:
        assert http.get("/club/games").headers["location"] == "/club/games/"
        for prefix in ("/club/games", ""):
            assert "<title>" in http.get(f"{prefix}/").text
            assert http.get(f"{prefix}/ms/").headers["location"] == "/club/games/ms"
            assert http.get(f"{prefix}/openapi.json").json()["servers"] == [{"url": "/club/games"}]
            created = http.post(f"{prefix}/api/games", json={"game": "reversi"})
            assert created.json()["url"].startswith("https://games.example/club/games/#/game/")
            assert "Path=/club/games;" in created.headers["set-cookie"]
            assert (
                http.post(f"{prefix}/api/games", json={}, headers={"Origin": "https://evil.example"}).status_code == 403
            )
