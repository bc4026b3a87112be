"""Slow games, challenges and news, on both databases."""

import asyncio

import pytest
from sqlalchemy import event

from banmen.hall import play, seating
from banmen.hall.refusals import ConflictError
from banmen.hall.seating import DaysPerMove
from banmen.hall.terms import Terms
from banmen.service.challenges.challenges import MOST_TO_ONE
from banmen.service.push import subscriptions
from banmen.service.tables import changes
from banmen.service.wall_clock import now_ms
from banmen.store import heartbeat
from tests.service.halls import new_hall, new_table, played, stored_ending, until
from tests.store.contents import contents

pytestmark = pytest.mark.slow

DAY_S = 86_400


def slow(days=1, **more):
    return new_table(opponent="friend", clock=DaysPerMove(days), **more)


def challenge(sender, to):
    return new_table(opponent="friend", players=(sender,), terms=Terms(to=to))


def test_deadlines_outlast_a_restart_that_loads_no_game_and_fall_unasked(database, set_clock):
    async def scenario():
        async with (hall := new_hall(database)).running():
            later, sooner = [await played(hall, slow(days), "f5", "d6") for days in (14, 2)]
        set_clock(DAY_S)
        async with (hall := new_hall(database)).running(), hall.news.post.inbox("ann") as inbox:
            items = hall.news.items("ann", inbox)
            assert [await anext(items) for _ in range(2)] == [("your-turn", sooner.id), ("your-turn", later.id)]
            assert hall.tables.rooms.all() == []
        set_clock(DAY_S + 60)
        # The hall has been up meanwhile.
        await database.write(lambda connection: heartbeat.write(connection, now_ms(), []))
        async with (hall := new_hall(database)).running(), hall.news.post.inbox("bob") as inbox:
            outcome = await stored_ending(hall, sooner)
            assert (outcome.winner, outcome.reason) == ("white", "time")
            assert await anext(hall.news.items("bob", inbox)) == ("ended", sooner.id)
            assert (await hall.games.find(later.id)).closes_ms == later.closes_ms

    asyncio.run(scenario())


def test_a_turn_that_runs_out_in_an_outage_gets_only_what_it_had_left(database, set_clock, monkeypatch):
    async def has_just_beaten():
        return (await database.read(heartbeat.read))[0] > now_ms() - 100_000

    async def scenario():
        async with (hall := new_hall(database)).running():
            table = await played(hall, slow(), "f5", "d6")
            while not hall.uptime._beating.done():  # A beat under way would take the clock's jump for an outage.
                await hall.uptime.beat()
            set_clock(DAY_S * 3 / 4)
            hall.uptime._alive_ms = now_ms()  # it has been up all along, and no live clock has run
            await until(has_just_beaten)
        set_clock(DAY_S)
        async with (hall := new_hall(database)).running():
            left_ms = (await hall.tables.room(table.id)).table.closes_ms - now_ms()
        assert left_ms / 1000 == pytest.approx(DAY_S / 4, abs=300)

    monkeypatch.setattr(changes, "_SLOW_BEAT_S", 0.05)
    asyncio.run(scenario())


def test_a_live_move_reads_nothing_to_tell_of_a_turn(database):
    async def scenario():
        hall, reads = new_hall(database), []
        table = await played(hall, new_table(opponent="friend"), "f5")
        room = await hall.tables.room(table.id)
        async with hall.news.post.inbox("ann") as inbox:
            event.listen(database.backend.reader, "before_cursor_execute", lambda *asked: reads.append(asked[2]))
            await hall.tables.move(room, "bob", play.Move("d6", 1))
            await asyncio.sleep(0)
            await hall.games.any_clock_runs()  # one read, behind any that the move has set going
            assert (list(inbox.items), sum("SELECT" in read for read in reads)) == ([("your-turn", table.id)], 1)

    asyncio.run(scenario())


def test_a_tournaments_games_do_not_count_against_the_limit_of_slow_games(database):
    async def scenario():
        hall = new_hall(database, max_slow_games=1)
        await hall.tables.add(slow(terms=Terms(origin="cup")))
        await hall.tables.add(new_table(opponent="friend", terms=Terms(origin="cup", first_move_ms=60_000)))
        own = await hall.tables.add(slow())
        await hall.tables.move(own, own.table.seats[0].player, play.Move("f5", 0, '"origin":"cup'))
        with pytest.raises(ConflictError, match="1 slow games"):
            await hall.tables.add(slow())

    asyncio.run(scenario())


def test_limits_refuse_and_a_deleted_account_leaves_nothing(database):
    async def scenario():
        hall = new_hall(database, max_challenges=MOST_TO_ONE + 1, max_slow_games=2)
        for player in ("ann", "bob", "cat"):
            await hall.accounts.store.register(player, player, "hash", 1)
        for _ in range(MOST_TO_ONE):
            await hall.tables.add(challenge("ann", "bob"))
        with pytest.raises(ConflictError, match="for one account"):
            await hall.tables.add(challenge("ann", "bob"))
        kept = await played(hall, challenge("ann", "cat"))
        with pytest.raises(ConflictError, match=f"{MOST_TO_ONE + 1} challenges"):
            await hall.tables.add(challenge("ann", "cat"))

        listed = await hall.tables.add(slow(players=("cat",), listed=True))
        for table in (slow(), slow(), slow(terms=Terms(origin="cup"))):
            await hall.tables.add(table)
        with pytest.raises(ConflictError, match="2 slow games"):
            await hall.tables.add(slow(players=("bob",)))
        with pytest.raises(ConflictError, match="2 slow games"):
            await hall.tables.change(listed, lambda table, now: seating.join(table, "bob", now))
        assert [table.id for table in await new_hall(database).challenges.in_lobby(9)] == [listed.table.id]

        def subscribe(connection):
            for number in range(subscriptions.MOST_BROWSERS + 2):
                subscriptions.save(connection, "bob", None, subscriptions.Subscription(str(number), "", "", "en"))

        await database.write(subscribe)
        assert len(await hall.push.subscriptions_of("bob")) == subscriptions.MOST_BROWSERS
        for player, blocked in (("bob", "cat"), ("bob", "guests"), ("cat", "bob")):
            await hall.challenges.block(player, blocked)
        assert {(block.name, block.guests) for block in await hall.challenges.blocks_of("bob")} == {
            ("cat", False),
            (None, True),
        }
        assert await hall.challenges.strangers("cat") == {"bob"}
        await hall.accounts.store.erase("bob")
        await hall.accounts.settle()
        left = contents(database.backend)
        assert (left["blocks"], left["push_subscriptions"]) == (set(), set())
        assert {row[0] for row in left["challenges"]} == {kept.id, listed.table.id}

    asyncio.run(scenario())
