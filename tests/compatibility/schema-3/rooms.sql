BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE answers (
	room TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	player INTEGER NOT NULL, 
	value TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	request_id TEXT NOT NULL, 
	arrived_at DOUBLE NOT NULL, 
	pressed_at DOUBLE NOT NULL, 
	sent INTEGER NOT NULL, 
	PRIMARY KEY (room, round, player), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "answers" VALUES('PDFFTP',1,1,'30.5',5,'"03378d7e54080357b53b5314ba34d80c84c6d76a90e0565c"',1.79837802949447178842e+09,1.79837802949447178842e+09,1);
INSERT INTO "answers" VALUES('PDFFTP',2,1,'"Zoë said so."',9,'"2a106602cc0fb3abaecdbdb4153f2e65a3a2d11af170bbc5"',1.79837803367065906523e+09,1.79837803367065906523e+09,1);
INSERT INTO "answers" VALUES('PDFFTP',3,1,'1',13,'"3124e839aa650e1d6d8b74854c4b58a337b5ada0c1cd9668"',1.79837803403567290309e+09,1.79837803403567290309e+09,1);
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
INSERT INTO "assignments" VALUES('QN4C99',1,35,'"Rows"','"Say little."','[]','{}',0,1,0,0,0,1.0,1.79837801798233747488e+09);
INSERT INTO "assignments" VALUES('N3WP4R',1,3,'"Rows"','"Say little."','[]','{}',1,1,0,0,0,1.0,1.79837802259429812429e+09);
INSERT INTO "assignments" VALUES('MWX4K4',1,5,'"Class 1"','""','[]','{}',0,1,0,0,0,1.0,1.79837802334111404416e+09);
INSERT INTO "assignments" VALUES('MWX4K4',2,15,'"Week 1"','""','[]','{"player 1":{"deadline":10000000000.0}}',1,1,0,1,0,2.0,1.79837802354278707508e+09);
INSERT INTO "assignments" VALUES('MWX4K4',3,16,'"Week 1"','""','[]','{"number 009":{"excused":true}}',1,1,1,1,0,2.0,1.79837802758245325087e+09);
INSERT INTO "assignments" VALUES('MWX4K4',4,17,'"Later"','""','[{"link":"line-AQAGBAiSCJMJWJgJ-7542b17f","puzzle":"line"}]','{}',1,1,0,1,0,1.0,NULL);
INSERT INTO "assignments" VALUES('PDFFTP',1,14,'"Class 1"','""','[]','{}',0,1,0,0,0,1.0,1.79837802941009783745e+09);
CREATE TABLE instructors (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	revoked BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (digest)
);
INSERT INTO "instructors" VALUES(1,'Grace','e0cbaef3eec4d59464997569c435abfe4bd317314083c74baa5501e4667bfd3f',0);
CREATE TABLE personal_boards (
	room TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	player INTEGER NOT NULL, 
	board_id TEXT NOT NULL, 
	best TEXT NOT NULL, 
	PRIMARY KEY (room, round, player), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "personal_boards" VALUES('MWX4K4',3,1,'line-AQEJB7RaJqd1e0xakEmWRSD5pGSvHQ-39e3d86d','{"length":819.5585802433677,"route":[0,5,1,6,2,3,4],"proven":true,"lower_bound":null}');
INSERT INTO "personal_boards" VALUES('MWX4K4',5,1,'line-AQEJB7RaAvG4SdpSwx0xITT6yT1eQg-9e30d7d3','{"length":730.7651571093816,"route":[0,3,6,1,5,2,4],"proven":true,"lower_bound":null}');
CREATE TABLE plans (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	lesson TEXT NOT NULL, 
	after_round INTEGER NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "plans" VALUES('QN4C99',3,'{"title":"Rows","notes":"Say little.","boards":[{"link":"line-AQAGBAiSCJMJWJgJ-7542b17f","puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"},{"puzzle":"maze","level":"easy"}]}',0);
INSERT INTO "plans" VALUES('N3WP4R',2,'{"title":"Rows","notes":"Say little.","boards":[{"link":"line-AQAGBAiSCJMJWJgJ-7542b17f","puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"},{"puzzle":"maze","level":"easy"}]}',0);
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
INSERT INTO "players" VALUES('QN4C99',37,1,'Ada','b961334cb5274000aa1b2a368351885d90f3439c0448f11d25fb478f660942ab',1798378017.21939,0,0.0,0,NULL,5,'{"student":{"name":"Ada Lovelace","number":"007"},"typed":"007"}','[]',NULL);
INSERT INTO "players" VALUES('QN4C99',8,2,'佐藤 Zoë','243bde530a7efb0c3d5c6adaa095af340905853cca74192b0b92f207b528ef2c',1.79837801731752848629e+09,0,0.0,1,NULL,0,'{"student":{"name":"Zoë Åberg","number":"008"}}','[]',NULL);
INSERT INTO "players" VALUES('QN4C99',9,3,'Removed','07d5093f1390db4164e62eb7c9fcdf337d85985bdc07d625f1d42ef37f5e7ecd',1798378017.41673,1,0.0,NULL,NULL,0,'null','[]',NULL);
INSERT INTO "players" VALUES('N3WP4R',4,1,'Ada','0e141e4e7beea02b77a688c4c9c8970b5846b7f7bdbf18a01597aa530cde13c7',1.79837802263183045388e+09,0,0.0,NULL,NULL,0,'null','[]',NULL);
INSERT INTO "players" VALUES('MWX4K4',19,1,'Ada','81f3d9d116bb72b70bd7b206805456261ef9530b6a9e72bd3cb3910adb3e9fcf',1.79837802321189188957e+09,0,0.0,0,NULL,0,'{"student":{"name":"Ada Lovelace","number":"007"}}','["e36d1cabe02ecabd88b62c83e3cd574baeff878670c7df6304dac964515163ba"]','57910f7d58a241115329de284b8371f2d9a62d40d57aba37ebef39651f9250bc');
INSERT INTO "players" VALUES('PDFFTP',2,1,'Ada','b767a4364f24b88c3fb4094742e3258099b9d34bbb315386c70e128e7bbe7bf1',1798378029.36195,0,0.0,NULL,NULL,0,'null','[]',NULL);
CREATE TABLE receipts (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	answer TEXT NOT NULL, 
	PRIMARY KEY (room, "key"), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "receipts" VALUES('QN4C99',12,'1 ''first''','{"round":1,"stored":true,"request_id":"first","attempt":1,"sent":1,"verdict":{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1},"fault":null}');
INSERT INTO "receipts" VALUES('QN4C99',13,'2 ''8b5ddeb2c7353f39''','{"round":1,"stored":true,"request_id":"8b5ddeb2c7353f39","attempt":1,"sent":1,"verdict":{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995},"stars":0},"fault":{"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995}}}');
INSERT INTO "receipts" VALUES('QN4C99',16,'1 ''c44e3e78795e3c86''','{"round":1,"stored":true,"request_id":"c44e3e78795e3c86","attempt":2,"sent":1,"verdict":{"verdict":"shortest","length":30.0,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3},"fault":null}');
INSERT INTO "receipts" VALUES('QN4C99',20,'1 ''b8132fc014e07b82ab6bba53c8503658a4b681c82e7cbfed''','{"round":2,"stored":true,"request_id":"b8132fc014e07b82ab6bba53c8503658a4b681c82e7cbfed","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('QN4C99',21,'1 ''8baae7959902f296deaf5031cd845868975dd31784b293e1''','{"round":2,"stored":false,"request_id":"8baae7959902f296deaf5031cd845868975dd31784b293e1","attempt":1,"sent":2,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('QN4C99',22,'2 ''43fb3f6acdecacdc''','{"round":2,"stored":true,"request_id":"43fb3f6acdecacdc","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your line misses 5 points. One is point 2, near the middle.","region":{"x":197.0,"y":124.0,"width":36.0,"height":36.0}}}');
INSERT INTO "receipts" VALUES('QN4C99',24,'1 ''942a2fe7dc8d7d09e7812f75875b74c788634b868c260dba''','{"round":3,"stored":true,"request_id":"942a2fe7dc8d7d09e7812f75875b74c788634b868c260dba","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('QN4C99',25,'1 ''8df307b282c84338ce3b33cae37e20720836407875e2a4b0''','{"round":3,"stored":false,"request_id":"8df307b282c84338ce3b33cae37e20720836407875e2a4b0","attempt":1,"sent":2,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('QN4C99',26,'2 ''5d7b68f53eb80012''','{"round":3,"stored":true,"request_id":"5d7b68f53eb80012","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your route stops at column 2, row 4, but it must end at the last column.","region":{"x":1.0,"y":3.0,"width":1.0,"height":1.0}}}');
INSERT INTO "receipts" VALUES('QN4C99',28,'1 ''30e33b84dfb4d5df831cceceb8b4e400ce32f3ec44160290''','{"round":4,"stored":true,"request_id":"30e33b84dfb4d5df831cceceb8b4e400ce32f3ec44160290","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('QN4C99',29,'1 ''b951d5de209a2f3529d8820e8ad2a4e1784f76e70e3ad128''','{"round":4,"stored":false,"request_id":"b951d5de209a2f3529d8820e8ad2a4e1784f76e70e3ad128","attempt":1,"sent":2,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('QN4C99',30,'2 ''40808b7fb0bc3d62''','{"round":4,"stored":true,"request_id":"40808b7fb0bc3d62","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your route stops at column 2, row 5, but it must end at the helicopter.","region":{"x":1.0,"y":4.0,"width":1.0,"height":1.0}}}');
INSERT INTO "receipts" VALUES('QN4C99',32,'1 ''487d56eab98aa0b81da1755da309e577a9845dc5bb9eb081''','{"round":5,"stored":true,"request_id":"487d56eab98aa0b81da1755da309e577a9845dc5bb9eb081","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('QN4C99',33,'1 ''0559dca4dd63bca1713f1fb1478237bf890c3ea2db514925''','{"round":5,"stored":false,"request_id":"0559dca4dd63bca1713f1fb1478237bf890c3ea2db514925","attempt":1,"sent":2,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('QN4C99',34,'2 ''982bf5ba890c6603''','{"round":5,"stored":true,"request_id":"982bf5ba890c6603","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your route stops at C, not at D.","region":{"x":182.0,"y":43.0,"width":52.0,"height":52.0}}}');
INSERT INTO "receipts" VALUES('QN4C99',36,'1 ''9842920fafea406dbb37ef106d69dc955bb7497af3c23da6''','{"round":6,"stored":true,"request_id":"9842920fafea406dbb37ef106d69dc955bb7497af3c23da6","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('QN4C99',37,'1 ''463dbba0166028a98b3b3c0c0d1261839ea6b27acd808344''','{"round":6,"stored":false,"request_id":"463dbba0166028a98b3b3c0c0d1261839ea6b27acd808344","attempt":1,"sent":2,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('QN4C99',38,'2 ''84968b123e7c8259''','{"round":6,"stored":true,"request_id":"84968b123e7c8259","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your tour misses 5 points. One is point 2, near the top.","region":{"x":171.0,"y":54.0,"width":36.0,"height":36.0}}}');
INSERT INTO "receipts" VALUES('QN4C99',40,'22770ebe7e29d0ef468e413f5a4a10df817904650e46ea61','{}');
INSERT INTO "receipts" VALUES('N3WP4R',5,'1 ''first''','{"round":1,"stored":true,"request_id":"first","attempt":1,"sent":1,"verdict":{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1},"fault":null}');
INSERT INTO "receipts" VALUES('MWX4K4',6,'1 ''first''','{"round":1,"stored":true,"request_id":"first","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('MWX4K4',8,'1 ''5fac0926d6802640''','{"round":2,"stored":true,"request_id":"5fac0926d6802640","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('MWX4K4',9,'1 ''22244125fda19ff6''','{"round":3,"stored":true,"request_id":"22244125fda19ff6","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your line misses 3 points. One is point 5, near the top left.","region":{"x":23.0,"y":-3.0,"width":36.0,"height":36.0}}}');
INSERT INTO "receipts" VALUES('MWX4K4',12,'1 ''c11e34509a2a8507''','{"round":4,"stored":true,"request_id":"c11e34509a2a8507","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('MWX4K4',13,'1 ''5c18c2ca04b61fe8''','{"round":5,"stored":true,"request_id":"5c18c2ca04b61fe8","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your line misses 3 points. One is point 5, near the bottom right.","region":{"x":247.0,"y":317.0,"width":36.0,"height":36.0}}}');
INSERT INTO "receipts" VALUES('PDFFTP',4,'1 ''first''','{"round":1,"stored":true,"request_id":"first","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('PDFFTP',5,'1 ''03378d7e54080357b53b5314ba34d80c84c6d76a90e0565c''','{"request_id":"03378d7e54080357b53b5314ba34d80c84c6d76a90e0565c","round":1,"stored":true,"answer":{"value":30.5,"sent":1}}');
INSERT INTO "receipts" VALUES('PDFFTP',8,'1 ''22c22de3a1c4c7d3c2a802fffdee5ee8ece01e914560d9f0''','{"round":2,"stored":true,"request_id":"22c22de3a1c4c7d3c2a802fffdee5ee8ece01e914560d9f0","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('PDFFTP',9,'1 ''2a106602cc0fb3abaecdbdb4153f2e65a3a2d11af170bbc5''','{"request_id":"2a106602cc0fb3abaecdbdb4153f2e65a3a2d11af170bbc5","round":2,"stored":true,"answer":{"value":"Zoë said so.","sent":1}}');
INSERT INTO "receipts" VALUES('PDFFTP',12,'1 ''d28a35a363146374ea81350572d5971b7d621cf0a97c575e''','{"round":3,"stored":true,"request_id":"d28a35a363146374ea81350572d5971b7d621cf0a97c575e","attempt":1,"sent":1,"verdict":{"right":2,"mistake":null,"done":false,"earned":2,"out_of":4,"finished":false},"fault":null}');
INSERT INTO "receipts" VALUES('PDFFTP',13,'1 ''3124e839aa650e1d6d8b74854c4b58a337b5ada0c1cd9668''','{"request_id":"3124e839aa650e1d6d8b74854c4b58a337b5ada0c1cd9668","round":3,"stored":true,"answer":{"value":1,"sent":1}}');
CREATE TABLE room_receipts (
	"key" TEXT NOT NULL, 
	code TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "room_receipts" VALUES('ef4ee2785dbaa1dd4dae26bfb672c4e43a5f8919543b5e2d','QN4C99');
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	created_at DOUBLE NOT NULL, instructor INTEGER, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('QN4C99',41,1.79837800157163476945e+09,NULL);
INSERT INTO "rooms" VALUES('N3WP4R',6,1.79837802245426154135e+09,NULL);
INSERT INTO "rooms" VALUES('MWX4K4',21,1.79837802307084941859e+09,1);
INSERT INTO "rooms" VALUES('PDFFTP',15,1.79837802931858205799e+09,NULL);
CREATE TABLE rosters (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	students TEXT NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "rosters" VALUES('QN4C99',2,'[{"name":"Ada Lovelace","number":"007"},{"name":"Zoë Åberg","number":"008"},{"name":"Absent Student","number":"009"}]');
INSERT INTO "rosters" VALUES('MWX4K4',2,'[{"name":"Ada Lovelace","number":"007"},{"name":"Zoë Åberg","number":"008"},{"name":"Absent Student","number":"009"}]');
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
	stopped_at DOUBLE, counts BOOLEAN DEFAULT 1 NOT NULL, closed_at DOUBLE DEFAULT 0 NOT NULL, assignment INTEGER DEFAULT 1 NOT NULL, ends_at DOUBLE, collected_at DOUBLE, shown TEXT DEFAULT '{}' NOT NULL, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('QN4C99',18,1,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"}',0,2,1,1.79837801809796619416e+09,1,1,'standings','two-opt',NULL,1.79837801866083979605e+09,1,1.79837801866083979605e+09,1,NULL,NULL,'{"tally":null,"texts":[]}');
INSERT INTO "rounds" VALUES('QN4C99',40,2,'line-AQEJB7RaFlM2ujjC25Is1kQpmKyMSA-d37caf8c','{"length":684.010214147244,"route":[0,2,6,4,1,3,5],"proven":true,"lower_bound":null}','{"puzzle":"line","level":"easy","timer":600,"hints":true,"speed":true}',0,1,0,1798378018.96537,1,NULL,NULL,NULL,1798378618.96537,1.7983780199264039994e+09,0,1.7983780199264039994e+09,1,NULL,NULL,'{"tally":null,"texts":[]}');
INSERT INTO "rounds" VALUES('QN4C99',27,3,'minefield-AQEBCAgB7_3__f9__-8-4dd286f8','{"length":9,"route":[[0,3],[1,3],[2,3],[3,3],[4,3],[4,4],[5,4],[5,5],[6,5],[7,5]],"proven":true,"lower_bound":null}','{"puzzle":"minefield","level":"easy","timer":600,"hints":true,"speed":true}',0,1,0,1.7983780199264039994e+09,1,NULL,NULL,NULL,1.7983786199264039993e+09,1.79837802036981964115e+09,1,1.79837802036981964115e+09,1,NULL,NULL,'{"tally":null,"texts":[]}');
INSERT INTO "rounds" VALUES('QN4C99',31,4,'maze-AQEBCQkABAgIBD7QDqBTuBG6AQA-028f0294','{"length":16,"route":[[0,4],[1,4],[2,4],[3,4],[4,4],[4,3],[4,2],[5,2],[6,2],[7,2],[8,2],[8,3],[8,4],[8,5],[8,6],[8,7],[8,8]],"proven":true,"lower_bound":null}','{"puzzle":"maze","level":"easy","timer":600,"hints":true,"speed":true}',0,1,0,1.79837802036981964115e+09,1,NULL,NULL,NULL,1.79837862036981964118e+09,1.79837802086759972579e+09,1,1.79837802086759972579e+09,1,NULL,NULL,'{"tally":null,"texts":[]}');
INSERT INTO "rounds" VALUES('QN4C99',35,5,'roads-AQGZAc0BaM0BaAADnlgxcMzuzNBFzOnNAT3NAQTMts0BPDbNAUjNAQHEGAABAAIBAgEDAQQCBAIFAwQDBgQFBAYFBpwkBhsIEQkMERgfCSKQ-87a02087','{"length":32,"route":[0,2,4,3],"proven":true,"lower_bound":null}','{"puzzle":"roads","level":"easy","timer":600,"hints":true,"speed":true}',0,1,0,1.79837802086759972579e+09,1,NULL,NULL,NULL,1.79837862086759972569e+09,1.79837802135616874697e+09,1,1.79837802135616874697e+09,1,NULL,NULL,'{"tally":null,"texts":[]}');
INSERT INTO "rounds" VALUES('QN4C99',39,6,'tour-AQEJB7RaD21l6SB2D1DJ5APHnLG-tw-aec0d11e','{"length":880.1487791592613,"route":[0,2,1,4,6,5,3],"proven":true,"lower_bound":null}','{"puzzle":"tour","level":"easy","timer":600,"hints":true,"speed":true}',0,1,0,1.79837802135616874697e+09,0,NULL,NULL,NULL,1.79837862135616874696e+09,1.79837802169783687595e+09,1,1.79837802169783687595e+09,1,NULL,NULL,'{"tally":null,"texts":[]}');
INSERT INTO "rounds" VALUES('N3WP4R',3,1,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"}',1,1,0,1.79837802259429812429e+09,0,1,NULL,NULL,10000000000.0,NULL,1,0.0,1,NULL,NULL,'{"tally":null,"texts":[]}');
INSERT INTO "rounds" VALUES('N3WP4R',3,2,'maze-AQEBCQkABAgIAD-AHrBD-QCqFQA-6f505a26','{"length":16,"route":[[0,4],[1,4],[2,4],[3,4],[4,4],[4,3],[4,2],[5,2],[6,2],[6,3],[6,4],[7,4],[8,4],[8,5],[8,6],[8,7],[8,8]],"proven":true,"lower_bound":null}','{"puzzle":"maze","level":"easy"}',1,1,0,1.79837802259429812429e+09,0,2,NULL,NULL,10000000000.0,NULL,1,0.0,1,NULL,NULL,'{"tally":null,"texts":[]}');
INSERT INTO "rounds" VALUES('MWX4K4',5,1,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line"}',0,1,0,1.79837802334111404416e+09,0,NULL,NULL,NULL,NULL,NULL,1,0.0,1,NULL,NULL,'{"tally":null,"texts":[]}');
INSERT INTO "rounds" VALUES('MWX4K4',15,2,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line"}',1,1,1,1.79837802354278707508e+09,1,1,NULL,NULL,10000000000.0,1.79837802744368195533e+09,1,1.79837802744368195533e+09,2,NULL,NULL,'{"tally":null,"texts":[]}');
INSERT INTO "rounds" VALUES('MWX4K4',15,3,'line-AQEJB7RaFS9yqRCDNp0ujC3XTRQuoQ-e88a9c6e','{"length":684.9865503768568,"route":[1,6,4,2,0,5,3],"proven":true,"lower_bound":null}','{"puzzle":"line","level":"easy","personal":true}',1,1,1,1.79837802354278707508e+09,1,2,NULL,NULL,10000000000.0,1.79837802744368195533e+09,1,1.79837802744368195533e+09,2,NULL,NULL,'{"tally":null,"texts":[]}');
INSERT INTO "rounds" VALUES('MWX4K4',16,4,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line"}',1,1,0,1.79837802758245325087e+09,1,1,NULL,NULL,10000000000.0,1.79837802799682736402e+09,1,1.79837802799682736402e+09,3,NULL,NULL,'{"tally":null,"texts":[]}');
INSERT INTO "rounds" VALUES('MWX4K4',16,5,'line-AQEJB7RaBKiSxQprAGGoRa8F1HzKQA-33e67713','{"length":658.9660466921705,"route":[2,5,1,4,0,6,3],"proven":true,"lower_bound":null}','{"puzzle":"line","level":"easy","personal":true}',1,1,0,1.79837802758245325087e+09,1,2,NULL,NULL,10000000000.0,1.79837802799682736402e+09,1,1.79837802799682736402e+09,3,NULL,NULL,'{"tally":null,"texts":[]}');
INSERT INTO "rounds" VALUES('PDFFTP',7,1,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line","question":"How long is it?","collect":"number"}',0,1,0,1.79837802941009783745e+09,1,NULL,NULL,NULL,NULL,1.7983780335483696461e+09,1,1.7983780335483696461e+09,1,NULL,1.7983780335483696461e+09,'{"tally":{"rows":[{"value":30.5,"count":1}],"answered":1,"others":0,"median":30.5},"texts":[]}');
INSERT INTO "rounds" VALUES('PDFFTP',11,2,'roads-AQCZAc0BaM0BaAADmM0BQM0BTs0BTigazQFAKBrECAABAAIBAwIDlAQHBQGQ-4dc16350','{"length":8,"route":[0,2,3],"proven":true,"lower_bound":null}','{"puzzle":"roads","exercise":"dijkstra","question":"Why?","collect":"text"}',0,1,0,1.7983780335483696461e+09,1,NULL,NULL,NULL,NULL,1798378033.90601,1,1798378033.90601,1,NULL,1798378033.90601,'{"tally":null,"texts":["Zoë said so."]}');
INSERT INTO "rounds" VALUES('PDFFTP',14,3,'roads-AQCZAc0BaM0BaAADmM0BQM0BTs0BTigazQFAKBrECAABAAIBAwIDlAQHBQGQ-4dc16350','{"length":8,"route":[0,2,3],"proven":true,"lower_bound":null}','{"puzzle":"roads","exercise":"dijkstra","verdicts":true,"question":"Which?","collect":"choice","choices":["B","C"]}',0,1,0,1798378033.90601,1,NULL,NULL,NULL,NULL,1.79837803414239096643e+09,1,1.79837803414239096643e+09,1,NULL,1.79837803414239096643e+09,'{"tally":null,"texts":[]}');
INSERT INTO "rounds" VALUES('PDFFTP',14,4,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line"}',0,1,0,1.79837803414239096643e+09,0,NULL,NULL,NULL,NULL,NULL,1,0.0,1,NULL,NULL,'{"tally":null,"texts":[]}');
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
INSERT INTO "settings" VALUES('QN4C99',41,'Week 1',1,0,1,'["8ff48e4b5ad663a16b72ad18c2d155c9134169be8b3665875fc0e9bdc8c71cf7"]','["2a8e56d17e0edb08ff5203f6adb4be1ea1c02fde84761e843400a83084b347e4"]','[]');
INSERT INTO "settings" VALUES('N3WP4R',6,'Homework',0,0,0,'["8199b792cba542e9819e0f64516b2639478b837a9f11a652861454d283cb8550"]','["b0e8f46b0de498bc4154b839dbc5198719684c9eb6a04c0f406863e52ff0bfac"]','[]');
INSERT INTO "settings" VALUES('MWX4K4',21,'Term',0,0,0,'["13822c643bd29e0b0b60b6597bc11745d6c8cb96662a9712550310839d53ce01"]','["288ccf812ef7aafddb35803ce166d128c19c1b574601efca6713079e54c835c7"]','[{"id":1,"name":"Al","digest":"87fd7654f7f4ccd55c412ef0bfd83216945228ff293acdb1b41a38e7ccf755e2","projector_digest":"dfb57852cd7f3d65a026e8043ce37b54b58f737ec1ac791b3ff7c307df8027e6"}]');
INSERT INTO "settings" VALUES('PDFFTP',15,'By hand',0,0,0,'["77a3425e2ed199504375c08b30481e6ef6950588848330bc5e95f02d43dbe3b8"]','["5f87ff2ca693bee61e58db7722136edd8d30c755373d005b541d4a16620a8ba6"]','[]');
CREATE TABLE step_lists (
	room TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	attempt INTEGER NOT NULL, 
	player INTEGER NOT NULL, 
	steps TEXT NOT NULL, 
	credit TEXT NOT NULL, 
	board_of INTEGER, 
	seconds DOUBLE NOT NULL, 
	version BIGINT NOT NULL, 
	request_id TEXT NOT NULL, 
	arrived_at DOUBLE NOT NULL, 
	pressed_at DOUBLE NOT NULL, 
	sent INTEGER NOT NULL, 
	PRIMARY KEY (room, round, attempt, player), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "step_lists" VALUES('PDFFTP',2,1,1,'[{"stop":0,"value":0.0},{"stop":1,"value":4.0},{"stop":2,"value":7.0},{"stop":3,"value":9.0}]','{"right":3,"mistake":{"step":3,"message":"By way of C, D is at 7 + 1 = 8, not 9."},"done":false,"earned":3,"out_of":4,"finished":true}',NULL,4.07245159149169921875e-02,8,'"22c22de3a1c4c7d3c2a802fffdee5ee8ece01e914560d9f0"',1.79837803358909416196e+09,1.79837803358909416196e+09,1);
INSERT INTO "step_lists" VALUES('PDFFTP',3,1,1,'[{"stop":0,"value":0.0},{"stop":1,"value":4.0}]','{"right":2,"mistake":null,"done":false,"earned":2,"out_of":4,"finished":false}',NULL,6.86686038970947265625e-02,12,'"d28a35a363146374ea81350572d5971b7d621cf0a97c575e"',1.79837803397467851634e+09,1.79837803397467851634e+09,1);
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
	sent INTEGER NOT NULL, arrived_at DOUBLE DEFAULT 0 NOT NULL, only_if_better BOOLEAN DEFAULT 0 NOT NULL, first_times TEXT DEFAULT '[]' NOT NULL, pressed_at DOUBLE DEFAULT 0 NOT NULL, board_of INTEGER, 
	PRIMARY KEY (room, round, attempt, player), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "submissions" VALUES('QN4C99',12,1,1,1,'"first"','[0,1,3,2]','{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1}','null',7.57763385772705078125e-02,1,1.79837801805811381338e+09,0,'[]',1.79837801805811381338e+09,NULL);
INSERT INTO "submissions" VALUES('QN4C99',13,1,1,2,'"8b5ddeb2c7353f39"','[0,1]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995},"stars":0}','{"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995}}',2.36944913864135742187e-01,1,1.79837801821928238866e+09,0,'[]',1.79837801821928238866e+09,NULL);
INSERT INTO "submissions" VALUES('QN4C99',16,1,2,1,'"c44e3e78795e3c86"','[0,1,2,3]','{"verdict":"shortest","length":30.0,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',4.12708282470703125e-01,1,1.79837801851067447663e+09,0,'[]',1.79837801851067447663e+09,NULL);
INSERT INTO "submissions" VALUES('QN4C99',20,2,1,1,'"b8132fc014e07b82ab6bba53c8503658a4b681c82e7cbfed"','[0,2,6,4,1,3,5]','{"verdict":"shortest","length":684.010214147244,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',7.10304021835327148437e-01,1,1.79837801967567396162e+09,1,'[[684.010214147244,0.7103040218353271]]',1.79837801967567396162e+09,NULL);
INSERT INTO "submissions" VALUES('QN4C99',22,2,1,2,'"43fb3f6acdecacdc"','[0,2]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 5 points. One is point 2, near the middle.","region":{"x":197.0,"y":124.0,"width":36.0,"height":36.0},"stars":0}','{"message":"Your line misses 5 points. One is point 2, near the middle.","region":{"x":197.0,"y":124.0,"width":36.0,"height":36.0}}',8.57666730880737304687e-01,1,1.79837801982303667068e+09,0,'[]',1.79837801982303667068e+09,NULL);
INSERT INTO "submissions" VALUES('QN4C99',24,3,1,1,'"942a2fe7dc8d7d09e7812f75875b74c788634b868c260dba"','[[0,3],[1,3],[2,3],[3,3],[4,3],[4,4],[5,4],[5,5],[6,5],[7,5]]','{"verdict":"shortest","length":9,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',1.6795253753662109375e-01,1,1.79837802009435653687e+09,1,'[[9,0.1679525375366211]]',1.79837802009435653687e+09,NULL);
INSERT INTO "submissions" VALUES('QN4C99',26,3,1,2,'"5d7b68f53eb80012"','[[0,3],[1,3]]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your route stops at column 2, row 4, but it must end at the last column.","region":{"x":1.0,"y":3.0,"width":1.0,"height":1.0},"stars":0}','{"message":"Your route stops at column 2, row 4, but it must end at the last column.","region":{"x":1.0,"y":3.0,"width":1.0,"height":1.0}}',2.95187711715698242187e-01,1,1.798378020221591711e+09,0,'[]',1.798378020221591711e+09,NULL);
INSERT INTO "submissions" VALUES('QN4C99',28,4,1,1,'"30e33b84dfb4d5df831cceceb8b4e400ce32f3ec44160290"','[[0,4],[1,4],[2,4],[3,4],[4,4],[4,3],[4,2],[5,2],[6,2],[7,2],[8,2],[8,3],[8,4],[8,5],[8,6],[8,7],[8,8]]','{"verdict":"shortest","length":16,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',1.65017366409301757812e-01,1,1.79837802053483700754e+09,1,'[[16,0.16501736640930176]]',1.79837802053483700754e+09,NULL);
INSERT INTO "submissions" VALUES('QN4C99',30,4,1,2,'"40808b7fb0bc3d62"','[[0,4],[1,4]]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your route stops at column 2, row 5, but it must end at the helicopter.","region":{"x":1.0,"y":4.0,"width":1.0,"height":1.0},"stars":0}','{"message":"Your route stops at column 2, row 5, but it must end at the helicopter.","region":{"x":1.0,"y":4.0,"width":1.0,"height":1.0}}',3.65584850311279296875e-01,1,1.79837802073540449143e+09,0,'[]',1.79837802073540449143e+09,NULL);
INSERT INTO "submissions" VALUES('QN4C99',32,5,1,1,'"487d56eab98aa0b81da1755da309e577a9845dc5bb9eb081"','[0,2,4,3]','{"verdict":"shortest","length":32,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',1.71893596649169921875e-01,1,1.79837802103949332237e+09,1,'[[32,0.17189359664916992]]',1.79837802103949332237e+09,NULL);
INSERT INTO "submissions" VALUES('QN4C99',34,5,1,2,'"982bf5ba890c6603"','[0,2]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your route stops at C, not at D.","region":{"x":182.0,"y":43.0,"width":52.0,"height":52.0},"stars":0}','{"message":"Your route stops at C, not at D.","region":{"x":182.0,"y":43.0,"width":52.0,"height":52.0}}',3.052997589111328125e-01,1,1.79837802117289948466e+09,0,'[]',1.79837802117289948466e+09,NULL);
INSERT INTO "submissions" VALUES('QN4C99',36,6,1,1,'"9842920fafea406dbb37ef106d69dc955bb7497af3c23da6"','[0,2,1,4,6,5,3]','{"verdict":"shortest","length":880.1487791592613,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',1.09410762786865234375e-01,1,1.79837802146557950971e+09,1,'[[880.1487791592613,0.10941076278686523]]',1.79837802146557950971e+09,NULL);
INSERT INTO "submissions" VALUES('QN4C99',38,6,1,2,'"84968b123e7c8259"','[0,2]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your tour misses 5 points. One is point 2, near the top.","region":{"x":171.0,"y":54.0,"width":36.0,"height":36.0},"stars":0}','{"message":"Your tour misses 5 points. One is point 2, near the top.","region":{"x":171.0,"y":54.0,"width":36.0,"height":36.0}}',2.62391328811645507812e-01,1,1798378021.61856,0,'[]',1798378021.61856,NULL);
INSERT INTO "submissions" VALUES('N3WP4R',5,1,1,1,'"first"','[0,1,3,2]','{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1}','null',7.12926387786865234375e-02,1,1.79837802266559076309e+09,0,'[]',1.79837802266559076309e+09,NULL);
INSERT INTO "submissions" VALUES('MWX4K4',6,1,1,1,'"first"','[0,1,3,2]','{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1}','null',6.0071468353271484375e-02,1,1.79837802340118551257e+09,0,'[]',1.79837802340118551257e+09,NULL);
INSERT INTO "submissions" VALUES('MWX4K4',8,2,1,1,'"5fac0926d6802640"','[0,1,2,3]','{"verdict":"shortest","length":30.0,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',3.78530335426330566406e+00,1,1.79837802732809042926e+09,0,'[]',1.79837802732809042926e+09,NULL);
INSERT INTO "submissions" VALUES('MWX4K4',9,3,1,1,'"22244125fda19ff6"','[0,1,2,3]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 3 points. One is point 5, near the top left.","region":{"x":23.0,"y":-3.0,"width":36.0,"height":36.0},"stars":0}','{"message":"Your line misses 3 points. One is point 5, near the top left.","region":{"x":23.0,"y":-3.0,"width":36.0,"height":36.0}}',3.84423089027404785156e+00,1,1.79837802738701796529e+09,0,'[]',1.79837802738701796529e+09,NULL);
INSERT INTO "submissions" VALUES('MWX4K4',12,4,1,1,'"c11e34509a2a8507"','[0,1,2,3]','{"verdict":"shortest","length":30.0,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',2.80150890350341796875e-01,1,1.7983780278626041412e+09,0,'[]',1.7983780278626041412e+09,NULL);
INSERT INTO "submissions" VALUES('MWX4K4',13,5,1,1,'"5c18c2ca04b61fe8"','[0,1,2,3]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 3 points. One is point 5, near the bottom right.","region":{"x":247.0,"y":317.0,"width":36.0,"height":36.0},"stars":0}','{"message":"Your line misses 3 points. One is point 5, near the bottom right.","region":{"x":247.0,"y":317.0,"width":36.0,"height":36.0}}',3.40741395950317382812e-01,1,1.79837802792319464677e+09,0,'[]',1.79837802792319464677e+09,NULL);
INSERT INTO "submissions" VALUES('PDFFTP',4,1,1,1,'"first"','[0,1,3,2]','{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1}','null',3.9853572845458984375e-02,1,1.79837802944995141024e+09,0,'[]',1.79837802944995141024e+09,NULL);
CREATE INDEX players_by_version ON players (room, version);
CREATE INDEX submissions_by_version ON submissions (room, version);
CREATE INDEX step_lists_by_version ON step_lists (room, version);
CREATE INDEX answers_by_version ON answers (room, version);
COMMIT;
