BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE plans (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	lesson TEXT NOT NULL, 
	after_round INTEGER NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "plans" VALUES('QYJFY4',3,'{"title":"Rows","notes":"Say little.","boards":[{"link":"line-AQAGBAiSCJMJWJgJ-7542b17f","puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"},{"puzzle":"maze","level":"easy"}]}',0);
INSERT INTO "plans" VALUES('FXFHPJ',2,'{"title":"Rows","notes":"Say little.","boards":[{"link":"line-AQAGBAiSCJMJWJgJ-7542b17f","puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"},{"puzzle":"maze","level":"easy"}]}',0);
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
	move_digest TEXT, declined INTEGER DEFAULT 0 NOT NULL, claim TEXT DEFAULT 'null' NOT NULL, 
	PRIMARY KEY (room, id), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "players" VALUES('QYJFY4',33,1,'Ada','adf3c15953c3f89f36faa50b333cd26787d1eeec97b9ed73692f2467bdd9b3a5',1.79832952958879566194e+09,0,0.0,0,NULL,4,'{"student":{"name":"Ada Lovelace","number":"007"},"typed":"007"}');
INSERT INTO "players" VALUES('QYJFY4',8,2,'佐藤 Zoë','9c82b707bc06f6679586e9a500edfc6bf5d0a2314db17ed3cb1082a027afb16f',1.79832952962474536891e+09,0,0.0,1,NULL,0,'{"student":{"name":"Zoë Åberg","number":"008"}}');
INSERT INTO "players" VALUES('QYJFY4',9,3,'Removed','9a5f4dd74321d1de82a3f3c9a50750a88f6927e749563cda7689d3ca758cc137',1.79832952965455985074e+09,1,0.0,NULL,NULL,0,'null');
INSERT INTO "players" VALUES('FXFHPJ',4,1,'Ada','489bda1041b362a35c89a9271eb64610b715bc7cd020bebeea0d6212c7b569e4',1.79832953239750337605e+09,0,0.0,NULL,NULL,0,'null');
CREATE TABLE receipts (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	answer TEXT NOT NULL, 
	PRIMARY KEY (room, "key"), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "receipts" VALUES('QYJFY4',12,'1 ''first''','{"round":1,"stored":true,"request_id":"first","attempt":1,"sent":1,"verdict":{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1},"fault":null}');
INSERT INTO "receipts" VALUES('QYJFY4',13,'2 ''22fdcd7e2009394b''','{"round":1,"stored":true,"request_id":"22fdcd7e2009394b","attempt":1,"sent":1,"verdict":{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995},"stars":0},"fault":{"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995}}}');
INSERT INTO "receipts" VALUES('QYJFY4',16,'1 ''cff459f679e578f5''','{"round":1,"stored":true,"request_id":"cff459f679e578f5","attempt":2,"sent":1,"verdict":{"verdict":"shortest","length":30.0,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3},"fault":null}');
INSERT INTO "receipts" VALUES('QYJFY4',20,'1 ''3a0c2b490d2340c15aead6fb4a7f994646d0d9f57c13c903''','{"round":2,"stored":true,"request_id":"3a0c2b490d2340c15aead6fb4a7f994646d0d9f57c13c903","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('QYJFY4',21,'1 ''14b0ba358d69cac3626d1da9fc49ca174829884b8380922d''','{"round":2,"stored":false,"request_id":"14b0ba358d69cac3626d1da9fc49ca174829884b8380922d","attempt":1,"sent":2,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('QYJFY4',22,'2 ''65adcad4cee76328''','{"round":2,"stored":true,"request_id":"65adcad4cee76328","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your line misses 5 points. One is point 2, near the middle.","region":{"x":197.0,"y":124.0,"width":36.0,"height":36.0}}}');
INSERT INTO "receipts" VALUES('QYJFY4',24,'1 ''76efbc3ab9149d0b802e86ad08a536a4e0d4979b9d6ae80d''','{"round":3,"stored":true,"request_id":"76efbc3ab9149d0b802e86ad08a536a4e0d4979b9d6ae80d","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('QYJFY4',25,'1 ''4fa42d2c600cfc9a855e3d5bc214982bb09316ac3c7bbae9''','{"round":3,"stored":false,"request_id":"4fa42d2c600cfc9a855e3d5bc214982bb09316ac3c7bbae9","attempt":1,"sent":2,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('QYJFY4',26,'2 ''b46d69884130a825''','{"round":3,"stored":true,"request_id":"b46d69884130a825","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your route stops at column 2, row 2, but it must end at the last column.","region":{"x":1.0,"y":1.0,"width":1.0,"height":1.0}}}');
INSERT INTO "receipts" VALUES('QYJFY4',28,'1 ''0af20b57a2c6e9ec046b35aaab2cecd94b2a52d1b3801e99''','{"round":4,"stored":true,"request_id":"0af20b57a2c6e9ec046b35aaab2cecd94b2a52d1b3801e99","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('QYJFY4',29,'1 ''8822a1999903267c13a25a2de4e116134208f3e2a1181bdf''','{"round":4,"stored":false,"request_id":"8822a1999903267c13a25a2de4e116134208f3e2a1181bdf","attempt":1,"sent":2,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('QYJFY4',30,'2 ''b8f80529a00dc9e8''','{"round":4,"stored":true,"request_id":"b8f80529a00dc9e8","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your route stops at column 1, row 5, but it must end at the helicopter.","region":{"x":0.0,"y":4.0,"width":1.0,"height":1.0}}}');
INSERT INTO "receipts" VALUES('QYJFY4',32,'1 ''a7566cb324907f0d5b03ce224a4dc8ee1c47a3f8aff16b8f''','{"round":5,"stored":true,"request_id":"a7566cb324907f0d5b03ce224a4dc8ee1c47a3f8aff16b8f","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('QYJFY4',33,'1 ''3b9014860d6f733d48f961581adc17b178897ce2db0cb58e''','{"round":5,"stored":false,"request_id":"3b9014860d6f733d48f961581adc17b178897ce2db0cb58e","attempt":1,"sent":2,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('QYJFY4',34,'2 ''02e4e305aaee80cb''','{"round":5,"stored":true,"request_id":"02e4e305aaee80cb","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your route stops at C, not at D.","region":{"x":182.0,"y":43.0,"width":52.0,"height":52.0}}}');
INSERT INTO "receipts" VALUES('QYJFY4',36,'22770ebe7e29d0ef468e413f5a4a10df817904650e46ea61','{}');
INSERT INTO "receipts" VALUES('FXFHPJ',5,'1 ''first''','{"round":1,"stored":true,"request_id":"first","attempt":1,"sent":1,"verdict":{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1},"fault":null}');
CREATE TABLE room_receipts (
	"key" TEXT NOT NULL, 
	code TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "room_receipts" VALUES('ef4ee2785dbaa1dd4dae26bfb672c4e43a5f8919543b5e2d','QYJFY4');
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('QYJFY4',37,1.79832952452837038044e+09);
INSERT INTO "rooms" VALUES('FXFHPJ',6,1.79832953223145961766e+09);
CREATE TABLE rosters (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	students TEXT NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "rosters" VALUES('QYJFY4',2,'[{"name":"Ada Lovelace","number":"007"},{"name":"Zoë Åberg","number":"008"},{"name":"Absent Student","number":"009"}]');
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
	stopped_at DOUBLE, counts BOOLEAN DEFAULT 1 NOT NULL, closed_at DOUBLE DEFAULT 0 NOT NULL, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('QYJFY4',18,1,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"}',0,2,1,1.79832952987877774239e+09,1,1,'standings','two-opt',NULL,1.7983295300875430107e+09,1,1.7983295300875430107e+09);
INSERT INTO "rounds" VALUES('QYJFY4',36,2,'line-AQEJB7RaFlM2ujjC25Is1kQpmKyMSA-d37caf8c','{"length":684.010214147244,"route":[0,2,6,4,1,3,5],"proven":true,"lower_bound":null}','{"puzzle":"line","level":"easy","timer":600,"hints":true,"speed":true}',0,1,0,1.79832953027110671994e+09,1,NULL,NULL,NULL,1.79833013027110671998e+09,1.79832953131067848208e+09,0,1.79832953131067848208e+09);
INSERT INTO "rounds" VALUES('QYJFY4',27,3,'minefield-AQEBCAgB__7_v_2__-8-f4a9bbb2','{"length":12,"route":[[0,1],[1,1],[2,1],[3,1],[4,1],[4,2],[4,3],[4,4],[4,5],[5,5],[5,6],[6,6],[7,6]],"proven":true,"lower_bound":null}','{"puzzle":"minefield","level":"easy","timer":600,"hints":true,"speed":true}',0,1,0,1.79832953131067848208e+09,1,NULL,NULL,NULL,1.79833013131067848211e+09,1.79832953152280664447e+09,1,1.79832953152280664447e+09);
INSERT INTO "rounds" VALUES('QYJFY4',31,4,'maze-AQEBCQkAAwgFAG7RTqBS6RCqEQA-6e64e8cd','{"length":16,"route":[[0,3],[0,4],[1,4],[2,4],[2,5],[2,6],[3,6],[4,6],[4,7],[4,8],[5,8],[6,8],[6,7],[6,6],[7,6],[8,6],[8,5]],"proven":true,"lower_bound":null}','{"puzzle":"maze","level":"easy","timer":600,"hints":true,"speed":true}',0,1,0,1.79832953152280664447e+09,1,NULL,NULL,NULL,1.79833013152280664446e+09,1.798329531643756628e+09,1,1.798329531643756628e+09);
INSERT INTO "rounds" VALUES('QYJFY4',35,5,'roads-AQGZAc0BaM0BaAADnlgxcMzuzNBFzOnNAT3NAQTMts0BPDbNAUjNAQHEGAABAAIBAgEDAQQCBAIFAwQDBgQFBAYFBpwkBhsIEQkMERgfCSKQ-87a02087','{"length":32,"route":[0,2,4,3],"proven":true,"lower_bound":null}','{"puzzle":"roads","level":"easy","timer":600,"hints":true,"speed":true}',0,1,0,1.798329531643756628e+09,0,NULL,NULL,NULL,1.79833013164375662799e+09,1.79832953173285865788e+09,1,1.79832953173285865788e+09);
INSERT INTO "rounds" VALUES('FXFHPJ',3,1,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"}',1,1,0,1.7983295323342454433e+09,0,1,NULL,NULL,10000000000.0,NULL,1,0.0);
INSERT INTO "rounds" VALUES('FXFHPJ',3,2,'maze-AQEBCQkABggIBXqADuQC-QSqFQA-e5ce7eb0','{"length":18,"route":[[0,6],[0,7],[0,8],[1,8],[2,8],[2,7],[2,6],[2,5],[2,4],[3,4],[4,4],[5,4],[6,4],[7,4],[8,4],[8,5],[8,6],[8,7],[8,8]],"proven":true,"lower_bound":null}','{"puzzle":"maze","level":"easy"}',1,1,0,1.7983295323342454433e+09,0,2,NULL,NULL,10000000000.0,NULL,1,0.0);
CREATE TABLE settings (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	title TEXT NOT NULL, 
	locked BOOLEAN NOT NULL, 
	generated_names BOOLEAN NOT NULL, 
	anonymous BOOLEAN NOT NULL, 
	host_digests TEXT NOT NULL, 
	projector_digests TEXT NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "settings" VALUES('QYJFY4',37,'Week 1',1,0,1,'["8ff48e4b5ad663a16b72ad18c2d155c9134169be8b3665875fc0e9bdc8c71cf7"]','["2a8e56d17e0edb08ff5203f6adb4be1ea1c02fde84761e843400a83084b347e4"]');
INSERT INTO "settings" VALUES('FXFHPJ',6,'Homework',0,0,0,'["d9c0d5d79ae8f6aa2abd9b635e5fd21157d8e73153fffe795b57f34d908bdd12"]','["abac33da35cb5a09324d6c0c4bf7fe9e7982b55046742f07acfdf310137c6b75"]');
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
INSERT INTO "submissions" VALUES('QYJFY4',12,1,1,1,'"first"','[0,1,3,2]','{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1}','null',4.32980060577392578125e-02,1,1.79832952987914967534e+09,0,'[]');
INSERT INTO "submissions" VALUES('QYJFY4',13,1,1,2,'"22fdcd7e2009394b"','[0,1]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995},"stars":0}','{"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995}}',8.76977443695068359375e-02,1,1.79832952992354941365e+09,0,'[]');
INSERT INTO "submissions" VALUES('QYJFY4',16,1,2,1,'"cff459f679e578f5"','[0,1,2,3]','{"verdict":"shortest","length":30.0,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',1.64821863174438476562e-01,1,1.79832953004359960558e+09,0,'[]');
INSERT INTO "submissions" VALUES('QYJFY4',20,2,1,1,'"3a0c2b490d2340c15aead6fb4a7f994646d0d9f57c13c903"','[0,2,6,4,1,3,5]','{"verdict":"shortest","length":684.010214147244,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',9.36513662338256835937e-01,1,1.79832953120762038226e+09,1,'[[684.010214147244,0.9365136623382568]]');
INSERT INTO "submissions" VALUES('QYJFY4',22,2,1,2,'"65adcad4cee76328"','[0,2]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 5 points. One is point 2, near the middle.","region":{"x":197.0,"y":124.0,"width":36.0,"height":36.0},"stars":0}','{"message":"Your line misses 5 points. One is point 2, near the middle.","region":{"x":197.0,"y":124.0,"width":36.0,"height":36.0}}',1.00478696823120117187e+00,1,1.79832953127589368824e+09,0,'[]');
INSERT INTO "submissions" VALUES('QYJFY4',24,3,1,1,'"76efbc3ab9149d0b802e86ad08a536a4e0d4979b9d6ae80d"','[[0,1],[1,1],[2,1],[3,1],[4,1],[4,2],[4,3],[4,4],[4,5],[5,5],[5,6],[6,6],[7,6]]','{"verdict":"shortest","length":12,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',0.0811305046081543,1,1.79832953139180898661e+09,1,'[[12,0.0811305046081543]]');
INSERT INTO "submissions" VALUES('QYJFY4',26,3,1,2,'"b46d69884130a825"','[[0,1],[1,1]]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your route stops at column 2, row 2, but it must end at the last column.","region":{"x":1.0,"y":1.0,"width":1.0,"height":1.0},"stars":0}','{"message":"Your route stops at column 2, row 2, but it must end at the last column.","region":{"x":1.0,"y":1.0,"width":1.0,"height":1.0}}',1.46796941757202148437e-01,1,1.79832953145747542374e+09,0,'[]');
INSERT INTO "submissions" VALUES('QYJFY4',28,4,1,1,'"0af20b57a2c6e9ec046b35aaab2cecd94b2a52d1b3801e99"','[[0,3],[0,4],[1,4],[2,4],[2,5],[2,6],[3,6],[4,6],[4,7],[4,8],[5,8],[6,8],[6,7],[6,6],[7,6],[8,6],[8,5]]','{"verdict":"shortest","length":16,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',4.95035648345947265625e-02,1,1.79832953157231020934e+09,1,'[[16,0.04950356483459473]]');
INSERT INTO "submissions" VALUES('QYJFY4',30,4,1,2,'"b8f80529a00dc9e8"','[[0,3],[0,4]]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your route stops at column 1, row 5, but it must end at the helicopter.","region":{"x":0.0,"y":4.0,"width":1.0,"height":1.0},"stars":0}','{"message":"Your route stops at column 1, row 5, but it must end at the helicopter.","region":{"x":0.0,"y":4.0,"width":1.0,"height":1.0}}',8.9942455291748046875e-02,1,1.79832953161274909973e+09,0,'[]');
INSERT INTO "submissions" VALUES('QYJFY4',32,5,1,1,'"a7566cb324907f0d5b03ce224a4dc8ee1c47a3f8aff16b8f"','[0,2,4,3]','{"verdict":"shortest","length":32,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',3.18164825439453125e-02,1,1.79832953167557311061e+09,1,'[[32,0.03181648254394531]]');
INSERT INTO "submissions" VALUES('QYJFY4',34,5,1,2,'"02e4e305aaee80cb"','[0,2]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your route stops at C, not at D.","region":{"x":182.0,"y":43.0,"width":52.0,"height":52.0},"stars":0}','{"message":"Your route stops at C, not at D.","region":{"x":182.0,"y":43.0,"width":52.0,"height":52.0}}',6.78327083587646484375e-02,1,1.79832953171158933637e+09,0,'[]');
INSERT INTO "submissions" VALUES('FXFHPJ',5,1,1,1,'"first"','[0,1,3,2]','{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1}','null',1.20133638381958007812e-01,1,1.79832953245437908171e+09,0,'[]');
CREATE INDEX players_by_version ON players (room, version);
CREATE INDEX submissions_by_version ON submissions (room, version);
COMMIT;
