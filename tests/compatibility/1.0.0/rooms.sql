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
INSERT INTO "plans" VALUES('FMX33N',3,'{"title":"Rows","notes":"Say little.","boards":[{"link":"line-AQAGBAiSCJMJWJgJ-7542b17f","puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"},{"puzzle":"maze","level":"easy"}]}',0);
INSERT INTO "plans" VALUES('QMWYN9',2,'{"title":"Rows","notes":"Say little.","boards":[{"link":"line-AQAGBAiSCJMJWJgJ-7542b17f","puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"},{"puzzle":"maze","level":"easy"}]}',0);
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
INSERT INTO "players" VALUES('FMX33N',7,1,'Ada','dfb6b75bd879b2823878cade3b19efe329d468cc6287c931089e0e5bd0dc48a6',1.79823538819212365154e+09,0,0.0,0,NULL);
INSERT INTO "players" VALUES('FMX33N',5,2,'佐藤 Zoë','3d627a0a6d0ea47402e5ac5fd4b582b30fe73319a00873329bdb2e837c3a3683',1.79823538821267962456e+09,0,0.0,NULL,NULL);
INSERT INTO "players" VALUES('FMX33N',8,3,'Removed','0c4fee7cc3da4524dcad5740adc9ae4a4b37c362a3ee65959191d3a4ddbfc9c0',1.7982353882228720188e+09,1,0.0,NULL,NULL);
INSERT INTO "players" VALUES('QMWYN9',4,1,'Ada','839e7929c52a5a24e912a953940bc7fab285c5280303f75647ee291ccf3e7eb7',1.79823538874639940257e+09,0,0.0,NULL,NULL);
CREATE TABLE receipts (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	answer TEXT NOT NULL, 
	PRIMARY KEY (room, "key"), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "receipts" VALUES('FMX33N',11,'1 ''first''','{"round":1,"request_id":"first","attempt":1,"verdict":{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1},"fault":null}');
INSERT INTO "receipts" VALUES('FMX33N',12,'2 ''e3e15e5df2835838''','{"round":1,"request_id":"e3e15e5df2835838","attempt":1,"verdict":{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995},"stars":0},"fault":{"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995}}}');
INSERT INTO "receipts" VALUES('FMX33N',15,'1 ''0b50cdb45a4505ce''','{"round":1,"request_id":"0b50cdb45a4505ce","attempt":2,"verdict":{"verdict":"shortest","length":30.0,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3},"fault":null}');
INSERT INTO "receipts" VALUES('FMX33N',19,'1 ''3ce19ff85a0551d0''','{"round":2,"request_id":"3ce19ff85a0551d0","attempt":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('FMX33N',20,'2 ''5ac72b49701126b9''','{"round":2,"request_id":"5ac72b49701126b9","attempt":1,"verdict":null,"fault":{"message":"Your line misses 5 points. One is point 2, near the middle.","region":{"x":197.0,"y":124.0,"width":36.0,"height":36.0}}}');
INSERT INTO "receipts" VALUES('FMX33N',22,'1 ''738349bef3c930b3''','{"round":3,"request_id":"738349bef3c930b3","attempt":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('FMX33N',23,'2 ''5b804196cc212060''','{"round":3,"request_id":"5b804196cc212060","attempt":1,"verdict":null,"fault":{"message":"Your route stops at column 2, row 2, but it must end at the last column.","region":{"x":1.0,"y":1.0,"width":1.0,"height":1.0}}}');
INSERT INTO "receipts" VALUES('FMX33N',25,'1 ''7aa821fbac79f109''','{"round":4,"request_id":"7aa821fbac79f109","attempt":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('FMX33N',26,'2 ''98244c2f39eabeb7''','{"round":4,"request_id":"98244c2f39eabeb7","attempt":1,"verdict":null,"fault":{"message":"Your route stops at column 1, row 5, but it must end at the helicopter.","region":{"x":0.0,"y":4.0,"width":1.0,"height":1.0}}}');
INSERT INTO "receipts" VALUES('FMX33N',28,'1 ''61e38f4da652fd53''','{"round":5,"request_id":"61e38f4da652fd53","attempt":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('FMX33N',29,'2 ''451123f8b128827e''','{"round":5,"request_id":"451123f8b128827e","attempt":1,"verdict":null,"fault":{"message":"Your route stops at C, not at D.","region":{"x":182.0,"y":43.0,"width":52.0,"height":52.0}}}');
INSERT INTO "receipts" VALUES('QMWYN9',5,'1 ''first''','{"round":1,"request_id":"first","attempt":1,"verdict":{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1},"fault":null}');
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('FMX33N',31,1.79823538625197219854e+09);
INSERT INTO "rooms" VALUES('QMWYN9',6,1.7982353886609544754e+09);
CREATE TABLE rosters (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	students TEXT NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "rosters" VALUES('FMX33N',2,'[{"name":"Ada Lovelace","number":"007"},{"name":"Zoë Åberg","number":"008"},{"name":"Absent Student","number":"009"}]');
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
INSERT INTO "rounds" VALUES('FMX33N',17,1,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"}',0,2,1,1.79823538829377102847e+09,1,1,'standings','two-opt',NULL,1.79823538836602544784e+09);
INSERT INTO "rounds" VALUES('FMX33N',21,2,'line-AQEJB7RaFlM2ujjC25Is1kQpmKyMSA-d37caf8c','{"length":684.010214147244,"route":[0,2,6,4,1,3,5],"proven":true,"lower_bound":null}','{"puzzle":"line","level":"easy","timer":600,"hints":true}',0,1,0,1.798235388405102253e+09,1,NULL,NULL,NULL,1.79823598840510225299e+09,1.79823538845394420623e+09);
INSERT INTO "rounds" VALUES('FMX33N',24,3,'minefield-AQEBCAgB__7_v_2__-8-f4a9bbb2','{"length":12,"route":[[0,1],[1,1],[2,1],[3,1],[4,1],[4,2],[4,3],[4,4],[4,5],[5,5],[5,6],[6,6],[7,6]],"proven":true,"lower_bound":null}','{"puzzle":"minefield","level":"easy","timer":600,"hints":true}',0,1,0,1.79823538845394420623e+09,1,NULL,NULL,NULL,1.79823598845394420626e+09,1.79823538850056743624e+09);
INSERT INTO "rounds" VALUES('FMX33N',27,4,'maze-AQEBCQkAAwgFAG7RTqBS6RCqEQA-6e64e8cd','{"length":16,"route":[[0,3],[0,4],[1,4],[2,4],[2,5],[2,6],[3,6],[4,6],[4,7],[4,8],[5,8],[6,8],[6,7],[6,6],[7,6],[8,6],[8,5]],"proven":true,"lower_bound":null}','{"puzzle":"maze","level":"easy","timer":600,"hints":true}',0,1,0,1.79823538850056743624e+09,1,NULL,NULL,NULL,1.79823598850056743615e+09,1.79823538853042340281e+09);
INSERT INTO "rounds" VALUES('FMX33N',30,5,'roads-AQGZAc0BaM0BaAADnlgxcMzuzNBFzOnNAT3NAQTMts0BPDbNAUjNAQHEGAABAAIBAgEDAQQCBAIFAwQDBgQFBAYFBpwkBhsIEQkMERgfCSKQ-87a02087','{"length":32,"route":[0,2,4,3],"proven":true,"lower_bound":null}','{"puzzle":"roads","level":"easy","timer":600,"hints":true}',0,1,0,1.79823538853042340281e+09,0,NULL,NULL,NULL,1.79823598853042340281e+09,1.79823538856192922594e+09);
INSERT INTO "rounds" VALUES('QMWYN9',3,1,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"}',1,1,0,1.79823538871893453595e+09,0,1,NULL,NULL,10000000000.0,NULL);
INSERT INTO "rounds" VALUES('QMWYN9',3,2,'maze-AQEBCQkABQgIECuUSqBTrRG-AAA-8051cb5b','{"length":17,"route":[[0,5],[0,4],[1,4],[2,4],[3,4],[4,4],[4,5],[4,6],[3,6],[2,6],[2,7],[2,8],[3,8],[4,8],[5,8],[6,8],[7,8],[8,8]],"proven":true,"lower_bound":null}','{"puzzle":"maze","level":"easy"}',1,1,0,1.79823538871893453595e+09,0,2,NULL,NULL,10000000000.0,NULL);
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
INSERT INTO "settings" VALUES('FMX33N',31,'Week 1',1,0,1,'["1f56db3967a8bdf315dccbfdde04c506ebd1eb5eeb6e46a3d76b7a6d6d48ae04"]','["44e0f1a8a2d60b17bb074e007a8125b9b05af3a34f44d5db81482096ebf39043"]');
INSERT INTO "settings" VALUES('QMWYN9',6,'Homework',0,0,0,'["c4dd3658d58a72b2319199f86abd158b06a232bef06f857844b2f1c06ac03e83"]','["0300089b871849289221f60d66937d6f295561c176d285c171ba9f06af3e87e1"]');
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
INSERT INTO "submissions" VALUES('FMX33N',11,1,1,1,'"first"','[0,1,3,2]','{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1}','null',1.05769634246826171875e-02,1);
INSERT INTO "submissions" VALUES('FMX33N',12,1,1,2,'"e3e15e5df2835838"','[0,1]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995},"stars":0}','{"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995}}',2.3173809051513671875e-02,1);
INSERT INTO "submissions" VALUES('FMX33N',15,1,2,1,'"0b50cdb45a4505ce"','[0,1,2,3]','{"verdict":"shortest","length":30.0,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',4.434680938720703125e-02,1);
INSERT INTO "submissions" VALUES('FMX33N',19,2,1,1,'"3ce19ff85a0551d0"','[0,2,6,4,1,3,5]','{"verdict":"shortest","length":684.010214147244,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',3.2801151275634765625e-02,1);
INSERT INTO "submissions" VALUES('FMX33N',20,2,1,2,'"5ac72b49701126b9"','[0,2]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 5 points. One is point 2, near the middle.","region":{"x":197.0,"y":124.0,"width":36.0,"height":36.0},"stars":0}','{"message":"Your line misses 5 points. One is point 2, near the middle.","region":{"x":197.0,"y":124.0,"width":36.0,"height":36.0}}',4.07025814056396484375e-02,1);
INSERT INTO "submissions" VALUES('FMX33N',22,3,1,1,'"738349bef3c930b3"','[[0,1],[1,1],[2,1],[3,1],[4,1],[4,2],[4,3],[4,4],[4,5],[5,5],[5,6],[6,6],[7,6]]','{"verdict":"shortest","length":12,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',1.6162872314453125e-02,1);
INSERT INTO "submissions" VALUES('FMX33N',23,3,1,2,'"5b804196cc212060"','[[0,1],[1,1]]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your route stops at column 2, row 2, but it must end at the last column.","region":{"x":1.0,"y":1.0,"width":1.0,"height":1.0},"stars":0}','{"message":"Your route stops at column 2, row 2, but it must end at the last column.","region":{"x":1.0,"y":1.0,"width":1.0,"height":1.0}}',3.29329967498779296875e-02,1);
INSERT INTO "submissions" VALUES('FMX33N',25,4,1,1,'"7aa821fbac79f109"','[[0,3],[0,4],[1,4],[2,4],[2,5],[2,6],[3,6],[4,6],[4,7],[4,8],[5,8],[6,8],[6,7],[6,6],[7,6],[8,6],[8,5]]','{"verdict":"shortest","length":16,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',1.18806362152099609375e-02,1);
INSERT INTO "submissions" VALUES('FMX33N',26,4,1,2,'"98244c2f39eabeb7"','[[0,3],[0,4]]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your route stops at column 1, row 5, but it must end at the helicopter.","region":{"x":0.0,"y":4.0,"width":1.0,"height":1.0},"stars":0}','{"message":"Your route stops at column 1, row 5, but it must end at the helicopter.","region":{"x":0.0,"y":4.0,"width":1.0,"height":1.0}}',1.97131633758544921875e-02,1);
INSERT INTO "submissions" VALUES('FMX33N',28,5,1,1,'"61e38f4da652fd53"','[0,2,4,3]','{"verdict":"shortest","length":32,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',1.5453338623046875e-02,1);
INSERT INTO "submissions" VALUES('FMX33N',29,5,1,2,'"451123f8b128827e"','[0,2]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your route stops at C, not at D.","region":{"x":182.0,"y":43.0,"width":52.0,"height":52.0},"stars":0}','{"message":"Your route stops at C, not at D.","region":{"x":182.0,"y":43.0,"width":52.0,"height":52.0}}',2.39517688751220703125e-02,1);
INSERT INTO "submissions" VALUES('QMWYN9',5,1,1,1,'"first"','[0,1,3,2]','{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1}','null',3.4498691558837890625e-02,1);
CREATE INDEX players_by_version ON players (room, version);
CREATE INDEX submissions_by_version ON submissions (room, version);
COMMIT;
