package io.github.hwatu.room;

import io.github.hwatu.catalog.Catalog;
import io.github.hwatu.catalog.Game;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.support.GameNames;
import java.util.OptionalInt;

/** What is played at a table and on which terms. It changes only between rounds. */
final class Setup {
    final Rules rules;
    final RoomSettings settings;
    final Game<?, ?, ?> game;
    final RoomPart part;

    /** The agreed number of rounds, in a game that has one. */
    final OptionalInt length;

    /** Refuses settings whose start does not fit the game. */
    Setup(Rules rules, RoomSettings settings) {
        this.game = Catalog.of(rules);
        this.rules = game.match(rules, settings.start()).rules();
        this.settings = settings;
        this.part = RoomParts.of(rules);
        this.length = part.length(rules, settings.start());
    }

    /**
     * Takes settings that may have been made for another game, and cuts their start down to what these rules can have.
     */
    static Setup fitting(Rules rules, RoomSettings settings) {
        MatchStart first = settings.start();
        MatchStart start = MatchStart.standard().withLeader(first.leader() < rules.players() ? first.leader() : 0);
        boolean keepsLength = first.length().isPresent()
                && RoomParts.of(rules).length(rules, start).isPresent();
        return new Setup(
                rules,
                settings.withStart(keepsLength ? start.withLength(first.length().getAsInt()) : start));
    }

    void requireCoins() {
        Checks.require(game.hasStakes(), () -> RoomFaults.ROOM_WITHOUT_COINS.of(GameNames.of(rules)));
    }

    long millis(TimeSetting setting) {
        return settings.millis(setting);
    }
}
