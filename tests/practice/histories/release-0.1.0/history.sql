-- A history as version 1 stores it. Never change this folder: add one for each new version.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE answers (
            id INTEGER PRIMARY KEY, at TEXT NOT NULL, problem TEXT NOT NULL, seed TEXT NOT NULL,
            part TEXT NOT NULL, try INTEGER NOT NULL, hints INTEGER NOT NULL, response TEXT NOT NULL,
            status TEXT NOT NULL, score REAL NOT NULL, reason TEXT, feedback TEXT NOT NULL);
INSERT INTO "answers" VALUES(1,'2027-01-02T13:53:27+00:00','sums/two-steps','1','odds',1,0,'0.6','wrong',0.0,'mistake:forgot-odds','The ratio multiplies odds.');
INSERT INTO "answers" VALUES(2,'2027-01-02T13:53:27+00:00','sums/two-steps','1','odds',2,1,'6/7','correct',1.0,NULL,'');
INSERT INTO "answers" VALUES(3,'2027-01-02T13:53:27+00:00','sums/two-steps','1','chance',1,1,'a/(1+a) = 0.4615384615','correct',1.0,NULL,'');
INSERT INTO "answers" VALUES(4,'2027-01-02T13:53:27+00:00','ideas/explain','252582490410011','words',1,0,'The middle.','partial',0.5,'self-rated','You marked this yourself.');
INSERT INTO "answers" VALUES(5,'2027-01-02T13:53:27+00:00','ideas/line','252582490410011','double',1,0,'6','correct',1.0,NULL,'');
INSERT INTO "answers" VALUES(6,'2027-01-02T13:53:27+00:00','ideas/line','252582490410011','line',1,0,'3x','wrong',0.0,NULL,'');
CREATE TABLE entries (
            sitting TEXT NOT NULL, label TEXT NOT NULL, typed TEXT NOT NULL, response TEXT NOT NULL,
            own_score REAL, PRIMARY KEY (sitting, label));
INSERT INTO "entries" VALUES('d2f026c0a720','2a','6','6',NULL);
INSERT INTO "entries" VALUES('d2f026c0a720','2b','3x','3x',NULL);
INSERT INTO "entries" VALUES('d2f026c0a720','1','The middle.','The middle.',0.5);
INSERT INTO "entries" VALUES('6bc986683b58','1','','',NULL);
INSERT INTO "entries" VALUES('c0835ff0b60c','1a','6/7','6/7',NULL);
INSERT INTO "entries" VALUES('a0b12626271e','1','1280','1280',NULL);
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
            id TEXT PRIMARY KEY, command TEXT NOT NULL, title TEXT NOT NULL, seed TEXT NOT NULL,
            seconds_allowed REAL NOT NULL, seconds_used REAL NOT NULL DEFAULT 0,
            position INTEGER NOT NULL DEFAULT 0, finished TEXT, score REAL, out_of REAL);
INSERT INTO "sittings" VALUES('d2f026c0a720','quizgen practice ideas/explain ideas/line --timed','Mock exam on ideas','2',720.0,1.15241040000455541303e-02,2,'2027-01-02T13:53:27+00:00',1.5,3.0);
INSERT INTO "sittings" VALUES('6bc986683b58','quizgen practice zigzag-mock --timed --choice','Sample mock','3',1800.0,0.0055069850000109,1,NULL,NULL,NULL);
INSERT INTO "sittings" VALUES('c0835ff0b60c','quizgen practice zigzag-mock --timed','Sample mock','4',1800.0,8.5503919999609934166e-03,0,NULL,NULL,NULL);
INSERT INTO "sittings" VALUES('a0b12626271e','quizgen practice sums/product ideas/coin -n 2 --timed','Mock exam on sums and ideas','5',720.0,0.00524423999991086,1,NULL,NULL,NULL);
CREATE INDEX answers_by_reason ON answers (reason);
COMMIT;
