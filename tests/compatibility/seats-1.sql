CREATE TABLE seats (
    room TEXT, name TEXT, secret TEXT NOT NULL, token TEXT, PRIMARY KEY (room, name)
);
INSERT INTO seats VALUES (
    'https://school.example/maths/api/rooms/CDF346', 'ada lovelace', 'a-secret-for-the-sample', 'a-token'
);
