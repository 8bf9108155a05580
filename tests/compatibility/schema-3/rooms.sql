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
INSERT INTO "assignments" VALUES('RYQT67',1,35,'"Rows"','"Say little."','[]','{}',0,1,0,0,0,1.0,1.79836945393984436983e+09);
INSERT INTO "assignments" VALUES('QFJDN7',1,3,'"Rows"','"Say little."','[]','{}',1,1,0,0,0,1.0,1.79836945605900979045e+09);
INSERT INTO "assignments" VALUES('XD4JFW',1,5,'"Class 1"','""','[]','{}',0,1,0,0,0,1.0,1.79836945673039841657e+09);
INSERT INTO "assignments" VALUES('XD4JFW',2,15,'"Week 1"','""','[]','{"player 1":{"deadline":10000000000.0}}',1,1,0,1,0,2.0,1.7983694569324293137e+09);
INSERT INTO "assignments" VALUES('XD4JFW',3,16,'"Week 1"','""','[]','{"number 009":{"excused":true}}',1,1,1,1,0,2.0,1.79836945734590291975e+09);
INSERT INTO "assignments" VALUES('XD4JFW',4,17,'"Later"','""','[{"link":"line-AQAGBAiSCJMJWJgJ-7542b17f","puzzle":"line"}]','{}',1,1,0,1,0,1.0,NULL);
CREATE TABLE instructors (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	revoked BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (digest)
);
INSERT INTO "instructors" VALUES(1,'Grace','d1816d3bc2a1920492244150ad54fe3d05f8c995a233ca2717a2f8e74cb103d1',0);
CREATE TABLE personal_boards (
	room TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	player INTEGER NOT NULL, 
	board_id TEXT NOT NULL, 
	best TEXT NOT NULL, 
	PRIMARY KEY (room, round, player), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "personal_boards" VALUES('XD4JFW',3,1,'line-AQEJB7RaIoxHfOEDSjWL0Us6QHWyXA-fc2641b4','{"length":754.3363389439453,"route":[2,1,0,4,3,6,5],"proven":true,"lower_bound":null}');
INSERT INTO "personal_boards" VALUES('XD4JFW',5,1,'line-AQEJB7RaCGbIOji-z1ix5_IC3PUkfw-5ddfed05','{"length":632.1448372342285,"route":[4,1,3,6,0,2,5],"proven":true,"lower_bound":null}');
CREATE TABLE plans (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	lesson TEXT NOT NULL, 
	after_round INTEGER NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "plans" VALUES('RYQT67',3,'{"title":"Rows","notes":"Say little.","boards":[{"link":"line-AQAGBAiSCJMJWJgJ-7542b17f","puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"},{"puzzle":"maze","level":"easy"}]}',0);
INSERT INTO "plans" VALUES('QFJDN7',2,'{"title":"Rows","notes":"Say little.","boards":[{"link":"line-AQAGBAiSCJMJWJgJ-7542b17f","puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"},{"puzzle":"maze","level":"easy"}]}',0);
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
INSERT INTO "players" VALUES('RYQT67',37,1,'Ada','07a749738eab55c51cd866a753bb681f3a02bd23e286590f8c74ddf51d9233ee',1.79836945350363898278e+09,0,0.0,0,NULL,5,'{"student":{"name":"Ada Lovelace","number":"007"},"typed":"007"}','[]',NULL);
INSERT INTO "players" VALUES('RYQT67',8,2,'佐藤 Zoë','41af55968bc761cdeae6d9fe44f53335c1647c0df55bd4f2628d78682940ddbd',1.79836945357836055755e+09,0,0.0,1,NULL,0,'{"student":{"name":"Zoë Åberg","number":"008"}}','[]',NULL);
INSERT INTO "players" VALUES('RYQT67',9,3,'Removed','677a3006543d8bb5eab7e4ee5bbb63682200abf4834fdfc04ce08c894a6c5f55',1.79836945363378930095e+09,1,0.0,NULL,NULL,0,'null','[]',NULL);
INSERT INTO "players" VALUES('QFJDN7',4,1,'Ada','d46d5a620f0a3179254d328b1d16488f47b650e462f880cb8ad0fca3392d8335',1.79836945610444808008e+09,0,0.0,NULL,NULL,0,'null','[]',NULL);
INSERT INTO "players" VALUES('XD4JFW',19,1,'Ada','82663af5589035d6129a63dc3641b00d8c2ae9940700f49d4b15b07f631945ad',1.79836945658023023607e+09,0,0.0,0,NULL,0,'{"student":{"name":"Ada Lovelace","number":"007"}}','["9eabb9d5a38715a2a789205c08d0cc4f5b4ef6207249e7bac52c01dd53a58dd3"]','a486b04c08f0406150779a47bace4753af0cb6893ea3e057cecb4febeea9e272');
CREATE TABLE receipts (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	"key" TEXT NOT NULL, 
	answer TEXT NOT NULL, 
	PRIMARY KEY (room, "key"), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "receipts" VALUES('RYQT67',12,'1 ''first''','{"round":1,"stored":true,"request_id":"first","attempt":1,"sent":1,"verdict":{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1},"fault":null}');
INSERT INTO "receipts" VALUES('RYQT67',13,'2 ''a2c59d867b81bbb3''','{"round":1,"stored":true,"request_id":"a2c59d867b81bbb3","attempt":1,"sent":1,"verdict":{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995},"stars":0},"fault":{"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995}}}');
INSERT INTO "receipts" VALUES('RYQT67',16,'1 ''12e30ed66009b1d2''','{"round":1,"stored":true,"request_id":"12e30ed66009b1d2","attempt":2,"sent":1,"verdict":{"verdict":"shortest","length":30.0,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3},"fault":null}');
INSERT INTO "receipts" VALUES('RYQT67',20,'1 ''b717a25cb4db89a58cfefd83c7c8338418ba33243dec58d6''','{"round":2,"stored":true,"request_id":"b717a25cb4db89a58cfefd83c7c8338418ba33243dec58d6","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('RYQT67',21,'1 ''1404035d314afd806cee2c8f195ceb5912fac69fba30d0ac''','{"round":2,"stored":false,"request_id":"1404035d314afd806cee2c8f195ceb5912fac69fba30d0ac","attempt":1,"sent":2,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('RYQT67',22,'2 ''e94b49901bea71be''','{"round":2,"stored":true,"request_id":"e94b49901bea71be","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your line misses 5 points. One is point 2, near the middle.","region":{"x":197.0,"y":124.0,"width":36.0,"height":36.0}}}');
INSERT INTO "receipts" VALUES('RYQT67',24,'1 ''f13e6f6ef52ea19406f9321b4b57a55c63eb07c8f32a8442''','{"round":3,"stored":true,"request_id":"f13e6f6ef52ea19406f9321b4b57a55c63eb07c8f32a8442","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('RYQT67',25,'1 ''1e370b2d6e8ed4c505929ffd480d1b142fbb5d316ba60d0f''','{"round":3,"stored":false,"request_id":"1e370b2d6e8ed4c505929ffd480d1b142fbb5d316ba60d0f","attempt":1,"sent":2,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('RYQT67',26,'2 ''6dbfd3557af7c5ab''','{"round":3,"stored":true,"request_id":"6dbfd3557af7c5ab","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your route stops at column 2, row 4, but it must end at the last column.","region":{"x":1.0,"y":3.0,"width":1.0,"height":1.0}}}');
INSERT INTO "receipts" VALUES('RYQT67',28,'1 ''0afe58e2675159e559603541361afe9362df0200895768be''','{"round":4,"stored":true,"request_id":"0afe58e2675159e559603541361afe9362df0200895768be","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('RYQT67',29,'1 ''a0122524315cfb89e5efd97fe4e348f173c2e0b468d14e0a''','{"round":4,"stored":false,"request_id":"a0122524315cfb89e5efd97fe4e348f173c2e0b468d14e0a","attempt":1,"sent":2,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('RYQT67',30,'2 ''b36029830a2d43be''','{"round":4,"stored":true,"request_id":"b36029830a2d43be","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your route stops at column 2, row 5, but it must end at the helicopter.","region":{"x":1.0,"y":4.0,"width":1.0,"height":1.0}}}');
INSERT INTO "receipts" VALUES('RYQT67',32,'1 ''d6c3a359f3c2c905515d5daf7abc90b394867b8076d7674b''','{"round":5,"stored":true,"request_id":"d6c3a359f3c2c905515d5daf7abc90b394867b8076d7674b","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('RYQT67',33,'1 ''0957b42c7047f90afecc51834cff4a3238f775a50f4c0da8''','{"round":5,"stored":false,"request_id":"0957b42c7047f90afecc51834cff4a3238f775a50f4c0da8","attempt":1,"sent":2,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('RYQT67',34,'2 ''7fb386550ca742e9''','{"round":5,"stored":true,"request_id":"7fb386550ca742e9","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your route stops at C, not at D.","region":{"x":182.0,"y":43.0,"width":52.0,"height":52.0}}}');
INSERT INTO "receipts" VALUES('RYQT67',36,'1 ''f1abe4af79061583654d6f5a87daa085db2d02ab4c0a5de5''','{"round":6,"stored":true,"request_id":"f1abe4af79061583654d6f5a87daa085db2d02ab4c0a5de5","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('RYQT67',37,'1 ''f5831b207a6d5e2c0d33d5c1b859f8720db054ece8308747''','{"round":6,"stored":false,"request_id":"f5831b207a6d5e2c0d33d5c1b859f8720db054ece8308747","attempt":1,"sent":2,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('RYQT67',38,'2 ''bb16bcc3e21e4bdf''','{"round":6,"stored":true,"request_id":"bb16bcc3e21e4bdf","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your tour misses 5 points. One is point 2, near the top.","region":{"x":171.0,"y":54.0,"width":36.0,"height":36.0}}}');
INSERT INTO "receipts" VALUES('RYQT67',40,'22770ebe7e29d0ef468e413f5a4a10df817904650e46ea61','{}');
INSERT INTO "receipts" VALUES('QFJDN7',5,'1 ''first''','{"round":1,"stored":true,"request_id":"first","attempt":1,"sent":1,"verdict":{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1},"fault":null}');
INSERT INTO "receipts" VALUES('XD4JFW',6,'1 ''first''','{"round":1,"stored":true,"request_id":"first","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('XD4JFW',8,'1 ''4e919646c14a0456''','{"round":2,"stored":true,"request_id":"4e919646c14a0456","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('XD4JFW',9,'1 ''e6366aa63437cedb''','{"round":3,"stored":true,"request_id":"e6366aa63437cedb","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your line misses 3 points. One is point 5, near the middle.","region":{"x":120.0,"y":161.0,"width":36.0,"height":36.0}}}');
INSERT INTO "receipts" VALUES('XD4JFW',12,'1 ''d14bf0a2c46aa8c7''','{"round":4,"stored":true,"request_id":"d14bf0a2c46aa8c7","attempt":1,"sent":1,"verdict":null,"fault":null}');
INSERT INTO "receipts" VALUES('XD4JFW',13,'1 ''571467647b0e72a4''','{"round":5,"stored":true,"request_id":"571467647b0e72a4","attempt":1,"sent":1,"verdict":null,"fault":{"message":"Your line misses 3 points. One is point 5, near the bottom right.","region":{"x":301.0,"y":270.0,"width":36.0,"height":36.0}}}');
CREATE TABLE room_receipts (
	"key" TEXT NOT NULL, 
	code TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "room_receipts" VALUES('ef4ee2785dbaa1dd4dae26bfb672c4e43a5f8919543b5e2d','RYQT67');
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	created_at DOUBLE NOT NULL, instructor INTEGER, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('RYQT67',41,1.79836944514242529869e+09,NULL);
INSERT INTO "rooms" VALUES('QFJDN7',6,1.79836945590962171553e+09,NULL);
INSERT INTO "rooms" VALUES('XD4JFW',21,1.79836945638745498662e+09,1);
CREATE TABLE rosters (
	room TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	students TEXT NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "rosters" VALUES('RYQT67',2,'[{"name":"Ada Lovelace","number":"007"},{"name":"Zoë Åberg","number":"008"},{"name":"Absent Student","number":"009"}]');
INSERT INTO "rosters" VALUES('XD4JFW',2,'[{"name":"Ada Lovelace","number":"007"},{"name":"Zoë Åberg","number":"008"},{"name":"Absent Student","number":"009"}]');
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
	stopped_at DOUBLE, counts BOOLEAN DEFAULT 1 NOT NULL, closed_at DOUBLE DEFAULT 0 NOT NULL, assignment INTEGER DEFAULT 1 NOT NULL, ends_at DOUBLE, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES('RYQT67',18,1,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"}',0,2,1,1.7983694539769616127e+09,1,1,'standings','two-opt',NULL,1.79836945423711490636e+09,1,1.79836945423711490636e+09,1,NULL);
INSERT INTO "rounds" VALUES('RYQT67',40,2,'line-AQEJB7RaFlM2ujjC25Is1kQpmKyMSA-d37caf8c','{"length":684.010214147244,"route":[0,2,6,4,1,3,5],"proven":true,"lower_bound":null}','{"puzzle":"line","level":"easy","timer":600,"hints":true,"speed":true}',0,1,0,1.79836945437505269047e+09,1,NULL,NULL,NULL,1.79837005437505269051e+09,1.79836945471657061578e+09,0,1.79836945471657061578e+09,1,NULL);
INSERT INTO "rounds" VALUES('RYQT67',27,3,'minefield-AQEBCAgB7_3__f9__-8-4dd286f8','{"length":9,"route":[[0,3],[1,3],[2,3],[3,3],[4,3],[4,4],[5,4],[5,5],[6,5],[7,5]],"proven":true,"lower_bound":null}','{"puzzle":"minefield","level":"easy","timer":600,"hints":true,"speed":true}',0,1,0,1.79836945471657061578e+09,1,NULL,NULL,NULL,1.79837005471657061577e+09,1.79836945490247678749e+09,1,1.79836945490247678749e+09,1,NULL);
INSERT INTO "rounds" VALUES('RYQT67',31,4,'maze-AQEBCQkABAgIBD7QDqBTuBG6AQA-028f0294','{"length":16,"route":[[0,4],[1,4],[2,4],[3,4],[4,4],[4,3],[4,2],[5,2],[6,2],[7,2],[8,2],[8,3],[8,4],[8,5],[8,6],[8,7],[8,8]],"proven":true,"lower_bound":null}','{"puzzle":"maze","level":"easy","timer":600,"hints":true,"speed":true}',0,1,0,1.79836945490247678749e+09,1,NULL,NULL,NULL,1.79837005490247678752e+09,1.79836945510199856758e+09,1,1.79836945510199856758e+09,1,NULL);
INSERT INTO "rounds" VALUES('RYQT67',35,5,'roads-AQGZAc0BaM0BaAADnlgxcMzuzNBFzOnNAT3NAQTMts0BPDbNAUjNAQHEGAABAAIBAgEDAQQCBAIFAwQDBgQFBAYFBpwkBhsIEQkMERgfCSKQ-87a02087','{"length":32,"route":[0,2,4,3],"proven":true,"lower_bound":null}','{"puzzle":"roads","level":"easy","timer":600,"hints":true,"speed":true}',0,1,0,1.79836945510199856758e+09,1,NULL,NULL,NULL,1.79837005510199856757e+09,1.79836945533068203926e+09,1,1.79836945533068203926e+09,1,NULL);
INSERT INTO "rounds" VALUES('RYQT67',39,6,'tour-AQEJB7RaD21l6SB2D1DJ5APHnLG-tw-aec0d11e','{"length":880.1487791592613,"route":[0,2,1,4,6,5,3],"proven":true,"lower_bound":null}','{"puzzle":"tour","level":"easy","timer":600,"hints":true,"speed":true}',0,1,0,1.79836945533068203926e+09,0,NULL,NULL,NULL,1.79837005533068203929e+09,1.79836945547966265681e+09,1,1.79836945547966265681e+09,1,NULL);
INSERT INTO "rounds" VALUES('QFJDN7',3,1,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line","verdicts":true,"question":"Why not start in the middle?","replay":"two-opt"}',1,1,0,1.79836945605900979045e+09,0,1,NULL,NULL,10000000000.0,NULL,1,0.0,1,NULL);
INSERT INTO "rounds" VALUES('QFJDN7',3,2,'maze-AQEBCQkABAgCAW-BCrVDrQS6AAA-d890d5f8','{"length":18,"route":[[0,4],[0,5],[0,6],[0,7],[0,8],[1,8],[2,8],[3,8],[4,8],[5,8],[6,8],[6,7],[6,6],[6,5],[6,4],[6,3],[6,2],[7,2],[8,2]],"proven":true,"lower_bound":null}','{"puzzle":"maze","level":"easy"}',1,1,0,1.79836945605900979045e+09,0,2,NULL,NULL,10000000000.0,NULL,1,0.0,1,NULL);
INSERT INTO "rounds" VALUES('XD4JFW',5,1,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line"}',0,1,0,1.79836945673039841657e+09,0,NULL,NULL,NULL,NULL,NULL,1,0.0,1,NULL);
INSERT INTO "rounds" VALUES('XD4JFW',15,2,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line"}',1,1,1,1.7983694569324293137e+09,1,1,NULL,NULL,10000000000.0,1.79836945723699188231e+09,1,1.79836945723699188231e+09,2,NULL);
INSERT INTO "rounds" VALUES('XD4JFW',15,3,'line-AQEJB7RaGuN6ONgovEcolg8ngk5nRg-2dfd9627','{"length":751.9216738045563,"route":[1,0,5,3,2,4,6],"proven":true,"lower_bound":null}','{"puzzle":"line","level":"easy","personal":true}',1,1,1,1.7983694569324293137e+09,1,2,NULL,NULL,10000000000.0,1.79836945723699188231e+09,1,1.79836945723699188231e+09,2,NULL);
INSERT INTO "rounds" VALUES('XD4JFW',16,4,'line-AQAGBAiSCJMJWJgJ-7542b17f','{"length":30.0,"route":[0,1,2,3],"proven":true,"lower_bound":null}','{"puzzle":"line"}',1,1,0,1.79836945734590291975e+09,1,1,NULL,NULL,10000000000.0,1.79836945753404021256e+09,1,1.79836945753404021256e+09,3,NULL);
INSERT INTO "rounds" VALUES('XD4JFW',16,5,'line-AQEJB7RaCzIBgc3PV4aEVo2oS0joHg-9cffe6cc','{"length":777.6576885822487,"route":[2,5,4,0,1,6,3],"proven":true,"lower_bound":null}','{"puzzle":"line","level":"easy","personal":true}',1,1,0,1.79836945734590291975e+09,1,2,NULL,NULL,10000000000.0,1.79836945753404021256e+09,1,1.79836945753404021256e+09,3,NULL);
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
INSERT INTO "settings" VALUES('RYQT67',41,'Week 1',1,0,1,'["8ff48e4b5ad663a16b72ad18c2d155c9134169be8b3665875fc0e9bdc8c71cf7"]','["2a8e56d17e0edb08ff5203f6adb4be1ea1c02fde84761e843400a83084b347e4"]','[]');
INSERT INTO "settings" VALUES('QFJDN7',6,'Homework',0,0,0,'["8fce3a100ead5501914ede594ab4ea11389f08cbbae41f53ed8202e204925513"]','["164d9c154b4e7ce3900db1e530ca8b632b8a224d64d3afc66b7c2b875b2e607c"]','[]');
INSERT INTO "settings" VALUES('XD4JFW',21,'Term',0,0,0,'["6f38fd03d4f84cb00879854f2567dfac4a66921eecb5de5961644efe6b848902"]','["98c83232a1230a5da63a1ee1b5719b42f362d0928d2bfa9eeb346e634a4e8765"]','[{"id":1,"name":"Al","digest":"d47ca4987c0c793f866eea9904d4b6818a518dab121e445bba4323a573a19c4e","projector_digest":"415cd3c683841b209acba1f0bd26543683ae574e0c24621ae9b66fcbbc4ef966"}]');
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
INSERT INTO "submissions" VALUES('RYQT67',12,1,1,1,'"first"','[0,1,3,2]','{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1}','null',5.9764862060546875e-02,1,1.79836945399960923194e+09,0,'[]',1.79836945399960923194e+09,NULL);
INSERT INTO "submissions" VALUES('RYQT67',13,1,1,2,'"a2c59d867b81bbb3"','[0,1]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995},"stars":0}','{"message":"Your line misses 2 points. One is point 3, near the middle.","region":{"x":20.3,"y":7.3,"width":3.3999999999999986,"height":3.3999999999999995}}',1.42040252685546875e-01,1,1.79836945408188462252e+09,0,'[]',1.79836945408188462252e+09,NULL);
INSERT INTO "submissions" VALUES('RYQT67',16,1,2,1,'"12e30ed66009b1d2"','[0,1,2,3]','{"verdict":"shortest","length":30.0,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',2.2110843658447265625e-01,1,1798369454.19807,0,'[]',1798369454.19807,NULL);
INSERT INTO "submissions" VALUES('RYQT67',20,2,1,1,'"b717a25cb4db89a58cfefd83c7c8338418ba33243dec58d6"','[0,2,6,4,1,3,5]','{"verdict":"shortest","length":684.010214147244,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',2.08602666854858398437e-01,1,1.79836945458365535729e+09,1,'[[684.010214147244,0.2086026668548584]]',1.79836945458365535729e+09,NULL);
INSERT INTO "submissions" VALUES('RYQT67',22,2,1,2,'"e94b49901bea71be"','[0,2]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 5 points. One is point 2, near the middle.","region":{"x":197.0,"y":124.0,"width":36.0,"height":36.0},"stars":0}','{"message":"Your line misses 5 points. One is point 2, near the middle.","region":{"x":197.0,"y":124.0,"width":36.0,"height":36.0}}',2.8678989410400390625e-01,1,1.79836945466184258465e+09,0,'[]',1.79836945466184258465e+09,NULL);
INSERT INTO "submissions" VALUES('RYQT67',24,3,1,1,'"f13e6f6ef52ea19406f9321b4b57a55c63eb07c8f32a8442"','[[0,3],[1,3],[2,3],[3,3],[4,3],[4,4],[5,4],[5,5],[6,5],[7,5]]','{"verdict":"shortest","length":9,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',5.5655002593994140625e-02,1,1.79836945477222561839e+09,1,'[[9,0.05565500259399414]]',1.79836945477222561839e+09,NULL);
INSERT INTO "submissions" VALUES('RYQT67',26,3,1,2,'"6dbfd3557af7c5ab"','[[0,3],[1,3]]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your route stops at column 2, row 4, but it must end at the last column.","region":{"x":1.0,"y":3.0,"width":1.0,"height":1.0},"stars":0}','{"message":"Your route stops at column 2, row 4, but it must end at the last column.","region":{"x":1.0,"y":3.0,"width":1.0,"height":1.0}}',1.28844738006591796875e-01,1,1.79836945484541535379e+09,0,'[]',1.79836945484541535379e+09,NULL);
INSERT INTO "submissions" VALUES('RYQT67',28,4,1,1,'"0afe58e2675159e559603541361afe9362df0200895768be"','[[0,4],[1,4],[2,4],[3,4],[4,4],[4,3],[4,2],[5,2],[6,2],[7,2],[8,2],[8,3],[8,4],[8,5],[8,6],[8,7],[8,8]]','{"verdict":"shortest","length":16,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',6.66515827178955078125e-02,1,1.79836945496912837031e+09,1,'[[16,0.06665158271789551]]',1.79836945496912837031e+09,NULL);
INSERT INTO "submissions" VALUES('RYQT67',30,4,1,2,'"b36029830a2d43be"','[[0,4],[1,4]]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your route stops at column 2, row 5, but it must end at the helicopter.","region":{"x":1.0,"y":4.0,"width":1.0,"height":1.0},"stars":0}','{"message":"Your route stops at column 2, row 5, but it must end at the helicopter.","region":{"x":1.0,"y":4.0,"width":1.0,"height":1.0}}',1.27458333969116210937e-01,1,1.79836945502993512157e+09,0,'[]',1.79836945502993512157e+09,NULL);
INSERT INTO "submissions" VALUES('RYQT67',32,5,1,1,'"d6c3a359f3c2c905515d5daf7abc90b394867b8076d7674b"','[0,2,4,3]','{"verdict":"shortest","length":32,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',3.80213260650634765625e-02,1,1798369455.14002,1,'[[32,0.03802132606506348]]',1798369455.14002,NULL);
INSERT INTO "submissions" VALUES('RYQT67',34,5,1,2,'"7fb386550ca742e9"','[0,2]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your route stops at C, not at D.","region":{"x":182.0,"y":43.0,"width":52.0,"height":52.0},"stars":0}','{"message":"Your route stops at C, not at D.","region":{"x":182.0,"y":43.0,"width":52.0,"height":52.0}}',1.0939502716064453125e-01,1,1.79836945521139359468e+09,0,'[]',1.79836945521139359468e+09,NULL);
INSERT INTO "submissions" VALUES('RYQT67',36,6,1,1,'"f1abe4af79061583654d6f5a87daa085db2d02ab4c0a5de5"','[0,2,1,4,6,5,3]','{"verdict":"shortest","length":880.1487791592613,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',5.436992645263671875e-02,1,1.79836945538505196566e+09,1,'[[880.1487791592613,0.05436992645263672]]',1.79836945538505196566e+09,NULL);
INSERT INTO "submissions" VALUES('RYQT67',38,6,1,2,'"bb16bcc3e21e4bdf"','[0,2]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your tour misses 5 points. One is point 2, near the top.","region":{"x":171.0,"y":54.0,"width":36.0,"height":36.0},"stars":0}','{"message":"Your tour misses 5 points. One is point 2, near the top.","region":{"x":171.0,"y":54.0,"width":36.0,"height":36.0}}',1.20054960250854492187e-01,1,1.79836945545073699946e+09,0,'[]',1.79836945545073699946e+09,NULL);
INSERT INTO "submissions" VALUES('QFJDN7',5,1,1,1,'"first"','[0,1,3,2]','{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1}','null',6.17344379425048828125e-02,1,1.79836945612074422832e+09,0,'[]',1.79836945612074422832e+09,NULL);
INSERT INTO "submissions" VALUES('XD4JFW',6,1,1,1,'"first"','[0,1,3,2]','{"verdict":"longer","length":40.0,"gap_percent":33.333333333333336,"message":"33.3% longer than the shortest.","region":null,"stars":1}','null',3.06875705718994140625e-02,1,1.79836945676108598711e+09,0,'[]',1.79836945676108598711e+09,NULL);
INSERT INTO "submissions" VALUES('XD4JFW',8,2,1,1,'"4e919646c14a0456"','[0,1,2,3]','{"verdict":"shortest","length":30.0,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',2.20039606094360351562e-01,1,1.79836945715246891977e+09,0,'[]',1.79836945715246891977e+09,NULL);
INSERT INTO "submissions" VALUES('XD4JFW',9,3,1,1,'"e6366aa63437cedb"','[0,1,2,3]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 3 points. One is point 5, near the middle.","region":{"x":120.0,"y":161.0,"width":36.0,"height":36.0},"stars":0}','{"message":"Your line misses 3 points. One is point 5, near the middle.","region":{"x":120.0,"y":161.0,"width":36.0,"height":36.0}}',2.59361505508422851562e-01,1,1.79836945719179081915e+09,0,'[]',1.79836945719179081915e+09,NULL);
INSERT INTO "submissions" VALUES('XD4JFW',12,4,1,1,'"d14bf0a2c46aa8c7"','[0,1,2,3]','{"verdict":"shortest","length":30.0,"gap_percent":0.0,"message":"That is the shortest route there is.","region":null,"stars":3}','null',1.09326601028442382812e-01,1,1.79836945745522952077e+09,0,'[]',1.79836945745522952077e+09,NULL);
INSERT INTO "submissions" VALUES('XD4JFW',13,5,1,1,'"571467647b0e72a4"','[0,1,2,3]','{"verdict":"invalid","length":null,"gap_percent":null,"message":"Your line misses 3 points. One is point 5, near the bottom right.","region":{"x":301.0,"y":270.0,"width":36.0,"height":36.0},"stars":0}','{"message":"Your line misses 3 points. One is point 5, near the bottom right.","region":{"x":301.0,"y":270.0,"width":36.0,"height":36.0}}',1.38656139373779296875e-01,1,1.79836945748455905914e+09,0,'[]',1.79836945748455905914e+09,NULL);
CREATE INDEX players_by_version ON players (room, version);
CREATE INDEX submissions_by_version ON submissions (room, version);
COMMIT;
