BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE plans (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	lesson TEXT NOT NULL, 
	after_round INTEGER NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "plans" VALUES('WTJKV6',3,'{"title":"Rows","notes":"Say little.","boards":[{"link":"line-AQAGBAiSCJMJWJgJ-7542b17f","puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"},{"puzzle":"maze","level":"easy"}]}',0);
INSERT INTO "plans" VALUES('HNXYFX',2,'{"title":"Rows","notes":"Say little.","boards":[{"link":"line-AQAGBAiSCJMJWJgJ-7542b17f","puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"},{"puzzle":"maze","level":"easy"}]}',0);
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
	move_digest TEXT, 
	PRIMARY KEY (room, id), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "players" VALUES('WTJKV6',7,1,'Ada','ad54be471f008a67a2cbc9ab85bb395d4bbdc0763114598eab2179bfbdf2c59e',1.79823264741967892652e+09,0,0.0,0,NULL);
INSERT INTO "players" VALUES('WTJKV6',5,2,'佐藤 Zoë','522f7d062aab8605f77be794057615233bc5c3389c616215bba28321131e6ef7',1.79823264747996878617e+09,0,0.0,NULL,NULL);
INSERT INTO "players" VALUES('WTJKV6',8,3,'Removed','4ac90a16374b184bda4127176071946e8991cfdb499ad12f37bc2223d65e60b7',1.79823264752207374571e+09,1,0.0,NULL,NULL);
INSERT INTO "players" VALUES('HNXYFX',4,1,'Ada','987f96c32aaee92c6ecb2a6ae959267c3cd9f556e93ca93dbbec7119b8f4cdf7',1798232648.63813,0,0.0,NULL,NULL);
CREATE TABLE receipts (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	answer TEXT NOT NULL, 
	PRIMARY KEY (room, "key"), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "receipts" VALUES('WTJKV6',11,'1 ''first''','{"round":1,"request_id":"first","attempt":1,"verdict":{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1},"fault":null}');
INSERT INTO "receipts" VALUES('WTJKV6',12,'2 ''54fb772af573bef2''','{"round":1,"request_id":"54fb772af573bef2","attempt":1,"verdict":{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995},"stars":0},"fault":{"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995}}}');
INSERT INTO "receipts" VALUES('WTJKV6',15,'1 ''fa93dab8d4a1c8a3''','{"round":1,"request_id":"fa93dab8d4a1c8a3","attempt":2,"verdict":{"verdict":"shortest","length":30.0,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3},"fault":null}');
INSERT INTO "receipts" VALUES('WTJKV6',19,'1 ''464031a04b2650ad''','{"round":2,"request_id":"464031a04b2650ad","attempt":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('WTJKV6',20,'2 ''252bd9a87d8d4e16''','{"round":2,"request_id":"252bd9a87d8d4e16","attempt":1,"verdict":null,"fault":{"message":"Your line misses 5 points. One is point 2, near the middle.","region":{"x":197.0,"y":124.0,"width":36.0,"height":36.0}}}');
INSERT INTO "receipts" VALUES('WTJKV6',22,'1 ''bf163056964d669d''','{"round":3,"request_id":"bf163056964d669d","attempt":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('WTJKV6',23,'2 ''153e2a7f24f5746b''','{"round":3,"request_id":"153e2a7f24f5746b","attempt":1,"verdict":null,"fault":{"message":"Your route stops at column 2, row 2, but it must end at the last column.","region":{"x":1.0,"y":1.0,"width":1.0,"height":1.0}}}');
INSERT INTO "receipts" VALUES('WTJKV6',25,'1 ''f8bf5f4801efbf28''','{"round":4,"request_id":"f8bf5f4801efbf28","attempt":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('WTJKV6',26,'2 ''428c251d16d40dee''','{"round":4,"request_id":"428c251d16d40dee","attempt":1,"verdict":null,"fault":{"message":"Your route stops at column 1, row 5, but it must end at the helicopter.","region":{"x":0.0,"y":4.0,"width":1.0,"height":1.0}}}');
INSERT INTO "receipts" VALUES('WTJKV6',28,'1 ''7f6d3749333be852''','{"round":5,"request_id":"7f6d3749333be852","attempt":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('WTJKV6',29,'2 ''cc1e9c3141d3ba18''','{"round":5,"request_id":"cc1e9c3141d3ba18","attempt":1,"verdict":null,"fault":{"message":"Your route stops at C, not at D.","region":{"x":182.0,"y":43.0,"width":52.0,"height":52.0}}}');
INSERT INTO "receipts" VALUES('HNXYFX',5,'1 ''first''','{"round":1,"request_id":"first","attempt":1,"verdict":{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1},"fault":null}');
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('WTJKV6',31,1.79823264082489347459e+09);
INSERT INTO "rooms" VALUES('HNXYFX',6,1.79823264859265828131e+09);
CREATE TABLE rosters (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	students TEXT NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "rosters" VALUES('WTJKV6',2,'[{"name":"Ada Lovelace","number":"007"},{"name":"Zoë Åberg","number":"008"},{"name":"Absent Student","number":"009"}]');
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
	stopped_at DOUBLE, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('WTJKV6',17,1,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"}',0,2,1,1798232647.66771,1,1,'standings','two-opt',NULL,1.79823264781134843819e+09);
INSERT INTO "rounds" VALUES('WTJKV6',21,2,'line-AQEJB7RaFlM2ujjC25Is1kQpmKyMSA-d37caf8c','{"length":684.010214147244,"route":[0,2,6,4,1,3,5],"proven":true,"lower_bound":null}','{"puzzle":"line","level":"easy","timer":600,"hints":true}',0,1,0,1.79823264789188289646e+09,1,NULL,NULL,NULL,1.79823324789188289645e+09,1.79823264808650827408e+09);
INSERT INTO "rounds" VALUES('WTJKV6',24,3,'minefield-AQEBCAgB__7_v_2__-8-f4a9bbb2','{"length":12,"route":[[0,1],[1,1],[2,1],[3,1],[4,1],[4,2],[4,3],[4,4],[4,5],[5,5],[5,6],[6,6],[7,6]],"proven":true,"lower_bound":null}','{"puzzle":"minefield","level":"easy","timer":600,"hints":true}',0,1,0,1.79823264808650827408e+09,1,NULL,NULL,NULL,1.79823324808650827411e+09,1.79823264829150295256e+09);
INSERT INTO "rounds" VALUES('WTJKV6',27,4,'maze-AQEBCQkAAwgFAG7RTqBS6RCqEQA-6e64e8cd','{"length":16,"route":[[0,3],[0,4],[1,4],[2,4],[2,5],[2,6],[3,6],[4,6],[4,7],[4,8],[5,8],[6,8],[6,7],[6,6],[7,6],[8,6],[8,5]],"proven":true,"lower_bound":null}','{"puzzle":"maze","level":"easy","timer":600,"hints":true}',0,1,0,1.79823264829150295256e+09,1,NULL,NULL,NULL,1.79823324829150295259e+09,1.79823264841878700261e+09);
INSERT INTO "rounds" VALUES('WTJKV6',30,5,'roads-AQGZAc0BaM0BaAADnlgxcMzuzNBFzOnNAT3NAQTMts0BPDbNAUjNAQHEGAABAAIBAgEDAQQCBAIFAwQDBgQFBAYFBpwkBhsIEQkMERgfCSKQ-87a02087','{"length":32,"route":[0,2,4,3],"proven":true,"lower_bound":null}','{"puzzle":"roads","level":"easy","timer":600,"hints":true}',0,1,0,1.79823264841878700261e+09,0,NULL,NULL,NULL,1.79823324841878700252e+09,1.79823264849164986614e+09);
INSERT INTO "rounds" VALUES('HNXYFX',3,1,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"}',1,1,0,1.79823264862763476375e+09,0,1,NULL,NULL,10000000000.0,NULL);
INSERT INTO "rounds" VALUES('HNXYFX',3,2,'maze-AQEBCQkABQgDVCqQSuFD6QSuEAA-9d077097','{"length":16,"route":[[0,5],[0,6],[0,7],[0,8],[1,8],[2,8],[2,7],[2,6],[3,6],[4,6],[5,6],[6,6],[6,5],[6,4],[7,4],[8,4],[8,3]],"proven":true,"lower_bound":null}','{"puzzle":"maze","level":"easy"}',1,1,0,1.79823264862763476375e+09,0,2,NULL,NULL,10000000000.0,NULL);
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
INSERT INTO "settings" VALUES('WTJKV6',31,'Week 1',1,0,1,'["78b89cd32fa76f5c6e7e369a1dd8876b01169b64241f8fea3c2bd0f86e73472d"]','["3ea0f173f19494305b741dfe5f1c27c80edd8e72f4281710df8be0d348ece4c4"]');
INSERT INTO "settings" VALUES('HNXYFX',6,'Homework',0,0,0,'["e5cd2f25e3ee379d37ba323cd10f5ee1ca699a4cfabb17900834a5e5a1d841e8"]','["6fbca144c1bb5ef487cfc1f9193876f49874b9ac1398f6a5978ccef97c118c08"]');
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
	sent INTEGER NOT NULL, 
	PRIMARY KEY (room, round, attempt, player), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "submissions" VALUES('WTJKV6',11,1,1,1,'"first"','[0,1,3,2]','{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1}','null',3.35505008697509765625e-02,1);
INSERT INTO "submissions" VALUES('WTJKV6',12,1,1,2,'"54fb772af573bef2"','[0,1]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995},"stars":0}','{"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995}}',7.20615386962890625e-02,1);
INSERT INTO "submissions" VALUES('WTJKV6',15,1,2,1,'"fa93dab8d4a1c8a3"','[0,1,2,3]','{"verdict":"shortest","length":30.0,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',1.25525712966918945312e-01,1);
INSERT INTO "submissions" VALUES('WTJKV6',19,2,1,1,'"464031a04b2650ad"','[0,2,6,4,1,3,5]','{"verdict":"shortest","length":684.010214147244,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',1.10392332077026367187e-01,1);
INSERT INTO "submissions" VALUES('WTJKV6',20,2,1,2,'"252bd9a87d8d4e16"','[0,2]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 5 points. One is point 2, near the middle.","region":{"x":197.0,"y":124.0,"width":36.0,"height":36.0},"stars":0}','{"message":"Your line misses 5 points. One is point 2, near the middle.","region":{"x":197.0,"y":124.0,"width":36.0,"height":36.0}}',1.45560979843139648437e-01,1);
INSERT INTO "submissions" VALUES('WTJKV6',22,3,1,1,'"bf163056964d669d"','[[0,1],[1,1],[2,1],[3,1],[4,1],[4,2],[4,3],[4,4],[4,5],[5,5],[5,6],[6,6],[7,6]]','{"verdict":"shortest","length":12.0,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',1.01336240768432617187e-01,1);
INSERT INTO "submissions" VALUES('WTJKV6',23,3,1,2,'"153e2a7f24f5746b"','[[0,1],[1,1]]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your route stops at column 2, row 2, but it must end at the last column.","region":{"x":1.0,"y":1.0,"width":1.0,"height":1.0},"stars":0}','{"message":"Your route stops at column 2, row 2, but it must end at the last column.","region":{"x":1.0,"y":1.0,"width":1.0,"height":1.0}}',1.49055957794189453125e-01,1);
INSERT INTO "submissions" VALUES('WTJKV6',25,4,1,1,'"f8bf5f4801efbf28"','[[0,3],[0,4],[1,4],[2,4],[2,5],[2,6],[3,6],[4,6],[4,7],[4,8],[5,8],[6,8],[6,7],[6,6],[7,6],[8,6],[8,5]]','{"verdict":"shortest","length":16.0,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',4.351329803466796875e-02,1);
INSERT INTO "submissions" VALUES('WTJKV6',26,4,1,2,'"428c251d16d40dee"','[[0,3],[0,4]]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your route stops at column 1, row 5, but it must end at the helicopter.","region":{"x":0.0,"y":4.0,"width":1.0,"height":1.0},"stars":0}','{"message":"Your route stops at column 1, row 5, but it must end at the helicopter.","region":{"x":0.0,"y":4.0,"width":1.0,"height":1.0}}',7.71057605743408203125e-02,1);
INSERT INTO "submissions" VALUES('WTJKV6',28,5,1,1,'"7f6d3749333be852"','[0,2,4,3]','{"verdict":"shortest","length":32.0,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',4.4364452362060546875e-02,1);
INSERT INTO "submissions" VALUES('WTJKV6',29,5,1,2,'"cc1e9c3141d3ba18"','[0,2]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your route stops at C, not at D.","region":{"x":182.0,"y":43.0,"width":52.0,"height":52.0},"stars":0}','{"message":"Your route stops at C, not at D.","region":{"x":182.0,"y":43.0,"width":52.0,"height":52.0}}',5.63232898712158203125e-02,1);
INSERT INTO "submissions" VALUES('HNXYFX',5,1,1,1,'"first"','[0,1,3,2]','{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1}','null',2.2143840789794921875e-02,1);
CREATE INDEX players_by_version ON players (room, version);
CREATE INDEX submissions_by_version ON submissions (room, version);
COMMIT;
