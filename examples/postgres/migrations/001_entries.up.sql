CREATE TABLE entries (
    id bigserial PRIMARY KEY,
    reference text NOT NULL UNIQUE,
    amount bigint NOT NULL
);
