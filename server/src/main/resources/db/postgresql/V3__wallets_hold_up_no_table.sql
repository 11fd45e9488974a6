-- This runs on PostgreSQL alone. There, to check a foreign key is to wait for whoever has selected that player FOR UPDATE, so one
-- open transaction on a wallet would stop its player's table. The server never deletes a player.
ALTER TABLE game_tables DROP CONSTRAINT game_tables_opened_by_fkey;
ALTER TABLE seats DROP CONSTRAINT seats_player_fkey;
ALTER TABLE ledger DROP CONSTRAINT ledger_player_fkey;
