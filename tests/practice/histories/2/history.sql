-- A history as version 2 stores it. Never change this folder: add one for each new version.
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE answers (
            id INTEGER PRIMARY KEY, at TEXT NOT NULL, problem TEXT NOT NULL, seed TEXT NOT NULL,
            part TEXT NOT NULL, try INTEGER NOT NULL, hints INTEGER NOT NULL, response TEXT NOT NULL,
            status TEXT NOT NULL, score REAL NOT NULL, reason TEXT, feedback TEXT NOT NULL);
INSERT INTO "answers" VALUES(1,'2027-01-02T13:53:28+00:00','sums/two-steps','1','odds',1,0,'0.6','wrong',0.0,'mistake:forgot-odds','The ratio multiplies odds.');
INSERT INTO "answers" VALUES(2,'2027-01-02T13:53:28+00:00','sums/two-steps','1','odds',2,1,'6/7','correct',1.0,NULL,'');
INSERT INTO "answers" VALUES(3,'2027-01-02T13:53:28+00:00','sums/two-steps','1','chance',1,1,'a/(1+a) = 0.4615384615','correct',1.0,NULL,'');
INSERT INTO "answers" VALUES(4,'2027-01-02T13:53:28+00:00','ideas/explain','252582490410011','words',1,0,'The middle.','partial',0.5,'self-rated','You marked this yourself.');
INSERT INTO "answers" VALUES(5,'2027-01-02T13:53:28+00:00','ideas/line','252582490410011','double',1,0,'6','correct',1.0,NULL,'');
INSERT INTO "answers" VALUES(6,'2027-01-02T13:53:28+00:00','ideas/line','252582490410011','line',1,0,'3x','wrong',0.0,NULL,'');
CREATE TABLE entries (
            sitting TEXT NOT NULL, label TEXT NOT NULL, typed TEXT NOT NULL, response TEXT NOT NULL,
            own_score REAL, PRIMARY KEY (sitting, label));
INSERT INTO "entries" VALUES('7b5370cd9151','2a','6','6',NULL);
INSERT INTO "entries" VALUES('7b5370cd9151','2b','3x','3x',NULL);
INSERT INTO "entries" VALUES('7b5370cd9151','1','The middle.','The middle.',0.5);
INSERT INTO "entries" VALUES('25dbf5861587','1','','',NULL);
INSERT INTO "entries" VALUES('d2bd041b3765','1a','6/7','6/7',NULL);
INSERT INTO "entries" VALUES('32398744a7ca','1','1280','1280',NULL);
CREATE TABLE reviews (
            id INTEGER PRIMARY KEY, day TEXT NOT NULL, problem TEXT NOT NULL, outcome TEXT NOT NULL);
INSERT INTO "reviews" VALUES(1,'2027-01-02','sums/two-steps','helped');
INSERT INTO "reviews" VALUES(2,'2027-01-02','ideas/explain','missed');
INSERT INTO "reviews" VALUES(3,'2027-01-02','ideas/line','missed');
CREATE TABLE schedule (
            problem TEXT PRIMARY KEY, stability REAL NOT NULL, difficulty REAL NOT NULL,
            reviewed TEXT NOT NULL, due TEXT NOT NULL, outcome TEXT NOT NULL);
INSERT INTO "schedule" VALUES('sums/two-steps',1.2931,5.11217070560105568688e+00,'2027-01-02','2027-01-04','helped');
INSERT INTO "schedule" VALUES('ideas/explain',0.212,6.4133,'2027-01-02','2027-01-03','missed');
INSERT INTO "schedule" VALUES('ideas/line',0.212,6.4133,'2027-01-02','2027-01-03','missed');
CREATE TABLE sittings (
            id TEXT PRIMARY KEY, selectors TEXT NOT NULL, title TEXT NOT NULL, seed TEXT NOT NULL,
            seconds_allowed REAL NOT NULL, seconds_used REAL NOT NULL DEFAULT 0,
            position INTEGER NOT NULL DEFAULT 0, finished TEXT, score REAL, out_of REAL, problems INTEGER, as_choice INTEGER NOT NULL DEFAULT 0, state TEXT NOT NULL DEFAULT '{}');
INSERT INTO "sittings" VALUES('7b5370cd9151','["ideas/explain", "ideas/line"]','Mock exam on ideas','2',720.0,1.229953765869140625e-02,0,'2027-01-02T13:53:28+00:00',1.5,3.0,NULL,0,'{"label":"","checking":false,"browsing":false,"flags":[],"names":{"0":{},"1":{}},"seconds_used":0.012299537658691406,"seconds_on":{"0":0.0023698806762695312,"1":0.0039026737213134766},"counted_to":null,"ended":"finished"}');
INSERT INTO "sittings" VALUES('25dbf5861587','["zigzag-mock"]','Sample mock','3',1800.0,6.045818328857421875e-03,0,NULL,NULL,NULL,NULL,1,'{"label":"2","checking":false,"browsing":false,"flags":[],"names":{},"seconds_used":0.006045818328857422,"seconds_on":{"0":0.003600597381591797,"1":0.002445220947265625},"counted_to":null}');
INSERT INTO "sittings" VALUES('d2bd041b3765','["zigzag-mock"]','Sample mock','4',1800.0,1.15201473236083984375e-02,0,NULL,NULL,NULL,NULL,0,'{"label":"1b","checking":false,"browsing":false,"flags":[],"names":{"0":{}},"seconds_used":0.011520147323608398,"seconds_on":{"0":0.011520147323608398},"counted_to":null}');
INSERT INTO "sittings" VALUES('32398744a7ca','["sums/product", "ideas/coin"]','Mock exam on sums and ideas','5',720.0,5.72299957275390625e-03,0,NULL,NULL,NULL,2,0,'{"label":"2","checking":false,"browsing":false,"flags":[],"names":{"0":{}},"seconds_used":0.005722999572753906,"seconds_on":{"0":0.003928422927856445,"1":0.001794576644897461},"counted_to":null}');
CREATE INDEX answers_by_reason ON answers (reason);
CREATE TABLE page_states (name TEXT PRIMARY KEY, state TEXT NOT NULL);
COMMIT;
