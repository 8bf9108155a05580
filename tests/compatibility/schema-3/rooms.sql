BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE assignments (
	room TEXT NOT NULL, 
	id INTEGER NOT NULL, 
	version BIGINT NOT NULL, 
	title TEXT NOT NULL, 
	notes TEXT NOT NULL, 
	boards TEXT NOT NULL, 
	accommodations TEXT NOT NULL, 
	homework BOOLEAN NOT NULL, 
	counts BOOLEAN NOT NULL, 
	hold_answers BOOLEAN NOT NULL, 
	standalone BOOLEAN NOT NULL, 
	deleted BOOLEAN NOT NULL, 
	weight DOUBLE NOT NULL, 
	started_at DOUBLE, 
	PRIMARY KEY (room, id), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "assignments" VALUES('MJJK4C',1,35,'"Rows"','"Say little."','[]','{}',0,1,0,0,0,1.0,1.79836732000402164458e+09);
INSERT INTO "assignments" VALUES('R4XYKK',1,3,'"Rows"','"Say little."','[]','{}',1,1,0,0,0,1.0,1.79836732319009733201e+09);
INSERT INTO "assignments" VALUES('DHQ6RQ',1,5,'"Class 1"','""','[]','{}',0,1,0,0,0,1.0,1.7983673236417405606e+09);
INSERT INTO "assignments" VALUES('DHQ6RQ',2,15,'"Week 1"','""','[]','{"player 1":{"deadline":10000000000.0}}',1,1,0,1,0,2.0,1.7983673238016090393e+09);
INSERT INTO "assignments" VALUES('DHQ6RQ',3,16,'"Week 1"','""','[]','{"number 009":{"excused":true}}',1,1,1,1,0,2.0,1.79836732431895041464e+09);
INSERT INTO "assignments" VALUES('DHQ6RQ',4,17,'"Later"','""','[{"link":"line-AQAGBAiSCJMJWJgJ-7542b17f","puzzle":"line"}]','{}',1,1,0,1,0,1.0,NULL);
CREATE TABLE instructors (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	revoked BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (digest)
);
INSERT INTO "instructors" VALUES(1,'Grace','df0e3f8eff7d5db388d66811ce4c4c648faf15e9585ae2e6ccb4e38eba8b0e8f',0);
CREATE TABLE personal_boards (
	room TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	player INTEGER NOT NULL, 
	board_id TEXT NOT NULL, 
	best TEXT NOT NULL, 
	PRIMARY KEY (room, round, player), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "personal_boards" VALUES('DHQ6RQ',3,1,'line-AQEJB7RaCBN4bVpa5ZoPWerVnAhSaw-c457485e','{"length":832.702307306827,"route":[3,4,2,1,5,0,6],"proven":true,"lower_bound":null}');
INSERT INTO "personal_boards" VALUES('DHQ6RQ',5,1,'line-AQEJB7RaCmglmvDWIHDJ4MgmqF4o1Q-91c8e453','{"length":601.4335546791581,"route":[3,6,4,1,0,2,5],"proven":true,"lower_bound":null}');
CREATE TABLE plans (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	lesson TEXT NOT NULL, 
	after_round INTEGER NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "plans" VALUES('MJJK4C',3,'{"title":"Rows","notes":"Say little.","boards":[{"link":"line-AQAGBAiSCJMJWJgJ-7542b17f","puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"},{"puzzle":"maze","level":"easy"}]}',0);
INSERT INTO "plans" VALUES('R4XYKK',2,'{"title":"Rows","notes":"Say little.","boards":[{"link":"line-AQAGBAiSCJMJWJgJ-7542b17f","puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"},{"puzzle":"maze","level":"easy"}]}',0);
CREATE TABLE players (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	joined_at DOUBLE NOT NULL, 
	removed BOOLEAN NOT NULL, 
	move_expires_at DOUBLE NOT NULL, 
	student INTEGER, 
	move_digest TEXT, declined INTEGER DEFAULT 0 NOT NULL, claim TEXT DEFAULT 'null' NOT NULL, added_digests TEXT DEFAULT '[]' NOT NULL, seat_code_digest TEXT, 
	PRIMARY KEY (room, id), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "players" VALUES('MJJK4C',37,1,'Ada','527e18a5736b08e43a8a892d1672f222f5b100460bc8a59e232b314c1feaf462',1798367319.47609,0,0.0,0,NULL,5,'{"student":{"name":"Ada Lovelace","number":"007"},"typed":"007"}','[]',NULL);
INSERT INTO "players" VALUES('MJJK4C',8,2,'佐藤 Zoë','cdfec7856da4ab4270d511b6e7bb2a1c0c14c99a5271fc3340503989b445ac2e',1.79836731954643464087e+09,0,0.0,1,NULL,0,'{"student":{"name":"Zoë Åberg","number":"008"}}','[]',NULL);
INSERT INTO "players" VALUES('MJJK4C',9,3,'Removed','5f3ed49d824feb6be2d0270121e9de8c428d4d2b92d72fa4647139a114895433',1.79836731967019081111e+09,1,0.0,NULL,NULL,0,'null','[]',NULL);
INSERT INTO "players" VALUES('R4XYKK',4,1,'Ada','d3866d26a07b34814bed34eb62d01243dcceb9fc0518e32172e7c85bb11eed59',1.79836732321754884716e+09,0,0.0,NULL,NULL,0,'null','[]',NULL);
INSERT INTO "players" VALUES('DHQ6RQ',19,1,'Ada','0e358583862cef828a0f3dd1e38fe3cf138fd54afacf13ad110670409057cddb',1.79836732354581618309e+09,0,0.0,0,NULL,0,'{"student":{"name":"Ada Lovelace","number":"007"}}','["fae64b6876086f91305847a38d7905226fcac0dfe9f06d952f0fd896e7af8b80"]','08b7d66616211f51caa587dd529253adc0f336e76f11951d3a1687cd0c2c44b4');
CREATE TABLE receipts (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	answer TEXT NOT NULL, 
	PRIMARY KEY (room, "key"), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "receipts" VALUES('MJJK4C',12,'1 ''first''','{"round":1,"stored":true,"request_id":"first","attempt":1,"sent":1,"verdict":{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1},"fault":null}');
INSERT INTO "receipts" VALUES('MJJK4C',13,'2 ''3cef662596e98384''','{"round":1,"stored":true,"request_id":"3cef662596e98384","attempt":1,"sent":1,"verdict":{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995},"stars":0},"fault":{"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995}}}');
INSERT INTO "receipts" VALUES('MJJK4C',16,'1 ''bb5099c2ed13869c''','{"round":1,"stored":true,"request_id":"bb5099c2ed13869c","attempt":2,"sent":1,"verdict":{"verdict":"shortest","length":30.0,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3},"fault":null}');
INSERT INTO "receipts" VALUES('MJJK4C',20,'1 ''da9193f0c49b533c15548faa06affe5c7651560faa01b61d''','{"round":2,"stored":true,"request_id":"da9193f0c49b533c15548faa06affe5c7651560faa01b61d","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('MJJK4C',21,'1 ''ab1bd2a43522f0c9a3d7ed9a1a062d290609f04633a519ba''','{"round":2,"stored":false,"request_id":"ab1bd2a43522f0c9a3d7ed9a1a062d290609f04633a519ba","attempt":1,"sent":2,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('MJJK4C',22,'2 ''b58f507efa19df17''','{"round":2,"stored":true,"request_id":"b58f507efa19df17","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your line misses 5 points. One is point 2, near the middle.","region":{"x":197.0,"y":124.0,"width":36.0,"height":36.0}}}');
INSERT INTO "receipts" VALUES('MJJK4C',24,'1 ''f8f3d6a69eb4e351ec656b21a7adcea03637acb008d335c3''','{"round":3,"stored":true,"request_id":"f8f3d6a69eb4e351ec656b21a7adcea03637acb008d335c3","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('MJJK4C',25,'1 ''2bde3966e69b9880d53f0a9ccd21087faebaac10f695a9c3''','{"round":3,"stored":false,"request_id":"2bde3966e69b9880d53f0a9ccd21087faebaac10f695a9c3","attempt":1,"sent":2,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('MJJK4C',26,'2 ''cfbde618ac73908e''','{"round":3,"stored":true,"request_id":"cfbde618ac73908e","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your route stops at column 2, row 2, but it must end at the last column.","region":{"x":1.0,"y":1.0,"width":1.0,"height":1.0}}}');
INSERT INTO "receipts" VALUES('MJJK4C',28,'1 ''accc4a62fce688fe6eaa2db6e71e644c5881f498d564ab92''','{"round":4,"stored":true,"request_id":"accc4a62fce688fe6eaa2db6e71e644c5881f498d564ab92","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('MJJK4C',29,'1 ''419896461b2a7320e1438a16b3df7788539010e29bb0eff5''','{"round":4,"stored":false,"request_id":"419896461b2a7320e1438a16b3df7788539010e29bb0eff5","attempt":1,"sent":2,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('MJJK4C',30,'2 ''3377d9cf0cf4151e''','{"round":4,"stored":true,"request_id":"3377d9cf0cf4151e","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your route stops at column 1, row 5, but it must end at the helicopter.","region":{"x":0.0,"y":4.0,"width":1.0,"height":1.0}}}');
INSERT INTO "receipts" VALUES('MJJK4C',32,'1 ''eba2bd2e2ca5cce12e0f3c4ded5c4f5d4263723e04036a34''','{"round":5,"stored":true,"request_id":"eba2bd2e2ca5cce12e0f3c4ded5c4f5d4263723e04036a34","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('MJJK4C',33,'1 ''759d3dd0876529321736715d00f97729d782b9bdbac3a281''','{"round":5,"stored":false,"request_id":"759d3dd0876529321736715d00f97729d782b9bdbac3a281","attempt":1,"sent":2,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('MJJK4C',34,'2 ''d956b4be311ae7ef''','{"round":5,"stored":true,"request_id":"d956b4be311ae7ef","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your route stops at C, not at D.","region":{"x":182.0,"y":43.0,"width":52.0,"height":52.0}}}');
INSERT INTO "receipts" VALUES('MJJK4C',36,'1 ''dd8534cd075ad0a69c88361799e1e807ff44f4a406c06f25''','{"round":6,"stored":true,"request_id":"dd8534cd075ad0a69c88361799e1e807ff44f4a406c06f25","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('MJJK4C',37,'1 ''fdff198613b8c87ffe1eab9011e9b79773a2b887f3b886c0''','{"round":6,"stored":false,"request_id":"fdff198613b8c87ffe1eab9011e9b79773a2b887f3b886c0","attempt":1,"sent":2,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('MJJK4C',38,'2 ''cc6dd6059ca0e655''','{"round":6,"stored":true,"request_id":"cc6dd6059ca0e655","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your tour misses 5 points. One is point 2, near the top.","region":{"x":171.0,"y":54.0,"width":36.0,"height":36.0}}}');
INSERT INTO "receipts" VALUES('MJJK4C',40,'22770ebe7e29d0ef468e413f5a4a10df817904650e46ea61','{}');
INSERT INTO "receipts" VALUES('R4XYKK',5,'1 ''first''','{"round":1,"stored":true,"request_id":"first","attempt":1,"sent":1,"verdict":{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1},"fault":null}');
INSERT INTO "receipts" VALUES('DHQ6RQ',6,'1 ''first''','{"round":1,"stored":true,"request_id":"first","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('DHQ6RQ',8,'1 ''7371cfb080969493''','{"round":2,"stored":true,"request_id":"7371cfb080969493","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('DHQ6RQ',9,'1 ''0afe1ccbc913e1a5''','{"round":3,"stored":true,"request_id":"0afe1ccbc913e1a5","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your line misses 3 points. One is point 5, near the middle.","region":{"x":189.0,"y":155.0,"width":36.0,"height":36.0}}}');
INSERT INTO "receipts" VALUES('DHQ6RQ',12,'1 ''49b8ce05c933e7dd''','{"round":4,"stored":true,"request_id":"49b8ce05c933e7dd","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('DHQ6RQ',13,'1 ''88041323d163fc14''','{"round":5,"stored":true,"request_id":"88041323d163fc14","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your line misses 3 points. One is point 5, near the right.","region":{"x":244.0,"y":112.0,"width":36.0,"height":36.0}}}');
CREATE TABLE room_receipts (
	"key" TEXT NOT NULL, 
	code TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "room_receipts" VALUES('ef4ee2785dbaa1dd4dae26bfb672c4e43a5f8919543b5e2d','MJJK4C');
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	created_at DOUBLE NOT NULL, instructor INTEGER, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('MJJK4C',41,1.79836731173199915884e+09,NULL);
INSERT INTO "rooms" VALUES('R4XYKK',6,1.79836732306699109079e+09,NULL);
INSERT INTO "rooms" VALUES('DHQ6RQ',21,1.79836732348574066158e+09,1);
CREATE TABLE rosters (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	students TEXT NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "rosters" VALUES('MJJK4C',2,'[{"name":"Ada Lovelace","number":"007"},{"name":"Zoë Åberg","number":"008"},{"name":"Absent Student","number":"009"}]');
INSERT INTO "rosters" VALUES('DHQ6RQ',2,'[{"name":"Ada Lovelace","number":"007"},{"name":"Zoë Åberg","number":"008"},{"name":"Absent Student","number":"009"}]');
CREATE TABLE rounds (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	board_id TEXT NOT NULL, 
	best TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	homework BOOLEAN NOT NULL, 
	attempt INTEGER NOT NULL, 
	optimum_shown BOOLEAN NOT NULL, 
	started_at DOUBLE NOT NULL, 
	closed BOOLEAN NOT NULL, 
	lesson_board INTEGER, 
	stage TEXT, 
	watching TEXT, 
	deadline DOUBLE, 
	stopped_at DOUBLE, counts BOOLEAN DEFAULT 1 NOT NULL, closed_at DOUBLE DEFAULT 0 NOT NULL, assignment INTEGER DEFAULT 1 NOT NULL, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('MJJK4C',18,1,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"}',0,2,1,1.79836732009447479246e+09,1,1,'standings','two-opt',NULL,1.79836732048024272915e+09,1,1.79836732048024272915e+09,1);
INSERT INTO "rounds" VALUES('MJJK4C',40,2,'line-AQEJB7RaFlM2ujjC25Is1kQpmKyMSA-d37caf8c','{"length":684.010214147244,"route":[0,2,6,4,1,3,5],"proven":true,"lower_bound":null}','{"puzzle":"line","level":"easy","timer":600,"hints":true,"speed":true}',0,1,0,1.79836732076729750636e+09,1,NULL,NULL,NULL,1.79836792076729750635e+09,1.79836732113733625414e+09,0,1.79836732113733625414e+09,1);
INSERT INTO "rounds" VALUES('MJJK4C',27,3,'minefield-AQEBCAgB__7_v_2__-8-f4a9bbb2','{"length":12,"route":[[0,1],[1,1],[2,1],[3,1],[4,1],[4,2],[4,3],[4,4],[4,5],[5,5],[5,6],[6,6],[7,6]],"proven":true,"lower_bound":null}','{"puzzle":"minefield","level":"easy","timer":600,"hints":true,"speed":true}',0,1,0,1.79836732113733625414e+09,1,NULL,NULL,NULL,1.79836792113733625417e+09,1.79836732147660708432e+09,1,1.79836732147660708432e+09,1);
INSERT INTO "rounds" VALUES('MJJK4C',31,4,'maze-AQEBCQkAAwgFAG7RTqBS6RCqEQA-6e64e8cd','{"length":16,"route":[[0,3],[0,4],[1,4],[2,4],[2,5],[2,6],[3,6],[4,6],[4,7],[4,8],[5,8],[6,8],[6,7],[6,6],[7,6],[8,6],[8,5]],"proven":true,"lower_bound":null}','{"puzzle":"maze","level":"easy","timer":600,"hints":true,"speed":true}',0,1,0,1.79836732147660708432e+09,1,NULL,NULL,NULL,1.79836792147660708422e+09,1.79836732189816212649e+09,1,1.79836732189816212649e+09,1);
INSERT INTO "rounds" VALUES('MJJK4C',35,5,'roads-AQGZAc0BaM0BaAADnlgxcMzuzNBFzOnNAT3NAQTMts0BPDbNAUjNAQHEGAABAAIBAgEDAQQCBAIFAwQDBgQFBAYFBpwkBhsIEQkMERgfCSKQ-87a02087','{"length":32,"route":[0,2,4,3],"proven":true,"lower_bound":null}','{"puzzle":"roads","level":"easy","timer":600,"hints":true,"speed":true}',0,1,0,1.79836732189816212649e+09,1,NULL,NULL,NULL,1.79836792189816212653e+09,1.79836732230464529987e+09,1,1.79836732230464529987e+09,1);
INSERT INTO "rounds" VALUES('MJJK4C',39,6,'tour-AQEJB7RaD21l6SB2D1DJ5APHnLG-tw-aec0d11e','{"length":880.1487791592613,"route":[0,2,1,4,6,5,3],"proven":true,"lower_bound":null}','{"puzzle":"tour","level":"easy","timer":600,"hints":true,"speed":true}',0,1,0,1.79836732230464529987e+09,0,NULL,NULL,NULL,1.79836792230464529991e+09,1.79836732253763651847e+09,1,1.79836732253763651847e+09,1);
INSERT INTO "rounds" VALUES('R4XYKK',3,1,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"}',1,1,0,1.79836732319009733201e+09,0,1,NULL,NULL,10000000000.0,NULL,1,0.0,1);
INSERT INTO "rounds" VALUES('R4XYKK',3,2,'maze-AQEBCQkABQgFAG7RCqETuET6BAA-87dfad4c','{"length":18,"route":[[0,5],[0,4],[1,4],[2,4],[2,3],[2,2],[3,2],[4,2],[4,3],[4,4],[5,4],[6,4],[6,3],[6,2],[7,2],[8,2],[8,3],[8,4],[8,5]],"proven":true,"lower_bound":null}','{"puzzle":"maze","level":"easy"}',1,1,0,1.79836732319009733201e+09,0,2,NULL,NULL,10000000000.0,NULL,1,0.0,1);
INSERT INTO "rounds" VALUES('DHQ6RQ',5,1,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line"}',0,1,0,1.7983673236417405606e+09,0,NULL,NULL,NULL,NULL,NULL,1,0.0,1);
INSERT INTO "rounds" VALUES('DHQ6RQ',15,2,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line"}',1,1,1,1.7983673238016090393e+09,1,1,NULL,NULL,10000000000.0,1.79836732409961438179e+09,1,1.79836732409961438179e+09,2);
INSERT INTO "rounds" VALUES('DHQ6RQ',15,3,'line-AQEJB7RaDqIHtQ3uIlBOZU8nKlkAjQ-c04c8ffc','{"length":638.8035340679394,"route":[2,0,6,5,4,1,3],"proven":true,"lower_bound":null}','{"puzzle":"line","level":"easy","personal":true}',1,1,1,1.7983673238016090393e+09,1,2,NULL,NULL,10000000000.0,1.79836732409961438179e+09,1,1.79836732409961438179e+09,2);
INSERT INTO "rounds" VALUES('DHQ6RQ',16,4,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line"}',1,1,0,1.79836732431895041464e+09,1,1,NULL,NULL,10000000000.0,1.79836732455550503731e+09,1,1.79836732455550503731e+09,3);
INSERT INTO "rounds" VALUES('DHQ6RQ',16,5,'line-AQEJB7RaFERXWElDWY4ip-Kkq2HbAQ-acb53d12','{"length":633.1777549925195,"route":[0,1,4,3,6,5,2],"proven":true,"lower_bound":null}','{"puzzle":"line","level":"easy","personal":true}',1,1,0,1.79836732431895041464e+09,1,2,NULL,NULL,10000000000.0,1.79836732455550503731e+09,1,1.79836732455550503731e+09,3);
CREATE TABLE settings (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	title TEXT NOT NULL, 
	locked BOOLEAN NOT NULL, 
	generated_names BOOLEAN NOT NULL, 
	anonymous BOOLEAN NOT NULL, 
	host_digests TEXT NOT NULL, 
	projector_digests TEXT NOT NULL, assistants TEXT DEFAULT '[]' NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "settings" VALUES('MJJK4C',41,'Week 1',1,0,1,'["8ff48e4b5ad663a16b72ad18c2d155c9134169be8b3665875fc0e9bdc8c71cf7"]','["2a8e56d17e0edb08ff5203f6adb4be1ea1c02fde84761e843400a83084b347e4"]','[]');
INSERT INTO "settings" VALUES('R4XYKK',6,'Homework',0,0,0,'["e1e06815a5c71c5a2144d4ffc5f32ffe8d87f25947bed568c279c1c104ffff4d"]','["49cf98b3bdb117ba143baac8da3f8271d9ce8385f88e7e7b6227983f607dc6dd"]','[]');
INSERT INTO "settings" VALUES('DHQ6RQ',21,'Term',0,0,0,'["89bf56ae4054410051da258f579936f16c0b0dc379b801b2daaff1b13f98d7e9"]','["dfd88edaae54327cf5c722e01fe06b90086644f16de162f56007e94fe1746097"]','[{"id":1,"name":"Al","digest":"c8751c95f0fa692597f56503760e40c1268a1e6a9c4e517ef0b4cb71eca8ca67","projector_digest":"024dd051faadc689a6b03a8e447673f92ecb3008b33d5901f4a1cbd62e40aeb1"}]');
CREATE TABLE submissions (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	round INTEGER NOT NULL, 
	attempt INTEGER NOT NULL, 
	player INTEGER NOT NULL, 
	request_id TEXT NOT NULL, 
	route TEXT NOT NULL, 
	verdict TEXT NOT NULL, 
	fault TEXT NOT NULL, 
	seconds DOUBLE NOT NULL, 
	sent INTEGER NOT NULL, arrived_at DOUBLE DEFAULT 0 NOT NULL, only_if_better BOOLEAN DEFAULT 0 NOT NULL, first_times TEXT DEFAULT '[]' NOT NULL, 
	PRIMARY KEY (room, round, attempt, player), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "submissions" VALUES('MJJK4C',12,1,1,1,'"first"','[0,1,3,2]','{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1}','null',6.585216522216796875e-02,1,1.79836732006987380988e+09,0,'[]');
INSERT INTO "submissions" VALUES('MJJK4C',13,1,1,2,'"3cef662596e98384"','[0,1]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995},"stars":0}','{"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995}}',1.5441131591796875e-01,1,1.79836732015843296051e+09,0,'[]');
INSERT INTO "submissions" VALUES('MJJK4C',16,1,2,1,'"bb5099c2ed13869c"','[0,1,2,3]','{"verdict":"shortest","length":30.0,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',2.567348480224609375e-01,1,1.79836732035120964046e+09,0,'[]');
INSERT INTO "submissions" VALUES('MJJK4C',20,2,1,1,'"da9193f0c49b533c15548faa06affe5c7651560faa01b61d"','[0,2,6,4,1,3,5]','{"verdict":"shortest","length":684.010214147244,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',1.47204637527465820312e-01,1,1.79836732091450214382e+09,1,'[[684.010214147244,0.14720463752746582]]');
INSERT INTO "submissions" VALUES('MJJK4C',22,2,1,2,'"b58f507efa19df17"','[0,2]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 5 points. One is point 2, near the middle.","region":{"x":197.0,"y":124.0,"width":36.0,"height":36.0},"stars":0}','{"message":"Your line misses 5 points. One is point 2, near the middle.","region":{"x":197.0,"y":124.0,"width":36.0,"height":36.0}}',2.8374481201171875e-01,1,1.79836732105104231838e+09,0,'[]');
INSERT INTO "submissions" VALUES('MJJK4C',24,3,1,1,'"f8f3d6a69eb4e351ec656b21a7adcea03637acb008d335c3"','[[0,1],[1,1],[2,1],[3,1],[4,1],[4,2],[4,3],[4,4],[4,5],[5,5],[5,6],[6,6],[7,6]]','{"verdict":"shortest","length":12,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',9.5541477203369140625e-02,1,1.79836732123287773134e+09,1,'[[12,0.09554147720336914]]');
INSERT INTO "submissions" VALUES('MJJK4C',26,3,1,2,'"cfbde618ac73908e"','[[0,1],[1,1]]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your route stops at column 2, row 2, but it must end at the last column.","region":{"x":1.0,"y":1.0,"width":1.0,"height":1.0},"stars":0}','{"message":"Your route stops at column 2, row 2, but it must end at the last column.","region":{"x":1.0,"y":1.0,"width":1.0,"height":1.0}}',2.3496150970458984375e-01,1,1.79836732137229776381e+09,0,'[]');
INSERT INTO "submissions" VALUES('MJJK4C',28,4,1,1,'"accc4a62fce688fe6eaa2db6e71e644c5881f498d564ab92"','[[0,3],[0,4],[1,4],[2,4],[2,5],[2,6],[3,6],[4,6],[4,7],[4,8],[5,8],[6,8],[6,7],[6,6],[7,6],[8,6],[8,5]]','{"verdict":"shortest","length":16,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',7.7054500579833984375e-02,1,1.7983673215536615849e+09,1,'[[16,0.07705450057983398]]');
INSERT INTO "submissions" VALUES('MJJK4C',30,4,1,2,'"3377d9cf0cf4151e"','[[0,3],[0,4]]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your route stops at column 1, row 5, but it must end at the helicopter.","region":{"x":0.0,"y":4.0,"width":1.0,"height":1.0},"stars":0}','{"message":"Your route stops at column 1, row 5, but it must end at the helicopter.","region":{"x":0.0,"y":4.0,"width":1.0,"height":1.0}}',2.73400068283081054687e-01,1,1.79836732175000715253e+09,0,'[]');
INSERT INTO "submissions" VALUES('MJJK4C',32,5,1,1,'"eba2bd2e2ca5cce12e0f3c4ded5c4f5d4263723e04036a34"','[0,2,4,3]','{"verdict":"shortest","length":32,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',1.14009380340576171875e-01,1,1.79836732201217150686e+09,1,'[[32,0.11400938034057617]]');
INSERT INTO "submissions" VALUES('MJJK4C',34,5,1,2,'"d956b4be311ae7ef"','[0,2]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your route stops at C, not at D.","region":{"x":182.0,"y":43.0,"width":52.0,"height":52.0},"stars":0}','{"message":"Your route stops at C, not at D.","region":{"x":182.0,"y":43.0,"width":52.0,"height":52.0}}',2.53535985946655273437e-01,1,1.79836732215169811254e+09,0,'[]');
INSERT INTO "submissions" VALUES('MJJK4C',36,6,1,1,'"dd8534cd075ad0a69c88361799e1e807ff44f4a406c06f25"','[0,2,1,4,6,5,3]','{"verdict":"shortest","length":880.1487791592613,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',0.0782015323638916,1,1.79836732238284683228e+09,1,'[[880.1487791592613,0.0782015323638916]]');
INSERT INTO "submissions" VALUES('MJJK4C',38,6,1,2,'"cc6dd6059ca0e655"','[0,2]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your tour misses 5 points. One is point 2, near the top.","region":{"x":171.0,"y":54.0,"width":36.0,"height":36.0},"stars":0}','{"message":"Your tour misses 5 points. One is point 2, near the top.","region":{"x":171.0,"y":54.0,"width":36.0,"height":36.0}}',1.85893535614013671875e-01,1,1.79836732249053883551e+09,0,'[]');
INSERT INTO "submissions" VALUES('R4XYKK',5,1,1,1,'"first"','[0,1,3,2]','{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1}','null',5.15277385711669921875e-02,1,1.79836732324162507055e+09,0,'[]');
INSERT INTO "submissions" VALUES('DHQ6RQ',6,1,1,1,'"first"','[0,1,3,2]','{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1}','null',1.63376331329345703125e-02,1,1.79836732365807819367e+09,0,'[]');
INSERT INTO "submissions" VALUES('DHQ6RQ',8,2,1,1,'"7371cfb080969493"','[0,1,2,3]','{"verdict":"shortest","length":30.0,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',1.57902479171752929687e-01,1,1.79836732395951151845e+09,0,'[]');
INSERT INTO "submissions" VALUES('DHQ6RQ',9,3,1,1,'"0afe1ccbc913e1a5"','[0,1,2,3]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 3 points. One is point 5, near the middle.","region":{"x":189.0,"y":155.0,"width":36.0,"height":36.0},"stars":0}','{"message":"Your line misses 3 points. One is point 5, near the middle.","region":{"x":189.0,"y":155.0,"width":36.0,"height":36.0}}',2.14023113250732421875e-01,1,1.79836732401563215251e+09,0,'[]');
INSERT INTO "submissions" VALUES('DHQ6RQ',12,4,1,1,'"49b8ce05c933e7dd"','[0,1,2,3]','{"verdict":"shortest","length":30.0,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',1.1510372161865234375e-01,1,1.7983673244340541362e+09,0,'[]');
INSERT INTO "submissions" VALUES('DHQ6RQ',13,5,1,1,'"88041323d163fc14"','[0,1,2,3]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 3 points. One is point 5, near the right.","region":{"x":244.0,"y":112.0,"width":36.0,"height":36.0},"stars":0}','{"message":"Your line misses 3 points. One is point 5, near the right.","region":{"x":244.0,"y":112.0,"width":36.0,"height":36.0}}',1.77088022232055664062e-01,1,1.79836732449603843683e+09,0,'[]');
CREATE INDEX players_by_version ON players (room, version);
CREATE INDEX submissions_by_version ON submissions (room, version);
COMMIT;
