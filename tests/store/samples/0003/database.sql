BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE best_times (
	player TEXT NOT NULL, 
	category TEXT NOT NULL, 
	time_ms BIGINT NOT NULL, 
	game_id TEXT NOT NULL, 
	ended_ms BIGINT NOT NULL, 
	PRIMARY KEY (player, category), 
	FOREIGN KEY(player) REFERENCES players (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "best_times" VALUES('c4f98d4c9f5e4b81689a18432cf8f191','9x9/10 no-guess',127,'w5qqzrkhb8vx',1798194853619);
CREATE TABLE contests (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "contests" VALUES('p23gxrfey664',1,'{"id":"p23gxrfey664","board":{"game":"mines","settings":{"width":9,"height":9,"mines":10,"first_click":"no-guess","rows":[".....*..*","......*..","......*..",".........","..*......",".........",".....*...","....**...","*..*....."],"start_cell":"4,4"},"first_move":"open 4,4"},"players":["c4f98d4c9f5e4b81689a18432cf8f191","281b6511fbe503598f614e8abba75983"],"version":1,"starts_ms":null,"tables":[]}');
INSERT INTO "contests" VALUES('daily-mines-2026-12-25',0,'{"game":"mines","settings":{"width":16,"height":16,"mines":40,"first_click":"no-guess","rows":["..*.*.*........*",".*..........*.*.","........*...*...",".....*.*...*....","...........*...*","..........*..*..","*.........*.....","................","...*.**....**...","....***.........",".......*...*....","...............*","...*...*....*...","..*...........*.","......*.*..*....",".*..*......*...."],"start_cell":"8,8"},"first_move":"open 8,8"}');
CREATE TABLE credentials (
	fingerprint TEXT NOT NULL, 
	player TEXT NOT NULL, 
	label TEXT, 
	created_ms BIGINT NOT NULL, 
	PRIMARY KEY (fingerprint), 
	FOREIGN KEY(player) REFERENCES players (id)
);
INSERT INTO "credentials" VALUES('eabac74597e4536a1a176b5e1ba68ddd','c4f98d4c9f5e4b81689a18432cf8f191',NULL,1798194852255);
INSERT INTO "credentials" VALUES('fece6d79e6be00849f1ddf1c11570e55','281b6511fbe503598f614e8abba75983',NULL,1798194852651);
INSERT INTO "credentials" VALUES('9ee96b72078180def5ebdbfeb06c8c74','c4f98d4c9f5e4b81689a18432cf8f191','bot',1798194852682);
CREATE TABLE games (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	updated_ms BIGINT NOT NULL, 
	due_ms BIGINT, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('7yrb2bjr3g66',10,1798194852766,NULL,'{"format":1,"id":"7yrb2bjr3g66","game":"gomoku","opponent":"local","settings":{"rule":"renju","size":15,"first":"black"},"moves":["h8","a1","h9","a2","h10","a3","h11","a4","h12"],"times_ms":[21,29,35,42,49,56,61,69,74],"move_ids":[],"seats":[{"color":"black","player":"c4f98d4c9f5e4b81689a18432cf8f191","level":null,"rating":null,"provisional":false,"rating_change":null},{"color":"white","player":"c4f98d4c9f5e4b81689a18432cf8f191","level":null,"rating":null,"provisional":false,"rating_change":null}],"version":10,"created_ms":1798194852692,"updated_ms":1798194852766,"started_ms":1798194852692,"ended_ms":1798194852766,"verdict":null,"clock":null,"aids":[],"rated":false,"listed":false,"offers":[],"rematch":null,"contest":null}');
INSERT INTO "games" VALUES('cama96b7wvbt',6,1798194853413,1798195456315,'{"format":1,"id":"cama96b7wvbt","game":"reversi","opponent":"friend","settings":{},"moves":["f5","d6"],"times_ms":[9,17],"move_ids":[],"seats":[{"color":"black","player":"c4f98d4c9f5e4b81689a18432cf8f191","level":null,"rating":null,"provisional":false,"rating_change":null},{"color":"white","player":"b46ff51a0d1f9f699be2fd998e21f0ab","level":null,"rating":null,"provisional":false,"rating_change":null}],"version":6,"created_ms":1798194853381,"updated_ms":1798194853413,"started_ms":1798194853389,"ended_ms":null,"verdict":null,"clock":{"initial_ms":600000,"increment_ms":5000,"remaining_ms":[600000,600000],"allowance_ms":[3000,3000],"running":0,"since_ms":1798194854315},"aids":[],"rated":false,"listed":false,"offers":[{"kind":"draw","seat":0}],"rematch":null,"contest":null}');
INSERT INTO "games" VALUES('n4qtzag8y5e7',6,1798194853458,NULL,'{"format":1,"id":"n4qtzag8y5e7","game":"reversi","opponent":"friend","settings":{},"moves":["d3","c3"],"times_ms":[12,19],"move_ids":[],"seats":[{"color":"black","player":"c4f98d4c9f5e4b81689a18432cf8f191","level":null,"rating":1500,"provisional":true,"rating_change":241},{"color":"white","player":"281b6511fbe503598f614e8abba75983","level":null,"rating":1500,"provisional":true,"rating_change":-241}],"version":6,"created_ms":1798194853419,"updated_ms":1798194853458,"started_ms":1798194853434,"ended_ms":1798194853458,"verdict":{"winner":"black","reason":"resigned","score":null},"clock":{"initial_ms":600000,"increment_ms":0,"remaining_ms":[600000,600000],"allowance_ms":[3000,3000],"running":null,"since_ms":1798194853458},"aids":[],"rated":true,"listed":false,"offers":[],"rematch":null,"contest":null}');
INSERT INTO "games" VALUES('w5qqzrkhb8vx',19,1798194853619,NULL,'{"format":1,"id":"w5qqzrkhb8vx","game":"mines","opponent":"local","settings":{"width":9,"height":9,"mines":10,"first_click":"no-guess","rows":[".*.*...*.",".........","....*....","......*..",".........",".......**","..*......","......*..",".*......."],"start_cell":"4,4"},"moves":["open 4,4","open 0,0","open 2,0","open 4,0","open 5,0","open 5,2","open 6,2","open 7,1","open 8,0","open 8,1","open 7,2","open 8,2","open 7,6","open 8,6","open 7,7","open 8,7","open 0,8","open 6,8"],"times_ms":[0,7,15,26,35,42,50,56,65,70,76,82,89,98,106,112,121,127],"move_ids":[],"seats":[{"color":null,"player":"c4f98d4c9f5e4b81689a18432cf8f191","level":null,"rating":null,"provisional":false,"rating_change":null}],"version":19,"created_ms":1798194853475,"updated_ms":1798194853619,"started_ms":1798194853492,"ended_ms":1798194853619,"verdict":null,"clock":null,"aids":[],"rated":false,"listed":false,"offers":[],"rematch":null,"contest":null}');
INSERT INTO "games" VALUES('9da98bknsyjx',5,1798194853673,NULL,'{"format":1,"id":"9da98bknsyjx","game":"gomoku","opponent":"local","settings":{"rule":"freestyle","size":15,"first":"black","opening":"swap2"},"moves":["h8","i9","j8","choose black"],"times_ms":[10,16,25,33],"move_ids":[],"seats":[{"color":"white","player":"c4f98d4c9f5e4b81689a18432cf8f191","level":null,"rating":null,"provisional":false,"rating_change":null},{"color":"black","player":"c4f98d4c9f5e4b81689a18432cf8f191","level":null,"rating":null,"provisional":false,"rating_change":null}],"version":5,"created_ms":1798194853640,"updated_ms":1798194853673,"started_ms":1798194853640,"ended_ms":null,"verdict":null,"clock":null,"aids":[],"rated":false,"listed":false,"offers":[],"rematch":null,"contest":null}');
INSERT INTO "games" VALUES('q632zxj3h6xn',1,1798194853686,NULL,'{"format":1,"id":"q632zxj3h6xn","game":"reversi","opponent":"computer","settings":{},"moves":[],"times_ms":[],"move_ids":[],"seats":[{"color":"black","player":"c4f98d4c9f5e4b81689a18432cf8f191","level":null,"rating":null,"provisional":false,"rating_change":null},{"color":"white","player":"computer","level":2,"rating":null,"provisional":false,"rating_change":null}],"version":1,"created_ms":1798194853686,"updated_ms":1798194853686,"started_ms":1798194853686,"ended_ms":null,"verdict":null,"clock":null,"aids":[],"rated":false,"listed":false,"offers":[],"rematch":null,"contest":null}');
INSERT INTO "games" VALUES('2eq6xurfp8t5',1,1798194853740,NULL,'{"format":1,"id":"2eq6xurfp8t5","game":"mines","opponent":"local","settings":{"width":16,"height":16,"mines":40,"first_click":"no-guess","rows":["..*.*.*........*",".*..........*.*.","........*...*...",".....*.*...*....","...........*...*","..........*..*..","*.........*.....","................","...*.**....**...","....***.........",".......*...*....","...............*","...*...*....*...","..*...........*.","......*.*..*....",".*..*......*...."],"start_cell":"8,8"},"moves":["open 8,8"],"times_ms":[0],"move_ids":[],"seats":[{"color":null,"player":"c4f98d4c9f5e4b81689a18432cf8f191","level":null,"rating":null,"provisional":false,"rating_change":null}],"version":1,"created_ms":1798194853740,"updated_ms":1798194853740,"started_ms":1798194853740,"ended_ms":null,"verdict":null,"clock":null,"aids":[],"rated":false,"listed":false,"offers":[],"rematch":null,"contest":{"id":"daily-mines-2026-12-25","kind":"daily","until_ms":1798246800000,"sealed":true}}');
CREATE TABLE hall_values (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "hall_values" VALUES('secret','854cd726e9e3e7f544b44b4720bb54519862545d7b07348b8ce0e0a100e5f3f7');
INSERT INTO "hall_values" VALUES('heartbeat','1798194851315');
INSERT INTO "hall_values" VALUES('outage','0 1798194854315');
CREATE TABLE ms_sessions (
	id TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	created_us BIGINT NOT NULL, 
	used_ms BIGINT NOT NULL, 
	rows TEXT NOT NULL, 
	ply INTEGER NOT NULL, 
	moves TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "ms_sessions" VALUES('5089ee92a59a3c0c285793b7bda79108','127.0.0.1',1798194853753324,1798194853762,'....
....
..**',1,'flag 1,1');
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	name_key TEXT, 
	password_hash TEXT, 
	registered_ms BIGINT, 
	banned BOOLEAN NOT NULL, 
	unsettled BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('c4f98d4c9f5e4b81689a18432cf8f191','Black 黒','black黒','$argon2id$v=19$m=65536,t=3,p=4$gYVANtNmo11AYZrGr9XJWA$B2PYAu0fNWqQ9smgd8kTbUUU1IEf8521yaW/oFKULTE',1798194852244,0,0);
INSERT INTO "players" VALUES('281b6511fbe503598f614e8abba75983','White','white','$argon2id$v=19$m=65536,t=3,p=4$BWM28Gsv4yyOdA0lfUfCsQ$0/QSRtnyKGxPw1j/41Am5cqIeVIDfyLEB7eh/fnxgk0',1798194852645,0,0);
INSERT INTO "players" VALUES('b46ff51a0d1f9f699be2fd998e21f0ab','Guest',NULL,NULL,NULL,0,0);
CREATE TABLE rating_history (
	game_id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	pool TEXT NOT NULL, 
	ended_ms BIGINT NOT NULL, 
	rating INTEGER NOT NULL, 
	PRIMARY KEY (game_id, player), 
	FOREIGN KEY(game_id) REFERENCES games (id), 
	FOREIGN KEY(player) REFERENCES players (id)
);
INSERT INTO "rating_history" VALUES('n4qtzag8y5e7','c4f98d4c9f5e4b81689a18432cf8f191','reversi',1798194853458,1741);
INSERT INTO "rating_history" VALUES('n4qtzag8y5e7','281b6511fbe503598f614e8abba75983','reversi',1798194853458,1259);
CREATE TABLE ratings (
	player TEXT NOT NULL, 
	pool TEXT NOT NULL, 
	rating DOUBLE NOT NULL, 
	deviation DOUBLE NOT NULL, 
	volatility DOUBLE NOT NULL, 
	established BOOLEAN NOT NULL, 
	games INTEGER NOT NULL, 
	updated_ms BIGINT NOT NULL, 
	PRIMARY KEY (player, pool), 
	FOREIGN KEY(player) REFERENCES players (id)
);
INSERT INTO "ratings" VALUES('c4f98d4c9f5e4b81689a18432cf8f191','reversi',1.74147586611191627524e+03,3.96689816830228380705e+02,8.99983004906201172756e-02,0,1,1798194853458);
INSERT INTO "ratings" VALUES('281b6511fbe503598f614e8abba75983','reversi',1.25852413388808372475e+03,3.96689816830228380705e+02,8.99983004906201172756e-02,0,1,1798194853458);
CREATE TABLE reviews (
	game_id TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	quick BOOLEAN NOT NULL, 
	done INTEGER NOT NULL, 
	step TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('7yrb2bjr3g66','16572031e591e9d7e3da25ab',1,9,'{"done":9,"total":9,"work":null,"review":{"game":"gomoku","unit":"chance","quick":true,"graph":[0.53,0.533,0.563,0.565,0.592,0.592,1.0,1.0,1.0,1.0],"exact_from":6,"moves":[{"ply":0,"move":"h8","seat":0,"color":"black","judgement":"best","loss":0.0,"best":"h8","line":["h8","f10","h10"],"exact":false,"risk":null},{"ply":1,"move":"a1","seat":1,"color":"white","judgement":"good","loss":0.026,"best":"f10","line":["f10","h10"],"exact":false,"risk":null},{"ply":2,"move":"h9","seat":0,"color":"black","judgement":"best","loss":0.0,"best":"h9","line":["h9","h10","g9"],"exact":false,"risk":null},{"ply":3,"move":"a2","seat":1,"color":"white","judgement":"good","loss":0.027,"best":"h10","line":["h10","g9"],"exact":false,"risk":null},{"ply":4,"move":"h10","seat":0,"color":"black","judgement":"best","loss":0.0,"best":"h10","line":["h10","h11","g9"],"exact":false,"risk":null},{"ply":5,"move":"a3","seat":1,"color":"white","judgement":"blunder","loss":0.408,"best":"h11","line":["h11","g9"],"exact":false,"risk":null},{"ply":6,"move":"h11","seat":0,"color":"black","judgement":"best","loss":0.0,"best":"h11","line":["h11","h12","h7"],"exact":true,"risk":null},{"ply":7,"move":"a4","seat":1,"color":"white","judgement":"unjudged","loss":0.0,"best":"a4","line":["a4","h12"],"exact":true,"risk":null},{"ply":8,"move":"h12","seat":0,"color":"black","judgement":"best","loss":0.0,"best":"h12","line":["h12"],"exact":true,"risk":null}],"sides":[{"seat":0,"color":"black","accuracy":100.0,"mean_loss":0.0,"counts":{"best":5,"good":0,"inaccuracy":0,"mistake":0,"blunder":0}},{"seat":1,"color":"white","accuracy":44.1,"mean_loss":0.1537,"counts":{"best":0,"good":2,"inaccuracy":0,"mistake":0,"blunder":1}}],"turning_points":[{"ply":5,"seat":1,"color":"white","move":"a3","best":"h11","line":["h11","g9"],"judgement":"blunder","loss":0.408,"fact":"allows-win","cell":"h11","count":2,"before":0.408,"after":0.0,"text":"a3 allows a win in 2, starting at h11; h11 was better."}],"exercises":[{"ply":5,"seat":1,"color":"white","move":"a3","best":"h11","line":["h11","g9"],"judgement":"blunder","loss":0.408}]}}');
CREATE TABLE seats (
	game_id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	game TEXT NOT NULL, 
	ended_ms BIGINT, 
	result TEXT, contest TEXT, created_ms BIGINT, 
	PRIMARY KEY (game_id, player), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('7yrb2bjr3g66','c4f98d4c9f5e4b81689a18432cf8f191','gomoku',1798194852766,NULL,NULL,1798194852692);
INSERT INTO "seats" VALUES('cama96b7wvbt','c4f98d4c9f5e4b81689a18432cf8f191','reversi',NULL,NULL,NULL,1798194853381);
INSERT INTO "seats" VALUES('cama96b7wvbt','b46ff51a0d1f9f699be2fd998e21f0ab','reversi',NULL,NULL,NULL,1798194853381);
INSERT INTO "seats" VALUES('n4qtzag8y5e7','281b6511fbe503598f614e8abba75983','reversi',1798194853458,NULL,NULL,1798194853419);
INSERT INTO "seats" VALUES('n4qtzag8y5e7','c4f98d4c9f5e4b81689a18432cf8f191','reversi',1798194853458,NULL,NULL,1798194853419);
INSERT INTO "seats" VALUES('w5qqzrkhb8vx','c4f98d4c9f5e4b81689a18432cf8f191','mines',1798194853619,'{"category":"9x9/10 no-guess","won":true,"time_ms":127,"figures":{"bbbv":11,"solved_bbbv":11,"clicks":18,"efficiency":0.6111111111111112,"bbbv_per_s":86.61417322834646}}',NULL,1798194853475);
INSERT INTO "seats" VALUES('9da98bknsyjx','c4f98d4c9f5e4b81689a18432cf8f191','gomoku',NULL,NULL,NULL,1798194853640);
INSERT INTO "seats" VALUES('q632zxj3h6xn','c4f98d4c9f5e4b81689a18432cf8f191','reversi',NULL,NULL,NULL,1798194853686);
INSERT INTO "seats" VALUES('2eq6xurfp8t5','c4f98d4c9f5e4b81689a18432cf8f191','mines',NULL,NULL,'daily-mines-2026-12-25',1798194853740);
CREATE INDEX games_due ON games (due_ms) WHERE due_ms IS NOT NULL;
CREATE INDEX seats_history ON seats (player, ended_ms, game_id);
CREATE INDEX ms_sessions_owner ON ms_sessions (owner, created_us);
CREATE INDEX seats_contest ON seats (player, contest) WHERE contest IS NOT NULL;
CREATE UNIQUE INDEX players_name ON players (name_key);
CREATE INDEX players_unsettled ON players (unsettled);
CREATE INDEX credentials_player ON credentials (player);
CREATE INDEX ratings_leaders ON ratings (pool, established, rating);
CREATE INDEX rating_history_chart ON rating_history (player, pool, ended_ms);
CREATE INDEX best_times_leaders ON best_times (category, time_ms, ended_ms);
COMMIT;
