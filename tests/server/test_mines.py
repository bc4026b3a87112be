import json

from tests.server.visitor import problem, receive

EXPERT = {"width": 30, "height": 16, "mines": 99}


def test_nothing_sent_during_play_holds_a_mine(ann, bob):
    view = ann.move(ann.create("mines", settings=EXPERT), "open 3,3", "flag 29,15")
    path = f"/api/games/{view['id']}"
    with bob.socket(view) as socket:
        sent = [json.dumps(view), json.dumps(receive(socket)), ann.http.get("/api/games").text]
    sent += [ann.http.get(path + tail).text for tail in ("", "/record", "/positions/0", "/positions/2")]
    sent.append(ann.http.post(f"{path}/aids/loss", json={"ply": 2}).text)
    assert ann.look(view)["aids"] == []
    assert not [text for text in sent if "*" in text or "rows" in text]
    over = ann.act(view, "resign")
    assert "".join(over["settings"]["rows"]).count("*") == 99


def test_hints_win_a_no_guess_board_but_it_does_not_count(ann, bob):
    view = ann.move(ann.create("mines", settings={"first_click": "no-guess", "mines": 15}), "open 4,4")
    assert problem(bob.post(f"games/{view['id']}/aids/hint", ply=1)) == (403, "not-your-seat")
    assert problem(ann.post(f"games/{view['id']}/aids/oracle", ply=1)) == (404, "not-found")
    while view["outcome"] is None:
        hint = ann.act(view, "aids/hint", ply=view["ply"])
        view = ann.move(view, "open {},{}".format(*hint["safe"][0]))
    assert (view["outcome"]["reason"], view["aids"]) == ("cleared", ["hint"])
    assert ann.get("statistics/mines") == {"categories": []}


def test_an_unaided_game_counts_for_its_player_only(ann, bob):
    view = ann.move(
        ann.create("mines", settings={"width": 3, "height": 3, "mines": 8, "first_click": "safe"}), "open 1,1"
    )
    (category,) = ann.get("statistics/mines")["categories"]
    assert (category["category"], category["wins"], category["fastest"]["id"]) == ("3x3/8", 1, view["id"])
    assert bob.get("statistics/mines") == {"categories": []}


def test_anyone_may_ask_about_a_lost_game(ann, bob):
    view = ann.move(ann.create("mines", settings={"rows": [".*", ".."], "start_cell": "0,0"}), "open 0,0", "open 1,0")
    assert bob.act(view, "aids/loss", ply=2)["verdict"] == "forced-guess"
    assert bob.act(view, "aids/odds", ply=1)["probabilities"] == [[None, 1 / 3], [1 / 3, 1 / 3]]


def test_a_no_guess_board_that_cannot_be_made_is_never_served(ann):
    view = ann.create("mines", settings={"width": 5, "height": 2, "mines": 3, "first_click": "no-guess"})
    assert problem(ann.post(f"games/{view['id']}/moves", move="open 0,0", ply=0)) == (422, "no-guess-failed")
    assert ann.look(view)["moves"] == []
