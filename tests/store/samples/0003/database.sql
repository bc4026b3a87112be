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
INSERT INTO "best_times" VALUES('49802d0c9d484cb04a21229c6895ca43','9x9/10 no-guess',26,'qmdvst4x5wrk',1798201365132);
CREATE TABLE contests (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "contests" VALUES('r2n96kmtffzq',1,'{"id":"r2n96kmtffzq","board":{"game":"mines","settings":{"width":9,"height":9,"mines":10,"first_click":"no-guess","rows":["..*......","..*...*.*",".*...*...",".........","*........",".........",".*.......",".......*.","....*...."],"start_cell":"4,4"},"first_move":"open 4,4"},"players":["49802d0c9d484cb04a21229c6895ca43","1fa4d36227c6ca70c9386cf53c793869"],"version":1,"starts_ms":null,"tables":[]}');
INSERT INTO "contests" VALUES('daily-mines-2026-12-25',0,'{"game":"mines","settings":{"width":16,"height":16,"mines":40,"first_click":"no-guess","rows":[".............*.*","..*.*.......*...","..*.....*......*","..........*....*",".............*..","...*..*.......*.",".....*.......**.",".*...*.....*.*..","...........*....","*...........*...","...........*..*.","..*.***.**..*...",".*......*.......","........*.**....","....*..........*","................"],"start_cell":"8,8"},"first_move":"open 8,8"}');
CREATE TABLE credentials (
	fingerprint TEXT NOT NULL, 
	player TEXT NOT NULL, 
	label TEXT, 
	created_ms BIGINT NOT NULL, 
	PRIMARY KEY (fingerprint), 
	FOREIGN KEY(player) REFERENCES players (id)
);
INSERT INTO "credentials" VALUES('ad0ffdd422f258afff5cf088dbcac778','49802d0c9d484cb04a21229c6895ca43',NULL,1798201364648);
INSERT INTO "credentials" VALUES('072df6be62e5c991b5bc71ade520ac48','1fa4d36227c6ca70c9386cf53c793869',NULL,1798201364760);
INSERT INTO "credentials" VALUES('d1dbe6c396f9814bc54870ee0f5e7ee6','49802d0c9d484cb04a21229c6895ca43','bot',1798201364770);
CREATE TABLE games (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	updated_ms BIGINT NOT NULL, 
	due_ms BIGINT, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('uqjphnhw3tsz',10,1798201364795,NULL,'{"format":1,"id":"uqjphnhw3tsz","game":"gomoku","opponent":"local","settings":{"rule":"renju","size":15,"first":"black"},"moves":["h8","a1","h9","a2","h10","a3","h11","a4","h12"],"times_ms":[5,7,9,11,13,15,17,19,21],"move_ids":[],"seats":[{"color":"black","player":"49802d0c9d484cb04a21229c6895ca43","level":null,"rating":null,"provisional":false,"rating_change":null},{"color":"white","player":"49802d0c9d484cb04a21229c6895ca43","level":null,"rating":null,"provisional":false,"rating_change":null}],"version":10,"created_ms":1798201364774,"updated_ms":1798201364795,"started_ms":1798201364774,"ended_ms":1798201364795,"verdict":null,"clock":null,"aids":[],"rated":false,"listed":false,"offers":[],"rematch":null,"contest":null}');
INSERT INTO "games" VALUES('vkf295qks6fd',6,1798201365085,1798201969285,'{"format":1,"id":"vkf295qks6fd","game":"reversi","opponent":"friend","settings":{},"moves":["f5","d6"],"times_ms":[4,5],"move_ids":[],"seats":[{"color":"black","player":"49802d0c9d484cb04a21229c6895ca43","level":null,"rating":null,"provisional":false,"rating_change":null},{"color":"white","player":"be0a01e2d18621bc4cc012778bd2e68c","level":null,"rating":null,"provisional":false,"rating_change":null}],"version":6,"created_ms":1798201365073,"updated_ms":1798201365085,"started_ms":1798201365077,"ended_ms":null,"verdict":null,"clock":{"initial_ms":600000,"increment_ms":5000,"remaining_ms":[600000,600000],"allowance_ms":[3000,3000],"running":0,"since_ms":1798201367285},"aids":[],"rated":false,"listed":false,"offers":[{"kind":"draw","seat":0}],"rematch":null,"contest":null}');
INSERT INTO "games" VALUES('eayef3rrkaex',6,1798201365098,NULL,'{"format":1,"id":"eayef3rrkaex","game":"reversi","opponent":"friend","settings":{},"moves":["d3","c3"],"times_ms":[3,5],"move_ids":[],"seats":[{"color":"black","player":"49802d0c9d484cb04a21229c6895ca43","level":null,"rating":1500,"provisional":true,"rating_change":241},{"color":"white","player":"1fa4d36227c6ca70c9386cf53c793869","level":null,"rating":1500,"provisional":true,"rating_change":-241}],"version":6,"created_ms":1798201365087,"updated_ms":1798201365098,"started_ms":1798201365091,"ended_ms":1798201365098,"verdict":{"winner":"black","reason":"resigned","score":null},"clock":{"initial_ms":600000,"increment_ms":0,"remaining_ms":[600000,600000],"allowance_ms":[3000,3000],"running":null,"since_ms":1798201365098},"aids":[],"rated":true,"listed":false,"offers":[],"rematch":null,"contest":null}');
INSERT INTO "games" VALUES('qmdvst4x5wrk',16,1798201365132,NULL,'{"format":1,"id":"qmdvst4x5wrk","game":"mines","opponent":"local","settings":{"width":9,"height":9,"mines":10,"first_click":"no-guess","rows":["..*....*.","*........",".........","*.......*",".........",".........","..**.....",".....*...",".*...*..."],"start_cell":"4,4"},"moves":["open 4,4","open 0,0","open 1,0","open 8,0","open 8,1","open 0,2","open 8,2","open 0,4","open 0,5","open 2,7","open 3,7","open 4,7","open 0,8","open 2,8","open 3,8"],"times_ms":[0,3,4,6,8,10,12,14,15,17,19,21,23,25,26],"move_ids":[],"seats":[{"color":null,"player":"49802d0c9d484cb04a21229c6895ca43","level":null,"rating":null,"provisional":false,"rating_change":null}],"version":16,"created_ms":1798201365103,"updated_ms":1798201365132,"started_ms":1798201365106,"ended_ms":1798201365132,"verdict":null,"clock":null,"aids":[],"rated":false,"listed":false,"offers":[],"rematch":null,"contest":null}');
INSERT INTO "games" VALUES('2fhth7txa395',5,1798201365145,NULL,'{"format":1,"id":"2fhth7txa395","game":"gomoku","opponent":"local","settings":{"rule":"freestyle","size":15,"first":"black","opening":"swap2"},"moves":["h8","i9","j8","choose black"],"times_ms":[3,5,6,8],"move_ids":[],"seats":[{"color":"white","player":"49802d0c9d484cb04a21229c6895ca43","level":null,"rating":null,"provisional":false,"rating_change":null},{"color":"black","player":"49802d0c9d484cb04a21229c6895ca43","level":null,"rating":null,"provisional":false,"rating_change":null}],"version":5,"created_ms":1798201365137,"updated_ms":1798201365145,"started_ms":1798201365137,"ended_ms":null,"verdict":null,"clock":null,"aids":[],"rated":false,"listed":false,"offers":[],"rematch":null,"contest":null}');
INSERT INTO "games" VALUES('a9dh9guwdt4u',1,1798201365148,NULL,'{"format":1,"id":"a9dh9guwdt4u","game":"reversi","opponent":"computer","settings":{},"moves":[],"times_ms":[],"move_ids":[],"seats":[{"color":"black","player":"49802d0c9d484cb04a21229c6895ca43","level":null,"rating":null,"provisional":false,"rating_change":null},{"color":"white","player":"computer","level":2,"rating":null,"provisional":false,"rating_change":null}],"version":1,"created_ms":1798201365148,"updated_ms":1798201365148,"started_ms":1798201365148,"ended_ms":null,"verdict":null,"clock":null,"aids":[],"rated":false,"listed":false,"offers":[],"rematch":null,"contest":null}');
INSERT INTO "games" VALUES('xvzgzmhnakrb',1,1798201365160,NULL,'{"format":1,"id":"xvzgzmhnakrb","game":"mines","opponent":"local","settings":{"width":16,"height":16,"mines":40,"first_click":"no-guess","rows":[".............*.*","..*.*.......*...","..*.....*......*","..........*....*",".............*..","...*..*.......*.",".....*.......**.",".*...*.....*.*..","...........*....","*...........*...","...........*..*.","..*.***.**..*...",".*......*.......","........*.**....","....*..........*","................"],"start_cell":"8,8"},"moves":["open 8,8"],"times_ms":[0],"move_ids":[],"seats":[{"color":null,"player":"49802d0c9d484cb04a21229c6895ca43","level":null,"rating":null,"provisional":false,"rating_change":null}],"version":1,"created_ms":1798201365160,"updated_ms":1798201365160,"started_ms":1798201365160,"ended_ms":null,"verdict":null,"clock":null,"aids":[],"rated":false,"listed":false,"offers":[],"rematch":null,"contest":{"id":"daily-mines-2026-12-25","kind":"daily","until_ms":1798246800000,"sealed":true}}');
CREATE TABLE hall_values (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "hall_values" VALUES('secret','186c7d40745ed67f9601c1f9ba2bc4fd608b0318cb41e12b5e81669cfb836622');
INSERT INTO "hall_values" VALUES('heartbeat','1798201364285');
INSERT INTO "hall_values" VALUES('outage','0 1798201367285');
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
INSERT INTO "ms_sessions" VALUES('b7852ce2474f8a5fdc9ecef657a720cb','127.0.0.1',1798201365165334,1798201365167,'..*.
....
...*',1,'flag 1,1');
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
INSERT INTO "players" VALUES('49802d0c9d484cb04a21229c6895ca43','Black 黒','black黒','$argon2id$v=19$m=65536,t=3,p=4$bJZgjiTlP9jHeHOBYl7t9Q$FWG4j4AycLKXtKiPqJvpZR7hPvRiW1rohNyIbKowiW0',1798201364644,0,0);
INSERT INTO "players" VALUES('1fa4d36227c6ca70c9386cf53c793869','White','white','$argon2id$v=19$m=65536,t=3,p=4$y236cSicJ9shy7qOwEO06Q$wGOY5wXKcSPfD2oAxqBtEbosAcD+o69MNtiEb2o/jzQ',1798201364758,0,0);
INSERT INTO "players" VALUES('be0a01e2d18621bc4cc012778bd2e68c','Guest',NULL,NULL,NULL,0,0);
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
INSERT INTO "rating_history" VALUES('eayef3rrkaex','49802d0c9d484cb04a21229c6895ca43','reversi',1798201365098,1741);
INSERT INTO "rating_history" VALUES('eayef3rrkaex','1fa4d36227c6ca70c9386cf53c793869','reversi',1798201365098,1259);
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
INSERT INTO "ratings" VALUES('49802d0c9d484cb04a21229c6895ca43','reversi',1.74147586611191627524e+03,3.96689816830228380705e+02,8.99983004906201172756e-02,0,1,1798201365098);
INSERT INTO "ratings" VALUES('1fa4d36227c6ca70c9386cf53c793869','reversi',1.25852413388808372475e+03,3.96689816830228380705e+02,8.99983004906201172756e-02,0,1,1798201365098);
CREATE TABLE reviews (
	game_id TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	quick BOOLEAN NOT NULL, 
	done INTEGER NOT NULL, 
	step TEXT NOT NULL, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('uqjphnhw3tsz','16572031e591e9d7e3da25ab',1,9,'{"done":9,"total":9,"work":null,"review":{"game":"gomoku","unit":"chance","quick":true,"graph":[0.53,0.533,0.563,0.565,0.592,0.592,1.0,1.0,1.0,1.0],"exact_from":6,"moves":[{"ply":0,"move":"h8","seat":0,"color":"black","judgement":"best","loss":0.0,"best":"h8","line":["h8","f10","h10"],"exact":false,"risk":null},{"ply":1,"move":"a1","seat":1,"color":"white","judgement":"good","loss":0.026,"best":"f10","line":["f10","h10"],"exact":false,"risk":null},{"ply":2,"move":"h9","seat":0,"color":"black","judgement":"best","loss":0.0,"best":"h9","line":["h9","h10","g9"],"exact":false,"risk":null},{"ply":3,"move":"a2","seat":1,"color":"white","judgement":"good","loss":0.027,"best":"h10","line":["h10","g9"],"exact":false,"risk":null},{"ply":4,"move":"h10","seat":0,"color":"black","judgement":"best","loss":0.0,"best":"h10","line":["h10","h11","g9"],"exact":false,"risk":null},{"ply":5,"move":"a3","seat":1,"color":"white","judgement":"blunder","loss":0.408,"best":"h11","line":["h11","g9"],"exact":false,"risk":null},{"ply":6,"move":"h11","seat":0,"color":"black","judgement":"best","loss":0.0,"best":"h11","line":["h11","h12","h7"],"exact":true,"risk":null},{"ply":7,"move":"a4","seat":1,"color":"white","judgement":"unjudged","loss":0.0,"best":"a4","line":["a4","h12"],"exact":true,"risk":null},{"ply":8,"move":"h12","seat":0,"color":"black","judgement":"best","loss":0.0,"best":"h12","line":["h12"],"exact":true,"risk":null}],"sides":[{"seat":0,"color":"black","accuracy":100.0,"mean_loss":0.0,"counts":{"best":5,"good":0,"inaccuracy":0,"mistake":0,"blunder":0}},{"seat":1,"color":"white","accuracy":44.1,"mean_loss":0.1537,"counts":{"best":0,"good":2,"inaccuracy":0,"mistake":0,"blunder":1}}],"turning_points":[{"ply":5,"seat":1,"color":"white","move":"a3","best":"h11","line":["h11","g9"],"judgement":"blunder","loss":0.408,"fact":"allows-win","cell":"h11","count":2,"before":0.408,"after":0.0,"text":"a3 allows a win in 2, starting at h11; playing there first was better."}],"exercises":[{"ply":5,"seat":1,"color":"white","move":"a3","best":"h11","line":["h11","g9"],"judgement":"blunder","loss":0.408}]}}');
CREATE TABLE seats (
	game_id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	game TEXT NOT NULL, 
	ended_ms BIGINT, 
	result TEXT, contest TEXT, created_ms BIGINT, 
	PRIMARY KEY (game_id, player), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('uqjphnhw3tsz','49802d0c9d484cb04a21229c6895ca43','gomoku',1798201364795,NULL,NULL,1798201364774);
INSERT INTO "seats" VALUES('vkf295qks6fd','49802d0c9d484cb04a21229c6895ca43','reversi',NULL,NULL,NULL,1798201365073);
INSERT INTO "seats" VALUES('vkf295qks6fd','be0a01e2d18621bc4cc012778bd2e68c','reversi',NULL,NULL,NULL,1798201365073);
INSERT INTO "seats" VALUES('eayef3rrkaex','49802d0c9d484cb04a21229c6895ca43','reversi',1798201365098,NULL,NULL,1798201365087);
INSERT INTO "seats" VALUES('eayef3rrkaex','1fa4d36227c6ca70c9386cf53c793869','reversi',1798201365098,NULL,NULL,1798201365087);
INSERT INTO "seats" VALUES('qmdvst4x5wrk','49802d0c9d484cb04a21229c6895ca43','mines',1798201365132,'{"category":"9x9/10 no-guess","won":true,"time_ms":26,"figures":{"bbbv":10,"solved_bbbv":10,"clicks":15,"efficiency":0.6666666666666666,"bbbv_per_s":384.61538461538464}}',NULL,1798201365103);
INSERT INTO "seats" VALUES('2fhth7txa395','49802d0c9d484cb04a21229c6895ca43','gomoku',NULL,NULL,NULL,1798201365137);
INSERT INTO "seats" VALUES('a9dh9guwdt4u','49802d0c9d484cb04a21229c6895ca43','reversi',NULL,NULL,NULL,1798201365148);
INSERT INTO "seats" VALUES('xvzgzmhnakrb','49802d0c9d484cb04a21229c6895ca43','mines',NULL,NULL,'daily-mines-2026-12-25',1798201365160);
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
