-- A player who has left keeps their row only until its purse is in their wallet. That is at once, unless somebody holds the wallet.
ALTER TABLE seats ADD COLUMN has_left BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX seats_that_are_left ON seats (table_id) WHERE has_left;

-- Ending a lease looks for its tables among the closed ones too, so the index of the open ones can't serve.
CREATE INDEX game_tables_of_a_lease ON game_tables (lease) WHERE lease IS NOT NULL;
